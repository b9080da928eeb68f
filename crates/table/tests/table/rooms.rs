//! Seats, hosts and stand-ins.

use std::time::Duration;

use serde_json::{Value, json};
use table::Server;

use crate::client::{Client, get};
use crate::{events, fields, list, message, options, people_at, serve, take_turn};

fn column(client: &Client, field: &str) -> Value {
    fields(&client.state["room"]["seats"], field)
}

#[test]
fn the_host_arranges_the_room_and_nobody_else_does() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({}));
    let mut bo = ann.guest("Bo");
    let five = json!({"type": "options", "options": {"players": 5, "variant": "joker"}});
    for order in [five.clone(), message("start"), json!({"type": "seat", "seat": 0, "bot": null})] {
        assert_eq!(bo.refusal(order), "not_host");
    }
    let newcomer = json!({"type": "join", "name": "Cy"});
    assert_eq!(Client::open(server.address(), &ann.room).refusal(newcomer.clone()), "room_full");

    ann.tell(five.clone());
    ann.tell(json!({"type": "seat", "seat": 2, "bot": "hard"}));
    let mut cy = ann.guest("Cy");
    assert_eq!(cy.state["seat"], 3, "an empty seat goes before a bot's");
    assert_eq!(ann.refusal(json!({"type": "options", "options": {"players": 3}})), "bad_options");
    assert_eq!(ann.refusal(json!({"type": "seat", "seat": 3})), "bad_request");
    ann.tell(json!({"type": "seat", "seat": 3, "bot": null}));
    assert_eq!(cy.last_words(), "removed");

    ann.tell(json!({"type": "start", "bot": "easy"}));
    assert_eq!(column(&ann, "bot"), json!([null, null, "hard", "easy", "easy"]));
    assert_eq!(ann.refusal(five), "wrong_phase");
    assert_eq!(Client::open(server.address(), &ann.room).refusal(newcomer), "room_full");
    let room = get(server.address(), &format!("/api/rooms/{}", ann.room)).json();
    assert_eq!((&room["phase"], &room["options"]["variant"]), (&json!("playing"), &json!("joker")));

    ann.say("stop");
    assert_eq!((&ann.state["room"]["phase"], &ann.state["view"]), (&json!("lobby"), &Value::Null));
    assert_eq!(ann.guest("Di").state["seat"], 2, "between games a bot makes way");
}

#[test]
fn the_score_runs_on_and_a_new_game_waits_for_everyone() {
    let server = serve();
    // With two ranks, some games are over at the deal.
    let mut people = people_at(&server, "oldmaid", json!({"ranks": 2}));
    let (mut totals, mut over_at_the_deal) = ([0, 0], 0);
    for round in 1..=12 {
        over_at_the_deal += usize::from(people[0].is_over());
        while !people[0].is_over() {
            take_turn(&mut people);
        }
        for (total, points) in totals.iter_mut().zip(list(&people[0].state["result"]["points"])) {
            *total += points.as_i64().unwrap();
        }
        assert_eq!(column(&people[1], "score"), json!(totals));

        people[1].say("ready");
        assert_eq!(people[1].state["room"]["round"], round);
        people[0].say("ready");
        people[1].sync();
        assert_eq!(people[1].state["events"][0]["event"], "began");
    }
    assert_eq!(totals[0] + totals[1], 12);
    assert!(over_at_the_deal > 0);
}

#[test]
fn nobody_who_is_ready_waits_for_someone_who_has_gone() {
    let server = Server::start(&options().with_stand_in_after(Duration::from_millis(50))).unwrap();
    for says_goodbye in [true, false] {
        let mut people = people_at(&server, "oldmaid", json!({"ranks": 3}));
        while !people[0].is_over() {
            take_turn(&mut people);
        }
        people[0].say("ready");
        assert_eq!(people[0].state["room"]["round"], 1);
        let mut bo = people.remove(1);
        if says_goodbye {
            bo.say("leave");
        }
        drop(bo);
        people[0].until(|state| state["room"]["round"] == 2);
    }
}

#[test]
fn only_the_token_returns_to_a_seat() {
    let server = serve();
    let mut people = people_at(&server, "doudizhu", json!({}));
    (0..5).for_each(|_| take_turn(&mut people));
    let token = people[1].token.clone();
    assert_eq!(token.len(), 26);

    let elsewhere = Client::create(server.address(), "doudizhu", json!({}));
    for guess in ["", &token[..25], &format!("{token}0"), &elsewhere.token] {
        let mut stranger = Client::open(server.address(), &people[1].room);
        assert_eq!(stranger.refusal(json!({"type": "resume", "token": guess})), "bad_token");
        assert_eq!((stranger.receive(), stranger.frames.len()), (None, 1));
    }
    let mut stranger = Client::open(server.address(), &people[1].room);
    assert_eq!(stranger.refusal(message("hint")), "bad_request");

    let again = people[1].resume_at(server.address());
    for field in ["seat", "step", "view", "legal"] {
        assert_eq!(again.state[field], people[1].state[field]);
    }
    assert_eq!((&again.state["fresh"], events(&again)), (&json!(true), events(&people[1])));
    assert_eq!(people[1].last_words(), "replaced");
}

