//! What a rule sees of a search: candidates that it may narrow.

use crate::puzzle::Digits;

/// The candidates allow no solution.
#[derive(Debug)]
pub struct Contradiction;

/// Removes candidates that a rule forbids. The search calls it whenever one of its cells has changed.
pub trait Pruner: Send + Sync {
    fn cells(&self) -> &[usize];

    /// It may remove too little, but once all its cells have one digit, it must refuse a broken rule.
    fn prune(&self, board: &mut Board) -> Result<(), Contradiction>;
}

/// Each cell's candidates, which are never none.
#[derive(Default)]
pub struct Board {
    pub candidates: Vec<Digits>,
    /// The cells that were narrowed since the search last looked.
    pub changed: Vec<usize>,
}

impl Board {
    #[inline]
    pub fn digits(&self, cell: usize) -> Digits {
        self.candidates[cell]
    }

    #[inline]
    pub fn keep(&mut self, cell: usize, allowed: Digits) -> Result<(), Contradiction> {
        let left = self.candidates[cell] & allowed;
        if left != self.candidates[cell] {
            if left.is_empty() {
                return Err(Contradiction);
            }
            self.candidates[cell] = left;
            self.changed.push(cell);
        }
        Ok(())
    }
}
