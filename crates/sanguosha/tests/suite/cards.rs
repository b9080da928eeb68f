//! Each card does what it says.

use sanguosha::{CardKind, Deck, Ending, Event, Nature, Question};

use crate::support::{play, play_from, position, refused, seat};

#[test]
fn slash_and_dodge() {
    let table = "- hand=杀,杀 | - hand=闪 | - | -";
    assert_eq!(play(table, "0: 杀 -> 1; 1: pass").hp(), [4, 3, 4, 4]);
    assert_eq!(play(table, "0: 杀 -> 1; 1: 闪").hp(), [4; 4]);
    refused(table, "0: 杀 -> 2");
    refused(table, "0: 杀 -> 3; 0: 杀 -> 3");
    refused("- hand=闪 | -", "0: 闪");
}

#[test]
fn only_fire_and_thunder_spread_along_a_chain() {
    for (card, nature, hp) in
        [("杀", Nature::Normal, 4), ("火杀", Nature::Fire, 3), ("雷杀", Nature::Thunder, 3)]
    {
        let story =
            play(&format!("- hand={card} | - chained | - chained"), &format!("0: {card} -> 1"));
        assert_eq!(story.hp(), [4, 3, hp]);
        assert_eq!(
            story.count(
                |event| matches!(event, Event::Damaged { damage, .. } if damage.nature != nature)
            ),
            0
        );
        assert_eq!([1, 2].map(|at| story.player(at).is_chained()), [hp == 4; 2]);
    }
}

#[test]
fn a_chain_conducts_past_a_dead_first_victim_who_earns_three_cards() {
    let story = play("- hand=雷杀 | - role=反贼 hp=1 chained | - chained", "0: 雷杀 -> 1");
    assert_eq!((story.hp(), story.sizes()), (vec![4, 0, 3], vec![3, 0, 0]));
}

#[test]
fn peach() {
    assert_eq!(play("- hp=3 hand=桃 | -", "0: 桃").hp(), [4, 4]);
    refused("- hand=桃 | - hp=3", "0: 桃");
}

#[test]
fn wine() {
    assert_eq!(play("- hand=酒,杀 | -", "0: 酒, 杀").hp(), [4, 2]);
    refused("- hand=酒,酒 | -", "0: 酒; 0: 酒");
    assert_eq!(play("- hand=酒,杀 | - hp=1 hand=酒,酒", "0: 酒, 杀; 1: 酒, 酒").hp(), [4, 1]);
}

#[test]
fn dismantle() {
    let table = "- hand=过河拆桥 | - | - hand=桃 worn=的卢 delayed=闪电 | -";
    assert_eq!(play(table, "0: 过河拆桥 -> 2, blind").sizes(), [0; 4]);
    assert_eq!(play(table, "0: 过河拆桥 -> 2, 的卢").worn(2), "");
    assert_eq!(play(table, "0: 过河拆桥 -> 2, 闪电").player(2).delayed().count(), 0);
    refused(table, "0: 过河拆桥 -> 1");
}

#[test]
fn snatch() {
    assert_eq!(play("- hand=顺手牵羊 | - hand=桃 worn=赤兔", "0: 顺手牵羊, 赤兔").hand(0), "赤兔");
    refused("- hand=顺手牵羊 | - worn=的卢", "0: 顺手牵羊");
}

#[test]
fn ex_nihilo() {
    assert_eq!(play("- hand=无中生有 pile=杀,闪 | -", "0: 无中生有").hand(0), "杀,闪");
}

#[test]
fn duel() {
    let table = "- hand=决斗,杀 | - hand=火杀";
    assert_eq!(play(table, "0: 决斗; 1: 火杀; 0: 杀").hp(), [4, 3]);
    assert_eq!(play(table, "0: 决斗; 1: 火杀; 0: pass").hp(), [3, 4]);
}

#[test]
fn borrowed_sword() {
    let table = "- hand=借刀杀人 | - hand=杀 worn=古锭刀 | -";
    assert_eq!(play(table, "0: 借刀杀人, 2; 1: 杀").hp(), [4, 4, 2]);
    assert_eq!(play(table, "0: 借刀杀人, 0; 1: pass").hand(0), "古锭刀");
    refused("- hand=借刀杀人 | 关羽 worn=麒麟弓 | - | -", "0: 借刀杀人, 3; 1: 麒麟弓 as 杀");
}

#[test]
fn barbarian_invasion_and_arrow_barrage() {
    let table = "- hand=南蛮入侵,万箭齐发 | - hand=杀 | - hand=闪 | -";
    assert_eq!(play(table, "0: 南蛮入侵; 1: 杀").hp(), [4, 4, 3, 3]);
    assert_eq!(play(table, "0: 万箭齐发; 2: 闪").hp(), [4, 3, 4, 3]);
}

#[test]
fn peach_garden_passes_over_the_unhurt() {
    let story =
        play("- hand=桃园结义 | - hp=2 hand=无懈可击 | - hp=3", "0: 桃园结义; 1: pass, 无懈可击");
    assert_eq!(story.hp(), [4, 3, 3]);
}

