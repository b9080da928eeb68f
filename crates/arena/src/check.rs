//! The conformance test that every game runs.

use deck::{Generator, Seed, below};

use crate::agent::pick;
use crate::game::Game;
use crate::outcome::MAX_SEATS;
use crate::record::{Player, Record};

/// A random game that is still going after this many moves counts as endless.
const MAX_MOVES: usize = 100_000;
/// How many actions of other positions are kept, to be tried where they are not legal.
const STRAY_ACTIONS: usize = 512;
const STRAYS_A_MOVE: usize = 4;
/// One sampled world in this many is also played to its end.
const SAMPLES_A_PLAYOUT: usize = 64;

/// A promise of [`Game`] that an implementation broke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("in the game of seed {seed}, after {moves} moves: {broken}")]
pub struct CheckError {
    seed: Seed,
    moves: usize,
    broken: String,
}

/// Plays `games` random games, and checks that
///
/// - they end, with an outcome then and not before;
/// - `invariant` holds in every position and sampled world: use it to count the cards;
/// - legal actions are listed once and accepted, and others are refused and change nothing;
/// - a seat's view, and the legal actions at its turn, are the same in a world sampled from it;
/// - the record reads back to the same game and events.
///
/// ```
/// arena::check_game::<arena::HighCard>(&(), deck::Seed::new(1), 20, |_game| Ok(()))?;
/// # Ok::<(), arena::CheckError>(())
/// ```
///
/// # Errors
/// The first broken promise, with the seed and the move that show it.
pub fn check_game<G: Game>(
    options: &G::Options,
    seed: Seed,
    games: u64,
    invariant: impl Fn(&G) -> Result<(), String>,
) -> Result<(), CheckError> {
    let mut checker = Checker { invariant, strays: Vec::new(), rng: seed.generator(), moves: 0 };
    (0..games).map(|game| seed.derive(game)).try_for_each(|seed| {
        let checked = checker.check_one(options, seed);
        checked.map_err(|broken| CheckError { seed, moves: checker.moves, broken })
    })
}

macro_rules! ensure {
    ($holds:expr, $($broken:tt)+) => {
        if !$holds {
            return Err(format!($($broken)+));
        }
    };
}

struct Checker<G: Game, Invariant> {
    invariant: Invariant,
    strays: Vec<G::Action>,
    rng: Generator,
    moves: usize,
}

impl<G: Game, Invariant: Fn(&G) -> Result<(), String>> Checker<G, Invariant> {
    fn check_one(&mut self, options: &G::Options, seed: Seed) -> Result<(), String> {
        self.moves = 0;
        let dealt = G::start(options, seed, &mut |_| {}).map_err(|error| error.to_string())?;
        check_seats(&dealt)?;
        let players = (0..dealt.seats()).map(|seat| Player::person(seat.to_string()));
        let mut record =
            Record::<G>::new(options.clone(), seed, players).map_err(|error| error.to_string())?;
        ensure!(*record.game() == dealt, "one seed dealt two different games");

        loop {
            let game = record.game();
            let legal = self.check_position(game)?;
            self.check_strays(game, &legal)?;
            let any_seat = below(&mut self.rng, game.seats());
            for seat in game.turn().into_iter().chain([any_seat]) {
                self.check_sample(game, seat, &legal)?;
            }
            if legal.is_empty() {
                return check_record(&record);
            }
            ensure!(self.moves < MAX_MOVES, "the game does not end");
            let action = pick(&legal, &mut self.rng).clone();
            record.play(action.clone()).map_err(|error| refused(&action, &error))?;
            self.moves += 1;
        }
    }

    /// Returns the legal actions.
    fn check_position(&self, game: &G) -> Result<Vec<G::Action>, String> {
        (self.invariant)(game)?;
        let mut legal = Vec::new();
        game.legal_actions(&mut legal);
        let is_over = game.turn().is_none();
        ensure!(game.turn().is_none_or(|seat| seat < game.seats()), "the turn is no seat's");
        ensure!(game.outcome().is_some() == is_over, "the outcome and the turn disagree");
        ensure!(legal.is_empty() == is_over, "the legal actions and the turn disagree");
        for (place, action) in legal.iter().enumerate() {
            ensure!(!legal[..place].contains(action), "{action:?} is listed twice");
        }
        Ok(legal)
    }

    fn check_strays(&mut self, game: &G, legal: &[G::Action]) -> Result<(), String> {
        for _ in 0..STRAYS_A_MOVE.min(self.strays.len()) {
            let action = pick(&self.strays, &mut self.rng);
            if !legal.contains(action) {
                let (mut copy, mut events) = (game.clone(), 0);
                let played = copy.play(action, &mut |_| events += 1);
                ensure!(played.is_err(), "{action:?} is not listed as legal, but was accepted");
                ensure!(copy == *game && events == 0, "{action:?} was refused, but had an effect");
            }
        }
        if !legal.is_empty() {
            let action = pick(legal, &mut self.rng).clone();
            match self.strays.len() {
                STRAY_ACTIONS => self.strays[below(&mut self.rng, STRAY_ACTIONS)] = action,
                _ => self.strays.push(action),
            }
        }
        Ok(())
    }

    fn check_sample(&mut self, game: &G, seat: usize, legal: &[G::Action]) -> Result<(), String> {
        let view = game.view(seat);
        let mut world = G::sample(&view, &mut self.rng);
        let in_world = |broken| format!("in a world sampled from seat {seat}'s view, {broken}");
        let seen = world.view(seat);
        ensure!(seen == view, "seat {seat} saw {view:?}, but in a sampled world sees {seen:?}");
        let mut legal_there = self.check_position(&world).map_err(in_world)?;
        if game.turn() == Some(seat) {
            ensure!(legal_there == legal, "seat {seat} has other actions in a sampled world");
        }

        let moves = if below(&mut self.rng, SAMPLES_A_PLAYOUT) == 0 { MAX_MOVES } else { 1 };
        for _ in 0..moves {
            if legal_there.is_empty() {
                return Ok(());
            }
            let action = pick(&legal_there, &mut self.rng);
            world.play(action, &mut |_| {}).map_err(|error| in_world(refused(action, &error)))?;
            legal_there = self.check_position(&world).map_err(in_world)?;
        }
        ensure!(moves == 1, "a world sampled from seat {seat}'s view does not end");
        Ok(())
    }
}

fn refused(action: &impl std::fmt::Debug, error: &impl std::fmt::Display) -> String {
    format!("{action:?} is listed as legal, but was refused: {error}")
}

fn check_seats<G: Game>(game: &G) -> Result<(), String> {
    let (seats, sides) = (game.seats(), game.sides());
    ensure!((1..=MAX_SEATS).contains(&seats), "there are {seats} seats");
    let is_sound = |side: &Vec<usize>| !side.is_empty() && side.iter().all(|&seat| seat < seats);
    ensure!(!sides.is_empty() && sides.iter().all(is_sound), "the sides are {sides:?}");
    Ok(())
}

fn check_record<G: Game>(record: &Record<G>) -> Result<(), String> {
    let text = record.to_text();
    let read =
        Record::<G>::from_text(&text).map_err(|error| format!("the record fails: {error}"))?;
    ensure!(read.options() == record.options(), "the options change in a record");
    ensure!(read.moves() == record.moves(), "the actions change in a record");
    ensure!(read.game() == record.game(), "the record replays to another game");
    ensure!(read.events() == record.events(), "the record replays with other events");
    ensure!(read.to_text() == text, "the record is written differently the second time");
    Ok(())
}
