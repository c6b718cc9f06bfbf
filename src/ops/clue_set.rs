//! Some of a puzzle's clues, as an answer names them.

use serde::Serialize;

use crate::budget::OutOfTime;
use crate::model::{Cell, Conflict, Grid};
use crate::solver::{Clue, Clues};

/// Givens, cages and constraints of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct ClueSet {
    /// The filled cells.
    pub cells: Vec<Cell>,
    /// The cages and the constraints, as pointers into the echoed rules, such as `/rules/cages/3`.
    pub constraints: Vec<String>,
}

impl ClueSet {
    fn new(clues: Vec<Clue>, grid: &Grid) -> Self {
        let mut set = Self::default();
        for clue in clues {
            match clue {
                Clue::Given(cell) => set.cells.push(grid.cell(cell)),
                Clue::Rule(source) => set.constraints.push(source.to_string()),
            }
        }
        set
    }

    pub(super) fn redundant(clues: &Clues) -> Result<Self, OutOfTime> {
        clues.redundant().map(|spare| Self::new(spare, clues.grid))
    }

    /// Where a rule is broken, that is the clash that a setter wants to see.
    pub(super) fn clash(clues: &Clues, broken: Option<&Conflict>) -> Result<Self, OutOfTime> {
        let cells =
            broken.iter().flat_map(|broken| &broken.cells).map(|&cell| clues.grid.extent().index(cell));
        let source = broken.and_then(|broken| broken.source);
        let suspects = Vec::from_iter(cells.map(Clue::Given).chain(source.map(Clue::Rule)));
        clues.clash(&suspects).map(|clash| Self::new(clash, clues.grid))
    }
}
