//! What a player did that is in no solution.

use serde::Serialize;

use super::solution_of;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::Puzzle;
use crate::model::{Candidate, Digits, Grid};
use crate::rules::CompiledRules;
use crate::solver;

/// Something that the player did and that is in no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Mistake {
    /// From 0, top to bottom.
    pub row: usize,
    /// From 0, left to right.
    pub col: usize,
    /// The digit that was entered, or ruled out.
    #[cfg_attr(feature = "server", schema(minimum = 1))]
    pub digit: u8,
    /// Which of the two.
    pub kind: MistakeKind,
}

/// An `entry` is a wrong digit in a cell, and an `elimination` is a true digit ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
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

/// What the player did on `board` that fits no solution of `givens`.
pub(super) fn mistakes(
    board: &Puzzle,
    givens: &Grid,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Vec<Mistake>, Error> {
    let extent = givens.extent();
    let solution = solution_of(solver::solve(givens, rules, false, budget), givens, rules, budget)?;
    let entries = board.grid().entries().map(|(cell, digit)| (cell, Digits::only(digit)));
    let marks = board.candidates.iter().map(|&(cell, digits)| (extent.index(cell), digits));
    let mistake = |cell: usize| match board.grid().cells()[cell] {
        0 => Mistake::new(extent.candidate(cell, solution.cells()[cell]), MistakeKind::Elimination),
        digit => Mistake::new(extent.candidate(cell, digit), MistakeKind::Entry),
    };
    let marks = marks.filter(|&(cell, _)| board.grid().cells()[cell] == 0);
    Ok(solver::impossible(entries.chain(marks), givens, &solution, rules, budget)?
        .into_iter()
        .map(mistake)
        .collect())
}
