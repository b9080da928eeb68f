//! What a 杀, a 决斗 and the other attacks are worth.

use sanguosha::{Card, CardKind, CardSet, Category, Color, Nature, Played, Seat, SeatSet};

use super::knacks::Trait;
use super::mind::{Mind, best};
use super::worth::CARD;

/// What making a player spend a 闪 or a 杀 costs them.
const DODGE: f32 = 1.2;
const SLASH: f32 = 0.8;

/// A 杀, real or imagined.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    pub(super) user: Seat,
    pub(super) kind: CardKind,
    pub(super) is_black: bool,
    pub(super) weapon: Option<CardKind>,
    /// The damage, with 酒 and 裸衣.
    pub(super) amount: i8,
}

pub(super) fn nature_of(kind: CardKind) -> Nature {
    match kind {
        CardKind::FireSlash | CardKind::FireAttack => Nature::Fire,
        CardKind::ThunderSlash | CardKind::Lightning => Nature::Thunder,
        _ => Nature::Normal,
    }
}

impl Mind<'_> {
    /// A plain 杀 with no colour, as `user` would make it now.
    pub(super) fn strike(&self, user: Seat) -> Strike {
        let turn = self.view.current_turn();
        let amount = 1 + i8::from(turn.seat == user && turn.drunk) + self.bared(user);
        let weapon = self.view.player(user).weapon();
        Strike { user, kind: CardKind::Slash, is_black: false, weapon, amount }
    }

    /// One's own 杀 of `kind`, made from `card`.
    pub(super) fn strike_with(&self, card: Card, kind: CardKind) -> Strike {
        let strike = self.strike(self.me);
        let weapon =
            strike.weapon.filter(|&weapon| weapon != card.kind() || self.hand.contains(card));
        Strike { kind, is_black: !self.player.suit_of(card).is_red(), weapon, ..strike }
    }

    /// The 杀 that is resolving.
    pub(super) fn strike_of(&self, card: Played) -> Strike {
        let amount = self.view.slash_damage().unwrap_or(1) as i8 + self.bared(card.user);
        let is_black = card.color() == Some(Color::Black);
        Strike { kind: card.kind, is_black, amount, ..self.strike(card.user) }
    }

    fn bared(&self, user: Seat) -> i8 {
        let turn = self.view.current_turn();
        i8::from(turn.seat == user && turn.bared)
    }

    fn armor_against(&self, strike: Strike, target: Seat) -> Option<CardKind> {
        self.view
            .player(target)
            .armor_in_force()
            .filter(|_| strike.weapon != Some(CardKind::QinggangSword))
    }

    /// The value of `strike` once it is not dodged.
    pub(super) fn landing(&self, strike: Strike, target: Seat) -> f32 {
        let is_bare = strike.weapon == Some(CardKind::GudingBlade)
            && self.view.player(target).hand_size() == 0;
        let feeds = Trait::Feeds.of(self.view.player(strike.user))
            && self.view.distance(strike.user, target) <= 1;
        let fed = if feeds { self.cure(strike.user) } else { 0.0 };
        fed + self.damage(
            Some(strike.user),
            target,
            strike.amount + i8::from(is_bare),
            nature_of(strike.kind),
        )
    }

    /// The value of aiming `strike` at `target`.
    pub(super) fn slash(&self, strike: Strike, target: Seat) -> f32 {
        let value = self.slash_once_paid(strike, target);
        if !Trait::TollsSlashes.of(self.view.player(target)) {
            return value;
        }
        if strike.user != self.me {
            return 0.5 * value;
        }
        // One of the basic cards is the 杀 itself.
        let basic: CardSet =
            self.hand.iter().filter(|card| card.kind().category() == Category::Basic).collect();
        (value - 0.4 * self.price(basic, 2)).max(value.min(0.0))
    }

    /// The same, once any toll on it has been paid.
    pub(super) fn slash_once_paid(&self, mut strike: Strike, target: Seat) -> f32 {
        let (user, armor) = (self.view.player(strike.user), self.armor_against(strike, target));
        if armor == Some(CardKind::VineArmor) && strike.kind == CardKind::Slash {
            if strike.weapon != Some(CardKind::VermilionFan) {
                return 0.0;
            }
            strike.kind = CardKind::FireSlash;
        } else if armor == Some(CardKind::RenwangShield) && strike.is_black {
            return 0.0;
        }
        let [one, two] = self.holds(target, CardKind::Dodge);
        let (mut dodges, mut spent) =
            match (self.view.dodges_needed(strike.user, target) > 1, armor) {
                (false, Some(CardKind::EightTrigrams)) => (0.5 + 0.5 * one, 0.5 * one),
                (true, Some(CardKind::EightTrigrams)) => {
                    (0.25 + 0.5 * one + 0.25 * two, 0.5 * (one + two))
                }
                (false, _) => (one, one),
                (true, _) => (two, 2.0 * two),
            };
        if self.view.can_bar_dodges(strike.user, target) {
            (dodges, spent) = (0.0, 0.0);
        } else if Trait::Pierces.of(user) {
            (dodges, spent) = (0.5 * dodges, 0.5 * spent);
        }
        let landing = self.landing(strike, target);
        let has_axe = strike.weapon == Some(CardKind::Axe) && user.card_count() >= 4;
        let forced = if has_axe && strike.user == self.me { (landing - 1.8).max(0.0) } else { 0.0 };
        let differ = user.gender() != self.view.player(target).gender();
        let swords =
            if strike.weapon == Some(CardKind::DoubleSwords) && differ { 0.8 } else { 0.0 };
        let dodged = forced + self.after_a_dodge(strike.user, target);
        (1.0 - dodges) * landing + dodges * dodged - self.regard(target) * (spent * DODGE + swords)
    }

    /// The value of the skills that answer a 闪 of `target` against `user`.
    fn after_a_dodge(&self, user: Seat, target: Seat) -> f32 {
        let (attacker, defender) = (self.view.player(user), self.view.player(target));
        let mut value = 0.0;
        if Trait::PunishesDodges.of(attacker) && defender.card_count() > 1 {
            value -= self.regard(target) * CARD;
        }
        if Trait::Thunders.of(defender) && self.regard(user) * self.regard(target) < 0.0 {
            let chance = if defender.card_count() > 1 { 0.45 } else { 0.25 };
            value += chance * self.wound(Some(target), user, 2);
        }
        value
    }

    /// The value of the best 杀 that one could make now, if it dealt `extra` damage more.
    pub(super) fn best_slash(&self, extra: i8) -> f32 {
        let targets = self.view.targets(self.me, CardKind::Slash);
        self.best_slash_among(targets, self.player.weapon(), extra)
    }

    pub(super) fn best_slash_among(
        &self,
        targets: SeatSet,
        weapon: Option<CardKind>,
        extra: i8,
    ) -> f32 {
        let (held, targets) =
            (self.held(CardKind::Slash), targets.filter(|seat| self.regard(seat) < 0.0));
        // Only the nature and the colour of a 杀 matter, so one card of each sort is enough.
        let (fire, thunder) = (CardKind::FireSlash.cards(), CardKind::ThunderSlash.cards());
        let sorts = [fire, thunder, CardSet::RED - fire, CardSet::BLACK - thunder];
        best(sorts.into_iter().filter_map(|sort| (held & sort).first()).map(|card| {
            let kind = if card.kind().is_slash() { card.kind() } else { CardKind::Slash };
            let strike = self.strike_with(card, kind);
            let strike = Strike { weapon, amount: strike.amount + extra, ..strike };
            best(targets.iter().map(|target| self.slash(strike, target)))
        }))
    }

    /// The value of a 决斗 in which `first` must play the first 杀. `user` is who began it.
    pub(super) fn duel(&self, first: Seat, second: Seat, user: Seat) -> f32 {
        let (firsts, seconds) = (self.rounds(first, second), self.rounds(second, first));
        let loses = |loser: Seat, winner| {
            let amount = 1 + if winner == user { self.bared(user) } else { 0 };
            self.damage(Some(winner), loser, amount, Nature::Normal)
        };
        let (mut first_wins, mut played_by_first, mut played_by_second) = (0.0, 0.0, 0.0);
        for round in 0..ROUNDS {
            let first_plays = firsts[round + 1] * seconds[round];
            let second_plays = firsts[round + 1] * seconds[round + 1];
            first_wins += first_plays - second_plays;
            played_by_first += first_plays;
            played_by_second += second_plays;
        }
        first_wins * loses(second, first) + (1.0 - first_wins) * loses(first, second)
            - SLASH
                * (self.regard(first) * played_by_first + self.regard(second) * played_by_second)
    }

    /// The chance that `seat` can last each number of rounds of a 决斗 with `opponent`.
    pub(super) fn rounds(&self, seat: Seat, opponent: Seat) -> [f32; ROUNDS + 1] {
        let each = 1 + usize::from(Trait::DoublesDuels.of(self.view.player(opponent)));
        let (known, unknown, share) = self.count(seat, CardKind::Slash);
        let mut at_least: [f32; 2 * ROUNDS + 1] =
            std::array::from_fn(|count| f32::from(count <= known));
        for _ in 0..unknown {
            for count in (1..at_least.len()).rev() {
                at_least[count] += share * (at_least[count - 1] - at_least[count]);
            }
        }
        std::array::from_fn(|round| at_least[round * each])
    }

    /// The value of 南蛮入侵 or 万箭齐发 reaching `target`.
    pub(super) fn volley(&self, user: Seat, kind: CardKind, target: Seat) -> f32 {
        let armor = self.view.player(target).armor_in_force();
        let (answer, worth) = match kind {
            _ if armor == Some(CardKind::VineArmor) => return 0.0,
            CardKind::ArrowBarrage => (CardKind::Dodge, DODGE),
            _ if Trait::IgnoresInvasion.of(self.view.player(target)) => return 0.0,
            _ => (CardKind::Slash, SLASH),
        };
        let exposed = if answer == CardKind::Dodge && armor == Some(CardKind::EightTrigrams) {
            0.5
        } else {
            1.0
        };
        let [answers, _] = self.holds(target, answer);
        exposed * ((1.0 - answers) * self.hit(user, target) - answers * worth * self.regard(target))
    }
}

/// A 决斗 is followed for this many rounds.
const ROUNDS: usize = 4;