#[test]
fn tokens_and_room_ids_do_not_follow_from_the_seed() {
    let [one, other] =
        [serve(), serve()].map(|at| Client::create(at.address(), "oldmaid", json!({})));
    assert!(one.token != other.token && one.room != other.room);
}

#[test]
fn moves_out_of_turn_stale_or_illegal_are_refused_and_change_nothing() {
    let server = serve();
    for (game, illegal) in [
        ("oldmaid", json!({"draw": 99})),
        ("doudizhu", json!({"bid": 4})),
        ("sheep-duel", json!({"tile": 999})),
    ] {
        let mut people = people_at(&server, game, json!({}));
        people.sort_by_key(|person| !person.has_turn());
        let (before, legal) = (people[0].state.clone(), people[0].some_move());

        let out_of_turn = people[1].move_message(legal.clone());
        assert_eq!(people[1].refusal(out_of_turn), "not_your_turn");
        assert_eq!(people[1].refusal(message("hint")), "not_your_turn");
        let mover = &mut people[0];
        for (field, value) in [("step", 1), ("round", 0)] {
            let mut stale = mover.move_message(legal.clone());
            stale[field] = json!(value);
            assert_eq!(mover.refusal(stale), "stale");
        }
        assert_eq!(mover.refusal(mover.move_message(illegal)), "illegal");
        assert_eq!(mover.refusal(mover.move_message(json!({"fly": 1}))), "bad_request");
        assert_eq!(mover.resume_at(server.address()).state["view"], before["view"]);
    }
}

#[test]
fn a_move_that_is_sent_twice_is_made_once() {
    let server = serve();
    let mut ann = people_at(&server, "sheep-solo", json!({"tiles": 45})).remove(0);
    let twice = ann.move_message(ann.some_move());
    ann.tell(twice.clone());
    assert_eq!((ann.refusal(twice), &ann.state["step"]), ("stale".into(), &json!(1)));
}

#[test]
fn a_bot_stands_in_for_someone_who_is_gone_until_they_return() {
    let server = Server::start(&options().with_stand_in_after(Duration::from_millis(50))).unwrap();
    let mut people = people_at(&server, "doudizhu", json!({}));
    let (room, token) = (people[0].room.clone(), people[0].token.clone());
    drop(people.remove(0));
    people.remove(1).say("leave");

    let bo = &mut people[0];
    bo.until(|state| state["room"]["seats"][0]["stand_in"] == true);
    assert_eq!(bo.state["room"]["host"], 1);
    for _ in 0..2 {
        assert!(bo.await_turn());
        bo.play(bo.some_move());
    }
    assert!(bo.await_turn());
    assert_eq!(column(bo, "bot"), json!([null, null, "normal"]));

    let ann =
        Client::open(server.address(), &room).enter(json!({"type": "resume", "token": token}));
    assert!(ann.state["step"].as_u64() > Some(0), "the bot has moved for her");
    assert_eq!(column(&ann, "stand_in"), json!([false, false, false]));
    assert_eq!(ann.state["room"]["host"], 0);
}

#[test]
fn a_bot_moves_when_the_time_runs_out() {
    let server = serve();
    let mut people = people_at(&server, "sheep-duel", json!({"turn_seconds": 5}));
    let ann = &mut people[0];
    assert!(ann.state["deadline_ms"].as_u64().is_some_and(|left| left <= 5_000));
    ann.until(|state| state["step"] == 1);
    assert_eq!(column(ann, "stand_in")[0], true);
    ann.say("back");
    assert_eq!(column(ann, "stand_in")[0], false);
}

#[test]
fn one_person_among_bots_has_no_clock_and_the_bots_pause() {
    let server = serve();
    let mut ann = Client::create(server.address(), "sheep-duel", json!({"pace": "fast"}));
    ann.say("start");
    assert_eq!((ann.has_turn(), &ann.state["deadline_ms"]), (true, &Value::Null));
    let began = std::time::Instant::now();
    ann.play(ann.some_move());
    ann.await_turn();
    assert!(began.elapsed() >= Duration::from_millis(300));
}

#[test]
fn a_room_ends_with_its_last_person() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({}));
    let mut bo = ann.guest("Bo");
    ann.say("leave");
    bo.sync();
    assert_eq!((&bo.state["room"]["host"], column(&bo, "name")), (&json!(1), json!([null, "Bo"])));
    bo.say("leave");
    assert_eq!(get(server.address(), &format!("/api/rooms/{}", bo.room)).status, 404);
    assert_eq!(Client::open(server.address(), &bo.room).last_words(), "no_room");
}

#[test]
fn no_two_people_have_one_name() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({"players": 5}));
    let long = "名".repeat(24);
    let _guests = ["Ann", " Ann ", &long, &long].map(|name| ann.guest(name));
    ann.sync();
    let numbered = "名".repeat(21) + " 2";
    assert_eq!(column(&ann, "name"), json!(["Ann", "Ann 2", "Ann 3", long, numbered]));
}

#[test]
fn the_room_says_who_ended_a_game_until_the_next_begins() {
    let server = serve();
    let mut people = people_at(&server, "oldmaid", json!({}));
    people[0].say("stop");
    assert_eq!(people[1].resume_at(server.address()).state["room"]["stopped_by"], "Ann");
    people[0].say("start");
    assert_eq!(people[0].state["room"]["stopped_by"], Value::Null);
}
