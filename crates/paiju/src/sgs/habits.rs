//! The questions that a person need not be asked.

use sanguosha::{Ability, Action, CardKind, Category, Event, Question, Skill, View};
use serde::Deserialize;

use super::Draft;

/// What a person wants to be asked about, besides what they always are. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Habits {
    /// The skills that only help, and that are still not to fire by themselves.
    pub ask_skills: Vec<Skill>,
    /// Whether to be offered a 无懈可击 against one's own trick.
    pub ask_own_tricks: bool,
}

impl Habits {
    /// The first step of `draft` that is taken without asking, if there is one.
    ///
    /// `events` are the game's so far. `is_watched` says that other people see how long the seat
    /// takes. The answer then never turns on what is in the hand.
    pub fn answer(&self, draft: &Draft, events: &[Event], is_watched: bool) -> Option<Action> {
        let view = draft.view();
        let is_asked_about = |action: &&Action| matches!(action, Action::Invoke { ability, .. } if !self.fires(*ability));
        match (view.question()?, draft.legal()) {
            (Question::Invoke { ability, .. }, _) if self.fires(ability) => Some(Action::Accept),
            // A skill that fires by itself also takes its usual place.
            (Question::Order, legal) if legal.iter().filter(is_asked_about).count() < 2 => {
                Some(Action::Pass)
            }
            (question, _) if !self.ask_own_tricks && undoes_own_card(question, view, events) => {
                Some(Action::Pass)
            }
            (_, [Action::Pass]) if is_watched && !view.hand().is_empty() => None,
            (_, &[only]) => Some(only),
            _ => None,
        }
    }

    /// Whether `ability` fires by itself.
    pub fn fires(&self, ability: Ability) -> bool {
        ability.only_helps() && !self.ask_skills.iter().any(|&skill| ability == skill.into())
    }
}

/// Whether a 无懈可击 would now cancel the seat's own trick, or its own 无懈可击.
fn undoes_own_card(question: Question, view: &View, events: &[Event]) -> bool {
    let Question::Nullify { trick, stands, .. } = question else { return false };
    if stands {
        // The `user` of a delayed trick is the player whom it lies before.
        return trick.user == view.seat() && trick.kind.category() == Category::Trick;
    }
    let canceller = events.iter().rev().find_map(|event| match event {
        Event::Used { card, .. } if card.kind == CardKind::Nullification => Some(card.user),
        _ => None,
    });
    canceller == Some(view.seat())
}
