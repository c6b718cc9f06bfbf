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
//! # Ok::<(), sudokud::ReadError>(())
//! ```

// Imports point one way, down this list.
mod cli;

mod http;

mod batch;

mod generate;

mod logic;

mod solver;

mod text;

mod puzzle;

#[cfg(test)]
#[path = "../tests/service/oracle.rs"]
mod oracle;

use std::time::Duration;

pub use crate::cli::{router, run};
pub use crate::puzzle::Grid;
pub use crate::solver::{Answer, Status};
pub use crate::text::ReadError;

/// Solves a puzzle under the classic rules, and checks that the solution is the only one.
///
/// A grid of prime size has no boxes, and so stays [`Status::Unknown`].
pub fn solve(puzzle: &Grid, time_limit: Duration) -> Answer {
    match puzzle::RuleSet::default().for_size(puzzle.size()) {
        Ok(rules) => solver::solve(puzzle, &rules, true, &solver::Budget::new(time_limit)),
        Err(_) => Answer { status: Status::Unknown, solution: None },
    }
}

/// Does what [`solve`] does for each puzzle, on the calling thread and within one time limit.
///
/// For hundreds of 9×9 puzzles or more it is several times faster.
pub fn solve_many(puzzles: &[Grid], time_limit: Duration) -> Vec<Answer> {
    let budget = solver::Budget::new(time_limit);
    let mut answers = Vec::with_capacity(puzzles.len());
    for piece in puzzles.chunks(batch::PIECE) {
        let lines: Vec<_> = piece.iter().filter_map(Grid::as_line).copied().collect();
        let solved = solver::solve_lines(&lines, true, &budget);
        let mut next_line = 0..;
        answers.extend(piece.iter().map(|puzzle| match puzzle.as_line().and_then(|_| next_line.next()) {
            Some(index) => Answer {
                status: solved.statuses[index],
                solution: solved.solution(index).map(Grid::from_line),
            },
            None => solve(puzzle, budget.remaining()),
        }));
    }
    answers
}
