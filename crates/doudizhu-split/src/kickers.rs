//! Choosing the kickers of a body.

use std::ops::ControlFlow;

use crate::packed::{self, BITS_PER_RANK, CHAIN_RANKS, JOKERS};
use crate::{Hand, Play, Rules};

impl Rules {
    /// Visits each play that `body` becomes with kickers from `spare`.
    ///
    /// `body` has the kind that is wanted, but so far only the cards of the body.
    #[inline(always)]
    pub(crate) fn visit_with_kickers<B>(
        self,
        body: Play,
        spare: Hand,
        visit: &mut impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let shape = body.kind().shape();
        let pool = match shape.kicker_width {
            1 => self.single_kickers(body, spare),
            _ => self.pair_kickers(spare),
        };
        choose(pool, body.links() * shape.kickers_per_link, &mut |kickers| {
            if kickers & JOKERS == JOKERS && !self.kickers.both_jokers {
                return ControlFlow::Continue(());
            }
            let cards = Hand(body.cards.0 + kickers * u64::from(shape.kicker_width));
            visit(body.with_cards(cards))
        })
    }

    /// How many singles of each rank `body` may take.
    #[inline]
    pub(crate) fn single_kickers(self, body: Play, spare: Hand) -> u64 {
        let (ranks, mut pool) = (body.body_ranks(), spare.0);
        if body.links() == 1 || !self.kickers.rank_of_plane {
            pool = packed::clear(pool, ranks);
        }
        if !self.kickers.repeated_singles {
            return packed::at_least(pool, 1);
        }
        if !self.kickers.four_as_singles {
            pool -= packed::at_least(pool, 4);
        }
        if !self.kickers.trio_beside_plane {
            let beside = (ranks << BITS_PER_RANK | ranks >> BITS_PER_RANK) & CHAIN_RANKS;
            pool -= (packed::at_least(pool, 3) & beside) + (packed::at_least(pool, 4) & beside);
        }
        pool
    }

    /// How many pairs of each rank a body may take.
    #[inline]
    pub(crate) fn pair_kickers(self, spare: Hand) -> u64 {
        if self.kickers.four_as_pairs {
            packed::halve(spare.0)
        } else {
            packed::at_least(spare.0, 2)
        }
    }
}

/// Visits each multiset of `wanted` things from the counts in `pool`, in dictionary order.
#[inline(always)]
pub(crate) fn choose<B>(
    pool: u64,
    wanted: u8,
    visit: &mut impl FnMut(u64) -> ControlFlow<B>,
) -> ControlFlow<B> {
    // Most plays take one or two kickers, and those loops inline where a recursion would not.
    match wanted {
        1 => choose_one(pool, 0, visit),
        2 => choose_two(pool, 0, visit),
        _ => choose_many(pool, wanted, 0, visit),
    }
}

#[inline(always)]
fn choose_one<B>(
    pool: u64,
    chosen: u64,
    visit: &mut impl FnMut(u64) -> ControlFlow<B>,
) -> ControlFlow<B> {
    packed::members(packed::at_least(pool, 1)).try_for_each(|unit| visit(chosen + unit))
}

#[inline(always)]
fn choose_two<B>(
    pool: u64,
    chosen: u64,
    visit: &mut impl FnMut(u64) -> ControlFlow<B>,
) -> ControlFlow<B> {
    first_choices(pool).try_for_each(|(unit, rest)| choose_one(rest, chosen + unit, visit))
}

fn choose_many<B>(
    pool: u64,
    wanted: u8,
    chosen: u64,
    visit: &mut impl FnMut(u64) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if wanted == 2 {
        return choose_two(pool, chosen, visit);
    }
    first_choices(pool)
        .take_while(|&(_, rest)| packed::total(rest) + 1 >= usize::from(wanted))
        .try_for_each(|(unit, rest)| choose_many(rest, wanted - 1, chosen + unit, visit))
}

/// Each rank that can be the lowest of a choice, with what is left to choose from after it.
#[inline(always)]
fn first_choices(pool: u64) -> impl Iterator<Item = (u64, u64)> {
    packed::members(packed::at_least(pool, 1)).map(move |unit| (unit, (pool - unit) & !(unit - 1)))
}
