//! Turns and phases.

use sanguosha::{Action, CardKind, Question, Skill};

use crate::support::{play, refused};

#[test]
fn r01_a_delayed_trick_waits_through_godspeed() {
    let story = play("夏侯渊 phase=start hand=杀 delayed=乐不思蜀 | -", "0: 1, 杀");
    assert!(story.player(0).has_delayed(CardKind::Indulgence) && story.judged().is_empty());
    assert_eq!((story.hp(), story.sizes()), (vec![4, 2], vec![0, 0]));
}

#[test]
fn r02_a_phase_that_is_due_to_be_skipped_offers_nothing() {
    for (general, skill, choice) in
        [("夏侯渊", "神速", "0: 赤兔"), ("刘禅", "放权", "0: 放权"), ("张郃", "巧变", "0: 赤兔")]
    {
        let table = |judged| {
            format!(
                "{general} role=rebel phase=judgement hand=赤兔 delayed=乐不思蜀 pile={judged},闪,闪 | -"
            )
        };
        // 张郃 lets his judgement and his draw go by.
        let before = if general == "张郃" { "0: pass, pass;" } else { "" };
        assert_eq!(play(&table("桃♥3"), &format!("{before}{choice}")).fired(skill), 1);
        refused(&table("杀♠7"), &format!("{before}{choice}"));
    }
}

#[test]
fn r03_the_slash_of_godspeed_has_no_card() {
    let hp = |armor| play(&format!("夏侯渊 hand=绝影 | - worn={armor}"), "0: 绝影").hp();
    assert_eq!([hp("仁王盾"), hp("藤甲")], [[4, 3], [4, 4]]);
    refused("夏侯渊 hand=绝影 | 曹操", "0: 绝影; 1: 奸雄");
}

#[test]
fn r04_turning_over_twice_misses_no_turn() {
    let story = play("曹仁 hand=杀,赤兔 | 曹丕", "0: 杀; 1: 0; 0: 赤兔, pass, 据守; 1: pass");
    assert!(!story.player(0).is_face_down());
    assert_eq!((story.turns(), story.sizes()[0]), (vec![0, 1, 0], 1 + 3 + 2));
    assert_eq!(play("曹仁 | -", "0: pass, 据守; 1: pass").turns(), [0, 1, 1]);
}

#[test]
fn r05_play_goes_on_from_where_it_was_after_an_extra_turn() {
    let story = play("刘禅 hand=闪 | - | - | -", "0: 放权, 闪, 2; 2: pass; 1: pass; 2: pass");
    assert_eq!(story.turns(), [0, 2, 1, 2, 3]);
    assert_eq!(story.game.table().current_turn().round, 1);
}

#[test]
fn r06_skills_gained_by_awakening_work_at_once() {
    let story = play("孙策 hp=1 phase=start pile=杀,闪 | -", "0: 1, first; 1: 杀; 0: 英姿");
    assert_eq!((story.player(0).hp(), story.player(0).max_hp()), (1, 3));
    assert_eq!(story.sizes(), [3, 1]);
}

#[test]
fn r07_a_tie_for_the_least_hp_awakens_liu_shan() {
    let story = play("刘禅 phase=start | - | - | - | -", "");
    assert_eq!((story.player(0).hp(), story.player(0).max_hp()), (5, 5));
    assert!(story.player(0).has(Skill::JIJIANG) && story.player(0).has_spent(Skill::RUOYU));
    assert_eq!(play("刘禅 phase=start | - hp=3 | - | - | -", "").player(0).max_hp(), 4);
}

#[test]
fn a_player_picks_the_order_of_two_skills_at_one_moment() {
    let table = "姜维 mode=landlord phase=start | - | -";
    let first = |skill: Skill| Action::Invoke { ability: skill.into(), target: None };
    assert_eq!(play(table, "").legal(), [first(Skill::ZHIJI), first(Skill::BAHU), Action::Pass]);
    assert_eq!(play(table, "0: 志继, 跋扈").invoked(), ["志继", "跋扈"]);
    assert_eq!(play(table, "0: 志继, 观星").invoked(), ["志继", "观星"]);
    assert_eq!(play(table, "0: pass").invoked(), ["志继"]);
    // The card of 跋扈 leaves no empty hand to awaken with.
    let story = play(table, "0: 跋扈");
    assert_eq!((story.invoked(), story.asked()), (vec!["跋扈"], (0, Question::Play)));
    // A skill with nothing to do is no rival.
    let story = play("姜维 mode=landlord phase=start hand=杀 | - | -", "");
    assert_eq!(story.asked(), (0, Question::Play));
}

#[test]
fn the_skills_that_answer_damage_are_of_one_moment() {
    let table = "- hand=酒,杀 | 左慈 skills=化身,新生,奸雄 forms=曹操,关羽";
    let story = play(table, "0: 酒, 杀");
    assert_eq!((story.asked(), story.legal().len()), ((1, Question::Order), 3));
    assert_eq!(play(table, "0: 酒, 杀; 1: 新生, 奸雄, 新生").invoked(), ["新生", "奸雄", "新生"]);
}
