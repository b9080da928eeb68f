//! `endgame`: a verdict on each published puzzle, from an empty table, on one thread.
//!
//! The baseline is the textbook solver: negamax over packed hands with an exact-key transposition
//! table, long plays first. It uses the same move generator as ours.

use std::cmp::Reverse;
use std::hint::black_box;
use std::ops::ControlFlow;

use criterion::{Criterion, SamplingMode};
use deck::Budget;
use doudizhu_endgame::{Position, Solver, Verdict};
use doudizhu_split::{Hand, Kind, Play, Rank, RuleSet, Rules};
use rustc_hash::FxHashMap;

const RULES: Rules = Rules::new(RuleSet::Rlcard);

struct Puzzle {
    hands: [Hand; 2],
    leader_wins: bool,
}

fn published() -> Vec<Puzzle> {
    let table = include_str!("../tests/data/endgames.tsv");
    let rows = table.lines().map(|line| Vec::from_iter(line.split('\t')));
    rows.filter(|row| row[0] == "published")
        .map(|row| Puzzle {
            hands: [row[1], row[2]].map(|hand| hand.parse().unwrap()),
            leader_wins: row[3] == "win",
        })
        .collect()
}

fn ours(hands: [Hand; 2]) -> bool {
    let position = Position::new(&hands, 0, RULES).unwrap();
    Solver::new().verdict(&position, &Budget::new()) == Verdict::Win
}

fn baseline([leader, other]: [Hand; 2]) -> bool {
    Textbook::default().wins(leader, other, None)
}

/// All that matters about a play to beat: its kind, length and rank.
type ToBeat = Option<(Kind, u8, Rank)>;

#[derive(Default)]
struct Textbook {
    table: FxHashMap<(Hand, Hand, ToBeat), bool>,
    /// The plays of each position on the path from the root, one list after another.
    plays: Vec<Play>,
}

impl Textbook {
    fn wins(&mut self, mover: Hand, other: Hand, last: Option<Play>) -> bool {
        let key = (mover, other, last.map(|play| (play.kind(), play.length() as u8, play.rank())));
        if let Some(&wins) = self.table.get(&key) {
            return wins;
        }
        let start = self.plays.len();
        let keep = |play| {
            self.plays.push(play);
            ControlFlow::<()>::Continue(())
        };
        let _ = match last {
            None => RULES.visit_leads(mover, keep),
            Some(last) => RULES.visit_replies(mover, last, keep),
        };
        self.plays[start..].sort_by_key(|play| Reverse(play.cards().len()));
        let wins = (start..self.plays.len()).any(|index| {
            let play = self.plays[index];
            play.cards() == mover || !self.wins(other, mover - play.cards(), Some(play))
        }) || (last.is_some() && !self.wins(other, mover, None));
        self.plays.truncate(start);
        self.table.insert(key, wins);
        wins
    }
}

fn main() {
    let puzzles = published();
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("endgame");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, solve) in [("ours", ours as fn([Hand; 2]) -> bool), ("baseline", baseline)] {
        group.bench_function(name, |b| {
            // Each side must give the table's verdict, and so the other side's.
            b.iter(|| {
                for Puzzle { hands, leader_wins } in &puzzles {
                    assert_eq!(solve(black_box(*hands)), *leader_wins, "{name}: {hands:?}");
                }
            });
        });
    }
    group.finish();
}
