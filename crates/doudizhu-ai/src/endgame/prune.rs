//! Plays that are never better than another of the same hand.
//!
//! Both rules compare a play that uses a group with the play that uses instead a lower, untouched
//! group of the same size, where neither group is linked (see [`super::pattern`]). That play is
//! legal too, and leaves a hand of the same shape. Since each rule points to a play of lower
//! cards, following them ends at a play that is kept.

use doudizhu_split::Play;

use super::{Position, ranks};

pub(super) struct Pruner {
    /// The singles and the pairs that are in no chain.
    loose: [u64; 2],
    /// The ranks of the other hands and of the play to beat.
    foreign: u64,
    has_partner: bool,
}

impl Pruner {
    #[inline]
    pub(super) fn new(position: &Position) -> Pruner {
        let hand = position.hands()[position.turn()];
        let all: u64 = position.hands().iter().map(|hand| hand.to_bits()).sum();
        let to_beat = position.to_beat().map_or(0, |(last, _)| ranks::only(last.rank()));
        let [singles, pairs, ..] = ranks::loose(hand);
        Pruner {
            loose: [singles, pairs],
            foreign: ranks::at_least(all - hand.to_bits(), 1) | to_beat,
            has_partner: position.partner().is_some(),
        }
    }

    #[inline(always)]
    pub(super) fn skips(&self, play: Play) -> bool {
        let used = ranks::at_least(play.cards().to_bits(), 1);
        self.loose.iter().any(|&groups| self.has_lower_twin(groups, used))
            || (!used.is_power_of_two() && self.has_lower_kicker(play, used))
    }

    /// With no foreign rank from one group up to the other, both compare alike with everything, so
    /// the two plays lead to the same game.
    #[inline]
    fn has_lower_twin(&self, groups: u64, used: u64) -> bool {
        let groups = groups & !self.foreign;
        // A carry runs from each untouched group up to the next group or foreign rank.
        let gaps = (ranks::ALL ^ groups ^ self.foreign) * 0xf;
        (((groups & !used) << 4) + gaps) & groups & used != 0
    }

    /// Kickers have no say in what beats a play, so giving up the lower group only keeps a higher
    /// one in its place, which dominates. A peasant with a partner may need the lower one, to be
    /// beaten by the partner.
    #[inline]
    fn has_lower_kicker(&self, play: Play, used: u64) -> bool {
        let kickers = ranks::by_count(play.kickers().to_bits());
        !self.has_partner
            && (self.loose.iter().zip(kickers)).any(|(groups, kickers)| {
                ranks::above_lowest(groups & !used) & groups & kickers != 0
            })
    }
}
