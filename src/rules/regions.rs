//! Jigsaw regions, which take the place of the boxes.

use serde::{Serialize, Serializer};

use super::Rules;
use crate::error::Error;
use crate::model::{Group, RuleName, Topology};

/// A label for each cell, row by row. Cells with equal labels share a region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions(pub Vec<usize>);

/// As rows, with the regions numbered from 0 in the order of their first cells.
impl Serialize for Regions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut numbers = std::collections::HashMap::new();
        let mut number = |&label: &usize| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        let labels: Vec<usize> = self.0.iter().map(&mut number).collect();
        serializer.collect_seq(labels.chunks(labels.len().isqrt().max(1)))
    }
}

pub(super) fn add(rules: &Rules, topology: &mut Topology) -> Result<(), Error> {
    let Some(Regions(labels)) = &rules.regions else { return Ok(()) };
    let (extent, size, count) = (topology.extent(), topology.max_digit(), labels.len());
    if count != extent.area() {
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
        if region.len() != size {
            let (first, count) = (extent.cell(region[0]), region.len());
            return Err(Error::rules(format!("the region of {first} has {count} cells; it needs {size}")));
        }
        topology.add(Group::new(RuleName::REGION, None, region));
    }
    Ok(())
}
