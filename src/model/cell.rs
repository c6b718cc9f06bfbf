//! The names of cells, and of digits in them.

use std::fmt;

use serde::Serialize;

/// A cell, counted from 0, so that `grid[row][col]` is its digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
pub struct Cell {
    /// From 0, top to bottom.
    pub row: usize,
    /// From 0, left to right.
    pub col: usize,
}

impl Cell {
    /// The cell with this `index` on a board of that `width`.
    pub(crate) fn at(index: usize, width: usize) -> Self {
        Self { row: index / width, col: index % width }
    }

    pub(crate) fn touches_side_of(self, other: Self) -> bool {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col) == 1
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
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
pub struct Candidate {
    /// From 0, top to bottom.
    pub row: usize,
    /// From 0, left to right.
    pub col: usize,
    /// From 1 to the grid's size. In a repair, 0 erases the cell.
    pub digit: u8,
}
