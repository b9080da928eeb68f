//! Dying and winning.

use arena::Game;
use sanguosha::{Ending, Question};

use crate::support::{play, refused, seat};

#[test]
fn r01_lightning_at_one_hp_needs_three_peaches() {
    let table = "- role=反贼 hp=1 delayed=闪电 hand=桃,桃 phase=judgement pile=杀♠7 | - role=主公 hand=桃 | - role=内奸";
    assert_eq!(play(table, "").hp()[0], -2);
    assert_eq!(play(table, "0: 桃, 桃; 1: 桃").hp()[0], 1);
    let story = play(table, "0: 桃, 桃; 1: pass");
    assert!(story.is_dead(0) && story.hp()[0] == 0);
}

#[test]
fn r02_rescue_starts_with_the_turns_owner() {
    let table = "- hand=桃 | - hand=杀,桃 worn=青釭剑 turn=1 | - hand=桃 | - hp=1 hand=桃";
    let rescue = Question::Rescue { dying: seat(3) };
    assert_eq!(play(table, "1: 杀 -> 3").asked(), (1, rescue));
    assert_eq!(play(table, "1: 杀 -> 3, pass").asked(), (2, rescue));
    assert_eq!(play(table, "1: 杀 -> 3, pass; 2: pass").asked(), (3, rescue));
}

#[test]
fn r03_rescue_comes_before_the_skills_of_the_hurt() {
    let story = play("- hand=杀 | 郭嘉 hp=1 | -", "0: 杀 -> 1");
    assert!(story.is_dead(1));
    assert_eq!(story.asked(), (0, Question::Play));
    for (general, skill) in
        [("郭嘉", "遗计"), ("曹操", "奸雄"), ("司马懿", "反馈"), ("夏侯惇", "刚烈")]
    {
        let table = format!("- hand=杀,闪 | {general} hp=1 hand=桃 | -");
        assert_eq!(play(&table, "0: 杀 -> 1").asked().1, Question::Rescue { dying: seat(1) });
        assert_eq!(play(&table, &format!("0: 杀 -> 1; 1: 桃, {skill}")).fired(skill), 1);
    }
}

#[test]
fn r04_no_first_aid_in_ones_own_turn() {
    let story = play("华佗 delayed=闪电 hand=杀♥10 phase=judgement pile=杀♠7 | -", "");
    assert!(story.is_dead(0));
}

#[test]
fn r05_self_injury_draws_only_after_rescue() {
    let table = "黄盖 hp=1 hand=桃 | -";
    assert_eq!(play(table, "0: 苦肉").sizes(), [1, 0]);
    assert_eq!(play(table, "0: 苦肉, 桃").sizes(), [2, 0]);
    let story = play(table, "0: 苦肉, pass");
    assert!(story.is_dead(0) && story.sizes() == [1, 0]);
}

#[test]
fn r06_only_another_wu_players_peach_counts_double() {
    let table =
        "孙权 hp=2 delayed=闪电 hand=桃 phase=judgement pile=杀♠7 | 华佗 hand=桃 | 甘宁 hand=桃";
    assert_eq!(play(table, "2: 桃").hp()[0], 1);
    assert_eq!(play(table, "0: 桃").hp()[0], 0);
    assert_eq!(play(table, "1: 桃").hp()[0], 0);
    refused(table, "2: 桃; 0: 救援");
}

#[test]
fn r07_dead_rebels_win_if_the_renegade_strikes_too_soon() {
    let story =
        play("- hp=1 | - role=内奸 hand=杀 turn=1 | - role=反贼 dead | - role=忠臣", "1: 杀 -> 0");
    assert_eq!(story.game.table().ending(), Some(Ending::Rebels));
    assert_eq!(story.game.outcome().unwrap().winners().collect::<Vec<_>>(), [2]);
    let story = play("- hp=1 | - role=内奸 hand=杀 turn=1 | - role=反贼 dead", "1: 杀 -> 0");
    assert_eq!(story.game.outcome().unwrap().winners().collect::<Vec<_>>(), [1]);
}

#[test]
fn r08_a_lord_who_kills_a_loyalist_keeps_only_the_judgement_area() {
    let table = "孙尚香 hand=杀,闪 worn=八卦阵,赤兔 delayed=闪电 | - role=忠臣 hp=1 | - | -";
    assert_eq!(play(table, "0: 杀 -> 1").sizes()[0], 0);
    let story = play(table, "0: 杀 -> 1, 枭姬, 枭姬");
    assert_eq!(
        (story.sizes()[0], story.worn(0), story.player(0).delayed().count()),
        (4, String::new(), 1)
    );
}

#[test]
fn r09_lightning_earns_no_reward() {
    let story = play(
        "司马懿 hand=绝影 | - role=反贼 hp=1 delayed=闪电 turn=1 phase=judgement pile=桃 | -",
        "0: 绝影",
    );
    assert!(story.is_dead(1));
    assert_eq!(story.sizes(), [0, 0, 2]);
}

#[test]
fn r10_sow_discord_makes_the_duellist_the_killer() {
    let story =
        play("张飞 hand=闪 | 关羽 role=忠臣 hp=1 | 貂蝉 hand=闪,桃 turn=2 | -", "2: 离间 -> 0, 桃");
    assert!(story.is_dead(1));
    assert_eq!(story.sizes(), [0, 0, 1, 0]);
}
