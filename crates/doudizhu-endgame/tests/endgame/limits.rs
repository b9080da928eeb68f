//! Budgets and the cap on memory.

use std::time::Duration;

use deck::{Budget, Cancel};
use doudizhu_endgame::{Position, SolveOptions, Solver, Verdict};
use doudizhu_split::{RuleSet, Rules};

use crate::{assert_line_fits, position};

/// A loss that takes thousands of nodes to prove.
fn long_loss() -> Position {
    position("33467778899JKAA2 34489XXXJQQQKK22", 0, Rules::new(RuleSet::Rlcard))
}

#[test]
fn each_limit_gives_unknown() {
    let cancel = Cancel::new();
    cancel.cancel();
    let budgets = [
        Budget::new().with_nodes(100),
        Budget::new().with_time(Duration::ZERO),
        Budget::new().with_cancel(cancel),
    ];
    for budget in budgets {
        let options = SolveOptions::default().with_budget(budget).with_all(true);
        let solution = Solver::new().solve(&long_loss(), &options);
        assert_eq!(solution.verdict, Verdict::Unknown);
        assert!(solution.nodes <= 100 && solution.winning.is_empty() && solution.line.is_empty());
        assert_eq!(solution.undecided, long_loss().moves());
    }
}

#[test]
fn small_budgets_add_up_to_the_right_verdict() {
    let (mut solver, budget) = (Solver::new(), Budget::new().with_nodes(500));
    let verdicts = (0..1_000).map(|_| solver.verdict(&long_loss(), &budget));
    let decided = verdicts.enumerate().find(|&(_, verdict)| verdict != Verdict::Unknown);
    assert!(matches!(decided, Some((1.., Verdict::Lose))), "{decided:?}");

    solver.clear();
    assert_eq!(solver.verdict(&long_loss(), &budget), Verdict::Unknown);
}

#[test]
fn a_short_budget_never_gives_a_wrong_move() {
    let puzzle = position("355899KA2S 359XJJQQB", 0, Rules::default());
    let all = SolveOptions::default().with_all(true);
    let full = Solver::new().solve(&puzzle, &all);
    for nodes in (0..full.nodes).step_by(full.nodes as usize / 50) {
        let options = all.clone().with_budget(Budget::new().with_nodes(nodes));
        let part = Solver::new().solve(&puzzle, &options);
        assert_ne!(part.verdict, Verdict::Lose);
        assert!(part.winning.iter().all(|play| full.winning.contains(play)));
        let is_open = |play| part.winning.contains(play) || part.undecided.contains(play);
        assert!(full.winning.iter().all(is_open));
    }
}

#[test]
fn the_least_memory_is_slower_and_as_exact() {
    let [small, large] = [Solver::with_memory(0), Solver::new()]
        .map(|mut solver| solver.solve(&long_loss(), &SolveOptions::default()));
    assert_eq!((small.verdict, large.verdict), (Verdict::Lose, Verdict::Lose));
    assert!(small.nodes > large.nodes);
    assert_line_fits(&long_loss(), &small);
}
