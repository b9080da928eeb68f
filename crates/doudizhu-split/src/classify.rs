//! Finding the readings of a set of cards.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;
use base::{Lang, Localize};

use crate::moves::to_the_end;
use crate::packed::ALL_RANKS;
use crate::{Hand, Kind, Play, Rules};

/// No combo has more readings than `33334444`. A test classifies every combo of the deck.
const MAX_READINGS: usize = 3;

/// For each number of cards, a bit for each kind that has plays of that size.
const KINDS_BY_SIZE: [u16; Hand::MAX_IN_PLAY + 1] = {
    let (mut table, mut index) = ([0; _], 0);
    while index < Kind::ALL.len() {
        let shape = Kind::ALL[index].shape();
        let mut links = shape.min_links;
        while links <= shape.max_links {
            table[(links * shape.cards_per_link()) as usize] |= 1 << index;
            links += 1;
        }
        index += 1;
    }
    table
};

impl Rules {
    /// Every reading of exactly these cards, in order of kind and then body. There is none if
    /// they are not a combo. It does not allocate.
    ///
    /// ```
    /// let readings = doudizhu_split::Rules::default().readings("33334444".parse()?);
    /// let readings: Vec<String> = readings.map(|play| play.to_string()).collect();
    /// assert_eq!(readings, ["33344434", "33334444", "44443333"]);
    /// # Ok::<(), doudizhu_split::ParseHandError>(())
    /// ```
    pub fn readings(self, cards: Hand) -> impl ExactSizeIterator<Item = Play> + Clone {
        let mut readings = ArrayVec::<Play, MAX_READINGS>::new();
        let size = cards.len() as u8;
        let mut kinds = KINDS_BY_SIZE.get(usize::from(size)).copied().unwrap_or(0);
        while kinds != 0 {
            let kind = Kind::ALL[kinds.trailing_zeros() as usize];
            kinds &= kinds - 1;
            // A play from these cards that has as many cards as they do is all of them.
            let links = size / kind.shape().cards_per_link();
            let keep = &mut to_the_end(|play| readings.push(play));
            let ControlFlow::Continue(()) =
                self.visit_kind(cards, kind, links..=links, ALL_RANKS, keep);
        }
        if self.has_shuttles(cards) {
            for kind in [Kind::FourSingles, Kind::FourPairs] {
                let keep =
                    &mut to_the_end(|play| readings.extend((play.cards == cards).then_some(play)));
                let ControlFlow::Continue(()) = self.visit_shuttles(cards, kind, keep);
            }
        }
        readings.into_iter()
    }

    /// The usual reading of these cards: the one without kickers if there is one, and else the
    /// one whose body starts highest.
    ///
    /// # Errors
    /// If they have no reading.
    pub fn reading(self, cards: Hand) -> Result<Play, ComboError> {
        let usual = |rules: Rules| {
            rules.readings(cards).max_by_key(|play| (!play.kind().has_kickers(), play.rank()))
        };
        usual(self).ok_or_else(|| match usual(Rules::default()) {
            None => ComboError::NoShape,
            Some(play) if self.allows(play.kind()) => ComboError::Kickers(play.kind()),
            Some(play) => ComboError::Banned(play.kind()),
        })
    }
}

/// Why cards cannot be played at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ComboError {
    /// They are not a combo under any rules.
    #[error("these cards are not a combo; give one play, such as 33, 4445 or 34567")]
    NoShape,
    /// They are of a kind that the rules leave out.
    #[error("these cards are a {}, a kind that the rules in use leave out", .0.name(Lang::En))]
    Banned(Kind),
    /// They are of a kind that the rules allow, but not with these kickers.
    #[error("this rule set allows no {} with these kickers; classic does", .0.name(Lang::En))]
    Kickers(Kind),
}

impl Localize for ComboError {
    fn chinese(&self) -> String {
        match self {
            Self::NoShape => "这些牌不成牌型；请给出一手牌，如 33、4445 或 34567".to_owned(),
            Self::Banned(kind) => {
                format!("这些牌是{}，当前规则不允许这种牌型", kind.name(Lang::Zh))
            }
            Self::Kickers(kind) => {
                format!("当前规则的{}不能带这些牌；classic 规则可以", kind.name(Lang::Zh))
            }
        }
    }
}
