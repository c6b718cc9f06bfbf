//! What a rule sees of a search: candidates that it may narrow.

use crate::model::Digits;

/// The candidates allow no solution.
#[derive(Debug)]
pub struct Contradiction;

/// Removes candidates that a rule forbids. The search calls it whenever one of its cells has changed.
pub trait Pruner: Send + Sync {
    fn cells(&self) -> &[usize];

    /// It may remove too little, but once all its cells have one digit, it must refuse a broken rule.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction>;
}

/// Each cell's candidates, which are never none.
#[derive(Default)]
pub struct Candidates {
    pub digits: Vec<Digits>,
    /// The cells that were narrowed since the search last looked.
    pub changed: Vec<usize>,
}

impl Candidates {
    #[inline]
    pub fn of(&self, cell: usize) -> Digits {
        self.digits[cell]
    }

    #[inline]
    pub fn keep(&mut self, cell: usize, allowed: Digits) -> Result<(), Contradiction> {
        let left = self.digits[cell] & allowed;
        if left != self.digits[cell] {
            if left.is_empty() {
                return Err(Contradiction);
            }
            self.digits[cell] = left;
            self.changed.push(cell);
        }
        Ok(())
    }
}
