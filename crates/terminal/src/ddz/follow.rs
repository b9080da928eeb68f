//! `paiju ddz solve --play`.

use base::{Lang, Localize, tr};
use paiju::ddz::{Following, Solve, Step};
use paiju::{Answer, Code, Result, Status};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::conversation::{Conversation, Heard, Line, converse};
use crate::{Console, Program};

/// Follow a puzzle move by move.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Follow(Solve);

impl Program for Follow {
    fn run(self, console: &mut Console) -> Result<Status> {
        if self.0.all {
            let fault = tr!("it cannot be used with --all", "不能与 --all 同时使用");
            return Err(Code::BadRequest.because(fault).at("play"));
        }
        let (mut puzzle, lang) = (Following::new(self.0, &console.context())?, console.lang);
        if !console.json {
            console.say(format!("{}\n{}\n", puzzle.hands(lang), puzzle.help(lang)))?;
        }
        converse(&mut puzzle, console)?;
        Ok(puzzle.status())
    }
}

impl Conversation for Following {
    const DOES_Q_QUIT: bool = false;

    fn advance(&mut self, console: &mut Console) -> Result<bool> {
        show(&self.answer(&console.context()), console).map(|()| true)
    }

    fn hear(&mut self, line: &Line, console: &mut Console) -> Result<Heard> {
        let heard = match line.folded.as_str() {
            "" => Ok(None),
            word if super::UNDO.contains(&word) => self.undo().map(Some),
            _ => self.play(&line.typed, !console.json, &console.context()).map(|()| None),
        };
        match heard {
            Ok(None) => Ok(Heard::Moved),
            Ok(Some(step)) => show(&step, console).map(|()| Heard::Shown),
            Err(error) => Ok(Heard::Refused(error.text.localized(console.lang))),
        }
    }

    fn help(&self, lang: Lang) -> String {
        tr!(
            lang,
            "Make each play marked →, and type the other side's: its cards, or p to pass.\n\
             u takes back the last one, and quit leaves.",
            "照着 → 出牌，再输入对方的出牌：写出牌面，不出则输入 p 或“过”。\n\
             输入 u 或“悔牌”收回上一手，输入 quit 或“退出”离开。",
        )
    }

    fn prompt(&self, lang: Lang) -> String {
        format!("{}> ", self.mover(lang).unwrap_or(lang.pick("undo or quit", "悔牌或退出")))
    }

    fn tell(&self, text: String, is_fault: bool, console: &Console) -> Result<()> {
        super::tell(text, is_fault, console)
    }
}

fn show(step: &Step, console: &Console) -> Result<()> {
    if console.json { console.say_json(step) } else { console.say(step.styled(console.lang)) }
}
