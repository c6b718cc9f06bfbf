//! The state of one lane, in the form that scalar code can copy.
//!
//! ```text
//! byte   0 … 80                     81 … 91              92                    93
//!        digits 1-8 of each cell    digit 9, a bit each  branch box and spot   fresh
//! ```

use bytemuck::{Pod, Zeroable, cast, cast_ref, cast_slice_mut};

use crate::model::{ClassicGrid, are_classic_peers};
use crate::solver::vector::Vector;

/// Where the bits for the digit 9 start.
pub const NINES_BYTE: usize = 81;
/// This byte names the cell to guess at: its box in the low four bits, and its spot in the high four.
pub const BRANCH_BYTE: usize = 92;
/// This byte is 1 while the row holds the plain digits of a new puzzle.
pub const FRESH_BYTE: usize = 93;

/// The bit of a row, and so the plane, that says whether `cell` may hold `digit`, both counted from 0.
#[inline(always)]
pub const fn plane(cell: usize, digit: usize) -> usize {
    if digit < 8 { cell * 8 + digit } else { NINES_BYTE * 8 + cell }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct PuzzleBits(pub [u128; 6]);

impl PuzzleBits {
    /// Makes `digit`, counted from 0, a candidate of `cell`.
    const fn insert(&mut self, cell: usize, digit: usize) {
        self.0[plane(cell, digit) / 128] |= 1 << (plane(cell, digit) % 128);
    }

    /// A new puzzle enters as plain digits, which `Planes::expand_fresh` turns into candidates.
    #[inline(always)]
    pub fn fresh(givens: &ClassicGrid) -> Self {
        let mut row = Self::zeroed();
        cast_slice_mut(&mut row.0[..5]).copy_from_slice(&givens[..80]);
        row.0[5] = u128::from(givens[80]) | 1 << (FRESH_BYTE % 16 * 8);
        row
    }

    /// Writes out the digits of a row in which every cell has one candidate. It is written so that the compiler can
    /// do many cells at once, with no branch.
    #[inline(always)]
    pub fn write_solution(&self, solution: &mut ClassicGrid) {
        let bytes: &[u8; 96] = cast_ref(self);
        for (digit, &candidate) in solution.iter_mut().zip(bytes) {
            // Each mask has the digits in which one binary place is set: 0x55 has 1, 3, 5 and 7, for instance. A
            // cell with none of the digits 1 to 8 holds a 9.
            let bit = |digits: u8, value: u8| if candidate & digits == 0 { 0 } else { value };
            let nine = if candidate == 0 { 9 } else { 0 };
            *digit = bit(0x55, 1) | bit(0x66, 2) | bit(0x78, 4) | bit(0x80, 8) | nine;
        }
    }
}

/// A guess at a cell's lowest digit. Each field is a mask with all the candidates of that cell, those peers or that
/// digit.
pub struct Guess {
    cell: &'static PuzzleBits,
    peers: &'static PuzzleBits,
    digit: &'static PuzzleBits,
    /// Empty unless the cell has just one other digit.
    other_digit: &'static PuzzleBits,
}

impl Guess {
    /// The guess at the lowest of the `digits` of a `cell`, which have a bit each.
    #[inline(always)]
    pub fn new(cell: usize, digits: u32) -> Self {
        let lowest = |digits: u32| &OF_DIGIT[digits.trailing_zeros().min(9) as usize];
        let others = digits & digits.wrapping_sub(1);
        let other_digit = lowest(if others.is_power_of_two() { others } else { 0 });
        let [cell, peers] = &OF_CELL[cell];
        Self { cell, peers, digit: lowest(digits), other_digit }
    }

    /// What a part of a row keeps if the guess is right, and if it is wrong. `V` is one block wide.
    ///
    /// A digit that gets placed leaves the peers at once, which saves most of a sweep.
    #[inline(always)]
    pub fn split<V: Vector>(&self, part: usize, candidates: V) -> (V, V) {
        let [cell, peers, digit, other_digit]: [V; 4] =
            cast([self.cell.0[part], self.peers.0[part], self.digit.0[part], self.other_digit.0[part]]);
        // If it is right, the peers lose the digit and the cell loses all others. If it is wrong, the cell loses the
        // digit; and if that leaves just one other, the peers lose that one.
        (candidates & !digit.select(peers, cell), candidates & !((cell & digit) | (peers & other_digit)))
    }
}

/// For each digit, the mask of its candidates in all cells. The tenth mask is empty, and stands for no digit.
static OF_DIGIT: [PuzzleBits; 10] = {
    let mut rows = [PuzzleBits([0; 6]); 10];
    let mut i = 0;
    while i < 729 {
        rows[i % 9].insert(i / 9, i % 9);
        i += 1;
    }
    rows
};

/// The candidates of each cell, and those of its peers.
static OF_CELL: [[PuzzleBits; 2]; 81] = {
    let mut rows = [[PuzzleBits([0; 6]); 2]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let cell = pair / 81;
        let other = pair % 81;
        let mut digit = 0;
        while digit < 9 && (cell == other || are_classic_peers(cell, other)) {
            rows[cell][(cell != other) as usize].insert(other, digit);
            digit += 1;
        }
        pair += 1;
    }
    rows
};
