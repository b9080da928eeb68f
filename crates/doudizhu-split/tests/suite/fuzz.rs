//! Jumbled input: whatever is read must be sound, and the rest must be refused calmly.
//!
//! Set `PROPTEST_CASES` and `PROPTEST_RNG_SEED` for a longer or another run.

use deck::Localize;
use doudizhu_split::{Hand, Kind, Notation, Play, RuleSet, Rules, read_hands};
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::seeded;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "3", "333", "444", "34567", "2", "A", "j", "1", "0", "10", "X", "t", "S", "b", "R", "d", "王",
    "小", "大", "王炸", "黑桃", "♠\u{fe0f}", "３", "⑩", "Ⅹ", "ſ", "ß", "\u{fdfa}", "\u{301}", " ",
    "，", "“", "-", "_", "\0", "\u{feff}", "trio", "pair", "飞机", "rlcard",
];

fn jumble() -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..6).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn hands_are_refused_or_read_back(texts in [jumble(), jumble()]) {
        match read_hands(&texts, None) {
            Ok((hands, notation)) => {
                let written: Vec<_> = hands.iter().map(|it| it.display(notation).to_string()).collect();
                prop_assert!(hands.iter().all(|&hand| Hand::DECK.contains(hand)));
                prop_assert_eq!(read_hands(&written, Some(notation)), Ok((hands, notation)));
            }
            Err(error) => prop_assert!(error.index < 2 && error.chinese() != error.to_string()),
        }
    }

    #[test]
    fn names_are_refused_or_read_back(text in jumble()) {
        if let Ok(kind) = text.parse::<Kind>() {
            prop_assert_eq!(kind.to_string().parse(), Ok(kind));
        }
        if let Ok(set) = text.parse::<RuleSet>() {
            prop_assert_eq!(set, RuleSet::Rlcard);
        }
        if let Ok(notation) = text.parse::<Notation>() {
            prop_assert_eq!(notation, Notation::Rlcard);
        }
    }

    #[test]
    fn a_play_from_json_is_a_reading_of_its_cards(
        kind in select(Kind::ALL),
        (body, kickers) in (jumble(), prop_oneof![Just(String::new()), jumble()]),
    ) {
        let cards = format!("{body} {kickers}");
        let json = serde_json::json!({"kind": kind, "cards": cards, "body": body, "kickers": kickers});
        if let Ok(play) = serde_json::from_value::<Play>(json) {
            prop_assert_eq!(play.kind(), kind);
            prop_assert!(Rules::default().readings(play.cards()).any(|reading| reading == play));
        }
    }
}
