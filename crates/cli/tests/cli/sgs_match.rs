//! `paiju sgs match`.

use std::time::Duration;

use crate::support::{assert_refused, json, paiju, stdout, text};

#[test]
fn a_duel_is_played_from_both_sides_on_any_number_of_threads() {
    let args = "sgs match heuristic 随机 --games 100 --seed 1";
    let report = json(&format!("{args} --threads 1"));
    assert_eq!(json(&format!("{args} --threads 2")), report);
    assert!(report["games"] == 100 && report["ci95"][0].as_f64() > Some(0.8));
    assert!(report["control"].is_null());
    assert!(text(args).contains("as the rebel"));
    assert!(text(&format!("{args} --lang zh")).contains("当主公"));
}

#[test]
fn a_bigger_table_has_a_control_game() {
    let report = json("sgs match heuristic heuristic --players 5 --games 20 --seed 1");
    assert_eq!(report["by_side"].as_array().unwrap().len(), 5);
    assert_eq!(report["control"]["edge"], 0.0);
}

#[test]
fn the_deck_and_the_lineup_change_the_games() {
    let play = |flags| json(&format!("sgs match heuristic heuristic --games 900 --seed 1 {flags}"));
    let usual = play("--deck full");
    assert_ne!(play("--deck standard")["by_side"], usual["by_side"]);
    assert_ne!(play("--random-generals")["by_side"], usual["by_side"]);
}

#[test]
fn a_mode_has_two_sides_and_packs_change_the_games() {
    let play = |flags| json(&format!("sgs match heuristic heuristic --games 100 --seed 1 {flags}"));
    for mode in ["--mode landlord", "--mode 2v2 --players 4 --packs standard,风"] {
        let report = play(mode);
        assert!(report["by_side"].as_array().unwrap().len() == 2 && report["control"].is_null());
    }
    assert_ne!(play("--packs all")["by_side"], play("--packs standard")["by_side"]);
    assert_refused("sgs match random random --mode landlord --players 2", "takes 3 players");
    assert_refused("sgs match random random --packs wnid", "did you mean wind");
    assert_refused("sgs match random random --packs wind --players 9", "8 generals");
}

#[test]
fn bad_bots_and_tables_are_refused() {
    assert_refused("sgs match best random", "write one of random, ");
    assert_refused("sgs match random random --players 11", "from 2 to 10");
}

#[test]
fn the_time_of_a_match_reaches_inside_a_move() {
    for effort in ["", "--samples 1000000000", "--move-time 3600"] {
        let args = "sgs match search search --players 8 --time 0.2 --threads 1 --seed 1";
        // The limit only turns a hang into a failure.
        let said = stdout(paiju(&format!("{args} {effort}")).timeout(Duration::from_secs(60)), 3);
        assert!(said.contains("No deal was finished"), "{said}");
    }
}
