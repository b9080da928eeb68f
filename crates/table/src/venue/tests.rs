//! Rooms without sockets, so that a test is free of their rate limit and can hold their threads.

use std::sync::{Arc, Barrier};
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use rooms::room::{Saved, Seat};
use rooms::setup::Setup;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::*;
use crate::options::Options;

/// A room in its lobby, and its host's first message.
fn lobby(game: &str, options: Value) -> (Saved, Message) {
    let (game, host) =
        (serde_json::from_value(json!(game)).unwrap(), Seat::for_person("Ann").unwrap());
    let setup = Setup::read(game, options.as_object().unwrap()).unwrap();
    let resume = read(&json!({"type": "resume", "token": host.token()}));
    (Saved::new(game, setup, host).unwrap(), resume)
}

fn read(message: &Value) -> Message {
    Message::read(message.to_string().as_bytes())
}

fn hall() -> Arc<Hall> {
    Arc::new(Hall::new(Options::default().with_seed(7.into()), None))
}

struct Guest {
    room: mpsc::Sender<Command>,
    link: LinkId,
    frames: mpsc::Receiver<String>,
    state: Value,
}

impl Guest {
    /// The host of a game against hard bots, which has just begun.
    async fn start(hall: &Arc<Hall>, game: &str) -> Guest {
        let ((saved, resume), (link, frames)) =
            (lobby(game, json!({"pace": "instant"})), new_link());
        let id = saved.head.id.clone();
        hall.reopen(saved);
        let mut guest =
            Guest { room: hall.find(&id).unwrap(), link: link.id, frames, state: Value::Null };
        guest.room.send(Command::Enter(link, resume)).await.unwrap();
        guest.ask(json!({"type": "start", "bot": "hard", "id": 1})).await;
        guest
    }

    async fn receive(&mut self) -> Value {
        let frame = timeout(Duration::from_secs(60), self.frames.recv()).await.expect("held up");
        let frame: Value = serde_json::from_str(&frame.unwrap()).unwrap();
        if frame["type"] == "state" {
            self.state = frame.clone();
        }
        frame
    }

    async fn ask(&mut self, message: Value) {
        self.room.send(Command::Say(self.link, read(&message))).await.unwrap();
        loop {
            let frame = self.receive().await;
            if frame["id"] == message["id"] {
                return assert_ne!(frame["type"], "error", "{frame}");
            }
        }
    }

    /// Waits for this seat's turn, asks for a hint, and plays it.
    async fn play_hint(&mut self) {
        while self.state["legal"].is_null() {
            self.receive().await;
        }
        self.room.send(Command::Say(self.link, read(&json!({"type": "hint"})))).await.unwrap();
        let mut hint = self.receive().await;
        while hint["type"] != "hint" {
            hint = self.receive().await;
        }
        let (round, step, choice) = (&hint["round"], &hint["step"], &hint["move"]);
        self.ask(json!({"type": "move", "round": round, "step": step, "move": choice, "id": 2}))
            .await;
    }
}

#[tokio::test]
async fn bots_that_think_hold_up_no_other_room() {
    // These jobs stand for searches that last until `gate` is dropped, one on each core.
    let (hall, gate) = (hall(), Arc::new(tokio::sync::RwLock::new(())));
    let (closed, cores) = (gate.write().await, std::thread::available_parallelism().unwrap().get());
    let started = Arc::new(Barrier::new(cores + 1));
    for _ in 0..cores {
        let (hall, gate, started) = (hall.clone(), gate.clone(), started.clone());
        let search = move |_| drop((started.wait(), gate.blocking_read()));
        tokio::spawn(async move { hall.searches.run(search).await });
    }
    tokio::task::spawn_blocking(move || started.wait()).await.unwrap();

    // A hint does not queue behind them. The duel's bot does, and its room still answers.
    let mut duel = Guest::start(&hall, "sheep-duel").await;
    if duel.state["turn"] == json!([0]) {
        duel.play_hint().await;
    }
    Guest::start(&hall, "sheep-solo").await.play_hint().await;
    let mut oldmaid = Guest::start(&hall, "oldmaid").await;
    for _ in 0..8 {
        oldmaid.play_hint().await;
    }
    duel.ask(json!({"type": "ping", "id": 3})).await;
    assert_eq!(duel.state["turn"], json!([1]));

    drop(closed);
    duel.play_hint().await;
}

