//! The lines and bars that are drawn around cells, and the boxes that they show.

use super::row::Row;
use super::words::{delimited, words};
use crate::error::Error;
use crate::format::assemble::{assemble, uneven_row, wrong_height};
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::model::{BoxShape, Extent, SIZES};
use crate::note::Note;

/// Whether a line is part of a drawn frame, and can't be a row of blanks.
pub fn is_frame(text: &str, notation: &Notation) -> bool {
    let drawn = !text.chars().any(|character| character.is_alphanumeric() || notation.is_symbol(character));
    let is_sheet_row = !text.contains(['-', '='])
        && text.matches([',', ';', '\t']).count() >= 3
        && text.matches('+').count() < 3;
    let horizontal =
        text.contains(['=', '~', '—']) || (text.contains('+') && !text.contains(". ") && !is_sheet_row);
    drawn && (horizontal || (words(text).next().is_none() && delimited(text, notation).is_none()))
}

/// A long rule with corners, as in `.-------.-------.`, whose characters could all be blanks.
pub fn is_border(text: &str) -> bool {
    let (text, is_corner) = (text.trim(), |c| ".:'*+|".contains(c));
    let is_rule = text.len() > 26 && text.matches('-').count() * 4 >= text.len() * 3;
    is_rule
        && text.starts_with(is_corner)
        && text.ends_with(is_corner)
        && text.chars().all(|c| c == '-' || is_corner(c))
}

/// How a row is cut into boxes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Cuts {
    /// 0 if it isn't.
    parts: usize,
    /// The cells in the first part, up to 9×9.
    first: usize,
    /// By bars, and not by gaps alone.
    is_drawn: bool,
}

impl Cuts {
    fn of(row: &Row) -> Self {
        let (text, cells) = (row.text.trim().trim_matches(['|', '!']), row.tokens.len());
        // A word is one cell, as with pencil marks, or else as many as it has characters.
        let cells_in = |part: &str| match words(text).count() == cells {
            true => words(part).count(),
            false => words(part).map(|word| word.chars().count()).sum(),
        };
        // Heavy bars come first, as light ones may stand between all cells.
        let cuts = ["!", "||", "|", "  ", " "].into_iter().find_map(|sign| {
            let is_drawn = !sign.starts_with(' ');
            let parts: Vec<&str> = text
                .split(sign)
                .filter(|part| !if is_drawn { part } else { part.trim() }.is_empty())
                .collect();
            let first = || if cells > 9 { 0 } else { cells_in(parts[0]) };
            (2..cells).contains(&parts.len()).then(|| Self { parts: parts.len(), first: first(), is_drawn })
        });
        cuts.unwrap_or_default()
    }
}

/// The grid that these very rows make, with the boxes that they show.
pub fn grid(rows: &[Row], size: usize, notation: &Notation) -> Result<Puzzle, Error> {
    if rows.len() != size || !SIZES.contains(&size) {
        return Err(wrong_height(rows.len(), size).on_line(rows[0].line));
    }
    let puzzle = rectangle(rows, size, notation)?;
    Ok(if puzzle.shown.is_some() || notation.is_latin() { puzzle } else { with_drawn_boxes(puzzle, rows) })
}

/// The same for any number of rows, and without a look at their frame.
pub fn rectangle(rows: &[Row], cols: usize, notation: &Notation) -> Result<Puzzle, Error> {
    let extent = Extent { rows: rows.len(), cols };
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.tokens.len() != cols) {
        return Err(uneven_row(index, row.tokens.len(), extent).on_line(row.line));
    }
    let tokens: Vec<Token> = rows.iter().flat_map(|row| row.tokens.iter().copied()).collect();
    assemble(extent, &tokens, notation).map_err(|(cell, error)| error.on_line(rows[cell / cols].line))
}

fn with_drawn_boxes(puzzle: Puzzle, rows: &[Row]) -> Puzzle {
    let all: Vec<Cuts> = rows.iter().map(Cuts::of).collect();
    let (size, cuts) = (rows.len(), all[0]);
    let steps: Vec<usize> = rows.windows(2).map(|pair| pair[1].line - pair[0].line).collect();
    let least = steps.iter().copied().min().unwrap_or(0);
    let breaks: Vec<usize> = (1..size).filter(|&row| steps[row - 1] > least).collect();
    let shape = BoxShape { rows: cuts.parts, cols: size / cuts.parts.max(1) };
    let is_even =
        all.iter().all(|each| each.parts == cuts.parts) && shape.rows * shape.cols == size && shape.cols > 1;
    // Where blanks are spaces, parts differ in what they hold.
    let is_straight =
        rows.iter().zip(&all).all(|(row, &each)| each == cuts || row.tokens.contains(&Token::Blank(' ')));
    let bands_agree = is_even && breaks.iter().copied().eq((shape.rows..size).step_by(shape.rows));
    if is_even && is_straight && (bands_agree || (cuts.is_drawn && breaks.is_empty())) {
        return puzzle.with_box(shape, "the frame shows");
    }
    let tall = BoxShape::squarest(size).map(|wide| BoxShape { rows: wide.cols, cols: wide.rows });
    if let Some(tall) =
        tall.filter(|tall| cuts.parts == 0 && breaks.iter().copied().eq((tall.rows..size).step_by(tall.rows)))
    {
        return puzzle.with_box(tall, "the bands show");
    }
    let is_usual =
        is_even && is_straight && Some(shape) == BoxShape::squarest(size) && shape.rows == shape.cols;
    let is_drawn = all.iter().filter(|each| each.is_drawn).count() * 2 > size;
    puzzle.noting(
        (is_drawn && !is_usual)
            .then(|| Note::rules_ignored("the frame shows no regular boxes, so the usual ones were taken")),
    )
}
