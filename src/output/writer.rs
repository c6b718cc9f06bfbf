//! Writes a batch's results in the format that was asked for, and counts them.

use std::fmt::Display;
use std::io::Write;

use super::json;
use super::outcome::Outcome;
use super::tabular::{Field, Row, Table, write_csv_fields};
use super::text::{write_line, write_rows};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::{Carried, Notation, Source};
use crate::note::Note;
use crate::rules::Rules;

const SHORT_OF_MEMORY: &str = "the server had too little memory to spare for this puzzle";
pub const MOST_REMARKS: usize = 20;

/// How results are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Each solution as rows of digits, with a blank line between puzzles
    Rows,
    /// A line for each puzzle
    Line,
    /// One JSON document, as the batch routes give it
    Json,
    /// The columns of the input, and then those of the result
    Csv,
    /// The same, as a JSON object on each line
    Jsonl,
    #[cfg_attr(feature = "cli", value(skip))]
    Html,
}

impl Format {
    /// Whether it carries the columns of the input.
    pub fn is_tabular(self) -> bool {
        matches!(self, Self::Csv | Self::Jsonl)
    }
}

/// What goes before the first result, and after the last.
pub type Framing = [Vec<u8>; 2];

pub fn framing(format: Format) -> Framing {
    let [opening, closing] = if format == Format::Json { json::FRAMING } else { [&b""[..]; 2] };
    [opening.into(), closing.into()]
}

/// Results as bytes, and how many there are of each [`Outcome`].
#[derive(Default)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub tally: [usize; Outcome::ALL.len()],
    /// The results that have no status, as nothing was solved.
    pub others: usize,
    pub has_refused: bool,
    /// Some puzzle has no answer for lack of memory.
    pub lacked_memory: bool,
    /// With the number of their puzzle, counted from 1.
    pub notes: Vec<(usize, Note)>,
    /// What is to be said once of the whole input.
    pub remarks: Vec<String>,
    /// For the results that may be repeats: where each is in `bytes`, and what tells it from others.
    pub keys: Vec<(std::ops::Range<usize>, Box<[u8]>)>,
}

impl Written {
    /// Adds results that are past any sieve. Their notes are in their bytes, or lost.
    pub fn append(&mut self, next: Self) {
        self.bytes.extend(next.bytes);
        self.tally.iter_mut().zip(next.tally).for_each(|(total, count)| *total += count);
    }
}

/// What is known of the puzzle whose result comes next.
#[derive(Default)]
pub struct Subject<'a> {
    /// Its place in the input, counted from 1.
    pub number: usize,
    pub source: Option<Source<'a>>,
    /// That of its grid, unless it is a classic one.
    pub width: Option<usize>,
    /// Its own, if it has any and no source to keep them.
    pub rules: Option<Box<Rules>>,
    pub notes: Vec<Note>,
    /// Whether its solution column is a solution.
    pub matches: Option<bool>,
    /// Where its record has `givens`.
    pub mistakes: Field<'a>,
    /// What it may spend, which tells whether it ran out of time or of memory.
    pub budget: Option<Budget>,
}

pub struct Writer<'a> {
    pub notation: &'a Notation,
    pub format: Format,
    pub subject: Subject<'a>,
    table: Table<'a>,
    /// The results so far, with those of earlier pieces.
    count: usize,
    /// Where the last of them starts.
    start: usize,
    written: Written,
}

impl<'a> Writer<'a> {
    /// For about `expected` results, after `count` earlier ones.
    pub fn new(
        notation: &'a Notation,
        format: Format,
        table: Table<'a>,
        count: usize,
        expected: usize,
    ) -> Self {
        let length = if format.is_tabular() {
            300
        } else if format == Format::Json {
            120
        } else {
            92
        };
        let written = Written { bytes: Vec::with_capacity(expected * length), ..Written::default() };
        Self { notation, format, subject: Subject::default(), table, count, start: 0, written }
    }

    pub fn finish(self) -> Written {
        self.written
    }

    pub fn len(&self) -> usize {
        self.written.bytes.len()
    }

