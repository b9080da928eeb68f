//! 魏.

use deck::Suit;

use crate::flow::{Cost, Flow, Hurt};
use crate::hooks::{Call, Consent, Conversion, Intent, Rule, Timing, always};
use crate::{Action, CardKind, CardSet, Damage, Question, Seat, SeatSet, Table};

generals! { block 0 of Standard:
    CAO_CAO("曹操", "Cao Cao", Wei, Male, 4) {
        JIANXIONG("奸雄", "Villainy")
            "After taking damage, you may take the cards that caused it."
            "受到伤害后，你可以获得造成伤害的牌。"
            => Rule::optional(Timing::Damaged, |table, _| !cause(table).is_empty(), jianxiong)
                .only_helping();
        HUJIA("护驾", "Escort")
            "Lord only. When you need a Dodge, the other Wei players may play one for you."
            "主公技。你需要闪时，可以请其他魏势力角色替你打出。"
            => Rule::supplying(
                CardKind::Dodge,
                |table, call| !table.countrymen(call.seat, Kingdom::Wei).is_empty(),
                |flow, call, _| flow.call_on_kingdom(call, Kingdom::Wei, CardKind::Dodge),
            ).lord_only();
    }
    SIMA_YI("司马懿", "Sima Yi", Wei, Male, 3) {
        FANKUI("反馈", "Retaliation")
            "After taking damage, you may take one of the source's cards."
            "受到伤害后，你可以获得伤害来源的一张牌。"
            => Rule::optional(Timing::Damaged, source_has_cards, fankui);
        GUICAI("鬼才", "Necromancy")
            "Before any judgement takes effect, you may play a hand card to replace it."
            "任意判定牌生效前，你可以打出一张手牌代替之。"
            => Rule::silent(Timing::Judging, |table, call| table.player(call.seat).hand_size > 0, guicai);
    }
    XIAHOU_DUN("夏侯惇", "Xiahou Dun", Wei, Male, 4) {
        GANGLIE("刚烈", "Unyielding")
            "After taking damage, you may judge. Unless it is ♥, the source discards two hand cards or takes 1 damage."
            "受到伤害后，你可以判定：若不为红桃，伤害来源弃置两张手牌，或受到你造成的1点伤害。"
            => Rule::optional(Timing::Damaged, |_, call| call.target.is_some(), ganglie)
                .hitting_on(CardSet::ALL.difference(CardSet::of_suit(Suit::Hearts)));
    }
    ZHANG_LIAO("张辽", "Zhang Liao", Wei, Male, 4) {
        TUXI("突袭", "Raid")
            "In place of drawing, you may take a hand card from each of one or two other players."
            "摸牌阶段，你可以放弃摸牌，改为获得一至两名其他角色的各一张手牌。"
            => Rule::optional(Timing::DrawPhase, |table, call| !raidable(table, call).is_empty(), tuxi)
                .at_a_price();
    }
    XU_CHU("许褚", "Xu Chu", Wei, Male, 4) {
        LUOYI("裸衣", "Bare-Chested")
            "You may draw one card fewer. Then each Slash or Duel that you use this turn deals 1 more damage."
            "摸牌阶段，你可以少摸一张牌，则本回合你使用的杀或决斗对目标造成的伤害+1。"
            => Rule::optional(Timing::DrawPhase, always, luoyi)
                .and(Timing::Dealing, Consent::Locked, strikes_bare, |flow, _, _| {
                    flow.table.change_hurt(Hurt::add_one);
                })
                .lingering(|turn| turn.bared)
                .at_a_price();
    }
    GUO_JIA("郭嘉", "Guo Jia", Wei, Male, 3) {
        TIANDU("天妒", "Envy of Heaven")
            "You may take the final card of your own judgement."
            "你的判定牌生效后，你可以获得此牌。"
            => Rule::optional(Timing::Judged, always, tiandu).only_helping();
        YIJI("遗计", "Legacy")
            "For each point of damage taken, you may look at the top two cards and give them to any players."
            "每受到1点伤害后，你可以观看牌堆顶的两张牌，并交给任意角色。"
            => Rule::optional(Timing::DamagedByPoint, always, yiji).only_helping();
    }
    ZHEN_JI("甄姬", "Zhen Ji", Wei, Female, 3) {
        QINGGUO("倾国", "Peerless Beauty")
            "A black hand card serves as a Dodge."
            "你可以将一张黑色手牌当闪使用或打出。"
            => Rule::converting(&[Conversion::of_hand(CardSet::BLACK, CardKind::Dodge)]);
        LUOSHEN("洛神", "River Goddess")
            "In your start phase, you may judge. On black, take the card, and you may go again."
            "准备阶段，你可以判定：若为黑色，你获得此牌，并可以再次判定。"
            => Rule::optional(Timing::StartPhase, always, luoshen).hitting_on(CardSet::BLACK).only_helping();
    }
}

