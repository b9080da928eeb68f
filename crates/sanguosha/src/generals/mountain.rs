//! 山.

use deck::Suit;

use super::fire::discard_theirs;
use super::forest::is_weakest;
use super::wei::{raid, raidable};
use crate::flow::{Cost, Flow};
use crate::hooks::{
    Call, Consent, Conversion, Holding, Intent, Passive, Rule, Source, Targets, Timing, always,
};
use crate::{Action, Card, CardKind, CardSet, Color, Event, Phase, Question, Seat, SeatSet, Table};

generals! { block 7 of Mountain:
    ZHANG_HE("张郃", "Zhang He", Wei, Male, 4) {
        QIAOBIAN("巧变", "Adaptability")
            "Discard a hand card to skip your judgement, draw, play or discard phase. For the draw, take a hand card each from up to two players. For the play, you may move a card on the table."
            "你可以弃置一张手牌，跳过判定、摸牌、出牌或弃牌阶段。跳过摸牌阶段，可以获得至多两名角色的各一张手牌；跳过出牌阶段，可以移动场上的一张牌。"
            => Rule::silent(Timing::BeforePhase, is_worth_skipping, qiaobian).asking(&[
                (1, "discard a hand card to skip the @?", "是否弃置一张手牌，跳过@？"),
                (2, "take a hand card from whom?", "获得谁的一张手牌？"),
                (5, "move a card of whose?", "移动谁的牌？"),
                (7, "move the card of _ to whom?", "将_的这张牌移给谁？"),
            ]);
    }
    DENG_AI("邓艾", "Deng Ai", Wei, Male, 4) {
        TUNTIAN("屯田", "Garrison Farms")
            "After losing cards outside your turn, you may judge, and set the card aside as a field unless it is ♥. Your distance to others is 1 less for each field."
            "你于回合外失去牌后，可以判定：若不为红桃，将判定牌置于武将牌上，称为“田”。每有一张“田”，你与其他角色的距离-1。"
            => Rule::optional(Timing::CardsLostOutOfTurn, always, tuntian)
                .hitting_on(CardSet::ALL.difference(CardSet::of_suit(Suit::Hearts)))
                .with_passive(Passive::NearerBySetAside)
                .setting_aside()
                .only_helping();
        ZAOXIAN("凿险", "Mountain Path")
            "Awakening. In your start phase, with three or more fields, lower your maximum HP by 1 and gain Surprise Raid."
            "觉醒技。准备阶段，若“田”不少于三张，你减1点体力上限，获得急袭。"
            => Rule::awakening(|table, call| table.player(call.seat).set_aside.len() >= 3, |flow, call, _| {
                flow.change_max_hp(call.seat, -1);
                flow.awaken(call.seat, Skill::JIXI);
            });
    }
    JIANG_WEI("姜维", "Jiang Wei", Shu, Male, 4) {
        TIAOXIN("挑衅", "Provoke")
            "Once in your play phase, a player who has you in range uses a Slash on you, or you discard one of their cards."
            "出牌阶段限一次，你可以令攻击范围内含有你的一名角色对你使用杀，否则你弃置其一张牌。"
            => Rule::active(
                |table, user, _| Targets::OneOf(table.others(user).filter(|other| table.in_range(other, user))),
                tiaoxin,
            )
            .once_a_phase()
            .hostile();
        ZHIJI("志继", "Carry On")
            "Awakening. In your start phase, with an empty hand, lower your maximum HP by 1, recover 1 or draw two cards, and gain Stargazing."
            "觉醒技。准备阶段，若你没有手牌，你减1点体力上限，回复1点体力或摸两张牌，并获得观星。"
            => Rule::awakening(|table, call| table.player(call.seat).hand_size == 0, zhiji)
                .either(["Recover 1", "回复1点体力"], ["Draw two cards", "摸两张牌"]);
    }
    LIU_SHAN("刘禅", "Liu Shan", Shu, Male, 3) {
        XIANGLE("享乐", "Life of Ease")
            "Locked. A Slash is void on you unless its user discards a basic card."
            "锁定技。你成为杀的目标时，除非使用者弃置一张基本牌，否则此杀对你无效。"
            => Rule::locked(Timing::Targeted, always, xiangle)
                .asking(&[(1, "discard a basic card, or the Slash is void on _", "弃置一张基本牌，否则此杀对_无效")]);
        FANGQUAN("放权", "Delegate")
            "You may skip your play phase. If you do, after your end phase you may discard a hand card to give another player an extra turn."
            "你可以跳过出牌阶段；若如此做，回合结束时你可以弃置一张手牌，令一名其他角色进行一个额外的回合。"
            => Rule::optional(Timing::BeforePhase, |table, _| table.turn.phase == Phase::Play, fangquan)
                .and(Timing::AfterEndPhase, Consent::Silent, |table, _| table.turn.delegated, |flow, call, _| {
                    flow.pay_from_hand(call.seat, Cost::OrRefuse(1), call.at(1));
                })
                .asking(&[
                    (1, "discard a hand card to give somebody an extra turn?", "是否弃置一张手牌，令一名角色进行额外的回合？"),
                    (2, "who gets the extra turn?", "令谁进行额外的回合？"),
                ])
                .at_a_price();
        RUOYU("若愚", "Seeming Fool")
            "Lord only, awakening. In your start phase, if nobody has less HP than you, raise your maximum by 1, recover 1 and gain Rouse."
            "主公技，觉醒技。准备阶段，若没有角色的体力值比你少，你加1点体力上限，回复1点体力，获得激将。"
            => Rule::awakening(is_weakest, |flow, call, _| {
                flow.change_max_hp(call.seat, 1);
                flow.recover(call.seat);
                flow.awaken(call.seat, Skill::JIJIANG);
            })
            .lord_only();
    }
    SUN_CE("孙策", "Sun Ce", Wu, Male, 4) {
        JIANG("激昂", "Ardour")
            "When you use, or are a target of, a Duel or a red Slash, you may draw a card."
            "你使用决斗或红色的杀指定目标后，或成为其目标后，可以摸一张牌。"
            => Rule::optional(Timing::Aimed, is_roused, |flow, call, _| flow.draw(call.seat, 1))
                .only_helping();
        HUNZI("魂姿", "Heroic Spirit")
            "Awakening. In your start phase, at exactly 1 HP, lower your maximum by 1 and gain Heroic Bearing and Heroic Soul."
            "觉醒技。准备阶段，若你的体力值为1，你减1点体力上限，获得英姿和英魂。"
            => Rule::awakening(|table, call| table.player(call.seat).hp == 1, |flow, call, _| {
                flow.change_max_hp(call.seat, -1);
                flow.awaken(call.seat, Skill::YINGZI);
                flow.awaken(call.seat, Skill::YINGHUN);
            });
        ZHIBA("制霸", "Hegemony")
            "Lord only. Once in their play phase, each other Wu player may hold a point duel with you. Unless they win, you may take both cards. Once awakened, you may refuse."
            "主公技。其他吴势力角色在其出牌阶段限一次，可以与你拼点：若其没赢，你可以获得两张拼点牌。你觉醒后可以拒绝。"
            => Rule::active(
                |table, user, _| Targets::OneOf(table.point_duel_rivals(user) & table.lord().into()),
                zhiba,
            )
            .once_a_phase()
            .lent_to(Kingdom::Wu)
            .asking(&[
                (1, "accept a point duel with _?", "是否与_拼点？"),
                (3, "take both cards?", "是否获得两张拼点牌？"),
            ]);
    }
    ZHANG_ZHAO_ZHANG_HONG("张昭张纮", "Zhang Zhao and Zhang Hong", Wu, Male, 3) aka "二张" {
        ZHIJIAN("直谏", "Frank Advice")
            "In your play phase, put an equipment card from your hand into another player's empty slot, and draw a card."
            "出牌阶段，你可以将手牌中的一张装备牌置入其他角色空着的装备栏，然后摸一张牌。"
            => Rule::active(|table, user, _| Targets::OneOf(table.others(user)), zhijian)
                .picking(fitting_gifts)
                .asking(&[(0, "equip _ with which card?", "为_装备哪张牌？")]);
        GUZHENG("固政", "Steady Rule")
            "After another player's discard phase, you may give them back one of their discards, and take the rest."
            "其他角色的弃牌阶段结束时，你可以将其弃置的一张手牌还给该角色，并获得其余的弃牌。"
            => Rule::optional(
                Timing::DiscardsMade,
                |table, call| call.other() != call.seat && !fresh_discards(table).is_empty(),
                guzheng,
            )
            .asking(&[(0, "give which card back to _?", "将哪张牌还给_？")]);
    }
    ZUO_CI("左慈", "Zuo Ci", Qun, Male, 3) {
        HUASHEN("化身", "Shapeshift")
            "You begin with two unused generals as forms. Show one, and have its sex, its kingdom and one of its ordinary skills. You may choose anew as each of your turns begins and ends."
            "游戏开始时，你获得两张未登场的武将牌作为化身，亮出一张，获得其性别、势力和一个技能（主公技、限定技、觉醒技除外）。你的回合开始时和结束后，可以重新选择。"
            => Rule::locked(Timing::GameStart, always, |flow, call, _| {
                flow.take_form(call.seat);
                flow.take_form(call.seat);
                flow.push(call);
            })
            .and(Timing::TurnBegan, Consent::Silent, always, huashen)
            .and(Timing::TurnEnded, Consent::Silent, always, huashen)
            .running(huashen);
        XINSHENG("新生", "Rebirth")
            "For each point of damage taken, you may take one more form."
            "每受到1点伤害后，你可以获得一张新的化身。"
            => Rule::optional(Timing::DamagedByPoint, |table, _| table.has_spare_form(), |flow, call, _| {
                flow.take_form(call.seat);
            })
            .only_helping();
    }
    CAI_WENJI("蔡文姬", "Cai Wenji", Qun, Female, 3) aka "蔡琰" {
        BEIGE("悲歌", "Dirge")
            "After a Slash damages anybody, you may discard a card to make them judge. ♥: they recover 1. ♦: they draw two. ♣: the source discards two. ♠: the source turns over."
            "一名角色受到杀的伤害后，你可以弃置一张牌令其判定：红桃，其回复1点体力；方片，其摸两张牌；梅花，伤害来源弃置两张牌；黑桃，伤害来源翻面。"
            => Rule::silent(Timing::AnyDamaged, is_mournable, beige)
                .hitting_on(CardSet::ALL)
                .asking(&[(1, "discard a card to make _ judge?", "是否弃置一张牌，令_判定？")]);
        DUANCHANG("断肠", "Heartbreak")
            "Locked. Whoever kills you loses all their general's skills."
            "锁定技。杀死你的角色失去所有武将技能。"
            => Rule::locked(
                Timing::Killed,
                |table, call| table.is_alive(call.other()),
                |flow, call, _| flow.silence(call.other()),
            );
    };
    JIXI("急袭", "Surprise Raid")
        "A field serves as a Snatch."
        "你可以将一张“田”当顺手牵羊使用。"
        => Rule::converting(&[
            Conversion { cards: CardSet::ALL, into: CardKind::Snatch, source: Source::SetAside, only_if: None },
        ]);
}

