//! The grid and the names of its cells.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::Digits;

/// The side lengths that a grid may have.
pub const SIZES: RangeInclusive<usize> = 4..=25;

/// A 9×9 grid without a heap allocation: its digits row by row, 0 for a blank.
pub type ClassicGrid = [u8; 81];

/// A square of digits, with 0 for a blank.
///
/// It parses from any text form, and displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: usize,
    cells: Vec<u8>,
}

impl Grid {
    /// `cells` holds `size` rows of digits, none above `size`.
    pub(crate) fn new(size: usize, cells: Vec<u8>) -> Self {
        debug_assert!(cells.len() == size * size && cells.iter().all(|&digit| usize::from(digit) <= size));
        Self { size, cells }
    }

    /// A grid from its digits row by row, with 0 for a blank. `None` unless they are a square from 4×4 to
    /// 25×25, with no digit above its size.
    pub fn from_cells(cells: &[u8]) -> Option<Self> {
        let size = cells.len().isqrt();
        let is_square = SIZES.contains(&size) && size * size == cells.len();
        (is_square && cells.iter().all(|&digit| usize::from(digit) <= size))
            .then(|| Self::new(size, cells.into()))
    }

    /// The number of rows, which is also the number of columns and the highest digit.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The digits row by row, with 0 for a blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn set(&mut self, index: usize, digit: u8) {
        self.cells[index] = digit;
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.size)
    }

    /// The index and digit of each cell that isn't blank.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, u8)> {
        self.cells.iter().copied().enumerate().filter(|&(_, digit)| digit != 0)
    }

    /// Each filled cell's digit, and every digit for a blank.
    pub(crate) fn candidates(&self) -> Vec<Digits> {
        let all = Digits::up_to(self.size);
        self.cells.iter().map(|&digit| if digit == 0 { all } else { Digits::only(digit) }).collect()
    }

    pub(crate) fn filled(&self) -> usize {
        self.cells.iter().filter(|&&digit| digit != 0).count()
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.size)
    }

    /// The digits of a 9×9 grid.
    pub(crate) fn as_classic(&self) -> Option<&ClassicGrid> {
        self.cells.as_slice().try_into().ok()
    }

    pub(crate) fn from_classic(line: &ClassicGrid) -> Self {
        Self::new(9, line.to_vec())
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

/// A cell, counted from 0, so that `grid[row][col]` is its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Cell {
    /// From 0, top to bottom.
    pub row: usize,
    /// From 0, left to right.
    pub col: usize,
}

impl Cell {
    pub(crate) fn at(index: usize, size: usize) -> Self {
        Self { row: index / size, col: index % size }
    }

    pub(crate) fn touches_side_of(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col) == 1
    }

    /// The cell's place in row-by-row order, unless it lies off the grid.
    pub(crate) fn index(self, size: usize) -> Option<usize> {
        (self.row < size && self.col < size).then(|| self.row * size + self.col)
    }
}

/// Messages count from 1, as players do: `r1c5`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

/// A digit in a cell. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Candidate {
    /// From 0, top to bottom.
    pub row: usize,
    /// From 0, left to right.
    pub col: usize,
    /// From 1 to the grid's size. In a repair, 0 erases the cell.
    pub digit: u8,
}

impl Candidate {
    pub(crate) fn at(index: usize, size: usize, digit: u8) -> Self {
        Self { row: index / size, col: index % size, digit }
    }
}
