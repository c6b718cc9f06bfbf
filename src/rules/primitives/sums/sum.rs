//! Some cells, each times a weight, and their total.

use crate::model::order;
use crate::rules::primitives::propagator::Surroundings;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sum {
    /// Cells in rising order, each with a weight that isn't 0. Their digits may repeat.
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
}

impl Sum {
    /// The weights of a cell that is listed twice add up.
    pub fn new(terms: impl Iterator<Item = (usize, i32)>, total: i32) -> Self {
        let mut terms: Vec<_> = terms.collect();
        order::sort(&mut terms);
        terms.dedup_by(|later, earlier| {
            earlier.1 += if later.0 == earlier.0 { later.1 } else { 0 };
            later.0 == earlier.0
        });
        terms.retain(|&(_, weight)| weight != 0);
        Self { terms, total }
    }

    /// Its cells in sets that all see each other and have one weight, each with that weight.
    pub(in crate::rules::primitives) fn cliques(
        &self,
        surroundings: &Surroundings,
    ) -> Vec<(Vec<usize>, i32)> {
        let (mut by_weight, mut cliques) = (self.terms.clone(), Vec::new());
        order::sort_by_key(&mut by_weight, |&(_, weight)| weight);
        for alike in by_weight.chunk_by(|a, b| a.1 == b.1) {
            let cells: Vec<usize> = alike.iter().map(|&(cell, _)| cell).collect();
            cliques.extend(surroundings.cliques(&cells).into_iter().map(|cells| (cells, alike[0].1)));
        }
        cliques
    }

    /// Some cells add up to as much as `others`.
    pub fn balance(cells: &[usize], others: &[usize]) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)).chain(others.iter().map(|&cell| (cell, -1))), 0)
    }

    pub fn of(cells: &[usize], total: usize) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), total as i32)
    }
}
