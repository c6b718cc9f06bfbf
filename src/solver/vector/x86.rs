//! SSE2, which every x86-64 CPU has, and AVX2 and AVX-512 where the CPU reports them.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Block, Kernel, Vector};

/// Shuffle controls, with two bits for the source of each word, the first word lowest.
const NEXT_WORD: i32 = 0b11_00_10_01;
const PREVIOUS_WORD: i32 = 0b11_01_00_10;
/// Truth tables for AVX-512's three-input logic. They are spelt out, because the compiler often misses these two.
const SELECT: i32 = 0xca;
const MAJORITY: i32 = 0xe8;

pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

pub(super) fn has_avx512() -> bool {
    has_avx2()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vl")
}

/// The size of the first-level data cache as AMD reports it. Intel leaves that field at 0.
#[allow(unused_unsafe, reason = "`cpuid` is safe from Rust 1.94 on")]
pub(super) fn amd_data_cache_bytes() -> u32 {
    // The top byte of `ecx` has the size in KiB.
    // SAFETY: every x86-64 CPU has `cpuid`. One with AVX-512, for which this is asked, has the leaf.
    unsafe { __cpuid(0x8000_0005) }.ecx >> 24 << 10
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub(super) fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx2>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl")]
pub(super) fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Avx512>()
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl")]
pub(super) fn run_avx512vl<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Ternary256>()
}

/// Declares a vector type of 128 bits. Any further methods replace the defaults of [`Vector`].
macro_rules! of_128_bits {
    ($name:ident, narrow: $narrow:ty, $($more:tt)*) => {
        super::vector! {
            $name(__m128i), narrow: $narrow,
            and: _mm_and_si128, or: _mm_or_si128, xor: _mm_xor_si128,
            fn repeat(block: Block) -> Self = cast(block);
            fn plus(self, other: Self) -> Self = Self(_mm_add_epi32(self.0, other.0));
            fn minus(self, other: Self) -> Self = Self(_mm_sub_epi32(self.0, other.0));
            fn shift_up(self, bits: i32) -> Self = Self(_mm_sll_epi32(self.0, _mm_cvtsi32_si128(bits)));
            fn shift_down(self, bits: i32) -> Self = Self(_mm_srl_epi32(self.0, _mm_cvtsi32_si128(bits)));
            fn next_word(self) -> Self = Self(_mm_shuffle_epi32::<NEXT_WORD>(self.0));
            fn previous_word(self) -> Self = Self(_mm_shuffle_epi32::<PREVIOUS_WORD>(self.0));
            fn interleave(self, other: Self) -> (Self, Self) =
                (Self(_mm_unpacklo_epi8(self.0, other.0)), Self(_mm_unpackhi_epi8(self.0, other.0)));
            fn is_zero(self) -> bool = _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, _mm_setzero_si128())) == 0xffff;
            $($more)*
        }
    };
}

/// Declares a vector type of 256 bits. Any further methods replace the defaults of [`Vector`].
macro_rules! of_256_bits {
    ($name:ident, narrow: $narrow:ty, $($more:tt)*) => {
        super::vector! {
            $name(__m256i), narrow: $narrow,
            and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256,
            fn repeat(block: Block) -> Self = Self(_mm256_broadcastsi128_si256(cast(block)));
            fn plus(self, other: Self) -> Self = Self(_mm256_add_epi32(self.0, other.0));
            fn minus(self, other: Self) -> Self = Self(_mm256_sub_epi32(self.0, other.0));
            fn shift_up(self, bits: i32) -> Self = Self(_mm256_sll_epi32(self.0, _mm_cvtsi32_si128(bits)));
            fn shift_down(self, bits: i32) -> Self = Self(_mm256_srl_epi32(self.0, _mm_cvtsi32_si128(bits)));
            fn next_word(self) -> Self = Self(_mm256_shuffle_epi32::<NEXT_WORD>(self.0));
            fn previous_word(self) -> Self = Self(_mm256_shuffle_epi32::<PREVIOUS_WORD>(self.0));
            fn interleave(self, other: Self) -> (Self, Self) =
                (Self(_mm256_unpacklo_epi8(self.0, other.0)), Self(_mm256_unpackhi_epi8(self.0, other.0)));
            fn is_zero(self) -> bool = _mm256_testz_si256(self.0, self.0) != 0;
            $($more)*
        }
    };
}

of_128_bits! { Sse2, narrow: Self, }
of_256_bits! { Avx2, narrow: Sse2, }

of_128_bits! {
    Ternary128, narrow: Self,
    fn select(self, set: Self, clear: Self) -> Self = Self(_mm_ternarylogic_epi32::<SELECT>(self.0, set.0, clear.0));
    fn majority(a: Self, b: Self, c: Self) -> Self = Self(_mm_ternarylogic_epi32::<MAJORITY>(a.0, b.0, c.0));
    fn swap_bits(self, a: Self, b: Self, distance: i32) -> (Self, Self) = swap_by_selecting(self, a, b, distance);
}

of_256_bits! {
    Ternary256, narrow: Ternary128,
    fn select(self, set: Self, clear: Self) -> Self = Self(_mm256_ternarylogic_epi32::<SELECT>(self.0, set.0, clear.0));
    fn majority(a: Self, b: Self, c: Self) -> Self = Self(_mm256_ternarylogic_epi32::<MAJORITY>(a.0, b.0, c.0));
    fn swap_bits(self, a: Self, b: Self, distance: i32) -> (Self, Self) = swap_by_selecting(self, a, b, distance);
}

super::vector! {
    Avx512(__m512i), narrow: Ternary128,
    and: _mm512_and_si512, or: _mm512_or_si512, xor: _mm512_xor_si512,
    fn repeat(block: Block) -> Self = Self(_mm512_broadcast_i32x4(cast(block)));
    fn plus(self, other: Self) -> Self = Self(_mm512_add_epi32(self.0, other.0));
    fn minus(self, other: Self) -> Self = Self(_mm512_sub_epi32(self.0, other.0));
    fn shift_up(self, bits: i32) -> Self = Self(_mm512_sll_epi32(self.0, _mm_cvtsi32_si128(bits)));
    fn shift_down(self, bits: i32) -> Self = Self(_mm512_srl_epi32(self.0, _mm_cvtsi32_si128(bits)));
    fn next_word(self) -> Self = Self(_mm512_shuffle_epi32::<NEXT_WORD>(self.0));
    fn previous_word(self) -> Self = Self(_mm512_shuffle_epi32::<PREVIOUS_WORD>(self.0));
    fn interleave(self, other: Self) -> (Self, Self) =
        (Self(_mm512_unpacklo_epi8(self.0, other.0)), Self(_mm512_unpackhi_epi8(self.0, other.0)));
    fn is_zero(self) -> bool = _mm512_test_epi32_mask(self.0, self.0) == 0;
    fn select(self, set: Self, clear: Self) -> Self = Self(_mm512_ternarylogic_epi32::<SELECT>(self.0, set.0, clear.0));
    fn majority(a: Self, b: Self, c: Self) -> Self = Self(_mm512_ternarylogic_epi32::<MAJORITY>(a.0, b.0, c.0));
    fn swap_bits(self, a: Self, b: Self, distance: i32) -> (Self, Self) = swap_by_selecting(self, a, b, distance);
}

/// Does [`Vector::swap_bits`] with two selections, which is shorter where a selection is one instruction.
#[inline(always)]
fn swap_by_selecting<V: Vector>(low: V, a: V, b: V, distance: i32) -> (V, V) {
    (low.shift_up(distance).select(b.shift_up(distance), a), low.select(a.shift_down(distance), b))
}
