//! The columns of a table: as its header names them, or as its first row shows them.

use crate::format::carried::{Columns, Keep};
use crate::format::csv::{DELIMITERS, split, split_bytes};
use crate::format::line::{Line, LineContent, classic, holds_puzzle};
use crate::format::names::{PUZZLE_NAMES, is_solution_name, puzzle_among};

/// The names of columns that only label a puzzle.
const LABELS: [&str; 15] = [
    "",
    "#",
    "id",
    "no",
    "number",
    "index",
    "key",
    "hash",
    "name",
    "source",
    "date",
    "rating",
    "difficulty",
    "effort",
    "clues",
];
/// A longer line has room for about two puzzles.
const LONGEST_SINGLE_PUZZLE: usize = 160;

#[derive(Clone)]
pub struct Header {
    /// The number of the header's line, or `None` if the table has no header.
    pub line: Option<usize>,
    /// Whether the records start with `#`, which otherwise starts a comment.
    pub has_hashes: bool,
    pub columns: Columns,
    /// The columns' names without their padding. They are empty if the table has no header.
    pub names: Vec<String>,
}

impl Header {
    /// Reads a line that names the column of puzzles or of solutions.
    pub fn read(line: &Line) -> Option<Self> {
        // A file that lost its line ends may start as a header does.
        let is_whole_file = line.raw.end.is_empty()
            && matches!(line.kind, LineContent::Puzzle(_))
            && line.text.len() > LONGEST_SINGLE_PUZZLE;
        let text = line.text.trim_matches(' ');
        if is_whole_file || holds_puzzle(text) {
            return None;
        }
        let delimiter = match DELIMITERS.into_iter().find(|sign| text.as_bytes().contains(sign)) {
            Some(delimiter) => delimiter,
            // The table has only one column. A title would have a capital letter.
            None if PUZZLE_NAMES.contains(&text.trim_matches('"')) => b',',
            None => return None,
        };
        let names: Vec<String> =
            split(text, delimiter)?.iter().map(|name| name.trim_matches([' ', '"', '\'']).into()).collect();
        let puzzle = puzzle_column(&names)?;
        let without_bom = line.raw.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line.raw.bytes);
        let names_as_written = split_bytes(without_bom, delimiter)?.into_iter().map(Vec::from).collect();
        Some(Self {
            line: Some(line.raw.number),
            has_hashes: false,
            columns: Columns::new(names_as_written, delimiter, puzzle),
            names,
        })
    }

    /// Makes up the columns of a table without a header, from a row that has a 9×9 puzzle in one field.
    pub fn shown_by(row: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().chain([b' ']).find(|sign| row.as_bytes().contains(sign))?;
        let fields = split(row, delimiter)?;
        let puzzle = fields.iter().position(|field| is_classic_puzzle(field))?;
        let name = |place: usize| {
            if place == puzzle { "puzzle".into() } else { format!("column_{}", place + 1).into_bytes() }
        };
        let columns = Columns::new((0..fields.len()).map(name).collect(), delimiter, puzzle);
        Some(Self { line: None, has_hashes: false, columns, names: vec![String::new(); fields.len()] })
    }

    /// The column of answers, if there is one and they are to be graded.
    pub fn graded_column(&self, keep: Keep) -> Option<usize> {
        if keep.grades_answers { self.columns.answer } else { None }
    }

    /// The fields of a line, if there is a real header and the line has as many fields as that.
    pub fn record(&self, line: &str) -> Option<Vec<String>> {
        let fields = split(line, self.columns.delimiter)?;
        (self.line.is_some() && fields.len() == self.names.len()).then_some(fields)
    }
}

/// The column that is named for puzzles. Beside a column of solutions, the first that isn't a mere label will do.
fn puzzle_column(names: &[String]) -> Option<usize> {
    if let Some(column) = puzzle_among(names.iter().map(String::as_str)) {
        return Some(column);
    }
    if !names.iter().any(|name| is_solution_name(name)) {
        return None;
    }
    let is_label = |name: &str| LABELS.iter().any(|label| name.eq_ignore_ascii_case(label));
    names.iter().position(|name| !is_solution_name(name) && !is_label(name))
}

/// Whether a field is 81 cells with at least one blank.
pub fn is_classic_puzzle(field: &str) -> bool {
    classic(field.as_bytes()).is_some_and(|cells| cells.contains(&0))
}
