//! Puzzles that are written on one line, alone or among other columns.

use super::error::{LOST_LINE_ENDS, ReadError};
use super::notation::{Mark, Notation};
use super::row;
use super::row::counts_up;
use crate::puzzle::{Grid, Line};

/// Names that a header gives to the column of puzzles.
const COLUMN_NAMES: [&str; 9] =
    ["puzzle", "puzzles", "quiz", "quizzes", "question", "grid", "board", "sudoku", "givens"];

/// Where on each line the puzzle stands.
#[derive(Clone, Copy)]
pub struct Column {
    delimiter: u8,
    index: usize,
}

impl Column {
    /// The column that a header line names.
    pub fn named_in(header: &str) -> Option<Self> {
        let delimiter = [b'\t', b';', b','].into_iter().find(|&sign| header.as_bytes().contains(&sign))?;
        let names = || header.split(char::from(delimiter)).map(|name| name.trim_matches([' ', '"', '\'']));
        let index = COLUMN_NAMES
            .iter()
            .find_map(|known| names().position(|name| name.eq_ignore_ascii_case(known)))?;
        Some(Self { delimiter, index })
    }

    /// The only column, if a header line is just its name. A title would have a capital.
    pub fn is_alone_in(header: &str) -> bool {
        COLUMN_NAMES.contains(&header.trim().trim_matches('"'))
    }

    /// The column of the one 81-cell word of `line` that has blanks.
    pub fn seen_in(line: &[u8]) -> Option<Self> {
        let delimiter = [b'\t', b';', b',', b' '].into_iter().find(|sign| line.contains(sign))?;
        let is_puzzle = |field: &[u8]| classic(unquoted(field)).is_some_and(|cells| cells.contains(&0));
        Some(Self { delimiter, index: line.split(|&byte| byte == delimiter).position(is_puzzle)? })
    }

    /// This column of `line`. Delimiters between quotes don't count.
    pub fn of(self, mut line: &[u8]) -> Option<&[u8]> {
        let end_of_field = |rest: &[u8]| {
            let quoted =
                rest.strip_prefix(b"\"").and_then(|inside| memchr::memchr(b'"', inside)).unwrap_or(0);
            memchr::memchr(self.delimiter, &rest[quoted..]).map(|end| quoted + end)
        };
        for _ in 0..self.index {
            line = &line[end_of_field(line)? + 1..];
        }
        Some(unquoted(&line[..end_of_field(line).unwrap_or(line.len())]))
    }
}

fn unquoted(field: &[u8]) -> &[u8] {
    field.strip_prefix(b"\"").and_then(|inside| inside.strip_suffix(b"\"")).unwrap_or(field)
}

/// Exactly 81 digits and dots. Written without branches, so that it compiles to vector instructions.
#[inline]
pub fn classic(bytes: &[u8]) -> Option<Line> {
    let bytes: &Line = bytes.try_into().ok()?;
    let mut cells = [0; 81];
    let mut wrong = 0;
    for (cell, &byte) in cells.iter_mut().zip(bytes) {
        let digit = byte.wrapping_sub(b'0');
        *cell = if digit <= 9 { digit } else { 0 };
        wrong |= u8::from((digit > 9) & (byte != b'.'));
    }
    (wrong == 0).then_some(cells)
}

/// The puzzle on a line, or what is wrong with it. `None` if the line doesn't look like a whole puzzle.
pub fn read(text: &str, notation: &Notation) -> Option<Result<Grid, ReadError>> {
    let marks_of = |word: &str| word.chars().map(|character| notation.mark(character)).collect::<Vec<_>>();
    let longest_row = notation.size().map_or(27, |size| size + size / 2 + 2);

    if let Some(marks) = rejoined(text, notation) {
        return Some(flat(&marks, notation));
    }
    // A frame whose line end was lost is a damaged row, and mustn't make this a file of one-line puzzles.
    if text.contains("+--") {
        return None;
    }
    let words =
        || text.split(|character: char| character.is_whitespace() || ",;|\"'=:/&[]()".contains(character));
    let is_small_puzzle = |word: &str| {
        notation.size().is_none() && word.len() == 16 && word.len() + 1 < text.trim().len() && {
            let marks = marks_of(word);
            marks.iter().all(|mark| mark.fits(4)) && marks.iter().any(|mark| mark.value() != Some(0))
        }
    };
    let long = words().filter(|word| word.len() > longest_row || is_small_puzzle(word)).map(marks_of);
    let mut found: Vec<Vec<Mark>> =
        long.filter(|marks| marks.len() >= 10 && looks_like_cells(marks, notation)).collect();
    // Ids are shorter than puzzles, and solutions have no blanks.
    let longest = found.iter().map(Vec::len).max().unwrap_or(0);
    found.retain(|marks| marks.len() * 4 >= longest * 3);
    let mut with_blanks = found.iter().filter(|marks| marks.iter().any(|mark| mark.value() == Some(0)));
    match (with_blanks.next().or(found.first()), with_blanks.next()) {
        (Some(_), Some(_)) => Some(Err(ReadError::grid(
            "several puzzles on one line; give each its own line, or name the column `puzzle` in a header",
        ))),
        (Some(marks), None) => Some(flat(marks, notation)),
        (None, _) => {
            let marks = row::marks(row::unbracketed(text), notation);
            let has_digit =
                marks.iter().any(|mark| !matches!(mark, Mark::Blank('-' | '_' | '*' | '.' | ' ')));
            let is_whole = notation.size_of_flat(marks.len()).is_ok() && !text.contains('-');
            (marks.len() > longest_row && (has_digit || is_whole) && looks_like_cells(&marks, notation))
                .then(|| separated(text, &marks, notation))
        }
    }
}

