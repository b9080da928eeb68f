//! The second half of the construction: kinds for the clicks, such that the tray never fills.
//!
//! Each click starts a triple, adds to one or finishes one. Finishing triples one at a time
//! empties the tray fastest, so a click is safe if doing that from then on would fit. The first
//! click of that plan is then always safe too, and the weave cannot get stuck.
//!
//! Two triples of one kind may be open together. The rules then match their tiles sooner than
//! planned, which only leaves the tray emptier.

use std::collections::VecDeque;

use deck::{Generator, below};
use sheep::Kind;

use super::knobs::{Knobs, fraction};

/// A kind for each click. `triples` has a kind for each three clicks, and `room` the most tiles
/// that the tray may hold after each, which must allow for three alike at a time.
pub(super) fn weave(
    triples: Vec<Kind>,
    room: &[usize],
    knobs: Knobs,
    rng: &mut Generator,
) -> Vec<Kind> {
    let mut waiting = queue(triples, knobs, rng);
    let (mut singles, mut pairs) = (Vec::new(), Vec::new());
    let mut kinds = Vec::with_capacity(room.len());
    for click in 0..room.len() {
        let tray = Tray { singles: singles.len(), pairs: pairs.len() };
        let limit = (knobs.tray + fraction(rng)) as usize;
        let is_safe = |&play: &Play| {
            tray.after(play).is_some_and(|next| next.can_drain(&room[click..], limit))
                && (play != Play::Start || !waiting.is_empty())
        };
        let play = preferences(rng).into_iter().find(is_safe).unwrap_or(tray.draining());
        let mut take = |open: &mut Vec<Kind>| open.swap_remove(below(rng, open.len()));
        kinds.extend(match play {
            Play::Start => {
                // A kind that is in the tray already would make the tray emptier than planned.
                let is_new = |kind: &Kind| !singles.contains(kind) && !pairs.contains(kind);
                let next = waiting.iter().position(is_new).unwrap_or(0);
                waiting.remove(next).inspect(|&kind| singles.push(kind))
            }
            Play::Pair => Some(take(&mut singles)).inspect(|&kind| pairs.push(kind)),
            Play::Finish => Some(take(&mut pairs)),
        });
    }
    kinds
}

/// The order in which triples start. With little spread, those of a kind come close together, so
/// that few kinds are in play at a time.
fn queue(mut triples: Vec<Kind>, knobs: Knobs, rng: &mut Generator) -> VecDeque<Kind> {
    triples.sort_unstable();
    let mut runs: Vec<&[Kind]> = triples.chunk_by(|a, b| a == b).collect();
    deck::shuffle(&mut runs, rng);
    let reach = 2.0 * knobs.spread / (1.001 - knobs.spread) * triples.len() as f64;
    let mut turns: Vec<(f64, Kind)> = (runs.concat().into_iter().enumerate())
        .map(|(index, kind)| (index as f64 + reach * fraction(rng), kind))
        .collect();
    turns.sort_by(|a, b| a.0.total_cmp(&b.0));
    turns.into_iter().map(|(_, kind)| kind).collect()
}

/// Usually fills the tray to its limit. Some chance keeps solutions from having a pattern.
fn preferences(rng: &mut Generator) -> [Play; 3] {
    match below(rng, 8) {
        0 => [Play::Finish, Play::Start, Play::Pair],
        1 | 2 => [Play::Pair, Play::Start, Play::Finish],
        _ => [Play::Start, Play::Pair, Play::Finish],
    }
}

/// What a click does to a triple.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Play {
    Start,
    Pair,
    Finish,
}

/// The open triples, by how many of their tiles are in the tray.
#[derive(Clone, Copy)]
struct Tray {
    singles: usize,
    pairs: usize,
}

impl Tray {
    fn after(self, play: Play) -> Option<Tray> {
        let Tray { singles, pairs } = self;
        Some(match play {
            Play::Start => Tray { singles: singles + 1, pairs },
            Play::Pair => Tray { singles: singles.checked_sub(1)?, pairs: pairs + 1 },
            Play::Finish => Tray { singles, pairs: pairs.checked_sub(1)? },
        })
    }

    /// The play that leads soonest to an empty tray.
    fn draining(self) -> Play {
        match self {
            Tray { pairs: 1.., .. } => Play::Finish,
            Tray { singles: 1.., .. } => Play::Pair,
            _ => Play::Start,
        }
    }

    /// Whether this tray, and each on the way to the empty one, is within `room` and `limit`.
    fn can_drain(mut self, room: &[usize], limit: usize) -> bool {
        for &room in room {
            match self.singles + 2 * self.pairs {
                0 => break,
                tiles if tiles > room.min(limit) => return false,
                _ => self = self.after(self.draining()).unwrap_or(self),
            }
        }
        true
    }
}
