//! The small vector type that the engines are written over, and the only `unsafe` in the crate.
//!
//! The types that implement [`Vector`] are private to this module. Code outside meets one only as the
//! parameter of [`Kernel::run`], which [`Backend::run`] calls; and a [`Backend`] exists only once the CPU
//! has been seen to support it. That is why the safe methods of `Vector` may use any instruction of theirs.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};
use std::sync::LazyLock;

use bytemuck::Pod;

#[cfg(target_endian = "big")]
compile_error!("the engines' bit layouts assume a little-endian CPU");

/// 128 bits, as four 32-bit words. A vector is one, two or four blocks.
pub type Block = [u32; 4];

/// A register of [`Block`]s. No operation moves data from one block to another.
pub trait Vector:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    /// The vector without any bit.
    const NONE: Self;
    /// The vector with every bit.
    const ALL: Self;
    const BLOCKS: usize = size_of::<Self>() / size_of::<Block>();
    /// A vector of one block, for work that can't fill more. It still gains from the back end's instructions.
    type Narrow: Vector;

    /// The vector that has `block` in every block.
    fn repeat(block: Block) -> Self;
    /// Adds word by word, and wraps on overflow.
    fn plus(self, other: Self) -> Self;
    /// Subtracts word by word, and wraps on overflow.
    fn minus(self, other: Self) -> Self;
    /// Shifts each word toward its high bits. `bits` is a constant below 32.
    fn shift_up(self, bits: i32) -> Self;
    /// Shifts each word toward its low bits. `bits` is a constant below 32.
    fn shift_down(self, bits: i32) -> Self;
    /// Words `[a, b, c, d]` become `[b, c, a, d]`.
    fn next_word(self) -> Self;
    /// Words `[a, b, c, d]` become `[c, a, b, d]`.
    fn previous_word(self) -> Self;
    /// Alternates the bytes of `self` and `other`: their low halves, then their high halves.
    fn interleave(self, other: Self) -> (Self, Self);
    fn is_zero(self) -> bool;

    /// The vector that has `word` in every word.
    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self::repeat([word; 4])
    }

    /// Takes bits from `set` where `self` has a one, and from `clear` elsewhere.
    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        (self & set) | (!self & clear)
    }

    /// Swaps the bits of `b` where `self` has a one with the bits of `a` that are `distance` higher.
    #[inline(always)]
    fn swap_bits(self, a: Self, b: Self, distance: i32) -> (Self, Self) {
        let differ = (a.shift_down(distance) ^ b) & self;
        (a ^ differ.shift_up(distance), b ^ differ)
    }

    /// The bits that at least two of the three have.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        (a & b) | (c & (a | b))
    }
}

/// Work that is written once for every vector type.
pub trait Kernel {
    type Output;

    /// Mark this, and all it calls with `V`, `#[inline(always)]`, and keep `V` out of closures: only
    /// code that is inlined into [`Backend::run`] is compiled with the back end's instructions.
    fn run<V: Vector>(self) -> Self::Output;
}

/// An instruction set that this CPU supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Backend(BackendKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BackendKind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    /// The instructions and the 32 registers of AVX-512, on 256 bits.
    #[cfg(target_arch = "x86_64")]
    Avx512Vl,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Sse2,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Portable,
}

impl Backend {
    /// Every back end that this CPU can run, the widest first.
    pub fn supported() -> impl Iterator<Item = Self> {
        let kinds = [
            #[cfg(target_arch = "x86_64")]
            (BackendKind::Avx512, x86::has_avx512()),
            #[cfg(target_arch = "x86_64")]
            (BackendKind::Avx512Vl, x86::has_avx512()),
            #[cfg(target_arch = "x86_64")]
            (BackendKind::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (BackendKind::Sse2, true),
            #[cfg(target_arch = "aarch64")]
            (BackendKind::Neon, true),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (BackendKind::Simd128, true),
            (BackendKind::Portable, true),
        ];
        kinds.into_iter().filter(|&(_, supported)| supported).map(|(kind, _)| Self(kind))
    }

    /// The fastest back end, or the supported one that `SUDOKUD_VECTORS` names.
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Backend> = LazyLock::new(|| {
            let wanted = std::env::var("SUDOKUD_VECTORS").unwrap_or_default();
            let named = Backend::supported().find(|backend| backend.name() == wanted);
            named
                .or(Backend::supported().find(|backend| backend.suits_cpu()))
                .unwrap_or(Backend(BackendKind::Portable))
        });
        *CHOSEN
    }

