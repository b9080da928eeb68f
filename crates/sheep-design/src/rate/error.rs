//! Why there can be no rating.

use deck::Localize;
use sheep::GenerateError;
use sheep_search::SolveError;
use thiserror::Error;

use super::{RateOptions, Sweep};

/// Why a rating or a sweep could not be made.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum RateError {
    /// This number of games is 0 or past the limit.
    #[error("cannot play {0} games: give from 1 to {max}", max = RateOptions::MAX_GAMES)]
    Games(u64),
    /// The list of players is empty.
    #[error("there is no player to rate: name at least one")]
    NoPlayers,
    /// A sweep has no value, or too many.
    #[error("a sweep takes from 1 to {} values; a range goes upwards", Sweep::MAX_VALUES)]
    SweepSize,
    /// A sweep changes the places, but they are given.
    #[error("a layout fixes its tiles and layers, so only its kinds can be swept")]
    FixedPlaces,
    /// A sweep changes the layers, but a mask decides them.
    #[error("with a mask the layers follow from the tiles, so sweep those")]
    MaskLayers,
    /// No level has one of a sweep's values.
    #[error(transparent)]
    Generate(#[from] GenerateError),
    /// The solver failed.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl Localize for RateError {
    fn chinese(&self) -> String {
        match self {
            Self::Games(games) => {
                format!("无法进行 {games} 局：局数应为 1 到 {}", RateOptions::MAX_GAMES)
            }
            Self::NoPlayers => "没有可评估的玩家：请至少指定一个".to_owned(),
            Self::SweepSize => {
                format!("扫描应有 1 到 {} 个取值，范围须从小到大", Sweep::MAX_VALUES)
            }
            Self::FixedPlaces => "布局已定下张数和层数，只能扫描图案数".to_owned(),
            Self::MaskLayers => "用形状图时层数由张数决定，请改为扫描张数".to_owned(),
            Self::Generate(error) => error.chinese(),
            Self::Solve(error) => error.chinese(),
        }
    }
}
