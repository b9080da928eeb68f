//! A seat's memory of a game, and what follows from it.

mod bag;
mod beliefs;
mod deal;
mod enumerate;
mod layout;
mod posterior;
mod shares;
mod worlds;

use self::bag::{Kind, kind_of};
pub use self::beliefs::{Beliefs, Chance};
use self::deal::Deal;
use self::posterior::Posterior;
use crate::event::Event;
use crate::options::Variant;

const DEFAULT_WORLDS: usize = 5_000;
/// A world takes 128 bytes, and a draw multiplies them for a moment by the size of a hand.
const MAX_WORLDS: usize = 1_000_000;

/// What one seat has seen of a game, and the posterior that follows from it.
///
/// It takes a mixed hand to be in a uniformly random order, and reads nothing into the positions
/// that players choose. It goes by ranks, and not by suits.
///
/// ```
/// use arena::Game;
/// use oldmaid::{Memory, OldMaid, Options};
///
/// let mut memory = Memory::new(0);
/// let options = Options::default().with_players(3);
/// OldMaid::start(&options, deck::Seed::new(1), &mut |event| memory.observe(&event))?;
///
/// let beliefs = memory.beliefs();
/// let ghosts: f64 = (0..3).flat_map(|seat| beliefs.hand(seat)).map(|card| card.ghost).sum();
/// assert!(beliefs.is_exact() && (ghosts - 1.0).abs() < 1e-9);
/// # Ok::<(), oldmaid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Memory {
    seat: usize,
    max_worlds: usize,
    variant: Variant,
    own: Vec<Kind>,
    drawn: Option<Kind>,
    deal: Option<Deal>,
    posterior: Option<Posterior>,
}

impl Memory {
    /// An empty memory for `seat`.
    pub fn new(seat: usize) -> Memory {
        Memory {
            seat,
            max_worlds: DEFAULT_WORLDS,
            variant: Variant::default(),
            own: Vec::new(),
            drawn: None,
            deal: None,
            posterior: None,
        }
    }

    /// Sets how many ways for the cards to lie it lists before it estimates instead. The default is
    /// 5,000, and more than 1,000,000 count as that. It applies from the next deal.
    #[must_use]
    pub fn with_max_worlds(self, max_worlds: usize) -> Memory {
        Memory { max_worlds: max_worlds.min(MAX_WORLDS), ..self }
    }

    /// Takes in an event, and ignores any secret in it that is not this seat's.
    ///
    /// Give it every event of a game, in order. After one that does not fit, it believes nothing
    /// until the next game begins.
    pub fn observe(&mut self, event: &Event) {
        if self.follow(event).is_none() {
            (self.deal, self.posterior) = (None, None);
        }
    }

    fn follow(&mut self, event: &Event) -> Option<()> {
        let (me, variant) = (self.seat, self.variant);
        let kind = |&card| kind_of(card, variant);
        match *event {
            Event::Began { options } => {
                (me < options.players).then_some(())?;
                self.variant = options.variant;
                self.own.clear();
                (self.deal, self.posterior) = (Deal::new(options, me), None);
            }
            Event::Dealt { seat, ref pairs, count, ref hand } => {
                if seat == me {
                    self.own = hand.as_ref()?.iter().map(kind).collect();
                }
                let deal = self.deal.as_mut()?;
                deal.add(pairs, count, (seat == me).then_some(&self.own))?;
                self.posterior = deal.finish(self.max_worlds);
            }
            Event::Moved { seat, from, to } if seat == me => {
                let card = self.take_own(from)?;
                self.put_own(to, card)?;
            }
            Event::Mixed { seat, ref hand } if seat == me => {
                self.own = hand.iter().map(kind).collect();
            }
            Event::Offered { seat, mixed: true, .. } => self.posterior.as_mut()?.mix(seat)?,
            Event::Drew { seat, from, position, card } => {
                self.drawn = card.as_ref().map(kind).filter(|_| me == seat || me == from);
                if from == me {
                    self.take_own(position)?;
                }
                self.posterior.as_mut()?.draw(from, position, self.drawn)?;
            }
            Event::Paired { seat, cards, position } => {
                if seat == me {
                    self.take_own(position)?;
                }
                self.posterior.as_mut()?.pair(seat, position, kind(&cards[0]))?;
            }
            Event::Placed { seat, position } => {
                self.posterior.as_mut()?.place(seat, position)?;
                if seat == me {
                    self.put_own(position, self.drawn?)?;
                    // `own` has the order, so the posterior needs only the cards.
                    self.posterior.as_mut()?.mix(me)?;
                }
            }
            _ => {}
        }
        Some(())
    }

    fn take_own(&mut self, position: usize) -> Option<Kind> {
        (position < self.own.len()).then(|| self.own.remove(position))
    }

    fn put_own(&mut self, position: usize, card: Kind) -> Option<()> {
        (position <= self.own.len()).then(|| self.own.insert(position, card))
    }

    /// The number of cards in a hand.
    pub(crate) fn cards(&self, seat: usize) -> usize {
        self.posterior.as_ref().map_or(0, |posterior| posterior.cards(seat))
    }

    /// What each card at the table may be.
    pub fn beliefs(&self) -> Beliefs {
        self.posterior.as_ref().map_or_else(Beliefs::default, |posterior| Beliefs {
            hands: posterior.chances(&self.own),
            exact: posterior.is_exact(),
        })
    }
}
