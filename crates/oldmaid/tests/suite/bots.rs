//! What each bot does. The full panel of opponents is the `habits` benchmark.

use arena::{Agent, Game, MatchOptions, from_fn, run_match};
use deck::{Budget, Seed, below};
use oldmaid::{Action, Bot, OldMaid, Options, Phase, Variant};

fn win_rate<B: Agent<OldMaid>>(bot: Bot, other: impl Fn() -> B + Sync, table: Options) -> f64 {
    let options = MatchOptions::default().with_games(2_000).with_block(Bot::MATCH_BLOCK);
    let (options, budget) = (options.with_threads(1), Budget::new());
    run_match(&table, || bot.agent(), other, &options, &budget, |_| {}).unwrap().win_rate
}

/// Mixes, and then hides a ghost at the left end, or draws from there, or both.
fn left_hander(hides: bool, draws: bool) -> impl Agent<OldMaid> {
    from_fn::<OldMaid>(move |view, legal, rng| match (view.phase(), view.ghost()) {
        (Phase::Arrange, _) if view.rearrangements() == 0 => Action::Mix,
        (Phase::Arrange, Some(from @ 1..)) if hides => Action::Move { from, to: 0 },
        (Phase::Arrange, _) => Action::Offer,
        (Phase::Draw, _) if draws => Action::Draw(0),
        _ => legal[below(rng, legal.len())],
    })
}

#[test]
fn each_bot_beats_the_textbook_by_more_than_the_last() {
    let rates = [Bot::Random, Bot::Easy, Bot::Normal, Bot::Hard]
        .map(|bot| win_rate(bot, || Bot::Textbook.agent(), Options::default()));
    assert!(rates.is_sorted() && (rates[0] - 0.5).abs() < 0.03 && rates[3] > 0.62, "{rates:?}");
}

#[test]
fn only_the_hard_bot_learns_a_hiding_place() {
    let rate = |bot| win_rate(bot, || left_hander(true, false), Options::default());
    assert!(rate(Bot::Hard) > 0.7 && rate(Bot::Normal) < 0.53);
}

#[test]
fn the_hard_bot_lures_in_every_variant() {
    let joker = Options::default().with_variant(Variant::Joker);
    let hidden = Options::default().with_variant(Variant::Hidden);
    for (table, least) in [(joker, 0.95), (joker.with_ghosts(3), 0.65), (hidden, 0.6)] {
        let rate = win_rate(Bot::Hard, || left_hander(false, true), table);
        assert!(rate > least, "{table:?}: {rate}");
    }
}

#[test]
fn the_textbook_draws_from_the_middle() {
    let deals =
        (0..100).map(|seed| OldMaid::start(&Options::default(), Seed::new(seed), &mut |_| {}));
    let mut game = deals.flatten().find(|game| game.view(1).hand().len() == 9).unwrap();
    game.play(&Action::Offer, &mut |_| {}).unwrap();
    let (view, rng, mut bot) = (game.view(0), &mut Seed::new(1).generator(), Bot::Textbook.agent());
    let draws: Vec<Action> = (0..40_000).map(|_| bot.choose(&view, &[], rng)).collect();
    for position in 0..9 {
        let count = draws.iter().filter(|&&draw| draw == Action::Draw(position)).count();
        let expected = 0.3 / 9.0 + if (2..=6).contains(&position) { 0.7 / 5.0 } else { 0.0 };
        assert!((count as f64 / 40_000.0 - expected).abs() < 0.007, "position {position}");
    }
}
