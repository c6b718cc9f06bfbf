//! Hands [`sudokud::answer`] to JavaScript.
#![cfg(target_family = "wasm")]

use wasm_bindgen::prelude::wasm_bindgen;

/// Gives a route's answer, or throws its problem as JSON text.
#[wasm_bindgen]
pub fn answer(route: &str, body: &str) -> Result<String, String> {
    sudokud::answer(route, body)
}