#[test]
fn harvest() {
    let story = play("- pile=杀,闪,桃 | - hand=五谷丰登 turn=1 | -", "1: 五谷丰登, 桃; 2: 杀");
    assert_eq!([0, 1, 2].map(|at| story.hand(at)), ["闪", "桃", "杀"]);
}

#[test]
fn nullification_counts_the_chain() {
    let table = "- hand=无中生有,无懈可击 | - hand=无懈可击,无懈可击";
    assert_eq!(play(table, "0: 无中生有; 1: 无懈可击; 0: pass; 1: pass").sizes(), [1, 1]);
    assert_eq!(play(table, "0: 无中生有; 1: 无懈可击; 0: 无懈可击; 1: pass").sizes(), [2, 1]);
    assert_eq!(play(table, "0: 无中生有; 1: 无懈可击; 0: 无懈可击; 1: 无懈可击").sizes(), [0, 0]);
}

#[test]
fn fire_attack() {
    let table = "- hand=火攻,桃♥3,杀♠7 | - hand=闪♥2 worn=藤甲";
    let story = play(table, "0: 火攻 -> 1, 桃");
    assert_eq!((story.hp(), story.hand(1)), (vec![4, 2], "闪".to_owned()));
    assert!(
        !play(table, "0: 火攻 -> 1")
            .legal()
            .iter()
            .any(|action| action.card().is_some_and(|card| !card.is_red()))
    );
    refused("- hand=火攻 | -", "0: 火攻");
}

#[test]
fn iron_chain() {
    let table = "- hand=铁索连环 pile=桃 | - chained | -";
    let story = play(table, "0: 铁索连环 -> 1, 0");
    assert_eq!([0, 1, 2].map(|at| story.player(at).is_chained()), [true, false, false]);
    assert_eq!(play(table, "0: recast 铁索连环").hand(0), "桃");
}

#[test]
fn indulgence() {
    let after =
        |top: &str| play(&format!("- hand=乐不思蜀 pile={top} | -"), "0: 乐不思蜀, pass").asked();
    assert_eq!((after("桃♥3"), after("闪♦2")), ((1, Question::Play), (0, Question::Play)));
    refused("- hand=乐不思蜀 | - delayed=乐不思蜀", "0: 乐不思蜀");
}

#[test]
fn supply_shortage() {
    let after = |top: &str| {
        play(&format!("- hand=兵粮寸断 pile={top} | -"), "0: 兵粮寸断, pass").sizes()[1]
    };
    assert_eq!((after("杀♣2"), after("杀♠7")), (2, 0));
    refused("- hand=兵粮寸断 | - | - | -", "0: 兵粮寸断 -> 2");
}

#[test]
fn lightning() {
    let after = |top: &str| play(&format!("- delayed=闪电 phase=judgement pile={top} | -"), "");
    for (top, hp) in [("决斗♠A", 4), ("八卦阵♠2", 1), ("杀♠9", 1), ("杀♠10", 4), ("杀♣5", 4)]
    {
        let story = after(top);
        assert_eq!(
            (story.hp()[0], story.player(1).has_delayed(CardKind::Lightning)),
            (hp, hp == 4)
        );
    }
    let story = play("- delayed=闪电 phase=judgement pile=桃 | - delayed=闪电", "");
    assert_eq!((story.judged().len(), story.player(0).delayed().count()), (1, 1));
}

#[test]
fn crossbow() {
    assert_eq!(play("- hand=诸葛连弩,杀,杀,杀 | -", "0: 杀, 诸葛连弩, 杀, 杀").hp(), [4, 1]);
}

#[test]
fn qinggang_sword() {
    for armor in ["八卦阵", "仁王盾", "藤甲", "白银狮子"] {
        assert_eq!(
            play(&format!("- hand=酒,杀♠7 worn=青釭剑 | - worn={armor}"), "0: 酒, 杀").hp(),
            [4, 2]
        );
    }
}

#[test]
fn double_swords() {
    let table = "张飞 hand=杀 worn=雌雄双股剑 | 貂蝉 hand=桃 | 关羽";
    assert_eq!(play(table, "0: 杀 -> 1, yes; 1: 桃").sizes(), [0, 0, 0]);
    assert_eq!(play(table, "0: 杀 -> 1, yes; 1: pass").sizes(), [1, 1, 0]);
    refused(table, "0: 杀 -> 2; 0: yes");
}

#[test]
fn ice_sword() {
    let story = play(
        "- hand=火杀 worn=寒冰剑 | - chained hand=桃 worn=赤兔 | - chained",
        "0: 火杀 -> 1, yes, 赤兔",
    );
    assert_eq!(
        (story.hp(), story.player(1).card_count(), story.player(1).is_chained()),
        (vec![4; 3], 0, true)
    );
}

#[test]
fn guding_blade() {
    let table = "- hand=杀 worn=古锭刀 | - | - hand=桃";
    assert_eq!((play(table, "0: 杀 -> 1").hp()[1], play(table, "0: 杀 -> 2").hp()[2]), (2, 3));
}

