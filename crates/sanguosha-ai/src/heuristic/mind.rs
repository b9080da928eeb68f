//! One seat's reading of the table, for one decision.

use std::cell::OnceCell;

use sanguosha::{Card, CardKind, CardSet, Player, Role, Seat, SeatSet, View};

use super::sides::Sides;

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
}

impl<'a> Mind<'a> {
    pub(super) fn new(view: &'a View) -> Mind<'a> {
        let me = view.seat();
        Mind { view, me, player: view.player(me), hand: view.hand(), sides: OnceCell::new() }
    }

    fn sides(&self) -> &Sides {
        self.sides.get_or_init(|| Sides::new(self.view))
    }

    /// What a gain for `seat` is worth: 1 for oneself, and about -1 for an enemy.
    pub(super) fn regard(&self, seat: Seat) -> f32 {
        if seat == self.me { 1.0 } else { self.sides().regard[seat] }
    }

    pub(super) fn chance_of_role(&self, seat: Seat, role: Role) -> f32 {
        self.sides().chance(seat, role)
    }

    pub(super) fn enemies(&self) -> SeatSet {
        self.view.others(self.me).filter(|seat| self.regard(seat) < -0.2)
    }

    pub(super) fn is_my_turn(&self) -> bool {
        self.view.current_turn().seat == self.me
    }

    /// How many hand cards would be discarded if the turn ended now. Below 0, the room that is left.
    pub(super) fn excess(&self) -> i32 {
        self.player.hand_size() as i32 - i32::from(self.player.hp())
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
        let known = (self.view.known_hand(seat) & serving).len();
        if seat == self.me {
            return (known, 0, 0.0);
        }
        let doubt = if self.view.player(seat).has_declined(kind) { AFTER_DECLINING } else { 1.0 };
        (known, self.view.unknown_in_hand(seat), doubt * self.share_of_unseen(serving))
    }

    pub(super) fn share_of_unseen(&self, cards: CardSet) -> f32 {
        let unseen = self.view.unseen();
        (unseen & cards).len() as f32 / unseen.len().max(1) as f32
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
