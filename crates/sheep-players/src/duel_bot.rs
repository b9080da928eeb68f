//! The bots of the duel.

use arena::{Agent, Candidate, SearchOptions, Uniform, search};
use deck::{Budget, Generator};
use sheep::{Duel, DuelView, TileId, ViewTile};

use crate::alpha_beta::Search;
use crate::simple::any_best;

/// How many clicks the search looks past its own, by how many tiles are free. A wider board
/// gets less depth, so that every decision takes about as long.
const DEPTHS: [(usize, usize); 4] = [(5, 7), (12, 5), (40, 3), (usize::MAX, 1)];
/// How many alpha-beta searches a decision may take, over all its tiles and deals.
const SEARCHES: u64 = 160;
/// The score that counts as a chance of 73% to win.
const SCORE_SCALE: f64 = 40.0;

/// A player of the [`Duel`]. None of them sees a hidden tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DuelBot {
    /// Clicks any tile.
    Random,
    /// Clicks the kind that its tray holds most of, and then the kind with most tiles to click.
    Greedy,
    /// Deals the hidden kinds in several ways, and searches each deal with alpha-beta pruning.
    Search,
}

impl DuelBot {
    /// Every bot, from the weakest.
    pub const ALL: &[DuelBot] = &[DuelBot::Random, DuelBot::Greedy, DuelBot::Search];

    /// The name in files.
    pub const fn name(self) -> &'static str {
        match self {
            DuelBot::Random => "random",
            DuelBot::Greedy => "greedy",
            DuelBot::Search => "search",
        }
    }

    /// This bot, limited to the time of `budget` for each click, and stopped by its cancel switch.
    /// A search that is cut short gives the greedy click.
    pub fn with_budget(mut self, budget: Budget) -> impl Agent<Duel> {
        arena::from_fn::<Duel>(move |view, legal, rng| match self {
            DuelBot::Search => searched(view, legal, &budget, rng),
            _ => self.choose(view, legal, rng),
        })
    }
}

impl Agent<Duel> for DuelBot {
    fn choose(&mut self, view: &DuelView, legal: &[TileId], rng: &mut Generator) -> TileId {
        match self {
            DuelBot::Random => Agent::<Duel>::choose(&mut Uniform, view, legal, rng),
            DuelBot::Greedy => greedy(view, legal, rng),
            DuelBot::Search => searched(view, legal, &Budget::new(), rng),
        }
    }

    fn needs_events(&self) -> bool {
        false
    }
}

fn greedy(view: &DuelView, legal: &[TileId], rng: &mut Generator) -> TileId {
    let tray = &view.trays()[view.seat() % 2];
    let free: Vec<ViewTile> = legal.iter().map(|&tile| view.tile(tile)).collect();
    let alike = |tiles: &[ViewTile], tile: &ViewTile| {
        tiles.iter().filter(|other| other.kind() == tile.kind()).count()
    };
    legal[any_best(free.iter().map(|tile| (alike(tray, tile), alike(&free, tile))), rng)]
}

fn searched(view: &DuelView, legal: &[TileId], budget: &Budget, rng: &mut Generator) -> TileId {
    let meter = budget.start();
    let depth =
        DEPTHS.iter().find(|&&(width, _)| legal.len() <= width).map_or(1, |&(_, depth)| depth);
    // Where every click looks lost, the greedy one at least does not lose at once.
    let fallback = greedy(view, legal, rng);
    let head_start = |tile| if tile == fallback { f64::EPSILON } else { 0.0 };
    let estimates = search(
        legal.iter().map(|&tile| Candidate::new(tile).with_head_start(head_start(tile))),
        |rng| view.sample(rng),
        |world, &tile, _| {
            if meter.is_exhausted() {
                return 0.0;
            }
            let score = f64::from(Search::new(world).score_click(tile, depth));
            1.0 / (1.0 + (-score / SCORE_SCALE).exp())
        },
        &SearchOptions::default(),
        &Budget::new().with_nodes(SEARCHES).within(&meter),
        rng,
    );
    estimates.first().filter(|_| !meter.is_exhausted()).map_or(fallback, |best| best.action)
}
