//! The variants of Dou Dizhu in a room.

use serde_json::{Value, json};

use crate::client::{Client, get};
use crate::{list, serve};

const DEAL: [&str; 4] = ["3333456789XJQKA2B", "444555666777888JQ", "999XXXJJQQKKKAAA2", "22S"];

/// Takes every hint to the end of the game. Gives the options of its record.
fn play_by_hints(ann: &mut Client) -> Value {
    while ann.await_turn() {
        let legal = &ann.state["legal"];
        ann.play(match list(&legal["hints"]).first() {
            Some(hint) => json!({"declare": hint}),
            None if legal["call"] == true => json!("call"),
            None => json!("pass"),
        });
    }
    let header: Value = serde_json::from_str(ann.record().lines().next().unwrap()).unwrap();
    header["options"].clone()
}

#[test]
fn a_stacked_pack_and_the_first_call_pass_from_game_to_game() {
    let server = serve();
    let options = json!({"players": 2, "wild": "random", "shuffle": "stacked", "first": 1});
    let mut ann = Client::create(server.address(), "doudizhu", options);
    ann.tell(json!({"type": "start", "bot": "easy"}));
    assert_eq!(play_by_hints(&mut ann)["stack"], Value::Null);
    let stack = ann.state["view"]["stack"].clone();
    assert_eq!(stack.as_str().unwrap().len(), 46);

    ann.say("ready");
    assert_eq!(ann.state["room"]["options"]["stack"], Value::Null);
    let second = play_by_hints(&mut ann);
    assert!(second["stack"] == stack && second["first"].is_number());
}

#[test]
fn a_given_deal_is_secret_and_outlasts_a_change_of_options() {
    let server = serve();
    let mut ann = Client::create(server.address(), "doudizhu", json!({"deal": DEAL}));
    let (mut options, id) = (ann.state["room"]["options"].clone(), &ann.state["room"]["id"]);
    let room = get(server.address(), &format!("/api/rooms/{}", id.as_str().unwrap())).json();
    assert!(options["deal"] == true && room["options"] == options);

    options["landlord"] = json!(0);
    ann.tell(json!({"type": "options", "options": options}));
    ann.tell(json!({"type": "start", "bot": "easy"}));
    assert_eq!(play_by_hints(&mut ann)["deal"], json!(DEAL));
}
