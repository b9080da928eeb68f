//! `paiju ddz` with `--wild`, and `paiju ddz arrange`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{assert_refused, json, paiju, stdout, text};

fn field(plays: &Value, name: &str) -> Value {
    plays.as_array().unwrap().iter().map(|play| play[name].clone()).collect()
}

#[test]
fn a_play_has_its_real_cards_and_what_they_stand_for() {
    assert_eq!(
        json("ddz classify 9997 --wild 7")["plays"],
        json!([
            {"kind": "trio_single", "cards": "7999", "as": "7999", "body": "999", "kickers": "7"},
            {"kind": "soft_bomb", "cards": "7999", "as": "9999", "body": "9999", "kickers": ""},
        ])
    );
    assert_eq!(json("ddz classify TR --wild 10")["plays"], json!([]));
    assert_eq!(json("ddz classify TK --wild 10")["plays"][0]["as"], "KK");
    assert_eq!(
        text("ddz classify 45672 --wild 2"),
        "45672: 2 readings\nstraight  24567=34567 45672=45678\n"
    );
}

#[test]
fn replies_beat_the_named_reading_or_else_any() {
    let kinds = |beat: &str| {
        field(&json(&format!("ddz moves 3KKK4444 --wild 7 --beat {beat}"))["plays"], "kind")
    };
    assert_eq!(kinds("7999=9999"), json!(["hard_bomb"]));
    assert_eq!(kinds("7999#2"), json!(["hard_bomb"]));
    assert_eq!(kinds("7999"), json!(["trio_single", "trio_single", "hard_bomb"]));
    assert_refused("ddz moves 3 --wild 7 --beat 7999=8888", "7999#2");
}

#[test]
fn a_declaration_may_have_spaces_and_is_explained_where_it_has_no_place() {
    let hint = |history: &str| {
        let mut command =
            paiju("ddz hint 3344668XXXJJQQKKA --wild 7 --samples 5 --seed 1 --history");
        stdout(command.arg(history), 0)
    };
    let expected = hint("5779=5999 pass");
    for history in
        ["5779 = 5999 pass", "5779= 5999  pass", "5779　＝5999 pass", "5779 = 5999, pass"]
    {
        assert_eq!(hint(history), expected, "{history}");
    }
    assert_refused("ddz classify 5779=5999 --wild 7", "give only the real cards here");
    assert_refused("ddz moves 3XXX --wild 7 --beat 5779 = 5999", "as one word");
}

#[test]
fn sensible_plays_come_best_first() {
    let plays = json("ddz moves 55669999K --beat 4 --sensible");
    assert_eq!(field(&plays["plays"], "cards"), json!(["K", "5", "6", "9999", "9"]));
}

#[test]
fn splits_are_listed_counted_and_ranked() {
    let count = json("ddz split 3345679K --wild K --count");
    let listing = text("ddz split 3345679K --wild K --json");
    assert_eq!(count["splits"], HashSet::<&str>::from_iter(listing.lines()).len());
    assert_eq!(count["fewest_plays"], 2);
    assert_eq!(text("ddz split 3345679K --wild K --best 1"), "[33,4567K9]\n");
    assert_eq!(json("ddz split 3345679K --wild K --with 9K --with 34567 --count")["splits"], 1);
}

#[test]
fn an_endgame_says_what_each_wild_became() {
    assert_eq!(json("ddz solve 3456K 2")["verdict"], "lose");
    let answer = json("ddz solve 3456K 2 --wild K");
    assert_eq!((&answer["verdict"], &answer["line"]), (&json!("win"), &json!(["3456K"])));
    assert_eq!(answer["winning_plays"][0]["as"], "34567");
    assert_eq!(answer["line_plays"], answer["winning_plays"]);
    let verdict =
        |beat: &str| json(&format!("ddz solve 6888 2 --wild 7 --beat {beat}"))["verdict"].clone();
    assert_eq!([verdict("5779=5559"), verdict("5779=5999")], ["win", "lose"]);
}

#[test]
fn a_followed_puzzle_asks_which_reading_is_meant() {
    let follow = |input: &str| {
        let output =
            paiju("ddz solve 3K 57799A --wild 7 --beat A --play").write_stdin(input).output();
        let output = output.unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert!(follow("5779\n").contains("5779#2  9775=9995"), "{}", follow("5779\n"));
    for (input, left) in [("5779\n#2\n", "9A"), ("5779=5999\n", "9A"), ("9995\n", "7A")] {
        let output = follow(input);
        assert!(output.contains(&format!("Peasant   {left}  leads")), "{output}");
    }
    let steps = stdout(&mut paiju("ddz solve 3456K 2 --wild K --play --json"), 0);
    assert_eq!(serde_json::from_str::<Value>(&steps).unwrap()["answer_plays"][0]["as"], "34567");
}

#[test]
fn arranging_keeps_bombs_whole() {
    assert_eq!(
        json("ddz arrange 33334567899XJQKSB"),
        json!({"hand": "33334567899XJQKSB", "groups": ["SB", "3333", "456789", "9XJQK"]})
    );
    let wild = json("ddz arrange 3467999KK --wild K");
    assert_eq!(wild["groups"], json!(["999K", "3467K"]));
    assert_eq!(field(&wild["plays"], "as"), json!(["9999", "34567"]));
}

#[test]
fn what_cannot_be_is_refused() {
    for command in ["classify 33", "moves 33", "split 33", "arrange 33", "solve 3 4"] {
        for rank in ["S", "77", "random"] {
            assert_refused(&format!("ddz {command} --wild {rank}"), "cannot be the wild rank");
        }
    }
    assert_refused("ddz arrange 333444555666777888999", "at most 20");
    let deck = doudizhu_split::Hand::DECK;
    assert_refused(&format!("ddz moves {deck} --wild 2"), "more than 200000 plays");
    assert_refused("ddz split 3344556677889XSB2222 --wild 2 --best 100001", "100000");
}
