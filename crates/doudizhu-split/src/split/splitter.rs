//! The question "how does this hand split?", and the ways to ask it.

use std::ops::ControlFlow;

use base::Localize;

use super::value::is_large;
use super::walk::Walk;
use super::wild::Parts;
use super::{best, tally};
use crate::{ComboError, Hand, Rules, Split, Splits, Tally, Wild, WildRules};

/// The splits of one hand under one set of rules, ready to be listed, counted or ranked.
///
/// For the kickerless splits, pass [`Rules::without_kickers`]; [`Split::attachments`] is the step
/// from those to the rest. If the rules ban singles, a hand may have no split.
///
/// Twenty cards have at most some hundreds of thousands of splits, so no search takes long enough
/// to need a budget. With [wilds](WildRules::splitter) there can be hundreds of millions. Counting
/// and ranking stay quick, and a listing can be left at any split.
///
/// ```
/// use doudizhu_split::{Rules, Splitter};
///
/// let (hand, rules) = ("333456789X".parse()?, Rules::default());
/// assert_eq!(Splitter::new(hand, rules)?.tally().splits(), 44);
/// assert_eq!(Splitter::new(hand, rules.without_kickers())?.tally().splits(), 29);
///
/// let with_straight = Splitter::new(hand, rules)?.containing("3456789X".parse()?)?;
/// let splits: Vec<String> = with_straight.iter().map(|split| split.to_string()).collect();
/// assert_eq!(splits, ["[33,3456789X]", "[3,3,3456789X]"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Splitter {
    pub(super) rules: Rules,
    wild: Option<Wild>,
    /// The combos that every split must have.
    pub(super) required: Split,
    /// The rest of the hand.
    pub(super) free: Hand,
}

impl Splitter {
    /// Every split of `hand`.
    ///
    /// # Errors
    /// If it has more than [`Hand::MAX_IN_PLAY`] cards.
    pub fn new(hand: Hand, rules: Rules) -> Result<Splitter, SplitError> {
        if hand.len() > Hand::MAX_IN_PLAY {
            return Err(SplitError::TooManyCards(hand.len()));
        }
        Ok(Splitter { rules, wild: None, required: Split::EMPTY, free: hand })
    }

    /// Keeps only the splits that have `combo`. A second call asks for one more combo, made of
    /// other cards.
    ///
    /// # Errors
    /// If the cards are not a combo under the rules, or the hand lacks them.
    pub fn containing(mut self, combo: Hand) -> Result<Splitter, SplitError> {
        self.free = self.free.checked_sub(combo).ok_or(SplitError::NotInHand)?;
        self.rules.with_wild(self.wild).reading(combo, None)?;
        self.required.push(combo);
        Ok(self)
    }

    /// Hands each split to `visit` once, until that breaks. This is the fastest way to see them.
    ///
    /// Memory does not grow with the number of splits. The order is the same on every run, but
    /// may change between releases.
    pub fn visit<B>(&self, visit: impl FnMut(&Split) -> ControlFlow<B>) -> ControlFlow<B> {
        Walk::new(self).visit(visit)
    }

    /// The splits of [`Splitter::visit`], in the same order and the same memory.
    pub fn iter(&self) -> Splits {
        Splits::new(self)
    }

    /// Counts the splits and finds the fewest plays, without listing them.
    pub fn tally(&self) -> Tally {
        let free = match self.free_wild() {
            None => tally::Counter::new(self).tally(self.free),
            Some(wild) => Parts::new(self, wild).tally(),
        };
        free.after(self.required.len())
    }

    /// The `n` best splits, best first, in memory in proportion to `n`.
    ///
    /// Of two splits, the better is the first of these to tell them apart:
    ///
    /// 1. the one with fewer plays;
    /// 2. the one with more bombs, counting the rocket;
    /// 3. the one whose weakest play is higher, then whose second weakest is, and so on, where a
    ///    combo counts as the [rank](crate::Play::rank) of its [usual reading](Rules::reading);
    /// 4. the one whose [sorted combos](Split::sorted_combos) come first.
    ///
    /// A combo with a wild takes the [reading of a lead](WildRules::reading).
    pub fn best(&self, n: usize) -> Vec<Split> {
        match self.free_wild().filter(|_| n > 0) {
            None => best::best(self, n),
            Some(wild) => Parts::new(self, wild).best(&self.required, n),
        }
    }

    /// The wild rank, if the free cards have any of it. Otherwise they split as plain cards do.
    fn free_wild(&self) -> Option<Wild> {
        self.wild.filter(|wild| !wild.cards_in(self.free).is_empty())
    }

    /// The large combos among the free cards, in ascending order of their bits.
    pub(super) fn large_combos(&self) -> Vec<Hand> {
        let mut combos = self.rules.with_wild(self.free_wild()).combos(self.free);
        combos.retain(|&combo| is_large(combo));
        combos
    }
}

impl WildRules {
    /// Every split of `hand` under these rules. Its combos are real cards, so two splits that
    /// differ only in what a wild stands for are one.
    ///
    /// ```
    /// let rules = doudizhu_split::Rules::default().with_wild("7".parse::<doudizhu_split::Wild>()?);
    /// // [3,7,K], [37,K] and [3,7K]
    /// assert_eq!(rules.splitter("37K".parse()?)?.tally().splits(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it has more than [`Hand::MAX_IN_PLAY`] cards.
    pub fn splitter(self, hand: Hand) -> Result<Splitter, SplitError> {
        Ok(Splitter { wild: self.wild, ..Splitter::new(hand, self.plain)? })
    }
}

impl IntoIterator for &Splitter {
    type Item = Split;
    type IntoIter = Splits;

    fn into_iter(self) -> Splits {
        self.iter()
    }
}

/// Why a hand cannot be split as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SplitError {
    /// The hand has this many cards, which is more than [`Hand::MAX_IN_PLAY`].
    #[error("there are {0} cards, but a hand to split has at most {max}", max = Hand::MAX_IN_PLAY)]
    TooManyCards(usize),
    /// The hand lacks a required combo.
    #[error("the hand does not have these cards to spare; a required combo is part of the hand")]
    NotInHand,
    /// Required cards are not a combo.
    #[error(transparent)]
    NotACombo(#[from] ComboError),
}

impl Localize for SplitError {
    fn chinese(&self) -> String {
        match self {
            Self::TooManyCards(cards) => {
                format!("共有 {cards} 张牌，但拆牌最多 {} 张", Hand::MAX_IN_PLAY)
            }
            Self::NotInHand => "手牌中凑不出这些牌；指定的套牌须取自手牌".to_owned(),
            Self::NotACombo(error) => error.chinese(),
        }
    }
}
