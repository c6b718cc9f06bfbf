//! Some cells, each times a weight, and their total.

use crate::model::order;
use crate::rules::primitives::propagator::Surroundings;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sum {
    /// Cells in rising order, each with a weight that isn't 0. Their digits may repeat.
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
}

/// Cells of a sum that all see each other, and have the same weight.
pub struct Clique {
    pub cells: Vec<usize>,
    pub weight: i32,
}

impl Sum {
    /// The sum of some cells, each with a weight. The weights of a cell that is listed twice add up, and a cell whose
    /// weights cancel is left out.
    pub fn new(terms: impl Iterator<Item = (usize, i32)>, total: i32) -> Self {
        let mut terms: Vec<_> = terms.collect();
        order::sort(&mut terms);
        terms.dedup_by(|(cell, weight), (kept_cell, kept_weight)| {
            let is_repeat = cell == kept_cell;
            if is_repeat {
                *kept_weight += *weight;
            }
            is_repeat
        });
        terms.retain(|&(_, weight)| weight != 0);
        Self { terms, total }
    }

    /// The sum which says that `cells` add up to `total`.
    pub fn of(cells: &[usize], total: usize) -> Self {
        Self::new(cells.iter().map(|&cell| (cell, 1)), total as i32)
    }

    /// The sum which says that `cells` add up to as much as `others`.
    pub fn balance(cells: &[usize], others: &[usize]) -> Self {
        let added = cells.iter().map(|&cell| (cell, 1));
        let subtracted = others.iter().map(|&cell| (cell, -1));
        Self::new(added.chain(subtracted), 0)
    }

    /// The sum's cells, in rising order.
    pub fn cells(&self) -> Vec<usize> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// Splits the sum's cells by their weight, and those of each weight into sets that all see each other.
    pub fn cliques(&self, surroundings: &Surroundings) -> Vec<Clique> {
        let mut by_weight = self.terms.clone();
        order::sort_by_key(&mut by_weight, |&(_, weight)| weight);
        let mut cliques = Vec::new();
        for terms in by_weight.chunk_by(|(_, weight), (_, next_weight)| weight == next_weight) {
            let (_, weight) = terms[0];
            let cells_of_weight: Vec<usize> = terms.iter().map(|&(cell, _)| cell).collect();
            for cells in surroundings.cliques(&cells_of_weight) {
                cliques.push(Clique { cells, weight });
            }
        }
        cliques
    }
}
