//! Ratings and sweeps.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use deck::{Budget, Cancel, Lang, Seed};
use sheep_solver::{
    Dimension, GenerateOptions, Layout, Level, Outline, Player, RateError, RateOptions, Rating,
    SolveOptions, Sweep, SweepRating, TuneOptions, Verdict, generate_layout, rate, rate_layout,
    rate_sweep, solve, tune,
};

use crate::support::{LAYOUT, assert_says, bare, row};

const SEED: Seed = Seed::new(5);

fn options(games: u64) -> RateOptions {
    let players = [Player::Random, Player::Greedy];
    RateOptions::default().with_games(games).with_seed(SEED).with_players(players)
}

fn layout(tiles: usize, kinds: usize) -> Layout {
    let mut options = GenerateOptions::default();
    (options.tiles, options.kinds) = (tiles, Some(kinds));
    generate_layout(&options, 2.into()).unwrap()
}

fn rated(level: &str, options: &RateOptions) -> Result<Rating, RateError> {
    rate(&Level::from_json(level).unwrap(), options, |_| {})
}

fn swept(text: &str, options: &RateOptions) -> Result<SweepRating, RateError> {
    rate_sweep(&text.parse().unwrap(), options, |_| {})
}

/// One pile: a triple, and then four kinds in turn, which fill the tray on layer 6.
fn trap() -> String {
    bare((1..=15).map(|layer| (layer, 0, 0, if layer > 12 { 5 } else { layer % 4 + 1 })))
}

#[test]
fn the_interval_holds_a_rate_that_is_known_exactly() {
    /// The chance that random clicks clear a flat level, with these tiles left of each kind.
    fn exact(left: [u32; 4]) -> f64 {
        let (tray, all) =
            (left.iter().map(|left| (3 - left) % 3).sum::<u32>(), left.iter().sum::<u32>());
        if tray == 7 || all == 0 {
            return f64::from(all == 0);
        }
        let click = |kind: usize| {
            let mut next = left;
            next[kind] -= 1;
            f64::from(left[kind]) / f64::from(all) * exact(next)
        };
        (0..4).filter(|&kind| left[kind] > 0).map(click).sum()
    }
    let rating = rated(&row((0..12).map(|tile| tile % 4 + 1)), &options(20_000)).unwrap();
    let [low, high] = rating.players[0].wins.ci95();
    assert!((low..high).contains(&exact([3; 4])) && high - low < 0.015, "{low} to {high}");
    assert_eq!((rating.players[1].wins.rate(), rating.deals), (Some(1.0), None));
}

