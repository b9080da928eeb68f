//! `paiju sheep view`. `cargo xtask e2e` tests the page itself.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{paiju, stderr, stdout, text};

const LEVEL: &str = include_str!("../../../sheep-solver/tests/data/level.json");
const SOLUTION: &str = include_str!("../../../sheep-solver/tests/data/solution.json");

/// A folder that holds `level.json`.
struct Folder(TempDir);

impl Folder {
    fn with_level(level: impl ToString) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join("level.json"), level.to_string()).unwrap();
        folder
    }

    fn view(&self, args: &str) -> Command {
        let mut command = paiju(&format!("sheep view level.json {args}"));
        command.current_dir(self.0.path());
        command
    }

    fn report(&self, args: &str, code: i32) -> Value {
        let mut command = self.view(&format!("{args} --out page.html --json"));
        serde_json::from_str(&stdout(command.write_stdin(SOLUTION), code)).unwrap()
    }

    fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.path().join(name)).ok()
    }
}

fn with_operations(operations: Value) -> Value {
    let mut level: Value = serde_json::from_str(LEVEL).unwrap();
    level["operations"] = operations;
    level
}

/// One pile that repeats seven kinds, so that the first seven clicks fill the tray.
fn dead_pile() -> Value {
    (0..21).map(|n| ((n + 1).to_string(), json!([{"type": 1 + n % 7}]))).collect()
}

#[test]
fn the_steps_come_from_the_solution_then_the_operations_then_a_search() {
    let searched = Folder::with_level(LEVEL).report("", 0);
    assert_eq!((&searched["source"], &searched["verdict"]), (&json!("search"), &json!("solved")));
    assert_eq!(searched["out"], "page.html");

    let mut operations = searched["steps"].clone();
    operations.as_array_mut().unwrap().insert(1, json!("hint"));
    let folder = Folder::with_level(with_operations(operations.clone()));
    let own = folder.report("", 0);
    assert_eq!((&own["source"], &own["steps"]), (&json!("operations"), &operations));
    assert!(folder.read("page.html").unwrap().contains(r#"{"prop":"hint"}"#));
    assert_eq!(folder.report("--props none", 0)["source"], "search");
    assert_eq!(folder.report("-", 0)["source"], "solution");
}

#[test]
fn wrong_operations_get_a_note_and_a_search() {
    for (operations, cause) in
        [(json!(["1-0-0"]), "step 1 is illegal"), (json!(7), "no solution here")]
    {
        let folder = Folder::with_level(with_operations(operations));
        let output = folder.view("--out page.html").output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
        assert!(output.stdout.starts_with(b"Solved: open page.html"));
    }
}

#[test]
fn a_wrong_solution_is_refused_and_no_page_is_written() {
    let folder = Folder::with_level(LEVEL);
    for (solution, code, cause) in [
        (r#"["3-8-4", "1-0-0"]"#, 1, "step 2 is illegal: tile 1-0-0 is covered"),
        (r#"["3-8-4"]"#, 1, "stops short"),
        ("3-8-4", 2, "standard input"),
    ] {
        let message = stderr(folder.view("- --out page.html").write_stdin(solution), code);
        assert!(message.contains(cause), "{message}");
        assert_eq!(folder.read("page.html"), None);
    }
}

#[test]
fn a_level_without_a_solution_gets_a_page_and_its_exit_code() {
    let dead = Folder::with_level(dead_pile());
    assert!(stdout(&mut dead.view("--out page.html --lang zh"), 0).starts_with("无解"));
    assert!(dead.read("page.html").unwrap().contains(r#""verdict":"unsolvable""#));

    let hard = Folder::with_level(text("sheep generate --tiles 600 --kinds 14 --seed 1 --undealt"));
    assert_eq!(hard.report("--seed 2 --nodes 1000", 3)["verdict"], "unknown");
    assert!(hard.read("page.html").unwrap().contains(r#""verdict":"unknown""#));
}

#[test]
fn the_page_can_go_to_standard_output_but_not_over_the_level() {
    let folder = Folder::with_level(LEVEL);
    folder.report("", 0);
    assert_eq!(Some(stdout(&mut folder.view("--out -"), 0)), folder.read("page.html"));
    assert!(stderr(&mut folder.view("--out - --json"), 2).contains("give --out a file"));
    assert!(stderr(&mut folder.view("--out ./level.json"), 2).contains("holds something other"));
    assert_eq!(folder.read("level.json").as_deref(), Some(LEVEL));
    assert!(stderr(&mut folder.view("--out none/page.html"), 1).contains("cannot write"));
}

#[test]
fn a_search_uses_the_props() {
    let report = Folder::with_level(dead_pile()).report("--props move-out=4,revive=4", 0);
    assert_eq!(report["verdict"], "solved");
    assert!(report["steps"].as_array().unwrap().len() > 21);
}
