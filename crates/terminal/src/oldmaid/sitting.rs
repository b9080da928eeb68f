//! One game at the terminal.

use std::io::{self, IsTerminal, Write};

use arena::Game;
use base::{Lang, Localize, tr};
use deck::Card;
use oldmaid::{Action, Bot, OldMaid, Phase, Variant, View};
use paiju::text::style;
use paiju::{Narrate, Result, TypedSession};

use super::request::{self, Step};
use super::{Arrange, Play, advice};
use crate::console::Console;
use crate::conversation::{Conversation, Heard, Line, pause};
use crate::saved::SaveFile;

/// Clears the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

pub(super) struct Sitting<'a> {
    flags: &'a Play,
    session: TypedSession<OldMaid>,
    file: SaveFile,
    /// Each seat's bot, or a person's adviser.
    bots: Vec<Bot>,
    names: Vec<String>,
    people: Vec<usize>,
    /// The person at the terminal.
    viewer: Option<usize>,
    /// For each seat, how many events have been shown to it.
    told: Vec<usize>,
}

impl Conversation for Sitting<'_> {
    fn advance(&mut self, console: &mut Console) -> Result<bool> {
        while let Some(seat) = self.session.game().turn() {
            self.show_news(console)?;
            let view = self.session.game().view(seat);
            if !self.people.contains(&seat) {
                self.bot_turn(&view, console)?;
            } else if let Some(steps) = self.unasked(&view) {
                self.take(steps, seat, console)?;
            } else {
                return Ok(self.hand_over(seat, console)?
                    && self.show_table(&view, console).map(|()| true)?);
            }
        }
        Ok(false)
    }

    fn hear(&mut self, line: &Line, console: &mut Console) -> Result<Heard> {
        let view = self.session.game().view(self.viewer.unwrap_or(0));
        match request::parse(line, &view, console.lang) {
            _ if line.is_hint() => self.show_hint(&view, console)?,
            Ok(steps) if steps.is_empty() => {}
            Ok(steps) => return self.take(steps, view.seat(), console).map(|()| Heard::Moved),
            Err(fault) => return Ok(Heard::Refused(fault)),
        }
        self.show_question(console).map(|()| Heard::Shown)
    }

    fn help(&self, lang: Lang) -> String {
        request::help(lang).to_owned()
    }

    fn tell(&self, text: String, is_fault: bool, console: &Console) -> Result<()> {
        if is_fault { console.complain(text) } else { console.show(text) }?;
        self.show_question(console)
    }
}

