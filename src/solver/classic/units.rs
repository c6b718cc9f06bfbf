//! This engine's propagation, lent to the general one for the rows, columns and boxes of a 9×9 variant.

use bytemuck::Zeroable;

use super::board::{Board, FIELD};
use super::propagate::{Outcome, propagate};
use crate::model::{Digits, ones};
use crate::rules::{Candidates, Contradiction};
use crate::solver::vector::{Backend, Kernel, Vector};

pub struct ClassicUnits(Backend);

impl ClassicUnits {
    pub fn new() -> Self {
        Self(Backend::chosen())
    }

    /// Applies singles and locked candidates.
    pub fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let Some(digits) = board.digits.first_chunk_mut() else { return Ok(()) };
        let [low, high] = self.0.run(Narrow(digits)).ok_or(Contradiction)?;
        board.changed.extend(ones(low));
        board.changed.extend(ones(high).map(|bit| bit + 64));
        Ok(())
    }
}

struct Narrow<'a>(&'a mut [Digits; 81]);

impl Kernel for Narrow<'_> {
    /// A bit for each cell that changed.
    type Output = Option<[u64; 2]>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        let first_cell = |spot: usize, band: usize| band * 27 + spot / 3 * 9 + spot % 3;
        let (before, mut board) = (*self.0, Board::zeroed());
        for spot in 0..9 {
            for band in 0..3 {
                let cell = first_cell(spot, band);
                board.spots[spot][band] =
                    before[cell].0 | before[cell + 3].0 << 10 | before[cell + 6].0 << 20;
            }
        }
        if let Outcome::Contradiction = propagate::<V::Narrow>(&mut board) {
            return None;
        }
        for spot in 0..9 {
            for band in 0..3 {
                for stack in 0..3 {
                    self.0[first_cell(spot, band) + 3 * stack] =
                        Digits(board.spots[spot][band] >> (10 * stack) & FIELD);
                }
            }
        }
        Some([changes(&before[..64], &self.0[..64]), changes(&before[64..], &self.0[64..])])
    }
}

#[inline(always)]
fn changes(before: &[Digits], after: &[Digits]) -> u64 {
    before
        .iter()
        .zip(after)
        .enumerate()
        .fold(0, |bits, (cell, (before, after))| bits | u64::from(before != after) << cell)
}
