//! What hints and ratings know of a puzzle's solutions before their first step.

use super::task::Task;
use crate::budget::OutOfTime;
use crate::error::Error;
use crate::logic::{Board, Solutions};
use crate::model::Grid;
use crate::note::Note;
use crate::solver::{self, Status};

/// A solution of a task's original puzzle, and whether steps may rely on its being the only one.
pub(super) struct Footing {
    pub solution: Grid,
    pub solutions: Solutions,
    /// Those of the task, and then any on a rule that a draft may have lost.
    pub notes: Vec<Note>,
}

impl Footing {
    /// Only a draft may have several solutions. It is also taken as it was read, even if it may have lost a rule.
    pub fn of(task: Task, is_draft: bool) -> Result<Self, Error> {
        let mut notes = task.notes.to_vec();
        if !is_draft {
            return Ok(Self { solution: task.only_solution()?, solutions: Solutions::One, notes });
        }
        let answer = solver::solve(task.original().grid(), task.compiled, true, task.budget);
        if answer.solution.is_none() {
            task.check_answer_stands(&answer)?;
        }
        let solutions = match answer.status {
            Status::Unknown => return Err(OutOfTime.into()),
            Status::Multiple => Solutions::MaybeSeveral,
            _ => Solutions::One,
        };
        notes.extend(task.note_after_search(&answer));
        Ok(Self { solution: task.solution_in(answer)?, solutions, notes })
    }

    /// The board to reason about, which has the digits of `grid`.
    pub fn board<'a>(&'a self, grid: &'a Grid) -> Board<'a> {
        Board { solutions: self.solutions, ..Board::new(grid, &self.solution) }
    }
}
