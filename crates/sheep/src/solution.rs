//! Solution files.

use base::excerpt;
use deck::Localize;
use thiserror::Error;

use crate::game::Game;
use crate::json::{Fields, Json};
use crate::json_error::JsonError;
use crate::level::Level;
use crate::prop::Props;
use crate::step::Step;
use crate::verify::{NamedStep, VerifyError, check_win, replay};

/// A line of steps as a file names them. It is not yet known to be right, or to fit any level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    names: Vec<String>,
}

impl Solution {
    /// Reads a list of tile ids and props: bare, as the `steps` that a solver prints, or as the
    /// `operations` of a level file. `steps` is preferred if there are both.
    ///
    /// # Errors
    ///
    /// If the text holds no such list.
    pub fn from_json(text: &str) -> Result<Solution, SolutionError> {
        let json = Json::parse(text)?;
        let Json::Object(fields) = &json else { return Solution::from_list(&json) };
        match Solution::from_field(fields, "steps")? {
            Some(solution) => Ok(solution),
            None => Solution::from_operations(fields)?.ok_or(SolutionError::NotASolution),
        }
    }

    fn from_operations(file: &Fields) -> Result<Option<Solution>, SolutionError> {
        Solution::from_field(file, "operations")
    }

    fn from_field(file: &Fields, name: &'static str) -> Result<Option<Solution>, SolutionError> {
        match file.all(name).collect::<Vec<_>>()[..] {
            [] | [Json::Null] => Ok(None),
            [list] => Solution::from_list(list).map(Some),
            _ => Err(SolutionError::Repeated { field: name }),
        }
    }

    fn from_list(json: &Json) -> Result<Solution, SolutionError> {
        let Json::List(steps) = json else { return Err(SolutionError::NotASolution) };
        let read = |(number, step): (usize, &Json)| match step.id() {
            Some(name) => Ok(name),
            None => Err(SolutionError::BadStep { number, found: step.excerpt() }),
        };
        Ok(Solution { names: (1..).zip(steps).map(read).collect::<Result<_, _>>()? })
    }

    /// The steps in order, as [`Level::step`] takes them.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    /// The steps in `level`, up to the first name that is neither a tile of it nor a prop.
    pub fn steps(&self, level: &Level) -> Vec<Step> {
        self.names().map_while(|name| level.step(name)).collect()
    }

    /// Checks that these steps win `game`, with the props that it has.
    ///
    /// # Errors
    ///
    /// Those of [`Game::verify`]. A step that names no tile of the level is a bad step too.
    pub fn verify(&self, game: &Game) -> Result<(), VerifyError> {
        check_win(game, self.named_steps(game.level()))
    }

    /// Plays these steps as the beginning of a game, and gives the game after them.
    ///
    /// # Errors
    ///
    /// The first step that is illegal, or that fills the tray and is followed by anything but a revive.
    pub fn play(&self, start: &Game) -> Result<Game, VerifyError> {
        replay(start, self.named_steps(start.level())).map(|(game, _)| game)
    }

    /// As [`Solution::play`], for steps that were made elsewhere, such as in the real game. A prop
    /// that they use is taken from those of `start`, and is allowed even if it has none.
    ///
    /// # Errors
    ///
    /// Those of [`Solution::play`].
    pub fn catch_up(&self, start: &Game) -> Result<Game, VerifyError> {
        let used: Props = self.steps(start.level()).into_iter().filter_map(Step::prop).collect();
        let game = self.play(&start.clone().with_props(used))?;
        Ok(game.with_props(start.props().without(used)))
    }

    fn named_steps(&self, level: &Level) -> impl Iterator<Item = NamedStep> {
        self.names().map(|name| level.step(name).ok_or_else(|| excerpt(name)))
    }
}

impl Level {
    /// The solution that the level's file carries as `operations`, if it has one.
    ///
    /// # Errors
    ///
    /// If `operations` is not a list of tile ids.
    pub fn operations(&self) -> Result<Option<Solution>, SolutionError> {
        Solution::from_operations(&self.file().header)
    }
}

/// Why a text is not a [`Solution`]. Steps are numbered from 1.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields mean")]
pub enum SolutionError {
    /// The text is not JSON.
    #[error(transparent)]
    NotJson(#[from] JsonError),
    /// The JSON holds no list of steps.
    #[error(
        "there is no solution here: it should be a list of tile ids such as [\"2-8-8\", \"1-4-4\"], \
         alone or as \"steps\" or \"operations\""
    )]
    NotASolution,
    /// There are two lists of steps.
    #[error("{field} is given twice; keep one")]
    Repeated { field: &'static str },
    /// A step is neither a text nor a number.
    #[error("step {number} should be a tile's id such as \"1-24-16\", but is {found}")]
    BadStep { number: usize, found: String },
}

impl Localize for SolutionError {
    fn chinese(&self) -> String {
        match self {
            Self::NotJson(error) => error.chinese(),
            Self::NotASolution => "这里没有解法：应为牌的 id 列表，如 [\"2-8-8\", \"1-4-4\"]，\
                                   可单独给出，也可放在 \"steps\" 或 \"operations\" 中"
                .to_owned(),
            Self::Repeated { field } => format!("{field} 出现了两次；请只留一个"),
            Self::BadStep { number, found } => {
                format!("第 {number} 步应为牌的 id，如 \"1-24-16\"，却是 {found}")
            }
        }
    }
}
