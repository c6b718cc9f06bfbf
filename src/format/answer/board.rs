//! The board that an answer is for, which decides what cells can be a row or a grid.

use crate::format::assemble::{assemble, is_lettered};
use crate::format::line::EMPTY;
use crate::format::notation::{Notation, Token};
use crate::format::overlapping::Outline;
use crate::model::{Extent, Grid};

/// Cells are taken for the board's if at most one in so many is no digit of it. Any more are other numbers.
const CELLS_PER_MISFIT: usize = 4;

/// A grid that was found in an answer.
pub struct AnsweredGrid {
    pub grid: Grid,
    /// The indices of the cells that held neither a digit of the puzzle nor a blank. The `grid` has them blank.
    pub unreadable: Vec<usize>,
    /// How many rows the answer has after it, which make no grid.
    pub later_rows: usize,
}

pub struct KnownBoard {
    pub extent: Extent,
    pub notation: Notation,
    pub max_digit: usize,
    /// Only overlapping grids have one.
    outline: Option<Outline>,
}

impl KnownBoard {
    /// The `notation` is one for a board of that `extent`.
    pub fn new(extent: Extent, notation: Notation) -> Self {
        Self { extent, max_digit: notation.max_digit(extent), outline: Outline::stated(&notation), notation }
    }

    /// Whether some row of the board may be written with so many cells.
    pub fn has_row_of(&self, length: usize) -> bool {
        match &self.outline {
            Some(outline) => (0..self.extent.rows).any(|row| outline.fits(row, length)),
            None => length == self.extent.cols,
        }
    }

    /// Whether `cells` may be one of its rows.
    pub fn is_row(&self, cells: &[Token]) -> bool {
        self.has_row_of(cells.len()) && self.are_mostly_digits(cells)
    }

    fn are_mostly_digits(&self, cells: &[Token]) -> bool {
        self.misfits_in(cells) * CELLS_PER_MISFIT <= cells.len()
    }

    /// How many of some `cells` hold neither a digit of the board nor a blank.
    pub fn misfits_in(&self, cells: &[Token]) -> usize {
        cells.iter().filter(|cell| !cell.fits(self.max_digit)).count()
    }

    /// The grid that these `rows` make, if they fit the board.
    pub fn grid_of_rows(&self, rows: &[Vec<Token>]) -> Option<AnsweredGrid> {
        match &self.outline {
            Some(outline) => self.grid_of_cells(outline.join(rows).ok()?),
            None => self.grid_of_cells(rows.concat()),
        }
    }

    /// The grid that these `cells` make, if they are all those of the board, with or without its gaps.
    pub fn grid_of_cells(&self, cells: Vec<Token>) -> Option<AnsweredGrid> {
        let with_gaps = self.outline.as_ref().and_then(|outline| outline.with_gaps(&cells));
        let mut cells = with_gaps.unwrap_or(cells);
        let is_in_letters = !self.notation.has_symbols() && is_lettered(self.max_digit, &cells);
        if cells.len() != self.extent.area() || !(is_in_letters || self.are_mostly_digits(&cells)) {
            return None;
        }
        // A puzzle is refused for a bad cell or for mixed blank marks. An answer only loses those cells.
        let mut unreadable = Vec::new();
        for (index, cell) in cells.iter_mut().enumerate() {
            if cell.value() == Some(0) {
                *cell = EMPTY;
            } else if !is_in_letters && !cell.fits(self.max_digit) {
                unreadable.push(index);
                *cell = EMPTY;
            }
        }
        let puzzle = assemble(self.extent, &cells, &self.notation).ok()?;
        Some(AnsweredGrid { grid: puzzle.grid, unreadable, later_rows: 0 })
    }
}
