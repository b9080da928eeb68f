//! `paiju sheep solve`.

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stdout, text};

const DATA: &str = "../sheep-solver/tests/data";

/// A layout whose deal by seed 2 takes many millions of nodes.
fn hard_layout() -> String {
    text("sheep generate --tiles 264 --kinds 16 --seed 2 --undealt")
}

/// One pile, whose top seven tiles are all different. The rest follow in pairs.
fn seven_deep() -> String {
    let from_the_top = (1..=7).chain([7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]);
    let layer = |(layer, kind)| format!(r#""{layer}": [{{"type": {kind}}}]"#);
    format!("{{{}}}", (1..=21).rev().zip(from_the_top).map(layer).collect::<Vec<_>>().join(","))
}

fn solve(level: &str, args: &str, code: i32) -> Value {
    let output = stdout(paiju(&format!("sheep solve - --json {args}")).write_stdin(level), code);
    serde_json::from_str(&output).unwrap()
}

#[test]
fn verify_accepts_what_each_strategy_solves() {
    let folder = tempfile::tempdir().unwrap();
    let (path, level) =
        (folder.path().join("level.json"), text("sheep generate --tiles 264 --kinds 9 --seed 1"));
    std::fs::write(&path, &level).unwrap();
    for args in ["", "--strategy dfs", "--strategy beam", "--strategy dfs --direction forward"] {
        let answer = solve(&level, args, 0);
        assert_eq!(answer["verdict"], "solved");
        assert_eq!(answer["steps"].as_array().unwrap().len(), 264);
        paiju("sheep verify")
            .arg(&path)
            .arg("-")
            .write_stdin(answer.to_string())
            .assert()
            .success();
    }
}

#[test]
fn text_steps_give_the_place_and_the_tray_in_both_languages() {
    let english = text(&format!("sheep solve {DATA}/level.json"));
    assert!(english.starts_with(
        "step  tile    layer  row  column  tray\n   1  grass       3  1.5  2       grass\n"
    ));
    assert!(english.contains("Solved: 9 steps"));
    assert!(text(&format!("sheep solve {DATA}/level.json --lang zh")).contains("有解：9 步通关"));
}

#[test]
fn unsolvable_is_an_answer() {
    let level = seven_deep();
    let answer = solve(&level, "", 0);
    assert_eq!(
        (&answer["verdict"], &answer["steps"]),
        (&"unsolvable".into(), &Value::Array(vec![]))
    );
}

#[test]
fn the_end_of_the_budget_exits_with_3_and_the_furthest_line() {
    for budget in ["--time 0", "--nodes 10000"] {
        let answer = solve(&hard_layout(), &format!("--seed 2 {budget}"), 3);
        assert_eq!(answer["verdict"], "unknown");
        assert!((10..264).contains(&answer["steps"].as_array().unwrap().len()));
    }
}

#[test]
fn a_layout_needs_a_seed() {
    assert_refused(&format!("sheep solve {DATA}/layout.json"), "--map-seed");
    assert_eq!(
        json(&format!("sheep solve {DATA}/layout.json --map-seed 1,2,3,4"))["verdict"],
        "solved"
    );
}

#[test]
fn refuses_too_little_memory() {
    assert_refused(&format!("sheep solve {DATA}/level.json --memory 15"), "at least 16 MiB");
}

#[test]
fn the_demo_solves_a_full_size_level() {
    assert_eq!(json("demo --seed 1")["sheep"]["steps"].as_array().unwrap().len(), 264);
}

#[test]
fn the_demo_shows_the_lookahead_player_on_a_textbook_level() {
    let level = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&level, crate::support::text("sheep generate --seed 1")).unwrap();
    let game = &json("demo --seed 1")["sheep"]["lookahead"];
    let mut verify = paiju(&format!("sheep verify {} - --json", level.path().display()));
    let report = verify.write_stdin(game.to_string()).output().unwrap().stdout;
    let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
    assert_eq!(report["valid"], game["won"]);
    assert!(report["valid"] == true || report["problem"] == "loses", "{report}");
}

