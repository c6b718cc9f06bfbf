//! After a round's sweeps: what has become of each lane, and where it should branch.
//!
//! The choice is made in the vectors too. Numbers are arrays of planes, lowest bit first.

use super::planes::{BRANCH_PLANE, Planes, plane};
use super::sweep::{Sweeper, at_least};
use crate::solver::vector::Vector;

/// Three sets of lanes that don't overlap. The other lanes are still propagating.
pub struct Survey<V> {
    pub dead: V,
    pub solved: V,
    pub stuck: V,
}

/// Also writes each lane's branch cell to its planes.
#[inline(always)]
pub fn survey<V: Vector>(planes: &mut Planes<V>, sweeper: &Sweeper<V>) -> Survey<V> {
    let zero = V::splat(0);
    let (mut open, mut pairs) = ([zero; 81], [zero; 81]);
    let (mut dead, mut unfinished) = (sweeper.dead | sweeper.line_lacks_a_digit(), zero);
    for cell in 0..81 {
        let mut digits = [zero; 9];
        for (digit, candidates) in digits.iter_mut().enumerate() {
            *candidates = planes.0[plane(cell, digit)];
        }
        let [_, two, three] = at_least(&digits);
        (open[cell], pairs[cell]) = (two, two & !three);
        unfinished = unfinished | two;
        // A settled cell keeps two digits only if both claim it.
        dead = dead | (two & sweeper.settled[cell]);
    }
    let stuck = unfinished & !dead & !sweeper.moving;
    if !stuck.is_zero() {
        planes.0[BRANCH_PLANE..][..7].copy_from_slice(&busiest(&open, &pairs));
    }
    // With one digit a cell at most, and every digit in every row, column and box, the grid is solved.
    Survey { dead, solved: !dead & !unfinished, stuck }
}

/// The index of the two-candidate cell, or failing that of any open cell, with the most open peers.
/// Two-candidate peers count twice.
#[inline(always)]
fn busiest<V: Vector>(open: &[V; 81], pairs: &[V; 81]) -> [V; 7] {
    let zero = V::splat(0);
    // Row triads by row and stack, column triads by column and band.
    let (mut across, mut down) = ([[[zero; 3]; 3]; 9], [[[zero; 3]; 3]; 9]);
    for line in 0..9 {
        for third in 0..3 {
            across[line][third] = weight(open, pairs, line * 9 + third * 3, 1);
            down[line][third] = weight(open, pairs, third * 27 + line, 9);
        }
    }
    let (mut best_key, mut best_cell) = ([zero; 8], [zero; 7]);
    for band in 0..3 {
        for stack in 0..3 {
            let two_rows: [V; 4] = add(across[band * 3][stack], across[band * 3 + 1][stack]);
            let in_box: [V; 5] = add(two_rows, across[band * 3 + 2][stack]);
            let mut rest_of_col = [[zero; 4]; 3];
            for (i, rest) in rest_of_col.iter_mut().enumerate() {
                *rest = add(down[stack * 3 + i][(band + 1) % 3], down[stack * 3 + i][(band + 2) % 3]);
            }
            for (row, triads) in (band * 3..).zip(&across[band * 3..][..3]) {
                let rest_of_row: [V; 4] = add(triads[(stack + 1) % 3], triads[(stack + 2) % 3]);
                let box_and_row: [V; 5] = add(in_box, rest_of_row);
                for (i, &rest) in rest_of_col.iter().enumerate() {
                    let cell = row * 9 + stack * 3 + i;
                    let [a, b, c, d, e, f] = add(box_and_row, rest);
                    let key = [a, b, c, d, e, f, open[cell], pairs[cell]];
                    let mut better = zero;
                    for bit in 0..8 {
                        better = V::majority(better, key[bit], !best_key[bit]);
                    }
                    for bit in 0..8 {
                        best_key[bit] = better.select(key[bit], best_key[bit]);
                    }
                    for (bit, best) in best_cell.iter_mut().enumerate() {
                        *best = better.select(V::splat(INDEX_BITS[cell][bit]), *best);
                    }
                }
            }
        }
    }
    best_cell
}

/// Each bit of each cell's index, filling a word.
static INDEX_BITS: [[u32; 7]; 81] = {
    let mut bits = [[0; 7]; 81];
    let mut i = 0;
    while i < 81 * 7 {
        bits[i / 7][i % 7] = ((i / 7) as u32 >> (i % 7) & 1).wrapping_neg();
        i += 1;
    }
    bits
};

/// The open cells of a triad plus its two-candidate cells.
#[inline(always)]
fn weight<V: Vector>(open: &[V; 81], pairs: &[V; 81], first: usize, step: usize) -> [V; 3] {
    let (second, third) = (first + step, first + 2 * step);
    add(count(open[first], open[second], open[third]), count(pairs[first], pairs[second], pairs[third]))
}

#[inline(always)]
fn count<V: Vector>(a: V, b: V, c: V) -> [V; 2] {
    [a ^ b ^ c, V::majority(a, b, c)]
}

#[inline(always)]
fn add<V: Vector, const A: usize, const B: usize, const SUM: usize>(a: [V; A], b: [V; B]) -> [V; SUM] {
    let zero = V::splat(0);
    let (mut sum, mut carry) = ([zero; SUM], zero);
    for bit in 0..SUM {
        [sum[bit], carry] =
            count(if bit < A { a[bit] } else { zero }, if bit < B { b[bit] } else { zero }, carry);
    }
    sum
}
