//! The posterior by plain enumeration: every deal, card by card, and every order of every hand.

use std::collections::BTreeMap;

use deck::{Card, Rank};
use oldmaid::{Event, Options, Variant};

/// A rank, or `None` for a marked ghost.
type Face = Option<Rank>;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct World {
    hands: Vec<Vec<Face>>,
    removed: Face,
    drawn: Face,
}

#[derive(Debug, Default)]
pub(crate) struct Brute {
    seat: usize,
    options: Options,
    /// For each seat, the ranks of the pairs that it showed at the deal, and how many cards it kept.
    shown: Vec<(Vec<Face>, usize)>,
    own: Vec<Face>,
    worlds: BTreeMap<World, f64>,
}

fn orders(cards: &[Face]) -> Vec<Vec<Face>> {
    let Some((&card, rest)) = cards.split_first() else { return vec![vec![]] };
    let with_card = |order: Vec<Face>| {
        (0..=order.len()).map(move |at| [&order[..at], &[card], &order[at..]].concat())
    };
    orders(rest).into_iter().flat_map(with_card).collect()
}

impl Brute {
    pub(crate) fn new(seat: usize) -> Brute {
        Brute { seat, ..Brute::default() }
    }

    fn face(&self, card: Card) -> Face {
        card.rank().filter(|_| !self.options.variant.is_ghost(card))
    }

    /// Replaces each world by those that `next` gives, each with the old one's weight.
    fn expand(&mut self, next: impl Fn(World) -> Vec<World>) {
        for (world, weight) in std::mem::take(&mut self.worlds) {
            for world in next(world) {
                *self.worlds.entry(world).or_default() += weight;
            }
        }
    }

    fn update(&mut self, is_possible: impl Fn(&mut World) -> bool) {
        self.expand(|mut world| Vec::from_iter(is_possible(&mut world).then_some(world)));
    }

    fn mix(&mut self, seat: usize) {
        self.expand(|world| {
            let in_order = |order| {
                let mut world = world.clone();
                world.hands[seat] = order;
                world
            };
            orders(&world.hands[seat]).into_iter().map(in_order).collect()
        });
    }

    fn deal_one(&mut self, face: Face) {
        let may_remove = self.options.variant == Variant::Hidden;
        self.expand(|world| {
            let mut after = vec![world.clone(); world.hands.len()];
            after.iter_mut().enumerate().for_each(|(seat, world)| world.hands[seat].push(face));
            after.extend(
                (may_remove && world.removed.is_none()).then_some(World { removed: face, ..world }),
            );
            after
        });
    }

    fn deal(&mut self) {
        let Options { players, variant, ghosts, ranks, .. } = self.options;
        let empty = World { hands: vec![vec![]; players], ..World::default() };
        self.worlds = BTreeMap::from([(empty, 1.0)]);
        let shown = self.shown.clone();
        for rank in Rank::ALL.into_iter().rev().take(ranks) {
            let copies = if (variant, rank) == (Variant::Queen, Rank::Queen) { 2 } else { 4 };
            (0..copies).for_each(|_| self.deal_one(Some(rank)));
            let count = |cards: &[Face]| cards.iter().filter(|&&card| card == Some(rank)).count();
            self.update(|world| {
                world.hands.iter_mut().zip(&shown).all(|(hand, (pairs, kept))| {
                    let dealt = count(hand);
                    hand.truncate(hand.len() - dealt / 2 * 2);
                    dealt / 2 == count(pairs) && hand.len() <= *kept
                })
            });
        }
        let is_hidden = variant == Variant::Hidden;
        (0..if is_hidden { 0 } else { ghosts }).for_each(|_| self.deal_one(None));
        self.update(|world| {
            let is_dealt = |(hand, (_, kept)): (&Vec<Face>, &(_, usize))| hand.len() == *kept;
            world.hands.iter().zip(&shown).all(is_dealt) && world.removed.is_some() == is_hidden
        });
        self.set_own(self.own.clone());
        let seat = self.seat;
        (0..players).filter(|&other| other != seat).for_each(|other| self.mix(other));
    }

    fn set_own(&mut self, own: Vec<Face>) {
        let seat = self.seat;
        self.update(|world| {
            let before = std::mem::replace(&mut world.hands[seat], own.clone());
            orders(&before).contains(&own)
        });
    }

    /// Takes in an event as this seat sees it.
    pub(crate) fn observe(&mut self, event: &Event) {
        match event {
            Event::Began { options, .. } => self.options = *options,
            Event::Dealt { pairs, count, hand, .. } => {
                self.shown.push((pairs.iter().map(|pair| pair[0].rank()).collect(), *count));
                if let Some(hand) = hand {
                    self.own = hand.iter().map(|&card| self.face(card)).collect();
                }
                if self.shown.len() == self.options.players {
                    self.deal();
                }
            }
            Event::Mixed { hand, .. } => {
                self.set_own(hand.iter().map(|&card| self.face(card)).collect())
            }
            &Event::Moved { seat, from, to, .. } => self.update(|world| {
                let card = world.hands[seat].remove(from);
                world.hands[seat].insert(to, card);
                true
            }),
            &Event::Offered { seat, mixed: true, .. } if seat != self.seat => self.mix(seat),
            &Event::Drew { from, position, card, .. } => {
                let seen = card.map(|card| self.face(card));
                self.update(|world| {
                    world.drawn = world.hands[from].remove(position);
                    seen.is_none_or(|seen| seen == world.drawn)
                });
            }
            &Event::Paired { seat, cards, position, .. } => self.update(|world| {
                [world.drawn, world.hands[seat].remove(position)] == cards.map(Card::rank)
            }),
            &Event::Placed { seat, position, .. } => self.update(|world| {
                let pairs = world.drawn.is_some() && world.hands[seat].contains(&world.drawn);
                world.hands[seat].insert(position, world.drawn);
                !pairs
            }),
            _ => {}
        }
    }

    pub(crate) fn cards(&self, seat: usize) -> usize {
        self.worlds.keys().next().unwrap().hands[seat].len()
    }

    /// The chances that a card is a ghost, and that it pairs.
    pub(crate) fn chances(&self, seat: usize, position: usize) -> [f64; 2] {
        let (mut total, mut ghost, mut pairs) = (0.0, 0.0, 0.0);
        for (world, weight) in &self.worlds {
            let card = world.hands[seat][position];
            let is_held = seat != self.seat && world.hands[self.seat].contains(&card);
            total += weight;
            ghost += weight * f64::from(card == world.removed);
            pairs += weight * f64::from(card.is_some() && is_held);
        }
        [ghost / total, pairs / total]
    }
}
