//! Following a search from JavaScript.

use std::sync::Arc;

use paiju::{Cancel, Context, Host, Progress, Seed, Text};
use wasm_bindgen::prelude::*;

use crate::to_json;

/// What a solver may take if its request has no `memory`.
pub(crate) const DEFAULT_MEMORY: usize = 128 << 20;

#[wasm_bindgen(typescript_custom_section)]
const WATCHER: &str = "export interface Watcher {
    progress(json: string): void;
    note(json: string): void;
    shouldStop(): boolean;
}";

#[wasm_bindgen]
extern "C" {
    /// Follows a search from JavaScript. Its methods must not throw.
    #[wasm_bindgen(typescript_type = "Watcher")]
    pub type Watcher;

    #[wasm_bindgen(method, js_name = progress)]
    fn hear_progress(this: &Watcher, json: &str);

    #[wasm_bindgen(method, js_name = note)]
    fn hear_note(this: &Watcher, json: &str);

    #[wasm_bindgen(method, js_name = shouldStop)]
    fn should_stop(this: &Watcher) -> bool;
}

impl Host for Watcher {
    fn progress(&self, progress: &Progress) {
        self.hear_progress(&to_json(progress));
    }

    fn note(&self, text: &Text) {
        self.hear_note(&to_json(text));
    }
}

/// A context that reports to `watcher`. Nothing else runs during a search, so it asks whether to stop.
pub(crate) fn context(seed: Seed, watcher: Watcher) -> Context {
    let watcher = Arc::new(watcher);
    let context = Context::new(seed).with_memory_limit(DEFAULT_MEMORY).with_host(watcher.clone());
    context.with_cancel(Cancel::when(move || watcher.should_stop()))
}
