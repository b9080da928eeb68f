//! Saved games of Sheep a Sheep, in every command that reads a level.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{paiju, stderr, stdout};

fn sheep(folder: &TempDir, args: &str) -> Command {
    let mut command = paiju(&format!("sheep {args}"));
    command.current_dir(folder.path());
    command
}

fn answer(folder: &TempDir, args: &str) -> Value {
    serde_json::from_str(&stdout(&mut sheep(folder, &format!("{args} --json")), 0)).unwrap()
}

/// A folder with `level.json`, and `save.json` after a shuffle, two hints and `clicks` clicks.
fn played(clicks: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    sheep(&folder, "generate --tiles 9 --kinds 2 --seed 2 --out level.json").assert().success();
    let steps = format!("s\nh\nh\n{}", "1\n".repeat(clicks));
    sheep(&folder, "play level.json --seed 2 --record save.json")
        .write_stdin(steps)
        .assert()
        .success();
    folder
}

#[test]
fn the_viewer_shows_the_game_that_was_won() {
    let page = answer(&played(9), "view save.json --out page.html");
    assert_eq!((&page["source"], &page["steps"][0]), (&json!("operations"), &json!("shuffle")));
}

#[test]
fn solve_and_hint_go_on_from_a_saved_game() {
    let folder = played(2);
    for after in ["", "--after save.json"] {
        let plan = answer(&folder, &format!("solve save.json {after}"));
        assert_eq!((&plan["played"], plan["steps"].as_array().unwrap().len()), (&json!(5), 12));
        sheep(&folder, "verify save.json -").write_stdin(plan.to_string()).assert().success();
        assert_eq!(answer(&folder, &format!("hint save.json {after}"))["reason"]["steps"], 7);
    }
}

#[test]
fn no_command_writes_over_a_file_of_another_kind_or_an_unfinished_game() {
    let folder = played(2);
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("notes.txt"), "my notes\n").unwrap();
    let mut other_game = paiju("ddz play --seed 1 --record ddz.jsonl");
    other_game.current_dir(&folder).write_stdin("quit\n").assert().success();
    let sweep = "sweep kinds=3,4 --games 1 --players random";
    let writers = [
        "play level.json --record".to_owned(),
        "view level.json --out".to_owned(),
        format!("{sweep} --csv"),
        format!("{sweep} --svg"),
        "generate --out".to_owned(),
        "deal level.json --seed 1 --out".to_owned(),
    ];
    for name in ["level.json", "save.json", "notes.txt", "ddz.jsonl"] {
        let before = std::fs::read(path(name)).unwrap();
        // The last two write a level, and so may replace one.
        for writer in &writers[..if name == "level.json" { 4 } else { 6 }] {
            let message =
                stderr(sheep(&folder, &format!("{writer} ./{name}")).write_stdin("q\n"), 2);
            assert!(message.contains(&format!("{name} holds")), "{writer}: {message}");
            assert_eq!(std::fs::read(path(name)).unwrap(), before, "{writer} {name}");
        }
    }
    assert!(stderr(&mut sheep(&folder, "play --record save.json"), 2).contains("--resume"));
}

#[test]
fn a_game_that_is_being_played_cannot_be_resumed_a_second_time() {
    let folder = played(2);
    let mut first = std::process::Command::new(env!("CARGO_BIN_EXE_paiju"));
    first.args(["sheep", "play", "--resume", "save.json", "--lang", "en"]).current_dir(&folder);
    let mut first = first.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut shown = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut typed = first.stdin.take().unwrap();
    // Each step replaces the file, so the lock must pass to the new one.
    for left in ["7", "6"] {
        assert!(shown.any(|line| line.starts_with("Left") && line.ends_with(left)));
        assert!(stderr(&mut sheep(&folder, "play --resume save.json"), 1).contains("in use"));
        typed.write_all(b"1\n").unwrap();
    }
    drop(typed);
    assert!(shown.any(|line| line.starts_with("Saved")) && first.wait().unwrap().success());
    assert_eq!(answer(&folder, "solve save.json")["played"], 7);
}

/// `paiju replay` on `save.json`, after `old` in it has become `new`.
fn replay_edited(folder: &TempDir, old: &str, new: &str) -> Command {
    let path = folder.path().join("save.json");
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(saved.contains(old));
    std::fs::write(folder.path().join("edited.json"), saved.replace(old, new)).unwrap();
    let mut command = paiju("replay edited.json");
    command.current_dir(folder.path());
    command
}

#[test]
fn replay_checks_and_shows_a_saved_game() {
    for (clicks, state) in [(2, "5 moves, unfinished"), (9, "12 moves, finished")] {
        let folder = played(clicks);
        let shown = stdout(&mut replay_edited(&folder, "levelData", "LEVELDATA"), 0);
        assert!(
            shown.contains("   1  shuffle") && shown.contains(&format!("Valid: {state}. Seed: 2"))
        );
        let report = stdout(replay_edited(&folder, ",", "，").arg("--json"), 0);
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!((&report["moves"], &report["won"]), (&json!(3 + clicks), &json!(clicks == 9)));
    }
}

#[test]
fn a_bad_step_in_a_saved_game_is_named() {
    let folder = played(2);
    let mut replay = replay_edited(&folder, r#""hint","hint","#, r#""hint","hint","undo","#);
    assert!(stderr(&mut replay, 1).contains("edited.json: step 4 is illegal: undo"));
    let report: Value = serde_json::from_str(&stdout(replay.arg("--json"), 1)).unwrap();
    assert_eq!((&report["valid"], &report["bad_move"]), (&json!(false), &json!(4)));
    // The shuffle and the second hint are legal only from the saved start.
    assert!(stdout(&mut sheep(&folder, "verify edited.json"), 1).contains("step 4 is illegal"));
}

#[test]
fn a_damaged_saved_game_is_never_taken_for_a_new_one() {
    let folder = played(2);
    for (old, new, cause) in [
        ("hint=9", "hunt=9", "damaged at play.props"),
        (r#""props""#, r#""mapSed":"1,2,3,4","props""#, "damaged at play.mapSed"),
        (r#""format":1"#, r#""format":2"#, "saved in format 2"),
        (r#""]}"#, "\"", "cut short"),
    ] {
        assert!(stderr(&mut replay_edited(&folder, old, new), 2).contains(cause), "{cause}");
        for command in ["solve", "hint", "verify", "play --resume"] {
            let message = stderr(&mut sheep(&folder, &format!("{command} edited.json")), 2);
            assert!(message.contains(cause), "{command}: {message}");
        }
    }
    assert!(stderr(&mut replay_edited(&folder, "\"play\"", "\"x\""), 2).contains("no saved game"));
}

#[test]
fn replay_shows_a_duel() {
    let record = include_str!("../../../sheep-solver/tests/data/duel-1.jsonl");
    let shown = stdout(paiju("replay -").write_stdin(record), 0);
    assert!(shown.starts_with("Sheep a Sheep duel: greedy, random\ngreedy takes "), "{shown}");
    assert_eq!(shown.matches(" takes ").count(), record.lines().count() - 1);
}
