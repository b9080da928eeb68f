//! `paiju sheep rate` and `paiju sheep sweep`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stderr, stdout, text};

const DATA: &str = "../sheep-solver/tests/data";
const SWEEP: &str = "sheep sweep kinds=4..12:4 --players greedy --games 30 --seed 1";

fn rate(level: &str, args: &str, code: i32) -> String {
    stdout(paiju(&format!("sheep rate - {args}")).write_stdin(level), code)
}

fn rate_json(level: &str, args: &str, code: i32) -> Value {
    serde_json::from_str(&rate(level, &format!("--json {args}"), code)).unwrap()
}

fn layout() -> String {
    text("sheep generate --kinds 13 --undealt --seed 1")
}

#[test]
fn each_player_has_a_plain_win_rate() {
    let report = json(&format!("sheep rate {DATA}/level.json --games 5"));
    let all = json!({"random": 1.0, "greedy": 1.0, "lookahead": 1.0, "sampling": 1.0});
    assert_eq!([&report["win_rate"], &report["games"]], [&all, &json!(5)]);
    assert!(report["seed"].is_u64() && report["complete"] == true && report["deals"].is_null());
}

#[test]
fn every_game_is_won_or_lost_somewhere() {
    let report = rate_json(&layout(), "--players lookahead --games 40 --seed 1", 0);
    let of = |field: &str| &report[field]["lookahead"];
    let count = |value: &Value| value.as_u64().unwrap();
    let losses = 40 - count(of("wins"));
    assert!((1..40).contains(&losses));
    assert_eq!(of("losses_by_progress").as_array().unwrap().iter().map(count).sum::<u64>(), losses);
    assert_eq!(of("losses_by_layer").as_object().unwrap().values().map(count).sum::<u64>(), losses);
    let deals = ["solvable", "dead", "undecided"].map(|it| count(&report["deals"][it]["count"]));
    assert!(deals.iter().sum::<u64>() == 40 && deals[0] >= 40 - losses, "{deals:?}");
}

#[test]
fn only_a_map_seed_picks_one_deal_of_a_layout() {
    let args = "--players random,greedy --games 20 --seed 1";
    let level = stdout(paiju("sheep deal - --map-seed 1,2,3,4").write_stdin(layout()), 0);
    let one_deal = rate_json(&layout(), &format!("{args} --map-seed 1,2,3,4"), 0);
    assert_eq!(one_deal, rate_json(&level, args, 0));
    assert!(one_deal["deals"].is_null() && rate_json(&layout(), args, 0)["deals"].is_object());
}

#[test]
fn shows_ratings_and_sweeps_in_both_languages() {
    let shown = |lang| {
        let args = format!("--players random,lookahead --games 40 --seed 1 --lang {lang}");
        rate(&layout(), &args, 0) + "\n" + &text(&format!("{SWEEP} --lang {lang}"))
    };
    insta::assert_snapshot!(shown("en") + "\n" + &shown("zh"));
}

#[test]
fn running_out_of_time_exits_with_3_and_claims_nothing() {
    let report = rate_json(&layout(), "--time 0", 3);
    assert_eq!([&report["games"], &report["complete"]], [&json!(0), &json!(false)]);
    assert!(report["win_rate"]["greedy"].is_null());
    assert!(rate(&layout(), "--time 0", 3).contains("Stopped early"));
    assert!(stdout(&mut paiju(&format!("{SWEEP} --time 0")), 3).contains("Stopped early"));
}

#[test]
fn a_sweep_gives_the_same_figures_in_each_form() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    paiju(&format!("{SWEEP} --csv a.csv --svg a.svg")).current_dir(&folder).assert().success();
    assert_eq!(read("a.csv"), text(&format!("{SWEEP} --csv -")));
    assert!(read("a.svg").contains("<title>Random deals by kinds, 45 tiles</title>"));

    let point = &json(SWEEP)["points"][1];
    let row =
        format!("\n{},30,{:.6},", point["value"], point["win_rate"]["greedy"].as_f64().unwrap());
    assert!(read("a.csv").contains(&row), "{row}");
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_any_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut endless = paiju("sheep sweep kinds=4,5 --games 1000000000 --svg no/a.svg");
    assert!(stderr(endless.current_dir(&folder), 1).contains("cannot write no/a.svg"));
}

#[test]
fn refuses_what_cannot_be_rated() {
    assert_refused(&format!("sheep rate {DATA}/level.json --games 0"), "cannot play 0 games");
    assert_refused(&format!("sheep rate {DATA}/level.json --players me --lang zh"), "不是玩家");
    assert_refused(&format!("sheep rate {DATA}/level.json --props bomb"), "is not a prop");
    assert_refused("sheep sweep kinds", "as in kinds=6..15");
    assert_refused("sheep sweep kinds=3..5 --kinds 4", "leave out --kinds");
    assert_refused("sheep sweep kinds=3..5 --csv - --json", "cannot both use standard output");
}
