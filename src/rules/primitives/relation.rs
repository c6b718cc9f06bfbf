//! What the digits of two cells may be together.

use super::propagator::{Candidates, Contradiction, Propagator};
use crate::model::Digits;

/// A relation of a first digit to a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Equal,
    Less,
    Greater,
    NotGreater,
    Difference(usize),
    Ratio(usize),
    /// They differ by at least this much.
    Apart(usize),
    /// The digits are cut into bands of a `width`, and these lie in the same one, or don't.
    Bands {
        width: usize,
        alike: bool,
    },
    Remainders {
        modulus: usize,
        alike: bool,
    },
    /// If the first is `place`, the second is `digit`.
    PointsAt {
        place: u8,
        digit: u8,
    },
    /// The converse, which follows where the digit has only one of the places.
    IsPointedAt {
        place: u8,
        digit: u8,
    },
    NotConsecutive,
    NotDouble,
    NotFiveOrTen,
}

impl Relation {
    pub fn holds(self, first: u8, second: u8) -> bool {
        let (a, b) = (usize::from(first), usize::from(second));
        match self {
            Self::Equal => a == b,
            Self::Less => a < b,
            Self::Greater => a > b,
            Self::NotGreater => a <= b,
            Self::Difference(value) => a.abs_diff(b) == value,
            Self::Ratio(value) => a.min(b) * value == a.max(b),
            Self::Apart(value) => a.abs_diff(b) >= value,
            Self::Bands { width, alike } => ((a - 1) / width == (b - 1) / width) == alike,
            Self::Remainders { modulus, alike } => (a % modulus == b % modulus) == alike,
            Self::PointsAt { place, digit } => first != place || second == digit,
            Self::IsPointedAt { place, digit } => first == place || second != digit,
            Self::NotConsecutive => a.abs_diff(b) != 1,
            Self::NotDouble => a.min(b) * 2 != a.max(b),
            Self::NotFiveOrTen => a + b != 5 && a + b != 10,
        }
    }

    /// Whether `other` goes with `digit`, which is the first of the two if `side` is 0.
    fn joins(self, side: usize, digit: u8, other: u8) -> bool {
        if side == 0 { self.holds(digit, other) } else { self.holds(other, digit) }
    }

    /// Those of `others` that do.
    pub fn partners(self, side: usize, digit: u8, others: Digits) -> Digits {
        others.iter().filter(|&other| self.joins(side, digit, other)).collect()
    }
}

/// A relation by itself, for digits up to `N`. The search has tables of its own, which pairs share.
pub struct Pair<const N: usize> {
    cells: [usize; 2],
    /// For each side and each of its digits, those that the other side may have.
    partners: [[Digits; N]; 2],
}

impl<const N: usize> Pair<N> {
    /// The cells may have to `differ` by other rules.
    pub fn new(cells: [usize; 2], relation: Relation, differ: bool) -> Self {
        let others = |digit: u8| Digits::up_to(N) - if differ { Digits::only(digit) } else { Digits::NONE };
        let of_side =
            |side| std::array::from_fn(|bit| relation.partners(side, bit as u8 + 1, others(bit as u8 + 1)));
        Self { cells, partners: [0, 1].map(of_side) }
    }
}

impl<const N: usize> Propagator for Pair<N> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        for side in [1, 0] {
            let partners =
                board.of(self.cells[side]).iter().map(|digit| self.partners[side][usize::from(digit) - 1]);
            board.keep(self.cells[1 - side], partners.fold(Digits::NONE, |all, digits| all | digits))?;
        }
        Ok(())
    }
}
