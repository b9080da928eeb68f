//! Checking a line of steps by the plain rules.

use deck::Localize;
use thiserror::Error;

use crate::game::{Game, Status};
use crate::prop::Prop;
use crate::step::{Step, StepError};

impl Game {
    /// Checks that `steps` win this game.
    ///
    /// # Errors
    ///
    /// The first step that is illegal or loses, or else that the line stops short.
    pub fn verify(&self, steps: &[Step]) -> Result<(), VerifyError> {
        check_win(self, steps.iter().copied().map(Ok))
    }

    /// The game after `steps`, of which only the last may lose.
    #[doc(hidden)]
    pub fn after(&self, steps: &[Step]) -> Result<Game, VerifyError> {
        replay(self, steps.iter().copied().map(Ok)).map(|(game, _)| game)
    }
}

/// A step, or a name that fits no tile and no prop.
pub(crate) type NamedStep = Result<Step, String>;

pub(crate) fn check_win(
    start: &Game,
    steps: impl Iterator<Item = NamedStep>,
) -> Result<(), VerifyError> {
    let (game, steps) = replay(start, steps)?;
    match game.status() {
        Status::Won => Ok(()),
        Status::Full | Status::Lost => Err(VerifyError::Loses { number: steps }),
        Status::Playing => Err(VerifyError::StopsShort { steps, left: game.tiles_left() }),
    }
}

/// Plays a line, which may end with a full tray. Returns the game and the number of steps.
pub(crate) fn replay(
    start: &Game,
    steps: impl Iterator<Item = NamedStep>,
) -> Result<(Game, usize), VerifyError> {
    let (mut game, mut number) = (start.clone(), 0);
    for step in steps {
        if game.tray().len() == Game::TRAY_SIZE && step != Ok(Step::Use(Prop::Revive)) {
            return Err(VerifyError::Loses { number });
        }
        number += 1;
        let step = step.map_err(|name| VerifyError::UnknownTile { number, name })?;
        game.play(step).map_err(|reason| match reason {
            StepError::GameOver if game.status() == Status::Lost => {
                VerifyError::Illegal { number, reason: StepError::NoneLeft(Prop::Revive) }
            }
            _ => VerifyError::Illegal { number, reason },
        })?;
    }
    Ok((game, number))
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
    /// A step fills the tray, and no revive follows.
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
        /// How many tiles are still on the board or in the holding stacks.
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
