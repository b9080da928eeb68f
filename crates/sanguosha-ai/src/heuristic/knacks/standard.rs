//! The standard pack.

use deck::Suit;
use sanguosha::{Card, CardKind, Gender, Kingdom, Phase, Seat, Skill};

use super::{Blow, GLADLY, IN_SPITE, Knack, PLAIN, Payment, Trait};
use crate::heuristic::mind::{Mind, best};
use crate::heuristic::play::Stage;
use crate::heuristic::worth::{CARD, only_if};

#[rustfmt::skip]
pub(super) const KNACKS: &[(Skill, Knack)] = &[
    (Skill::JIANXIONG, Knack {
        reaction: Some(|mind, blow| only_if(blow.source.is_some(), mind.regard(blow.victim) * 0.6)),
        ..GLADLY.borrowed(0.0, 0.6)
    }),
    (Skill::HUJIA, PLAIN),
    (Skill::FANKUI, Knack {
        take: |mind, from, card| mind.taking(mind.me, from, card, true),
        reaction: Some(retaliation),
        ..IN_SPITE.borrowed(0.1, 1.2)
    }),
    (Skill::GUICAI, PLAIN.with(Trait::SteersJudgements).borrowed(0.3, 0.4)),
    (Skill::GANGLIE, Knack {
        accept: |mind, source| mind.hit(mind.me, source),
        pay: Some(|mind, pay| {
            -mind.wound(Some(pay.other), mind.me, 1) - mind.whole_cost(pay) - 0.01 * mind.cost(pay.card)
        }),
        judged: |mind, judgement| {
            let source = mind.view.damage().and_then(|damage| damage.source);
            source.map_or(0.0, |source| 0.9 * mind.wound(Some(judgement.seat), source, 1))
        },
        reaction: Some(reprisal),
        ..PLAIN.borrowed(0.1, 1.3)
    }),
    (Skill::TUXI, Knack {
        accept: |mind, _| raid(mind) - 2.8 * CARD,
        target: |mind, _, seat| mind.taking(mind.me, seat, None, true) - 0.3,
        ..PLAIN.borrowed(1.2, 0.0)
    }),
    (Skill::LUOYI, Knack { accept: bare, ..PLAIN.borrowed(0.3, 0.0) }),
    (Skill::TIANDU, GLADLY.with(Trait::KeepsJudgements).borrowed(0.1, 0.1)),
    (Skill::YIJI, Knack {
        reaction: Some(|mind, blow| mind.regard(blow.victim) * 1.4 * f32::from(blow.amount)),
        ..GLADLY.borrowed(0.1, 1.6)
    }),
    (Skill::QINGGUO, Knack { worth: Some(|card| only_if(!card.is_red(), 1.1)), ..PLAIN.borrowed(0.0, 1.0) }),
    (Skill::LUOSHEN, Knack {
        judged: |mind, judgement| mind.regard(judgement.seat) * 2.0 * CARD,
        ..GLADLY.borrowed(1.0, 0.0)
    }),
    (Skill::RENDE, Knack {
        active: |mind, to| (Stage::Leftovers, benevolence(mind, to)),
        pay: Some(|mind, pay| gift(mind, pay.card, pay.other)),
        ..PLAIN.borrowed(0.5, 0.0)
    }),
    (Skill::JIJIANG, Knack { active: |mind, target| (Stage::Slash, rouse(mind, target)), ..PLAIN }),
    (Skill::WUSHENG, Knack {
        worth: Some(|card| only_if(card.is_red(), 0.6)),
        ..PLAIN.with(Trait::ConvertsEquipment).borrowed(0.4, 0.2)
    }),
    (Skill::PAOXIAO, PLAIN.with(Trait::UnlimitedSlashes).borrowed(0.4, 0.0)),
    (Skill::GUANXING, GLADLY.with(Trait::Stargazes).borrowed(0.8, 0.0)),
    (Skill::KONGCHENG, PLAIN.with(Trait::SafeWhenEmpty).borrowed(0.0, 0.5)),
    (Skill::LONGDAN, Knack { worth: Some(|card| only_if(card.kind().is_slash(), 1.2)), ..PLAIN.borrowed(0.3, 0.7) }),
    (Skill::MASHU, PLAIN.with(Trait::RidesAlready).borrowed(0.2, 0.0)),
    (Skill::TIEQI, IN_SPITE.with(Trait::Pierces).borrowed(0.4, 0.0)),
    (Skill::JIZHI, GLADLY.with(Trait::DrawsForTricks).borrowed(0.8, 0.1)),
    (Skill::QICAI, PLAIN.borrowed(0.1, 0.0)),
    (Skill::ZHIHENG, Knack {
        active: |mind, _| (Stage::Exchange, best(mind.cards().iter().map(|card| exchange(mind, card)))),
        pay: Some(|mind, pay| exchange(mind, pay.card)),
        ..PLAIN.borrowed(1.1, 0.0)
    }),
    (Skill::JIUYUAN, PLAIN.with(Trait::DoublesRescue)),
    (Skill::QIXI, Knack { worth: Some(|card| only_if(!card.is_red(), 1.0)), ..PLAIN.borrowed(0.6, 0.0) }),
    (Skill::KEJI, GLADLY.with(Trait::KeepsHand).with(Trait::Hoards).borrowed(0.5, 0.0)),
    (Skill::KUROU, Knack { active: |mind, _| (Stage::Draw, self_injury(mind)), ..PLAIN.with(Trait::Hoards).borrowed(0.1, 0.0) }),
    (Skill::YINGZI, GLADLY.borrowed(1.0, 0.0)),
    (Skill::FANJIAN, Knack { active: |mind, target| (Stage::Afterwards, discord(mind, target)), ..PLAIN.borrowed(0.6, 0.0) }),
    (Skill::GUOSE, Knack { worth: Some(|card| only_if(card.suit() == Suit::Diamonds, 1.2)), ..PLAIN.borrowed(0.6, 0.0) }),
    (Skill::LIULI, Knack {
        target: |mind, _, seat| {
            let moved = |strike| mind.slash(strike, seat) - mind.slash(strike, mind.me);
            mind.slash_in_use().map_or(0.0, moved) - mind.price(mind.cards(), 1)
        },
        ..PLAIN.borrowed(0.0, 0.8)
    }),
    (Skill::QIANXUN, PLAIN.borrowed(0.0, 0.3)),
    (Skill::LIANYING, GLADLY.with(Trait::DrawsForLastCard).borrowed(0.3, 0.5)),
    (Skill::JIEYIN, Knack { active: |mind, man| (Stage::Afterwards, marriage(mind, man)), ..PLAIN.borrowed(0.5, 0.0) }),
    (Skill::XIAOJI, GLADLY.with(Trait::DrawsForEquipment).borrowed(0.3, 0.2)),
    (Skill::QINGNANG, Knack {
        active: |mind, patient| (Stage::Afterwards, mind.cure(patient) - 0.9 * mind.price(mind.hand, 1).max(0.1)),
        ..PLAIN.borrowed(1.1, 0.0)
    }),
    (Skill::JIJIU, Knack {
        worth: Some(|card| only_if(card.is_red(), 1.8)),
        ..PLAIN.with(Trait::ConvertsEquipment).borrowed(0.0, 1.3)
    }),
    (Skill::WUSHUANG, PLAIN.with(Trait::DoublesDuels).borrowed(0.5, 0.1)),
    (Skill::LIJIAN, Knack {
        active: |mind, man| (Stage::Soften, rivalry(mind, man)),
        target: |mind, man, rival| man.map_or(0.0, |man| mind.duel(rival, man, man)),
        ..PLAIN.borrowed(0.9, 0.0)
    }),
    (Skill::BIYUE, GLADLY.borrowed(1.0, 0.0)),
];

