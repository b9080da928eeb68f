//! `paiju sheep` with the game's files of today, and with special tiles.

use std::fs;

use serde_json::Value;

use crate::sheep::sheep;
use crate::support::{stderr, stdout};

fn output(args: &str) -> String {
    stdout(&mut sheep(args), 0)
}

#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(output.contains(part), "no `{part}` in: {output}"));
}

#[test]
fn every_command_takes_a_binary_map_and_a_reply() {
    for (command, field) in [
        ("solve", "steps"),
        ("hint", "step"),
        ("rate --seed 1 --players random", "losses_by_layer"),
        ("deal", "levelData"),
    ] {
        let answer = |files: &str| {
            let answer =
                output(&format!("{command} {files} --json")).replace(r#","blockNode":null"#, "");
            serde_json::from_str::<Value>(&answer).unwrap()[field].take()
        };
        let expected = answer("layout.json --map-seed 11,22,33,44");
        assert!(!expected.is_null());
        assert_eq!(answer("layout.map --reply reply.json"), expected, "{command}");
    }
    let files = "layout.map --reply reply.json";
    let solution = output(&format!("solve {files} --json"));
    assert_says(&stdout(sheep(&format!("verify {files} -")).write_stdin(solution), 0), &["Valid"]);
    assert_says(&output(&format!("view {files} --out -")), &["\"verdict\":\"solved\""]);
    assert_eq!(
        output(&format!("play {files} --seed 1")),
        output("play layout.json --map-seed 11,22,33,44 --seed 1")
    );
}

#[test]
fn says_which_file_is_missing_or_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("c".repeat(32) + ".map");
    fs::write(&other, include_bytes!("../../../sheep-solver/tests/data/layout.map")).unwrap();
    for (args, parts) in [
        ("solve layout.map", &["needs a seed", "--reply"][..]),
        ("solve reply.json", &["holds no board", "bbbb.map"]),
        ("solve reply.json --lang zh", &["还需要地图"]),
        ("solve layout.map --reply layout.map", &["not the game's start reply"]),
        ("solve layout.map --reply reply.json --map-seed 1,2,3,4", &["--reply", "--map-seed"]),
        (&format!("solve {} --reply reply.json", other.display()), &["is for the map bbbb"]),
        // The game's own file is not paiju's to replace.
        (&format!("generate --out {}", other.display()), &["something other"]),
        ("solve energy.json --props shuffle", &["--props", "shuffle", "not known"]),
        ("solve energy.json --direction backward", &["--direction", "special tiles"]),
        ("generate --layout colours.json", &["colour-changing tiles"]),
    ] {
        assert_says(&stderr(&mut sheep(args), 2), parts);
    }
}

#[test]
fn a_dealt_level_with_special_tiles_keeps_its_seed_and_refuses_another() {
    let level = output("deal colours.json");
    let with = |args: &str| {
        let mut command = sheep(args);
        command.write_stdin(level.clone());
        command
    };
    let hint = "hint - --json";
    assert_eq!(
        stdout(&mut with(&format!("{hint} --seed 3")), 0),
        output("hint colours.json --json")
    );
    assert_says(
        &stderr(&mut with("solve - --map-seed 1,2,3,4"), 2),
        &["need the seed that dealt it"],
    );
}

#[test]
fn the_steps_the_hints_and_the_game_show_the_special_tiles() {
    let steps = r#"["1-0-0", "1-16-0"]"#;
    let verified = stdout(sheep("verify energy.json -").write_stdin(steps), 1);
    assert_says(&verified, &["[the saucer takes 3 tiles]", "6 of the tiles"]);
    assert_says(&output("hint colours.json --hidden"), &["does not foresee"]);
    let played = stdout(sheep("play energy.json").write_stdin("1\nu\n2\n"), 0);
    assert_says(&played, &[" 1+4 ", " 2+3 ", "Meter  1/2", "The saucer took 3 tiles."]);
    assert_says(&output("play colours.json"), &[" 4~ ", " 5 ", "marked ~"]);
}
