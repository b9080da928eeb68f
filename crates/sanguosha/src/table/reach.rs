//! Distance, range, and which cards can be used on whom.

use crate::hooks::{Call, Conversion, Passive, Source, Targets};
use crate::{Ability, Card, CardKind, CardSet, Category, Gender, Player, Seat, SeatSet, Table};

impl Table {
    /// The distance from one living player to another, with horses and skills. 0 to oneself.
    pub fn distance(&self, from: Seat, to: Seat) -> u8 {
        if from == to {
            0
        } else {
            self.distance_less(from, to, shortening(&self.players[from], None))
        }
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

    /// How many 杀 `seat` may use in a play phase, unless a skill or weapon lifts the limit.
    #[inline]
    #[doc(hidden)]
    pub fn slash_limit(&self, seat: Seat) -> u8 {
        let limit = 1 + u8::from(self.players[seat].gives(Passive::OneMoreSlash));
        match self.point_duel_of(seat) {
            Some(false) => 0,
            won => limit + u8::from(won.is_some()),
        }
    }

    /// How many 闪 it takes `target` to cancel a 杀 of `user`.
    #[inline]
    #[doc(hidden)]
    pub fn dodges_needed(&self, user: Seat, target: Seat) -> u8 {
        1 + u8::from(self.doubler(user, target).is_some())
    }

    /// The passive by which that is two, with its owner and the other party.
    #[inline]
    pub(crate) fn doubler(&self, user: Seat, target: Seat) -> Option<(Passive, Seat, Seat)> {
        let with_women = |(owner, other): (Seat, Seat)| {
            let passive = Passive::DoubleDodgesWithWomen;
            (self.players[owner].gives(passive)
                && self.players[other].gender() == Some(Gender::Female))
            .then_some((passive, owner, other))
        };
        let always = self.players[user].gives(Passive::DoubleResponses).then_some((
            Passive::DoubleResponses,
            user,
            target,
        ));
        always.or_else(|| with_women((user, target))).or_else(|| with_women((target, user)))
    }

    /// The same as [`Table::targets`], for `card` used as `kind`, whose colour can matter.
    pub fn targets_of(&self, user: Seat, card: Card, kind: CardKind) -> SeatSet {
        match self.unveiled(self.aim(user, kind, None), user, card, kind) {
            Targets::Unusable => SeatSet::EMPTY,
            Targets::Fixed(seats) | Targets::OneOf(seats) => seats,
        }
    }

    /// The cards that would serve `seat` as `kind` now, by their name or through a skill, if they
    /// were in that hand. `Slash` stands for all three natures.
    #[inline]
    pub fn serving_as(&self, seat: Seat, kind: CardKind) -> CardSet {
        if self.players[seat].skills.converts {
            self.converting_to(seat, kind)
        } else {
            named(kind)
        }
    }

    fn converting_to(&self, seat: Seat, kind: CardKind) -> CardSet {
        let conversions = self.conversions(seat).filter(|(_, conversion)| {
            conversion.into == kind && conversion.source != Source::SetAside
        });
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

    /// The others within `limit` of `seat`, once `spent` is gone.
    fn within(&self, seat: Seat, spent: Option<Card>, limit: u8) -> SeatSet {
        let shortening = shortening(&self.players[seat], spent);
        self.others(seat).filter(|other| self.distance_less(seat, other, shortening) <= limit)
    }

    /// The others in the attack range of `seat`, once `spent` is gone.
    pub(crate) fn reach(&self, seat: Seat, spent: Option<Card>) -> SeatSet {
        let weapon = self.players[seat].kept(Category::Weapon, spent);
        self.within(seat, spent, weapon.and_then(CardKind::range).unwrap_or(1))
    }

    /// The others that `seat` can reach with a trick that is limited to distance `limit`.
    pub(crate) fn trick_reach(&self, seat: Seat, spent: Option<Card>, limit: u8) -> SeatSet {
        if self.players[seat].gives(Passive::FarTricks) {
            self.others(seat)
        } else {
            self.within(seat, spent, limit)
        }
    }

    /// The others that a 杀 of `seat` reaches, once `spent` is gone.
    pub(crate) fn slash_reach(&self, seat: Seat, spent: Option<Card>) -> SeatSet {
        if self.point_duel_of(seat) == Some(true) {
            self.others(seat)
        } else {
            self.reach(seat, spent)
        }
    }

    /// Whether `seat` has won 天义 in this turn, if they have tried.
    #[inline]
    pub(crate) fn point_duel_of(&self, seat: Seat) -> Option<bool> {
        self.turn.won_point_duel.filter(|_| self.turn.seat == seat)
    }

    /// The players who cannot be targets of a black trick.
    pub(crate) fn veiled(&self) -> SeatSet {
        self.living_where(|player| player.gives(Passive::ShunsBlackTricks))
    }

    /// `targets`, less those who are safe from `card` when `user` uses it as `kind`.
    #[inline]
    pub(crate) fn unveiled(
        &self,
        targets: Targets,
        user: Seat,
        card: Card,
        kind: CardKind,
    ) -> Targets {
        let is_trick = matches!(kind.category(), Category::Trick | Category::DelayedTrick);
        if !is_trick || self.players[user].suit_of(card).is_red() {
            return targets;
        }
        match targets {
            Targets::Unusable => targets,
            Targets::OneOf(seats) => Targets::OneOf(seats - self.veiled()),
            Targets::Fixed(seats) => {
                let left = seats - self.veiled();
                Targets::Fixed(left).only_if(!left.is_empty())
            }
        }
    }

    /// Whether `seat` may use a 桃 on `dying`, which 完杀 can forbid.
    #[inline]
    #[doc(hidden)]
    pub fn may_rescue(&self, seat: Seat, dying: Seat) -> bool {
        let owner = self.turn.seat;
        !self.players[owner].gives(Passive::NoRescuers)
            || !self.is_alive(owner)
            || seat == owner
            || seat == dying
    }

    /// The skill by which `seat` can still rise when dying.
    #[inline]
    pub(crate) fn revival(&self, seat: Seat) -> Option<Ability> {
        let player = &self.players[seat];
        let unspent = |ability: &Ability| matches!(*ability, Ability::Skill(skill) if !player.has_spent(skill));
        player.source_of(Passive::Revives).filter(unspent)
    }

    /// Those of `seats` whom no skill protects from being chosen for `kind`.
    pub(crate) fn exposed(&self, seats: SeatSet, kind: CardKind) -> SeatSet {
        seats.filter(|seat| !self.players[seat].forbids(kind))
    }

    pub(crate) fn slash_targets(&self, seat: Seat, spent: Option<Card>) -> SeatSet {
        self.exposed(self.slash_reach(seat, spent), CardKind::Slash)
    }

    pub(crate) fn may_slash_with(&self, seat: Seat, spent: Option<Card>) -> bool {
        let limit = self.slash_limit(seat);
        if limit == 0 {
            return false;
        }
        let (player, passive) = (&self.players[seat], Passive::UnlimitedSlashes);
        self.turn.slashes < limit
            || self.turn.seat != seat
            || player.gives(passive)
            || player
                .kept(Category::Weapon, spent)
                .is_some_and(|it| it.rule().passive == Some(passive))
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
                conversion.into == kind && !conversion.among(player, CardSet::EMPTY).is_empty()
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

#[inline]
fn shortening(player: &Player, spent: Option<Card>) -> u8 {
    let fields = match player.gives(Passive::NearerBySetAside) {
        true => (player.set_aside - CardSet::of(spent)).len() as u8,
        false => 0,
    };
    u8::from(player.kept(Category::MinusHorse, spent).is_some())
        + u8::from(player.gives(Passive::Nearer))
        + fields
}
