//! `paiju ddz companion --play`.

use base::{Lang, Localize, tr};
use paiju::ddz::{Companion, CompanionAnswer};
use paiju::{Answer, Call, Result, Status};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::conversation::{Conversation, Heard, Line, converse};
use crate::{Console, Program};

/// Follow a game that is played elsewhere, move by move.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Accompany(Companion);

struct Sitting {
    request: Companion,
    turns: Vec<String>,
    now: CompanionAnswer,
}

impl Program for Accompany {
    fn run(self, console: &mut Console) -> Result<Status> {
        let (turns, now) = (self.0.turns()?, self.0.clone().run(&console.context())?);
        let (mut sitting, lang) = (Sitting { request: self.0, turns, now }, console.lang);
        if !console.json {
            console.say(sitting.help(lang))?;
        }
        converse(&mut sitting, console)?;
        if !console.json && !sitting.turns.is_empty() {
            let history = sitting.history();
            console.say(tr!(
                lang,
                "To go on later, or for `paiju ddz review`, give the same cards and: --history {history}",
                "以后想继续，或用 `paiju ddz review` 复盘，请给出同样的牌，再加上：--history {history}"
            ))?;
        }
        Ok(Status::Complete)
    }
}

impl Sitting {
    /// The turns as one quoted word for a shell.
    fn history(&self) -> String {
        format!("'{},'", self.turns.join(",").replace('\'', " "))
    }

    /// What an empty line means: the advice on the player's own turn, and otherwise a pass.
    fn default_turn(&self) -> String {
        match self.now.plays.first().map(|best| (&best.play, &best.as_cards)) {
            Some((cards, Some(meant))) if cards != meant => format!("{cards}={meant}"),
            Some((cards, _)) => cards.clone(),
            None => "pass".to_owned(),
        }
    }
}

impl Conversation for Sitting {
    const DOES_Q_QUIT: bool = false;

    fn advance(&mut self, console: &mut Console) -> Result<bool> {
        match console.json {
            true => console.say_json(&self.now)?,
            false => console.say(format!("\n{}", self.now.styled(console.lang)))?,
        }
        Ok(true)
    }

    fn hear(&mut self, line: &Line, console: &mut Console) -> Result<Heard> {
        let (mut turns, lang) = (self.turns.clone(), console.lang);
        match line.folded.as_str() {
            word if super::UNDO.contains(&word) => {
                if turns.pop().is_none() {
                    let fault = tr!(lang, "there is no move to take back", "没有可以收回的出牌");
                    return Ok(Heard::Refused(fault));
                }
            }
            "" => turns.push(self.default_turn()),
            // A line is one turn, so its commas only part cards.
            _ => turns.push(line.typed.trim().replace([',', '，', '、'], " ")),
        }
        Ok(match self.request.after(&turns).run(&console.context()) {
            Ok(now) => {
                (self.turns, self.now) = (turns, now);
                Heard::Moved
            }
            Err(error) => Heard::Refused(error.text.localized(lang)),
        })
    }

    fn help(&self, lang: Lang) -> String {
        tr!(
            lang,
            "Type each player's cards in turn, or p for a pass. Enter alone is a pass for the others,\n\
             and the advised play for you. u takes back a turn, and quit leaves.",
            "依次输入每家出的牌，不出则输入 p 或“过”。直接回车：别人算不出，你算按建议出牌。\n\
             输入 u 或“悔牌”收回一手，输入 quit 或“退出”离开。",
        )
    }

    fn prompt(&self, lang: Lang) -> String {
        format!("{}> ", self.now.mover(lang).unwrap_or(lang.pick("undo or quit", "悔牌或退出")))
    }

    fn tell(&self, text: String, is_fault: bool, console: &Console) -> Result<()> {
        super::tell(text, is_fault, console)
    }
}
