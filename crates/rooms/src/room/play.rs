//! During a game: people's moves, bots' moves and hints.

use std::time::Duration;

use base::{Budget, Cancel};
use paiju::{Choice, SeenBy, Session, Skill};
use serde_json::Value;
use web_time::Instant;

use super::messages::Answer;
use super::presence::LinkId;
use super::saved::{MoveLine, Saved, to_line};
use super::{Phase, Room, Venue};
use crate::limits::{MOVES_A_GAME, THINKING_TIME};
use crate::refusal::Refusal;
use crate::setup::GameName;

/// How long bots wait after a move of theirs could not be made or saved.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(2);

/// A round and a seat's step in it, which together name one decision.
pub(super) type Ticket = (u64, usize);

/// A bot's move or a hint, for the venue to work out.
pub struct Job {
    seat: usize,
    ticket: Ticket,
    pub purpose: Purpose,
    session: Session,
}

impl Job {
    pub fn searches(&self) -> bool {
        let skill = if let Purpose::Move(skill) = self.purpose { skill } else { Skill::Hard };
        !matches!(self.purpose, Purpose::Unasked) && self.session.searches(skill.name())
    }

    /// Whether it asks the Dou Dizhu expert, whose weights a page must fetch.
    pub fn needs_weights(&self) -> bool {
        matches!(self.purpose, Purpose::Move(Skill::Hard | Skill::Expert) | Purpose::Hint { .. })
            && self.session.setup().game() == "doudizhu"
    }

    /// The job as it ends if it never gets to run.
    pub fn failed(&self) -> Finished {
        let Job { seat, ticket, purpose, .. } = *self;
        Finished { seat, ticket, purpose, thought: Err(Refusal::internal()) }
    }

    pub fn run(self, cancel: Cancel) -> Finished {
        Finished { thought: self.think(cancel), ..self.failed() }
    }

    fn think(&self, cancel: Cancel) -> Result<Choice, Refusal> {
        let limit = Budget::new().with_time(THINKING_TIME).with_cancel(cancel).start();
        // A budget with no time of its own makes a search spend its usual number of nodes.
        let budget = Budget::new().within(&limit);
        Ok(match self.purpose {
            Purpose::Move(skill) => self.session.bot_move(self.seat, skill.name(), &budget)?,
            Purpose::Hint { .. } => self.session.hint(self.seat, &budget)?,
            Purpose::Unasked => Choice::default(),
        })
    }
}

/// A job that has ended.
pub struct Finished {
    seat: usize,
    ticket: Ticket,
    purpose: Purpose,
    thought: Result<Choice, Refusal>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Move(Skill),
    /// Only waits, until a move is due that is made for a person unasked.
    Unasked,
    Hint {
        link: Option<LinkId>,
        id: Option<u64>,
    },
}

impl<V: Venue> Room<V> {
    pub(super) fn playing(&self) -> Result<&Session, Refusal> {
        let table = self.table().filter(|_| self.phase() == Phase::Playing);
        table.ok_or_else(|| refusal!(WrongPhase, "no game is going on", "现在没有进行中的牌局"))
    }

    pub(super) fn over(&self) -> Result<&Session, Refusal> {
        let table = self.table().filter(|_| self.phase() == Phase::Over);
        table.ok_or_else(|| {
            refusal!(WrongPhase, "that is for when a game is over", "要等一局结束后才可以")
        })
    }

    /// The ticket of the move that `seat` must make now.
    pub(super) fn ticket(&self, seat: usize) -> Result<Ticket, Refusal> {
        let table = self.playing()?;
        match table.turn().contains(&seat) {
            true => Ok((self.head().round, table.step(seat))),
            false => Err(refusal!(NotYourTurn, "it is not your turn", "还没轮到你")),
        }
    }

    pub(super) async fn play(
        &mut self,
        seat: usize,
        ticket: Ticket,
        choice: Value,
    ) -> Result<(), Refusal> {
        if self.ticket(seat)? != ticket {
            return Err(refusal!(
                Stale,
                "the game has moved on since that was chosen; look again",
                "牌局已经变化，请重新选择",
            ));
        }
        if self.is_held_back(&choice) {
            self.take_back(seat);
            return Ok(());
        }
        let seen_by = self.make_move(MoveLine { seat, choice, beliefs: None }).await?;
        let stood_in = self.places[seat].end_stand_in();
        self.show_move(seat, if stood_in { SeenBy::All } else { seen_by });
        Ok(())
    }

    /// Plays a move and saves it, or else does neither.
    async fn make_move(&mut self, line: MoveLine) -> Result<SeenBy, Refusal> {
        let waiting = Vec::from_iter((0..self.places.len()).map(|seat| self.ticket(seat).ok()));
        let table = self.saved.table.as_mut().ok_or_else(Refusal::internal)?;
        if (0..self.places.len()).map(|seat| table.step(seat)).sum::<usize>() >= MOVES_A_GAME {
            return Err(refusal!(
                Illegal,
                "the game is at its limit of {MOVES_A_GAME} moves; the host can end it",
                "本局已达 {MOVES_A_GAME} 步的上限，请房主结束本局",
            ));
        }
        let seen_by = table.play(line.seat, &line.choice)?;

        let logged = self.saved.log.len();
        self.saved.log += &to_line(&line);
        if let Err(refusal) = self.save_move(logged).await {
            self.saved.log.truncate(logged);
            if let Ok(before) = Saved::from_bytes(self.saved.to_text().as_bytes()) {
                self.saved = before;
            }
            return Err(refusal);
        }
        // A secret move does not restart the clock, since that would reveal it.
        if seen_by == SeenBy::All {
            self.asked_at = Instant::now();
            for seat in self.turn() {
                if seat == line.seat || waiting[seat] != self.ticket(seat).ok() {
                    self.places[seat].turn_began = Instant::now();
                }
            }
        }
        Ok(seen_by)
    }

