//! A quick stand-in for the posterior, for a policy that decides millions of times a second.

use sanguosha::{MAX_PLAYERS, Role, Seat, SeatSet, View};

use super::evidence::hunch;

/// How much more an act on the lord says than one on a player whose side is merely known.
const LORD_WEIGHT: f32 = 1.8;
/// How much more help says than harm, which people also do for want of a better target.
const HELP_WEIGHT: f32 = 1.3;
/// How much being a target says, against being the actor.
const TARGET_WEIGHT: f32 = 0.35;

/// Each seat's chance of each role, by [`Role::index`].
///
/// Acts on players of known sides give everybody a leaning. Acts among the others then count by
/// those leanings, and the odds are scaled so that the rebels add up to their number.
pub(crate) fn rough_chances(view: &View) -> [[f32; 4]; MAX_PLAYERS] {
    let (mut chances, mut sides) = ([[0.0; 4]; MAX_PLAYERS], [0.0; MAX_PLAYERS]);
    let mut hidden = SeatSet::EMPTY;
    for seat in view.seats() {
        match view.role_of(seat) {
            Some(role) => {
                chances[seat][role.index()] = 1.0;
                sides[seat] = [-LORD_WEIGHT, -0.8, 0.8, -0.2][role.index()];
            }
            None => hidden = hidden.with(seat),
        }
    }
    if hidden.is_empty() {
        return chances;
    }
    let [_, loyalists, rebels, renegades] = view.hidden_roles().map(f32::from);
    let rebel = if rebels == 0.0 || loyalists + renegades == 0.0 {
        [rebels.min(1.0); MAX_PLAYERS]
    } else {
        rebel_chances(view, hidden, sides, rebels)
    };
    let loyal = loyal_shares(view, hidden, &rebel, loyalists, renegades);
    for seat in hidden {
        let rest = 1.0 - rebel[seat];
        chances[seat] = [0.0, rest * loyal[seat], rebel[seat], rest * (1.0 - loyal[seat])];
    }
    chances
}

/// `sides` runs from below 0 for the lord's side to above 0 for the rebels.
fn rebel_chances(
    view: &View,
    hidden: SeatSet,
    sides: [f32; MAX_PLAYERS],
    rebels: f32,
) -> [f32; MAX_PLAYERS] {
    // Whole rows at a time, with zeros for the seats that do not count, so that it is vectorised.
    let mut warmths = [[0.0; MAX_PLAYERS]; MAX_PLAYERS];
    for actor in view.seats() {
        warmths[actor] = std::array::from_fn(|at| {
            Seat::new(at).map_or(0.0, |target| warmth(view, actor, target))
        });
    }
    let add_bonds = |leanings: &mut [f32; MAX_PLAYERS], other: Seat, side: f32| {
        for (at, leaning) in leanings.iter_mut().enumerate() {
            *leaning += side * (warmths[at][other] + TARGET_WEIGHT * warmths[other][at]);
        }
    };
    let mut leanings = [0.0; MAX_PLAYERS];
    for known in view.seats() - hidden {
        add_bonds(&mut leanings, known, sides[known]);
    }
    let guessed = leanings.map(|leaning| 0.8 * leaning / (1.0 + leaning.abs()));
    for other in hidden {
        add_bonds(&mut leanings, other, guessed[other]);
    }
    let mut odds = [0.0; MAX_PLAYERS];
    for seat in hidden {
        let doubt = (hunch(view, seat, Role::Loyalist) + hunch(view, seat, Role::Renegade)) / 2.0;
        odds[seat] = growth(leanings[seat]) * hunch(view, seat, Role::Rebel) / doubt;
    }
    scale(odds, rebels, hidden.len() as f32 - rebels)
}

/// Each player's chance of being a loyalist, if not a rebel. A renegade is slower to help the
/// lord, and quicker to harm him and his friends.
fn loyal_shares(
    view: &View,
    hidden: SeatSet,
    rebel: &[f32; MAX_PLAYERS],
    loyalists: f32,
    renegades: f32,
) -> [f32; MAX_PLAYERS] {
    if loyalists == 0.0 || renegades == 0.0 {
        return [loyalists.min(1.0); MAX_PLAYERS];
    }
    let (lord, mut odds) = (view.lord(), [0.0; MAX_PLAYERS]);
    let dead = view.seats() - view.living();
    let fallen = dead.filter(|seat| view.role_of(seat) == Some(Role::Loyalist));
    let (mut total, mut weights) = (0.0, 0.0);
    for seat in hidden {
        let friends: f32 = fallen.iter().map(|friend| warmth(view, seat, friend)).sum();
        odds[seat] = growth(0.4 * (warmth(view, seat, lord) + friends));
        odds[seat] *= hunch(view, seat, Role::Loyalist) / hunch(view, seat, Role::Renegade);
        total += odds[seat] * (1.0 - rebel[seat]);
        weights += 1.0 - rebel[seat];
    }
    let par = total / weights.max(f32::EPSILON) * renegades / loyalists;
    odds.map(|odds| odds / (odds + par + f32::EPSILON))
}

/// Help less harm.
fn warmth(view: &View, actor: Seat, target: Seat) -> f32 {
    HELP_WEIGHT * f32::from(view.friendly_acts(actor, target))
        - f32::from(view.hostile_acts(actor, target))
}

/// Like `exp` near 0, but with gentler tails, and the same on every platform.
fn growth(x: f32) -> f32 {
    let size = 1.0 + x.abs() + 0.5 * x * x;
    if x < 0.0 { 1.0 / size } else { size }
}

/// Turns odds into chances, with a common factor such that about `yes` of them come true.
fn scale(odds: [f32; MAX_PLAYERS], yes: f32, no: f32) -> [f32; MAX_PLAYERS] {
    let chances = |factor: f32| odds.map(|odds| odds * factor / (1.0 + odds * factor));
    let mut factor = yes / no;
    for _ in 0..3 {
        let sum = chances(factor).iter().sum::<f32>().clamp(0.05, yes + no - 0.05);
        factor *= yes / sum * (yes + no - sum) / no;
    }
    chances(factor)
}
