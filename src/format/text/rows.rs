//! The layout in which each line is a row of a grid. This file sorts the lines: into the rows of overlapping grids,
//! lines whose spaces may be blanks, and ordinary lines, which [`Runs`] gathers into grids.

use super::context::{Context, Prose};
use super::overlapping_rows::OverlappingRows;
use super::runs::{LONGEST_RUN, Runs};
use super::spaces::{self, SpacedLine, is_in_columns};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::line::{Line, LineContent, RawLine};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;

/// At most this many rows whose spaces may be blanks wait. It makes whole grids of 4, 6, 9, 12 and 16 rows.
const MOST_SPACED: usize = 144;

#[derive(Default)]
pub struct RowsParser {
    overlapping: OverlappingRows,
    /// Lines whose spaces may be blanks, and the frame lines between them.
    spaced: Vec<Line>,
    runs: Runs,
}

/// Reads a table's field that has one grid in rows.
pub fn read_one(text: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let mut rows = RowsParser::default();
    let mut out = Puzzles::default();
    let cx = &mut Context { notation, budget, wants_one: true, prose: &mut Prose::default(), out: &mut out };
    for (number, line) in (1..).zip(text.lines()) {
        let raw = RawLine { number, bytes: line.into(), end: b"\n", is_too_long: false };
        rows.take(Line::new(raw, notation, budget), cx);
    }
    rows.finish(cx);
    cx.finish();
    out.only()
}

impl RowsParser {
    /// Takes the next line of the text.
    pub fn take(&mut self, line: Line, cx: &mut Context) {
        if !self.overlapping.is_empty() && !self.overlapping.wants(&line, cx.notation) {
            self.end_overlapping(cx);
        }
        if !self.overlapping.wants(&line, cx.notation) {
            self.take_line_of_single_grid(line, cx);
            return;
        }
        self.overlapping.add(line);
        if self.overlapping.is_complete() {
            self.end_overlapping(cx);
        }
    }

    /// Reads the lines that were collected as the rows of overlapping grids, or as ordinary lines if they aren't such.
    fn end_overlapping(&mut self, cx: &mut Context) {
        if self.overlapping.has_board() {
            self.read_spaced(cx);
            self.runs.leave_over_last_title(cx);
            self.runs.end_grid(cx);
            self.overlapping.read_board(cx);
        } else {
            for line in self.overlapping.give_up() {
                self.take_line_of_single_grid(line, cx);
            }
        }
    }

    /// Takes a line that doesn't belong to overlapping grids. It waits if its spaces may be blanks.
    fn take_line_of_single_grid(&mut self, line: Line, cx: &mut Context) {
        let is_spaced = is_in_columns(&line.text);
        let has_nine_cells = matches!(&line.kind, LineContent::Cells(row) if row.tokens.len() == 9);
        let must_wait = if self.spaced.is_empty() {
            is_spaced && !has_nine_cells
        } else {
            is_spaced || is_horizontal_rule(&line)
        };
        if must_wait {
            self.spaced.push(line);
            if self.spaced_rows().len() == MOST_SPACED || self.spaced.len() >= LONGEST_RUN {
                self.read_spaced(cx);
            }
        } else {
            self.read_spaced(cx);
            self.runs.take(line, cx);
        }
    }

    /// The rows whose spaces may be blanks. They start with any full rows of the same grid, which have no blank and
    /// so were taken for ordinary rows.
    fn spaced_rows(&self) -> Vec<SpacedLine<'_>> {
        let run = self.runs.current();
        let unfinished_grid = &run[run.len() - run.len() % 9..];
        let full_rows = unfinished_grid.iter().rev().take_while(|row| is_in_columns(&row.text)).count();
        let mut rows = Vec::new();
        for row in &run[run.len() - full_rows..] {
            rows.push(SpacedLine { number: row.line, text: &row.text });
        }
        for line in &self.spaced {
            if is_in_columns(&line.text) {
                rows.push(SpacedLine { number: line.raw.number, text: &line.text });
            }
        }
        rows
    }

    /// Reads the waiting lines as grids with spaces for blanks, or as ordinary lines if they make no such grids.
    fn read_spaced(&mut self, cx: &mut Context) {
        if self.spaced.is_empty() {
            return;
        }
        let rows = self.spaced_rows();
        let first_line = rows[0].number;
        let grids = spaces::read(&rows, cx.notation);
        let lines = std::mem::take(&mut self.spaced);
        let Some(grids) = grids else {
            for line in lines {
                self.runs.take(line, cx);
            }
            return;
        };
        self.runs.end_before(first_line, cx);
        cx.out.note_shape(true);
        for grid in grids {
            cx.push(grid, first_line);
        }
    }

    /// Whether the rows that wait are those of 9×9 grids, of which the last ends on this line.
    pub fn ends_grid_on(&self, line: usize) -> bool {
        self.spaced.is_empty() && self.runs.ends_grid_on(line)
    }

    /// Whether the waiting rows are whole puzzles as they stand.
    pub fn could_be_whole(&self, notation: &Notation) -> bool {
        if !self.overlapping.is_empty() {
            return false;
        }
        if !self.spaced.is_empty() {
            return self.spaced_rows().len().is_multiple_of(9);
        }
        self.runs.could_be_whole(notation)
    }

    /// Reads all lines that wait.
    pub fn finish(&mut self, cx: &mut Context) {
        self.end_overlapping(cx);
        self.read_spaced(cx);
        self.runs.end_grid(cx);
    }
}

/// Whether a line is drawn between rows, as `---+---+---` is.
fn is_horizontal_rule(line: &Line) -> bool {
    matches!(line.kind, LineContent::Frame)
        || (line.text.contains("--") && line.text.chars().all(|c| "-+|* ".contains(c)))
}
