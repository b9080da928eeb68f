//! 吴.

use deck::Suit;

use super::shu::others_given_a_hand_card;
use crate::flow::{Cost, Flow};
use crate::hooks::{Call, Conversion, Intent, Rule, Targets, Timing, always};
use crate::{
    Action, Card, CardKind, CardSet, Damage, Event, Phase, Question, Seat, SeatSet, Table,
};

generals! { block 2 of Standard:
    SUN_QUAN("孙权", "Sun Quan", Wu, Male, 4) {
        ZHIHENG("制衡", "Balance")
            "Once in your play phase, discard any of your cards and draw as many."
            "出牌阶段限一次，你可以弃置任意张牌，然后摸等量的牌。"
            => Rule::active(
                |table, user, _| Targets::Fixed(user.into()).only_if(table.player(user).card_count() > 0),
                zhiheng,
            ).once_a_phase();
        JIUYUAN("救援", "Rescue")
            "Lord only, locked. While you are dying, each Peach from another Wu player restores 2."
            "主公技，锁定技。你濒死时，其他吴势力角色对你使用的桃额外回复1点体力。"
            => Rule::locked(
                Timing::Rescued,
                |table, call| table.countrymen(call.seat, Kingdom::Wu).contains(call.other()),
                |flow, call, _| flow.recover(call.seat),
            ).lord_only();
    }
    GAN_NING("甘宁", "Gan Ning", Wu, Male, 4) {
        QIXI("奇袭", "Ambush")
            "A black card from your hand or equipment serves as a Dismantle."
            "你可以将一张黑色牌当过河拆桥使用。"
            => Rule::converting(&[Conversion::of_any(CardSet::BLACK, CardKind::Dismantle)]);
    }
    LU_MENG("吕蒙", "Lü Meng", Wu, Male, 4) {
        KEJI("克己", "Restraint")
            "If you neither used nor played a Slash in your play phase, you may skip your discard phase."
            "若你在出牌阶段没有使用或打出过杀，你可以跳过弃牌阶段。"
            => Rule::optional(Timing::BeforeDiscardPhase, has_held_back, |flow, _, _| {
                flow.table.turn.skip(Phase::Discard);
            })
            .only_helping();
    }
    HUANG_GAI("黄盖", "Huang Gai", Wu, Male, 4) {
        KUROU("苦肉", "Self-Injury")
            "In your play phase, lose 1 HP and then draw two cards, as often as you like."
            "出牌阶段，你可以失去1点体力，然后摸两张牌。"
            => Rule::active(|_, user, _| Targets::Fixed(user.into()), kurou);
    }
    ZHOU_YU("周瑜", "Zhou Yu", Wu, Male, 3) {
        YINGZI("英姿", "Heroic Bearing")
            "You may draw one more card in your draw phase."
            "摸牌阶段，你可以多摸一张牌。"
            => Rule::optional(Timing::DrawPhase, always, |flow, _, _| {
                flow.table.turn.draws = flow.table.turn.draws.saturating_add(1);
            })
            .only_helping();
        FANJIAN("反间", "Sow Distrust")
            "Once in your play phase, another player names a suit, then takes and shows one of your hand cards. If its suit differs, they take 1 damage."
            "出牌阶段限一次，令一名其他角色选择一种花色，获得你的一张手牌并展示；若花色不同，你对其造成1点伤害。"
            => Rule::active(others_given_a_hand_card, fanjian).once_a_phase().hostile();
    }
    DA_QIAO("大乔", "Da Qiao", Wu, Female, 3) {
        GUOSE("国色", "National Beauty")
            "A ♦ card from your hand or equipment serves as an Indulgence."
            "你可以将一张方片牌当乐不思蜀使用。"
            => Rule::converting(&[
                Conversion::of_any(CardSet::of_suit(Suit::Diamonds), CardKind::Indulgence),
            ]);
        LIULI("流离", "Deflection")
            "On becoming the target of a Slash, you may discard a card to pass it to someone in your range, other than its user."
            "你成为杀的目标时，可以弃置一张牌，将此杀转移给你攻击范围内的另一名角色（不能是使用者）。"
            => Rule::silent(Timing::Targeted, always, liuli);
    }
    LU_XUN("陆逊", "Lu Xun", Wu, Male, 3) {
        QIANXUN("谦逊", "Modesty")
            "Locked. You cannot be chosen for a Snatch or an Indulgence."
            "锁定技。你不能成为顺手牵羊或乐不思蜀的目标。"
            => Rule::forbidding(|_, kind| matches!(kind, CardKind::Snatch | CardKind::Indulgence));
        LIANYING("连营", "Linked Camps")
            "When you lose your last hand card, you may draw a card."
            "你失去最后的手牌时，可以摸一张牌。"
            => Rule::optional(Timing::HandEmptied, always, |flow, call, _| flow.draw(call.seat, 1))
                .only_helping();
    }
    SUN_SHANGXIANG("孙尚香", "Sun Shangxiang", Wu, Female, 3) {
        JIEYIN("结姻", "Marriage")
            "Once in your play phase, discard two hand cards and choose a wounded man. You each recover 1."
            "出牌阶段限一次，你可以弃置两张手牌，与一名已受伤的男性角色各回复1点体力。"
            => Rule::active(wounded_men, jieyin).once_a_phase().friendly();
        XIAOJI("枭姬", "Warrior Princess")
            "For each card that leaves your equipment, you may draw two."
            "你每失去一张装备区里的牌，可以摸两张牌。"
            => Rule::optional(Timing::EquipmentLost, always, |flow, call, _| flow.draw(call.seat, 2))
                .only_helping();
    }
}

