//! Known counts.

use std::ops::ControlFlow;

use doudizhu_split::{Hand, Kind, RuleSet, Rules, Splitter};

use crate::hand;

/// The plays in a full deck under classic, rlcard, douzero and openspiel rules.
const PLAYS: [(Kind, [usize; 4]); 14] = [
    (Kind::Single, [15; 4]),
    (Kind::Pair, [13; 4]),
    (Kind::Trio, [13; 4]),
    (Kind::TrioSingle, [182; 4]),
    (Kind::TrioPair, [156; 4]),
    (Kind::Straight, [36; 4]),
    (Kind::PairStraight, [52; 4]),
    (Kind::Plane, [45; 4]),
    (Kind::PlaneSingles, [85_921, 21_822, 24_721, 22_588]),
    (Kind::PlanePairs, [6_552, 2_939, 2_939, 2_939]),
    (Kind::FourSingles, [1_339, 1_326, 1_339, 0]),
    (Kind::FourPairs, [1_014, 858, 858, 0]),
    (Kind::Bomb, [13; 4]),
    (Kind::Rocket, [1; 4]),
];
const ALL_PLAYS: [usize; 4] = [95_352, 27_471, 30_383, 26_053];
const ALL_COMBOS: [usize; 4] = [93_772, 27_471, 29_984, 25_661];

#[test]
fn a_full_deck_has_the_known_plays_of_each_kind() {
    for (column, &set) in RuleSet::ALL[..4].iter().enumerate() {
        let leads = Rules::new(set).leads(Hand::DECK);
        for (kind, counts) in PLAYS {
            let found = leads.iter().filter(|play| play.kind() == kind).count();
            assert_eq!(found, counts[column], "{kind} under {set}");
        }
        assert_eq!(leads.len(), ALL_PLAYS[column], "{set}");
        assert_eq!(Rules::new(set).combos(Hand::DECK).len(), ALL_COMBOS[column], "{set}");
    }
}

/// The number of splits and the fewest plays, found by listing. The tally must agree.
fn list(hand: Hand, rules: Rules) -> (usize, usize) {
    let splitter = Splitter::new(hand, rules).unwrap();
    let (mut splits, mut fewest) = (0, usize::MAX);
    let _ = splitter.visit(|split| {
        (splits, fewest) = (splits + 1, fewest.min(split.len()));
        ControlFlow::<()>::Continue(())
    });
    let tally = splitter.tally();
    assert_eq!((tally.splits(), tally.fewest_plays()), (splits as u64, Some(fewest)), "{hand}");
    assert_eq!(splitter.best(1)[0].len(), fewest, "{hand}");
    (splits, fewest)
}

#[test]
fn known_hands_have_the_known_splits() {
    let rows: Vec<&str> = include_str!("../data/splits.tsv").lines().skip(1).collect();
    assert!(rows.len() > 100);
    for row in rows {
        let cells: Vec<&str> = row.split('\t').collect();
        let (hand, rules) = (hand(cells[0]), Rules::new(cells[1].parse().unwrap()));
        let expected: Vec<usize> = cells[2..].iter().map(|cell| cell.parse().unwrap()).collect();
        let ((kickerless, _), (splits, fewest)) =
            (list(hand, rules.without_kickers()), list(hand, rules));
        assert_eq!(expected, [rules.combos(hand).len(), kickerless, splits, fewest], "{row}");
    }
}
