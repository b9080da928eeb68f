//! 风. 曹仁, 周泰, 张角 and 于吉 are of the first print.

use deck::Suit;

use crate::flow::{Cost, Flow};
use crate::hooks::{Call, Consent, Holding, Intent, Passive, Rule, Targets, Timing, always};
use crate::{
    Action, CardKind, CardSet, Category, Damage, Nature, Phase, Played, Seat, SeatSet, Table,
};

generals! { block 4 of Wind:
    XIAHOU_YUAN("夏侯渊", "Xiahou Yuan", Wei, Male, 4) {
        SHENSU("神速", "Godspeed")
            "You may skip your judgement and draw phases, and may skip your play phase by discarding an equipment card. Each counts as a Slash at any distance."
            "你可以跳过判定阶段和摸牌阶段；也可以弃置一张装备牌并跳过出牌阶段。每选一项，视为使用一张无距离限制的杀。"
            => Rule::silent(Timing::BeforePhase, can_dash, shensu).asking(&[
                (1, "skip the judgement and draw phases to Slash whom?", "是否跳过判定和摸牌阶段，视为对一名角色使用杀？"),
                (2, "discard an equipment card and skip the play phase, for a Slash?", "是否弃置一张装备牌并跳过出牌阶段，视为使用杀？"),
                (3, "whom do you Slash?", "对谁使用杀？"),
            ]);
    }
    CAO_REN("曹仁", "Cao Ren", Wei, Male, 4) {
        JUSHOU("据守", "Hold Fast")
            "In your end phase, you may draw three cards and turn over. A player who is face down misses a turn."
            "结束阶段，你可以摸三张牌，然后翻面（背面朝上的角色跳过下个回合）。"
            => Rule::optional(Timing::EndPhase, always, |flow, call, _| {
                flow.draw(call.seat, 3);
                flow.turn_over(call.seat);
            })
            .at_a_price();
    }
    HUANG_ZHONG("黄忠", "Huang Zhong", Shu, Male, 4) {
        LIEGONG("烈弓", "Mighty Bow")
            "In your play phase, you may bar a target of your Slash from dodging if their hand is at least your HP, or at most your attack range."
            "出牌阶段，你的杀指定目标后，若其手牌数不小于你的体力值或不大于你的攻击范围，你可以令其不能使用闪。"
            => Rule::optional(Timing::TargetFixed, |table, call| table.can_bar_dodges(call.seat, call.other()), |flow, _, _| {
                flow.table.change_slash(|slash| slash.change_mark(|mark| mark.undodgeable = true));
            })
            .only_helping();
    }
    WEI_YAN("魏延", "Wei Yan", Shu, Male, 4) {
        KUANGGU("狂骨", "Bloodlust")
            "Locked. For each point of damage that you deal within distance 1, recover 1."
            "锁定技。你每对距离1以内的角色造成1点伤害，回复1点体力。"
            => Rule::locked(Timing::Dealt, has_drawn_blood, |flow, call, _| {
                for _ in 0..flow.table.damage().map_or(0, |damage| damage.amount) {
                    flow.recover(call.seat);
                }
            });
    }
    XIAO_QIAO("小乔", "Xiao Qiao", Wu, Female, 3) {
        HONGYAN("红颜", "Rosy Cheeks")
            "Locked. On your cards and in your judgements, ♠ counts as ♥."
            "锁定技。你的黑桃牌和黑桃判定牌均视为红桃。"
            => Rule::passive(Passive::SpadesAreHearts);
        TIANXIANG("天香", "Heavenly Scent")
            "When you would take damage, you may discard a ♥ hand card. Another player takes it instead, and then draws as many cards as their missing HP."
            "你受到伤害时，可以弃置一张红桃手牌，将伤害转移给一名其他角色，然后其摸X张牌（X为其已损失的体力值）。"
            => Rule::silent(Timing::Taking, |table, call| table.player(call.seat).hand_size > 0, tianxiang).asking(&[
                (1, "discard a ♥ hand card to pass the damage on?", "是否弃置一张红桃手牌，转移此伤害？"),
                (2, "who takes the damage?", "将伤害转移给谁？"),
            ]);
    }
    ZHOU_TAI("周泰", "Zhou Tai", Wu, Male, 4) {
        BUQU("不屈", "Unbowed")
            "At 0 HP or less, you may set aside a card from the pile for each point below 1. While no two have the same rank, you live on."
            "你的体力降至0或更低时，每比1少1点，可以将牌堆顶的一张牌置于武将牌上；只要点数各不相同，你就不会死亡。"
            => Rule::optional(Timing::Fallen, always, buqu)
                .and(Timing::Recovered, Consent::Silent, has_healed_wound, |flow, call, _| {
                    flow.ask_to_take(flow.player(call.seat).set_aside, false, call.at(1));
                })
                .setting_aside()
                .asking(&[(1, "discard which of the cards set aside?", "移去哪张不屈牌？")])
                .only_helping();
    }
    ZHANG_JIAO("张角", "Zhang Jiao", Qun, Male, 3) {
        LEIJI("雷击", "Thunderbolt")
            "When you use or play a Dodge, you may make any player judge. On ♠, you deal them 2 thunder damage."
            "你使用或打出闪时，可以令一名角色判定：若为黑桃，你对其造成2点雷电伤害。"
            => Rule::silent(Timing::DodgePlayed, always, leiji)
                .hitting_on(CardSet::of_suit(Suit::Spades))
                .asking(&[(0, "who must judge?", "令谁判定？")]);
        GUIDAO("鬼道", "Dark Arts")
            "Before any judgement takes effect, you may swap its card for a black one from your hand or equipment."
            "任意判定牌生效前，你可以打出一张黑色牌替换之，并获得原判定牌。"
            => Rule::silent(Timing::Judging, might_have_black, |flow, call, answer| {
                if let Some(old) = flow.retry_judgement(call, answer) {
                    flow.take_up(call.seat, old);
                }
            })
            .picking(black_cards);
        HUANGTIAN("黄天", "Yellow Heaven")
            "Lord only. Once in their play phase, each other Qun player may give you a Dodge or a Lightning."
            "主公技。其他群势力角色在其出牌阶段限一次，可以交给你一张闪或闪电。"
            => Rule::active(|table, _, _| Targets::OneOf(table.lord().into()), huangtian)
                .lent_to(Kingdom::Qun)
                .picking(|_, own| own.hand & (CardKind::Dodge.cards() | CardKind::Lightning.cards()))
                .asking(&[(0, "give _ a Dodge or a Lightning", "请交给_一张闪或闪电")]);
    }
    YU_JI("于吉", "Yu Ji", Qun, Male, 3) {
        GUHUO("蛊惑", "Bewitch")
            "Lay a hand card face down as any basic card or instant trick. Each challenger loses 1 HP if it is true, and draws a card if not. A challenged card counts only if it is a true ♥."
            "你可以声明一种基本牌或非延时锦囊，扣置一张手牌当此牌。若为真，质疑者各失去1点体力；若为假，质疑者各摸一张牌。被质疑的牌只有为真且是红桃时才生效。"
            => Rule::passive(Passive::Bluffs).asking(&[(0, "lay which card face down?", "扣置哪张手牌？")]);
    }
}

