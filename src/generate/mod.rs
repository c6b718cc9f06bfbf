//! Seeded puzzles that have one solution.
//!
//! The puzzle of a seed, a difficulty, a size and a symmetry is a promise to users, across machines and releases.
//! It depends on this module's own random numbers and filling order, on whether a grid has one solution, and on
//! its difficulty; never on the order in which an engine searches. Golden tests pin it.

mod cages;
mod draft;
mod filler;
mod frozen;
mod general;
mod goal;
mod jigsaw;
mod lines;
mod marks;
pub mod offers;
mod plant;
mod random;
mod recipe;
mod refusals;
mod sparse;
mod symmetry;
mod variant;

pub use self::random::Random;
pub use self::recipe::Recipe;
pub use self::symmetry::Symmetry;
pub use self::variant::Variant;
use crate::budget::Budget;
use crate::error::Error;
use crate::logic::{Difficulty, Practice, Rating};
use crate::model::{BoxShape, Digits, Grid};
use crate::rules::Rules;

pub struct Made {
    pub grid: Grid,
    pub solution: Grid,
    pub rules: Rules,
    /// It lies above that of the rating only for a small frozen puzzle.
    pub difficulty: Difficulty,
    pub rating: Rating,
    pub practice: Option<Practice>,
}

pub fn random_seed() -> String {
    format!("{:016x}", fastrand::u64(..))
}

/// For a recipe that has passed its [`Recipe::check`].
pub fn generate(recipe: &Recipe, seed: &str, budget: &Budget) -> Result<Made, Error> {
    match BoxShape::squarest(recipe.size).filter(|_| recipe.is_frozen()) {
        Some(shape) => frozen::generate(recipe, shape, seed, budget),
        None => general::generate(recipe, seed, budget),
    }
}

/// The digits of a grid, for a search to try first.
fn favouring(grid: &Grid) -> Vec<Digits> {
    grid.cells().iter().map(|&digit| if digit == 0 { Digits::NONE } else { Digits::only(digit) }).collect()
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
