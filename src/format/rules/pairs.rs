//! Cells as `[row, col]`, which some callers count from 0 and others from 1.
//!
//! An index 0 proves the first. An index as large as the grid's side proves the second, but the grid is read after
//! its rules, so that proof is asked for when they are compiled.

use crate::error::Error;
use crate::format::raw_json::Json;
use crate::model::Cell;

/// Reads the pairs of one set of rules, and remembers how far their indices range.
pub struct Pairs {
    first_index: usize,
    has_zero: bool,
    /// The last row and the last column that any of them is in.
    farthest: Option<Cell>,
}

impl Pairs {
    pub fn counted_from(first_index: usize) -> Self {
        Self { first_index, has_zero: false, farthest: None }
    }

    /// Reads one `[row, col]`. A reader that counts from 1 is only used on pairs that are known to have no 0.
    pub fn read(&mut self, pair: Json) -> Result<Cell, Error> {
        let items = pair.list().unwrap_or_default();
        let indices: Option<Vec<usize>> = items.iter().map(|index| index.whole_number()).collect();
        let Some(&[row, col]) = indices.as_deref() else {
            return Err(Error::request("a cell that is a list must be two whole numbers, [row, col]"));
        };
        self.has_zero |= row == 0 || col == 0;
        let cell = Cell { row: row - self.first_index, col: col - self.first_index };
        let farthest = self.farthest.unwrap_or(cell);
        self.farthest = Some(Cell { row: farthest.row.max(cell.row), col: farthest.col.max(cell.col) });
        Ok(cell)
    }

    /// Whether some pairs were read, and none of them had an index 0.
    pub fn may_count_from_one(&self) -> bool {
        self.farthest.is_some() && !self.has_zero
    }

    pub fn farthest(&self) -> Option<Cell> {
        self.farthest
    }
}
