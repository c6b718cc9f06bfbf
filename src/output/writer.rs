//! Writes a batch's results in the format that was asked for, and counts them.

use std::fmt::Display;
use std::io::Write;

use super::added::AddedFields;
use super::field::{NamedField, ResultField};
use super::format::Format;
use super::outcome::Outcome;
use super::table::{Change, ResultRow, Table};
use super::written::{KeyedResult, MOST_REMARKS, PuzzleNote, Written};
use super::{csv, json, json_lines, text};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::{KeptRecord, Notation};
use crate::note::Note;
use crate::rules::Rules;

const SHORT_OF_MEMORY: &str = "the server had too little memory to spare for this puzzle";
const CLASSIC_WIDTH: usize = 9;

/// What is known of the puzzle whose result comes next.
#[derive(Default)]
pub struct Subject<'a> {
    /// Its place in the input, counted from 1.
    pub number: usize,
    /// The record that it was read from, if that was kept.
    pub source: Option<KeptRecord<'a>>,
    /// The width of its grid. A classic grid needs none.
    pub width: Option<usize>,
    /// Its own rules, if it has any and there is no record to carry them.
    pub rules: Option<Box<Rules>>,
    /// The notes that go out with its result.
    pub notes: Vec<Note>,
    /// Whether its solution column solves it, if that was checked.
    pub solution_matches: Option<bool>,
    /// The player's mistakes, if its record has `givens`.
    pub mistakes: ResultField<'static>,
    /// What it may spend, which tells whether it ran out of time or of memory.
    pub budget: Option<Budget>,
}

impl Subject<'_> {
    /// Whether its result has more to say than a status and a solution.
    #[inline]
    fn has_findings(&self) -> bool {
        !self.notes.is_empty() || self.solution_matches.is_some() || !self.mistakes.is_absent()
    }

    #[inline]
    fn has_wrong_solution(&self) -> bool {
        self.solution_matches == Some(false)
    }

    /// Whether it came to this `outcome` for lack of memory, and not of time.
    fn lacked_memory(&self, outcome: Outcome) -> bool {
        outcome == Outcome::Unknown && self.budget.as_ref().is_some_and(Budget::is_short_of_memory)
    }

    /// Whether it came from a row of a table with bytes that aren't UTF-8.
    fn has_invalid_utf8(&self) -> bool {
        matches!(self.source, Some(KeptRecord::Row(row, _)) if str::from_utf8(row).is_err())
    }
}

/// Writes the results for some puzzles of a batch, one after another. Each is about the current `subject`.
///
/// A result's `outcome` is `None` where it has no status, because its operation solves nothing.
pub struct Writer<'a> {
    pub notation: &'a Notation,
    pub format: Format,
    pub subject: Subject<'a>,
    table: Table<'a>,
    /// How many results the batch has so far, with those of earlier pieces.
    result_count: usize,
    /// Where the last result starts in the written bytes.
    start_of_last_result: usize,
    written: Written,
}

impl<'a> Writer<'a> {
    /// Makes room for about `expected` results, which follow `earlier` ones of the same batch.
    pub fn new(
        notation: &'a Notation,
        format: Format,
        table: Table<'a>,
        earlier: usize,
        expected: usize,
    ) -> Self {
        // These are the bytes that the solution of a classic puzzle takes, or a little more.
        let usual_length = match format {
            Format::Csv | Format::Jsonl => 300,
            Format::Json => 120,
            Format::Line | Format::Rows | Format::Text | Format::Html => 92,
        };
        Self {
            notation,
            format,
            subject: Subject::default(),
            table,
            result_count: earlier,
            start_of_last_result: 0,
            written: Written { bytes: Vec::with_capacity(expected * usual_length), ..Written::default() },
        }
    }

    pub fn finish(self) -> Written {
        self.written
    }

    pub fn byte_count(&self) -> usize {
        self.written.bytes.len()
    }

    /// Writes a puzzle's status, with its solution if there is one to show.
    #[inline]
    pub fn write_status(&mut self, outcome: Outcome, puzzle: &[u8], solution: Option<&[u8]>) {
        if solution.is_none() && self.subject.lacked_memory(outcome) {
            self.refuse(outcome, Some(puzzle), SHORT_OF_MEMORY);
            return;
        }
        let notation = self.notation;
        match self.format {
            Format::Line => {
                self.write_grid_line(Some(outcome), solution.unwrap_or(puzzle), &[outcome.name()])
            }
            Format::Json if !self.subject.has_findings() => {
                json::write_status(outcome, solution, notation, self.start_result(Some(outcome)));
            }
            Format::Rows => match solution {
                Some(solution) => {
                    let width = self.subject.width.unwrap_or(CLASSIC_WIDTH);
                    text::write_rows(solution, width, notation, self.start_result(Some(outcome)));
                }
                None => self.refuse(outcome, Some(puzzle), outcome.cause()),
            },
            Format::Text => self.refuse(outcome, Some(puzzle), outcome.cause()),
            _ => {
                let solution = solution.map_or(ResultField::Absent, ResultField::Digits);
                self.write_fields(Some(outcome), Some(puzzle), &mut [("solution", solution)]);
            }
        }
    }