/// Linux shows in `/proc` when the handler is in place, so the signal cannot come too early.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_gives_unknown_and_the_furthest_line() {
    use std::process::{Command, Stdio};

    let layout = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&layout, hard_layout()).unwrap();
    let child = Command::new(env!("CARGO_BIN_EXE_paiju"))
        .args("sheep solve --json --seed 2 --strategy dfs --direction forward".split(' '))
        .arg(layout.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let catches_sigint = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        assert!(!status.contains("zombie"), "it ended by itself");
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(caught.trim(), 16).unwrap() & 2 != 0
    };
    while !catches_sigint() {
        std::thread::yield_now();
    }
    let kill = Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status();
    assert!(kill.unwrap().success());

    let output = child.wait_with_output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &answer["verdict"]), (Some(3), &"unknown".into()));
    assert!(!answer["steps"].as_array().unwrap().is_empty());
}

#[test]
fn a_plan_uses_the_fewest_props_and_verify_takes_it() {
    let level = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&level, seven_deep()).unwrap();
    for (props, used) in [("revive", "revive"), ("移出=2,undo", "move-out")] {
        let answer = solve(&seven_deep(), &format!("--props {props}"), 0);
        assert_eq!((&answer["props"], &answer["fewest_props"]), (&json!([used]), &json!(true)));
        let verify = |flags: &str| {
            paiju(&format!("sheep verify {flags}"))
                .arg(level.path())
                .arg("-")
                .write_stdin(answer.to_string())
                .assert()
        };
        verify("").success();
        verify("--props none").code(1);
    }
    let words = stdout(paiju("sheep solve - --props revive").write_stdin(seven_deep()), 0);
    assert!(words.contains("It uses revive. It is proved") && words.contains("held"), "{words}");
}

#[test]
fn a_shuffle_without_the_map_seed_leaves_the_verdict_open() {
    let answer = solve(&seven_deep(), "--props shuffle", 3);
    assert_eq!((&answer["verdict"], &answer["needs_luck"]), (&json!("unknown"), &json!(true)));
    assert!(
        stdout(paiju("sheep solve - --props shuffle").write_stdin(seven_deep()), 3)
            .contains("luck")
    );
}

#[test]
fn plans_from_a_game_in_progress_with_the_props_that_are_left() {
    let steps = tempfile::NamedTempFile::new().unwrap();
    let after = |played: Value, props: &str, code: i32| {
        std::fs::write(&steps, played.to_string()).unwrap();
        let mut command = paiju(&format!("sheep solve - --json --props {props} --after"));
        stdout(command.arg(steps.path()).write_stdin(seven_deep()), code)
    };
    let seven: Vec<String> = (15..=21).rev().map(|layer| format!("{layer}-0-0")).collect();
    let revived: Value = serde_json::from_str(&after(json!(seven), "all", 0)).unwrap();
    assert_eq!((&revived["played"], &revived["steps"][0]), (&json!(7), &json!("21-0-0")));
    assert_eq!((&revived["steps"][7], &revived["props"]), (&json!("revive"), &json!(["revive"])));
    assert!(after(json!(seven), "move-out", 0).contains("unsolvable"));
    assert_eq!(after(json!(["1-0-0"]), "none", 2), "");
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_gives_unknown() {
    for strategy in ["auto", "beam", "dfs"] {
        // With no `--time`, the beam alone can end only by running out of memory.
        let time = if strategy == "beam" { "" } else { "--time 2" };
        let script = format!(
            r#"ulimit -v 120000; exec "$0" sheep solve - --json --threads 1 --direction forward \
               --strategy {strategy} {time}"#
        );
        let mut limited = assert_cmd::Command::new("sh");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_paiju")]).write_stdin(hard_level());
        let answer: Value = serde_json::from_str(&stdout(&mut limited, 3)).unwrap();
        assert_eq!(answer["verdict"], "unknown");
    }
}

fn hard_level() -> String {
    stdout(paiju("sheep deal - --seed 2").write_stdin(hard_layout()), 0)
}