fn any_json() -> impl Strategy<Value = Value> {
    let words = select(&["pass", "offer", "mix", "give-up", "hard", "undo", "♥Q", "", "\u{0}名"]);
    let keys =
        ["draw", "place", "move", "from", "to", "bid", "play", "tile", "prop", "players", "tiles"];
    let leaf = prop_oneof![
        words.prop_map(Value::from),
        (-1..20).prop_map(Value::from),
        select(vec![Value::Null, json!(true), json!(0.5), json!(u64::MAX), json!(1e300)]),
    ];
    leaf.prop_recursive(3, 8, 3, move |inner| {
        let fields = prop::collection::vec((select(keys.to_vec()), inner.clone()), 0..3);
        prop_oneof![
            prop::collection::vec(inner, 0..3).prop_map(Value::from),
            fields.prop_map(Value::from_iter)
        ]
    })
}

/// A sound message of any type, and perhaps a field of it to overwrite.
type Attempt = (Value, Option<(&'static str, Value)>);

fn any_message() -> impl Strategy<Value = Attempt> {
    let bare = ["start", "ready", "hint", "back", "stop", "record", "beliefs", "ping", "fly"];
    let sound = prop_oneof![
        12 => Just(json!({"type": "move"})),
        6 => select(bare.to_vec()).prop_map(|kind| json!({"type": kind})),
        2 => Just(json!({"type": "start"})),
        1 => any_json().prop_map(|options| json!({"type": "options", "options": options})),
        1 => (0..4).prop_map(|seat| json!({"type": "seat", "seat": seat, "bot": "easy"})),
        1 => select(vec![json!({"type": "leave"}), json!({"type": "join", "name": "Cy"})]),
    ];
    let fields = select(&["move", "move", "move", "round", "step", "type", "seat", "bot", "extra"]);
    (sound, prop::option::weighted(0.3, (fields, any_json())))
}

/// Sends `messages` to a room of two people, and checks the protocol's promises after each.
async fn converse(game: &str, messages: Vec<(usize, usize, Attempt)>) {
    let options = if game.starts_with("sheep") { json!({"tiles": 18}) } else { json!({}) };
    let (saved, resume) = lobby(game, options);
    let mut room = Room::new(Venue::new(hall(), None), saved);
    let mut clients = Vec::new();
    for first in [resume, read(&json!({"type": "join", "name": "Bo"}))] {
        let (link, frames) = new_link();
        clients.push((link.id, frames));
        room.enter(link, first).await;
    }
    let tokens = [0, 1]
        .map(|seat| room.saved().head.seats[seat].as_ref().unwrap().token().unwrap().to_owned());

    for (id, (seat, pick, (mut message, damage))) in messages.into_iter().enumerate() {
        if let Some(table) = room.saved().table.as_ref().filter(|_| message["type"] == "move") {
            let moves = table.moves(seat).unwrap_or_default();
            message["move"] = json!(moves.get(pick % moves.len().max(1)));
            (message["round"], message["step"]) =
                (json!(room.saved().head.round), json!(table.step(seat)));
        }
        damage.into_iter().for_each(|(field, value)| message[field] = value);
        message["id"] = json!(id);
        let (before, is_seated) = (room.saved().to_text(), room.seat_of(clients[seat].0).is_some());
        room.hear(clients[seat].0, read(&message)).await;
        while let Some(finished) = room.venue.jobs.join_next().await {
            room.use_thought(finished.unwrap()).await;
        }

        let mut answers = Vec::new();
        for (receiver, (_, frames)) in clients.iter_mut().enumerate() {
            while let Ok(frame) = frames.try_recv() {
                assert!(!frame.contains(&tokens[1 - receiver]), "{frame}");
                let frame: Value = serde_json::from_str(&frame).unwrap();
                answers.extend((frame["id"] == id).then_some((receiver, frame)));
            }
        }
        let receivers = Vec::from_iter(answers.iter().map(|(receiver, _)| *receiver));
        assert_eq!(receivers, Vec::from_iter(is_seated.then_some(seat)), "{message}");
        if answers.iter().all(|(_, answer)| answer["type"] == "error") {
            assert!(answers.iter().all(|(_, answer)| answer["code"] != "internal"), "{message}");
            assert_eq!(room.saved().to_text(), before, "{message}");
        }
    }
    if room.people().next().is_some() {
        let reopened = Saved::from_bytes(room.saved().to_text().as_bytes()).unwrap();
        let view = |saved: &Saved| saved.table.as_ref().map(|table| table.view(0));
        assert_eq!(view(&reopened), view(room.saved()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_message_gets_one_answer_and_an_error_changes_nothing(
        game in select(&["oldmaid", "doudizhu", "sheep-race", "sheep-duel"]),
        messages in prop::collection::vec((0..2_usize, 0..999_usize, any_message()), 1..60),
    ) {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        runtime.block_on(converse(game, messages));
    }
}
