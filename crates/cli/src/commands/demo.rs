//! `paiju demo`: one short worked example of each game.

use anyhow::Result;
use deck::Seed;
use serde_json::{Map, Value};

use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::style;

/// A game's worked example, in both forms.
pub(super) struct Example {
    /// The game's key in the JSON output.
    pub(super) key: &'static str,
    pub(super) title: String,
    pub(super) text: String,
    /// A command that the reader can try next.
    pub(super) next: String,
    pub(super) json: Value,
}

const EXAMPLES: &[fn(&Run, Seed) -> Result<Example>] = &[
    super::deck::example,
    super::ddz::example,
    super::ddz::solve::example,
    super::sheep::example,
    super::oldmaid::example,
    super::sgs::example,
];

pub(super) fn execute(run: &mut Run) -> Result<Exit> {
    let seed = run.seed()?;
    let mut json = Map::from_iter([("seed".to_owned(), seed.value().into())]);
    for example in EXAMPLES {
        let Example { key, title, text, next, json: value } = example(run, seed)?;
        json.insert(key.to_owned(), value);
        if !run.json {
            let next = style::paint(style::QUIET, tr!(run.lang, "Try: {next}", "试试：{next}"));
            run.say(format!("{}\n{text}\n{next}\n", style::paint(style::HEADING, title)))?;
        }
    }
    if run.json {
        run.say_json(&json)?;
    } else {
        run.say(tr!(run.lang, "Seed: {seed}", "种子：{seed}"))?;
    }
    Ok(Exit::Answered)
}
