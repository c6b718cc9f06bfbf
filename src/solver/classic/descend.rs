//! The depth-first search.

use bytemuck::{cast, cast_slice, cast_slice_mut};

use super::board::{Board, CELL_AT, position};
use super::propagate::{Open, propagate};
use crate::model::PEERS;
use crate::solver::search::{Order, Stop};
use crate::solver::vector::{Kernel, Vector};

/// Searches the pending boards, last first, up to the next solution. What is left stays pending.
pub struct Descend<'a> {
    pub pending: &'a mut Vec<Board>,
    /// Gets the board of a solution.
    pub solved: &'a mut Board,
    pub order: Order<'a>,
    pub guesses: usize,
}

impl Kernel for Descend<'_> {
    type Output = Stop;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Stop {
        while let Some(mut board) = self.pending.pop() {
            while let Some(open) = propagate::<V>(&mut board) {
                if open.cells == 0 {
                    *self.solved = board;
                    return Stop::Solved;
                }
                if self.guesses == 0 {
                    self.pending.push(board);
                    return Stop::Stalled;
                }
                self.guesses -= 1;
                let position = match self.order {
                    Order::RowByRow => open.cells.trailing_zeros() as usize,
                    Order::Fastest | Order::Toward(_) => busiest(&open),
                };
                let digit = match self.order {
                    Order::Toward(solution) => solution[usize::from(CELL_AT[position])],
                    Order::Fastest | Order::RowByRow => board.digits_at(position).first(),
                };
                self.pending.push(split::<V>(&mut board, position, digit));
            }
        }
        Stop::Exhausted
    }
}

/// [`PEERS`] in the board's layout, by position.
static PEERS_AT: [u128; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        if PEERS[pair / 81].contains(pair % 81) {
            peers[position(pair / 81)] |= 1 << position(pair % 81);
        }
        pair += 1;
    }
    peers
};

/// The position of the two-candidate cell, or failing that of any cell, with the most open peers.
/// Two-candidate peers count twice, as they pass a placement on.
#[inline(always)]
fn busiest(open: &Open) -> usize {
    let choices = if open.pairs == 0 { open.cells } else { open.pairs };
    let mut best = 0;
    for (half, mut rest) in cast::<u128, [u64; 2]>(choices).into_iter().enumerate() {
        while rest != 0 {
            let position = half * 64 + rest.trailing_zeros() as usize;
            let peers = PEERS_AT[position];
            let score = (peers & open.cells).count_ones() + (peers & open.pairs).count_ones();
            best = best.max((score as usize) << 7 | position);
            rest &= rest - 1;
        }
    }
    best % 128
}

/// For each digit, a board with all bits set in that digit's block.
static ONLY_DIGIT: [Board; 9] = {
    let mut boards = [Board([0; 12]); 9];
    let mut digit = 0;
    while digit < 9 {
        boards[digit].0[digit] = !0;
        digit += 1;
    }
    boards
};

/// Places `digit` on `board`, and returns the board on which it is ruled out instead.
#[inline(always)]
fn split<V: Vector>(board: &mut Board, position: usize, digit: u8) -> Board {
    let cell = V::repeat(cast(1_u128 << position));
    let chosen: &[V] = cast_slice(&ONLY_DIGIT[usize::from(digit) - 1].0);
    let mut other = *board;
    let with: &mut [V] = cast_slice_mut(&mut board.0);
    let without: &mut [V] = cast_slice_mut(&mut other.0);
    for i in 0..9_usize.div_ceil(V::BLOCKS) {
        with[i] = with[i] & !(cell & !chosen[i]);
        without[i] = without[i] & !(cell & chosen[i]);
    }
    other
}
