//! Seeded puzzles that have one solution.
//!
//! The puzzle of a seed, a difficulty, a size and a symmetry is a promise to users, across machines and releases.
//! It depends on this module's own random numbers and filling order, on whether a grid has one solution, and on
//! its difficulty; never on the order in which an engine searches. Golden tests pin it.

mod cages;
mod constraints;
mod filler;
mod frozen;
mod general;
mod jigsaw;
mod random;
mod recipe;
mod refusals;

pub use self::random::Random;
pub use self::recipe::{Recipe, Symmetry, Variant};
use crate::budget::Budget;
use crate::error::Error;
use crate::logic::{Difficulty, Rating};
use crate::model::{BoxShape, Grid};
use crate::rules::Rules;

pub struct Made {
    pub grid: Grid,
    pub solution: Grid,
    pub rules: Rules,
    pub difficulty: Difficulty,
    /// The frozen generator rates only 9×9 puzzles.
    pub rating: Option<Rating>,
}

pub fn random_seed() -> String {
    format!("{:016x}", fastrand::u64(..))
}

/// For a recipe that has passed its [`Recipe::check`].
pub fn generate(recipe: &Recipe, seed: &str, budget: &Budget) -> Result<Made, Error> {
    match BoxShape::squarest(recipe.size).filter(|_| recipe.is_frozen()) {
        Some(shape) => Ok(frozen::generate(recipe, shape, seed, budget)?),
        None => general::generate(recipe, seed, budget),
    }
}

/// The cells that share a side with `cell`.
fn beside(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, col) = (cell / size, cell % size);
    let sides = [
        (row > 0, cell.wrapping_sub(size)),
        (col > 0, cell.wrapping_sub(1)),
        (col + 1 < size, cell + 1),
        (row + 1 < size, cell + size),
    ];
    sides.into_iter().filter_map(|(exists, other)| exists.then_some(other))
}
