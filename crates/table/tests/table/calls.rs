//! `POST /api/call/NAME`.

use std::io::Write;
use std::time::Duration;

use paiju::Context;
use serde_json::{Value, json};
use table::Server;

use crate::client::{Response, code_of, connect, post};
use crate::{options, serve};

fn call(server: &Server, name: &str, request: Value) -> Response {
    post(server.address(), &format!("/api/call/{name}"), &request)
}

/// A request of `oldmaid.odds` that would take hours, and asks for as long.
fn endless() -> Value {
    json!({"players": 4, "games": 1_000_000_000, "time": 86_400})
}

#[test]
fn a_call_answers_as_the_library_does_and_an_unseeded_one_reports_its_seed() {
    let server = serve();
    let [first, second] = [(); 2].map(|()| call(&server, "deck.deal", json!({"players": 4})));
    assert_ne!(first.json()["hands"], second.json()["hands"]);
    assert_eq!(first.header("content-type"), Some("application/json"));
    assert_eq!(first.header("paiju-status"), Some("complete"));

    let request = json!({"players": 4, "seed": first.json()["seed"]});
    let direct = paiju::call("deck.deal", request, &Context::new(0.into())).unwrap();
    assert_eq!(first.body, direct.json());
}

#[test]
fn a_listing_is_json_lines() {
    let server = serve();
    let listing = call(&server, "ddz.split", json!({"hand": "333456789X"}));
    assert_eq!(listing.header("content-type"), Some("application/x-ndjson"));
    let rows = listing.body.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
    assert_eq!(rows.count(), 44);
}

#[test]
fn a_failure_has_its_code_its_field_and_its_text() {
    let server = serve();
    for (name, request, status, code, field) in [
        ("deck.deal", json!({"players": "many"}), 400, "bad_request", json!("players")),
        ("deck.deal", json!({"colour": 1}), 400, "bad_request", json!("colour")),
        ("deck.deal", json!([]), 400, "bad_request", Value::Null),
        ("chess.solve", json!({}), 404, "not_found", Value::Null),
    ] {
        let response = call(&server, name, request);
        assert_eq!((response.status, code_of(&response.json())), (status, code.into()));
        assert_eq!(response.json()["field"], field);
    }
}

#[test]
fn a_call_ends_at_the_servers_time_whatever_it_asks_for() {
    let server = Server::start(&options().with_tool_time(Duration::from_millis(200))).unwrap();
    let response = call(&server, "oldmaid.odds", endless());
    assert_eq!(response.header("paiju-status"), Some("incomplete"), "{}", response.body);
    assert!(response.json()["games"].as_u64().unwrap() < 1_000_000_000);
}

#[test]
fn a_client_that_hangs_up_cancels_its_call_and_leaves_the_queue() {
    let server = Server::start(&options().with_tool_time(Duration::from_secs(100))).unwrap();
    let body = endless().to_string();
    let head = format!("Host: localhost\r\nContent-Length: {}\r\n", body.len());
    let waiting = [(); 5].map(|()| {
        let mut stream = connect(server.address());
        write!(stream, "POST /api/call/oldmaid.odds HTTP/1.1\r\n{head}\r\n{body}").unwrap();
        stream
    });
    // One runs and four wait, so a sixth is refused. Give them time to arrive before it.
    std::thread::sleep(Duration::from_secs(1));
    let quick = || call(&server, "deck.deal", json!({}));
    assert_eq!(code_of(&quick().json()), "busy");

    // The client gives up after 90 seconds, which is before the running call's time would end.
    drop(waiting);
    let answer = std::iter::repeat_with(quick).find(|answer| answer.status != 503).unwrap();
    assert_eq!(answer.status, 200);
}