    /// Writes a result that is one word: alone on a line in plain text, and else in the column of this `name`.
    pub fn write_word(&mut self, puzzle: &[u8], name: &'static str, word: &str) {
        match self.format {
            Format::Line | Format::Rows => self.write_line(None, word),
            _ => self.write_fields(None, Some(puzzle), &mut [(name, ResultField::word(word))]),
        }
    }

    /// Writes another puzzle in the place of the subject, with `changes` to its record.
    pub fn write_variation(&mut self, puzzle: &[u8], changes: &[Change]) {
        match self.format {
            Format::Csv | Format::Jsonl => self.write_record(None, Some(puzzle), changes, &mut []),
            Format::Json => self.write_fields(None, None, &mut [("puzzle", ResultField::Digits(puzzle))]),
            _ => self.write_grid_line(None, puzzle, &[]),
        }
    }

    /// Writes a result that is some lines of sentences.
    pub fn write_sentences(&mut self, outcome: Option<Outcome>, text: &str) {
        self.write_line(outcome, text.trim_end_matches('\n'));
    }

    /// Writes a result that is one line of text.
    fn write_line(&mut self, outcome: Option<Outcome>, text: impl Display) {
        self.write_commented_line(outcome, |out| {
            // Writing to memory can't fail.
            let _ = writeln!(out, "{text}");
        });
    }

    /// Writes a result that is a grid on one line, with some words after it.
    #[inline]
    pub fn write_grid_line(&mut self, outcome: Option<Outcome>, cells: &[u8], words: &[&str]) {
        let notation = self.notation;
        self.write_commented_line(outcome, |out| text::write_line(cells, words, notation, out));
    }

    /// Lets `write_line` write a whole line, and puts the codes of the subject's notes in a comment at its end.
    #[inline]
    fn write_commented_line(&mut self, outcome: Option<Outcome>, write_line: impl FnOnce(&mut Vec<u8>)) {
        if self.subject.has_wrong_solution() {
            let note = Note::new("wrong_solution", "the solution column doesn't solve the puzzle");
            self.subject.notes.push(note);
        }
        if self.subject.notes.is_empty() {
            write_line(self.start_result(outcome));
            return;
        }
        let comment = format!(" # {}\n", Note::codes(&self.subject.notes));
        let out = self.start_result(outcome);
        write_line(out);
        // The comment takes the place of the line break.
        out.pop();
        out.extend(comment.as_bytes());
    }

    /// Writes a result that has no status and is in the right format already.
    pub fn write_verbatim(&mut self, result: &[u8]) {
        self.start_result(None).extend(result);
    }

    /// Says something of the whole input, unless that has been said.
    pub fn remark(&mut self, remark: String) {
        let remarks = &mut self.written.remarks;
        if remarks.len() < MOST_REMARKS && !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }

    /// Lets the last result be left out where an earlier one has the same `key`.
    pub fn key_last_result(&mut self, key: Box<[u8]>) {
        let range = self.start_of_last_result..self.written.bytes.len();
        self.written.keyed.push(KeyedResult { range, key });
    }

    /// Writes why a puzzle has no answer, in the place of its result.
    pub fn refuse(&mut self, outcome: Outcome, puzzle: Option<&[u8]>, cause: impl Display) {
        let lacked_memory = self.subject.lacked_memory(outcome);
        self.written.has_refused = true;
        self.written.lacked_memory |= lacked_memory;
        let cause: &dyn Display = if lacked_memory { &SHORT_OF_MEMORY } else { &cause };
        match self.format {
            Format::Line | Format::Rows | Format::Text => {
                self.write_line(Some(outcome), format_args!("# {}: {cause}", outcome.name()));
            }
            // With no column for the cause, the record would pass for a result. So it is only counted.
            Format::Csv | Format::Jsonl if !self.table.added.contains(&"detail") => {
                self.subject.notes.push(Note::new("left_out", cause.to_string()));
                self.start_result(Some(outcome));
            }
            _ => {
                let detail = ResultField::Word(cause.to_string().into());
                self.write_fields(Some(outcome), puzzle, &mut [("detail", detail)]);
            }
        }
    }

