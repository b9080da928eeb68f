//! All the rooms of a server, and what they share.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rooms::refusal;
use rooms::refusal::Refusal;
use rooms::room::{Room, Saved};
use rooms::secrets::Seeds;
use tokio::sync::mpsc;

use crate::limits::{QUICK_BOTS, ROOMS_A_CLIENT};
use crate::options::Options;
use crate::quota::{Claim, Quota};
use crate::store::Store;
use crate::venue::{self, Command, Venue};
use crate::work::Lane;

/// How many commands may queue for a room. When it is full, its sockets stop reading.
const INBOX: usize = 32;

#[derive(Debug)]
pub(crate) struct Hall {
    pub(crate) options: Options,
    pub(crate) seeds: Seeds,
    /// Bots that search. Each room has a share of it.
    pub(crate) searches: Lane,
    pub(crate) quick_bots: Lane,
    /// Hints and deals. A person is waiting for these, so they do not queue behind bots.
    pub(crate) errands: Lane,
    creators: Arc<Quota>,
    store: Option<Arc<Store>>,
    rooms: Mutex<HashMap<String, mpsc::Sender<Command>>>,
}

/// A room's entry in the hall, which lasts as long as this does.
#[derive(Debug)]
pub(crate) struct Listing {
    hall: Arc<Hall>,
    id: String,
    _creator: Option<Claim>,
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.hall.rooms().remove(&self.id);
    }
}

impl Hall {
    pub(crate) fn new(options: Options, store: Option<Store>) -> Hall {
        Hall {
            seeds: Seeds::new(options.seed),
            options,
            searches: Lane::for_searches(),
            quick_bots: Lane::of(QUICK_BOTS),
            errands: Lane::for_searches(),
            creators: Quota::new(ROOMS_A_CLIENT),
            store: store.map(Arc::new),
            rooms: Mutex::default(),
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, mpsc::Sender<Command>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn find(&self, id: &str) -> Result<mpsc::Sender<Command>, Refusal> {
        self.rooms().get(&id.to_ascii_lowercase()).cloned().ok_or_else(Refusal::no_room)
    }

    /// Opens a new room, once it is on disk.
    pub(crate) async fn create(
        self: &Arc<Hall>,
        saved: Saved,
        creator: IpAddr,
    ) -> Result<(), Refusal> {
        let claim = self.creators.claim(creator).ok_or_else(|| {
            refusal!(
                TooManyRooms,
                "your address is at its limit of {ROOMS_A_CLIENT} rooms; leave one, or try again later",
                "你的地址创建的房间已达上限（{ROOMS_A_CLIENT} 个），请退出一个或稍后再试",
            )
        })?;
        let (inbox, listing) = self.list(&saved.head.id, self.options.max_rooms, Some(claim))?;
        let mut file = self.store.as_ref().map(|store| store.file(&saved.head.id));
        let hall = Arc::clone(self);
        // This task goes on if the client hangs up, so that no file is left without its room.
        let opening = tokio::spawn(async move {
            if let Some(file) = &mut file {
                file.replace(saved.to_text()).await?;
            }
            tokio::spawn(venue::run(Room::new(Venue::new(hall, file), saved), inbox, listing));
            Ok(())
        });
        opening.await.map_err(|_| Refusal::internal())?
    }

    /// Opens a room from the data folder, whatever the limit on rooms is now.
    pub(crate) fn reopen(self: &Arc<Hall>, saved: Saved) {
        if let Ok((inbox, listing)) = self.list(&saved.head.id, usize::MAX, None) {
            let file = self.store.as_ref().map(|store| store.file(&saved.head.id));
            let venue = Venue::new(Arc::clone(self), file);
            tokio::spawn(venue::run(Room::new(venue, saved), inbox, listing));
        }
    }

    fn list(
        self: &Arc<Hall>,
        id: &str,
        limit: usize,
        creator: Option<Claim>,
    ) -> Result<(mpsc::Receiver<Command>, Listing), Refusal> {
        let mut rooms = self.rooms();
        if rooms.len() >= limit {
            return Err(refusal!(
                TooManyRooms,
                "the server is at its limit of {limit} rooms; try again later",
                "服务器的房间数已达上限（{limit} 个），请稍后再试",
            ));
        }
        let (sender, inbox) = mpsc::channel(INBOX);
        rooms.insert(id.to_owned(), sender);
        Ok((inbox, Listing { hall: Arc::clone(self), id: id.to_owned(), _creator: creator }))
    }
}

#[cfg(test)]
mod tests {
    use std::future::ready;
    use std::time::Duration;

    use serde_json::Map;
    use tokio::sync::oneshot;
    use tokio::time::sleep;

    use super::*;
    use rooms::refusal::Code;
    use rooms::room::Seat;
    use rooms::setup::{GameName, Setup};

    fn room() -> Saved {
        let setup = Setup::read(GameName::Oldmaid, &Map::new()).unwrap();
        Saved::new(GameName::Oldmaid, setup, Seat::for_person("Ann").unwrap()).unwrap()
    }

    #[tokio::test]
    async fn one_address_cannot_take_every_room() {
        let hall = Arc::new(Hall::new(Options::default(), None));
        let [greedy, other, local] = [[192, 0, 2, 1], [192, 0, 2, 2], [127, 0, 0, 1]];
        for address in [greedy, local].repeat(ROOMS_A_CLIENT) {
            hall.create(room(), address.into()).await.unwrap();
        }
        assert_eq!(hall.create(room(), greedy.into()).await.unwrap_err().code, Code::TooManyRooms);
        for address in [other, local] {
            hall.create(room(), address.into()).await.unwrap();
        }
    }

    #[tokio::test]
    async fn a_room_that_has_ended_no_longer_counts_against_its_address() {
        let hall = Arc::new(Hall::new(Options::default().with_expiry(Duration::ZERO), None));
        for _ in 0..=ROOMS_A_CLIENT {
            hall.create(room(), [192, 0, 2, 1].into()).await.unwrap();
            while !hall.rooms().is_empty() {
                sleep(Duration::from_millis(1)).await;
            }
        }
    }

    #[tokio::test]
    async fn a_client_that_hangs_up_leaves_no_file_without_a_room() {
        let folder = tempfile::tempdir().unwrap();
        let hall = Arc::new(Hall::new(Options::default(), Store::open(folder.path()).ok()));
        let saved = room();
        let id = saved.head.id.clone();
        tokio::select! {
            biased;
            _ = hall.create(saved, [127, 0, 0, 1].into()) => {}
            () = ready(()) => {}
        }
        let (ask, answer) = oneshot::channel();
        hall.find(&id).unwrap().send(Command::Describe(ask)).await.unwrap();
        assert_eq!(answer.await.unwrap().id, id);
        assert!(folder.path().join(id + ".room.jsonl").exists());
    }
}