/// 巧变 is not offered for a phase in which nothing would happen.
fn is_worth_skipping(table: &Table, call: Call) -> bool {
    let player = table.player(call.seat);
    player.hand_size > 0
        && match table.turn.phase {
            Phase::Start | Phase::End => false,
            Phase::Judgement => player.delayed[0].is_some(),
            Phase::Draw | Phase::Play => true,
            Phase::Discard => player.hand_size() > table.hand_limit(call.seat),
        }
}

impl Table {
    /// The players to whom 巧变 could move `card`, which is equipment or a delayed trick of `from`.
    #[doc(hidden)]
    pub fn places_for(&self, from: Seat, card: Card) -> SeatSet {
        let Some(trick) = self.player(from).delayed().find(|trick| trick.card == card) else {
            return self.living_where(|player| player.equipped(card.kind().category()).is_none());
        };
        let safe = if card.is_red() { SeatSet::EMPTY } else { self.veiled() };
        self.exposed(self.living_where(|player| !player.has_delayed(trick.kind)), trick.kind) - safe
    }
}

fn movable(table: &Table, from: Seat) -> CardSet {
    let cards = table.player(from).face_up().iter();
    cards.filter(|&card| !table.places_for(from, card).is_empty()).collect()
}

/// Steps 2 to 4 follow a skipped draw, and 5 to 7 a skipped play. `count` keeps the card to move.
fn qiaobian(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let (table, named) = (&*flow.table, answer.and_then(Action::target));
    let (phase, victims) = (table.turn.phase, raidable(table, call));
    match (call.step, named, answer.and_then(Action::card)) {
        (0, ..) => flow.pay_from_hand(call.seat, Cost::ToInvoke(1), call.at(1)),
        (1, ..) if table.paid > 0 => {
            let owners = table.living.filter(|seat| !movable(table, seat).is_empty());
            flow.table.turn.skip(phase);
            match phase {
                Phase::Draw => flow.ask_target(victims, true, call.at(2)),
                Phase::Play => flow.ask_target(owners, true, call.at(5)),
                _ => {}
            }
        }
        (2, Some(first), _) if victims.len() > 1 => {
            flow.ask_target(victims.without(first), true, call.on(first).at(3));
        }
        (2 | 3, ..) => raid(flow, call.at(4), [call.target, named]),
        (4, ..) => {
            flow.table.tally(call.seat, call.other(), Intent::Hostile);
            flow.take_chosen(call, Action::Blind);
        }
        (5, Some(from), _) => flow.ask_to_take(movable(table, from), false, call.on(from).at(6)),
        (6, _, Some(card)) => {
            let places = table.places_for(call.other(), card);
            flow.table.pickable = card.into();
            flow.ask_target(places, false, call.at(7).counting(card.index() as u8));
        }
        (7, Some(to), _) => {
            let Some(card) = Card::from_index(call.count.into()) else { return };
            let is_worn = table.player(call.other()).equipment().contains(card);
            let (loser, gainer) = if is_worn { (call.other(), to) } else { (to, call.other()) };
            if table.places_for(call.other(), card).contains(to) {
                flow.table.tally(call.seat, loser, Intent::Hostile);
                flow.table.tally(call.seat, gainer, Intent::Friendly);
                flow.move_across(call.other(), to, card);
            }
        }
        _ => {}
    }
}

