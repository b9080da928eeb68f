//! Distance, range, and which cards can be used on whom.

use crate::hooks::{Call, Conversion, Passive, Targets};
use crate::{Ability, Card, CardKind, CardSet, Category, Player, Seat, SeatSet, Table};

impl Table {
    /// The distance from one living player to another, with horses and skills. 0 to oneself.
    pub fn distance(&self, from: Seat, to: Seat) -> u8 {
        if from == to { 0 } else { self.distance_less(from, to, shortening(&self.players[from])) }
    }

    /// Whether `to` is another player within the attack range of `from`.
    pub fn in_range(&self, from: Seat, to: Seat) -> bool {
        from != to && self.distance(from, to) <= self.players[from].attack_range()
    }

    /// Whom `user` could choose for a hand card of `kind`, or whom it would affect if there is no
    /// choice. It heeds distance and skills, but not whose turn it is or the limit on 杀.
    pub fn targets(&self, user: Seat, kind: CardKind) -> SeatSet {
        match self.aim(user, kind, None) {
            Targets::Unusable => SeatSet::EMPTY,
            Targets::Fixed(seats) | Targets::OneOf(seats) => seats,
        }
    }

    /// Whether `seat` has no limit on 杀, or has not reached it in this turn.
    pub fn may_slash(&self, seat: Seat) -> bool {
        self.may_slash_with(seat, None)
    }

    /// The cards that would serve `seat` as `kind` now, by their name or through a skill, if they
    /// were in that hand. `Slash` stands for all three natures.
    #[inline]
    pub fn serving_as(&self, seat: Seat, kind: CardKind) -> CardSet {
        if self.players[seat].digest().converts {
            self.converting_to(seat, kind)
        } else {
            named(kind)
        }
    }

    fn converting_to(&self, seat: Seat, kind: CardKind) -> CardSet {
        let conversions = self.conversions(seat).filter(|(_, conversion)| conversion.into == kind);
        conversions.fold(named(kind), |cards, (_, conversion)| cards | conversion.cards)
    }

    fn distance_less(&self, from: Seat, to: Seat, shortening: u8) -> u8 {
        let steps = self.gap.unwrap_or_else(|| {
            let arc = SeatSet::below(from.max(to).index()) - SeatSet::below(from.min(to).index());
            (self.living & arc).len().min((self.living - arc).len()) as u8
        });
        let horse = self.players[to].equipped(Category::PlusHorse).is_some();
        steps.saturating_add(horse.into()).saturating_sub(shortening).max(1)
    }

    /// The others within `limit` of `seat`, whose state is `player`.
    fn within(&self, seat: Seat, player: &Player, limit: u8) -> SeatSet {
        let shortening = shortening(player);
        self.others(seat).filter(|other| self.distance_less(seat, other, shortening) <= limit)
    }

    /// The others in the attack range of `seat`, once `spent` is gone.
    pub(crate) fn reach(&self, seat: Seat, spent: Option<Card>) -> SeatSet {
        let player = self.players[seat].without(spent);
        self.within(seat, &player, player.attack_range())
    }

    /// The others that `seat` can reach with a trick that is limited to distance 1.
    pub(crate) fn trick_reach(&self, seat: Seat, spent: Option<Card>) -> SeatSet {
        let player = self.players[seat].without(spent);
        match player.source_of(Passive::FarTricks) {
            Some(_) => self.others(seat),
            None => self.within(seat, &player, 1),
        }
    }

    /// Those of `seats` whom no skill protects from being chosen for `kind`.
    pub(crate) fn exposed(&self, seats: SeatSet, kind: CardKind) -> SeatSet {
        seats.filter(|seat| !self.players[seat].forbids(kind))
    }

    pub(crate) fn slash_targets(&self, seat: Seat, spent: Option<Card>) -> SeatSet {
        self.exposed(self.reach(seat, spent), CardKind::Slash)
    }

    pub(crate) fn may_slash_with(&self, seat: Seat, spent: Option<Card>) -> bool {
        self.turn.slashes == 0
            || self.turn.seat != seat
            || self.players[seat].without(spent).source_of(Passive::UnlimitedSlashes).is_some()
    }

    /// Whom `user` can use a card of `kind` on, once `spent` is gone.
    pub(crate) fn aim(&self, user: Seat, kind: CardKind, spent: Option<Card>) -> Targets {
        if kind.category().is_equipment() {
            return Targets::Fixed(user.into());
        }
        match kind.rule().aim.map_or(Targets::Unusable, |aim| aim(self, user, spent)) {
            Targets::OneOf(seats) => Targets::OneOf(self.exposed(seats, kind)),
            targets => targets,
        }
    }

    /// The conversions open to `seat` now, each with its skill.
    pub(crate) fn conversions(
        &self,
        seat: Seat,
    ) -> impl Iterator<Item = (Ability, &'static Conversion)> {
        self.players[seat].skills().flat_map(move |skill| {
            let open = move |conversion: &&Conversion| conversion.is_open(self, seat);
            skill.rule().conversions.iter().filter(open).map(move |found| (skill.into(), found))
        })
    }

    /// The skill by which `seat` can turn cards into `kind`.
    pub(crate) fn converter(&self, seat: Seat, kind: CardKind) -> Option<Ability> {
        self.conversions(seat).find(|(_, found)| found.into == kind).map(|(skill, _)| skill)
    }

    /// Whether `seat` might hold a card that serves as `kind`, for all that the others can see.
    pub(crate) fn might_hold(&self, seat: Seat, kind: CardKind) -> bool {
        let player = &self.players[seat];
        player.hand_size > 0
            || self.conversions(seat).any(|(_, conversion)| {
                let worn = conversion.cards & player.equipment();
                conversion.into == kind && conversion.from_equipment && !worn.is_empty()
            })
    }

    /// Whether `ability` can try to come up with a card of `kind` for `seat`.
    pub(crate) fn can_supply(&self, seat: Seat, ability: Ability, kind: CardKind) -> bool {
        ability.rule().supplies.is_some_and(|(supplied, applies)| {
            supplied == kind && applies(self, Call::new(ability, seat, None))
        })
    }
}

/// The cards that meet a demand for `kind` by their own name.
#[inline]
pub(crate) fn named(kind: CardKind) -> CardSet {
    if kind == CardKind::Slash { CardSet::SLASHES } else { kind.cards() }
}

fn shortening(player: &Player) -> u8 {
    u8::from(player.equipped(Category::MinusHorse).is_some())
        + u8::from(player.source_of(Passive::Nearer).is_some())
}
