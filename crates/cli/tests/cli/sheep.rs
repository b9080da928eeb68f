//! `paiju sheep`.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::{self, assert_refused, stderr, stdout, text};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../sheep-solver/tests/data");
const MAP_SEED: &str = "3141592653,589793238,462643383,2795028841";

/// `paiju sheep`, run in the folder of samples.
pub(crate) fn sheep(args: &str) -> Command {
    let mut command = support::paiju(&format!("sheep {args}"));
    command.current_dir(SAMPLES);
    command
}

fn sample(name: &str) -> Value {
    value(&fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap())
}

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn types(level: &str) -> Vec<u64> {
    let level = value(level);
    let tiles =
        level["levelData"].as_object().unwrap().values().flat_map(|l| l.as_array().unwrap());
    tiles.map(|tile| tile["type"].as_u64().unwrap()).collect()
}

fn sorted(mut types: Vec<u64>) -> Vec<u64> {
    types.sort_unstable();
    types
}

#[track_caller]
fn assert_input_refused(args: &str, input: &str, cause: &str) {
    let message = stderr(sheep(args).write_stdin(input), 2);
    assert!(message.contains(cause), "`{args}` said: {message}");
}

#[test]
fn verify_shows_the_steps_in_both_languages() {
    let shown =
        |lang| stdout(&mut sheep(&format!("verify level.json solution.json --lang {lang}")), 0);
    insta::assert_snapshot!(shown("en") + &shown("zh"));
}

#[test]
fn verify_names_the_first_bad_step_and_exits_with_1() {
    let check = |flags: &str, steps: Value| {
        stdout(sheep(&format!("verify level.json - {flags}")).write_stdin(steps.to_string()), 1)
    };
    let covered = json!(["3-8-4", "1-0-0", "nothing"]);
    let shown = check("", covered.clone());
    assert!(
        shown.ends_with("step 2 is illegal: tile 1-0-0 is covered by 2-4-4, which must go first\n")
    );
    assert!(shown.contains("grass") && !shown.contains("carrot"), "{shown}");

    let report = value(&check("--json", covered.clone()));
    assert_eq!(
        [&report["valid"], &report["bad_step"], &report["tile"]],
        [&json!(false), &json!(2), &covered[1]]
    );
    assert_eq!(value(&check("--json --lang zh", covered)), report);
    assert_eq!(value(&check("--json", json!(["nothing"])))["problem"], "unknown-tile");
    assert_eq!(value(&check("--json", json!([])))["problem"], "stops-short");
}

#[test]
fn verify_uses_a_levels_own_operations() {
    let mut level = sample("level.json");
    level["operations"] = sample("solution.json")["steps"].take();
    let report = stdout(sheep("verify - --json").write_stdin(level.to_string()), 0);
    assert_eq!(value(&report), json!({"valid": true, "steps": 9}));
    assert_input_refused("verify level.json", "", "no \"operations\"");
}

#[test]
fn verify_marks_the_step_that_fills_the_tray() {
    let tiles: Vec<_> =
        (0..12).map(|i| json!({"id": i, "rolNum": 8 * i, "type": i % 4 + 1})).collect();
    let level = json!({"1": tiles, "operations": [0, 1, 2, 3, 4, 5, 6, 7]});
    let shown = stdout(sheep("verify -").write_stdin(level.to_string()), 1);
    assert!(shown.contains("corn×2, stump  [full]") && shown.contains("step 7 loses"), "{shown}");
}

#[test]
fn verify_deals_a_layout_and_asks_for_a_seed_without_one() {
    let args = "verify layout.json solution.json";
    let level = stdout(&mut sheep("deal layout.json --seed 3"), 0);
    let dealt_first = stdout(sheep("verify - solution.json").write_stdin(level), 0);
    assert_eq!(stdout(&mut sheep(&format!("{args} --seed 3")), 0), dealt_first);
    assert_ne!(stdout(&mut sheep(&format!("{args} --map-seed {MAP_SEED}")), 0), dealt_first);
    assert_input_refused(args, "", "needs a seed; give the game's with --map-seed");
}

#[test]
fn bad_files_are_named_with_their_fault() {
    assert_input_refused(
        "verify solution.json level.json",
        "",
        "solution.json: this is not a level",
    );
    assert_input_refused("verify level.json -", "step  tile", "when it is given --json");
    assert_input_refused("verify level.json - --props bomb", "[]", "`bomb` is not a prop");
    assert_input_refused("verify - -", "", "only one file");
    assert_input_refused("verify - --lang zh", r#"{"1": [{"type": 2}]}"#, "（胡萝卜）有 1 张");
    assert!(stderr(&mut sheep("verify missing.json"), 1).contains("cannot read missing.json"));
}

#[test]
fn deal_takes_exactly_one_seed() {
    let level = stdout(&mut sheep(&format!("deal layout.json --map-seed [{MAP_SEED}]")), 0);
    assert_eq!(types(&level), [2, 1, 2, 1, 3, 3, 3, 1, 2]);
    assert_input_refused("deal layout.json", "", "needs one seed");
    assert_input_refused("deal layout.json --seed 1 --map-seed 1,2,3,4", "", "needs one seed");
    assert_input_refused("deal layout.json --map-seed 1,2,3", "", "four numbers");
}

#[test]
fn deal_says_when_there_is_nothing_to_deal() {
    let output = sheep("deal level.json --seed 1").output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), sample("level.json"));
    assert!(String::from_utf8(output.stderr).unwrap().contains("dealt already"));
}

