//! Who is answered, how much is taken from them, and that nobody holds up anyone else.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::time::{Duration, Instant};

use serde_json::json;
use table::{Options, Server};
use tokio_tungstenite::tungstenite;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::client::{Client, code_of, connect, get, post, request};
use crate::{message, options, people_at, serve};

#[test]
fn it_listens_on_loopback_by_default() {
    let server = Server::start(&Options::default().with_port(0)).unwrap();
    assert_eq!(server.address().ip(), Ipv4Addr::LOCALHOST);
}

#[test]
fn it_answers_only_to_addresses_and_to_names_that_it_knows() {
    let server = Server::start(&options().with_allowed_host("cards.test")).unwrap();
    let ask =
        |host| request(server.address(), "GET /viewer/table.js", &format!("Host: {host}\r\n"), "");
    for host in ["127.0.0.1:80", "[::1]:80", "localhost", "LOCALHOST:1", "Cards.test:443"] {
        assert_eq!(ask(host).status, 200, "{host}");
    }
    for host in
        ["other.test", "127.0.0.1.other.test", "localhost.other.test", "other.test@localhost", ""]
    {
        assert_eq!(
            (ask(host).status, code_of(&ask(host).json())),
            (403, "bad_host".into()),
            "{host}"
        );
    }
}

#[test]
fn sockets_and_posts_from_another_origin_are_refused() {
    let server = serve();
    let at = server.address();
    let ann = Client::create(at, "oldmaid", json!({}));
    let statuses = |origin: &str| {
        let url = format!("ws://{at}/api/rooms/{}/socket", ann.room);
        let mut upgrade = url.into_client_request().unwrap();
        upgrade.headers_mut().insert("origin", origin.parse().unwrap());
        let socket = match tungstenite::client(upgrade, TcpStream::connect(at).unwrap()) {
            Ok((_, response)) => response.status(),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                response.status()
            }
            Err(error) => panic!("{error}"),
        };
        let headers = format!("Host: {at}\r\nOrigin: {origin}\r\n");
        (socket.as_u16(), request(at, "POST /api/tools/split", &headers, r#"{"hand": "3"}"#).status)
    };
    assert_eq!(statuses(&format!("http://{at}")), (101, 200));
    for origin in
        ["http://other.test", "http://127.0.0.1:1", "null", &format!("http://{at}.other.test")]
    {
        assert_eq!(statuses(origin), (403, 403), "{origin}");
    }
}

#[test]
fn every_response_has_the_policy_that_the_protocol_states() {
    let server = serve();
    let protocol =
        Vec::from_iter(include_str!("../../../../docs/protocol.md").split_whitespace()).join(" ");
    for path in ["/", "/r/abc", "/viewer/table.js", "/api/rooms/abc", "/no.such"] {
        let response = get(server.address(), path);
        let policy = response.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("'unsafe"));
        assert!(protocol.contains(policy));
        assert_eq!(response.header("x-content-type-options"), Some("nosniff"));
    }
}

#[test]
fn only_the_pages_are_served() {
    let server = serve();
    for path in ["/", "/r/abc", "/index.html"] {
        assert_eq!(get(server.address(), path).body, include_str!("../../pages/index.html"));
    }
    let script = get(server.address(), "/room/room.js");
    assert_eq!(script.header("content-type"), Some("text/javascript; charset=utf-8"));
    let viewer = "/../../sheep-solver/src/viewer/page/page.html";
    for path in
        [viewer, &viewer.replace("..", "%2e%2e"), "/../Cargo.toml", "/api/rooms", "/api/nothing"]
    {
        assert_eq!(code_of(&get(server.address(), path).json()), "not_found", "{path}");
    }
}

#[test]
fn names_stay_text() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({"players": 4}));
    for name in
        ["", "  ", "\u{200b} \u{feff}", "a\nb", "\u{1b}[31mred", "a\u{202e}b", &"字".repeat(25)]
    {
        let join = json!({"type": "join", "name": name});
        assert_eq!(Client::open(server.address(), &ann.room).refusal(join), "bad_name");
    }
    let names = ["<img src=x onerror=f()>", &"字".repeat(24)];
    let _guests = names.map(|name| ann.guest(&format!(" {name} ")));
    ann.sync();
    assert_eq!([1, 2].map(|seat| &ann.state["room"]["seats"][seat]["name"]), names);
    let room = get(server.address(), &format!("/api/rooms/{}", ann.room));
    assert_eq!(room.header("content-type"), Some("application/json"));
    assert!(!get(server.address(), &format!("/r/{}", ann.room)).body.contains("onerror=f"));
}

#[test]
fn nonsense_is_refused_and_the_socket_goes_on() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({}));
    let deep = "[".repeat(4_000);
    for text in ["", "ping", "[]", "{}", r#"{"type":"fly"}"#, r#"{"type":"ping","id":"x"}"#, &deep]
    {
        ann.send_text(text);
        assert_eq!(code_of(&ann.receive().unwrap()), "bad_request", "{text}");
    }
    assert_eq!(ann.refusal(json!({"type": "ping", "extra": 1})), "bad_request");
    assert_eq!(ann.refusal(message("ready")), "wrong_phase");
    ann.say("start");
}

