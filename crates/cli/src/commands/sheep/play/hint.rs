//! `paiju sheep hint`.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use deck::{Lang, Localize};
use serde_json::json;
use sheep_solver::{Game, Hint, Reason, SolveOptions, Step, View};

use crate::commands::sheep::input::{GameSoFar, GameSource};
use crate::commands::sheep::line;
use crate::exit::Exit;
use crate::options::count_up_to;
use crate::run::Run;
use crate::terminal::{progress, style};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
const MAX_SAMPLES: u64 = 1_000_000;

#[derive(Debug, Args)]
pub(crate) struct AskHint {
    #[command(flatten)]
    game: GameSource,
    /// Use only what a player can see, and guess at the rest [default: see all, and solve]
    #[arg(long)]
    hidden: bool,
    /// How many times to guess at the hidden tiles
    #[arg(long, value_name = "N", default_value_t = Hint::SAMPLES, requires = "hidden")]
    #[arg(value_parser = count_up_to(MAX_SAMPLES))]
    samples: usize,
}

impl AskHint {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let GameSoFar { game, played } = self.game.load(run)?;
        let seed = self.hidden.then(|| run.seed()).transpose()?;
        let hint = match seed {
            Some(seed) => {
                Hint::from_view(&View::new(&game, &played), self.samples, &run.budget(None), seed)
            }
            None => from_solver(&game, run)?,
        };
        if run.json {
            run.say_json(&json!({
                "step": hint.step.and_then(|step| game.level().step_name(step)),
                "effect": hint.effect,
                "reason": hint.reason,
                "message": explain(&hint, Lang::En).join(" "),
                "hidden": self.hidden,
                "seed": seed,
            }))?;
        } else {
            if let Some(step) = hint.step.and_then(|step| describe(&game, step, run.lang)) {
                run.say(style::paint(style::HEADING, step))?;
            }
            run.say(explain(&hint, run.lang).join("\n"))?;
            if let Some(seed) = seed {
                run.say(tr!(run.lang, "Seed: {seed}", "种子：{seed}"))?;
            }
        }
        // These are the two reasons for which `sheep solve` says `unknown`.
        let is_unknown = matches!(hint.reason, Reason::Undecided { .. } | Reason::NeedsLuck);
        Ok(if is_unknown { Exit::OutOfBudget } else { Exit::Answered })
    }
}

pub(super) fn from_solver(game: &Game, run: &Run) -> Result<Hint> {
    let budget = run.budget(Some(DEFAULT_TIME));
    let options = SolveOptions::default().with_budget(budget).with_threads(run.threads());
    let spinner = progress::spinner().with_message(run.lang.pick("Searching", "正在搜索"));
    spinner.enable_steady_tick(Duration::from_millis(100));
    Hint::from_solver(game, &options)
        .map_err(|error| Exit::Failed.because(error.localized(run.lang)))
}

/// What the step does, if there is one, and the reason.
pub(super) fn explain(hint: &Hint, lang: Lang) -> Vec<String> {
    let effect = hint.effect.map(|effect| effect.localized(lang));
    effect.into_iter().chain([hint.reason.localized(lang)]).collect()
}

fn describe(game: &Game, step: Step, lang: Lang) -> Option<String> {
    if let Some(prop) = step.prop().map(|prop| prop.localized(lang)) {
        return Some(tr!(lang, "Use {prop}.", "使用“{prop}”。"));
    }
    let id = game.level().step_name(step)?;
    let [kind, layer, row, column] = line::describe(game, step, lang)?;
    Some(if row.is_empty() {
        tr!(
            lang,
            "Click the {kind} on holding stack {column} ({id}).",
            "点第 {column} 摞暂存牌上的{kind}（{id}）。"
        )
    } else {
        tr!(
            lang,
            "Click the {kind} at layer {layer}, row {row}, column {column} ({id}).",
            "点第 {layer} 层第 {row} 行第 {column} 列的{kind}（{id}）。",
        )
    })
}
