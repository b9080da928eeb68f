//! The variants of Dou Dizhu in `play`, `match`, `hint` and `bot`.

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stdout, text};

const DEAL: &str = "3333456789XJQKA2B,444555666777888JQ,999XXXJJQQKKKAAA2,22S";

fn play(flags: &str, input: &str) -> String {
    stdout(paiju(&format!("ddz play --bot greedy --seed 1 {flags}")).write_stdin(input), 0)
}

#[test]
fn an_online_game_is_played_and_its_result_explained() {
    let flags = format!("--deal {DEAL} --auction rob --first 0 --doubling --show");
    let input = "p\n3\ny\n3\n4\ny\ng\nB\nS\n222\n456789XJQKA\n3333\n";
    let both = ["en", "zh"].map(|lang| play(&format!("{flags} --lang {lang}"), input));
    insta::assert_snapshot!(both.join("\n"));
}

#[test]
fn a_person_chooses_among_the_readings_and_sees_what_each_wild_became() {
    let flags = format!("--deal {DEAL} --landlord 0 --wild 2");
    let asked = play(&flags, "56782\n7\n2\n");
    assert!(asked.contains("[2 2 2]") && asked.contains("Which do you mean?"), "{asked}");
    assert!(asked.contains("straight, 2 as 9") && asked.contains("straight, 2 as 4"));
    assert!(asked.contains("You played 25678=45678") || asked.contains("You played 56782=45678"));
    for typed in ["3332=3333\n", "3332＝3333\n", "3332#2\n"] {
        assert!(play(&flags, typed).contains("You played 3332=3333 (soft bomb), 16 left"));
    }
    assert!(play(&flags, "444\n").contains("=444 (trio), 17 left"));
    assert!(!play(&flags, "3332=4444\nB2=BB\n=56789\n3332#3\n").contains("You played"));
}

#[test]
fn a_deal_is_read_however_its_hands_are_parted() {
    let run = |deal: &str| stdout(paiju("ddz play --seed 1 --landlord 0 --deal").arg(deal), 0);
    let clean = run(DEAL);
    for separator in [" ", "、", "，", "; ", "\n"] {
        assert_eq!(run(&(DEAL.replace(',', separator) + separator)), clean, "{separator:?}");
    }
    assert_eq!(run(&format!("{DEAL},")), clean);
}

#[test]
fn a_match_of_a_variant_gives_its_own_points() {
    let args = "ddz match greedy random --games 2 --seed 1";
    let variant = format!("{args} --doubling --cap 3");
    let points = json(&variant)["points"].as_f64().unwrap();
    assert!(text(&variant).contains(&format!("as this variant scores: {points:+.3}")));
    assert!(!text(args).contains("variant"));
}

#[test]
fn the_suggestions_go_round_without_a_repeat() {
    let shown = play(&format!("--deal {DEAL} --landlord 0"), &("n\n".repeat(30) + "y\n"));
    let offers = shown.split("Suggestion ").skip(1).filter_map(|offer| offer.split(" (").next());
    let offers = Vec::from_iter(offers.filter_map(|offer| offer.split(": ").nth(1)));
    let length = offers[1..].iter().position(|offer| *offer == offers[0]).unwrap() + 1;
    assert!(length > 2 && offers[..30 - length] == offers[length..]);
    assert!((0..length).all(|place| !offers[..place].contains(&offers[place])));
    assert!(shown.contains(&format!("You played {} (", offers[29])));
}

#[test]
fn every_variant_is_matched_recorded_and_replayed() {
    let deal = format!("--deal {DEAL}");
    for (flags, option, value) in [
        ("--auction rob --doubling --show --cap 32", "cap", json!(32)),
        ("--wild random", "wild", json!("random")),
        ("--wild 10 --bidding", "wild", json!("X")),
        ("--players 2 --bidding", "players", json!(2)),
        ("--shuffle stacked", "shuffle", json!("stacked")),
        (&deal, "deal", DEAL.split(',').collect()),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let run = |args: &str| stdout(paiju(args).current_dir(&folder), 0);
        run(&format!("ddz match heuristic random --games 2 --seed 1 --record games {flags}"));
        let record = std::fs::read_to_string(folder.path().join("games/000000-0.jsonl")).unwrap();
        let header: Value = serde_json::from_str(record.lines().next().unwrap()).unwrap();
        assert_eq!(header["options"][option], value);
        assert_eq!(record.contains("\"as\":"), option == "wild");
        assert!(run("replay games/000000-0.jsonl").contains("won, at a stake of"));
    }
}

#[test]
fn a_game_for_two_is_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        |args: &str, input: String| stdout(paiju(args).current_dir(&folder).write_stdin(input), 0);
    let shown =
        run("ddz play --players 2 --landlord 1 --bot greedy --record two.jsonl", "p\n".into());
    assert!(shown.contains("You will win with 1 or fewer left") && !shown.contains("West"));
    let result = run("ddz play --resume two.jsonl --json", "p\n".repeat(30));
    let result: Value = serde_json::from_str(&result).unwrap();
    assert_eq!(result["outcome"]["points"].as_array().unwrap().len(), 2);
    assert_refused("ddz play --resume two.jsonl --wild 7", "cannot be used with");
}

#[test]
fn the_bot_command_plays_a_variant_as_an_outside_program() {
    let bot = format!("exec:{} ddz bot --bot greedy", env!("CARGO_BIN_EXE_paiju"));
    for flags in ["--wild random --auction rob --doubling --show", "--players 2"] {
        let args = format!("ddz match --games 6 --seed 1 --timeout 120 --json {flags}");
        let [outside, own] = [&bot, "greedy"].map(|a| {
            serde_json::from_str::<Value>(&stdout(paiju(&args).args([a, "random"]), 0)).unwrap()
        });
        assert_eq!(outside["tally"], own["tally"]);
    }
}

#[test]
fn a_hint_takes_a_wild_rank_and_declared_turns() {
    let args = "ddz hint 3455678XJQKKA222B --wild 7 --samples 100 --seed 1 --history";
    let hint = json(&format!("{args} 9997=9999"));
    let plays = hint["plays"].as_array().unwrap();
    let bomb = plays.iter().find(|play| play["play"] == "7222").unwrap();
    assert_eq!((&bomb["as"], &bomb["kind"], plays.len()), (&json!("2222"), &json!("soft_bomb"), 2));
    assert!(text(&format!("{args} 9997=9993")).contains("(trio with single)"));
    assert_refused(&format!("{args} 9997=8888"), "cannot stand for");
    assert_refused("ddz hint 3455678XJQKKA222B --wild B", "never wild");
}

#[test]
fn impossible_options_are_refused_with_the_reason() {
    for (flags, cause) in [
        ("--players 2 --auction bids", "call and rob"),
        ("--players 2 --wild 3", "no threes or fours"),
        ("--players 4", "from 2 to 3"),
        ("--wild S", "never wild"),
        ("--cap 0", "from 1"),
        ("--deal 333,444", "has 4 parts"),
        ("--deal 33Z,4,5,6", "33Z"),
        (&format!("--deal {DEAL} --shuffle stacked"), "cannot also be stacked"),
        (&format!("--deal {DEAL} --players 2"), "has 3 parts"),
    ] {
        assert_refused(&format!("ddz play {flags}"), cause);
        assert_refused(&format!("ddz match greedy random {flags}"), cause);
    }
    assert_refused("ddz play --landlord 0 --auction rob", "skips the auction");
    assert_refused("ddz play --landlord 2 --players 2", "no seat 2");
    assert_refused("ddz match botzone:x greedy --wild 7", "Botzone program knows no");
}
