//! Pairs of candidates that a clue forbids together. They are the links that it adds to chains.

use crate::model::order;

/// A bound on their memory, far above what a real puzzle has.
const MOST_CLASHES: usize = 200_000;

/// A candidate that another one rules out, and the number of the clue by which it does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clash {
    pub cell: u16,
    pub digit: u8,
    pub clue: u32,
}

/// For each candidate, those that it clashes with, beyond its cell and its peers.
#[derive(Clone)]
pub struct Clashes {
    max_digit: usize,
    lists: Vec<Vec<Clash>>,
    count: usize,
}

impl Clashes {
    pub fn new(cell_count: usize, max_digit: usize) -> Self {
        Self { max_digit, lists: vec![Vec::new(); cell_count * max_digit], count: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.count > MOST_CLASHES
    }

    /// Records that a `clue` forbids two candidates together. Each is a cell and a digit.
    pub fn add(&mut self, one: (usize, u8), other: (usize, u8), clue: u32) {
        for ((from_cell, from_digit), (cell, digit)) in [(one, other), (other, one)] {
            let index = self.index(from_cell, from_digit);
            self.lists[index].push(Clash { cell: cell as u16, digit, clue });
            self.count += 1;
        }
    }

    /// Sorts each list, and keeps only the first clue that forbids a pair.
    pub fn tidy(&mut self) {
        for list in &mut self.lists {
            order::sort(list);
            list.dedup_by_key(|clash| (clash.cell, clash.digit));
        }
    }

    #[inline]
    pub fn of(&self, cell: usize, digit: u8) -> &[Clash] {
        &self.lists[self.index(cell, digit)]
    }

    #[inline]
    fn index(&self, cell: usize, digit: u8) -> usize {
        cell * self.max_digit + usize::from(digit) - 1
    }
}
