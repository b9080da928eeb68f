//! The conversation of a terminal game.

use std::io::Write;

use anyhow::Result;
use arena::{Agent, Game, Seated};
use deck::Budget;
use sanguosha::{Action, Event, Question, Sanguosha, Seat, View};
use sanguosha_ai::{Bot, advise};

use super::request::{self, Request};
use super::screen;
use crate::commands::saved::SavedGame;
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::prompt::Prompt;
use crate::terminal::{interrupt, style};

/// A bot's rollouts for a decision. A count, unlike a time, lets a seed repeat the game.
const BOT_ROLLOUTS: u64 = 400;
/// Keeps a hint's random numbers apart from the game's.
const HINT_STREAM: u64 = 1 << 33;

pub(super) struct Session<'a> {
    game: &'a mut SavedGame<Sanguosha>,
    /// The bot in each seat but the person's.
    bots: Vec<Option<Seated<Box<dyn Agent<Sanguosha>>>>>,
    seat: usize,
    prompt: Prompt,
    run: &'a mut Run,
}

impl<'a> Session<'a> {
    pub(super) fn new(game: &'a mut SavedGame<Sanguosha>, run: &'a mut Run) -> Result<Session<'a>> {
        let budget = Budget::new().with_nodes(BOT_ROLLOUTS).with_cancel(interrupt::on_ctrl_c());
        let mut bots = Vec::new();
        for (seat, player) in game.record().players().iter().enumerate() {
            let bot = player.bot.as_deref().map(str::parse::<Bot>).transpose();
            let bot = bot.map_err(|error| run.refuse(error))?;
            bots.push(bot.map(|bot| Seated::new(bot.agent(budget.clone()), seat)));
        }
        let people: Vec<usize> = (0..bots.len()).filter(|&seat| bots[seat].is_none()).collect();
        let [seat] = people[..] else {
            return Err(Exit::BadInput.because(tr!(
                run.lang,
                "`sgs play` is for one person among bots; `paiju replay` shows any record",
                "`sgs play` 只支持一人对电脑；任何牌谱都可以用 `paiju replay` 查看",
            )));
        };
        Ok(Session { game, bots, seat, prompt: Prompt::new()?, run })
    }

    /// Plays until the game is over or the person leaves.
    pub(super) fn play(mut self) -> Result<()> {
        let lang = self.run.lang;
        self.run.show(lang.pick(
            "Sanguosha. Type a choice's number, h for a hint, or ? for help.",
            "三国杀。输入选项的数字；h 提示，? 帮助。",
        ))?;
        self.run.show(style::paint(style::HEADING, screen::goal(&self.view(), lang)))?;
        self.show_log()?;
        while let Some(seat) = self.game.record().game().turn() {
            let action = match &mut self.bots[seat] {
                Some(bot) => bot.choose(self.game.record()),
                None => self.ask()?,
            };
            // A choice that Ctrl-C cut short is not the bot's best, so it is not recorded.
            let Some(action) = action.filter(|_| !interrupt::on_ctrl_c().is_cancelled()) else {
                return Ok(());
            };
            let events =
                self.game.play(action)?.map_err(|refusal| Exit::Failed.because(refusal))?;
            self.tell(&events)?;
        }
        self.show_result()
    }

    fn view(&self) -> View {
        self.game.record().game().view(self.seat)
    }

    /// The person's action, or `None` if they leave.
    fn ask(&mut self) -> Result<Option<Action>> {
        let mut legal = Vec::new();
        self.game.record().game().legal_actions(&mut legal);
        let (view, lang) = (self.view(), self.run.lang);
        let is_play_phase = view.question() == Some(Question::Play);
        if let [only] = legal[..] {
            return Ok(Some(only));
        }
        self.show_choices(&view, &legal, is_play_phase)?;
        loop {
            self.run.out.flush()?;
            let Some(line) = self.prompt.ask("> ")? else { return Ok(None) };
            match request::parse(&line, &legal, lang) {
                Ok(Request::Act(action)) => return Ok(Some(action)),
                Ok(Request::Quit) => return Ok(None),
                Ok(Request::Hint) => self.show_hint(&view, &legal)?,
                Ok(Request::Table) => self.show_choices(&view, &legal, true)?,
                Ok(Request::Log) => self.show_log()?,
                Ok(Request::Show(text)) => self.run.show(text)?,
                Err(fault) => self.run.show(style::paint(style::BAD, fault))?,
            }
        }
    }

    fn show_choices(&mut self, view: &View, legal: &[Action], with_table: bool) -> Result<()> {
        let lang = self.run.lang;
        let table = if with_table { screen::table(view, lang) + "\n" } else { String::new() };
        Ok(self.run.show(format!("\n{table}{}", screen::question(view, legal, lang)))?)
    }

    fn show_hint(&mut self, view: &View, legal: &[Action]) -> Result<()> {
        let record = self.game.record();
        let seed = record.seed().derive(HINT_STREAM).derive(record.moves().len() as u64);
        let advice = advise(view, &self.run.budget(None), seed)?;
        Ok(self.run.show(screen::hint(&advice, view, legal, self.run.lang))?)
    }

    /// Tells again what has happened in the last round.
    fn show_log(&mut self) -> Result<()> {
        let events = self.game.record().events();
        let is_turn = |&place: &usize| matches!(events[place], Event::TurnBegan { .. });
        let start = (0..events.len()).rev().filter(is_turn).nth(self.bots.len()).unwrap_or(0);
        let recent = events[start..].to_vec();
        self.tell(&recent)
    }

    fn tell(&mut self, events: &[Event]) -> Result<()> {
        let (table, viewer) = (self.game.record().game().table(), Seat::new(self.seat));
        for event in events.iter().filter_map(|event| Sanguosha::reveal(event, self.seat)) {
            self.run.show(screen::event(&event, table, viewer, self.run.lang))?;
        }
        Ok(self.run.out.flush()?)
    }

    fn show_result(&mut self) -> Result<()> {
        let lang = self.run.lang;
        self.run.show(format!("\n{}", screen::table(&self.view(), lang)))?;
        let (style, text) = match self.game.record().game().outcome() {
            Some(end) if end.is_winner(self.seat) => {
                (style::GOOD, lang.pick("You won!", "你赢了！"))
            }
            Some(end) if !end.is_draw() => (style::BAD, lang.pick("You lost.", "你输了。")),
            _ => (style::UNSURE, lang.pick("Nobody won.", "平局。")),
        };
        Ok(self.run.show(style::paint(style, text))?)
    }
}
