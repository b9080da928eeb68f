//! Judgements.

use sanguosha::Question;

use crate::support::play;

#[test]
fn r08_a_spade_is_a_heart_in_the_judgements_of_xiao_qiao() {
    assert_eq!(play("小乔 phase=judgement delayed=闪电 pile=雷杀♠5 | -", "").hp(), [3, 4]);
    let story = play("小乔 phase=judgement delayed=乐不思蜀 pile=杀♠7 | -", "");
    assert_eq!(story.asked(), (0, Question::Play));
    let table =
        |trick| format!("小乔 phase=judgement delayed={trick} pile=闪♦2 | 张角 hand=雷杀♠5");
    assert_eq!(play(&table("闪电"), "1: 雷杀").hp(), [3, 3]);
    assert_eq!(play(&table("乐不思蜀"), "1: 雷杀").asked(), (0, Question::Play));
    let struck = |general| {
        play(&format!("{general} hand=杀♣2 pile=杀♠7 | 张角 hand=闪"), "0: 杀; 1: 闪, 0").hp()
    };
    assert_eq!([struck("小乔"), struck("大乔")], [[3, 3], [1, 3]]);
}

#[test]
fn r09_each_has_one_chance_to_replace_a_judgement() {
    let table = "- phase=judgement delayed=乐不思蜀 pile=桃♥3 | 司马懿 hand=闪♥2 | 张角 hand=杀♠7";
    let story = play(table, "1: pass; 2: 杀");
    assert_eq!((story.turns(), story.hand(2)), (vec![0, 1], "桃".to_owned()));
    assert_eq!(story.fired("鬼才"), 0);
}

#[test]
fn r10_only_a_judgement_that_ends_black_exalts_the_lord() {
    let table = "曹丕 turn=1 phase=start pile=杀♠7,桃,杀♠8,桃,杀♠9 | 甄姬 | 司马懿 hand=闪♥2";
    let story = play(table, "1: 洛神, 颂威, 洛神, 颂威, 洛神; 2: 闪");
    assert_eq!((story.hand(0), story.sizes()[1]), ("桃,桃".to_owned(), 2 + 2));
    assert_eq!(story.asked(), (1, Question::Play));
}

#[test]
fn r11_thunder_comes_before_the_advance_and_the_axe() {
    let table = |hp| {
        format!(
            "庞德 role=rebel hp={hp} hand=杀♣2,闪,闪 worn=贯石斧 pile=杀♠7 | 张角 role=lord hand=闪,酒 | - role=rebel"
        )
    };
    let story = play(&table(4), "0: 杀 -> 1; 1: 闪, 0; 0: 猛进, 贯石斧, 闪, 闪");
    assert_eq!((story.hp(), story.invoked()), (vec![2, 2, 4], vec!["雷击", "猛进", "贯石斧"]));
    let story = play(&table(2), "0: 杀 -> 1; 1: 闪, 0, pass");
    assert!(story.is_dead(0));
    assert_eq!((story.hp()[1], story.turns()), (3, vec![0, 1]));
}
