//! `paiju oldmaid`.

use serde_json::Value;

use crate::support::{assert_refused, json, paiju, stdout, text};

/// Position 1 is an answer to every question, so this finishes any game.
fn ones() -> String {
    "1\n".repeat(2_000)
}

fn play(args: &str, input: &str) -> String {
    stdout(paiju(&format!("oldmaid play {args}")).write_stdin(input), 0)
}

fn near(value: &Value, expected: f64, within: f64) -> bool {
    (value.as_f64().unwrap() - expected).abs() < within
}

#[test]
fn gives_exact_odds_for_two() {
    let deal = json("oldmaid odds");
    assert!(near(&deal["first_player_loses"], 0.512124, 1e-6));
    assert!(near(&deal["expected_draws"], 7.398975, 1e-6));
    assert_eq!(json("oldmaid odds --pairs 3 --ghost other")["drawer_loses"], 0.4);
    assert_eq!(json("oldmaid odds --pairs 3 --ghost drawer")["drawer_loses"], 0.75);
    assert!(text("oldmaid odds --lang zh").contains("10582163724506/20663272206171"));
}

#[test]
fn simulates_larger_tables() {
    let odds = json("oldmaid odds --players 5 --games 500 --seed 1");
    let loses = odds["loses"].as_array().unwrap();
    assert_eq!((loses.len(), &odds["exact"]), (5, &Value::Bool(false)));
    assert!(near(&loses.iter().filter_map(Value::as_f64).sum::<f64>().into(), 1.0, 1e-9));
}

#[test]
fn a_tie_is_nobodys_loss() {
    let odds = json("oldmaid odds --ghosts 4 --games 500 --seed 1");
    let shares = [&odds["loses"][0], &odds["loses"][1], &odds["ties"]].map(|s| s.as_f64().unwrap());
    assert!(shares[2] > 0.5 && near(&shares.iter().sum::<f64>().into(), 1.0, 1e-9), "{odds}");
    let shown = play("--ghosts 4 --people 0 --games 3 --seed 1", "");
    assert!(shown.contains("were each left with") && shown.contains("a tie"), "{shown}");
}

#[test]
fn explains_a_draw_that_goes_against_the_chances_shown() {
    let shown = play("--seed 1 --games 5 --explain", &ones());
    assert!(shown.contains("the draw goes by the cards alone"), "{shown}");
}

#[test]
fn refuses_tables_that_cannot_be() {
    assert_refused("oldmaid odds --players 9", "2 to 8 players");
    assert_refused("oldmaid odds --pairs 3", "--ghost");
    assert_refused("oldmaid odds --pairs 3 --ghost other --players 3", "cannot be used");
    assert_refused("oldmaid play --variant queen --ghosts 2", "joker variant");
    assert_refused("oldmaid play --variant king --lang zh", "抽乌龟");
    assert_refused("oldmaid play --players 2 --people 3", "raise --players");
    assert_refused("oldmaid play --names Ann,Ann", "name of their own");
    assert_refused("oldmaid play --seat 2", "seats are 0 to 1");
    assert_refused("oldmaid play --resume game.jsonl --players 3", "cannot be used");
    assert_refused("oldmaid match hard clever", "random, textbook, easy, normal or hard");
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads() {
    let run = |threads| {
        json(&format!(
            "oldmaid match hard textbook --games 600 --block 100 --seed 1 --threads {threads}"
        ))
    };
    let report = run(1);
    assert_eq!(report, run(3));
    assert!(report["ci95"][0].as_f64().unwrap() > 0.55, "{report}");
}

#[test]
fn shows_a_game_in_both_languages() {
    let games = ["en", "zh"]
        .map(|lang| play(&format!("--seed 4 --ranks 6 --explain --hint --lang {lang}"), &ones()));
    insta::assert_snapshot!(games.join("\n"));
}

#[test]
fn a_typo_asks_again_and_the_end_of_input_leaves() {
    let shown = play("--seed 1", "99\n0\n-1\nabc\n1 2 3\n\n");
    assert_eq!(shown.matches("is not a choice here").count(), 5);
    assert!(shown.contains("Left unfinished") && !shown.contains("You drew"), "{shown}");
    assert!(play("--seed 1", "　２　\n").contains("You drew card 2"));
}

#[test]
fn a_person_can_move_any_card() {
    let shown = play("--seed 1 --seat 1 --arrange always", "1 3\n2 2\no\n");
    assert!(shown.contains("You moved card 1 to position 3") && shown.contains("there already"));
    assert!(shown.contains("You offered a mixed hand"));
}

#[test]
fn any_mix_of_people_and_bots_finishes_any_variant() {
    for table in [
        "--people 0 --players 8 --variant hidden",
        "--people 3 --ghosts 4",
        "--names 甲，乙 --bot easy,random --players 5 --variant 抽乌龟 --arrange mix",
        "--players 8 --ranks 2",
    ] {
        let result = play(&format!("{table} --seed 2 --json"), &ones());
        assert_eq!(serde_json::from_str::<Value>(&result).unwrap()["finished"], true, "{table}");
    }
}

#[test]
fn a_person_sees_no_other_hand() {
    let shown = play("--players 3 --seed 2", &ones());
    let mut secrets =
        shown.lines().filter(|line| line.contains("mixed: ") || line.contains("cards: "));
    assert!(secrets.clone().count() > 0 && secrets.all(|line| line.starts_with("You ")), "{shown}");
}

#[test]
fn a_resumed_game_goes_on_as_it_would_have() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, parts] =
        ["whole", "parts"].map(|name| folder.path().join(name).display().to_string());
    play(&format!("--players 3 --seed 5 --record {whole}"), &ones());
    assert!(play(&format!("--players 3 --seed 5 --record {parts}"), "1\n").contains("--resume"));
    play(&format!("--resume {parts}"), &ones());
    assert_eq!(std::fs::read(&whole).unwrap(), std::fs::read(&parts).unwrap());
    assert_eq!(json(&format!("replay {parts}"))["finished"], true);
}

#[test]
fn stats_and_the_hard_bot_both_find_a_habit() {
    let folder = tempfile::tempdir().unwrap();
    let first = folder.path().join("game.jsonl");
    play(&format!("--seed 1 --games 12 --record {}", first.display()), &ones());
    let files =
        folder.path().read_dir().unwrap().map(|file| file.unwrap().path().display().to_string());
    let files = files.collect::<Vec<_>>().join(" ");

    let you = &json(&format!("oldmaid stats {files} --player 你"))["players"][0];
    assert_eq!((&you["games"], &you["draws"]["favourite"]), (&12.into(), &"left_end".into()));
    assert!(text(&format!("oldmaid stats {files}")).contains("A habit with draws: the left end"));
    assert_refused(&format!("oldmaid stats {files} --player Ann"), "the players are You, hard");

    let shown = play(&format!("--seed 2 --games 5 --learn {files}"), &ones());
    assert!(shown.contains("Wins after game 5. You: 0, hard: 5"), "{shown}");
}
