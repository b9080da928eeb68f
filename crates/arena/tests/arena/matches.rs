use std::sync::Mutex;

use arena::{
    Agent, Game, GameResult, HighCard, HighCardView, MatchOptions, MatchReport, PlayError, Uniform,
    from_fn, play, run_match,
};
use deck::{Budget, Cancel, Generator, Seed};

/// Wins a trick as cheaply as it can, which is an edge for the second seat.
fn thrifty() -> impl Agent<HighCard> {
    from_fn::<HighCard>(|view, legal, _| {
        let lead = view.played.last().filter(|_| view.seat == 1);
        *legal.iter().find(|card| Some(*card) > lead).unwrap_or(&legal[0])
    })
}

fn run(options: &MatchOptions, budget: &Budget) -> (MatchReport, Vec<GameResult>) {
    let mut games = Vec::new();
    let on_game = |game: &GameResult| games.push(game.clone());
    (run_match(&(), thrifty, || Uniform, options, budget, on_game).unwrap(), games)
}

fn options(games: u64) -> MatchOptions {
    MatchOptions::default().with_games(games).with_seed(Seed::new(9))
}

#[test]
fn plays_each_deal_from_every_side_and_counts_them_right() {
    let (report, games) = run(&options(1_999), &Budget::new());
    assert_eq!((report.games, games.len()), (2_000, 2_000));
    for (number, game) in (0..).zip(&games) {
        assert_eq!((game.deal, &game.seats[..]), (number / 2, &[number as usize % 2][..]));
        let (mut ours, mut theirs) = (thrifty(), Uniform);
        let mut agents: [&mut dyn Agent<HighCard>; 2] = [&mut ours, &mut theirs];
        agents.rotate_left(game.side);
        assert_eq!(play(&(), game.seed, &mut agents), Ok(game.outcome));
    }
    assert_eq!(report.win_rate, games.iter().map(GameResult::score).sum::<f64>() / 2_000.0);
    assert!(report.ci95[0] > 0.5 && report.by_side[1] > report.by_side[0], "{report:?}");
}

#[test]
fn gives_the_same_games_on_any_number_of_threads_and_in_slices() {
    let options = options(600).with_block(7);
    let whole = run(&options.clone().with_threads(1), &Budget::new());
    for threads in [0, 2, 5] {
        assert_eq!(run(&options.clone().with_threads(threads), &Budget::new()), whole);
    }
    let slice = run(&options.with_first_deal(140).with_games(320), &Budget::new());
    assert_eq!(slice.1, whole.1[280..]);
}

#[test]
fn an_agent_lives_for_a_block_and_never_meets_a_deal_twice() {
    struct Counter<'a>(usize, &'a Mutex<Vec<usize>>);
    impl Agent<HighCard> for Counter<'_> {
        fn choose(&mut self, _: &HighCardView, legal: &[u8], _: &mut Generator) -> u8 {
            legal[0]
        }
        fn begin(&mut self, _: usize) {
            self.0 += 1;
        }
    }
    impl Drop for Counter<'_> {
        fn drop(&mut self) {
            self.1.lock().unwrap().push(self.0);
        }
    }

    let lives = Mutex::new(Vec::new());
    let options = options(50).with_block(10);
    run_match(&(), || Counter(0, &lives), || Uniform, &options, &Budget::new(), |_| {}).unwrap();
    let mut lives = lives.into_inner().unwrap();
    lives.sort_unstable();
    assert_eq!(lives, [5, 5, 10, 10, 10, 10]);
}

#[test]
fn a_control_shows_no_edge_between_equals() {
    let options = options(400).with_control(true);
    let equal = run_match(&(), thrifty, thrifty, &options, &Budget::new(), |_| {}).unwrap();
    assert_eq!(equal.control.unwrap().edge, 0.0);
    let control = run(&options, &Budget::new()).0.control.unwrap();
    assert!((control.win_rate - 0.5).abs() < 1e-9 && control.ci95[0] > 0.0, "{control:?}");
}

#[test]
fn stops_at_a_whole_deal_when_the_budget_ends() {
    for threads in [1, 3] {
        let options = options(u64::MAX).with_threads(threads);
        assert_eq!(run(&options, &Budget::new().with_nodes(9)).0.games, 10);

        let cancel = Cancel::new();
        cancel.cancel();
        let (report, _) = run(&options, &Budget::new().with_cancel(cancel));
        assert_eq!((report.games, report.ci95), (0, [0.0, 1.0]));
    }
}

#[test]
fn reports_a_cheat_and_an_empty_seat() {
    let cheat = || from_fn::<HighCard>(|_, _, _| 99);
    let error = run_match(&(), cheat, || Uniform, &options(10), &Budget::new(), |_| {});
    assert!(matches!(error, Err(PlayError::Illegal { seat: 0, .. })));
    let error = play::<HighCard>(&(), Seed::new(1), &mut [Uniform]);
    assert!(matches!(error, Err(PlayError::Seats { seats: 2, agents: 1, .. })));
}

#[test]
fn writes_csv() {
    let game = &run(&options(2), &Budget::new()).1[1];
    let won = u8::from(game.outcome.is_winner(1));
    assert_eq!(game.to_csv(), format!("0,{},1,1,{won},{won}", Seed::new(9).derive(0)));
    assert_eq!(HighCard::start(&(), game.seed, &mut |_| {}).unwrap().sides(), [[0], [1]]);
}
