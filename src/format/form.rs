//! A URL-encoded form, as `curl -d grid=…` and HTML forms send it.

use super::json::read_fields;
use super::names::GRID_NAMES;
use super::notation::Notation;
use super::puzzle::Puzzle;
use super::raw_json::check_names;
use super::value::Value;
use crate::budget::Budget;
use crate::error::Error;

/// The fields that a file's form may have. A request's form has its options too.
pub(super) const FIELDS: [&str; 6] = ["grid", "board", "puzzle", "size", "symbols", "rules"];
/// No more of a body's fields are looked at to tell whether it is a form.
const MOST_FIELDS: usize = 100;

/// Whether a body's first line has `grid=` or the like at its start or after `&`, and is no link. In a body of
/// one line, any of the other `fields` counts too. In a longer one, that may be source code that sets a variable.
pub fn is_form(body: &[u8], fields: &[&str]) -> bool {
    let first_line = &body[..memchr::memchr(b'\n', body).unwrap_or(body.len())];
    let is_one_line = first_line.len() == body.len();
    for pair in first_line.split(|&byte| byte == b'&').take(MOST_FIELDS) {
        let Some(name_end) = memchr::memchr(b'=', pair) else { continue };
        let name = &pair[..name_end];
        let is_part_of_link = memchr::memchr3(b'/', b'#', b'?', name).is_some();
        if is_part_of_link {
            return false;
        }
        let is_one_of = |names: &[&str]| names.iter().any(|known| known.as_bytes() == name);
        if name == b"grids" || is_one_of(&GRID_NAMES) || (is_one_line && is_one_of(fields)) {
            return true;
        }
    }
    false
}

/// Reads the one puzzle of a file that is a form.
pub(super) fn read(form: &[u8], notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    // One field too many is sure to be unknown or repeated, so the rest aren't needed.
    let pairs = form_urlencoded::parse(form).take(FIELDS.len() + 1);
    let fields: Vec<_> = pairs.map(|(name, value)| (name, Value::Word(value))).collect();
    check_names(fields.iter().map(|(name, _)| name.as_ref()), "field", &FIELDS)?;
    read_fields(&fields, notation, budget)
}
