//! Propagation in all nine boxes at once, without a table.

use bytemuck::cast_mut;

use super::board::{ClassicBoard, FIELDS, GUARDS};
use super::triads::Triads;
use crate::solver::vector::Vector;

pub enum Propagated {
    Contradiction,
    Solved,
    Stuck,
}

/// Applies singles and locked candidates until a pass places no digit. `V` is one block wide.
#[inline(always)]
pub fn propagate<V: Vector>(board: &mut ClassicBoard) -> Propagated {
    let [stored @ .., stored_placed] = cast_mut::<ClassicBoard, [V; 10]>(board);
    let mut spots = *stored;
    let mut placed = *stored_placed;
    loop {
        // Apply locked candidates, and then find the digits that still have several places in their box.
        triads_left(Triads::of(&spots)).confine(&mut spots);
        let several = Triads::of(&spots).several_places();

        // Find the cells with one candidate.
        let mut singles = spots;
        let mut now_placed = V::splat(0);
        let mut filled = V::splat(!0);
        for spot in 0..9 {
            // A digit with no other place in the box takes the cell.
            spots[spot] &= !several | empty_fields(spots[spot] & !several);
            // Adding nine ones takes one from a field, and `x & (x - 1)` is empty unless `x` has several bits.
            let less_one = spots[spot].plus(V::splat(FIELDS));
            singles[spot] = spots[spot] & empty_fields(spots[spot] & less_one);
            now_placed |= singles[spot];
            // The addition carries into the guard unless the cell is empty.
            filled &= less_one;
        }

        let placed_twice = placed & several;
        // A homeless digit has no place, or shares its only one with another digit that has no other.
        let homeless = V::repeat([FIELDS, FIELDS, FIELDS, 0]) & !(several | now_placed);
        let empty = V::repeat([GUARDS, GUARDS, GUARDS, 0]) & !filled;
        if !(placed_twice | homeless | empty).is_zero() {
            return Propagated::Contradiction;
        }
        if (placed ^ now_placed).is_zero() {
            *stored = spots;
            *stored_placed = placed;
            return if several.is_zero() { Propagated::Solved } else { Propagated::Stuck };
        }
        // Clear each placed digit from the other cells of its box.
        placed = now_placed;
        for spot in 0..9 {
            spots[spot] = (spots[spot] & !placed) | singles[spot];
        }
    }
}

/// A mask with all nine bits of each field that is empty. Subtracting a field from its guard leaves the guard
/// standing only if the field is empty, and the second subtraction spreads that guard over the field.
#[inline(always)]
fn empty_fields<V: Vector>(fields: V) -> V {
    let guards = V::splat(GUARDS).minus(fields) & V::splat(GUARDS);
    guards.minus(guards.shift_down(9))
}

/// The triads in which each digit can stay, given those in which it is `held` now. Rotating the fields of a word
/// brings each box the rows of the two others in its band, and rotating the words brings it the columns of those in
/// its stack. The stray bits that the shifts leave above the fields only ever meet zeros.
#[inline(always)]
fn triads_left<V: Vector>(held: Triads<V>) -> Triads<V> {
    let mut next = held;
    let mut previous = held;
    for line in 0..3 {
        next.rows[line] = held.rows[line].shift_down(10) | held.rows[line].shift_up(20);
        previous.rows[line] = held.rows[line].shift_down(20) | held.rows[line].shift_up(10);
        next.cols[line] = held.cols[line].next_word();
        previous.cols[line] = held.cols[line].previous_word();
    }
    Triads::left_by(next, previous)
}