fn zhiheng(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    match call.step {
        0 => flow.pay(call.seat, Cost::OneOrMore, CardSet::ALL, call.at(1)),
        _ => flow.draw(call.seat, flow.table.paid),
    }
}

fn has_held_back(table: &Table, call: Call) -> bool {
    let player = table.player(call.seat);
    !table.turn.slashed && player.hand_size() > table.hand_limit(call.seat)
}

fn kurou(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.push(call.at(1));
        flow.lose_hp(call.seat);
    } else {
        flow.draw(call.seat, 2);
    }
}

fn fanjian(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let (user, target) = (call.seat, call.other());
    let Some(Action::Suit(suit)) = answer else {
        return flow.ask(target, Question::NameSuit { from: user }, call);
    };
    flow.emit(Event::SuitNamed { seat: target, suit });
    if let Some(card) = flow.blind_card(user) {
        flow.pass_openly(user, target, card);
        if flow.player(target).suit_of(card) != suit {
            flow.deal_damage(Damage::new(Some(user), target, None));
        }
        flow.settle_losses(user);
    }
}

fn liuli(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let (table, seat) = (&*flow.table, call.seat);
    // Discarding a weapon or a horse can shorten the range.
    let reach = |spent| table.slash_targets(seat, spent).without(call.other());
    let equipment = table.player(seat).equipment();
    match (call.step, answer) {
        (0, None) => {
            let by_hand =
                if table.player(seat).hand_size > 0 { reach(None) } else { SeatSet::EMPTY };
            let among = equipment.iter().fold(by_hand, |among, card| among | reach(Some(card)));
            flow.ask_target(among, true, call);
        }
        (0, Some(Action::Target(target))) => {
            let needed =
                equipment.iter().filter(|&card| !reach(Some(card)).contains(target)).collect();
            flow.announce(call.on(target));
            flow.table.tally(seat, target, Intent::Hostile);
            flow.pay(seat, Cost::Exactly(1), CardSet::ALL - needed, call.on(target).at(1));
        }
        (0, Some(_)) => {}
        _ => flow.table.change_slash(|slash| slash.redirect(call.other())),
    }
}

fn wounded_men(table: &Table, user: Seat, _: Option<Card>) -> Targets {
    let men = table.living_where(|man| man.gender() == Some(Gender::Male) && man.is_wounded());
    Targets::OneOf(men.without(user)).only_if(table.player(user).hand_size >= 2)
}

fn jieyin(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.pay_from_hand(call.seat, Cost::Exactly(2), call.at(1));
    } else {
        flow.recover(call.seat);
        flow.recover(call.other());
    }
}
