//! What the digits of two cells may be together.

use super::{Candidates, Contradiction, Propagator};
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

/// The plain way to enforce a relation. The search has tables for it.
pub struct Pair {
    pub cells: [usize; 2],
    pub relation: Relation,
    pub differ: bool,
}

impl Propagator for Pair {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        for side in [0, 1] {
            let (own, others) = (board.of(self.cells[side]), board.of(self.cells[1 - side]));
            let has_partner = |&digit: &u8| {
                let others = if self.differ { others - Digits::only(digit) } else { others };
                others.iter().any(|other| self.relation.joins(side, digit, other))
            };
            board.keep(self.cells[side], own.iter().filter(has_partner).collect())?;
        }
        Ok(())
    }
}
