//! Damage.

use crate::support::play;

#[test]
fn r12_damage_that_is_sent_on_does_not_unchain() {
    let story =
        play("- hand=火杀 | 小乔 chained hand=杀♠7 | - | - chained", "0: 火杀 -> 1; 1: 杀, 2");
    assert_eq!(story.hp(), [4, 3, 3, 4]);
    assert!(story.player(1).is_chained() && story.player(3).is_chained());
}

#[test]
fn r13_it_meets_only_the_armor_of_who_takes_it() {
    let choices = "0: 火杀 -> 1; 1: 桃, 2";
    assert_eq!(play("- hand=火杀 | 小乔 hand=桃♥3 worn=藤甲 | -", choices).hp(), [4, 3, 3]);
    assert_eq!(play("- hand=火杀 | 小乔 hand=桃♥3 | - worn=藤甲", choices).hp(), [4, 3, 2]);
}

#[test]
fn r14_wei_yan_heals_from_his_own_damage_and_then_draws() {
    let story = play("魏延 hp=1 hand=杀,桃 | 小乔 hand=酒♠3", "0: 杀; 1: 酒; 0: 桃");
    assert_eq!((story.hp(), story.sizes()), (vec![2, 3], vec![2, 0]));
}

#[test]
fn r15_the_distance_is_taken_after_the_bow() {
    let table = "魏延 hp=2 hand=杀 worn=麒麟弓 | - worn=的卢";
    assert_eq!(play(table, "0: 杀, 麒麟弓").hp(), [3, 3]);
    assert_eq!(play(table, "0: 杀, no").hp(), [2, 3]);
}

#[test]
fn r16_one_point_duel_comes_before_the_victims_skill() {
    let table = "祝融 hand=酒,杀♠7,杀♦K pile=桃♥3 | 夏侯惇 hand=桃♥4,决斗";
    let story = play(table, "0: 酒, 杀♠7, 烈刃; 1: 桃, 刚烈");
    assert_eq!((story.hp(), story.invoked()), (vec![4, 2], vec!["烈刃", "刚烈"]));
    assert_eq!(story.hand(0), "决斗");
}

#[test]
fn r17_meng_huo_is_the_source_of_an_invasion() {
    let story = play("- hand=南蛮入侵,桃 | 司马懿 | 孟获 hand=闪", "0: 南蛮入侵; 1: 反馈");
    assert_eq!([story.hand(0), story.hand(1), story.hand(2)], ["桃", "闪", ""]);
    let story = play("- hand=南蛮入侵 | - hp=1 role=rebel | 孟获", "0: 南蛮入侵");
    assert_eq!((story.sizes(), story.hp()[2]), (vec![0, 0, 3], 4));
}

#[test]
fn r18_zhu_rong_takes_only_an_invasion_that_is_left() {
    let table = "- hand=南蛮入侵 | 曹操 | 祝融";
    assert_eq!(play(table, "0: 南蛮入侵; 1: 奸雄").sizes(), [0, 1, 0]);
    assert_eq!(play(table, "0: 南蛮入侵; 1: no").sizes(), [0, 0, 1]);
    assert_eq!(play("祝融 hand=南蛮入侵 | -", "0: 南蛮入侵").sizes(), [0, 0]);
}

#[test]
fn r19_an_assault_outlives_dian_wei() {
    let story = play("典韦 hp=1 role=rebel | 夏侯惇 role=lord | - role=rebel", "0: 强袭 -> 1");
    assert_eq!((story.hp(), story.turns()), (vec![0, 3, 4], vec![0, 1]));
    assert_eq!(play("典韦 hp=1 | -", "0: 强袭").hp(), [0, 4]);
}
