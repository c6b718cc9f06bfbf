//! Hands [`sudokud::answer`] to JavaScript.
#![cfg(target_family = "wasm")]

use wasm_bindgen::prelude::wasm_bindgen;

/// Offers a language from now on.
#[wasm_bindgen]
pub fn add_language(tag: String, catalogue: String) {
    sudokud::add_language(tag, catalogue);
}

/// Gives a route's answer, or throws its problem as JSON text.
#[wasm_bindgen]
pub fn answer(route: &str, body: &str) -> Result<String, String> {
    sudokud::answer(route, body)
}

/// Whether the last call was stopped because it needs the whole engine.
#[wasm_bindgen]
pub fn missed_extras() -> bool {
    sudokud::missed_extras()
}
