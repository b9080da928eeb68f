//! The queue for a seat, and what those in it see.

use std::time::Duration;

use serde_json::{Value, json};
use table::Server;

use crate::client::Client;
use crate::sanguosha::first_move;
use crate::secrecy::cards_in;
use crate::{events, fields, latecomer, list, message, options, people_at, serve, take_turn};

fn names(client: &Client) -> Value {
    fields(&client.state["room"]["seats"], "name")
}

#[test]
fn latecomers_are_seated_in_order_when_the_game_ends() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({"players": 3, "ranks": 8}));
    ann.say("start");
    let [bo, mut cy, mut di, mut ed] = ["Bo", "Cy", "Di", "Ed"].map(|name| latecomer(&ann, name));
    assert_eq!((&ed.state["seat"], &ed.state["queued"]), (&Value::Null, &json!(3)));
    for kind in ["start", "ready", "stop", "hint", "record"] {
        assert_eq!(ed.refusal(message(kind)), "no_seat");
    }
    let resume = json!({"type": "resume", "token": bo.token});
    drop(bo);
    ann.until(|state| state["room"]["queue"] == json!(["Cy", "Di", "Ed"]));

    ann.play_out();
    cy.until(|state| state["seat"] == 1);
    di.until(|state| state["seat"] == 2);
    assert_eq!(names(&di), json!(["Ann", "Cy", "Di"]));
    assert_eq!(di.resume_at(server.address()).state["seat"], 2);

    // Bo was passed over, and is still ahead of Ed.
    let mut bo = Client::open(server.address(), &ann.room).enter(resume);
    assert_eq!(bo.state["room"]["queue"], json!(["Bo", "Ed"]));
    cy.say("leave");
    bo.until(|state| state["seat"] == 1);
    ed.say("leave");
    ann.say("start");
    bo.sync();
    assert_eq!((&bo.state["watching"], &bo.state["room"]["queue"]), (&json!(false), &json!([])));
}

#[test]
fn a_full_queue_makes_room_only_at_the_cost_of_someone_who_is_gone() {
    let server = serve();
    let mut ann = Client::create(server.address(), "sheep-solo", json!({}));
    let mut queue = Vec::from_iter((0..16).map(|_| latecomer(&ann, "Bo")));
    let join = json!({"type": "join", "name": "Cy", "wait": true});
    assert_eq!(Client::open(server.address(), &ann.room).refusal(join), "room_full");

    let resume = json!({"type": "resume", "token": queue.remove(3).token});
    ann.sync();
    ann.until(|state| list(&state["room"]["queue"]).len() == 15);
    assert_eq!(latecomer(&ann, "Cy").state["queued"], 15);
    assert_eq!(Client::open(server.address(), &ann.room).refusal(resume), "bad_token");
    queue[3].sync();
    assert_eq!(queue[3].state["queued"], 3);
}

#[test]
fn a_watcher_is_not_held_up_by_a_player_who_is_gone() {
    let server = Server::start(&options().with_stand_in_after(Duration::from_millis(50))).unwrap();
    for says_goodbye in [true, false] {
        let mut ann = Client::create(server.address(), "oldmaid", json!({}));
        ann.say("start");
        let mut bo = latecomer(&ann, "Bo");
        if says_goodbye {
            ann.say("leave");
        }
        drop(ann);
        bo.until(|state| state["seat"].is_number() && state["seat"] == state["room"]["host"]);
        bo.say("start");
    }
}

#[test]
fn a_watcher_hears_that_the_room_has_expired() {
    let server = Server::start(&options().with_expiry(Duration::from_secs(3))).unwrap();
    let ann = Client::create(server.address(), "sheep-solo", json!({}));
    assert_eq!(latecomer(&ann, "Bo").last_words(), "expired");
}

/// Each state that a watcher gets before the end of a game in which every seat has a person.
fn watch(game: &str, options: Value, step: fn(&mut [Client])) -> Vec<Value> {
    let server = serve();
    let mut people = people_at(&server, game, options);
    let mut watcher = latecomer(&people[0], "Watcher");
    people.iter_mut().for_each(Client::sync);
    for _ in 0..60 {
        if !people[0].is_over() {
            step(&mut people);
        }
    }
    watcher.sync();
    assert_eq!(events(&watcher.resume_at(server.address())), events(&watcher));
    let frames = watcher.frames.iter().map(|frame| serde_json::from_str::<Value>(frame).unwrap());
    let states =
        Vec::from_iter(frames.filter(|it| it["view"].is_object() && it["result"].is_null()));
    assert!(states.len() > 5 && states.iter().all(|state| state["legal"].is_null()));
    states
}

