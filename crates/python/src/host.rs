//! A `paiju._host.Host` as the host of a call.

use std::sync::Arc;

use base::{Budget, Text, tr};
use paiju::{Code, Host, OutsideBot};
use pyo3::prelude::*;
use serde_json::Value;

use crate::wait::Caller;

/// The Python object, and the attributes that it had when the call began.
pub(crate) struct PythonSide {
    object: Py<PyAny>,
    streams: Vec<String>,
    bots: Vec<String>,
    pub(crate) wants_text: bool,
}

impl PythonSide {
    pub(crate) fn new(host: Bound<PyAny>) -> PyResult<PythonSide> {
        Ok(PythonSide {
            streams: host.getattr("streams")?.extract()?,
            bots: host.getattr("bots")?.extract()?,
            wants_text: host.getattr("wants_text")?.extract()?,
            object: host.unbind(),
        })
    }

    /// The host that reaches the object through `caller`.
    pub(crate) fn through(self: &Arc<Self>, caller: Caller) -> Arc<dyn Host> {
        Arc::new(Link { side: Arc::clone(self), caller })
    }
}

#[derive(Clone)]
struct Link {
    side: Arc<PythonSide>,
    caller: Caller,
}

impl Link {
    fn run(&self, method: &'static str, first: &str, second: &str) -> Result<Option<String>, Text> {
        let (side, texts) = (Arc::clone(&self.side), (first.to_owned(), second.to_owned()));
        let errand = move |py: Python| side.object.bind(py).call_method1(method, texts)?.extract();
        self.caller.run(errand).ok_or_else(|| tr!("it was interrupted", "已被中断"))
    }
}

impl Host for Link {
    fn note(&self, text: &Text) {
        let _ = self.run("note", &text.en, &text.zh);
    }

    fn takes(&self, stream: &str) -> bool {
        self.side.streams.iter().any(|start| stream.starts_with(start))
    }

    fn write(&self, stream: &str, text: &str) -> paiju::Result<()> {
        self.run("write", stream, text).map(drop).map_err(|text| Code::Failed.because(text))
    }

    fn wants_text(&self) -> bool {
        self.side.wants_text
    }

    fn outside_bot(&self, name: &str) -> Option<Arc<dyn OutsideBot>> {
        match self.side.bots.iter().any(|bot| bot == name) {
            true => Some(Arc::new(Function { link: self.clone(), name: name.to_owned() })),
            false => programs::outside_bot(name),
        }
    }
}

/// A Python function as a bot. Python keeps its time, since it may first wait for its turn to run.
struct Function {
    link: Link,
    name: String,
}

impl OutsideBot for Function {
    fn ask(&self, request: &Value, _: &Budget) -> Result<Value, Text> {
        let reply = self.link.run("ask", &self.name, &request.to_string())?.unwrap_or_default();
        let reply: Result<Value, [String; 2]> = serde_json::from_str(&reply).map_err(|cause| {
            tr!("its answer cannot be read: {cause}", "无法读取它的回答：{cause}")
        })?;
        reply.map_err(|[en, zh]| Text::each(|lang| lang.pick(&en, &zh).clone()))
    }

    fn wants_legal(&self) -> bool {
        true
    }
}
