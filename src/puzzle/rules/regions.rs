//! Jigsaw regions, which take the place of the boxes.

use super::{Group, Rule, RuleError, RuleName};
use crate::puzzle::Cell;

pub struct Regions {
    /// For each cell, row by row. Cells with equal labels share a region.
    pub labels: Vec<usize>,
}

impl Rule for Regions {
    fn check(&self, size: usize) -> Result<(), RuleError> {
        let refuse = |detail| Err(RuleError::new("regions", detail));
        if self.labels.len() != size * size {
            return refuse(format!(
                "`regions` has {} labels; a {size}×{size} grid has {} cells",
                self.labels.len(),
                size * size
            ));
        }
        match self.groups(size).into_iter().find(|region| region.cells.len() != size) {
            Some(Group { cells, .. }) => refuse(format!(
                "the region of {} has {} cells; it needs {size}",
                Cell::at(cells[0], size),
                cells.len()
            )),
            None => Ok(()),
        }
    }

    fn groups(&self, _size: usize) -> Vec<Group> {
        let mut regions: Vec<Group> = Vec::new();
        for (cell, &label) in self.labels.iter().enumerate() {
            match regions.iter_mut().find(|region| self.labels[region.cells[0]] == label) {
                Some(region) => region.cells.push(cell),
                None => regions.push(Group { rule: RuleName::Region, cells: vec![cell] }),
            }
        }
        regions
    }
}
