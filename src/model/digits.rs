//! Sets of digits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Digits from 1 to 25, with the lowest bit for 1. Its operators are `&` for the intersection, `|` for the union and
/// `-` for the difference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(pub u32);

impl Digits {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn only(digit: u8) -> Self {
        Self(1 << (digit - 1))
    }

    #[inline]
    pub const fn contains(self, digit: u8) -> bool {
        self.0 >> (digit - 1) & 1 != 0
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether anything is left once the lowest digit is cleared.
    #[inline]
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the two sets have a digit in common.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The lowest digit of a set that isn't empty.
    #[inline]
    pub const fn first(self) -> u8 {
        self.0.trailing_zeros() as u8 + 1
    }

    /// The digits in rising order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let digit = (!self.is_empty()).then(|| self.first());
            // This clears the lowest bit, and leaves an empty set as it is.
            self.0 &= self.0.wrapping_sub(1);
            digit
        })
    }

    /// Every digit from 1 to `highest`.
    #[inline]
    pub const fn up_to(highest: usize) -> Self {
        Self((1 << highest) - 1)
    }

    /// The digits from `low` to `high`, which may lie outside those that exist.
    #[inline]
    pub fn between(low: i32, high: i32) -> Self {
        Self::up_to(high.clamp(0, 25) as usize) - Self::up_to((low - 1).clamp(0, 25) as usize)
    }

    /// The low, the middle and the high digits up to `highest`. As in the editors, the middle third is the one whose
    /// size differs if three doesn't divide their number.
    pub fn thirds(highest: usize) -> [Self; 3] {
        let outer_size = (highest + 1) / 3;
        let low = Self::up_to(outer_size);
        let all_but_high = Self::up_to(highest - outer_size);
        [low, all_but_high - low, Self::up_to(highest) - all_but_high]
    }

    /// The lowest digit, or more than any if there is none.
    #[inline]
    pub const fn least(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The highest digit, or 0.
    #[inline]
    pub const fn most(self) -> i32 {
        32 - self.0.leading_zeros() as i32
    }

    /// The total of the digits.
    pub fn sum(self) -> i32 {
        self.iter().map(i32::from).sum()
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

impl BitAnd for Digits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitAndAssign for Digits {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = self.bitand(other);
    }
}

impl BitOr for Digits {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Digits {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = self.bitor(other);
    }
}

impl Sub for Digits {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for Digits {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = self.sub(other);
    }
}
