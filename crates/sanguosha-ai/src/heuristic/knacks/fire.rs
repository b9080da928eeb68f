//! 火.

use deck::Suit;
use sanguosha::{Card, CardKind, CardSet, Phase, Seat, Skill};

use super::{IN_SPITE, Knack, PLAIN, Trait};
use crate::heuristic::mind::{Mind, best, most};
use crate::heuristic::play::Stage;
use crate::heuristic::worth::{CARD, only_if};

#[rustfmt::skip]
pub(super) const KNACKS: &[(Skill, Knack)] = &[
    (Skill::QIANGXI, Knack {
        active: assault,
        pay: Some(|mind, pay| -mind.loss_of_hp(mind.me) - mind.cost(pay.card)),
        worth: Some(|card| only_if(card.kind().range().is_some(), 1.3)),
        ..PLAIN.borrowed(0.4, 0.0)
    }),
    (Skill::QUHU, Knack {
        active: |mind, tiger| {
            let bitten = mind.hit(tiger, mind.me);
            (Stage::Soften, bitten + mind.point_duel(tiger, bite(mind, mind.me, tiger) - bitten))
        },
        won: |mind, starter, tiger| bite(mind, starter, tiger) - mind.hit(tiger, starter),
        target: |mind, tiger, prey| mind.wound(tiger, prey, 1),
        ..PLAIN.borrowed(0.3, 0.0)
    }),
    (Skill::JIEMING, Knack {
        target: |mind, _, seat| mind.regard(seat) * room(mind, seat),
        reaction: Some(|mind, blow| mind.regard(blow.victim) * 0.6 * room(mind, blow.victim).max(1.5)),
        ..PLAIN.borrowed(0.1, 1.4)
    }),
    (Skill::LIANHUAN, Knack { worth: Some(|card| only_if(card.suit() == Suit::Clubs, 0.7)), ..PLAIN.borrowed(0.3, 0.0) }),
    (Skill::NIEPAN, Knack {
        // A 桃 that is enough scores more, and so goes first.
        active: |_, _| (Stage::Leftovers, 5.0),
        saves: Some(|player, _| f32::from(!player.has_spent(Skill::NIEPAN))),
        ..PLAIN
    }),
    (Skill::BAZHEN, PLAIN.borrowed(0.0, 1.1)),
    (Skill::HUOJI, PLAIN.borrowed(0.3, 0.0)),
    (Skill::KANPO, Knack { worth: Some(|card| only_if(!card.is_red(), 1.0)), ..PLAIN.borrowed(0.2, 0.6) }),
    (Skill::TIANYI, Knack {
        active: |mind, rival| {
            let forfeited = only_if(mind.view.may_slash(mind.me), mind.best_slash(0));
            (Stage::Soften, mind.point_duel(rival, onslaught(mind)) - forfeited)
        },
        won: |mind, starter, _| if starter == mind.me { onslaught(mind) } else { 2.0 * mind.regard(starter) },
        target: |mind, _, seat| mind.further_target(seat),
        ..PLAIN.borrowed(0.5, 0.0)
    }),
    (Skill::LUANJI, Knack {
        active: |mind, _| (Stage::Soften, most(mind.hand.iter().map(|card| volley(mind, card)))),
        pay: Some(|mind, pay| match mind.view.picked() {
            Some(_) => 20.0 - mind.cost(pay.card),
            None => 20.0 + volley(mind, pay.card).max(-19.0),
        }),
        ..PLAIN.borrowed(0.6, 0.0)
    }),
    (Skill::XUEYI, PLAIN),
    (Skill::SHUANGXIONG, Knack { accept: twin_heroes, judged: |_, _| 0.0, ..PLAIN.borrowed(0.5, 0.0) }),
    (Skill::MENGJIN, IN_SPITE.with(Trait::PunishesDodges).borrowed(0.4, 0.0)),
];

fn assault(mind: &Mind<'_>, target: Seat) -> (Stage, f32) {
    let spare = if mind.view.distance(mind.me, target) <= 1 { mind.cards() } else { mind.hand };
    let weapons = spare.iter().filter(|card| card.kind().range().is_some()).collect();
    let price = mind.price(weapons, 1).min(0.2 - mind.loss_of_hp(mind.me));
    // At the last HP it would be the owner who dies first.
    let is_fatal = mind.player.hp() <= 1 && weapons.is_empty();
    (Stage::Afterwards, if is_fatal { -CARD } else { mind.hit(mind.me, target) - price })
}

/// The value of the damage that `tiger` deals where `starter` sends it.
fn bite(mind: &Mind<'_>, starter: Seat, tiger: Seat) -> f32 {
    let prey = mind.view.others(tiger).filter(|seat| mind.view.in_range(tiger, seat));
    let bites = prey.iter().map(|seat| mind.hit(tiger, seat));
    bites.reduce(if mind.regard(starter) > 0.0 { f32::max } else { f32::min }).unwrap_or(0.0)
}

/// The cards that 节命 would give `seat`.
fn room(mind: &Mind<'_>, seat: Seat) -> f32 {
    let player = mind.view.player(seat);
    (f32::from(player.max_hp().min(5)) - player.hand_size() as f32).max(0.0)
}

/// The value of one's own 杀 after winning 天义. The point duel takes one card of the hand.
fn onslaught(mind: &Mind<'_>) -> f32 {
    let slashes = mind.held(CardKind::Slash).len().min(mind.hand.len().saturating_sub(1));
    let allowed = 2_usize.saturating_sub(mind.view.current_turn().slashes.into());
    let each = mind.best_slash_among(mind.view.others(mind.me), mind.player.weapon(), 0);
    slashes.min(allowed) as f32 * each * if mind.enemies().len() > 1 { 1.8 } else { 1.0 }
}

/// The gain from 乱击 with `card` and the cheapest other card of its suit.
fn volley(mind: &Mind<'_>, card: Card) -> f32 {
    let partners = (mind.hand & CardSet::of_suit(card.suit())) - card.into();
    let targets = mind.view.targets_of(mind.me, card, CardKind::ArrowBarrage).iter();
    let value: f32 = targets.map(|seat| mind.volley(mind.me, CardKind::ArrowBarrage, seat)).sum();
    value - 0.9 * (mind.cost(card) + mind.price(partners, 1)).max(0.5)
}

/// 双雄 gives up a card, and makes a 决斗 of about half of the hand.
fn twin_heroes(mind: &Mind<'_>, _: Seat) -> f32 {
    let spare = mind.hand.iter().filter(|&card| mind.keep(card) < 1.5).count() as f32;
    let targets = mind.view.targets(mind.me, CardKind::Duel) & mind.enemies();
    let duel = best(targets.iter().map(|target| mind.duel(target, mind.me, mind.me)));
    only_if(!mind.view.current_turn().skips(Phase::Play), 0.5 * spare * (duel - 0.5).min(3.0))
        - CARD
}
