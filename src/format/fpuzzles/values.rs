//! The plain values of f-puzzles' JSON.

use crate::error::Error;
use crate::format::raw_json::{Json, Members};

pub fn object(json: Json<'_>) -> Result<Members<'_>, Error> {
    match json.is_object() {
        true => Json::parse_object(json.source().as_bytes()),
        false => Err(Error::rules(format!("f-puzzles has an object here, not {json}"))),
    }
}

/// A number, which the editor often keeps as text.
pub fn number(json: Json) -> Option<usize> {
    json.whole_number().or_else(|| json.text()?.trim().parse().ok())
}
