//! 群.

use crate::flow::{Cost, Effect, Flow, Use};
use crate::hooks::{Call, Conversion, Intent, Passive, Rule, Targets, Timing, always};
use crate::{Action, Card, CardKind, CardSet, Played, Player, Seat, SeatSet, Table};

generals! { block 3 of Standard:
    HUA_TUO("华佗", "Hua Tuo", Qun, Male, 3) {
        QINGNANG("青囊", "Medicine Bag")
            "Once in your play phase, discard a hand card, and a wounded player recovers 1."
            "出牌阶段限一次，你可以弃置一张手牌，令一名已受伤的角色回复1点体力。"
            => Rule::active(patients, qingnang).once_a_phase().friendly();
        JIJIU("急救", "First Aid")
            "Outside your own turn, a red card from your hand or equipment serves as a Peach."
            "你的回合外，你可以将一张红色牌当桃使用。"
            => Rule::converting(&[
                Conversion::of_any(CardSet::RED, CardKind::Peach).only_if(|table, seat| table.turn.seat != seat),
            ]);
    }
    LU_BU("吕布", "Lü Bu", Qun, Male, 4) {
        WUSHUANG("无双", "Unrivalled")
            "Locked. Your Slash takes two Dodges, and your opponent in a Duel needs two Slashes each time."
            "锁定技。你的杀需两张闪才能抵消；与你决斗的角色每次需打出两张杀。"
            => Rule::passive(Passive::DoubleResponses);
    }
    DIAO_CHAN("貂蝉", "Diao Chan", Qun, Female, 3) {
        LIJIAN("离间", "Sow Discord")
            "Once in your play phase, discard a card, and one man uses a Duel on another. It cannot be nullified."
            "出牌阶段限一次，你可以弃置一张牌，令一名男性角色视为对另一名男性角色使用决斗（不能被无懈可击）。"
            => Rule::active(challengers, lijian).once_a_phase().hostile();
        BIYUE("闭月", "Eclipse")
            "In your end phase, you may draw a card."
            "结束阶段，你可以摸一张牌。"
            => Rule::optional(Timing::EndPhase, always, |flow, call, _| flow.draw(call.seat, 1))
                .only_helping();
    }
}

fn patients(table: &Table, user: Seat, _: Option<Card>) -> Targets {
    Targets::OneOf(table.living_where(Player::is_wounded)).only_if(table.player(user).hand_size > 0)
}

fn qingnang(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    match call.step {
        0 => flow.pay_from_hand(call.seat, Cost::Exactly(1), call.at(1)),
        _ => flow.recover(call.other()),
    }
}

fn men(table: &Table) -> SeatSet {
    table.living_where(|player| player.gender() == Some(Gender::Male))
}

fn rivals(table: &Table, challenger: Seat) -> SeatSet {
    table.exposed(men(table).without(challenger), CardKind::Duel)
}

fn challengers(table: &Table, user: Seat, _: Option<Card>) -> Targets {
    let men = men(table).filter(|man| !rivals(table, man).is_empty());
    Targets::OneOf(men).only_if(table.player(user).card_count() > 0)
}

/// The call's `target` uses the 决斗, and its `count` keeps the seat of his rival.
fn lijian(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (call.step, answer.and_then(Action::target)) {
        (0, None) => flow.ask_target(rivals(flow.table, call.other()), false, call),
        (0, Some(rival)) => {
            flow.table.tally(call.seat, rival, Intent::Hostile);
            flow.pay(
                call.seat,
                Cost::Exactly(1),
                CardSet::ALL,
                call.at(1).counting(rival.index() as u8),
            );
        }
        _ => {
            let duel = Played::new(call.other(), CardKind::Duel, None);
            let rival = Seat::new(call.count.into()).into_iter().collect();
            flow.push(Effect::Use(Use::new(duel, rival)));
        }
    }
}
