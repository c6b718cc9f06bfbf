//! Solves and rates pieces of an array of classic puzzles, which come and go as bytes.

use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use sudokud::{Budget, ClassicAnswers, Grid, Status, ops};

const CELLS: usize = 81;

/// The name of each status, at the index of its code.
pub const STATUSES: [&str; 5] = ["unique", "multiple", "unsolvable", "conflict", "unknown"];

fn code_of(status: Status) -> u8 {
    match status {
        Status::Unique => 0,
        Status::Multiple => 1,
        Status::Unsolvable => 2,
        Status::Conflict => 3,
        _ => 4,
    }
}

/// The results for a piece: a value for each puzzle, and then the code of each one's status.
type PieceResults<'py> = (Bound<'py, PyBytes>, Bound<'py, PyBytes>);

/// The work on one array. Several threads may each give it a piece at once, and any thread may cancel them all.
#[pyclass(frozen)]
pub struct Batch {
    /// It has no deadline, and serves for cancelling.
    budget: Budget,
    /// The time for solving a piece, and for rating a puzzle.
    time_limit: Duration,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(time_limit_ms: u64) -> Self {
        Self { budget: Budget::new(Duration::MAX), time_limit: Duration::from_millis(time_limit_ms) }
    }

    fn cancel(&self) {
        self.budget.cancel();
    }

    /// Gives 81 digits for each puzzle, which are all 0 where it has no solution.
    fn solve<'py>(&self, python: Python<'py>, cells: &[u8]) -> PyResult<PieceResults<'py>> {
        let answers = python.detach(|| self.answers(cells))?;
        let solutions = PyBytes::new_with(python, cells.len(), |bytes| {
            for (index, place) in bytes.as_chunks_mut::<CELLS>().0.iter_mut().enumerate() {
                if let Some(solution) = answers.solution(index) {
                    *place = *solution;
                }
            }
            Ok(())
        })?;
        let codes: Vec<u8> = answers.statuses.iter().copied().map(code_of).collect();
        Ok((solutions, PyBytes::new(python, &codes)))
    }

    /// Gives a 64-bit float for each puzzle, which is NaN where it has no rating.
    fn rate<'py>(&self, python: Python<'py>, cells: &[u8]) -> PyResult<PieceResults<'py>> {
        let mut ratings = Vec::new();
        let mut codes = Vec::new();
        python.detach(|| -> PyResult<()> {
            let answers = self.answers(cells)?;
            for (puzzle, &status) in cells.chunks(CELLS).zip(&answers.statuses) {
                let rating = if status == Status::Unique { self.rating_of(puzzle) } else { None };
                let is_late = status == Status::Unique && rating.is_none();
                ratings.extend(rating.unwrap_or(f64::NAN).to_ne_bytes());
                codes.push(code_of(if is_late { Status::Unknown } else { status }));
            }
            Ok(())
        })?;
        Ok((PyBytes::new(python, &ratings), PyBytes::new(python, &codes)))
    }
}

impl Batch {
    fn answers(&self, cells: &[u8]) -> PyResult<ClassicAnswers> {
        let (puzzles, []) = cells.as_chunks::<CELLS>() else {
            return Err(PyValueError::new_err("a piece has 81 bytes for each puzzle"));
        };
        sudokud::solve_classics(puzzles, &self.budget.within(self.time_limit))
            .map_err(|error| PyValueError::new_err(error.to_string()))
    }

    /// The rating of a puzzle that has one solution. `None` if time ran out.
    fn rating_of(&self, cells: &[u8]) -> Option<f64> {
        let puzzle = Grid::from_cells(cells)?.into();
        let rated =
            ops::rate(&puzzle, &ops::RateOptions::default(), &self.budget.within(self.time_limit)).ok()?;
        Some(rated.rating.into())
    }
}
