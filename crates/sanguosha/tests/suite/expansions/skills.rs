//! The skills, and the sides of them, that no ruling covers.

use arena::Game;
use sanguosha::{CardKind, Gender, Kingdom, Question, Skill};

use crate::support::{names, play, refused, seat};

#[test]
fn countrymen_give_to_the_yellow_heaven_once() {
    let table = "张角 turn=1 | 吕布 hand=闪,闪,杀";
    assert_eq!(play(table, "1: 黄天, 闪").hand(0), "闪");
    refused(table, "1: 黄天, 闪; 1: 黄天");
    refused("张角 turn=1 | 关羽 hand=闪", "1: 黄天");
    refused("张角 turn=1 | 吕布 hand=杀", "1: 黄天");
}

#[test]
fn a_claim_can_be_a_trick_a_rescue_or_a_nullification() {
    assert_eq!(play("于吉 hand=闪 | -", "0: claim 无中生有; 1: pass").sizes(), [2, 0]);
    assert_eq!(play("- hand=杀 | 于吉 hp=1 hand=决斗", "0: 杀; 1: claim 桃; 0: pass").hp(), [4, 1]);
    assert_eq!(
        play("- hand=决斗 | 于吉 hand=闪", "0: 决斗; 1: claim 无懈可击; 0: pass").hp(),
        [4, 3]
    );
    assert_eq!(play("于吉 hand=火杀 | - worn=藤甲", "0: claim 杀; 1: pass").hp(), [3, 2]);
    refused("于吉 hand=闪 | -", "0: claim 乐不思蜀");
}

#[test]
fn a_weapon_that_pays_for_an_assault_lends_no_range() {
    let table = "典韦 worn=青釭剑 | - | - | -";
    assert_eq!(play(table, "0: 强袭 -> 1, 青釭剑").hp(), [4, 3, 4, 4]);
    assert_eq!(play(table, "0: 强袭 -> 2").hp(), [3, 4, 3, 4]);
}

#[test]
fn the_tiger_bites_another_or_its_driver() {
    let table = |card| format!("荀彧 hand={card} | - hand=杀♠7 | -");
    assert_eq!(play(&table("杀♦K"), "0: 驱虎 -> 1, 2").hp(), [3, 4, 3]);
    let story = play(&table("杀♦7"), "0: 驱虎 -> 1, 2");
    assert_eq!((story.hp(), story.sizes()), (vec![2, 4, 4], vec![0, 0, 4]));
}

#[test]
fn converted_cards_serve_and_are_discarded() {
    assert_eq!(play("庞统 hand=杀♣2 pile=桃 | -", "0: recast 杀").hand(0), "桃");
    let story = play("- hand=决斗 | 卧龙 hand=杀♠7", "0: 决斗; 1: 杀 as 无懈可击");
    assert_eq!((story.hp(), story.game.table().discards().len()), (vec![4, 3], 2));
    assert_eq!(play("卧龙 hand=闪♦2,桃♥3 | - hand=闪♥2", "0: 闪 as 火攻 -> 1, 桃").hp(), [3, 3]);
    assert_eq!(play("董卓 hand=决斗♠A,杀 | -", "0: 决斗 as 酒, 杀").hp(), [8, 2]);
    let table = "徐晃 hand=杀♠7,决斗♠A | - | - | -";
    assert!(play(table, "0: 杀 as 兵粮寸断 -> 2").player(2).has_delayed(CardKind::SupplyShortage));
    refused(table, "0: 决斗 as 兵粮寸断 -> 2");
}

#[test]
fn the_bloodline_raises_the_hand_limit() {
    assert_eq!(play("袁绍 | 吕布 | 华佗 | 关羽", "").game.table().hand_limit(seat(0)), 8);
}

#[test]
fn twin_heroes_duel_with_the_other_colour_even_after_heartbreak() {
    let table = "颜良文丑 phase=draw hand=闪♦2,闪♦3 pile=酒♠3 | 蔡文姬 hp=1 role=renegade | -";
    refused(table, "0: 双雄; 0: 酒 as 决斗 -> 2");
    let story = play(table, "0: 双雄, 闪 as 决斗 -> 1, 闪 as 决斗 -> 2, pass");
    assert_eq!((story.hp(), story.player(0).skills().count()), (vec![4, 0, 3], 0));
}

#[test]
fn rising_again_heals_by_hearts() {
    let story = play("孟获 hp=1 phase=draw pile=桃♥3,杀♠7,闪♥2 | -", "0: 再起");
    assert_eq!((story.hp()[0], story.hand(0)), (3, "杀".to_owned()));
}

#[test]
fn lu_su_gives_half_and_swaps_hands() {
    let table = "鲁肃 phase=draw hand=杀,杀,杀 | - size=1 | -";
    assert_eq!(play(table, "0: 好施, 杀, 杀, 杀").sizes(), [4, 1, 3]);
    let story = play("鲁肃 hand=杀,闪 | 陆逊 hand=桃 pile=酒 | -", "0: 缔盟 -> 1, 杀; 1: 连营");
    assert_eq!([0, 1, 2].map(|seat| story.hand(seat)), ["闪", "酒", "桃"]);
    assert_eq!(names(story.game.view(1).known_hand(seat(2))), "桃");
    assert_eq!(names(story.game.view(0).known_hand(seat(2))), "");
    refused("鲁肃 hand=杀 | - size=2 | -", "0: 缔盟 -> 1");
}

