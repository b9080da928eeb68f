//! Other programs as bots, and `ddz bot` as such a program.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{json, paiju, stderr, stdout};

const PAIJU: &str = env!("CARGO_BIN_EXE_paiju");

fn match_with(game: &str, bot: &str, rest: &str) -> Value {
    let mut command = paiju(&format!("{game} match"));
    command.arg(bot).args(rest.split(' ')).args(["--seed", "1", "--json"]);
    serde_json::from_str(&stdout(&mut command, 0)).unwrap()
}

fn ask(flags: &str, request: &Value) -> Value {
    let mut command = paiju(&format!("ddz bot --seed 1 {flags}"));
    serde_json::from_str(&stdout(command.write_stdin(format!("{request}\n")), 0)).unwrap()
}

#[test]
fn a_bot_in_another_process_plays_as_it_does_in_this_one() {
    let exec = format!("exec:'{PAIJU}' ddz bot --bot greedy --seed 1");
    let botzone = format!("botzone:'{PAIJU}' ddz bot --bot greedy --protocol botzone");
    for (bot, rules) in
        [(&exec, "classic"), (&exec, "rlcard --notation rlcard --ban pair"), (&botzone, "botzone")]
    {
        for flags in ["--games 4", "--games 6 --bidding"] {
            let rest = format!("heuristic {flags} --rules {rules}");
            let (outside, own) =
                (match_with("ddz", bot, &rest), match_with("ddz", "greedy", &rest));
            assert_eq!(outside["tally"], own["tally"], "{bot} {flags}");
        }
    }
}

#[test]
fn every_game_has_a_bot_that_its_match_can_seat() {
    for (game, bot, rest) in [
        ("oldmaid", "hard", "easy --players 3 --games 6"),
        ("sgs", "heuristic", "random --players 3 --games 3"),
    ] {
        let report =
            match_with(game, &format!("exec:'{PAIJU}' {game} bot --bot {bot} --seed 1"), rest);
        assert_eq!(report["forfeits"], json!([0, 0]), "{report}");
    }
}

#[test]
fn an_old_maid_request_with_any_number_changed_gets_an_answer_or_an_error() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("requests");
    match_with(
        "oldmaid",
        &format!("exec:tee '{}' | '{PAIJU}' oldmaid bot", log.display()),
        "easy --games 1 --threads 1",
    );
    let requests = std::fs::read_to_string(log).unwrap();
    let request = requests.lines().nth(5).unwrap();
    let digits = request.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at);
    let changed = digits.flat_map(|at| {
        ["0", "1", "7", "99"].map(|to| format!("{}{to}{}\n", &request[..at], &request[at + 1..]))
    });
    let input = String::from_iter(changed);
    let answers = stdout(paiju("oldmaid bot").write_stdin(input.clone()), 0);
    assert_eq!(answers.lines().count(), input.lines().count());
    assert!(answers.contains("action") && answers.contains("error"));
}

