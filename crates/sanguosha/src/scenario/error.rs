//! Why a scenario could not be run.

use base::tr;
use deck::{Lang, Localize};

use crate::{Action, NameError, PositionError, Table};

/// The most legal actions that a message lists.
const MAX_LISTED: usize = 12;
/// The most steps in one choice, which are all read before the first is played.
pub(super) const MAX_STEPS: usize = 1_000;

/// Why a [`Scenario`](crate::Scenario) could not be read or run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ScenarioError(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Json(String),
    Position(PositionError),
    Unreadable {
        index: usize,
        problem: Problem,
    },
    /// A step did not fit the question on `table`, or any later one.
    Illegal {
        index: usize,
        step: String,
        table: Box<Table>,
        legal: Vec<Action>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    NoPlayer,
    NoClaim,
    TooLong,
    Absent(String),
    Name(NameError),
}

impl From<NameError> for Problem {
    fn from(error: NameError) -> Problem {
        Problem::Name(error)
    }
}

impl From<Fault> for ScenarioError {
    fn from(fault: Fault) -> ScenarioError {
        ScenarioError(Box::new(fault))
    }
}

impl ScenarioError {
    /// The index of the choice that could be read but never became legal, if that is what went wrong.
    pub fn illegal_choice(&self) -> Option<usize> {
        match *self.0 {
            Fault::Illegal { index, .. } => Some(index),
            _ => None,
        }
    }

    fn message(&self, lang: Lang) -> String {
        match &*self.0 {
            Fault::Json(error) => tr!(lang, "not a scenario: {error}", "不是有效的场景：{error}"),
            Fault::Position(error) => error.localized(lang),
            Fault::Unreadable { index, problem } => {
                format!("choices[{index}]: {}", problem.message(lang))
            }
            Fault::Illegal { index, step, table, legal } => {
                let instead = instead(table, legal, lang);
                tr!(
                    lang,
                    "choices[{index}]: \"{step}\" is not legal. {instead}",
                    "choices[{index}]: “{step}”不合法。{instead}"
                )
            }
        }
    }
}

localized!(ScenarioError);

impl Problem {
    pub(super) fn message(&self, lang: Lang) -> String {
        match self {
            Problem::NoPlayer => tr!(
                lang,
                "start with who chooses and a colon, as in \"0: Slash -> 1\"",
                "请以角色和冒号开头，如“0: 杀 -> 1”"
            ),
            Problem::NoClaim => tr!(
                lang,
                "say which card is claimed, as in \"claim Slash -> 1\"",
                "请写明蛊惑的是什么牌，如“蛊惑杀 -> 1”"
            ),
            Problem::TooLong => tr!(
                lang,
                "one choice may have at most {MAX_STEPS} steps",
                "一条选择最多只能有 {MAX_STEPS} 步"
            ),
            Problem::Absent(who) => tr!(
                lang,
                "\"{who}\" is not exactly one player at this table; use a seat, counted from 0",
                "“{who}”不是这一桌唯一的一名角色；请用座位号，从 0 开始"
            ),
            Problem::Name(error) => error.localized(lang),
        }
    }
}

/// What was asked, and what would have answered it.
fn instead(table: &Table, legal: &[Action], lang: Lang) -> String {
    let Some((seat, question)) = table.asked else {
        return tr!(lang, "The game is over", "游戏已结束");
    };
    let (who, question) = (table.name(seat, lang), question.text(table, lang));
    let listed = legal.iter().take(MAX_LISTED).map(|action| action.text(table, lang));
    let more = (legal.len() > MAX_LISTED).then(|| "…".to_owned());
    let options = listed.chain(more).collect::<Vec<_>>().join(" | ");
    tr!(
        lang,
        "{who} is asked \"{question}\", and can choose: {options}",
        "{who}面对的是“{question}”，可选：{options}"
    )
}
