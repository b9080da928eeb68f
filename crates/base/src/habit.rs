//! Naming what people often write in a JSON file, and JSON does not allow.

use crate::{Text, tr};

/// The name of the mistake behind `error`, such as "a comment", if it is a common one. `text` is
/// what was parsed.
pub fn json_habit(text: &str, error: &serde_json::Error) -> Option<Text> {
    let reason = error.is_syntax().then(|| error.to_string())?;
    // The parser takes the first letter of NaN for that of null.
    let back = if reason.starts_with("expected ident") { 2 } else { 1 };
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(error.column().saturating_sub(back)..).unwrap_or_default();
    let starts = |marks: &[&str]| marks.iter().any(|mark| rest.starts_with(mark));
    Some(match () {
        _ if reason.starts_with("trailing comma") => tr!("trailing comma", "多余的逗号"),
        _ if reason.starts_with("control character") => tr!(
            "an unclosed quote, or a line break or tab in a text,",
            "未闭合的引号，或文本中的换行、制表符",
        ),
        _ if starts(&["/", "#"]) => tr!("a comment", "注释"),
        _ if starts(&["```"]) => tr!("a Markdown fence", "代码块标记"),
        _ if starts(&["'", "‘"]) => tr!("a single quote", "单引号"),
        _ if starts(&["nan", "inf"]) => tr!("NaN or Infinity", "无效的数（NaN 或 Infinity）"),
        _ => return None,
    })
}
