//! `demo`: one short worked example of each game.

use std::collections::BTreeMap;

use base::{Lang, Localize, Text, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::{seed_line, style};
use crate::{Answer, Call, Context, Result};

/// A game's worked example.
#[derive(Clone, Debug)]
pub(crate) struct Example {
    /// The example's key in the JSON.
    pub(crate) key: &'static str,
    pub(crate) title: Text,
    pub(crate) text: Text,
    /// A command that the reader can try next.
    pub(crate) next: String,
    pub(crate) json: Value,
}

const EXAMPLES: &[fn(&Context) -> Result<Example>] = &[
    crate::deck::example,
    #[cfg(feature = "doudizhu")]
    crate::ddz::split_example,
    #[cfg(feature = "doudizhu")]
    crate::ddz::endgame_example,
    #[cfg(feature = "sheep")]
    crate::sheep::example,
    #[cfg(feature = "oldmaid")]
    crate::oldmaid::example,
    #[cfg(feature = "sanguosha")]
    crate::sgs::example,
];

/// Run one short worked example of each game.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Demo {}

/// The examples.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DemoAnswer {
    /// The seed of all the examples.
    pub seed: Seed,
    #[serde(flatten)]
    answers: BTreeMap<&'static str, Value>,
    #[serde(skip)]
    examples: Vec<Example>,
}

impl Call for Demo {
    const NAME: &str = "demo";
    type Answer = DemoAnswer;

    fn answer(self, context: &Context) -> Result<DemoAnswer> {
        // The examples are short, and would make no sense cut shorter.
        let unlimited = Context::new(context.seed()).with_threads(context.threads());
        let examples = EXAMPLES.iter().map(|example| example(&unlimited));
        let mut examples: Vec<Example> = examples.collect::<Result<_>>()?;
        let answers = examples.iter_mut().map(|it| (it.key, it.json.take())).collect();
        Ok(DemoAnswer { seed: context.seed(), answers, examples })
    }
}

impl Answer for DemoAnswer {
    fn styled(&self, lang: Lang) -> String {
        let show = |Example { title, text, next, .. }: &Example| {
            let title = style::paint(style::HEADING, title.localized(lang));
            let next = style::paint(style::QUIET, tr!(lang, "Try: {next}", "试试：{next}"));
            format!("{title}\n{}\n{next}\n\n", text.localized(lang))
        };
        self.examples.iter().map(show).collect::<String>() + &seed_line(self.seed, lang)
    }
}
