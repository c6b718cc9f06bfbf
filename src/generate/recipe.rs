//! What kind of puzzle is wanted.

use std::ops::RangeInclusive;

use crate::fields::Named;
use crate::logic::{Rating, Technique};
use crate::model::BoxShape;

/// The pattern of a generated puzzle's filled cells.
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
        ["rotational", "mirror", "diagonal", "none"][self as usize]
    }
}

impl Symmetry {
    /// The cell that is filled whenever `cell` is.
    pub(super) fn image(self, cell: usize, size: usize) -> usize {
        let (row, col) = (cell / size, cell % size);
        match self {
            Self::Rotational => size * size - 1 - cell,
            Self::Mirror => row * size + size - 1 - col,
            Self::Diagonal => col * size + row,
            Self::None => cell,
        }
    }
}

/// A kind of puzzle that is offered.
pub struct Recipe {
    pub shape: BoxShape,
    pub symmetry: Symmetry,
    pub ratings: RangeInclusive<Rating>,
    pub technique: Option<Technique>,
}
