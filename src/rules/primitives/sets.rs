//! Primitives about which digits some cells hold, in any order.

use super::propagator::{Candidates, Contradiction, Propagator};
use super::sums::narrow_run;
use crate::model::Digits;

pub struct Mask {
    pub cell: [usize; 1],
    pub allowed: Digits,
}

impl Propagator for Mask {
    fn cells(&self) -> &[usize] {
        &self.cell
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        board.keep(self.cell[0], self.allowed)
    }
}

pub struct Distinct {
    pub cells: Vec<usize>,
}

impl Propagator for Distinct {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let [mut available, mut placed, mut repeated] = [Digits::NONE; 3];
        for digits in self.cells.iter().map(|&cell| board.of(cell)) {
            let settled = if digits.has_several() { Digits::NONE } else { digits };
            (available, placed, repeated) =
                (available | digits, placed | settled, repeated | (placed & settled));
        }
        if !repeated.is_empty() || available.len() < self.cells.len() {
            return Err(Contradiction);
        }
        for &cell in &self.cells {
            if board.of(cell).has_several() {
                board.keep(cell, available - placed)?;
            }
        }
        Ok(())
    }
}

/// Different digits that are consecutive.
pub struct Run<const N: usize> {
    pub cells: Vec<usize>,
}

impl<const N: usize> Propagator for Run<N> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut digits = board.gather::<N>(&self.cells);
        let digits = &mut digits[..self.cells.len()];
        let required = narrow_run::<N>(digits).ok_or(Contradiction)?;
        board.keep_each(&self.cells, digits)?;
        board.reserve(required, &self.cells)
    }
}

/// Each of some digits, at least so many times.
pub struct Holds {
    cells: Vec<usize>,
    wanted: Vec<(u8, usize)>,
}

impl Holds {
    pub fn new(cells: &[usize], digits: &[u8]) -> Self {
        let times = |digit: u8| (digit, digits.iter().filter(|&&other| other == digit).count());
        Self {
            cells: cells.into(),
            wanted: digits.iter().copied().collect::<Digits>().iter().map(times).collect(),
        }
    }

    /// Some `count` of the cells hold `digits`. If only so many can, they all do.
    fn fill(&self, board: &mut Candidates, digits: Digits, count: usize) -> Result<(), Contradiction> {
        let able = self.cells.iter().filter(|&&cell| board.of(cell).meets(digits)).count();
        if able < count {
            return Err(Contradiction);
        }
        for &cell in self.cells.iter().filter(|_| able == count) {
            if board.of(cell).meets(digits) {
                board.keep(cell, digits)?;
            }
        }
        Ok(())
    }
}

impl Propagator for Holds {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let (mut missing, mut taken) = (Digits::NONE, 0);
        for &(digit, times) in &self.wanted {
            let only = Digits::only(digit);
            self.fill(board, only, times)?;
            if self.cells.iter().filter(|&&cell| board.of(cell) == only).count() < times {
                (missing, taken) = (missing | only, taken + times);
            }
        }
        self.fill(board, missing, taken)?;
        board.reserve(missing, &self.cells)
    }
}

/// The digits of a line lie strictly between those at its ends.
pub struct Between {
    pub cells: Vec<usize>,
    /// The ends differ by at least this much, to leave room for the digits that must differ.
    pub gap: i32,
}

impl Propagator for Between {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let [first, inner @ .., last] = &self.cells[..] else { return Ok(()) };
        let (mut ends, mut inside) = ([Digits::NONE; 2], Digits::NONE);
        for (low, high) in [(0, 1), (1, 0)] {
            let (lows, highs) = (board.of([*first, *last][low]), board.of([*first, *last][high]));
            let (least, most) = (lows.least(), highs.most());
            let room = Digits::between(least + 1, most - 1);
            let (mut below, mut above) = (most - self.gap, least + self.gap);
            for fitting in inner.iter().map(|&cell| board.of(cell) & room) {
                (below, above) = (below.min(fitting.most() - 1), above.max(fitting.least() + 1));
            }
            let (lows, highs) = (lows & Digits::between(1, below), highs & Digits::between(above, most));
            if !lows.is_empty() && !highs.is_empty() {
                (ends[low], ends[high], inside) = (ends[low] | lows, ends[high] | highs, inside | room);
            }
        }
        board.keep_each(&[*first, *last], &ends)?;
        inner.iter().try_for_each(|&cell| board.keep(cell, inside))
    }
}
