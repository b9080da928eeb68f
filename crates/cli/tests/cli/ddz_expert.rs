//! `--bot expert` and `--objective`.

use serde_json::json;

use crate::support::{assert_refused, json, paiju, stdout, text};

#[test]
fn a_match_names_the_bots_that_play_for_points() {
    let bots = |names| json(&format!("ddz match {names} --games 2 --seed 1"))["bots"].clone();
    assert_eq!(bots("高手 heuristic --objective points"), json!(["expert-points", "heuristic"]));
    assert_eq!(bots("expert-points expert"), json!(["expert-points", "expert"]));
    assert_refused("ddz match expert greedy --objective glory", "points");
}

#[test]
fn a_hint_for_points_has_them_in_text_and_json() {
    let hint = "ddz hint 3333SB --history 456789XJQKA,pass,pass,222,pass,pass --samples 50";
    let answer = json(&format!("{hint} --objective points"));
    assert_eq!((&answer["play"], &answer["plays"][0]["points"]), (&json!("SB"), &json!(16.0)));
    assert!(text(&format!("{hint} --objective points")).contains("+16.0"));
    assert!(json(hint)["plays"][0].get("points").is_none());
}

#[test]
fn a_saved_game_keeps_its_bots_objective() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args| stdout(paiju(args).current_dir(&folder).write_stdin("quit\n"), 0);
    run("ddz play --bot expert --objective points --landlord 1 --seed 1 --record game.jsonl");
    run("ddz play --resume game.jsonl");
    let record = std::fs::read_to_string(folder.path().join("game.jsonl")).unwrap();
    assert!(record.contains(r#""bot":"expert-points""#), "{record}");
}
