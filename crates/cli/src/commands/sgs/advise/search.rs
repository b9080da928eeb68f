//! The search model's answer.

use anyhow::Result;
use deck::{Budget, Lang};
use sanguosha::{Action, Question, View};
use sanguosha_ai::{Advice, Choice, advise};
use serde_json::{Value, json};

use super::{Situation, rounded};
use crate::run::Run;
use crate::terminal::{layout, style};

/// The standard errors on each side of a 95% interval.
const Z95: f64 = 1.96;

pub(super) fn answer(
    situation: &Situation,
    budget: &Budget,
    top: usize,
    run: &Run,
) -> Result<(String, Value)> {
    let (view, lang, seed) = (&situation.view, run.lang, run.seed()?);
    let advice = advise(view, budget, seed).map_err(|error| run.refuse(error))?;
    let games: u64 = advice.choices().iter().map(|choice| choice.samples).sum();

    let mut lines = vec![situation.heading(lang)];
    let question = view.question().filter(|&question| question != Question::Play);
    lines.extend(question.map(|question| question.text(view, lang)));
    lines.push(ranking(&advice, top, view, lang));
    if question.is_none() {
        lines.push(style::paint(style::GOOD, situation.plan_text(advice.plan(), lang)));
    }
    let method = tr!(
        lang,
        "From {games} games between heuristic bots; ± is a 95% interval. Seed: {seed}",
        "依据启发式机器人的 {games} 局模拟；± 为 95% 置信区间。种子：{seed}"
    );
    lines.push(style::paint(style::QUIET, method));

    // A card that cannot be played now is kept, as it is by passing.
    let pass = advice.choices().iter().find(|choice| choice.action == Action::Pass);
    let value = |card| advice.best_with(card).or(pass).unwrap_or(advice.best()).win_rate;
    let mut json = situation.json("search", value, advice.plan());
    for (place, &card) in situation.hand.iter().enumerate() {
        json["values"][place]["playable"] = json!(advice.best_with(card).is_some());
    }
    json["actions"] =
        advice.choices().iter().map(|choice| choice_json(choice, view, lang)).collect();
    json["seed"] = json!(seed);
    Ok((lines.join("\n"), json))
}

fn ranking(advice: &Advice, top: usize, view: &View, lang: Lang) -> String {
    let heading = lang.pick(["Action", "Wins", "", "Why"], ["行动", "胜率", "", "理由"]);
    let row = |choice: &Choice| {
        vec![
            choice.action.text(view, lang),
            format!("{:.1}%", 100.0 * choice.win_rate),
            format!("±{:.1}", 100.0 * Z95 * choice.error),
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

fn choice_json(choice: &Choice, view: &View, lang: Lang) -> Value {
    let bound = |side: f64| rounded((choice.win_rate + side * Z95 * choice.error).clamp(0.0, 1.0));
    json!({
        "action": choice.action,
        "card": choice.action.card().map(|card| card.kind()),
        "target": choice.action.target(),
        "win_rate": rounded(choice.win_rate),
        "ci95": [bound(-1.0), bound(1.0)],
        "samples": choice.samples,
        "text": choice.action.text(view, lang),
        "reason": choice.reason(view, lang),
    })
}