fn dash_targets(table: &Table, call: Call) -> SeatSet {
    table.exposed(table.others(call.seat), CardKind::Slash)
}

fn can_dash(table: &Table, call: Call) -> bool {
    let can_pay = table.turn.phase == Phase::Play && table.player(call.seat).card_count() > 0;
    (can_pay || table.turn.phase == Phase::Judgement) && !dash_targets(table, call).is_empty()
}

fn shensu(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let (among, phase) = (dash_targets(flow.table, call), flow.table.turn.phase);
    match (call.step, answer.and_then(Action::target)) {
        (0, _) if phase == Phase::Judgement => flow.ask_target(among, true, call.at(1)),
        (0, _) => flow.pay(call.seat, Cost::ToInvoke(1), CardSet::EQUIPMENT, call.at(2)),
        (2, _) if flow.table.paid > 0 => flow.ask_target(among, false, call.at(3)),
        (_, Some(target)) => {
            if phase == Phase::Judgement {
                flow.announce(call);
                flow.table.turn.skip(Phase::Draw);
            }
            flow.table.turn.skip(phase);
            flow.table.tally(call.seat, target, Intent::Hostile);
            flow.slash(Played::new(call.seat, CardKind::Slash, None), target);
        }
        _ => {}
    }
}

impl Table {
    /// Whether 烈弓 would let `user` bar `target` from dodging a 杀 now.
    #[inline]
    #[doc(hidden)]
    pub fn can_bar_dodges(&self, user: Seat, target: Seat) -> bool {
        let (archer, hand) = (self.player(user), self.player(target).hand_size);
        archer.has(Skill::LIEGONG)
            && (self.turn.seat, self.turn.phase) == (user, Phase::Play)
            && (i16::from(hand) >= archer.hp.into() || hand <= archer.attack_range())
    }
}

