//! Tricks.

use sanguosha::{CardKind, Event, Question};

use crate::support::{play, refused};

#[test]
fn r11_the_newest_delayed_trick_is_judged_first() {
    let story = play("- hand=乐不思蜀,兵粮寸断 pile=杀♣2,桃♥3 | -", "0: 乐不思蜀, 兵粮寸断, pass");
    assert_eq!(story.judged(), [(1, "兵粮寸断"), (1, "乐不思蜀")]);
}

#[test]
fn r12_nullified_lightning_moves_past_another() {
    let story =
        play("- delayed=闪电 hand=无懈可击 phase=judgement | - delayed=闪电 | -", "0: 无懈可击");
    assert_eq!(story.judged(), []);
    assert_eq!([0, 1, 2].map(|at| story.player(at).delayed().count()), [0, 1, 1]);
}

#[test]
fn r13_each_target_has_its_own_chain() {
    let story = play("- hand=南蛮入侵 | - | - hand=无懈可击 | -", "0: 南蛮入侵; 2: pass, 无懈可击");
    assert_eq!(story.hp(), [4, 3, 4, 3]);
}

#[test]
fn r14_a_nullified_harvest_leaves_a_card_over() {
    let table = "- hand=五谷丰登,无懈可击 pile=杀,闪,桃,酒,决斗 | - | - | - | -";
    let story = play(table, "0: 五谷丰登, pass, 杀, 无懈可击; 2: 闪; 3: 桃; 4: 酒");
    assert_eq!(story.sizes(), [1, 0, 1, 1, 1]);
    assert_eq!(crate::support::names(story.game.table().discards()), "决斗,五谷丰登,无懈可击");
}

#[test]
fn r15_wisdom_feeds_the_same_chain() {
    let table = "- hand=决斗,无懈可击 pile=无懈可击 | 黄月英 hand=无懈可击";
    let story = play(table, "0: 决斗; 1: 无懈可击, 集智; 0: 无懈可击; 1: 无懈可击, no");
    assert_eq!(story.count(|event| matches!(event, Event::Nullified { .. })), 1);
    assert_eq!(story.hp(), [4, 3]);
    let story = play("黄月英 hand=乐不思蜀,铁索连环 | -", "0: 乐不思蜀, recast 铁索连环");
    assert_eq!((story.asked(), story.sizes()), ((0, Question::Play), vec![1, 0]));
}

#[test]
fn r16_a_converted_card_is_itself_again_in_a_hand() {
    let story = play("大乔 hand=闪♦2,顺手牵羊 | -", "0: 闪 as 乐不思蜀, 顺手牵羊");
    assert_eq!(story.hand(0), "闪");
    assert!(!story.player(1).has_delayed(CardKind::Indulgence));
}

#[test]
fn r17_weapons_do_not_extend_tricks() {
    refused("- hand=顺手牵羊 worn=麒麟弓 | - | - hand=桃 | -", "0: 顺手牵羊 -> 2");
    assert_eq!(
        play("- hand=顺手牵羊 worn=赤兔 | - | - hand=桃 | -", "0: 顺手牵羊 -> 2").hand(0),
        "桃"
    );
}

#[test]
fn r18_borrowed_sword_cannot_name_an_empty_city() {
    refused("- hand=借刀杀人 | - worn=青釭剑 | 诸葛亮 | -", "0: 借刀杀人 -> 1; 0: 2");
    assert_eq!(
        play("- hand=借刀杀人 | - worn=青釭剑 | 诸葛亮 hand=闪 | -", "0: 借刀杀人 -> 1, 2").hand(0),
        "青釭剑"
    );
    refused("诸葛亮 hand=借刀杀人 | - worn=青釭剑", "0: 借刀杀人");
}

#[test]
fn r19_a_card_taken_by_villainy_goes_on_resolving() {
    let table = "- hand=南蛮入侵 | 曹操 | -";
    let story = play(table, "0: 南蛮入侵; 1: 奸雄");
    assert_eq!((story.hp(), story.hand(1)), (vec![4, 3, 3], "南蛮入侵".to_owned()));
    assert_eq!(play(table, "0: 南蛮入侵; 1: 奸雄; 0: pass; 1: 南蛮入侵").hp(), [3, 3, 2]);
}

#[test]
fn r20_bare_chested_does_not_strengthen_a_lost_duel() {
    let story = play("许褚 hand=决斗 phase=draw pile=闪 | - hand=杀", "0: 裸衣, 决斗; 1: 杀");
    let by_the_opponent = |event| matches!(event, Event::Damaged { damage, .. } if damage.source == sanguosha::Seat::new(1));
    assert_eq!((story.hp(), story.count(by_the_opponent)), (vec![3, 4], 1));
}

#[test]
fn r21_a_slash_played_in_a_duel_ends_restraint() {
    refused("吕蒙 hp=1 hand=决斗,杀,闪,闪 | - hand=杀", "0: 决斗; 1: 杀; 0: 杀, pass; 0: 克己");
    let story = play("吕蒙 hp=1 delayed=乐不思蜀 phase=judgement pile=杀♠7 | -", "0: 克己");
    assert_eq!((story.asked(), story.sizes()[0]), ((1, Question::Play), 2));
}