    /// A puzzle's status, with its solution if there is one to show.
    #[inline]
    pub fn status(&mut self, outcome: Outcome, puzzle: &[u8], solution: Option<&[u8]>) {
        let (notation, format, subject) = (self.notation, self.format, &self.subject);
        match (format, solution) {
            (_, None) if self.is_short_of_memory(outcome) => {
                self.refuse(outcome, Some(puzzle), SHORT_OF_MEMORY)
            }
            (Format::Line, _) => self.grid_line(Some(outcome), solution.unwrap_or(puzzle), &[outcome.name()]),
            (Format::Json, _)
                if subject.notes.is_empty()
                    && subject.matches.is_none()
                    && matches!(subject.mistakes, Field::Absent) =>
            {
                json::write_result(outcome, solution, notation, self.start(Some(outcome)));
            }
            (Format::Rows, Some(solution)) => {
                write_rows(solution, self.subject.width.unwrap_or(9), notation, self.start(Some(outcome)))
            }
            (Format::Rows, _) => self.refuse(outcome, Some(puzzle), outcome.cause()),
            _ => self.fields(
                Some(outcome),
                Some(puzzle),
                &[],
                &mut [("solution", solution.map_or(Field::Absent, Field::Digits))],
            ),
        }
    }

    /// A result that is a grid and some words as a line, and else has these `fields`.
    pub fn result(
        &mut self,
        outcome: Option<Outcome>,
        puzzle: &[u8],
        line: (&[u8], &[&str]),
        fields: &mut [(&str, Field)],
    ) {
        match self.format {
            Format::Line | Format::Rows => self.grid_line(outcome, line.0, line.1),
            _ => self.fields(outcome, Some(puzzle), &[], fields),
        }
    }

    /// Another puzzle in the place of the subject, with `changes` to its record.
    pub fn variation(&mut self, puzzle: &[u8], changes: &[(usize, Carried)]) {
        match self.format {
            Format::Csv | Format::Jsonl => self.fields(None, Some(puzzle), changes, &mut []),
            Format::Json => self.fields(None, None, &[], &mut [("puzzle", Field::Digits(puzzle))]),
            _ => self.grid_line(None, puzzle, &[]),
        }
    }

    /// A result that is one line of text.
    pub fn line(&mut self, outcome: Option<Outcome>, text: impl Display) {
        // Writing to memory can't fail.
        self.commented(outcome, |out| drop(writeln!(out, "{text}")));
    }

    #[inline]
    fn grid_line(&mut self, outcome: Option<Outcome>, cells: &[u8], words: &[&str]) {
        let notation = self.notation;
        self.commented(outcome, |out| write_line(cells, words, notation, out));
    }

    /// Writes a line, and puts the codes of its notes in a comment at its end.
    #[inline]
    fn commented(&mut self, outcome: Option<Outcome>, write: impl FnOnce(&mut Vec<u8>)) {
        if self.subject.matches == Some(false) {
            self.subject
                .notes
                .push(Note::new("wrong_solution", "the solution column doesn't solve the puzzle"));
        }
        if self.subject.notes.is_empty() {
            return write(self.start(outcome));
        }
        let comment = format!(" # {}\n", Note::codes(&self.subject.notes));
        let out = self.start(outcome);
        write(out);
        out.pop();
        out.extend(comment.as_bytes());
    }

    /// Says something of the whole input.
    pub fn remark(&mut self, remark: String) {
        let remarks = &mut self.written.remarks;
        if remarks.len() < MOST_REMARKS && !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }

    /// A result that is written already.
    pub fn verbatim(&mut self, outcome: Option<Outcome>, result: &[u8]) {
        self.start(outcome).extend(result);
    }

    /// Lets the last result be left out where an earlier one has the same `key`.
    pub fn key(&mut self, key: Box<[u8]>) {
        self.written.keys.push((self.start..self.written.bytes.len(), key));
    }

    /// What stands for a puzzle without an answer.
    pub fn refuse(&mut self, outcome: Outcome, puzzle: Option<&[u8]>, cause: impl Display) {
        self.written.has_refused = true;
        self.written.lacked_memory |= self.is_short_of_memory(outcome);
        let cause: &dyn Display = if self.is_short_of_memory(outcome) { &SHORT_OF_MEMORY } else { &cause };
        match self.format {
            Format::Line | Format::Rows => {
                self.line(Some(outcome), format_args!("# {}: {cause}", outcome.name()))
            }
            // With no column for the cause, the record would pass for a result.
            Format::Csv | Format::Jsonl if !self.table.added.contains(&"detail") => {
                self.subject.notes.push(Note::new("left_out", cause.to_string()));
                self.start(Some(outcome));
            }
            _ => self.fields(
                Some(outcome),
                puzzle,
                &[],
                &mut [("detail", Field::Word(cause.to_string().into()))],
            ),
        }
    }

    fn is_short_of_memory(&self, outcome: Outcome) -> bool {
        outcome == Outcome::Unknown && self.subject.budget.as_ref().is_some_and(Budget::is_short_of_memory)
    }

