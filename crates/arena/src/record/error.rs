//! Why a record was refused.

use std::fmt;

use deck::Localize;

/// A record that cannot be made or replayed: what is wrong, and at which line and move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    english: String,
    chinese: String,
    line: Option<usize>,
    bad_move: Option<usize>,
}

impl RecordError {
    /// The line of the text that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The move at which the record fails, counted from 1, unless the fault is in its header.
    pub fn bad_move(&self) -> Option<usize> {
        self.bad_move
    }

    pub(super) fn new(english: impl Into<String>, chinese: impl Into<String>) -> RecordError {
        RecordError { english: english.into(), chinese: chinese.into(), line: None, bad_move: None }
    }

    pub(super) fn at(self, line: usize, bad_move: Option<usize>) -> RecordError {
        RecordError { line: Some(line), bad_move, ..self }
    }

    pub(super) fn bad_options(cause: &impl Localize) -> RecordError {
        RecordError::new(cause.to_string(), cause.chinese())
    }

    pub(super) fn wrong_players(players: usize, seats: usize) -> RecordError {
        RecordError::new(
            format!("the game has {seats} seats, but {players} players are named"),
            format!("这局有 {seats} 个座位，却列出了 {players} 名玩家"),
        )
    }

    /// The JSON of `what`, named in both languages, could not be read.
    pub(super) fn bad_json(what: [&str; 2], error: &serde_json::Error) -> RecordError {
        // Each line is parsed alone, so the parser's own line number would mislead.
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or_default();
        let cause: String = cause.chars().take(200).flat_map(printable).collect();
        let (english, chinese) = match error.column() {
            0 => (String::new(), String::new()),
            column => (format!(" at column {column}"), format!("（第 {column} 列）")),
        };
        RecordError::new(
            format!("cannot read {}{english}: {cause}", what[0]),
            format!("无法读取{}{chinese}：{cause}", what[1]),
        )
    }
}

/// Keeps a file's control characters out of the terminal that shows the error.
fn printable(character: char) -> Vec<char> {
    if character.is_control() { character.escape_default().collect() } else { vec![character] }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.bad_move) {
            (Some(line), Some(number)) => write!(f, "move {number} (line {line}): ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.english)
    }
}

impl Localize for RecordError {
    fn chinese(&self) -> String {
        let cause = &self.chinese;
        match (self.line, self.bad_move) {
            (Some(line), Some(number)) => format!("第 {number} 步（第 {line} 行）：{cause}"),
            (Some(line), None) => format!("第 {line} 行：{cause}"),
            (None, _) => cause.clone(),
        }
    }
}

impl std::error::Error for RecordError {}
