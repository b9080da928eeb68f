//! `paiju ddz hint`, `bot`, `match` and `play`.

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stderr, stdout, text};

const HAND: &str = "3455678XJQKKA222B";

fn answers(args: &str, lines: &[String]) -> Vec<Value> {
    let output = stdout(paiju(args).write_stdin(lines.join("\n")), 0);
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_hint_ranks_the_replies() {
    let args = format!("ddz hint {HAND} --history 99,过 --bottom 49S --samples 300 --seed 1");
    let hint = json(&args);
    let plays = hint["plays"].as_array().unwrap();
    let mut cards: Vec<&str> = plays.iter().map(|play| play["play"].as_str().unwrap()).collect();
    assert_eq!((&hint["seat"], &hint["play"]), (&json!(2), &json!(cards[0])));
    assert!(plays.is_sorted_by(|a, b| a["win_rate"].as_f64() >= b["win_rate"].as_f64()));
    cards.sort_unstable();
    assert_eq!(cards, ["22", "KK", "pass"]);
    assert_eq!(json(&format!("{args} --lang zh")), hint);
    assert!(text(&args).contains("You are the second peasant. Beat 99 (pair) from the landlord"));
    assert!(text(&format!("{args} --lang zh")).contains("记牌器"));
}

#[test]
fn a_history_is_parted_by_commas_or_else_by_spaces() {
    let run = |history| {
        let args =
            format!("ddz hint {HAND} --notation standard --samples 20 --seed 1 --json --history");
        stdout(paiju(&args).arg(history), 0)
    };
    assert_eq!(run("9 10 J Q K， Ｐａｓｓ，"), run("9XJQK pass"));
}

#[test]
fn a_fresh_hand_gets_a_bid() {
    let strong = json("ddz hint 345678999KKAA22SB --bids 1,pass --samples 300 --seed 1");
    assert!(strong["bid"] == 3 && strong["strength"].as_f64() > Some(0.8));
    assert!(text("ddz hint 3344568899XJJQKKA --samples 300 --lang zh").contains("建议：不叫"));
}

#[test]
fn a_hint_from_few_deals_says_so() {
    let args = format!("ddz hint {HAND} --seed 1 --samples");
    assert_eq!(json(&format!("{args} 1"))["samples"], 1);
    assert!(text(&format!("{args} 1")).contains("rough"));
    assert!(!text(&format!("{args} 300")).contains("rough"));
}

#[test]
fn a_null_history_is_an_empty_one() {
    let request = json!({"hand": format!("{HAND}49S"), "history": null}).to_string();
    let plays = answers("ddz bot --bot greedy", &[request]);
    assert_eq!(plays, [json!({"play": "3456789XJQKA"})]);
}

#[test]
fn a_hint_refuses_what_cannot_be() {
    for (flags, cause) in [
        ("--history 99,88", "play 2 of the history (88, by seat 1): that does not beat 99"),
        ("--history 99,88 --lang zh", "第 2 手"),
        ("--history 99,Z", "play 2 of the history (\"Z\")"),
        ("--history 99,,JJ", "must have 18"),
        ("--history 99 --seat 2", "the turn of seat 1"),
        ("--history 9 --bottom 4", "must have 3 cards"),
        ("--bids 2,1", "bid 2: the highest bid is 2"),
        ("--bids many", "a bid is 1, 2, 3 or pass"),
        ("--ban single", "a game needs singles"),
    ] {
        assert_refused(&format!("ddz hint {HAND} {flags}"), cause);
    }
    assert_refused("ddz hint 333", "give 17 to bid, 20 for the landlord's first lead");
}

#[test]
fn the_bot_answers_each_line_and_goes_on_after_a_bad_one() {
    let hand = "3455678TJQKKA222R";
    let request = |history| json!({"seat": 1, "hand": hand, "bottom": "49B", "history": history});
    let lines = [
        request(json!(["B"])).to_string(),
        "not JSON".to_owned(),
        String::new(),
        request(json!(["B", "3"])).to_string(),
        json!({"hand": hand, "histroy": []}).to_string(),
        request(json!(["3456789"])).to_string(),
    ];
    let answers = answers("ddz bot --bot greedy --rules rlcard --notation rlcard", &lines);
    let error = |index: usize| answers[index]["error"].as_str().unwrap();
    assert_eq!((&answers[0], &answers[4]), (&json!({"play": "R"}), &json!({"play": "pass"})));
    assert!(error(1).contains("not a request") && error(3).contains("histroy"));
    assert!(error(2).contains("play 2 of the history (3, by seat 1): that does not beat B"));
    assert_eq!(answers.len(), 5);
}

#[test]
fn a_seed_repeats_the_bot_whatever_it_was_asked_before() {
    let lead = json!({"seat": 0, "hand": format!("{HAND}49S"), "history": []}).to_string();
    for bot in ["random", "search --samples 100"] {
        let answers = answers(&format!("ddz bot --seed 1 --bot {bot}"), &vec![lead.clone(); 4]);
        assert!(answers[0]["play"].is_string() && answers.iter().all(|it| *it == answers[0]));
    }
}

#[test]
fn a_match_plays_both_sides_on_any_number_of_threads() {
    let args = "ddz match heuristic 贪心 --games 200 --seed 1";
    let report = json(&format!("{args} --threads 1"));
    assert_eq!(json(&format!("{args} --threads 2")), report);
    assert!(report["games"] == 200 && report["ci95"][0].as_f64() > Some(0.6));
    assert!(text(args).contains("as the peasants"));

    let bidding = json("ddz match search random --bidding --games 6 --samples 20 --seed 1");
    assert!(bidding["by_side"].as_array().unwrap().len() == 3 && bidding["control"].is_object());
    assert_refused("ddz match best greedy", "write random, greedy, heuristic, expert or search");
}

#[test]
fn the_table_is_drawn_in_both_languages() {
    let play = |lang| {
        let args = format!("ddz play --seed 3 --bot greedy --lang {lang}");
        stdout(paiju(&args).write_stdin("?\n4\nxx\n３\np\nz\n33\n10 10\n44\n过\nquit\n"), 0)
    };
    insta::assert_snapshot!(play("en") + "\n" + &play("zh"));
}

#[test]
fn a_game_is_saved_resumed_and_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let run =
        |args: &str, input: String| stdout(paiju(args).current_dir(&folder).write_stdin(input), 0);
    let start = "ddz play --seed 5 --landlord 1 --samples 20 --record";
    let shown = run(&format!("{start} parts.jsonl --time 0.01"), "h\np\n".to_owned());
    assert!(shown.contains("Wins") && shown.contains("--resume parts.jsonl"));
    assert!(!shown.contains("East got"));

    // A peasant who never plays never has the lead, and so may always pass.
    let result = run("ddz play --resume parts.jsonl --samples 20 --json", "p\n".repeat(60));
    assert_eq!(serde_json::from_str::<Value>(&result).unwrap()["finished"], true);
    run(&format!("{start} whole.jsonl"), "p\n".repeat(60));
    let replay = run("replay parts.jsonl", String::new());
    assert_eq!(replay, run("replay whole.jsonl", String::new()));
    assert!(replay.contains("East got") && replay.contains("won, at a stake of"));

    let mut other_rules = paiju("ddz play --resume parts.jsonl --rules rlcard");
    assert!(stderr(other_rules.current_dir(&folder), 2).contains("cannot be used with"));
}
