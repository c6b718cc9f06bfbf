//! Primitives about which digits some cells hold, in any order.

use super::propagator::{Candidates, Contradiction, Propagator, Surroundings};
use super::sums::narrow_run;
use crate::model::Digits;

/// A cell holds one of the `allowed` digits.
pub struct Mask {
    pub cell: usize,
    pub allowed: Digits,
}

impl Propagator for Mask {
    fn cells(&self) -> &[usize] {
        std::slice::from_ref(&self.cell)
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        board.keep(self.cell, self.allowed)
    }
}

/// Some cells hold different digits.
pub struct Distinct {
    pub cells: Vec<usize>,
}

impl Propagator for Distinct {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Removes the filled cells' digits from the open cells. It is a contradiction if a digit fills two cells, or if
    /// there are fewer digits than cells.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut available = Digits::NONE;
        let mut placed = Digits::NONE;
        let mut repeated = Digits::NONE;
        for &cell in &self.cells {
            let digits = board.of(cell);
            let placed_here = if digits.has_several() { Digits::NONE } else { digits };
            available |= digits;
            repeated |= placed & placed_here;
            placed |= placed_here;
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

/// Some cells hold different digits that are consecutive, in any order.
pub struct Run<const N: usize> {
    pub cells: Vec<usize>,
}

impl<const N: usize> Propagator for Run<N> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Keeps the digits of the runs that still fit. A digit that all those runs have is reserved for the cells.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut gathered = board.gather::<N>(&self.cells);
        let digits = &mut gathered[..self.cells.len()];
        let required = narrow_run::<N>(digits).ok_or(Contradiction)?;
        board.keep_each(&self.cells, digits)?;
        board.reserve(required, &self.cells)
    }
}

/// Some cells hold each of some digits, at least so many times.
pub struct Holds {
    cells: Vec<usize>,
    wanted: Vec<Wanted>,
}

/// A digit, and how often it must occur.
struct Wanted {
    digit: u8,
    times: usize,
}

impl Holds {
    /// The `cells` hold each of the `digits` as often as it is listed.
    pub fn new(cells: &[usize], digits: &[u8]) -> Self {
        let different: Digits = digits.iter().copied().collect();
        let mut wanted = Vec::new();
        for digit in different.iter() {
            let times = digits.iter().filter(|&&other| other == digit).count();
            wanted.push(Wanted { digit, times });
        }
        Self { cells: cells.into(), wanted }
    }

    /// Demands that at least `count` of the cells hold one of `digits`. If only so many can, they all must.
    fn demand(&self, board: &mut Candidates, digits: Digits, count: usize) -> Result<(), Contradiction> {
        let able = self.cells.iter().filter(|&&cell| board.of(cell).meets(digits)).count();
        if able < count {
            return Err(Contradiction);
        }
        if able == count {
            for &cell in &self.cells {
                if board.of(cell).meets(digits) {
                    board.keep(cell, digits)?;
                }
            }
        }
        Ok(())
    }
}

impl Propagator for Holds {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Demands enough cells for each digit by itself, and then for all digits together that aren't yet placed often
    /// enough. Those digits are also reserved for the cells.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut missing = Digits::NONE;
        let mut cells_for_missing = 0;
        for &Wanted { digit, times } in &self.wanted {
            let only_digit = Digits::only(digit);
            self.demand(board, only_digit, times)?;
            let times_placed = self.cells.iter().filter(|&&cell| board.of(cell) == only_digit).count();
            if times_placed < times {
                missing |= only_digit;
                cells_for_missing += times;
            }
        }
        self.demand(board, missing, cells_for_missing)?;
        board.reserve(missing, &self.cells)
    }
}

/// The digits of a line lie strictly between those at its ends.
pub struct Between {
    cells: Vec<usize>,
    /// The ends differ by at least this much, to leave room for the digits that must differ.
    gap: i32,
}

/// What the cells of a [`Between`] may hold, once it is settled which end is the low one.
#[derive(Default)]
struct Orientation {
    low_end: Digits,
    high_end: Digits,
    inside: Digits,
}

impl Between {
    pub fn new(cells: &[usize], surroundings: &Surroundings) -> Self {
        let inner_cells = &cells[1..cells.len() - 1];
        let most_that_differ = surroundings.cliques(inner_cells).iter().map(Vec::len).max().unwrap_or(1);
        Self { cells: cells.into(), gap: most_that_differ as i32 + 1 }
    }

    /// What the cells may hold if the end with the candidates `lows` is below the end with the candidates `highs`. If
    /// it can't be, all the sets are empty.
    #[inline(always)]
    fn orient(&self, lows: Digits, highs: Digits, inner_cells: &[usize], board: &Candidates) -> Orientation {
        let least = lows.least();
        let most = highs.most();
        let inside = Digits::between(least + 1, most - 1);
        // Each inner cell needs a digit above the low end, and one below the high end.
        let mut greatest_low = most - self.gap;
        let mut least_high = least + self.gap;
        for &cell in inner_cells {
            let fitting = board.of(cell) & inside;
            greatest_low = greatest_low.min(fitting.most() - 1);
            least_high = least_high.max(fitting.least() + 1);
        }
        let low_end = lows & Digits::between(1, greatest_low);
        let high_end = highs & Digits::between(least_high, most);
        if low_end.is_empty() || high_end.is_empty() {
            return Orientation::default();
        }
        Orientation { low_end, high_end, inside }
    }
}

impl Propagator for Between {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Tries each end as the low one, and keeps the digits that fit either way.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let &[first, ref inner_cells @ .., last] = &self.cells[..] else { return Ok(()) };
        let rising = self.orient(board.of(first), board.of(last), inner_cells, board);
        let falling = self.orient(board.of(last), board.of(first), inner_cells, board);
        board.keep(first, rising.low_end | falling.high_end)?;
        board.keep(last, rising.high_end | falling.low_end)?;
        for &cell in inner_cells {
            board.keep(cell, rising.inside | falling.inside)?;
        }
        Ok(())
    }
}
