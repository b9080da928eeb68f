//! Calls by name, and the schemas from which the typed functions are generated.

use std::sync::Arc;

use base::{Cancel, Lang, Localize, fold, tr};
use paiju::{Code, Context, Seed};
use pyo3::prelude::*;
use serde_json::Value;

use crate::convert::{from_json, raised, to_json};
use crate::host::PythonSide;
use crate::wait::wait;

/// Gives the answer's JSON, or its text if the host wants that, and whether it is a listing.
#[pyfunction]
pub(crate) fn call(
    name: &str,
    request: &str,
    entropy: u64,
    host: Bound<PyAny>,
) -> PyResult<(String, bool)> {
    let (py, request, cancel) = (host.py(), from_json::<Value>(request)?, Cancel::new());
    let host = Arc::new(PythonSide::new(host)?);
    let context = Context::new(Seed::from_entropy(entropy)).with_cancel(cancel.clone());
    let is_chinese = request["lang"].as_str().is_some_and(|lang| fold(lang) == "zh");
    let lang = if is_chinese { Lang::Zh } else { Lang::En };
    wait(py, &cancel, |caller| {
        let reply = paiju::call(name, request, &context.with_host(host.through(caller)))?;
        let text = match reply.complaint() {
            _ if reply.is_listing() || !host.wants_text => reply.json(),
            Some(complaint) => complaint.localized(lang),
            None => reply.text(lang),
        };
        Ok((text, reply.is_listing()))
    })
}

/// The text of a file.
#[pyfunction]
pub(crate) fn decode(bytes: &[u8]) -> PyResult<String> {
    if let Some(text) = paiju::sheep::binary_map_text(bytes) {
        return Ok(text);
    }
    files::decode(bytes).map_err(|line| {
        raised(Code::BadInput.because(tr!(
            "it is not text in UTF-8, UTF-16 or GBK (see line {line})",
            "不是 UTF-8、UTF-16 或 GBK 文本（见第 {line} 行）",
        )))
    })
}

/// The JSON Schemas of every call and session: those of what is read, and of what is written.
#[pyfunction]
pub(crate) fn schemas() -> String {
    to_json(paiju::schemas(|_| Value::Null))
}
