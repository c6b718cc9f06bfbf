//! The grid and the names of its cells.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::Extent;

/// What the largest digit may be, and so the longer side of a grid.
pub const SIZES: RangeInclusive<usize> = 4..=25;

/// A 9×9 grid without a heap allocation: its digits row by row, 0 for a blank.
pub type ClassicGrid = [u8; 81];

/// A square or a rectangle of digits, with 0 for a blank.
///
/// It parses from any text form, and displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    cells: Vec<u8>,
}

impl Grid {
    /// `cells` holds rows of that `width`.
    pub(crate) fn new(width: usize, cells: Vec<u8>) -> Self {
        debug_assert!(cells.len().is_multiple_of(width));
        Self { width, cells }
    }

    /// A grid from its digits row by row, with 0 for a blank. `None` unless they are a square from 4×4 to
    /// 25×25, with no digit above its size.
    pub fn from_cells(cells: &[u8]) -> Option<Self> {
        let size = cells.len().isqrt();
        let is_square = SIZES.contains(&size) && size * size == cells.len();
        (is_square && cells.iter().all(|&digit| usize::from(digit) <= size))
            .then(|| Self::new(size, cells.into()))
    }

    /// A grid of any shape from its rows, with 0 for a blank. `None` unless there are cells, the rows are equally
    /// long, and no digit is above 25. Whether it fits its [`Rules`](crate::Rules) shows when it is used.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Option<Self> {
        let (width, rows) = (rows.first()?.as_ref().len(), rows.iter().map(AsRef::as_ref));
        let is_fit =
            |row: &[u8]| row.len() == width && row.iter().all(|&digit| usize::from(digit) <= *SIZES.end());
        (width > 0 && rows.clone().all(is_fit)).then(|| Self::new(width, rows.flatten().copied().collect()))
    }

    /// The longer side. Unless the rules say otherwise, it is also the highest digit.
    pub fn size(&self) -> usize {
        self.extent().longer_side()
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn extent(&self) -> Extent {
        Extent { rows: self.cells.len() / self.width, cols: self.width }
    }

    /// The digits row by row, with 0 for a blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(crate) fn set(&mut self, index: usize, digit: u8) {
        self.cells[index] = digit;
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.cells.chunks(self.width)
    }

    /// The index and digit of each cell that isn't blank.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, u8)> {
        self.cells.iter().copied().enumerate().filter(|&(_, digit)| digit != 0)
    }

    pub(crate) fn filled(&self) -> usize {
        self.cells.iter().filter(|&&digit| digit != 0).count()
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.width)
    }

    /// The digits of a 9×9 grid, if none is above 9.
    pub(crate) fn as_classic(&self) -> Option<&ClassicGrid> {
        let is_classic =
            |cells: &&ClassicGrid| self.width == 9 && cells.iter().copied().fold(0, u8::max) <= 9;
        self.cells.as_slice().try_into().ok().filter(is_classic)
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
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
pub struct Cell {
    /// From 0, top to bottom.
    pub row: usize,
    /// From 0, left to right.
    pub col: usize,
}

impl Cell {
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
