//! The states of all lanes, and the transposition between their two forms.
//!
//! As *rows*, each lane has 96 bytes of its own, which scalar code can copy. As *planes*, each of those 768
//! bits has a vector, in which every lane owns one bit.
//!
//! ```text
//! row byte   0 … 80                     81 … 91              92            93
//!            digits 1-8 of each cell    digit 9, a bit each  branch cell   fresh
//! ```

use bytemuck::{Pod, Zeroable, cast_mut, cast_ref, cast_slice, cast_slice_mut};

use crate::model::ClassicGrid;
use crate::solver::vector::Vector;

const NINES_BYTE: usize = 81;
const BRANCH_BYTE: usize = 92;
const FRESH_BYTE: usize = 93;

/// The first of the seven planes that spell the index of the cell to branch on.
pub const BRANCH_PLANE: usize = BRANCH_BYTE * 8;
const FRESH_PLANE: usize = FRESH_BYTE * 8;

/// The plane that says whether `cell` may hold `digit`, both counted from 0.
#[inline(always)]
pub const fn plane(cell: usize, digit: usize) -> usize {
    if digit < 8 { cell * 8 + digit } else { NINES_BYTE * 8 + cell }
}

/// The state of one lane.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Row([u128; 6]);

impl Row {
    /// A new puzzle enters as plain digits, which [`Planes::expand_fresh`] turns into candidates.
    #[inline(always)]
    pub fn fresh(givens: &ClassicGrid) -> Self {
        let mut row = Self::zeroed();
        cast_slice_mut(&mut row.0[..5]).copy_from_slice(&givens[..80]);
        row.0[5] = u128::from(givens[80]) | 1 << (FRESH_BYTE % 16 * 8);
        row
    }

    /// The digits of a row in which every cell has one candidate.
    #[inline(always)]
    pub fn write_solution(&self, solution: &mut ClassicGrid) {
        let bytes: &[u8; 96] = cast_ref(self);
        for (digit, &candidate) in solution.iter_mut().zip(bytes) {
            let bit = |digits: u8, value: u8| if candidate & digits == 0 { 0 } else { value };
            let nine = if candidate == 0 { 9 } else { 0 };
            *digit = bit(0x55, 1) | bit(0x66, 2) | bit(0x78, 4) | bit(0x80, 8) | nine;
        }
    }
}

#[derive(Zeroable)]
pub struct Planes<V>(pub [V; 768]);

impl<V: Vector> Planes<V> {
    /// Which 16 bytes hold part `part` of a lane's row. No part ever leaves its block of the vectors.
    #[inline(always)]
    fn block(lane: usize, part: usize) -> usize {
        (part * 128 + lane % 128) * V::BLOCKS + lane / 128 % V::BLOCKS
    }

    #[inline(always)]
    pub fn row(&self, lane: usize) -> Row {
        let mut row = Row::zeroed();
        for (part, block) in row.0.iter_mut().enumerate() {
            *block = cast_slice(&self.0)[Self::block(lane, part)];
        }
        row
    }

    #[inline(always)]
    pub fn set_row(&mut self, lane: usize, row: &Row) {
        for (part, &block) in row.0.iter().enumerate() {
            cast_slice_mut(&mut self.0)[Self::block(lane, part)] = block;
        }
    }

    #[inline(always)]
    fn byte(&mut self, lane: usize, index: usize) -> &mut u8 {
        &mut cast_slice_mut(&mut self.0)[Self::block(lane, index / 16) * 16 + index % 16]
    }

    /// Gives the lane's branch cell its lowest digit, and writes to `other` the row that lacks that digit.
    #[inline(always)]
    pub fn split(&mut self, lane: usize, other: &mut Row) {
        *other = self.row(lane);
        let cell = usize::from(*self.byte(lane, BRANCH_BYTE)).min(80);
        // The cell has two candidates or more, so the lowest is not the nine.
        let digits = *self.byte(lane, cell);
        *self.byte(lane, cell) = digits & digits.wrapping_neg();
        *self.byte(lane, NINES_BYTE + cell / 8) &= !(1 << (cell % 8));
        cast_mut::<Row, [u8; 96]>(other)[cell] = digits & digits.wrapping_sub(1);
    }

    /// Turns rows into planes, or planes into rows: six 128×128 bit matrices in each block of the vectors.
    #[inline(always)]
    pub fn transpose(&mut self) {
        for matrix in self.0.as_chunks_mut::<128>().0 {
            for first in 0..8 {
                let mut rows = [V::splat(0); 16];
                for (i, row) in rows.iter_mut().enumerate() {
                    *row = matrix[first + 8 * i];
                }
                // Four perfect shuffles transpose 16×16 bytes.
                rows = shuffle(shuffle(shuffle(shuffle(rows))));
                for (i, &row) in rows.iter().enumerate() {
                    matrix[first + 8 * i] = row;
                }
            }
            for eight in matrix.as_chunks_mut::<8>().0 {
                *eight = swap_bits::<V, 1>(swap_bits::<V, 2>(swap_bits::<V, 4>(*eight)));
            }
        }
    }

    /// In the lanes that hold a new puzzle, turns each cell's four-bit digit into its candidates.
    #[inline(always)]
    pub fn expand_fresh(&mut self) {
        let fresh = std::mem::replace(&mut self.0[FRESH_PLANE], V::splat(0));
        if fresh.is_zero() {
            return;
        }
        for cell in 0..81 {
            let [one, two, four, eight] =
                [self.0[cell * 8], self.0[cell * 8 + 1], self.0[cell * 8 + 2], self.0[cell * 8 + 3]];
            let fours = [!four & !eight, four, eight];
            let remainder = [!one & !two, one & !two, !one & two, one & two];
            let blank = fours[0] & remainder[0];
            for digit in 1..=9 {
                let candidates = &mut self.0[plane(cell, digit - 1)];
                *candidates = fresh.select(blank | (fours[digit / 4] & remainder[digit % 4]), *candidates);
            }
        }
    }
}

#[inline(always)]
fn shuffle<V: Vector>(rows: [V; 16]) -> [V; 16] {
    let mut shuffled = rows;
    for i in 0..8 {
        (shuffled[2 * i], shuffled[2 * i + 1]) = rows[i].interleave(rows[i + 8]);
    }
    shuffled
}

/// One of the three steps that transpose the 8×8 bits in each byte of eight vectors.
#[inline(always)]
fn swap_bits<V: Vector, const DISTANCE: usize>(mut rows: [V; 8]) -> [V; 8] {
    let low = V::splat(u32::MAX / ((1 << DISTANCE) + 1));
    for pair in 0..4 {
        let i = pair / DISTANCE * 2 * DISTANCE + pair % DISTANCE;
        let (a, b) = (rows[i], rows[i + DISTANCE]);
        rows[i] = low.select(a, b.shift_up(DISTANCE as i32));
        rows[i + DISTANCE] = low.select(a.shift_down(DISTANCE as i32), b);
    }
    rows
}
