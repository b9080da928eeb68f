//! The skills that 斗地主 gives its players. They are no general's, so 断肠 leaves them.

use crate::flow::{Cost, Flow};
use crate::hooks::{Call, Passive, Rule, Timing, always};
use crate::{Action, Mode, Phase, Role, Table};

skills! { block 8:
    FEIYANG("飞扬", "Soar")
        "As your judgement phase starts, you may discard two hand cards to discard a card from your judgement area."
        "判定阶段开始时，你可以弃置两张手牌，然后弃置你判定区里的一张牌。"
        => Rule::silent(Timing::JudgementPhase, can_soar, feiyang)
            .asking(&[(1, "discard # more to be rid of a delayed trick", "再弃置#张手牌，可以弃置一张延时锦囊")]);
    BAHU("跋扈", "Overbearing")
        "Locked. Draw a card in your start phase. You may use one more Slash in your play phase."
        "锁定技。准备阶段，你摸一张牌；出牌阶段，你可以多使用一张杀。"
        => Rule::locked(Timing::StartPhase, always, |flow, call, _| flow.draw(call.seat, 1))
            .with_passive(Passive::OneMoreSlash);
    TONGCHOU("同仇", "Common Cause")
        "When the other peasant dies, you may recover 1 or draw two cards."
        "另一名农民死亡后，你可以回复1点体力或摸两张牌。"
        => Rule::optional(Timing::AnyBuried, always, |flow, call, answer| match answer {
            None if flow.player(call.seat).is_wounded() => flow.ask_either(call),
            Some(Action::Alternative(0)) => flow.recover(call.seat),
            _ => flow.draw(call.seat, 2),
        })
        .either(["Recover 1", "回复1点体力"], ["Draw two cards", "摸两张牌"])
        .only_helping();
}

impl Mode {
    /// The skills that the mode gives a player whose shown role this is.
    pub(crate) fn skills(self, role: Option<Role>) -> &'static [Skill] {
        match (self, role) {
            (Mode::Landlord, Some(Role::Lord)) => &[Skill::FEIYANG, Skill::BAHU],
            (Mode::Landlord, _) => &[Skill::TONGCHOU],
            _ => &[],
        }
    }
}

fn can_soar(table: &Table, call: Call) -> bool {
    let player = table.player(call.seat);
    player.delayed[0].is_some() && player.hand_size >= 2 && !table.turn.skips(Phase::Judgement)
}

fn feiyang(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (call.step, answer) {
        (0, _) => flow.pay_from_hand(call.seat, Cost::ToInvoke(2), call.at(1)),
        (_, Some(answer)) => flow.discard_chosen(call, answer),
        _ if flow.table.paid > 0 => {
            let tricks = flow.player(call.seat).delayed().map(|trick| trick.card).collect();
            flow.ask_to_take(tricks, false, call.at(2));
        }
        _ => {}
    }
}
