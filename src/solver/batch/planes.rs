//! The states of all lanes, in either of two forms.
//!
//! As *rows*, each lane has 96 bytes of its own, which scalar code can copy. As *planes*, each of those 768
//! bits has a vector, in which every lane owns one bit.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};

use super::row::{BRANCH_BYTE, FRESH_BYTE, Guess, NINES_BYTE, PuzzleBits, plane};
use crate::solver::transpose::transpose;
use crate::solver::vector::Vector;

/// The index of the cell at `spot` of box `box_index`, both counted row by row.
#[inline(always)]
pub fn cell_of(box_index: usize, spot: usize) -> usize {
    // The caps change nothing, but spare the callers their bounds checks.
    (box_index / 3 * 27 + box_index % 3 * 3).min(60) + (spot / 3 * 9 + spot % 3).min(20)
}

#[derive(Zeroable)]
pub struct Planes<V>([V; 768]);

impl<V: Vector> Planes<V> {
    /// Where `digit` may go in box `box_index`.
    #[inline(always)]
    pub fn places(&self, box_index: usize, digit: usize) -> [V; 9] {
        let mut places = [V::splat(0); 9];
        for (spot, place) in places.iter_mut().enumerate() {
            *place = self.0[plane(cell_of(box_index, spot), digit)];
        }
        places
    }

    #[inline(always)]
    pub fn set_places(&mut self, box_index: usize, digit: usize, places: &[V; 9]) {
        for (spot, &place) in places.iter().enumerate() {
            self.0[plane(cell_of(box_index, spot), digit)] = place;
        }
    }

    /// For each digit, the lanes in which `cell` may hold it.
    #[inline(always)]
    pub fn digits(&self, cell: usize) -> [V; 9] {
        let mut digits = [V::splat(0); 9];
        for (digit, candidates) in digits.iter_mut().enumerate() {
            *candidates = self.0[plane(cell, digit)];
        }
        digits
    }

    /// Stores the box and the spot at which each lane is to branch, as numbers of four bits.
    #[inline(always)]
    pub fn set_branch(&mut self, box_and_spot: [[V; 4]; 2]) {
        self.0[BRANCH_BYTE * 8..][..8].copy_from_slice(box_and_spot.as_flattened());
    }

    /// Which 16 bytes hold part `part` of a lane's row. No part ever leaves its block of the vectors.
    #[inline(always)]
    fn block(lane: usize, part: usize) -> usize {
        (part * 128 + lane % 128) * V::BLOCKS + lane / 128 % V::BLOCKS
    }

    /// Copies out a lane's state. The states must be in the form of rows.
    #[inline(always)]
    pub fn row(&self, lane: usize) -> PuzzleBits {
        let mut row = PuzzleBits::zeroed();
        for (part, block) in row.0.iter_mut().enumerate() {
            *block = cast_slice(&self.0)[Self::block(lane, part)];
        }
        row
    }

    /// Replaces a lane's state. The states must be in the form of rows.
    #[inline(always)]
    pub fn set_row(&mut self, lane: usize, row: &PuzzleBits) {
        for (part, &block) in row.0.iter().enumerate() {
            cast_slice_mut(&mut self.0)[Self::block(lane, part)] = block;
        }
    }

    /// One byte of a lane's row.
    #[inline(always)]
    fn byte(&mut self, lane: usize, index: usize) -> &mut u8 {
        &mut cast_slice_mut(&mut self.0)[Self::block(lane, index / 16) * 16 + index % 16]
    }

    /// Gives the lane's branch cell its lowest digit, and writes to `other` the row that lacks that digit.
    #[inline(always)]
    pub fn split(&mut self, lane: usize, other: &mut PuzzleBits) {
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
        for box_index in 0..9 {
            let mut blanks = [V::splat(0); 9];
            let mut given = [V::splat(0); 9];
            for (spot, blank) in blanks.iter_mut().enumerate() {
                let cell = cell_of(box_index, spot);
                let [one, two, four, eight] =
                    [self.0[cell * 8], self.0[cell * 8 + 1], self.0[cell * 8 + 2], self.0[cell * 8 + 3]];
                // A cell's number, from 0 to 9, is decoded as its quotient and its remainder on division by four.
                let quotient = [fresh & !four & !eight, fresh & four, fresh & eight];
                let remainder = [!one & !two, one & !two, !one & two, one & two];
                *blank = quotient[0] & remainder[0];
                for digit in 0..9 {
                    let holds = quotient[(digit + 1) / 4] & remainder[(digit + 1) % 4];
                    given[digit] |= holds;
                    self.0[plane(cell, digit)] = (self.0[plane(cell, digit)] & !fresh) | holds;
                }
            }
            for (spot, &blank) in blanks.iter().enumerate() {
                for (digit, &given) in given.iter().enumerate() {
                    let candidates = &mut self.0[plane(cell_of(box_index, spot), digit)];
                    *candidates |= blank & !given;
                }
            }
        }
    }
}
