//! Matches: two contestants play each deal from every side.

mod block;
mod interval;
mod options;
mod report;
mod tally;

use std::ops::ControlFlow;

use base::{Budget, Workers};

use self::block::Contest;
pub use self::options::MatchOptions;
pub use self::report::{Control, Forfeit, GameResult, MatchReport};
pub use self::tally::Tally;
use crate::agent::Agent;
use crate::game::Game;
use crate::play::PlayError;

/// Plays contestant `a` against contestant `b`, and reports how `a` did.
///
/// Each deal is played once from each of [`Game::sides`], with agents from `a` on that side and
/// agents from `b` in the other seats. Deal `i` has the seed `seed.derive(i)`. `on_game` gets the
/// games in order, on the calling thread, and the results do not depend on the number of threads.
///
/// A node of `budget` is a game. If the budget ends first, the report covers the deals that were
/// finished. The match stops between two moves; to stop inside one, give the agents a budget
/// [`within`](Budget::within) the same time.
///
/// # Errors
/// If the game refuses `game_options`, or an agent plays illegally.
pub fn run_match<G: Game, A: Agent<G>, B: Agent<G>>(
    game_options: &G::Options,
    a: impl Fn() -> A + Sync,
    b: impl Fn() -> B + Sync,
    options: &MatchOptions,
    budget: &Budget,
    mut on_game: impl FnMut(&GameResult),
) -> Result<MatchReport, PlayError<G::Error>> {
    let first = G::start(game_options, options.seed.derive(options.first_deal), &mut |_| {});
    let sides = first.map_err(PlayError::Options)?.sides().len().max(1);
    let meter = budget.start();
    let contest = Contest::<G, A, B> { game_options, a: &a, b: &b, options, meter: &meter };

    let mut tally = Tally::new(options, sides);
    let mut failure = None;
    Workers::new(options.threads).for_each(
        options.blocks(sides as u64),
        |deals| (deals.end - deals.start, contest.play_block(deals)),
        |(planned, played)| {
            let deals = played.unwrap_or_else(|error| {
                failure = Some(error);
                Vec::new()
            });
            let games = deals.iter().flat_map(|deal| &deal.games);
            games.clone().for_each(&mut on_game);
            tally.add_block(&deals);
            meter.add(games.count() as u64);
            let is_whole = deals.len() as u64 == planned;
            let has_nodes = budget.nodes().is_none_or(|limit| meter.nodes() < limit);
            if is_whole && has_nodes { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    failure.map_or_else(|| Ok(tally.report(options.seed)), Err)
}
