//! 林.

use deck::Suit;

use crate::flow::{Cost, Flow};
use crate::hooks::{Call, Conversion, Intent, Passive, Rule, Targets, Timing, always};
use crate::{Action, Card, CardKind, CardSet, Event, Played, Seat, SeatSet, Table};

generals! { block 6 of Forest:
    XU_HUANG("徐晃", "Xu Huang", Wei, Male, 4) {
        DUANLIANG("断粮", "Blockade")
            "A black basic or equipment card serves as a Supply Shortage. Yours reach distance 2."
            "你可以将一张黑色的基本牌或装备牌当兵粮寸断使用；你可以对距离2以内的角色使用兵粮寸断。"
            => Rule::converting(&[
                Conversion::of_any(CardSet::BLACK.difference(CardSet::TRICKS), CardKind::SupplyShortage),
            ])
            .with_passive(Passive::FarShortage);
    }
    CAO_PI("曹丕", "Cao Pi", Wei, Male, 3) {
        XINGSHANG("行殇", "Inherit")
            "When another player dies, you may take their hand and equipment."
            "其他角色死亡时，你可以获得其所有手牌和装备。"
            => Rule::optional(Timing::AnyDied, |table, call| table.player(call.other()).card_count() > 0, xingshang)
                .only_helping();
        FANGZHU("放逐", "Exile")
            "After taking damage, you may have another player draw as many cards as your missing HP, and turn over."
            "受到伤害后，你可以令一名其他角色摸X张牌（X为你已损失的体力值）并翻面。"
            => Rule::silent(Timing::Damaged, always, fangzhu)
                .asking(&[(0, "who draws and turns over?", "令谁摸牌并翻面？")]);
        SONGWEI("颂威", "Exalt")
            "Lord only. When another Wei player's judgement is black, they may have you draw a card."
            "主公技。其他魏势力角色的黑色判定牌生效后，其可以令你摸一张牌。"
            => Rule::silent(Timing::AnyJudged, is_black_for_wei, |flow, call, answer| {
                if is_granted(flow, call, answer) {
                    flow.draw(call.seat, 1);
                }
            })
            .lord_only();
    }
    MENG_HUO("孟获", "Meng Huo", Shu, Male, 4) {
        HUOSHOU("祸首", "Ringleader")
            "Locked. Barbarian Invasion is void on you, and you are the source of all its damage."
            "锁定技。南蛮入侵对你无效；你是所有南蛮入侵的伤害来源。"
            => Rule::locked(Timing::Aimed, |table, call| invasion(table, call).is_some(), |flow, call, _| {
                flow.table.change_use(|using| using.source = Some(call.seat));
            })
            .voiding(is_invasion);
        ZAIQI("再起", "Rise Again")
            "If wounded, in place of drawing you may turn up as many cards as your missing HP. Recover 1 for each ♥, and take the rest."
            "摸牌阶段，若你已受伤，可以放弃摸牌，改为亮出X张牌（X为你已损失的体力值）：每有一张红桃回复1点体力，并获得其余的牌。"
            => Rule::optional(Timing::DrawPhase, is_wounded, zaiqi).at_a_price();
    }
    ZHU_RONG("祝融", "Zhu Rong", Shu, Female, 4) {
        JUXIANG("巨象", "War Elephants")
            "Locked. Barbarian Invasion is void on you. You take one that another player has used."
            "锁定技。南蛮入侵对你无效；其他角色使用的南蛮入侵结算后，你获得之。"
            => Rule::locked(Timing::Finished, |table, call| elephants(table, call).is_some(), |flow, call, _| {
                elephants(flow.table, call).into_iter().for_each(|card| flow.take_up(call.seat, card));
            })
            .voiding(is_invasion);
        LIEREN("烈刃", "Fierce Blade")
            "After your Slash damages its target, you may hold a point duel with them. If you win, take one of their cards."
            "你的杀对目标造成伤害后，你可以与其拼点：若你赢，获得其一张牌。"
            => Rule::optional(Timing::Dealt, has_cut_a_rival, lieren).at_a_price();
    }
    SUN_JIAN("孙坚", "Sun Jian", Wu, Male, 4) {
        YINGHUN("英魂", "Heroic Soul")
            "In your start phase, if you are missing X HP, you may have another player draw X and discard 1, or draw 1 and discard X."
            "准备阶段，若你已受伤，可以令一名其他角色摸X张牌再弃一张，或摸一张牌再弃X张（X为你已损失的体力值）。"
            => Rule::silent(Timing::StartPhase, is_wounded, yinghun).either(
                ["Draw as many as my missing HP, discard 1", "摸X张（我已损失的体力值），弃一张"],
                ["Draw 1, discard as many as my missing HP", "摸一张，弃X张（我已损失的体力值）"],
            );
    }
    LU_SU("鲁肃", "Lu Su", Wu, Male, 3) {
        HAOSHI("好施", "Generosity")
            "You may draw two more cards in your draw phase. If you then hold more than five, give half to another player with the smallest hand."
            "摸牌阶段，你可以多摸两张牌；然后若你的手牌多于五张，须将一半交给手牌最少的一名其他角色。"
            => Rule::optional(Timing::DrawPhase, always, haoshi).asking(&[
                (1, "who gets half of your hand?", "将一半手牌交给谁？"),
                (2, "give _ # more", "还需交给_#张牌"),
            ])
            .at_a_price();
        DIMENG("缔盟", "Alliance")
            "Once in your play phase, two other players swap hands. You discard as many cards as the hands differ by."
            "出牌阶段限一次，你可以选择两名其他角色，弃置等于其手牌数之差的牌，令他们交换手牌。"
            => Rule::active(
                |table, user, _| Targets::OneOf(table.others(user).filter(|first| !allies(table, user, first).is_empty())),
                dimeng,
            )
            .once_a_phase()
            .asking(&[(0, "who swaps hands with _?", "令谁与_交换手牌？")]);
    }
    DONG_ZHUO("董卓", "Dong Zhuo", Qun, Male, 8) {
        JIUCHI("酒池", "Pool of Wine")
            "A ♠ hand card serves as Wine."
            "你可以将一张黑桃手牌当酒使用。"
            => Rule::converting(&[Conversion::of_hand(CardSet::of_suit(Suit::Spades), CardKind::Wine)]);
        ROULIN("肉林", "Forest of Flesh")
            "Locked. Your Slash on a woman takes two Dodges, and so does a woman's on you."
            "锁定技。你对女性角色、女性角色对你使用的杀，均需两张闪才能抵消。"
            => Rule::passive(Passive::DoubleDodgesWithWomen);
        BENGHUAI("崩坏", "Collapse")
            "Locked. In your end phase, if anybody has less HP than you, lose 1 HP or lower your maximum by 1."
            "锁定技。结束阶段，若有角色的体力值比你少，你须失去1点体力或减1点体力上限。"
            => Rule::locked(Timing::EndPhase, |table, call| !is_weakest(table, call), |flow, call, answer| match answer {
                None => flow.ask_either(call),
                Some(Action::Alternative(0)) => flow.lose_hp(call.seat),
                Some(_) => flow.change_max_hp(call.seat, -1),
            })
            .either(["Lose 1 HP", "失去1点体力"], ["Lower the maximum HP by 1", "减1点体力上限"]);
        BAONUE("暴虐", "Tyranny")
            "Lord only. After another Qun player deals damage, they may judge. On ♠, you recover 1."
            "主公技。其他群势力角色造成伤害后，可以判定：若为黑桃，你回复1点体力。"
            => Rule::silent(
                Timing::AnyDealt,
                |table, call| table.countrymen(call.seat, Kingdom::Qun).contains(call.other()),
                baonue,
            )
            .hitting_on(CardSet::of_suit(Suit::Spades))
            .lord_only();
    }
    JIA_XU("贾诩", "Jia Xu", Qun, Male, 3) {
        WANSHA("完杀", "No Quarter")
            "Locked. In your turn, only you and the dying player can use a Peach."
            "锁定技。你的回合内，只有你和濒死的角色才能使用桃。"
            => Rule::passive(Passive::NoRescuers);
        LUANWU("乱武", "Chaos")
            "Once in a game, in your play phase, every other player uses a Slash on one of those nearest to them, or loses 1 HP."
            "限定技。出牌阶段，你可以令所有其他角色依次对与其距离最近的一名角色使用杀，否则失去1点体力。"
            => Rule::active(|table, user, _| Targets::Fixed(table.others(user)), luanwu)
                .once_a_game()
                .asking(&[(2, "whom would you Slash?", "要对谁使用杀？")]);
        WEIMU("帷幕", "Curtain")
            "Locked. You cannot be a target of a black trick."
            "锁定技。你不能成为黑色锦囊的目标。"
            => Rule::passive(Passive::ShunsBlackTricks);
    }
}

