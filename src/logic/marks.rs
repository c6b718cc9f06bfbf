//! Sets of candidates.

use std::ops::{Index, IndexMut};

use super::cells::{CellSet, digits};
use crate::model::Digits;

/// A set of candidates: the cells of each digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks<C: CellSet>(C::ByDigit);

impl<C: CellSet> Index<u8> for Marks<C> {
    type Output = C;

    #[inline]
    fn index(&self, digit: u8) -> &C {
        &self.0.as_ref()[usize::from(digit) - 1]
    }
}

impl<C: CellSet> IndexMut<u8> for Marks<C> {
    #[inline]
    fn index_mut(&mut self, digit: u8) -> &mut C {
        &mut self.0.as_mut()[usize::from(digit) - 1]
    }
}

impl<C: CellSet> Marks<C> {
    pub const NONE: Self = Self(C::NONE_BY_DIGIT);

    /// Asks for the `cells` of each digit in turn.
    #[inline(always)]
    pub fn from_fn(mut cells: impl FnMut(u8) -> C) -> Self {
        let mut marks = Self::NONE;
        for digit in digits::<C>() {
            marks[digit] = cells(digit);
        }
        marks
    }

    pub fn only(cell: usize, digit: u8) -> Self {
        let mut marks = Self::NONE;
        marks[digit] = C::only(cell);
        marks
    }

    pub fn add(&mut self, cell: usize, digits: Digits) {
        for digit in digits.iter() {
            self[digit] |= C::only(cell);
        }
    }

    /// Those of its candidates that are in an `other` set too.
    #[inline(always)]
    pub fn among(&self, other: &Self) -> Self {
        Self::from_fn(|digit| self[digit] & other[digit])
    }

    /// Those of its candidates that are in some `cells`.
    pub fn in_cells(&self, cells: C) -> Self {
        Self::from_fn(|digit| self[digit] & cells)
    }

    /// The cells that have a candidate in the set.
    pub fn cells(&self) -> C {
        self.0.as_ref().iter().fold(C::NONE, |all, &cells| all | cells)
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The candidates as [`Self::iter`] gives them, for code that is compiled once for all widths.
    #[inline(never)]
    pub fn to_vec(self) -> Vec<(usize, u8)> {
        self.iter().collect()
    }

    /// Each candidate as a cell and a digit, with all those of a lower digit first.
    pub fn iter(self) -> impl Iterator<Item = (usize, u8)> {
        let mut digit = 1;
        let mut rest = self[digit].iter();
        std::iter::from_fn(move || {
            loop {
                if let Some(cell) = rest.next() {
                    return Some((cell, digit));
                }
                if digit == C::DIGITS {
                    return None;
                }
                digit += 1;
                rest = self[digit].iter();
            }
        })
    }
}
