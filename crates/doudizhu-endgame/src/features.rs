//! What makes a move look good. The features only order the moves, and cannot change a verdict.
//!
//! [`Scene::describe`] also proves one kind of win: a play that no opponent can beat, from a hand
//! that then runs out. Any partner passes, so its player leads again.

use doudizhu_split::{Hand, Kind, Play};

use crate::judge::{Judge, Outlook};
use crate::threat::Threat;
use crate::weights::Feature;
use crate::{Position, ranks};

/// What the features of all the moves of one position share.
pub(crate) struct Scene {
    hand: Hand,
    to_beat: Option<(Play, usize)>,
    threat: Threat,
    /// The ranks at which an opponent holds at least one, two, three and four cards.
    theirs: [u64; 4],
    /// The ranks that only the opponents' highest rank beats.
    nearly_safe: u64,
    /// The ranks at or below the opponents' median rank.
    very_low: u64,
    partner: Option<Partner>,
}

struct Partner {
    cards: Threat,
    outlook: Outlook,
    /// Whether the partner moves before the landlord does.
    is_next: bool,
}

impl Scene {
    #[inline]
    pub(crate) fn new(position: &Position, judge: &mut Judge) -> Scene {
        let (hands, threat) = (position.hands(), Threat::to(position));
        let theirs = [1, 2, 3, 4].map(|size| {
            let opponents = position.opponents().iter();
            opponents.fold(0, |set, hand| set | ranks::at_least(hand.to_bits(), size))
        });
        let held = theirs[0];
        let upper_half = (0..ranks::len(held) / 2).fold(held, |upper, _| upper & (upper - 1));
        Scene {
            hand: hands[position.turn()],
            to_beat: position.to_beat(),
            threat,
            theirs,
            nearly_safe: ranks::from_highest(held & !threat.safe[0]),
            very_low: !ranks::above_lowest(upper_half),
            partner: position.partner().map(|seat| Partner {
                cards: Threat::of(hands[seat]),
                outlook: judge.outlook(hands[seat], &threat),
                is_next: seat == 2,
            }),
        }
    }

    /// Gives each feature of a move to `add`, and returns the outlook of the cards that stay
    /// behind. A move that is sure to win has neither.
    #[inline]
    pub(crate) fn describe(
        &self,
        play: Option<Play>,
        judge: &mut Judge,
        add: &mut impl FnMut(Feature, i32),
    ) -> Option<Outlook> {
        let rest = play.map_or(self.hand, |play| self.hand - play.cards());
        let ours = judge.outlook(rest, &self.threat);
        let keeps_lead = play.is_some_and(|play| !self.threat.may_follow(play));
        // `keeps_lead` ignores bombs, but `runs_out` is true only if no opponent has one.
        if keeps_lead && ours.runs_out {
            return None;
        }
        self.describe_rest(&ours, add);
        match play {
            None => {
                add(Feature::Pass, 1);
                add(Feature::PassWithDeficit, ours.tally.deficit().clamp(1, 4) - 1);
            }
            Some(play) => {
                describe_play(play, rest, &ours, add);
                add(Feature::Unbeatable, keeps_lead.into());
                if !keeps_lead && play.length() == 1 {
                    self.describe_replies(play, rest, &ours, add);
                }
            }
        }
        if let Some(partner) = &self.partner {
            self.describe_help(play, partner, &ours, add);
        }
        Some(ours)
    }

    /// The plan of the cards that stay behind.
    #[inline]
    fn describe_rest(&self, ours: &Outlook, add: &mut impl FnMut(Feature, i32)) {
        let Outlook { plan, tally, runs_out } = ours;
        let (groups, safe) = (ranks::at_least(plan.groups, 1), self.threat.safe[0]);
        let [singles, ..] = ranks::by_count(plan.groups);
        let cards_at = |set: u64| ranks::len(plan.groups & (set * 7)).min(5);
        add(Feature::LowSingles, tally.low_singles);
        add(Feature::LowPairs, tally.low_pairs);
        add(Feature::LargeLosers, tally.large_losers);
        add(Feature::Singles, ranks::len(singles));
        add(Feature::Groups, ranks::len(groups));
        add(Feature::Carried, tally.carried.min(tally.low_singles + tally.low_pairs));
        add(Feature::WonBack, tally.won_back);
        add(Feature::Bombs, tally.bombs);
        add(Feature::TopCards, cards_at(safe << 4));
        add(Feature::SafeCards, cards_at(safe));
        add(Feature::NearlySafeGroups, ranks::len(groups & self.nearly_safe));
        add(Feature::VeryLowSingles, ranks::len(singles & self.very_low));
        add(Feature::Deficit, tally.deficit().clamp(1, 4));
        add(Feature::RunsOut, (*runs_out).into());
    }

