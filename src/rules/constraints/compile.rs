//! Compiles constraints by their definitions.

use super::arguments::Arguments;
use super::constraint::Constraint;
use super::form::Shape;
use crate::error::Error;
use crate::model::{RuleName, Source};
use crate::rules::compiler::Compiler;
use crate::rules::condition::Condition;

const MOST_CONSTRAINTS: usize = 3000;
pub const MOST_CELLS_IN_ALL: usize = 10_000;

/// All that one constraint demands.
pub(super) struct Demands {
    pub condition: Condition,
    /// If the condition's cells must differ as well, the name of the group that they make.
    pub group: Option<RuleName>,
}

/// Checks each constraint, and adds its condition and any group. An error points into `constraints`.
pub(in crate::rules) fn compile(constraints: &[Constraint], out: &mut Compiler) -> Result<(), Error> {
    let count = constraints.len();
    let cells: usize = constraints.iter().map(Constraint::cell_count).sum();
    if count > MOST_CONSTRAINTS || cells > MOST_CELLS_IN_ALL {
        return Err(Error::rules(format!(
            "there are {count} constraints with {cells} cells; the limits are {MOST_CONSTRAINTS} and {MOST_CELLS_IN_ALL}"
        )));
    }
    for (number, constraint) in constraints.iter().enumerate() {
        let Demands { condition, group } = constraint.compile(out).map_err(|error| error.within(number))?;
        let source = Some(Source::Constraint(number));
        if let Some(rule) = group {
            out.add_group(rule, source, condition.cells.clone());
        }
        out.add_condition(Condition { source, ..condition });
    }
    Ok(())
}

impl Constraint {
    /// Checks the constraint and returns what it demands, without adding that to the `compiler`.
    pub(super) fn compile(&self, compiler: &Compiler) -> Result<Demands, Error> {
        let definition = self.rule.definition();
        let at = Arguments::new(self, compiler)?;
        let (primitives, group) = match definition.shape {
            // There are too few digits for all its cells to differ.
            Shape::Set(_) if at.cells.len() > at.max_digit => (at.impossible()?, None),
            Shape::Set(words) => ((definition.compile)(&at)?, Some(RuleName { words, ..definition.name })),
            _ => ((definition.compile)(&at)?, None),
        };
        compiler.allowance.check(primitives.len() + at.cells.len())?;
        let primitives =
            primitives.into_iter().map(|each| each.simplest(at.max_digit, at.cells[0])).collect();
        let mut condition = Condition::new(definition.name, None, at.cells, primitives);
        condition.is_distinct = group.is_some() || definition.shape == Shape::RowOrColumn;
        Ok(Demands { condition, group })
    }
}
