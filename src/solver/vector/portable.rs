//! Plain integers, for CPUs that have no back end of their own.

use std::array::from_fn;

use bytemuck::cast;

use super::Block;

super::vector! {
    Portable(u128),
    and: u128::bitand, or: u128::bitor, xor: u128::bitxor,
    fn repeat(block: Block) -> Self = cast(block);
    fn plus(self, other: Self) -> Self = Self::from_words(|i| self.word(i).wrapping_add(other.word(i)));
    fn minus(self, other: Self) -> Self = Self::from_words(|i| self.word(i).wrapping_sub(other.word(i)));
    fn shift_up(self, bits: i32) -> Self = Self::from_words(|i| self.word(i) << bits);
    fn shift_down(self, bits: i32) -> Self = Self::from_words(|i| self.word(i) >> bits);
    fn next_word(self) -> Self = Self::from_words(|i| self.word([1, 2, 0, 3][i]));
    fn previous_word(self) -> Self = Self::from_words(|i| self.word([2, 0, 1, 3][i]));
    fn interleave(self, other: Self) -> (Self, Self) = {
        let bytes = [self.0.to_le_bytes(), other.0.to_le_bytes()];
        let half = |start: usize| Self(u128::from_le_bytes(from_fn(|i| bytes[i % 2][start + i / 2])));
        (half(0), half(8))
    };
    fn exchange(self, _distance: usize) -> Self = self;
    fn is_zero(self) -> bool = self.0 == 0;
}

impl Portable {
    fn word(self, index: usize) -> u32 {
        (self.0 >> (32 * index)) as u32
    }

    fn from_words(word: impl Fn(usize) -> u32) -> Self {
        cast::<Block, Self>(from_fn(word))
    }
}
