//! The columns of a table: as its header names them, or as its first row shows them.

use crate::format::carried::Columns;
use crate::format::csv::{DELIMITERS, split, split_bytes};
use crate::format::line::{Kind, Line, classic, holds_puzzle};
use crate::format::names::{PUZZLE_NAMES, is_solution_name, puzzle_among};

/// Beside a column of solutions, the first that isn't a mere label is that of the puzzles.
const LABELS: &str = ",#,id,no,number,index,key,hash,name,source,date,rating,difficulty,clues";

#[derive(Clone)]
pub struct Header {
    /// `None` if the table has no header.
    pub line: Option<usize>,
    /// Whether its records start with `#`, which else starts a comment.
    pub has_hashes: bool,
    pub columns: Columns,
    /// Without their padding. Columns that a row has shown have empty ones.
    pub names: Vec<String>,
}

impl Header {
    /// A line that names the column of puzzles or of solutions.
    pub fn read(line: &Line) -> Option<Self> {
        // A file that lost its line ends may start as a header does.
        let is_all = line.raw.end.is_empty() && matches!(line.kind, Kind::Puzzle(_)) && line.text.len() > 160;
        let text = Some(line.text.trim_matches(' ')).filter(|text| !is_all && !holds_puzzle(text))?;
        // The name of the only column. A title would have a capital.
        let lone = PUZZLE_NAMES.contains(&text.trim_matches('"')).then_some(b',');
        let delimiter = DELIMITERS.into_iter().find(|sign| text.as_bytes().contains(sign)).or(lone)?;
        let names: Vec<String> =
            split(text, delimiter)?.iter().map(|name| name.trim_matches([' ', '"', '\'']).into()).collect();
        let is_label = |name: &str| {
            is_solution_name(name) || LABELS.split(',').any(|label| name.eq_ignore_ascii_case(label))
        };
        let beside_solution = || {
            names
                .iter()
                .position(|name| !is_label(name))
                .filter(|_| names.iter().any(|name| is_solution_name(name)))
        };
        let puzzle = puzzle_among(names.iter().map(String::as_str)).or_else(beside_solution)?;
        let written = line.raw.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line.raw.bytes);
        let written = split_bytes(written, delimiter)?.into_iter().map(Vec::from).collect();
        Some(Self {
            line: Some(line.raw.number),
            has_hashes: false,
            columns: Columns::new(written, delimiter, puzzle),
            names,
        })
    }

    /// The columns of a row that has a field of 81 cells with blanks.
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

    /// The fields of a line that has as many as the header.
    pub fn record(&self, line: &str) -> Option<Vec<String>> {
        split(line, self.columns.delimiter)
            .filter(|fields| self.line.is_some() && fields.len() == self.names.len())
    }
}

pub fn is_classic_puzzle(field: &str) -> bool {
    classic(field.as_bytes()).is_some_and(|cells| cells.contains(&0))
}
