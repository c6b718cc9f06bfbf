//! Answers a piece of a batch and writes the results, for the batch routes and the command line alike.

use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;

use serde::Serialize;
use utoipa::ToSchema;

use crate::puzzle::{Grid, RuleSet, Rules};
use crate::solver::{self, Budget, Status};
use crate::text::{Entry, Notation, Puzzles, ReadError};

/// The puzzles in a piece: enough to keep the lanes full, few enough to share between threads.
pub const PIECE: usize = 8192;

/// A result's status: those of a grid, and `invalid` for what isn't one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = BatchStatus)]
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

/// The result for one puzzle of a batch.
#[derive(Serialize, ToSchema)]
pub struct BatchResult<'a> {
    status: Outcome,
    /// The one-line form of what `/solve` gives. `/batch/validate` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    solution: Option<&'a str>,
    /// Where an `invalid` puzzle stands in a body of text, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    line: Option<usize>,
    /// Why an `invalid` puzzle couldn't be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    detail: Option<&'a str>,
}

/// How results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Each solution as rows of digits, with a blank line between puzzles
    Rows,
    /// A line for each puzzle: its solution, a space and its status
    Line,
    /// One JSON document, as POST /batch/solve gives it
    Json,
}

impl Format {
    pub fn opening(self) -> &'static [u8] {
        if self == Self::Json { b"{\"results\":[" } else { b"" }
    }

    pub fn closing(self) -> &'static [u8] {
        if self == Self::Json { b"\n]}\n" } else { b"" }
    }
}

/// Results as bytes, and how many there are of each [`Outcome`].
#[derive(Default)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub tally: [usize; Outcome::ALL.len()],
    pub has_refused: bool,
}

impl Written {
    /// A line of text for a puzzle that has one solution.
    pub fn line(&mut self, text: impl Display) {
        self.count_line(Outcome::Unique, text);
    }

    /// The line of text that stands for a puzzle without an answer.
    pub fn refuse(&mut self, outcome: Outcome, cause: impl Display) {
        self.has_refused = true;
        self.count_line(outcome, format_args!("# {}: {cause}", outcome.name()));
    }

    fn count_line(&mut self, outcome: Outcome, text: impl Display) {
        self.tally[outcome as usize] += 1;
        // Writing to memory can't fail.
        let _ = writeln!(self.bytes, "{text}");
    }
}

/// What is asked of every puzzle of a batch.
pub struct Task {
    pub notation: Notation,
    pub rules: RuleSet,
    pub with_solutions: bool,
}

impl Task {
    /// Refuses rules that don't fit the first grid of a batch. Later grids of other sizes are merely `invalid`.
    pub fn check(&self, puzzles: &Puzzles) -> Result<(), ReadError> {
        if !puzzles.starts_batch() || (self.rules.is_plain() && self.rules.box_shape.is_none()) {
            return Ok(());
        }
        match puzzles.grids().flatten().next() {
            Some(first) => Ok(self.rules.for_size(first.size()).map(drop)?),
            None => Ok(()),
        }
    }

    /// The weight of a piece of this batch. Variants take hundreds of times as long as classic puzzles.
    pub fn piece(&self) -> usize {
        if self.rules.is_plain() { PIECE } else { PIECE / 512 }
    }

    /// `budget` gives the time for the 9×9 puzzles together, and again for each other puzzle.
    pub fn answer(&self, puzzles: &Puzzles, format: Format, budget: &dyn Fn() -> Budget) -> Written {
        let mut by_size: [Option<Result<Arc<Rules>, ReadError>>; 26] = Default::default();
        let in_lanes = self.rules.is_plain() && self.rules.for_size(9).is_ok_and(|rules| rules.is_classic());
        let answers =
            solver::solve_lines(if in_lanes { puzzles.lines() } else { &[] }, self.with_solutions, &budget());
        let mut writer = Writer {
            notation: &self.notation,
            format,
            is_first: puzzles.starts_batch(),
            out: Written::default(),
        };
        writer.out.bytes.reserve(puzzles.len() * if format == Format::Json { 120 } else { 92 });
        for entry in puzzles.entries() {
            let grid = match entry {
                Entry::Line(index) if in_lanes => {
                    let solution = answers.solution(index).map(|line| &line[..]);
                    writer.result(answers.statuses[index].into(), &puzzles.lines()[index], solution);
                    continue;
                }
                Entry::Line(index) => &Grid::from_line(&puzzles.lines()[index]),
                Entry::OtherSize(grid) => grid,
                Entry::Invalid(error) => {
                    writer.invalid(error);
                    continue;
                }
            };
            let budget = budget();
            match by_size[grid.size()].get_or_insert_with(|| Ok(self.rules.for_size(grid.size())?)) {
                Err(error) => writer.invalid(error),
                Ok(_) if budget.check().is_err() => writer.result(Outcome::Unknown, grid.cells(), None),
                Ok(rules) => {
                    let answer = solver::solve(grid, rules, true, &budget);
                    let solution = answer.solution.as_ref().filter(|_| self.with_solutions);
                    writer.result(answer.status.into(), grid.cells(), solution.map(Grid::cells));
                }
            }
        }
        writer.out
    }
}

struct Writer<'a> {
    notation: &'a Notation,
    format: Format,
    is_first: bool,
    out: Written,
}

impl Writer<'_> {
    fn separate(&mut self) {
        match (self.format, std::mem::take(&mut self.is_first)) {
            (Format::Json, false) => self.out.bytes.extend(b",\n"),
            (Format::Json, true) | (Format::Rows, false) => self.out.bytes.push(b'\n'),
            _ => {}
        }
    }

    #[inline]
    fn result(&mut self, outcome: Outcome, puzzle: &[u8], solution: Option<&[u8]>) {
        self.separate();
        let (bytes, name) = (&mut self.out.bytes, outcome.name().as_bytes());
        match (self.format, solution) {
            (Format::Line, _) => {
                self.notation.write_line(solution.unwrap_or(puzzle), bytes);
                bytes.push(b' ');
                bytes.extend(name);
                bytes.push(b'\n');
            }
            // By hand, to keep up with the engine. No symbol needs escaping, as `Notation` refuses those.
            (Format::Json, _) => {
                bytes.extend(b"{\"status\":\"");
                bytes.extend(name);
                if let Some(solution) = solution {
                    bytes.extend(b"\",\"solution\":\"");
                    self.notation.write_line(solution, bytes);
                }
                bytes.extend(b"\"}");
            }
            (Format::Rows, Some(solution)) => {
                bytes.extend(
                    self.notation.rows(&Grid::new(solution.len().isqrt(), solution.to_vec())).bytes(),
                );
            }
            (Format::Rows, None) => {
                return self.out.refuse(outcome, outcome.cause());
            }
        }
        self.out.tally[outcome as usize] += 1;
    }

    fn invalid(&mut self, error: &ReadError) {
        self.separate();
        if self.format != Format::Json {
            return self.out.refuse(Outcome::Invalid, error);
        }
        self.out.tally[Outcome::Invalid as usize] += 1;
        let result = BatchResult {
            status: Outcome::Invalid,
            solution: None,
            line: error.line,
            detail: Some(&error.detail),
        };
        // Writing to memory can't fail.
        let _ = serde_json::to_writer(&mut self.out.bytes, &result);
    }
}
