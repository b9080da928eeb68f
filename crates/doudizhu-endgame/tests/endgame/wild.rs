//! Endgames with wild cards.

use base::Budget;
use deck::{Deck, Seed};
use doudizhu_endgame::{MoveError, Position, SolveOptions, Solver, Verdict};
use doudizhu_split::{Hand, Kind, Rank, RuleSet, Rules, Wild};

use crate::brute::{Brute, State};
use crate::{assert_line_fits, position};

fn with_wild(hands: &str, wild: &str) -> Position {
    let hands: Vec<Hand> = hands.split(' ').map(|hand| hand.parse().unwrap()).collect();
    Position::new_wild(&hands, 0, Rules::default().with_wild(wild.parse::<Wild>().unwrap()))
        .unwrap()
}

/// Hands from a few ranks, one of them wild, so that wilds, bombs and planes are common.
fn deal(seed: u64, players: usize, cards: usize) -> Position {
    let (mut deck, seed_index) = (Deck::with_jokers(), seed as usize);
    deck.shuffle(&mut Seed::new(seed).generator());
    let (low, ranks) = (seed_index % 13, 5 + seed_index % 4);
    let is_near = |rank: &Rank| rank.index() >= 13 || (rank.index() + 13 - low) % 13 < ranks;
    let pool = Vec::from_iter(deck.cards().iter().map(|&card| Rank::from(card)).filter(is_near));
    let hands =
        pool.chunks(cards).take(players).map(|cards| Hand::from_cards(cards.to_vec()).unwrap());
    let mut rules = Rules::new(RuleSet::ALL[seed_index % 5]);
    if seed.is_multiple_of(3) {
        rules = rules.ban(Kind::ALL[seed_index / 3 % 14]);
    }
    let wild = Wild::ALL[(low + seed_index / 13 % 5) % 13];
    Position::new_wild(&Vec::from_iter(hands), seed_index % players, rules.with_wild(wild)).unwrap()
}

fn assert_agrees(solver: &mut Solver, position: &Position) {
    let (players, turn) = (position.hands().len(), position.turn());
    let mut hands = [Hand::EMPTY; 3];
    hands[..players].copy_from_slice(position.hands());
    let passes = position.to_beat().map_or(0, |(_, by)| (turn + players - by - 1) % players);
    let state = State { hands, turn, last: position.to_beat().map(|(play, _)| play), passes };
    let expected = Brute::with_rules(players, position.wild_rules()).winning_moves(state);

    let solution = solver.solve(position, &SolveOptions::default().with_all(true));
    assert_eq!(solution.winning, expected, "{position:?}");
    assert_eq!(solution.verdict == Verdict::Win, !expected.is_empty(), "{position:?}");
    assert_line_fits(position, &solution);
}

#[test]
fn every_winning_move_agrees_with_brute_force() {
    // One solver for all, so that what it keeps between rules is tested too.
    for mut solver in [Solver::new(), Solver::with_memory(0)] {
        for seed in 0..130 {
            for (players, cards) in [(2, 7), (3, 4)] {
                let lead = deal(seed, players, cards);
                assert_agrees(&mut solver, &lead);
                let moves = lead.moves();
                let next =
                    moves.get(seed as usize % moves.len().max(1)).map(|&play| lead.after(play));
                if let Some(next) = next.map(Result::unwrap).filter(|next| next.winner().is_none())
                {
                    assert_agrees(&mut solver, &next);
                }
            }
        }
    }
}

#[test]
fn a_wild_changes_the_verdict() {
    let (mut solver, budget) = (Solver::new(), Budget::new());
    let plain = position("3456K 2", 0, Rules::default());
    assert_eq!(solver.verdict(&plain, &budget), Verdict::Lose);
    assert_eq!(solver.verdict(&with_wild("3456K 2", "K"), &budget), Verdict::Win);
    assert_eq!(solver.verdict(&plain, &budget), Verdict::Lose);
}

#[test]
fn a_stopped_search_is_unknown() {
    let position = with_wild("33456778899XJQKA2 345566789XXJJQKA2", "7");
    assert_eq!(Solver::new().verdict(&position, &Budget::new().with_nodes(50)), Verdict::Unknown);
}

#[test]
fn a_play_must_be_one_of_the_rules_in_use() {
    let (sevens, kings) = (with_wild("7K3 2", "7"), with_wild("7K3 2", "K"));
    let two_kings = sevens.reading("7K".parse().unwrap()).unwrap();
    assert!(sevens.after(Some(two_kings)).is_ok());
    assert_eq!(kings.after(Some(two_kings)), Err(MoveError::NoSuchPlay));
    let plain = position("7K3 2", 0, Rules::default());
    assert_eq!(plain.after(Some(two_kings)), Err(MoveError::NoSuchPlay));
}
