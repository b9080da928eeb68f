//! Saved games of Sheep a Sheep, in every command that reads a level.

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
fn a_new_game_replaces_neither_its_level_nor_an_unfinished_game() {
    let folder = played(2);
    let contents =
        || ["level.json", "save.json"].map(|name| std::fs::read(folder.path().join(name)).unwrap());
    let before = contents();
    assert!(
        stderr(&mut sheep(&folder, "play level.json --record ./level.json"), 2)
            .contains("the level")
    );
    assert!(stderr(&mut sheep(&folder, "play --record save.json"), 2).contains("--resume"));
    assert_eq!(contents(), before);
}
