//! A blocking client of the protocol, for the tests of the server and the command line, and for
//! the load run.

#![allow(dead_code, reason = "each user needs a different part")]

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, WebSocket, client};

/// How long to wait for the server before giving up. It allows for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(90);
/// A little under the server's rate of messages, and its burst.
const MESSAGE_GAP: Duration = Duration::from_millis(55);
const BURST: u32 = 80;

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

impl Response {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("no JSON: {}", self.body))
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

pub(crate) fn connect(server: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(server).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// Sends a request with exactly these `headers`, each of which ends its line.
pub(crate) fn request(server: SocketAddr, line: &str, headers: &str, body: &str) -> Response {
    let (mut stream, length) = (connect(server), body.len());
    let head = format!("{line} HTTP/1.1\r\n{headers}Content-Length: {length}\r\n");
    // The server may refuse a body, and close, before it has all been sent.
    let _ = stream.write_all(format!("{head}Connection: close\r\n\r\n{body}").as_bytes());
    let mut bytes = Vec::new();
    let _ = stream.read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let (head, body) = text.split_once("\r\n\r\n").expect("a response");
    Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}

pub(crate) fn get(server: SocketAddr, path: &str) -> Response {
    request(server, &format!("GET {path}"), &format!("Host: {server}\r\n"), "")
}

pub(crate) fn post(server: SocketAddr, path: &str, body: &Value) -> Response {
    let headers = format!("Host: {server}\r\nContent-Type: application/json\r\n");
    request(server, &format!("POST {path}"), &headers, &body.to_string())
}

/// One socket, with all that it has received.
pub(crate) struct Client {
    socket: WebSocket<TcpStream>,
    pub(crate) server: SocketAddr,
    pub(crate) room: String,
    pub(crate) token: String,
    /// The latest state.
    pub(crate) state: Value,
    pub(crate) frames: Vec<String>,
    sent: u64,
    /// When the server will have forgotten the messages so far.
    rested_at: Instant,
}

impl Client {
    /// A socket that has said nothing yet.
    pub(crate) fn open(server: SocketAddr, room: &str) -> Client {
        let url = format!("ws://{server}/api/rooms/{room}/socket");
        let config = WebSocketConfig::default().read_buffer_size(16 << 10);
        let (socket, _) = client::client_with_config(url, connect(server), Some(config)).unwrap();
        let (token, state, frames, sent) = Default::default();
        let (room, rested_at) = (room.to_owned(), Instant::now());
        Client { socket, server, room, token, state, frames, sent, rested_at }
    }

    /// The host of a new room. Its bots do not pause unless `options` says so.
    pub(crate) fn create(server: SocketAddr, game: &str, mut options: Value) -> Client {
        options.as_object_mut().unwrap().entry("pace").or_insert(json!("instant"));
        let asked = json!({"game": game, "name": "Ann", "options": options});
        let made = post(server, "/api/rooms", &asked).json();
        let room = made["room"].as_str().unwrap_or_else(|| panic!("no room: {made}"));
        Client::open(server, room).enter(json!({"type": "resume", "token": made["token"]}))
    }

    /// Someone else, who joins this client's room.
    pub(crate) fn guest(&self, name: &str) -> Client {
        Client::open(self.server, &self.room).enter(json!({"type": "join", "name": name}))
    }

    /// A new socket for this client's seat.
    pub(crate) fn resume_at(&self, server: SocketAddr) -> Client {
        Client::open(server, &self.room).enter(json!({"type": "resume", "token": self.token}))
    }

    #[track_caller]
    pub(crate) fn enter(mut self, message: Value) -> Client {
        let welcome = self.ask(message);
        let token = welcome["token"].as_str().unwrap_or_else(|| panic!("no welcome: {welcome}"));
        self.token = token.to_owned();
        self.until(|state| !state.is_null());
        self
    }

    /// Sends a frame at once, and says whether it went.
    pub(crate) fn send_text(&mut self, text: &str) -> bool {
        self.socket.send(Message::text(text)).is_ok()
    }

    /// The next message, or `None` once the socket has closed.
    pub(crate) fn receive(&mut self) -> Option<Value> {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            let Message::Text(text) = self.socket.read().ok()? else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            self.frames.push(text.to_string());
            if message["type"] == "state" {
                self.state = message.clone();
            }
            return Some(message);
        }
        panic!("the server has only pinged since {}", self.state);
    }

    /// Sends a message within the server's rate, and gives its answer unless the socket closes.
    pub(crate) fn try_ask(&mut self, mut message: Value) -> Option<Value> {
        let now = Instant::now();
        self.rested_at = self.rested_at.max(now) + MESSAGE_GAP;
        thread::sleep((self.rested_at - now).saturating_sub(MESSAGE_GAP * BURST));
        self.sent += 1;
        message["id"] = json!(self.sent);
        self.send_text(&message.to_string());
        std::iter::from_fn(|| self.receive()).find(|answer| answer["id"] == message["id"])
    }

    #[track_caller]
    pub(crate) fn ask(&mut self, message: Value) -> Value {
        self.try_ask(message).expect("an answer")
    }

    /// Sends a message that must be accepted.
    #[track_caller]
    pub(crate) fn tell(&mut self, message: Value) {
        let answer = self.ask(message);
        assert_eq!(answer["type"], "ok", "{answer}");
    }

    /// Sends a message that has only a type, and must be accepted.
    #[track_caller]
    pub(crate) fn say(&mut self, kind: &str) {
        self.tell(json!({"type": kind}));
    }

    /// Receives all that the room has sent so far.
    #[track_caller]
    pub(crate) fn sync(&mut self) {
        self.say("ping");
    }

    /// Sends a message that must be refused, and gives the code.
    #[track_caller]
    pub(crate) fn refusal(&mut self, message: Value) -> String {
        code_of(&self.ask(message))
    }

    /// The code of the error with which the socket closes.
    #[track_caller]
    pub(crate) fn last_words(&mut self) -> String {
        code_of(&std::iter::from_fn(|| self.receive()).last().expect("last words"))
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) {
        while !is_wanted(&self.state) {
            assert!(self.receive().is_some(), "the socket closed after {}", self.state);
        }
    }

    pub(crate) fn has_turn(&self) -> bool {
        !self.state["legal"].is_null()
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.state["result"].is_null()
    }

    /// Waits for this seat's turn, and says `false` if the game ends first.
    #[track_caller]
    pub(crate) fn await_turn(&mut self) -> bool {
        self.until(|state| !state["legal"].is_null() || !state["result"].is_null());
        self.has_turn()
    }

    /// The message that makes `choice` in the latest state.
    pub(crate) fn move_message(&self, choice: Value) -> Value {
        let (round, step) = (&self.state["room"]["round"], &self.state["step"]);
        json!({"type": "move", "round": round, "step": step, "move": choice})
    }

    #[track_caller]
    pub(crate) fn play(&mut self, choice: Value) {
        self.tell(self.move_message(choice));
    }

    /// A legal move in any game, which varies with the step.
    pub(crate) fn some_move(&self) -> Value {
        let (legal, step) = (&self.state["legal"], self.state["step"].as_u64().unwrap() as usize);
        let pick = |list: &Value| {
            let list = list.as_array()?;
            list.get(step % list.len().max(1)).cloned()
        };
        match legal["phase"].as_str() {
            Some("arrange") if legal["rearrangements"] == 20 && step % 2 == 0 => json!("mix"),
            Some("arrange") => json!("offer"),
            Some(phase) => json!({phase: step as u64 % legal["positions"].as_u64().unwrap()}),
            None => (pick(&legal["tiles"]).map(|tile| json!({"tile": tile})))
                .or(pick(&legal["plays"]).map(|play| json!({"play": play["cards"]})))
                .or(pick(&legal["bids"]).map(|bid| json!({"bid": bid})))
                .unwrap_or(json!(if legal["pass"] == true { "pass" } else { "give-up" })),
        }
    }

    /// Plays against bots to the end of the game.
    #[track_caller]
    pub(crate) fn play_out(&mut self) {
        while self.await_turn() {
            let answer = self.ask(self.move_message(self.some_move()));
            // A race can end under a move.
            assert!(answer["type"] == "ok" || self.is_over(), "{answer}");
        }
    }

    pub(crate) fn record(&mut self) -> String {
        self.ask(json!({"type": "record"}))["text"].as_str().expect("a record").to_owned()
    }
}

/// The code of a refusal, which must have its text in both languages.
#[track_caller]
pub(crate) fn code_of(refusal: &Value) -> String {
    let text = |lang: &str| refusal["text"][lang].as_str().unwrap_or_default();
    assert!(!text("en").is_empty() && !text("zh").is_ascii(), "no refusal: {refusal}");
    refusal["code"].as_str().unwrap().to_owned()
}
