//! Plays with wild cards.

use std::collections::{BTreeSet, HashSet};

use doudizhu_split::{Hand, Kind, Play, RuleSet, Rules, Wild, WildRules};
use proptest::prelude::*;
use serde_json::json;

use crate::brute::{Brute, Reading};
use crate::hand;
use crate::strategies::{hands, rules, seeded};
use crate::wild_brute::{self, wild_hands};

pub(crate) fn classic(wild: &str) -> WildRules {
    Rules::default().with_wild(wild.parse::<Wild>().unwrap())
}

fn plainly(play: &Play) -> Reading {
    (play.kind(), play.cards(), play.body())
}

fn label(play: &Play) -> String {
    format!("{}:{}", json!(play)["kind"].as_str().unwrap(), play.body())
}

fn labels(plays: &[Play]) -> String {
    if plays.is_empty() { "-".into() } else { Vec::from_iter(plays.iter().map(label)).join(" ") }
}

/// A play with this label, from any cards.
fn find(rules: WildRules, wanted: &str) -> Play {
    let body = hand(wanted.split_once(':').unwrap().1);
    let spare = hand("AA22").try_add(rules.wild().unwrap().cards_in(Hand::DECK) - hand("AA22"));
    let cards = body.try_add(spare.unwrap() - body).unwrap();
    rules.leads(cards).into_iter().find(|play| label(play) == wanted).expect(wanted)
}

