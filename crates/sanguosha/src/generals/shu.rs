//! 蜀.

use crate::flow::Flow;
use crate::hooks::{Call, Conversion, Passive, Rule, Targets, Timing, always};
use crate::{Action, Card, CardKind, CardSet, Event, Question, Seat, Table};

generals! { block 1 of Standard:
    LIU_BEI("刘备", "Liu Bei", Shu, Male, 4) {
        RENDE("仁德", "Benevolence")
            "In your play phase, give hand cards to others. When you first reach two in the phase, recover 1."
            "出牌阶段，你可以将手牌交给其他角色；本阶段给出的牌首次达到两张时，你回复1点体力。"
            => Rule::active(others_given_a_hand_card, rende).friendly();
        JIJIANG("激将", "Rouse")
            "Lord only. When you could use or must play a Slash, the other Shu players may play one for you."
            "主公技。你需要使用或打出杀时，可以请其他蜀势力角色替你打出。"
            => Rule::supplying(
                CardKind::Slash,
                |table, call| !table.countrymen(call.seat, Kingdom::Shu).is_empty(),
                |flow, call, _| flow.call_on_kingdom(call, Kingdom::Shu, CardKind::Slash),
            ).lord_only();
    }
    GUAN_YU("关羽", "Guan Yu", Shu, Male, 4) {
        WUSHENG("武圣", "Warrior Saint")
            "A red card from your hand or equipment serves as a Slash."
            "你可以将一张红色牌当杀使用或打出。"
            => Rule::converting(&[Conversion::of_any(CardSet::RED, CardKind::Slash)]);
    }
    ZHANG_FEI("张飞", "Zhang Fei", Shu, Male, 4) {
        PAOXIAO("咆哮", "Roar")
            "Locked. You have no limit on Slashes."
            "锁定技。你使用杀没有次数限制。"
            => Rule::passive(Passive::UnlimitedSlashes);
    }
    ZHUGE_LIANG("诸葛亮", "Zhuge Liang", Shu, Male, 3) {
        GUANXING("观星", "Stargazing")
            "In your start phase, you may look at one top card for each living player, at most five, and put each on the top or bottom."
            "准备阶段，你可以观看牌堆顶的X张牌（X为存活人数，至多为5），以任意顺序放回牌堆顶或牌堆底。"
            => Rule::optional(Timing::StartPhase, always, guanxing).only_helping();
        KONGCHENG("空城", "Empty City")
            "Locked. With an empty hand, you cannot be chosen for a Slash or a Duel."
            "锁定技。你没有手牌时，不能成为杀或决斗的目标。"
            => Rule::forbidding(|player, kind| {
                player.hand_size == 0 && (kind.is_slash() || kind == CardKind::Duel)
            });
    }
    ZHAO_YUN("赵云", "Zhao Yun", Shu, Male, 4) {
        LONGDAN("龙胆", "Dragon Heart")
            "A Slash serves as a Dodge, and a Dodge as a Slash."
            "你可以将杀当闪、闪当杀使用或打出。"
            => Rule::converting(&[
                Conversion::of_hand(CardSet::SLASHES, CardKind::Dodge),
                Conversion::of_hand(CardKind::Dodge.cards(), CardKind::Slash),
            ]);
    }
    MA_CHAO("马超", "Ma Chao", Shu, Male, 4) {
        MASHU("马术", "Horsemanship")
            "Locked. Your distance to others is 1 less."
            "锁定技。你与其他角色的距离-1。"
            => Rule::passive(Passive::Nearer);
        TIEQI("铁骑", "Iron Cavalry")
            "For each target of your Slash, you may judge. On red, they cannot dodge."
            "你使用杀指定目标后，可以判定：若为红色，该角色不能使用闪。"
            => Rule::optional(Timing::TargetFixed, always, tieqi).hitting_on(CardSet::RED)
                .only_helping();
    }
    HUANG_YUEYING("黄月英", "Huang Yueying", Shu, Female, 3) {
        JIZHI("集智", "Wisdom")
            "When you use an instant trick, you may draw a card."
            "你使用非延时锦囊时，可以摸一张牌。"
            => Rule::optional(Timing::TrickUsed, always, |flow, call, _| flow.draw(call.seat, 1))
                .only_helping();
        QICAI("奇才", "Genius")
            "Locked. Your tricks have no limit of distance."
            "锁定技。你使用锦囊没有距离限制。"
            => Rule::passive(Passive::FarTricks);
    }
}

/// Any other player, so long as the user has a hand card.
pub(super) fn others_given_a_hand_card(table: &Table, user: Seat, _: Option<Card>) -> Targets {
    Targets::OneOf(table.others(user)).only_if(table.player(user).hand_size > 0)
}

fn rende(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match answer {
        None => flow.ask_hand_card(1, call),
        Some(Action::Pick(card)) => {
            flow.pass(call.seat, call.other(), card);
            flow.table.turn.given = flow.table.turn.given.saturating_add(1);
            if flow.table.turn.given == 2 {
                flow.recover(call.seat);
            }
            match flow.player(call.seat).hand_size {
                0 => flow.settle_losses(call.seat),
                _ => flow.ask_hand_card(0, call),
            }
        }
        Some(_) => flow.settle_losses(call.seat),
    }
}

/// The call's `step` counts the cards put on top, and its `count` those still to be placed.
fn guanxing(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let (placed, left) = match answer.and_then(Action::card) {
        Some(card) => {
            let top = answer == Some(Action::Top(card));
            flow.move_in_pile(card, if top { call.step.into() } else { usize::MAX });
            flow.emit(Event::Arranged { seat: call.seat, top, card: Some(card) });
            (call.step.saturating_add(top.into()), call.count.saturating_sub(1))
        }
        None => {
            let count = flow.table.living.len().min(5) as u8;
            (0, if flow.look(call.seat, count) { count } else { 0 })
        }
    };
    if left > 0 {
        flow.ask(call.seat, Question::Stargaze { placed, left }, call.at(placed).counting(left));
    }
}

fn tieqi(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.judge(call.at(1));
    } else if flow.judged_hit(call).is_some() {
        flow.table.change_slash(|slash| slash.change_mark(|mark| mark.undodgeable = true));
    }
}