#[test]
fn a_message_or_a_body_over_its_limit_is_refused() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({}));
    let padded = |bytes: usize| format!("{:bytes$}", r#"{"type":"ping"}"#);
    ann.send_text(&padded(4_096));
    assert_eq!(ann.receive().unwrap()["type"], "ok");
    ann.send_text(&padded(4_097));
    assert_eq!(ann.last_words(), "too_large");
    ann.resume_at(server.address()).sync();

    for (path, limit) in [
        ("rooms", 4 << 10),
        ("tools/endgame", 16 << 10),
        ("tools/level", 4 << 20),
        ("call/replay", 4 << 20),
    ] {
        let response =
            post(server.address(), &format!("/api/{path}"), &json!("x".repeat(limit - 1)));
        assert_eq!((response.status, code_of(&response.json())), (413, "too_large".into()));
    }
}

#[test]
fn a_flood_of_messages_or_posts_is_cut_off() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({}));
    for _ in 0..400 {
        ann.send_text(r#"{"type":"ping"}"#);
    }
    assert_eq!(ann.last_words(), "too_fast");

    let mut posts = (0..5_000).map(|_| post(server.address(), "/api/rooms", &json!({})).status);
    assert!(posts.position(|status| status == 429).is_some_and(|allowed| allowed >= 999));
}

#[test]
fn a_client_that_never_ends_its_greeting_is_dropped_and_a_seated_one_is_not() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({}));
    let began = Instant::now();
    let streams = ["", "GET / HTTP/1.1\r\nHost: loc"].map(|head| {
        let mut stream = connect(server.address());
        stream.write_all(head.as_bytes()).unwrap();
        stream
    });
    assert_eq!(Client::open(server.address(), &ann.room).receive(), None);
    // The client gives up by itself only after longer than this.
    assert!((10..80).contains(&began.elapsed().as_secs()));
    for mut stream in streams {
        stream.read_to_end(&mut Vec::new()).expect("the server hangs up");
    }
    ann.sync();
}

#[test]
fn only_a_few_levels_are_taken_in_at_once() {
    let server = serve();
    let at = server.address();
    let uploads = [(); 8].map(|()| {
        let (mut stream, mut answer) = (connect(at), [0; 12]);
        let headers = format!("Host: {at}\r\nContent-Length: 9\r\nExpect: 100-continue\r\n");
        write!(stream, "POST /api/tools/level HTTP/1.1\r\n{headers}\r\n").unwrap();
        stream.read_exact(&mut answer).unwrap();
        assert_eq!(&answer, b"HTTP/1.1 100");
        stream
    });
    let code = || code_of(&post(at, "/api/tools/level", &json!({})).json());
    assert_eq!(code(), "busy");
    drop(uploads);
    assert_eq!(std::iter::repeat_with(code).find(|code| code != "busy").unwrap(), "bad_request");
}

#[test]
fn rooms_are_limited_and_idle_ones_expire() {
    let limits = options().with_max_rooms(2);
    let server = Server::start(&limits).unwrap();
    let create = |server: &Server| {
        post(server.address(), "/api/rooms", &json!({"game": "oldmaid", "name": "Ann"}))
    };
    assert_eq!([(); 3].map(|()| create(&server).status), [200, 200, 503]);
    assert_eq!(code_of(&create(&server).json()), "too_many_rooms");

    let server =
        Server::start(&limits.with_max_rooms(1).with_expiry(Duration::from_secs(2))).unwrap();
    let mut ann = Client::create(server.address(), "oldmaid", json!({}));
    // An open page does not keep a room alive.
    while ann.try_ask(message("ping")).is_some() {}
    assert!(ann.frames.last().unwrap().contains(r#""code":"expired""#));
    assert_eq!(get(server.address(), &format!("/api/rooms/{}", ann.room)).status, 404);
    assert_eq!(create(&server).status, 200);
}

#[test]
fn a_client_that_reads_nothing_is_dropped_and_holds_up_nobody() {
    let server = serve();
    let mut people = people_at(&server, "sheep-duel", json!({"tiles": 300, "turn_seconds": 0}));
    // Each reload of the one sends the other a large state: more, in all, than any buffer holds.
    for _ in 0..600 {
        people[0] = people[0].resume_at(server.address());
    }
    let ann = &mut people[0];
    ann.play(ann.some_move());
    ann.until(|state| state["room"]["seats"][1]["connected"] == false);
    assert!(people[1].resume_at(server.address()).has_turn());
}

#[test]
fn a_client_that_stops_reading_its_answers_is_dropped() {
    let server = serve();
    let mut stream = connect(server.address());
    stream.set_write_timeout(Some(Duration::from_secs(60))).unwrap();
    // The answers fill every buffer, and then the requests do. Only a hang-up ends the wait early.
    let request = b"GET /room/room.css HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(100);
    let error =
        std::iter::repeat_with(|| stream.write_all(&request)).find_map(Result::err).unwrap();
    assert!(!matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut), "{error}");
}

#[test]
fn a_request_that_cannot_be_read_is_refused_in_json() {
    let server = serve();
    let (at, host) = (server.address(), "Host: localhost\r\n");
    for line in [
        "GET /api/rooms/%ff",
        "GET /api/rooms/%ff/socket",
        "GET /api/viewers/%ff",
        "POST /api/call/%ff",
    ] {
        let response = request(at, line, host, "{}");
        assert_eq!((response.status, code_of(&response.json())), (400, "bad_request".into()));
        assert!(response.header("content-security-policy").is_some());
    }
    let chunked = format!("{host}Transfer-Encoding: chunked\r\n");
    let broken = request(at, "POST /api/rooms", &chunked, "no chunk\r\n");
    assert_eq!(code_of(&broken.json()), "bad_request");
}
