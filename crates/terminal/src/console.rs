//! What an interactive command has to work with.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use base::{Lang, tr};
use paiju::text::style;
use paiju::{Code, Context, Result, Status};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::interrupt;
use crate::prompt::{MAX_LINE_BYTES, Prompt};
use crate::reading::is_dash;
use crate::streams::Streams;

/// A command that talks with its user. Its fields are read like those of a [`paiju::Call`].
pub trait Program: DeserializeOwned + JsonSchema {
    /// Runs until the game ends or the user leaves.
    fn run(self, console: &mut Console) -> Result<Status>;
}

/// The terminal, and the flags that every command takes.
pub struct Console {
    /// Whether `--json` was given.
    pub json: bool,
    /// The user's language.
    pub lang: Lang,
    /// Where a line from a pipe is cut off. Set it before the first is read.
    pub(crate) max_line_bytes: u64,
    context: Context,
    streams: Arc<Streams>,
    prompt: Option<Prompt>,
}

impl Console {
    /// A console whose calls get `context`, and speak to `streams`.
    pub fn new(context: Context, streams: Arc<Streams>) -> Console {
        Console {
            json: streams.json,
            lang: streams.lang,
            max_line_bytes: MAX_LINE_BYTES,
            context,
            streams,
            prompt: None,
        }
    }

    /// The context of one search or call, which Ctrl-C stops. Take a new one for each.
    pub fn context(&self) -> Context {
        self.context.clone().with_cancel(interrupt::on_ctrl_c())
    }

    /// Whether Ctrl-C has been pressed since the last prompt.
    pub fn is_interrupted(&self) -> bool {
        interrupt::on_ctrl_c().is_cancelled()
    }

    /// The file that a flag names. `-` is refused, since the moves come from standard input.
    pub fn path(&self, field: &str) -> Result<Option<&Path>> {
        match self.streams.path(field) {
            Some(path) if is_dash(path) => Err(Code::BadRequest
                .because(tr!(
                    "your moves are read from standard input, so name a file instead of -",
                    "每一步要从标准输入读取，因此请给出文件名而不是 -",
                ))
                .at(field)),
            path => Ok(path),
        }
    }

    /// Prints a line on standard output.
    pub fn say(&self, line: impl AsRef<str>) -> Result<()> {
        self.streams.print(&format!("{}\n", line.as_ref()))
    }

    /// Prints a line of JSON on standard output.
    pub fn say_json(&self, value: &impl Serialize) -> Result<()> {
        self.say(serde_json::to_string(value).expect("an answer has only texts for keys"))
    }

    /// Prints a remark on standard error, where it does not mix with the result.
    pub fn note(&self, line: impl AsRef<str>) {
        self.streams.remark(line.as_ref());
    }

    /// Prints a line of a game. With `--json`, standard output is kept for the result.
    pub fn show(&self, line: impl AsRef<str>) -> Result<()> {
        if !self.json {
            return self.say(line);
        }
        self.note(line);
        Ok(())
    }

    /// Shows what is wrong with a typed line.
    pub fn complain(&self, fault: impl fmt::Display) -> Result<()> {
        self.show(style::paint(style::BAD, fault))
    }

    /// The next line, or `None` at the end of input or on Ctrl-C.
    pub(crate) fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        // The first look at the switch installs the handler.
        self.is_interrupted();
        let mut ask = || match &mut self.prompt {
            Some(open) => open.ask(prompt),
            None => self.prompt.insert(Prompt::new(self.max_line_bytes)?).ask(prompt),
        };
        ask().map_err(|cause| {
            Code::Failed
                .because(tr!("cannot read standard input: {cause}", "无法读取标准输入：{cause}"))
        })
    }

    /// Forgets the lines that were typed on a terminal, so that the next person cannot recall them.
    pub(crate) fn forget_history(&mut self) {
        self.prompt.take_if(|prompt| matches!(prompt, Prompt::Terminal(_)));
    }
}

impl fmt::Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.streams.fmt(f)
    }
}
