//! 火.

use deck::Suit;

use crate::flow::{Cost, Flow};
use crate::hooks::{
    Call, Consent, Conversion, Holding, Intent, Passive, Rule, Targets, Timing, always,
};
use crate::{Action, Card, CardKind, CardSet, Color, Damage, Played, Seat, SeatSet, Table};

generals! { block 5 of Fire:
    DIAN_WEI("典韦", "Dian Wei", Wei, Male, 4) {
        QIANGXI("强袭", "Assault")
            "Once in your play phase, lose 1 HP or discard a weapon, and deal 1 damage to a player in your attack range."
            "出牌阶段限一次，你可以失去1点体力或弃置一张武器牌，对攻击范围内的一名角色造成1点伤害。"
            => Rule::active(|table, user, _| Targets::OneOf(table.reach(user, None)), qiangxi)
                .once_a_phase()
                .hostile()
                .asking(&[(1, "discard a weapon, or lose 1 HP", "弃置一张武器牌，否则失去1点体力")]);
    }
    XUN_YU("荀彧", "Xun Yu", Wei, Male, 3) {
        QUHU("驱虎", "Drive the Tiger")
            "Once in your play phase, hold a point duel with a player who has more HP. If you win, they deal 1 damage to whom you name in their range. If not, they deal it to you."
            "出牌阶段限一次，你可以与体力值大于你的角色拼点：若你赢，其对其攻击范围内由你指定的角色造成1点伤害；若没赢，其对你造成1点伤害。"
            => Rule::active(tigers, quhu)
                .once_a_phase()
                .asking(&[(2, "whom does _ damage?", "令_对谁造成伤害？")]);
        JIEMING("节命", "Last Counsel")
            "For each point of damage taken, you may have a player draw up to their maximum HP, or 5 if that is less."
            "每受到1点伤害后，你可以令一名角色将手牌补至其体力上限（至多五张）。"
            => Rule::silent(Timing::DamagedByPoint, always, jieming)
                .asking(&[(0, "whose hand is filled?", "令谁补充手牌？")]);
    }
    PANG_TONG("庞统", "Pang Tong", Shu, Male, 3) {
        LIANHUAN("连环", "Chain Stratagem")
            "A ♣ hand card serves as an Iron Chain, to use or to recast."
            "你可以将一张梅花手牌当铁索连环使用或重铸。"
            => Rule::converting(&[Conversion::of_hand(CardSet::of_suit(Suit::Clubs), CardKind::IronChain)]);
        NIEPAN("涅槃", "Nirvana")
            "Once in a game, while dying, you may discard everything in your areas, unchain, turn face up, draw three cards and recover to 3 HP."
            "限定技。你濒死时，可以弃置区域里的所有牌，复原武将牌，摸三张牌，并将体力回复至3点。"
            => Rule::passive(Passive::Revives).running(niepan).once_a_game();
    }
    WOLONG("卧龙诸葛亮", "Wolong Zhuge Liang", Shu, Male, 3) aka "卧龙" {
        BAZHEN("八阵", "Eight Formations")
            "Locked. While you wear no armor, you count as wearing Eight Trigrams."
            "锁定技。你没有装备防具时，视为装备着八卦阵。"
            => Rule::passive(Passive::BareTrigrams);
        HUOJI("火计", "Fire Stratagem")
            "A red hand card serves as a Fire Attack."
            "你可以将一张红色手牌当火攻使用。"
            => Rule::converting(&[Conversion::of_hand(CardSet::RED, CardKind::FireAttack)]);
        KANPO("看破", "See Through")
            "A black hand card serves as a Nullification."
            "你可以将一张黑色手牌当无懈可击使用。"
            => Rule::converting(&[Conversion::of_hand(CardSet::BLACK, CardKind::Nullification)]);
    }
    TAISHI_CI("太史慈", "Taishi Ci", Wu, Male, 4) {
        TIANYI("天义", "Heaven's Justice")
            "Once in your play phase, hold a point duel. If you win, this turn you may use one more Slash, and each reaches any distance and one more target. If not, you cannot use a Slash this turn."
            "出牌阶段限一次，你可以与一名角色拼点：若你赢，本回合你可以多使用一张杀，杀无距离限制且可以多指定一个目标；若没赢，本回合你不能使用杀。"
            => Rule::active(|table, user, _| Targets::OneOf(table.point_duel_rivals(user)), tianyi)
                .and(
                    Timing::Declared,
                    Consent::Silent,
                    |table, call| table.point_duel_of(call.seat) == Some(true),
                    |flow, call, _| flow.widen_slash(call.at(2), None, 2),
                )
                .once_a_phase()
                .lingering(|turn| turn.won_point_duel == Some(true));
    }
    YUAN_SHAO("袁绍", "Yuan Shao", Qun, Male, 4) {
        LUANJI("乱击", "Wild Volley")
            "Two hand cards of one suit serve as an Arrow Barrage."
            "你可以将两张同花色的手牌当万箭齐发使用。"
            => Rule::active(|table, user, _| Targets::Fixed(table.others(user)), luanji)
                .picking(pairs)
                .asking(&[(0, "pick # more of one suit", "再选#张同花色的手牌")]);
        XUEYI("血裔", "Bloodline")
            "Lord only, locked. Your hand limit is 2 higher for each other Qun player."
            "主公技，锁定技。每有一名其他群势力角色，你的手牌上限+2。"
            => Rule::passive(Passive::RoomForQun).lord_only();
    }
    YAN_LIANG_WEN_CHOU("颜良文丑", "Yan Liang and Wen Chou", Qun, Male, 4) aka "Yan Liang & Wen Chou" {
        SHUANGXIONG("双雄", "Twin Heroes")
            "In place of drawing, you may judge and take the card. For the rest of the turn, a hand card of the other colour serves as a Duel."
            "摸牌阶段，你可以放弃摸牌，改为判定并获得判定牌；本回合你可以将与之颜色不同的手牌当决斗使用。"
            => Rule::optional(Timing::DrawPhase, always, shuangxiong)
                .hitting_on(CardSet::ALL)
                .with_conversions(&[
                    Conversion::of_hand(CardSet::RED, CardKind::Duel).only_if(|table, seat| duels_with(table, seat, Color::Red)),
                    Conversion::of_hand(CardSet::BLACK, CardKind::Duel).only_if(|table, seat| duels_with(table, seat, Color::Black)),
                ])
                .lingering(|turn| turn.duelling_color.is_some())
                .at_a_price();
    }
    PANG_DE("庞德", "Pang De", Qun, Male, 4) with MASHU {
        MENGJIN("猛进", "Fierce Advance")
            "When a target dodges your Slash, you may discard one of their cards."
            "你的杀被闪抵消后，你可以弃置目标的一张牌。"
            => Rule::optional(Timing::Dodged, |table, call| table.player(call.other()).card_count() > 0, discard_theirs);
    }
}

