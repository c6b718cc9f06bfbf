//! Rectangles of cells: a whole board, one grid of it, and its boxes.

use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use super::cell::{Candidate, Cell};

/// What the largest digit may be, and so the longer side of a grid.
pub const SIZES: RangeInclusive<usize> = 4..=25;

/// The height and width of a board. Its cells have indices, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub rows: usize,
    pub cols: usize,
}

impl Extent {
    pub const CLASSIC: Self = Self::square(9);

    pub const fn square(side: usize) -> Self {
        Self { rows: side, cols: side }
    }

    pub fn is_square(self) -> bool {
        self.rows == self.cols
    }

    pub fn longer_side(self) -> usize {
        self.rows.max(self.cols)
    }

    /// Whether a single grid may have this extent.
    pub fn is_of_grid(self) -> bool {
        SIZES.contains(&self.longer_side()) && self.rows.min(self.cols) > 1
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Whether pieces of this extent fill a `larger` one.
    pub fn tiles(self, larger: Self) -> bool {
        larger.rows.is_multiple_of(self.rows) && larger.cols.is_multiple_of(self.cols)
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::at(index, self.cols)
    }

    pub fn candidate(self, index: usize, digit: u8) -> Candidate {
        Candidate { row: index / self.cols, col: index % self.cols, digit }
    }

    /// The index of a cell that is known to lie inside.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The index of a cell, or `None` if it lies outside.
    pub fn find(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols).then(|| self.index(cell))
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// A part of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    /// Its top left cell.
    pub corner: Cell,
    pub extent: Extent,
}

impl Rectangle {
    pub fn whole(extent: Extent) -> Self {
        Self { corner: Cell { row: 0, col: 0 }, extent }
    }

    /// The cell so far down and across from its corner.
    pub fn cell(self, down: usize, across: usize) -> Cell {
        Cell { row: self.corner.row + down, col: self.corner.col + across }
    }

    pub fn contains(self, cell: Cell) -> bool {
        // A cell above or left of the corner wraps around to a place far outside.
        let row = cell.row.wrapping_sub(self.corner.row);
        let col = cell.col.wrapping_sub(self.corner.col);
        self.extent.find(Cell { row, col }).is_some()
    }

    /// The indices of its cells on a `board`, in reading order.
    pub fn indices(self, board: Extent) -> impl Iterator<Item = usize> {
        let places = (0..self.extent.area()).map(move |index| self.extent.cell(index));
        places.map(move |place| board.index(self.cell(place.row, place.col)))
    }

    /// Cuts it into pieces of one `extent`, in reading order.
    pub fn tiles(self, extent: Extent) -> impl Iterator<Item = Self> {
        let tiling = Extent { rows: self.extent.rows / extent.rows, cols: self.extent.cols / extent.cols };
        let places = (0..tiling.area()).map(move |index| tiling.cell(index));
        places.map(move |at| Self { corner: self.cell(at.row * extent.rows, at.col * extent.cols), extent })
    }
}

/// The height and width of a box, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
pub struct BoxShape {
    /// The height.
    #[cfg_attr(feature = "router", schema(minimum = 1))]
    pub rows: usize,
    /// The width.
    #[cfg_attr(feature = "router", schema(minimum = 1))]
    pub cols: usize,
}

impl BoxShape {
    /// The squarest shape that is no taller than wide. A prime size has none.
    pub(crate) fn squarest(size: usize) -> Option<Self> {
        (2..=size.isqrt())
            .rev()
            .find(|&rows| size.is_multiple_of(rows))
            .map(|rows| Self { rows, cols: size / rows })
    }

    pub(crate) fn extent(self) -> Extent {
        Extent { rows: self.rows, cols: self.cols }
    }
}
