//! What the seat to move sees at one moment, without how it came about.

use base::{Budget, Localize};
use deck::Seed;
use doudizhu::{DEALT, Phase, SEATS, View};
use doudizhu_split::{CopiesError, Hand, Kind, Play, WildRules};

use crate::Hint;

/// A position as the seat to move sees it: its hand, the play to beat and the cards left.
/// The landlord is seat 0.
///
/// ```
/// use doudizhu_ai::Snapshot;
///
/// let rules = doudizhu_split::Rules::default().with_wild(None);
/// let snapshot = Snapshot::new(rules, 2, "335".parse()?, [1, 9, 3], None, Default::default())?;
/// let hint = snapshot.hint(&base::Budget::new().with_nodes(300), deck::Seed::new(1));
/// assert_eq!(hint.best().cards().to_string(), "33");
/// assert!(snapshot.reason(hint.best().play()).en.starts_with("The landlord has one card"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(crate) rules: WildRules,
    pub(crate) seat: usize,
    pub(crate) hand: Hand,
    /// In a game for two, the third seat has none.
    pub(crate) left: [usize; SEATS],
    /// How many cards each seat may still hold when it wins (让牌).
    pub(crate) spare: [usize; SEATS],
    pub(crate) to_beat: Option<(usize, Play)>,
    /// The cards that the other seats may hold.
    pub(crate) unseen: Hand,
}

/// Why there can be no such [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum SnapshotError {
    /// The seat to move, or the one that played, does not exist.
    #[error("there is no seat {0}; the seats are 0 (the landlord), 1 and 2")]
    Seat(usize),
    /// The play to beat is that of the seat to move.
    #[error("seat {0} is to move, so the play to beat must be another seat's")]
    OwnPlay(usize),
    /// The rules do not have the play to beat, or have no singles.
    #[error("the rules must allow singles and the play to beat")]
    Rules,
    /// `seat` cannot have `cards` left, but only 1 to `most`.
    #[error("seat {seat} can have 1 to {most} cards here, not {cards}")]
    Left { seat: usize, cards: usize, most: usize },
    /// The hand has `found` cards, and its seat is said to have `said`.
    #[error("the hand has {found} cards, but its seat is said to have {said}")]
    HandSize { found: usize, said: usize },
    /// The hand and the played cards do not come from one deck.
    #[error("taking the hand and the played cards together, {0}")]
    Copies(CopiesError),
    /// `seen` cards are said to be played, and the hands leave room for `played`.
    #[error("{seen} cards are said to be played, but the cards left mean that only {played} are")]
    Seen { seen: usize, played: usize },
}

impl Localize for SnapshotError {
    fn chinese(&self) -> String {
        match self {
            Self::Seat(seat) => format!("没有座位 {seat}；座位是 0（地主）、1 和 2"),
            Self::OwnPlay(seat) => format!("轮到座位 {seat} 出牌，要压的牌应是别人出的"),
            Self::Rules => "规则必须允许单张和要压的这手牌".to_owned(),
            Self::Left { seat, cards, most } => {
                format!("此时座位 {seat} 只能有 1 到 {most} 张牌，而不是 {cards} 张")
            }
            Self::HandSize { found, said } => {
                format!("手牌有 {found} 张，但给出的剩余张数是 {said}")
            }
            Self::Copies(error) => format!("手牌和出过的牌合在一起，{}", error.chinese()),
            Self::Seen { seen, played } => {
                format!("列出了 {seen} 张出过的牌，但按各家的剩余张数，只出过 {played} 张")
            }
        }
    }
}

