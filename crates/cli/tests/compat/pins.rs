//! Comparing an answer with the released one. A later release may add fields, and nothing else.

use std::io::Write;
use std::mem::discriminant;
use std::{env, fs};

use serde_json::{Value, json};

use crate::here;

/// Fields that differ from run to run, or that are prose. Only their shape is ever compared.
const UNSTEADY: &str = "nodes message error reason text token viewer port url";

/// Which values must equal the released ones. The others must keep their shape.
#[derive(Clone, Copy)]
pub(crate) enum Pinned<'a> {
    /// All but those under these keys, which spaces part.
    AllBut(&'a str),
    /// Only those under these keys, outside nested objects.
    Only(&'a str),
}

pub(crate) const ALL: Pinned = Pinned::AllBut("");
pub(crate) const SHAPE: Pinned = Pinned::Only("");

/// One file of `released/`, with a `[name, answer]` on each line.
pub(crate) struct Pins {
    file: String,
    released: Vec<(String, Value)>,
    faults: Vec<String>,
}

impl Pins {
    pub(crate) fn open(name: &str) -> Pins {
        let file = format!("released/{name}.jsonl");
        let text = fs::read_to_string(here(&file)).unwrap_or_default();
        let released = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        Pins { file, released, faults: Vec::new() }
    }

    /// Whether there is a released answer of this name, or one is to be recorded.
    pub(crate) fn expects(&self, name: &str) -> bool {
        mode() == "record" || self.released.iter().any(|(released, _)| released == name)
    }

    pub(crate) fn check(&mut self, name: &str, answer: &Value, pinned: Pinned) {
        let mode = mode();
        let pinned = if mode == "exact" { ALL } else { pinned };
        let fault = match self.released.iter().position(|(released, _)| released == name) {
            Some(at) => compare(&self.released.remove(at).1, answer, pinned).err(),
            None if mode == "record" => {
                let file = fs::File::options().create(true).append(true).open(here(&self.file));
                return writeln!(file.unwrap(), "{}", json!([name, answer])).unwrap();
            }
            None => Some(format!(" is not in {}", self.file)),
        };
        self.faults.extend(fault.map(|fault| format!("`{name}`{fault}")));
    }

    /// Fails if an answer differed, or if a released one was never asked for.
    pub(crate) fn finish(mut self) {
        self.faults.extend(self.released.iter().map(|(name, _)| format!("`{name}` did not run")));
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

fn mode() -> String {
    env::var("PAIJU_COMPAT").unwrap_or_default()
}

/// The objects of a text that is JSON or JSON Lines.
pub(crate) fn json_values(text: &str) -> Option<Vec<Value>> {
    serde_json::Deserializer::from_str(text).into_iter().map(Result::ok).collect()
}

fn compare(old: &Value, new: &Value, pinned: Pinned) -> Result<(), String> {
    let among = |keys: &str, key: &str| keys.split(' ').any(|listed| listed == key);
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().try_for_each(|(key, old)| {
            let new = new.get(key).ok_or_else(|| format!(".{key} is gone"))?;
            match pinned {
                _ if among(UNSTEADY, key) => compare_shape(&[old], new),
                Pinned::AllBut(keys) if among(keys, key) => compare_shape(&[old], new),
                Pinned::AllBut(_) if key == "props" => compare(old, &as_offered(old, new), pinned),
                Pinned::AllBut(_) => compare(old, new, pinned),
                Pinned::Only(keys) if among(keys, key) => compare(old, new, ALL),
                Pinned::Only(_) => compare_shape(&[old], new),
            }
            .map_err(|fault| format!(".{key}{fault}"))
        }),
        // Other choices make a listing of another length, so only its first line has pinned values.
        (Value::Array(lines), Value::Array(new_lines)) if matches!(pinned, Pinned::Only(_)) => {
            compare_shape(&[old], new)?;
            lines.first().map_or(Ok(()), |first| {
                compare(first, new_lines.first().unwrap_or(&Value::Null), pinned)
            })
        }
        (Value::Array(old), Value::Array(new)) => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                compare(old, new, pinned).map_err(|fault| format!("[{index}]{fault}"))?;
            }
            let (was, is) = (old.len(), new.len());
            if was == is { Ok(()) } else { Err(format!(" had {was} items, and has {is}")) }
        }
        (Value::Number(was), Value::Number(is))
            if was.is_f64() && (was.as_f64().unwrap() - is.as_f64().unwrap()).abs() <= 1e-6 =>
        {
            Ok(())
        }
        _ if old == new => Ok(()),
        _ => Err(format!(" was {old}, and is {new}")),
    }
}

