//! What the hard bot adds: it reads its opponents' habits, and acts on them while that pays.
//!
//! All of its state follows from events, so a resumed game goes on as it would have.

use super::choice::{Positions, best, safest, suspects};
use super::habit::{Habit, PerPosition, Scene, Spot};
use super::hiding::Hiding;
use super::purse::Purse;
use crate::event::Event;
use crate::memory::{Beliefs, Chance, Memory};
use crate::odds::ghost_cost;
use crate::options::{MAX_HAND, MAX_PLAYERS};

/// Positions whose chances differ by less than this share of the average count as equally good.
/// Choosing among them at random costs little, and is harder to read.
const SLACK: f64 = 0.15;

/// What has been learnt about the player some number of seats on.
#[derive(Clone, Debug, Default)]
struct Opponent {
    hides: Habit,
    draws: Habit,
    /// What avoiding their hiding places has won.
    dodging: Purse,
    /// What putting the ghost where they draw has won.
    luring: Purse,
}

/// The bot's latest draw, until it is known what the card was.
#[derive(Clone, Copy, Debug)]
struct Dodge {
    /// The chance of a ghost without any reading of habits.
    risk: f64,
    /// What avoiding a ghost counts for.
    worth: f64,
}

/// A card on its way from one hand to another.
#[derive(Clone, Copy, Debug)]
struct Transit {
    holder: usize,
    position: usize,
    /// Its position at the holder's last hiding.
    origin: Option<usize>,
    dodge: Option<Dodge>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Reader {
    seat: usize,
    players: usize,
    /// Counted from the bot's own seat, so that they stay the same when everyone moves round.
    opponents: [Option<Box<Opponent>>; MAX_PLAYERS],
    scenes: [Scene; MAX_PLAYERS],
    hidings: [Option<Hiding>; MAX_PLAYERS],
    transit: Option<Transit>,
    /// Whether the coming mix is forced, and so shows no habit.
    is_stalled: bool,
}

impl Reader {
    pub(super) fn begin(&mut self, seat: usize) {
        (0..MAX_PLAYERS).for_each(|holder| self.close_hiding(holder));
        (self.seat, self.transit) = (seat, None);
    }

    fn offset(&self, seat: usize) -> usize {
        let players = self.players.max(1);
        (seat + players - self.seat % players) % players
    }

    fn opponent(&mut self, seat: usize) -> &mut Opponent {
        self.opponents[self.offset(seat)].get_or_insert_default()
    }

    fn known(&self, seat: usize) -> Option<&Opponent> {
        self.opponents[self.offset(seat)].as_deref()
    }

    fn scene(&mut self, seat: usize) -> &mut Scene {
        &mut self.scenes[self.offset(seat)]
    }

    /// The scene of a hand of `cards` cards.
    fn scene_of(&self, seat: usize, cards: usize) -> Scene {
        Scene { cards: cards.min(MAX_HAND), ..self.scenes[self.offset(seat)] }
    }

    /// Takes in an event, and passes it on to `memory`.
    pub(super) fn observe(&mut self, event: &Event, memory: &mut Memory) {
        if let Event::Drew { seat, from, position, .. } = *event {
            self.see_draw(seat, from, position, memory);
        }
        memory.observe(event);
        match *event {
            Event::Began { options } => {
                self.begin(self.seat);
                self.players = options.players;
                for scene in &mut self.scenes {
                    (scene.is_just_placed, scene.games) = (false, scene.games + 1);
                }
            }
            Event::Stalled { .. } => self.is_stalled = true,
            Event::Offered { seat, to, mixed: true } => self.see_mixing(seat, to, memory),
            Event::Paired { seat, position, .. } => {
                self.scene(seat).is_just_placed = false;
                self.see_face(false);
                if let Some(hiding) = &mut self.hidings[seat]
                    && let Some(origin) = hiding.remove(position)
                {
                    hiding.turn_up(origin, false);
                }
            }
            Event::Placed { seat, position } => self.see_placing(seat, position, memory),
            _ => {}
        }
    }

    fn see_mixing(&mut self, holder: usize, drawer: usize, memory: &Memory) {
        self.close_hiding(holder);
        let was_forced = std::mem::take(&mut self.is_stalled);
        if drawer != self.seat || was_forced {
            return;
        }
        let beliefs = memory.beliefs();
        let hand = beliefs.hand(holder);
        let ghosts: f64 = hand.iter().map(|chance| chance.ghost).sum();
        if ghosts > 0.0 && hand.len() > 1 {
            let scene = self.scene_of(holder, hand.len());
            self.hidings[holder] = Some(Hiding::new(scene, ghosts, &self.opponent(holder).hides));
        }
    }

    fn close_hiding(&mut self, holder: usize) {
        if let Some(hiding) = self.hidings[holder].take() {
            hiding.teach(&mut self.opponent(holder).hides);
        }
    }

