//! Finds the damaged one among grids that follow each other with no gap.
//!
//! The grids before it break no rule when counted from the start, and those after it none when counted from
//! the end. Where that leaves several places for it, each of those is an error.

use std::ops::Range;

use super::row::Row;
use super::rows::grid;
use crate::format::assemble::{has_repeat, wrong_height};
use crate::format::notation::Notation;
use crate::format::puzzles::Puzzles;
use crate::model::SIZES;

/// The last grids before a long run's cut wait for the next, as a short one only shows in those after it.
pub const KEPT_GRIDS: usize = 3;

/// The rows that belong to no certain grid, given that one grid has a wrong number of rows.
fn doubtful_rows(rows: &[Row], size: usize) -> Range<usize> {
    let (before, after) = (sound_grids(rows.chunks_exact(size)), sound_grids(rows.rchunks_exact(size)));
    // A few spare rows may as well be part of a grid as be one.
    let is_short = rows.len() % size > size / 2;
    let others = (rows.len() / size).saturating_sub(usize::from(!is_short));
    let certain = |these: usize, those: usize| these.min(others.saturating_sub(those)) * size;
    certain(before, after)..rows.len() - certain(after, before)
}

/// How many of the first grids break no rule.
pub fn sound_grids<'a>(grids: impl Iterator<Item = &'a [Row]>) -> usize {
    let cells = |rows: &[Row]| -> Option<Vec<u8>> {
        let size = rows.len();
        let tokens = rows
            .iter()
            .all(|row| row.tokens.len() == size)
            .then(|| rows.iter().flat_map(|row| &row.tokens))?;
        tokens.map(|token| token.value().filter(|&value| value <= size).map(|value| value as u8)).collect()
    };
    grids.take_while(|rows| cells(rows).is_some_and(|cells| !has_repeat(&cells))).count()
}

/// How many rows one grid of a long run lacks, if that is why the grids after it break the rules.
pub fn missing_rows(rows: &[Row], size: usize) -> Option<usize> {
    let sound = SIZES.contains(&size).then(|| sound_grids(rows.chunks_exact(size)))?;
    // Those near the end are left to the next cut.
    let rest = rows.get((sound + 1) * size..).filter(|rest| rest.len() >= KEPT_GRIDS * size)?;
    let is_in_step = |missing: &usize| {
        let later = rows[rows.len() - rest.len() - missing..].chunks_exact(size);
        later.len() == sound_grids(later)
    };
    (0..size.div_ceil(2)).find(is_in_step).filter(|&missing| missing > 0)
}

/// Gives each grid of a run a result, where one of them has too few rows, or too many.
pub fn push_with_damaged_grid(rows: &[Row], size: usize, notation: &Notation, out: &mut Puzzles) {
    let doubtful = doubtful_rows(rows, size);
    let grids = ((doubtful.len() + size / 2) / size).max(1);
    let height = doubtful.len() - (grids - 1) * size;
    let push_grids = |rows: &[Row], out: &mut Puzzles| {
        rows.chunks(size).for_each(|block| out.push(grid(block, size, notation)))
    };
    push_grids(&rows[..doubtful.start], out);
    for block in rows[doubtful.clone()].chunks(size).take(grids) {
        let mut error = wrong_height(height, size).on_line(block[0].line);
        if grids > 1 {
            let (first, last) = (rows[doubtful.start].line, rows[doubtful.end - 1].line);
            error.detail = format!(
                "one of the grids on lines {first} to {last} has {}. Put a blank line between grids",
                error.detail
            );
        }
        out.push_error(error);
    }
    push_grids(&rows[doubtful.end..], out);
}
