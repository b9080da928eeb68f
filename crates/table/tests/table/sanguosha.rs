//! Sanguosha in a room: drafts, habits, and waits that tell nothing.

use serde_json::{Value, json};

use crate::client::Client;
use crate::{list, people_at, serve};

/// The first choice, again and again until the move is whole.
pub(crate) fn first_move(person: &mut Client) -> Value {
    let (mut legal, mut steps) = (person.state["legal"].clone(), Vec::new());
    while !legal.is_null() {
        steps.push(legal["choices"][0]["step"].clone());
        legal = person.ask(json!({"type": "draft", "move": steps}))["legal"].take();
    }
    json!(steps)
}

fn is_secret(state: &Value) -> bool {
    ["nullify", "rescue"].iter().any(|name| state["view"]["question"].get(name).is_some())
}

/// Three people who have played until everybody is asked for a card.
fn at_a_secret_question(server: &table::Server, wait_seconds: u64) -> Vec<Client> {
    let options = json!({"players": 3, "lineup": "plain", "wait_seconds": wait_seconds});
    let mut people = people_at(server, "sanguosha", options);
    for person in &mut people {
        person.tell(json!({"type": "habits", "habits": {"ask_own_tricks": true}}));
    }
    while !is_secret(&people[0].state) {
        if let Some(mover) = people.iter_mut().find(|person| person.has_turn()) {
            let choice = first_move(mover);
            mover.play(choice);
        }
        people.iter_mut().for_each(Client::sync);
    }
    people
}

#[test]
fn a_wait_shows_nothing_of_the_others_and_passing_does_not_end_it() {
    let server = serve();
    let mut people = at_a_secret_question(&server, 30);
    let before = Vec::from_iter(people.iter().map(|person| person.state.clone()));
    for (person, state) in people.iter_mut().zip(&before) {
        assert!(list(&state["turn"]).iter().all(|seat| *seat == state["seat"]), "{state}");
        assert!(state["view"]["waiting"] == json!([]) && state["deadline_ms"].is_number());
        // Only somebody who could use a card is asked.
        assert!(state["legal"].is_null() || list(&state["legal"]["choices"]).len() > 1);
        person.ask(person.move_message(json!(["pass"])));
    }
    assert!(people.iter().any(|person| !person.has_turn()));
    for (person, state) in people.iter_mut().zip(&before) {
        person.sync();
        assert_eq!(&person.state, state);
    }
}

#[test]
fn the_room_passes_for_everybody_when_the_wait_is_over() {
    let server = serve();
    let mut people = at_a_secret_question(&server, 1);
    let question = people[0].state["view"]["question"].clone();
    people[0].until(|state| state["view"]["question"] != question);
    assert!(list(&people[0].state["room"]["seats"]).iter().all(|seat| seat["stand_in"] == false));
}

#[test]
fn alone_with_bots_every_prompt_has_a_choice_and_a_habit_can_be_switched_off() {
    let server = serve();
    let lineup = json!({"fixed": ["周瑜", "周瑜"]});
    for asks in [false, true] {
        let options = json!({"players": 2, "lineup": lineup, "turn_limit": 4});
        let mut ann = Client::create(server.address(), "sanguosha", options);
        let skills = if asks { json!(["英姿"]) } else { json!([]) };
        ann.tell(json!({"type": "habits", "habits": {"ask_skills": skills}}));
        ann.say("start");
        let mut was_asked = false;
        while ann.await_turn() {
            assert!(list(&ann.state["legal"]["choices"]).len() > 1);
            was_asked |= ann.state["view"]["question"]["invoke"]["ability"]["skill"] == "英姿";
            let choice = first_move(&mut ann);
            ann.play(choice);
        }
        assert_eq!(was_asked, asks);
    }
}

#[test]
fn a_draft_plays_nothing_and_a_bad_one_is_refused() {
    let server = serve();
    let mut people = people_at(&server, "sanguosha", json!({"players": 2, "lineup": "plain"}));
    people.sort_by_key(|person| !person.has_turn());
    let ([mover, other], draft) = (&mut people[..], json!({"type": "draft", "move": ["accept"]}))
    else {
        panic!("two people");
    };
    let before = (mover.state.clone(), other.state.clone());
    first_move(mover);
    assert_eq!(
        (mover.refusal(draft.clone()), other.refusal(draft)),
        ("illegal".into(), "not_your_turn".into())
    );
    assert_eq!(
        mover.refusal(json!({"type": "habits", "habits": {"ask_skills": ["飞"]}})),
        "bad_request"
    );
    assert_eq!((mover.state.clone(), other.state.clone()), before);
}
