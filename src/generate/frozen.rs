//! Classic puzzles that are asked for by their difficulty alone.
//!
//! Users keep their seeds, so nothing that decides a puzzle here may change.

use super::filler::{Filler, Singles};
use super::goal::HARDEST;
use super::{Made, Random, Recipe};
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Named;
use crate::logic::Repertoire::Seeds;
use crate::logic::{Board, Difficulty, Rating, reasoner};
use crate::model::BoxShape;
use crate::rules::Rules;
use crate::solver;

/// Empties random full grids as far as they can go, until one is of the kind wanted.
pub fn generate(recipe: &Recipe, shape: BoxShape, seed: &str, budget: &Budget) -> Result<Made, Error> {
    let (size, level, highest) = (recipe.size, recipe.level(), *recipe.ratings.end());
    let singles = match level {
        Difficulty::Easy => Some(Singles::HiddenInBoxes),
        Difficulty::Medium if size != 9 => Some(Singles::All),
        _ => None,
    };
    // Hard puzzles of other sizes came with the second version of the seeds, which draws and rates in its own way.
    let is_second = size != 9 && singles.is_none();
    let ceiling = if is_second { HARDEST.min(highest) } else { highest };
    // Each kind of puzzle has numbers of its own, so that one day's easy and hard puzzles share no solution.
    let (kind, gap) =
        (format!("{size} {} {}", level.id(), recipe.symmetry.id()), if is_second { "\n" } else { "" });
    let mut random = Random::new(format!("{kind} {gap}{seed}").as_bytes());
    let (mut filler, mut pairs) = (Filler::new(shape), recipe.symmetry.pairs(size));
    let rules = Rules::default().compile(recipe.extent(), budget)?;
    let logic = reasoner(&rules, Seeds, budget)?;
    // Hidden singles in boxes solve every 4×4 puzzle, so a medium one can be no harder.
    let may_be_easy = level == Difficulty::Easy || size == 4;
    loop {
        budget.check()?;
        let Some(solution) = filler.fill(&mut random) else { continue };
        if is_second {
            pairs = recipe.symmetry.pairs(size);
        }
        random.shuffle(&mut pairs);
        let mut grid = solution.clone();
        for pair in &pairs {
            pair.iter().for_each(|&cell| grid.set(cell, 0));
            // If steps bring the pair back, the puzzle is as easy as it was.
            let is_spare = match singles {
                Some(singles) => filler.reaches(&grid, pair, singles),
                None if is_second => {
                    budget.check()?;
                    let limit = if size <= 12 { highest } else { ceiling };
                    logic.progress(Board::new(&grid, &solution), pair, limit)?.is_done()
                }
                None => solver::is_still_unique(&grid, &solution, pair, budget)?,
            };
            if !is_spare {
                pair.iter().for_each(|&cell| grid.set(cell, solution.cells()[cell]));
            }
        }
        let is_by_singles = size != 9 && !is_second;
        if is_by_singles
            && !may_be_easy
            && filler.reaches(&grid, pairs.as_flattened(), Singles::HiddenInBoxes)
        {
            continue;
        }
        let ceiling = if is_by_singles { Rating::UNLIMITED } else { ceiling };
        let found = logic.rate(Board::new(&grid, &solution), ceiling, None)?;
        if let Some(found) = found.filter(|found| is_by_singles || recipe.ratings.contains(&found.rating)) {
            let (rules, rating) = (Rules::default(), found.rating);
            return Ok(Made { grid, solution, rules, difficulty: level, rating, practice: None });
        }
    }
}
