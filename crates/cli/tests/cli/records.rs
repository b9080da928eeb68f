//! What every game's `--record`, `--resume` and `paiju replay` share.

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{paiju, stderr, stdout};

const START: &str = "oldmaid play --players 3 --seed 5 --record game.jsonl";
const RESUME: &str = "oldmaid play --resume game.jsonl";

/// A folder with a finished game in `game.jsonl`, and that file's lines.
struct Saved {
    folder: TempDir,
    lines: Vec<String>,
}

impl Saved {
    fn new() -> Saved {
        let mut saved = Saved { folder: tempfile::tempdir().unwrap(), lines: Vec::new() };
        stdout(&mut saved.run(START), 0);
        saved.lines = saved.read().split_inclusive('\n').map(str::to_owned).collect();
        saved
    }

    /// A command in the folder, whose every question is answered with position 1.
    fn run(&self, args: &str) -> Command {
        let mut command = paiju(args);
        command.current_dir(&self.folder).write_stdin("1\n".repeat(500));
        command
    }

    fn replay(&self, flags: &str, code: i32) -> Value {
        let mut command = self.run(&format!("replay game.jsonl --json {flags}"));
        serde_json::from_str(&stdout(&mut command, code)).unwrap()
    }

    fn read(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("game.jsonl")).unwrap()
    }

    fn write(&self, text: &str) {
        std::fs::write(self.folder.path().join("game.jsonl"), text).unwrap();
    }

    /// The number of the person's second draw, before which the game is under way.
    fn midway(&self) -> usize {
        let is_draw = |&at: &usize| self.lines[at].contains(r#""seat":0,"action":{"draw":0}"#);
        (0..self.lines.len()).filter(is_draw).nth(1).unwrap()
    }
}

#[test]
fn a_torn_last_line_is_left_out_and_the_game_goes_on() {
    let saved = Saved::new();
    let torn = saved.midway();
    saved.write(&(saved.lines[..torn].concat() + &saved.lines[torn][..20]));
    let replay = saved.replay("", 0);
    assert_eq!((&replay["moves"], &replay["finished"]), (&(torn - 1).into(), &false.into()));

    let notes = saved.run(&format!("{RESUME} --seed 6")).output().unwrap().stderr;
    let notes = String::from_utf8(notes).unwrap();
    assert!(notes.contains(&format!("move {torn} (line {}) was cut off", torn + 1)), "{notes}");
    assert!(notes.contains("--seed is not used"), "{notes}");
    assert_eq!(saved.read(), saved.lines.concat());
}

#[test]
fn a_damaged_move_is_named_and_the_file_is_left_alone() {
    let saved = Saved::new();
    let bad = saved.midway();
    let drawing = |position| saved.lines[bad].replace(r#""draw":0"#, position);
    for (line, cause) in [
        (drawing(r#""draw":1"#), "checksum"),
        (drawing(r#""draw":99"#), "not legal"),
        (drawing(r#""drew":0"#), "cannot read the action"),
        (saved.lines[bad][..20].to_owned() + "\n", "cannot read the line"),
        (String::new(), "missing or repeated"),
    ] {
        let text = saved.lines[..bad].concat() + &line + &saved.lines[bad + 1..].concat();
        saved.write(&text);
        let report = saved.replay("", 1);
        assert_eq!((&report["valid"], &report["bad_move"]), (&false.into(), &bad.into()));
        assert!(report["message"].as_str().unwrap().contains(cause), "{report}");
        let message = stderr(&mut saved.run(RESUME), 2);
        assert!(message.contains(&format!("delete from line {} on", bad + 1)), "{message}");
        assert_eq!(saved.read(), text);
    }
}

#[test]
fn recording_replaces_only_a_finished_game_or_an_empty_file() {
    let saved = Saved::new();
    let (whole, unfinished) = (saved.lines.concat(), saved.lines[..saved.midway()].concat());
    for (text, cause) in [
        (unfinished.clone(), "go on with --resume"),
        (unfinished + "oops\n", "damaged record"),
        (whole.replace("oldmaid", "doudizhu"), "another game"),
        (whole.replace(r#""format":1"#, r#""format":2"#), "remove it"),
        ("My notes\n".to_owned(), "something else"),
    ] {
        saved.write(&text);
        let message = stderr(&mut saved.run(START), 2);
        assert!(message.contains(cause) && saved.read() == text, "{message}");
    }
    for text in [String::new(), whole.replace("You", "Ann")] {
        saved.write(&text);
        stdout(&mut saved.run(START), 0);
        assert_eq!(saved.read(), whole);
    }
}

#[test]
fn a_replay_for_one_seat_shows_only_its_cards() {
    let saved = Saved::new();
    let seats_shown = |flags| -> Vec<u64> {
        let replay = saved.replay(flags, 0);
        let shown = replay["events"].as_array().unwrap().iter().filter(|e| e["hand"].is_array());
        shown.map(|event| event["seat"].as_u64().unwrap()).collect()
    };
    assert_eq!(seats_shown("")[..3], [0, 1, 2]);
    let one = seats_shown("--seat 1");
    assert!(one.len() > 1 && one.iter().all(|&seat| seat == 1), "{one:?}");
    assert!(stderr(&mut saved.run("replay game.jsonl --seat 3"), 2).contains("0 to 2"));
}

#[cfg(unix)]
#[test]
fn the_command_to_go_on_can_be_pasted() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = paiju("oldmaid play --seed 1 --record");
    let shown = stdout(command.arg("Ann's game.jsonl").current_dir(&folder).write_stdin(""), 0);
    assert!(shown.contains(r"--resume 'Ann'\''s game.jsonl'"), "{shown}");
}
