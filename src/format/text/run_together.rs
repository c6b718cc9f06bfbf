//! Finds the damaged one among grids that follow each other with no gap.
//!
//! The grids before it break no rule when counted from the start, and those after it none when counted from
//! the end. Where that leaves several places for it, each of those is an error.

use std::ops::Range;

use super::row::Row;
use crate::format::assemble::has_repeat;

/// The rows that belong to no certain grid, given that one grid has a wrong number of rows.
pub fn doubtful_rows(rows: &[Row], size: usize) -> Range<usize> {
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
