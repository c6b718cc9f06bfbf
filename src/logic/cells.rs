//! Sets of cells in several widths, so that small grids don't pay for large ones.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of cells, with one bit for each. [`CellBits`] is the only such type, and this trait lets code that works at
/// any width name that with one parameter.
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
    fn is_empty(self) -> bool;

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

/// Every digit of the largest board that such sets serve. Those that a smaller board lacks have no places.
pub fn digits<C: CellSet>() -> impl Iterator<Item = u8> + Clone {
    1..C::DIGITS + 1
}

/// The narrowest set, which serves 9×9 grids.
pub type Cells = CellBits<1, 9>;

/// How many cells one word has a bit for.
const WORD_BITS: usize = 128;

/// For grids of up to `N` digits, whose cells fit in `WORDS` words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellBits<const WORDS: usize, const N: usize>([u128; WORDS]);

impl<const WORDS: usize, const N: usize> CellBits<WORDS, N> {
    /// The word that has a cell's bit. Naming the only word outright spares the narrowest set a check of its bounds.
    fn word_of(cell: usize) -> usize {
        debug_assert!(cell < WORD_BITS * WORDS);
        if WORDS == 1 { 0 } else { cell / WORD_BITS }
    }
}

impl<const WORDS: usize, const N: usize> CellSet for CellBits<WORDS, N> {
    const NONE: Self = Self([0; WORDS]);
    const CELLS: usize = WORD_BITS * WORDS;
    const DIGITS: u8 = N as u8;
    type ByDigit = [Self; N];
    const NONE_BY_DIGIT: [Self; N] = [Self::NONE; N];

    fn only(cell: usize) -> Self {
        Self::from_iter([cell])
    }

    fn contains(self, cell: usize) -> bool {
        self.0[Self::word_of(cell)] >> (cell % WORD_BITS) & 1 != 0
    }

    fn has_several(self) -> bool {
        let mut has_one = false;
        for word in self.0 {
            let without_lowest = word & word.wrapping_sub(1);
            if without_lowest != 0 || (has_one && word != 0) {
                return true;
            }
            has_one |= word != 0;
        }
        false
    }

    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn first(self) -> usize {
        self.iter().next().unwrap_or_default()
    }

    fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                if index + 1 >= WORDS {
                    return None;
                }
                index += 1;
                word = self.0[index];
            }
            let cell = index * WORD_BITS + word.trailing_zeros() as usize;
            // This clears the lowest bit.
            word &= word - 1;
            Some(cell)
        })
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

impl<const WORDS: usize, const N: usize> FromIterator<usize> for CellBits<WORDS, N> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut words = [0; WORDS];
        for cell in cells {
            words[Self::word_of(cell)] |= 1 << (cell % WORD_BITS);
        }
        Self(words)
    }
}

/// Implements an operator and its assigning form, from what it does to one word of each set.
macro_rules! word_by_word {
    ($($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl<const WORDS: usize, const N: usize> $assign for CellBits<WORDS, N> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                for (word, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *word;
                    *word = $bits;
                }
            }
        }

        impl<const WORDS: usize, const N: usize> $op for CellBits<WORDS, N> {
            type Output = Self;

            #[inline]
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
