//! A batch's results as one JSON document.

use serde::Serialize;

use super::outcome::Outcome;
use crate::error::Error;
use crate::format::Notation;
use crate::note::Note;

/// What goes before a batch's results, and after them.
pub const FRAMING: [&[u8]; 2] = [b"{\"results\":[", b"\n]}\n"];

/// The result for one puzzle of a batch.
#[derive(Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct BatchResult<'a> {
    /// What became of the puzzle.
    status: Outcome,
    /// The one-line form of what `/solve` gives. `/batch/validate` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a str>,
    /// Where the input has a solution column: whether that is a solution of the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_matches: Option<bool>,
    /// Where an `invalid` puzzle stands in a body of text, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// Why an `invalid` puzzle couldn't be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<&'a str>,
    /// What was assumed or left aside in reading it.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [Note],
}

/// A [`BatchResult`] by hand, to keep up with the engine. No symbol needs escaping, as [`Notation`] refuses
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
    let result = BatchResult {
        status: Outcome::Invalid,
        solution: None,
        solution_matches: None,
        line: error.line,
        detail: Some(&error.detail),
        notes,
    };
    // Writing to memory can't fail.
    let _ = serde_json::to_writer(out, &result);
}