fn tuntian(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.judge(call.at(1));
    } else if let Some(card) = flow.judged_hit(call)
        && flow.table.discards.remove(card)
    {
        flow.set_aside(call.seat, card);
    }
}

fn tiaoxin(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    if call.step == 0 && !flow.player(call.seat).forbids(CardKind::Slash) {
        flow.demand_slash(call.other(), call.seat, call.at(1));
    } else if let Some(slash) = flow.table.supplied.take().filter(|_| call.step == 1) {
        flow.slash(slash, call.seat);
    } else {
        discard_theirs(flow, call.at(2), answer);
    }
}

fn zhiji(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    if answer.is_none() {
        flow.change_max_hp(call.seat, -1);
        if flow.player(call.seat).is_wounded() {
            return flow.ask_either(call);
        }
    }
    match answer {
        Some(Action::Alternative(0)) => flow.recover(call.seat),
        _ => flow.draw(call.seat, 2),
    }
    flow.awaken(call.seat, Skill::GUANXING);
}

fn xiangle(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.pay(call.other(), Cost::OrRefuse(1), CardSet::BASIC, call.at(1));
    } else if flow.table.paid == 0 {
        flow.table.change_slash(|slash| slash.change_mark(|mark| mark.void = true));
    }
}

fn fangquan(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (call.step, answer.and_then(Action::target)) {
        (0, _) => {
            flow.table.turn.skip(Phase::Play);
            flow.table.turn.delegated = true;
        }
        (1, _) if flow.table.paid > 0 => {
            flow.ask_target(flow.table.others(call.seat), false, call.at(2))
        }
        (_, Some(seat)) => {
            flow.table.tally(call.seat, seat, Intent::Friendly);
            flow.table.extra_turn = Some(seat);
            flow.emit(Event::ExtraTurn { seat });
        }
        _ => {}
    }
}

