//! The conversation of a terminal game.

use arena::{Game, Record};
use base::{Budget, Lang, Localize, tr};
use paiju::sgs::{Draft, Habits, log_line, role_table};
use paiju::text::style;
use paiju::{Code, Result, Status, TypedSession, parse};
use sanguosha::{Action, Event, Played, Question, Sanguosha, Seat, View};
use sanguosha_ai::{Bot, advise};

use super::menu::Menu;
use super::request::{self, Request};
use super::{asking, screen, typing};
use crate::conversation::{Conversation, Heard, Line};
use crate::saved::SaveFile;
use crate::{Console, on_ctrl_c};

/// A bot's rollouts for a decision. A count, unlike a time, lets a seed repeat the game.
const BOT_ROLLOUTS: u64 = 400;
/// Keeps a hint's random numbers independent of the game's.
const HINT_STREAM: u64 = 1 << 33;

/// One person's game against bots.
pub(super) struct Sitting {
    session: TypedSession<Sanguosha>,
    file: SaveFile,
    /// The bot in each seat but the person's.
    bots: Vec<Option<Bot>>,
    seat: usize,
    habits: Habits,
    /// The person's move so far. Nothing of it is played until it is whole.
    draft: Draft,
    menu: Menu,
    /// The trick that the person wants to be asked no more about.
    skipped: Option<Played>,
}

impl Sitting {
    pub(super) fn new(
        record: Record<Sanguosha>,
        file: SaveFile,
        habits: Habits,
    ) -> Result<Sitting> {
        let names = record.players().iter().map(|player| player.bot.as_deref());
        let bots = names.map(|name| name.map(|name| parse(name, "resume")).transpose());
        let bots: Vec<Option<Bot>> = bots.collect::<Result<_>>()?;
        let people: Vec<usize> = (0..bots.len()).filter(|&seat| bots[seat].is_none()).collect();
        let [seat] = people[..] else {
            return Err(Code::BadInput.because(tr!(
                "`sgs play` is for one person among bots; `paiju replay` shows any record",
                "`sgs play` 只支持一人对机器人；任何牌谱都可以用 `paiju replay` 查看",
            )));
        };
        let draft = Draft::new(&record.game().view(seat));
        let (session, menu) = (TypedSession::resume(record), Menu::Top);
        Ok(Sitting { session, file, bots, seat, habits, draft, menu, skipped: None })
    }

    pub(super) fn greet(&self, console: &Console) -> Result<()> {
        console.show(console.lang.pick(
            "Sanguosha. Type numbers or names, h for a hint, or ? for help.",
            "三国杀。输入选项的数字或名称；h 提示，? 帮助。",
        ))?;
        console.show(style::paint(style::HEADING, screen::goal(&self.view(), console.lang)))?;
        self.show_last_round(console)
    }

    pub(super) fn close(self, console: &Console) -> Result<Status> {
        let lang = console.lang;
        if let Some(outcome) = self.session.game().outcome() {
            let (style, text) = match outcome {
                _ if outcome.is_winner(self.seat) => {
                    (style::GOOD, lang.pick("You won!", "你赢了！"))
                }
                _ if outcome.is_draw() => (style::UNSURE, lang.pick("Nobody won.", "平局。")),
                _ => (style::BAD, lang.pick("You lost.", "你输了。")),
            };
            let table = screen::table(&self.view(), lang);
            console.show(format!("\n{table}\n{}", style::paint(style, text)))?;
        }
        self.file.close_record("sgs", self.session.record(), console)
    }

    fn view(&self) -> View {
        self.session.game().view(self.seat)
    }

    fn play(&mut self, steps: &[Action], console: &Console) -> Result<()> {
        let mut events = Vec::new();
        for &step in steps {
            events.extend(self.session.play(step)?);
        }
        self.file.save(self.session.record().to_text())?;
        self.show_events(&events, console)
    }

    /// Adds what was typed to the draft, and plays that unless it can still be cancelled.
    fn extend(&mut self, typed: &str, console: &Console) -> Result<Heard> {
        match typing::extend(self.draft.clone(), self.menu, typed, console.lang) {
            Ok(extended) => (self.draft, self.menu) = extended,
            Err(fault) => return Ok(Heard::Refused(fault)),
        }
        if self.draft.is_whole() || !self.view().question().is_some_and(Question::may_pass) {
            let steps = self.draft.steps().to_vec();
            return self.play(&steps, console).map(|()| Heard::Moved);
        }
        self.show_choices(false, console).map(|()| Heard::Shown)
    }

    fn drop_draft(&mut self) {
        (self.draft, self.menu) = (Draft::new(&self.view()), Menu::Top);
    }