#[test]
fn generate_reports_a_seed_that_repeats_the_level() {
    let output = sheep("generate").output().unwrap();
    let level = String::from_utf8(output.stdout).unwrap();
    let seed = value(&level)["seed"].take();
    assert_eq!(types(&level).len(), 45);
    assert_eq!(String::from_utf8(output.stderr).unwrap(), format!("Seed: {seed}\n"));
    sheep(&format!("generate --seed {seed} --json")).assert().stdout(level).stderr("");
}

#[test]
fn generate_writes_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let args = "generate --tiles 264 --seed 1";
    sheep(&format!("{args} --out a.json")).current_dir(&folder).assert().success().stdout("");
    let level = fs::read_to_string(folder.path().join("a.json")).unwrap();
    assert_eq!(level, text(&format!("sheep {args}")));
    assert!(
        stderr(sheep("generate --out no/a.json").current_dir(&folder), 1).contains("cannot write")
    );
}

#[test]
fn generate_makes_and_fills_layouts() {
    let args = "sheep generate --shape deep --tiles 60 --layers 12 --seed 4";
    let layout = text(&format!("{args} --undealt"));
    assert_eq!(types(&layout), [0; 60]);
    let dealt = stdout(sheep("deal - --seed 4").write_stdin(layout.clone()), 0);
    assert_eq!(sorted(types(&dealt)), sorted(types(&text(args))));
    let filled = stdout(sheep("generate --layout - --kinds 1").write_stdin(layout), 0);
    assert_eq!(types(&filled), [1; 60]);
}

#[test]
fn every_shape_comes_with_a_solution_that_verify_accepts() {
    for args in ["", "--tiles 264 --tray 6 --spread 100", "--shape side-piles", "--difficulty hard"]
    {
        let level = text(&format!("sheep generate {args} --seed 2"));
        let report = value(&stdout(sheep("verify - --json").write_stdin(level.clone()), 0));
        assert_eq!(report, json!({"valid": true, "steps": types(&level).len()}));
    }
}

/// The level that `generate` prints, and its remarks.
fn generated(command: &mut Command, code: i32) -> (Value, String) {
    let output = command.assert().code(code).get_output().clone();
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn generate_reports_the_measured_difficulty() {
    let (level, said) = generated(&mut sheep("generate --difficulty 0.2-0.4 --seed 1"), 0);
    let rate = level["difficulty"]["win_rate"].as_f64().unwrap();
    assert!((0.2..=0.4).contains(&rate) && level["difficulty"]["in_band"] == true);
    let expected = format!("In the band 20%-40%: greedy wins {:.1}% of 1000", 100.0 * rate);
    assert!(said.starts_with(&expected), "{said}");
}

#[test]
fn generate_says_when_a_good_player_is_above_the_band() {
    let hard = "generate --tiles 240 --difficulty 0.005-0.100 --seed 199";
    let (level, said) = generated(&mut sheep(hard), 0);
    assert!(said.contains("add --players sampling"), "{said}");
    let (same, said) = generated(&mut sheep(&format!("{hard} --players greedy")), 0);
    assert!(same == level && !said.contains("sampling"), "{said}");
}

#[test]
fn generate_gives_a_level_even_if_the_band_is_missed() {
    let (level, said) = generated(&mut sheep("generate --kinds 2 --difficulty hard"), 0);
    assert!(said.contains("Band not reached") && said.contains("are harder"), "{said}");
    assert_eq!(level["difficulty"]["in_band"], false);

    let (level, said) = generated(&mut sheep("generate --difficulty 简单 --time 0 --lang zh"), 3);
    assert!(said.contains("提前停止") && level["difficulty"]["win_rate"].is_null(), "{said}");
    sheep("verify -").write_stdin(level.to_string()).assert().success();
}

#[test]
fn generate_says_when_presets_cannot_stay() {
    let kind = |layer: u32| if layer > 3 { layer % 4 + 1 } else { 0 };
    let pile: Value =
        (1..=15).map(|layer| (layer.to_string(), json!([{"type": kind(layer)}]))).collect();
    let mut command = sheep("generate --layout - --kinds 5 --seed 1");
    let (_, said) = generated(command.write_stdin(pile.to_string()), 0);
    assert!(said.contains("of them changed kind"), "{said}");
}

#[test]
fn generate_refuses_what_cannot_be_made() {
    assert_refused("sheep generate --tiles 44", "multiple of three");
    assert_refused("sheep generate --tray 7", "from 3 to 6");
    assert_refused("sheep generate --difficulty 0.4-0.2", "is not a difficulty");
    assert_refused("sheep generate --difficulty easy --players nobody", "is not a player");
    assert_refused("sheep generate --difficulty easy --undealt", "cannot be used with");
    assert_refused("sheep generate --kinds 16", "from 1 to 15");
    assert_refused("sheep generate --layers 0 --lang zh", "无法生成 0 层");
    assert_input_refused("generate --layout level.json --tiles 9", "", "cannot be used with");
}
