//! A batch's results as one JSON document, and the members of any object that is written by hand.

use serde::Serialize;

use super::field::ResultField;
use super::outcome::Outcome;
use crate::error::Error;
use crate::format::Notation;
use crate::note::Note;

/// What goes before a batch's results.
pub const OPENING: &[u8] = b"{\"results\":[";
/// What goes after a batch's results.
pub const CLOSING: &[u8] = b"\n]}\n";

/// Writes a result that has only a status and perhaps a solution. It doesn't use serde, which couldn't keep up with
/// the engine. No symbol needs escaping, as [`Notation`] refuses those that would.
#[inline]
pub fn write_status(outcome: Outcome, solution: Option<&[u8]>, notation: &Notation, out: &mut Vec<u8>) {
    out.extend(b"{\"status\":\"");
    out.extend(outcome.name().as_bytes());
    if let Some(solution) = solution {
        out.extend(b"\",\"solution\":\"");
        notation.write_line(solution, out);
    }
    out.extend(b"\"}");
}

/// Writes the result for a puzzle that couldn't be read or is unsupported.
pub fn write_invalid(error: &Error, notes: &[Note], out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct Invalid<'a> {
        status: Outcome,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<usize>,
        detail: &'a str,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        notes: &'a [Note],
    }
    // Writing to memory can't fail.
    let _ = serde_json::to_writer(
        out,
        &Invalid { status: Outcome::Invalid, line: error.line, detail: &error.detail, notes },
    );
}

/// Adds a member to the object that is open at the end of `out`, unless the field is absent. Neither `prefix` nor
/// `name` may need escaping.
pub fn write_member(prefix: &str, name: &str, field: &ResultField, notation: &Notation, out: &mut Vec<u8>) {
    if field.is_absent() {
        return;
    }
    separate_members(out);
    out.push(b'"');
    out.extend(prefix.as_bytes());
    out.extend(name.as_bytes());
    out.extend(b"\":");
    match field {
        ResultField::Absent => {}
        ResultField::Word(word) => write_string(word, out),
        ResultField::Json(json) => out.extend(json.as_bytes()),
        // No symbol needs escaping, as `Notation` refuses those that would.
        ResultField::Digits(cells) => {
            out.push(b'"');
            notation.write_line(cells, out);
            out.push(b'"');
        }
    }
}

/// Writes a comma, unless the object that is open at the end of `out` has no member yet.
pub fn separate_members(out: &mut Vec<u8>) {
    if out.last() != Some(&b'{') {
        out.push(b',');
    }
}

/// Writes a text as a JSON string.
pub fn write_string(text: &str, out: &mut Vec<u8>) {
    // Writing to memory can't fail.
    let _ = serde_json::to_writer(out, text);
}
