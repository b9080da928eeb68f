//! Calls by name, and the schemas from which the typed functions are generated.

use std::sync::Arc;

use base::{Cancel, Lang, Localize, fold, tr};
use paiju::{Code, Common, Context, Seed, Setup};
use pyo3::prelude::*;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use crate::convert::{OrRaise, from_json, raised, to_json};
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
    files::decode(bytes).map_err(|line| {
        raised(Code::BadInput.because(tr!(
            "it is not text in UTF-8, UTF-16 or GBK (see line {line})",
            "不是 UTF-8、UTF-16 或 GBK 文本（见第 {line} 行）",
        )))
    })
}

/// The JSON Schemas of every call and session: those of what is read, and of what is written.
#[pyfunction]
pub(crate) fn schemas() -> PyResult<String> {
    let describe = |settings: SchemaSettings| {
        let generator = &mut settings.into_generator();
        let calls = Map::from_iter(paiju::calls().map(|call| {
            let (request, answer) = ((call.request)(generator), (call.answer)(generator));
            let row = call.row.map(|row| row(generator));
            (call.name.to_owned(), json!({"request": request, "answer": answer, "row": row}))
        }));
        let session = |game: &str| Ok((game.to_owned(), json!(Setup::schemas(game, generator)?)));
        let sessions: Map<String, Value> =
            Setup::games().map(session).collect::<paiju::Result<_>>()?;
        let common = generator.subschema_for::<Common>();
        let definitions = generator.definitions();
        Ok(json!({"calls": calls, "sessions": sessions, "common": common, "$defs": definitions}))
    };
    let read = describe(SchemaSettings::default().for_deserialize()).or_raise()?;
    let written = describe(SchemaSettings::default().for_serialize()).or_raise()?;
    Ok(to_json(json!({"read": read, "written": written})))
}
