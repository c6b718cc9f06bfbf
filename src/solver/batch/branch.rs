//! Where each lane should guess. The choice is made in the vectors: a number is an array of planes, lowest
//! bit first.

use bytemuck::Zeroable;

use crate::solver::vector::Vector;

/// By box and spot, the lanes in which a cell has several candidates, two, and three.
#[derive(Zeroable)]
pub struct Cells<V> {
    pub open: [[V; 9]; 9],
    pub pairs: [[V; 9]; 9],
    pub triples: [[V; 9]; 9],
    /// The cells that are still in the running.
    best: [[V; 9]; 9],
    /// The [`Self::weight`] of each box's rows and columns.
    rows: [[[V; 3]; 3]; 9],
    cols: [[[V; 3]; 3]; 9],
}

impl<V: Vector> Cells<V> {
    /// The box and spot of the cell with the most open peers, among those with two candidates, or else three,
    /// or else any. Two-candidate peers count twice.
    #[inline(always)]
    pub fn busiest(&mut self) -> [[V; 4]; 2] {
        let zero = V::splat(0);
        // Weigh every triad, and find the lanes that have a cell with two candidates, or with three.
        let mut has_pair = zero;
        let mut has_triple = zero;
        for box_index in 0..9 {
            has_pair |= any(&self.pairs[box_index]);
            has_triple |= any(&self.triples[box_index]);
            for line in 0..3 {
                self.rows[box_index][line] = self.weight(box_index, line * 3, 1);
                self.cols[box_index][line] = self.weight(box_index, line, 3);
            }
        }
        // In each box, keep the busiest of the cells that qualify.
        let mut boxes = [zero; 9];
        let mut scores = [[zero; 6]; 9];
        for box_index in 0..9 {
            for spot in 0..9 {
                let fallback = self.triples[box_index][spot] | (self.open[box_index][spot] & !has_triple);
                self.best[box_index][spot] = self.pairs[box_index][spot] | (fallback & !has_pair);
            }
            boxes[box_index] = any(&self.best[box_index]);
            scores[box_index] = self.keep_busiest_of_box(box_index);
        }
        // Choose the first box with the highest score, and the first cell that it has kept.
        keep_highest(&mut boxes, &scores);
        keep_first(&mut boxes);
        let mut spots = [zero; 9];
        for (&chosen, best) in boxes.iter().zip(&self.best) {
            for spot in 0..9 {
                spots[spot] |= chosen & best[spot];
            }
        }
        keep_first(&mut spots);
        [index_of(&boxes), index_of(&spots)]
    }

    /// Keeps in the running only those cells of a box whose peers weigh the most, and returns that weight. The peers
    /// within the box are the same for all its cells, and so are added last.
    #[inline(always)]
    fn keep_busiest_of_box(&mut self, box_index: usize) -> [V; 6] {
        let beside = [box_index / 3 * 3 + (box_index + 1) % 3, box_index / 3 * 3 + (box_index + 2) % 3];
        let mut rest_of_row = [[V::splat(0); 4]; 3];
        let mut rest_of_col = [[V::splat(0); 4]; 3];
        for line in 0..3 {
            rest_of_row[line] = add(self.rows[beside[0]][line], self.rows[beside[1]][line]);
            rest_of_col[line] =
                add(self.cols[(box_index + 3) % 9][line], self.cols[(box_index + 6) % 9][line]);
        }
        let mut outside = [[V::splat(0); 5]; 9];
        for row in 0..3 {
            for col in 0..3 {
                outside[row * 3 + col] = add(rest_of_row[row], rest_of_col[col]);
            }
        }
        let two_rows: [V; 4] = add(self.rows[box_index][0], self.rows[box_index][1]);
        let inside: [V; 5] = add(two_rows, self.rows[box_index][2]);
        add(inside, keep_highest(&mut self.best[box_index], &outside))
    }

    /// The number of a triad's open cells plus the number of its two-candidate cells. The triad's spots start at
    /// `first`, and are `step` apart.
    #[inline(always)]
    fn weight(&self, box_index: usize, first: usize, step: usize) -> [V; 3] {
        let open = &self.open[box_index];
        let pairs = &self.pairs[box_index];
        let second = first + step;
        let third = first + 2 * step;
        add(count(open[first], open[second], open[third]), count(pairs[first], pairs[second], pairs[third]))
    }
}

/// In each lane, leaves only the entrants with the highest score, and returns that score. From the top bit down, an
/// entrant drops out if it lacks a bit that another still has.
#[inline(always)]
fn keep_highest<V: Vector, const BITS: usize>(entrants: &mut [V; 9], scores: &[[V; BITS]; 9]) -> [V; BITS] {
    let mut left = *entrants;
    let mut highest = [V::splat(0); BITS];
    for bit in (0..BITS).rev() {
        for i in 0..9 {
            highest[bit] |= left[i] & scores[i][bit];
        }
        for i in 0..9 {
            left[i] &= scores[i][bit] | !highest[bit];
        }
    }
    *entrants = left;
    highest
}

/// In each lane, leaves only the first of the entrants that are set.
#[inline(always)]
fn keep_first<V: Vector>(entrants: &mut [V; 9]) {
    let mut seen = V::splat(0);
    for entrant in entrants {
        let is_set = *entrant;
        *entrant = is_set & !seen;
        seen |= is_set;
    }
}

/// In each lane, the index of the only one of nine flags that is set, as a number of four bits. Each bit is the union
/// of the flags whose index has that bit.
#[inline(always)]
fn index_of<V: Vector>(p: &[V; 9]) -> [V; 4] {
    [p[1] | p[3] | p[5] | p[7], p[2] | p[3] | p[6] | p[7], p[4] | p[5] | p[6] | p[7], p[8]]
}

/// The lanes in which any of nine flags is set.
#[inline(always)]
fn any<V: Vector>(p: &[V; 9]) -> V {
    p[0] | p[1] | p[2] | p[3] | p[4] | p[5] | p[6] | p[7] | p[8]
}

/// In each lane, how many of three flags are set, as a number of two bits. This is a full adder.
#[inline(always)]
fn count<V: Vector>(a: V, b: V, c: V) -> [V; 2] {
    [a ^ b ^ c, (a & b) | ((a ^ b) & c)]
}

/// In each lane, the sum of a number of `A` bits and one of `B` bits, with the carry rippling upward.
#[inline(always)]
fn add<V: Vector, const A: usize, const B: usize, const SUM: usize>(a: [V; A], b: [V; B]) -> [V; SUM] {
    let zero = V::splat(0);
    let mut sum = [zero; SUM];
    let mut carry = zero;
    for bit in 0..SUM {
        [sum[bit], carry] =
            count(if bit < A { a[bit] } else { zero }, if bit < B { b[bit] } else { zero }, carry);
    }
    sum
}
