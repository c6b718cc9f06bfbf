//! Seeded puzzles that have one solution.
//!
//! A seed's puzzle is a promise to users, across machines and releases. It depends on this module's own
//! random numbers and filling order, on whether a grid has one solution, and on its difficulty; never on the
//! order in which an engine searches. Golden tests pin it.

mod board;
mod random;
mod request;

use self::board::{Board, Singles};
pub use self::random::Random;
pub use self::request::{Options, RATINGS, Refused, Request, SIZES, Symmetry};
use crate::logic::{Difficulty, Rating, Steps};
use crate::puzzle::Grid;
use crate::solver::{self, Budget, OutOfTime};

pub struct Puzzle {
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
pub fn generate(request: &Request, seed: &str, budget: &Budget) -> Result<Puzzle, OutOfTime> {
    let size = request.shape.rows * request.shape.cols;
    let level = request.ratings.end().difficulty();
    // Each kind of puzzle has numbers of its own, so that one day's easy and hard puzzles share no solution.
    let mut random =
        Random::new(format!("{size} {} {} {seed}", level.name(), request.symmetry.name()).as_bytes());
    let mut board = Board::new(request.shape);
    let pair = |cell| [cell, request.symmetry.image(cell, size)];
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
        let Some(solution) = board.fill(&mut random) else { continue };
        random.shuffle(&mut pairs);
        let mut grid = solution.clone();
        for pair in &pairs {
            pair.iter().for_each(|&cell| grid.set(cell, 0));
            // If singles bring the pair back, the puzzle is as easy as it was.
            let is_spare = match singles {
                Some(singles) => board.reaches(&grid, pair, singles),
                None => solver::is_still_unique(&grid, &solution, pair, budget)?,
            };
            if !is_spare {
                pair.iter().for_each(|&cell| grid.set(cell, solution.cells()[cell]));
            }
        }
        if let (Some(givens), Some(digits)) = (grid.as_line(), solution.as_line()) {
            let assessment =
                Steps::new(givens, &[], digits, budget).up_to(*request.ratings.end()).rate(drop)?;
            let wanted = assessment.filter(|found| {
                request.ratings.contains(&found.rating)
                    && request.technique.is_none_or(|used| found.techniques.contains_key(&used))
            });
            if let Some(found) = wanted {
                return Ok(Puzzle {
                    grid,
                    solution,
                    difficulty: found.rating.difficulty(),
                    rating: Some(found.rating),
                });
            }
        } else if may_be_easy || !board.reaches(&grid, pairs.as_flattened(), Singles::HiddenInBoxes) {
            return Ok(Puzzle { grid, solution, difficulty: level, rating: None });
        }
    }
}
