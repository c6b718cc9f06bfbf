//! The lines and bars that are drawn around cells, and the boxes that they show.

use super::row::{self, Row};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::model::BoxShape;
use crate::note::Note;

const LIGHT_BARS: &str = "|│¦┆┊";
const HEAVY_BARS: &str = "┃║!";

/// Whether a line is part of a drawn frame, and can't be a row of blanks.
pub fn is_frame(text: &str, notation: &Notation) -> bool {
    let drawn = !text.chars().any(|character| character.is_alphanumeric() || notation.is_symbol(character));
    let is_sheet_row = !text.contains(['-', '='])
        && text.matches([',', ';', '\t']).count() >= 3
        && text.matches('+').count() < 3;
    let horizontal =
        text.contains(['=', '~', '—']) || (text.contains('+') && !text.contains(". ") && !is_sheet_row);
    drawn
        && (horizontal
            || is_border(text)
            || (row::words(text).next().is_none() && row::delimited(text, notation).is_none()))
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
pub struct Cuts {
    /// 0 if it isn't.
    parts: usize,
    /// The cells in the first part, up to 9×9.
    first: usize,
    /// By bars, and not by gaps alone.
    is_drawn: bool,
}

impl Cuts {
    /// `text` is a row of `cells` as it was written.
    pub fn of(text: &str, cells: usize) -> Self {
        let text = text.trim().trim_matches(|c| LIGHT_BARS.contains(c) || HEAVY_BARS.contains(c));
        // A word is one cell, as with pencil marks, or else as many as it has characters.
        let cells_in = |part: &str| match row::words(text).count() == cells {
            true => row::words(part).count(),
            false => row::words(part).map(|word| word.chars().count()).sum(),
        };
        let cut = |parts: Vec<&str>, is_drawn| {
            (2..cells).contains(&parts.len()).then(|| Self {
                parts: parts.len(),
                first: if cells > 9 { 0 } else { cells_in(parts[0]) },
                is_drawn,
            })
        };
        let by_bars = |bars: &str| {
            cut(text.split(|c| bars.contains(c)).filter(|part| !part.is_empty()).collect(), true)
        };
        let by_gaps =
            |gap: &str| cut(text.split(gap).filter(|part| !part.trim().is_empty()).collect(), false);
        let drawn = by_bars(HEAVY_BARS)
            .or_else(|| cut(text.split("||").collect(), true))
            .or_else(|| by_bars(LIGHT_BARS));
        drawn.or_else(|| by_gaps("  ")).or_else(|| by_gaps(" ")).unwrap_or_default()
    }
}

/// Gives a puzzle the boxes that its rows show.
pub fn with_drawn_boxes(puzzle: Puzzle, rows: &[Row]) -> Puzzle {
    let (size, cuts) = (rows.len(), rows[0].cuts);
    let steps: Vec<usize> = rows.windows(2).map(|pair| pair[1].line - pair[0].line).collect();
    let least = steps.iter().copied().min().unwrap_or(0);
    let breaks: Vec<usize> = (1..size).filter(|&row| steps[row - 1] > least).collect();
    let shape = BoxShape { rows: cuts.parts, cols: size / cuts.parts.max(1) };
    let is_even = rows.iter().all(|row| row.cuts.parts == cuts.parts)
        && shape.rows * shape.cols == size
        && shape.cols > 1;
    // Where blanks are spaces, parts differ in what they hold.
    let is_straight = rows.iter().all(|row| row.cuts == cuts || row.has_empty_cells());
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
    let is_drawn = rows.iter().filter(|row| row.cuts.is_drawn).count() * 2 > size;
    puzzle.noting(
        (is_drawn && !is_usual)
            .then(|| Note::rules_ignored("the frame shows no regular boxes, so the usual ones were taken")),
    )
}
