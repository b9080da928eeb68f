//! Generating leads and replies.

use std::convert::Infallible;
use std::ops::{ControlFlow, RangeInclusive};

use crate::packed::{self, ALL_RANKS, BITS_PER_RANK};
use crate::{ComboError, Hand, Kind, Play, Rank, Rules, WildRules};

/// Every length that a body can have.
pub(crate) const ANY_LENGTH: RangeInclusive<u8> = 1..=12;

impl Rules {
    /// Hands each play that `hand` can lead to `visit`, until that breaks. It does not allocate.
    ///
    /// A combo comes once for each of its readings. Plays come in order of kind, length, body and
    /// kickers.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    ///
    /// let long = doudizhu_split::Rules::default().visit_leads("3456788".parse()?, |play| {
    ///     if play.cards().len() > 5 { Break(play) } else { Continue(()) }
    /// });
    /// assert_eq!(long.break_value().unwrap().to_string(), "345678");
    /// # Ok::<(), doudizhu_split::ParseHandError>(())
    /// ```
    pub fn visit_leads<B>(
        self,
        hand: Hand,
        mut visit: impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // Unlike a loop over the kinds, this compiles each with its shape known.
        macro_rules! visit_kinds {
            ($($kind:ident)*) => {
                $(self.visit_kind(hand, Kind::$kind, ANY_LENGTH, ALL_RANKS, &mut visit)?;)*
            };
        }
        visit_kinds!(Single Pair Trio TrioSingle TrioPair Straight PairStraight);
        visit_kinds!(Plane PlaneSingles PlanePairs FourSingles);
        if self.has_shuttles(hand) {
            self.visit_shuttles(hand, Kind::FourSingles, &mut visit)?;
        }
        visit_kinds!(FourPairs);
        if self.has_shuttles(hand) {
            self.visit_shuttles(hand, Kind::FourPairs, &mut visit)?;
        }
        visit_kinds!(Bomb Rocket);
        ControlFlow::Continue(())
    }

    /// Hands each play of `hand` that beats `last` to `visit`, until that breaks. It does not
    /// allocate. The order is that of [`Rules::visit_leads`], and passing is not listed.
    pub fn visit_replies<B>(
        self,
        hand: Hand,
        last: Play,
        mut visit: impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if last.kind() == Kind::Rocket {
            return ControlFlow::Continue(());
        }
        if self.is_odd_to_follow(last) {
            return self.visit_odd_replies(hand, last, &mut visit);
        }
        let higher = ALL_RANKS << BITS_PER_RANK << last.rank().shift();
        match last.kind() {
            // Most replies are to a single, which this compiles with its shape known.
            Kind::Single => self.visit_kind(hand, Kind::Single, ANY_LENGTH, higher, &mut visit)?,
            kind => self.visit_kind(hand, kind, last.links()..=last.links(), higher, &mut visit)?,
        }
        if last.kind() != Kind::Bomb {
            self.visit_kind(hand, Kind::Bomb, ANY_LENGTH, ALL_RANKS, &mut visit)?;
        }
        self.visit_kind(hand, Kind::Rocket, ANY_LENGTH, ALL_RANKS, &mut visit)
    }

    /// The plays of [`Rules::visit_leads`], as a list.
    pub fn leads(self, hand: Hand) -> Vec<Play> {
        WildRules::from(self).leads(hand)
    }

    /// The plays of [`Rules::visit_replies`], as a list.
    pub fn replies(self, hand: Hand, last: Play) -> Vec<Play> {
        WildRules::from(self).replies(hand, last)
    }

    /// The plays of `hand` that beat at least one reading of `combo`, for when its player did not
    /// say which was meant. The order is that of [`Rules::visit_leads`].
    ///
    /// # Errors
    /// If `combo` has no reading.
    pub fn replies_to_combo(self, hand: Hand, combo: Hand) -> Result<Vec<Play>, ComboError> {
        self.reading(combo)?;
        let mut plays: Vec<Play> =
            self.readings(combo).flat_map(|last| self.replies(hand, last)).collect();
        plays.sort_by_key(|play| (play.kind(), play.links(), play.rank(), play.kickers()));
        plays.dedup();
        Ok(plays)
    }

    /// Each combo that `hand` holds, once however many readings it has, in ascending order of
    /// [`Hand::to_bits`].
    pub fn combos(self, hand: Hand) -> Vec<Hand> {
        // Enough for most 20-card hands.
        let mut combos = Vec::with_capacity(128);
        let ControlFlow::Continue(()) =
            self.visit_leads(hand, to_the_end(|play| combos.push(play.cards)));
        combos.sort_unstable_by_key(|combo| combo.0);
        combos.dedup();
        combos
    }

    /// Visits the plays of one kind whose body has a length in `lengths` and starts at a rank in
    /// the set `first_ranks`.
    #[inline(always)]
    pub(crate) fn visit_kind<B>(
        self,
        hand: Hand,
        kind: Kind,
        lengths: RangeInclusive<u8>,
        first_ranks: u64,
        visit: &mut impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if !self.allows(kind) {
            return ControlFlow::Continue(());
        }
        let shape = kind.shape();
        let ranks = shape.links_in(hand);
        let mut links = shape.min_links.max(*lengths.start());
        let mut starts = packed::run_starts(ranks, links) & first_ranks;

        while starts != 0 && links <= shape.max_links.min(*lengths.end()) {
            let lowest_body = packed::run(links) * u64::from(shape.width);
            for start in packed::members(starts) {
                let rank = Rank::at_bit(start.trailing_zeros());
                let body = Play::plain(Hand(lowest_body * start), kind, links, rank);
                if kind.has_kickers() {
                    self.visit_with_kickers(body, Hand(hand.0 - body.cards.0), visit)?;
                } else {
                    visit(body)?;
                }
            }
            starts &= ranks >> (BITS_PER_RANK * u32::from(links));
            links += 1;
        }
        ControlFlow::Continue(())
    }
}

/// A visitor that gives every play to `take` and never breaks.
pub(crate) fn to_the_end(
    mut take: impl FnMut(Play),
) -> impl FnMut(Play) -> ControlFlow<Infallible> {
    move |play| {
        take(play);
        ControlFlow::Continue(())
    }
}
