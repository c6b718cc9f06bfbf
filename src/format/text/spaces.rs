//! Grids whose blanks are spaces, so that only a digit's column tells its cell.

use crate::error::Error;
use crate::format::line::{Row, RowStyle, digit_or_space, grid};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::note::Note;

/// There is room for 9 cells on a line without a frame, and for 25 in a frame.
const LONGEST_BARE_LINE: usize = 47;
const LONGEST_FRAMED_LINE: usize = 120;

/// A line whose spaces may be blanks.
pub struct SpacedLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl SpacedLine<'_> {
    /// The character in a column. Beyond the end of the line it is a bar, which is neither a digit nor a space.
    fn at(&self, column: usize) -> u8 {
        self.text.as_bytes().get(column).copied().unwrap_or(b'|')
    }
}

/// Whether a line has nothing but digits, spaces and bars. Only several together tell whether its spaces are cells.
pub fn is_in_columns(text: &str) -> bool {
    let is_bare_row =
        text.len() <= LONGEST_BARE_LINE && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|'));
    // Fewer than four spaces are a blank line, and not a row of blanks.
    let is_blank_line = text.len() < 4 && text.trim().is_empty();
    (is_bare_row && !is_blank_line) || is_framed_row(text)
}

/// Whether a line has single digits between bars. There, letters that stand alone are the digits of a large grid.
fn is_framed_row(text: &str) -> bool {
    let is_framed =
        text.len() <= LONGEST_FRAMED_LINE && text.trim().starts_with('|') && text.trim().ends_with('|');
    let has_inner_bar = text.matches('|').count() > 2;
    // A row that writes its blanks as x doesn't use spaces for them.
    let has_written_blank = text.contains(['x', 'X']);
    let is_digit_or_empty =
        |word: &str| matches!(word.as_bytes(), [] | [b'1'..=b'9' | b'a'..=b'y' | b'A'..=b'Y']);
    is_framed && has_inner_bar && !has_written_blank && text.split([' ', '|']).all(is_digit_or_empty)
}

/// The grids that some lines make, if their spaces are blanks.
pub fn read(lines: &[SpacedLine], notation: &Notation) -> Option<Vec<Result<Puzzle, Error>>> {
    let likely_size = if matches!(lines.len(), 4 | 6 | 12 | 16 | 25) { lines.len() } else { 9 };
    let size = notation.size().unwrap_or(likely_size);
    let first = lines.first()?.text;
    let starts_with_puzzle_number = lines.len() % size == 1 && !first.contains(' ') && first.len() < size;
    let rows = if starts_with_puzzle_number { &lines[1..] } else { lines };
    let is_framed = rows.iter().all(|row| is_framed_row(row.text));
    let has_one_sign_per_digit = is_framed || (size <= 9 && !notation.has_symbols());
    if !has_one_sign_per_digit || rows.is_empty() || !rows.len().is_multiple_of(size) {
        return None;
    }
    rows.chunks(size).map(|rows| read_grid(rows, notation)).collect()
}

/// Reads the lines of one grid. `None` if their spaces don't look like blanks.
fn read_grid(lines: &[SpacedLine], notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let size = lines.len();
    let width = lines.iter().map(|line| line.text.len()).max()?;
    let has_bars = lines.iter().any(|line| line.text.contains('|'));
    let columns = columns_of_cells(lines, width, has_bars)?;

    // A table with a bar beside each cell needs no counting of columns.
    let has_bar_at_each_cell = lines[0].text.matches('|').count() + 1 >= size;
    let has_blank = |line: &&SpacedLine| columns.iter().any(|&column| line.at(column) == b' ');
    if has_bar_at_each_cell || lines.iter().filter(has_blank).count() < 2 {
        return None;
    }
    // An editor may strip the spaces from the ends of all rows. If it hasn't, a short row has lost a cell.
    let is_padded = lines.iter().any(|line| line.text.ends_with([' ', '|']));
    if is_padded && let Some(short) = lines.iter().find(|line| line.text.len() != width) {
        let detail = format!(
            "with spaces for blanks, all rows must be as long; this one has {} characters, another {width}",
            short.text.len()
        );
        return Some(Err(Error::grid(detail).on_line(short.number)));
    }

    let token = |sign: u8| {
        if sign.is_ascii_alphabetic() { notation.token(sign.into()) } else { digit_or_space(sign) }
    };
    let mut rows = Vec::new();
    for line in lines {
        let tokens = columns.iter().map(|&column| token(line.at(column))).collect();
        // A row's text is searched for boxes, which only bars can show here.
        let text = if has_bars { line.text } else { "" };
        rows.push(Row { line: line.number, text: text.into(), tokens, style: RowStyle::Plain });
    }
    Some(grid(&rows, size, notation).map(|puzzle| puzzle.noting([Note::blanks_inferred()])))
}

/// The columns of text in which a grid's cells stand. Where some have no digit at all, the spacing must be even.
fn columns_of_cells(lines: &[SpacedLine], width: usize, has_bars: bool) -> Option<Vec<usize>> {
    let size = lines.len();
    let has_digit = |column: &usize| lines.iter().any(|line| line.at(*column).is_ascii_alphanumeric());
    let used: Vec<usize> = (0..width).filter(has_digit).collect();
    if used.len() == size {
        return Some(used);
    }
    if has_bars {
        // In a frame whose bars take the place of spaces, each cell is in the middle of an equal part of the line.
        let step = (width - 1) / size;
        let fits =
            step >= 2 && width == step * size + 1 && used.iter().all(|column| column % step == step / 2);
        return fits.then(|| (0..size).map(|cell| cell * step + step / 2).collect());
    }
    // The cells touch, or have one space between them.
    for step in [1, 2] {
        let last_column = step * (size - 1);
        if last_column < width && width <= step * size && used.iter().all(|column| column % step == 0) {
            return Some((0..size).map(|cell| cell * step).collect());
        }
    }
    None
}
