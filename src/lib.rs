//! A fast Sudoku solver, with the HTTP service and the command line that are built on it.
//!
//! ```
//! use std::time::Duration;
//! use sudokud::{Grid, Status};
//!
//! let puzzle: Grid =
//!     "4......1....3.2....6........8.1.6.4..9..83.2.7169....3......46....4....7..76.1.38".parse()?;
//! let answer = sudokud::solve(&puzzle, Duration::from_secs(1));
//! assert_eq!(answer.status, Status::Unique);
//! assert!(answer.solution.is_some_and(|grid| grid.to_string().starts_with("423867915")));
//! # Ok::<(), sudokud::Error>(())
//! ```
//!
//! [`solve`] and [`solve_many`] are short cuts for classic puzzles. [`ops`] has all that the service does:
//! solving and checking under any [`Rules`], hints, ratings and generating.
//!
//! The features `server` and `cli` are on by default. Without them, the library needs no async runtime.

// Batches and their writers serve only the routes and the commands.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Imports point one way, down this list.
#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "router")]
mod http;

mod request;

pub mod ops;

mod render;

mod output;

mod format;

mod canon;

mod generate;

mod logic;

mod solver;

mod rules;

mod words;

mod error;

mod note;

mod model;

mod budget;

mod allocator;

mod fields;

mod extras;

#[cfg(test)]
#[path = "../tests/service/checker.rs"]
#[allow(dead_code, reason = "the service's tests use more of it")]
mod checker;
#[cfg(test)]
#[path = "../tests/service/oracle.rs"]
mod oracle;
#[cfg(test)]
#[path = "../tests/service/random_rules.rs"]
mod random_rules;

use std::time::Duration;

pub use crate::allocator::Metered;
pub use crate::budget::Budget;
#[cfg(feature = "cli")]
pub use crate::cli::run;
pub use crate::error::{Error, ErrorKind};
#[cfg(target_family = "wasm")]
pub use crate::extras::missed_extras;
pub use crate::format::Puzzle;
pub use crate::generate::{Symmetry, Variant, offers::Offer, suggest::ClueSource};
#[cfg(feature = "router")]
pub use crate::http::router;
pub use crate::logic::{Difficulty, Practice, Rating, Role, Technique, Unit};
pub use crate::model::{BoxShape, Candidate, Cell, Conflict, Grid, UnitKind};
pub use crate::note::Note;
pub use crate::request::{answer, answer_within};
pub use crate::rules::{Cage, Constraint, ConstraintKind, Layout, Regions, Rules, Tuples};
pub use crate::solver::{Answer, Answers as ClassicAnswers, Status};
#[cfg(target_family = "wasm")]
pub use crate::words::add_language;

/// Solves a puzzle under the classic rules, and checks that the solution is the only one.
///
/// A grid that needs [`Rules`], as one of prime size or a rectangle does, stays [`Status::Unknown`].
pub fn solve(puzzle: &Grid, time_limit: Duration) -> Answer {
    let budget = Budget::new(time_limit);
    if puzzle.as_classic().is_some() {
        return solver::solve(puzzle, rules::CompiledRules::classic(), true, &budget);
    }
    match Rules::default().compile_for(puzzle, &budget) {
        Ok(rules) => solver::solve(puzzle, &rules, true, &budget),
        Err(_) => Answer { status: Status::Unknown, solution: None },
    }
}

/// Does what [`solve`] does for each puzzle, on the calling thread and within one time limit.
///
/// For hundreds of 9×9 puzzles or more it is several times faster.
pub fn solve_many(puzzles: &[Grid], time_limit: Duration) -> Vec<Answer> {
    let budget = Budget::new(time_limit);
    let mut answers = Vec::with_capacity(puzzles.len());
    for piece in puzzles.chunks(ops::batch::PIECE) {
        let classics: Vec<_> = piece.iter().filter_map(Grid::as_classic).copied().collect();
        let solved = solver::solve_classics(&classics, true, &budget);
        let mut next_classic = 0;
        for puzzle in piece {
            if puzzle.as_classic().is_some() {
                let solution = solved.solution(next_classic).map(Grid::from_classic);
                answers.push(Answer { status: solved.statuses[next_classic], solution });
                next_classic += 1;
            } else {
                answers.push(solve(puzzle, budget.remaining()));
            }
        }
    }
    answers
}

/// Does what [`solve_many`] does for classic 9×9 puzzles that lie side by side, and allocates nothing for each.
///
/// A puzzle has its digits row by row, with 0 for a blank. It is quickest with a few thousand at a time.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, Status};
///
/// let answers = sudokud::solve_classics(&[[0; 81], [5; 81]], &Budget::new(Duration::from_secs(1)))?;
/// assert_eq!(answers.statuses, [Status::Multiple, Status::Conflict]);
/// assert!(answers.solution(0).is_some_and(|solution| solution.starts_with(&[1, 2, 3])));
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn solve_classics(puzzles: &[[u8; 81]], budget: &Budget) -> Result<ClassicAnswers, Error> {
    let cells = puzzles.as_flattened();
    // The first pass has no early exit, so that the compiler compares many digits at once.
    if cells.iter().copied().fold(0, u8::max) > 9
        && let Some(place) = cells.iter().position(|&digit| digit > 9)
    {
        let cell = Cell::at(place % 81, 9);
        let detail = format!("{cell} is {}, but the digits run from 1 to 9", cells[place]);
        return Err(Error::grid(detail).within(place % 81).within(place / 81));
    }
    Ok(solver::solve_classics(puzzles, true, budget))
}
