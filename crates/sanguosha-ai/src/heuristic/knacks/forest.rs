//! 林.

use deck::Suit;
use sanguosha::{CardKind, Category, Seat, Skill};

use super::{GLADLY, Knack, PLAIN, Trait};
use crate::heuristic::mind::{Mind, most};
use crate::heuristic::play::Stage;
use crate::heuristic::worth::{CARD, TURN, only_if};

#[rustfmt::skip]
pub(super) const KNACKS: &[(Skill, Knack)] = &[
    (Skill::DUANLIANG, Knack {
        worth: Some(|card| only_if(!card.is_red() && card.kind().category() != Category::Trick, 0.9)),
        ..PLAIN.borrowed(0.6, 0.0)
    }),
    (Skill::XINGSHANG, GLADLY.borrowed(0.1, 0.2)),
    (Skill::FANGZHU, Knack {
        target: |mind, _, seat| mind.turning_over(seat) + mind.regard(seat) * f32::from(mind.player.missing_hp()),
        reaction: Some(|mind, blow| {
            mind.regard(blow.victim) * (TURN - 1.2 - f32::from(mind.view.player(blow.victim).missing_hp())).max(0.3)
        }),
        ..PLAIN.borrowed(0.1, 1.3)
    }),
    (Skill::SONGWEI, Knack { accept: |mind, lord| mind.regard(lord), ..PLAIN }),
    (Skill::HUOSHOU, PLAIN.with(Trait::IgnoresInvasion).borrowed(0.0, 0.2)),
    (Skill::ZAIQI, Knack {
        // A quarter of the cards are ♥, and heal.
        accept: |mind, _| f32::from(mind.player.missing_hp()) * (0.75 * CARD + 0.25 * mind.healing(mind.me)) - 2.0 * CARD,
        ..PLAIN.borrowed(0.4, 0.0)
    }),
    (Skill::JUXIANG, PLAIN.with(Trait::IgnoresInvasion).borrowed(0.0, 0.3)),
    (Skill::LIEREN, Knack {
        accept: |mind, victim| mind.point_duel(victim, spoils(mind, mind.me, victim)),
        won: spoils,
        take: |mind, from, card| mind.taking(mind.me, from, card, true),
        ..PLAIN.borrowed(0.3, 0.0)
    }),
    (Skill::YINGHUN, Knack {
        target: |mind, _, seat| most(heroic_soul(mind, seat)),
        either: heroic_soul,
        ..PLAIN.borrowed(0.6, 0.0)
    }),
    (Skill::HAOSHI, Knack { accept: generosity, target: |mind, _, seat| mind.regard(seat), ..PLAIN.borrowed(1.5, 0.0) }),
    (Skill::DIMENG, Knack {
        active: |mind, first| {
            let seconds = mind.view.others(mind.me).without(first).iter();
            (Stage::Afterwards, most(seconds.map(|second| swap(mind, first, second))))
        },
        target: |mind, first, second| first.map_or(0.0, |first| swap(mind, first, second)),
        ..PLAIN.borrowed(0.5, 0.0)
    }),
    (Skill::JIUCHI, Knack { worth: Some(|card| only_if(card.suit() == Suit::Spades, 0.8)), ..PLAIN.borrowed(0.4, 0.5) }),
    (Skill::ROULIN, PLAIN),
    // The maximum is cut only where that takes no HP with it.
    (Skill::BENGHUAI, Knack { either: |mind, _| [0.5, f32::from(mind.player.is_wounded())], ..PLAIN.borrowed(-5.0, -0.1) }),
    (Skill::BAONUE, Knack {
        accept: |mind, lord| mind.cure(lord),
        judged: |mind, _| mind.cure(mind.view.lord()),
        ..PLAIN
    }),
    (Skill::WANSHA, PLAIN.borrowed(0.2, 0.0)),
    (Skill::LUANWU, Knack {
        // It works once, so it waits for a moment that is worth more than an ordinary card.
        active: |mind, _| (Stage::Afterwards, mind.view.others(mind.me).iter().map(|seat| chaos(mind, seat)).sum::<f32>() - 2.5),
        target: |mind, _, seat| mind.slash(mind.strike(mind.me), seat),
        refusal: |mind, seat| -mind.loss_of_hp(seat),
        ..PLAIN
    }),
    (Skill::WEIMU, PLAIN.borrowed(0.0, 0.6)),
];

/// The value of 烈刃 taking a card from `victim`, who first spends one on the point duel.
fn spoils(mind: &Mind<'_>, starter: Seat, victim: Seat) -> f32 {
    only_if(
        mind.view.player(victim).card_count() > 1,
        1.1 * (mind.regard(starter) - mind.regard(victim)),
    )
}

/// Choosing what to discard is worth a little to whoever does it.
fn heroic_soul(mind: &Mind<'_>, seat: Seat) -> [f32; 2] {
    let missing = f32::from(mind.player.missing_hp());
    let discarded = missing.min(mind.view.player(seat).card_count() as f32 + 1.0);
    [missing - 1.0, 1.0 - discarded].map(|cards| mind.regard(seat) * (cards + 0.3))
}

fn generosity(mind: &Mind<'_>, _: Seat) -> f32 {
    let (hand, others) = (mind.player.hand_size() + 4, mind.view.others(mind.me));
    let size = |seat| mind.view.player(seat).hand_size();
    let poorest = others.filter(|seat| others.iter().all(|other| size(seat) <= size(other)));
    let regard = most(poorest.iter().map(|seat| mind.regard(seat)));
    // The cards that go are the worse half.
    2.0 * CARD + only_if(hand > 5, (hand / 2) as f32 * 0.7 * (regard - 1.0))
}

fn swap(mind: &Mind<'_>, first: Seat, second: Seat) -> f32 {
    let [own, theirs] = [first, second].map(|seat| mind.view.player(seat).hand_size());
    let gain = (mind.regard(first) - mind.regard(second)) * (theirs as f32 - own as f32);
    gain - mind.price(mind.cards(), own.abs_diff(theirs)).max(0.0) - 0.2
}

/// The value of 乱武 reaching `seat`.
fn chaos(mind: &Mind<'_>, seat: Seat) -> f32 {
    let distance = |other| mind.view.distance(seat, other);
    let nearest = mind.view.others(seat).iter().map(distance).min();
    let victims =
        mind.view.targets(seat, CardKind::Slash).filter(|other| Some(distance(other)) == nearest);
    let attacks = victims.iter().map(|victim| mind.slash(mind.strike(seat), victim));
    let attack = attacks.reduce(if mind.regard(seat) > 0.0 { f32::max } else { f32::min });
    let armed = only_if(attack.is_some(), mind.holds(seat, CardKind::Slash)[0]);
    armed * (attack.unwrap_or(0.0) - 0.8 * mind.regard(seat))
        + (1.0 - armed) * mind.loss_of_hp(seat)
}
