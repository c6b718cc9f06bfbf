//! Killer cages: cells whose digits differ, and may have to reach a sum.

mod combinations;
mod derived;
mod sum;

use self::sum::Sum;
use super::{Conflict, Group, Pruner, Rule, RuleError, RuleName, Rules};
use crate::puzzle::{Cell, Grid};

pub struct Cages(pub Vec<Cage>);

pub struct Cage {
    pub cells: Vec<Cell>,
    pub sum: Option<usize>,
}

impl Cage {
    fn indices(&self, size: usize) -> Vec<usize> {
        self.cells.iter().filter_map(|cell| cell.index(size)).collect()
    }
}

impl Rule for Cages {
    fn check(&self, size: usize) -> Result<(), RuleError> {
        let mut owners = vec![None; size * size];
        for (number, cage) in self.0.iter().enumerate() {
            let refuse = |place: &str, detail| Err(RuleError::new(format!("cages/{number}/{place}"), detail));
            for (i, cell) in cage.cells.iter().enumerate() {
                let fault = match cell.index(size).map(|index| owners[index].replace(number)) {
                    Some(None) => continue,
                    None => format!("is off the {size}×{size} grid"),
                    Some(Some(owner)) if owner == number => "is in its cage twice".into(),
                    Some(Some(owner)) => {
                        format!("is in cage {} and in cage {}; cages can't overlap", owner + 1, number + 1)
                    }
                };
                return refuse(&format!("cells/{i}"), format!("{cell} {fault}"));
            }
            let count = cage.cells.len();
            if !(1..=size).contains(&count) {
                return refuse(
                    "cells",
                    format!(
                        "cage {} has {count} cells; its digits differ, so it needs 1 to {size}",
                        number + 1
                    ),
                );
            }
            let least = count * (count + 1) / 2;
            let most = least + count * (size - count);
            if let Some(sum) = cage.sum.filter(|sum| !(least..=most).contains(sum)) {
                let at = cage.cells[0];
                return refuse(
                    "sum",
                    format!(
                        "the cage at {at} can't reach {sum}; its {count} digits add up to {least} to {most}"
                    ),
                );
            }
        }
        Ok(())
    }

    fn groups(&self, size: usize) -> Vec<Group> {
        self.0.iter().map(|cage| Group { rule: RuleName::Cage, cells: cage.indices(size) }).collect()
    }

    /// A full cage with the wrong sum, or an unfinished one that has used its sum up.
    fn conflicts(&self, grid: &Grid) -> Vec<Conflict> {
        let conflict = |cage: &Cage| {
            let filled: Vec<usize> =
                cage.indices(grid.size()).into_iter().filter(|&cell| grid.cells()[cell] != 0).collect();
            let total: usize = filled.iter().map(|&cell| usize::from(grid.cells()[cell])).sum();
            let is_broken =
                if filled.len() == cage.cells.len() { total != cage.sum? } else { total >= cage.sum? };
            let cells = filled.into_iter().map(|cell| grid.cell(cell)).collect();
            is_broken.then_some(Conflict { rule: RuleName::CageSum, digit: None, cells })
        };
        self.0.iter().filter_map(conflict).collect()
    }

    fn pruners(&self, rules: &Rules) -> Vec<Box<dyn Pruner>> {
        let sums: Vec<_> =
            self.0.iter().filter_map(|cage| Some((cage.indices(rules.size()), cage.sum? as i32))).collect();
        let own = sums.iter().map(|(cells, sum)| Sum::new(cells, &[], *sum, rules));
        own.chain(derived::sums(&sums, rules)).map(|sum| Box::new(sum) as Box<dyn Pruner>).collect()
    }
}
