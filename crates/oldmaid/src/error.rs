//! Why options, a name or an action were refused.

use deck::Localize;

use crate::action::Phase;
use crate::options::Variant;

/// Why options, a name or an action were refused. Messages count positions from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The number of players is out of range.
    #[error("Old Maid takes 2 to 8 players, not {0}")]
    Players(usize),
    /// The number of ghosts is out of range.
    #[error("there can be 1 to 4 ghosts, not {0}")]
    Ghosts(usize),
    /// Several ghosts were asked for in a variant that has one.
    #[error("the {0} variant has one ghost; for more, play the joker variant")]
    OneGhostOnly(Variant),
    /// The number of ranks is out of range.
    #[error("the deck can have 2 to 13 ranks, not {0}")]
    Ranks(usize),
    /// Exact odds were asked for a table that has none.
    #[error("exact odds are for two players and one ghost; simulate other tables")]
    NoExactOdds,
    /// The text names no variant.
    #[error("{0:?} is not a variant; write queen, joker or hidden")]
    UnknownVariant(String),
    /// The text names no bot.
    #[error("{0:?} is not a bot; write random, textbook, easy, normal or hard")]
    UnknownBot(String),
    /// The action does not belong to this phase, which the game is in.
    #[error("{}", expected(*.0)[0])]
    OutOfPhase(Phase),
    /// The hand has no such position.
    #[error("there is no position {}; choose from 1 to {positions}", position.saturating_add(1))]
    #[non_exhaustive]
    Position {
        /// The position that was asked for.
        position: usize,
        /// How many there are.
        positions: usize,
    },
    /// A card was to be moved to where it is.
    #[error("the card is there already; move it to another position")]
    SamePosition,
    /// The holder has used up this turn's moves and mixes.
    #[error("the hand has been rearranged enough for one turn; offer it")]
    NoMovesLeft,
}

fn expected(phase: Phase) -> [&'static str; 2] {
    match phase {
        Phase::Arrange => {
            ["it is time to arrange the hand and offer it", "现在应当理牌，然后让人抽"]
        }
        Phase::Draw => ["it is time to draw a card", "现在应当抽一张牌"],
        Phase::Place => ["it is time to put the new card in the hand", "现在应当把新牌插入手牌"],
        Phase::Over => ["the game is over", "这局已经结束"],
    }
}

impl Localize for Error {
    fn chinese(&self) -> String {
        match self {
            Error::Players(players) => format!("抽鬼牌需要 2 到 8 人，不能是 {players} 人"),
            Error::Ghosts(ghosts) => format!("鬼牌可以有 1 到 4 张，不能是 {ghosts} 张"),
            Error::OneGhostOnly(variant) => {
                format!("{variant} 玩法只有一张鬼牌；想要多张，请用 joker（抽王八）玩法")
            }
            Error::Ranks(ranks) => format!("牌可以有 2 到 13 种点数，不能是 {ranks} 种"),
            Error::NoExactOdds => "只有两人、一张鬼牌时才有精确概率；其他情况请用模拟".to_owned(),
            Error::UnknownVariant(text) => {
                format!("没有 {text:?} 这种玩法；请写 queen、joker（抽王八）或 hidden（抽乌龟）")
            }
            Error::UnknownBot(text) => {
                format!("没有 {text:?} 这个机器人；请写 random、textbook、easy、normal 或 hard")
            }
            Error::OutOfPhase(phase) => expected(*phase)[1].to_owned(),
            Error::Position { position, positions } => {
                format!("没有第 {} 个位置；请选 1 到 {positions}", position.saturating_add(1))
            }
            Error::SamePosition => "这张牌已经在那里；请移到别的位置".to_owned(),
            Error::NoMovesLeft => "这一轮理牌的次数已经用完；请让人抽牌".to_owned(),
        }
    }
}
