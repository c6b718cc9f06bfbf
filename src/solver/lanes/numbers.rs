//! Arithmetic in every lane at once. A *number* is an array of planes, with its lowest bit first.

use crate::solver::vector::Vector;

/// Counts in each lane how many planes have it, up to `N`. Entry `i` has the lanes that more than `i` planes had.
pub struct Tally<V, const N: usize>([V; N]);

impl<V: Vector, const N: usize> Tally<V, N> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([V::NONE; N])
    }

    #[inline(always)]
    pub fn of(planes: &[V]) -> Self {
        let mut tally = Self::new();
        for &plane in planes {
            tally.add(plane);
        }
        tally
    }

    #[inline(always)]
    pub fn add(&mut self, plane: V) {
        for count in (1..N).rev() {
            self.0[count] |= self.0[count - 1] & plane;
        }
        self.0[0] |= plane;
    }

    /// The lanes whose count is at least `count`, which is from 1 to `N`.
    #[inline(always)]
    pub fn at_least(&self, count: usize) -> V {
        self.0[count - 1]
    }

    /// The lanes whose count is at most `count`, which is below `N`.
    #[inline(always)]
    pub fn at_most(&self, count: usize) -> V {
        !self.0[count]
    }

    /// The lanes whose count is `count`, which is above 0 and below `N`.
    #[inline(always)]
    pub fn exactly(&self, count: usize) -> V {
        self.at_least(count) & self.at_most(count)
    }
}

/// The lanes that at least one of the `planes` has.
#[inline(always)]
pub fn any<V: Vector>(planes: &[V]) -> V {
    let mut any = V::NONE;
    for &plane in planes {
        any |= plane;
    }
    any
}

/// How many lanes a plane has.
#[inline(always)]
pub fn lane_count<V: Vector>(plane: V) -> u32 {
    bytemuck::cast_slice::<V, u64>(&[plane]).iter().map(|word| word.count_ones()).sum()
}

/// A number that is the same in all lanes, as a word with all bits or none for each of its bits. Vectors load that
/// more quickly than they could make it.
#[derive(Clone, Copy)]
pub struct Constant<const BITS: usize>([u32; BITS]);

impl<const BITS: usize> Constant<BITS> {
    pub fn new(value: usize) -> Self {
        Self(std::array::from_fn(|bit| if value >> bit & 1 != 0 { u32::MAX } else { 0 }))
    }

    #[inline(always)]
    pub fn number<V: Vector>(&self) -> [V; BITS] {
        let mut number = [V::NONE; BITS];
        for (plane, &word) in number.iter_mut().zip(&self.0) {
            *plane = V::splat(word);
        }
        number
    }
}

/// Adds a number to a `sum` that has at least as many bits. Returns the lanes in which that overflowed.
#[inline(always)]
pub fn add<V: Vector, const BITS: usize, const FEWER: usize>(sum: &mut [V; BITS], addend: &[V; FEWER]) -> V {
    let mut carry = V::NONE;
    for bit in 0..BITS {
        let added = if bit < FEWER { addend[bit] } else { V::NONE };
        let before = sum[bit];
        sum[bit] = before ^ added ^ carry;
        carry = V::majority(before, added, carry);
    }
    carry
}

/// The lanes in which `first` is greater than `second`.
#[inline(always)]
pub fn is_greater<V: Vector, const BITS: usize>(first: &[V; BITS], second: &[V; BITS]) -> V {
    // A higher bit that differs overrules the lower ones.
    let mut is_greater = V::NONE;
    for (&first, &second) in first.iter().zip(second) {
        is_greater = (first ^ second).select(first, is_greater);
    }
    is_greater
}

/// In the given `lanes`, replaces a `number` by a `new` one.
#[inline(always)]
pub fn replace<V: Vector, const BITS: usize>(lanes: V, number: &mut [V; BITS], new: &[V; BITS]) {
    for (plane, &new) in number.iter_mut().zip(new) {
        *plane = lanes.select(new, *plane);
    }
}
