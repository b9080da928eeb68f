//! `paiju GAME bot`: a call's request on each line of input, and its answer on a line of output.

use base::{Localize, tr};
use paiju::text::seed_line;
use paiju::{Code, Context, Effort, Result, Status, parse};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;

use crate::{Console, Program};

/// A request lists the events of its game, and the longest games have some thousands.
const MAX_REQUEST_BYTES: u64 = 4 << 20;

/// Answer each line of JSON on standard input with an action, for other programs.
#[derive(Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct OldMaidBot {
    /// Which bot answers, unless a request names another.
    #[default = "hard"]
    bot: String,
}

impl Program for OldMaidBot {
    fn run(self, console: &mut Console) -> Result<Status> {
        parse::<oldmaid::Bot>(&self.bot, "bot")?;
        serve("oldmaid.bot", &self, MAX_REQUEST_BYTES, console)
    }
}

/// Answer each line of JSON on standard input with an action, for other programs.
#[derive(Debug, SmartDefault, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct SanguoshaBot {
    /// Which bot answers, unless a request names another.
    #[default = "search"]
    bot: String,
    #[serde(flatten)]
    effort: Effort,
}

impl Program for SanguoshaBot {
    fn run(self, console: &mut Console) -> Result<Status> {
        parse::<sanguosha_ai::Bot>(&self.bot, "bot")?;
        serve("sgs.bot", &self, MAX_REQUEST_BYTES, console)
    }
}

/// Makes the call `name` for each line of up to `max_bytes`. The fields of `flags` serve wherever
/// a line has none of its own. A line's `id` comes back in its answer, even if that is an error.
pub(crate) fn serve(
    name: &str,
    flags: &impl Serialize,
    max_bytes: u64,
    console: &mut Console,
) -> Result<Status> {
    let flags = serde_json::to_value(flags).unwrap_or_default();
    if console.context().given_seed().is_none() {
        console.note(seed_line(console.context().seed(), console.lang));
    }
    console.max_line_bytes = max_bytes;
    while let Some(line) = console.ask("")? {
        if line.trim().is_empty() {
            continue;
        }
        let mut id = None;
        let reply = read(&line, max_bytes).and_then(|mut own| {
            id = own.remove("id");
            own.retain(|_, value| !value.is_null());
            let mut request = flags.as_object().cloned().unwrap_or_default();
            request.extend(own);
            paiju::call(name, request.into(), &quiet(&console.context()))
        });
        let mut answer = match reply {
            Ok(reply) => serde_json::from_str(&reply.json()).unwrap_or_default(),
            Err(error) => {
                Map::from_iter([("error".to_owned(), error.localized(console.lang).into())])
            }
        };
        answer.extend(id.map(|id| ("id".to_owned(), id)));
        console.say_json(&answer)?;
    }
    Ok(Status::Complete)
}

/// `context` without the terminal, so that errors name fields and not flags.
fn quiet(context: &Context) -> Context {
    struct Program;
    impl paiju::Host for Program {}
    context.clone().with_host(std::sync::Arc::new(Program))
}

fn read(line: &str, max_bytes: u64) -> Result<Map<String, Value>> {
    if line.len() as u64 > max_bytes {
        return Err(Code::TooLarge.because(tr!(
            "a request may have at most {max_bytes} bytes",
            "一个请求最多 {max_bytes} 字节",
        )));
    }
    serde_json::from_str(line).map_err(|error| {
        Code::BadRequest.because(tr!(
            "this line is not a request ({error}); send one JSON object a line, as --help shows",
            "这一行不是有效的请求（{error}）；请每行发送一个 JSON 对象，见 --help",
        ))
    })
}
