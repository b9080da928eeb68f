//! The search model's answer.

use base::{Budget, Lang, Text, tr};
use deck::Seed;
use sanguosha::{Action, Card, CardKind, Question, Seat, View};
use sanguosha_ai::{Advice, Choice, advise};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Advise, AdviseAnswer, CardValue, Model, Situation, rounded};
use crate::text::{layout, percent, style};
use crate::{Code, Context, Result};

/// An action, and how it did in the games that were played out.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RankedAction {
    /// The action.
    pub action: Action,
    /// The name of the card that it plays.
    pub card: Option<CardKind>,
    /// The seat that it is aimed at.
    pub target: Option<Seat>,
    /// The chance of winning after it.
    pub win_rate: f64,
    /// The 95% interval of that chance.
    pub ci95: [f64; 2],
    /// The number of games.
    pub samples: u64,
    /// The action in words, in the call's language.
    pub text: String,
    /// What it does, in the call's language.
    pub reason: String,
}

pub(super) fn answer(
    situation: &Situation,
    request: &Advise,
    context: &Context,
) -> Result<AdviseAnswer> {
    let (view, seed) = (&situation.view, context.seed());
    let budget = request.samples.into_iter().fold(context.budget(None), Budget::with_nodes);
    let advice = advise(view, &budget, seed).map_err(|error| Code::BadInput.because(error))?;

    // A card that cannot be played now is worth as much as passing, which keeps it.
    let pass = advice.choices().iter().find(|choice| choice.action == Action::Pass);
    let value = |&card: &Card| CardValue {
        card: card.kind(),
        value: rounded(advice.best_with(card).or(pass).unwrap_or(advice.best()).win_rate),
        playable: Some(advice.best_with(card).is_some()),
    };
    let values = situation.hand.iter().map(value).collect();
    let actions = advice.choices().iter().map(|choice| ranked(choice, view, context.lang()));
    let text = Text::each(|lang| words(situation, &advice, request.top, seed, lang));
    let answer = AdviseAnswer::new(Model::Search, advice.plan(), values, text);
    Ok(AdviseAnswer { actions: Some(actions.collect()), seed: Some(seed), ..answer })
}

fn words(situation: &Situation, advice: &Advice, top: usize, seed: Seed, lang: Lang) -> String {
    let (view, mut lines) = (&situation.view, vec![situation.heading(lang)]);
    let question = view.question().filter(|&question| question != Question::Play);
    lines.extend(question.map(|question| question.text(view, lang)));
    lines.push(ranking(advice, top, view, lang));
    if question.is_none() {
        lines.push(style::paint(style::GOOD, situation.plan_text(advice.plan(), lang)));
    }
    let games: u64 = advice.choices().iter().map(|choice| choice.samples).sum();
    let method = tr!(
        lang,
        "From {games} games between heuristic bots; ± is a 95% interval. Seed: {seed}",
        "依据启发式机器人的 {games} 局模拟；± 为 95% 置信区间。种子：{seed}"
    );
    lines.push(style::paint(style::QUIET, method));
    lines.join("\n")
}

fn ranking(advice: &Advice, top: usize, view: &View, lang: Lang) -> String {
    let heading = lang.pick(["Action", "Wins", "", "Why"], ["行动", "胜率", "", "理由"]);
    let row = |choice: &Choice| {
        vec![
            choice.action.text(view, lang),
            percent(choice.win_rate),
            format!("±{:.1}", 100.0 * base::Z_95 * choice.error),
            choice.reason(view, lang),
        ]
    };
    let mut rows = vec![heading.map(str::to_owned).to_vec()];
    rows.extend(advice.choices().iter().take(top).map(row));
    let table = layout::table("<>><", &rows);
    match advice.choices().len().saturating_sub(top) {
        0 => table,
        more => {
            tr!(lang, "{table}\n… and {more} more: see --top", "{table}\n…另有 {more} 项，见 --top")
        }
    }
}

fn ranked(choice: &Choice, view: &View, lang: Lang) -> RankedAction {
    let bound =
        |side: f64| rounded((choice.win_rate + side * base::Z_95 * choice.error).clamp(0.0, 1.0));
    RankedAction {
        action: choice.action,
        card: choice.action.card().map(|card| card.kind()),
        target: choice.action.target(),
        win_rate: rounded(choice.win_rate),
        ci95: [bound(-1.0), bound(1.0)],
        samples: choice.samples,
        text: choice.action.text(view, lang),
        reason: choice.reason(view, lang),
    }
}
