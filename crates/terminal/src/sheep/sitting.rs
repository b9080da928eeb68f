//! One game at the terminal.

use base::{Lang, Localize, excerpt, tr};
use deck::Seed;
use paiju::Result;
use paiju::sheep::{RaceSession, ask_solver, explain, special_note};
use paiju::text::style;
use serde::Serialize;
use sheep_solver::{Hint, Outcome, Prop, Record, Status, Step};

use super::request;
use super::screen::Screen;
use crate::console::Console;
use crate::conversation::{Conversation, Heard, Line};
use crate::saved::SaveFile;

pub(super) struct Sitting {
    session: RaceSession,
    file: SaveFile,
    show_all: bool,
    /// A line to show once, under the next picture of the board.
    news: Option<String>,
}

/// The result, for `--json`.
#[derive(Serialize)]
struct Ending<'a> {
    result: &'static str,
    steps: Vec<&'a str>,
    left: usize,
    seed: Seed,
}

impl Conversation for Sitting {
    fn advance(&mut self, console: &mut Console) -> Result<bool> {
        let (lang, status) = (console.lang, self.record().game().status());
        console.show(format!("\n{}", self.screen(lang).draw()))?;
        if status == Status::Full {
            let text = lang.pick("The tray is full: r revives.", "槽位已满：输入 r 复活。");
            console.show(style::paint(style::UNSURE, text))?;
        }
        self.news.take().map_or(Ok(()), |news| console.show(news))?;
        Ok(!status.is_over())
    }

    fn hear(&mut self, line: &Line, console: &mut Console) -> Result<Heard> {
        let (lang, screen) = (console.lang, self.screen(console.lang));
        match line.folded.as_str() {
            // No move, but `advance` is what draws the board.
            "" | "b" | "board" | "牌面" => return Ok(Heard::Moved),
            "l" | "list" | "列表" => return console.show(screen.list()).map(|()| Heard::Shown),
            _ => {}
        }
        if let Some(step) = request::step(line, &screen.clickable, self.record().game().level()) {
            return self.make(step, console);
        }
        let typed = excerpt(line.typed.trim());
        Ok(Heard::Refused(tr!(
            lang,
            "`{typed}` is no tile's number and no command; ? gives help.",
            "“{typed}”不是牌的编号，也不是命令；输入 ? 查看帮助。",
        )))
    }

    fn help(&self, lang: Lang) -> String {
        self.after_special_help(request::help(lang), lang)
    }
}

impl Sitting {
    pub(super) fn new(
        session: RaceSession,
        file: SaveFile,
        show_all: bool,
        lang: Lang,
    ) -> Result<Sitting> {
        let keys = tr!(
            lang,
            "Type a tile's number, a prop's letter, ? for help or q to quit.",
            "输入牌的编号或道具的字母；? 查看帮助，q 退出。",
        );
        let mut sitting = Sitting { session, file, show_all, news: None };
        if !sitting.record().game().status().is_over() {
            sitting.news = Some(sitting.after_special_help(&keys, lang));
        }
        sitting.save().map(|()| sitting)
    }

    /// Shows the result, and closes the file.
    pub(super) fn end(self, console: &Console) -> Result<()> {
        let (record, lang) = (self.session.solo_record(), console.lang);
        let (game, seed) = (record.game(), record.seed());
        let (result, verdict) = match game.status() {
            Status::Won => ("won", Some((style::GOOD, lang.pick("You won!", "通关了！")))),
            Status::Lost => (
                "lost",
                Some((style::BAD, lang.pick("You lost: the tray is full.", "槽位已满，你输了。"))),
            ),
            _ => ("unfinished", None),
        };
        verdict.map_or(Ok(()), |(colour, text)| console.show(style::paint(colour, text)))?;
        self.file.close("sheep", verdict.is_some(), seed, console)?;
        if console.json {
            let steps = record.steps().iter().filter_map(|&step| game.level().step_name(step));
            console.say_json(&Ending {
                result,
                steps: steps.collect(),
                left: game.tiles_left(),
                seed,
            })?;
        }
        Ok(())
    }

    fn record(&self) -> &Record {
        self.session.solo_record()
    }

    fn after_special_help(&self, text: &str, lang: Lang) -> String {
        let help = request::special_help(self.record().game().level(), lang);
        help.map_or(text.to_owned(), |help| format!("{help}\n{text}"))
    }

    fn screen(&self, lang: Lang) -> Screen<'_> {
        Screen::new(self.record(), self.show_all, lang)
    }

    fn save(&mut self) -> Result<()> {
        self.file.save(self.record().to_json() + "\n")
    }

    fn make(&mut self, step: Step, console: &Console) -> Result<Heard> {
        let lang = console.lang;
        let outcome = match self.session.make(0, step).map_err(|error| error.localized(lang)) {
            Ok(outcome) => outcome,
            Err(error) => {
                return Ok(Heard::Refused(tr!(lang, "Not now: {error}.", "不行：{error}。")));
            }
        };
        self.save()?;
        match outcome {
            Outcome::Used(Prop::Hint) => return self.show_hint(console).map(|()| Heard::Shown),
            Outcome::Triple(kind) => {
                let kind = kind.localized(lang);
                self.news =
                    Some(style::paint(style::GOOD, tr!(lang, "Triple: {kind}", "消除：{kind}")));
            }
            Outcome::Saucer { .. } => {
                let tiles = self.record().game().saucer_took().len();
                let news = tr!(lang, "The saucer took {tiles} tiles.", "飞碟带走了 {tiles} 张牌。");
                self.news = Some(style::paint(style::GOOD, news));
            }
            _ => {}
        }
        Ok(Heard::Moved)
    }

    fn show_hint(&self, console: &Console) -> Result<()> {
        let (record, context, lang) = (self.record(), console.context(), console.lang);
        let hint = match self.show_all {
            true => ask_solver(record.game(), &context)?,
            false => Hint::from_view(
                &record.view(),
                Hint::SAMPLES,
                &context.budget(None),
                record.seed().derive(0),
            ),
        };
        let screen = self.screen(lang);
        let advice = hint.step.and_then(|step| match step {
            Step::Click(tile) => {
                Some((screen.label(tile)?.to_string(), screen.name(record.game().kind(tile))))
            }
            _ => step.prop().map(|prop| (request::key(prop).to_owned(), prop.localized(lang))),
        });
        if let Some((key, name)) = advice {
            console.show(tr!(lang, "Hint: {key} ({name})", "提示：{key}（{name}）"))?;
        }
        let special = special_note(record.game(), &hint, !self.show_all, lang);
        console.show(Vec::from_iter(explain(&hint, lang).into_iter().chain(special)).join("\n"))
    }
}
