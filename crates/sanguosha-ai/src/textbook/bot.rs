//! The textbook model as a player.

use arena::{Agent, Uniform};
use deck::Generator;
use sanguosha::{Ability, Action, CardKind, Demand, Question, Sanguosha, Skill, View};

use super::model::Textbook;

/// Repeats the [`Textbook`] plan until it is empty, responds whenever it can in its own defence,
/// and discards its lowest values.
///
/// The textbook knows no skills. So this starts none, and accepts those that cost it nothing.
#[derive(Clone, Debug, Default)]
pub struct TextbookBot {
    /// The second card of a plan that is under way.
    next: Option<Action>,
}

impl Agent<Sanguosha> for TextbookBot {
    fn choose(&mut self, view: &View, legal: &[Action], rng: &mut Generator) -> Action {
        let model = Textbook::new(view);
        let wanted = match view.question() {
            Some(Question::Play) => self.play(&model, legal),
            Some(question) => answer(question, view, &model, legal),
            None => None,
        };
        let is_legal = |action: &Action| legal.contains(action);
        let chosen = wanted.filter(is_legal).or(Some(Action::Pass).filter(is_legal));
        chosen.unwrap_or_else(|| Agent::<Sanguosha>::choose(&mut Uniform, view, legal, rng))
    }

    fn begin(&mut self, _: usize) {
        self.next = None;
    }

    fn needs_events(&self) -> bool {
        false
    }
}

impl TextbookBot {
    fn play(&mut self, model: &Textbook, legal: &[Action]) -> Option<Action> {
        self.next.take().filter(|next| legal.contains(next)).or_else(|| {
            let plan = model.plan(legal);
            self.next = plan.get(1).copied();
            plan.first().copied()
        })
    }
}

/// `None` passes where that is allowed, and otherwise leaves the choice to chance.
fn answer(question: Question, view: &View, model: &Textbook, legal: &[Action]) -> Option<Action> {
    let seat = view.seat();
    let valued =
        legal.iter().filter_map(|&action| Some((action, model.value(action.card()?.kind()))));
    let lowest = || valued.clone().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action);
    match question {
        Question::Respond(demand) if is_defence(demand) => defend(legal, lowest()),
        Question::Nullify { trick, target, stands: true }
            if target == seat && harms(trick.kind) =>
        {
            lowest()
        }
        Question::Rescue { dying } if dying == seat => lowest(),
        Question::Discard { .. } | Question::Show { .. } => lowest(),
        Question::Pick { reason, optional, .. } if !optional || is_worth_cards(reason) => lowest(),
        Question::Harvest => valued.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(action, _)| action),
        Question::Invoke { ability, .. } if !ability.has_price() => Some(Action::Accept),
        // Most skills that may name a player have a price, or help whoever is named.
        Question::Target { reason: reason @ Ability::Skill(_), optional: true, .. }
            if !is_worth_cards(reason) =>
        {
            None
        }
        Question::Target { .. } => Some(Action::Target(model.enemy())),
        Question::Take { .. } => Some(Action::Blind),
        Question::Stargaze { .. } => legal.iter().copied().find(|it| matches!(it, Action::Top(_))),
        Question::Bequeath { .. } => legal.iter().copied().find(|it| it.target() == Some(seat)),
        _ => None,
    }
}

/// A call from the lord is not one's own defence, and nor is a follow-up with 青龙偃月刀.
fn is_defence(demand: Demand) -> bool {
    let is_borrowed = demand.cause.is_some_and(|cause| cause.kind == CardKind::BorrowedSword);
    demand.lord.is_none() && (demand.target.is_none() || is_borrowed)
}

fn defend(legal: &[Action], cheapest_card: Option<Action>) -> Option<Action> {
    let mut calls = legal.iter().copied().filter(|action| matches!(action, Action::Invoke { .. }));
    let armor = Action::Invoke { ability: CardKind::EightTrigrams.into(), target: None };
    legal.contains(&armor).then_some(armor).or(cheapest_card).or_else(|| calls.next())
}

fn harms(trick: CardKind) -> bool {
    !matches!(trick, CardKind::ExNihilo | CardKind::PeachGarden | CardKind::Harvest)
}

/// Optional costs that ward off damage, or finish what a planned card began.
fn is_worth_cards(reason: Ability) -> bool {
    matches!(
        reason,
        Ability::Skill(Skill::GANGLIE | Skill::LIULI)
            | Ability::Card(CardKind::FireAttack | CardKind::SerpentSpear)
    )
}
