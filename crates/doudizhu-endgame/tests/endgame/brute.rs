//! Minimax over every move. It shares only the move generator with the solver.

use doudizhu_split::{Hand, Play, Rules, WildRules};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) hands: [Hand; 3],
    pub(crate) turn: usize,
    pub(crate) last: Option<Play>,
    /// How many have passed since `last`.
    pub(crate) passes: usize,
}

pub(crate) struct Brute {
    players: usize,
    rules: WildRules,
    seen: FxHashMap<State, bool>,
}

impl Brute {
    pub(crate) fn new(players: usize, rules: Rules) -> Brute {
        Brute::with_rules(players, rules.into())
    }

    pub(crate) fn with_rules(players: usize, rules: WildRules) -> Brute {
        Brute { players, rules, seen: FxHashMap::default() }
    }

    pub(crate) fn winning_moves(&mut self, state: State) -> Vec<Option<Play>> {
        let mut moves = self.moves(state);
        moves.retain(|&play| self.wins_by(state, play));
        moves
    }

    fn moves(&self, state: State) -> Vec<Option<Play>> {
        let hand = state.hands[state.turn];
        match state.last {
            None => self.rules.leads(hand).into_iter().map(Some).collect(),
            Some(last) => {
                self.rules.replies(hand, last).into_iter().map(Some).chain([None]).collect()
            }
        }
    }

    fn wins_by(&mut self, state: State, play: Option<Play>) -> bool {
        let mut next = State { turn: (state.turn + 1) % self.players, ..state };
        match play {
            Some(play) if play.cards() == state.hands[state.turn] => return true,
            Some(play) => {
                next.hands[state.turn] -= play.cards();
                (next.last, next.passes) = (Some(play), 0);
            }
            None if state.passes + 2 == self.players => (next.last, next.passes) = (None, 0),
            None => next.passes += 1,
        }
        let next_wins = self.seen.get(&next).copied().unwrap_or_else(|| {
            let wins = self.moves(next).into_iter().rev().any(|play| self.wins_by(next, play));
            self.seen.insert(next, wins);
            wins
        });
        let are_partners = state.turn != 0 && next.turn != 0;
        next_wins == are_partners
    }
}
