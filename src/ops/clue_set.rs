//! Some of a puzzle's clues, as an answer names them.

use serde::Serialize;

use crate::budget::OutOfTime;
use crate::model::{Cell, Conflict, Grid};
use crate::solver::{Clue, PuzzleClues};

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

    /// The clues that could each be taken away alone, and leave one solution.
    pub(super) fn redundant(clues: &PuzzleClues) -> Result<Self, OutOfTime> {
        Ok(Self::new(clues.redundant()?, clues.grid))
    }

    /// Finds clues that have no solution together. If a rule is `broken`, the search starts from that rule and its
    /// cells, since that is the clash that a setter wants to see.
    pub(super) fn clash(clues: &PuzzleClues, broken: Option<&Conflict>) -> Result<Self, OutOfTime> {
        let mut suspects = Vec::new();
        if let Some(broken) = broken {
            for &cell in &broken.cells {
                suspects.push(Clue::Given(clues.grid.extent().index(cell)));
            }
            if let Some(rule) = broken.source {
                suspects.push(Clue::Rule(rule));
            }
        }
        Ok(Self::new(clues.clash(&suspects)?, clues.grid))
    }
}
