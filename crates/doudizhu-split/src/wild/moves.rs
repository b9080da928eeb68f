//! Generating plays with wilds.
//!
//! No rank is ever put in for a wild. The generator goes through the bodies, and counts the cards
//! that the hand lacks for each: `3456` lacks one for `34567`. A body is possible if there are that
//! many wilds. Any that are over may then replace naturals in the body, or ride as kickers. So each
//! play is built once, and nothing has to be merged.

use std::ops::ControlFlow::{self, Continue};
use std::ops::RangeInclusive;

use super::Disguise;
use crate::kickers::choose;
use crate::moves::ANY_LENGTH;
use crate::packed::{self, ALL_RANKS, BITS_PER_RANK, CHAIN_RANKS, JOKERS};
use crate::{Hand, Kind, Play, Rank, Rules, Wild, WildRules};

/// The plays of one hand.
#[derive(Clone, Copy)]
pub(super) struct Generator {
    rules: Rules,
    is_thrifty: bool,
    pub(super) wild: Wild,
    pub(super) naturals: u64,
    pub(super) wilds: u8,
}

impl Generator {
    #[inline]
    pub(super) fn new(rules: WildRules, wild: Wild, hand: Hand) -> Generator {
        let (naturals, wilds) = wild.separate(hand);
        Generator { rules: rules.plain, is_thrifty: rules.is_thrifty, wild, naturals, wilds }
    }

    pub(super) fn leads<B>(self, visit: &mut impl FnMut(Play) -> ControlFlow<B>) -> ControlFlow<B> {
        if self.wilds == 0 {
            let mark = |play: Play| visit(play.with_disguise(Disguise::NONE));
            return self.rules.visit_leads(Hand(self.naturals), mark);
        }
        Kind::ALL.iter().try_for_each(|&kind| self.plays(kind, ANY_LENGTH, ALL_RANKS, visit))
    }

    /// Visits the higher plays of the kind and length of `last`, and every bomb.
    pub(super) fn challengers<B>(
        self,
        last: Play,
        visit: &mut impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if !last.kind().is_bomb_or_rocket() {
            let higher = ALL_RANKS << BITS_PER_RANK << last.rank().shift();
            self.plays(last.kind(), last.links()..=last.links(), higher, visit)?;
        }
        self.plays(Kind::Bomb, ANY_LENGTH, ALL_RANKS, visit)?;
        self.plays(Kind::Rocket, ANY_LENGTH, ALL_RANKS, visit)
    }

    /// Visits the bodies of `kind` that the hand can make, whose length is in `lengths` and which
    /// start at a rank in the set `first_ranks`. Each comes as a plain play without its kickers.
    #[inline]
    pub(super) fn bodies<B>(
        self,
        kind: Kind,
        lengths: RangeInclusive<u8>,
        first_ranks: u64,
        mut visit: impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if !self.rules.allows(kind) {
            return Continue(());
        }
        let shape = kind.shape();
        // The ranks at which the wilds can make up a link. They make no joker.
        let topped_up = self.naturals + u64::from(self.wilds.min(3)) * (ALL_RANKS - JOKERS);
        let mut ranks = packed::at_least(topped_up, shape.width) & shape.ranks;
        if self.wilds == 4 {
            ranks |= shape.ranks & !JOKERS;
        }
        let mut links = shape.min_links.max(*lengths.start());
        let mut starts = first_ranks;
        while starts != 0 && links <= self.rules.most_links(kind).min(*lengths.end()) {
            if links > shape.max_links {
                ranks &= CHAIN_RANKS;
            }
            starts &= packed::run_starts(ranks, links);
            let lowest_body = packed::run(links) * u64::from(shape.width);
            for start in packed::members(starts) {
                let cards = Hand(lowest_body * start);
                if (cards - Hand(self.naturals)).len() > usize::from(self.wilds) {
                    // A longer body from here lacks these cards too.
                    starts -= start;
                    continue;
                }
                let rank = Rank::at_bit(start.trailing_zeros());
                visit(Play::plain(cards, kind, links, rank))?;
            }
            links += 1;
        }
        Continue(())
    }

    fn plays<B>(
        self,
        kind: Kind,
        lengths: RangeInclusive<u8>,
        first_ranks: u64,
        visit: &mut impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.bodies(kind, lengths, first_ranks, |body| {
            let lacking = packed::saturating_sub(body.cards.0, self.naturals);
            let held = body.cards.0 - lacking;
            let needed = packed::total(lacking) as u8;
            let most = if self.is_thrifty { needed } else { self.wilds };
            let replaceable = packed::clear(held, JOKERS);
            if !kind.has_kickers() {
                return (needed..=most).try_for_each(|used| {
                    choose_any(replaceable, used - needed, &mut |replaced| {
                        let play = self.dress(body, lacking + replaced, used);
                        if self.is_allowed(play) { visit(play) } else { Continue(()) }
                    })
                });
            }
            let room = self.room(body);
            (needed..=most).try_for_each(|used| {
                choose_any(replaceable, used - needed, &mut |replaced| {
                    // A natural is no kicker while a wild stands for its rank in the body. Those
                    // cards come up with the two the other way round.
                    let spare = packed::clear(self.naturals - held, packed::at_least(replaced, 1));
                    let body = self.dress(body, lacking + replaced, used);
                    self.with_kickers(body, room, spare, self.wilds - used, visit)
                })
            })
        })
    }

