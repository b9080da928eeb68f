//! The loop of a game in the terminal.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use deck::Localize;
use serde_json::json;
use sheep_solver::{Hint, Outcome, Prop, Record, Status, Step};

use super::hint;
use super::request::{self, Request};
use super::screen::Screen;
use crate::exit::Exit;
use crate::files;
use crate::run::Run;
use crate::terminal::prompt::Prompt;
use crate::terminal::style;

pub(super) struct Session<'a> {
    pub(super) record: Record,
    pub(super) save_to: Option<&'a Path>,
    pub(super) show_all: bool,
    pub(super) run: &'a mut Run,
}

impl Session<'_> {
    pub(super) fn play(mut self) -> Result<Exit> {
        let lang = self.run.lang;
        let mut prompt = Prompt::new()?;
        self.save()?;
        self.show_position()?;
        if self.is_open() {
            self.show(lang.pick(
                "Type a tile's number, a prop's letter, ? for help or q to quit.",
                "输入牌的编号或道具的字母；? 查看帮助，q 退出。",
            ))?;
        }
        while self.is_open() {
            self.run.out.flush()?;
            let Some(line) = prompt.ask("> ")? else { break };
            match request::parse(&line, &self.screen().clickable, self.record.game().level()) {
                Some(Request::Step(step)) => self.make(step)?,
                Some(Request::Board) => self.show_position()?,
                Some(Request::List) => self.show(&self.screen().list())?,
                Some(Request::Help) => self.show(request::help(lang))?,
                Some(Request::Quit) => break,
                None => {
                    let typed: String = line.trim().chars().take(20).collect();
                    let typed = typed.escape_debug();
                    self.show(&tr!(
                        lang,
                        "`{typed}` is no tile's number and no command; ? gives help.",
                        "“{typed}”不是牌的编号，也不是命令；输入 ? 查看帮助。",
                    ))?;
                }
            }
        }
        self.finish()?;
        Ok(Exit::Answered)
    }

    fn is_open(&self) -> bool {
        !self.record.game().status().is_over()
    }

    fn screen(&self) -> Screen<'_> {
        Screen::new(&self.record, self.show_all, self.run.lang)
    }

    fn make(&mut self, step: Step) -> Result<()> {
        let lang = self.run.lang;
        let outcome = match self.record.play(step) {
            Ok(outcome) => outcome,
            Err(error) => {
                let error = error.localized(lang);
                return self.show(&tr!(lang, "Not now: {error}.", "不行：{error}。"));
            }
        };
        self.save()?;
        match outcome {
            Outcome::Used(Prop::Hint) => self.show_hint(),
            Outcome::Triple(kind) => {
                self.show_position()?;
                let kind = kind.localized(lang);
                self.show(&style::paint(style::GOOD, tr!(lang, "Triple: {kind}", "消除：{kind}")))
            }
            _ => self.show_position(),
        }
    }

    fn show_position(&mut self) -> Result<()> {
        self.show(&format!("\n{}", self.screen().draw()))?;
        if self.record.game().status() == Status::Full {
            let text =
                self.run.lang.pick("The tray is full: r revives.", "槽位已满：输入 r 复活。");
            self.show(&style::paint(style::UNSURE, text))?;
        }
        Ok(())
    }

    fn show_hint(&mut self) -> Result<()> {
        let (game, lang) = (self.record.game(), self.run.lang);
        let hint = if self.show_all {
            hint::from_solver(game, self.run)?
        } else {
            Hint::from_view(
                &self.record.view(),
                Hint::SAMPLES,
                &deck::Budget::new(),
                self.record.seed().derive(0),
            )
        };
        let screen = self.screen();
        let advice = hint.step.and_then(|step| match step {
            Step::Click(tile) => {
                Some((screen.label(tile)?.to_string(), screen.name(game.kind(tile))))
            }
            _ => step.prop().map(|prop| (request::key(prop).to_owned(), prop.localized(lang))),
        });
        if let Some((key, name)) = advice {
            self.show(&tr!(lang, "Hint: {key} ({name})", "提示：{key}（{name}）"))?;
        }
        self.show(&hint::explain(&hint, lang).join("\n"))
    }

    fn save(&self) -> Result<()> {
        let Some(path) = self.save_to else { return Ok(()) };
        files::write_atomically(path, &(self.record.to_json() + "\n"), self.run.lang)
    }

    fn finish(&mut self) -> Result<()> {
        let (game, seed, lang) = (self.record.game(), self.record.seed(), self.run.lang);
        let left = game.tiles_left();
        let (result, text) = match (game.status(), self.save_to.map(Path::display)) {
            (Status::Won, _) => {
                ("won", style::paint(style::GOOD, lang.pick("You won!", "通关了！")))
            }
            (Status::Lost, _) => {
                let text = lang.pick("You lost: the tray is full.", "槽位已满，你输了。");
                ("lost", style::paint(style::BAD, text))
            }
            (_, Some(path)) => (
                "unfinished",
                tr!(
                    lang,
                    "Saved. Go on with: paiju sheep play --resume {path}",
                    "已保存。继续：paiju sheep play --resume {path}",
                ),
            ),
            (_, None) => ("unfinished", tr!(lang, "Left unfinished.", "未下完，已退出。")),
        };
        if self.run.json {
            let steps = self.record.steps().iter().map(|&step| game.level().step_name(step));
            let steps: Vec<_> = steps.collect();
            self.run
                .say_json(&json!({"result": result, "steps": steps, "left": left, "seed": seed}))?;
        }
        self.show(&tr!(lang, "{text}\nSeed: {seed}", "{text}\n种子：{seed}"))
    }

    fn show(&mut self, text: &str) -> Result<()> {
        Ok(self.run.show(text)?)
    }
}