fn is_roused(table: &Table, call: Call) -> bool {
    table.aimed().is_some_and(|(card, targets)| {
        let is_red_slash = card.kind.is_slash() && card.color() == Some(Color::Red);
        (is_red_slash || card.kind == CardKind::Duel) && targets.with(card.user).contains(call.seat)
    })
}

/// The call belongs to the countryman, and its other party is the lord.
fn zhiba(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let lord = call.other();
    match (call.step, answer) {
        (0, _) if flow.player(lord).has_spent(Skill::HUNZI) => flow.ask_other(call.at(1)),
        (0, _) | (1, Some(Action::Accept)) => flow.point_duel(call.at(2)),
        (2, _) if !flow.table.starter_won() => flow.ask_other(call.at(3)),
        (3, Some(Action::Accept)) => {
            flow.table.tally(call.seat, lord, Intent::Friendly);
            flow.table.pointed.into_iter().flatten().for_each(|card| flow.take_up(lord, card));
        }
        _ => {}
    }
}

fn fitting_gifts(table: &Table, own: Holding) -> CardSet {
    let receiver = table.player(own.target.unwrap_or(own.seat));
    let equipment = (own.hand & CardSet::EQUIPMENT).iter();
    equipment.filter(|card| receiver.equipped(card.kind().category()).is_none()).collect()
}

