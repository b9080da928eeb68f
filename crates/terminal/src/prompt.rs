//! Asking for lines: with editing and history on a terminal, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use rustyline::error::ReadlineError;
use rustyline::{Behavior, Config, DefaultEditor};

use crate::interrupt;

/// A longer line is cut off here and ends with `…`, so that its start cannot pass for the whole.
pub(crate) const MAX_LINE_BYTES: u64 = 4_096;
/// How often a wait on a pipe looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(50);

/// Standard input, a line at a time.
pub(crate) enum Prompt {
    /// With the lines typed so far.
    Terminal(Vec<String>),
    Pipe(Receiver<io::Result<String>>),
}

impl Prompt {
    pub(crate) fn new(max_bytes: u64) -> io::Result<Prompt> {
        if !io::stdin().is_terminal() {
            return Ok(Prompt::Pipe(read_in_background(max_bytes)));
        }
        Ok(Prompt::Terminal(Vec::new()))
    }

    /// The next line, or `None` at the end of input or on Ctrl-C. Only a terminal is shown `prompt`.
    pub(crate) fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        match self {
            Prompt::Terminal(history) => loop {
                // A Ctrl-C that stopped a search has done its work, and the person decides again.
                interrupt::forget();
                match edit_line(prompt, history) {
                    Ok(line) => return Ok(Some(line)),
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                    // Bytes that are not UTF-8 are a typo like any other.
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    }
                    Err(error) => return Err(io::Error::other(error)),
                }
            },
            Prompt::Pipe(lines) => {
                let ctrl_c = interrupt::on_ctrl_c();
                while !ctrl_c.is_cancelled() {
                    match lines.recv_timeout(POLL) {
                        Ok(line) => return line.map(Some),
                        Err(RecvTimeoutError::Disconnected) => break,
                        Err(RecvTimeoutError::Timeout) => {}
                    }
                }
                Ok(None)
            }
        }
    }
}

/// Each line gets a new editor, because an editor keeps Ctrl-C for itself until it is dropped.
/// rustyline's `signal-hook` feature avoids that, but stalls on keys that arrive together.
fn edit_line(prompt: &str, history: &mut Vec<String>) -> rustyline::Result<String> {
    // The prompt goes to the terminal itself, so that redirected output stays clean.
    let config = Config::builder().behavior(Behavior::PreferTerm).build();
    let mut editor = DefaultEditor::with_config(config)?;
    for line in history.iter() {
        editor.add_history_entry(line)?;
    }
    editor.readline(prompt).inspect(|line| history.push(line.clone()))
}

/// A read from a pipe cannot be interrupted, so it gets a thread that can be left behind.
fn read_in_background(max_bytes: u64) -> Receiver<io::Result<String>> {
    let (sender, lines) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        std::iter::from_fn(|| read_line(&mut input, max_bytes).transpose())
            .try_for_each(|line| sender.send(line))
    });
    lines
}

fn read_line(input: &mut impl BufRead, max_bytes: u64) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.take(max_bytes).read_until(b'\n', &mut bytes)?;
    if bytes.len() as u64 == max_bytes && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        bytes.extend("…".bytes());
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok((!bytes.is_empty()).then(|| line.trim_matches(['\u{feff}', '\r', '\n']).to_owned()))
}
