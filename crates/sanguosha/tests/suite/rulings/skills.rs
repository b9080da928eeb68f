//! Skills.

use sanguosha::{Question, Skill};

use crate::support::{play, refused, seat};

#[test]
fn r33_deflection_loses_the_range_of_a_discarded_weapon() {
    let table = "- hand=杀 | 大乔 worn=麒麟弓 | - | - | - | -";
    refused(table, "0: 杀 -> 1; 1: 3");
    refused(table, "0: 杀 -> 1; 1: 0");
    assert_eq!(play(table, "0: 杀 -> 1; 1: 2").hp()[1..4], [3, 3, 4]);
    let story = play("- hand=杀 | 大乔 hand=桃 worn=麒麟弓 | - | - | - | -", "0: 杀 -> 1; 1: 3");
    assert_eq!((story.hp()[3], story.worn(1)), (3, "麒麟弓".to_owned()));
}

#[test]
fn r34_deflection_can_make_one_player_a_target_twice() {
    let table = "- hand=杀 worn=方天画戟 turn=0 | - hand=闪 | 大乔 hand=桃";
    let story = play(table, "0: 杀 -> 1, 2");
    assert!(matches!(story.asked(), (2, Question::Target { .. })));
    assert_eq!(play(table, "0: 杀 -> 1, 2; 2: 1; 1: pass, pass").hp(), [4, 2, 3]);
}

#[test]
fn r35_deflection_comes_before_iron_cavalry() {
    let story = play("马超 hand=杀 | 大乔 hand=桃 | -", "0: 杀 -> 1; 1: 2");
    assert_eq!(
        story.asked(),
        (0, Question::Invoke { ability: Skill::TIEQI.into(), target: Some(seat(2)) })
    );
}

#[test]
fn r36_a_roused_slash_is_the_lords_own() {
    let table = "刘备 | 马超 hand=杀 | - | -";
    refused(table, "0: 激将 -> 2");
    assert_eq!(play(table, "0: 激将 -> 3; 1: 杀").hp(), [4, 4, 4, 3]);
    let story = play("刘备 worn=方天画戟 | 马超 hand=杀 | - | -", "0: 激将 -> 2; 1: 杀");
    assert_eq!((story.hp(), story.asked()), (vec![4, 4, 3, 4], (0, Question::Play)));
}

#[test]
fn r37_benevolence_heals_only_on_first_reaching_two() {
    let table = "刘备 hand=杀,闪,闪,闪,决斗,桃 | -";
    let story = play(table, "0: 仁德, 杀, 闪, done, 决斗; 1: 杀; 0: 仁德, 闪, 闪, done");
    assert_eq!((story.hp(), story.sizes()), (vec![3, 4], vec![1, 3]));
}

#[test]
fn r38_an_empty_city_may_start_the_duel_of_sow_discord() {
    let table = "貂蝉 hand=闪 | 诸葛亮 | 张飞";
    assert_eq!(play(table, "0: 离间 -> 1").hp(), [3, 3, 3]);
    refused(table, "0: 离间 -> 2");
}

#[test]
fn r39_only_legacy_counts_the_points() {
    let hit = |general: &str, choices: &str| {
        play(
            &format!("- hand=酒,杀,闪 pile=桃,桃,桃,桃 | {general}"),
            &format!("0: 酒, 杀; 1: {choices}"),
        )
    };
    assert_eq!(hit("郭嘉", "遗计, 桃 -> 1, 桃 -> 1, 遗计, 桃 -> 1, 桃 -> 1").sizes(), [1, 4]);
    for (general, skill) in [("司马懿", "反馈"), ("夏侯惇", "刚烈"), ("曹操", "奸雄")]
    {
        assert_eq!(hit(general, skill).asked(), (0, Question::Play));
    }
}

#[test]
fn r40_envy_takes_the_final_card_of_ones_own_judgement() {
    let table = "郭嘉 delayed=乐不思蜀 phase=judgement pile=杀♠7,闪,闪 | 司马懿 hand=桃♥3";
    assert_eq!(play(table, "1: 桃; 0: 天妒").hand(0), "闪,闪,桃");
    refused("马超 hand=杀 | 郭嘉", "0: 杀, 铁骑; 1: 天妒");
    refused("郭嘉 hand=杀 | 夏侯惇", "0: 杀; 1: 刚烈; 0: 天妒");
}

#[test]
fn r41_the_card_of_sow_distrust_can_save_its_taker() {
    let story = play("周瑜 hand=桃♥3 | - hp=1", "0: 反间; 1: 黑桃, 桃");
    assert_eq!((story.hp(), story.sizes()), (vec![3, 1], vec![0, 0]));
}
