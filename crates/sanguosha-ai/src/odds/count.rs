//! Where the unseen cards can be.

use sanguosha::{Card, CardSet, Seat, View};

use super::holding::{draw_without, share};

/// The unseen cards, after some have been turned up from the pile.
#[derive(Clone, Copy)]
pub(super) struct Count<'a> {
    view: &'a View,
    /// The cards that missed the last reshuffle, and so are in hands.
    old: CardSet,
    /// The cards that may be in the pile or in a hand.
    fresh: CardSet,
    turned_up: CardSet,
}

/// One way in which the next card of the pile can fall.
pub(super) struct Draw<'a> {
    pub(super) chance: f64,
    /// It stands for all the cards that the caller does not tell apart.
    pub(super) card: Card,
    pub(super) after: Count<'a>,
}

impl<'a> Count<'a> {
    pub(super) fn new(view: &'a View) -> Count<'a> {
        let (old, fresh) = (view.unseen() - view.reshuffled(), view.unseen() & view.reshuffled());
        let count = Count { view, old, fresh, turned_up: CardSet::EMPTY };
        // Another's 观星 can leave old cards in the pile. Then the reshuffle is not relied on.
        if count.spare_old().is_some_and(|spare| spare <= count.spare_places()) {
            count
        } else {
            Count { old: CardSet::EMPTY, fresh: view.unseen(), ..count }
        }
    }

    /// How many of a player's unknown cards must be old ones.
    fn surely_old(&self, seat: Seat) -> usize {
        let known_old = (self.view.known_hand(seat) - self.view.reshuffled()).len();
        let held = self.view.player(seat).held_since_reshuffle().saturating_sub(known_old);
        if self.old.is_empty() { 0 } else { held.min(self.view.unknown_in_hand(seat)) }
    }

    /// The old cards that might be in anybody's hand.
    fn spare_old(&self) -> Option<usize> {
        self.old.len().checked_sub(self.view.seats().iter().map(|seat| self.surely_old(seat)).sum())
    }

    fn open_places(&self, seat: Seat) -> usize {
        self.view.unknown_in_hand(seat) - self.surely_old(seat)
    }

    fn spare_places(&self) -> usize {
        self.view.seats().iter().map(|seat| self.open_places(seat)).sum()
    }

    /// For each number, the chance that the unknown cards of `seat` hold so many of `cards` and
    /// none of `lacking`.
    pub(super) fn hand(&self, seat: Seat, cards: CardSet, lacking: CardSet) -> Vec<f64> {
        let (size, open) = (self.view.unknown_in_hand(seat), self.open_places(seat));
        let (spare, places) = (self.spare_old().unwrap_or(0), self.spare_places());
        let mut chances = vec![0.0; size + 1];
        for extra_old in 0..=open.min(spare) {
            let split = share(spare, places - spare, extra_old, open, places);
            let old = draw_without(self.old, cards, lacking, self.surely_old(seat) + extra_old);
            let fresh = draw_without(self.fresh, cards, lacking, open - extra_old);
            for (from_old, old_chance) in old.iter().enumerate() {
                for (from_fresh, fresh_chance) in fresh.iter().enumerate() {
                    chances[from_old + from_fresh] += split * old_chance * fresh_chance;
                }
            }
        }
        chances
    }

    /// The ways in which the next card can fall, told apart by which of `sorts` it is in. Past the
    /// end of the pile, it comes from the discards.
    pub(super) fn draws(&self, sorts: &[CardSet]) -> Vec<Draw<'a>> {
        let pool = match self.view.pile().get(self.turned_up.len()) {
            Some(&Some(known)) => known.into(),
            Some(None) => self.fresh,
            None => self.view.discards() - self.turned_up,
        };
        let mut parts = vec![pool];
        for &sort in sorts {
            parts = parts.iter().flat_map(|&part| [part & sort, part - sort]).collect();
            parts.retain(|part| !part.is_empty());
        }
        let draw = |part: CardSet| {
            let card = part.first()?;
            let (fresh, turned_up) = (self.fresh - card.into(), self.turned_up.with(card));
            let after = Count { fresh, turned_up, ..*self };
            Some(Draw { chance: part.len() as f64 / pool.len() as f64, card, after })
        };
        parts.into_iter().filter_map(draw).collect()
    }
}