    /// Refuses a puzzle, with an operation's error as the cause.
    pub fn refuse_for(&mut self, puzzle: &[u8], error: &Error) {
        self.subject.notes.extend_from_slice(error.notes());
        self.refuse(Outcome::from(error), Some(puzzle), error);
    }

    /// Writes the error of an operation whose results have a status. If time ran out, the status says it all.
    pub fn write_failure(&mut self, puzzle: &[u8], error: &Error) {
        match Outcome::from(error) {
            Outcome::Unknown => self.write_status(Outcome::Unknown, puzzle, None),
            Outcome::Invalid => self.write_invalid(error),
            _ => self.refuse_for(puzzle, error),
        }
    }

    /// Writes the result for a puzzle that couldn't be read or is unsupported.
    pub fn write_invalid(&mut self, error: &Error) {
        self.subject.notes.extend_from_slice(error.notes());
        if self.format == Format::Json {
            let notes = self.subject.notes.clone();
            json::write_invalid(error, &notes, self.start_result(Some(Outcome::Invalid)));
        } else {
            self.refuse(Outcome::Invalid, None, error);
        }
    }

    /// Writes a result as JSON, CSV or JSON Lines. The values are moved out of `fields`.
    #[inline]
    pub fn write_fields(
        &mut self,
        outcome: Option<Outcome>,
        puzzle: Option<&[u8]>,
        fields: &mut [NamedField],
    ) {
        self.write_record(outcome, puzzle, &[], fields);
    }

    /// Writes a result as JSON, CSV or JSON Lines. In the last two, the subject's record comes first, with the
    /// `changes` made.
    fn write_record(
        &mut self,
        outcome: Option<Outcome>,
        puzzle: Option<&[u8]>,
        changes: &[Change],
        fields: &mut [NamedField],
    ) {
        if self.format == Format::Jsonl && self.subject.has_invalid_utf8() {
            let note = Note::text_ignored("bytes that aren't UTF-8 were replaced; save the file as UTF-8");
            self.subject.notes.push(note);
        }
        let row = ResultRow {
            source: self.subject.source,
            changes,
            puzzle: puzzle.map_or(ResultField::Absent, ResultField::Digits),
            rules: ResultField::optional_json(&self.subject.rules),
            notation: self.notation,
        };
        let mut added = AddedFields {
            outcome,
            solution_matches: self.subject.solution_matches,
            mistakes: std::mem::take(&mut self.subject.mistakes),
            notes: self.subject.notes.clone(),
            of_operation: fields,
        };
        self.start_result(outcome);

        let table = &self.table;
        let out = &mut self.written.bytes;
        match self.format {
            Format::Csv => {
                if let Some(note) = csv::write_start_of_line(table, &row, out) {
                    self.written.notes.push(PuzzleNote { number: self.subject.number, note: note.clone() });
                    added.notes.push(note);
                }
                csv::write_end_of_line(table.added.iter().map(|name| added.take(name)), self.notation, out);
            }
            Format::Jsonl => {
                json_lines::write_line(table, &row, table.added.iter().map(|name| added.take(name)), out);
            }
            _ => added.write_object(&table.added, self.notation, out),
        }
    }

    /// Writes the header, if the format has one. The first result does so by itself.
    pub fn write_header(&mut self) {
        if self.format == Format::Csv {
            csv::write_header(&self.table, &mut self.written.bytes);
        }
    }

    /// Counts a result, takes the subject's notes, and writes what goes before the result: a header or a
    /// separator. Returns the bytes to write the result to.
    #[inline]
    fn start_result(&mut self, outcome: Option<Outcome>) -> &mut Vec<u8> {
        self.written.count(outcome);
        self.result_count += 1;
        self.written.has_refused |= self.subject.has_wrong_solution();
        if !self.subject.notes.is_empty() {
            let number = self.subject.number;
            self.written.notes.extend(self.subject.notes.drain(..).map(|note| PuzzleNote { number, note }));
        }
        let is_first = self.result_count == 1;
        if is_first {
            self.write_header();
        }
        self.start_of_last_result = self.written.bytes.len();
        match self.format {
            Format::Json if is_first => self.written.bytes.push(b'\n'),
            Format::Json => self.written.bytes.extend(b",\n"),
            Format::Rows | Format::Text if !is_first => self.written.bytes.push(b'\n'),
            _ => {}
        }
        &mut self.written.bytes
    }
}
