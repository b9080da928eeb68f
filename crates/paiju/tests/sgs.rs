//! Sanguosha for people: drafts, habits, and the game of a room.

use arena::{Agent, Game, Player};
use base::Budget;
use deck::{Seed, below};
use paiju::sgs::{Draft, Habits, HostedGame};
use paiju::{Code, Session};
use sanguosha::{Action, Event, Lineup, Options, Packs, Position, Sanguosha, Scenario};
use sanguosha_ai::Bot;
use serde_json::{Value, json};

/// The game after a script, and its events.
fn after(players: Value, choices: &[&str]) -> (Sanguosha, Vec<Event>) {
    let text = json!({"position": {"players": players}, "choices": choices}).to_string();
    let mut events = Vec::new();
    let game = Scenario::from_json(&text).unwrap().run(Seed::new(1), &mut |it| events.push(it));
    (game.unwrap(), events)
}

fn unasked((game, events): &(Sanguosha, Vec<Event>), habits: Value) -> Option<Action> {
    let habits: Habits = serde_json::from_value(habits).unwrap();
    habits.answer(&Draft::new(&game.view(game.turn().unwrap())), events, false)
}

#[test]
fn a_skill_that_only_helps_fires_unless_it_is_switched_off() {
    let hit = |general| after(json!([{"hand": ["杀"]}, {"general": general}]), &["0: 杀"]);
    assert_eq!(unasked(&hit("曹操"), json!({})), Some(Action::Accept));
    assert_eq!(unasked(&hit("曹操"), json!({"ask_skills": ["奸雄"]})), None);
    assert_eq!(unasked(&hit("夏侯惇"), json!({})), None);
}

#[test]
fn a_skill_that_fires_by_itself_takes_its_usual_place() {
    let landlord = |general| {
        let players = json!([{"general": general}, {}, {}]);
        let position = json!({"players": players, "mode": "landlord", "phase": "start"});
        let position = Position::from_json(&position.to_string()).unwrap();
        (position.game(Seed::new(1)).unwrap(), vec![])
    };
    assert_eq!(unasked(&landlord("诸葛亮"), json!({})), Some(Action::Pass));
    assert_eq!(unasked(&landlord("诸葛亮"), json!({"ask_skills": ["观星"]})), None);
    assert_eq!(unasked(&landlord("姜维"), json!({})), None);
}

#[test]
fn nobody_is_asked_to_undo_their_own_card() {
    let players = json!([{"hand": ["决斗", "无懈可击"]}, {"hand": ["无懈可击", "无懈可击"]}]);
    let at = |choices| after(players.clone(), choices);
    assert_eq!(unasked(&at(&["0: 决斗"]), json!({})), Some(Action::Pass));
    assert_eq!(unasked(&at(&["0: 决斗"]), json!({"ask_own_tricks": true})), None);
    assert_eq!(unasked(&at(&["0: 决斗, pass"]), json!({})), None);
    assert_eq!(unasked(&at(&["0: 决斗", "1: 无懈可击"]), json!({})), None);
    assert_eq!(unasked(&at(&["0: 决斗", "1: 无懈可击", "0: pass"]), json!({})), Some(Action::Pass));
}

#[test]
fn a_draft_of_any_skill_is_legal_in_the_real_game() {
    for seed in (0..600).map(Seed::new) {
        let options = Options::default().with_players(6).with_packs(Packs::ALL);
        let (options, mut rng) =
            (options.with_lineup(Lineup::Random).with_turn_limit(18), seed.generator());
        let mut game = Sanguosha::start(&options, seed, &mut |_| {}).unwrap();
        while let Some(seat) = game.turn() {
            let (mut draft, mut legal) = (Draft::new(&game.view(seat)), Vec::new());
            while !draft.is_whole() {
                game.legal_actions(&mut legal);
                assert_eq!((game.turn(), &legal[..]), (Some(seat), draft.legal()), "{seed:?}");
                let step = legal[below(&mut rng, legal.len())];
                draft.push(step).unwrap();
                game.play(&step, &mut |_| {}).unwrap();
            }
        }
    }
}

