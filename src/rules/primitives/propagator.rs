//! What a rule sees of a search: candidates that it may narrow.

use crate::model::{Cells, Digits, Peers};

/// The candidates allow no solution.
#[derive(Debug)]
pub struct Contradiction;

/// Removes candidates that a rule forbids. The search calls it whenever one of its cells has changed.
pub trait Propagator: Send + Sync {
    fn cells(&self) -> &[usize];

    /// About how many cells a call looks at.
    fn cost(&self) -> usize {
        self.cells().len()
    }

    /// It may remove too little, but once all its cells have one digit, it must refuse a broken rule.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction>;
}

/// Each cell's candidates, which are never none.
pub struct Candidates<'a> {
    pub digits: Vec<Digits>,
    /// The cells that were narrowed since the search last looked.
    pub changed: Vec<usize>,
    pub peers: &'a Peers,
}

impl<'a> Candidates<'a> {
    pub fn new(digits: Vec<Digits>, peers: &'a Peers) -> Self {
        Self { digits, changed: Vec::new(), peers }
    }

    #[inline]
    pub fn of(&self, cell: usize) -> Digits {
        self.digits[cell]
    }

    /// Those of up to `N` cells, and then empty sets.
    #[inline]
    pub fn gather<const N: usize>(&self, cells: &[usize]) -> [Digits; N] {
        let mut gathered = [Digits::NONE; N];
        gathered.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = self.of(cell));
        gathered
    }

    #[inline(always)]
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

    #[inline]
    pub fn keep_each(&mut self, cells: &[usize], allowed: &[Digits]) -> Result<(), Contradiction> {
        cells.iter().zip(allowed).try_for_each(|(&cell, &allowed)| self.keep(cell, allowed))
    }

    /// Each of `digits` is in one of `cells`, and so is denied to whatever sees all its places there.
    #[inline]
    pub fn reserve(&mut self, digits: Digits, cells: &[usize]) -> Result<(), Contradiction> {
        for digit in digits.iter() {
            let (only, mut is_present) = (Digits::only(digit), false);
            for word in 0..self.peers.words() {
                let mut seeing = !0;
                for &cell in cells {
                    let has_digit = self.of(cell).meets(only);
                    seeing &= self.peers.bits(cell, word) | u128::from(has_digit).wrapping_sub(1);
                    is_present |= has_digit;
                }
                if !is_present {
                    return Err(Contradiction);
                }
                for bit in Cells(seeing).iter() {
                    self.keep(word * 128 + bit, Digits(!only.0))?;
                }
            }
        }
        Ok(())
    }
}
