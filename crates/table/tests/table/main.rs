//! Tests of a server on loopback, over real sockets.

mod calls;
mod client;
mod data;
mod doudizhu;
mod games;
mod guards;
mod results;
mod rooms;
mod sanguosha;
mod secrecy;
mod tools;
mod watchers;

use serde_json::{Value, json};
use table::{Options, Server};

use crate::client::Client;

const GAMES: [&str; 5] = ["oldmaid", "doudizhu", "sheep-solo", "sheep-race", "sheep-duel"];

/// Any free port, and the same deals every time.
fn options() -> Options {
    Options::default().with_port(0).with_seed(7.into())
}

fn serve() -> Server {
    Server::start(&options()).unwrap()
}

/// A game that has just begun, with a person in every seat.
fn people_at(server: &Server, game: &str, options: Value) -> Vec<Client> {
    let mut people = vec![Client::create(server.address(), game, options)];
    for seat in 1..list(&people[0].state["room"]["seats"]).len() {
        people.push(people[0].guest(&format!("Guest {seat}")));
    }
    people[0].say("start");
    people.iter_mut().for_each(Client::sync);
    people
}

/// Makes a move for whoever has the turn and has moved least, and lets everyone hear of it.
fn take_turn(people: &mut [Client]) {
    let waiting = people.iter_mut().filter(|person| person.has_turn());
    let mover = waiting.min_by_key(|person| person.state["step"].as_u64()).unwrap();
    mover.play(mover.some_move());
    people.iter_mut().for_each(Client::sync);
}

fn play_to_the_end(people: &mut [Client]) {
    while !people[0].is_over() {
        take_turn(people);
    }
}

/// Someone who joins the room of `host`, and will wait if there is no seat.
fn latecomer(host: &Client, name: &str) -> Client {
    Client::open(host.server, &host.room).enter(json!({"type": "join", "name": name, "wait": true}))
}

/// A field of each of a room's `seats` or `players`.
fn fields(seats: &Value, field: &str) -> Value {
    list(seats).iter().map(|seat| seat[field].clone()).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("no list: {value}"))
}

fn message(kind: &str) -> Value {
    json!({"type": kind})
}

/// The events of all the states that a socket has received.
fn events(client: &Client) -> Vec<Value> {
    let frames = client.frames.iter().map(|frame| serde_json::from_str::<Value>(frame).unwrap());
    frames.filter_map(|frame| frame["events"].as_array().cloned()).flatten().collect()
}