/// The cards behind the damage that are still on the table.
fn cause(table: &Table) -> CardSet {
    let card = table.damage().and_then(|damage| damage.card);
    card.map_or(CardSet::EMPTY, |card| card.cards() & table.in_play)
}

fn jianxiong(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    for card in cause(flow.table) {
        flow.take_up(call.seat, card);
    }
}

fn source_has_cards(table: &Table, call: Call) -> bool {
    let source = table.player(call.other());
    let own_hand = if call.other() == call.seat { source.hand_size() } else { 0 };
    call.target.is_some() && source.card_count() > own_hand
}

fn fankui(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    match answer {
        None => {
            flow.ask_to_take(flow.player(call.other()).equipment(), call.other() != call.seat, call)
        }
        Some(answer) => flow.take_chosen(call, answer),
    }
}

fn guicai(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    if let Some(old) = flow.retry_judgement(call, answer) {
        flow.clear(old.into());
    }
}

fn ganglie(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    let source = call.other();
    match call.step {
        0 => flow.judge(call.at(1)),
        1 if flow.judged_hit(call).is_none() => {}
        1 if flow.player(source).hand_size >= 2 => {
            flow.pay_from_hand(source, Cost::OrRefuse(2), call.at(2))
        }
        2 if flow.table.paid > 0 => {}
        _ => flow.deal_damage(Damage::new(Some(call.seat), source, None)),
    }
}

pub(super) fn raidable(table: &Table, call: Call) -> SeatSet {
    table.living_where(|player| player.hand_size > 0).without(call.seat)
}

/// Both victims are named before any card is taken.
fn tuxi(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let (among, named) = (raidable(flow.table, call), answer.and_then(Action::target));
    match (call.step, named) {
        (0, None) => flow.ask_target(among, false, call),
        (0, Some(first)) if among.len() > 1 => {
            flow.ask_target(among.without(first), true, call.on(first).at(1))
        }
        (0 | 1, _) => {
            flow.table.turn.draws = 0;
            raid(flow, call.at(2), [call.target, named]);
        }
        _ => {
            flow.table.tally(call.seat, call.other(), Intent::Hostile);
            flow.take_chosen(call, Action::Blind);
        }
    }
}

/// Queues `call` on each of the victims, in action order.
pub(super) fn raid(flow: &mut Flow<'_>, call: Call, mut victims: [Option<Seat>; 2]) {
    victims.sort_by_key(|victim| victim.map(|seat| seat.places_after(call.seat)));
    for victim in victims.into_iter().flatten().rev() {
        flow.push(call.on(victim));
    }
}

fn luoyi(flow: &mut Flow<'_>, _: Call, _: Option<Action>) {
    flow.table.turn.draws = flow.table.turn.draws.saturating_sub(1);
    flow.table.turn.bared = true;
}

fn strikes_bare(table: &Table, call: Call) -> bool {
    let card = table.damage().and_then(|damage| damage.card).filter(|card| card.user == call.seat);
    table.turn.bared
        && table.turn.seat == call.seat
        && card.is_some_and(|card| card.kind.is_slash() || card.kind == CardKind::Duel)
}

fn tiandu(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if let Some(judgement) = flow.table.judgement() {
        flow.take_up(call.seat, judgement.card);
    }
}

fn yiji(flow: &mut Flow<'_>, call: Call, answer: Option<Action>) {
    let left = match answer {
        Some(Action::Give { card, to }) => {
            flow.table.tally(call.seat, to, Intent::Friendly);
            flow.hand_out(call.seat, to, card);
            call.count.saturating_sub(1)
        }
        _ if flow.look(call.seat, 2) => 2,
        _ => 0,
    };
    if left > 0 {
        flow.ask(call.seat, Question::Bequeath { left }, call.counting(left));
    }
}

fn luoshen(flow: &mut Flow<'_>, call: Call, _: Option<Action>) {
    if call.step == 0 {
        flow.judge(call.at(1));
    } else if let Some(card) = flow.judged_hit(call) {
        flow.take_up(call.seat, card);
        flow.trigger_one(Timing::StartPhase, call.at(0));
    }
}
