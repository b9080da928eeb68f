//! Reading a request from JSON, with errors that name the field in both languages.

use std::time::Duration;

use base::{Lang, Text, excerpt, fold, narrow, tr};
use deck::Seed;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Context, Field, Shape, fields};
use crate::error::{Code, Result};

/// The fields that every call takes.
#[doc(hidden)]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Common {
    /// Repeats a run. Without it, a random seed is used and reported.
    pub seed: Option<u64>,
    /// The language of results and prompts.
    pub lang: Option<LangName>,
    /// How many threads a search may use. The default is all cores.
    #[schemars(range(min = 1, max = 1_024))]
    pub threads: Option<usize>,
    /// Stops a search after this many seconds, with what it has found by then.
    #[schemars(range(min = 0, max = 31_536_000))]
    pub time: Option<f64>,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum LangName {
    Zh,
    En,
}

impl Common {
    /// Moves the common fields out of `request`, and sets them in `context`.
    pub fn take(request: &mut Map<String, Value>, context: &Context) -> Result<Context> {
        let given = ["seed", "lang", "threads", "time"].map(|name| request.remove_entry(name));
        let Common { seed, lang, threads, time } =
            read_request(given.into_iter().flatten().collect(), context)?;
        let context = seed.map(Seed::new).into_iter().fold(context.clone(), Context::with_seed);
        let context = threads.into_iter().fold(context, Context::with_threads);
        let context =
            time.map(Duration::from_secs_f64).into_iter().fold(context, Context::with_time);
        Ok(match lang {
            Some(LangName::Zh) => context.with_lang(Lang::Zh),
            Some(LangName::En) => context.with_lang(Lang::En),
            None => context,
        })
    }
}

/// Reads the request `T`. A null field is left out, a number may come as text, and a list of one
/// as its item. `context` knows what the user calls each field.
#[doc(hidden)]
pub fn read_request<T: DeserializeOwned + JsonSchema>(
    mut request: Map<String, Value>,
    context: &Context,
) -> Result<T> {
    let (_, fields) = fields::<T>();
    request.retain(|_, value| !value.is_null());
    for (name, value) in &mut request {
        let Some(field) = fields.iter().find(|field| field.name == *name) else {
            let known = Vec::from_iter(fields.iter().map(|field| field.name.as_str())).join(", ");
            let fault =
                tr!("there is no such field; there are {known}", "没有这个字段；有的是 {known}");
            return Err(Code::BadRequest.because(fault).at(&excerpt(name)));
        };
        *value = read_field(field, value.take())?;
    }
    check_together(&fields, &request, context)?;
    Code::BadRequest.read(&request.into())
}

/// Checks a request that was built in Rust. A field at its default counts as not given.
pub(super) fn check<T: Default + Serialize + DeserializeOwned + JsonSchema>(
    request: &T,
) -> Result<()> {
    let json = |request: &T| serde_json::to_value(request).unwrap_or_default();
    let (Value::Object(mut given), defaults) = (json(request), json(&T::default())) else {
        return Ok(());
    };
    given.retain(|name, value| *value != defaults[name]);
    read_request::<T>(given, &Context::new(Seed::default())).map(drop)
}

fn read_field(field: &Field, value: Value) -> Result<Value> {
    match value {
        Value::Array(items) if field.is_list => {
            let read = |(index, item)| {
                read_value(field, item)
                    .map_err(|error| error.at(&format!("{}[{index}]", field.name)))
            };
            items.into_iter().enumerate().map(read).collect()
        }
        value => {
            let value = read_value(field, value).map_err(|error| error.at(&field.name))?;
            Ok(if field.is_list { vec![value].into() } else { value })
        }
    }
}

fn read_value(field: &Field, value: Value) -> Result<Value> {
    let is_container = value.is_array() || value.is_object();
    let text = match value {
        _ if field.shape == Shape::Other => return Ok(value),
        Value::String(text) => text,
        // A file of JSON may be given as that JSON.
        other => other.to_string(),
    };
    if let Some(mib) = field.file_mib {
        let fault = tr!("it is larger than the limit of {mib} MiB", "超过了 {mib} MiB 的上限");
        // A file in GBK or UTF-16 can grow by half when it is decoded.
        let fits = text.len() as u64 <= (mib << 20) * 3 / 2;
        return if fits { Ok(text.into()) } else { Err(Code::TooLarge.because(fault)) };
    }
    let (read, wanted): (Option<Value>, Text) = match &field.shape {
        Shape::Switch => {
            (text.parse::<bool>().ok().map(Value::from), tr!("true or false", "true 或 false"))
        }
        &Shape::Whole { least, most } => (
            narrow(&text)
                .trim_end_matches(".0")
                .parse::<u64>()
                .ok()
                .filter(|number| (least..=most).contains(number))
                .map(Value::from),
            match most {
                u64::MAX => tr!("a whole number from {least} up", "{least} 或更大的整数"),
                _ => tr!("a whole number from {least} to {most}", "{least} 到 {most} 的整数"),
            },
        ),
        &Shape::Number { least, most } => (
            // Adding zero turns -0 into 0.
            narrow(&text)
                .parse::<f64>()
                .ok()
                .filter(|number| (least..=most).contains(number))
                .map(|number| (number + 0.0).into()),
            tr!("a number from {least} to {most}", "{least} 到 {most} 的数"),
        ),
        Shape::Choice(choices) => {
            let names = choices.join(", ");
            let given = fold(&text);
            let meant = field.aliases[&given].as_str().unwrap_or(&given);
            let choice = choices.iter().find(|choice| *choice == meant);
            (choice.cloned().map(Value::from), tr!("one of {names}", "{names} 之一"))
        }
        Shape::Text | Shape::Other => {
            ((!is_container).then(|| text.as_str().into()), tr!("a text", "文本"))
        }
    };
    read.ok_or_else(|| {
        let (given, Text { en, zh, .. }) = (excerpt(&text), wanted);
        Code::BadRequest.because(tr!("`{given}` is not {en}", "“{given}”不对，应为 {zh}"))
    })
}

fn check_together(fields: &[Field], request: &Map<String, Value>, context: &Context) -> Result<()> {
    let is_given = |name: &String| match request.get(name) {
        None | Some(Value::Bool(false)) => false,
        Some(Value::Array(items)) => !items.is_empty(),
        Some(_) => true,
    };
    for field in fields {
        let clash = field.conflicts.iter().find(|other| is_given(other));
        let lack = field.needs.iter().find(|other| !is_given(other));
        let words = |lang| match (is_given(&field.name), clash, lack) {
            (false, ..) if field.is_required => Some(tr!(lang, "it is required", "必须给出")),
            (true, Some(other), _) => {
                let other = context.name_of(other, lang);
                Some(tr!(lang, "it cannot be used with {other}", "不能与 {other} 同时使用"))
            }
            (true, _, Some(other)) => {
                let other = context.name_of(other, lang);
                Some(tr!(lang, "it needs {other}", "需要同时给出 {other}"))
            }
            _ => None,
        };
        if words(Lang::En).is_some() {
            let fault = Text::each(|lang| words(lang).unwrap_or_default());
            return Err(Code::BadRequest.because(fault).at(&field.name));
        }
    }
    Ok(())
}
