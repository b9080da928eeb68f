//! paiju in WebAssembly: the engine of the static site and of the npm package.
//!
//! Values cross to JavaScript as JSON text, and so does a thrown error. `cargo xtask web` builds
//! this crate. For any other target it is empty.

#![cfg(target_family = "wasm")]
#![allow(unreachable_pub, missing_debug_implementations, reason = "`pub` is for JavaScript")]

#[cfg(feature = "package")]
mod calls;
#[cfg(all(feature = "site", feature = "doudizhu"))]
mod coach;
mod floats;
#[cfg(feature = "site")]
mod room;
#[cfg(feature = "package")]
mod session;
#[cfg(feature = "site")]
mod tools;
mod watcher;

use paiju::Seed;
use rooms::secrets::Seeds;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// An error, as JSON.
pub struct Thrown(String);

impl<E: Serialize> From<E> for Thrown {
    fn from(error: E) -> Thrown {
        Thrown(to_json(&error))
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> JsValue {
        thrown.0.into()
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn fresh_seed() -> Result<Seed, Thrown> {
    Ok(Seeds::new(None).draw()?)
}

/// Makes a panic an exception that has its message.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
