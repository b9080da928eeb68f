//! Arranging a hand, and the hint cycle.

use std::collections::HashSet;

use doudizhu_split::{BombClass, Hand, Kind, Play, Rules, WildRules};
use proptest::prelude::*;

use crate::hand;
use crate::strategies::{hands, rules, seeded};
use crate::wild::classic;
use crate::wild_brute::wild_hands;

fn text(plays: Vec<Play>) -> String {
    Vec::from_iter(plays.iter().map(Play::to_string)).join(" ")
}

fn with(wild: &str) -> WildRules {
    if wild.is_empty() { Rules::default().with_wild(None) } else { classic(wild) }
}

#[test]
fn hands_are_held_as_players_hold_them() {
    for (wild, cards, groups) in [
        ("", "33334567899XJQKSB", "SB 3333 456789 9XJQK"),
        ("", "33334567", "3333 7 6 5 4"),
        ("", "334567899", "45678 99 33"),
        ("", "333444579KK2", "33344457 KK 2 9"),
        ("", "55522B", "555 22 B"),
        ("", "555B", "555B"),
        ("", "", ""),
        ("K", "3467999KK", "999K=9999 34K67=34567"),
        ("7", "77773456", "7777 6 5 4 3"),
        ("7", "357999", "9997=9999 5 3"),
    ] {
        assert_eq!(text(with(wild).arrange(hand(cards)).unwrap()), groups);
    }
    assert!(with("").arrange(Hand::DECK).is_err());
}

#[test]
fn hints_come_best_first() {
    for (wild, cards, last, hints) in [
        ("", "345678JJK", "", "345678 JJ K"),
        ("", "56789JQQ2SB", "4", "J 2 Q 5 6 7 8 9 SB S B"),
        ("", "3SB", "K", "SB S B"),
        ("", "38889KK", "5554", "8883"),
        ("7", "3799K", "55", "99 K7=KK"),
        ("7", "379994", "3", "4 9 7 9997=9999"),
        ("", "34", "K", ""),
    ] {
        let rules = with(wild);
        let found = text(rules.hints(hand(cards), rules.reading(hand(last), None).ok()));
        assert_eq!(found, hints);
    }
}

#[test]
fn a_hand_full_of_wilds_has_few_sensible_leads() {
    for (wild, cards) in [("5", "345555677788XXQQAA2S"), ("J", "33444667889XJJQQKKA2")] {
        let rules = with(wild);
        let hints = rules.hints(hand(cards), None);
        assert!(rules.leads(hand(cards)).len() > 500 && hints.len() <= 12, "{}", text(hints));
    }
    // The four wilds are a bomb, which an ordinary lead does not break, and a reply breaks last.
    let (rules, cards) = (with("5"), hand("345555677788XXQQAA2S"));
    let keeps_them = |play: &Play| play.bomb().is_some() || play.cards() == play.as_cards();
    assert!(rules.hints(cards, None).iter().all(keeps_them));
    let replies = text(rules.hints(hand("355559KK"), rules.reading(hand("88"), None).ok()));
    assert!(replies.starts_with("KK ") && replies.ends_with(" 5555 95=99"), "{replies}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn groups_use_up_the_hand_and_keep_bombs_whole((hand, wild) in wild_hands(20), brute in rules(), is_wild: bool) {
        let rules = brute.rules().with_wild(is_wild.then_some(wild));
        let groups = rules.arrange(hand).unwrap();
        prop_assert_eq!(Hand::from_cards(groups.iter().flat_map(|group| group.cards().cards())), Ok(hand));
        for &group in &groups {
            prop_assert!(group.kind() == Kind::Single || rules.confirm(group) == Some(group));
        }
        for bomb in brute.rules().leads(hand).into_iter().filter(|play| play.bomb().is_some()) {
            prop_assert!(groups.iter().any(|group| group.cards() == bomb.cards()), "{groups:?}");
        }
    }

    #[test]
    fn hints_are_legal_and_come_once((hand, wild) in wild_hands(16), other in hands(8), brute in rules(), is_wild: bool) {
        let rules = brute.rules().with_wild(is_wild.then_some(wild));
        let lasts = rules.leads(other).into_iter().step_by(7).take(8).map(Some);
        for last in lasts.chain([None]) {
            let legal = last.map_or_else(|| rules.leads(hand), |last| rules.replies(hand, last));
            let hints = rules.hints(hand, last);
            prop_assert_eq!(hints.is_empty(), legal.is_empty());
            prop_assert!(hints.iter().all(|hint| legal.contains(hint)));
            let cards = HashSet::<_>::from_iter(hints.iter().map(|hint| hint.cards()));
            prop_assert_eq!(cards.len(), hints.len());
            let soft = hints.iter().filter(|hint| hint.bomb() == Some(BombClass::Soft));
            prop_assert!(soft.count() <= 3);
            if legal.iter().any(|play| play.cards() == hand) {
                prop_assert_eq!(hints[0].cards(), hand);
            }
        }
    }
}
