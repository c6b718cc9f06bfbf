//! Classic puzzles that are asked for by their difficulty alone.
//!
//! Users keep their seeds, so nothing that decides a puzzle here may change.

use super::filler::{Filler, Singles};
use super::goal::HARDEST;
use super::made::Made;
use super::random::Random;
use super::recipe::Recipe;
use crate::budget::Budget;
use crate::error::Error;
use crate::fields::Named;
use crate::logic::{Assessment, Board, Difficulty, Rating, Reasoner, Repertoire, reasoner};
use crate::model::{BoxShape, Grid};
use crate::rules::Rules;
use crate::solver;

/// Up to this size, clues are taken away whatever the steps that the level allows.
const LARGEST_UNCAPPED_SIZE: usize = 12;

/// The three families of frozen puzzles, each of which is drawn and rated in its own way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Family {
    /// 9×9 puzzles of any level.
    NineByNine,
    /// Easy and medium puzzles of other sizes. Their level says which singles they need, whatever their rating.
    BySingles,
    /// Hard and diabolical puzzles of other sizes.
    BySteps,
}

struct Generator<'a> {
    recipe: &'a Recipe,
    budget: &'a Budget,
    family: Family,
    filler: Filler,
    logic: &'a dyn Reasoner,
}

/// Empties random full grids as far as they can go, until one is of the kind wanted.
pub fn generate(recipe: &Recipe, shape: BoxShape, seed: &str, budget: &Budget) -> Result<Made, Error> {
    let family = match recipe.level() {
        _ if recipe.size == 9 => Family::NineByNine,
        Difficulty::Easy | Difficulty::Medium => Family::BySingles,
        Difficulty::Hard | Difficulty::Diabolical => Family::BySteps,
    };
    let mut random = seeded(recipe, family, seed);
    let rules = Rules::default().compile(recipe.extent(), budget)?;
    let logic = reasoner(&rules, Repertoire::Ratings, budget)?;
    let mut generator = Generator { recipe, budget, family, filler: Filler::new(shape), logic: &*logic };
    let mut pairs = recipe.symmetry.pairs(recipe.size);
    loop {
        budget.check()?;
        let Some(solution) = generator.filler.fill(&mut random) else { continue };
        // The other families shuffle the order that the last attempt left.
        if family == Family::BySteps {
            pairs = recipe.symmetry.pairs(recipe.size);
        }
        random.shuffle(&mut pairs);
        let grid = generator.thin(&solution, &pairs)?;
        let found = generator.assess_if_wanted(&grid, &solution, pairs.as_flattened())?;
        if let Some(Assessment { rating, effort, .. }) = found {
            let difficulty = recipe.level();
            return Ok(Made {
                grid,
                solution,
                rules: Rules::default(),
                difficulty,
                rating,
                effort,
                practice: None,
            });
        }
    }
}

/// Each kind of puzzle has random numbers of its own, so that one day's easy and hard puzzles share no solution.
fn seeded(recipe: &Recipe, family: Family, seed: &str) -> Random {
    let kind = format!("{} {} {}", recipe.size, recipe.level().id(), recipe.symmetry.id());
    let separator = if family == Family::BySteps { " \n" } else { " " };
    Random::new(format!("{kind}{separator}{seed}").as_bytes())
}

impl Generator<'_> {
    /// Empties each of the `pairs` of a `solution` in turn, and fills it again unless it is spare.
    fn thin(&mut self, solution: &Grid, pairs: &[[usize; 2]]) -> Result<Grid, Error> {
        let mut grid = solution.clone();
        for pair in pairs {
            for &cell in pair {
                grid.set(cell, 0);
            }
            if !self.is_spare(&grid, solution, pair)? {
                for &cell in pair {
                    grid.set(cell, solution.cells()[cell]);
                }
            }
        }
        Ok(grid)
    }

    /// Whether the cells that were just `emptied` can stay blank. If the steps of the level bring their digits back,
    /// the puzzle is as easy as it was. Above easy, a 9×9 puzzle only has to keep its one solution.
    fn is_spare(&mut self, grid: &Grid, solution: &Grid, emptied: &[usize]) -> Result<bool, Error> {
        if self.recipe.level() == Difficulty::Easy {
            return Ok(self.filler.reaches(grid, emptied, Singles::HiddenInBoxes));
        }
        match self.family {
            Family::NineByNine => Ok(solver::is_still_unique(grid, solution, emptied, self.budget)?),
            Family::BySingles => Ok(self.filler.reaches(grid, emptied, Singles::All)),
            Family::BySteps => {
                self.budget.check()?;
                let highest = *self.recipe.ratings.end();
                // Only the largest grids are thinned under the cap that every finished puzzle must meet. Seeds
                // depend on that.
                let is_large = self.recipe.size > LARGEST_UNCAPPED_SIZE;
                let limit = if is_large { highest.min(HARDEST) } else { highest };
                Ok(self.logic.progress(Board::new(grid, solution), emptied, limit.into())?.is_done())
            }
        }
    }

    /// The hardest step that a finished puzzle may need.
    fn ceiling(&self) -> Rating {
        let highest = *self.recipe.ratings.end();
        match self.family {
            Family::NineByNine => highest,
            Family::BySingles => Rating::UNLIMITED,
            Family::BySteps => highest.min(HARDEST),
        }
    }

    /// What it takes to solve a thinned `grid`, if it is a puzzle of the level that is wanted.
    fn assess_if_wanted(
        &mut self,
        grid: &Grid,
        solution: &Grid,
        all_cells: &[usize],
    ) -> Result<Option<Assessment>, Error> {
        let is_by_singles = self.family == Family::BySingles;
        // Hidden singles in boxes solve every 4×4 puzzle, so a medium one can be no harder.
        let may_be_easy = self.recipe.level() == Difficulty::Easy || self.recipe.size == 4;
        if is_by_singles && !may_be_easy && self.filler.reaches(grid, all_cells, Singles::HiddenInBoxes) {
            return Ok(None);
        }
        match self.logic.rate(Board::new(grid, solution), self.ceiling().into(), None)? {
            Some(found) if is_by_singles || self.recipe.ratings.contains(&found.rating) => Ok(Some(found)),
            _ => Ok(None),
        }
    }
}
