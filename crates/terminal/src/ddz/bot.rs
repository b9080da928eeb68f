//! `paiju ddz bot`.

use base::{Lang, Localize, tr};
use doudizhu_ai::Bot;
use paiju::ddz::{BotMove, Conventions};
use paiju::text::seed_line;
use paiju::{Code, Effort, Error, Result, Status};
use schemars::JsonSchema;
use serde::Deserialize;
use smart_default::SmartDefault;

use super::Refusal;
use crate::prompt::MAX_LINE_BYTES;
use crate::{Console, Program, on_ctrl_c};

/// Answer each line of JSON on standard input with a play, for other programs.
#[derive(Debug, SmartDefault, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Serve {
    /// Which bot answers.
    #[default(Bot::default().to_string())]
    bot: String,
    #[serde(flatten)]
    effort: Effort,
    #[serde(flatten)]
    conventions: Conventions,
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

impl Program for Serve {
    fn run(self, console: &mut Console) -> Result<Status> {
        let (bot, context) = (paiju::parse::<Bot>(&self.bot, "bot")?, console.context());
        self.conventions.options()?;
        if context.given_seed().is_none() && matches!(bot, Bot::Random | Bot::Search) {
            console.note(seed_line(context.seed(), console.lang));
        }
        let (mut agent, mut call) =
            (bot.agent(self.effort.budget(on_ctrl_c())), BotMove::default());
        call.conventions = self.conventions;
        while let Some(line) = console.ask("")? {
            if line.trim().is_empty() {
                continue;
            }
            let answer = read(&line).and_then(|Request { seat, hand, bottom, history }| {
                (call.seat, call.hand, call.bottom, call.history) =
                    (seat, hand, bottom, history.unwrap_or_default());
                call.ask(&mut agent, &context)
            });
            match answer {
                Ok(answer) => console.say_json(&answer),
                Err(error) => console.say_json(&Refusal { error: describe(&error, console.lang) }),
            }?;
        }
        Ok(Status::Complete)
    }
}

fn read(line: &str) -> Result<Request> {
    if line.len() as u64 > MAX_LINE_BYTES {
        return Err(Code::TooLarge.because(tr!(
            "a request may have at most {MAX_LINE_BYTES} bytes",
            "一个请求最多 {MAX_LINE_BYTES} 字节",
        )));
    }
    serde_json::from_str(line).map_err(|error| {
        let shape = r#"{"seat": 1, "hand": CARDS, "bottom": CARDS, "history": [CARDS, …]}"#;
        Code::BadRequest.because(tr!(
            "this line is not a request ({error}); send one object a line, as in {shape}",
            "这一行不是有效的请求（{error}）；请每行发送一个对象，如 {shape}",
        ))
    })
}

/// The text of an error, after the name of its field if the text starts by quoting the field.
fn describe(error: &Error, lang: Lang) -> String {
    match (&error.field, error.text.localized(lang)) {
        (Some(field), text) if text.starts_with('"') => format!("{field} {text}"),
        (_, text) => text,
    }
}
