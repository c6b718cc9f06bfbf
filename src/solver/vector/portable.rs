//! Plain integers, for CPUs that have no back end of their own.

use std::array::from_fn;

use bytemuck::cast;

use super::Block;

super::vector! {
    Portable(u128), narrow: Self,
    and: u128::bitand, or: u128::bitor, xor: u128::bitxor,
    fn repeat(block: Block) -> Self = cast(block);
    fn plus(self, other: Self) -> Self = Self::from_words(|i| self.word(i).wrapping_add(other.word(i)));
    fn minus(self, other: Self) -> Self = Self::from_words(|i| self.word(i).wrapping_sub(other.word(i)));
    fn shift_up(self, bits: i32) -> Self = Self(self.0 << bits) & Self::splat(!0 << bits);
    fn shift_down(self, bits: i32) -> Self = Self(self.0 >> bits) & Self::splat(!0 >> bits);
    fn next_word(self) -> Self = Self::from_words(|i| self.word([1, 2, 0, 3][i]));
    fn previous_word(self) -> Self = Self::from_words(|i| self.word([2, 0, 1, 3][i]));
    fn interleave(self, other: Self) -> (Self, Self) =
        (alternate(self.0 as u64, other.0 as u64), alternate((self.0 >> 64) as u64, (other.0 >> 64) as u64));
    fn is_zero(self) -> bool = self.0 == 0;
}

/// Alternates the eight bytes of `even` with those of `odd`. It is out of line, as its hundreds of copies would take
/// seconds to compile.
#[inline(never)]
fn alternate(even: u64, odd: u64) -> Portable {
    // This moves the four low bytes apart, with a zero byte after each.
    let spread = |four: u64| {
        let pairs = (four & 0xffff) | (four & 0xffff_0000) << 16;
        (pairs | pairs << 8) & 0x00ff_00ff_00ff_00ff
    };
    cast([spread(even) | spread(odd) << 8, spread(even >> 32) | spread(odd >> 32) << 8])
}

impl Portable {
    fn word(self, index: usize) -> u32 {
        (self.0 >> (32 * index)) as u32
    }

    fn from_words(word: impl Fn(usize) -> u32) -> Self {
        cast::<Block, Self>(from_fn(word))
    }
}