fn retaliation(mind: &Mind<'_>, blow: Blow) -> f32 {
    let source = blow.source.filter(|&source| mind.view.player(source).card_count() > 1);
    source.map_or(0.0, |source| 0.6 * (mind.regard(blow.victim) - mind.regard(source)))
}

fn reprisal(mind: &Mind<'_>, blow: Blow) -> f32 {
    let Some(source) = blow.source else { return 0.0 };
    let player = mind.view.player(source);
    // One of the source's cards may be about to go on the attack itself.
    if player.hp() <= 1 && player.hand_size() <= 2 {
        0.75 * mind.death(Some(blow.victim), source)
    } else {
        -1.2 * mind.regard(source)
    }
}

/// The value of taking a hand card each from the best two players.
pub(super) fn raid(mind: &Mind<'_>) -> f32 {
    let (mut first, mut second) = (0.0_f32, 0.0_f32);
    for seat in mind.view.others(mind.me).filter(|seat| mind.view.player(seat).hand_size() > 0) {
        let gain = mind.taking(mind.me, seat, None, true);
        second = second.max(first.min(gain));
        first = first.max(gain);
    }
    first + second
}

/// 裸衣 gives up a card for a point more on an attack that is already in hand.
fn bare(mind: &Mind<'_>, _: Seat) -> f32 {
    if mind.view.current_turn().skips(Phase::Play) {
        return -CARD;
    }
    let duel = if mind.held(CardKind::Duel).is_empty() { 0.0 } else { 1.2 };
    mind.best_slash(1) - mind.best_slash(0) + duel - 1.1 * CARD
}

