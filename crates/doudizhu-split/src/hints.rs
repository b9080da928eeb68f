//! The plays that a hint button (提示) cycles through.
//!
//! A play is judged by what it leaves: the cost of holding the rest of the hand, as
//! [`WildRules::arrange`] counts it. No other hand is looked at, and no game is played out.

use rustc_hash::FxHashSet;

use crate::arrange::{bomb_cost, group_cost};
use crate::{BombClass, Hand, Kind, Play, WildRules};

/// What it costs to part with a wild, beyond the groups that it made.
const WILD_COST: i32 = 12;
/// What a lead earns for each card that it sheds.
const CARD_BONUS: i32 = 4;
/// A lead is not sensible if it adds more than this to the cost of the hand.
const MOST_DAMAGE: i32 = 30;
/// Nobody presses the button more often than this to find an ordinary lead.
const MOST_LEADS: usize = 8;
const MOST_SOFT_BOMBS: usize = 3;

/// The sorts of play, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    GoesOut,
    /// The rocket, with one play left after it.
    WinsNextTurn,
    Ordinary,
    Bomb,
    BreaksABomb,
}

struct Hint {
    play: Play,
    tier: Tier,
    /// The cost of the cards that it leaves.
    rest: i32,
}

impl WildRules {
    /// The sensible plays of `hand`, best first: its leads, or its replies to `to_beat`.
    ///
    /// No cards come twice, and nor does a kind and body: it comes with its best kickers and its
    /// fewest wilds. Going out is first. Bombs follow the ordinary plays, and replies that break a
    /// bomb or the rocket are last. Leads that spoil the hand or waste a wild are left out, and
    /// only the best eight ordinary leads and three soft bombs are kept. The list is empty only if
    /// there is no legal play, and passing is not in it.
    ///
    /// ```
    /// let rules = doudizhu_split::Rules::default().with_wild(None);
    /// let last = rules.reading("4".parse()?, None)?;
    /// let hints = rules.hints("55669999K".parse()?, Some(last));
    /// let hints: Vec<String> = hints.iter().map(|hint| hint.to_string()).collect();
    /// assert_eq!(hints, ["K", "5", "6", "9999", "9"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hints(self, hand: Hand, to_beat: Option<Play>) -> Vec<Play> {
        let candidates = self.candidates(hand, to_beat);
        let mut hints: Vec<Hint> = candidates.iter().map(|&play| self.judge(hand, play)).collect();
        hints.sort_by_key(|&Hint { play, tier, rest }| {
            let shed = if to_beat.is_none() { CARD_BONUS * play.cards.len() as i32 } else { 0 };
            let cost = rest + WILD_COST * self.wilds_in(play.cards) as i32 - shed;
            (tier, play.bomb(), cost, play.rank())
        });
        let mut seen = FxHashSet::default();
        hints.retain(|hint| seen.insert(reading_of(hint.play)));

        if to_beat.is_none() {
            let whole = self.cost_or_zero(hand);
            let is_sensible = |&Hint { play, tier, rest }: &Hint| {
                let wilds = self.wilds_in(play.cards);
                // A wild is led only where the best way to hold the hand would use it.
                let most = whole + if wilds == 0 { MOST_DAMAGE } else { 0 };
                match tier {
                    Tier::Ordinary => {
                        rest + group_cost(play.kind(), play.links(), play.rank()) <= most
                    }
                    Tier::Bomb => rest + bomb_cost(wilds, play.rank()) <= most,
                    _ => tier != Tier::BreaksABomb,
                }
            };
            if hints.iter().any(is_sensible) {
                hints.retain(is_sensible);
            }
            keep_first(&mut hints, MOST_LEADS, |hint| hint.tier == Tier::Ordinary);
        }
        keep_first(&mut hints, MOST_SOFT_BOMBS, |hint| hint.play.bomb() == Some(BombClass::Soft));
        hints.into_iter().map(|hint| hint.play).collect()
    }

    /// The legal plays that have the fewest wilds for their kind and body.
    /// Cards with several legal readings come once, in the strongest.
    fn candidates(self, hand: Hand, to_beat: Option<Play>) -> Vec<Play> {
        let plays = match to_beat {
            None => self.thrifty().leads(hand),
            Some(last) => self.thrifty().replies(hand, last),
        };
        let is_legal = |&play: &Play| to_beat.is_none_or(|last| self.beats(play, last));
        let strongest = |cards| {
            self.readings(cards).into_iter().filter(is_legal).max_by_key(|play| play.strength())
        };
        let (mut candidates, mut seen) = (Vec::new(), FxHashSet::default());
        for alike in plays.chunk_by(|&one, &other| reading_of(one) == reading_of(other)) {
            let fewest = alike.iter().map(|play| self.wilds_in(play.cards)).min();
            let thrifty = alike.iter().filter(|play| Some(self.wilds_in(play.cards)) == fewest);
            let new = thrifty.filter(|play| seen.insert(play.cards));
            candidates.extend(new.filter_map(|play| strongest(play.cards)));
        }
        candidates
    }

    fn judge(self, hand: Hand, play: Play) -> Hint {
        let left = hand - play.cards;
        let breaks_a_bomb = !self.whole_bombs(left).contains(self.whole_bombs(hand));
        let tier = if left.is_empty() {
            Tier::GoesOut
        } else if play.kind() == Kind::Rocket && self.reading(left, None).is_ok() {
            Tier::WinsNextTurn
        } else if play.bomb().is_some() {
            Tier::Bomb
        } else if breaks_a_bomb || play.kind().shape().width == 4 {
            Tier::BreaksABomb
        } else {
            Tier::Ordinary
        };
        Hint { play, tier, rest: self.cost_or_zero(left) }
    }

    /// More cards than a player can hold are not judged.
    fn cost_or_zero(self, cards: Hand) -> i32 {
        if cards.len() > Hand::MAX_IN_PLAY { 0 } else { self.holding_cost(cards) }
    }

    fn wilds_in(self, cards: Hand) -> usize {
        self.wild.map_or(0, |wild| wild.cards_in(cards).len())
    }
}

/// Drops the hints of one sort that come after the first `most`.
fn keep_first(hints: &mut Vec<Hint>, most: usize, is_of_the_sort: impl Fn(&Hint) -> bool) {
    let mut places = 0..most;
    hints.retain(|hint| !is_of_the_sort(hint) || places.next().is_some());
}

/// What the next player must beat.
fn reading_of(play: Play) -> impl Eq + std::hash::Hash {
    (play.kind(), play.body(), play.bomb(), play.cards.len())
}
