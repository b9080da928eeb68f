//! The panel's habits. Each serves both for hiding the ghost and for drawing.

use deck::Seed;

use super::script::{Cue, Rule};

/// One of four plain habits, picked by a number in no order that can be learnt.
fn some_habit(cue: &mut Cue, number: usize) -> usize {
    match Seed::new(5).derive(number as u64).value() % 4 {
        0 => 0,
        1 => cue.cards - 1,
        2 => cue.cards / 2,
        _ => cue.hand.placed,
    }
}

fn last(spots: &[(usize, usize)]) -> usize {
    spots.last().map_or(0, |&(position, _)| position)
}

/// The position that comes most often, or least, among the latest `spots` from a hand of this size.
fn by_frequency(cue: &mut Cue, spots: &[(usize, usize)], latest: usize, most: bool) -> usize {
    let start = cue.any();
    let alike = spots.iter().rev().filter(|spot| spot.1 == cue.cards).take(latest);
    let count = |&position: &usize| alike.clone().filter(|spot| spot.0 == position).count();
    let positions = (0..cue.cards).map(|step| (start + step) % cue.cards);
    if most { positions.max_by_key(count) } else { positions.min_by_key(count) }.unwrap_or(0)
}

pub(crate) const UNIFORM: Rule = |cue| cue.any();

pub(crate) const HABITS: &[(&str, Rule)] = &[
    ("left end", |_| 0),
    ("right end", |cue| cue.cards - 1),
    ("middle", |cue| cue.cards / 2),
    ("second card", |_| 1),
    ("second from the right", |cue| cue.cards.saturating_sub(2)),
    ("a third of the way", |cue| cue.cards / 3),
    ("either end", |cue| if cue.percent(50) { 0 } else { cue.cards - 1 }),
    ("never an end", |cue| if cue.cards > 2 { 1 + cue.any() % (cue.cards - 2) } else { cue.any() }),
    ("left half", |cue| cue.any() / 2),
    ("leans right", |cue| cue.any().max(cue.any())),
    ("left end 30% of the time", |cue| if cue.percent(30) { 0 } else { cue.any() }),
    ("end by the hand's parity", |cue| cue.end(cue.cards)),
    ("the new card's place", |cue| cue.hand.placed),
    ("beside the new card", |cue| (cue.hand.placed + 1) % cue.cards),
    ("opposite the new card", |cue| (cue.cards - 1).saturating_sub(cue.hand.placed)),
    ("where the last draw was", |cue| last(&cue.hand.draws)),
    ("as in the other hand", |cue| last(&cue.other.draws)),
    ("where the ghost was caught", |cue| last(&cue.hand.catches)),
    ("one step on each turn", |cue| (cue.previous + 1) % cue.cards),
    ("turn count round the hand", |cue| cue.turns % cue.cards),
];

pub(crate) const SWITCHERS: &[(&str, Rule)] = &[
    ("other end each turn", |cue| cue.end(cue.turns)),
    ("other end every 2 turns", |cue| cue.end(cue.turns / 2)),
    ("other end every 3 turns", |cue| cue.end(cue.turns / 3)),
    ("other end every 7 turns", |cue| cue.end(cue.turns / 7)),
    ("other end each game", |cue| cue.end(cue.games)),
    ("other end every 3 games", |cue| cue.end(cue.games / 3)),
    ("other end every 20 games", |cue| cue.end(cue.games / 20)),
    ("new habit each game", |cue| some_habit(cue, cue.games)),
    ("new habit every 5 games", |cue| some_habit(cue, cue.games / 5)),
    ("new habit every 50 games", |cue| some_habit(cue, cue.games / 50)),
    ("uniform, then a habit", |cue| if cue.games < 100 { cue.any() } else { 0 }),
    ("a habit, then uniform", |cue| if cue.games < 30 { 0 } else { cue.any() }),
];

/// Rules for hiding that play against a learner.
pub(crate) const SLY_HIDERS: &[(&str, Rule)] = &[
    ("flips after 1 miss", |cue| cue.end(cue.hand.catches.len() + cue.hand.misses.min(1))),
    ("flips after 3 misses", |cue| cue.end(usize::from(cue.hand.misses >= 3))),
    ("flips when caught", |cue| cue.end(cue.hand.catches.len())),
    ("left in big hands, right in small", |cue| cue.end(usize::from(cue.cards <= 3))),
    ("counts the last draw", |cue| by_frequency(cue, &cue.hand.draws, 1, true)),
    ("counts the last 5 draws", |cue| by_frequency(cue, &cue.hand.draws, 5, true)),
    ("counts every draw", |cue| by_frequency(cue, &cue.hand.draws, 500, true)),
    ("avoids its last 2 catches", |cue| by_frequency(cue, &cue.hand.catches, 2, false)),
];

/// Rules for drawing that play against a learner.
pub(crate) const SLY_DRAWERS: &[(&str, Rule)] = &[
    ("flips when caught", |cue| cue.end(cue.hand.catches.len())),
    ("flips after 2 misses", |cue| cue.end(usize::from(cue.hand.misses >= 2))),
    ("left when safe, right at stake", |cue| cue.end(usize::from(cue.is_at_stake))),
    ("left when safe, else uniform", |cue| if cue.is_at_stake { cue.any() } else { 0 }),
    ("left in big hands, right in small", |cue| cue.end(usize::from(cue.cards <= 3))),
    ("avoids its last 3 draws", |cue| by_frequency(cue, &cue.hand.draws, 3, false)),
    ("avoids its last 30 draws", |cue| by_frequency(cue, &cue.hand.draws, 30, false)),
    ("avoids its last 3 catches", |cue| by_frequency(cue, &cue.hand.catches, 3, false)),
];
