//! Reading a scripted choice, and finding the legal action that it means.

use base::{excerpt, fold};

use super::error::{MAX_STEPS, Problem};
use crate::flow::Effect;
use crate::text::{normalized, split_cards};
use crate::{Ability, Action, CardKind, CardPattern, General, Question, Seat, Skill, Table};

const PASS: &[&str] = &[
    "pass",
    "no",
    "done",
    "end",
    "放弃",
    "不",
    "不出",
    "不发动",
    "结束",
    "结束出牌",
    "选完了",
    "不质疑",
];
const ACCEPT: &[&str] = &["yes", "accept", "是", "发动", "challenge", "质疑"];
const FIRST: &[&str] = &["first", "option 1", "选项1", "第一项"];
const SECOND: &[&str] = &["second", "option 2", "选项2", "第二项"];
const CLAIM: &[&str] = &["claim ", "bewitch ", "蛊惑"];
const BLIND: &[&str] = &["blind", "hand", "手牌"];
const RECAST: &[&str] = &["recast ", "重铸"];
const TOP: &[&str] = &["top ", "牌堆顶", "顶"];
const BOTTOM: &[&str] = &["bottom ", "牌堆底", "底"];

/// One step of a script.
pub(super) struct Choice {
    pub(super) seat: Seat,
    pub(super) text: String,
    verb: Verb,
    target: Option<Seat>,
}

#[derive(Clone, Copy)]
pub(super) enum Verb {
    Exactly(Action),
    /// A card, perhaps as another kind. The name of a piece of equipment also invokes it.
    Card(CardPattern, Option<CardKind>),
    Invoke(Ability),
    Claim(CardKind),
    Recast(CardPattern),
    Top(CardPattern),
    Bottom(CardPattern),
}

impl Choice {
    /// The steps of one line. A blank line has none.
    pub(super) fn read(line: &str, table: &Table) -> Result<Vec<Choice>, Problem> {
        let line = fold(line).replace('→', "->");
        if line.is_empty() {
            return Ok(Vec::new());
        }
        let (who, steps) = line.split_once(':').ok_or(Problem::NoPlayer)?;
        let seat = player(who, table)?;
        let read_step = |text: &str| {
            let (what, target) = match text.split_once("->") {
                Some((what, whom)) => (what.trim(), Some(player(whom, table)?)),
                None => (text.trim(), None),
            };
            let verb = match target {
                Some(target) if what.is_empty() => Verb::Exactly(Action::Target(target)),
                _ => verb(what, table)?,
            };
            Ok(Choice { seat, text: format!("{}: {}", who.trim(), text.trim()), verb, target })
        };
        let steps =
            Vec::from_iter(steps.split([',', '、']).flat_map(each_card).take(MAX_STEPS + 1));
        if steps.len() > MAX_STEPS {
            return Err(Problem::TooLong);
        }
        steps.iter().map(|step| read_step(step)).collect()
    }

    /// The legal action that this step means now. A target may be left out if only one is possible.
    pub(super) fn find(&self, table: &Table, legal: &[Action]) -> Option<Action> {
        let question = table.question().filter(|_| table.asked() == Some(self.seat))?;
        // A forced pass does not use up a scripted `pass`.
        if legal == [Action::Pass] && question != Question::Play {
            return None;
        }
        let aimed = |action: Action| self.target.is_none() || self.target == action.target();
        let mut fitting = legal
            .iter()
            .copied()
            .filter(|&action| self.verb.means(action, question) && aimed(action));
        let first = fitting.next()?;
        fitting.all(|other| other.target() == first.target()).then_some(first)
    }

    /// Whether this step says yes to a skill that opens with a question of its own, as 流离 does.
    /// Its target, or the next step, then answers that question.
    pub(super) fn consents(&self, table: &Table, legal: &[Action]) -> bool {
        self.verb.names_asker(table) && table.asked() == Some(self.seat) && legal != [Action::Pass]
    }

    /// The step's target, as a step of its own.
    pub(super) fn aim(&self) -> Option<Choice> {
        let verb = Verb::Exactly(Action::Target(self.target?));
        Some(Choice { text: self.text.clone(), verb, ..*self })
    }
}

impl Verb {
    /// Whether it names the skill or equipment that has put the question on the table.
    pub(super) fn names_asker(self, table: &Table) -> bool {
        let named = match self {
            Verb::Invoke(ability) => ability,
            Verb::Card(pattern, None) if pattern.kind().category().is_equipment() => {
                pattern.kind().into()
            }
            _ => return false,
        };
        match table.question() {
            Some(Question::Target { reason, .. } | Question::Pick { reason, .. }) => {
                reason == named
            }
            Some(Question::Retrial(_) | Question::Respond(_) | Question::Transform { .. }) => {
                let mut waiting = table.stack.iter().rev().take(2);
                waiting.any(|effect| matches!(effect, Effect::Call(call) if call.ability == named))
            }
            _ => false,
        }
    }

