//! `paiju deck`.

use std::collections::HashSet;

use crate::support::{assert_refused, json, paiju, stderr, stdout, text};

#[test]
fn deals_in_turn_from_the_top_of_the_same_shuffle() {
    let (deal, order) = (json("deck deal --seed 9"), json("deck shuffle --seed 9"));
    let order = order["cards"].as_array().unwrap();
    for (position, card) in order[..15].iter().enumerate() {
        assert_eq!(&deal["hands"][position % 3][position / 3], card);
    }
    assert_eq!(deal["rest"].as_array().unwrap(), &order[15..]);
    assert_eq!(order.iter().map(|card| card.as_str()).collect::<HashSet<_>>().len(), 52);
}

#[test]
fn mixes_decks_and_jokers() {
    let deal = json("deck deal --players 4 --cards 25 --decks 2 --jokers --seed 1");
    assert_eq!(deal["rest"].as_array().unwrap().len(), 8);
    assert_eq!(deal.to_string().matches("big-joker").count(), 2);
}

#[test]
fn shows_a_deal_in_both_languages() {
    insta::assert_snapshot!(text("deck deal --seed 7") + &text("deck deal --seed 7 --lang zh"));
}

#[test]
fn the_audit_tells_fair_from_biased() {
    let fair =
        |args: &str| json(&format!("deck audit --samples 2000 --seed 1 {args}"))["fair"].clone();
    assert_eq!(fair(""), true);
    assert_eq!(fair("--method sattolo"), false);
    assert_eq!(fair("--method riffle --times 3"), false);
}

#[test]
fn an_audit_that_runs_out_of_time_gives_no_verdict() {
    assert!(stderr(&mut paiju("deck audit --time 0"), 3).contains("stopped"));
    assert!(stdout(&mut paiju("deck audit --time 0 --json"), 3).contains(r#""fair":null"#));
}

#[test]
fn refuses_what_cannot_be_dealt() {
    assert_refused("deck deal --players 11", "from 52 cards");
    assert_refused("deck deal --players 18446744073709551615", "from 52 cards");
    assert_refused("deck deal --players 0", "at least one player");
    assert_refused("deck deal --decks 99999999999", "1 to 1000");
    assert_refused("deck audit --samples 3", "100 or more");
}