fn is_wounded(table: &Table, call: Call) -> bool {
    table.player(call.seat).is_wounded()
}

/// Whether no living player has less HP than the call's owner.
pub(super) fn is_weakest(table: &Table, call: Call) -> bool {
    table.living_where(|player| player.hp < table.player(call.seat).hp).is_empty()
}

/// Asks a countryman whether the lord's skill may work, and then says whether they agreed.
fn is_granted(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) -> bool {
    match answer {
        None => flow.ask_other(call),
        Some(Action::Accept) => {
            flow.announce(Call::new(call.ability, call.other(), Some(call.seat)));
            flow.table.tally(call.other(), call.seat, Intent::Friendly);
        }
        Some(_) => {}
    }
    answer == Some(Action::Accept)
}

fn xingshang(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    flow.pass_hands([(call.other(), call.seat)]);
    for card in flow.player(call.other()).equipment() {
        flow.pass_openly(call.other(), call.seat, card);
    }
}

fn fangzhu(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match answer {
        None => flow.ask_target(flow.table.others(call.seat), true, call),
        Some(Action::Target(seat)) => {
            let intent =
                if flow.player(seat).face_down { Intent::Friendly } else { Intent::Hostile };
            flow.announce(call.on(seat));
            flow.table.tally(call.seat, seat, intent);
            flow.draw(seat, flow.player(call.seat).missing_hp());
            flow.turn_over(seat);
        }
        Some(_) => {}
    }
}

