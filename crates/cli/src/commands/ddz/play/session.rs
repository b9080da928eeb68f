//! The conversation of a terminal game.

use std::io::Write;

use anyhow::Result;
use arena::{Agent, Game, Seated};
use doudizhu_ai::{Action, Bot, DouDizhu, Event, Phase, SEATS, View};
use doudizhu_split::{Hand, Notation};

use super::request::{self, Request};
use crate::commands::ddz::screen;
use crate::commands::effort::Effort;
use crate::commands::replay;
use crate::commands::saved::SavedGame;
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::prompt::Prompt;
use crate::terminal::{interrupt, layout, style};

const HINTS_SHOWN: usize = 5;

pub(super) struct Session<'a> {
    game: &'a mut SavedGame<DouDizhu>,
    /// The bot in each seat that has one.
    bots: Vec<Option<Seated<Box<dyn Agent<DouDizhu>>>>>,
    names: [String; SEATS],
    notation: Notation,
    prompt: Prompt,
    run: &'a mut Run,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        game: &'a mut SavedGame<DouDizhu>,
        effort: &Effort,
        notation: Notation,
        run: &'a mut Run,
    ) -> Result<Session<'a>> {
        let players = game.record().players();
        let mut bots = Vec::new();
        for (seat, player) in players.iter().enumerate() {
            let bot = player.bot.as_deref().map(str::parse::<Bot>).transpose();
            let budget = effort.budget().with_cancel(interrupt::on_ctrl_c());
            let bot = bot.map_err(|error| run.refuse(error))?;
            bots.push(bot.map(|bot| Seated::new(bot.agent(budget), seat)));
        }
        let names = replay::names(players);
        let names = std::array::from_fn(|seat| names[seat].clone());
        Ok(Session { game, bots, names, notation, prompt: Prompt::new()?, run })
    }

    /// Plays until the game is over or the player leaves.
    pub(super) fn play(mut self) -> Result<()> {
        let welcome = self.run.lang.pick(
            "Dou Dizhu. Type cards to play them, p to pass, h for a hint, or ? for help.",
            "斗地主。输入牌面出牌，p 不出，h 提示，? 帮助。",
        );
        self.run.show(welcome)?;
        let so_far = self.game.record().events().to_vec();
        self.tell(&so_far)?;
        while let Some(seat) = self.game.record().game().turn() {
            let goes_on = match &mut self.bots[seat] {
                Some(bot) => {
                    let action = bot.choose(self.game.record());
                    self.act_for_bot(action)?
                }
                None => self.ask(seat)?,
            };
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// Takes a bot's action, and says `false` instead if Ctrl-C cut its search short.
    fn act_for_bot(&mut self, action: Option<Action>) -> Result<bool> {
        let Some(action) = action.filter(|_| !interrupt::on_ctrl_c().is_cancelled()) else {
            return Ok(false);
        };
        self.act(action)?.map_err(|refusal| Exit::Failed.because(refusal))?;
        Ok(true)
    }

    /// Talks with the person in `seat` until they act, and says `false` if they leave instead.
    fn ask(&mut self, seat: usize) -> Result<bool> {
        let (view, lang) = (self.game.record().game().view(seat), self.run.lang);
        self.show_table(&view)?;
        loop {
            self.run.out.flush()?;
            let Some(line) = self.prompt.ask("> ")? else { return Ok(false) };
            let done = match request::parse(&line, &view, lang, self.notation) {
                Ok(Request::Act(action)) => match self.act(action)? {
                    Ok(()) => return Ok(true),
                    Err(refusal) => self.complain(&refusal),
                },
                Ok(Request::Quit) => return Ok(false),
                Ok(Request::Hint) => self.show_hint(&view),
                Ok(Request::Table) => self.show_table(&view),
                Ok(Request::Help) => self.show(request::help(lang, self.notation)),
                Err(fault) => self.complain(&fault),
            };
            done?;
        }
    }

    /// Takes an action and tells what follows. The inner error says why it is not legal.
    fn act(&mut self, action: Action) -> Result<Result<(), String>> {
        match self.game.play(action)? {
            Ok(events) => self.tell(&events).map(Ok),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    fn tell(&mut self, events: &[Event]) -> Result<()> {
        let viewer = self.bots.iter().position(Option::is_none).unwrap_or(0);
        for event in events.iter().filter_map(|event| DouDizhu::reveal(event, viewer)) {
            let text = event.text(self.run.lang, self.notation, &self.names);
            match event {
                Event::Ended { score, hands, .. } => {
                    let won = score.points()[viewer] > 0;
                    self.show(style::paint(if won { style::GOOD } else { style::BAD }, text))?;
                    self.show_result(score.points(), hands)?;
                }
                Event::Passed { .. } => self.show(style::paint(style::QUIET, text))?,
                _ => self.show(text)?,
            }
        }
        Ok(self.run.out.flush()?)
    }

    fn show_table(&mut self, view: &View) -> Result<()> {
        let (lang, notation) = (self.run.lang, self.notation);
        let cards: Vec<String> =
            view.hand().cards().map(|rank| notation.symbol(rank).to_string()).collect();
        let hand = style::paint(style::HEADING, cards.join(" "));
        let mut lines = vec![String::new()];
        if view.phase() == Phase::Playing {
            let seats = (0..SEATS).map(|seat| {
                let (name, left) = (&self.names[seat], view.cards_left()[seat]);
                let role = match view.landlord() == Some(seat) {
                    true => lang.pick("landlord", "地主"),
                    false => lang.pick("peasant", "农民"),
                };
                tr!(lang, "{name} ({role}): {left}", "{name}（{role}）{left} 张")
            });
            let (seats, stake) = (seats.collect::<Vec<_>>().join("   "), view.stake());
            lines.push(tr!(lang, "{seats}   Stake: {stake}", "{seats}   当前 {stake} 分"));
            lines.push(screen::counter(view, lang, notation));
        }
        lines.push(tr!(lang, "Hand    {hand}", "手牌    {hand}"));
        lines.push(screen::task(view, &self.names, lang, notation));
        self.show(lines.join("\n"))
    }

    fn show_hint(&mut self, view: &View) -> Result<()> {
        let record = self.game.record();
        let seed = record.seed().derive(record.moves().len() as u64);
        let hint = doudizhu_ai::hint(view, &self.run.budget(None), seed)?;
        self.show(screen::advice(&hint, HINTS_SHOWN, self.run.lang, self.notation))
    }

    fn show_result(&mut self, points: [i32; SEATS], hands: [Hand; SEATS]) -> Result<()> {
        let row = |seat: usize| {
            let (name, cards) = (&self.names[seat], hands[seat].display(self.notation));
            vec![format!("  {name}"), format!("{:+}", points[seat]), cards.to_string()]
        };
        self.show(layout::table("<><", &(0..SEATS).map(row).collect::<Vec<_>>()))
    }

    fn complain(&mut self, fault: &str) -> Result<()> {
        self.show(style::paint(style::BAD, fault))
    }

    fn show(&mut self, text: impl AsRef<str>) -> Result<()> {
        Ok(self.run.show(text)?)
    }
}
