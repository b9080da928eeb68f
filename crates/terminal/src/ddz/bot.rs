//! `paiju ddz bot`.

use base::tr;
use doudizhu_ai::{Bot, Objective};
use paiju::ddz::{Conventions, botzone, strategy};
use paiju::{Code, Effort, Result, Status};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::{Console, Program};

/// Botzone's input holds the whole game, and whatever else its site adds.
const MAX_BOTZONE_BYTES: u64 = 1 << 20;

/// In a match with wild cards, a request may list tens of thousands of legal plays.
const MAX_REQUEST_BYTES: u64 = 16 << 20;

/// Answer each line of JSON on standard input with a bid or a play, for other programs.
#[derive(Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Serve {
    /// Which bot answers, unless a request names another.
    #[default(Bot::default().to_string())]
    bot: String,
    /// What `expert` and `search` play for: to win, or points, which bombs and a spring double.
    objective: Objective,
    /// With botzone, answers one input as a Botzone program does, by its rules.
    #[serde(skip_serializing)]
    protocol: Protocol,
    #[serde(flatten)]
    effort: Effort,
    #[serde(flatten)]
    conventions: Conventions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Protocol {
    #[default]
    Lines,
    Botzone,
}

impl Program for Serve {
    fn run(self, console: &mut Console) -> Result<Status> {
        let bot = strategy(&self.bot, self.objective)?;
        self.conventions.options()?;
        if self.protocol == Protocol::Lines {
            return crate::bot::serve("ddz.bot", &self, MAX_REQUEST_BYTES, console);
        }
        console.max_line_bytes = MAX_BOTZONE_BYTES;
        let none = || Code::BadInput.because(tr!("there is no input", "没有输入"));
        let input = console.ask("")?.ok_or_else(none)?;
        console.say_json(&botzone::respond(&input, bot, &self.effort, &console.context())?)?;
        Ok(Status::Complete)
    }
}
