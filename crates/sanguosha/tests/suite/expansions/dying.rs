//! Dying and death.

use sanguosha::{Event, Question};

use crate::support::{play, refused, seat};

#[test]
fn r20_zhou_tai_lives_once_no_ranks_match() {
    let table = "- hand=酒,杀 pile=雷杀♠5,雷杀♣5 | 周泰 hp=1 hand=桃";
    let story = play(table, "0: 酒, 杀; 1: 不屈, 桃, 雷杀♠5");
    assert_eq!(story.count(|event| matches!(event, Event::Dying { .. })), 1);
    assert!(!story.is_dead(1));
    assert_eq!((story.hp()[1], story.player(1).set_aside().len()), (0, 1));
    assert_eq!(story.game.table().hand_limit(seat(1)), 0);
    assert!(play(table, "0: 酒, 杀; 1: 不屈, pass").is_dead(1));
    assert!(play(table, "0: 酒, 杀; 1: no, 桃").is_dead(1));
}

#[test]
fn r21_zhou_tai_is_dying_once_he_loses_his_skill() {
    let table = "周泰 hp=0 aside=闪 hand=杀,桃 | 蔡文姬 hp=1 role=renegade | -";
    let story = play(table, "0: 杀 -> 1, pass");
    assert_eq!(story.asked(), (0, Question::Rescue { dying: seat(0) }));
    assert!(story.player(0).set_aside().is_empty());
    assert_eq!(play(table, "0: 杀 -> 1, pass, 桃").hp()[0], 1);
}

#[test]
fn r22_nirvana_undoes_only_what_is_still_to_be_judged() {
    let table = |delayed| format!("庞统 phase=judgement delayed={delayed} pile=杀♠7,杀♠8 | -");
    let story = play(&table("闪电,乐不思蜀"), "0: 涅槃");
    assert_eq!((story.hp()[0], story.asked()), (3, (0, Question::Discard { left: 2 })));
    let story = play(&table("乐不思蜀,闪电"), "0: 涅槃");
    assert_eq!((story.judged(), story.asked()), (vec![(0, "闪电")], (0, Question::Play)));
}

#[test]
fn r23_only_two_can_rescue_in_the_turn_of_jia_xu() {
    let table = "贾诩 hand=杀,桃 | - hp=1 hand=桃,酒 role=rebel | 华佗 hand=桃,闪♥2";
    refused(table, "0: 杀 -> 1; 2: 桃");
    refused(table, "0: 杀 -> 1; 2: 闪 as 桃");
    for rescue in ["0: 桃", "1: 桃", "1: 酒"] {
        assert_eq!(play(table, &format!("0: 杀 -> 1; {rescue}")).hp()[1], 1);
    }
}

#[test]
fn r24_the_lords_penalty_takes_what_he_inherits() {
    let table = "曹丕 hand=杀,桃 | - hp=1 role=loyalist hand=决斗 worn=赤兔 | - | -";
    let story = play(table, "0: 杀 -> 1, 行殇");
    assert_eq!((story.fired("行殇"), story.player(0).card_count()), (1, 0));
}

#[test]
fn r25_inheriting_and_heartbreak_go_in_action_order() {
    let story = play("曹丕 hand=杀 | 蔡文姬 hp=1 role=rebel hand=决斗 | -", "0: 杀 -> 1, 行殇");
    assert_eq!((story.invoked(), story.sizes()[0]), (vec!["行殇", "断肠"], 1 + 3));
    assert_eq!(story.player(0).skills().count(), 0);
    let table = "曹丕 hand=杀 turn=1 | 蔡文姬 hp=1 role=rebel hand=决斗,闪 | -";
    let story = play(table, "1: 决斗 -> 0; 0: 杀");
    assert_eq!((story.invoked(), story.sizes()[0]), (vec!["断肠"], 3));
}
