//! The routes and the socket messages of `paiju serve`, and the rooms that it stored.

#[path = "../../../table/tests/table/client.rs"]
mod client;

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use self::client::{Client, Response, get, post, request};
use crate::pins::{ALL, Pinned, Pins, SHAPE, json_values};
use crate::{copy_of, here, paiju};

/// A server that starts with the released rooms, and is killed when this is dropped.
struct Server {
    process: Child,
    address: SocketAddr,
    banner: Value,
    _data: TempDir,
}

impl Server {
    fn start() -> Server {
        let data = copy_of("data/rooms");
        let args =
            "serve --host 127.0.0.1 --port 0 --allow-host cards.test --seed 7 --time 60 --json";
        let mut command = paiju();
        command.args(args.split(' ')).arg("--data").arg(data.path());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap();
        let banner: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let address = format!("127.0.0.1:{}", banner["port"]).parse().unwrap();
        Server { process, address, banner, _data: data }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

fn summary(response: &Response) -> Value {
    let body = serde_json::from_str::<Value>(&response.body).ok();
    json!({"status": response.status, "type": response.header("content-type"), "body": body})
}

/// Takes the messages that a client has received. To keep the released files small, a state's
/// room and layout are left out while they stay the same.
fn transcript(client: &mut Client) -> Value {
    let mut latest = [Value::Null, Value::Null];
    let frames = std::mem::take(&mut client.frames);
    let messages = frames.iter().map(|frame| {
        let mut message: Value =
            serde_json::from_str(&frame.replace(&client.room, "ROOM")).unwrap();
        for (path, latest) in ["/room", "/view/layout"].into_iter().zip(&mut latest) {
            match message.pointer_mut(path) {
                Some(part) if part == latest => *part = json!("same"),
                Some(part) => *latest = part.clone(),
                None => {}
            }
        }
        message
    });
    messages.collect()
}

#[test]
fn routes() {
    let (server, mut pins) = (Server::start(), Pins::open("routes"));
    let address = server.address;
    pins.check("banner", &server.banner, ALL);
    let paths = "/ /r/lobby /tools/split /index.html /main.js /home.css /icon.svg /missing.js \
        /viewer/table.js /viewer/board.js /viewer/dom.js /viewer/words.js /viewer/table.css \
        /viewer/pictures.svg /api/rooms/lobby /api/rooms/missing /api/viewers/missing /api/missing";
    for path in paths.split(' ') {
        pins.check(path, &summary(&get(address, path)), ALL);
    }
    for headers in
        ["Host: cards.test", "Host: other.test", "Host: localhost\r\nOrigin: http://other.test"]
    {
        let response = request(address, "GET /api/rooms/lobby", &format!("{headers}\r\n"), "");
        pins.check(headers, &summary(&response), ALL);
    }

    let file = |name| fs::read_to_string(here("data").join(name)).unwrap();
    let play = json!({"kind": "single", "cards": "4", "body": "4", "kickers": ""});
    let requests = [
        ("rooms", json!({"game": "oldmaid", "name": "Ann"})),
        ("rooms", json!({"game": "oldmaid", "name": ""})),
        ("rooms", json!({"game": "oldmaid", "name": "Ann", "options": {"players": 99}})),
        ("rooms", json!({"game": "oldmaid", "name": "Ann", "colour": 1})),
        ("rooms", json!({"game": "oldmaid", "name": "A".repeat(5000)})),
        ("tools/split", json!({"hand": "3 3 3 4 5 6 7"})),
        (
            "tools/split",
            json!({"hand": "333456789X", "rules": "rlcard", "kickers": false, "with": ["34567"], "offset": 1, "limit": 2}),
        ),
        ("tools/split", json!({"hand": "33333"})),
        ("tools/endgame", json!({"hands": ["3 K", "4 5 A"]})),
        ("tools/endgame", json!({"hands": ["3K", "45A"], "moves": ["3", play, "pass"]})),
        (
            "tools/endgame",
            json!({"hands": ["3K", "4A", "55"], "turn": 1, "beat": "9", "by": 0, "rules": "douzero"}),
        ),
        ("tools/endgame", json!({"hands": ["3", "4"], "moves": ["3"]})),
        ("tools/endgame", json!({"hands": ["3", "4"], "moves": ["5"]})),
        ("tools/level", json!({"level": file("level.json")})),
        (
            "tools/level",
            json!({"level": file("layout.json"), "title": "a.json", "map_seed": "11,22,33,44", "props": "move-out,revive", "lang": "zh"}),
        ),
        ("tools/level", json!({"level": file("unsolvable.json")})),
        ("tools/level", json!({"level": "nonsense"})),
    ];
    for (number, (route, body)) in requests.iter().enumerate() {
        let mut answer = summary(&post(address, &format!("/api/{route}"), body));
        if let Some(viewer) = answer["body"]["viewer"].as_str() {
            answer["page"] = summary(&get(address, viewer));
        }
        if let Some(room) = answer["body"].get_mut("room") {
            *room = json!(room.is_string());
        }
        pins.check(&format!("{number} {route}"), &answer, Pinned::AllBut("best steps"));
    }
    pins.finish();
}

#[test]
fn stored_rooms() {
    let (server, mut pins) = (Server::start(), Pins::open("stored-rooms"));
    for room in ["lobby", "oldmaid", "doudizhu", "solo", "race", "duel"] {
        let resume = json!({"type": "resume", "token": "sample"});
        let ann = Client::open(server.address, room).enter(resume);
        pins.check(room, &ann.state, ALL);
    }
    pins.finish();
}

#[test]
fn lobby_messages() {
    let (server, mut pins) = (Server::start(), Pins::open("lobby"));
    let mut ann = Client::create(server.address, "oldmaid", json!({"turn_seconds": 0}));
    let mut bo = ann.guest("Bo");
    for (room, first) in [
        ("missing", json!({"type": "join", "name": "Cy"})),
        (&ann.room, json!({"type": "join", "name": "Cy"})),
        (&ann.room, json!({"type": "resume", "token": "wrong"})),
    ] {
        let mut stranger = Client::open(server.address, room);
        stranger.send_text(&first.to_string());
        pins.check("refused", &json!(stranger.last_words()), ALL);
    }
    for message in [
        json!({"type": "options", "options": {"players": 3, "variant": "joker", "ghosts": 2, "pace": "slow", "turn_seconds": 0}}),
        json!({"type": "options", "options": {"players": 1}}),
        json!({"type": "seat", "seat": 2, "bot": "easy"}),
        json!({"type": "seat", "seat": 2, "bot": null}),
        json!({"type": "options", "options": {"ranks": 5, "variant": "hidden", "turn_seconds": 0}}),
        json!({"type": "record"}),
        json!({"type": "nonsense"}),
        json!({"type": "start"}),
        json!({"type": "move", "round": 1, "step": 9, "move": "offer"}),
        json!({"type": "move", "round": 1, "step": 0, "move": {"draw": 99}}),
        json!({"type": "back"}),
        json!({"type": "stop"}),
    ] {
        bo.ask(message.clone());
        ann.ask(message);
        bo.sync();
    }
    ann.tell(json!({"type": "seat", "seat": 1, "bot": "hard"}));
    bo.last_words();
    ann.guest("Cy").say("leave");
    ann.sync();
    let _newer = ann.resume_at(server.address);
    ann.last_words();
    pins.check("host", &transcript(&mut ann), ALL);
    pins.check("guest", &transcript(&mut bo), ALL);
    pins.finish();
}

/// Plays a game among people, so that no bot's choice changes it. Ann begins with `opening`.
fn play_among_people(game: &str, mut options: Value, guests: &[&str], opening: &[Value]) {
    let (server, mut pins) = (Server::start(), Pins::open(&format!("{game}-room")));
    options["turn_seconds"] = json!(0);
    let mut people = vec![Client::create(server.address, game, options)];
    for name in guests {
        people.push(people[0].guest(name));
    }
    people[0].say("start");
    let (mut opening, mut hint) = (opening.iter(), None);
    loop {
        people.iter_mut().for_each(Client::sync);
        let Some(seat) = people.iter().position(Client::has_turn) else { break };
        let mover = &mut people[seat];
        if hint.is_none() {
            hint = Some(mover.ask(json!({"type": "hint"})));
            mover.frames.retain(|frame| !frame.contains(r#""type":"hint""#));
            mover.sync();
        }
        let scripted = if seat == 0 { opening.next().cloned() } else { None };
        mover.ask(mover.move_message(scripted.unwrap_or_else(|| mover.some_move())));
    }
    pins.check("hint", &hint.unwrap(), Pinned::Only("type round step"));
    let record = people[0].ask(json!({"type": "record"}));
    people[0].frames.pop();
    let lines = json_values(record["text"].as_str().unwrap());
    let filename = record["filename"].as_str().unwrap().replace(&people[0].room, "ROOM");
    pins.check(
        "record",
        &json!({"type": record["type"], "filename": filename, "lines": lines}),
        ALL,
    );
    people.iter_mut().rev().for_each(|person| person.say("ready"));
    pins.check("messages", &transcript(&mut people[0]), ALL);
    pins.finish();
}

#[test]
fn oldmaid() {
    let opening = [json!({"move": {"from": 0, "to": 1}}), json!({"draw": 0})];
    let opening = [&opening[..]; 3].concat();
    play_among_people("oldmaid", json!({"players": 3, "ranks": 5}), &["Bo", "Cy"], &opening);
}

#[test]
fn doudizhu() {
    let opening = [json!("pass"), json!("pass")];
    play_among_people("doudizhu", json!({"rules": "classic"}), &["Bo", "Cy"], &opening);
}

#[test]
fn sheep_solo() {
    let opening = ["shuffle", "hint", "undo", "move-out"].map(|prop| json!({"prop": prop}));
    let options = json!({"tiles": 18, "difficulty": "easy", "props": true});
    play_among_people("sheep-solo", options, &[], &opening);
}

#[test]
fn sheep_race() {
    let options = json!({"tiles": 18, "difficulty": "easy", "players": 2});
    play_among_people("sheep-race", options, &["Bo"], &[json!("give-up")]);
}

#[test]
fn sheep_duel() {
    play_among_people("sheep-duel", json!({"tiles": 18, "kinds": 3}), &["Bo"], &[]);
}

#[test]
fn beliefs_of_a_bot() {
    let (server, mut pins) = (Server::start(), Pins::open("beliefs"));
    let mut ann = Client::create(server.address, "oldmaid", json!({"ranks": 8}));
    ann.tell(json!({"type": "start", "bot": "hard"}));
    ann.play_out();
    pins.check("beliefs", &ann.ask(json!({"type": "beliefs"})), SHAPE);
    pins.finish();
}
