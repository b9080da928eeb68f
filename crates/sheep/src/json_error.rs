//! Text that is not JSON.

use base::excerpt;
use deck::Localize;
use thiserror::Error;

/// The most JSON values in a file, which limits memory. The largest level has under 20,000.
pub(crate) const MAX_VALUES: usize = 200_000;
/// How much of the line before a mistake is quoted. A level is often one very long line.
const CONTEXT_BYTES: usize = 20;

/// What other languages allow and JSON does not: how it starts, and its name in both languages.
const HABITS: [(&[&str], &str, &str); 4] = [
    (&["/", "#"], "a comment", "注释"),
    (&["```"], "a Markdown fence", "代码块标记"),
    (&["'", "‘"], "a single quote", "单引号"),
    (&["nan", "inf"], "NaN or Infinity", "无效的数（NaN 或 Infinity）"),
];

/// Where and why a text is not JSON.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error(transparent)]
pub struct JsonError(Mistake);

#[derive(Clone, Debug, Error, PartialEq, Eq)]
enum Mistake {
    #[error("this is empty, but should be JSON")]
    Empty,
    #[error("this JSON is cut short at line {line}: a bracket or a quote is never closed")]
    CutShort { line: usize },
    #[error("this JSON has over {MAX_VALUES} values, far more than any level or solution")]
    TooLarge,
    #[error("this JSON is nested too deeply at line {line}; a level has only four depths")]
    TooDeep { line: usize },
    #[error("this is not valid JSON: {reason} at line {line}, column {column}, near `{near}`")]
    Syntax { reason: String, chinese: &'static str, line: usize, column: usize, near: String },
}

impl JsonError {
    pub(crate) const TOO_LARGE: JsonError = JsonError(Mistake::TooLarge);

    pub(crate) fn new(text: &str, error: &serde_json::Error) -> JsonError {
        let (line, column) = (error.line(), error.column());
        if text.trim().is_empty() {
            return JsonError(Mistake::Empty);
        }
        if error.is_eof() {
            return JsonError(Mistake::CutShort { line });
        }
        let message = error.to_string();
        if message.starts_with("recursion limit") {
            return JsonError(Mistake::TooDeep { line });
        }
        let source = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let (reason, chinese) = cause(&message, source, column);
        let context = (column.saturating_sub(CONTEXT_BYTES)..=source.len())
            .find_map(|start| source.get(start..))
            .unwrap_or_default();
        JsonError(Mistake::Syntax {
            reason: reason.to_owned(),
            chinese,
            line,
            column,
            near: excerpt(context.trim()),
        })
    }
}

/// The name, in English and in Chinese, of the mistake at `column` of the line `source`.
fn cause<'a>(message: &'a str, source: &str, column: usize) -> (&'a str, &'static str) {
    let reason = message.split(" at line ").next().unwrap_or_default();
    if reason == "trailing comma" {
        return (reason, "多余的逗号");
    }
    if reason.starts_with("control character") {
        return (
            "an unclosed quote, or a line break or tab in a text,",
            "未闭合的引号，或文本中的换行、制表符",
        );
    }
    // The parser takes the first letter of NaN for that of null.
    let start = column.saturating_sub(if reason == "expected ident" { 2 } else { 1 });
    let rest = source.get(start..).unwrap_or_default();
    let habit = HABITS.iter().find(|(starts, ..)| starts.iter().any(|it| rest.starts_with(it)));
    habit.map_or((reason, "语法错误"), |&(_, english, chinese)| (english, chinese))
}

impl Localize for JsonError {
    fn chinese(&self) -> String {
        match &self.0 {
            Mistake::Empty => "内容为空，应为 JSON".to_owned(),
            Mistake::CutShort { line } => {
                format!("JSON 到第 {line} 行就中断了：括号或引号没有闭合")
            }
            Mistake::TooLarge => format!("JSON 中的值超过 {MAX_VALUES} 个，远多于任何关卡或解法"),
            Mistake::TooDeep { line } => format!("JSON 在第 {line} 行嵌套过深；关卡只有四层嵌套"),
            Mistake::Syntax { chinese, line, column, near, .. } => {
                format!("不是有效的 JSON：第 {line} 行第 {column} 列有{chinese}，在“{near}”附近")
            }
        }
    }
}
