//! The solver and brute force find the same winning moves in random positions.
//!
//! One solver serves all the positions of a set of rules, so that a result which is stored for one
//! position and wrongly used for another is caught.

use std::ops::Range;

use deck::{Budget, Generator, Seed, below, shuffle};
use doudizhu_endgame::{Position, SolveOptions, Solver, Verdict};
use doudizhu_split::{Hand, Kind, Play, Rank, RuleSet, Rules};

use crate::assert_line_fits;
use crate::brute::{Brute, State};

/// Takes up to `size` cards from `stock`. Half the hands start with a long play, and some draw on
/// only a few ranks, since small fair hands seldom have chains, planes or fours.
fn draw(stock: &mut Hand, size: usize, rng: &mut Generator) -> Hand {
    let span = [4, 7, 15, 15][below(rng, 4)];
    let ranks = &Rank::ALL[below(rng, 16 - span)..][..span];
    let mut hand = Hand::EMPTY;
    if below(rng, 2) == 0 {
        let (width, length) = [(1, 5), (2, 3), (3, 2), (3, 1), (4, 1)][below(rng, 5)];
        let run = &Rank::ALL[below(rng, 14 - length)..][..length];
        let body = Hand::from_cards(run.repeat(width)).unwrap();
        if stock.contains(body) && body.len() <= size {
            hand = body;
        }
    }
    let mut cards: Vec<Rank> = (*stock - hand).cards().collect();
    shuffle(&mut cards, rng);
    cards.sort_by_key(|rank| !ranks.contains(rank));
    hand = hand.try_add(Hand::from_cards(cards.drain(..size - hand.len())).unwrap()).unwrap();
    *stock -= hand;
    hand
}

/// Takes from `stock` what a rare play is made of, if it is there, and up to `spare` more cards:
/// for DouZero three adjacent trios and often a fourth, and for Botzone two adjacent fours.
fn draw_odd(stock: &mut Hand, set: RuleSet, spare: usize, rng: &mut Generator) -> Hand {
    let runs: &[(usize, usize)] = match set {
        RuleSet::Douzero => &[(3, 3), (3, 1)][..1 + below(rng, 4).min(1)],
        _ => &[(4, 2)],
    };
    let mut hand = Hand::EMPTY;
    for &(width, length) in runs {
        let runs = Rank::ALL[..13].windows(length);
        let runs = runs.map(|run| Hand::from_cards(run.repeat(width)).unwrap());
        let held = Vec::from_iter(runs.filter(|&run| stock.contains(run)));
        if !held.is_empty() {
            let run = held[below(rng, held.len())];
            (hand, *stock) = (hand.try_add(run).unwrap(), *stock - run);
        }
    }
    let more = 1 + below(rng, spare) + 2 * usize::from(hand.len() == 9);
    let mut cards: Vec<Rank> = stock.cards().collect();
    shuffle(&mut cards, rng);
    let more = Hand::from_cards(cards.drain(..more)).unwrap();
    *stock -= more;
    hand.try_add(more).unwrap()
}

/// A position in which one or two hands, and half the time the table, are made for rare plays.
fn odd_position(players: usize, set: RuleSet, seed: Seed) -> (Position, State) {
    let (rng, mut stock, rules) = (&mut seed.generator(), Hand::DECK, Rules::new(set));
    let mut plays = rules.leads(draw_odd(&mut stock, set, 4, rng));
    plays.retain(|play| play.length() > 1 && play.kind().has_kickers());
    let (mut hands, first) = ([Hand::EMPTY; 3], below(rng, players));
    for index in 0..players {
        hands[(first + index) % players] = match index == 0 || below(rng, 2 * players - 2) == 0 {
            true => draw_odd(&mut stock, set, 4 - players, rng),
            false => draw(&mut stock, 1 + below(rng, 3), rng),
        };
    }
    lead_or_reply(&hands[..players], &plays, rules, rng)
}

fn random_position(players: usize, most: usize, rules: Rules, seed: Seed) -> (Position, State) {
    let (rng, mut stock) = (&mut seed.generator(), Hand::DECK);
    let hands = Vec::from_iter((0..players).map(|_| {
        let size = 1 + below(rng, most).max(below(rng, most));
        draw(&mut stock, size, rng)
    }));
    let plays = rules.leads(draw(&mut stock, 8, rng));
    lead_or_reply(&hands, &plays, rules, rng)
}

/// A lead or, half the time, the middle of a trick with one of `plays` to beat.
fn lead_or_reply(
    hands: &[Hand],
    plays: &[Play],
    rules: Rules,
    rng: &mut Generator,
) -> (Position, State) {
    let players = hands.len();
    let mut state =
        State { hands: [Hand::EMPTY; 3], turn: below(rng, players), last: None, passes: 0 };
    state.hands[..players].copy_from_slice(hands);
    let lead = Position::new(hands, state.turn, rules).unwrap();
    if plays.is_empty() || below(rng, 2) == 0 {
        return (lead, state);
    }
    let last = plays[below(rng, plays.len())];
    (state.last, state.passes) = (Some(last), below(rng, players - 1));
    let by = (state.turn + players - 1 - state.passes) % players;
    (lead.with_play_to_beat(last, by).unwrap(), state)
}

/// Checks a position for each seed, with hands of up to `most` cards.
fn check(solver: &mut Solver, rules: Rules, players: usize, most: usize, seeds: Range<u64>) {
    check_each(solver, seeds, |seed| random_position(players, most, rules, seed));
}

