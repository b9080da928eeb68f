//! A scripted player for games of two: one rule for hiding the ghost, and one for drawing.

use arena::Agent;
use deck::{Generator, below};
use oldmaid::{Action, Event, OldMaid, Phase, View};

/// What a script remembers about one of the two hands.
#[derive(Clone, Debug, Default)]
pub(crate) struct HandLog {
    /// Where its latest new card went in.
    pub(crate) placed: usize,
    /// Each position that was drawn from it, with the size of the hand.
    pub(crate) draws: Vec<(usize, usize)>,
    /// The same, for the draws that took the ghost.
    pub(crate) catches: Vec<(usize, usize)>,
    /// How many draws have missed the ghost since one took it.
    pub(crate) misses: usize,
    cards: usize,
    has_ghost: bool,
}

/// What a rule goes by.
pub(crate) struct Cue<'a> {
    pub(crate) cards: usize,
    pub(crate) games: usize,
    /// How often this rule has been asked, and what it last said.
    pub(crate) turns: usize,
    pub(crate) previous: usize,
    /// Whether the hand holds the ghost.
    pub(crate) is_at_stake: bool,
    /// The hand in which the position is chosen, and the other one.
    pub(crate) hand: &'a HandLog,
    pub(crate) other: &'a HandLog,
    pub(crate) rng: &'a mut Generator,
}

impl Cue<'_> {
    pub(crate) fn any(&mut self) -> usize {
        below(self.rng, self.cards)
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        below(self.rng, 100) < chance
    }

    /// The left end for an even number, and the right end for an odd one.
    pub(crate) fn end(&self, number: usize) -> usize {
        number % 2 * (self.cards - 1)
    }
}

/// Chooses a position. One past the end counts as the last.
pub(crate) type Rule = fn(&mut Cue) -> usize;

#[derive(Clone, Debug)]
pub(crate) struct Script {
    /// For hiding, and for drawing.
    rules: [Rule; 2],
    /// A script that does not mix puts a drawn ghost straight in its place, and moves it only if
    /// it has to.
    mixes: bool,
    seat: usize,
    games: usize,
    logs: [HandLog; 2],
    turns: [usize; 2],
    previous: [usize; 2],
}

const OWN: usize = 0;
const THEIRS: usize = 1;

impl Script {
    pub(crate) fn new(hide: Rule, draw: Rule, mixes: bool) -> Script {
        let (logs, turns, previous) = Default::default();
        Script { rules: [hide, draw], mixes, seat: 0, games: 0, logs, turns, previous }
    }

    fn ask(&mut self, side: usize, cards: usize, rng: &mut Generator) -> usize {
        let (hand, other) = (&self.logs[side], &self.logs[1 - side]);
        let (games, turns, previous) = (self.games, self.turns[side], self.previous[side]);
        let is_at_stake = side == OWN || hand.has_ghost;
        let mut cue = Cue { cards, games, turns, previous, is_at_stake, hand, other, rng };
        self.previous[side] = self.rules[side](&mut cue).min(cards - 1);
        self.turns[side] += 1;
        self.previous[side]
    }

    fn log(&mut self, seat: usize) -> &mut HandLog {
        &mut self.logs[usize::from(seat != self.seat)]
    }
}

impl Agent<OldMaid> for Script {
    fn choose(&mut self, view: &View, _: &[Action], rng: &mut Generator) -> Action {
        let (cards, steps) = (view.hand().len(), view.rearrangements());
        let has_drawn_ghost =
            view.drawn().is_some_and(|card| view.options().variant.is_ghost(card));
        match (view.phase(), view.ghost()) {
            (Phase::Draw, _) => Action::Draw(self.ask(THEIRS, view.counts()[view.holder()], rng)),
            (Phase::Place, _) if has_drawn_ghost && !self.mixes => {
                Action::Place(self.ask(OWN, cards + 1, rng))
            }
            (Phase::Place, _) => Action::Place(below(rng, cards + 1)),
            _ if self.mixes && steps == 0 => Action::Mix,
            (_, Some(from)) if steps == usize::from(self.mixes) => {
                let to = self.ask(OWN, cards, rng);
                if to == from { Action::Offer } else { Action::Move { from, to } }
            }
            _ => Action::Offer,
        }
    }

    fn begin(&mut self, seat: usize) {
        (self.seat, self.games) = (seat, self.games + 1);
    }

    fn observe(&mut self, event: &Event) {
        match *event {
            Event::Dealt { seat, count, .. } => {
                self.log(seat).cards = count;
                let has_ghost = self.logs[OWN].cards > self.logs[THEIRS].cards;
                (self.logs[OWN].has_ghost, self.logs[THEIRS].has_ghost) = (has_ghost, !has_ghost);
            }
            Event::Drew { from, position, .. } => {
                let log = self.log(from);
                log.draws.push((position, log.cards));
                log.misses += usize::from(log.has_ghost);
                log.cards -= 1;
            }
            Event::Paired { seat, .. } => self.log(seat).cards -= 1,
            Event::Placed { seat, position, .. } => {
                let log = self.log(seat);
                (log.placed, log.cards, log.has_ghost) = (position, log.cards + 1, true);
                let log = self.log(1 - seat);
                log.catches.extend(log.draws.last());
                (log.misses, log.has_ghost) = (0, false);
            }
            _ => {}
        }
    }
}
