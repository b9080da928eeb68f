//! `paiju ddz solve`.

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stdout, text};

const HARD: &str = "33467778899JKAA2 34489XXXJQQQKK22";

/// What `--play --json` prints for these lines of input.
fn follow(args: &str, input: &str) -> Vec<Value> {
    let output = stdout(paiju(&format!("ddz solve {args} --play --json")).write_stdin(input), 0);
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn only_breaking_the_bomb_wins() {
    let answer = json("ddz solve AAAA6667 2KQJ3333 4 --turn 1 --all");
    assert_eq!((&answer["verdict"], &answer["winning"]), (&json!("win"), &json!(["3"])));
    assert_eq!(answer["line"], json!(["3", "4"]));
    assert_eq!(json("demo --seed 1")["ddz_endgame"]["winning"], json!(["3"]));
}

#[test]
fn a_loss_is_an_answer() {
    let answer = json("ddz solve 34444 55556");
    assert_eq!((&answer["verdict"], &answer["winning"]), (&json!("lose"), &json!([])));
}

#[test]
fn starts_in_mid_trick() {
    let winning = |args: &str| json(&format!("ddz solve {args} --all"))["winning"].clone();
    assert_eq!(winning("3K 4 --beat 9"), json!(["K"]));
    assert_eq!(winning("3K 45 --beat 9"), json!(["K", "pass"]));
    // The partner has one card left, and must be left on lead.
    assert_eq!(winning("A 3 45K --turn 2 --beat 99 --by 1"), json!(["pass"]));
    assert_eq!(winning("A 3 45K --turn 2 --beat 99 --by 0"), json!([]));
}

#[test]
fn rules_bans_and_notation_apply() {
    assert_eq!(json("ddz solve 333345 22")["winning"], json!(["333345"]));
    assert_eq!(json("ddz solve 34567 2 --ban straight")["verdict"], "lose");
    assert_eq!(json("ddz solve 333345 SB --rules openspiel")["verdict"], "lose");
    assert_eq!(json("ddz solve TR 3B")["line"], json!(["R", "pass", "T"]));
}

#[test]
fn a_number_chooses_a_reading() {
    let verdict =
        |beat: &str| json(&format!("ddz solve 55566678 2 --beat {beat}"))["verdict"].clone();
    assert_eq!(verdict("33334444#1"), "win");
    assert_eq!(verdict("33334444#2"), "lose");
    let guess = paiju("ddz solve 55566678 2 --beat 33334444").assert().success();
    assert!(String::from_utf8_lossy(&guess.get_output().stderr).contains("33334444#1"));
    assert_refused("ddz solve 5 2 --beat 33334444#4", "from 1 to 3");
}

#[test]
fn a_spent_budget_is_unknown() {
    for limit in ["--time 0", "--nodes 10"] {
        let output = stdout(&mut paiju(&format!("ddz solve {HARD} {limit} --json")), 3);
        assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["verdict"], "unknown");
    }
    assert_eq!(json(&format!("ddz solve {HARD} --memory 1"))["verdict"], "lose");
}

#[test]
fn bad_positions_are_refused() {
    assert_refused("ddz solve 345", "2 or 3 hands, not 1");
    assert_refused("ddz solve 3 4 5 6", "in quotes");
    assert_refused("ddz solve 333 33", "fifth 3");
    assert_refused("ddz solve 333 4 --beat 33", "--beat \"33\"");
    assert_refused("ddz solve 333344445555666677778 9", "21 cards");
    assert_refused("ddz solve 3 4 --turn 2", "--turn: there is no seat 2");
    assert_refused("ddz solve 3 4 --beat 5 --by 0", "--by: seat 0 is to move");
    assert_refused("ddz solve 3 4 --by 1", "--beat");
    assert_refused("ddz solve 3 4 --beat 56", "not a combo");
    assert_refused("ddz solve 3 4 --memory 0", "--memory");
    assert_refused("ddz solve 3 4 --turn 2 --lang zh", "没有座位 2");
}

#[test]
fn play_answers_refuses_and_undoes() {
    let lines = follow("3XXKAA XXJJQKA", "undo\n9\nX\na\nu\np\n");
    assert_eq!((&lines[0]["answers"], &lines[0]["verdict"]), (&json!(["K"]), &json!("win")));
    for (line, fault) in lines[1..].iter().zip(["nothing to undo", "does not have", "not beat"]) {
        assert!(line["error"].as_str().unwrap().contains(fault), "{line}");
    }
    assert_eq!((&lines[4]["answers"], &lines[4]["hands"][1]), (&json!(["pass"]), &json!("XXJJQK")));
    assert_eq!((&lines[5]["answers"], &lines[5]["hands"]), (&json!([]), &lines[0]["hands"]));
    assert_eq!((lines.len(), &lines[6]["verdict"]), (7, &json!("win")));
}

#[test]
fn play_moves_both_peasants_and_takes_a_mistake() {
    let lines = follow("AAAA6667 2KQJ3333 4 --turn 1", "");
    assert_eq!((&lines[0]["answers"], &lines[0]["winner"]), (&json!(["3", "4"]), &json!(2)));

    let lines = follow("34 5", "pass\n");
    assert_eq!(lines[0]["verdict"], "lose");
    assert_eq!((&lines[1]["verdict"], &lines[1]["winner"]), (&json!("win"), &json!(0)));
}

#[test]
fn shows_a_solution_in_both_languages() {
    let shown = ["en", "zh"].map(|lang| {
        let solved = text(&format!("ddz solve AAAA6667 2KQJ3333 4 --turn 1 --all --lang {lang}"));
        let mut command = paiju(&format!("ddz solve 3K 45 --beat 9 --play --lang {lang}"));
        format!("{solved}\n{}", stdout(command.write_stdin("过\n"), 0))
    });
    insta::assert_snapshot!(shown.join("\n"));
}
