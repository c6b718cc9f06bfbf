//! Seeded puzzles that have one solution.
//!
//! A seed's puzzle is a promise to users, across machines and releases. It depends on this module's own
//! random numbers and filling order, on whether a grid has one solution, and on its difficulty; never on the
//! order in which an engine searches. Golden tests pin it.

mod filler;
mod random;
mod recipe;

use self::filler::{Filler, Singles};
pub use self::random::Random;
pub use self::recipe::{Recipe, Symmetry};
use crate::budget::{Budget, OutOfTime};
use crate::fields::Named;
use crate::logic::{Difficulty, Rating, Steps};
use crate::model::Grid;
use crate::solver::{self};

pub struct Made {
    pub grid: Grid,
    pub solution: Grid,
    pub difficulty: Difficulty,
    /// Only 9×9 puzzles have one.
    pub rating: Option<Rating>,
}

pub fn random_seed() -> String {
    format!("{:016x}", fastrand::u64(..))
}

/// Empties random full grids as far as they can go, until one is of the kind wanted.
pub fn generate(recipe: &Recipe, seed: &str, budget: &Budget) -> Result<Made, OutOfTime> {
    let size = recipe.shape.rows * recipe.shape.cols;
    let level = recipe.ratings.end().difficulty();
    // Each kind of puzzle has numbers of its own, so that one day's easy and hard puzzles share no solution.
    let mut random = Random::new(format!("{size} {} {} {seed}", level.id(), recipe.symmetry.id()).as_bytes());
    let mut filler = Filler::new(recipe.shape);
    let pair = |cell| [cell, recipe.symmetry.image(cell, size)];
    let mut pairs: Vec<[usize; 2]> =
        (0..size * size).map(pair).filter(|[cell, image]| cell <= image).collect();
    let singles = match level {
        Difficulty::Easy => Some(Singles::HiddenInBoxes),
        _ if size != 9 => Some(Singles::All),
        _ => None,
    };
    // Hidden singles in boxes solve every 4×4 puzzle, so a medium one can be no harder.
    let may_be_easy = level == Difficulty::Easy || size == 4;
    loop {
        budget.check()?;
        let Some(solution) = filler.fill(&mut random) else { continue };
        random.shuffle(&mut pairs);
        let mut grid = solution.clone();
        for pair in &pairs {
            pair.iter().for_each(|&cell| grid.set(cell, 0));
            // If singles bring the pair back, the puzzle is as easy as it was.
            let is_spare = match singles {
                Some(singles) => filler.reaches(&grid, pair, singles),
                None => solver::is_still_unique(&grid, &solution, pair, budget)?,
            };
            if !is_spare {
                pair.iter().for_each(|&cell| grid.set(cell, solution.cells()[cell]));
            }
        }
        if let (Some(givens), Some(digits)) = (grid.as_classic(), solution.as_classic()) {
            let assessment =
                Steps::new(givens, &[], digits, budget).up_to(*recipe.ratings.end()).rate(drop)?;
            let wanted = assessment.filter(|found| {
                recipe.ratings.contains(&found.rating)
                    && recipe.technique.is_none_or(|used| found.techniques.contains_key(&used))
            });
            if let Some(found) = wanted {
                return Ok(Made {
                    grid,
                    solution,
                    difficulty: found.rating.difficulty(),
                    rating: Some(found.rating),
                });
            }
        } else if may_be_easy || !filler.reaches(&grid, pairs.as_flattened(), Singles::HiddenInBoxes) {
            return Ok(Made { grid, solution, difficulty: level, rating: None });
        }
    }
}
