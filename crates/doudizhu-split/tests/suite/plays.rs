//! Readings, comparison, leads and replies.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use doudizhu_split::{ComboError, Hand, Kind, Play, RuleSet, Rules};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::brute::{self, Brute, Reading};
use crate::hand;
use crate::strategies::{hands, rules, seeded};

fn sorted(plays: impl IntoIterator<Item = Play>) -> Vec<Reading> {
    let mut readings: Vec<Reading> =
        plays.into_iter().map(|play| (play.kind(), play.cards(), play.body())).collect();
    readings.sort();
    readings
}

fn play(text: &str) -> Play {
    Rules::default().reading(hand(text)).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn leads_and_readings_match_brute_force(hand in hands(16), brute in rules()) {
        let rules = brute.rules();
        let expected = Vec::from_iter(brute.leads(hand));
        prop_assert_eq!(&sorted(rules.leads(hand)), &expected);
        let classified = brute::parts(hand).into_iter().flat_map(|part| rules.readings(part));
        prop_assert_eq!(sorted(classified), expected);
    }

    #[test]
    fn replies_are_the_leads_that_beat(
        hand in hands(30), other in hands(20), brute in rules(), pick: Index,
    ) {
        let rules = brute.rules();
        let (leads, theirs) = (rules.leads(hand), rules.leads(other));
        prop_assume!(!theirs.is_empty());
        let last = *pick.get(&theirs);
        let beating = |lasts: &[Play]| -> Vec<Play> {
            leads.iter().copied().filter(|play| lasts.iter().any(|&it| rules.beats(*play, it))).collect()
        };
        prop_assert_eq!(rules.replies(hand, last), beating(&[last]));
        let readings = Vec::from_iter(rules.readings(last.cards()));
        prop_assert_eq!(rules.replies_to_combo(hand, last.cards()), Ok(beating(&readings)));
    }
}

#[test]
fn every_combo_of_the_deck_has_the_readings_that_brute_force_finds() {
    let mut combos = BTreeSet::from_iter(Rules::default().combos(Hand::DECK));
    combos.extend(Rules::new(RuleSet::Botzone).combos(Hand::DECK));
    for &set in RuleSet::ALL {
        let brute = Brute { set, banned: vec![] };
        let expected: BTreeSet<Reading> =
            combos.iter().flat_map(|&it| brute.readings(it)).collect();
        let expected = Vec::from_iter(expected);
        let rules = brute.rules();
        assert!(sorted(combos.iter().flat_map(|&it| rules.readings(it))) == expected, "{set}");
        assert!(sorted(rules.leads(Hand::DECK)) == expected, "{set}");
    }
}

#[test]
fn a_play_beats_a_lower_one_of_its_shape_and_bombs_beat_the_rest() {
    let wins = [
        ("2", "A"),
        ("B", "S"),
        ("4443", "333A"),
        ("45678", "34567"),
        ("3333", "222234"),
        ("3333", "B"),
        ("4444", "3333"),
        ("SB", "2222"),
    ];
    for (high, low) in wins {
        assert!(play(high).beats(play(low)) && !play(low).beats(play(high)), "{high} {low}");
    }
    for (a, b) in
        [("456789", "34567"), ("44", "3"), ("3335", "3334"), ("44455", "3336"), ("SB", "SB")]
    {
        assert!(!play(a).beats(play(b)) && !play(b).beats(play(a)), "{a} {b}");
    }
}

#[test]
fn douzero_and_botzone_compare_their_rare_plays_in_their_own_way() {
    use RuleSet::{Botzone, Classic, Douzero};
    for (set, cards, last, may_follow) in [
        (Classic, "6667778889XJ", "333444555KKK", true),
        (Douzero, "6667778889XJ", "333444555KKK", false),
        (Douzero, "333444555KKK", "6667778889XJ", true),
        (Douzero, "888999XXXJJJQKA2", "3334445556667777", false),
        (Douzero, "8888", "3334445556667777", true),
        (Douzero, "777888999JQK", "333444555666", false),
        (Douzero, "777888999XXX", "333444555666", true),
        (Douzero, "777888999XXX", "333444555JQK", true),
        (Botzone, "55556666", "33334444", true),
        (Botzone, "55556666789X", "33334444", false),
        (Botzone, "55556666789X", "33334444JQKA", true),
        (Botzone, "555567", "33334444", false),
        (Botzone, "5555", "33334444", true),
    ] {
        let replies = Rules::new(set).replies_to_combo(hand(cards), hand(last)).unwrap();
        let found = replies.iter().any(|reply| reply.cards() == hand(cards));
        assert_eq!(found, may_follow, "{cards} after {last} under {set}");
    }
    assert_eq!(
        Rules::new(Botzone).reading(hand("33344455")),
        Err(ComboError::Kickers(Kind::PlaneSingles))
    );
}

#[test]
fn the_usual_reading_has_no_kickers_or_else_the_highest_body() {
    assert_eq!(play("333444555666").kind(), Kind::Plane);
    assert_eq!(play("33334444").body(), hand("4444"));
    assert_eq!(play("333444555666777X").body(), hand("444555666777"));
}

#[test]
fn says_why_cards_are_not_a_combo() {
    let why = |set, cards| Rules::new(set).reading(hand(cards)).unwrap_err();
    for cards in ["", "34", "JQKA2", "AAA222", "333SB", "33445566778899XXJJQQKK"] {
        assert_eq!(why(RuleSet::Classic, cards), ComboError::NoShape, "{cards}");
    }
    assert_eq!(why(RuleSet::Openspiel, "333345"), ComboError::Banned(Kind::FourSingles));
    assert_eq!(why(RuleSet::Rlcard, "3333SB"), ComboError::Kickers(Kind::FourSingles));
}

#[test]
fn generation_stops_wherever_the_visitor_breaks() {
    let (rules, cards) = (Rules::default(), hand("3333444555667789SB"));
    for (index, &wanted) in rules.leads(cards).iter().enumerate() {
        let mut seen = 0;
        let flow = rules.visit_leads(cards, |play| {
            seen += 1;
            if play == wanted { ControlFlow::Break(play) } else { ControlFlow::Continue(()) }
        });
        assert_eq!((flow, seen), (ControlFlow::Break(wanted), index + 1));
    }
    let first = rules.visit_replies(cards, play("55"), ControlFlow::Break);
    assert_eq!(first, ControlFlow::Break(play("66")));
}
