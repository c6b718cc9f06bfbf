//! The states of all lanes, in either of two forms.
//!
//! As *rows*, each lane has 96 bytes of its own, which scalar code can copy. As *planes*, each of those 768
//! bits has a vector, in which every lane owns one bit.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};

use super::row::{BRANCH_BYTE, FRESH_BYTE, Guess, NINES_BYTE, Row, plane};
use super::transpose::transpose;
use crate::solver::vector::Vector;

/// The index of the cell at `spot` of box `index`, both counted row by row.
#[inline(always)]
pub fn cell_of(index: usize, spot: usize) -> usize {
    // The caps change nothing, but spare the callers their bounds checks.
    (index / 3 * 27 + index % 3 * 3).min(60) + (spot / 3 * 9 + spot % 3).min(20)
}

#[derive(Zeroable)]
pub struct Planes<V>([V; 768]);

impl<V: Vector> Planes<V> {
    /// Where `digit` may go in box `index`.
    #[inline(always)]
    pub fn places(&self, index: usize, digit: usize) -> [V; 9] {
        let mut places = [V::splat(0); 9];
        for (spot, place) in places.iter_mut().enumerate() {
            *place = self.0[plane(cell_of(index, spot), digit)];
        }
        places
    }

    #[inline(always)]
    pub fn set_places(&mut self, index: usize, digit: usize, places: &[V; 9]) {
        for (spot, &place) in places.iter().enumerate() {
            self.0[plane(cell_of(index, spot), digit)] = place;
        }
    }

    #[inline(always)]
    pub fn digits(&self, cell: usize) -> [V; 9] {
        let mut digits = [V::splat(0); 9];
        for (digit, candidates) in digits.iter_mut().enumerate() {
            *candidates = self.0[plane(cell, digit)];
        }
        digits
    }

    /// Takes the bits of the box and of the spot at which each lane is to branch.
    #[inline(always)]
    pub fn set_branch(&mut self, box_and_spot: [[V; 4]; 2]) {
        self.0[BRANCH_BYTE * 8..][..8].copy_from_slice(box_and_spot.as_flattened());
    }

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
        let branch = usize::from(*self.byte(lane, BRANCH_BYTE));
        let cell = cell_of(branch % 16, branch / 16);
        let nine = *self.byte(lane, NINES_BYTE + cell / 8) >> (cell % 8) & 1;
        let guess = Guess::new(cell, u32::from(*self.byte(lane, cell)) | u32::from(nine) << 8);
        let blocks: &mut [V::Narrow] = cast_slice_mut(&mut self.0);
        for (part, other) in cast_slice_mut(&mut other.0).iter_mut().enumerate() {
            let block = &mut blocks[Self::block(lane, part)];
            (*block, *other) = guess.split(part, *block);
        }
    }

    /// Turns rows into planes, or planes into rows.
    #[inline(always)]
    pub fn transpose(&mut self) {
        for matrix in self.0.as_chunks_mut::<128>().0 {
            transpose(matrix);
        }
    }

    /// In the lanes that hold a new puzzle, turns each cell's four-bit digit into its candidates.
    /// A blank gets the digits that its box lacks, so that the first sweep already has something to pass on.
    #[inline(always)]
    pub fn expand_fresh(&mut self) {
        let fresh = std::mem::replace(&mut self.0[FRESH_BYTE * 8], V::splat(0));
        if fresh.is_zero() {
            return;
        }
        for index in 0..9 {
            let (mut blanks, mut given) = ([V::splat(0); 9], [V::splat(0); 9]);
            for (spot, blank) in blanks.iter_mut().enumerate() {
                let cell = cell_of(index, spot);
                let [one, two, four, eight] =
                    [self.0[cell * 8], self.0[cell * 8 + 1], self.0[cell * 8 + 2], self.0[cell * 8 + 3]];
                let fours = [fresh & !four & !eight, fresh & four, fresh & eight];
                let remainder = [!one & !two, one & !two, !one & two, one & two];
                *blank = fours[0] & remainder[0];
                for digit in 0..9 {
                    let holds = fours[(digit + 1) / 4] & remainder[(digit + 1) % 4];
                    given[digit] = given[digit] | holds;
                    self.0[plane(cell, digit)] = (self.0[plane(cell, digit)] & !fresh) | holds;
                }
            }
            for (spot, &blank) in blanks.iter().enumerate() {
                for (digit, &given) in given.iter().enumerate() {
                    let candidates = &mut self.0[plane(cell_of(index, spot), digit)];
                    *candidates = *candidates | (blank & !given);
                }
            }
        }
    }
}
