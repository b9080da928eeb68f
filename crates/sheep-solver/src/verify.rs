//! Checking a line of steps by the plain rules.

use deck::Localize;
use thiserror::Error;

use crate::game::{Game, Status, Step, StepError};
use crate::level::Level;

/// Checks that `steps` clear `level`.
///
/// # Errors
///
/// The first step that is illegal or loses, or else that the line stops short.
pub fn verify(level: &Level, steps: &[Step]) -> Result<(), VerifyError> {
    replay(level, steps.iter().copied().map(Ok))
}

/// Plays a line in which a step may be only a name that fits no tile.
pub(crate) fn replay(
    level: &Level,
    steps: impl Iterator<Item = Result<Step, String>>,
) -> Result<(), VerifyError> {
    let (mut game, mut number) = (Game::new(level), 0);
    for step in steps {
        number += 1;
        let step = step.map_err(|name| VerifyError::UnknownTile { number, name })?;
        game.play(step).map_err(|reason| VerifyError::Illegal { number, reason })?;
        if game.status() == Status::Lost {
            return Err(VerifyError::Loses { number });
        }
    }
    match game.status() {
        Status::Won => Ok(()),
        _ => Err(VerifyError::StopsShort { steps: number, left: game.board().count() }),
    }
}

/// Why a line of steps is not a solution. Steps are numbered from 1.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyError {
    /// A step names a tile that the level does not have.
    #[error("step {number} is illegal: the level has no tile with the id \"{name}\"")]
    UnknownTile {
        /// Which step.
        number: usize,
        /// The start of what it says.
        name: String,
    },
    /// A step is against the rules.
    #[error("step {number} is illegal: {reason}")]
    Illegal {
        /// Which step.
        number: usize,
        /// The rule that it breaks.
        reason: StepError,
    },
    /// A step fills the tray.
    #[error("step {number} loses: it fills the tray without making a triple")]
    Loses {
        /// Which step.
        number: usize,
    },
    /// Every step is safe, but the board is not cleared.
    #[error("the line stops short, with {left} of the tiles still on the board")]
    StopsShort {
        /// How many steps there are.
        steps: usize,
        /// How many tiles are still on the board.
        left: usize,
    },
}

impl VerifyError {
    /// The number of the first bad step, unless the line only stops short.
    pub fn bad_step(&self) -> Option<usize> {
        match *self {
            Self::UnknownTile { number, .. }
            | Self::Illegal { number, .. }
            | Self::Loses { number } => Some(number),
            Self::StopsShort { .. } => None,
        }
    }
}

impl Localize for VerifyError {
    fn chinese(&self) -> String {
        match self {
            Self::UnknownTile { number, name } => {
                format!("第 {number} 步不合规则：关卡中没有 id 为“{name}”的牌")
            }
            Self::Illegal { number, reason } => {
                format!("第 {number} 步不合规则：{}", reason.chinese())
            }
            Self::Loses { number } => format!("第 {number} 步告负：没有凑成三张，槽位已满"),
            Self::StopsShort { steps, left } => {
                format!("走完 {steps} 步就停了，场上还剩 {left} 张牌")
            }
        }
    }
}
