//! `#` starts a comment, except where it is part of a link, an id or a row of cells.

use super::line::holds_puzzle;
use super::row;
use super::splitter::Line;
use super::table::Table;
use super::titles::stated_box;
use crate::format::link;
use crate::format::notation::Notation;

/// This many rows under a header that all start with `#` settle that they are rows.
const MOST_HELD: usize = 200;

/// What a spreadsheet writes after `#` in a cell whose formula failed.
const SHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NUM!", "NAME?", "NULL!"];

#[derive(Default)]
pub struct Comments {
    /// Lines that are comments unless later ones show otherwise.
    held: Vec<Line>,
    /// Whether those are rows of a table, and not of a grid.
    are_records: bool,
    /// Whether the table's rows start with `#`, once that is known.
    table_has_hashes: Option<bool>,
    /// The last line was a row with `#` for blanks.
    in_hashed_grid: bool,
}

impl Comments {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// The lines that are settled with `line`, without their comments.
    pub fn sort(&mut self, line: Line, table: Option<&Table>, notation: &Notation) -> Vec<Line> {
        let text = line.text.trim_start_matches('\u{feff}').trim();
        let is_spare = text.chars().all(|c| ",;\t".contains(c));
        let is_record = !is_spare && table.is_some_and(|table| table.has_columns_of(text));
        let hashes = hashes_among_cells(text, notation);
        let was_in_grid = std::mem::take(&mut self.in_hashed_grid);
        if is_record && text.starts_with('#') && self.table_has_hashes != Some(false) {
            return self.hold(line, true);
        }
        if hashes == Some(false) && !was_in_grid {
            return self.hold(line, false);
        }
        if self.are_records && !self.held.is_empty() && (is_spare || text.starts_with('#')) {
            return Vec::new();
        }
        let is_data = is_record && !text.starts_with('#');
        if is_data {
            self.table_has_hashes.get_or_insert(false);
        }
        self.in_hashed_grid = hashes.is_some();
        let mut lines = std::mem::take(&mut self.held);
        if !self.in_hashed_grid {
            lines = lines.into_iter().map(without_comment).collect();
        }
        let is_whole = self.in_hashed_grid
            || (is_data
                && line
                    .text
                    .split('#')
                    .next()
                    .is_some_and(|start| !start.ends_with(' ') || !holds_puzzle(start)));
        lines.push(if is_whole { line } else { without_comment(line) });
        lines
    }

    fn hold(&mut self, line: Line, is_record: bool) -> Vec<Line> {
        self.held.push(line);
        self.are_records = is_record;
        let is_settled = self.held.len() >= MOST_HELD || (is_record && self.table_has_hashes == Some(true));
        if is_settled { self.release() } else { Vec::new() }
    }

    /// No line has come that doesn't start with `#`.
    pub fn release(&mut self) -> Vec<Line> {
        let lines = std::mem::take(&mut self.held);
        if self.are_records && !lines.is_empty() {
            self.table_has_hashes = Some(true);
            return lines;
        }
        lines.into_iter().map(without_comment).collect()
    }
}

fn without_comment(mut line: Line) -> Line {
    if let Some((before, after)) = line.text.split_once('#') {
        let starts_line = before.trim_start_matches('\u{feff}').trim().is_empty();
        if starts_line && stated_box(after).is_some() {
            return Line { text: after.into(), ..line };
        }
        // As in `Puzzle #3: 4…`, or a header whose first column is called `#`.
        let is_text = match starts_line {
            true => Table::headed_by(&line.text).is_some() && after.starts_with([',', ';', '\t']),
            false if holds_puzzle(before) => false,
            false => (holds_puzzle(after) && row::words(before).count() < 9) || is_among_cells(before, after),
        };
        let is_cell =
            SHEET_ERRORS.iter().any(|error| after.starts_with(error)) && line.text.contains([',', ';', '\t']);
        if !is_text && !is_cell && !link::is_playground(&line.text) {
            line.text.truncate(before.len());
        }
    }
    line
}

/// Whether a `#` has no space beside it, and nothing but several cells after it.
fn is_among_cells(before: &str, after: &str) -> bool {
    let has_cells = after.matches(|c: char| c.is_ascii_digit() || c == '.').count() >= 4;
    has_cells && !before.ends_with(' ') && !after.contains(char::is_alphabetic)
}

/// For a row or a one-line puzzle that has `#` among its cells: whether it can't as well be a comment.
fn hashes_among_cells(text: &str, notation: &Notation) -> Option<bool> {
    let size = notation.size().unwrap_or(9);
    let cells = || row::words(text).flat_map(str::chars);
    let hashes = text.matches('#').count();
    if hashes == 0 || !cells().all(|cell| cell.is_ascii_digit() || "#.".contains(cell)) {
        return None;
    }
    let (count, has_digit) = (cells().count(), text.contains(|cell: char| cell.is_ascii_digit()));
    let is_plain = has_digit
        && (count > size || !text.starts_with('#') || text.trim_start_matches(['#', ' ']).contains('#'));
    (count == size || count == size * size).then_some(is_plain)
}