/// Whether an input's only line was many, before `curl -d` stripped their ends: a puzzle hides in a comment,
/// or there are the cells of several.
pub fn has_run_together(line: &[u8]) -> bool {
    let holds_puzzle =
        |run: &&[u8]| run.len() >= 81 && run.iter().filter(|byte| b"0.".contains(byte)).count() > 8;
    let puzzles_in =
        |text: &[u8]| text.split(|byte| !byte.is_ascii_digit() && *byte != b'.').filter(holds_puzzle).count();
    puzzles_in(line) > 1 || memchr::memchr(b'#', line).is_some_and(|start| puzzles_in(&line[start..]) > 0)
}

/// Whether marks are mostly cells, and not a rule under a title.
fn looks_like_cells(marks: &[Mark], notation: &Notation) -> bool {
    let size = notation.size().unwrap_or(if marks.len() > 100 { marks.len().isqrt() } else { 9 });
    let cells = marks.iter().filter(|mark| matches!(mark, Mark::Number(_)) || mark.fits(size)).count();
    let is_rule = marks.iter().all(|mark| matches!(mark, Mark::Blank('-' | '_' | '*') | Mark::Unknown(_)));
    let is_exact = marks.len() == size * size;
    if is_exact { cells * 5 > marks.len() } else { !is_rule && cells * 5 >= marks.len() * 4 }
}

/// A line whose cells have separators. Words of uneven length would mean that a cell has slipped.
fn separated(text: &str, marks: &[Mark], notation: &Notation) -> Result<Grid, ReadError> {
    let text = row::unbracketed(text);
    let mut lengths = row::words(text).map(|word| notation.cell(word).map_or(word.chars().count(), |_| 1));
    let first = lengths.next();
    let lost_line_ends = row::fields(text).map_or(row::words(text).count(), |fields| fields.len()) == 73;
    // Ten rows that ran together, the first a header, have 81 fields too.
    let has_header = marks.contains(&Mark::Blank(' ')) && counts_up(marks.iter().take(9));
    if lost_line_ends || has_header || !lengths.all(|length| Some(length) == first) {
        return Err(ReadError::grid(format!(
            "the cells on this line don't fall into even rows. {LOST_LINE_ENDS}"
        )));
    }
    flat(marks, notation)
}

/// Nine rows of nine that lost their line ends, so that each row's last cell touches the next one's first.
fn rejoined(text: &str, notation: &Notation) -> Option<Vec<Mark>> {
    if notation.size().is_some_and(|size| size != 9) || text.len() > 2000 {
        return None;
    }
    let mut marks = Vec::new();
    if let Some(fields) = row::fields(text).filter(|fields| fields.len() == 73) {
        for (i, field) in fields.iter().enumerate() {
            let is_joint = i % 8 == 0 && i % 72 != 0;
            match field.chars().count() {
                _ if !is_joint => marks.push(notation.cell(field)?),
                0 => marks.extend([Mark::Blank(' '); 2]),
                2 => marks.extend(field.chars().map(|character| notation.mark(character))),
                // A lone digit could end one row or start the next.
                _ => return None,
            }
        }
        return Some(marks);
    }
    let blanks_are_dashes = !text.contains(['.', '0']);
    let mut breaks = [0_u16; 9];
    for word in row::words(text) {
        let word =
            if blanks_are_dashes || !word.contains("---") { word } else { word.trim_matches(['-', '*']) };
        for piece in
            word.split(|c| c == '-' && !blanks_are_dashes && word.contains("---")).filter(|p| !p.is_empty())
        {
            *breaks.get_mut(marks.len() / 9)? |= 1 << (marks.len() % 9) & !1;
            marks.extend(piece.chars().map(|character| notation.mark(character)));
        }
    }
    let even = marks.len() == 81 && breaks.iter().all(|&row| row == breaks[0]);
    (even && looks_like_cells(&marks, notation)).then_some(marks)
}

pub fn flat(marks: &[Mark], notation: &Notation) -> Result<Grid, ReadError> {
    let size = notation.size_of_flat(marks.len())?;
    notation.grid(size, marks).map_err(|(_, error)| match notation.size() {
        // Most likely a 9×9 puzzle that was cut short.
        None if size < 9 => ReadError::grid(format!(
            "{} cells; a 9×9 grid has 81. As a smaller grid, {}",
            marks.len(),
            error.detail
        )),
        _ => error,
    })
}
