//! A quick paired match, to see how training goes.

use deck::Seed;
use network::Net;

use super::fresh_deal;
use crate::Objective;
use crate::expert::player::choose;
use crate::expert::{Line, Past};
use crate::policy::{LANDLORD, Policy};

/// The result of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    /// The share of the games that were won.
    pub win_rate: f64,
    /// The mean points of a side in a game.
    pub points: f64,
}

pub(super) fn against_heuristic(nets: [&Net; 2], deals: u32) -> [Standing; 2] {
    let (mut heuristic, mut scored) = (Policy::new(10), Vec::new());
    // The second objective gets fewer deals, since it follows the first closely.
    [(Objective::Win, deals), (Objective::Points, deals.div_ceil(4))].map(|(objective, deals)| {
        let (mut rng, mut wins, mut stakes) = (Seed::new(0).generator(), 0.0, 0.0);
        for _ in 0..deals {
            let world = fresh_deal(None, &mut rng);
            for as_landlord in [true, false] {
                let mut line = Line::new(world, Past::default());
                while line.landlord_won.is_none() {
                    let (situation, hand) = (&line.world.situation, line.world.hand());
                    line.advance(if (situation.turn == LANDLORD) == as_landlord {
                        choose(nets, &line, objective, &mut heuristic, &mut scored)
                    } else {
                        heuristic.choose(situation, hand)
                    });
                }
                let won = line.landlord_won == Some(as_landlord);
                wins += f64::from(won);
                stakes += f64::from(if won { line.factor } else { -line.factor });
            }
        }
        let games = 2.0 * f64::from(deals);
        Standing { win_rate: wins / games, points: 2.0 * stakes / games }
    })
}