#[test]
fn a_watcher_of_old_maid_sees_only_the_discards() {
    // With two players, each card that is drawn is seen by both.
    for state in watch("oldmaid", json!({}), take_turn) {
        assert_eq!(cards_in(&state), cards_in(&state["view"]["discards"]), "{state}");
        assert_eq!(state["view"]["ghosts"], json!([]));
    }
}

#[test]
fn a_watcher_of_old_maid_is_not_told_that_a_ghost_was_drawn() {
    let server = serve();
    let options = json!({"variant": "joker", "ghosts": 4, "ranks": 4});
    let mut people = people_at(&server, "oldmaid", options);
    let mut watcher = latecomer(&people[0], "Watcher");
    while people[0].state["view"]["drawn_is_ghost"] != true {
        if people[0].is_over() {
            people[0].say("start");
            people[1].sync();
        } else {
            take_turn(&mut people);
        }
    }
    watcher.sync();
    assert_eq!(watcher.state["view"]["drawn_is_ghost"], false);
}

#[test]
fn a_watcher_of_dou_dizhu_sees_only_the_bottom_and_what_was_played() {
    let double_or_move = |people: &mut [Client]| {
        let doubles = |it: &&mut Client| it.has_turn() && it.state["view"]["phase"] == "doubling";
        let Some(mover) = people.iter_mut().find(doubles) else { return take_turn(people) };
        mover.play(json!({"double": 2}));
        people.iter_mut().for_each(Client::sync);
    };
    let (mut played, mut doublings) = (Vec::new(), 0);
    for state in watch("doudizhu", json!({"doubling": true, "landlord": 0}), double_or_move) {
        let plays = list(&state["events"]).iter().filter(|event| event["event"] == "played");
        played.extend(plays.flat_map(|event| list(&event["play"]["cards"]).to_vec()));
        let view = &state["view"];
        assert_eq!(
            cards_in(&state).difference(&cards_in(&json!([played, view["bottom"]]))).count(),
            0
        );
        let unseen = view["unseen"].as_object().unwrap().values().filter_map(Value::as_u64);
        assert_eq!(unseen.sum::<u64>(), 54 - played.len() as u64);
        let is_doubling = view["phase"] == "doubling";
        doublings += usize::from(is_doubling);
        assert_eq!(view["doubling"], json!(vec![if is_doubling { 1 } else { 2 }; 3]));
    }
    assert!(doublings > 1 && !played.is_empty());
}

#[test]
fn a_watcher_of_a_race_sees_the_progress_and_nobodys_board() {
    let states = watch("sheep-race", json!({"tiles": 45}), take_turn);
    for state in &states {
        assert_eq!(state["view"]["scene"], states[0]["view"]["scene"]);
        assert!(list(&state["events"]).iter().all(|event| event["event"] != "click"));
    }
    assert_ne!(states[0]["view"]["progress"], states[5]["view"]["progress"]);
}

#[test]
fn a_watcher_of_sanguosha_sees_no_hand_and_no_hidden_role() {
    let answer = |people: &mut [Client]| {
        if let Some(mover) = people.iter_mut().find(|person| person.has_turn()) {
            let choice = first_move(mover);
            mover.ask(mover.move_message(choice));
        }
        people.iter_mut().for_each(Client::sync);
    };
    let mut draws = 0;
    for state in watch("sanguosha", json!({"players": 4, "wait_seconds": 1}), answer) {
        let view = &state["view"];
        for player in list(&view["players"]) {
            assert_eq!(player["hand"], json!([]));
            let may_show = player["dead"] == true || player["role"] == "lord";
            assert_eq!(player["role"].is_string(), may_show, "{player}");
        }
        assert_eq!((&view["hidden_roles"], &view["goal"]["en"]), (&json!([]), &json!("")));
        for event in list(&state["events"]) {
            assert!(event["event"] != "role-dealt" || event["role"] == "lord", "{event}");
            assert!(event["event"] != "drew" || event["cards"] == json!([]), "{event}");
            draws += usize::from(event["event"] == "drew");
        }
    }
    assert!(draws >= 4);
}