fn is_black_for_wei(table: &Table, call: Call) -> bool {
    table.countrymen(call.seat, Kingdom::Wei).contains(call.other())
        && table.judgement().is_some_and(|judgement| !judgement.suit().is_red())
}

fn is_invasion(card: Played) -> bool {
    card.kind == CardKind::BarbarianInvasion
}

/// The 南蛮入侵 that is resolving, if somebody other than the call's owner used it.
fn invasion(table: &Table, call: Call) -> Option<Played> {
    table.card_in_use().filter(|&card| is_invasion(card) && card.user != call.seat)
}

/// Its card, if that is a real one and is still on the table.
fn elephants(table: &Table, call: Call) -> Option<Card> {
    (invasion(table, call)?.cards() & CardKind::BarbarianInvasion.cards() & table.in_play).first()
}

fn zaiqi(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    flow.table.turn.draws = 0;
    let cards = flow.take_top(flow.player(call.seat).missing_hp());
    flow.table.discards |= cards;
    flow.emit(Event::TurnedUp { cards });
    for card in cards {
        match card.suit() {
            Suit::Hearts => flow.recover(call.seat),
            _ => flow.take_up(call.seat, card),
        }
    }
}

fn has_cut_a_rival(table: &Table, call: Call) -> bool {
    let direct = table.damage().filter(|damage| !damage.spread && !damage.redirected);
    direct.and_then(|damage| damage.card).is_some_and(|card| card.kind.is_slash())
        && table.point_duel_rivals(call.seat).contains(call.other())
}

fn lieren(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (call.step, answer) {
        (0, _) => flow.point_duel(call.at(1)),
        (_, Some(answer)) => flow.take_chosen(call, answer),
        _ if flow.table.starter_won() => {
            flow.ask_to_take(flow.player(call.other()).equipment(), true, call)
        }
        _ => {}
    }
}

fn yinghun(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let missing = flow.player(call.seat).missing_hp();
    let (target, draws, discards, intent) = match answer {
        None if call.step == 0 => return flow.ask_target(flow.table.others(call.seat), true, call),
        Some(Action::Target(target)) if missing > 1 => return flow.ask_either(call.on(target)),
        Some(Action::Target(target)) => (target, 1, 1, Intent::Unclear),
        Some(Action::Alternative(0)) => (call.other(), missing, 1, Intent::Friendly),
        Some(Action::Alternative(_)) => (call.other(), 1, missing, Intent::Hostile),
        _ => return,
    };
    flow.announce(call.on(target));
    flow.table.tally(call.seat, target, intent);
    flow.draw(target, draws);
    flow.pay(target, Cost::Exactly(discards), CardSet::ALL, call.on(target).at(1));
}

