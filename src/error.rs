//! The one error of every reader and operation.

use std::fmt;

use crate::budget::OutOfTime;
use crate::model::Conflict;
use crate::note::Note;

/// How many conflicts an error lists.
const MOST_CONFLICTS: usize = 100;
/// How many characters of a user's text a message usually quotes.
const LONGEST_QUOTE: usize = 24;

/// Why there is no answer. Each is a `code` of the HTTP API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is empty, or isn't the JSON that it starts as.
    MalformedBody,
    /// An option is missing, unknown, repeated, ill-typed or out of range.
    InvalidRequest,
    /// The input is over a limit of size.
    TooLarge,
    /// A grid has a wrong shape or value.
    InvalidGrid,
    /// The rules make no sense, or don't fit the grid.
    InvalidRules,
    /// The givens break a rule; see [`Error::conflicts`].
    ConflictingGivens,
    /// The givens break no rule, but are proved to have no solution.
    NoSolution,
    /// The operation needs a puzzle with one solution.
    MultipleSolutions,
    /// Each part of the request is fine, but they aren't offered together.
    Unsupported,
    /// The budget ran out, or was cancelled.
    TimeLimitExceeded,
}

/// Why there is no answer. It displays as a message that names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) kind: ErrorKind,
    pub(crate) detail: String,
    pub(crate) pointer: Option<String>,
    /// The line of text at fault, counted from 1.
    pub(crate) line: Option<usize>,
    pub(crate) conflicts: Vec<Conflict>,
    pub(crate) notes: Box<[Note]>,
}

impl Error {
    /// What to branch on.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// A JSON pointer to the value at fault, such as `/rules/cages/3/sum`.
    pub fn pointer(&self) -> Option<&str> {
        self.pointer.as_deref()
    }

    /// With [`ErrorKind::ConflictingGivens`], the first hundred rules that the givens break.
    pub fn conflicts(&self) -> &[Conflict] {
        &self.conflicts
    }

    /// What was assumed or left aside in reading the puzzle, which may be the very cause.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.kind == ErrorKind::TimeLimitExceeded
    }

    pub(crate) fn new(kind: ErrorKind, detail: impl Into<String>) -> Self {
        Self {
            kind,
            detail: detail.into(),
            pointer: None,
            line: None,
            conflicts: Vec::new(),
            notes: Box::default(),
        }
    }

    pub(crate) fn grid(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidGrid, detail)
    }

    pub(crate) fn rules(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidRules, detail)
    }

    pub(crate) fn request(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidRequest, detail)
    }

    pub(crate) fn unsupported(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, detail)
    }

    /// The error for a grid without a solution. `conflicts` are the rules that its givens break, if they break any.
    pub(crate) fn unsolvable(mut conflicts: Vec<Conflict>) -> Self {
        let Some(first) = conflicts.first() else {
            let detail =
                "the givens break no rule, but have no solution; /validate with `diagnose` lists repairs";
            return Self::new(ErrorKind::NoSolution, detail);
        };
        let detail = match conflicts.len() - 1 {
            0 => first.to_string(),
            more => format!("{first}; and {more} more"),
        };
        conflicts.truncate(MOST_CONFLICTS);
        Self { conflicts, ..Self::new(ErrorKind::ConflictingGivens, detail) }
    }

    /// Adds notes to those that the error has.
    pub(crate) fn noting(self, notes: impl IntoIterator<Item = Note>) -> Self {
        Self { notes: self.notes.into_iter().chain(notes).collect(), ..self }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Puts one more step in front of the pointer, as the error travels outward.
    pub(crate) fn within(self, step: impl fmt::Display) -> Self {
        Self { pointer: Some(format!("/{step}{}", self.pointer().unwrap_or_default())), ..self }
    }

    /// Drops the pointer, for a value that didn't come from a JSON body.
    pub(crate) fn without_pointer(self) -> Self {
        Self { pointer: None, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.detail),
            None => f.write_str(&self.detail),
        }
    }
}

impl From<OutOfTime> for Error {
    fn from(_: OutOfTime) -> Self {
        Self::new(
            ErrorKind::TimeLimitExceeded,
            "the search ran out of time; `time_limit_ms` can give it more",
        )
    }
}

impl From<Error> for std::io::Error {
    fn from(error: Error) -> Self {
        Self::other(error)
    }
}

impl std::error::Error for Error {}

/// A short, escaped piece of a user's text, in quotes.
pub fn quote(text: &str) -> String {
    quote_up_to(LONGEST_QUOTE, text)
}

/// Escapes a user's text and puts it in quotes. After `longest` characters it is cut off with an ellipsis.
pub fn quote_up_to(longest: usize, text: &str) -> String {
    let shown: String = text.chars().take(longest).collect();
    let more = if shown.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", shown.escape_debug())
}

/// A number with its noun, such as "1 cell" or "8 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
