//! The candidates of one 9×9 puzzle, laid out for vectors.
//!
//! A digit has one block: a word for each band, and a fourth that stays zero. A word holds three rows,
//! each with a spare bit above it, so that one addition tells which rows are empty.
//!
//! ```text
//! bit   29  28 … 20   19  18 … 10    9  8 … 0
//!       –   row 3     –   row 2      –  row 1
//! ```

use bytemuck::{Pod, Zeroable, cast};

use crate::model::{ClassicGrid, Digits};
use crate::solver::vector::Block;

/// The first cell of each row of a band.
pub const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
/// Every cell of a band.
pub const BAND: u32 = 0x1ff * ROW_STARTS;
/// Every cell of the grid, as a block.
pub const GRID: Block = [BAND, BAND, BAND, 0];

/// Where each digit may still go. Three blocks of padding let the widest vectors load it whole.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Board(pub [u128; 12]);

/// The bit of a block that stands for `cell`.
pub const fn position(cell: usize) -> usize {
    cell / 27 * 32 + cell % 27 / 9 * 10 + cell % 9
}

/// The inverse of [`position`].
pub static CELL_AT: [u8; 128] = {
    let mut cells = [0; 128];
    let mut cell = 0;
    while cell < 81 {
        cells[position(cell)] = cell as u8;
        cell += 1;
    }
    cells
};

/// The lowest bit of each of eight bytes.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

impl Board {
    /// A given is its cell's only candidate; propagation clears it from the peers.
    pub fn new(givens: &ClassicGrid) -> Self {
        // `planes[n]` has the cells whose digit has bit `n` set.
        let mut planes = [[0_u32; 4]; 4];
        for (row, digits) in givens.as_chunks::<9>().0.iter().enumerate() {
            let [eight @ .., ninth] = *digits;
            for (n, plane) in planes.iter_mut().enumerate() {
                // The product gathers one bit of each byte into the top byte.
                let gathered =
                    (u64::from_le_bytes(eight) >> n & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080);
                plane[row / 3] |=
                    ((gathered >> 56) as u32 | u32::from(ninth >> n & 1) << 8) << (row % 3 * 10);
            }
        }
        let planes: [u128; 4] = cast(planes);
        let holding = |digit: usize| {
            let agrees = |n: usize| if digit >> n & 1 != 0 { planes[n] } else { !planes[n] };
            agrees(0) & agrees(1) & agrees(2) & agrees(3) & cast::<Block, u128>(GRID)
        };
        let mut board = Self::zeroed();
        for digit in 1..=9 {
            board.0[digit - 1] = holding(digit) | holding(0);
        }
        board
    }

    /// The digits of a board on which every cell has one candidate.
    pub fn solution(&self) -> ClassicGrid {
        let [d1, d2, d3, d4, d5, d6, d7, d8, d9, ..] = self.0;
        let planes: [Block; 4] =
            cast([d1 | d3 | d5 | d7 | d9, d2 | d3 | d6 | d7, d4 | d5 | d6 | d7, d8 | d9]);
        let mut solution = [0; 81];
        for (row, digits) in solution.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            let (mut eight, mut ninth) = (0, 0);
            for (n, plane) in planes.iter().enumerate() {
                let bits = plane[row / 3] >> (row % 3 * 10);
                eight |= SPREAD[bits as usize & 0xff] << n;
                ninth |= (bits >> 8 & 1) << n;
            }
            digits[..8].copy_from_slice(&eight.to_le_bytes());
            digits[8] = ninth as u8;
        }
        solution
    }

    #[inline(always)]
    pub fn digits_at(&self, position: usize) -> Digits {
        let words: &[Block; 12] = bytemuck::cast_ref(&self.0);
        let mut digits = 0;
        for (digit, block) in words[..9].iter().enumerate() {
            digits |= (block[position / 32 % 4] >> (position % 32) & 1) << digit;
        }
        Digits(digits)
    }

    pub fn candidates(&self) -> [Digits; 81] {
        std::array::from_fn(|cell| self.digits_at(position(cell)))
    }

    pub fn restrict(&mut self, cell: usize, allowed: Digits) {
        for digit in (Digits::up_to(9) - allowed).iter() {
            self.0[usize::from(digit) - 1] &= !(1 << position(cell));
        }
    }
}

/// Eight bits, each moved to the low bit of its own byte.
static SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | (bits & 1) as u64;
        bits += 1;
    }
    table
};
