//! Whose a finished game is, and the records that a room keeps.

use serde_json::{Value, json};
use table::Server;
use tempfile::tempdir;

use crate::client::Client;
use crate::{GAMES, events, fields, options, people_at, play_to_the_end, serve};

fn record_of(round: u64) -> Value {
    json!({"type": "record", "round": round})
}

#[test]
fn a_result_stays_with_those_who_played() {
    let folder = tempdir().unwrap();
    let options = options().with_data(folder.path());
    let server = Server::start(&options).unwrap();
    let mut people = people_at(&server, "oldmaid", json!({"ranks": 6}));
    play_to_the_end(&mut people);
    let scores = fields(&people[0].state["room"]["seats"], "score");
    people[1].say("leave");
    let cy = people[0].guest("Cy");
    drop(server);

    let server = Server::start(&options).unwrap();
    let (ann, cy) = (people[0].resume_at(server.address()), cy.resume_at(server.address()));
    let room = &cy.state["room"];
    assert_eq!(fields(&room["seats"], "name"), json!(["Ann", "Cy"]));
    assert_eq!(fields(&room["players"], "name"), json!(["Ann", "Guest 1"]));
    assert_eq!(fields(&room["players"], "left"), json!([false, true]));
    assert_eq!(fields(&room["players"], "score"), scores);
    assert_eq!((&ann.state["watching"], &cy.state["watching"]), (&json!(false), &json!(true)));
    let deals = Vec::from_iter(events(&cy).into_iter().filter(|event| event["event"] == "dealt"));
    assert_eq!(fields(&deals.into(), "hand"), json!([null, null]));
}

#[test]
fn a_record_outlasts_the_next_game_new_options_and_a_restart() {
    let folder = tempdir().unwrap();
    let options = options().with_data(folder.path());
    for game in GAMES {
        let server = Server::start(&options).unwrap();
        let small = if game.starts_with("sheep") { json!({"tiles": 18}) } else { json!({}) };
        let mut people = people_at(&server, game, small);
        play_to_the_end(&mut people);
        let records = Vec::from_iter(people.iter_mut().map(Client::record));
        people[0].say("start");
        people[0].say("stop");
        people[0].tell(json!({"type": "options", "options": {}}));
        drop(server);

        let server = Server::start(&options).unwrap();
        for (person, record) in people.iter().zip(records) {
            let mut person = person.resume_at(server.address());
            assert_eq!(person.state["records"], json!([1]), "{game}");
            assert_eq!(person.ask(record_of(1))["text"], record, "{game}");
        }
    }
}

#[test]
fn a_room_keeps_five_earlier_games_for_those_who_played_them() {
    let server = serve();
    let mut ann = Client::create(server.address(), "oldmaid", json!({"ranks": 2}));
    for _ in 0..7 {
        ann.say("start");
        ann.play_out();
    }
    assert_eq!(ann.state["records"], json!([6, 5, 4, 3, 2]));
    assert_eq!(ann.ask(record_of(7))["text"], ann.record());
    assert_eq!(ann.refusal(record_of(1)), "not_found");

    let mut bo = ann.guest("Bo");
    assert_eq!((bo.refusal(record_of(6)), &bo.state["records"]), ("not_found".into(), &json!([])));
}

#[test]
fn a_result_names_whoever_left_the_game_to_a_bot() {
    let server = serve();
    let mut people = people_at(&server, "oldmaid", json!({"players": 3}));
    people[1].say("leave");
    people[2].say("leave");
    people[0].play_out();
    let cy = people[0].guest("Cy");
    assert_eq!(cy.state["room"]["leavers"], json!([null, "Guest 1", "Guest 2"]));
    people[0].say("start");
    assert_eq!(people[0].state["room"]["leavers"], json!([null, null, null]));
}
