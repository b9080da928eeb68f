//! 风.

use deck::Suit;
use sanguosha::{Card, CardKind, Nature, Phase, Player, Seat, Skill};

use super::{GLADLY, IN_SPITE, Knack, PLAIN, Trait};
use crate::heuristic::mind::{Mind, best, most};
use crate::heuristic::play::Stage;
use crate::heuristic::worth::{CARD, only_if};

#[rustfmt::skip]
pub(super) const KNACKS: &[(Skill, Knack)] = &[
    (Skill::SHENSU, Knack {
        target: |mind, _, seat| dash(mind, seat) + match mind.view.current_turn().phase {
            Phase::Judgement => mind.relief_from_judgements() - 2.1 * CARD,
            _ => 0.0,
        },
        pay: Some(|mind, pay| {
            let dashes = mind.view.others(mind.me).iter().map(|seat| dash(mind, seat));
            best(dashes) - mind.cost(pay.card).max(0.2) - mind.play_phase_without(Some(pay.card))
        }),
        ..PLAIN.borrowed(0.4, 0.0)
    }),
    (Skill::JUSHOU, Knack { accept: hold_fast, ..PLAIN.borrowed(0.2, 0.0) }),
    (Skill::LIEGONG, IN_SPITE.borrowed(0.6, 0.0)),
    (Skill::KUANGGU, PLAIN.with(Trait::Feeds).borrowed(0.6, 0.1)),
    (Skill::HONGYAN, Knack { worth: Some(|card| only_if(card.suit() == Suit::Spades, 1.3)), ..PLAIN.borrowed(0.1, 0.1) }),
    (Skill::TIANXIANG, Knack {
        pay: Some(|mind, pay| {
            let others = mind.view.others(mind.me).iter();
            most(others.map(|seat| passed_on(mind, seat))) - taken_by(mind, mind.me) - mind.cost(pay.card)
        }),
        target: |mind, _, seat| passed_on(mind, seat),
        reaction: Some(|mind, blow| {
            only_if(blow.victim != mind.me && mind.view.player(blow.victim).hand_size() > 0, 0.7 * mind.regard(blow.victim))
        }),
        worth: Some(|card| only_if(card.suit() == Suit::Hearts, 1.3)),
        ..PLAIN.borrowed(0.1, 0.9)
    }),
    (Skill::BUQU, Knack {
        take: |mind, _, card| card.map_or(0.0, |card| {
            mind.player.set_aside().iter().filter(|other| other.rank() == card.rank()).count() as f32
        }),
        saves: Some(endurance),
        ..GLADLY.borrowed(0.2, 1.4)
    }),
    (Skill::LEIJI, Knack {
        target: |mind, _, seat| chance_of_thunder(mind, seat) * mind.damage(Some(mind.me), seat, 2, Nature::Thunder),
        judged: |mind, judgement| mind.damage(None, judgement.seat, 2, Nature::Thunder),
        ..PLAIN.with(Trait::Thunders).borrowed(0.0, 0.9)
    }),
    (Skill::GUIDAO, Knack {
        worth: Some(|card| only_if(card.suit() == Suit::Spades, 1.2)),
        ..PLAIN.with(Trait::SteersJudgements).with(Trait::SwapsJudgements).borrowed(0.2, 0.3)
    }),
    (Skill::HUANGTIAN, Knack {
        active: |mind, lord| (Stage::Leftovers, most(tributes(mind).map(|card| tribute(mind, card, lord)))),
        pay: Some(|mind, pay| 10.0 + tribute(mind, pay.card, pay.other)),
        ..PLAIN
    }),
    (Skill::GUHUO, Knack {
        pay: Some(|mind, pay| {
            let chosen = mind.view.claim().and_then(|kind| mind.card_to_claim(kind));
            f32::from(chosen == Some(pay.card))
        }),
        ..PLAIN.with(Trait::Bluffs).borrowed(0.6, 0.6)
    }),
];

fn dash(mind: &Mind<'_>, target: Seat) -> f32 {
    mind.slash(mind.strike(mind.me), target)
}

/// 据守 trades a turn for one card more than the turn would draw, and gives all three at once.
fn hold_fast(mind: &Mind<'_>, _: Seat) -> f32 {
    if mind.player.is_face_down() {
        return 5.0 * CARD;
    }
    let is_exposed = mind.held(CardKind::Dodge).is_empty() && mind.player.hp() <= 2;
    only_if(is_exposed, 0.8) + 0.5 - 0.6 * mind.player.hand_size() as f32
}

/// The value of `victim` taking the damage that is being dealt.
fn taken_by(mind: &Mind<'_>, victim: Seat) -> f32 {
    let damage = mind.view.damage();
    damage.map_or(0.0, |hurt| mind.damage(hurt.source, victim, hurt.amount as i8, hurt.nature))
}

/// The same, with the cards that 天香 then has them draw.
fn passed_on(mind: &Mind<'_>, victim: Seat) -> f32 {
    let (player, amount) =
        (mind.view.player(victim), mind.view.damage().map_or(1, |hurt| hurt.amount));
    let draws = f32::from(player.missing_hp()) + f32::from(amount);
    taken_by(mind, victim) + only_if(player.hp() > amount as i8, 0.8 * mind.regard(victim) * draws)
}

/// The chance that `short` cards set aside all have different ranks.
fn endurance(player: &Player, short: i8) -> f32 {
    let held = player.set_aside().len();
    (held..short.max(0) as usize).map(|before| (1.0 - before as f32 / 13.0).max(0.0)).product()
}

fn chance_of_thunder(mind: &Mind<'_>, victim: Seat) -> f32 {
    let spades = mind.view.player(victim).of_suit(Suit::Spades);
    let can_steer = Trait::SteersJudgements.of(mind.player) && !(mind.cards() & spades).is_empty();
    if can_steer { 0.9 } else { mind.share_of_unseen(spades) }
}

fn tributes(mind: &Mind<'_>) -> impl Iterator<Item = Card> {
    (mind.hand & (CardKind::Dodge.cards() | CardKind::Lightning.cards())).iter()
}

fn tribute(mind: &Mind<'_>, card: Card, lord: Seat) -> f32 {
    mind.regard(lord) * if card.kind() == CardKind::Dodge { 1.3 } else { 0.6 }
        - mind.cost(card)
        - 0.1
}
