//! Room for the patterns that chance hardly ever gives a classic 9×9. Each needs eight or nine open cells in a unit,
//! or open rows for a digit: with fewer, its complement is an easier pattern.

use super::draft::{Draft, DraftClue};
use super::random::Random;
use crate::error::Error;
use crate::logic::{CellSet, Cells, Technique};
use crate::model::Cell;

/// Many more givens than these in and opposite a jellyfish's rows would solve the puzzle.
const MOST_GIVENS_FOR_JELLYFISH: usize = 28;

/// Settles some cells as blank and others as given, so that the technique sought is likely to be needed. Returns
/// false if that can't be done on this full grid, and true if it was done or there is nothing to do.
pub fn plant(draft: &mut Draft, random: &mut Random) -> Result<bool, Error> {
    let recipe = draft.goal.recipe;
    let Some(technique) = recipe.technique else { return Ok(true) };
    if recipe.size != 9 || !recipe.is_classic() {
        return Ok(true);
    }
    // The pattern is built on the box or the digit of one random cell.
    let row = random.below(9);
    let col = random.below(9);
    let digits = draft.solution.cells();
    let its_box = cells_where(&|cell| cell / 27 == row / 3 && cell % 9 / 3 == col / 3);
    let its_digit = cells_where(&|cell| digits[cell] == digits[9 * row + col]);
    match technique {
        Technique::HiddenQuad => {
            settle(draft, its_box, givens_for_hidden_quad(digits, its_box, Cell { row, col }))
        }
        Technique::NakedQuad => settle(draft, its_box, Cells::NONE),
        Technique::Jellyfish => {
            let given = givens_for_jellyfish(its_digit, random);
            if count_with_images(draft, given) > MOST_GIVENS_FOR_JELLYFISH {
                return Ok(false);
            }
            settle(draft, its_digit, given)
        }
        Technique::FourStrongLinks => settle(draft, its_digit, Cells::NONE),
        _ => Ok(true),
    }
}

fn cells_where(is_member: &dyn Fn(usize) -> bool) -> Cells {
    (0..81).filter(|&cell| is_member(cell)).collect()
}

/// The row and the column of `centre` miss four cells of its box. Giving the digits of those four in that row and
/// column, outside the box, leaves them no other place in the box.
fn givens_for_hidden_quad(digits: &[u8], its_box: Cells, centre: Cell) -> Cells {
    let cross = cells_where(&|cell| cell / 9 == centre.row || cell % 9 == centre.col);
    let quad: Vec<u8> = (its_box - cross).iter().map(|cell| digits[cell]).collect();
    (cross - its_box).iter().filter(|&cell| quad.contains(&digits[cell])).collect()
}

/// The cells of four random rows, but for the four columns in which those rows have one of a digit's `places`.
fn givens_for_jellyfish(places: Cells, random: &mut Random) -> Cells {
    let rows = &random.order(9)[..4];
    let base = cells_where(&|cell| rows.contains(&(cell / 9)));
    let columns: Vec<usize> = (places & base).iter().map(|cell| cell % 9).collect();
    base.iter().filter(|cell| !columns.contains(&(cell % 9))).collect()
}

/// Whether either cell of a `pair` is among the `cells`.
fn touches(pair: [usize; 2], cells: Cells) -> bool {
    cells.contains(pair[0]) || cells.contains(pair[1])
}

/// How many givens it takes to fill the `cells` and keep the symmetry.
fn count_with_images(draft: &Draft, cells: Cells) -> usize {
    let pairs = draft.pairs.iter().filter(|&&pair| touches(pair, cells));
    pairs.map(|[cell, image]| if cell == image { 1 } else { 2 }).sum()
}

/// Leaves some cells `blank` and others `given` for good. Returns false if the symmetry ties a blank cell to a given
/// one, or if the puzzle can't do without all the blank ones.
fn settle(draft: &mut Draft, blank: Cells, given: Cells) -> Result<bool, Error> {
    if draft.pairs.iter().any(|&pair| touches(pair, blank) && touches(pair, given)) {
        return Ok(false);
    }
    let to_empty = draft.pairs.iter().copied().filter(|&pair| touches(pair, blank));
    draft.thin_givens(&Vec::from_iter(to_empty.map(DraftClue::Givens)))?;
    draft.pairs.retain(|&pair| !touches(pair, blank | given));
    Ok(blank.iter().all(|cell| draft.grid.cells()[cell] == 0))
}