impl<'a> Sitting<'a> {
    pub(super) fn new(
        flags: &'a Play,
        session: TypedSession<OldMaid>,
        bots: Vec<Bot>,
        file: SaveFile,
        is_first: bool,
        console: &Console,
    ) -> Result<Sitting<'a>> {
        let players = session.record().players();
        let people = Vec::from_iter((0..players.len()).filter(|&at| players[at].bot.is_none()));
        if !is_first {
            console.show("")?;
        } else if !people.is_empty() {
            let keys =
                console.lang.pick("Type ? for help, or q to leave.", "输入 ? 查看帮助，q 退出。");
            console.show(style::paint(style::QUIET, keys))?;
        }
        // An adviser that is never asked must still watch, to know the players in a later game.
        bots.iter().enumerate().for_each(|(seat, &bot)| session.with_bot(seat, bot, |_| ()));
        let (names, told) = (paiju::names(session.record(), console.lang), vec![0; players.len()]);
        let viewer = people.first().copied().filter(|_| people.len() == 1);
        Ok(Sitting { flags, session, file, bots, names, people, viewer, told })
    }

    /// Shows the result, if there is one.
    pub(super) fn end(mut self, console: &Console) -> Result<(TypedSession<OldMaid>, SaveFile)> {
        if self.session.game().turn().is_none() {
            self.viewer = self.viewer.or(self.people.first().copied());
            self.show_news(console)?;
            let (lang, out) = (console.lang, self.session.game().out());
            let order = Vec::from_iter(out.iter().map(|&seat| self.names[seat].as_str()));
            console.show(match order.join(lang.pick(", ", "、")) {
                _ if out.is_empty() => {
                    tr!(lang, "Everyone holds a ghost: a tie.", "人人都有鬼牌：平局。")
                }
                order => tr!(lang, "Order of going out: {order}", "出完的顺序：{order}"),
            })?;
        }
        Ok((self.session, self.file))
    }

    /// Shows the viewer what is new to them. Someone who only watches bots sees everything.
    fn show_news(&mut self, console: &Console) -> Result<()> {
        if self.viewer.is_none() && !self.people.is_empty() {
            return Ok(());
        }
        let events = self.session.record().events();
        let told = std::mem::replace(&mut self.told[self.viewer.unwrap_or(0)], events.len());
        for event in &events[told..] {
            let seen = self.viewer.map_or(Some(event.clone()), |seat| OldMaid::reveal(event, seat));
            let line =
                seen.and_then(|seen| self.session.game().narrate(&seen, &self.names, console.lang));
            line.map_or(Ok(()), |line| console.show(line))?;
        }
        Ok(())
    }

    fn bot_turn(&mut self, view: &View, console: &Console) -> Result<()> {
        let (seat, bot) = (view.seat(), self.bots[view.seat()]);
        let action = self.session.bot_move(seat, bot, &base::Budget::new())?;
        if self.flags.explain
            && let Action::Draw(position) = action
        {
            console.show(self.session.with_bot(seat, bot, |bot| {
                advice::explain(bot.agent(), position, view, &self.names, console.lang)
            }))?;
        }
        self.session.play(action)?;
        self.file.save(self.session.record().to_text())
    }

    /// Takes a person's steps, as far as they are legal.
    fn take(&mut self, steps: Vec<Step>, seat: usize, console: &Console) -> Result<()> {
        for (index, step) in steps.into_iter().enumerate() {
            let view = self.session.game().view(seat);
            // The rules may have offered the hand already.
            if index > 0 && (view.turn(), view.phase()) != (Some(seat), Phase::Arrange) {
                break;
            }
            if let Some(Err(refusal)) = step.action(&view).map(|action| self.session.play(action)) {
                console.complain(refusal.localized(console.lang))?;
                break;
            }
        }
        self.file.save(self.session.record().to_text())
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
    fn hand_over(&mut self, seat: usize, console: &mut Console) -> Result<bool> {
        if self.viewer == Some(seat) {
            return Ok(true);
        }
        let (lang, name) = (console.lang, self.names[seat].clone());
        if io::stdin().is_terminal() {
            if self.viewer.is_some() {
                if !pause(
                    lang.pick("Press Enter to hide your cards. ", "按回车收起你的牌。"),
                    console,
                )? {
                    return Ok(false);
                }
                hide_cards(console);
            }
            if !pause(
                &tr!(lang, "Pass to {name}, and press Enter. ", "请交给{name}，然后按回车。"),
                console,
            )? {
                return Ok(false);
            }
        }
        self.viewer = Some(seat);
        console.show(style::paint(style::HEADING, format!("== {name} ==")))?;
        self.show_news(console).map(|()| true)
    }

    fn show_table(&self, view: &View, console: &Console) -> Result<()> {
        let lang = console.lang;
        console.show("")?;
        if self.names.len() > 2 {
            let counts = self.names.iter().zip(view.counts()).filter(|&(_, &count)| count > 0);
            let counts =
                Vec::from_iter(counts.map(|(name, count)| format!("{name} ({count})"))).join("  ");
            console.show(tr!(lang, "Still in: {counts}", "还在局中：{counts}"))?;
        }
        let numbered = |(number, &card): (usize, &Card)| {
            style::paint(style::QUIET, format!("{number}:")) + &face(card, view, lang)
        };
        let hand = Vec::from_iter((1..).zip(view.hand()).map(numbered)).join("  ");
        console.show(tr!(lang, "Your hand: {hand}", "你的手牌：{hand}"))?;
        if let Some(card) = view.drawn().map(|card| face(card, view, lang)) {
            console.show(tr!(lang, "New card: {card}", "新牌：{card}"))?;
        }
        if self.flags.hint {
            self.show_hint(view, console)?;
        }
        self.show_question(console)
    }

    fn show_question(&self, console: &Console) -> Result<()> {
        let view = self.session.game().view(self.viewer.unwrap_or(0));
        let question = request::question(&view, &self.names[view.holder()], console.lang);
        console.show(style::paint(style::HEADING, question))
    }

    fn show_hint(&self, view: &View, console: &Console) -> Result<()> {
        console.show(self.session.with_bot(view.seat(), self.bots[view.seat()], |adviser| {
            advice::hint(adviser, self.session.record(), view, &self.names, console.lang)
        }))
    }
}

fn hide_cards(console: &mut Console) {
    // Either stream may be redirected while the other shows the cards.
    let _ = match (io::stdout().is_terminal(), io::stderr().is_terminal()) {
        (true, _) => write!(io::stdout(), "{CLEAR}").and_then(|()| io::stdout().flush()),
        (_, true) => write!(io::stderr(), "{CLEAR}"),
        _ => Ok(()),
    };
    // The lines typed so far would tell the next person where the ghost was hidden.
    console.forget_history();
}

/// A face. A ghost is starred, so that it shows without colour too.
fn face(card: Card, view: &View, lang: Lang) -> String {
    let name = card.localized(lang);
    match (view.options().variant.is_ghost(card), card.is_red()) {
        (true, _) => style::paint(style::UNSURE, format!("*{name}*")),
        (false, true) => style::paint(style::RED_CARD, name),
        (false, false) => name,
    }
}
