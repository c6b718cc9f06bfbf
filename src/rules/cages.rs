//! Killer cages.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::compiler::Compiler;
use super::condition::Condition;
use super::primitives::{Primitive, Sum};
use crate::error::Error;
use crate::model::{Cell, RuleName, Source};

/// Cells whose digits differ, and may have to reach a sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cage {
    /// They needn't touch.
    pub cells: Vec<Cell>,
    /// What their digits add up to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<usize>,
}

/// Checks each cage, and adds a group for its cells and a condition for its sum. An error points into `cages`.
pub(super) fn compile(cages: &[Cage], out: &mut Compiler) -> Result<(), Error> {
    let mut owners = vec![None; out.topology.cell_count()];
    for (number, cage) in cages.iter().enumerate() {
        let cells = cage
            .claim_cells(number, &mut owners, out)
            .map_err(|error| error.within("cells").within(number))?;
        cage.check_sum(out.topology.max_digit()).map_err(|error| error.within("sum").within(number))?;
        let source = Some(Source::Cage(number));
        if let Some(total) = cage.sum {
            let sum = Primitive::Sum(Sum::of(&cells, total));
            out.add_condition(Condition::new(RuleName::CAGE_SUM, source, cells.clone(), vec![sum]));
        }
        out.add_group(RuleName::new("cage", "in a cage"), source, cells);
    }
    Ok(())
}

impl Cage {
    /// The sums that its different digits can reach. It must have no more cells than `max_digit`.
    pub(crate) fn possible_sums(&self, max_digit: usize) -> RangeInclusive<usize> {
        let count = self.cells.len();
        let least = count * (count + 1) / 2;
        // Each of the highest digits is `max_digit - count` above one of the lowest.
        least..=least + count * (max_digit - count)
    }

    /// Checks the cage's cells and returns their indices. `owners` has the number of each cell's cage so far, and gets
    /// this cage's `number`. An error points into the cells.
    fn claim_cells(
        &self,
        number: usize,
        owners: &mut [Option<usize>],
        compiler: &Compiler,
    ) -> Result<Vec<usize>, Error> {
        let indices = compiler.indices(&self.cells)?;
        for (place, &index) in indices.iter().enumerate() {
            if let Some(owner) = owners[index] {
                let cell = self.cells[place];
                let detail = if owner == number {
                    format!("{cell} is in its cage twice")
                } else {
                    format!("{cell} is in cage {} and in cage {}; cages can't overlap", owner + 1, number + 1)
                };
                return Err(Error::rules(detail).within(place));
            }
            owners[index] = Some(number);
        }
        let count = indices.len();
        let max_digit = compiler.topology.max_digit();
        if !(1..=max_digit).contains(&count) {
            return Err(Error::rules(format!(
                "cage {} has {count} cells; its digits differ, so it needs 1 to {max_digit}",
                number + 1
            )));
        }
        Ok(indices)
    }

    /// Refuses a sum that the cage's digits can't reach.
    fn check_sum(&self, max_digit: usize) -> Result<(), Error> {
        let Some(sum) = self.sum else { return Ok(()) };
        let possible = self.possible_sums(max_digit);
        if possible.contains(&sum) {
            return Ok(());
        }
        let at = self.cells[0];
        let count = self.cells.len();
        let (least, most) = possible.into_inner();
        Err(Error::rules(format!(
            "the cage at {at} can't reach {sum}; its {count} digits add up to {least} to {most}"
        )))
    }
}
