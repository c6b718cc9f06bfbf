//! Small questions about square grids that several parts of the generator ask.

use crate::model::{Cell, Digits, Grid};

/// The digits of a grid, in the form that makes a search try them first.
pub fn favouring(grid: &Grid) -> Vec<Digits> {
    grid.cells().iter().map(|&digit| if digit == 0 { Digits::NONE } else { Digits::only(digit) }).collect()
}

/// The cells that share a side with `cell`, in reading order.
pub fn beside(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let Cell { row, col } = Cell::at(cell, size);
    let above = (row > 0).then(|| cell - size);
    let left = (col > 0).then(|| cell - 1);
    let right = (col + 1 < size).then(|| cell + 1);
    let below = (row + 1 < size).then(|| cell + size);
    [above, left, right, below].into_iter().flatten()
}

/// The row and column of each of the cells with these `indices`.
pub fn cells_at(indices: &[usize], size: usize) -> Vec<Cell> {
    indices.iter().map(|&index| Cell::at(index, size)).collect()
}