/// Also prints how many prompts are saved: `cargo test -p paiju --test sgs prompts -- --nocapture`.
#[test]
#[expect(clippy::print_stdout, reason = "the figure is in the benchmarks")]
fn drafts_are_legal_in_the_real_game_and_save_prompts() {
    let (mut agent, habits) = (Bot::Heuristic.agent(Budget::new()), Habits::default());
    let (mut decisions, mut prompts, mut legal) = (0, 0, Vec::new());
    for seed in (0..100).map(Seed::new) {
        let (options, mut rng, mut events) =
            (Options::default().with_players(5), seed.generator(), vec![]);
        let mut game = Sanguosha::start(&options, seed, &mut |it| events.push(it)).unwrap();
        while let Some(seat) = game.turn() {
            let mut draft = Draft::new(&game.view(seat));
            match habits.answer(&draft, &events, false) {
                Some(action) => draft.push(action).unwrap(),
                None => {
                    prompts += 1;
                    while !draft.is_whole() {
                        draft.push(agent.choose(draft.view(), draft.legal(), &mut rng)).unwrap();
                    }
                }
            }
            for step in draft.steps() {
                assert_eq!(game.turn(), Some(seat));
                game.legal_actions(&mut legal);
                decisions += usize::from(legal.len() > 1);
                game.play(step, &mut |it| events.push(it)).unwrap();
            }
        }
    }
    println!("100 games of five: {decisions} decisions with a choice, {prompts} prompts");
    assert!(prompts < decisions * 9 / 10, "{prompts} of {decisions}");
}

fn host(options: &Value, seed: u64) -> Session {
    let setup = HostedGame::setup(options).unwrap();
    let players = (0..setup.seats()).map(|chair| Player::person(chair.to_string()));
    setup.open(&setup.deal(Seed::new(seed), players.collect()).unwrap()).unwrap()
}

#[test]
fn a_hosted_game_is_played_by_its_choices_in_any_order_and_replays() {
    let tables = [("roles", 2), ("roles", 5), ("roles", 8), ("landlord", 3), ("2v2", 4)];
    for (seed, (mode, players)) in (0..40).zip(tables.into_iter().cycle()) {
        let options = json!({"mode": mode, "players": players, "packs": "all", "turn_limit": 16});
        let mut session = host(&options, seed);
        let mut rng = Seed::new(seed).generator();
        while let turn @ [_, ..] = &session.turn()[..] {
            let chair = turn[below(&mut rng, turn.len())];
            let (mut legal, mut steps) = (session.legal(chair).unwrap(), Vec::new());
            while let Some(choices) = legal["choices"].as_array() {
                steps.push(choices[below(&mut rng, choices.len())]["step"].clone());
                legal = HostedGame::of(&session).unwrap().follow_up(chair, &json!(steps)).unwrap();
            }
            session.play(chair, &json!(steps)).unwrap();
        }
        let replayed = Session::from_record(&session.record(0).unwrap().text).unwrap();
        let (theirs, ours) = (replayed.outcome().unwrap(), session.outcome().unwrap());
        for (seat, player) in
            session.view(0).unwrap()["players"].as_array().unwrap().iter().enumerate()
        {
            assert_eq!(
                theirs.points(seat),
                ours.points(player["chair"].as_u64().unwrap() as usize)
            );
        }
    }
}

#[test]
fn the_lord_may_sit_anywhere_and_other_hands_and_roles_are_hidden() {
    let mut chairs = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let view = host(&json!({"lineup": "plain"}), seed).view(0).unwrap();
        chairs.insert(view["players"][0]["chair"].as_u64());
        for (seat, player) in view["players"].as_array().unwrap().iter().enumerate() {
            assert_eq!(player["hand"] == json!([]), player["chair"] != 0);
            assert_eq!(player["role"].is_null(), player["chair"] != 0 && seat != 0);
        }
    }
    assert_eq!(chairs.len(), 5);
}

#[test]
fn a_bad_move_changes_nothing() {
    let mut session = host(&json!({"lineup": "plain"}), 1);
    let (chair, record) = (session.turn()[0], session.record(0).unwrap());
    for (choice, code) in [
        (json!([]), Code::BadRequest),
        (json!("pass"), Code::BadRequest),
        (json!(["accept"]), Code::Illegal),
        (json!(["pass", "pass"]), Code::Illegal),
    ] {
        assert_eq!(session.play(chair, &choice).unwrap_err().code, code, "{choice}");
    }
    assert_eq!(session.record(0).unwrap(), record);
    for options in [json!({"players": 9}), json!({"wait_seconds": 0}), json!({"wait": 3})] {
        assert_eq!(HostedGame::setup(&options).unwrap_err().code, Code::BadOptions, "{options}");
    }
}
