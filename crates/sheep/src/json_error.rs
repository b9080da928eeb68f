//! Text that is not JSON.

use base::{Text, excerpt, json_habit};
use deck::Localize;
use thiserror::Error;

/// The most JSON values in a file, which limits memory. The largest level has under 20,000.
pub(crate) const MAX_VALUES: usize = 200_000;
/// How much of the line before a mistake is quoted. A level is often one very long line.
const CONTEXT_BYTES: usize = 20;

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
    Syntax { reason: Text, line: usize, column: usize, near: String },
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
        let parsers = message.split(" at line ").next().unwrap_or_default();
        let reason = json_habit(text, error)
            .unwrap_or_else(|| Text::each(|lang| lang.pick(parsers, "语法错误").to_owned()));
        let context = (column.saturating_sub(CONTEXT_BYTES)..=source.len())
            .find_map(|start| source.get(start..))
            .unwrap_or_default();
        JsonError(Mistake::Syntax { reason, line, column, near: excerpt(context.trim()) })
    }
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
            Mistake::Syntax { reason, line, column, near } => {
                let chinese = &reason.zh;
                format!("不是有效的 JSON：第 {line} 行第 {column} 列有{chinese}，在“{near}”附近")
            }
        }
    }
}
