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
    /// They differ by exactly this much.
    Difference(usize),
    /// One is this many times the other.
    Ratio(usize),
    /// They differ by at least this much.
    Apart(usize),
    /// Of the digits up to `max_digit`, the two lie in the same third if `alike`, and else in different ones.
    Thirds {
        max_digit: usize,
        alike: bool,
    },
    /// Divided by the `modulus`, the two leave the same remainder if `alike`, and else different ones.
    Remainders {
        modulus: usize,
        alike: bool,
    },
    /// If the first is `place`, the second is `digit`.
    PointsAt {
        place: u8,
        digit: u8,
    },
    /// If the second is `digit`, the first is `place`. This follows from `PointsAt` where the cells that can be pointed
    /// at all differ.
    IsPointedAt {
        place: u8,
        digit: u8,
    },
    NotConsecutive,
    NotDouble,
    /// They add up to neither 5 nor 10.
    NotFiveOrTen,
}

impl Relation {
    /// Whether two digits, in this order, are so related.
    pub fn holds(self, first: u8, second: u8) -> bool {
        let a = usize::from(first);
        let b = usize::from(second);
        match self {
            Self::Equal => a == b,
            Self::Less => a < b,
            Self::Greater => a > b,
            Self::NotGreater => a <= b,
            Self::Difference(value) => a.abs_diff(b) == value,
            Self::Ratio(value) => a.min(b) * value == a.max(b),
            Self::Apart(value) => a.abs_diff(b) >= value,
            Self::Thirds { max_digit, alike } => {
                let has_both = |third: &Digits| third.contains(first) && third.contains(second);
                Digits::thirds(max_digit).iter().any(has_both) == alike
            }
            Self::Remainders { modulus, alike } => (a % modulus == b % modulus) == alike,
            Self::PointsAt { place, digit } => first != place || second == digit,
            Self::IsPointedAt { place, digit } => first == place || second != digit,
            Self::NotConsecutive => a.abs_diff(b) != 1,
            Self::NotDouble => a.min(b) * 2 != a.max(b),
            Self::NotFiveOrTen => a + b != 5 && a + b != 10,
        }
    }

    /// The digits among `others` that are related to `digit`. That is the first of the two if `side` is 0, and the
    /// second if it is 1.
    pub fn partners(self, side: usize, digit: u8, others: Digits) -> Digits {
        let is_partner =
            |other: u8| if side == 0 { self.holds(digit, other) } else { self.holds(other, digit) };
        others.iter().filter(|&other| is_partner(other)).collect()
    }
}

/// The propagator of a relation, for digits up to `N`. The search mostly uses tables instead, which pairs share.
pub struct Pair<const N: usize> {
    cells: [usize; 2],
    /// For each side and each of its digits, those that the other side may have.
    partners: [[Digits; N]; 2],
}

impl<const N: usize> Pair<N> {
    /// Tabulates a `relation` between two cells, which may also have to `differ` by other rules.
    pub fn new(cells: [usize; 2], relation: Relation, differ: bool) -> Self {
        let mut partners = [[Digits::NONE; N]; 2];
        for digit in 1..=N as u8 {
            let mut others = Digits::up_to(N);
            if differ {
                others -= Digits::only(digit);
            }
            for side in [0, 1] {
                partners[side][usize::from(digit) - 1] = relation.partners(side, digit, others);
            }
        }
        Self { cells, partners }
    }
}

impl<const N: usize> Propagator for Pair<N> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Holds the first cell to the partners of the second cell's candidates, and then the other way round.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        for side in [1, 0] {
            let mut partners = Digits::NONE;
            for digit in board.of(self.cells[side]).iter() {
                partners |= self.partners[side][usize::from(digit) - 1];
            }
            let other_cell = self.cells[1 - side];
            board.keep(other_cell, partners)?;
        }
        Ok(())
    }
}
