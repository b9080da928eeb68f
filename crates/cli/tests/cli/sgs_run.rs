//! `paiju sgs run`.

use serde_json::json;

use crate::support::{json, paiju, stderr, stdout, text};

const CHAIN: &str = "sgs run ../sanguosha/scenarios/chain.json --seed 1";

fn duel(hand: &str, choice: &str) -> String {
    json!({"position": {"players": [{"hand": [hand]}, {"hp": 1}]}, "choices": [choice]}).to_string()
}

#[test]
fn shows_a_scenario_in_both_languages() {
    insta::assert_snapshot!(text(CHAIN) + "\n" + &text(&format!("{CHAIN} --lang zh")));
}

#[test]
fn gives_the_events_and_the_state_as_json() {
    let report = json(CHAIN);
    let events = report["events"].as_array().unwrap();
    let damage = events.iter().filter(|event| event["event"] == "damaged");
    assert_eq!(damage.map(|event| &event["damage"]["amount"]).collect::<Vec<_>>(), [2, 2]);
    assert_eq!(report["state"]["players"][2]["hand"], json!(["闪:♥2"]));
    assert_eq!(report["state"]["question"], "play");
    assert_eq!(report, json(&format!("{CHAIN} --lang zh")));
}

#[test]
fn reads_standard_input_and_names_the_winners() {
    let output = stdout(paiju("sgs run - --json").write_stdin(duel("杀", "0：杀")), 0);
    let report: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!(report["state"]["winners"], json!([0]));
}

#[test]
fn says_what_is_wrong_and_where() {
    for (flags, scenario, cause) in [
        ("", duel("Slsah", ""), "players[0].hand: there is no card \"slsah\"; did you mean Slash?"),
        ("", duel("杀", "0: 桃"), "choices[0]: \"0: 桃\" is not legal"),
        ("--lang zh", duel("杀", "杀 -> 1"), "choices[0]: 请以角色和冒号开头"),
        ("--deck standard", duel("酒", ""), "the deck has 0"),
        ("", r#"{"position": {"player": []}}"#.to_owned(), "unknown field `player`"),
    ] {
        let message = stderr(paiju(&format!("sgs run - {flags}")).write_stdin(scenario), 2);
        assert!(message.contains(cause), "{message}");
    }
}
