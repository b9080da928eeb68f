//! Reading JSON as people type it.

use base::{Text, json_habit, tidy_json, tr};
use serde::de::DeserializeOwned;

/// Reads a `T`. A common mistake, such as a comment, goes to `habit`, and any other to `other`.
/// Both get what is wrong and where.
pub(crate) fn read_json<T: DeserializeOwned, E>(
    text: &str,
    habit: fn(Text) -> E,
    other: fn(String) -> E,
) -> Result<T, E> {
    let tidied = tidy_json(text);
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&tidied)).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        match json_habit(&tidied, &error) {
            Some(Text { en, zh, .. }) => habit(tr!(
                "this is not valid JSON: {en} at line {line}, column {column}",
                "不是有效的 JSON：第 {line} 行第 {column} 列有{zh}",
            )),
            // The message quotes the file, whose control characters must not reach a terminal.
            None => other(error.to_string().replace(char::is_control, " ")),
        }
    })
}
