//! 军争.

use crate::support::play;

#[test]
fn r42_wine_is_spent_on_a_miss() {
    assert_eq!(
        play("- hand=酒,杀,杀 worn=诸葛连弩 | - hand=闪", "0: 酒, 杀; 1: 闪; 0: 杀").hp(),
        [4, 3]
    );
}

#[test]
fn r43_wine_cannot_rescue_another() {
    assert!(play("- hand=杀 | - hp=1 | - hand=酒", "0: 杀 -> 1").is_dead(1));
}

#[test]
fn r44_spread_starts_from_what_the_first_victim_took() {
    let table = "- hand=火杀 | - chained worn=藤甲 | - chained";
    assert_eq!(play(table, "0: 火杀 -> 1").hp(), [4, 2, 2]);
    assert_eq!(play(table, "0: 火杀 -> 2").hp(), [4, 2, 3]);
}

#[test]
fn r45_the_lion_caps_damage_and_heals_when_it_goes() {
    let table = "- hand=八卦阵 worn=白银狮子 delayed=闪电 phase=judgement pile=杀♠7 | -";
    assert_eq!(play(table, "").hp(), [3, 4]);
    assert_eq!(play(table, "0: 八卦阵").hp(), [4, 4]);
}
