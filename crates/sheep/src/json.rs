//! Raw JSON. `serde_json::Value` would not do: it hides a repeated key and reorders the rest.

use std::fmt;

use base::{excerpt, narrow};
use deck::tidy_json;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Number;

use crate::json_error::{JsonError, MAX_VALUES};

/// A JSON value as it was written.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Json {
    Null,
    Bool(bool),
    Number(Number),
    Text(String),
    List(Vec<Json>),
    Object(Fields),
}

impl Json {
    pub(crate) fn parse(text: &str) -> Result<Json, JsonError> {
        let text = text.trim_start_matches('\u{feff}');
        Json::parse_strictly(text).or_else(|_| Json::parse_strictly(&tidy_json(text)))
    }

    fn parse_strictly(text: &str) -> Result<Json, JsonError> {
        // A value starts after a comma or an opening bracket, so counting those bounds the values.
        if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_VALUES {
            return Err(JsonError::TOO_LARGE);
        }
        serde_json::from_str(text).map_err(|error| JsonError::new(text, &error))
    }

    /// The value of `24`, `24.0` or `"24"`.
    pub(crate) fn whole_number(&self) -> Option<u32> {
        match self {
            Json::Number(number) => {
                let value = number.as_f64()?;
                (f64::from(value as u32) == value).then_some(value as u32)
            }
            Json::Text(text) => whole_number(text),
            _ => None,
        }
    }

    /// Whether this is a way of writing "none": null, false, zero or something empty.
    pub(crate) fn is_blank(&self) -> bool {
        match self {
            Json::Null | Json::Bool(false) => true,
            Json::Text(text) if text.trim().is_empty() => true,
            Json::List(items) => items.is_empty(),
            Json::Object(fields) => fields.0.is_empty(),
            _ => self.whole_number() == Some(0),
        }
    }

    /// The text of an id, which may be written as a number.
    pub(crate) fn id(&self) -> Option<String> {
        match self {
            Json::Text(text) => Some(narrow(text)),
            Json::Number(number) => Some(number.to_string()),
            _ => None,
        }
    }

    /// The start of the value, for a message.
    pub(crate) fn excerpt(&self) -> String {
        excerpt(&self.to_string())
    }
}

impl From<u64> for Json {
    fn from(number: u64) -> Json {
        Json::Number(number.into())
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// The value of `24` or `24.0`. `1.000` is refused, since to some it means a thousand.
pub(crate) fn whole_number(text: &str) -> Option<u32> {
    let text = narrow(text);
    text.strip_suffix(".0").unwrap_or(&text).parse().ok()
}

/// The fields of an object, in their order, repeats included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(pub(crate) Vec<(String, Json)>);

impl Fields {
    /// The values of the fields called `name`.
    pub(crate) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Json> {
        self.0.iter().filter(move |(key, _)| is_spelling_of(key, name)).map(|(_, value)| value)
    }

    /// Takes out the fields called `name`.
    pub fn remove(&mut self, name: &str) -> Vec<Json> {
        let named = self.0.extract_if(.., |(key, _)| is_spelling_of(key, name));
        named.map(|(_, value)| value).collect()
    }

    pub fn push(&mut self, name: impl ToString, value: impl Into<Json>) {
        self.0.push((name.to_string(), value.into()));
    }
}

/// A field that is left out counts as zero, so overlooking `rol_num` or `RolNum` would move a tile.
pub(crate) fn is_spelling_of(key: &str, name: &str) -> bool {
    let key = tidy_json(key);
    let letters = key.chars().filter(|&c| !"_- ".contains(c));
    // `_id` and `__type__` are the bookkeeping of other tools.
    !key.starts_with('_')
        && letters.eq(name.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase()))
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Json, D::Error> {
        deserializer.deserialize_any(JsonVisitor)
    }
}

struct JsonVisitor;

impl<'de> Visitor<'de> for JsonVisitor {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json, E> {
        Ok(Json::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json, E> {
        Ok(Json::Number(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Json, E> {
        Ok(Number::from_f64(value).map_or(Json::Null, Json::Number))
    }

    fn visit_str<E>(self, value: &str) -> Result<Json, E> {
        Ok(Json::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| seq.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(|fields| Json::Object(Fields(fields)))
    }
}
