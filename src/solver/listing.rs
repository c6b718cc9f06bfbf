//! What is kept of the solutions that a search counts.

use crate::model::{Grid, Topology};

/// The first solutions of a search, and how often each cell has each digit in all of them. Its size doesn't grow
/// with their number. The default keeps nothing.
#[derive(Debug, Default)]
pub struct Listing {
    most_kept: usize,
    solutions: Vec<Grid>,
    /// For each cell, how many solutions have each digit from 1 up. It is empty unless that was asked for.
    digit_counts: Vec<Vec<u64>>,
}

impl Listing {
    /// One that keeps the first solutions, up to so many.
    pub fn of_first(most_kept: usize) -> Self {
        Self { most_kept, ..Self::default() }
    }

    /// Has it count the digits of each cell too. A gap gets no counts.
    pub fn count_digits(&mut self, topology: &Topology) {
        self.digit_counts = vec![Vec::new(); topology.cell_count()];
        for cell in topology.cells() {
            self.digit_counts[cell] = vec![0; topology.max_digit()];
        }
    }

    /// The solutions that it has kept. They all differ.
    pub fn solutions(&self) -> &[Grid] {
        &self.solutions
    }

    pub fn digit_counts(&self) -> &[Vec<u64>] {
        &self.digit_counts
    }

    /// Notes a solution. Writing one out takes about as long as finding it, so that is done only where it is needed.
    pub(super) fn add(&mut self, solution: impl FnOnce() -> Grid) {
        let has_room = self.solutions.len() < self.most_kept;
        if !has_room && self.digit_counts.is_empty() {
            return;
        }
        let solution = solution();
        for (counts, &digit) in self.digit_counts.iter_mut().zip(solution.cells()) {
            if digit != 0 {
                counts[usize::from(digit) - 1] += 1;
            }
        }
        if has_room {
            self.solutions.push(solution);
        }
    }

    /// Forgets all solutions. A search calls it whenever it starts again, as it will then meet them again.
    pub(super) fn clear(&mut self) {
        self.solutions.clear();
        for counts in &mut self.digit_counts {
            counts.fill(0);
        }
    }
}
