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

/// A classic grid that is being filled.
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
        let boxes_per_band = size / shape.cols;
        let mut units_of = Vec::with_capacity(size * size);
        let mut units = vec![Vec::new(); 3 * size];
        for cell in 0..size * size {
            let row = cell / size;
            let col = cell % size;
            let its_box = row / shape.rows * boxes_per_band + col / shape.cols;
            let its_units = [its_box, size + row, 2 * size + col];
            for unit in its_units {
                units[unit].push(cell);
            }
            units_of.push(its_units);
        }
        Self { size, units_of, units, cells: Vec::new(), used: Vec::new() }
    }

    fn clear(&mut self) {
        self.cells = vec![0; self.size * self.size];
        self.used = vec![Digits::NONE; 3 * self.size];
    }

    #[inline]
    fn candidates(&self, cell: usize) -> Digits {
        let [its_box, row, column] = self.units_of[cell];
        Digits::up_to(self.size) - (self.used[its_box] | self.used[row] | self.used[column])
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.cells[cell] = digit;
        for unit in self.units_of[cell] {
            self.used[unit] |= Digits::only(digit);
        }
    }

    fn unplace(&mut self, cell: usize) {
        let digit = std::mem::take(&mut self.cells[cell]);
        for unit in self.units_of[cell] {
            self.used[unit] -= Digits::only(digit);
        }
    }

    /// A random full grid, unless the search is unlucky: starting afresh is then quicker than going on.
    pub fn fill(&mut self, random: &mut Random) -> Option<Grid> {
        self.clear();
        let mut open: Vec<usize> = (0..self.cells.len()).collect();
        let mut tries_left = 4 * open.len();
        let is_full = self.fill_cells(&mut open, random, &mut tries_left);
        is_full.then(|| Grid::new(self.size, self.cells.clone()))
    }

    /// Fills the `open` cells with random digits by backtracking. Returns false if they can't be filled, or if the
    /// tries run out.
    fn fill_cells(&mut self, open: &mut [usize], random: &mut Random, tries_left: &mut usize) -> bool {
        let Some(tightest) = self.tightest(open) else { return true };
        open.swap(0, tightest);
        let cell = open[0];
        let mut untried = self.candidates(cell);
        while let Some(digit) = random.pick_digit(untried) {
            // This comes after the draw, as the seeds depend on the number of draws.
            if *tries_left == 0 {
                break;
            }
            *tries_left -= 1;
            untried -= Digits::only(digit);
            self.place(cell, digit);
            if self.fill_cells(&mut open[1..], random, tries_left) {
                return true;
            }
            self.unplace(cell);
        }
        false
    }

    /// The index in `open` of the first cell that leaves no choice, or else of the first with the fewest candidates.
    fn tightest(&self, open: &[usize]) -> Option<usize> {
        let forced = open.iter().position(|&cell| !self.candidates(cell).has_several());
        forced.or_else(|| (0..open.len()).min_by_key(|&index| self.candidates(open[index]).len()))
    }

    /// Whether singles alone fill the cells that are the `goals`. If they fill all cells, the solution is unique.
    pub fn reaches(&mut self, puzzle: &Grid, goals: &[usize], singles: Singles) -> bool {
        self.clear();
        for (cell, digit) in puzzle.entries() {
            self.place(cell, digit);
        }
        // The boxes are the first units.
        let unit_count = if singles == Singles::All { self.units.len() } else { self.size };
        while goals.iter().any(|&cell| self.cells[cell] == 0) {
            let mut placed = 0;
            for unit in 0..unit_count {
                placed += self.place_singles(unit, singles);
            }
            if placed == 0 {
                return false;
            }
        }
        true
    }

    /// Places the singles of one unit, and returns how many there were.
    fn place_singles(&mut self, unit: usize, singles: Singles) -> usize {
        let with_several_places = self.digits_with_several_places(unit);
        let mut placed = 0;
        for index in 0..self.size {
            let cell = self.units[unit][index];
            if self.cells[cell] != 0 {
                continue;
            }
            let candidates = self.candidates(cell);
            let is_naked = singles == Singles::All && !candidates.has_several();
            let single = if is_naked { candidates } else { candidates - with_several_places };
            if !single.is_empty() {
                self.place(cell, single.first());
                placed += 1;
            }
        }
        placed
    }

    #[inline]
    fn digits_with_several_places(&self, unit: usize) -> Digits {
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        for &cell in &self.units[unit] {
            if self.cells[cell] == 0 {
                let candidates = self.candidates(cell);
                twice |= once & candidates;
                once |= candidates;
            }
        }
        twice
    }
}