    /// The plain `body` with `wilds` wilds in the place of its cards `missing`.
    #[inline]
    pub(super) fn dress(self, body: Play, missing: u64, wilds: u8) -> Play {
        let cards = Hand(body.cards.0 - missing + u64::from(wilds) * self.wild.unit());
        body.with_cards(cards)
            .with_disguise(Disguise::of(body.kind(), wilds).plus(self.wild, missing))
    }

    /// Wilds with no other card are only their own rank.
    #[inline]
    pub(super) fn is_allowed(self, play: Play) -> bool {
        self.wild.cards_in(play.cards) != play.cards
            || (play.rank() == self.wild.rank() && !play.kind().has_kickers())
    }

    /// How many kickers of each rank the plain `body` may take.
    #[inline]
    pub(super) fn room(self, body: Play) -> u64 {
        let deck = Hand(Hand::DECK.0 - body.cards.0);
        match body.kind().shape().kicker_width {
            1 => self.rules.single_kickers(body, deck),
            _ => self.rules.pair_kickers(deck),
        }
    }

    /// The ranks of `wanted` kickers that are all wild, where there is `room`: the wild rank as far
    /// as it goes, and then the lowest.
    #[inline]
    pub(super) fn wild_kickers(self, room: u64, wanted: u8) -> u64 {
        let (others, own) = self.wild.separate(Hand(room));
        let others = packed::units(others).take(wanted.saturating_sub(own).into());
        u64::from(own.min(wanted)) * self.wild.unit() + others.sum::<u64>()
    }

    /// `body` with the real `naturals` as kickers, and with wilds that stand for `missing`.
    #[inline]
    pub(super) fn attach(self, body: Play, naturals: u64, missing: u64) -> Play {
        let wilds = packed::total(missing) as u64 * self.wild.unit();
        let disguise = body.disguise().plus(self.wild, missing);
        body.with_cards(Hand(body.cards.0 + naturals + wilds)).with_disguise(disguise)
    }

    #[inline]
    pub(super) fn allows_jokers(self, kickers: u64) -> bool {
        kickers & JOKERS != JOKERS || self.rules.kickers.both_jokers
    }

    /// Visits each play that `body` becomes with kickers from `spare` naturals and `wilds` wilds.
    #[inline(never)]
    fn with_kickers<B>(
        self,
        body: Play,
        room: u64,
        spare: u64,
        wilds: u8,
        visit: &mut impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let shape = body.kind().shape();
        if body.kind() == Kind::FourSingles && body.links() > 1 {
            // A shuttle may be bare.
            visit(body)?;
        }
        if usize::from(body.links() * shape.cards_per_link()) > Hand::MAX_IN_PLAY {
            return Continue(());
        }
        let wanted = body.links() * shape.kickers_per_link;
        if shape.kicker_width == 2 {
            return self.with_pairs(body, room, spare, wilds, wanted, visit);
        }
        let pool = spare - packed::saturating_sub(spare, room);
        let own_room = Hand(room).count(self.wild.rank());
        (0..=wanted.min(wilds)).try_for_each(|all_wild| {
            let cards = Hand(body.cards.0 + u64::from(all_wild) * self.wild.unit());
            if all_wild == wanted && !self.is_allowed(body.with_cards(cards)) {
                return Continue(());
            }
            choose_any(pool, wanted - all_wild, &mut |kickers| {
                if !self.allows_jokers(kickers) {
                    Continue(())
                } else if all_wild <= own_room {
                    visit(body.with_cards(Hand(cards.0 + kickers)))
                } else {
                    visit(self.attach(body, kickers, self.wild_kickers(room - kickers, all_wild)))
                }
            })
        })
    }

    /// A pair is two naturals, a natural and a wild, or two wilds.
    #[inline]
    fn with_pairs<B>(
        self,
        body: Play,
        room: u64,
        spare: u64,
        wilds: u8,
        wanted: u8,
        visit: &mut impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        (0..=wanted.min(wilds / 2)).try_for_each(|all_wild| {
            let wilds = wilds - 2 * all_wild;
            let pairs = packed::halve(if wilds == 0 { spare } else { spare + ALL_RANKS });
            let pool = pairs - packed::saturating_sub(pairs, room);
            choose_any(pool, wanted - all_wild, &mut |pairs| {
                let lacking = packed::saturating_sub(2 * pairs, spare);
                let Some(over) = wilds.checked_sub(packed::total(lacking) as u8) else {
                    return Continue(());
                };
                let wild_pairs = 2 * self.wild_kickers(room - pairs, all_wild);
                let whole = packed::at_least(pairs, 1) - lacking;
                visit_subsets(whole, over, lacking, &mut |missing| {
                    visit(self.attach(body, 2 * pairs - missing, missing + wild_pairs))
                })
            })
        })
    }
}

/// [`choose`], which may also be asked for nothing.
#[inline(always)]
fn choose_any<B>(
    pool: u64,
    wanted: u8,
    visit: &mut impl FnMut(u64) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if wanted == 0 { visit(0) } else { choose(pool, wanted, visit) }
}

/// Visits `base` plus each subset of the small set `ranks` that has at most `most` members.
#[inline(always)]
fn visit_subsets<B>(
    ranks: u64,
    most: u8,
    base: u64,
    visit: &mut impl FnMut(u64) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let (ranks, mut subset) = (if most == 0 { 0 } else { ranks }, 0);
    loop {
        if packed::total(subset) <= usize::from(most) {
            visit(base + subset)?;
        }
        subset = subset.wrapping_sub(ranks) & ranks;
        if subset == 0 {
            return Continue(());
        }
    }
}
