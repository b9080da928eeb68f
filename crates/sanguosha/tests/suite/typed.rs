//! Lists and files as people type them.

use deck::{Lang, Localize, Seed, below};
use sanguosha::{Card, CardSet, PlayerSetup, Position, PositionError, Scenario};

use crate::support::{play, position};

fn hand(entries: &[impl ToString]) -> Result<Vec<Card>, PositionError> {
    let own = PlayerSetup::default().with_hand(entries.iter().map(ToString::to_string));
    let position = Position::new([own, PlayerSetup::default()]);
    let cards = position.hand(0)?;
    assert_eq!(position.view()?.hand(), cards.iter().copied().collect());
    Ok(cards)
}

#[test]
fn any_cards_in_any_spelling_may_be_parted_by_spaces_or_commas() {
    let (deck, mut rng) = (Vec::from_iter(CardSet::ALL), Seed::new(1).generator());
    for _ in 0..100 {
        let written: Vec<String> = (0..3)
            .map(|_| {
                let card = deck[below(&mut rng, deck.len())];
                let lang = [Lang::En, Lang::Zh][below(&mut rng, 2)];
                let name = card.kind().name(lang);
                let spaced = format!("{name} {} {}", card.suit(), card.rank());
                [name.to_owned(), card.text(lang), spaced][below(&mut rng, 3)].clone()
            })
            .collect();
        for gap in [" ", "\t", "\u{3000}", "\n", "，", "; "] {
            assert_eq!(hand(&[written.join(gap)]), hand(&written), "{written:?}");
        }
    }
    assert_eq!(hand(&["Slash Fire Slash 杀 闪"]).unwrap().len(), 4);
}

#[test]
fn a_wrong_card_in_a_list_is_named_whole() {
    let fault = |list| hand(&[list]).unwrap_err().to_string();
    assert!(fault("闪 Fire Slsh 桃").contains("\"fire slsh\"; did you mean Fire Slash?"));
    assert!(fault("闪 桃 黑桃A 杀").contains("\"桃 黑桃A\""));
    assert!(!fault("闪 \x1b[2J").contains('\x1b'));
}

#[test]
fn a_script_may_part_cards_by_spaces() {
    let table = "- hand=杀,闪,桃,酒,闪,闪 | -";
    let story = play(table, "0: pass, 杀 桃");
    assert_eq!(story.game, play(table, "0: pass, 杀, 桃").game);
    assert_eq!(story.sizes()[0], 4);
}

#[test]
fn a_choice_with_too_many_steps_is_refused_before_they_are_read() {
    for step in ["0,", "pass,", "杀 "] {
        let scenario = Scenario::new(position("- | -"), [format!("0: {}", step.repeat(100_000))]);
        let error = scenario.run(Seed::new(1), &mut |_| {}).unwrap_err();
        assert!(error.to_string().contains("at most 1000 steps"), "{error}");
    }
}

#[test]
fn what_json_does_not_allow_is_named_in_both_languages() {
    for (text, english, chinese) in [
        ("{\n  // 主公\n}", "a comment at line 2", "第 2 行第 3 列有注释"),
        ("# 局面\n{}", "a comment at line 1", "注释"),
        ("{\"turn\": 0 /* 我 */}", "a comment", "注释"),
        ("```json\n{}\n```", "a Markdown fence", "代码块标记"),
        ("{'turn': 0}", "a single quote", "单引号"),
        ("{\"turn\": 0,}", "trailing comma", "多余的逗号"),
        ("{\"turn\": NaN}", "NaN", "NaN"),
    ] {
        let position = Position::from_json(text).unwrap_err();
        let scenario = Scenario::from_json(&format!("{{\"position\": {text}}}")).unwrap_err();
        assert!(position.to_string().contains(english), "{position}");
        assert!(position.chinese().contains(chinese), "{}", position.chinese());
        assert!(scenario.to_string().contains(english), "{scenario}");
    }
}

#[test]
fn a_claim_with_no_card_is_explained_unless_the_skill_is_being_borrowed() {
    for word in ["蛊惑", "claim", "Bewitch"] {
        let scenario = Scenario::new(position("于吉 hand=杀 | -"), [format!("0: {word}")]);
        let error = scenario.run(Seed::new(1), &mut |_| {}).unwrap_err();
        assert!(error.chinese().contains("如“蛊惑杀 -> 1”"), "{error}");
    }
    let story = play("左慈 phase=end forms=于吉,关羽 | -", "0: 蛊惑");
    assert!(story.player(0).has(sanguosha::Skill::GUHUO));
}
