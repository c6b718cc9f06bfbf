//! What went wrong with some input, and where.

use std::fmt;

use crate::puzzle::rules::RuleError;

/// The advice for what `curl -d @file` does to a file.
pub const LOST_LINE_ENDS: &str = "If its line ends were lost, send the file with curl --data-binary, not -d";

/// Which part of the input is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// It is empty, or isn't the JSON that it starts as.
    Malformed,
    /// A field is missing, unknown, repeated, ill-typed or out of range.
    Request,
    Grid,
    Rules,
}

/// Input that couldn't be read. It displays as a message that names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) kind: ErrorKind,
    pub(crate) detail: String,
    /// A JSON pointer to the value at fault.
    pub(crate) pointer: Option<String>,
    /// The line of text at fault, counted from 1.
    pub(crate) line: Option<usize>,
}

impl ReadError {
    pub(crate) fn new(kind: ErrorKind, detail: impl Into<String>) -> Self {
        Self { kind, detail: detail.into(), pointer: None, line: None }
    }

    pub(crate) fn grid(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::Grid, detail)
    }

    pub(crate) fn request(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::Request, detail)
    }

    pub(crate) fn several_puzzles() -> Self {
        Self::grid("there are several puzzles here; send them to /batch/solve or /batch/validate")
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Puts one more step in front of the pointer, as the error travels outward.
    pub(crate) fn within(self, step: impl fmt::Display) -> Self {
        Self { pointer: Some(format!("/{step}{}", self.pointer.as_deref().unwrap_or_default())), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.detail),
            None => f.write_str(&self.detail),
        }
    }
}

impl From<RuleError> for ReadError {
    fn from(error: RuleError) -> Self {
        Self::new(ErrorKind::Rules, error.detail).within(error.place)
    }
}

impl std::error::Error for ReadError {}

/// A short, escaped piece of a user's text, in quotes.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown: String = text.chars().take(LONGEST).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", shown.escape_debug())
}

/// "1 cell", "8 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
