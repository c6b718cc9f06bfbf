//! Which cells of a square board go together.

use crate::fields::Named;

/// The pattern of a generated puzzle's filled cells, cages, lines and regions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// The same after a half turn.
    Rotational,
    /// The same from left to right.
    Mirror,
    /// The same across the main diagonal.
    Diagonal,
    /// No pattern.
    None,
}

impl Named for Symmetry {
    const ALL: &[Self] = &[Self::Rotational, Self::Mirror, Self::Diagonal, Self::None];

    fn id(self) -> &'static str {
        match self {
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::None => "none",
        }
    }
}

impl Symmetry {
    /// The cells that are filled together: each cell with its image. A cell that is its own image is paired with
    /// itself.
    pub(super) fn pairs(self, size: usize) -> Vec<[usize; 2]> {
        (0..size * size)
            .map(|cell| [cell, self.image(cell, size)])
            .filter(|[cell, image]| cell <= image)
            .collect()
    }

    /// The cell that the symmetry takes `cell` to.
    pub(super) fn image(self, cell: usize, size: usize) -> usize {
        let row = cell / size;
        let col = cell % size;
        match self {
            Self::Rotational => size * size - 1 - cell,
            Self::Mirror => row * size + size - 1 - col,
            Self::Diagonal => col * size + row,
            Self::None => cell,
        }
    }

    pub(super) fn images(self, cells: &[usize], size: usize) -> Vec<usize> {
        cells.iter().map(|&cell| self.image(cell, size)).collect()
    }
}
