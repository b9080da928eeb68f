//! `sheep.hint`.

use std::time::Duration;

use base::{Lang, Localize, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sheep_solver::{Effect, Game, Hint as Advice, Outcome, Reason, Step, View};
use smart_default::SmartDefault;

use super::source::{GameSoFar, GameSource};
use super::{line, solve};
use crate::text::{seed_line, style};
use crate::{Answer, Call, Context, Result, Status};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// Give the next step and the reason (in 10 s, unless a time is given).
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
#[schemars(extend("required" = ["level"]))]
#[schemars(rename = "SheepHint")]
pub struct Hint {
    /// The game as it stands.
    #[serde(flatten)]
    pub game: GameSource,
    /// Uses only what a player can see, and guesses at the rest. Without it, the solver sees all.
    pub hidden: bool,
    /// How many times to guess at the hidden tiles.
    #[default(Advice::SAMPLES)]
    #[schemars(range(min = 1, max = 1_000_000), extend("needs" = ["hidden"]))]
    pub samples: usize,
}

/// The next step, and why.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "SheepHintAnswer")]
pub struct HintAnswer {
    /// A tile's id or a prop, unless no step can be recommended.
    pub step: Option<String>,
    /// What the step does at once.
    pub effect: Option<Effect>,
    /// Why this is the step, or why there is none.
    pub reason: Reason,
    /// The effect and the reason in English.
    pub message: String,
    /// Whether hidden tiles were guessed at.
    pub hidden: bool,
    /// The seed of those guesses.
    pub seed: Option<Seed>,
    #[serde(skip)]
    advice: (Game, Advice),
}

impl Call for Hint {
    const NAME: &str = "sheep.hint";
    type Answer = HintAnswer;

    fn answer(self, context: &Context) -> Result<HintAnswer> {
        let GameSoFar { game, played, .. } = self.game.load(context)?;
        let seed = self.hidden.then(|| context.seed());
        let advice = match seed {
            Some(seed) => Advice::from_view(
                &View::new(&game, &played),
                self.samples,
                &context.budget(None),
                seed,
            ),
            None => ask_solver(&game, context)?,
        };
        Ok(HintAnswer {
            step: line::names(game.level(), &advice.step).pop(),
            effect: advice.effect,
            reason: advice.reason,
            message: explain(&advice, Lang::En).join(" "),
            hidden: self.hidden,
            seed,
            advice: (game, advice),
        })
    }
}

impl Answer for HintAnswer {
    fn styled(&self, lang: Lang) -> String {
        let (game, advice) = &self.advice;
        let step = advice.step.and_then(|step| describe(game, step, lang));
        let step = step.map(|step| style::paint(style::HEADING, step));
        let special = special_note(game, advice, self.hidden, lang);
        let seed = self.seed.map(|seed| seed_line(seed, lang));
        let lines = step.into_iter().chain(explain(advice, lang)).chain(special);
        Vec::from_iter(lines.chain(seed)).join("\n")
    }

    fn status(&self) -> Status {
        // These are the two reasons for which `sheep.solve` says `unknown`.
        Status::complete_if(!matches!(self.reason, Reason::Undecided { .. } | Reason::NeedsLuck))
    }
}

/// The advice of the solver, which sees every tile.
pub fn ask_solver(game: &Game, context: &Context) -> Result<Advice> {
    let options =
        solve::search_options(None, context).with_budget(context.budget(Some(DEFAULT_TIME)));
    context.progress(0, None);
    Advice::from_solver(game, &options).map_err(solve::failure)
}

/// What the step does, if there is one, and the reason.
pub fn explain(hint: &Advice, lang: Lang) -> Vec<String> {
    let effect = hint.effect.map(|effect| effect.localized(lang));
    effect.into_iter().chain([hint.reason.localized(lang)]).collect()
}

/// That the step calls the saucer, or that a guess at hidden tiles does not allow for special ones.
pub fn special_note(game: &Game, hint: &Advice, is_guessed: bool, lang: Lang) -> Option<String> {
    let special = game.level().special()?.localized(lang);
    match game.clone().play(hint.step?) {
        Ok(Outcome::Saucer { .. }) => Some(tr!(
            lang,
            "It fills the meter, and the saucer clears the tray.",
            "这一步充满电量，飞碟会清空槽位。"
        )),
        _ => (is_guessed && !game.is_plain()).then(|| {
            tr!(
                lang,
                "This does not foresee what the {special} will do.",
                "此建议没有考虑{special}之后的变化。"
            )
        }),
    }
}

/// The hint in one line, for a table that marks the tile.
pub(super) fn in_short(game: &Game, hint: &Advice, lang: Lang) -> String {
    let step = hint.step.and_then(|step| match step {
        Step::Click(tile) => {
            let kind = game.kind(tile)?.localized(lang);
            Some(tr!(lang, "Tap the {kind}.", "点这张{kind}。"))
        }
        _ => describe(game, step, lang),
    });
    let note = special_note(game, hint, true, lang);
    Vec::from_iter(step.into_iter().chain(explain(hint, lang)).chain(note)).join(lang.pick(" ", ""))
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
