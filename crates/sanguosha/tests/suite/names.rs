//! The cards and generals against their tables, and every name and text in both languages.

use std::collections::HashSet;

use deck::{Lang, Localize};
use sanguosha::{Ability, Card, CardKind, CardPattern, CardSet, Deck, General, Role, Skill};

use crate::support::random_game;

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split(',').collect()).collect()
}

#[test]
fn the_deck_is_as_printed() {
    let mut left = CardSet::ALL;
    for row in rows(include_str!("../data/deck.csv")) {
        let pattern: CardPattern = format!("{}:{} {}", row[1], row[4], row[5]).parse().unwrap();
        let standard = Deck::Standard.cards();
        let pack = if row[0] == "junzheng" { CardSet::ALL - standard } else { standard };
        let card = (pattern.cards() & left & pack).first().unwrap();
        left.remove(card);
        let category = format!("{:?}", card.kind().category()).to_lowercase();
        assert!(row[3].split('_').all(|word| category.contains(word)), "{row:?}");
        assert_eq!(
            (card.kind().name(Lang::En), card.kind().range()),
            (row[2], row[6].parse().ok())
        );
    }
    assert_eq!((left.len(), Deck::Standard.cards().len(), Deck::Full.cards().len()), (0, 108, 160));
}

#[test]
fn the_generals_are_as_printed() {
    let describe = |general: General| {
        let skills: Vec<_> = general.skills().iter().map(|skill| skill.name(Lang::Zh)).collect();
        let traits = format!("{:?},{:?}", general.kingdom(), general.gender()).to_lowercase();
        format!("{},{general},{traits},{},{}", general.chinese(), general.hp(), skills.join("|"))
    };
    let printed: Vec<_> = include_str!("../data/generals.csv").lines().skip(1).collect();
    assert_eq!(General::all().map(describe).collect::<Vec<_>>(), printed);
}

#[test]
fn every_name_reads_back() {
    for lang in [Lang::En, Lang::Zh] {
        let abilities =
            Skill::all().map(Ability::from).chain(CardKind::ALL.iter().map(|&kind| kind.into()));
        for ability in abilities {
            assert_eq!(ability.name(lang).parse(), Ok(ability));
            assert_eq!(is_chinese(ability.help(lang)), lang == Lang::Zh);
        }
        General::all().for_each(|general| assert_eq!(general.name(lang).parse(), Ok(general)));
        Role::ALL.into_iter().for_each(|role| assert_eq!(role.name(lang).parse(), Ok(role)));
        for card in CardSet::ALL {
            assert!(card.text(lang).parse::<CardPattern>().unwrap().cards().contains(card));
            assert_eq!(serde_json::from_value::<Card>(serde_json::json!(card)).unwrap(), card);
        }
    }
}

#[test]
fn names_are_read_as_people_write_them() {
    for text in [
        "杀:黑桃7",
        "杀：黑桃７",
        " 杀 ♠7 ",
        "杀黑桃7",
        "SLASH spade 7",
        "slash:7s",
        "Ｓｌａｓｈ:S7",
        "杀♠\u{fe0f}7",
    ] {
        assert_eq!(
            text.parse::<Card>().map(|card| card.chinese()),
            Ok("杀♠7".to_owned()),
            "{text}"
        );
    }
    for text in ["吕布", "Lü Bu", "lu bu", "LVBU", "lu-bu"] {
        assert_eq!(text.parse(), Ok(General::LU_BU));
    }
    assert_eq!("wusheng".parse(), Ok(Skill::WUSHENG));
    assert_eq!("桃红桃".parse::<CardPattern>().unwrap().cards().len(), 9);
}

#[test]
fn a_near_miss_gets_a_suggestion() {
    let suggestion =
        |text: &str| text.parse::<CardPattern>().unwrap_err().suggestion().map(str::to_owned);
    for (text, meant) in [
        ("南蛮", "南蛮入侵"),
        ("青钢剑", "青釭剑"),
        ("Dodeg", "Dodge"),
        ("万箭齐发♠2", "万箭齐发:♥A"),
    ] {
        assert_eq!(suggestion(text).as_deref(), Some(meant));
    }
    assert_eq!((suggestion("qqqq"), suggestion("")), (None, None));
    assert_eq!("关习".parse::<General>().unwrap_err().suggestion(), Some("关羽"));
}

fn is_chinese(text: &str) -> bool {
    text.chars().any(|letter| ('一'..='龥').contains(&letter))
}

#[test]
fn every_text_is_one_line_in_its_own_language() {
    let mut questions = HashSet::new();
    for seed in 0..25 {
        random_game(8, seed, |game, legal, events| {
            let table = game.table();
            questions.extend(table.question().as_ref().map(std::mem::discriminant));
            for lang in [Lang::En, Lang::Zh] {
                let told = events.iter().map(|event| event.text(table, lang));
                let offered = legal.iter().take(3).map(|action| action.text(table, lang));
                for text in told
                    .chain(offered)
                    .chain(table.question().map(|question| question.text(table, lang)))
                {
                    assert!(
                        is_chinese(&text) == (lang == Lang::Zh) && !text.contains(['\n', '_', '{']),
                        "{text}"
                    );
                }
            }
        });
    }
    assert_eq!(questions.len(), 16);
}