#[test]
fn green_dragon_blade() {
    let story =
        play("- hand=杀,杀,杀 worn=青龙偃月刀 | - hand=闪,闪", "0: 杀; 1: 闪; 0: 杀; 1: 闪; 0: 杀");
    assert_eq!((story.hp(), story.game.table().current_turn().slashes), (vec![4, 3], 1));
}

#[test]
fn serpent_spear() {
    assert_eq!(
        play("- hand=决斗 | - hand=闪,桃 worn=丈八蛇矛", "0: 决斗; 1: 丈八蛇矛, 闪").hp(),
        [3, 4]
    );
}

#[test]
fn axe() {
    let story = play("- hand=杀,桃 worn=贯石斧,赤兔 | - hand=闪", "0: 杀; 1: 闪; 0: yes, 赤兔");
    assert_eq!(
        (story.hp(), story.worn(0), story.sizes()),
        (vec![4, 3], "贯石斧".to_owned(), vec![0, 0])
    );
    refused("- hand=杀,桃 worn=贯石斧 | - hand=闪", "0: 杀; 1: 闪; 0: yes");
}

#[test]
fn halberd() {
    assert_eq!(
        play("- hand=酒,杀 worn=方天画戟 | - | - | - | -", "0: 酒, 杀 -> 4, 1, 2").hp(),
        [5, 2, 2, 4, 2]
    );
    refused("- hand=杀,闪 worn=方天画戟 | - | -", "0: 杀 -> 1; 0: 2");
}

#[test]
fn vermilion_fan() {
    let table = "- hand=杀 worn=朱雀羽扇 | - worn=藤甲";
    assert_eq!((play(table, "0: 杀, yes").hp()[1], play(table, "0: 杀, no").hp()[1]), (2, 4));
}

#[test]
fn kylin_bow() {
    let story = play("- hand=杀 worn=麒麟弓 | - worn=的卢,赤兔", "0: 杀, yes, 赤兔");
    assert_eq!((story.hp(), story.worn(1)), (vec![4, 3], "的卢".to_owned()));
}

#[test]
fn eight_trigrams() {
    let after = |top: &str| {
        play(&format!("- hand=万箭齐发 pile={top} | - worn=八卦阵"), "0: 万箭齐发; 1: 八卦阵").hp()
            [1]
    };
    assert_eq!((after("闪♦2"), after("杀♣2")), (4, 3));
}

#[test]
fn renwang_shield_and_vine_armor() {
    let after = |card: &str, armor: &str| {
        play(&format!("- hand={card} | - worn={armor}"), &format!("0: {card}")).hp()[1]
    };
    let cards = ["杀♠7", "杀♥10", "雷杀", "火杀", "南蛮入侵", "万箭齐发", "决斗"];
    assert_eq!(cards.map(|card| after(card, "仁王盾")), [4, 3, 4, 3, 3, 3, 3]);
    assert_eq!(cards.map(|card| after(card, "藤甲")), [4, 4, 3, 2, 4, 4, 3]);
}

#[test]
fn silver_lion() {
    assert_eq!(play("- hand=酒,杀 | - worn=白银狮子", "0: 酒, 杀").hp(), [4, 3]);
    assert_eq!(play("- hand=顺手牵羊 | - hp=2 worn=白银狮子", "0: 顺手牵羊").hp(), [4, 3]);
}

#[test]
fn horses() {
    for (horse, out, back) in [
        ("绝影", 2, 3),
        ("的卢", 2, 3),
        ("爪黄飞电", 2, 3),
        ("骅骝", 2, 3),
        ("赤兔", 1, 2),
        ("大宛", 1, 2),
        ("紫骍", 1, 2),
    ] {
        let story = play(&format!("- hand={horse} | - | - | -"), &format!("0: {horse}"));
        let distance = |from, to| story.game.table().distance(seat(from), seat(to));
        assert_eq!(
            [distance(0, 2), distance(2, 0), distance(0, 1), distance(0, 0)],
            [out, back, 1, 0]
        );
    }
}

#[test]
fn the_discard_phase_cuts_the_hand_to_the_hp() {
    let table = "- hp=1 hand=杀,闪,桃 | -";
    assert_eq!(play(table, "0: pass").asked(), (0, Question::Discard { left: 2 }));
    assert_eq!(play(table, "0: pass, 杀, 闪").hand(0), "桃");
}

#[test]
fn running_out_of_cards_is_a_draw() {
    let story = play_from(
        position("- hand=无中生有 | - size=106").with_deck(Deck::Standard),
        "0: 无中生有; 1: pass",
    );
    assert_eq!(story.game.table().ending(), Some(Ending::OutOfCards));
}

#[test]
fn recasting_for_ever_is_a_draw() {
    let choices = ["0: recast 铁索连环"; 5000].join(";");
    let story = play("- hand=铁索连环 | - size=159", &choices);
    assert_eq!(story.game.table().ending(), Some(Ending::Stalled));
}
