//! Calls by name, with JSON in and out. The command line, the server and the bindings use these.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use base::{Lang, Text, excerpt, tr};
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value};

use super::{Answer, Call, Common, Context, Host, Progress, ROWS, Status, read_request};
use crate::{Code, OutsideBot, Result};

type Run = fn(Map<String, Value>, &Context) -> Result<Box<dyn AnyAnswer>>;

/// A call's name and types.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CallInfo {
    /// The name, such as `"ddz.split"`.
    pub name: &'static str,
    /// Gives the JSON Schema of the request, without the fields that every call takes.
    pub request: fn(&mut SchemaGenerator) -> Schema,
    /// Gives the JSON Schema of the answer.
    pub answer: fn(&mut SchemaGenerator) -> Schema,
    /// For a call that can give a listing, gives the JSON Schema of a row.
    pub row: Option<fn(&mut SchemaGenerator) -> Schema>,
    run: Run,
}

impl CallInfo {
    pub(crate) const fn of<C: Call>() -> CallInfo {
        CallInfo {
            name: C::NAME,
            request: SchemaGenerator::subschema_for::<C>,
            answer: SchemaGenerator::subschema_for::<C::Answer>,
            row: None,
            run: |request, context| {
                Ok(Box::new(read_request::<C>(request, context)?.answer(context)?))
            },
        }
    }

    /// Says that the call can give a listing, whose rows are of type `Row`.
    pub(crate) const fn listing<Row: schemars::JsonSchema>(self) -> CallInfo {
        CallInfo { row: Some(SchemaGenerator::subschema_for::<Row>), ..self }
    }
}

/// Every call of this build.
pub fn calls() -> impl Iterator<Item = &'static CallInfo> {
    crate::CALLS.iter().copied().flatten()
}

/// Makes the call of this `name`. Besides its own fields, `request` may have `seed`, `time`,
/// `threads` and `lang`, which come before what `context` says.
///
/// # Errors
/// If there is no such call, a field is wrong, or what it holds cannot be read.
pub fn call(name: &str, request: Value, context: &Context) -> Result<Reply> {
    let Some(info) = calls().find(|info| info.name == name) else {
        let (name, known) =
            (excerpt(name), Vec::from_iter(calls().map(|info| info.name)).join(", "));
        return Err(Code::NotFound.because(tr!(
            "there is no call `{name}`; the calls are {known}",
            "没有名为“{name}”的调用；可用的有 {known}",
        )));
    };
    let Value::Object(mut request) = request else {
        return Err(
            Code::BadRequest.because(tr!("a request is a JSON object", "请求应为 JSON 对象"))
        );
    };
    let (host, room) = (Arc::clone(&context.host), context.most_collected);
    let collector = Arc::new(Collector { host, room, taken: 0.into(), streams: Mutex::default() });
    let context = Common::take(&mut request, context)?.with_host(collector.clone());
    let answer = (info.run)(request, &context)?;
    let streams = &mut *collector.streams.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(Reply { answer, rows: streams.remove(ROWS), files: std::mem::take(streams) })
}

/// The answer of any call, with the streams that the host did not take.
pub struct Reply {
    answer: Box<dyn AnyAnswer>,
    rows: Option<String>,
    files: BTreeMap<String, String>,
}

impl Reply {
    /// Whether [`json`](Self::json) is JSON Lines, with a row on each.
    pub fn is_listing(&self) -> bool {
        self.rows.is_some()
    }

    /// What the command prints with `--json`. A file that the call made is one more field, such as
    /// `"csv"`, and a folder of them is an object, such as `"records"`.
    pub fn json(&self) -> String {
        if let Some(rows) = &self.rows {
            return rows.clone();
        }
        let mut json = self.answer.json();
        let mut files = Value::Null;
        for (name, text) in &self.files {
            *name.split('/').fold(&mut files, |folder, name| &mut folder[name]) =
                text.as_str().into();
        }
        if files.is_object() {
            // Two objects become one, and the answer's fields keep their order.
            json.replace_range(json.len() - 1.., &format!(",{}", &files.to_string()[1..]));
        }
        json + "\n"
    }

    /// [`Answer::styled`].
    #[doc(hidden)]
    pub fn styled(&self, lang: Lang) -> String {
        self.answer.styled(lang)
    }

    /// [`Answer::text`].
    pub fn text(&self, lang: Lang) -> String {
        crate::text::style::strip(&self.styled(lang))
    }

    /// [`Answer::status`].
    pub fn status(&self) -> Status {
        self.answer.status()
    }

    /// [`Answer::complaint`].
    #[doc(hidden)]
    pub fn complaint(&self) -> Option<Text> {
        self.answer.complaint()
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.json())
    }
}

/// [`Answer`], in a form that can be boxed.
pub(crate) trait AnyAnswer: Send {
    fn json(&self) -> String;
    fn styled(&self, lang: Lang) -> String;
    fn status(&self) -> Status;
    fn complaint(&self) -> Option<Text>;
}

impl<A: Answer> AnyAnswer for A {
    fn json(&self) -> String {
        serde_json::to_string(self).expect("an answer has only texts for keys")
    }

    fn styled(&self, lang: Lang) -> String {
        Answer::styled(self, lang)
    }

    fn status(&self) -> Status {
        Answer::status(self)
    }

    fn complaint(&self) -> Option<Text> {
        Answer::complaint(self)
    }
}

/// Stands before the caller's host, and keeps the streams that it does not take.
struct Collector {
    host: Arc<dyn Host>,
    room: usize,
    taken: AtomicUsize,
    streams: Mutex<BTreeMap<String, String>>,
}

impl Host for Collector {
    fn progress(&self, progress: &Progress) {
        self.host.progress(progress);
    }

    fn note(&self, text: &Text) {
        self.host.note(text);
    }

    fn takes(&self, _: &str) -> bool {
        true
    }

    fn write(&self, stream: &str, text: &str) -> Result<()> {
        if self.host.takes(stream) {
            return self.host.write(stream, text);
        }
        if self.taken.fetch_add(text.len(), Ordering::Relaxed) + text.len() > self.room {
            let mib = self.room >> 20;
            return Err(Code::TooLarge.because(tr!(
                "the answer is over the limit of {mib} MiB; ask for fewer rows",
                "答案超过了 {mib} MiB 的上限；请少取几行",
            )));
        }
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        streams.entry(stream.to_owned()).or_default().push_str(text);
        Ok(())
    }

    fn outside_bot(&self, name: &str) -> Option<Arc<dyn OutsideBot>> {
        self.host.outside_bot(name)
    }

    fn wants_text(&self) -> bool {
        self.host.wants_text()
    }

    fn name_of(&self, field: &str) -> Text {
        self.host.name_of(field)
    }

    fn source_of(&self, field: &str) -> Text {
        self.host.source_of(field)
    }

    fn path_of(&self, field: &str) -> Option<String> {
        self.host.path_of(field)
    }
}
