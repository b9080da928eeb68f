//! Drawing a whole game that fits one seat's view.

use arrayvec::ArrayVec;
use deck::{Generator, Seed, below, shuffle};

use crate::card::DECK_SIZE;
use crate::flow::{deal_offers, lord_offer};
use crate::secrets::Secrets;
use crate::{
    Card, CardSet, General, MAX_PLAYERS, Mode, Question, Role, Sanguosha, Seat, SeatSet, View,
};

type Cards = ArrayVec<Card, DECK_SIZE>;

/// Random fractions are multiples of one over this.
const RESOLUTION: usize = 1 << 24;

impl View {
    /// Like [`arena::Game::sample`], but by the caller's beliefs.
    ///
    /// `roles` gives hidden roles, seat by seat. A seat that it leaves out, or gives a role that
    /// cannot be, gets one of those that remain. `weight` says, from 0 to 1, how readily a player is
    /// dealt an unseen card. A card of weight 0 is dealt only if there is no other.
    pub fn sample_with(
        &self,
        roles: &[Option<Role>],
        weight: impl Fn(Seat, Card) -> f64,
        rng: &mut Generator,
    ) -> Sanguosha {
        let seed = (0..3).fold(0, |bits, _| bits << 21 | below(rng, 1 << 21) as u64);
        let mut secrets = Secrets::new(Seed::new(seed));
        self.sample_roles(roles, &mut secrets, rng);
        let mut rest = self.sample_hands(weight, &mut secrets, rng);
        shuffle(&mut rest, rng);
        secrets
            .pile
            .extend(self.pile().iter().rev().filter_map(|known| known.or_else(|| rest.pop())));

        let placed = self.hands.iter().fold(CardSet::EMPTY, |all, &hand| all | hand);
        secrets.known[self.seat] = placed | self.pile().iter().flatten().copied().collect();
        if let Some((asked, question)) = self.asked {
            let (skip, count) = question.cards_of_pile();
            let looking_at = secrets.top(0, skip.saturating_add(count));
            secrets.known[asked] |= looking_at;
            if question == Question::ChooseGeneral {
                self.sample_offers(asked, &mut secrets, rng);
            }
        }
        secrets.picked = self.picked.or_else(|| {
            let hand = secrets.hands[self.picker?];
            hand.iter().nth(below(rng, hand.len()))
        });
        self.sample_forms(&mut secrets, rng);
        Sanguosha { table: self.table.clone(), secrets }
    }

    /// Gives each holder of forms the one on show, and others that nobody has.
    fn sample_forms(&self, secrets: &mut Secrets, rng: &mut Generator) {
        let holders = self.seats.without(self.seat).filter(|seat| self.player(seat).form_count > 0);
        let shown = holders.iter().filter_map(|seat| Some((seat, self.player(seat).form()?)));
        let known = self.forms.iter().map(|&form| (self.seat, form)).chain(shown);
        known.for_each(|form| _ = secrets.forms.try_push(form));
        for seat in holders {
            for _ in secrets.forms_of(seat).count()..self.player(seat).form_count() {
                secrets.deal_form(&self.table, seat, rng);
            }
        }
    }

    fn sample_roles(&self, wanted: &[Option<Role>], secrets: &mut Secrets, rng: &mut Generator) {
        let (mut left, mut open) = (self.hidden_roles(), SeatSet::EMPTY);
        secrets.told[self.seat] = self.seats.filter(|seat| self.roles[seat].is_some());
        for seat in self.seats {
            match (self.roles[seat], wanted.get(seat.index())) {
                (Some(role), _) => secrets.roles[seat] = role,
                (None, Some(&Some(role))) if left[role.index()] > 0 => {
                    left[role.index()] -= 1;
                    secrets.roles[seat] = role;
                }
                _ => open = open.with(seat),
            }
        }
        let mut roles: ArrayVec<_, MAX_PLAYERS> = Role::repeated(left).take(MAX_PLAYERS).collect();
        shuffle(&mut roles, rng);
        open.iter().zip(roles).for_each(|(seat, role)| secrets.roles[seat] = role);
    }

    /// Fills the hands, and returns the cards that are left for the pile.
    ///
    /// Unseen cards that missed the last reshuffle go to the hands: first to those that are known to
    /// have kept cards through it, and then to any.
    fn sample_hands(
        &self,
        weight: impl Fn(Seat, Card) -> f64,
        secrets: &mut Secrets,
        rng: &mut Generator,
    ) -> Cards {
        let mut old: Cards = (self.unseen - self.reshuffled).iter().collect();
        let mut fresh: Cards = (self.unseen & self.reshuffled).iter().collect();
        let mut places = ArrayVec::<Seat, DECK_SIZE>::new();
        secrets.hands = self.hands;
        for seat in self.seats {
            let known_old = (self.hands[seat] - self.reshuffled).len();
            let kept = self.player(seat).held_since_reshuffle().saturating_sub(known_old);
            for place in 0..self.unknown_in_hand(seat) {
                match (place < kept)
                    .then(|| draw(&mut old, |card| weight(seat, card), rng))
                    .flatten()
                {
                    Some(card) => secrets.hands[seat].insert(card),
                    None => places.push(seat),
                }
            }
        }
        if !old.is_empty() {
            shuffle(&mut places, rng);
        }
        for seat in places {
            let pool = if old.is_empty() { &mut fresh } else { &mut old };
            if let Some(card) = draw(pool, |card| weight(seat, card), rng) {
                secrets.hands[seat].insert(card);
            }
        }
        fresh.extend(old);
        fresh
    }

    fn sample_offers(&self, asked: Seat, secrets: &mut Secrets, rng: &mut Generator) {
        let lord = self.lord();
        let (partner, is_open) = (self.mode.partner(self.seat), self.mode != Mode::Roles);
        if asked == lord && !is_open {
            secrets.offers[lord] = lord_offer(self.packs, rng);
        } else {
            let others = if is_open { self.seats } else { self.seats.without(lord) };
            let taken = |general: General| {
                self.offer.contains(&general)
                    || self.partner_offer.contains(&general)
                    || self.player(lord).general == Some(general)
            };
            let hidden = others.without(self.seat).without(partner.unwrap_or(self.seat));
            deal_offers(&mut secrets.offers, hidden, &self.table, taken, rng);
            for seat in others.filter(|seat| seat.places_after(lord) < asked.places_after(lord)) {
                secrets.offers[seat].truncate(1);
            }
        }
        secrets.offers[self.seat] = self.offer.clone();
        if let Some(partner) = partner {
            secrets.offers[partner] = self.partner_offer.clone();
        }
    }
}

/// Takes a card from `pool`, with a chance in proportion to its weight.
fn draw(pool: &mut Cards, weight: impl Fn(Card) -> f64, rng: &mut Generator) -> Option<Card> {
    let fraction = |rng: &mut Generator| below(rng, RESOLUTION) as f64 / RESOLUTION as f64;
    let weight = |card| {
        Some(weight(card)).filter(|&weight| weight > 0.0).map_or(0.0, |weight| weight.min(1.0))
    };
    // Rejection is quick while most weights are high. After a few failures, add them all up.
    let mut at = 0;
    for _ in 0..8 {
        at = below(rng, pool.len());
        let chance = weight(*pool.get(at)?);
        if chance == 1.0 || fraction(rng) < chance {
            return pool.swap_pop(at);
        }
    }
    let mut left = fraction(rng) * pool.iter().map(|&card| weight(card)).sum::<f64>();
    let weighted = pool.iter().position(|&card| {
        left -= weight(card);
        left < 0.0
    });
    pool.swap_pop(weighted.unwrap_or(at))
}
