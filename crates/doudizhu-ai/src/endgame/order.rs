//! Which moves to try first. Nothing here can change a verdict.

use std::ops::ControlFlow;

use doudizhu_split::{Hand, Kind, Play, Rules};

use super::cache::Cache;
use super::plan::{Plan, Plans};
use super::prune::Pruner;
use super::threat::{Tally, Threat, groups_play_whole};
use super::tune::w;
use super::{Position, ranks};

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) play: Option<Play>,
    /// The lower, the sooner it is tried.
    pub(super) cost: i32,
}

pub(super) struct Judge {
    rules: Rules,
    counts_wins: bool,
    plans: Cache<Plans>,
}

impl Judge {
    pub(super) fn new(rules: Rules, bytes: usize) -> Judge {
        Judge { rules, counts_wins: groups_play_whole(rules), plans: Cache::new(bytes) }
    }

    #[inline]
    fn plans<T>(&mut self, hand: Hand, read: impl FnOnce(&[Plan]) -> T) -> T {
        if ranks::chain_starts(hand.to_bits()) == [0; 3] {
            read(&[Plan::without_chains(hand)])
        } else {
            read(self.plans.get(hand, || Plan::best(hand, self.rules)))
        }
    }

    /// Whether `hand` is sure to win if it leads.
    #[inline]
    pub(super) fn runs_out(&mut self, hand: Hand, threat: &Threat) -> bool {
        let rules = self.rules;
        self.counts_wins
            && !threat.bombs
            && self.plans(hand, |plans| {
                plans.iter().any(|plan| threat.loses_to(&threat.tally(plan, rules)))
            })
    }

    /// Lists the moves worth trying, or breaks with one that is sure to win.
    pub(super) fn list(
        &mut self,
        position: &Position,
        threat: &Threat,
        out: &mut Vec<Candidate>,
    ) -> ControlFlow<Play> {
        let hand = position.hands()[position.turn()];
        let pruner = Pruner::new(position);
        let rules = self.rules;
        let visit = |play: Play| {
            if play.cards() == hand {
                return ControlFlow::Break(play);
            }
            if !pruner.skips(play) {
                out.push(Candidate { play: Some(play), cost: 0 });
            }
            ControlFlow::Continue(())
        };
        match position.to_beat() {
            None => rules.visit_leads(hand, visit),
            Some((last, _)) => rules.visit_replies(hand, last, visit),
        }?;
        let _ = threat;
        ControlFlow::Continue(())
    }

    pub(super) fn rate(
        &mut self,
        position: &Position,
        threat: &Threat,
        list: &mut [Candidate],
    ) -> ControlFlow<Play> {
        let hand = position.hands()[position.turn()];
        let rules = self.rules;
        let b = if position.to_beat().is_some() { 50 } else { 20 }
            + if position.partner().is_some() { 60 } else { 0 };
        let foe = if position.turn() > 0 {
            position.hands()[0]
        } else {
            position.hands()[position.hands().len() - 1]
        };
        let foe_groups = self.plans(foe, |plans| plans[0].groups);
        let foe_sets = ranks::by_count(foe_groups);
        let second = ranks::from_highest(ranks::at_least(foe.to_bits(), 1) & !threat.safe[0]);
        for candidate in list {
            let rest = candidate.play.map_or(hand, |play| hand - play.cards());
            let (mut cost, mut sure) = (i32::MAX, false);
            self.plans(rest, |plans| {
                for plan in plans {
                    let tally = threat.tally(plan, rules);
                    sure |= threat.loses_to(&tally);
                    cost = cost.min(burden(plan, &tally, threat, second, b));
                }
            });
            if let Some(play) = candidate.play {
                let followed = threat.may_follow(play);
                if sure && !followed && self.counts_wins {
                    return ControlFlow::Break(play);
                }
                let rank = play.rank().index() as i32;
                cost += w(b + 12) * rank - w(b + 13) * play.cards().len() as i32;
                if !followed {
                    cost -= if threat.bombs { w(b + 14) } else { w(b + 15) };
                } else if play.length() == 1 {
                    let size = usize::from(play.body().count(play.rank()));
                    let above = ranks::ALL << 4 << (4 * rank);
                    let mine = ranks::at_least(rest.to_bits(), size as u64);
                    let my_safe = ranks::from_highest(mine);
                    if foe_sets[size - 1] & above & !my_safe != 0 {
                        cost += w(b + 16);
                    }
                    if foe_sets[size - 1] & above != 0 {
                        cost += w(b + 17);
                    }
                    if mine & threat.safe[size - 1] << 4 != 0 {
                        cost -= w(b + 18);
                    }
                    if play.kind() == Kind::Single {
                        cost += w(b + 19);
                    }
                    if play.cards().len() as i32 == threat.cards {
                        cost += w(b + 20);
                    }
                }
                if let Some(top) = play.kickers().highest() {
                    cost += w(b + 21) * top.index() as i32;
                }
                if let Some(partner) = position.partner() {
                    let ph = position.hands()[partner];
                    if play.length() == 1 && Threat::of(ph).may_follow(play) {
                        cost -= if ph.len() == play.cards().len() { w(b + 24) } else { w(b + 25) };
                    }
                }
            } else {
                cost += w(b + 22);
                if position.to_beat().is_some_and(|(_, by)| position.is_on_moving_side(by)) {
                    cost -= w(b + 23);
                }
            }
            candidate.cost = cost;
        }
        ControlFlow::Continue(())
    }
}

#[inline]
fn burden(plan: &Plan, tally: &Tally, threat: &Threat, second: u64, b: usize) -> i32 {
    let small = tally.low_singles + tally.low_pairs;
    let groups = ranks::at_least(plan.groups, 1);
    w(b) * tally.low_singles
        + w(b + 1) * tally.low_pairs
        + w(b + 2) * tally.large_losers
        + w(b + 3) * ranks::len(groups)
        + w(b + 4) * plan.chains().len() as i32
        - w(b + 5) * tally.carried.min(small)
        - w(b + 6) * tally.won_back
        - w(b + 7) * tally.bombs
        - w(b + 8) * ranks::len(plan.groups & (threat.safe[0] << 4) * 7)
        - w(b + 9) * ranks::len(plan.groups & threat.safe[0] * 7)
        - w(b + 10) * ranks::len(groups & second)
        - w(b + 11) * i32::from(threat.loses_to(tally))
}
