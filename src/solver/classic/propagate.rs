//! Propagation in all nine boxes at once, without a table.

use bytemuck::cast_mut;

use super::board::{Board, FIELDS, GUARDS};
use super::triads::Triads;
use crate::solver::vector::Vector;

pub enum Outcome {
    Contradiction,
    Solved,
    Stuck,
}

/// Applies singles and locked candidates until a pass places no digit. `V` is one block wide.
#[inline(always)]
pub fn propagate<V: Vector>(board: &mut Board) -> Outcome {
    let [stored @ .., stored_placed] = cast_mut::<Board, [V; 10]>(board);
    let (mut spots, mut placed) = (*stored, *stored_placed);
    loop {
        triads_left(Triads::of(&spots)).confine(&mut spots);
        let several = Triads::of(&spots).several_places();

        let (mut singles, mut now_placed, mut filled) = (spots, V::splat(0), V::splat(!0));
        for spot in 0..9 {
            // A digit with no other place in the box takes the cell.
            spots[spot] = spots[spot] & (!several | empty_fields(spots[spot] & !several));
            let less_one = spots[spot].plus(V::splat(FIELDS));
            singles[spot] = spots[spot] & empty_fields(spots[spot] & less_one);
            now_placed = now_placed | singles[spot];
            // The addition carries into the guard unless the cell is empty.
            filled = filled & less_one;
        }

        let placed_twice = placed & several;
        // Such a digit has no place, or shares its only one with another digit that has no other.
        let homeless = V::repeat([FIELDS, FIELDS, FIELDS, 0]) & !(several | now_placed);
        let empty = V::repeat([GUARDS, GUARDS, GUARDS, 0]) & !filled;
        if !(placed_twice | homeless | empty).is_zero() {
            return Outcome::Contradiction;
        }
        if (placed ^ now_placed).is_zero() {
            (*stored, *stored_placed) = (spots, placed);
            return if several.is_zero() { Outcome::Solved } else { Outcome::Stuck };
        }
        placed = now_placed;
        for spot in 0..9 {
            spots[spot] = (spots[spot] & !placed) | singles[spot];
        }
    }
}

/// Every bit of the fields that are empty.
#[inline(always)]
fn empty_fields<V: Vector>(fields: V) -> V {
    let guards = V::splat(GUARDS).minus(fields) & V::splat(GUARDS);
    guards.minus(guards.shift_down(9))
}

/// Brings each box the triads of its neighbours. What the shifts leave above the fields meets only zeros.
#[inline(always)]
fn triads_left<V: Vector>(held: Triads<V>) -> Triads<V> {
    let (mut next, mut previous) = (held, held);
    for line in 0..3 {
        next.rows[line] = held.rows[line].shift_down(10) | held.rows[line].shift_up(20);
        previous.rows[line] = held.rows[line].shift_down(20) | held.rows[line].shift_up(10);
        next.cols[line] = held.cols[line].next_word();
        previous.cols[line] = held.cols[line].previous_word();
    }
    Triads::left_by(next, previous)
}
