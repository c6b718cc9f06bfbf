//! The random numbers behind seeded puzzles. A library's generator or sampling may change; this never does.

use crate::model::Digits;

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// The SplitMix64 generator. Every draw moves it on, so a seed's puzzle depends on the order and number of draws.
pub struct Random {
    state: u64,
}

impl Random {
    /// A generator that is seeded with the FNV-1a hash of `text`.
    pub fn new(text: &[u8]) -> Self {
        let mut hash = FNV_OFFSET_BASIS;
        for &byte in text {
            hash = (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
        Self { state: hash }
    }

    /// Draws 64 bits. The constants and the shifts are SplitMix64's own.
    pub fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// Draws a number below `bound`, by scaling 64 bits down to that range. A `bound` of 0 gives 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// Returns true once in so many `times`, on average.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// Draws a digit from 1 to `highest`.
    pub fn digit(&mut self, highest: usize) -> u8 {
        self.below(highest) as u8 + 1
    }

    /// Picks one of the `items`. It makes a draw even if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Picks one of the `digits`. It makes a draw even if there are none.
    pub fn pick_digit(&mut self, digits: Digits) -> Option<u8> {
        digits.iter().nth(self.below(digits.len()))
    }

    /// The numbers below `count`, in random order.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }

    /// Puts the `items` in random order, by the Fisher–Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
