//! What every game's session promises.

use base::Budget;
use deck::{Seed, below};
use paiju::{Code, Session, Setup};
use serde_json::{Value, json};

fn start(game: &str, seed: u64) -> Session {
    let options = if game.starts_with("sheep") { json!({"tiles": 18}) } else { Value::Null };
    Session::new(game, &options, Seed::new(seed)).unwrap()
}

/// All that the seats can see.
fn shown(session: &Session) -> Vec<Value> {
    let seen = |seat| {
        let (view, events) = (session.view(seat).unwrap(), session.events(seat, 0).unwrap());
        json!([view, events, session.legal(seat).unwrap(), session.step(seat)])
    };
    (0..session.seats()).map(seen).collect()
}

fn play_bot(session: &mut Session, bot: &str) -> Option<Value> {
    let seat = *session.turn().first()?;
    let choice = session.bot_move(seat, bot, &Budget::new().with_nodes(20)).unwrap().choice;
    session.play(seat, &choice).unwrap();
    Some(choice)
}

#[test]
fn every_listed_move_can_be_played_and_a_clone_leaves_its_original_alone() {
    for game in Setup::games() {
        let (mut session, rng) = (start(game, 1), &mut Seed::new(2).generator());
        for _ in 0..30 {
            let Some(&seat) = session.turn().last() else { break };
            let (moves, before) = (session.moves(seat).unwrap(), shown(&session));
            for choice in &moves {
                session.clone().play(seat, choice).unwrap();
            }
            assert_eq!(shown(&session), before, "{game}");
            session.play(seat, &moves[below(rng, moves.len())]).unwrap();
            assert_ne!(shown(&session), before, "{game}");
        }
    }
}

#[test]
fn a_game_resumed_from_its_record_looks_the_same_and_ends_the_same() {
    // A race's record holds only one board.
    for game in Setup::games().filter(|&game| game != "sheep-race") {
        let mut session = start(game, 3);
        for _ in 0..7 {
            play_bot(&mut session, "normal");
        }
        let mut resumed = Session::from_record(&session.record(0).unwrap().text).unwrap();
        assert_eq!(resumed.setup().game(), game);
        assert_eq!(resumed.setup().options(), session.setup().options());
        assert_eq!(shown(&resumed), shown(&session), "{game}");
        while let Some(choice) = play_bot(&mut session, "normal") {
            assert_eq!(play_bot(&mut resumed, "normal"), Some(choice), "{game}");
        }
        assert_eq!(resumed.outcome().unwrap(), session.outcome().unwrap());
    }
}

#[test]
fn a_refusal_has_a_code_and_changes_nothing() {
    for game in Setup::games() {
        let mut session = start(game, 4);
        let (seat, seats, budget) = (session.turn()[0], session.seats(), Budget::new());
        let before = shown(&session);
        assert_eq!(session.view(seats).unwrap_err().field.unwrap(), "seat");
        assert_eq!(session.bot_move(seat, "nobody", &budget).unwrap_err().field.unwrap(), "bot");
        assert_eq!(session.play(seat, &json!([[]])).unwrap_err().code, Code::BadRequest);
        let choice = &session.moves(seat).unwrap()[0];
        for idle in (0..seats).filter(|seat| !session.turn().contains(seat)).collect::<Vec<_>>() {
            assert_eq!(session.play(idle, choice).unwrap_err().code, Code::NotYourTurn);
            assert_eq!(session.hint(idle, &budget).unwrap_err().code, Code::NotYourTurn);
            assert!(session.legal(idle).unwrap().is_null());
        }
        assert_eq!(shown(&session), before, "{game}");
        let unknown = Setup::new(game, &json!({"colour": "red"})).unwrap_err();
        assert_eq!(unknown.code, Code::BadOptions);
    }
    assert_eq!(Setup::new("chess", &Value::Null).unwrap_err().code, Code::NotFound);
    assert_eq!(Session::from_record("{}").unwrap_err().code, Code::BadInput);
}

#[test]
#[cfg(feature = "oldmaid")]
fn a_bot_keeps_what_it_learnt_in_the_next_game_and_in_a_clone() {
    let beliefs = |mut session: Session| {
        let mut beliefs = Vec::new();
        while let [seat] = session.turn()[..] {
            let view = session.view(seat).unwrap();
            // Seat 1 has a habit to learn: it hides the ghost at the left end.
            if seat == 1 && view["phase"] == "arrange" && view["ghosts"][0].as_u64() > Some(0) {
                session.play(seat, &json!({"move": {"from": view["ghosts"][0], "to": 0}})).unwrap();
                continue;
            }
            let thought =
                session.bot_move(seat, ["hard", "textbook"][seat], &Budget::new()).unwrap();
            session.play(seat, &thought.choice).unwrap();
            beliefs.extend(thought.beliefs);
        }
        (beliefs, session)
    };
    let mut session = start("oldmaid", 0);
    for seed in 1..=10 {
        let earlier = beliefs(session).1;
        session = start("oldmaid", seed);
        session.succeed(&earlier);
    }
    let (of_clone, of_newcomer) = (beliefs(session.clone()).0, beliefs(start("oldmaid", 10)).0);
    assert_eq!(of_clone, beliefs(session).0);
    assert_ne!(of_clone, of_newcomer);
}

#[test]
#[cfg(feature = "oldmaid")]
fn the_schema_of_old_maid_events_names_them_as_they_are_sent() {
    let mut generator = schemars::SchemaGenerator::default();
    Setup::schemas("oldmaid", &mut generator).unwrap();
    let variants = generator.definitions()["OldMaidEvent"]["oneOf"].as_array().unwrap();
    let mut session = start("oldmaid", 5);
    while play_bot(&mut session, "normal").is_some() {}
    for event in session.events(0, 0).unwrap() {
        let is_it = |variant: &&Value| variant["properties"]["event"]["const"] == event["event"];
        let required = variants.iter().find(is_it).unwrap()["required"].as_array().unwrap();
        assert!(required.iter().all(|name| event.get(name.as_str().unwrap()).is_some()), "{event}");
    }
}

#[test]
fn a_sheep_level_with_special_tiles_can_be_won_and_resumed() {
    for (special, mark) in [("colour-changing", "colourChanging"), ("energy", "meterTarget")] {
        for (tiles, difficulty) in [(18, "easy"), (90, "normal"), (300, "hard")] {
            let options = json!({"tiles": tiles, "difficulty": difficulty, "special": special});
            let mut session = Session::new("sheep", &options, Seed::new(1)).unwrap();
            let layout = session.view(0).unwrap()["layout"].take();
            assert!(layout.get(mark).is_some(), "{options}");

            let request = json!({"level": session.record(0).unwrap().text, "props": "none"});
            let answer = paiju::call("sheep.solve", request, &paiju::Context::new(Seed::new(1)));
            let answer: Value = serde_json::from_str(&answer.unwrap().json()).unwrap();
            for id in answer["steps"].as_array().unwrap() {
                let mut tiles = layout["tiles"].as_array().unwrap().iter();
                session.play(0, &json!({"tile": tiles.position(|it| it["id"] == *id)})).unwrap();
            }
            assert!(session.outcome().unwrap().is_winner(0), "{options}");
            let resumed = Session::from_record(&session.record(0).unwrap().text).unwrap();
            assert_eq!(shown(&resumed), shown(&session), "{options}");
        }
    }
}
