//! 山.

use sanguosha::{Card, CardKind, Phase, Seat, Skill};

use super::standard::raid;
use super::{GLADLY, Knack, PLAIN, Payment, Trait};
use crate::heuristic::mind::{Mind, best, most};
use crate::heuristic::play::Stage;
use crate::heuristic::worth::{CARD, TURN, only_if, usual_worth};

#[rustfmt::skip]
pub(super) const KNACKS: &[(Skill, Knack)] = &[
    (Skill::QIAOBIAN, Knack {
        pay: Some(adapt),
        target: |mind, from, seat| match (mind.view.current_turn().phase, from.zip(mind.view.card_being_moved())) {
            (Phase::Draw, _) => mind.taking(mind.me, seat, None, true) - 0.3,
            (_, Some((from, card))) => moving(mind, from, card, seat),
            (_, None) => best_move_from(mind, seat),
        },
        take: |mind, from, card| card.map_or(0.0, |card| best_move_of(mind, from, card)),
        ..PLAIN.borrowed(0.8, 0.0)
    }),
    (Skill::TUNTIAN, GLADLY.borrowed(0.1, 0.2)),
    (Skill::ZAOXIAN, PLAIN),
    (Skill::JIXI, PLAIN),
    (Skill::TIAOXIN, Knack {
        active: |mind, target| (Stage::Strip, provoke(mind, target)),
        refusal: |mind, seat| only_if(mind.view.player(seat).card_count() > 0, 1.2 * mind.regard(seat)),
        ..PLAIN.borrowed(0.6, 0.0)
    }),
    (Skill::ZHIJI, Knack { either: |mind, _| [mind.healing(mind.me), 2.3 * CARD], ..PLAIN }),
    (Skill::XIANGLE, Knack {
        pay: Some(|mind, pay| {
            mind.slash_in_use().map_or(0.0, |strike| mind.slash_once_paid(strike, pay.other)) - 0.8 * mind.cost(pay.card)
        }),
        ..PLAIN.with(Trait::TollsSlashes).borrowed(0.0, 1.0)
    }),
    (Skill::FANGQUAN, Knack {
        accept: |mind, _| best_extra_turn(mind) - mind.price(mind.hand, 1) - mind.play_phase_without(None),
        pay: Some(|mind, pay| best_extra_turn(mind) - mind.cost(pay.card)),
        target: |mind, _, seat| extra_turn(mind, seat),
        ..PLAIN.borrowed(0.4, 0.0)
    }),
    (Skill::RUOYU, PLAIN),
    (Skill::JIANG, GLADLY.borrowed(0.3, 0.3)),
    (Skill::HUNZI, PLAIN),
    (Skill::ZHIBA, Knack {
        // A friend means to lose, which hands the lord a card.
        active: |mind, lord| (Stage::Leftovers, mind.regard(lord) * 0.8 * CARD - mind.price(mind.hand, 1)),
        won: |mind, _, lord| -2.0 * CARD * mind.regard(lord),
        ..GLADLY
    }),
    (Skill::ZHIJIAN, Knack {
        active: |mind, to| (Stage::Afterwards, most(mind.hand.iter().map(|card| fitting(mind, card, to)))),
        pay: Some(|mind, pay| 20.0 + fitting(mind, pay.card, pay.other)),
        ..PLAIN.borrowed(0.3, 0.0)
    }),
    (Skill::GUZHENG, Knack {
        accept: |mind, owner| (mind.view.current_turn().discarded.len() as f32 - 1.0) + 0.8 * mind.regard(owner),
        take: |mind, owner, card| card.map_or(0.0, |card| mind.regard(owner) * usual_worth(card.kind()) - mind.keep(card)),
        ..PLAIN.borrowed(0.0, 0.7)
    }),
    (Skill::HUASHEN, PLAIN),
    (Skill::XINSHENG, GLADLY),
    (Skill::BEIGE, Knack { pay: Some(dirge), judged: |_, _| 0.0, ..PLAIN.borrowed(0.1, 0.8) }),
    (Skill::DUANCHANG, PLAIN.with(Trait::Avenged).borrowed(0.0, 0.1)),
];

/// The gain from paying for 巧变 to skip the phase that is about to begin.
fn adapt(mind: &Mind<'_>, Payment { card, .. }: Payment) -> f32 {
    match mind.view.current_turn().phase {
        Phase::Judgement => mind.relief_from_judgements() - mind.cost(card),
        Phase::Draw => raid(mind) - 2.2 * CARD - mind.cost(card),
        Phase::Play => {
            let moves = mind.view.living().iter().map(|from| best_move_from(mind, from));
            best(moves) - mind.play_phase_without(Some(card)) - mind.cost(card) - 0.1
        }
        _ => 0.7 * (mind.excess() - 1) as f32 - 0.2 * mind.keep(card),
    }
}

fn moving(mind: &Mind<'_>, from: Seat, card: Card, to: Seat) -> f32 {
    let trick = mind.view.player(from).delayed().find(|trick| trick.card == card);
    let placed = match trick {
        Some(trick) if trick.kind == CardKind::Lightning => return 0.0,
        Some(trick) => mind.delayed(trick.kind, to),
        None => mind.regard(to) * mind.worn_worth(to, card.kind()),
    };
    mind.taking(mind.me, from, Some(card), false) + placed
}

fn best_move_of(mind: &Mind<'_>, from: Seat, card: Card) -> f32 {
    most(mind.view.places_for(from, card).iter().map(|to| moving(mind, from, card, to)))
}

fn best_move_from(mind: &Mind<'_>, from: Seat) -> f32 {
    let player = mind.view.player(from);
    let cards = player.equipment().iter().chain(player.delayed().map(|trick| trick.card));
    most(cards.map(|card| best_move_of(mind, from, card)))
}

fn provoke(mind: &Mind<'_>, target: Seat) -> f32 {
    let player = mind.view.player(target);
    let cards = player.equipment().iter().map(Some).chain((player.hand_size() > 0).then_some(None));
    let removal = cards.map(|card| mind.taking(mind.me, target, card, false)).reduce(f32::max);
    let [armed, _] = mind.holds(target, CardKind::Slash);
    let attack = mind.slash(mind.strike(target), mind.me) - 0.8 * mind.regard(target);
    armed * attack + (1.0 - armed) * removal.unwrap_or(0.0) - 0.05
}

fn extra_turn(mind: &Mind<'_>, seat: Seat) -> f32 {
    mind.regard(seat) * (TURN + 0.1 * mind.view.player(seat).hand_size() as f32)
}

fn best_extra_turn(mind: &Mind<'_>) -> f32 {
    most(mind.view.others(mind.me).iter().map(|seat| extra_turn(mind, seat)))
}

/// The gain from 直谏 with `card`, which is prohibitive where it does not fit.
fn fitting(mind: &Mind<'_>, card: Card, to: Seat) -> f32 {
    let slot = card.kind().category();
    if !slot.is_equipment() || mind.view.player(to).equipped(slot).is_some() {
        return -10.0;
    }
    mind.regard(to) * mind.worn_worth(to, card.kind()) + CARD - mind.cost(card)
}

/// Each of the four effects of 悲歌 comes one time in four.
fn dirge(mind: &Mind<'_>, Payment { other: victim, card, .. }: Payment) -> f32 {
    let on_source = mind.view.damage().and_then(|damage| damage.source).map_or(0.0, |source| {
        let discards = mind.view.player(source).card_count().min(2) as f32;
        mind.turning_over(source) - mind.regard(source) * discards
    });
    0.25 * (mind.cure(victim) + mind.regard(victim) * 2.0 * CARD + on_source) - mind.cost(card)
}