fn benevolence(mind: &Mind<'_>, to: Seat) -> f32 {
    let to_heal = gifts_to_heal(mind);
    if to_heal > 0 {
        let gifts = mind.regard(to) * CARD * to_heal as f32;
        return mind.healing(mind.me) + 1.2 * gifts - 1.2 * mind.price(mind.hand, to_heal);
    }
    mind.cheapest(mind.hand).map_or(-CARD, |(card, _)| gift(mind, card, to))
}

/// How many more cards 仁德 must give to heal its owner, or 0 if it cannot.
fn gifts_to_heal(mind: &Mind<'_>) -> usize {
    let wanted = 2_usize.saturating_sub(mind.view.current_turn().given.into());
    if mind.player.is_wounded() && wanted <= mind.player.hand_size() { wanted } else { 0 }
}

fn gift(mind: &Mind<'_>, card: Card, to: Seat) -> f32 {
    let loss = if mind.excess() > 0 { 0.2 * mind.keep(card) } else { mind.keep(card) + 0.3 };
    let heals = gifts_to_heal(mind) > 0 && mind.view.current_turn().given > 0;
    only_if(heals, 10.0) + mind.regard(to) * CARD - loss
}

/// 激将 costs nothing, so it is tried before one's own 杀.
fn rouse(mind: &Mind<'_>, target: Seat) -> f32 {
    let is_shu = |seat| mind.view.player(seat).kingdom() == Some(Kingdom::Shu);
    if mind.regard(target) > 0.0
        || mind.view.others(mind.me).without(target).filter(is_shu).is_empty()
    {
        return -CARD;
    }
    mind.slash(mind.strike(mind.me), target) - 0.2
}

/// The gain from trading `card` for a new one by 制衡.
fn exchange(mind: &Mind<'_>, card: Card) -> f32 {
    1.5 * CARD - if mind.hand.contains(card) { mind.keep(card) } else { mind.cost(card) + 0.3 }
}

/// 苦肉 pays when the cards can be used at once, and is never worth the last HP.
fn self_injury(mind: &Mind<'_>) -> f32 {
    let peaches = mind.held(CardKind::Peach).len() as i32;
    let hp = i32::from(mind.player.hp());
    if hp <= 1 {
        return -10.0;
    }
    let has_target = !(mind.view.targets(mind.me, CardKind::Slash) & mind.enemies()).is_empty();
    let has_slash = !mind.held(CardKind::Slash).is_empty();
    let has_crossbow = !(mind.cards() & CardKind::Crossbow.cards()).is_empty();
    let floor = match () {
        () if has_target && has_crossbow && !has_slash => 1,
        () if has_target && !has_slash && mind.view.may_slash(mind.me) => 2,
        () if mind.excess() < -1 => 2,
        () => 3,
    };
    if hp + peaches > floor && (floor < 3 || mind.excess() < 1) { 0.3 } else { -0.5 }
}

/// 反间 hands over a card, and hurts about two times in three.
fn discord(mind: &Mind<'_>, target: Seat) -> f32 {
    let size = mind.player.hand_size().max(1) as f32;
    let lost = mind.hand.iter().map(|card| mind.cost(card)).sum::<f32>() / size;
    0.72 * mind.hit(mind.me, target) + mind.regard(target) * 0.8 * CARD - 0.7 * lost
}

fn marriage(mind: &Mind<'_>, man: Seat) -> f32 {
    if mind.regard(man) < 0.0 {
        return -CARD;
    }
    mind.cure(man) + mind.healing(mind.me) - mind.price(mind.hand, 2)
}

fn rivalry(mind: &Mind<'_>, man: Seat) -> f32 {
    let is_man = |seat| mind.view.player(seat).gender() == Some(Gender::Male);
    let rivals = mind.view.targets(man, CardKind::Duel).filter(is_man);
    best(rivals.iter().map(|rival| mind.duel(rival, man, man))) - 1.1 * mind.price(mind.cards(), 1)
}

impl Mind<'_> {
    /// What a payment costs with this card and the cheapest hand cards that complete it.
    pub(super) fn whole_cost(&self, Payment { left, card, .. }: Payment) -> f32 {
        self.cost(card) + self.price(self.hand - card.into(), usize::from(left.saturating_sub(1)))
    }
}
