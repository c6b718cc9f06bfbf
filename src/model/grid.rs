//! The digits on a board.

use serde::{Serialize, Serializer};

use super::cell::Cell;
use super::extent::{Extent, SIZES};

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
        if !is_square || cells.iter().any(|&digit| usize::from(digit) > size) {
            return None;
        }
        Some(Self::new(size, cells.into()))
    }

    /// A grid of any shape from its rows, with 0 for a blank. `None` unless there are cells, the rows are equally
    /// long, and no digit is above 25. Whether it fits its [`Rules`](crate::Rules) shows when it is used.
    pub fn from_rows(rows: &[impl AsRef<[u8]>]) -> Option<Self> {
        let width = rows.first()?.as_ref().len();
        if width == 0 {
            return None;
        }
        let mut cells = Vec::new();
        for row in rows {
            let row = row.as_ref();
            if row.len() != width || row.iter().any(|&digit| usize::from(digit) > *SIZES.end()) {
                return None;
            }
            cells.extend_from_slice(row);
        }
        Some(Self::new(width, cells))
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

    /// How many cells aren't blank.
    pub(crate) fn filled(&self) -> usize {
        self.cells.iter().filter(|&&digit| digit != 0).count()
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::at(index, self.width)
    }

    /// The digits of a 9×9 grid, if none is above 9.
    pub(crate) fn as_classic(&self) -> Option<&ClassicGrid> {
        let cells: &ClassicGrid = self.cells.as_slice().try_into().ok()?;
        let highest = cells.iter().copied().fold(0, u8::max);
        (self.width == 9 && highest <= 9).then_some(cells)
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