/// The call's owner discards a hand or equipment card of the other party.
pub(super) fn discard_theirs(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match answer {
        None => flow.ask_to_take(flow.player(call.other()).equipment(), true, call),
        Some(answer) => flow.discard_chosen(call, answer),
    }
}

fn qiangxi(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        // A weapon that is discarded lends no range.
        let worn = flow.player(call.seat).equipment().iter();
        let needed =
            worn.filter(|&card| !flow.table.reach(call.seat, Some(card)).contains(call.other()));
        let weapons = CardSet::WEAPONS - needed.collect();
        return flow.pay(call.seat, Cost::OrRefuse(1), weapons, call.at(1));
    }
    flow.deal_damage(Damage::new(Some(call.seat), call.other(), None));
    if flow.table.paid == 0 {
        flow.lose_hp(call.seat);
    }
}

fn tigers(table: &Table, user: Seat, _: Option<Card>) -> Targets {
    let is_stronger = |seat| table.player(seat).hp > table.player(user).hp;
    Targets::OneOf(table.point_duel_rivals(user).filter(is_stronger))
}

fn quhu(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let tiger = call.other();
    match (call.step, answer.and_then(Action::target)) {
        (0, _) => flow.point_duel(call.at(1)),
        (1, _) if flow.table.starter_won() => {
            flow.ask_target(flow.table.reach(tiger, None), false, call.at(2));
        }
        (_, prey) => {
            let prey = prey.unwrap_or(call.seat);
            flow.table.tally(call.seat, prey, Intent::Hostile);
            flow.deal_damage(Damage::new(Some(tiger), prey, None));
        }
    }
}

