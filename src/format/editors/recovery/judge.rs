//! Tries rules on the setter's solution.

use crate::budget::{Budget, OutOfTime};
use crate::model::Grid;
use crate::rules::{Constraint, Rules};

pub struct Judge<'a> {
    solution: &'a Grid,
    /// The rules that shape the board, and no others.
    board: Rules,
    budget: &'a Budget,
}

impl<'a> Judge<'a> {
    /// A judge on the board that some `rules` give.
    pub fn new(solution: &'a Grid, rules: &Rules, budget: &'a Budget) -> Self {
        let board = Rules {
            box_shape: rules.box_shape,
            regions: rules.regions.clone(),
            regions_width: rules.regions_width,
            latin: rules.latin,
            max_digit: rules.max_digit,
            ..Rules::default()
        };
        Self { solution, board, budget }
    }

    /// Whether the solution keeps all these `rules`. It keeps none that is ill-formed.
    pub fn accepts(&self, rules: &Rules) -> Result<bool, OutOfTime> {
        let compiled = rules.compile_for(self.solution, self.budget);
        // This comes first, as rules that couldn't be compiled in time aren't ill-formed.
        self.budget.check()?;
        match compiled {
            Ok(compiled) => Ok(compiled.conflicts(self.solution, self.budget)?.is_empty()),
            Err(_) => Ok(false),
        }
    }

    /// Whether the solution keeps the board's own rules.
    pub fn accepts_board(&self) -> Result<bool, OutOfTime> {
        self.accepts(&self.board)
    }

    pub fn accepts_each(&self, constraints: &[Constraint]) -> Result<bool, OutOfTime> {
        self.accepts(&Rules { constraints: constraints.into(), ..self.board.clone() })
    }

    /// How much some `rules` demand: a count of their conditions, and of the pairs of cells that must differ.
    pub fn demands_of(&self, rules: &Rules) -> Result<usize, OutOfTime> {
        let compiled = rules.compile_for(self.solution, self.budget);
        self.budget.check()?;
        let Ok(compiled) = compiled else { return Ok(0) };
        let pairs: usize = compiled.cells().map(|cell| compiled.peers().of(cell).count()).sum();
        Ok(pairs + compiled.conditions().len())
    }
}
