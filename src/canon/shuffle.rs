//! A random disguise.

use crate::generate::Random;
use crate::model::{BoxShape, Grid};

/// A rearrangement of the cells that keeps the boxes, together with new names for the digits.
pub struct Disguise {
    /// For each cell, the one that it takes its digit from.
    sources: Vec<usize>,
    /// For each digit, its new name. Both are counted from 0.
    names: Vec<usize>,
}

impl Disguise {
    /// A random disguise for grids whose boxes have this `shape`.
    pub fn random(shape: BoxShape, random: &mut Random) -> Self {
        let size = shape.rows * shape.cols;
        let rows = shuffled_lines(size, shape.rows, random);
        let cols = shuffled_lines(size, shape.cols, random);
        // Boxes that aren't square would be turned into others.
        let is_transposed = shape.rows == shape.cols && random.below(2) == 1;
        let mut sources = Vec::with_capacity(size * size);
        for &row in &rows {
            for &col in &cols {
                sources.push(if is_transposed { col * size + row } else { row * size + col });
            }
        }
        Self { sources, names: random.order(size) }
    }

    /// Disguises a `grid`, which must have the size that the disguise was made for.
    pub fn apply(&self, grid: &Grid) -> Grid {
        let digits = self.sources.iter().map(|&source| self.renamed(grid.cells()[source]));
        Grid::new(grid.size(), digits.collect())
    }

    /// The new name of a `digit`. A blank stays blank.
    fn renamed(&self, digit: u8) -> u8 {
        if digit == 0 { 0 } else { self.names[usize::from(digit) - 1] as u8 + 1 }
    }
}

/// A random order of `size` rows or columns that keeps the lines of each band together.
fn shuffled_lines(size: usize, band_width: usize, random: &mut Random) -> Vec<usize> {
    let mut lines = Vec::with_capacity(size);
    for band in random.order(size / band_width) {
        for line in random.order(band_width) {
            lines.push(band * band_width + line);
        }
    }
    lines
}