    pub(super) fn means(self, action: Action, question: Question) -> bool {
        let invoked = match (action, question) {
            (Action::Invoke { ability, .. }, _)
            | (Action::Accept, Question::Invoke { ability, .. }) => Some(ability),
            (Action::Borrow { skill, .. }, _) => Some(skill.into()),
            _ => None,
        };
        match (self, action) {
            (Verb::Exactly(meant), _) => action == meant,
            (Verb::Invoke(ability), _) => invoked == Some(ability),
            (Verb::Claim(meant), Action::Claim { kind, .. }) => kind == meant,
            (Verb::Card(pattern, into), Action::Use { card, kind, .. }) => {
                pattern.cards().contains(card) && kind == into.unwrap_or(card.kind())
            }
            (Verb::Card(pattern, None), Action::Pick(card) | Action::Give { card, .. })
            | (Verb::Recast(pattern), Action::Recast(card))
            | (Verb::Top(pattern), Action::Top(card))
            | (Verb::Bottom(pattern), Action::Bottom(card)) => pattern.cards().contains(card),
            (Verb::Card(pattern, None), _) => invoked == Some(pattern.kind().into()),
            _ => false,
        }
    }
}

/// A step that is several cards, as in `杀 闪`, stands for one step a card.
fn each_card(step: &str) -> Vec<String> {
    let is_card = |text: &String| text.parse::<CardPattern>().is_ok();
    let cards = split_cards(step).map(|text| is_card(&text).then_some(text));
    let cards: Option<Vec<String>> = cards.take(MAX_STEPS + 1).collect();
    cards.filter(|cards| cards.len() > 1).unwrap_or_else(|| vec![step.to_owned()])
}

pub(super) fn verb(text: &str, table: &Table) -> Result<Verb, Problem> {
    for (words, action) in [
        (PASS, Action::Pass),
        (ACCEPT, Action::Accept),
        (BLIND, Action::Blind),
        (FIRST, Action::Alternative(0)),
        (SECOND, Action::Alternative(1)),
    ] {
        if words.contains(&text) {
            return Ok(Verb::Exactly(action));
        }
    }
    let verbs = [(RECAST, Verb::Recast as fn(_) -> _), (TOP, Verb::Top), (BOTTOM, Verb::Bottom)];
    for (words, verb) in verbs {
        if let Some(card) = words.iter().find_map(|word| text.strip_prefix(word)) {
            return Ok(verb(card.parse()?));
        }
    }
    if CLAIM.iter().any(|word| word.trim() == text) {
        // By itself the name can only be a skill to borrow.
        let may_borrow = !table.living_where(|player| player.has(Skill::HUASHEN)).is_empty();
        return may_borrow.then_some(Verb::Invoke(Skill::GUHUO.into())).ok_or(Problem::NoClaim);
    }
    if let Some(kind) = CLAIM.iter().find_map(|word| text.strip_prefix(word)) {
        return Ok(Verb::Claim(kind.parse()?));
    }
    if let Some((card, kind)) = text.split_once(" as ").or_else(|| text.split_once('当')) {
        return Ok(Verb::Card(card.parse()?, Some(kind.parse()?)));
    }
    let card_error = match text.parse() {
        Ok(pattern) => return Ok(Verb::Card(pattern, None)),
        Err(error) => error,
    };
    if let Ok(suit) = CardPattern::parse_suit(text) {
        return Ok(Verb::Exactly(Action::Suit(suit)));
    }
    match (player(text, table), text.parse()) {
        (Ok(seat), _) => Ok(Verb::Exactly(Action::Target(seat))),
        (_, Ok(ability)) => Ok(Verb::Invoke(ability)),
        (Err(problem @ Problem::Absent(_)), _) => Err(problem),
        (_, Err(error)) if card_error.suggestion().is_none() => Err(error.into()),
        _ => Err(card_error.into()),
    }
}

/// The player with this seat number or, if only one has it, this general.
pub(super) fn player(text: &str, table: &Table) -> Result<Seat, Problem> {
    let key = normalized(text);
    let seats = match key.trim_start_matches("seat").trim_end_matches("号位").parse::<usize>() {
        Ok(number) => table.seats().filter(|seat| seat.index() == number && !text.contains('-')),
        Err(_) => {
            let general: General = text.parse()?;
            table.seats().filter(|seat| table.player(seat).general() == Some(general))
        }
    };
    let only = seats.iter().next().filter(|_| seats.len() == 1);
    only.ok_or_else(|| Problem::Absent(excerpt(text.trim())))
}
