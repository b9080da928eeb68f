//! Plays that are never better than another of the same hand.
//!
//! Both rules compare a play that uses a group with the play that uses instead a lower, untouched
//! group of the same size, where neither group is linked (see [`crate::pattern`]). That play is
//! legal too, and leaves a hand of the same shape. Since each rule points to a play of lower
//! cards, following them ends at a play that is kept.

use doudizhu_split::Play;

use crate::{Position, ranks};

pub(crate) struct Pruner {
    /// The singles and the pairs that are in no chain.
    loose: [u64; 2],
    /// The ranks of the other hands and of the play to beat.
    foreign: u64,
    has_partner: bool,
}

impl Pruner {
    #[inline]
    pub(crate) fn new(position: &Position) -> Pruner {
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
    pub(crate) fn skips(&self, play: Play) -> bool {
        let used = ranks::at_least(play.cards().to_bits(), 1);
        self.loose.iter().any(|&groups| self.has_lower_twin(groups, used))
            || (!used.is_power_of_two() && self.has_lower_kicker(play, used))
    }

    /// Whether a lower group could replace a used one with no foreign rank between them. The two
    /// groups then beat the same cards, so both plays lead to the same game.
    #[inline]
    fn has_lower_twin(&self, groups: u64, used: u64) -> bool {
        let groups = groups & !self.foreign;
        // Fill the gaps between ranks with ones. Adding one just above an untouched group then
        // carries through its gap, and sets the bit of the next group or foreign rank.
        let gaps = (ranks::ALL ^ groups ^ self.foreign) * 0xf;
        (((groups & !used) << 4) + gaps) & groups & used != 0
    }

    /// Whether the play could take a lower kicker. Kickers do not affect what beats a play, so
    /// keeping the higher group is never worse. The exception is a peasant with a partner, who may
    /// need a low card for the partner to beat.
    #[inline]
    fn has_lower_kicker(&self, play: Play, used: u64) -> bool {
        let kickers = ranks::by_count(play.kickers().to_bits());
        !self.has_partner
            && (self.loose.iter().zip(kickers)).any(|(groups, kickers)| {
                ranks::above_lowest(groups & !used) & groups & kickers != 0
            })
    }
}
