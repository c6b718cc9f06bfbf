//! Sets of the digits from 1 to `N`, turned upside down. What finds a low digit in the mirror image finds a high one.

use crate::model::Digits;

/// The number of sets of digits up to 9.
const SETS_UP_TO_NINE: usize = 1 << 9;

/// The mirror image of each set of digits up to 9. Looking it up is quicker than reversing its bits.
static MIRRORED_UP_TO_NINE: [u16; SETS_UP_TO_NINE] = {
    let mut mirrored = [0; SETS_UP_TO_NINE];
    let mut set = 0;
    while set < SETS_UP_TO_NINE {
        mirrored[set] = (set as u16).reverse_bits() >> (16 - 9);
        set += 1;
    }
    mirrored
};

/// Replaces each digit of a set by `N + 1 - digit`.
#[inline]
pub fn mirror<const N: usize>(digits: Digits) -> Digits {
    if N == 9 {
        // Every set is in the table. The `%` only spares a bounds check.
        Digits(MIRRORED_UP_TO_NINE[digits.0 as usize % SETS_UP_TO_NINE].into())
    } else {
        Digits(digits.0.reverse_bits() >> (32 - N))
    }
}

/// The digits up to `N` that add up to `total` with one of `digits`. The total must be from 2 to `2 * N`.
#[inline]
pub fn partners<const N: usize>(digits: Digits, total: i32) -> Digits {
    // The partner `total - digit` is the mirrored digit plus `total - (N + 1)`. That may be negative, so the bits are
    // shifted up by `total - 2` and then down by `N - 1`.
    let mirrored = u64::from(mirror::<N>(digits).0);
    let shifted = (mirrored << (total - 2)) >> (N - 1);
    Digits(shifted as u32) & Digits::up_to(N)
}
