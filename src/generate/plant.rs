//! Room for the patterns that chance hardly ever gives a classic 9×9. Each needs eight or nine open cells in a unit,
//! or open rows for a digit: with fewer, its complement is an easier pattern.

use super::Random;
use super::draft::{Clue, Draft};
use crate::error::Error;
use crate::logic::Technique;

type Cells<'a> = &'a dyn Fn(usize) -> bool;

/// False if that can't be done on this full grid.
pub fn plant(draft: &mut Draft, random: &mut Random) -> Result<bool, Error> {
    let (digits, recipe) = (draft.solution.cells(), draft.goal.recipe);
    let Some(technique) = recipe.technique.filter(|_| recipe.size == 9 && recipe.is_classic()) else {
        return Ok(true);
    };
    let (row, col) = (random.below(9), random.below(9));
    let is_in_box = |cell: usize| (cell / 27, cell % 9 / 3) == (row / 3, col / 3);
    match technique {
        // A row and a column through the box keep the digits of the four cells that they miss.
        Technique::HiddenQuad => {
            let is_on_cross = |cell: usize| cell / 9 == row || cell % 9 == col;
            let quad = (0..81).filter(|&cell| is_in_box(cell) && !is_on_cross(cell));
            let quad = Vec::from_iter(quad.map(|cell| digits[cell]));
            settle(draft, &is_in_box, &|cell| {
                is_on_cross(cell) && !is_in_box(cell) && quad.contains(&digits[cell])
            })
        }
        Technique::NakedQuad => settle(draft, &is_in_box, &|_| false),
        // Four rows are filled but for the four columns in which they have the digit.
        Technique::Jellyfish => {
            let (rows, digit) = (&random.order(9)[..4], digits[9 * row + col]);
            let is_in_base = |cell: usize| rows.contains(&(cell / 9));
            let is_in_cover = |cell: usize| rows.iter().any(|row| digits[9 * row + cell % 9] == digit);
            let is_given = |cell: usize| is_in_base(cell) && !is_in_cover(cell);
            // Many more givens than those would solve it.
            let given = draft.pairs.iter().filter(|pair| pair.iter().any(|&cell| is_given(cell)));
            let count: usize = given.map(|pair| 1 + usize::from(pair[0] != pair[1])).sum();
            Ok(count <= 28 && settle(draft, &|cell| digits[cell] == digit, &is_given)?)
        }
        Technique::FourStrongLinks => {
            settle(draft, &|cell| digits[cell] == digits[9 * row + col], &|_| false)
        }
        _ => Ok(true),
    }
}

/// Leaves some cells `blank` and others `given` for good.
fn settle(draft: &mut Draft, blank: Cells, given: Cells) -> Result<bool, Error> {
    let has = |pair: &[usize; 2], cells: Cells| pair.iter().any(|&cell| cells(cell));
    if draft.pairs.iter().any(|pair| has(pair, blank) && has(pair, given)) {
        return Ok(false);
    }
    let emptied = draft.pairs.iter().filter(|pair| has(pair, blank));
    draft.thin_givens(&Vec::from_iter(emptied.copied().map(Clue::Givens)))?;
    draft.pairs.retain(|pair| !has(pair, blank) && !has(pair, given));
    Ok((0..81).all(|cell| !blank(cell) || draft.grid.cells()[cell] == 0))
}
