//! The rules with a wild rank.

use std::ops::ControlFlow;

use super::moves::Generator;
use crate::moves::to_the_end;
use crate::{ComboError, Hand, Kind, Play, Rules, Wild};

/// [`Rules`] with a wild rank, or with none. It comes from [`Rules::with_wild`].
///
/// - A wild may stand for any rank from 3 to 2, and never for a joker. The result must be a play of
///   the plain rules, with at most four cards of a rank.
/// - Wilds with no other card are their own rank.
/// - A play is its real cards, a kind and a body. What a wild kicker stands for does not count.
/// - Wilds do not weaken a play, except for a [bomb](crate::BombClass).
///
/// With no wild rank, the plays are exactly those of the plain rules.
///
/// ```
/// let rules = doudizhu_split::Rules::default().with_wild("7".parse::<doudizhu_split::Wild>()?);
/// let readings = rules.readings("9997".parse()?);
/// assert_eq!(readings[0].to_string(), "9997");
/// assert_eq!(readings[1].to_string(), "9997=9999");
///
/// let hard_bomb = rules.reading("3333".parse()?, None)?;
/// assert!(rules.beats(hard_bomb, readings[1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WildRules {
    pub(crate) plain: Rules,
    pub(crate) wild: Option<Wild>,
    pub(super) is_thrifty: bool,
}

impl Rules {
    /// These rules with a wild rank, or with `None`.
    #[inline]
    pub fn with_wild(self, wild: impl Into<Option<Wild>>) -> WildRules {
        WildRules { plain: self, wild: wild.into(), is_thrifty: false }
    }
}

impl From<Rules> for WildRules {
    /// With no wild rank.
    fn from(rules: Rules) -> WildRules {
        rules.with_wild(None)
    }
}

impl WildRules {
    /// The rules without the wild rank.
    #[inline]
    pub const fn plain(self) -> Rules {
        self.plain
    }

    /// The wild rank, if there is one.
    #[inline]
    pub const fn wild(self) -> Option<Wild> {
        self.wild
    }

    /// These rules without the six kinds that have kickers.
    #[must_use]
    pub fn without_kickers(self) -> WildRules {
        WildRules { plain: self.plain.without_kickers(), ..self }
    }

    /// Leaves out of leads and replies the plays that put a wild in a body where the hand has the
    /// natural card. Every kind and body is still there. This suits bots, but not an exact search.
    #[must_use]
    #[doc(hidden)]
    pub const fn thrifty(self) -> WildRules {
        WildRules { is_thrifty: true, ..self }
    }

    /// Whether `play` may follow `last`. With a wild rank, planes always compare by their bodies.
    #[inline]
    pub fn beats(self, play: Play, last: Play) -> bool {
        if self.wild.is_none() {
            return self.plain.beats(play, last);
        }
        play.beats(last)
            && (play.kind().is_bomb_or_rocket() || play.cards.len() == last.cards.len())
    }

    /// Hands each play that `hand` can lead to `visit`, until that breaks. It does not allocate.
    ///
    /// Real cards come once for each of their readings. Plays come in order of kind, length and
    /// body, and then those with fewer wilds in the body come first.
    pub fn visit_leads<B>(
        self,
        hand: Hand,
        mut visit: impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self.wild {
            None => self.plain.visit_leads(hand, visit),
            Some(wild) => Generator::new(self, wild, hand).leads(&mut visit),
        }
    }

    /// Hands each play of `hand` that beats `last` to `visit`, until that breaks. It does not
    /// allocate. The order is that of [`WildRules::visit_leads`], and passing is not listed.
    pub fn visit_replies<B>(
        self,
        hand: Hand,
        last: Play,
        mut visit: impl FnMut(Play) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Some(wild) = self.wild else { return self.plain.visit_replies(hand, last, visit) };
        Generator::new(self, wild, hand).challengers(last, &mut |play| {
            if self.beats(play, last) { visit(play) } else { ControlFlow::Continue(()) }
        })
    }

    /// The plays of [`WildRules::visit_leads`], as a list.
    pub fn leads(self, hand: Hand) -> Vec<Play> {
        let mut plays = Vec::new();
        let ControlFlow::Continue(()) = self.visit_leads(hand, to_the_end(|play| plays.push(play)));
        plays
    }

    /// The plays of [`WildRules::visit_replies`], as a list.
    pub fn replies(self, hand: Hand, last: Play) -> Vec<Play> {
        let mut plays = Vec::new();
        let ControlFlow::Continue(()) =
            self.visit_replies(hand, last, to_the_end(|play| plays.push(play)));
        plays
    }

    /// Each combo that `hand` holds, once however many readings it has, in ascending order of
    /// [`Hand::to_bits`].
    pub fn combos(self, hand: Hand) -> Vec<Hand> {
        if self.wild.is_none() {
            return self.plain.combos(hand);
        }
        let mut combos = Vec::from_iter(self.leads(hand).into_iter().map(Play::cards));
        combos.sort_unstable_by_key(|combo| combo.0);
        combos.dedup();
        combos
    }

    /// The reading that `cards` take when nobody can be asked.
    ///
    /// A lead is a bomb if it can be, and else has the highest body. A reply to `to_beat` is the
    /// lowest reading that wins, and a bomb only if nothing else does. If none wins, the result is
    /// the lead's reading.
    ///
    /// # Errors
    /// If the cards have no reading.
    pub fn reading(self, cards: Hand, to_beat: Option<Play>) -> Result<Play, ComboError> {
        let readings = self.readings(cards).into_iter();
        let wins = |&play: &Play| to_beat.is_some_and(|last| self.beats(play, last));
        let reply = readings.clone().filter(wins).min_by_key(|play| play.strength());
        reply.or_else(|| readings.max_by_key(|play| play.strength())).ok_or_else(|| {
            let classic = Rules::default().with_wild(self.wild).readings(cards);
            match classic.into_iter().max_by_key(|play| play.strength()) {
                None => ComboError::NoShape,
                Some(play) if self.plain.allows(play.kind()) => ComboError::Kickers(play.kind()),
                Some(play) => ComboError::Banned(play.kind()),
            }
        })
    }

    /// The real cards of `hand` that make the ranks `meant`, with a wild for each card that it
    /// lacks. There are none if it has too few wilds, or lacks a joker.
    #[doc(hidden)]
    pub fn spend(self, hand: Hand, meant: Hand) -> Option<Hand> {
        let Some(wild) = self.wild else { return hand.contains(meant).then_some(meant) };
        let (naturals, wilds) = wild.separate(hand);
        let missing = meant - Hand(naturals);
        (missing.len() <= usize::from(wilds) && missing.0 & crate::packed::JOKERS == 0)
            .then(|| Hand(meant.0 - missing.0 + missing.len() as u64 * wild.unit()))
    }
}

impl Play {
    /// Orders the readings of the same cards: by bomb, by the top of the body, and bare ones last.
    pub(crate) fn strength(self) -> impl Ord + Copy {
        (
            self.bomb(),
            self.rank() as u8 + self.links(),
            !self.kind().has_kickers(),
            self.rank(),
            self.kind(),
        )
    }
}

impl Rules {
    /// The longest body of `kind`. Only Botzone's shuttles are longer than the kind's own shape.
    #[inline]
    pub(super) fn most_links(self, kind: Kind) -> u8 {
        match kind {
            Kind::FourSingles if self.has_shuttles(Hand::DECK) => 5,
            Kind::FourPairs if self.has_shuttles(Hand::DECK) => 2,
            _ => kind.shape().max_links,
        }
    }
}
