//! A move that is put together step by step, and can be dropped until it is played.
//!
//! The engine takes 制衡 as one action for the skill, one for each card and one to stop. A draft
//! tries those steps on a game that is sampled from the player's view, so trying gives nothing away.

use arena::Game;
use deck::Seed;
use sanguosha::{Action, Event, Question, Sanguosha, Seat, View};

use crate::{Code, Result};

/// The steps that one seat has chosen so far, none of which has been played.
#[derive(Clone, Debug)]
pub struct Draft {
    game: Sanguosha,
    /// What the seat sees when it chooses the next step, or saw before the last one.
    view: View,
    legal: Vec<Action>,
    steps: Vec<Action>,
}

impl Draft {
    /// An empty draft for the seat of `view`. If that seat is not asked, it has no legal step.
    pub fn new(view: &View) -> Draft {
        let (game, mut legal) = (Sanguosha::sample(view, &mut Seed::default().generator()), vec![]);
        if view.asked() == Some(view.seat()) {
            game.legal_actions(&mut legal);
        }
        Draft { game, view: view.clone(), legal, steps: Vec::new() }
    }

    /// The table as the steps so far would leave it, with the next question.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The actions that can come next. There are none once the move is whole.
    pub fn legal(&self) -> &[Action] {
        &self.legal
    }

    /// The actions to play, in order.
    pub fn steps(&self) -> &[Action] {
        &self.steps
    }

    /// Whether nothing can be added: what follows shows something new, or is somebody else's.
    pub fn is_whole(&self) -> bool {
        self.legal.is_empty()
    }

    /// Adds a step.
    ///
    /// # Errors
    /// If it is not one of [`legal`](Self::legal). Then nothing has changed.
    pub fn push(&mut self, action: Action) -> Result<()> {
        if !self.legal.contains(&action) {
            return Err(Code::Illegal.because(sanguosha::GameError::Illegal(action)));
        }
        let (seat, mut is_quiet) = (self.view.seat(), action != Action::Blind);
        let played = self.game.play(&action, &mut |event| is_quiet &= is_own_doing(&event, seat));
        played.map_err(|error| Code::Illegal.because(error))?;

        let (next, declines) = (self.game.view(seat.index()), action == Action::Pass);
        self.legal.clear();
        if is_quiet
            && !(declines && self.steps.is_empty())
            && next.asked() == Some(seat)
            && next.question().is_some_and(carries_on)
            && next.unseen() == self.view.unseen()
        {
            self.game.legal_actions(&mut self.legal);
            self.view = next;
        }
        self.steps.push(action);
        Ok(())
    }
}

/// Whether `event` only tells what `player` has chosen.
fn is_own_doing(event: &Event, player: Seat) -> bool {
    match *event {
        Event::Invoked { seat, .. }
        | Event::Discarded { seat, .. }
        | Event::Arranged { seat, .. }
        | Event::Recovered { seat, .. }
        | Event::Passed { from: seat, .. } => seat == player,
        _ => false,
    }
}

/// Whether `question` can belong to the move before it.
fn carries_on(question: Question) -> bool {
    use Question::*;
    !matches!(
        question,
        Play | Respond(_)
            | Nullify { .. }
            | Rescue { .. }
            | Invoke { .. }
            | Challenge { .. }
            | Order
    )
}
