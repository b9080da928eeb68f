//! Every row of the tables of known endgames.

use std::collections::BTreeSet;

use deck::Budget;
use doudizhu_endgame::{Position, SolveOptions, Solver, Verdict};
use doudizhu_split::{Hand, RuleSet, Rules};

use crate::proofs::Checker;
use crate::{assert_line_fits, position};

fn rows(table: &str) -> Vec<[&str; 6]> {
    let cells = |line| {
        let mut cells = str::split(line, '\t');
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    };
    table.lines().skip(1).map(cells).collect()
}

/// `verdict` may be `unknown` and `leads` may be `?`, where the table does not say.
fn check(position: &Position, verdict: &str, leads: &str) {
    let solution = Solver::new().solve(position, &SolveOptions::default().with_all(leads != "?"));
    match verdict {
        "win" => assert_eq!(solution.verdict, Verdict::Win, "{position:?}"),
        "lose" => assert_eq!(solution.verdict, Verdict::Lose, "{position:?}"),
        _ => assert_ne!(solution.verdict, Verdict::Unknown, "{position:?}"),
    }
    assert_line_fits(position, &solution);
    if leads != "?" {
        let listed = leads.split(' ').filter(|&cards| cards != "-");
        let expected: BTreeSet<Hand> = listed.map(|cards| cards.parse().unwrap()).collect();
        let found = solution.winning.iter().map(|play| play.unwrap().cards()).collect();
        assert_eq!(expected, found, "{position:?}");
    }
}

fn check_two_player_set(name: &str, size: usize) {
    let mut rows = rows(include_str!("../data/endgames.tsv"));
    rows.retain(|[set, ..]| *set == name);
    assert_eq!(rows.len(), size);
    for [_, leader, other, verdict, leads, _] in rows {
        let rules = Rules::new(RuleSet::Rlcard);
        check(&position(&format!("{leader} {other}"), 0, rules), verdict, leads);
    }
}

#[test]
fn published_puzzles() {
    check_two_player_set("published", 33);
}

#[test]
fn random_deals() {
    check_two_player_set("random", 30);
}

/// Checks the solver's verdict on the chosen two-player rows, by playing every move of the loser.
fn check_proofs(is_chosen: fn(&[&str; 6]) -> bool) {
    for [_, leader, other, ..] in
        rows(include_str!("../data/endgames.tsv")).into_iter().filter(is_chosen)
    {
        let position = position(&format!("{leader} {other}"), 0, Rules::new(RuleSet::Rlcard));
        match Solver::new().verdict(&position, &Budget::new()) {
            Verdict::Win => Checker::default().assert_won(&position),
            _ => Checker::default().assert_lost(&position),
        }
    }
}

#[test]
fn published_puzzles_have_plain_proofs() {
    check_proofs(|&[set, ..]| set == "published");
}

#[test]
#[ignore = "takes minutes, even with --release"]
fn the_unknown_rows_have_plain_proofs() {
    check_proofs(|&[_, _, _, verdict, ..]| verdict == "unknown");
}

#[test]
fn three_players() {
    let rows = rows(include_str!("../data/endgames3.tsv"));
    assert_eq!(rows.len(), 25);
    for [landlord, first, second, turn, verdict, leads] in rows {
        let hands = format!("{landlord} {first} {second}");
        check(&position(&hands, turn.parse().unwrap(), Rules::default()), verdict, leads);
    }
}
