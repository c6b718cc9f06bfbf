//! Seeded puzzles that have one solution.
//!
//! The puzzle of a seed, a difficulty, a size and a symmetry is a promise to users, across machines and releases.
//! It depends on this module's own random numbers and filling order, on whether a grid has one solution, and on
//! its difficulty; never on the order in which an engine searches. Golden tests pin it.

mod cages;
mod cut;
mod draft;
mod effort;
mod filler;
mod frozen;
mod general;
mod goal;
mod grids;
mod idle_lines;
mod jigsaw;
mod lines;
mod made;
mod marks;
mod needed_lines;
pub mod offers;
mod plant;
mod random;
mod recipe;
mod refusals;
mod sparse;
mod steering;
pub mod suggest;
mod symmetry;
mod variant;

pub use self::made::Made;
pub use self::random::Random;
pub use self::recipe::Recipe;
pub use self::symmetry::Symmetry;
pub use self::variant::Variant;
use crate::budget::Budget;
use crate::error::Error;
use crate::model::BoxShape;

/// A seed for a caller who gave none.
pub fn random_seed() -> String {
    format!("{:016x}", fastrand::u64(..))
}

/// Makes the puzzle of a `seed`. The recipe must have passed its [`Recipe::check`].
pub fn generate(recipe: &Recipe, seed: &str, budget: &Budget) -> Result<Made, Error> {
    match BoxShape::squarest(recipe.size) {
        Some(shape) if recipe.is_frozen() => frozen::generate(recipe, shape, seed, budget),
        _ => general::generate(recipe, seed, budget),
    }
}