#[test]
fn dong_zhuo_needs_two_dodges_collapses_and_feeds_on_tyranny() {
    assert_eq!(play("董卓 hand=杀 | 大乔 hand=闪", "0: 杀; 1: 闪").hp(), [8, 2]);
    assert_eq!(play("大乔 hand=杀 | 董卓 hand=闪", "0: 杀; 1: 闪").hp(), [3, 7]);
    let state = |choice| {
        let story = play("董卓 phase=end | -", choice);
        (story.player(0).hp(), story.player(0).max_hp())
    };
    assert_eq!([state("0: first"), state("0: second")], [(7, 8), (7, 7)]);
    let story = play("董卓 hp=2 turn=1 pile=杀♠7 | 吕布 hand=杀♣2 | -", "1: 杀 -> 2, 暴虐");
    assert_eq!(story.hp(), [3, 4, 3]);
}

#[test]
fn a_maximum_of_nothing_kills_at_once() {
    let story = play("孙策 hp=1 max=1 hand=桃 phase=start | -", "");
    assert!(story.is_dead(0) && story.game.turn().is_none());
}

#[test]
fn zhang_he_raids_and_moves_cards() {
    let story = play("张郃 phase=draw hand=闪 | - hand=桃 | - hand=酒", "0: 闪, 1, 2");
    assert_eq!(story.hand(0), "桃,酒");
    let story = play("张郃 hand=闪 | 孙尚香 worn=的卢 | -", "0: 闪, 1, 0; 1: 枭姬");
    assert_eq!((story.worn(0), story.turns()), ("的卢".to_owned(), vec![0, 1]));
    refused("张郃 hand=闪 | - delayed=乐不思蜀 | 陆逊 | -", "0: 闪, 1; 0: 2");
}

#[test]
fn fields_shorten_distance_and_then_snatch() {
    let story = play("- hand=杀 pile=酒♠3 | 邓艾 hand=闪 | - | -", "0: 杀 -> 1; 1: 闪, 屯田");
    assert_eq!(story.game.table().distance(seat(1), seat(3)), 1);
    let table = "邓艾 phase=start aside=杀,闪,酒 | - | - | - hand=桃 | - hand=桃 | - | - | -";
    let story = play(table, "0: 闪 as 顺手牵羊 -> 3");
    assert_eq!(
        (story.player(0).max_hp(), story.player(0).set_aside().len(), story.sizes()[3]),
        (4, 2, 0)
    );
    refused(table, "0: 酒 as 顺手牵羊 -> 4");
}

#[test]
fn jiang_wei_provokes_and_awakens() {
    assert_eq!(play("姜维 | - hand=杀", "0: 挑衅; 1: 杀").hp(), [3, 4]);
    assert_eq!(play("姜维 | - hand=杀", "0: 挑衅; 1: pass").sizes(), [0, 0]);
    let story = play("姜维 hp=2 phase=start | -", "0: first, 观星");
    assert_eq!((story.player(0).hp(), story.player(0).max_hp(), story.fired("观星")), (3, 3, 1));
}

#[test]
fn sun_ce_takes_the_cards_unless_he_loses_and_may_refuse_once_awake() {
    let table = |more| format!("孙策 turn=1 hand=杀♦K {more} | 甘宁 hand=闪♦2");
    assert_eq!(play(&table(""), "1: 制霸; 0: yes").hand(0), "杀,闪");
    assert_eq!(play(&table("spent=魂姿"), "1: 制霸; 0: no").sizes(), [1, 1]);
    refused(&table("spent=魂姿"), "1: 制霸; 0: no; 1: 制霸");
}

#[test]
fn the_two_zhangs_equip_others_and_gather_discards() {
    let story = play("二张 hand=的卢 pile=桃 | -", "0: 直谏, 的卢");
    assert_eq!([story.hand(0), story.worn(1)], ["桃", "的卢"]);
    refused("二张 hand=的卢 | - worn=绝影", "0: 直谏");
    let story =
        play("- hp=1 hand=杀,闪,桃 phase=discard | 二张 pile=酒,酒", "0: 杀, 闪; 1: 固政, 杀");
    assert_eq!([story.hand(0), story.hand(1)], ["杀,桃", "闪,酒,酒"]);
}

#[test]
fn zuo_ci_takes_on_a_form_and_gains_more() {
    let story = play("左慈 phase=start forms=甄姬,关羽 | -", "0: 洛神");
    let player = story.player(0);
    assert!(player.has(Skill::LUOSHEN) && !player.has(Skill::QINGGUO));
    assert_eq!((player.gender(), player.kingdom()), (Some(Gender::Female), Some(Kingdom::Wei)));
    assert_eq!((story.game.view(0).forms().len(), story.game.view(1).forms().len()), (2, 0));
    assert_eq!(play("- hand=酒,杀 | 左慈", "0: 酒, 杀; 1: 新生, 新生").player(1).form_count(), 4);
}

#[test]
fn a_dirge_has_four_effects() {
    let after = |card| {
        play(&format!("- hand=杀♣2,桃,桃 pile={card} | - | 蔡文姬 hand=闪"), "0: 杀 -> 1; 2: 闪")
    };
    assert_eq!(after("火杀♥4").hp(), [4, 4, 3]);
    assert_eq!(after("火杀♦4").sizes(), [2, 2, 0]);
    assert!(matches!(after("雷杀♣5").asked(), (0, Question::Pick { left: 2, .. })));
    assert!(after("雷杀♠5").player(0).is_face_down());
}
