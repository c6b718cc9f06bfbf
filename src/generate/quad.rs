//! A hidden quad, which chance alone hardly ever gives: in a unit with a filled cell, a 9×9's is a naked one.

use super::Random;
use super::draft::{Clue, Draft};
use crate::error::Error;

/// Empties a box of a 9×9, and has a row and a column through it keep the four digits of the cells that they miss.
/// False if that can't be done on this full grid.
pub fn plant(draft: &mut Draft, random: &mut Random) -> Result<bool, Error> {
    let digits = draft.solution.cells();
    if digits.len() != 81 || !draft.goal.recipe.is_classic() {
        return Ok(true);
    }
    let (row, col) = (random.below(9), random.below(9));
    let is_in_box = |cell: usize| (cell / 27, cell % 9 / 3) == (row / 3, col / 3);
    let is_on_cross = |cell: usize| cell / 9 == row || cell % 9 == col;
    let quad = Vec::from_iter(
        (0..81).filter(|&cell| is_in_box(cell) && !is_on_cross(cell)).map(|cell| digits[cell]),
    );
    let is_pinned = |cell: usize| is_on_cross(cell) && quad.contains(&digits[cell]);
    let has = |pair: &[usize; 2], test: &dyn Fn(usize) -> bool| pair.iter().any(|&cell| test(cell));
    if draft.pairs.iter().any(|pair| has(pair, &is_in_box) && has(pair, &is_pinned)) {
        return Ok(false);
    }
    let emptied = draft.pairs.iter().filter(|pair| has(pair, &is_in_box));
    draft.thin_givens(&Vec::from_iter(emptied.copied().map(Clue::Givens)))?;
    draft.pairs.retain(|pair| !has(pair, &is_in_box) && !has(pair, &is_pinned));
    Ok((0..81).all(|cell| !is_in_box(cell) || draft.grid.cells()[cell] == 0))
}
