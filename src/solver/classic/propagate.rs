//! Propagation for all nine digits at once, without a branch or a table.
//!
//! A *triad* is the three cells that a box shares with a row or a column. A digit stays in a triad only if
//! the two other boxes of the band (or stack) can hold it in the two other lines, one each. That one rule
//! covers locked candidates, and carries a placed digit's eliminations along its row and column.

use bytemuck::{cast_slice, cast_slice_mut};

use super::board::{BAND, Board, GRID, ROW_STARTS};
use crate::solver::vector::Vector;

/// The spare bit above each row.
const GUARDS: u32 = ROW_STARTS << 9;

/// The cells of a settled board that have several candidates.
pub struct Open {
    pub cells: u128,
    /// Those with exactly two.
    pub pairs: u128,
}

/// The guard bits of the rows that a board's nine digits must keep alive.
static NEEDED: Board = {
    let guards = GUARDS as u128 * (1 | 1 << 32 | 1 << 64);
    Board([guards, guards, guards, guards, guards, guards, guards, guards, guards, 0, 0, 0])
};

/// Applies singles and locked candidates until a pass settles no cell. `None` means a contradiction.
#[inline(always)]
pub fn propagate<V: Vector>(board: &mut Board) -> Option<Open> {
    let count = 9_usize.div_ceil(V::BLOCKS);
    let needed: &[V] = cast_slice(&NEEDED.0);
    let stored: &mut [V] = cast_slice_mut(&mut board.0);
    let zero = V::splat(0);
    let mut digits = [zero; 9];
    digits[..count].copy_from_slice(&stored[..count]);
    let digits = &mut digits[..count];
    let mut several = Tally::of(digits).two;
    loop {
        let mut alone = [zero; 9];
        let (mut claimed, mut dead) = (zero, zero);
        for (i, places) in digits.iter_mut().enumerate() {
            let before = *places;
            let naked = before & !several;
            *places = before & (naked | !whole_rows(naked));
            *places = *places & row_triads(*places);
            *places = *places & column_triads(*places);
            alone[i] = *places & !whole_rows(*places & places.minus(V::splat(ROW_STARTS)));
            claimed = claimed | alone[i];
            dead = dead | (needed[i] & !places.plus(V::splat(BAND)));
        }
        claimed = merge_blocks(claimed);
        for (i, places) in digits.iter_mut().enumerate() {
            *places = *places & (alone[i] | !claimed);
        }
        let tally = Tally::of(digits);
        let newly_settled = several ^ tally.two;
        several = tally.two;
        if !(dead | (V::repeat(GRID) & !tally.one)).is_zero() {
            return None;
        }
        if newly_settled.is_zero() {
            // These differ where two digits claim one cell, or two cells of a row hold only the same digit.
            if !(claimed ^ several ^ V::repeat(GRID)).is_zero() {
                return None;
            }
            stored[..count].copy_from_slice(digits);
            return Some(Open { cells: first_block(several), pairs: first_block(several & !tally.three) });
        }
    }
}

/// Every cell of the rows in which `cells` has one.
#[inline(always)]
fn whole_rows<V: Vector>(cells: V) -> V {
    let guards = cells.plus(V::splat(BAND)) & V::splat(GUARDS);
    guards.minus(guards.shift_down(9))
}

/// The cells of the row triads in which a digit can stay.
#[inline(always)]
fn row_triads<V: Vector>(places: V) -> V {
    // Only the first bit of each triad means anything, until the mask at the end.
    let held = places | places.shift_down(1) | places.shift_down(2);
    let next_box = V::splat(0o077 * ROW_STARTS).select(held.shift_down(3), held.shift_up(6));
    let last_box = V::splat(0o007 * ROW_STARTS).select(held.shift_down(6), held.shift_up(3));
    let fits = (next_row(next_box) & last_row(last_box)) | (next_row(last_box) & last_row(next_box));
    let firsts = fits & V::splat(0o111 * ROW_STARTS);
    firsts.shift_up(3).minus(firsts)
}

#[inline(always)]
fn next_row<V: Vector>(band: V) -> V {
    V::splat((1 << 20) - 1).select(band.shift_down(10), band.shift_up(20))
}

#[inline(always)]
fn last_row<V: Vector>(band: V) -> V {
    V::splat((1 << 10) - 1).select(band.shift_down(20), band.shift_up(10))
}

/// The cells of the column triads in which a digit can stay.
#[inline(always)]
fn column_triads<V: Vector>(places: V) -> V {
    let held = places | places.shift_down(10) | places.shift_down(20);
    let next_col = V::splat(0o333).select(held.shift_down(1), held.shift_up(2));
    let last_col = V::splat(0o111).select(held.shift_down(2), held.shift_up(1));
    let fits =
        (next_col.next_word() & last_col.previous_word()) | (last_col.next_word() & next_col.previous_word());
    let columns = fits & V::splat(0o777);
    columns | columns.shift_up(10) | columns.shift_up(20)
}

/// In every block, the cells that have at least one, two and three candidates.
#[derive(Clone, Copy)]
struct Tally<V> {
    one: V,
    two: V,
    three: V,
}

impl<V: Vector> Tally<V> {
    #[inline(always)]
    fn of(digits: &[V]) -> Self {
        let [a, b, c] = [digits[0], digits[1], digits[2]];
        let mut tally = Self { one: a | b | c, two: V::majority(a, b, c), three: a & b & c };
        for &one in &digits[3..] {
            tally = tally.plus(Self { one, two: V::splat(0), three: V::splat(0) });
        }
        for distance in [1, 2] {
            if distance < V::BLOCKS {
                tally = tally.plus(Self {
                    one: tally.one.exchange(distance),
                    two: tally.two.exchange(distance),
                    three: tally.three.exchange(distance),
                });
            }
        }
        tally
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self {
            one: self.one | other.one,
            two: self.two | other.two | (self.one & other.one),
            three: self.three | other.three | (self.two & other.one) | (self.one & other.two),
        }
    }
}

/// The union of the blocks, in every block.
#[inline(always)]
fn merge_blocks<V: Vector>(mut cells: V) -> V {
    for distance in [1, 2] {
        if distance < V::BLOCKS {
            cells = cells | cells.exchange(distance);
        }
    }
    cells
}

#[inline(always)]
fn first_block<V: Vector>(cells: V) -> u128 {
    cast_slice::<V, u128>(&[cells])[0]
}
