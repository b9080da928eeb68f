//! Listing, counting and ranking splits.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use doudizhu_split::{
    ComboError, Hand, Kind, Notation, RuleSet, Rules, Split, SplitError, SplitWriter, Splitter,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::hand;
use crate::strategies::{hands, rules, seeded};

/// The splits as sorted lists, with any repeats kept.
fn sorted(splits: impl IntoIterator<Item = Split>) -> Vec<Vec<Hand>> {
    let mut lists: Vec<Vec<Hand>> =
        splits.into_iter().map(|split| split.sorted_combos().collect()).collect();
    lists.sort();
    lists
}

/// Checks the iterator, the visitor and the tally against the splits that there should be.
fn assert_splits(splitter: &Splitter, expected: &[Vec<Hand>]) {
    assert_eq!(sorted(splitter), expected);

    let mut iterator = splitter.iter();
    let _ = splitter.visit(|split| {
        assert_eq!(Some(split), iterator.next().as_ref());
        assert_eq!(split.len(), split.combos().count());
        ControlFlow::<()>::Continue(())
    });
    assert_eq!((iterator.next(), iterator.next()), (None, None));

    let tally = splitter.tally();
    assert_eq!(tally.splits(), expected.len() as u64);
    assert_eq!(tally.fewest_plays(), expected.iter().map(Vec::len).min());
}

