//! A batch's results as one JSON document.

use serde::Serialize;

use super::outcome::Outcome;
use crate::error::Error;
use crate::format::Notation;
use crate::note::Note;

/// What goes before a batch's results, and after them.
pub const FRAMING: [&[u8]; 2] = [b"{\"results\":[", b"\n]}\n"];

/// By hand, to keep up with the engine. No symbol needs escaping, as [`Notation`] refuses
/// those.
#[inline]
pub fn write_result(outcome: Outcome, solution: Option<&[u8]>, notation: &Notation, out: &mut Vec<u8>) {
    out.extend(b"{\"status\":\"");
    out.extend(outcome.name().as_bytes());
    if let Some(solution) = solution {
        out.extend(b"\",\"solution\":\"");
        notation.write_line(solution, out);
    }
    out.extend(b"\"}");
}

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
