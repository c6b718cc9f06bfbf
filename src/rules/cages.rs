//! Killer cages.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Rules;
use super::compiled::Compiler;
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

pub(super) fn compile(rules: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let mut owners = vec![None; out.topology.cell_count()];
    for (number, cage) in rules.cages.iter().enumerate() {
        let cells = cage.claim(number, &mut owners, out).map_err(|error| error.within(number))?;
        let source = Some(Source::Cage(number));
        if let Some(total) = cage.sum {
            let rule = RuleName::new("cage_sum", "digits break their cage's sum");
            out.condition(Condition::new(
                rule,
                source,
                cells.clone(),
                vec![Primitive::Sum(Sum::of(&cells, total))],
            ));
        }
        out.group(RuleName::new("cage", "in a cage"), source, cells);
    }
    Ok(())
}

impl Cage {
    /// For one of up to `size` cells.
    pub(crate) fn possible_sums(&self, size: usize) -> RangeInclusive<usize> {
        let count = self.cells.len();
        let least = count * (count + 1) / 2;
        least..=least + count * (size - count)
    }

    /// Checks the cage, enters it in `owners`, and returns the indices of its cells.
    fn claim(
        &self,
        number: usize,
        owners: &mut [Option<usize>],
        out: &Compiler,
    ) -> Result<Vec<usize>, Error> {
        let (size, indices) =
            (out.topology.max_digit(), out.indices(&self.cells).map_err(|error| error.within("cells"))?);
        for (i, (cell, &index)) in self.cells.iter().zip(&indices).enumerate() {
            let fault = match owners[index].replace(number) {
                None => continue,
                Some(owner) if owner == number => "is in its cage twice".into(),
                Some(owner) => {
                    format!("is in cage {} and in cage {}; cages can't overlap", owner + 1, number + 1)
                }
            };
            return Err(Error::rules(format!("{cell} {fault}")).within(i).within("cells"));
        }
        let count = self.cells.len();
        if !(1..=size).contains(&count) {
            let detail =
                format!("cage {} has {count} cells; its digits differ, so it needs 1 to {size}", number + 1);
            return Err(Error::rules(detail).within("cells"));
        }
        let (least, most) = self.possible_sums(size).into_inner();
        if let Some(sum) = self.sum.filter(|sum| !(least..=most).contains(sum)) {
            let at = self.cells[0];
            let detail =
                format!("the cage at {at} can't reach {sum}; its {count} digits add up to {least} to {most}");
            return Err(Error::rules(detail).within("sum"));
        }
        Ok(indices)
    }
}
