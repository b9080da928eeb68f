//! Dou Dizhu's calls by name, and its tools.

#![cfg(feature = "doudizhu")]

use paiju::ddz::{Following, Solve, tools};
use paiju::{Cancel, Code, Context, Seed, Status};
use serde_json::{Value, from_value, json};

fn context() -> Context {
    Context::new(Seed::new(1))
}

fn call(name: &str, request: Value) -> Value {
    serde_json::from_str(&paiju::call(name, request, &context()).unwrap().json()).unwrap()
}

#[test]
fn a_listing_has_as_many_rows_as_its_count() {
    let listing = paiju::call("ddz.split", json!({"hand": "333456789X"}), &context()).unwrap();
    assert!(listing.is_listing());
    assert_eq!(listing.json().lines().count(), 44);
    let count = call("ddz.split", json!({"hand": "333456789X", "count": true}));
    assert_eq!(count, json!({"hand": "333456789X", "splits": 44, "fewest_plays": 2}));
}

#[test]
fn one_request_of_the_bot_is_a_call() {
    let request = json!({"hand": "3455678XJQKKA222B", "history": ["9 9"], "bot": "贪心"});
    assert_eq!(call("ddz.bot", request), json!({"play": "KK"}));
}

#[test]
fn a_refusal_names_its_field() {
    for (name, request, field) in [
        ("ddz.split", json!({"hand": "33\t44"}), "hand"),
        ("ddz.classify", json!({"cards": "3", "ban": "four"}), "ban"),
        ("ddz.moves", json!({"hand": "3", "beat": "45"}), "beat"),
        ("ddz.solve", json!({"hands": ["3", "4"], "turn": 2}), "turn"),
        ("ddz.hint", json!({"hand": "3455678XJQKKA222B", "history": "Z"}), "history"),
        ("ddz.match", json!({"a": "random", "b": "best"}), "b"),
    ] {
        let error = paiju::call(name, request, &context()).unwrap_err();
        assert_eq!((error.code, error.field.as_deref()), (Code::BadInput, Some(field)), "{name}");
    }
}

#[test]
fn cancelling_stops_a_solve_and_a_listing() {
    let cancelled = context().with_cancel(Cancel::when(|| true));
    let request = json!({"hands": ["33467778899JKAA2", "34489XXXJQQQKK22"]});
    assert_eq!(paiju::call("ddz.solve", request, &cancelled).unwrap().status(), Status::Incomplete);
    let error = paiju::call("ddz.split", json!({"hand": "3334"}), &cancelled).unwrap_err();
    assert_eq!(error.code, Code::OutOfBudget);
}

#[test]
fn the_tool_and_a_followed_puzzle_read_a_reply_alike() {
    let position = json!({"hands": ["777888999XXX6", "2"], "beat": "333444555JQK"});
    let mut request = position.clone();
    request["moves"] = json!(["777888999XXX"]);
    let answer = json!(tools::endgame(from_value(request).unwrap(), &context()).unwrap());
    assert_eq!(answer["to_beat"]["play"]["body"], "888999XXX");

    let mut puzzle = Following::new(from_value::<Solve>(position).unwrap(), &context()).unwrap();
    puzzle.play("777888999XXX", true, &context()).unwrap();
    assert!(puzzle.hands(paiju::Lang::En).contains("played 888999XXX777"));
}
