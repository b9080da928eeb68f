//! The fields of a request, as its JSON Schema describes them.
//!
//! A request's type is the one place that says what its fields are. Besides serde's attributes and
//! `#[schemars(range(min = 1, max = 8))]`, a field may have `#[schemars(extend(…))]` with:
//!
//! | Key | Meaning |
//! |---|---|
//! | `"file" = 8` | The field holds a file's content, of up to 8 MiB |
//! | `"conflicts" = ["limit"]` | It cannot be given together with these |
//! | `"needs" = ["count"]` | It can only be given together with these |
//!
//! An enum may have `"aliases" = {"斗地主": "landlord"}`, for other names of its variants.
//!
//! The struct itself lists what must be given: `#[schemars(extend("required" = ["hand"]))]`.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

/// One field of a request.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Field {
    pub name: String,
    /// The doc comment, on one line.
    pub about: String,
    /// Of a list, the shape of its items.
    pub shape: Shape,
    pub is_list: bool,
    pub is_required: bool,
    pub default: Value,
    /// For a file's content, the most MiB that it may have.
    pub file_mib: Option<u64>,
    /// Whether it is a front end's own, and no field of the request.
    pub is_extra: bool,
    /// For a choice, other names of its values.
    pub(super) aliases: Value,
    pub(super) conflicts: Vec<String>,
    pub(super) needs: Vec<String>,
}

impl Field {
    /// Something that a front end takes besides the request, such as a file to write.
    pub fn extra(name: &str) -> Field {
        Field { name: name.to_owned(), is_extra: true, ..Field::default() }
    }
}

/// The values that a field takes.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    Switch,
    Whole {
        least: u64,
        most: u64,
    },
    Number {
        least: f64,
        most: f64,
    },
    Choice(Vec<String>),
    Text,
    /// Whatever serde accepts for its type.
    #[default]
    Other,
}

/// The doc comment of the request `T`, and its fields.
#[doc(hidden)]
pub fn fields<T: JsonSchema>() -> (String, Vec<Field>) {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    let schema = settings.into_generator().into_root_schema_for::<T>().to_value();
    let required = texts(&schema["required"]);
    let field = |(name, field): (&String, &Value)| {
        // An `Option` of an enum is "that enum, or null".
        let own = field.pointer("/anyOf/0").filter(|_| field["anyOf"][1]["type"] == "null");
        let own = own.unwrap_or(field);
        Field {
            name: name.clone(),
            about: about(field),
            shape: shape(own.get("items").unwrap_or(own)),
            is_list: own.get("items").is_some(),
            is_required: required.contains(name),
            default: field["default"].clone(),
            file_mib: field["file"].as_u64(),
            is_extra: false,
            aliases: own["aliases"].clone(),
            conflicts: texts(&field["conflicts"]),
            needs: texts(&field["needs"]),
        }
    };
    (about(&schema), schema["properties"].as_object().into_iter().flatten().map(field).collect())
}

fn shape(schema: &Value) -> Shape {
    let variants = schema["oneOf"].as_array().into_iter().flatten().chain([schema]);
    let names = |variant: &Value| [texts(&variant["enum"]), texts(&variant["const"])].concat();
    let choices: Vec<String> = variants.flat_map(names).collect();
    let (least, most) = (&schema["minimum"], &schema["maximum"]);
    match texts(&schema["type"]).first().map(String::as_str) {
        _ if !choices.is_empty() => Shape::Choice(choices),
        Some("boolean") => Shape::Switch,
        Some("string") => Shape::Text,
        Some("integer") if least.is_u64() => Shape::Whole {
            least: least.as_u64().unwrap_or(0),
            most: most.as_u64().unwrap_or(u64::MAX),
        },
        Some("number") => Shape::Number {
            least: least.as_f64().unwrap_or(f64::MIN),
            most: most.as_f64().unwrap_or(f64::MAX),
        },
        _ => Shape::Other,
    }
}

/// The first paragraph of a description, without its last full stop.
fn about(schema: &Value) -> String {
    let paragraph = schema["description"].as_str().and_then(|text| text.split("\n\n").next());
    paragraph.unwrap_or_default().trim_end_matches('.').replace('\n', " ")
}

/// A text, or the texts in a list.
fn texts(value: &Value) -> Vec<String> {
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().filter_map(Value::as_str).map(str::to_owned).collect()
}
