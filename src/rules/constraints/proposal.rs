//! How the generator comes by constraints of a kind that a full grid keeps.

/// The `value` that some digits give a constraint, if they keep one. It also gets the largest digit.
pub type Reader = fn(&[usize], usize) -> Option<usize>;

#[derive(Clone, Copy)]
pub enum Proposal {
    /// A line of up to so many cells, for a largest digit. Few long ones hold by chance, so the grid is mended to
    /// keep it.
    Line(fn(usize) -> usize),
    /// Between two neighbours, in either order.
    Side(Reader),
    /// On a whole row or column.
    Outside(Reader),
    /// On a whole diagonal.
    Diagonal(Reader),
    /// On a cage of a Calcudoku.
    Cage(Reader),
}

pub(super) fn sum(digits: &[usize], _: usize) -> Option<usize> {
    Some(digits.iter().sum())
}
