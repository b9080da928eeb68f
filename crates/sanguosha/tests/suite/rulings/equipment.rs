//! Weapons and armor.

use sanguosha::Question;

use crate::support::{play, refused};

#[test]
fn r22_a_slash_under_the_crossbow_still_counts() {
    refused("- hand=杀,杀,青釭剑 worn=诸葛连弩 | -", "0: 杀, 青釭剑; 0: 杀");
}

#[test]
fn r23_spent_equipment_lends_nothing() {
    refused("关羽 hand=杀♠7 worn=诸葛连弩♦A | -", "0: 杀; 0: 诸葛连弩 as 杀");
    let table = "关羽 worn=赤兔 | - | - | -";
    refused(table, "0: 赤兔 as 杀 -> 2");
    assert_eq!(play(table, "0: 赤兔 as 杀 -> 1").hp(), [4, 3, 4, 4]);
}

#[test]
fn r24_the_spear_has_a_colour_only_if_both_cards_share_it() {
    let table = "- hand=决斗♠A,过河拆桥♣3,桃♥3 worn=丈八蛇矛 | 曹操 worn=仁王盾";
    assert_eq!(play(table, "0: 丈八蛇矛, 决斗, 过河拆桥").hp(), [4, 4]);
    let story = play(table, "0: 丈八蛇矛, 决斗, 桃; 1: 奸雄");
    assert_eq!((story.hp(), story.hand(1)), (vec![4, 3], "桃,决斗".to_owned()));
}

#[test]
fn r25_iron_cavalry_beats_the_trigrams_but_not_the_shield() {
    assert_eq!(play("马超 hand=杀♠7 pile=桃 | - worn=仁王盾", "0: 杀, 铁骑").hp(), [4, 4]);
    assert_eq!(play("马超 hand=杀♠7 pile=桃 | - worn=八卦阵", "0: 杀, 铁骑").hp(), [4, 3]);
}

#[test]
fn r26_the_double_swords_trigger_before_the_shield() {
    let story = play("张飞 hand=杀♠7 worn=雌雄双股剑 | 甄姬 worn=仁王盾", "0: 杀, 雌雄双股剑");
    assert_eq!((story.sizes(), story.hp(), story.fired("仁王盾")), (vec![1, 0], vec![4, 3], 1));
}

#[test]
fn r27_an_empty_city_stops_the_blade_but_not_the_axe() {
    let story = play("- hand=杀,桃,桃 worn=贯石斧 | 诸葛亮 hand=闪", "0: 杀; 1: 闪; 0: 贯石斧");
    assert_eq!(story.game.table().question().map(Question::may_pass), Some(false));
    assert_eq!(
        play("- hand=杀,桃,桃 worn=贯石斧 | 诸葛亮 hand=闪", "0: 杀; 1: 闪; 0: 贯石斧, 桃").hp(),
        [4, 2]
    );
    refused("- hand=杀,杀 worn=青龙偃月刀 | 诸葛亮 hand=闪", "0: 杀; 1: 闪; 0: 杀");
}

#[test]
fn r28_the_bow_lets_the_princess_draw_before_she_is_dying() {
    let story = play(
        "- hand=杀 worn=麒麟弓 pile=桃,闪 | 孙尚香 hp=1 worn=的卢",
        "0: 杀, 麒麟弓; 1: 枭姬, 桃",
    );
    assert_eq!((story.hp(), story.hand(1)), (vec![4, 1], "闪".to_owned()));
}

#[test]
fn r29_the_ice_sword_takes_the_card_that_linked_camps_drew() {
    let story = play("- hand=杀 worn=寒冰剑 pile=酒 | 陆逊 hand=桃", "0: 杀, 寒冰剑; 1: 连营, no");
    assert_eq!((story.hp(), story.sizes()), (vec![4, 3], vec![0, 0]));
    assert_eq!(crate::support::names(story.game.table().discards()), "杀,桃,酒");
}

#[test]
fn r30_linked_camps_cannot_fund_half_a_cost() {
    let story = play("陆逊 hand=杀,闪 pile=杀♠7 | 夏侯惇", "0: 杀; 1: 刚烈");
    assert_eq!((story.hp(), story.hand(0)), (vec![2, 3], "闪".to_owned()));
    refused("陆逊 hand=闪 worn=丈八蛇矛 | -", "0: 丈八蛇矛");
}

#[test]
fn r31_the_trigrams_are_tried_once_for_each_dodge() {
    let table = "吕布 hand=杀 pile=杀♠7,桃 | - hand=闪 worn=八卦阵";
    refused(table, "0: 杀; 1: 八卦阵; 1: 八卦阵");
    assert_eq!(play(table, "0: 杀; 1: 八卦阵, 闪, 八卦阵").hp(), [4, 4]);
}

#[test]
fn r32_linked_camps_can_draw_the_second_dodge() {
    let story = play("吕布 hand=杀 pile=闪 | 陆逊 hand=闪", "0: 杀; 1: 闪, 连营, 闪, no");
    assert_eq!((story.hp(), story.asked()), (vec![4, 3], (0, Question::Play)));
}
