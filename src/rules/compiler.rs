//! Collects the groups and conditions that a puzzle's rules compile to.

use super::allowance::Allowance;
use super::condition::Condition;
use crate::budget::Budget;
use crate::error::Error;
use crate::model::{Cell, Group, RuleName, Source, Topology};

/// What the rules have compiled to so far. Cells are indices, row by row.
pub(super) struct Compiler {
    pub topology: Topology,
    pub allowance: Allowance,
    pub conditions: Vec<Condition>,
}

impl Compiler {
    pub fn new(topology: Topology, budget: &Budget) -> Self {
        Self { topology, allowance: Allowance::new(budget), conditions: Vec::new() }
    }

    /// Adds a group of cells whose digits differ. None may be listed twice.
    pub fn add_group(&mut self, rule: RuleName, source: Option<Source>, cells: Vec<usize>) {
        self.topology.add(Group::new(rule, source, cells));
    }

    /// Adds a condition, unless it demands nothing.
    pub fn add_condition(&mut self, condition: Condition) {
        if !condition.primitives.is_empty() {
            self.conditions.push(condition);
        }
    }

    /// The indices of the `cells` that a rule names. An error points into that list.
    pub fn indices(&self, cells: &[Cell]) -> Result<Vec<usize>, Error> {
        let mut indices = Vec::with_capacity(cells.len());
        for (place, &cell) in cells.iter().enumerate() {
            indices.push(self.topology.locate(cell).map_err(|fault| Error::rules(fault).within(place))?);
        }
        Ok(indices)
    }
}