fn jieming(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let room = |seat| {
        let player = flow.player(seat);
        player.max_hp.clamp(0, 5).unsigned_abs().saturating_sub(player.hand_size)
    };
    match answer {
        None => flow.ask_target(flow.table.living.filter(|seat| room(seat) > 0), true, call),
        Some(Action::Target(seat)) => {
            let count = room(seat);
            flow.announce(call.on(seat));
            flow.table.tally(call.seat, seat, Intent::Friendly);
            flow.draw(seat, count);
        }
        Some(_) => {}
    }
}

fn niepan(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    let seat = call.seat;
    if call.step == 0 {
        for card in flow.secrets.hands[seat] | flow.player(seat).face_up() {
            flow.discard(seat, card);
        }
        flow.push(call.at(1));
        return flow.settle_losses(seat);
    }
    if flow.player(seat).chained {
        flow.set_chained(seat, false);
    }
    if flow.player(seat).face_down {
        flow.turn_over(seat);
    }
    flow.draw(seat, 3);
    for _ in flow.player(seat).hp..3 {
        flow.recover(seat);
    }
}

fn tianyi(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match call.step {
        0 => flow.point_duel(call.at(1)),
        1 => flow.table.turn.won_point_duel = Some(flow.table.starter_won()),
        _ => flow.widen_slash(call, answer, 2),
    }
}

/// Whom a 万箭齐发 of `user` reaches, if it is red or else black.
fn under_volley(table: &Table, user: Seat, is_red: bool) -> SeatSet {
    table.others(user) - if is_red { SeatSet::EMPTY } else { table.veiled() }
}

/// The hand cards that can begin a pair of one suit or, after the first, complete it.
fn pairs(table: &Table, own: Holding) -> CardSet {
    if let Some(first) = own.picked {
        return (own.hand & CardSet::of_suit(first.suit())) - first.into();
    }
    let suits = Suit::ALL
        .into_iter()
        .filter(|suit| !under_volley(table, own.seat, suit.is_red()).is_empty());
    let groups = suits.map(|suit| own.hand & CardSet::of_suit(suit));
    groups.filter(|cards| cards.len() >= 2).flatten().collect()
}

fn luanji(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (flow.take_pick(), answer) {
        (_, None) => flow.ask_allowed_card(2, call),
        (None, Some(Action::Pick(first))) => {
            flow.pick_in_secret(call.seat, first);
            flow.ask_allowed_card(1, call);
        }
        (Some(first), Some(Action::Pick(second))) => {
            flow.lay_down(call.seat, first);
            flow.lay_down(call.seat, second);
            let volley = flow.played(call.seat, CardKind::ArrowBarrage, first);
            let volley = Played { cards: [Some(first), Some(second)], ..volley };
            flow.use_played(volley, None, under_volley(flow.table, call.seat, first.is_red()));
        }
        _ => {}
    }
}

fn duels_with(table: &Table, seat: Seat, color: Color) -> bool {
    table.turn.seat == seat && table.turn.duelling_color == Some(color)
}

fn shuangxiong(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.table.turn.draws = 0;
        flow.judge(call.at(1));
    } else if let Some(card) = flow.judged_hit(call) {
        flow.table.turn.duelling_color =
            Some(if card.is_red() { Color::Black } else { Color::Red });
        flow.take_up(call.seat, card);
    }
}
