//! One seat's reading of the table, for one decision.

use std::cell::{Cell, OnceCell};

use sanguosha::{Card, CardKind, CardSet, MAX_PLAYERS, Player, Role, Seat, SeatSet, View};

use super::sides::Sides;
use super::worth::CARD;

/// How much less likely a player is to hold a card after going without it.
const AFTER_DECLINING: f32 = 0.15;

/// All values are gains to this seat, in units of about one card.
pub(super) struct Mind<'a> {
    pub(super) view: &'a View,
    pub(super) me: Seat,
    pub(super) player: &'a Player,
    pub(super) hand: CardSet,
    /// Many decisions concern nobody else, and never need this.
    sides: OnceCell<Sides>,
    // What follows is asked for again and again, as each card is tried on each target.
    unseen: OnceCell<f32>,
    dodges: [OnceCell<[f32; 2]>; MAX_PLAYERS],
    /// The last card whose worth was found, among those with the same remainder.
    worths: [Cell<Option<(Card, f32)>>; 16],
}

impl<'a> Mind<'a> {
    pub(super) fn new(view: &'a View) -> Mind<'a> {
        let me = view.seat();
        Mind {
            view,
            me,
            player: view.player(me),
            hand: view.hand(),
            sides: OnceCell::new(),
            unseen: OnceCell::new(),
            dodges: Default::default(),
            worths: Default::default(),
        }
    }

    fn sides(&self) -> &Sides {
        self.sides.get_or_init(|| Sides::new(self.view))
    }

    /// What a gain for `seat` is worth: 1 for oneself, and about -1 for an enemy.
    #[inline]
    pub(super) fn regard(&self, seat: Seat) -> f32 {
        match self.view.living().len() {
            _ if seat == self.me => 1.0,
            ..=2 => -1.0,
            _ => self.sides().regard[seat],
        }
    }

    pub(super) fn chance_of_role(&self, seat: Seat, role: Role) -> f32 {
        self.sides().chance(seat, role)
    }

    pub(super) fn enemies(&self) -> SeatSet {
        self.view.others(self.me).filter(|seat| self.regard(seat) < -0.2)
    }

    /// The gain from something that only annoys `seat`.
    pub(super) fn spite(&self, seat: Seat) -> f32 {
        if self.regard(seat) < 0.1 { CARD } else { -CARD }
    }

    /// How many turns pass after this one before that of `seat`.
    pub(super) fn turns_until(&self, seat: Seat) -> f32 {
        let (living, owner) = (self.view.living(), self.view.current_turn().seat);
        let missed = if self.view.player(seat).is_face_down() { living.len() } else { 0 };
        (living.between(owner, seat).len() + missed) as f32
    }

    pub(super) fn is_my_turn(&self) -> bool {
        self.view.current_turn().seat == self.me
    }

    /// How many hand cards would be discarded if the turn ended now. Below 0, the room that is left.
    pub(super) fn excess(&self) -> i32 {
        self.player.hand_size() as i32 - self.view.hand_limit(self.me) as i32
    }

    /// The hand cards that serve as `kind`.
    pub(super) fn held(&self, kind: CardKind) -> CardSet {
        self.hand & self.view.serving_as(self.me, kind)
    }

    /// The hand and the equipment.
    pub(super) fn cards(&self) -> CardSet {
        self.hand | self.player.equipment()
    }

    /// The chances that `seat` holds at least one and at least two cards that serve as `kind`.
    pub(super) fn holds(&self, seat: Seat, kind: CardKind) -> [f32; 2] {
        match kind {
            CardKind::Dodge => *self.dodges[seat].get_or_init(|| self.work_out_holding(seat, kind)),
            _ => self.work_out_holding(seat, kind),
        }
    }

    fn work_out_holding(&self, seat: Seat, kind: CardKind) -> [f32; 2] {
        if self.view.player(seat).hand_size() == 0 {
            return [0.0; 2];
        }
        let (known, unknown, share) = self.count(seat, kind);
        if known >= 2 || unknown == 0 {
            return [f32::from(known >= 1), f32::from(known >= 2)];
        }
        let all_but_one_miss = (1..unknown).fold(1.0, |chance, _| chance * (1.0 - share));
        let some = 1.0 - all_but_one_miss * (1.0 - share);
        if known == 1 {
            [1.0, some]
        } else {
            [some, some - unknown as f32 * share * all_but_one_miss]
        }
    }

    /// How many cards that serve as `kind` `seat` is known to hold, how many of its cards are
    /// unknown, and the chance that each of those serves.
    pub(super) fn count(&self, seat: Seat, kind: CardKind) -> (usize, usize, f32) {
        let serving = self.view.serving_as(seat, kind);
        let seen = self.view.known_hand(seat);
        let (known, unknown) = match seen.is_empty() {
            true => (0, self.view.player(seat).hand_size()),
            false => ((seen & serving).len(), self.view.unknown_in_hand(seat)),
        };
        if unknown == 0 {
            return (known, 0, 0.0);
        }
        let doubt = if self.view.player(seat).has_declined(kind) { AFTER_DECLINING } else { 1.0 };
        (known, unknown, doubt * self.share_of_unseen(serving))
    }

    pub(super) fn share_of_unseen(&self, cards: CardSet) -> f32 {
        let unseen = self.view.unseen();
        (unseen & cards).len() as f32 / self.unseen.get_or_init(|| unseen.len().max(1) as f32)
    }

    /// What having `card` in the hand is worth, whether it is there yet or not.
    pub(super) fn keep(&self, card: Card) -> f32 {
        let slot = &self.worths[card.index() % self.worths.len()];
        match slot.get() {
            Some((last, worth)) if last == card => worth,
            _ => {
                let worth = self.appraise(card);
                slot.set(Some((card, worth)));
                worth
            }
        }
    }

    /// The one of `cards` that is least missed, and what losing it costs.
    pub(super) fn cheapest(&self, cards: CardSet) -> Option<(Card, f32)> {
        cards.iter().map(|card| (card, self.cost(card))).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The least that giving up `count` of `cards` costs. It is prohibitive if there are too few.
    pub(super) fn price(&self, mut cards: CardSet, count: usize) -> f32 {
        let mut pay = || {
            let (card, cost) = self.cheapest(cards)?;
            cards.remove(card);
            Some(cost)
        };
        (0..count).map(|_| pay().unwrap_or(100.0)).sum()
    }
}

/// The greatest of `values`, or 0 if none is greater.
pub(super) fn best(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}

/// The greatest of `values`, which is prohibitive if there is none.
pub(super) fn most(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(-100.0, f32::max)
}