#[test]
fn a_bot_that_crashes_stalls_or_cheats_forfeits() {
    for (game, command, reason) in [
        ("ddz", "exit 7", "ended without an answer (exit status: 7)"),
        ("ddz", "sleep 600", "no answer within 0.2 s"),
        ("ddz", "yes hello", "`hello`, which is not JSON"),
        ("ddz", r#"yes '{"play":"34"}'"#, "no legal move"),
        ("oldmaid", r#"yes '{"action":{"draw":99}}'"#, "no legal move"),
        ("sgs", r#"yes '{"error":"oops"}'"#, "reported an error: oops"),
    ] {
        let timeout = if command.starts_with("sleep") { 0.2 } else { 60.0 };
        let report = match_with(
            game,
            &format!("exec:{command}"),
            &format!("random --games 2 --timeout {timeout}"),
        );
        assert_eq!(
            (&report["forfeits"], &report["win_rate"]),
            (&json!([2, 0]), &json!(0.0)),
            "{report}"
        );
        assert!(
            report["first_forfeits"][0]["reason"]["en"].as_str().unwrap().contains(reason),
            "{report}"
        );
    }
    let mut second = paiju("ddz match random exec:false --games 2");
    let text = stdout(&mut second, 0);
    assert!(text.contains("wins 100.0%") && text.contains("forfeited, and so lost: 2"), "{text}");
}

#[test]
fn a_botzone_program_is_asked_for_every_move() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("inputs");
    // The input is logged first, since a program is stopped as soon as it has answered.
    let bot = format!(
        "botzone:head -n 1 >> '{0}'; tail -n 1 '{0}' | '{PAIJU}' ddz bot --bot greedy --protocol botzone",
        log.display()
    );
    match_with("ddz", &bot, "greedy --games 3 --bidding --threads 1");
    let count =
        |line| serde_json::from_str::<Value>(line).unwrap()["requests"].as_array().unwrap().len();
    let inputs = std::fs::read_to_string(log).unwrap();
    let counts = Vec::from_iter(inputs.lines().map(count));
    assert!(
        counts.len() > 15 && counts.windows(2).all(|pair| [1, pair[0] + 1].contains(&pair[1])),
        "{counts:?}"
    );
}

#[test]
fn a_call_runs_no_program_unless_its_host_does() {
    let request = json!({"a": "exec:true", "b": "random"});
    let error =
        paiju::call("ddz.match", request, &paiju::Context::new(paiju::Seed::new(0))).unwrap_err();
    assert_eq!((error.code, error.field.as_deref()), (paiju::Code::BadInput, Some("a")));
}

#[test]
fn the_records_of_a_match_give_its_win_rate_and_adp() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("games");
    let report =
        json(&format!("ddz match greedy random --games 20 --seed 3 --record {}", path.display()));
    let other = format!("ddz match greedy random --games 2 --seed 4 --record {}", path.display());
    assert!(stderr(&mut paiju(&other), 2).contains("another folder"));
    let mut scores = Vec::new();
    for file in std::fs::read_dir(path).unwrap() {
        let file = file.unwrap().path();
        let (game, text) =
            (json(&format!("replay {}", file.display())), std::fs::read_to_string(file).unwrap());
        let bombs =
            text.matches(r#""kind":"bomb""#).count() + text.matches(r#""kind":"rocket""#).count();
        let winner = game["outcome"]["winners"][0].as_u64().unwrap() as usize;
        scores.push(
            f64::from(2 << bombs)
                * if game["players"][winner]["bot"] == "greedy" { 1.0 } else { -1.0 },
        );
    }
    assert_eq!(scores.len(), 20);
    assert!(scores.iter().any(|score| score.abs() > 2.0), "no bomb was played");
    assert_eq!(report["adp"], scores.iter().sum::<f64>() / 20.0);
    assert_eq!(
        report["win_rate"],
        scores.iter().filter(|&&score| score > 0.0).count() as f64 / 20.0
    );
}

#[test]
fn slices_merge_into_exactly_the_whole_match() {
    let folder = tempdir().unwrap();
    let contest = "oldmaid match hard easy --players 3 --block 2 --seed 1 --json";
    for (name, first, games) in [("a", 0, 12), ("b", 4, 42), ("c", 18, 9)] {
        let slice =
            stdout(&mut paiju(&format!("{contest} --first-deal {first} --games {games}")), 0);
        std::fs::write(folder.path().join(name), slice).unwrap();
    }
    let whole = stdout(&mut paiju(&format!("{contest} --games 63")), 0);
    assert_eq!(stdout(paiju("merge c a b --json").current_dir(&folder), 0), whole);
    for wrong in ["merge a c", "merge a b b"] {
        assert!(stderr(paiju(wrong).current_dir(&folder), 2).contains("slices must meet"));
    }
}

#[test]
fn ddz_bot_bids_echoes_an_id_and_takes_a_level() {
    let strong =
        json!({"id": [7], "hand": "345JJJKKAAA2222SB", "bids": [0, 1], "bot": "heuristic"});
    assert_eq!(ask("", &strong), json!({"id": [7], "bid": 3}));
    assert_eq!(
        ask("", &json!({"hand": "33445577889XXJJQQ", "bids": [2], "bot": "greedy"})),
        json!({"bid": 0})
    );
    let refused = ask("", &json!({"id": "x", "hand": "3", "bids": []}));
    assert!(refused["id"] == "x" && refused["error"].as_str().unwrap().contains("17"), "{refused}");
}

#[test]
fn ddz_bot_and_hint_take_what_douzero_holds() {
    let request = json!({
        "seat": "landlord_up",
        "hand": [3, 4, 5, 5, 6, 7, 8, 10, 11, 12, 13, 13, 14, 17, 17, 17, 30],
        "bottom": [4, 20],
        "history": [[9, 9], []],
    });
    assert_eq!(ask("--bot greedy --rules douzero", &request), json!({"play": [13, 13]}));
    let letters = json!({"hand": "3455678TJQKKA222D", "bottom": "4X", "history": ["99", ""]});
    assert_eq!(ask("--bot greedy --notation douzero", &letters), json!({"play": "KK"}));

    let hint =
        json("ddz hint 34456789JJQKKAA --history 3,5,T,Q,K,,2 --seat landlord_down --samples 20");
    assert_eq!((&hint["seat"], &hint["play"]), (&json!(1), &json!("pass")));
    assert_eq!(json("ddz classify 14,14,14,30")["plays"][0]["cards"], "AAAD");
}

#[test]
fn a_botzone_player_answers_a_shuttle() {
    let own = Vec::from_iter(8..25);
    let first = json!({"own": own, "publiccard": [0, 1, 2], "landlord": 2, "pos": 0, "finalbid": 1,
        "history": [[], [0, 1, 2, 3, 4, 5, 6, 7]]});
    let input = json!({"requests": [{"own": own, "bid": []}, first], "responses": [0]});
    for bot in ["random", "greedy", "heuristic", "expert", "search"] {
        let answer = ask(&format!("--protocol botzone --bot {bot}"), &input);
        let cards: Vec<u8> = serde_json::from_value(answer["response"].clone()).unwrap();
        assert!(
            [0, 4, 8].contains(&cards.len()) && cards.iter().all(|card| own.contains(card)),
            "{answer}"
        );
    }
}
