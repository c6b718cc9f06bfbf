//! The candidates of one 9×9 puzzle, laid out for vectors.
//!
//! The nine boxes are worked on side by side. A block has a *field* of nine bits for each: a word for each
//! band, and a fourth that stays zero. The *guard* bit above a field lets one addition tell if it is empty.
//!
//! ```text
//! bit   29  28 … 20   19  18 … 10    9  8 … 0
//!       –  right box  –  middle box  –  left box
//! ```
//!
//! A board has a block for each of a box's nine *spots*, row by row. Its fields have a bit for each digit.
//! So the rows and columns of a box lie across blocks, where combining them takes no shift.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

use crate::model::{ClassicGrid, Digits};
use crate::solver::vector::Block;

/// The bits of a word's lowest field.
pub const FIELD: u32 = 0x1ff;
/// The lowest bit of each field of a word.
pub const LOWEST: u32 = 1 | 1 << 10 | 1 << 20;
/// Every bit of every field of a word.
pub const FIELDS: u32 = FIELD * LOWEST;
/// The guard bit of each field of a word.
pub const GUARDS: u32 = LOWEST << 9;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct ClassicBoard {
    pub spots: [Block; 9],
    /// Digits that are a cell's only candidate, and have been cleared from the open cells of its box.
    pub placed: Block,
}

/// A cell, as its bit in a block whose fields have a bit for each spot.
#[derive(Clone, Copy)]
pub struct CellBit(pub u8);

impl CellBit {
    /// The position of the cell with this index: 32 bits for each band above it, 10 for each box to its left, and its
    /// spot.
    pub const fn of(cell: usize) -> Self {
        let row = cell / 9;
        let col = cell % 9;
        Self((row / 3 * 32 + col / 3 * 10 + row % 3 * 3 + col % 3) as u8)
    }

    /// The cell's index in reading order.
    pub const fn cell(self) -> usize {
        (self.band() * 3 + self.spot() / 3) * 9 + self.shift() / 10 * 3 + self.spot() % 3
    }

    /// The cell's band, which is also its word in a block. The remainder spares callers a bounds check.
    #[inline(always)]
    pub const fn band(self) -> usize {
        self.0 as usize / 32 % 4
    }

    /// The cell's place in its box, counted row by row.
    #[inline(always)]
    pub const fn spot(self) -> usize {
        self.0 as usize % 32 % 10
    }

    /// Where the field of the cell's box starts in its word.
    #[inline(always)]
    pub const fn shift(self) -> usize {
        self.0 as usize % 32 - self.spot()
    }
}

impl ClassicBoard {
    /// The board on which each given has its digit, and each blank has the digits that its box lacks.
    pub fn new(givens: &ClassicGrid) -> Self {
        let mut board = Self::zeroed();
        // A given sets the bit of its digit, and a blank sets its guard for now.
        for (band, givens) in givens.as_chunks::<27>().0.iter().enumerate() {
            for (spot, block) in board.spots.iter_mut().enumerate() {
                let field =
                    |stack: usize| GIVEN[stack][usize::from(givens[spot / 3 * 9 + stack * 3 + spot % 3])];
                block[band] = field(0) | field(1) | field(2);
            }
        }
        // A blank gets the digits that its box lacks.
        board.placed = from_fn(|band| board.spots.iter().fold(0, |all, block| all | block[band]) & FIELDS);
        for block in &mut board.spots {
            for (word, placed) in block.iter_mut().zip(board.placed) {
                let blanks = *word & GUARDS;
                // Subtracting a field's lowest bit from its guard sets all nine bits of the field.
                *word = (*word & FIELDS) | ((blanks - (blanks >> 9)) & !placed);
            }
        }
        board
    }

    /// The digits of a board on which every cell has one candidate.
    pub fn solution(&self) -> ClassicGrid {
        let mut solution = [0; 81];
        for (band, digits) in solution.as_chunks_mut::<27>().0.iter_mut().enumerate() {
            for (spot, block) in self.spots.iter().enumerate() {
                for stack in 0..3 {
                    let field = block[band] >> (stack * 10) & FIELD;
                    digits[spot / 3 * 9 + stack * 3 + spot % 3] = field.trailing_zeros() as u8 + 1;
                }
            }
        }
        solution
    }

    #[inline(always)]
    pub fn digits_at(&self, at: CellBit) -> Digits {
        Digits(self.spots[at.spot()][at.band()] >> at.shift() & FIELD)
    }

    pub fn candidates(&self) -> [Digits; 81] {
        from_fn(|cell| self.digits_at(CellBit::of(cell)))
    }

    /// Clears the candidates of a `cell` that aren't `allowed`.
    pub fn restrict(&mut self, cell: usize, allowed: Digits) {
        let at = CellBit::of(cell);
        self.spots[at.spot()][at.band()] &= !((FIELD & !allowed.0) << at.shift());
    }
}

/// By stack and given digit, the bit to set in a word: that digit's bit, or for a blank the guard. There are 256
/// entries so that a byte needs no bounds check.
static GIVEN: [[u32; 256]; 3] = {
    let mut bits = [[0; 256]; 3];
    let mut i = 0;
    while i < 30 {
        bits[i / 10][(i + 1) % 10] = 1 << i;
        i += 1;
    }
    bits
};