    /// Whether this back end is worth choosing over a narrower one. The batch engine sweeps 768 vectors all the time,
    /// so AVX-512 loses where those overflow the first-level cache. It also loses on Intel's cores, which have fewer
    /// ports for 512 bits than for 256.
    fn suits_cpu(self) -> bool {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            BackendKind::Avx512 => x86::amd_data_cache_bytes() >= 768 * 64,
            _ => true,
        }
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            BackendKind::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            BackendKind::Avx512Vl => "avx512vl",
            #[cfg(target_arch = "x86_64")]
            BackendKind::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            BackendKind::Sse2 => "sse2",
            #[cfg(target_arch = "aarch64")]
            BackendKind::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            BackendKind::Simd128 => "simd128",
            BackendKind::Portable => "portable",
        }
    }

    /// Runs a `kernel` with this back end's vector type and instructions.
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `supported` makes this back end only where `has_avx512` holds.
            BackendKind::Avx512 => unsafe { x86::run_avx512(kernel) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `supported` makes this back end only where `has_avx512` holds.
            BackendKind::Avx512Vl => unsafe { x86::run_avx512vl(kernel) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `supported` makes this back end only where `has_avx2` holds.
            BackendKind::Avx2 => unsafe { x86::run_avx2(kernel) },
            #[cfg(target_arch = "x86_64")]
            BackendKind::Sse2 => run_baseline::<x86::Sse2, K>(kernel),
            #[cfg(target_arch = "aarch64")]
            BackendKind::Neon => run_baseline::<neon::Neon, K>(kernel),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            BackendKind::Simd128 => run_baseline::<simd128::Simd128, K>(kernel),
            BackendKind::Portable => run_baseline::<portable::Portable, K>(kernel),
        }
    }
}

/// Runs a `kernel` on vectors that need no extra CPU features. It is out of line, so that callers don't carry the
/// stack frames of back ends that they never use.
#[inline(never)]
fn run_baseline<V: Vector, K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<V>()
}

/// Declares a vector type over a register, from an expression for each operation.
macro_rules! vector {
    (
        $name:ident($register:ty), narrow: $narrow:ty,
        and: $and:expr, or: $or:expr, xor: $xor:expr,
        $(fn $method:ident($($parameters:tt)*) -> $output:ty = $body:expr;)*
    ) => {
        #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(transparent)]
        pub(super) struct $name($register);

        super::vector!($name: BitAnd bitand $and);
        super::vector!($name: BitOr bitor $or);
        super::vector!($name: BitXor bitxor $xor);

        impl std::ops::Not for $name {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ <Self as super::Vector>::splat(!0)
            }
        }

        impl std::ops::BitAndAssign for $name {
            #[inline(always)]
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline(always)]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl super::Vector for $name {
            const NONE: Self = bytemuck::must_cast([0_u8; size_of::<Self>()]);
            const ALL: Self = bytemuck::must_cast([u8::MAX; size_of::<Self>()]);
            type Narrow = $narrow;

            $(
                #[inline(always)]
                #[allow(unused_unsafe)]
                fn $method($($parameters)*) -> $output {
                    // SAFETY: these instructions touch registers only, and the CPU has them: see the
                    // module's documentation.
                    unsafe { $body }
                }
            )*
        }
    };
    ($name:ident: $operator:ident $method:ident $instruction:expr) => {
        impl std::ops::$operator for $name {
            type Output = Self;

            #[inline(always)]
            #[allow(unused_unsafe)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: as for the methods of `Vector`.
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}
use vector;
