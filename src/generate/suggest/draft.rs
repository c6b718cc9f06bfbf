//! A setter's draft, and what becomes of it with one more clue.

use std::sync::Arc;

use crate::budget::Budget;
use crate::error::Error;
use crate::model::Grid;
use crate::rules::{CompiledRules, Constraint, Rules};

/// A puzzle that has several solutions.
#[derive(Clone, Copy)]
pub struct OpenDraft<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub compiled: &'a Arc<CompiledRules>,
}

/// One clue that could be added to a draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NewClue {
    Given { cell: usize, digit: u8 },
    Constraint(Box<Constraint>),
}

/// A draft with a clue added.
pub struct Extended {
    pub grid: Grid,
    pub compiled: Arc<CompiledRules>,
}

impl OpenDraft<'_> {
    pub(super) fn with(self, clue: &NewClue, budget: &Budget) -> Result<Extended, Error> {
        let mut grid = self.grid.clone();
        match clue {
            &NewClue::Given { cell, digit } => {
                grid.set(cell, digit);
                Ok(Extended { grid, compiled: self.compiled.clone() })
            }
            NewClue::Constraint(constraint) => {
                let mut rules = self.rules.clone();
                rules.constraints.push(Constraint::clone(constraint));
                Ok(Extended { compiled: rules.compile(grid.extent(), budget)?, grid })
            }
        }
    }
}