    fn see_draw(&mut self, drawer: usize, holder: usize, position: usize, memory: &Memory) {
        let (mut dodge, cards) = (None, memory.cards(holder));
        if holder == self.seat && cards > 1 {
            self.study_draw(drawer, position, memory.beliefs().hand(holder));
        } else if drawer == self.seat && self.hidings[holder].is_some() {
            dodge = self.weigh_dodge(holder, position, memory.beliefs().hand(holder));
        }
        if cards > 1 {
            self.scene(holder).drawn = Some(Spot { position, cards });
            self.scene(drawer).holder_drew = Some(position);
        }
        let origin = self.hidings[holder].as_mut().and_then(|hiding| hiding.remove(position));
        self.transit = Some(Transit { holder, position, origin, dodge });
    }

    /// Learns from a draw from the bot's own `hand`, and enters what luring won by it.
    fn study_draw(&mut self, drawer: usize, position: usize, hand: &[Chance]) {
        let (scene, ghosts) = (self.scene_of(self.seat, hand.len()), suspects(hand).len());
        if ghosts > 0 {
            let baits = self.likeliest_draws(drawer, hand.len(), ghosts);
            let caught = f64::from(baits.contains(&position)) / baits.len() as f64;
            let gain = (caught - 1.0 / hand.len() as f64) * ghosts as f64;
            self.opponent(drawer).luring.enter(gain * ghost_cost(hand.len()));
        }
        let chosen: PerPosition = (0..scene.cards).map(|at| f64::from(at == position)).collect();
        let is_at_stake = hand.iter().any(|chance| chance.ghost > 0.0);
        self.opponent(drawer).draws.learn(&scene, &chosen, is_at_stake);
    }

    /// How the bot's draw at `position` tests its reading of the holder, if it does.
    fn weigh_dodge(&self, holder: usize, position: usize, hand: &[Chance]) -> Option<Dodge> {
        let (plain, read) = (safest(hand, 0.0), self.safest_by_habit(holder, hand)?);
        if plain == read || !read.contains(&position) {
            return None;
        }
        // A draw that ignores the reading lands on it only now and then, and so counts for more.
        let is_acting = self.known(holder)?.dodging.is_open();
        let weight = if is_acting { 1.0 } else { plain.len() as f64 / read.len() as f64 };
        Some(Dodge { risk: hand[*plain.first()?].ghost, worth: weight * ghost_cost(hand.len()) })
    }

    fn see_placing(&mut self, seat: usize, position: usize, memory: &Memory) {
        let scene = self.scene(seat);
        (scene.placed, scene.is_just_placed) = (Some(position), true);
        if let Some(hiding) = &mut self.hidings[seat] {
            hiding.insert(position);
        }
        if seat == self.seat || self.transit.is_some_and(|card| card.holder == self.seat) {
            self.see_face(suspects(memory.beliefs().hand(seat)).contains(&position));
        }
    }

    /// The card that was drawn turns out to be a ghost, or not.
    fn see_face(&mut self, is_ghost: bool) {
        let Some(Transit { holder, position, origin, dodge }) = self.transit.take() else { return };
        let scene = self.scene(holder);
        scene.was_caught = is_ghost;
        scene.caught = is_ghost.then_some(position).or(scene.caught);
        if let Some(Dodge { risk, worth }) = dodge {
            self.opponent(holder).dodging.enter(worth * (risk - f64::from(is_ghost)));
        }
        if let Some((hiding, origin)) = self.hidings[holder].as_mut().zip(origin) {
            hiding.turn_up(origin, is_ghost);
            if is_ghost {
                self.close_hiding(holder);
            }
        }
    }

    fn safest_by_habit(&self, holder: usize, hand: &[Chance]) -> Option<Positions> {
        let mut hand = hand.to_vec();
        self.hidings[holder].as_ref()?.tilt(&mut hand);
        let average = hand.iter().map(|chance| chance.ghost).sum::<f64>() / hand.len() as f64;
        Some(safest(&hand, SLACK * average))
    }

    fn likeliest_draws(&self, drawer: usize, cards: usize, count: usize) -> Positions {
        let scene = self.scene_of(self.seat, cards);
        match self.known(drawer) {
            Some(opponent) => best(&opponent.draws.predict(&scene), count, SLACK / cards as f64),
            None => (0..scene.cards).collect(),
        }
    }

    pub(super) fn is_dodging(&self, holder: usize) -> bool {
        self.known(holder).is_some_and(|opponent| opponent.dodging.is_open())
    }

    /// Where to draw from `hand`, unless there is no habit to act on.
    pub(super) fn dodge(&self, holder: usize, hand: &[Chance]) -> Option<Positions> {
        self.is_dodging(holder).then(|| self.safest_by_habit(holder, hand))?
    }

    /// Where to put `ghosts` in a hand of `cards`, unless there is no habit to act on.
    pub(super) fn lure(&self, drawer: usize, cards: usize, ghosts: usize) -> Option<Positions> {
        self.known(drawer).filter(|opponent| opponent.luring.is_open())?;
        Some(self.likeliest_draws(drawer, cards, ghosts))
    }

    /// Adds what habits say to what the cards do.
    pub(super) fn tilt(&self, beliefs: &mut Beliefs) {
        for (hand, hiding) in beliefs.hands.iter_mut().zip(&self.hidings) {
            if let Some(hiding) = hiding {
                hiding.tilt(hand);
                beliefs.exact = false;
            }
        }
    }
}
