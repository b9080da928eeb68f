//! `paiju ddz`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stderr, stdout, text};

fn lines(args: &str) -> Vec<String> {
    text(args).lines().map(str::to_owned).collect()
}

/// One field of each play that a command lists.
fn plays(args: &str, field: &str) -> Vec<Value> {
    json(args)["plays"].as_array().unwrap().iter().map(|play| play[field].clone()).collect()
}

#[test]
fn lists_one_split_a_line_and_the_hand_on_stderr() {
    let splits = lines("ddz split 333456789X");
    assert_eq!((splits.len(), HashSet::<&String>::from_iter(&splits).len()), (44, 44));
    assert!(splits.contains(&"[33,34567,8,9,X]".to_owned()));
    paiju("doudizhu split 10 9 8 7 6 5 4 3 3 3")
        .assert()
        .stderr("333456789X: 44 splits, 2 plays at the fewest\n");
}

#[test]
fn text_puts_the_body_first_and_json_ascends() {
    assert_eq!(text("ddz split 3444 --best 1"), "[4443]\n");
    paiju("ddz split 3444 --best 1 --json").assert().stdout("[\"3444\"]\n").stderr("");
}

#[test]
fn flags_narrow_the_splits() {
    let split = |flags: &str| lines(&format!("ddz split 333456789X {flags}"));
    assert_eq!(split("--no-kickers").len(), 29);
    assert_eq!(split("--ban 三带一").len(), 29);
    assert_eq!(split("--limit 5"), split("")[..5]);
    assert_eq!(split("--best 2"), ["[3334,56789X]", "[333,456789X]"]);
    assert_eq!(split("--best 2 --limit 1"), ["[3334,56789X]"]);
    assert_eq!(split("--with 34567 --with 33"), ["[33,34567,8,9,X]"]);
}

#[test]
fn counts_under_the_chosen_rules() {
    let count = |args: &str| json(&format!("ddz split {args} --count"));
    assert_eq!(count("44443333"), json!({"hand": "33334444", "splits": 42, "fewest_plays": 1}));
    assert_eq!(count("33334444 --rules rlcard")["splits"], 41);
    assert_eq!(count("33334444 --rules rlcard --ban four_singles，四带两对")["splits"], 37);
    assert_eq!(count("34 --ban single"), json!({"hand": "34", "splits": 0, "fewest_plays": null}));
}

#[test]
fn counts_each_line_of_a_file() {
    let count = || paiju("ddz split --file - --count --json");
    let output = stdout(count().write_stdin("\u{feff}# jokers\r\n王炸\r\n\r\n 3 3 \r33\n"), 0);
    let hands = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    assert_eq!(Vec::from_iter(hands.map(|count| count["hand"].clone())), ["SB", "33", "33"]);

    assert!(stderr(count().write_stdin("33\n\n3Z\n"), 2).contains("standard input, line 3: 'Z'"));
    assert!(stderr(count().write_stdin("T\nX\n"), 2).contains("line 2"));
    assert!(stderr(count().write_stdin("\n"), 2).contains("no hands"));
    assert!(stderr(&mut paiju("ddz split --file no-such-file --count"), 1).contains("cannot read"));
}

#[test]
fn running_out_of_time_exits_with_3() {
    assert!(stderr(&mut paiju("ddz split 3334 --time 0"), 3).contains("stopped"));
    let mut count = paiju("ddz split --file - --count --time 0");
    assert!(stderr(count.write_stdin("3\n4\n"), 3).contains("0 of 2 hands"));
}

#[test]
fn lists_leads_up_to_a_whole_deck() {
    let deck = "3456789XJQKA2".repeat(4) + "SB";
    assert_eq!(plays(&format!("ddz moves {deck} --rules rlcard"), "kind").len(), 27_471);
    assert_eq!(plays("ddz moves 33SB", "cards"), ["3", "S", "B", "33", "SB"]);
}