#[test]
fn losses_are_placed_by_progress_and_by_layer() {
    for player in rated(&trap(), &options(9)).unwrap().players {
        assert_eq!(player.wins.count(), 0);
        assert_eq!(player.losses_by_progress, [0, 0, 9, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(player.losses_by_layer, BTreeMap::from([(6, 9)]));
    }
}

#[test]
fn the_players_get_the_props() {
    let mut options = options(50);
    options.props = "revive=3".parse().unwrap();
    assert!(rated(&trap(), &options).unwrap().players[1].wins.count() > 0);
}

#[test]
fn a_layout_is_rated_by_the_deals_of_its_derived_seeds() {
    let layout = layout(45, 14);
    let deals = rate_layout(&layout, &options(60), |_| {}).unwrap().deals.unwrap();
    let is_solvable = |&game: &u64| {
        let answer = solve(&layout.deal(SEED.derive(game).into()), &SolveOptions::default());
        answer.unwrap().verdict == Verdict::Solved
    };
    let solvable = (0..60).filter(is_solvable).count() as u64;
    assert!((1..60).contains(&solvable));
    let counts = [deals.solvable, deals.dead, deals.undecided].map(|share| share.count());
    assert_eq!(counts, [solvable, 60 - solvable, 0]);
}

#[test]
fn a_deal_past_its_nodes_is_undecided() {
    let (layout, mut options) = (layout(264, 16), options(4));
    options.solver_nodes = 1;
    let rating = rate_layout(&layout, &options, |_| {}).unwrap();
    assert!(rating.deals.unwrap().undecided.count() > 0 && !rating.stopped);
    options.solver_nodes = 0;
    assert_eq!(rate_layout(&layout, &options, |_| {}).unwrap().deals, None);
}

#[test]
fn the_threads_change_nothing() {
    let on = |threads| {
        let mut options = options(100);
        options.threads = threads;
        swept("kinds=5,13", &options).unwrap()
    };
    assert_eq!(on(1), on(4));
}

#[test]
fn a_cancelled_run_is_the_start_of_the_whole_one() {
    let (level, cancel) = (layout(45, 6).deal(SEED.into()), Cancel::new());
    let mut endless = options(RateOptions::MAX_GAMES);
    endless.budget = Budget::new().with_cancel(cancel.clone());
    let mut reported = Vec::new();
    let cut = rate(&level, &endless, |progress| {
        reported.push(progress.games);
        if progress.games >= 100 {
            cancel.cancel();
        }
    });
    let cut = cut.unwrap();
    let whole = rate(&level, &options(cut.games), |_| {}).unwrap();
    assert_eq!((cut.stopped, whole.stopped, &cut.players), (true, false, &whole.players));
    assert!(reported.is_sorted() && reported.last() == Some(&cut.games));
}

#[test]
fn more_kinds_are_harder() {
    let sweep = swept("kinds=15,4,8,8", &options(200)).unwrap();
    let [(4, few), (8, some), (15, many)] = &sweep.points[..] else { panic!("{sweep:?}") };
    let greedy = [few, some, many].map(|rating| rating.players[1].wins.ci95());
    assert!(greedy.is_sorted_by(|easier, harder| easier[0] > harder[1]), "{greedy:?}");
    assert!(few.deals.unwrap().dead.count() == 0 && many.deals.unwrap().dead.count() > 100);
}

#[test]
fn a_sweep_that_is_cut_short_shares_out_its_games() {
    let mut options = options(100);
    options.budget = Budget::new().with_nodes(2);
    let sweep = swept("kinds=1..3", &options).unwrap();
    let games: Vec<_> = sweep.points.iter().map(|(_, it)| (it.games, it.stopped)).collect();
    assert_eq!(games, [(1, true), (1, true), (0, true)]);
    assert!(sweep.to_csv().ends_with(&format!("\n3,0{}\n", ",".repeat(15))));
    assert_eq!(sweep.to_svg("", Lang::En).matches("<circle").count(), 2 * 4);
}

#[test]
fn the_csv_and_the_chart_show_every_point() {
    let mut sweep = Sweep::new(Dimension::Kinds, [1, 2]);
    sweep.solvable = true;
    let sweep = rate_sweep(&sweep, &options(20), |_| {}).unwrap();
    assert_eq!(
        sweep.to_csv().lines().take(2).collect::<Vec<_>>(),
        [
            "kinds,games,random,random_low,random_high,greedy,greedy_low,greedy_high",
            "1,20,1.000000,0.838875,1.000000,1.000000,0.838875,1.000000",
        ]
    );
    let svg = sweep.to_svg("<b> & \u{0}", Lang::Zh);
    assert!(svg.contains("&lt;b&gt; &amp; \u{fffd}</text>") && svg.contains(">贪心<"), "{svg}");
    assert_eq!(["<polygon", "<polyline", "<circle"].map(|tag| svg.matches(tag).count()), [2, 2, 4]);
}

#[test]
fn sweeps_parse_from_ranges_and_lists() {
    let values = |text: &str| text.parse::<Sweep>().map(|it| (it.dimension, it.values)).unwrap();
    assert_eq!(values("kinds=6..8"), (Dimension::Kinds, vec![6, 7, 8]));
    assert_eq!(values("Tiles = 30..=36"), (Dimension::Tiles, vec![30, 33, 36]));
    assert_eq!(values("tiles=30..100:30"), (Dimension::Tiles, vec![30, 60, 90]));
    assert_eq!(values("层数＝3，5"), (Dimension::Layers, vec![3, 5]));
}

#[test]
fn refuses_what_cannot_be_rated() {
    for text in ["kinds", "kinds=", "colours=1..3", "kinds=1..", "kinds=1..3:0", "kinds=-1"] {
        assert_says(text.parse::<Sweep>().unwrap_err(), "is not a sweep");
    }
    for text in ["kinds=9..3", "layers=1..4000000000"] {
        assert_says(swept(text, &options(1)).unwrap_err(), "from 1 to 400 values");
    }
    assert_says(swept("kinds=6..16", &options(1)).unwrap_err(), "cannot make 16 kinds");
    assert_says(swept("tiles=44,45", &options(1)).unwrap_err(), "cannot make 44 tiles");
    let mut sweep = Sweep::new(Dimension::Layers, [3]);
    sweep.levels.outline = Outline::from_json(LAYOUT).ok();
    assert_says(rate_sweep(&sweep, &options(1), |_| {}).unwrap_err(), "only its kinds");

    for games in [0, u64::MAX] {
        assert_says(rated(&trap(), &options(games)).unwrap_err(), "from 1 to 1000000000");
    }
    let mut nobody = options(1);
    nobody.players.clear();
    assert_says(rated(&trap(), &nobody).unwrap_err(), "name at least one");
}

/// One click of the lookahead player on this board tries a billion positions, and a game has 1,023.
#[test]
fn cancelling_reaches_inside_a_game_of_a_rating_and_of_a_tuning() {
    let cancelled_in_play = || {
        let checks = AtomicUsize::new(0);
        Budget::new().with_cancel(Cancel::when(move || checks.fetch_add(1, Relaxed) > 3))
    };
    let flat = GenerateOptions::default().with_tiles(1_023).with_layers(1);
    let level = generate_layout(&flat, SEED).unwrap().deal(SEED.into());
    let options = options(1).with_players([Player::Lookahead]).with_threads(1);
    let rating = rate(&level, &options.with_budget(cancelled_in_play()), |_| {}).unwrap();
    assert_eq!((rating.games, rating.stopped), (0, true));

    let target = TuneOptions::default().with_players([Player::Lookahead]).with_threads(1);
    let tuned = tune(&flat, &target.with_budget(cancelled_in_play()), SEED, |_| {}).unwrap();
    assert_eq!((tuned.wins.total(), tuned.stopped), (0, true));
}
