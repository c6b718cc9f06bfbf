//! Jigsaw regions, which take the place of the boxes.

use serde::{Serialize, Serializer};

use super::Rules;
use crate::error::Error;
use crate::model::{Group, RuleName, Topology};

/// A label for each cell, row by row. Cells with equal labels share a region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions(pub Vec<usize>);

impl Regions {
    /// With the regions numbered from 0 in the order of their first cells. Without a `width` they are square.
    pub(super) fn rows(&self, width: Option<usize>) -> Vec<Vec<usize>> {
        let mut numbers = std::collections::HashMap::new();
        let mut number = |&label: &usize| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        let rows = self.0.chunks(width.unwrap_or(self.0.len().isqrt()).max(1));
        rows.map(|row| row.iter().map(&mut number).collect()).collect()
    }
}

/// As the rows of a square.
impl Serialize for Regions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows(None).serialize(serializer)
    }
}

pub(super) fn add(rules: &Rules, topology: &mut Topology) -> Result<(), Error> {
    let Some(Regions(labels)) = &rules.regions else { return Ok(()) };
    let (extent, size, count) = (topology.extent(), topology.max_digit(), labels.len());
    if let Some(own) = rules.extent().filter(|&own| own != extent) {
        let detail =
            format!("`regions` has {} rows of {} labels, but the grid is {extent}", own.rows, own.cols);
        return Err(Error::rules(detail));
    } else if count != extent.area() {
        let cells = extent.area();
        return Err(Error::rules(format!("`regions` has {count} labels; a {extent} grid has {cells} cells")));
    }
    let mut regions: Vec<Vec<usize>> = Vec::new();
    for (cell, &label) in labels.iter().enumerate() {
        match regions.iter_mut().find(|region| labels[region[0]] == label) {
            Some(region) => region.push(cell),
            None => regions.push(vec![cell]),
        }
    }
    for region in regions {
        let may_be_short = !extent.is_square() || rules.max_digit.is_some();
        if region.len() > size || (region.len() < size && !may_be_short) {
            let needs = if may_be_short { "may have no more than" } else { "needs" };
            let (first, count) = (extent.cell(region[0]), region.len());
            return Err(Error::rules(format!("the region of {first} has {count} cells; it {needs} {size}")));
        }
        topology.add(Group::new(RuleName::REGION, None, region));
    }
    Ok(())
}
