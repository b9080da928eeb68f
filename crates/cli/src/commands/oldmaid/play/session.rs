//! One game at the terminal.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};
use arena::{Game, Seated};
use oldmaid::{Action, BotAgent, OldMaid, Phase, Variant, View};

use super::request::{self, Request, Step};
use super::{Arrange, Play, advice};
use crate::commands::oldmaid::screen;
use crate::commands::replay::Narrate;
use crate::commands::saved::SavedGame;
use crate::run::Run;
use crate::terminal::prompt::Prompt;
use crate::terminal::style;

/// Clears the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

pub(super) struct Session<'a> {
    flags: &'a Play,
    game: &'a mut SavedGame<OldMaid>,
    /// Each seat's bot, or a person's adviser.
    agents: Vec<Seated<BotAgent>>,
    names: Vec<String>,
    people: Vec<usize>,
    /// The person at the terminal.
    viewer: Option<usize>,
    /// For each seat, how many events have been shown to it.
    told: Vec<usize>,
    prompt: &'a mut Prompt,
    run: &'a mut Run,
}

impl<'a> Session<'a> {
    pub(super) fn new(
        flags: &'a Play,
        game: &'a mut SavedGame<OldMaid>,
        agents: Vec<BotAgent>,
        prompt: &'a mut Prompt,
        run: &'a mut Run,
    ) -> Session<'a> {
        let players = game.record().players();
        let people: Vec<usize> =
            (0..players.len()).filter(|&at| players[at].bot.is_none()).collect();
        Session {
            flags,
            agents: (0..).zip(agents).map(|(seat, agent)| Seated::new(agent, seat)).collect(),
            names: players.iter().map(|player| screen::label(&player.name, run.lang)).collect(),
            viewer: people.first().copied().filter(|_| people.len() == 1),
            told: vec![0; players.len()],
            people,
            game,
            prompt,
            run,
        }
    }

    /// Plays until the game ends or a person leaves, and gives back the agents.
    pub(super) fn play(mut self, is_first: bool) -> Result<Vec<BotAgent>> {
        if !is_first {
            self.run.show("")?;
        } else if !self.people.is_empty() {
            let keys =
                self.run.lang.pick("Type ? for help, or q to leave.", "输入 ? 查看帮助，q 退出。");
            self.run.show(style::paint(style::QUIET, keys))?;
        }
        while let Some(seat) = self.game.record().game().turn() {
            self.show_news()?;
            if !self.people.contains(&seat) {
                self.bot_turn(seat)?;
            } else if !self.person_turn(seat)? {
                break;
            }
        }
        if self.game.record().game().turn().is_none() {
            self.show_end()?;
        }
        let record = self.game.record();
        self.agents.iter_mut().for_each(|agent| agent.catch_up(record));
        Ok(self.agents.into_iter().map(Seated::into_agent).collect())
    }

    fn view(&self, seat: usize) -> View {
        self.game.record().game().view(seat)
    }

    /// Shows the viewer what is new to them. Someone who only watches bots sees everything.
    fn show_news(&mut self) -> Result<()> {
        if self.viewer.is_none() && !self.people.is_empty() {
            return Ok(());
        }
        let events = self.game.record().events();
        let told = std::mem::replace(&mut self.told[self.viewer.unwrap_or(0)], events.len());
        for event in &events[told..] {
            let seen = self.viewer.map_or(Some(event.clone()), |seat| OldMaid::reveal(event, seat));
            if let Some(line) = seen.and_then(|seen| {
                self.game.record().game().narrate(&seen, &self.names, self.run.lang)
            }) {
                self.run.show(line)?;
            }
        }
        Ok(())
    }

    fn show_end(&mut self) -> Result<()> {
        self.viewer = self.viewer.or(self.people.first().copied());
        self.show_news()?;
        let (lang, out) = (self.run.lang, self.game.record().game().out());
        let order: Vec<&str> = out.iter().map(|&seat| self.names[seat].as_str()).collect();
        let line = match order.join(lang.pick(", ", "、")) {
            _ if out.is_empty() => {
                tr!(lang, "Everyone holds a ghost: a tie.", "人人都有鬼牌：平局。")
            }
            order => tr!(lang, "Order of going out: {order}", "出完的顺序：{order}"),
        };
        Ok(self.run.show(line)?)
    }

    fn bot_turn(&mut self, seat: usize) -> Result<()> {
        let action = self.agents[seat].choose(self.game.record()).unwrap_or(Action::Offer);
        if self.flags.explain
            && let Action::Draw(position) = action
        {
            let (bot, view) = (self.agents[seat].agent(), self.view(seat));
            self.run.show(advice::explain(bot, position, &view, &self.names, self.run.lang))?;
        }
        self.game.play(action)?.map(drop).map_err(|refusal| anyhow!(refusal))
    }

    /// Returns whether the person stays.
    fn person_turn(&mut self, seat: usize) -> Result<bool> {
        let view = self.view(seat);
        let steps = match self.unasked(&view) {
            Some(steps) => Some(steps),
            None if self.hand_over(seat)? => self.ask(&view)?,
            None => None,
        };
        let Some(steps) = steps else { return Ok(false) };
        for (index, step) in steps.into_iter().enumerate() {
            let view = self.view(seat);
            // The rules may have offered the hand already.
            if index > 0 && (view.turn(), view.phase()) != (Some(seat), Phase::Arrange) {
                break;
            }
            if let Some(action) = step.action(&view)
                && let Err(refusal) = self.game.play(action)?
            {
                self.run.show(style::paint(style::BAD, refusal))?;
                break;
            }
        }
        Ok(true)
    }

    /// What is done for a person who need not be asked.
    fn unasked(&self, view: &View) -> Option<Vec<Step>> {
        let only = |action| Some(vec![Step::Act(action)]);
        let variant = view.options().variant;
        let has_ghost = view.hand().iter().chain(&view.drawn()).any(|&card| variant.is_ghost(card));
        // With other people watching, being asked would give the ghost away.
        let may_matter = has_ghost || variant == Variant::Hidden || self.people.len() > 1;
        match (view.phase(), self.flags.arrange) {
            (Phase::Draw, _) if view.counts()[view.holder()] == 1 => only(Action::Draw(0)),
            (Phase::Draw, _) => None,
            _ if view.rearrangements() == OldMaid::MAX_REARRANGEMENTS => only(Action::Offer),
            (_, Arrange::Always) => None,
            (_, Arrange::Ghost) if may_matter => None,
            (Phase::Arrange, Arrange::Ghost) if view.options().players == 2 => only(Action::Offer),
            _ => Some(request::mix_and_offer(view)),
        }
    }

    /// Brings `seat` to the terminal, with the last person's cards off the screen. Returns whether
    /// they came.
    fn hand_over(&mut self, seat: usize) -> Result<bool> {
        if self.viewer == Some(seat) {
            return Ok(true);
        }
        let (lang, name) = (self.run.lang, self.names[seat].clone());
        if io::stdin().is_terminal() {
            if self.viewer.is_some() {
                if !self
                    .wait(lang.pick("Press Enter to hide your cards. ", "按回车收起你的牌。"))?
                {
                    return Ok(false);
                }
                self.hide_cards()?;
            }
            if !self.wait(&tr!(
                lang,
                "Pass to {name}, and press Enter. ",
                "请交给{name}，然后按回车。"
            ))? {
                return Ok(false);
            }
        }
        self.viewer = Some(seat);
        self.run.show(style::paint(style::HEADING, format!("== {name} ==")))?;
        self.show_news()?;
        Ok(true)
    }

    fn hide_cards(&mut self) -> Result<()> {
        // Either stream may be redirected while the other shows the cards.
        if io::stdout().is_terminal() {
            write!(io::stdout(), "{CLEAR}")?;
            io::stdout().flush()?;
        } else if io::stderr().is_terminal() {
            write!(io::stderr(), "{CLEAR}")?;
        }
        // The old prompt's history would tell the next person where the ghost was hidden.
        *self.prompt = Prompt::new()?;
        Ok(())
    }

    fn wait(&mut self, prompt: &str) -> Result<bool> {
        self.run.out.flush()?;
        Ok(self.prompt.ask(prompt)?.is_some_and(|line| !request::is_quit(&line)))
    }

    /// Asks until the answer is a move, or `None` for leaving.
    fn ask(&mut self, view: &View) -> Result<Option<Vec<Step>>> {
        let lang = self.run.lang;
        self.show_table(view)?;
        if self.flags.hint {
            self.show_hint(view)?;
        }
        loop {
            let question = request::question(view, &self.names[view.holder()], lang);
            self.run.show(style::paint(style::HEADING, question))?;
            self.run.out.flush()?;
            let Some(line) = self.prompt.ask("> ")? else { return Ok(None) };
            match request::parse(&line, view, lang) {
                Ok(Request::Steps(steps)) if steps.is_empty() => {}
                Ok(Request::Steps(steps)) => return Ok(Some(steps)),
                Ok(Request::Hint) => self.show_hint(view)?,
                Ok(Request::Help) => self.run.show(request::help(lang))?,
                Ok(Request::Quit) => return Ok(None),
                Err(problem) => self.run.show(style::paint(style::BAD, problem))?,
            }
        }
    }

    fn show_table(&mut self, view: &View) -> Result<()> {
        let (lang, hand) = (self.run.lang, screen::hand(view, self.run.lang));
        self.run.show("")?;
        if self.names.len() > 2 {
            let counts = self.names.iter().zip(view.counts()).filter(|&(_, &count)| count > 0);
            let counts: Vec<String> =
                counts.map(|(name, count)| format!("{name} ({count})")).collect();
            let counts = counts.join("  ");
            self.run.show(tr!(lang, "Still in: {counts}", "还在局中：{counts}"))?;
        }
        self.run.show(tr!(lang, "Your hand: {hand}", "你的手牌：{hand}"))?;
        if let Some(card) = view.drawn().map(|card| screen::face(card, view, lang)) {
            self.run.show(tr!(lang, "New card: {card}", "新牌：{card}"))?;
        }
        Ok(())
    }

    fn show_hint(&mut self, view: &View) -> Result<()> {
        let adviser = &mut self.agents[view.seat()];
        let hint = advice::hint(adviser, self.game.record(), view, &self.names, self.run.lang);
        Ok(self.run.show(hint)?)
    }
}
