//! Jigsaw regions, which take the place of the boxes.

use std::collections::HashMap;

use serde::{Serialize, Serializer};

/// A label for each cell, row by row. Cells with equal labels share a region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions(pub Vec<usize>);

impl Regions {
    /// The labels in rows of that `width`, or as a square without one. The regions are numbered anew from 0, in the
    /// order of their first cells.
    pub(super) fn rows(&self, width: Option<usize>) -> Vec<Vec<usize>> {
        let Self(labels) = self;
        let width = width.unwrap_or(labels.len().isqrt()).max(1);
        let mut number_of_label = HashMap::new();
        let mut numbers = Vec::with_capacity(labels.len());
        for &label in labels {
            let next_number = number_of_label.len();
            numbers.push(*number_of_label.entry(label).or_insert(next_number));
        }
        numbers.chunks(width).map(Vec::from).collect()
    }

    /// The cells of each region, in the order of their first cells.
    pub(super) fn cells(&self) -> Vec<Vec<usize>> {
        let Self(labels) = self;
        let mut regions: Vec<Vec<usize>> = Vec::new();
        for (cell, &label) in labels.iter().enumerate() {
            match regions.iter_mut().find(|region| labels[region[0]] == label) {
                Some(region) => region.push(cell),
                None => regions.push(vec![cell]),
            }
        }
        regions
    }
}

/// As the rows of a square.
impl Serialize for Regions {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows(None).serialize(serializer)
    }
}
