//! A URL-encoded form, as `curl -d grid=…` and HTML forms send it.

use super::json::read_fields;
use super::names::GRID_NAMES;
use super::notation::Notation;
use super::puzzle::Puzzle;
use super::raw_json::check_names;
use super::value::Value;
use crate::budget::Budget;
use crate::error::Error;

/// Those that a file's form may have. A request's has its options too.
pub(super) const FIELDS: [&str; 6] = ["grid", "board", "puzzle", "size", "symbols", "rules"];

/// Whether a body has `grid=` or the like at its start or after `&`, and is no link, nor source code that
/// assigns one.
pub fn is_form(body: &[u8], fields: &[&str]) -> bool {
    let first_line = &body[..memchr::memchr(b'\n', body).unwrap_or(body.len())];
    let pairs = first_line.split(|&byte| byte == b'&').take(100);
    let names = pairs.filter_map(|pair| Some(&pair[..memchr::memchr(b'=', pair)?]));
    let is_main = |name: &[u8]| name == b"grids" || GRID_NAMES.iter().any(|known| known.as_bytes() == name);
    let is_one_line = first_line.len() == body.len();
    names
        .take_while(|name| memchr::memchr3(b'/', b'#', b'?', name).is_none())
        .any(|name| is_main(name) || (is_one_line && fields.iter().any(|known| known.as_bytes() == name)))
}

pub(super) fn read(form: &[u8], notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let pairs = form_urlencoded::parse(form).take(FIELDS.len() + 1);
    let fields: Vec<_> = pairs.map(|(name, value)| (name, Value::Word(value))).collect();
    check_names(fields.iter().map(|(name, _)| name.as_ref()), "field", &FIELDS)?;
    read_fields(&fields, notation, budget)
}
