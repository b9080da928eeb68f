//! `paiju ddz solve --play`: the solver plays the side that moves first, and the user types what
//! the other side does.

use std::io::Write;

use anyhow::Result;
use deck::{Lang, Localize};
use doudizhu_ai::endgame::{Position, Solution, Verdict};
use doudizhu_split::Play;
use serde_json::json;

use super::answer::Voice;
use super::input::{Reading, split_choice};
use crate::commands::ddz::game::{fold, is_pass};
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::prompt::Prompt;
use crate::terminal::style;

/// Where the puzzle has got to.
#[derive(Clone, Copy)]
struct Stop {
    position: Position,
    /// For the solver's side.
    verdict: Verdict,
}

struct Session<'a> {
    start: Position,
    now: Stop,
    /// Where each move that the user typed was made.
    earlier: Vec<Stop>,
    voice: Voice,
    solve: &'a mut dyn FnMut(&Position) -> Solution,
    run: &'a mut Run,
}

pub(super) fn follow(
    start: Position,
    voice: Voice,
    solve: &mut dyn FnMut(&Position) -> Solution,
    run: &mut Run,
) -> Result<Exit> {
    if !run.json {
        run.say(format!("{}\n{}\n", voice.hands(&start), help(voice.lang)))?;
    }
    let now = Stop { position: start, verdict: Verdict::Unknown };
    let mut session = Session { start, now, earlier: Vec::new(), voice, solve, run };
    let mut prompt = Prompt::new()?;
    session.answer()?;
    loop {
        session.run.out.flush()?;
        let Some(line) = prompt.ask(&session.question())? else { break };
        // A lone `q` is a queen, and so is no way to quit.
        match fold(&line).as_str() {
            "quit" | "exit" | "退出" => break,
            "?" | "help" | "帮助" => session.run.note(help(voice.lang))?,
            "u" | "undo" | "悔棋" | "悔牌" | "撤回" | "撤销" => session.undo()?,
            "" => session.answer()?,
            word if is_pass(word) => session.make(None)?,
            _ => match session.read(&line) {
                Ok(reading) => session.make(Some(reading))?,
                Err(fault) => session.complain(&fault)?,
            },
        }
    }
    Ok(if session.now.verdict == Verdict::Unknown { Exit::OutOfBudget } else { Exit::Answered })
}

impl Session<'_> {
    fn question(&self) -> String {
        let (position, lang) = (&self.now.position, self.voice.lang);
        match position.moves().is_empty() {
            true => lang.pick("undo or quit> ", "悔牌或退出> ").to_owned(),
            false => format!("{}> ", self.voice.seat(position.turn(), position)),
        }
    }

    fn read(&self, line: &str) -> Result<Reading, String> {
        let (position, Voice { lang, notation }) = (&self.now.position, self.voice);
        let (cards, choice) = split_choice(line);
        let cards = notation.parse(cards).map_err(|error| error.localized(lang))?;
        let is_legal = |play| position.after(Some(play)).is_ok();
        Reading::of(cards, choice, position.rules(), is_legal, lang)
    }

    /// Makes the user's move, and answers it.
    fn make(&mut self, reading: Option<Reading>) -> Result<()> {
        match self.now.position.after(reading.as_ref().map(|reading| reading.play)) {
            Ok(next) => {
                if let Some(remark) = reading.and_then(|it| it.remark(next.rules(), self.voice)) {
                    self.run.note(remark)?;
                }
                self.earlier.push(self.now);
                self.now.position = next;
                self.answer()
            }
            Err(error) => self.complain(&error.localized(self.voice.lang)),
        }
    }

    fn undo(&mut self) -> Result<()> {
        let Some(stop) = self.earlier.pop() else {
            return self.complain(self.voice.lang.pick("there is nothing to undo", "没有可悔的牌"));
        };
        self.now = stop;
        self.show(&[])
    }

    /// Plays for the solver's side until the other side is to move, or a search runs out.
    fn answer(&mut self) -> Result<()> {
        let mut answers = Vec::new();
        loop {
            let (position, solution) = (self.now.position, (self.solve)(&self.now.position));
            let is_ours = self.start.is_on_moving_side(position.turn());
            self.now.verdict = match solution.verdict {
                Verdict::Win if !is_ours => Verdict::Lose,
                Verdict::Lose if !is_ours => Verdict::Win,
                // The move that was just given has been proved already.
                Verdict::Unknown if !is_ours && !answers.is_empty() => self.now.verdict,
                verdict => verdict,
            };
            let Some(&play) = solution.line.first().filter(|_| is_ours) else {
                return self.show(&answers);
            };
            answers.push((position.turn(), play));
            self.now.position = position.after(play)?;
        }
    }

    fn show(&mut self, answers: &[(usize, Option<Play>)]) -> Result<()> {
        let (Stop { position, verdict }, voice) = (self.now, self.voice);
        if self.run.json {
            let hands = position.hands().iter().map(|it| it.display(voice.notation).to_string());
            return Ok(self.run.say_json(&json!({
                "answers": Vec::from_iter(answers.iter().map(|&(_, play)| voice.json_move(play))),
                "verdict": verdict,
                "hands": Vec::from_iter(hands),
                "turn": position.turn(),
                "winner": position.winner(),
            }))?);
        }
        for &(seat, play) in answers {
            let seat = voice.seat(seat, &position);
            let play = style::paint(style::HEADING, voice.text_move(play, &position));
            self.run.say(tr!(voice.lang, "→ {seat}: {play}", "→ {seat}：{play}"))?;
        }
        if let Some(seat) = position.winner() {
            let side = voice.side(seat, &position);
            return Ok(self.run.say(tr!(
                voice.lang,
                "Game over: {side} won.",
                "结束：{side}赢了。"
            ))?);
        }
        self.run.say(voice.hands(&position))?;
        self.run.say(voice.verdict(&self.start, verdict))?;
        if self.start.is_on_moving_side(position.turn()) && !position.moves().is_empty() {
            self.run.say(voice.lang.pick(
                "Press Enter to search on, or type this seat's play yourself.",
                "按回车继续搜索，或自己输入这一家的出牌。",
            ))?;
        }
        Ok(self.run.say("")?)
    }

    fn complain(&mut self, fault: &str) -> Result<()> {
        match self.run.json {
            true => Ok(self.run.say_json(&json!({ "error": fault }))?),
            false => Ok(self.run.say(style::paint(style::BAD, fault))?),
        }
    }
}

fn help(lang: Lang) -> &'static str {
    lang.pick(
        "Make each play marked →, and type the other side's: its cards, or p to pass.\n\
         u takes back the last one, and quit leaves.",
        "照着 → 出牌，再输入对方的出牌：写出牌面，不出则输入 p 或“过”。\n\
         输入 u 或“悔牌”收回上一手，输入 quit 或“退出”离开。",
    )
}