#[test]
fn replies_beat_any_reading() {
    assert_eq!(plays("ddz moves 33AA2222 --beat KK", "cards"), ["AA", "22", "2222"]);
    let kinds = plays("ddz moves 55556666 --beat 33334444", "kind");
    assert_eq!(kinds, ["plane_singles", "four_pairs", "four_pairs", "bomb", "bomb"]);
    assert_eq!(json("ddz moves 2222 --beat 王炸"), json!({"hand": "2222", "plays": []}));
}

#[test]
fn classifies_exactly_the_cards_given() {
    let play = json!({"kind": "trio_single", "cards": "3444", "body": "444", "kickers": "3"});
    assert_eq!(json("ddz classify 4443"), json!({"hand": "3444", "plays": [play]}));
    assert_eq!(json("ddz classify 3456"), json!({"hand": "3456", "plays": []}));
}

#[test]
fn answers_in_the_notation_of_all_the_hands() {
    assert_eq!(json("ddz moves TB --beat R")["hand"], "TB");
    assert_eq!(plays("ddz moves B --beat 2", "cards"), ["B"]);
    assert_eq!(plays("ddz moves 王炸 --beat 22 --notation douzero", "cards"), ["XD"]);
    assert_refused("ddz moves B --beat T", "(rlcard notation); name the notation with --notation");
    assert_refused("ddz split XX --with 10", "(douzero notation)");
}

#[test]
fn refusals_name_the_cards_at_fault() {
    assert_refused("ddz split 333344445555666677778", "21 cards");
    assert_refused("ddz split 33333 --lang zh", "第 5 张");
    assert_refused("ddz split ,", "no cards");
    assert_refused("ddz split 3345 --with 55", "--with \"55\": the hand does not have");
    assert_refused("ddz split 3334 --with 3334 --no-kickers", "trio with single");
    assert_refused("ddz moves 333 --beat 33", "a fifth 3");
    assert_refused("ddz moves 333 --beat 45", "--beat \"45\": these cards are not a combo");
    assert_refused("ddz classify 3 --ban four", "four_singles");
    assert_refused("ddz classify 3 --rules tencent", "classic, rlcard, douzero, openspiel");
}

#[test]
fn shows_plays_in_both_languages() {
    let commands = [
        "moves 3334567899SB",
        "moves 55556666 --beat 33334444",
        "moves TB --beat R",
        "classify 33334444",
        "classify 2222SB --rules rlcard",
        "split 333456789X --count",
    ];
    let show = |lang| commands.map(|args| text(&format!("ddz {args} --lang {lang}"))).concat();
    insta::assert_snapshot!(show("en") + &show("zh"));
}

#[test]
fn the_demo_splits_a_hand() {
    let demo = json("demo --seed 1");
    assert_eq!(
        (&demo["ddz"]["splits"], &demo["ddz"]["best"][0]),
        (&json!(44), &json!(["3334", "56789X"]))
    );
}

#[test]
fn the_last_line_of_a_long_file_settles_the_notation_of_the_first() {
    let count = |last: &str| {
        let mut command = paiju("ddz split --count --file -");
        command.write_stdin(format!("＃ 手牌\n,,\n{}{last}\n", "“Ｔ”，B\n".repeat(3_000)));
        command
    };
    let answers = stdout(&mut count("3R"), 0);
    assert_eq!(answers.matches("TB (rlcard notation): 1 split").count(), 3_000);
    assert!(stderr(&mut count("3"), 2).contains("line 3: beside a T"));
    assert!(stderr(&mut count("RR"), 2).contains("line 3003"));
    assert!(
        stderr(&mut count(&" 3".repeat(5_000)), 2).contains("line 3003: this is over 4096 bytes")
    );
}

#[test]
fn joker_words_are_jokers_and_two_hands_on_a_line_are_refused() {
    for jokers in ["BJ RJ", "大小王"] {
        assert_eq!(json(&format!("ddz split {jokers} --count --notation rlcard"))["hand"], "BR");
    }
    assert_refused("ddz split 3 BJ", "name the notation with --notation");
    let mut count = paiju("ddz split --file - --count");
    assert!(stderr(count.write_stdin("3\t3\n3345\t6789\n"), 2).contains("line 2: a tab"));
}
