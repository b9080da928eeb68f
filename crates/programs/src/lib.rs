//! Other people's programs as the bots of a match: `exec:COMMAND` and `botzone:COMMAND`.
//!
//! This serves paiju's own front ends, and is no stable API.

#![doc(hidden)]

mod process;

use std::sync::{Arc, Mutex, PoisonError};

use base::{Budget, Text, excerpt, tr};
use paiju::OutsideBot;
use serde_json::Value;

use self::process::Process;

/// The bot of a name such as `exec:python3 bot.py`, or `None` if the name is of another kind.
pub fn outside_bot(name: &str) -> Option<Arc<dyn OutsideBot>> {
    let (kind, command) = name.split_once(':')?;
    let (command, is_one_shot) = (command.to_owned(), kind == "botzone");
    let program = Program { command, is_one_shot, idle: Mutex::default() };
    (kind == "exec" || is_one_shot).then(|| Arc::new(program) as _)
}

struct Program {
    command: String,
    /// Whether it starts anew for each decision.
    is_one_shot: bool,
    /// A request holds all that its answer needs, so any process will do for any game.
    idle: Mutex<Vec<Process>>,
}

impl OutsideBot for Program {
    fn ask(&self, request: &Value, budget: &Budget) -> Result<Value, Text> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let waiting = idle().pop();
        let mut process =
            waiting.map_or_else(|| Process::start(&self.command, self.is_one_shot), Ok)?;
        // A process that fails is dropped, which ends it. The next request starts another.
        let line = process.ask(format!("{request}\n"), budget)?;
        let answer = serde_json::from_str(&line).map_err(|_| {
            let line = excerpt(line.trim());
            tr!("it answered `{line}`, which is not JSON", "它的回答“{line}”不是 JSON")
        })?;
        idle().extend((!self.is_one_shot).then_some(process));
        Ok(answer)
    }
}
