//! The first generator: classic 9×9 puzzles, and the easy and medium ones of other sizes.
//!
//! Users keep its seeds, so nothing that decides a puzzle here may change.

use super::filler::{Filler, Singles};
use super::{Made, Random, Recipe};
use crate::budget::{Budget, OutOfTime};
use crate::fields::Named;
use crate::logic::Repertoire::Seeds;
use crate::logic::{Board, Difficulty, reasoner};
use crate::model::BoxShape;
use crate::rules::{CompiledRules, Rules};
use crate::solver;

/// Empties random full grids as far as they can go, until one is of the kind wanted.
pub fn generate(recipe: &Recipe, shape: BoxShape, seed: &str, budget: &Budget) -> Result<Made, OutOfTime> {
    let size = recipe.size;
    let level = recipe.ratings.end().difficulty();
    // Each kind of puzzle has numbers of its own, so that one day's easy and hard puzzles share no solution.
    let mut random = Random::new(format!("{size} {} {} {seed}", level.id(), recipe.symmetry.id()).as_bytes());
    let mut filler = Filler::new(shape);
    let mut pairs = recipe.symmetry.pairs(size);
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
        if size == 9 {
            let logic = reasoner(CompiledRules::classic(), Seeds, budget)?;
            let assessment = logic.rate(Board::new(&grid, &solution), *recipe.ratings.end(), None)?;
            if let Some(found) = assessment.filter(|found| recipe.is_met_by(found)) {
                return Ok(Made {
                    grid,
                    solution,
                    rules: Rules::default(),
                    difficulty: found.rating.difficulty(),
                    rating: Some(found.rating),
                });
            }
        } else if may_be_easy || !filler.reaches(&grid, pairs.as_flattened(), Singles::HiddenInBoxes) {
            return Ok(Made { grid, solution, rules: Rules::default(), difficulty: level, rating: None });
        }
    }
}