    /// The trick that the question at hand would nullify.
    fn trick(&self) -> Option<Played> {
        match self.session.game().table().question()? {
            Question::Nullify { trick, .. } => Some(trick),
            _ => None,
        }
    }

    fn show_choices(&self, with_table: bool, console: &Console) -> Result<()> {
        let (draft, lang) = (&self.draft, console.lang);
        let table = with_table.then(|| screen::table(draft.view(), lang) + "\n");
        let question = screen::question(draft.view(), draft.legal(), self.menu, lang);
        let tip = typing::tip(draft, self.menu, lang)
            .map(|tip| format!("\n{}", style::paint(style::QUIET, tip)));
        console.show(format!(
            "\n{}{question}{}",
            table.unwrap_or_default(),
            tip.unwrap_or_default()
        ))
    }

    fn show_hint(&self, console: &Console) -> Result<()> {
        let (record, view) = (self.session.record(), self.draft.view());
        let moment = record.moves().len() + self.draft.steps().len();
        let seed = record.seed().derive(HINT_STREAM).derive(moment as u64);
        let advice = advise(view, &console.context().budget(None), seed);
        let advice = advice.map_err(|error| Code::NotYourTurn.because(error))?;
        console.show(screen::hint(&advice, view, self.draft.legal(), self.menu, console.lang))
    }

    fn show_last_round(&self, console: &Console) -> Result<()> {
        let events = self.session.record().events();
        let is_turn = |&place: &usize| matches!(events[place], Event::TurnBegan { .. });
        let start = (0..events.len()).rev().filter(is_turn).nth(self.bots.len()).unwrap_or(0);
        self.show_events(&events[start..], console)
    }

    fn show_events(&self, events: &[Event], console: &Console) -> Result<()> {
        let (table, viewer) = (self.session.game().table(), Seat::new(self.seat));
        let mut seen = events.iter().filter_map(|event| Sanguosha::reveal(event, self.seat));
        seen.try_for_each(|event| console.show(log_line(&event, table, viewer, console.lang)))
    }
}

impl Conversation for Sitting {
    fn advance(&mut self, console: &mut Console) -> Result<bool> {
        let budget = Budget::new().with_nodes(BOT_ROLLOUTS).with_cancel(on_ctrl_c());
        while let Some(seat) = self.session.game().turn() {
            if self.session.game().table().card_in_use().is_none() {
                self.skipped = None;
            }
            let action = if let Some(bot) = self.bots[seat] {
                self.session.bot_move(seat, bot, &budget)?
            } else if self.skipped.is_some() && self.skipped == self.trick() {
                Action::Pass
            } else {
                self.drop_draft();
                let events = self.session.record().events();
                let Some(action) = self.habits.answer(&self.draft, events, false) else {
                    self.show_choices(self.view().question() == Some(Question::Play), console)?;
                    return Ok(true);
                };
                action
            };
            // A choice that Ctrl-C cut short is not the bot's best, so it is not recorded.
            if console.is_interrupted() {
                break;
            }
            self.play(&[action], console)?;
        }
        Ok(false)
    }

    fn hear(&mut self, line: &Line, console: &mut Console) -> Result<Heard> {
        match request::parse(line, console.lang) {
            Ok(Request::Move(typed)) => return self.extend(typed, console),
            Ok(Request::Skip) if self.trick().is_some() => {
                self.skipped = self.trick();
                return Ok(Heard::Moved);
            }
            Ok(Request::Skip) => {
                let fault = console
                    .lang
                    .pick("No trick is waiting to be nullified.", "现在没有等待无懈可击的锦囊。");
                return Ok(Heard::Refused(fault.to_owned()));
            }
            Ok(Request::Cancel) => {
                self.drop_draft();
                self.show_choices(false, console)?;
            }
            Ok(Request::Ask(names, asks)) => {
                if let Err(fault) = asking::set(&mut self.habits, &[names.to_owned()], asks) {
                    return Ok(Heard::Refused(fault.localized(console.lang)));
                }
                console.show(asking::summary(&self.habits, &self.view(), console.lang))?;
            }
            Ok(Request::Roles) => {
                let known = console.lang.pick("No role is in doubt.", "所有人的身份都已清楚。");
                console.show(role_table(&self.view(), console.lang).as_deref().unwrap_or(known))?;
            }
            Ok(Request::Hint) => self.show_hint(console)?,
            Ok(Request::Table) => self.show_choices(true, console)?,
            Ok(Request::Log) => self.show_last_round(console)?,
            Ok(Request::Show(text)) => console.show(text)?,
            Err(fault) => return Ok(Heard::Refused(fault)),
        }
        Ok(Heard::Shown)
    }

    fn help(&self, lang: Lang) -> String {
        request::help(lang).to_owned()
    }
}
