//! Targets and responses.

use deck::Lang;
use sanguosha::{Action, CardKind, Event, Question, Skill};

use crate::support::{Story, play, refused};

#[test]
fn r26_no_black_trick_finds_jia_xu() {
    refused("贾诩 hand=闪电♠A | -", "0: 闪电");
    play("贾诩 hand=闪电♥Q | -", "0: 闪电");
    let story = play("- phase=judgement delayed=闪电♠A pile=桃 | 贾诩 | -", "");
    assert!(story.player(2).has_delayed(CardKind::Lightning));
    let volley = |cards: &str| {
        play(&format!("袁绍 hand={cards} | 贾诩 | -"), &format!("0: 乱击, {cards}")).hp()
    };
    assert_eq!([volley("杀♣2,杀♣3"), volley("杀♦6,杀♦7")], [[4, 3, 3], [4, 2, 3]]);
    refused("袁绍 hand=杀♣2,杀♣3 | 贾诩", "0: 乱击");
    assert_eq!(play("貂蝉 hand=杀♠7 | 贾诩 | 张飞", "0: 离间 -> 2").hp(), [3, 2, 4]);
}

#[test]
fn r27_chaos_allows_only_the_nearest() {
    let table = "贾诩 worn=的卢 | - hand=杀 worn=麒麟弓 | 诸葛亮 | -";
    assert_eq!(play(table, "0: 乱武").hp()[1], 3);
    refused(table, "0: 乱武; 1: 杀");
    let story = play("贾诩 worn=的卢 | - hand=杀 | - | -", "0: 乱武; 1: 杀; 2: 1");
    assert_eq!(story.hp(), [3, 4, 2, 3]);
}

#[test]
fn r28_ardour_draws_too_late_to_pay() {
    let story = play("孙策 hand=杀♦6 pile=闪 | 刘禅", "0: 杀, 激昂");
    assert_eq!((story.hp(), story.hand(0)), (vec![4, 3], "闪".to_owned()));
    assert_eq!(play("- hand=杀,闪 | 刘禅", "0: 杀, 闪").hp(), [4, 2]);
}

#[test]
fn r29_the_halberd_and_a_won_point_duel_add_up() {
    let table = |rank| format!("太史慈 hand=杀♦6,{rank} worn=方天画戟 | - hand=杀♠7 | - | - | -");
    let story = play(&table("杀♦K"), "0: 天义 -> 1, 杀♦K, 杀 -> 1, 2, 3, 4");
    assert_eq!(story.hp(), [5, 3, 3, 3, 3]);
    refused(&table("杀♦7"), "0: 天义 -> 1, 杀♦7; 0: 杀 -> 1");
    let story = play(
        "太史慈 hand=杀♦7,杀♦6,决斗 | - hand=杀♠7,杀♠8",
        "0: 天义, 杀♦7; 1: 杀♠7; 0: 决斗; 1: 杀; 0: 杀",
    );
    assert_eq!(story.hp(), [4, 3]);
}

#[test]
fn r30_the_bow_works_only_in_its_owners_play_phase() {
    let table = "- hand=借刀杀人 | 黄忠 hand=杀 worn=青釭剑 | -";
    refused(table, "0: 借刀杀人 -> 1, 2; 1: 杀; 1: 烈弓");
    let story = play("黄忠 hand=杀 | - hand=闪", "0: 杀, 烈弓");
    assert_eq!((story.hp(), story.hand(1)), (vec![4, 3], "闪".to_owned()));
}

#[test]
fn r31_the_qinggang_sword_ignores_the_formations() {
    refused("- hand=杀 worn=青釭剑 | 卧龙", "0: 杀; 1: 八卦阵");
    assert_eq!(play("- hand=杀 pile=桃 | 卧龙", "0: 杀; 1: 八卦阵").hp(), [4, 3]);
}

#[test]
fn r32_a_challenged_card_counts_only_as_a_true_heart() {
    let table = |card| format!("- hand=杀 | 于吉 hand={card},酒");
    let story = play(&table("闪♦2"), "0: 杀; 1: claim 闪, 闪; 0: challenge");
    assert_eq!((story.hp(), story.hand(1)), (vec![3, 3], "酒".to_owned()));
    assert!(matches!(story.asked(), (1, Question::Respond(_))));
    let story = play(&table("闪♥2"), "0: 杀; 1: claim 闪, 闪; 0: challenge");
    assert_eq!((story.hp(), story.asked()), (vec![3, 3], (0, Question::Play)));
    let story = play(&table("闪♥2"), "0: 杀; 1: claim 闪, 酒; 0: challenge; 1: pass");
    assert_eq!((story.hp(), story.sizes()), (vec![4, 2], vec![1, 1]));
    assert_eq!(play(&table("闪♥2"), "0: 杀; 1: claim 闪, 酒; 0: pass").hp(), [4, 3]);
}

#[test]
fn r33_cards_that_are_discarded_together_are_one_loss() {
    let story =
        play("孙坚 hp=1 phase=start pile=闪,桃 | 陆逊 hand=杀", "0: 1, second; 1: 杀, 连营");
    assert_eq!(story.hand(1), "桃");
}

#[test]
fn r34_fields_go_with_the_borrowed_skill() {
    let table = "左慈 phase=end skills=化身,新生,屯田 forms=邓艾,关羽,张飞 aside=杀,闪 | -";
    let offered = play(table, "").legal().into_iter().filter_map(|action| match action {
        Action::Borrow { skill, .. } => Some(skill),
        _ => None,
    });
    assert_eq!(Vec::from_iter(offered), [Skill::WUSHENG, Skill::PAOXIAO]);
    let story = play(table, "0: 武圣");
    assert!(story.player(0).set_aside().is_empty() && !story.player(0).has(Skill::TUNTIAN));
    assert_eq!(story.game.table().discards().len(), 2);
}

#[test]
fn a_claim_names_all_its_targets_before_the_challenges() {
    let asked = |table, choices| {
        let game = play(table, choices).game;
        game.table().question().unwrap().text(game.table(), Lang::Zh)
    };
    let table = "于吉 hand=闪 worn=方天画戟 | 关羽 worn=青釭剑 | 张飞 | 赵云";
    let stands = |claim| play(table, &format!("{claim}; 1: pass; 2: pass; 3: pass"));

    let chain = "0: 蛊惑铁索连环 -> 1, 闪, 2";
    assert!(asked(table, chain).contains("声明对关羽、张飞使用铁索连环，是否质疑"));
    let chained = |story: Story| [1, 2, 3].map(|seat| story.player(seat).is_chained());
    assert_eq!(chained(stands(chain)), [true, true, false]);
    let story = stands("0: 蛊惑铁索连环 -> 1, 闪, pass");
    assert_eq!((story.asked(), chained(story)), ((0, Question::Play), [true, false, false]));

    let sword = "0: 蛊惑借刀杀人 -> 1, 闪, 3";
    assert!(asked(table, sword).contains("令其杀赵云，是否质疑"));
    let is_on_3 = |event| matches!(event, Event::Used { victim: Some(it), .. } if it.index() == 3);
    assert_eq!(stands(sword).count(is_on_3), 1);

    let slash = "0: 蛊惑杀 -> 1, 闪, 2, 3";
    assert!(asked(table, slash).contains("声明对关羽、张飞、赵云使用杀，是否质疑"));
    assert_eq!(stands(slash).hp(), [3, 3, 3, 3]);
    assert_eq!(stands("0: 蛊惑杀 -> 1, 闪, 2, pass").hp(), [3, 3, 3, 4]);
}
