//! Why a position or a move is refused.

use base::Localize;
use doudizhu_split::{CopiesError, Hand};

/// Why there can be no such [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are not two hands or three.
    #[error("an endgame has 2 or 3 hands, not {0}")]
    Players(usize),
    /// A hand is empty or too large.
    #[error("seat {seat} has {cards} cards, but a hand has 1 to {}", Hand::MAX_IN_PLAY)]
    HandSize {
        /// Whose hand it is.
        seat: usize,
        /// How many cards it has.
        cards: usize,
    },
    /// The cards do not come from one deck.
    #[error("taking all the cards together, {0}")]
    Copies(CopiesError),
    /// Nobody sits there.
    #[error("there is no seat {seat}; the seats are 0 (the landlord) to {}", players - 1)]
    Seat {
        /// The seat that was named.
        seat: usize,
        /// How many seats there are.
        players: usize,
    },
    /// The play to beat was made by the seat that is to move.
    #[error("seat {0} is to move, so the play to beat must be another seat's")]
    OwnPlay(usize),
    /// The rules do not have the play to beat.
    #[error("the rules in use do not allow the play to beat")]
    NoSuchPlay,
}

impl Localize for PositionError {
    fn chinese(&self) -> String {
        match self {
            Self::Players(hands) => format!("残局应有 2 或 3 手牌，而不是 {hands} 手"),
            Self::HandSize { seat, cards } => {
                format!("座位 {seat} 有 {cards} 张牌，但手牌应为 1 到 {} 张", Hand::MAX_IN_PLAY)
            }
            Self::Copies(error) => format!("所有的牌合在一起，{}", error.chinese()),
            Self::Seat { seat, players } => {
                format!("没有座位 {seat}；座位是 0（地主）到 {}", players - 1)
            }
            Self::OwnPlay(seat) => format!("轮到座位 {seat} 出牌，要压的牌只能是别人出的"),
            Self::NoSuchPlay => "当前规则不允许要压的那手牌".to_owned(),
        }
    }
}

/// Why a move cannot be made in a [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// A hand is already empty.
    #[error("the game is over")]
    Over,
    /// The leader tried to pass.
    #[error("the leader cannot pass; play some cards")]
    MustLead,
    /// The player lacks some of the cards.
    #[error("the hand does not have all these cards")]
    NotHeld,
    /// The rules do not have the play.
    #[error("the rules in use do not allow this play")]
    NoSuchPlay,
    /// The play does not beat the last.
    #[error("this does not beat the last play; play a higher one of its kind, a bomb, or pass")]
    TooLow,
}

impl Localize for MoveError {
    fn chinese(&self) -> String {
        match self {
            Self::Over => "牌局已经结束",
            Self::MustLead => "首家不能不出；请出牌",
            Self::NotHeld => "手里没有这些牌",
            Self::NoSuchPlay => "当前规则不允许这样出牌",
            Self::TooLow => "压不过上一手牌；请出同牌型更大的牌或炸弹，或者不出",
        }
        .to_owned()
    }
}
