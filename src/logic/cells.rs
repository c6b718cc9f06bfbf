//! Sets of cells in several widths, so that small grids don't pay for large ones.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::model::Cells;

/// A set of cells, with one bit for each.
pub trait CellSet:
    Copy
    + Debug
    + Eq
    + Send
    + Sync
    + 'static
    + FromIterator<usize>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
{
    const NONE: Self;
    /// The most cells and digits of a board that it serves.
    const CELLS: usize;
    const DIGITS: u8;
    /// Whether such a board can make a technique slow.
    const IS_LARGE: bool = Self::CELLS > 128;
    /// An array with a set for each digit.
    type ByDigit: Copy + Debug + Eq + Send + Sync + AsRef<[Self]> + AsMut<[Self]>;
    const NONE_BY_DIGIT: Self::ByDigit;

    fn only(cell: usize) -> Self;
    fn contains(self, cell: usize) -> bool;
    fn has_several(self) -> bool;
    fn len(self) -> usize;
    /// The lowest member of a set that isn't empty.
    fn first(self) -> usize;
    /// The members in rising order.
    fn iter(self) -> impl Iterator<Item = usize> + Clone;

    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether it has exactly one member.
    fn is_single(self) -> bool {
        !self.is_empty() && !self.has_several()
    }

    /// The members in rising order, for code that is compiled once for all widths.
    #[inline(never)]
    fn to_vec(self) -> Vec<usize> {
        self.iter().collect()
    }
}

/// Every digit that a grid of this width may have. Those beyond its size have no places.
pub fn digits<C: CellSet>() -> impl Iterator<Item = u8> + Clone {
    1..C::DIGITS + 1
}

impl CellSet for Cells {
    const NONE: Self = Self::NONE;
    const CELLS: usize = 128;
    const DIGITS: u8 = 9;
    type ByDigit = [Self; 9];
    const NONE_BY_DIGIT: [Self; 9] = [Self::NONE; 9];

    fn only(cell: usize) -> Self {
        Self::only(cell)
    }

    fn contains(self, cell: usize) -> bool {
        self.contains(cell)
    }

    fn meets(self, other: Self) -> bool {
        self.meets(other)
    }

    fn has_several(self) -> bool {
        self.has_several()
    }

    fn len(self) -> usize {
        self.len()
    }

    fn first(self) -> usize {
        self.first()
    }

    fn iter(self) -> impl Iterator<Item = usize> + Clone {
        self.iter()
    }
}

/// For grids of up to `N` digits, whose cells fit in `WORDS` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wide<const WORDS: usize, const N: usize>([u64; WORDS]);

impl<const WORDS: usize, const N: usize> CellSet for Wide<WORDS, N> {
    const NONE: Self = Self([0; WORDS]);
    const CELLS: usize = 64 * WORDS;
    const DIGITS: u8 = N as u8;
    type ByDigit = [Self; N];
    const NONE_BY_DIGIT: [Self; N] = [Self::NONE; N];

    fn only(cell: usize) -> Self {
        Self::from_iter([cell])
    }

    fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    fn has_several(self) -> bool {
        // Counting no more than two members in each word needs neither a branch nor a popcount instruction.
        let mut members = 0;
        for word in self.0 {
            let without_lowest = word & word.wrapping_sub(1);
            members += usize::from(word != 0) + usize::from(without_lowest != 0);
        }
        members > 1
    }

    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn first(self) -> usize {
        self.iter().next().unwrap_or_default()
    }

    fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let word = self.0[index];
            self.0[index] = word & (word - 1);
            Some(index * 64 + word.trailing_zeros() as usize)
        })
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

impl<const WORDS: usize, const N: usize> FromIterator<usize> for Wide<WORDS, N> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut words = [0; WORDS];
        for cell in cells {
            words[cell / 64] |= 1 << (cell % 64);
        }
        Self(words)
    }
}

/// Implements an operator and its assigning form, from what it does to one word of each set.
macro_rules! word_by_word {
    ($($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl<const WORDS: usize, const N: usize> $assign for Wide<WORDS, N> {
            fn $assign_method(&mut self, other: Self) {
                for (word, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *word;
                    *word = $bits;
                }
            }
        }

        impl<const WORDS: usize, const N: usize> $op for Wide<WORDS, N> {
            type Output = Self;

            fn $method(mut self, other: Self) -> Self {
                self.$assign_method(other);
                self
            }
        }
    )*};
}

word_by_word! {
    BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b;
    BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b;
    Sub sub, SubAssign sub_assign, |a, b| a & !b;
}