/// A list of props without the offers that the release wrongly held back: Move out with one or two
/// tiles in the tray, and Undo after a shuffle.
fn as_offered(old: &Value, new: &Value) -> Value {
    let (Some(old), Some(new)) = (old.as_array(), new.as_array()) else { return new.clone() };
    let is_correction =
        |prop: &Value| (prop == "move-out" || prop == "undo") && !old.contains(prop);
    new.iter().filter(|prop| !is_correction(prop)).cloned().collect()
}

/// Checks that `new` has the type of a released sample, and every field that all of them had.
/// A null stands for any type, since another choice may leave a value out or fill one in.
fn compare_shape(samples: &[&Value], new: &Value) -> Result<(), String> {
    let alike: Vec<_> =
        samples.iter().filter(|old| discriminant(**old) == discriminant(new)).collect();
    match new {
        Value::Null => Ok(()),
        _ if alike.is_empty() => match samples.iter().find(|old| !old.is_null()) {
            Some(old) => Err(format!(" was like {old}, and is {new}")),
            None => Ok(()),
        },
        Value::Array(items) => {
            let samples: Vec<_> = alike.iter().flat_map(|old| old.as_array().unwrap()).collect();
            (items.iter().try_for_each(|item| compare_shape(&samples, item)))
                .map_err(|fault| format!("[]{fault}"))
        }
        Value::Object(fields) => {
            let is_required = |key: &&String| alike.iter().all(|old| old.get(key).is_some());
            let mut required = alike[0].as_object().unwrap().keys().filter(is_required);
            if let Some(key) = required.find(|key| !fields.contains_key(*key)) {
                return Err(format!(".{key} is gone"));
            }
            fields.iter().try_for_each(|(key, value)| {
                let samples: Vec<_> = alike.iter().filter_map(|old| old.get(key)).collect();
                compare_shape(&samples, value).map_err(|fault| format!(".{key}{fault}"))
            })
        }
        _ => Ok(()),
    }
}

#[test]
fn a_field_may_be_added_but_not_changed_or_dropped() {
    let old = json!({"verdict": "win", "rate": 0.5, "line": [{"seat": 0}]});
    let keeps = |new, pinned| compare(&old, &new, pinned).is_ok();
    assert!(keeps(
        json!({"verdict": "win", "rate": 0.5000001, "line": [{"seat": 0, "new": 1}]}),
        ALL
    ));
    assert!(!keeps(json!({"verdict": "win", "rate": 0.51, "line": [{"seat": 0}]}), ALL));
    assert!(!keeps(json!({"verdict": "win", "rate": 0.5, "line": []}), ALL));
    for pinned in [Pinned::AllBut("rate line"), Pinned::Only("verdict")] {
        assert!(keeps(
            json!({"verdict": "win", "rate": 1, "line": [{"seat": 1}, {"seat": 2}]}),
            pinned
        ));
        assert!(!keeps(json!({"verdict": "lose", "rate": 0.5, "line": []}), pinned));
        assert!(!keeps(json!({"verdict": "win", "rate": "0.5", "line": []}), pinned));
        assert!(!keeps(json!({"verdict": "win", "rate": 0.5, "line": [{}]}), pinned));
        assert!(!keeps(json!({"verdict": "win", "line": []}), pinned));
    }
}