    /// The rest of the trick, after a play that can be followed and whose body is one group.
    #[inline]
    fn describe_replies(
        &self,
        play: Play,
        rest: Hand,
        ours: &Outlook,
        add: &mut impl FnMut(Feature, i32),
    ) {
        let (size, higher) = size_and_higher(play);
        // The higher a hand's best group, the fewer ranks are safe from it.
        let safe_from_us = ranks::from_highest(ranks::at_least(rest.to_bits(), size as u64 + 1));
        add(Feature::Replies, ranks::len(self.theirs[size] & higher).min(4));
        add(Feature::FinishingReply, (self.threat.cards == play.cards().len() as i32).into());
        add(Feature::KeepsControl, (safe_from_us < self.threat.safe[size]).into());
        add(Feature::KeepsTie, (safe_from_us == self.threat.safe[size]).into());
        add(Feature::KeepsHigher, (ranks::by_count(ours.plan.groups)[size] & higher != 0).into());
    }

    /// What the move does for the other peasant.
    #[inline]
    fn describe_help(
        &self,
        play: Option<Play>,
        Partner { cards, outlook, is_next }: &Partner,
        ours: &Outlook,
        add: &mut impl FnMut(Feature, i32),
    ) {
        let better_by = (ours.tally.deficit() - outlook.tally.deficit()).clamp(-2, 2);
        let runs_out = i32::from(outlook.runs_out);
        let on_table = match (play, self.to_beat) {
            (Some(play), _) => play,
            (None, Some((landlords, 0))) if *is_next => landlords,
            (None, Some((_, 1..))) => {
                add(Feature::PassToPartner, 1);
                add(Feature::PassToPartnerWhoRunsOut, runs_out);
                add(Feature::PassToBetterPartner, better_by);
                return;
            }
            (None, _) => return,
        };
        if on_table.length() == 1 && cards.may_follow(on_table) {
            let (size, higher) = size_and_higher(on_table);
            let whole_groups = ranks::by_count(outlook.plan.groups)[size] & higher;
            let takes = i32::from(cards.safe[size] <= self.threat.safe[size]);
            add(Feature::PartnerFollows, 1);
            add(Feature::PartnerFollowsNaturally, (whole_groups != 0).into());
            add(Feature::PartnerTakes, takes);
            add(Feature::PartnerTakesAndRunsOut, takes * runs_out);
            add(Feature::BetterPartnerFollows, better_by);
            add(Feature::PartnerFinishes, (cards.cards == on_table.cards().len() as i32).into());
        }
    }
}

#[inline]
fn describe_play(play: Play, rest: Hand, ours: &Outlook, add: &mut impl FnMut(Feature, i32)) {
    let lower = ranks::only(play.rank()) - 1;
    add(Feature::Cards, play.cards().len() as i32);
    add(Feature::Rank, play.rank().index() as i32);
    add(Feature::KickerRank, play.kickers().highest().map_or(0, |rank| rank.index() as i32));
    add(Feature::Single, (play.kind() == Kind::Single).into());
    add(Feature::BreaksGroup, (rest.count(play.rank()) > 0).into());
    add(Feature::LowerGroups, ranks::len(ranks::at_least(ours.plan.groups, 1) & lower));
    add(Feature::Bomb, play.kind().is_bomb_or_rocket().into());
}

/// For a play whose body is one group: that group's size minus one, and the ranks above it.
#[inline]
fn size_and_higher(play: Play) -> (usize, u64) {
    let size = usize::from(play.cards().count(play.rank()) - 1);
    (size, ranks::above_lowest(ranks::only(play.rank())))
}
