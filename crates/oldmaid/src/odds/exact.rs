//! Exact odds for two players who draw uniformly, by dynamic programming.

use std::collections::BTreeMap;

use super::fraction::Fraction;
use crate::error::Error;
use crate::options::{Options, Variant};

/// Who holds the ghost in a game of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GhostWith {
    /// The player who is about to draw.
    Drawer,
    /// The other player.
    Other,
}

/// The exact odds of a game between two players who draw uniformly.
///
/// ```
/// use oldmaid::{GhostWith, Odds, Options};
///
/// assert_eq!(Odds::of_position(1, GhostWith::Other).drawer_loses.to_string(), "1/3");
/// let deal = Odds::of_deal(&Options::default())?;
/// assert_eq!(format!("{:.6}", deal.drawer_loses.value()), "0.512124");
/// # Ok::<(), oldmaid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance that the player who is about to draw loses. At the deal, that is the first player.
    pub drawer_loses: Fraction,
    /// The average number of draws to the end.
    pub expected_draws: f64,
}

impl Odds {
    /// The odds with `pairs` pairs split between the two hands, and one ghost.
    pub fn of_position(pairs: u16, ghost: GhostWith) -> Odds {
        let ended = |loses| Odds { drawer_loses: Fraction::new(loses, 1), expected_draws: 0.0 };
        let (mut with_drawer, mut with_other) = (ended(1), ended(0));
        for pairs in 1..=u128::from(pairs) {
            // A drawer who holds the ghost is sure to pair. One who does not either pairs, or takes
            // the ghost and leaves the other in the very same position, which gives an equation.
            let pair = with_drawer.drawer_loses.complement().times(pairs, 1);
            (with_drawer, with_other) = (
                Odds {
                    drawer_loses: with_other.drawer_loses.complement(),
                    expected_draws: 1.0 + with_other.expected_draws,
                },
                Odds {
                    drawer_loses: pair.plus(Fraction::new(1, 1)).times(1, pairs + 2),
                    expected_draws: 1.0 + 1.0 / pairs as f64 + with_drawer.expected_draws,
                },
            );
        }
        match ghost {
            GhostWith::Drawer => with_drawer,
            GhostWith::Other => with_other,
        }
    }

    /// The odds before the deal.
    ///
    /// # Errors
    /// Unless the options are for two players and one ghost. For others, see
    /// [`simulate`](crate::simulate).
    pub fn of_deal(options: &Options) -> Result<Odds, Error> {
        options.check()?;
        if (options.players, options.ghosts) != (2, 1) {
            return Err(Error::NoExactOdds);
        }
        let openings = openings(options);
        let deals: u128 = openings.iter().map(|&(_, _, ways)| ways).sum();
        let (mut losses, mut draws) = (Fraction::new(0, 1), 0.0);
        for (pairs, ghost, ways) in openings {
            let odds = Odds::of_position(pairs, ghost);
            losses = losses.plus(odds.drawer_loses.times(ways, 1));
            draws += odds.expected_draws * ways as f64;
        }
        Ok(Odds { drawer_loses: losses.times(1, deals), expected_draws: draws / deals as f64 })
    }
}

/// The positions after the first discards, each with the number of deals that lead to it.
fn openings(options: &Options) -> Vec<(u16, GhostWith, u128)> {
    // The sizes of the groups of cards that pair among themselves. The odd one leaves the ghost.
    let mut groups = vec![4; options.ranks - 1];
    groups.extend_from_slice(match options.variant {
        Variant::Queen => &[2, 1],
        Variant::Joker => &[4, 1],
        Variant::Hidden => &[3],
    });
    let first_hand = groups.iter().sum::<u128>().div_ceil(2);

    // By the first player's cards, the split pairs and the ghost's holder.
    let mut ways = BTreeMap::from([((0, 0, GhostWith::Other), 1)]);
    for size in groups {
        for ((cards, pairs, ghost), before) in std::mem::take(&mut ways) {
            for taken in 0..=size {
                let after = match (taken % 2, size % 2) {
                    (0, _) => (cards + taken, pairs, ghost),
                    (_, 0) => (cards + taken, pairs + 1, ghost),
                    _ => (cards + taken, pairs, GhostWith::Drawer),
                };
                *ways.entry(after).or_default() += before * choose(size, taken);
            }
        }
    }
    let dealt = ways.into_iter().filter(|&((cards, ..), _)| cards == first_hand);
    dealt.map(|((_, pairs, ghost), ways)| (pairs, ghost, ways)).collect()
}

fn choose(size: u128, taken: u128) -> u128 {
    (0..taken).fold(1, |ways, index| ways * (size - index) / (index + 1))
}

/// How much likelier a player is to lose for drawing the ghost from a hand of `cards`, and not a
/// pair. It is exact for two players, and serves as a guide for more.
pub(crate) fn ghost_cost(cards: usize) -> f64 {
    let drawer_loses = |pairs: usize| pairs.div_ceil(2) as f64 / (pairs + 2) as f64;
    1.0 - drawer_loses(cards.saturating_sub(1)) - drawer_loses(cards.saturating_sub(3))
}
