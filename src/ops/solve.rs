//! Solving.

use serde::Serialize;

use super::each_puzzle::EachPuzzle;
use super::options::options;
use super::task::{self, Task};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::{Puzzle, Puzzles};
use crate::model::{ClassicGrid, Grid};
use crate::note::Note;
use crate::output::{Format, Writer};
use crate::rules::Rules;
use crate::solver::{self, Answer, Answers, Status};

options! {
    /// The options of [`solve`].
    pub struct SolveOptions {
        /// Rules beyond rows, columns and the usual boxes, in any combination.
        rules: Rules,
        /// Whether to prove that the solution is the only one.
        [for_one_grid()]
        check_unique: bool = true,
    }
}

/// A solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Solved {
    /// The full grid.
    pub solution: Grid,
    /// `null` when it wasn't checked, or time ran out after the first solution.
    #[cfg_attr(feature = "router", schema(required))]
    pub unique: Option<bool>,
    /// How many digits were read.
    pub filled: usize,
    /// What was assumed or left aside in reading the puzzle.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    /// For the metrics: it may be known even where it wasn't asked for.
    #[serde(skip)]
    pub(crate) status: Status,
}

/// Solves a puzzle.
///
/// Of several solutions, a grid up to 9×9 with no rule but its boxes gets the one that plain backtracking
/// finds first: cells row by row, digits in rising order.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, ops};
///
/// let mut options = ops::SolveOptions::default();
/// options.rules.diagonals = true;
/// let puzzle = "...3....32......2..3......16....4...".parse()?;
/// let solved = ops::solve(&puzzle, &options, &Budget::new(Duration::from_secs(5)))?;
/// assert_eq!(solved.unique, Some(true));
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle, options: &SolveOptions, budget: &Budget) -> Result<Solved, Error> {
    task::run(puzzle, None, &options.rules, budget, |task| {
        let answer = task.solve(options.check_unique)?;
        let status = answer.status;
        let is_checked = options.check_unique && status != Status::Unknown;
        Ok(Solved {
            solution: task.solution_in(answer)?,
            unique: is_checked.then_some(status == Status::Unique),
            filled: puzzle.grid().filled(),
            notes: task.notes.into(),
            status,
        })
    })
}

impl EachPuzzle for SolveOptions {
    fn columns(&self) -> &'static [&'static str] {
        &["status", "solution", "solution_matches", "detail", "notes", "mistakes"]
    }

    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        Ok(asked)
    }

    fn format_like(puzzles: &Puzzles) -> Format {
        if puzzles.is_in_rows() { Format::Rows } else { Format::Line }
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn answer_together(&self, grids: &[ClassicGrid], budget: &Budget) -> Option<Answers> {
        Some(solver::solve_classics(grids, true, budget))
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        let grid = task.puzzle.grid();
        match solve_in_batch(task) {
            Ok(Answer { status, solution }) => {
                out.write_status(status.into(), grid.cells(), solution.as_ref().map(Grid::cells));
            }
            Err(error) => out.write_failure(grid.cells(), &error),
        }
    }
}

/// Solves a puzzle of a batch. A player's board is solved with its entries, though only its givens can show that
/// no rule is lost.
fn solve_in_batch(task: Task) -> Result<Answer, Error> {
    if task.givens.is_none() {
        return task.solve(true);
    }
    task.check_is_whole()?;
    Ok(solver::solve(task.puzzle.grid(), task.compiled, true, task.budget))
}
