//! Each game, from the deal to its record.

use std::collections::BTreeSet;

use arena::{Game, Record};
use doudizhu_ai::DouDizhu;
use oldmaid::OldMaid;
use serde_json::{Value, json};
use sheep_solver::{Duel, Status};

use crate::client::{Client, code_of, post};
use crate::{GAMES, events, list, message, people_at, serve, take_turn};

fn outcome<G: Game>(record: &str) -> Value {
    json!(Record::<G>::from_text(record).unwrap().game().outcome())
}

#[test]
fn every_game_ends_against_every_bot_as_its_record_says() {
    let server = serve();
    for (game, bot) in
        GAMES.into_iter().flat_map(|game| ["easy", "normal", "hard"].map(|bot| (game, bot)))
    {
        let options = if game.starts_with("sheep") { json!({"tiles": 30}) } else { json!({}) };
        let mut ann = Client::create(server.address(), game, options);
        ann.tell(json!({"type": "start", "bot": bot}));
        ann.play_out();
        let (record, result) = (ann.record(), &ann.state["result"]);
        match game {
            "oldmaid" => assert_eq!(outcome::<OldMaid>(&record), *result),
            "doudizhu" => assert_eq!(outcome::<DouDizhu>(&record), *result),
            "sheep-duel" => assert_eq!(outcome::<Duel>(&record), *result),
            _ => {
                let record = sheep_solver::Record::from_json(&record).unwrap();
                assert_eq!(json!(record.game().tray()), ann.state["view"]["scene"]["tray"]);
                assert_eq!(
                    record.game().status() == Status::Won,
                    ann.state["view"]["status"] == "won"
                );
            }
        }
    }
}

#[test]
fn a_hint_is_a_move_that_can_be_sent() {
    let server = serve();
    for game in GAMES {
        let mut ann = Client::create(server.address(), game, json!({"pace": "fast"}));
        ann.tell(json!({"type": "start", "bot": "easy"}));
        for _ in 0..2 {
            assert!(ann.await_turn());
            let mut hint = ann.ask(message("hint"));
            assert_eq!(hint["type"], "hint", "{hint}");
            hint["type"] = json!("move");
            hint.as_object_mut().unwrap().remove("text");
            ann.tell(hint);
        }
    }
}

#[test]
fn old_maid_bots_tell_what_they_believed() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({}));
    ann.tell(json!({"type": "start", "bot": "hard"}));
    ann.play_out();
    let beliefs = ann.ask(message("beliefs"));

    let mut draws = events(&ann);
    draws.retain(|event| event["event"] == "drew");
    let by_the_bot = draws.iter().filter(|draw| draw["seat"] == 1).count();
    assert!(by_the_bot > 0 && list(&beliefs["draws"]).len() == by_the_bot);
    for belief in list(&beliefs["draws"]) {
        let (draw, cards) =
            (&draws[belief["number"].as_u64().unwrap() as usize - 1], list(&belief["cards"]));
        assert_eq!(cards[belief["position"].as_u64().unwrap() as usize]["card"], draw["card"]);
        // Of two players, each knows whether the other has the ghost.
        let believed: f64 = cards.iter().map(|card| card["ghost"].as_f64().unwrap()).sum();
        let truth = cards.iter().filter(|card| card["is_ghost"] == true).count();
        assert!((believed - truth as f64).abs() < 0.02, "{belief}");
    }
}

#[test]
fn dou_dizhu_is_played_with_the_very_cards_of_one_deck() {
    let server = serve();
    let mut people = people_at(&server, "doudizhu", json!({}));
    while people[0].state["view"]["phase"] == "bidding" {
        take_turn(&mut people);
    }
    let hands = people.iter().flat_map(|person| list(&person.state["view"]["hand"]));
    assert_eq!(BTreeSet::from_iter(hands.map(Value::to_string)).len(), 54);

    people.sort_by_key(|person| !person.has_turn());
    let another_s = people[1].state["view"]["hand"][0].clone();
    let landlord = &mut people[0];
    let (seat, own) = (landlord.state["seat"].clone(), landlord.state["view"]["hand"][19].clone());
    for cards in [json!([another_s]), json!([own, own]), json!([])] {
        assert_eq!(landlord.refusal(landlord.move_message(json!({"play": cards}))), "illegal");
    }
    landlord.play(json!({"play": [own]}));
    let view = &landlord.state["view"];
    assert!(!list(&view["hand"]).contains(&own));
    assert_eq!(
        (&view["to_beat"]["seat"], &view["to_beat"]["play"]["cards"]),
        (&seat, &json!([own]))
    );

    // Two passes stay in sight until the next lead.
    let lying = |person: &Client| {
        list(&person.state["view"]["table"]).iter().filter(|at| !at.is_null()).count()
    };
    for _ in 0..2 {
        people.iter_mut().for_each(Client::sync);
        people.iter_mut().find(|person| person.has_turn()).unwrap().play(json!("pass"));
    }
    people.iter_mut().for_each(Client::sync);
    assert_eq!((lying(&people[0]), &people[0].state["view"]["to_beat"]), (2, &Value::Null));
    take_turn(&mut people);
    assert_eq!(lying(&people[0]), 1);
}

