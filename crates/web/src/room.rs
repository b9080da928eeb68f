//! A room in a Web Worker, for one person and some bots.
//!
//! There is one thread, so the worker calls [`LocalRoom::work`] between messages, and each call
//! does one job. The room's clocks never run, as they need a second person.

use std::pin::pin;
use std::rc::{Rc, Weak};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use arena::Player;
use paiju::{Cancel, Deal, Setup};
use rooms::refusal::{Code, Refusal};
use rooms::room::{Finished, Job, Link, LinkId, Message, Outbox, Room, Saved, Venue};
use rooms::secrets::Seeds;
use wasm_bindgen::prelude::*;
use web_time::Instant;

use crate::{Thrown, to_json};

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "export interface Page {
    frame(text: string): void;
    save(text: string | undefined): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The page, which shows the room and keeps its saved form.
    #[wasm_bindgen(typescript_type = "Page")]
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    fn frame(this: &Page, text: &str);

    #[wasm_bindgen(method)]
    fn save(this: &Page, text: Option<String>);
}

struct ToPage(Page);

impl Outbox for ToPage {
    fn offer(&self, frame: String) -> bool {
        self.0.frame(&frame);
        true
    }
}

struct Queued<T> {
    item: T,
    due: Instant,
    /// The room holds the other end for as long as it wants the result.
    wanted: Weak<()>,
}

struct Worker {
    page: Page,
    jobs: Vec<Queued<Job>>,
    results: Vec<Queued<Finished>>,
}

impl Venue for Worker {
    type Outbox = ToPage;
    type Running = Rc<()>;

    fn stand_in_after(&self) -> Duration {
        Duration::ZERO
    }

    async fn replace(&mut self, text: impl FnOnce() -> String) -> Result<(), Refusal> {
        self.page.save(Some(text()));
        Ok(())
    }

    /// A browser's storage cannot append.
    async fn append(&mut self, _: &str) -> bool {
        false
    }

    async fn remove(&mut self) -> Result<(), Refusal> {
        self.page.save(None);
        Ok(())
    }

    async fn deal(&self, setup: Setup, players: Vec<Player>) -> Result<Deal, Refusal> {
        Ok(setup.deal(Seeds::new(None).draw()?, players)?)
    }

    fn think(&mut self, job: Job, due: Instant) -> Rc<()> {
        let running = Rc::new(());
        self.jobs.push(Queued { item: job, due, wanted: Rc::downgrade(&running) });
        running
    }
}

/// Takes the first to fall due of those that are still wanted, if it `is_ready`.
fn take_first<T>(
    queue: &mut Vec<Queued<T>>,
    is_ready: impl Fn(Instant) -> bool,
) -> Option<Queued<T>> {
    queue.retain(|queued| queued.wanted.strong_count() > 0);
    let first = (0..queue.len()).min_by_key(|&index| queue[index].due)?;
    is_ready(queue[first].due).then(|| queue.remove(first))
}

/// Runs a method of the room. It waits only for its venue, and this venue never waits.
fn finish(step: impl Future<Output = ()>) {
    assert_eq!(pin!(step).poll(&mut Context::from_waker(Waker::noop())), Poll::Ready(()));
}

/// Answers as `POST /api/rooms` does, and adds the room's `saved` form.
#[wasm_bindgen(js_name = createRoom)]
pub fn create_room(body: &str) -> Result<String, Thrown> {
    let (saved, created) = Saved::create(body.as_bytes())?;
    let mut answer = serde_json::json!(created);
    answer["saved"] = saved.to_text().into();
    Ok(to_json(&answer))
}

/// Takes the contents of `expert.bin`, and says whether they were whole.
#[cfg(feature = "doudizhu")]
#[wasm_bindgen(js_name = supplyWeights)]
pub fn supply_weights(bytes: &[u8]) -> bool {
    doudizhu_ai::supply_weights(bytes)
}

/// A room and its one socket.
#[wasm_bindgen]
pub struct LocalRoom {
    room: Room<Worker>,
    /// `None` before the first message.
    link: Option<LinkId>,
}

#[wasm_bindgen]
impl LocalRoom {
    /// Opens a room from its saved form.
    pub fn open(saved: &str, page: Page) -> Result<LocalRoom, Thrown> {
        let saved = Saved::from_bytes(saved.as_bytes()).map_err(|text| {
            Code::Storage.with(text).at(&base::tr!("the saved game is damaged", "存档已损坏"))
        })?;
        let venue = Worker { page, jobs: Vec::new(), results: Vec::new() };
        Ok(LocalRoom { room: Room::new(venue, saved), link: None })
    }

    /// Takes a message of the protocol.
    pub fn hear(&mut self, message: &str) {
        let message = Message::read(message.as_bytes());
        if let Some(link) = self.link {
            finish(self.room.hear(link, message));
        } else {
            let link = Link::new(ToPage(self.room.venue.page.clone()));
            self.link = Some(link.id);
            finish(self.room.enter(link, message));
        }
        finish(self.room.carry_on());
    }

    /// Whether a job that is waiting would use the weights of [`supply_weights`].
    #[wasm_bindgen(js_name = needsWeights)]
    pub fn needs_weights(&self) -> bool {
        self.room.venue.jobs.iter().any(|queued| queued.item.needs_weights())
    }

    /// Does one job, or uses one result. Gives the milliseconds until there is more to do, if ever.
    pub fn work(&mut self) -> Option<f64> {
        let (venue, now) = (&mut self.room.venue, Instant::now());
        if let Some(result) = take_first(&mut venue.results, |due| due <= now) {
            finish(self.room.use_thought(result.item));
            finish(self.room.carry_on());
        } else if let Some(Queued { item, due, wanted }) = take_first(&mut venue.jobs, |_| true) {
            venue.results.push(Queued { item: item.run(Cancel::new()), due, wanted });
        } else {
            let due = venue.results.iter().map(|result| result.due).min()?;
            return Some((due - now).as_secs_f64() * 1_000.0);
        }
        Some(0.0)
    }
}
