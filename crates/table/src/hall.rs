//! All the rooms of a server, and what they share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::mpsc;

use crate::options::Options;
use crate::refusal::Refusal;
use crate::room::{Command, Room, Saved};
use crate::secrets::Seeds;
use crate::store::Store;
use crate::work::Lane;

/// The commands that may wait for a room. A socket that finds no space waits, and reads no more.
const INBOX: usize = 32;

#[derive(Debug)]
pub(crate) struct Hall {
    pub(crate) options: Options,
    pub(crate) seeds: Seeds,
    pub(crate) searches: Lane,
    store: Option<Arc<Store>>,
    rooms: Mutex<HashMap<String, mpsc::Sender<Command>>>,
}

/// A room's entry in the hall, which lasts as long as this does.
#[derive(Debug)]
pub(crate) struct Listing {
    hall: Arc<Hall>,
    id: String,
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
            searches: Lane::for_games(),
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
    pub(crate) async fn create(self: &Arc<Hall>, saved: Saved) -> Result<(), Refusal> {
        let (inbox, listing) = self.list(&saved.head.id, self.options.max_rooms)?;
        let mut file = self.store.as_ref().map(|store| store.file(&saved.head.id));
        if let Some(file) = &mut file {
            file.replace(saved.to_text()).await?;
        }
        tokio::spawn(Room::new(Arc::clone(self), saved, file).run(inbox, listing));
        Ok(())
    }

    /// Opens a room from the data folder, whatever the limit on rooms is now.
    pub(crate) fn reopen(self: &Arc<Hall>, saved: Saved) {
        if let Ok((inbox, listing)) = self.list(&saved.head.id, usize::MAX) {
            let file = self.store.as_ref().map(|store| store.file(&saved.head.id));
            tokio::spawn(Room::new(Arc::clone(self), saved, file).run(inbox, listing));
        }
    }

    fn list(
        self: &Arc<Hall>,
        id: &str,
        limit: usize,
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
        Ok((inbox, Listing { hall: Arc::clone(self), id: id.to_owned() }))
    }
}
