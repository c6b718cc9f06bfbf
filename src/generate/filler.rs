//! Filling a grid, and solving it by singles, at any size.
//!
//! These are the generator's own, so that no change to an engine can change a seeded puzzle.

use super::random::Random;
use crate::model::{BoxShape, Digits, Grid};

/// Which singles a solver may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Singles {
    HiddenInBoxes,
    All,
}

pub struct Filler {
    size: usize,
    /// The box, row and column of each cell.
    units_of: Vec<[usize; 3]>,
    /// The cells of each unit, boxes first.
    units: Vec<Vec<usize>>,
    cells: Vec<u8>,
    /// The digits in each unit.
    used: Vec<Digits>,
}

impl Filler {
    pub fn new(shape: BoxShape) -> Self {
        let size = shape.rows * shape.cols;
        let of_cell = |(row, col): (usize, usize)| {
            [row / shape.rows * shape.rows + col / shape.cols, size + row, 2 * size + col]
        };
        let units_of: Vec<_> = (0..size * size).map(|cell| of_cell((cell / size, cell % size))).collect();
        let mut units = vec![Vec::new(); 3 * size];
        for (cell, of_cell) in units_of.iter().enumerate() {
            of_cell.iter().for_each(|&unit| units[unit].push(cell));
        }
        Self { size, units_of, units, cells: Vec::new(), used: Vec::new() }
    }

    fn clear(&mut self) {
        self.cells = vec![0; self.size * self.size];
        self.used = vec![Digits::NONE; 3 * self.size];
    }

    #[inline]
    fn candidates(&self, cell: usize) -> Digits {
        let [a, b, c] = self.units_of[cell];
        Digits::up_to(self.size) - (self.used[a] | self.used[b] | self.used[c])
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = digit;
        self.units_of[cell].iter().for_each(|&unit| self.used[unit] |= Digits::only(digit));
    }

    fn unplace(&mut self, cell: usize) {
        let digit = std::mem::take(&mut self.cells[cell]);
        self.units_of[cell].iter().for_each(|&unit| self.used[unit] -= Digits::only(digit));
    }

    /// A random full grid, unless the search is unlucky: starting afresh is then quicker than going on.
    pub fn fill(&mut self, random: &mut Random) -> Option<Grid> {
        self.clear();
        let mut open: Vec<usize> = (0..self.cells.len()).collect();
        let mut tries = 4 * open.len();
        self.fill_cells(&mut open, random, &mut tries).then(|| Grid::new(self.size, self.cells.clone()))
    }

    fn fill_cells(&mut self, open: &mut [usize], random: &mut Random, tries: &mut usize) -> bool {
        let forced = open.iter().position(|&cell| !self.candidates(cell).has_several());
        let Some(tightest) =
            forced.or_else(|| (0..open.len()).min_by_key(|&i| self.candidates(open[i]).len()))
        else {
            return true;
        };
        open.swap(0, tightest);
        let (cell, mut left) = (open[0], self.candidates(open[0]));
        while let Some(digit) = left.iter().nth(random.below(left.len())).filter(|_| *tries > 0) {
            *tries -= 1;
            left -= Digits::only(digit);
            self.place(cell, digit);
            if self.fill_cells(&mut open[1..], random, tries) {
                return true;
            }
            self.unplace(cell);
        }
        false
    }

    /// Whether singles alone fill the `goals`. If they fill all cells, the solution is unique.
    pub fn reaches(&mut self, puzzle: &Grid, goals: &[usize], singles: Singles) -> bool {
        self.clear();
        puzzle.entries().for_each(|(cell, digit)| self.place(cell, digit));
        let units = if singles == Singles::All { self.units.len() } else { self.size };
        while goals.iter().any(|&cell| self.cells[cell] == 0) {
            if (0..units).map(|unit| self.place_singles(unit, singles)).sum::<usize>() == 0 {
                return false;
            }
        }
        true
    }

    /// Returns how many it placed.
    fn place_singles(&mut self, unit: usize, singles: Singles) -> usize {
        let (mut once, mut twice, mut placed) = (Digits::NONE, Digits::NONE, 0);
        for &cell in self.units[unit].iter().filter(|&&cell| self.cells[cell] == 0) {
            twice |= once & self.candidates(cell);
            once |= self.candidates(cell);
        }
        for i in 0..self.size {
            let cell = self.units[unit][i];
            let candidates = if self.cells[cell] == 0 { self.candidates(cell) } else { Digits::NONE };
            let is_naked = singles == Singles::All && !candidates.has_several();
            let single = if is_naked { candidates } else { candidates - twice };
            if !single.is_empty() {
                self.place(cell, single.first());
                placed += 1;
            }
        }
        placed
    }
}
