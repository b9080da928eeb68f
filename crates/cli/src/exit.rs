//! Exit codes, and which one an error gets.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use deck::Lang;

use crate::terminal::style;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// There is an answer. "Lose" and "unsolvable" are answers.
    Answered = 0,
    /// A check or an I/O operation failed.
    Failed = 1,
    /// The usage or the input was wrong.
    BadInput = 2,
    /// The budget ran out, or Ctrl-C stopped the search.
    OutOfBudget = 3,
}

impl Exit {
    /// An error that ends the program with this code.
    pub(crate) fn because(self, message: impl Into<String>) -> anyhow::Error {
        Reason { exit: self, message: message.into() }.into()
    }

    /// Prints `error` and chooses its code. A closed pipe only means that the reader has enough.
    pub(crate) fn report(error: &anyhow::Error, lang: Lang) -> Exit {
        let io_error = error.downcast_ref::<io::Error>();
        if io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return Exit::Answered;
        }
        let label = style::paint(style::BAD, lang.pick("error", "错误"));
        // Every operation on a file names it, so a bare I/O error is about the terminal or a pipe.
        let context = match error.chain().next().is_some_and(|first| first.is::<io::Error>()) {
            true => lang.pick("standard output or input failed: ", "标准输出或输入出错："),
            false => "",
        };
        // If stderr is closed too, the exit code is all that is left to say it.
        let _ = writeln!(anstream::stderr(), "{label}: {context}{error:#}");
        error.downcast_ref::<Reason>().map_or(Exit::Failed, |reason| reason.exit)
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        ExitCode::from(exit as u8)
    }
}

#[derive(Debug)]
struct Reason {
    exit: Exit,
    message: String,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Reason {}