impl Snapshot {
    /// `seat` holds `hand` and is to move in a game for three, whose seats have `left` cards.
    ///
    /// `to_beat` is the last play with its seat. `seen` is any of the cards that have been played.
    /// It is taken to include those of `to_beat`, if it has them all.
    ///
    /// # Errors
    /// If no game could stand like that.
    pub fn new(
        rules: WildRules,
        seat: usize,
        hand: Hand,
        left: [usize; SEATS],
        to_beat: Option<(usize, Play)>,
        seen: Hand,
    ) -> Result<Snapshot, SnapshotError> {
        let by = to_beat.map(|(by, _)| by);
        if let Some(nobody) = by.into_iter().chain([seat]).find(|&seat| seat >= SEATS) {
            return Err(SnapshotError::Seat(nobody));
        }
        if by == Some(seat) {
            return Err(SnapshotError::OwnPlay(seat));
        }
        let is_allowed = |(_, play)| rules.confirm(play) == Some(play);
        if !rules.plain().allows(Kind::Single) || !to_beat.is_none_or(is_allowed) {
            return Err(SnapshotError::Rules);
        }
        let last = to_beat.map_or(Hand::EMPTY, |(_, play)| play.cards());
        for (seat, cards) in left.into_iter().enumerate() {
            let dealt = if seat == 0 { Hand::MAX_IN_PLAY } else { DEALT };
            let most = dealt.saturating_sub(if by == Some(seat) { last.len() } else { 0 });
            if !(1..=most).contains(&cards) {
                return Err(SnapshotError::Left { seat, cards, most });
            }
        }
        if hand.len() != left[seat] {
            return Err(SnapshotError::HandSize { found: hand.len(), said: left[seat] });
        }
        let seen = if seen.contains(last) { Ok(seen) } else { seen.try_add(last) };
        let known = seen.and_then(|seen| seen.try_add(hand)).map_err(SnapshotError::Copies)?;
        let (seen, played) =
            (known.len() - hand.len(), Hand::DECK.len() - left.iter().sum::<usize>());
        if seen > played {
            return Err(SnapshotError::Seen { seen, played });
        }
        let (spare, unseen) = ([0; SEATS], Hand::DECK - known);
        Ok(Snapshot { rules, seat, hand, left, spare, to_beat, unseen })
    }

    /// The present of `view`, if its seat is to play.
    pub fn of(view: &View) -> Option<Snapshot> {
        let (landlord, seats) = (view.landlord()?, view.seats());
        let role = |seat| (seat + seats - landlord) % seats;
        let by_role = |by_seat: [usize; SEATS]| {
            std::array::from_fn(
                |role| if role < seats { by_seat[(role + landlord) % seats] } else { 0 },
            )
        };
        (view.phase() == Phase::Playing && view.turn() == Some(view.seat())).then(|| Snapshot {
            rules: view.wild_rules(),
            seat: role(view.seat()),
            hand: view.hand(),
            left: by_role(view.cards_left()),
            spare: by_role(view.spare()),
            to_beat: view.to_beat().map(|(by, play)| (role(by), play)),
            unseen: view.unseen(),
        })
    }

    /// The seat to move, counted from the landlord's.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Its cards.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// How many cards each seat holds.
    pub fn cards_left(&self) -> [usize; SEATS] {
        self.left
    }

    /// The seat that made the play to beat, and that play.
    pub fn to_beat(&self) -> Option<(usize, Play)> {
        self.to_beat
    }

    /// Whether the seat leads, or has cards that beat the last play.
    pub fn can_play(&self) -> bool {
        self.to_beat
            .is_none_or(|(_, last)| !self.rules.thrifty().replies(self.hand, last).is_empty())
    }

    /// The cards that are neither in the hand nor known to be played.
    pub fn unseen(&self) -> Hand {
        self.unseen
    }

    /// How many of the [unseen](Self::unseen) cards are in no hand.
    pub fn unknown(&self) -> usize {
        self.unseen.len() + self.hand.len() - self.left.iter().sum::<usize>()
    }

    /// Ranks the plays as [`hint`](crate::hint()) does, but with the unseen cards dealt at random,
    /// as in a game for three. If you have a [`View`], its hint knows more.
    pub fn hint(&self, budget: &Budget, seed: Seed) -> Hint {
        crate::search::hint_from(self, budget, seed)
    }
}