#[test]
fn sheep_props_and_hints_are_spent() {
    let server = serve();
    let mut ann = people_at(&server, "sheep-solo", json!({"tiles": 45})).remove(0);
    let start = ann.state["view"]["scene"]["looks"].clone();
    let open = (0..45).filter(|&tile| start[tile] == 2);
    assert_eq!(json!(Vec::from_iter(open)), ann.state["legal"]["tiles"]);

    ann.play(ann.some_move());
    ann.play(json!({"prop": "undo"}));
    assert_eq!(ann.state["view"]["scene"]["looks"], start);
    ann.play(json!({"prop": "shuffle"}));
    for _ in 0..3 {
        assert_eq!(ann.ask(message("hint"))["type"], "hint");
    }
    assert_eq!(ann.refusal(message("hint")), "illegal");
    let left = json!({"move-out": 1, "revive": 1, "shuffle": 0, "undo": 0, "hint": 0});
    assert_eq!((&ann.state["view"]["props"], &ann.state["legal"]["props"]), (&left, &json!([])));
    ann.play(json!("give-up"));
    assert_eq!(ann.state["result"], json!({"winners": [], "points": [0]}));
}

#[test]
fn a_race_is_on_one_deal_and_goes_to_whoever_clears_it() {
    let server = serve();
    let mut people = people_at(&server, "sheep-race", json!({"tiles": 18, "difficulty": "easy"}));
    assert_eq!(people[0].state["view"], people[1].state["view"]);
    let bo = &mut people[1];
    while bo.has_turn() {
        let scene = &bo.state["view"]["scene"];
        let kind = |tile: &Value| &scene["kinds"][tile.as_u64().unwrap() as usize];
        let alike = |tiles: &Value, tile| {
            list(tiles).iter().filter(|other| kind(other) == kind(tile)).count()
        };
        let tiles = &bo.state["legal"]["tiles"];
        let best =
            list(tiles).iter().max_by_key(|tile| (alike(&scene["tray"], tile), alike(tiles, tile)));
        bo.play(best.map_or(json!({"prop": "revive"}), |tile| json!({"tile": tile})));
    }
    people[0].sync();
    let ann = &people[0].state;
    assert_eq!(ann["view"]["progress"][1], json!({"cleared": 18, "tray": 0, "status": "won"}));
    assert_eq!((&ann["result"]["winners"], &ann["legal"]), (&json!([1]), &Value::Null));
}

#[test]
fn options_at_their_limits_deal_and_those_beyond_are_refused() {
    let server = serve();
    for (game, options) in [
        ("oldmaid", json!({"players": 8, "variant": "joker", "ghosts": 4, "turn_seconds": 0})),
        ("sheep-solo", json!({"tiles": 18, "difficulty": "hard", "props": false})),
        ("sheep-race", json!({"tiles": 300, "players": 8, "pace": "slow"})),
        ("sheep-duel", json!({"tiles": 300, "kinds": 16})),
    ] {
        Client::create(server.address(), game, options).say("start");
    }
    for (game, options) in [
        ("oldmaid", json!({"players": 9})),
        ("oldmaid", json!({"ghosts": 2})),
        ("oldmaid", json!({"plaiers": 3})),
        ("doudizhu", json!({"turn_seconds": 1})),
        ("doudizhu", json!({"pace": 3})),
        ("sheep-solo", json!({"players": 2})),
        ("sheep-race", json!({"tiles": 100})),
        ("sheep-race", json!({"players": u64::MAX})),
        ("sheep-duel", json!({"tiles": 18, "kinds": 16})),
    ] {
        let asked = json!({"game": game, "name": "Ann", "options": options});
        assert_eq!(code_of(&post(server.address(), "/api/rooms", &asked).json()), "bad_options");
    }
}

#[test]
fn a_hint_that_was_paid_for_is_repeated_for_nothing_until_the_next_move() {
    let server = serve();
    let mut ann = Client::create(server.address(), "sheep-solo", json!({"tiles": 18}));
    ann.say("start");
    let repeat = json!({"type": "hint", "repeat": true});
    let first = ann.ask(repeat.clone())["move"].take();
    let mut ann = ann.resume_at(server.address());
    assert_eq!(ann.ask(repeat.clone())["move"], first);
    assert_eq!(ann.state["view"]["props"]["hint"], 2);
    ann.play(first);
    ann.ask(repeat);
    assert_eq!(ann.state["view"]["props"]["hint"], 1);
}