/// The call's `count` is of the cards still to be given.
fn haoshi(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let seat = call.seat;
    let (call, left) = match answer {
        Some(Action::Target(to)) => (call.on(to).at(2), flow.player(seat).hand_size / 2),
        Some(Action::Pick(card)) => {
            flow.pass(seat, call.other(), card);
            (call, call.count.saturating_sub(1))
        }
        _ => {
            let draws = std::mem::take(&mut flow.table.turn.draws);
            flow.draw(seat, draws.saturating_add(2));
            let poorest = least(flow.table.others(seat), |other| flow.player(other).hand_size);
            if flow.player(seat).hand_size > 5 {
                flow.ask_target(poorest, false, call.at(1));
            }
            return;
        }
    };
    if left > 0 { flow.ask_hand_card(left, call.counting(left)) } else { flow.settle_losses(seat) }
}

/// Those of `seats` for whom `measure` is least.
fn least(seats: SeatSet, measure: impl Fn(Seat) -> u8) -> SeatSet {
    let least = seats.iter().map(&measure).min();
    seats.filter(|seat| Some(measure(seat)) == least)
}

fn hand_gap(table: &Table, first: Seat, second: Seat) -> u8 {
    table.player(first).hand_size.abs_diff(table.player(second).hand_size)
}

/// Whom `user` can afford to have swap hands with `first`.
fn allies(table: &Table, user: Seat, first: Seat) -> SeatSet {
    let means = table.player(user).card_count();
    table
        .others(user)
        .without(first)
        .filter(|second| usize::from(hand_gap(table, first, second)) <= means)
}

/// The call's `count` keeps the seat of the second player.
fn dimeng(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let first = call.other();
    match (call.step, answer.and_then(Action::target), Seat::new(call.count.into())) {
        (0, None, _) => flow.ask_target(allies(flow.table, call.seat, first), false, call),
        (0, Some(second), _) => {
            for (loser, gainer) in [(first, second), (second, first)] {
                if flow.player(loser).hand_size > flow.player(gainer).hand_size {
                    flow.table.tally(call.seat, loser, Intent::Hostile);
                    flow.table.tally(call.seat, gainer, Intent::Friendly);
                }
            }
            let cost = Cost::Exactly(hand_gap(flow.table, first, second));
            flow.pay(call.seat, cost, CardSet::ALL, call.at(1).counting(second.index() as u8));
        }
        (_, _, Some(second)) if second != first => {
            flow.pass_hands([(first, second), (second, first)]);
            flow.settle_losses_of(SeatSet::from(first).with(second));
        }
        _ => {}
    }
}

fn baonue(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    if call.step == 0 {
        if is_granted(flow, call, answer) {
            flow.judge_by(call.other(), call.at(1));
        }
    } else if flow.judged(call.other(), call).is_some_and(|judged| judged.hits()) {
        flow.recover(call.seat);
    }
}

/// At step 0 the call is the user's, and its `count` says how far round the table it has come.
/// From step 1 it belongs to the player who has been reached.
fn luanwu(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let (table, seat) = (&*flow.table, call.seat);
    match (call.step, answer.and_then(Action::target)) {
        (0, _) => {
            let ahead =
                table.others(seat).filter(|other| other.places_after(seat) > call.count.into());
            if let Some(next) = ahead.first_from(seat) {
                flow.push(call.counting(next.places_after(seat) as u8));
                flow.push(Call::new(call.ability, next, None).at(1));
            }
        }
        (1, _) => {
            let nearest = least(table.others(seat), |other| table.distance(seat, other));
            let among = nearest & table.slash_targets(seat, None);
            match (among.len(), among.iter().next()) {
                (_, None) => flow.lose_hp(seat),
                (1, Some(only)) => flow.demand_slash(seat, only, call.on(only).at(3)),
                _ => flow.ask_target(among, false, call.at(2)),
            }
        }
        (_, Some(target)) => flow.demand_slash(seat, target, call.on(target).at(3)),
        _ => match flow.table.supplied.take() {
            Some(slash) => flow.slash(slash, call.other()),
            None => flow.lose_hp(seat),
        },
    }
}
