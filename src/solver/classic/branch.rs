//! Where to guess.

use bytemuck::cast;

use super::board::{CellBit, ClassicBoard, FIELD, LOWEST};
use super::triads::at_least;
use crate::model::are_classic_peers;
use crate::solver::vector::Vector;

/// With no more open cells than this, any guess soon ends the search, and comparing them costs more.
const FEW_OPEN: u32 = 42;

/// For each position, the positions of its peers.
static PEERS_AT: [u128; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        if are_classic_peers(pair / 81, pair % 81) {
            peers[CellBit::of(pair / 81).0 as usize] |= 1 << CellBit::of(pair % 81).0;
        }
        pair += 1;
    }
    peers
};

/// The cells of a board on which propagation is stuck, as sets of positions.
pub struct OpenCells<'a> {
    board: &'a ClassicBoard,
    /// Where each digit may go.
    places: [u128; 9],
    /// The cells with several candidates.
    open: u128,
    /// The cells with two candidates.
    pairs: u128,
    /// The cells with three candidates.
    triples: u128,
}

impl<'a> OpenCells<'a> {
    /// Sorts the cells of a `board` by how many candidates they have.
    #[inline(always)]
    pub fn of<V: Vector>(board: &'a ClassicBoard) -> Self {
        let places = transpose::<V>(cast(board.spots));
        let [_, two, three, four] = at_least(&places);
        let [open, pairs, triples] = cast([two, two & !three, three & !four]);
        Self { board, places: cast(places), open, pairs, triples }
    }

    /// The first open cell, row by row, and its lowest digit.
    #[inline(always)]
    pub fn first_open(&self) -> (CellBit, u8) {
        let band = self.open.trailing_zeros() / 32;
        let cells = cast::<u128, [u32; 4]>(self.open)[band as usize % 4];
        // The masks pick the top and the middle row of each box. If neither has an open cell, the bottom row does.
        let rows = [cells & (0o007 * LOWEST), cells & (0o070 * LOWEST)];
        let first_row = rows.into_iter().find(|&row| row != 0).unwrap_or(cells);
        self.lowest_digit(CellBit((band * 32 + first_row.trailing_zeros()) as u8))
    }

    /// The guess that promises the smallest search: a cell, and the digit to try first.
    #[inline(always)]
    pub fn best<V: Vector>(&self) -> (CellBit, u8) {
        if self.pairs != 0 {
            return self.lowest_digit(self.best_pair());
        }
        // Counting across the spots gives the number of places that each digit has in each box.
        let [_, two, three, _] = at_least::<V>(&cast(self.board.spots));
        self.best_without_pairs(cast(two & !three))
    }

    #[inline(always)]
    fn lowest_digit(&self, at: CellBit) -> (CellBit, u8) {
        (at, self.board.digits_at(at).first())
    }

    /// Of the two-candidate cells, the one whose digits take the most from its peers.
    #[inline(always)]
    fn best_pair(&self) -> CellBit {
        if self.open.count_ones() <= FEW_OPEN {
            return CellBit(self.pairs.trailing_zeros() as u8);
        }
        highest(self.pairs, |at| {
            let digits = self.board.digits_at(at).0;
            let low = digits.trailing_zeros();
            let high = (digits & digits.wrapping_sub(1)).trailing_zeros();
            // The caps change nothing, but spare the bounds checks.
            let holders = self.places[(low as usize).min(8)] | self.places[(high as usize).min(8)];
            let rivals = holders & peers(at);
            // A rival with two candidates passes the placement on.
            rivals.count_ones() + 3 * (rivals & self.pairs).count_ones()
        })
    }

    /// The guess for a board on which no cell has two candidates. It prefers a digit with two places in a box: sparse
    /// grids hide their contradictions in those, where guessing at cells would take very long to find them. Failing
    /// that, it takes the cell with the most open peers, among those with three candidates if there are any.
    ///
    /// `two_places` has, in each box's field, the digits with two places there.
    #[inline(never)]
    fn best_without_pairs(&self, two_places: u128) -> (CellBit, u8) {
        if two_places == 0 {
            let cells = if self.triples == 0 { self.open } else { self.triples };
            return self.lowest_digit(highest(cells, |at| (peers(at) & self.open).count_ones()));
        }
        // A member of `two_places` is a digit in a box, so what its position calls a spot is that digit. The best
        // is the one whose first place sees the most other places of the digit.
        let places = |digit: CellBit| self.places[digit.spot()];
        let first_place = |digit: CellBit| {
            let field = u128::from(FIELD) << (digit.band() * 32 + digit.shift());
            CellBit((places(digit) & field).trailing_zeros() as u8)
        };
        let digit = highest(two_places, |digit| (peers(first_place(digit)) & places(digit)).count_ones());
        (first_place(digit), digit.spot() as u8 + 1)
    }
}

#[inline(always)]
fn peers(at: CellBit) -> u128 {
    PEERS_AT[usize::from(at.0) % 128]
}

/// The member with the highest `score` in a set that isn't empty. Each score is packed above the seven bits of its
/// position, so that one `max` keeps both without a branch.
#[inline(always)]
fn highest(mut cells: u128, score: impl Fn(CellBit) -> u32) -> CellBit {
    let mut best = 0;
    while cells != 0 {
        let position = cells.trailing_zeros();
        best = best.max(score(CellBit(position as u8)) << 7 | position);
        cells &= cells - 1;
    }
    CellBit((best % 128) as u8)
}

/// Turns a block for each spot into a block for each digit: a 9×9 transposition in every field, done as
/// 3×3 of 3×3.
#[inline(always)]
fn transpose<V: Vector>(mut blocks: [V; 9]) -> [V; 9] {
    for i in 0..3 {
        swap_bits(&mut blocks, i * 3, 1, 0o111);
        swap_bits(&mut blocks, i * 3, 2, 0o111);
        swap_bits(&mut blocks, i * 3 + 1, 1, 0o222);
    }
    for i in 0..3 {
        swap_bits(&mut blocks, i, 3, 0o007);
        swap_bits(&mut blocks, i, 6, 0o007);
        swap_bits(&mut blocks, i + 3, 3, 0o070);
    }
    blocks
}

/// Swaps the `bits` of the block `distance` after `first` with the bits of `first` that are as much higher.
#[inline(always)]
fn swap_bits<V: Vector>(blocks: &mut [V; 9], first: usize, distance: usize, bits: u32) {
    (blocks[first], blocks[first + distance]) =
        V::splat(bits * LOWEST).swap_bits(blocks[first], blocks[first + distance], distance as i32);
}
