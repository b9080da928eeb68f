//! `paiju ddz bot`.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use deck::Lang;
use doudizhu_ai::{Bot, View};
use doudizhu_split::{Notation, Rules};
use serde::Deserialize;
use serde_json::json;

use super::account::{Account, cards_or_pass};
use super::game::{Game, Typed};
use crate::commands::effort::{BotName, Effort};
use crate::exit::Exit;
use crate::run::Run;
use crate::terminal::prompt::{MAX_LINE_BYTES, Prompt};

#[derive(Debug, Args)]
pub(crate) struct Serve {
    /// Which bot answers
    #[arg(long, value_name = "NAME", default_value_t, value_parser = BotName(Bot::ALL, Bot::name))]
    bot: Bot,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    game: Game,
}

/// One line of input.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    seat: Option<usize>,
    hand: String,
    bottom: Option<String>,
    /// Some languages write an empty list as `null`.
    history: Option<Vec<String>>,
}

impl Serve {
    pub(super) fn execute(self, run: &mut Run) -> Result<Exit> {
        let (rules, seed, lang) = (self.game.options(run)?.rules(), run.seed()?, run.lang);
        if run.given_seed().is_none() && matches!(self.bot, Bot::Random | Bot::Search) {
            run.note(tr!(lang, "Seed: {seed}", "种子：{seed}"))?;
        }
        let (mut agent, mut prompt) = (self.bot.agent(self.effort.budget()), Prompt::new()?);
        while let Some(line) = prompt.ask("")? {
            if line.trim().is_empty() {
                continue;
            }
            let answer = match self.read(&line, rules, lang) {
                Ok((view, notation)) => {
                    // The answer to a line does not depend on the lines before it.
                    let turn = seed.derive(view.hand().to_bits());
                    let mut rng = turn.derive(view.history().count() as u64).generator();
                    let action = agent.choose(&view, &view.legal_actions(), &mut rng);
                    json!({"play": cards_or_pass(action, notation)})
                }
                Err(error) => json!({"error": error.to_string()}),
            };
            run.say_json(&answer)?;
            run.out.flush()?;
        }
        Ok(Exit::Answered)
    }

    fn read(&self, line: &str, rules: Rules, lang: Lang) -> Result<(View, Notation)> {
        if line.len() as u64 > MAX_LINE_BYTES {
            return Err(Exit::BadInput.because(tr!(
                lang,
                "a request may have at most {MAX_LINE_BYTES} bytes",
                "一个请求最多 {MAX_LINE_BYTES} 字节",
            )));
        }
        let request: Request = serde_json::from_str(line).map_err(|error| {
            let shape = r#"{"seat": 1, "hand": CARDS, "bottom": CARDS, "history": [CARDS, …]}"#;
            Exit::BadInput.because(tr!(
                lang,
                "this line is not a request ({error}); send one object a line, as in {shape}",
                "这一行不是有效的请求（{error}）；请每行发送一个对象，如 {shape}",
            ))
        })?;
        let bottom = request.bottom.as_deref().filter(|cards| !cards.trim().is_empty());
        let history: Vec<String> = (request.history.into_iter().flatten())
            .map(|cards| if cards.trim().is_empty() { "pass".to_owned() } else { cards })
            .collect();
        let account = Account {
            seat: request.seat,
            hand: Typed::flag("hand", &request.hand),
            bottom: bottom.map(|cards| Typed::flag("bottom", cards)),
            history: &history,
        };
        account.view(&self.game, rules, lang)
    }
}
