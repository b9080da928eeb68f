//! Reading and writing.

use deck::{Lang, Localize};
use doudizhu_split::{Hand, Kind, Notation, ParseHandError, Play, RuleSet, Rules, read_hands};
use proptest::prelude::*;
use serde_json::json;

use crate::hand;
use crate::strategies::{hands, seeded};

#[test]
fn reads_hands_as_people_type_them() {
    for text in [
        "33XJ2SB",
        "bs2jx33",
        "3 3 10 J 2 小王 大王",
        "3,3,0,j,2,王炸",
        "３、３，１０　Ｊ２ＳＢ",
        "♠3 ♥️3 ♦10 ♣J 黑桃2 S B",
        "33tJ2SB",
        "33TJ2BR",
        "33TJ2XD",
        "['3', '3', '10', 'J', '2', 'X', 'D']",
    ] {
        assert_eq!(hand(text).to_string(), "33XJ2SB", "{text}");
    }
    assert_eq!(hand("10100").to_string(), "XXX");
}

#[test]
fn all_the_hands_decide_the_notation_together() {
    let read = |texts: &[&str]| {
        let (hands, notation) = read_hands(texts, None).map_err(|e| (e.index, e.cause))?;
        Ok((hands[0].to_string(), notation))
    };
    assert_eq!(read(&["B", "R"]), Ok(("S".into(), Notation::Rlcard)));
    assert_eq!(read(&["X", "d"]), Ok(("S".into(), Notation::Douzero)));
    assert_eq!(read(&["XB", "3"]), Ok(("XB".into(), Notation::Standard)));
    assert_eq!(read(&["TB", "S"]), Ok(("XB".into(), Notation::Standard)));
    assert_eq!(read(&["B", "10"]), Ok(("B".into(), Notation::Standard)));
    for ten in ["T", "t", "10", "0"] {
        assert_eq!(read(&[ten, "X"]), Err((1, ParseHandError::AmbiguousX)));
    }
    assert_eq!(read(&["B", "T"]), Err((0, ParseHandError::AmbiguousB)));
}

#[test]
fn words_for_the_jokers_add_no_jack() {
    for text in [
        "BJ RJ",
        "rj,bj",
        "SJ BJ",
        "['BJ', 'RJ']",
        "ＢＪ　ＲＪ",
        "B RJ",
        "大小王",
        "大小鬼",
        "对王",
    ] {
        assert_eq!(hand(text).to_string(), "SB", "{text}");
    }
    assert_eq!(hand("J BJ RJ J").to_string(), "JJSB");
    assert_eq!("3 BJ".parse::<Hand>(), Err(ParseHandError::AmbiguousBj));
    assert_eq!(Notation::Rlcard.parse("3 BJ"), Ok(hand("3S")));
    assert_eq!(["BJ", "BJ3", "3 SJJ"].map(|text| hand(text).to_string()), ["JB", "3JB", "3JJS"]);
}

#[test]
fn hands_in_separate_cells_or_lines_never_merge() {
    for text in ["3345\t6789", "3 3 4\t5", "33\n44", "3\r44", "\"3,3\"\t\t\"4\"", "33\u{2028}4"] {
        assert_eq!(text.parse::<Hand>(), Err(ParseHandError::SeveralHands), "{text:?}");
    }
    for text in ["3\t3\t10\t王炸", "\t33XSB\t\r\n", "[\n'3',\n'3',\n'♠10',\n'SJ',\n'BJ'\n]"] {
        assert_eq!(hand(text).to_string(), "33XSB", "{text:?}");
    }
}

#[test]
fn a_named_notation_settles_a_clash() {
    assert_eq!(Notation::Standard.parse("TXB"), Ok(hand("XXB")));
    assert_eq!(Notation::Rlcard.parse("TB"), Ok(hand("XS")));
    assert_eq!(Notation::Douzero.parse("TX"), Ok(hand("XS")));
}

#[test]
fn errors_say_what_and_where_in_both_languages() {
    for (text, english, chinese) in [
        ("34 Z", "'Z' (character 4)", "第 4 个字符 'Z'"),
        ("  3Z", "'Z' (character 4)", "第 4 个字符"),
        ("1 0", "'1' (character 1)", "第 1 个字符"),
        ("3-7", "'-'", "'-'"),
        ("王", "'王'", "小王、大王"),
        ("33333", "a fifth 3", "第 5 张“3”"),
        ("王炸S", "a second small joker", "第 2 张“小王”"),
        ("RD", "D is not a card in rlcard", "rlcard 记法中没有 D"),
        ("TX", "douzero", "douzero"),
        ("TB", "rlcard", "rlcard"),
    ] {
        let error = text.parse::<Hand>().unwrap_err();
        assert!(error.to_string().contains(english), "{error}");
        assert!(error.chinese().contains(chinese), "{}", error.chinese());
    }
}

#[test]
fn names_parse_in_either_language() {
    for &kind in Kind::ALL {
        for name in [&kind.to_string(), kind.name(Lang::En), kind.name(Lang::Zh)] {
            assert_eq!(name.parse(), Ok(kind));
        }
        assert_eq!(json!(kind), kind.to_string());
    }
    assert_eq!(" Four-Pairs".parse(), Ok(Kind::FourPairs));
    assert_eq!("顺子".parse(), Ok(Kind::Straight));
    assert_eq!("OpenSpiel".parse(), Ok(RuleSet::Openspiel));
    assert_eq!("RLCard".parse(), Ok(Notation::Rlcard));
    assert!("four".parse::<Kind>().unwrap_err().to_string().contains("four_singles, four_pairs"));
}

#[test]
fn a_play_is_checked_on_its_way_back_from_json() {
    let rules = Rules::default();
    for play in rules.leads(hand("333344445567SB")) {
        assert_eq!(serde_json::from_value::<Play>(json!(play)).unwrap(), play);
    }
    let mut json = json!(rules.reading(hand("3444")).unwrap());
    assert_eq!(
        json,
        json!({"kind": "trio_single", "cards": "3444", "body": "444", "kickers": "3"})
    );
    json["kind"] = json!("bomb");
    assert!(serde_json::from_value::<Play>(json).is_err());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn what_is_written_reads_back(hand in hands(54)) {
        for &notation in Notation::ALL {
            prop_assert_eq!(notation.parse(&hand.display(notation).to_string()), Ok(hand));
        }
        prop_assert_eq!(serde_json::from_value::<Hand>(json!(hand)).unwrap(), hand);
    }

    #[test]
    fn any_text_gives_a_hand_or_an_error(text in "[0-9a-dqr-tx王炸小大♠ ，⑩ß]{0,8}|\\PC{0,8}") {
        match text.parse::<Hand>() {
            Ok(read) => prop_assert_eq!(hand(&read.to_string()), read),
            Err(error) => prop_assert_ne!(error.chinese(), error.to_string()),
        }
    }
}