    /// Saves the log past its first `logged` bytes. A game's last move goes with the new scores.
    async fn save_move(&mut self, logged: usize) -> Result<(), Refusal> {
        let outcome = self.table().and_then(Session::outcome);
        if outcome.is_none() && self.venue.append(&self.saved.log[logged..]).await {
            self.is_stalled = false;
            return Ok(());
        }
        let mut head = self.head().clone();
        head.add_score(outcome);
        self.save_head(head).await
    }

    fn show_move(&mut self, seat: usize, seen_by: SeenBy) {
        match seen_by {
            SeenBy::Mover => self.show_one(seat),
            _ => self.show_all(),
        }
    }

    /// The skill of the bot that plays for `seat` now, if one does.
    pub(super) fn bot_for(&self, seat: usize) -> Option<Skill> {
        let stand_in = self.places[seat].needs_stand_in().then(Skill::default);
        self.seat(seat)?.bot().or(stand_in)
    }

    /// Starts a job for each bot whose turn it is, and for each person who need not be asked.
    pub(super) fn wake_bots(&mut self) {
        if !self.is_watched() {
            return;
        }
        for seat in self.turn() {
            let (Ok(ticket), Some(table)) = (self.ticket(seat), &self.saved.table) else {
                continue;
            };
            let (place, bot) = (&self.places[seat], self.bot_for(seat));
            let purpose = bot.map_or(Purpose::Unasked, Purpose::Move);
            if place.thinking.as_ref().is_some_and(|(task, _)| *task == (ticket, purpose)) {
                continue;
            }
            let due = match bot {
                Some(skill) => place.turn_began + self.saved.setup.pause(table, skill),
                None if let Some((_, due)) = self.unasked(seat) => due,
                None => continue,
            };
            let job = Job { seat, ticket, purpose, session: table.share() };
            let running = self.venue.think(job, due.max(self.bots_rest_until));
            self.places[seat].thinking = Some(((ticket, purpose), running));
        }
    }

    pub async fn use_thought(&mut self, finished: Finished) {
        let Finished { seat, ticket, purpose, thought } = finished;
        let Some(place) = self.places.get_mut(seat) else { return };
        match purpose {
            Purpose::Move(_) | Purpose::Unasked => {
                // The person may be back, or the game stopped, since the job began.
                let is_awaited =
                    place.thinking.take_if(|(task, _)| *task == (ticket, purpose)).is_some();
                let Choice { choice, beliefs, .. } = thought.unwrap_or_default();
                let choice = match (purpose, self.bot_for(seat)) {
                    (Purpose::Move(_), Some(_)) => Some(choice),
                    (Purpose::Unasked, None) => self.unasked(seat).map(|(choice, _)| choice),
                    _ => None,
                };
                let is_due = is_awaited && self.ticket(seat) == Ok(ticket) && self.is_watched();
                if let Some(choice) = choice.filter(|_| is_due) {
                    self.move_for(MoveLine { seat, choice, beliefs }).await;
                }
            }
            Purpose::Hint { link, id } => {
                let (round, step) = ticket;
                let answer =
                    thought.map_or_else(Answer::Error, |Choice { choice, text, .. }| {
                        Answer::Hint { round, step, choice, text }
                    });
                if let Some(seat) = link.and_then(|link| self.seat_of(link)) {
                    self.places[seat].hinting = None;
                    self.send(seat, answer.frame(id));
                }
            }
        }
    }

    async fn move_for(&mut self, line: MoveLine) {
        let seat = line.seat;
        match self.make_move(line).await {
            Ok(seen_by) => self.show_move(seat, seen_by),
            Err(refusal) => {
                self.bots_rest_until = Instant::now() + REST_AFTER_FAILURE;
                self.note_failure(&refusal);
            }
        }
    }

    pub(super) async fn hint(
        &mut self,
        seat: usize,
        id: Option<u64>,
        repeat: bool,
    ) -> Result<(), Refusal> {
        let ticket = self.ticket(seat)?;
        if self.places[seat].hinting.is_some() {
            return Err(refusal!(Busy, "a hint is on its way already", "正在计算提示，请稍候"));
        }
        let is_paid = |price: &Value| {
            let last = self.saved.moves().filter(|line| line.seat == seat).last();
            last.is_some_and(|line| line.choice == *price)
        };
        if let Some(price) = self.playing()?.hint_price().filter(|it| !(repeat && is_paid(it))) {
            self.play(seat, ticket, price).await?;
        }
        let ticket = self.ticket(seat)?;
        let session = self.playing()?.share();
        let link = self.places[seat].link.as_ref().map(|link| link.id);
        let job = Job { seat, ticket, purpose: Purpose::Hint { link, id }, session };
        self.places[seat].hinting = Some(self.venue.think(job, Instant::now()));
        Ok(())
    }

    pub(super) fn beliefs(&self) -> Result<Answer, Refusal> {
        self.over()?;
        match self.head().game {
            GameName::Oldmaid => Ok(Answer::Beliefs { draws: self.saved.beliefs() }),
            _ => Err(refusal!(
                WrongPhase,
                "only the bots of Old Maid tell what they believed",
                "只有抽鬼牌的机器人会说出它的判断",
            )),
        }
    }
}
