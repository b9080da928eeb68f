//! The JSON Schemas from which the bindings generate their types.

use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use crate::{Common, Setup, calls};

/// The schemas of every call and session: those of what is `read`, and of what is `written`.
/// `shared` gives those of any other types that a binding has.
#[doc(hidden)]
pub fn schemas(shared: fn(&mut SchemaGenerator) -> Value) -> Value {
    let settings = SchemaSettings::default;
    let (read, written) = (settings().for_deserialize(), settings().for_serialize());
    json!({"read": describe(read, shared), "written": describe(written, shared)})
}

fn describe(settings: SchemaSettings, shared: fn(&mut SchemaGenerator) -> Value) -> Value {
    let generator = &mut settings.into_generator();
    let calls = Map::from_iter(calls().map(|call| {
        let (request, answer) = ((call.request)(generator), (call.answer)(generator));
        let row = call.row.map(|row| row(generator));
        (call.name.to_owned(), json!({"request": request, "answer": answer, "row": row}))
    }));
    let session = |game: &str| (game.to_owned(), json!(Setup::schemas(game, generator).ok()));
    let sessions = Map::from_iter(Setup::games().map(session));
    let common = generator.subschema_for::<Common>();
    let shared = shared(generator);
    let definitions = generator.definitions();
    json!({"calls": calls, "sessions": sessions, "common": common, "shared": shared, "$defs": definitions})
}
