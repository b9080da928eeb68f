//! `paiju sheep play` and `paiju sheep hint`.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::support::{assert_refused, json, paiju, stdout, text};

const LEVEL: &str = "../sheep-solver/tests/data/level.json";
const SOLUTION: &str = "3-8-4\n2-4-4\n2-12-4\n1-8-0\n1-16-8\n1-0-0\n1-8-8\n1-16-0\n1-0-8\n";

fn play(args: &str, input: &str) -> String {
    stdout(paiju(&format!("sheep play --seed 1 {args}")).write_stdin(input), 0)
}

fn result(args: &str, input: &str) -> Value {
    serde_json::from_str(&play(&format!("{args} --json"), input)).unwrap()
}

/// One pile of these kinds, from the top down.
fn pile(kinds: &[u32]) -> NamedTempFile {
    let layers =
        (1..).zip(kinds.iter().rev()).map(|(n, kind)| (format!("{n}"), json!([{"type": kind}])));
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, json!({"levelData": Value::from_iter(layers)}).to_string()).unwrap();
    file
}

fn dead_pile() -> NamedTempFile {
    pile(&[1, 2, 3, 4].repeat(3))
}

fn name(file: &impl AsRef<Path>) -> std::path::Display<'_> {
    file.as_ref().display()
}

#[test]
fn draws_the_game_in_both_languages() {
    let screens = ["en", "zh"].map(|lang| play(&format!("{LEVEL} --lang {lang}"), "1\nl\n"));
    insta::assert_snapshot!(screens.concat());
}

#[test]
fn a_typo_asks_again_and_the_end_of_input_leaves() {
    let input = "0\n99\nwhat\nu\n1-0-0\n１\n";
    let game = result(LEVEL, input);
    assert_eq!((&game["result"], &game["steps"]), (&json!("unfinished"), &json!(["3-8-4"])));
    let screen = play(LEVEL, input);
    assert!(screen.contains("`what` is no tile's number") && screen.contains("is covered by"));
}

#[test]
fn hidden_tiles_show_only_when_asked_for() {
    let level = pile(&[1, 2, 2, 2, 1, 1]);
    assert!(!play(&name(&level).to_string(), "l\n").contains("carrot"));
    assert!(play(&format!("{} --show-all", name(&level)), "").contains("carrot"));
}

#[test]
fn a_full_tray_loses_unless_it_is_revived() {
    let level = dead_pile();
    assert_eq!(
        result(&format!("{} --props none", name(&level)), &"1\n".repeat(7))["result"],
        "lost"
    );
    let revived = result(&name(&level).to_string(), &("1\n".repeat(8) + "复活\n"));
    assert_eq!(
        (&revived["result"], &revived["steps"][7]),
        (&json!("unfinished"), &json!("revive"))
    );
}

#[test]
fn a_saved_game_resumes_and_verifies() {
    let record = NamedTempFile::new().unwrap();
    let (first, rest) = SOLUTION.split_at(12);
    play(&format!("{LEVEL} --record {}", name(&record)), &format!("{first}h\nq\n1\n"));
    assert_eq!(result(&format!("--resume {}", name(&record)), rest)["result"], "won");
    assert_eq!(
        json(&format!("sheep verify {}", name(&record))),
        json!({"valid": true, "steps": 10})
    );
    assert_refused(&format!("sheep play --resume {LEVEL}"), "no saved game");
    assert_refused("sheep play -", "name a file");
}

#[test]
fn following_the_hints_wins_in_both_modes() {
    for mode in ["", "--hidden --seed 1"] {
        let mut steps = Vec::new();
        let last = loop {
            let mut command = paiju(&format!("sheep hint {LEVEL} --after - --json {mode}"));
            let hint = stdout(command.write_stdin(json!(steps).to_string()), 0);
            let hint: Value = serde_json::from_str(&hint).unwrap();
            match hint["step"].as_str() {
                Some(step) => steps.push(step.to_owned()),
                None => break hint,
            }
        };
        assert_eq!((steps.len(), &last["reason"]["type"]), (9, &json!("won")));
    }
    assert!(text(&format!("sheep hint {LEVEL} --lang zh")).contains("9 步可通关"));
}

#[test]
fn a_hint_is_honest_about_a_lost_game() {
    let (level, after) = (dead_pile(), NamedTempFile::new().unwrap());
    let hint = |args: &str| json(&format!("sheep hint {} {args}", name(&level)));
    assert_eq!(
        (&hint("")["step"], &hint("")["reason"]["type"]),
        (&json!(null), &json!("unsolvable"))
    );
    let gamble = format!("sheep hint {} --props shuffle --json", name(&level));
    assert!(stdout(&mut paiju(&gamble), 3).contains(r#""type":"needs-luck""#));
    assert_eq!(hint("--props move-out=2")["reason"]["type"], "solves");

    let six: Vec<_> = (7..=12).rev().map(|layer| format!("{layer}-0-0")).collect();
    std::fs::write(&after, json!(six).to_string()).unwrap();
    let cornered = format!("--hidden --after {}", name(&after));
    assert_eq!(hint(&cornered)["reason"]["type"], "cornered");
    assert_eq!(hint(&format!("{cornered} --props move-out"))["step"], "move-out");
}

#[test]
fn verify_knows_the_shuffles_and_props_of_a_saved_game() {
    let (level, record) = (pile(&[1, 1, 1, 2, 2, 2]), NamedTempFile::new().unwrap());
    let args = format!("{} --record {}", name(&level), name(&record));
    assert_eq!(result(&args, &format!("s\nh\nh\n{}", "1\n".repeat(6)))["result"], "won");
    assert_eq!(json(&format!("sheep verify {}", name(&record)))["valid"], true);
}
