//! WebAssembly's vectors. A host that lacks them refuses the whole module, so there is nothing to detect.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::Block;

super::vector! {
    Simd128(v128), narrow: Self,
    and: v128_and, or: v128_or, xor: v128_xor,
    fn repeat(block: Block) -> Self = cast(block);
    fn plus(self, other: Self) -> Self = Self(u32x4_add(self.0, other.0));
    fn minus(self, other: Self) -> Self = Self(u32x4_sub(self.0, other.0));
    fn shift_up(self, bits: i32) -> Self = Self(u32x4_shl(self.0, bits as u32));
    fn shift_down(self, bits: i32) -> Self = Self(u32x4_shr(self.0, bits as u32));
    fn next_word(self) -> Self = Self(u32x4_shuffle::<1, 2, 0, 3>(self.0, self.0));
    fn previous_word(self) -> Self = Self(u32x4_shuffle::<2, 0, 1, 3>(self.0, self.0));
    fn interleave(self, other: Self) -> (Self, Self) = (
        Self(u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(self.0, other.0)),
        Self(u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(self.0, other.0)),
    );
    fn is_zero(self) -> bool = !v128_any_true(self.0);
}
