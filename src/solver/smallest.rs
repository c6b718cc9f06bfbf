//! The first of several solutions, in an order that doesn't depend on the engine.

use super::search::Engine;
use crate::budget::Budget;
use crate::model::{Digits, Grid};

/// The solution that row-by-row backtracking finds first; or the smallest so far, if time runs out. `best` is any
/// solution to start from.
///
/// Cell by cell, the fast search is asked only about digits below those of the best solution known.
pub fn smallest(engine: &mut dyn Engine, mut best: Grid, budget: &Budget) -> Grid {
    if budget.is_cancelled() {
        return best;
    }
    if let Some(smallest) = engine.first_in_row_order() {
        return smallest;
    }
    for cell in 0..best.cells().len() {
        while best.cells()[cell] > 1 {
            let lower_digits = Digits::up_to(usize::from(best.cells()[cell]) - 1);
            let found = engine.search(Some((cell, lower_digits)), 1);
            match found.first {
                Some(smaller) => best = smaller,
                None if found.out_of_time || budget.check().is_err() => return best,
                None => break,
            }
        }
        engine.restrict(cell, Digits::only(best.cells()[cell]));
    }
    best
}
