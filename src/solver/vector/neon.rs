//! NEON, which every 64-bit Arm CPU has.

use std::arch::aarch64::*;

use bytemuck::cast;

use super::Block;

const NEXT_WORD: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15];
const PREVIOUS_WORD: [u8; 16] = [8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7, 12, 13, 14, 15];

super::vector! {
    Neon(uint32x4_t), narrow: Self,
    and: vandq_u32, or: vorrq_u32, xor: veorq_u32,
    fn repeat(block: Block) -> Self = cast(block);
    fn plus(self, other: Self) -> Self = Self(vaddq_u32(self.0, other.0));
    fn minus(self, other: Self) -> Self = Self(vsubq_u32(self.0, other.0));
    fn shift_up(self, bits: i32) -> Self = Self(vshlq_u32(self.0, vdupq_n_s32(bits)));
    fn shift_down(self, bits: i32) -> Self = Self(vshlq_u32(self.0, vdupq_n_s32(-bits)));
    fn next_word(self) -> Self = cast(vqtbl1q_u8(cast(self), cast(NEXT_WORD)));
    fn previous_word(self) -> Self = cast(vqtbl1q_u8(cast(self), cast(PREVIOUS_WORD)));
    fn interleave(self, other: Self) -> (Self, Self) =
        (cast(vzip1q_u8(cast(self), cast(other))), cast(vzip2q_u8(cast(self), cast(other))));
    fn is_zero(self) -> bool = vmaxvq_u32(self.0) == 0;
    fn select(self, set: Self, clear: Self) -> Self = Self(vbslq_u32(self.0, set.0, clear.0));
    fn swap_bits(self, a: Self, b: Self, distance: i32) -> (Self, Self) =
        (self.shift_up(distance).select(b.shift_up(distance), a), self.select(a.shift_down(distance), b));
}
