//! The rare plays on which DouZero and Botzone depart from the usual rules.
//!
//! DouZero gives each set of cards one reading, and ranks a plane with singles by its highest trio,
//! even if that trio is the kickers. So 333444555KKK beats 6667778889XJ. It cannot read a plane
//! whose kickers hold a four, or a trio and more, and lets only a bomb follow one.
//!
//! Botzone has the shuttle (航天飞机): two or more adjacent fours, bare or with two singles or two
//! pairs for each. Here it is a four with singles or with pairs, whose body is longer than one.

use std::ops::ControlFlow;

use crate::packed::{self, CHAIN_RANKS};
use crate::{Hand, Kind, Play, Rank, Rules};

/// Whose rare plays are in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Oddities {
    None,
    DouZero,
    Botzone,
}

/// The ranks of which `cards` has exactly three.
fn trios(cards: Hand) -> u64 {
    packed::at_least(cards.0, 3) - packed::at_least(cards.0, 4)
}

fn adjacent_fours(hand: Hand) -> u64 {
    packed::run_starts(packed::at_least(hand.0, 4) & CHAIN_RANKS, 2)
}

impl Rules {
    /// Whether `play` may follow `last`. This is [`Play::beats`], but for the rare plays of
    /// [`RuleSet::Douzero`](crate::RuleSet::Douzero) and [`RuleSet::Botzone`](crate::RuleSet::Botzone).
    #[inline]
    pub fn beats(self, play: Play, last: Play) -> bool {
        if !self.is_odd_to_follow(last) || play.kind().is_bomb_or_rocket() {
            return play.beats(last);
        }
        self.beats_oddly(play, last)
    }

    #[cold]
    fn beats_oddly(self, play: Play, last: Play) -> bool {
        if self.oddities == Oddities::Botzone {
            return play.beats(last) && play.cards.len() == last.cards.len();
        }
        let has_big_kickers = packed::at_least(last.kickers().0, 3) != 0;
        match Rules::default().reading(last.cards) {
            Ok(bare) if bare.kind() == Kind::Plane => play.beats(bare),
            _ if has_big_kickers && last.links() > 3 => false,
            // Of two sets of ranks, the one with the highest rank has the fewer leading zeros.
            _ => {
                (play.kind(), play.links()) == (last.kind(), last.links())
                    && trios(play.cards).leading_zeros() < trios(last.cards).leading_zeros()
            }
        }
    }

    /// Whether a rare play can be made from `cards`. While no hand has one, and the play to beat is
    /// none, the usual rules hold to the end of the game.
    #[doc(hidden)]
    #[inline]
    pub fn has_odd_plays(self, cards: Hand) -> bool {
        let trios = packed::at_least(cards.0, 3);
        match self.oddities {
            Oddities::None => false,
            Oddities::DouZero => {
                trios.count_ones() > 3 && packed::run_starts(trios & CHAIN_RANKS, 3) != 0
            }
            Oddities::Botzone => adjacent_fours(cards) != 0,
        }
    }

    /// Whether the replies to `last` may be other than the usual ones.
    #[inline]
    pub(crate) fn is_odd_to_follow(self, last: Play) -> bool {
        match self.oddities {
            Oddities::None => false,
            Oddities::DouZero => last.kind() == Kind::PlaneSingles && last.links() > 2,
            Oddities::Botzone => {
                matches!(last.kind(), Kind::FourSingles | Kind::FourPairs) && last.links() > 1
            }
        }
    }

    /// Whether `hand` has a shuttle under these rules.
    #[inline]
    pub(crate) fn has_shuttles(self, hand: Hand) -> bool {
        self.oddities == Oddities::Botzone && adjacent_fours(hand) != 0
    }

    /// Visits the shuttles of `hand` that are of `kind`, in order of length, body and kickers.
    #[cold]
    pub(crate) fn visit_shuttles<B>(
        self,
        hand: Hand,
        kind: Kind,
        visit: &mut dyn FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let fours = if self.allows(kind) { packed::at_least(hand.0, 4) & CHAIN_RANKS } else { 0 };
        for links in 2..=5 {
            for start in packed::members(packed::run_starts(fours, links)) {
                let rank = Rank::at_bit(start.trailing_zeros());
                let cards = Hand(packed::run(links) * 4 * start);
                let body = Play::plain(cards, kind, links, rank);
                if kind == Kind::FourSingles {
                    visit(body)?;
                }
                if usize::from(links * kind.shape().cards_per_link()) <= Hand::MAX_IN_PLAY {
                    self.visit_with_kickers(body, hand - cards, &mut |play| visit(play))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the replies to a play that [is odd to follow](Self::is_odd_to_follow).
    #[cold]
    pub(crate) fn visit_odd_replies<B>(
        self,
        hand: Hand,
        last: Play,
        visit: &mut dyn FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.visit_leads(hand, |play| match self.beats(play, last) {
            true => visit(play),
            false => ControlFlow::Continue(()),
        })
    }
}
