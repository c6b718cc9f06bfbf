//! What all readers share: how bytes come, their limits, and the errors for an input as a whole.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::budget::OutOfTime;
use crate::error::{Error, ErrorKind};

/// The most bytes of one JSON value or XML tag. The largest that makes sense is a small part of this.
pub const LONGEST_VALUE: usize = 1 << 20;

/// The advice for what `curl -d @file` does to a file.
pub const LOST_LINE_ENDS: &str = "If its line ends were lost, send the file with curl --data-binary, not -d";

/// The advice for text that is no grid, or has more than one. It is most often some program's way to write such rules.
pub const WHERE_RULES_GO: &str = "Cages, signs and other such rules go in `rules`, as JSON";

/// Whether more bytes will come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    Flowing,
    /// None have come for a while, so the writer may be waiting for answers.
    Paused,
    Ended,
}

/// Converts a body that starts with UTF-16's byte order mark to UTF-8. Any other stays as it is, so that a CSV's
/// columns can come back unchanged.
pub fn transcode(body: &[u8]) -> Cow<'_, [u8]> {
    match Encoding::for_bom(body) {
        Some((encoding, _)) if encoding != UTF_8 => {
            let (text, ..) = encoding.decode(body);
            Cow::Owned(text.into_owned().into_bytes())
        }
        _ => Cow::Borrowed(body),
    }
}

/// Ends an error about the shape of a text in [`WHERE_RULES_GO`], unless it has advice already.
pub fn advising_rules(error: Error) -> Error {
    let has_advice = error.detail.contains(". ") || error.detail.contains("`rules`");
    if has_advice || error.kind != ErrorKind::InvalidGrid {
        return error;
    }
    Error { detail: format!("{}. {WHERE_RULES_GO}", error.detail), ..error }
}

pub fn several_puzzles() -> Error {
    Error::grid("there are several puzzles here; send them to /batch/solve or /batch/validate")
}

pub fn out_of_reading_time(_: OutOfTime) -> Error {
    Error::new(
        ErrorKind::TimeLimitExceeded,
        "time ran out while reading the puzzles; `time_limit_ms` can give it more",
    )
}

pub fn too_long(what: &str, limit: usize) -> Error {
    Error::new(ErrorKind::TooLarge, format!("{what} is over the limit of {limit} bytes"))
}