fn check_each(solver: &mut Solver, seeds: Range<u64>, make: impl Fn(Seed) -> (Position, State)) {
    let (mut wins, count) = (0, seeds.end - seeds.start);
    for seed in seeds {
        let (position, state) = make(Seed::new(seed));
        let expected = Brute::new(position.hands().len(), position.rules()).winning_moves(state);
        let verdict = if expected.is_empty() { Verdict::Lose } else { Verdict::Win };
        assert_eq!(solver.verdict(&position, &Budget::new()), verdict, "{position:?}");

        let solution = solver.solve(&position, &SolveOptions::default().with_all(true));
        assert_eq!((solution.verdict, &solution.winning), (verdict, &expected), "{position:?}");
        assert_line_fits(&position, &solution);
        wins += u64::from(verdict == Verdict::Win);
    }
    assert!(count / 10 < wins && wins < count * 9 / 10, "{wins} of {count} is one-sided");
}

fn random_bans(seed: u64) -> Rules {
    let rng = &mut Seed::new(seed).generator();
    let rules = Rules::new(RuleSet::ALL[below(rng, RuleSet::ALL.len())]);
    (0..3).fold(rules, |rules, _| rules.ban(Kind::ALL[below(rng, Kind::ALL.len())]))
}

#[test]
fn two_players_under_each_rule_set() {
    let solver = &mut Solver::new();
    for (index, &set) in (0..).zip(RuleSet::ALL) {
        check(solver, Rules::new(set), 2, 8, index * 2_000..(index + 1) * 2_000);
    }
}

#[test]
fn three_players_under_each_rule_set() {
    let solver = &mut Solver::new();
    for (index, &set) in (0..).zip(RuleSet::ALL) {
        check(solver, Rules::new(set), 3, 5, index * 1_000..(index + 1) * 1_000);
    }
    check(solver, Rules::default(), 3, 7, 4_000..4_200);
}

/// A position in which one hand is a few high cards, which may lie in wait for the longer ones.
fn trap_position(players: usize, rules: Rules, seed: Seed) -> (Position, State) {
    let (rng, mut stock) = (&mut seed.generator(), Hand::DECK);
    let top = Rank::ALL[8 + below(rng, 5)];
    let mut high = Hand::from_cards(vec![top; 1 + below(rng, 2)]).unwrap();
    stock -= high;
    high = high.try_add(draw(&mut stock, below(rng, 3), rng)).unwrap();
    let mut hands = Vec::from_iter(
        (1..players).map(|_| draw(&mut stock, 4 + below(rng, 14 - 3 * players), rng)),
    );
    hands.insert(below(rng, players), high);
    lead_or_reply(&hands, &rules.leads(draw(&mut stock, 3, rng)), rules, rng)
}

#[test]
fn traps() {
    let solver = &mut Solver::new();
    for (index, &set) in (0..).zip(RuleSet::ALL) {
        for players in [2, 3] {
            let seeds = index * 400..(index + 1) * 400;
            check_each(solver, seeds, |seed| trap_position(players, Rules::new(set), seed));
        }
    }
}

#[test]
fn the_rare_plays_of_douzero() {
    let solver = &mut Solver::new();
    check_each(solver, 0..200, |seed| odd_position(2, RuleSet::Douzero, seed));
    check_each(solver, 0..20, |seed| odd_position(3, RuleSet::Douzero, seed));
}

#[test]
fn the_shuttles_of_botzone() {
    let solver = &mut Solver::new();
    check_each(solver, 0..500, |seed| odd_position(2, RuleSet::Botzone, seed));
    check_each(solver, 0..100, |seed| odd_position(3, RuleSet::Botzone, seed));
}

#[test]
fn a_shuttle_with_kickers_is_not_taken_for_a_bare_one() {
    let (rules, mut solver) = (Rules::new(RuleSet::Botzone), Solver::new());
    let mut against = |cards: &str| {
        let mut readings = rules.readings(cards.parse().unwrap());
        let shuttle = readings.find(|play| play.kind() == Kind::FourSingles).unwrap();
        let position = crate::position("55556666 SB", 0, rules).with_play_to_beat(shuttle, 1);
        solver.verdict(&position.unwrap(), &Budget::new())
    };
    assert_eq!(against("33334444789X"), Verdict::Lose);
    assert_eq!(against("33334444"), Verdict::Win);
}

#[test]
fn each_ban_and_several_at_once() {
    let solver = &mut Solver::new();
    let single_bans = Kind::ALL.iter().map(|&kind| Rules::default().ban(kind));
    for (index, rules) in (0..).zip(single_bans.chain((0..10).map(random_bans))) {
        check(solver, rules, 2, 8, index * 120..(index + 1) * 120);
        check(solver, rules, 3, 5, index * 60..(index + 1) * 60);
    }
}

#[test]
fn a_table_that_keeps_filling_up() {
    let solver = &mut Solver::with_memory(0);
    check(solver, Rules::default(), 2, 10, 10_000..10_200);
    check(solver, Rules::default(), 3, 5, 10_000..10_500);
}

#[test]
#[ignore = "takes several minutes, even with --release"]
fn many_larger_positions() {
    let solver = &mut Solver::new();
    let rule_sets = RuleSet::ALL.iter().map(|&set| (Rules::new(set), 4));
    let bans = (100..112).map(|seed| (random_bans(seed), 1));
    for (index, (rules, share)) in (1..).zip(rule_sets.chain(bans)) {
        let seeds = |count: u64| index << 32..(index << 32) + count * share;
        check(solver, rules, 2, 9, seeds(1_000));
        check(solver, rules, 2, 12, seeds(60));
        check(solver, rules, 3, 5, seeds(1_500));
        check(solver, rules, 3, 7, seeds(100));
    }
}
