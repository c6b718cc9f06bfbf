//! A relation between two cells, in lanes.

use std::rc::Rc;

use super::layout::{ByDigit, DIGITS, DigitMask, Slot};
use super::numbers::any;
use crate::model::Digits;
use crate::rules::{Primitive, Surroundings};
use crate::solver::vector::Vector;

pub struct Pair {
    pub cells: [Slot; 2],
    /// For each digit of the first cell, those that the second may have. Pairs of one kind share this table.
    pub partners: Rc<ByDigit<DigitMask>>,
}

impl Pair {
    /// Keeps the digits that have a partner in the other cell. Returns the lanes in which none has.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, planes: &mut [V]) -> V {
        let [first, second] = self.cells;
        let second_digits = *second.planes(planes);
        let mut second_kept = [V::NONE; DIGITS];
        for (first_digit, partners) in first.planes_mut(planes).iter_mut().zip(&*self.partners) {
            let mut has_partner = V::NONE;
            for digit in 0..DIGITS {
                let is_partner: V = partners.has(digit);
                has_partner |= second_digits[digit] & is_partner;
                second_kept[digit] |= *first_digit & is_partner;
            }
            *first_digit &= has_partner;
        }
        let second_digits = second.planes_mut(planes);
        for digit in 0..DIGITS {
            second_digits[digit] &= second_kept[digit];
        }
        !any(second_digits)
    }
}

/// For each digit of one cell, those that another may have.
pub type Partners = ByDigit<Digits>;

/// A relation between two cells, as a table.
pub struct PairTable {
    /// The lower cell comes first.
    pub cells: [usize; 2],
    pub partners: Partners,
}

impl PairTable {
    /// The table of a `primitive` that relates two cells, on a board with these `digits`.
    pub fn of(primitive: &Primitive, digits: Digits, surroundings: &Surroundings) -> Option<Self> {
        let &Primitive::Pair([first, second], relation) = primitive else { return None };
        if first == second {
            return None;
        }
        let side_of_lower = usize::from(second < first);
        let must_differ = surroundings.differ(first, second);
        let partners = std::array::from_fn(|index| {
            let digit = index as u8 + 1;
            let others = if must_differ { digits - Digits::only(digit) } else { digits };
            relation.partners(side_of_lower, digit, others)
        });
        Some(Self { cells: [first.min(second), first.max(second)], partners })
    }

    /// Adds the demands of another table about the same cells.
    pub fn merge(&mut self, other: &Self) {
        for (partners, &others) in self.partners.iter_mut().zip(&other.partners) {
            *partners &= others;
        }
    }
}
