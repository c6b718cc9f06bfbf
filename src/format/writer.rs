//! Writes a batch's results in the format that was asked for, and counts them.

use std::fmt::Display;
use std::io::Write;

use serde::Serialize;

use super::text::{write_line, write_rows};
use super::{Notation, Note, json};
use crate::error::{Error, ErrorKind};
use crate::solver::Status;

/// A result's status: those of a grid, and `invalid` for what isn't one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = BatchStatus))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Unique,
    Multiple,
    Unsolvable,
    Conflict,
    Unknown,
    Invalid,
}

impl Outcome {
    pub const ALL: [Self; 6] =
        [Self::Unique, Self::Multiple, Self::Unsolvable, Self::Conflict, Self::Unknown, Self::Invalid];

    /// Why a puzzle with this outcome has no one solution to show.
    pub fn cause(self) -> &'static str {
        match self {
            Self::Conflict => "the givens break a rule",
            Self::Unsolvable => "the puzzle has no solution",
            Self::Multiple => "the puzzle has several solutions",
            _ => "time ran out",
        }
    }

    pub fn name(self) -> &'static str {
        ["unique", "multiple", "unsolvable", "conflict", "unknown", "invalid"][self as usize]
    }
}

impl From<Status> for Outcome {
    fn from(status: Status) -> Self {
        match status {
            Status::Unique => Self::Unique,
            Status::Multiple => Self::Multiple,
            Status::Unsolvable => Self::Unsolvable,
            Status::Conflict => Self::Conflict,
            Status::Unknown => Self::Unknown,
        }
    }
}

impl From<&Error> for Outcome {
    fn from(error: &Error) -> Self {
        match error.kind {
            ErrorKind::ConflictingGivens => Self::Conflict,
            ErrorKind::NoSolution => Self::Unsolvable,
            ErrorKind::MultipleSolutions => Self::Multiple,
            ErrorKind::TimeLimitExceeded => Self::Unknown,
            _ => Self::Invalid,
        }
    }
}

/// How results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Each solution as rows of digits, with a blank line between puzzles
    Rows,
    /// A line for each puzzle: its solution, a space and its status
    Line,
    /// One JSON document, as POST /batch/solve gives it
    Json,
}

impl Format {
    /// What goes before the first result, and after the last.
    pub fn framing(self) -> [&'static [u8]; 2] {
        if self == Self::Json { json::FRAMING } else { [b""; 2] }
    }
}

/// Results as bytes, and how many there are of each [`Outcome`].
#[derive(Default)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub tally: [usize; Outcome::ALL.len()],
    pub has_refused: bool,
    /// With the number of their puzzle, counted from 1.
    pub notes: Vec<(usize, Note)>,
}

pub struct Writer<'a> {
    pub notation: &'a Notation,
    format: Format,
    /// The results so far, with those of earlier pieces.
    count: usize,
    /// Those of the next result.
    notes: Vec<Note>,
    written: Written,
}

impl<'a> Writer<'a> {
    /// For about `expected` results, after `count` earlier ones.
    pub fn new(notation: &'a Notation, format: Format, count: usize, expected: usize) -> Self {
        let bytes = Vec::with_capacity(expected * if format == Format::Json { 120 } else { 92 });
        Self { notation, format, count, notes: Vec::new(), written: Written { bytes, ..Written::default() } }
    }

    pub fn finish(self) -> Written {
        self.written
    }

    /// Gives the next result its notes.
    pub fn note(&mut self, notes: Vec<Note>) {
        self.notes = notes;
    }

    /// A puzzle's status, with its solution if there is one to show.
    #[inline]
    pub fn status(&mut self, outcome: Outcome, puzzle: &[u8], solution: Option<&[u8]>) {
        let (notation, format) = (self.notation, self.format);
        match (format, solution) {
            (Format::Line, _) => {
                write_line(solution.unwrap_or(puzzle), &[outcome.name()], notation, self.start(outcome))
            }
            (Format::Json, _) => {
                let notes = self.notes.clone();
                json::write_result(outcome, solution, &notes, notation, self.start(outcome));
            }
            (Format::Rows, Some(solution)) => write_rows(solution, notation, self.start(outcome)),
            (Format::Rows, None) => self.refuse(outcome, outcome.cause()),
        }
    }

    /// A line for a puzzle that has one solution, with some words after it.
    pub fn described(&mut self, puzzle: &[u8], words: &[&str]) {
        write_line(puzzle, words, self.notation, self.start(Outcome::Unique));
    }

    /// A line of JSON for a puzzle that has one solution.
    pub fn record(&mut self, record: &impl Serialize) {
        let out = self.start(Outcome::Unique);
        // Writing to memory can't fail.
        let _ = serde_json::to_writer(&mut *out, record);
        out.push(b'\n');
    }

    /// The comment that stands for a puzzle without an answer.
    pub fn refuse(&mut self, outcome: Outcome, cause: impl Display) {
        self.written.has_refused = true;
        // Writing to memory can't fail.
        let _ = writeln!(self.start(outcome), "# {}: {cause}", outcome.name());
    }

    pub fn invalid(&mut self, error: &Error) {
        match self.format {
            Format::Json => json::write_invalid(error, self.start(Outcome::Invalid)),
            Format::Line | Format::Rows => self.refuse(Outcome::Invalid, error),
        }
    }

    /// Counts a result, and sets it apart from the one before.
    #[inline]
    fn start(&mut self, outcome: Outcome) -> &mut Vec<u8> {
        self.written.tally[outcome as usize] += 1;
        self.count += 1;
        if !self.notes.is_empty() {
            self.written.notes.extend(self.notes.drain(..).map(|note| (self.count, note)));
        }
        match (self.format, self.count == 1) {
            (Format::Json, false) => self.written.bytes.extend(b",\n"),
            (Format::Json, true) | (Format::Rows, false) => self.written.bytes.push(b'\n'),
            _ => {}
        }
        &mut self.written.bytes
    }
}
