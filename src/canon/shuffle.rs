//! A random disguise.

use crate::generate::Random;
use crate::model::{BoxShape, Grid};

pub struct Disguise {
    /// For each cell, the one that it takes its digit from.
    sources: Vec<usize>,
    /// By digit less one, its new name less one.
    names: Vec<usize>,
}

impl Disguise {
    pub fn random(shape: BoxShape, random: &mut Random) -> Self {
        let size = shape.rows * shape.cols;
        let mut lines = |width: usize| -> Vec<usize> {
            let bands = random.order(size / width).into_iter();
            bands
                .flat_map(|band| random.order(width).into_iter().map(move |line| band * width + line))
                .collect()
        };
        let (rows, cols) = (lines(shape.rows), lines(shape.cols));
        // Boxes that aren't square would be turned into others.
        let (down, across) =
            if shape.rows == shape.cols && random.below(2) == 1 { (1, size) } else { (size, 1) };
        let sources =
            rows.iter().flat_map(|row| cols.iter().map(move |col| row * down + col * across)).collect();
        Self { sources, names: random.order(size) }
    }

    /// `grid` has the size of the boxes.
    pub fn apply(&self, grid: &Grid) -> Grid {
        let digit = |&source: &usize| {
            usize::from(grid.cells()[source]).checked_sub(1).map_or(0, |old| self.names[old] as u8 + 1)
        };
        Grid::new(grid.size(), self.sources.iter().map(digit).collect())
    }
}
