//! Who is on which side, inferred from public acts.

mod evidence;
mod rough;
#[cfg(test)]
mod tests;

use deck::{Generator, below};
use sanguosha::{MAX_PLAYERS, Role, Seat, View};

use self::evidence::{Evidence, hunch};
pub(crate) use self::rough::rough_chances;

type Assignment = [Role; MAX_PLAYERS];

/// One seat's beliefs about the hidden roles: the posterior over every assignment that fits its
/// view, given who has harmed and helped whom, and whom the seat [suspects](View::suspect).
///
/// ```
/// use arena::Game;
/// use sanguosha::{Options, Role, Sanguosha, Seat};
/// use sanguosha_ai::RoleBeliefs;
///
/// let game = Sanguosha::start(&Options::default().with_players(5), deck::Seed::new(1), &mut |_| {})?;
/// let beliefs = RoleBeliefs::new(&game.view(0));
/// // Nobody has acted, and two of the lord's four neighbours are rebels.
/// assert!((beliefs.chance(Seat::new(1).unwrap(), Role::Rebel) - 0.5).abs() < 1e-9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct RoleBeliefs {
    /// Each assignment, with the chance of it or an earlier one.
    assignments: Vec<(Assignment, f64)>,
    chances: [[f64; 4]; MAX_PLAYERS],
}

impl RoleBeliefs {
    /// Weighs every assignment, of which there are at most 1,260.
    pub fn new(view: &View) -> RoleBeliefs {
        let mut assignments = Enumeration::of(view);
        let best = assignments.iter().map(|&(_, log)| log).fold(f64::MIN, f64::max);
        assignments.iter_mut().for_each(|(_, weight)| *weight = (*weight - best).exp());
        let total: f64 = assignments.iter().map(|(_, weight)| weight).sum();

        let (mut chances, mut so_far) = ([[0.0; 4]; MAX_PLAYERS], 0.0);
        for (roles, weight) in &mut assignments {
            for seat in view.seats() {
                chances[seat][roles[seat].index()] += *weight / total;
            }
            so_far += *weight / total;
            *weight = so_far;
        }
        RoleBeliefs { assignments, chances }
    }

    /// The chance that the player in `seat` has `role`. It is 0 for a seat that is not in use.
    pub fn chance(&self, seat: Seat, role: Role) -> f64 {
        self.chances[seat][role.index()].min(1.0)
    }

    /// The role that the player in `seat` most likely has.
    pub fn likeliest(&self, seat: Seat) -> Role {
        let likelier = |best, role| {
            if self.chance(seat, role) > self.chance(seat, best) { role } else { best }
        };
        Role::ALL.into_iter().fold(Role::Lord, likelier)
    }

    /// Draws a role for every seat from the posterior. Those of seats not in use mean nothing.
    pub fn sample(&self, rng: &mut Generator) -> [Role; MAX_PLAYERS] {
        const STEPS: usize = 1 << 30;
        let point = below(rng, STEPS) as f64 / STEPS as f64;
        let at = self.assignments.partition_point(|&(_, so_far)| so_far <= point);
        let found = self.assignments.get(at).or(self.assignments.last());
        found.map_or([Role::Lord; MAX_PLAYERS], |&(roles, _)| roles)
    }
}

/// A walk through the assignments, seat by seat, that shares the work on their common beginnings.
struct Enumeration<'a> {
    view: &'a View,
    evidence: Evidence<'a>,
    roles: Assignment,
    undealt: [u8; 4],
    found: Vec<(Assignment, f64)>,
}

impl Enumeration<'_> {
    /// Every assignment that fits `view`, with its log-likelihood.
    fn of(view: &View) -> Vec<(Assignment, f64)> {
        let mut walk = Enumeration {
            view,
            evidence: Evidence::new(view),
            roles: [Role::Lord; MAX_PLAYERS],
            undealt: view.hidden_roles(),
            found: Vec::new(),
        };
        walk.deal(0, 0.0);
        walk.found
    }

    fn deal(&mut self, index: usize, log: f64) {
        let Some(seat) = Seat::new(index).filter(|&seat| self.view.seats().contains(seat)) else {
            return self.found.push((self.roles, log));
        };
        if let Some(role) = self.view.role_of(seat) {
            return self.give(seat, role, log);
        }
        for role in Role::ALL {
            if self.undealt[role.index()] > 0 {
                self.undealt[role.index()] -= 1;
                self.give(seat, role, log + f64::from(hunch(self.view, seat, role)).ln());
                self.undealt[role.index()] += 1;
            }
        }
    }

    fn give(&mut self, seat: Seat, role: Role, log: f64) {
        self.roles[seat] = role;
        let earlier = self.view.seats().iter().take(seat.index());
        let pairs = earlier.map(|other| (other, self.roles[other])).map(|other| {
            self.evidence.of((seat, role), other) + self.evidence.of(other, (seat, role))
        });
        self.deal(seat.index() + 1, log + pairs.sum::<f64>());
    }
}