    /// The same with an operation's error for its cause.
    pub fn refuse_for(&mut self, puzzle: &[u8], error: &Error) {
        self.subject.notes.extend_from_slice(error.notes());
        self.refuse(Outcome::from(error), Some(puzzle), error);
    }

    /// The same for an operation whose results have a status, which is all that running out of time needs.
    pub fn fail(&mut self, puzzle: &[u8], error: &Error) {
        match Outcome::from(error) {
            Outcome::Unknown => self.status(Outcome::Unknown, puzzle, None),
            Outcome::Invalid => self.invalid(error),
            _ => self.refuse_for(puzzle, error),
        }
    }

    pub fn invalid(&mut self, error: &Error) {
        self.subject.notes.extend_from_slice(error.notes());
        match self.format {
            Format::Json => {
                let notes = self.subject.notes.clone();
                json::write_invalid(error, &notes, self.start(Some(Outcome::Invalid)));
            }
            _ => self.refuse(Outcome::Invalid, None, error),
        }
    }

    /// Writes a result as JSON, CSV or JSON Lines. It takes the `fields`.
    pub fn fields(
        &mut self,
        outcome: Option<Outcome>,
        puzzle: Option<&[u8]>,
        changes: &[(usize, Carried)],
        fields: &mut [(&str, Field)],
    ) {
        let (notation, format) = (self.notation, self.format);
        let Subject { source, matches, .. } = self.subject;
        let rules = self.subject.rules.as_ref().map_or(Field::Absent, Field::json);
        if format == Format::Jsonl
            && matches!(source, Some(Source::Row(row, _)) if str::from_utf8(row).is_err())
        {
            self.subject
                .notes
                .push(Note::text_ignored("bytes that aren't UTF-8 were replaced; save the file as UTF-8"));
        }
        let (mut notes, mut mistakes) =
            (self.subject.notes.clone(), std::mem::take(&mut self.subject.mistakes));
        self.start(outcome);
        let Self { table, written, .. } = self;
        let own = [puzzle.map_or(Field::Absent, Field::Digits), rules];
        let row = Row { source, changes, own: &own, notation };
        if format == Format::Csv
            && let Some(note) = table.write_carried(&row, &mut written.bytes)
        {
            written.notes.push((self.subject.number, note.clone()));
            notes.push(note);
        }
        let mut field_for = |name: &str| match name {
            "status" => outcome.map_or(Field::Absent, |outcome| Field::word(outcome.name())),
            "solution_matches" => matches.map_or(Field::Absent, Field::flag),
            "mistakes" => std::mem::take(&mut mistakes),
            "notes" if notes.is_empty() => Field::Absent,
            "notes" => Field::json(&notes),
            _ => fields
                .iter_mut()
                .find(|field| field.0 == name)
                .map_or(Field::Absent, |field| std::mem::take(&mut field.1)),
        };
        let added = table.added.iter().map(|name| field_for(name));
        match format {
            Format::Csv => write_csv_fields(added, notation, &mut written.bytes),
            Format::Jsonl => table.write_object(&row, added, &mut written.bytes),
            _ => {
                written.bytes.push(b'{');
                let mut write =
                    |name, field: &Field| field.write_member(["", name], notation, &mut written.bytes);
                table.added.iter().zip(added).for_each(|(name, field)| write(name, &field));
                fields.iter().for_each(|(name, field)| write(name, field));
                written.bytes.push(b'}');
            }
        }
    }

    /// The first result brings it.
    pub fn header(&mut self) {
        if self.format == Format::Csv {
            self.table.write_header(&mut self.written.bytes);
        }
    }

    /// Counts a result, and sets it apart from the one before.
    #[inline]
    fn start(&mut self, outcome: Option<Outcome>) -> &mut Vec<u8> {
        *outcome.map_or(&mut self.written.others, |outcome| &mut self.written.tally[outcome as usize]) += 1;
        self.count += 1;
        self.written.has_refused |= self.subject.matches == Some(false);
        if !self.subject.notes.is_empty() {
            let number = self.subject.number;
            self.written.notes.extend(self.subject.notes.drain(..).map(|note| (number, note)));
        }
        if self.count == 1 {
            self.header();
        }
        self.start = self.written.bytes.len();
        match (self.format, self.count == 1) {
            (Format::Json, false) => self.written.bytes.extend(b",\n"),
            (Format::Json, true) | (Format::Rows, false) => self.written.bytes.push(b'\n'),
            _ => {}
        }
        &mut self.written.bytes
    }
}