/// The order that `Splitter::best` documents.
fn strength(split: &Split, rules: Rules) -> impl Ord + use<> {
    let plays: Vec<_> = split.combos().map(|combo| rules.reading(combo).unwrap()).collect();
    let bombs = plays.iter().filter(|play| play.kind().is_bomb_or_rocket()).count();
    let mut ranks: Vec<_> = plays.iter().map(|play| play.rank()).collect();
    ranks.sort();
    (plays.len(), Reverse(bombs), Reverse(ranks), Vec::from_iter(split.sorted_combos()))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn splits_match_brute_force(hand in hands(16), brute in rules()) {
        let splitter = Splitter::new(hand, brute.rules()).unwrap();
        assert_splits(&splitter, &Vec::from_iter(brute.splits(hand)));
    }

    #[test]
    fn a_required_combo_filters_the_splits(hand in hands(14), brute in rules(), pick: Index) {
        let rules = brute.rules();
        let combos = rules.combos(hand);
        prop_assume!(!combos.is_empty());
        let combo = *pick.get(&combos);
        let splitter = Splitter::new(hand, rules).unwrap().containing(combo).unwrap();
        let expected = brute.splits(hand).into_iter().filter(|split| split.contains(&combo));
        assert_splits(&splitter, &Vec::from_iter(expected));

        let best = splitter.iter().min_by_key(|split| strength(split, rules));
        prop_assert_eq!(splitter.best(1), Vec::from_iter(best));
    }

    #[test]
    fn the_best_splits_head_the_sorted_list(hand in hands(16), brute in rules(), n in 0..40_usize) {
        let rules = brute.rules();
        let splitter = Splitter::new(hand, rules).unwrap();
        let mut all = Vec::from_iter(&splitter);
        all.sort_by_cached_key(|split| strength(split, rules));
        all.truncate(n);
        prop_assert_eq!(splitter.best(n), all);
    }

    #[test]
    fn the_writer_agrees_with_display_and_serde(
        hand in hands(14),
        brute in rules(),
        notation in select(Notation::ALL),
    ) {
        let (rules, mut out) = (brute.rules(), Vec::new());
        let (mut text, mut json) = (SplitWriter::text(rules, notation), SplitWriter::json(notation));
        for split in &Splitter::new(hand, rules).unwrap() {
            out.clear();
            text.write(&split, &mut out);
            json.write(&split, &mut out);
            let combos = split.sorted_combos().map(|combo| combo.display(notation).to_string());
            let list = serde_json::to_string(&Vec::from_iter(combos)).unwrap();
            let expected = format!("{}{list}", split.display(rules, notation));
            prop_assert_eq!(str::from_utf8(&out).unwrap(), expected);
        }
    }

    #[test]
    fn the_two_steps_reach_exactly_all_splits(hand in hands(17), brute in rules()) {
        let rules = brute.rules();
        prop_assume!(brute.set != RuleSet::Botzone || !rules.has_odd_plays(hand));
        let mut reached = BTreeSet::new();
        for kickerless in &Splitter::new(hand, Rules::new(brute.set).without_kickers()).unwrap() {
            let attachments = sorted(kickerless.attachments(rules));
            prop_assert!(attachments.is_sorted_by(|a, b| a < b), "{kickerless} repeats one");
            reached.extend(attachments);
        }
        prop_assert_eq!(Vec::from_iter(reached), sorted(&Splitter::new(hand, rules).unwrap()));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn splits_of_whole_hands_match_brute_force(
        cards in proptest::sample::subsequence(Vec::from_iter(Hand::DECK.cards()), 20),
        brute in rules(),
    ) {
        let hand = Hand::from_cards(cards).unwrap();
        let splitter = Splitter::new(hand, brute.rules()).unwrap();
        assert_splits(&splitter, &Vec::from_iter(brute.splits(hand)));
    }
}

#[test]
fn a_split_with_three_readings_comes_from_three_kickerless_splits() {
    let rules = Rules::default();
    let kickerless = Splitter::new(hand("33334444"), rules.without_kickers()).unwrap();
    let sources =
        kickerless.iter().filter(|split| split.attachments(rules).iter().any(|it| it.len() == 1));
    let sources: BTreeSet<String> = sources.map(|split| split.to_string()).collect();
    assert_eq!(Vec::from_iter(sources), ["[3,333444,4]", "[33,33,4444]", "[3333,44,44]"]);
}

#[test]
fn equal_splits_are_equal_however_they_were_found() {
    let splitter = Splitter::new(hand("333444555"), Rules::default()).unwrap();
    let all: HashSet<Split> = splitter.iter().collect();
    assert_eq!(all.len() as u64, splitter.tally().splits());
    let some = splitter.containing(hand("555")).unwrap();
    assert!(some.iter().all(|split| all.contains(&split)));
}

#[test]
fn every_card_can_be_required_as_a_single() {
    let cards = hand("33334444555566667777");
    let all = Splitter::new(cards, Rules::default()).unwrap();
    let singles = cards.cards().try_fold(all, |some, card| some.containing(card.into())).unwrap();
    assert_splits(&singles, &[cards.cards().map(Hand::from).collect()]);
    assert_eq!(singles.best(usize::MAX).len(), 1);
}

#[test]
fn the_empty_hand_has_one_split_and_a_ban_can_leave_none() {
    assert_splits(&Splitter::new(Hand::EMPTY, Rules::default()).unwrap(), &[vec![]]);
    assert_splits(&Splitter::new(hand("334"), Rules::default().ban(Kind::Single)).unwrap(), &[]);
}

#[test]
fn the_shortest_and_the_longest_lines_are_written_whole() {
    let json = |splitter: Splitter| {
        let mut out = Vec::new();
        SplitWriter::json(Notation::Standard).write(&splitter.best(1)[0], &mut out);
        serde_json::from_slice::<Vec<String>>(&out).unwrap()
    };
    let all = |cards| Splitter::new(hand(cards), Rules::default()).unwrap();
    assert!(json(all("")).is_empty());
    let cards = "33344455566677789XJQ";
    assert_eq!(json(all(cards)), [cards]);
    let singles =
        hand(cards).cards().try_fold(all(cards), |some, card| some.containing(card.into()));
    assert_eq!(json(singles.unwrap()), Vec::from_iter(cards.chars().map(String::from)));
}

#[test]
fn listing_stops_when_the_visitor_breaks() {
    let splitter = Splitter::new(hand("333444555666777888SB"), Rules::default()).unwrap();
    let mut seen = 0;
    let flow = splitter.visit(|split| {
        seen += 1;
        if seen == 1000 { ControlFlow::Break(split.clone()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!((flow.break_value(), seen), (splitter.iter().nth(999), 1000));
}

#[test]
fn refuses_what_cannot_be_split() {
    let split = |cards| Splitter::new(hand(cards), Rules::default());
    assert_eq!(split("333344445555666677778").unwrap_err(), SplitError::TooManyCards(21));
    let with = |combo| split("3345").unwrap().containing(hand(combo)).unwrap_err();
    assert_eq!(with("333"), SplitError::NotInHand);
    assert_eq!(with("34"), SplitError::NotACombo(ComboError::NoShape));
}
