//! This engine's propagation, lent to the general one for the rows, columns and boxes of a 9×9 variant.

use bytemuck::Zeroable;
use wide::u32x4;

use super::board::{ClassicBoard, FIELD};
use super::propagate::{Propagated, propagate};
use crate::model::{Digits, ones};
use crate::rules::{Candidates, Contradiction};
use crate::solver::vector::{Backend, Kernel, Vector};

pub struct ClassicUnits(Backend);

impl ClassicUnits {
    pub fn new() -> Self {
        Self(Backend::chosen())
    }

    /// Applies singles and locked candidates to the 81 cells of a `board`, and notes there which cells changed.
    pub fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let Some(digits) = board.digits.first_chunk_mut() else { return Ok(()) };
        let [low, high] = self.0.run(Narrow(digits)).ok_or(Contradiction)?;
        board.changed.extend(ones(low));
        board.changed.extend(ones(high).map(|bit| bit + 64));
        Ok(())
    }
}

/// Packs the candidates into a [`ClassicBoard`], propagates, and unpacks them again in place.
struct Narrow<'a>(&'a mut [Digits; 81]);

impl Kernel for Narrow<'_> {
    /// A bit for each cell that changed, or `None` after a contradiction.
    type Output = Option<[u64; 2]>;

    #[inline(always)]
    fn run<V: Vector>(self) -> Self::Output {
        // This is the cell at a spot of a band's left box. Those of the other boxes are 3 and 6 cells further.
        let first_cell = |spot: usize, band: usize| band * 27 + spot / 3 * 9 + spot % 3;
        let before = *self.0;
        let mut board = ClassicBoard::zeroed();
        for spot in 0..9 {
            for band in 0..3 {
                let cell = first_cell(spot, band);
                board.spots[spot][band] =
                    before[cell].0 | before[cell + 3].0 << 10 | before[cell + 6].0 << 20;
            }
        }
        if let Propagated::Contradiction = propagate::<V::Narrow>(&mut board) {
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
        // Cells are compared in fours, which leaves the last one over.
        let last = u64::from(before[80] != self.0[80]) << 16;
        Some([changes(&before[..64], &self.0[..64]), changes(&before[64..80], &self.0[64..80]) | last])
    }
}

/// A bit for each cell that differs between `before` and `after`. It compares four cells at a time, so their number
/// must be a multiple of four, and at most 64.
#[inline(always)]
fn changes(before: &[Digits], after: &[Digits]) -> u64 {
    let vector = |[a, b, c, d]: [Digits; 4]| u32x4::from([a.0, b.0, c.0, d.0]);
    let mut changed = 0;
    for (index, (&before, &after)) in before.as_chunks().0.iter().zip(after.as_chunks().0).enumerate() {
        changed |= u64::from(vector(before).simd_eq(vector(after)).to_bitmask() ^ 0xf) << (4 * index);
    }
    changed
}
