//! How the generator comes by constraints of a kind that a full grid keeps.

/// Reads a clue off the solution. It gets the digits in some cells and the board's largest digit, and returns the
/// `value` of the constraint that those digits keep, if they keep one. A kind without a `value` returns any number.
pub type ClueReader = fn(&[usize], usize) -> Option<usize>;

/// Where the generator looks for constraints of a kind.
#[derive(Clone, Copy)]
pub enum Proposal {
    /// Along a line. The function gives its greatest length for a largest digit. Few long lines hold by chance, so the
    /// grid is mended to keep it.
    Line(fn(usize) -> usize),
    /// Between two neighbours, in either order.
    Side(ClueReader),
    /// On a whole row or column.
    Outside(ClueReader),
    /// On a whole diagonal.
    Diagonal(ClueReader),
    /// On a cage of a Calcudoku.
    Cage(ClueReader),
}

/// A [`ClueReader`] for a clue that is the sum of its digits.
pub(super) fn sum(digits: &[usize], _: usize) -> Option<usize> {
    Some(digits.iter().sum())
}