fn has_drawn_blood(table: &Table, call: Call) -> bool {
    table.hurt().is_some_and(|hurt| hurt.was_near) && table.player(call.seat).is_wounded()
}

fn tianxiang(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (call.step, answer.and_then(Action::target)) {
        (0, _) => {
            let hearts = flow.player(call.seat).of_suit(Suit::Hearts) & flow.unworn(call.seat);
            flow.pay(call.seat, Cost::ToInvoke(1), hearts, call.at(1));
        }
        (1, _) if flow.table.paid > 0 => {
            flow.ask_target(flow.table.others(call.seat), false, call.at(2));
        }
        (_, Some(victim)) => {
            flow.table.tally(call.seat, victim, Intent::Hostile);
            flow.table.change_hurt(|hurt| hurt.redirect(victim));
        }
        _ => {}
    }
}

/// How many cards 不屈 needs at the present HP.
fn wounds(table: &Table, call: Call) -> usize {
    usize::try_from(1 - i16::from(table.player(call.seat).hp)).unwrap_or(0)
}

fn has_healed_wound(table: &Table, call: Call) -> bool {
    table.player(call.seat).set_aside.len() > wounds(table, call)
}

fn buqu(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    if let Some(card) = answer.and_then(Action::card) {
        return flow.discard(call.seat, card);
    }
    flow.table.players[call.seat].endures = true;
    let more = wounds(flow.table, call).saturating_sub(flow.player(call.seat).set_aside.len());
    for card in flow.take_top(more as u8) {
        flow.set_aside(call.seat, card);
    }
}

fn leiji(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (call.step, answer) {
        (0, None) => flow.ask_target(flow.table.living, true, call),
        (0, Some(Action::Target(victim))) => {
            flow.announce(call.on(victim));
            flow.table.tally(call.seat, victim, Intent::Hostile);
            flow.judge_by(victim, call.on(victim).at(1));
        }
        (1, _) if flow.judged(call.other(), call).is_some_and(|judged| judged.hits()) => {
            let damage = Damage::new(Some(call.seat), call.other(), None);
            flow.deal_damage(Damage { amount: 2, nature: Nature::Thunder, ..damage });
        }
        _ => {}
    }
}

fn might_have_black(table: &Table, call: Call) -> bool {
    let worn = Holding { seat: call.seat, target: None, hand: CardSet::EMPTY, picked: None };
    table.player(call.seat).hand_size > 0 || !black_cards(table, worn).is_empty()
}

/// The 八卦阵 that is being judged for cannot be spent on its own judgement.
fn black_cards(table: &Table, own: Holding) -> CardSet {
    let player = table.player(own.seat);
    let is_for_own_armor = table.judgement().is_some_and(|judgement| {
        judgement.seat == own.seat && judgement.reason == CardKind::EightTrigrams.into()
    });
    let busy = player.equipped(Category::Armor).filter(|_| is_for_own_armor);
    ((own.hand | player.equipment()) & CardSet::BLACK) - busy.into_iter().collect()
}

fn huangtian(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match answer {
        None => flow.ask_allowed_card(1, call),
        Some(Action::Pick(card)) => {
            flow.table.turn.mark_used(Skill::HUANGTIAN);
            flow.table.tally(call.seat, call.other(), Intent::Friendly);
            flow.pass_openly(call.seat, call.other(), card);
            flow.settle_losses(call.seat);
        }
        Some(_) => {}
    }
}
