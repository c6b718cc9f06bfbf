//! What a player did that is in no solution.

use serde::Serialize;

use super::task::Task;
use crate::error::Error;
use crate::model::{Candidate, Digits};
use crate::solver;

/// Something that the player did and that is in no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Mistake {
    /// From 0, top to bottom.
    pub row: usize,
    /// From 0, left to right.
    pub col: usize,
    /// The digit that was entered, or ruled out.
    #[cfg_attr(feature = "router", schema(minimum = 1))]
    pub digit: u8,
    /// Which of the two.
    pub kind: MistakeKind,
}

/// An `entry` is a wrong digit in a cell, and an `elimination` is a true digit ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MistakeKind {
    /// A wrong digit in a cell.
    Entry,
    /// A true digit ruled out.
    Elimination,
}

impl Mistake {
    pub(super) fn new(Candidate { row, col, digit }: Candidate, kind: MistakeKind) -> Self {
        Self { row, col, digit, kind }
    }
}

/// What the player did that fits no solution of the givens.
pub(super) fn mistakes(task: Task) -> Result<Vec<Mistake>, Error> {
    let Task { puzzle: board, compiled, budget, .. } = task;
    let givens = task.original().grid();
    let extent = givens.extent();
    let answer = solver::solve(givens, compiled, false, budget);
    if answer.solution.is_none() {
        task.check_answer_stands(&answer)?;
    }
    let solution = task.solution_in(answer)?;

    // An entry claims that its cell has that digit, and the marks of a blank claim that it has one of theirs.
    let entered = board.grid().cells();
    let entries = board.grid().entries().map(|(cell, digit)| (cell, Digits::only(digit)));
    let marks = board.candidates.iter().map(|&(cell, digits)| (extent.index(cell), digits));
    let claims = entries.chain(marks.filter(|&(cell, _)| entered[cell] == 0));

    let mut mistakes = Vec::new();
    for cell in solver::impossible(claims, givens, &solution, compiled, budget)? {
        mistakes.push(match entered[cell] {
            0 => Mistake::new(extent.candidate(cell, solution.cells()[cell]), MistakeKind::Elimination),
            digit => Mistake::new(extent.candidate(cell, digit), MistakeKind::Entry),
        });
    }
    Ok(mistakes)
}