fn zhijian(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match (call.step, answer) {
        (0, None) => flow.ask_allowed_card(1, call),
        (0, Some(Action::Pick(card))) => {
            flow.table.tally(call.seat, call.other(), Intent::Friendly);
            flow.push(call.at(1));
            flow.move_across(call.seat, call.other(), card);
        }
        (0, Some(_)) => {}
        _ => flow.draw(call.seat, 1),
    }
}

fn fresh_discards(table: &Table) -> CardSet {
    table.turn.discarded & table.discards
}

fn guzheng(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let cards = fresh_discards(flow.table);
    let Some(returned) = answer.and_then(Action::card) else {
        return flow.ask_to_take(cards, false, call);
    };
    flow.take_up(call.other(), returned);
    (cards - returned.into()).iter().for_each(|card| flow.take_up(call.seat, card));
}

fn huashen(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let player = flow.player(call.seat);
    match answer {
        None if player.form_count > 0 => {
            flow.ask(call.seat, Question::Transform { optional: player.form.is_some() }, call);
        }
        Some(Action::Borrow { form, skill }) => flow.transform(call.seat, form, skill),
        _ => {}
    }
}

fn is_mournable(table: &Table, call: Call) -> bool {
    table.damage().and_then(|damage| damage.card).is_some_and(|card| card.kind.is_slash())
        && table.is_alive(call.other())
        && table.player(call.seat).card_count() > 0
}

fn beige(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    let (victim, table) = (call.other(), &*flow.table);
    let source =
        table.damage().and_then(|damage| damage.source).filter(|&seat| table.is_alive(seat));
    match (call.step, flow.judged(victim, call).map(|judged| judged.suit()), source) {
        (0, ..) => flow.pay(call.seat, Cost::ToInvoke(1), CardSet::ALL, call.at(1)),
        (1, ..) if table.paid > 0 => {
            flow.table.tally(call.seat, victim, Intent::Friendly);
            flow.judge_by(victim, call.at(2));
        }
        (2, Some(Suit::Hearts), _) => flow.recover(victim),
        (2, Some(Suit::Diamonds), _) => flow.draw(victim, 2),
        (2, Some(Suit::Clubs), Some(source)) => {
            flow.pay(source, Cost::Exactly(2), CardSet::ALL, call.at(3))
        }
        (2, Some(Suit::Spades), Some(source)) => flow.turn_over(source),
        _ => {}
    }
}