#[test]
fn the_worked_cases_hold() {
    let rows: Vec<&str> = include_str!("../data/wild-cases.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 30);
    for row in rows {
        let [_, wild, cards, previous, readings, legal, _] = Vec::from_iter(row.split('\t'))[..]
        else {
            panic!("{row}")
        };
        let (rules, cards) = (classic(wild), hand(cards));
        let sorted = |labels: &str| BTreeSet::from_iter(labels.split(' ').map(str::to_owned));
        assert_eq!(sorted(&labels(&rules.readings(cards))), sorted(readings), "{row}");
        let mut plays = match previous {
            "-" => rules.leads(cards),
            label => rules.replies(cards, find(rules, label)),
        };
        plays.retain(|play| play.cards() == cards);
        assert_eq!(sorted(&labels(&plays)), sorted(legal), "{row}");
    }
}

fn check_leads(brute: &Brute, hand: Hand, wild: Wild) {
    let rules = brute.rules().with_wild(wild);
    let (leads, expected) = (rules.leads(hand), wild_brute::leads(brute, hand, wild));
    assert_eq!(BTreeSet::from_iter(leads.iter().map(plainly)), expected, "{hand} {wild}");
    assert_eq!(leads.len(), expected.len(), "a play came twice");
    for &play in &leads {
        let (cards, as_cards) = (play.cards(), play.as_cards());
        assert!(brute.readings(as_cards).contains(&(play.kind(), as_cards, play.body())));
        assert!(as_cards.contains(cards - wild.cards_in(cards)), "{play:?}");
        assert_eq!(rules.confirm(play), Some(play));
        assert!(rules.readings_as(cards, as_cards).contains(&play), "{play:?}");
        assert_eq!(serde_json::from_value::<Play>(json!(play)).unwrap(), play);
        let (real, faces): (Vec<_>, Vec<_>) = play.faces().unzip();
        assert_eq!((Hand::from_cards(real), Hand::from_cards(faces)), (Ok(cards), Ok(as_cards)));
    }
}

#[test]
fn shuttles_and_long_planes_agree_with_substitution() {
    for (set, cards) in [
        (RuleSet::Botzone, "3333444556789KK"),
        (RuleSet::Botzone, "333444455667789K"),
        (RuleSet::Classic, "333444555666778KK"),
        (RuleSet::Rlcard, "333444555667KKKSB"),
    ] {
        check_leads(&Brute { set, banned: vec![] }, hand(cards), "K".parse().unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn leads_agree_with_substitution((hand, wild) in wild_hands(11), brute in rules()) {
        check_leads(&brute, hand, wild);
    }

    #[test]
    fn replies_are_the_leads_that_win((hand, wild) in wild_hands(20), other in hands(12), brute in rules()) {
        let rules = brute.rules().with_wild(wild);
        let (leads, others) = (rules.leads(hand), rules.leads(other));
        for &last in others.iter().chain(&leads).step_by(1 + leads.len() / 25) {
            let wins = |play: &&Play| wild_brute::beats(plainly(play), plainly(&last), wild);
            let expected: Vec<Play> = leads.iter().filter(wins).copied().collect();
            prop_assert_eq!(rules.replies(hand, last), expected);
        }
    }

    #[test]
    fn thrift_keeps_every_kind_and_body((hand, wild) in wild_hands(20), brute in rules()) {
        let rules = brute.rules().with_wild(wild);
        let (all, few) = (rules.leads(hand), rules.thrifty().leads(hand));
        let bodies = |plays: &[Play]| BTreeSet::from_iter(plays.iter().map(|p| (p.kind(), p.body())));
        prop_assert_eq!(bodies(&all), bodies(&few));
        prop_assert!(HashSet::<_>::from_iter(&few).is_subset(&HashSet::from_iter(&all)));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn readings_agree_with_substitution((cards, wild) in wild_hands(20), brute in rules()) {
        let readings = brute.rules().with_wild(wild).readings(cards);
        let expected = wild_brute::readings(&brute, cards, wild);
        prop_assert_eq!(readings.len(), expected.len());
        prop_assert_eq!(BTreeSet::from_iter(readings.iter().map(plainly)), expected);
    }
}

#[test]
fn with_no_wild_rank_the_plays_are_the_plain_ones() {
    let cards = hand("333344455567899SB");
    assert_eq!(Rules::default().with_wild(None).leads(cards), Rules::default().leads(cards));
    assert_eq!(size_of::<Option<Play>>(), 16);
}

#[test]
fn the_default_reading_leads_high_and_replies_low() {
    let rules = classic("9");
    let read = |cards, last: Option<&str>| {
        rules.reading(hand(cards), last.map(|last| find(rules, last))).unwrap().to_string()
    };
    assert_eq!(read("56799", None), "56799=56789");
    assert_eq!(read("56799", Some("straight:34567")), "95679=45678");
    assert_eq!(read("8889", None), "8889=8888");
    assert_eq!(read("8889", Some("trio_single:555")), "8889");
    assert_eq!(read("8889", Some("trio_single:KKK")), "8889=8888");
    assert_eq!(read("333444555666", None), "333444555666");
    let banned = Rules::default().ban(Kind::Pair).with_wild(rules.wild());
    assert_eq!(
        banned.reading(hand("9K"), None),
        Err(doudizhu_split::ComboError::Banned(Kind::Pair))
    );
}

#[test]
fn typed_ranks_spend_a_wild_for_each_missing_card() {
    let rules = classic("7");
    assert_eq!(rules.spend(hand("5667K"), hand("5666")), Some(hand("5667")));
    assert_eq!(rules.spend(hand("5667K"), hand("6666")), None);
    assert_eq!(rules.spend(hand("7S"), hand("SB")), None);
    assert_eq!(rules.readings_as(hand("77"), hand("KK")), []);
    assert_eq!(rules.readings_as(hand("3337"), hand("3334"))[0].to_string(), "3337");
    assert_eq!(rules.readings_as(hand("3347"), hand("3335")), []);
}

#[test]
fn json_has_the_real_cards_and_the_reading() {
    let soft =
        json!({"kind": "soft_bomb", "cards": "7999", "as": "9999", "body": "9999", "kickers": ""});
    assert_eq!(json!(classic("7").reading(hand("7999"), None).unwrap()), soft);
    for (field, wrong) in [
        ("kind", "hard_bomb"),
        ("kind", "bomb"),
        ("cards", "7899"),
        ("cards", "999S"),
        ("cards", "7777"),
        ("cards", "77999"),
    ] {
        let mut play = soft.clone();
        play[field] = wrong.into();
        assert!(serde_json::from_value::<Play>(play).is_err(), "{field} {wrong}");
    }
}

#[test]
fn the_wild_rank_is_one_card_and_no_joker() {
    for ten in ["X", "x", "10", "T", "１０"] {
        assert_eq!(ten.parse(), Ok(Wild::ALL[7]));
    }
    for text in ["", "S", "大王", "77", "random"] {
        assert!(text.parse::<Wild>().is_err(), "{text}");
    }
}
