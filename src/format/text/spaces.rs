//! Grids whose blanks are spaces, so that only a digit's column tells its cell.

use crate::error::Error;
use crate::format::line::{Look, Row, digit_or_space, grid as grid_of};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::note::Note;

/// Room for 9 cells without a frame, and for 25 in one.
const LONGEST_BARE_LINE: usize = 47;
const LONGEST_FRAMED_LINE: usize = 120;

/// Whether a line has nothing but digits, spaces and bars. Only several together tell whether its spaces are cells.
pub fn is_in_columns(text: &str) -> bool {
    let is_fit =
        text.len() <= LONGEST_BARE_LINE && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|'));
    (is_fit && (text.len() >= 4 || !text.trim().is_empty())) || is_framed_row(text)
}

/// Within a frame, letters that stand alone are the digits of a large grid, and no words.
fn is_framed_row(text: &str) -> bool {
    let is_framed =
        text.len() <= LONGEST_FRAMED_LINE && text.trim().starts_with('|') && text.trim().ends_with('|');
    let is_cell = |word: &str| matches!(word.as_bytes(), [] | [b'1'..=b'9' | b'a'..=b'y' | b'A'..=b'Y']);
    is_framed
        && text.matches('|').count() > 2
        && !text.contains(['x', 'X'])
        && text.split([' ', '|']).all(is_cell)
}

/// The grids that such lines make, if their spaces are blanks. Each line comes with its number.
pub fn read(lines: &[(usize, &str)], notation: &Notation) -> Option<Vec<Result<Puzzle, Error>>> {
    let size =
        notation.size().unwrap_or(if matches!(lines.len(), 4 | 6 | 12 | 16 | 25) { lines.len() } else { 9 });
    let is_puzzles_number =
        |(_, first): &(_, &str)| lines.len() % size == 1 && !first.contains(' ') && first.len() < size;
    let rows = &lines[usize::from(is_puzzles_number(lines.first()?))..];
    let is_framed = rows.iter().all(|(_, text)| is_framed_row(text));
    let has_one_sign_per_digit = is_framed || (size <= 9 && !notation.has_symbols());
    if !has_one_sign_per_digit || rows.is_empty() || !rows.len().is_multiple_of(size) {
        return None;
    }
    rows.chunks(size).map(|rows| grid(rows, notation)).collect()
}

fn grid(lines: &[(usize, &str)], notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let (size, texts) = (lines.len(), || lines.iter().map(|&(_, text)| text));
    let at = |text: &str, column: usize| text.as_bytes().get(column).copied().unwrap_or(b'|');
    let width = texts().map(str::len).max()?;
    let used: Vec<usize> =
        (0..width).filter(|&column| texts().any(|text| at(text, column).is_ascii_alphanumeric())).collect();
    let evenly = |step: usize| {
        let fits = (step * (size - 1) + 1..=step * size).contains(&width)
            && used.iter().all(|column| column % step == 0);
        fits.then(|| (0..size).map(|cell| cell * step).collect())
    };
    let has_bars = texts().any(|text| text.contains('|'));
    // In a frame whose bars take the place of spaces, each cell is in the middle of an equal part of the line.
    let in_frame = || {
        let step = (width - 1) / size;
        let fits =
            step >= 2 && width == step * size + 1 && used.iter().all(|column| column % step == step / 2);
        fits.then(|| (0..size).map(|cell| cell * step + step / 2).collect())
    };
    let columns: Vec<usize> = if used.len() == size {
        used
    } else if has_bars {
        in_frame()?
    } else {
        evenly(1).or(evenly(2))?
    };
    let has_gap = |text: &&str| columns.iter().any(|&column| at(text, column) == b' ');
    // A table with a bar beside each cell needs no counting of columns.
    (lines[0].1.matches('|').count() + 1 < size && texts().filter(has_gap).count() >= 2).then_some(())?;
    // An editor may strip the spaces from all ends, but one short row has lost a cell.
    let is_padded = texts().any(|text| text.ends_with([' ', '|']));
    if let Some((line, text)) = lines.iter().find(|(_, text)| is_padded && text.len() != width) {
        let detail = format!(
            "with spaces for blanks, all rows must be as long; this one has {} characters, another {width}",
            text.len()
        );
        return Some(Err(Error::grid(detail).on_line(*line)));
    }
    let token = |sign: u8| {
        if sign.is_ascii_alphabetic() { notation.token(sign.into()) } else { digit_or_space(sign) }
    };
    let row = |&(line, text): &(usize, &str)| {
        let tokens = columns.iter().map(|&column| token(at(text, column))).collect();
        // Only bars show boxes here.
        Row { line, text: if has_bars { text } else { "" }.into(), tokens, look: Look::Plain }
    };
    let rows: Vec<Row> = lines.iter().map(row).collect();
    Some(grid_of(&rows, size, notation).map(|puzzle| puzzle.noting([Note::blanks_inferred()])))
}
