//! The lines and bars that are drawn around cells, and the boxes that they show.

use super::row::{LONGEST_CLASSIC_ROW, Row};
use super::words::{EMPTY, FIELD_SEPARATORS, delimited, words};
use crate::error::Error;
use crate::format::assemble::{assemble, uneven_row, wrong_height};
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::model::{BoxShape, Extent, SIZES};
use crate::note::Note;

/// Whether a line is part of a drawn frame, and can't be a row of blanks.
pub fn is_frame(text: &str, notation: &Notation) -> bool {
    if text.chars().any(|character| character.is_alphanumeric() || notation.is_symbol(character)) {
        return false;
    }
    // In a sheet's row, a `+` is a stray mark and no crossing of two lines.
    let is_sheet_row = !text.contains(['-', '='])
        && text.matches(FIELD_SEPARATORS).count() >= 3
        && text.matches('+').count() < 3;
    let has_crossings = text.contains('+') && !text.contains(". ") && !is_sheet_row;
    if has_crossings || text.contains(['=', '~', '—']) {
        return true;
    }
    // Nothing is left that could be a cell.
    words(text).next().is_none() && delimited(text, notation).is_none()
}

/// Whether a line is a long border with corners, such as `.-------.-------.`, whose characters could all be blanks.
pub fn is_border(text: &str) -> bool {
    let text = text.trim();
    let is_corner = |c: char| ".:'*+|".contains(c);
    let is_long_and_mostly_dashes =
        text.len() >= LONGEST_CLASSIC_ROW && text.matches('-').count() * 4 >= text.len() * 3;
    is_long_and_mostly_dashes
        && text.starts_with(is_corner)
        && text.ends_with(is_corner)
        && text.chars().all(|c| c == '-' || is_corner(c))
}

/// How a row is cut into boxes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Cuts {
    /// The number of parts, or 0 if the row isn't cut.
    parts: usize,
    /// The number of cells in the first part. It is left at 0 in rows of more than nine cells.
    cells_in_first: usize,
    /// Whether the row is cut by bars, and not by spaces alone.
    is_drawn: bool,
}

impl Cuts {
    fn of(row: &Row) -> Self {
        let text = row.text.trim().trim_matches(['|', '!']);
        let cells = row.tokens.len();
        // Heavy bars come first, as light ones may stand between all cells.
        for sign in ["!", "||", "|", "  ", " "] {
            let is_drawn = !sign.starts_with(' ');
            // Between bars, even spaces are a part.
            let is_part = |part: &&str| if is_drawn { !part.is_empty() } else { !part.trim().is_empty() };
            let parts: Vec<&str> = text.split(sign).filter(is_part).collect();
            if parts.len() < 2 || parts.len() >= cells {
                continue;
            }
            let cells_in_first = if cells > 9 {
                0
            } else if words(text).count() == cells {
                // Each word is one cell, as with pencil marks.
                words(parts[0]).count()
            } else {
                words(parts[0]).map(|word| word.chars().count()).sum()
            };
            return Self { parts: parts.len(), cells_in_first, is_drawn };
        }
        Self::default()
    }
}

/// The square grid that exactly these rows make, with the boxes that they show.
pub fn grid(rows: &[Row], size: usize, notation: &Notation) -> Result<Puzzle, Error> {
    if rows.len() != size || !SIZES.contains(&size) {
        return Err(wrong_height(rows.len(), size).on_line(rows[0].line));
    }
    let puzzle = rectangle(rows, size, notation)?;
    Ok(if puzzle.shown.is_some() || notation.is_latin() { puzzle } else { with_drawn_boxes(puzzle, rows) })
}

/// The grid that any number of rows of `cols` cells make. Their frame isn't looked at.
pub fn rectangle(rows: &[Row], cols: usize, notation: &Notation) -> Result<Puzzle, Error> {
    let extent = Extent { rows: rows.len(), cols };
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.tokens.len() != cols) {
        return Err(uneven_row(index, row.tokens.len(), extent).on_line(row.line));
    }
    let tokens: Vec<Token> = rows.iter().flat_map(|row| row.tokens.iter().copied()).collect();
    assemble(extent, &tokens, notation).map_err(|(cell, error)| error.on_line(rows[cell / cols].line))
}

/// Gives a square puzzle the boxes that its rows' bars and gaps show, or a note if its frame shows no regular ones.
fn with_drawn_boxes(puzzle: Puzzle, rows: &[Row]) -> Puzzle {
    let size = rows.len();
    let cuts: Vec<Cuts> = rows.iter().map(Cuts::of).collect();
    let band_starts = band_starts(rows);
    let has_bands_of = |height: usize| band_starts.iter().copied().eq((height..size).step_by(height));

    let shape = shape_of_cuts(rows, &cuts);
    if let Some(shape) = shape
        && (has_bands_of(shape.rows) || (cuts[0].is_drawn && band_starts.is_empty()))
    {
        return puzzle.with_box(shape, "the frame shows");
    }
    let usual = BoxShape::squarest(size);
    if let Some(usual) = usual
        && cuts[0].parts == 0
        && has_bands_of(usual.cols)
    {
        return puzzle.with_box(BoxShape { rows: usual.cols, cols: usual.rows }, "the bands show");
    }
    let shows_usual_squares = shape == usual && shape.is_some_and(|shape| shape.rows == shape.cols);
    let is_mostly_drawn = cuts.iter().filter(|cuts| cuts.is_drawn).count() * 2 > size;
    if is_mostly_drawn && !shows_usual_squares {
        let detail = "the frame shows no regular boxes, so the usual ones were taken";
        return puzzle.noting([Note::rules_ignored(detail)]);
    }
    puzzle
}

/// The indexes of the rows that have more lines above them than the closest rows have between them.
fn band_starts(rows: &[Row]) -> Vec<usize> {
    let distance_above = |row: usize| rows[row].line - rows[row - 1].line;
    let least = (1..rows.len()).map(distance_above).min().unwrap_or(0);
    (1..rows.len()).filter(|&row| distance_above(row) > least).collect()
}

/// The shape of the boxes, if all rows are cut alike into parts that divide them evenly.
fn shape_of_cuts(rows: &[Row], cuts: &[Cuts]) -> Option<BoxShape> {
    let size = rows.len();
    let first = cuts[0];
    // A box has as many rows as there are boxes side by side.
    let shape = BoxShape { rows: first.parts, cols: size / first.parts.max(1) };
    let is_even = shape.rows * shape.cols == size && shape.cols > 1;
    // Where blanks are spaces, the parts differ in how many cells they seem to hold.
    let is_cut_alike = |(row, &own): (&Row, &Cuts)| {
        own == first || (own.parts == first.parts && row.tokens.contains(&EMPTY))
    };
    (is_even && rows.iter().zip(cuts).all(is_cut_alike)).then_some(shape)
}
