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
        let (mut has_pair, mut has_triple) = (zero, zero);
        for index in 0..9 {
            has_pair = has_pair | any(&self.pairs[index]);
            has_triple = has_triple | any(&self.triples[index]);
            for line in 0..3 {
                self.rows[index][line] = self.weight(index, line * 3, 1);
                self.cols[index][line] = self.weight(index, line, 3);
            }
        }
        let (mut boxes, mut scores) = ([zero; 9], [[zero; 6]; 9]);
        for index in 0..9 {
            for spot in 0..9 {
                let fallback = self.triples[index][spot] | (self.open[index][spot] & !has_triple);
                self.best[index][spot] = self.pairs[index][spot] | (fallback & !has_pair);
            }
            boxes[index] = any(&self.best[index]);
            scores[index] = self.keep_busiest_of_box(index);
        }
        keep_highest(&mut boxes, &scores);
        keep_first(&mut boxes);
        let mut spots = [zero; 9];
        for (&chosen, best) in boxes.iter().zip(&self.best) {
            for spot in 0..9 {
                spots[spot] = spots[spot] | (chosen & best[spot]);
            }
        }
        keep_first(&mut spots);
        [index_of(&boxes), index_of(&spots)]
    }

    /// Returns their score. Peers within the box are the same for all, and so are added last.
    #[inline(always)]
    fn keep_busiest_of_box(&mut self, index: usize) -> [V; 6] {
        let beside = [index / 3 * 3 + (index + 1) % 3, index / 3 * 3 + (index + 2) % 3];
        let (mut rest_of_row, mut rest_of_col) = ([[V::splat(0); 4]; 3], [[V::splat(0); 4]; 3]);
        for line in 0..3 {
            rest_of_row[line] = add(self.rows[beside[0]][line], self.rows[beside[1]][line]);
            rest_of_col[line] = add(self.cols[(index + 3) % 9][line], self.cols[(index + 6) % 9][line]);
        }
        let mut outside = [[V::splat(0); 5]; 9];
        for row in 0..3 {
            for col in 0..3 {
                outside[row * 3 + col] = add(rest_of_row[row], rest_of_col[col]);
            }
        }
        let two_rows: [V; 4] = add(self.rows[index][0], self.rows[index][1]);
        let inside: [V; 5] = add(two_rows, self.rows[index][2]);
        add(inside, keep_highest(&mut self.best[index], &outside))
    }

    /// The open cells of a triad plus its two-candidate cells.
    #[inline(always)]
    fn weight(&self, index: usize, first: usize, step: usize) -> [V; 3] {
        let (open, pairs) = (&self.open[index], &self.pairs[index]);
        let (second, third) = (first + step, first + 2 * step);
        add(count(open[first], open[second], open[third]), count(pairs[first], pairs[second], pairs[third]))
    }
}

/// Leaves the entrants with the highest score, and returns that.
#[inline(always)]
fn keep_highest<V: Vector, const BITS: usize>(entrants: &mut [V; 9], scores: &[[V; BITS]; 9]) -> [V; BITS] {
    let (mut left, mut highest) = (*entrants, [V::splat(0); BITS]);
    for bit in (0..BITS).rev() {
        for i in 0..9 {
            highest[bit] = highest[bit] | (left[i] & scores[i][bit]);
        }
        for i in 0..9 {
            left[i] = left[i] & (scores[i][bit] | !highest[bit]);
        }
    }
    *entrants = left;
    highest
}

#[inline(always)]
fn keep_first<V: Vector>(entrants: &mut [V; 9]) {
    let mut seen = V::splat(0);
    for entrant in entrants {
        (*entrant, seen) = (*entrant & !seen, seen | *entrant);
    }
}

/// The index of the one that is set.
#[inline(always)]
fn index_of<V: Vector>(p: &[V; 9]) -> [V; 4] {
    [p[1] | p[3] | p[5] | p[7], p[2] | p[3] | p[6] | p[7], p[4] | p[5] | p[6] | p[7], p[8]]
}

#[inline(always)]
fn any<V: Vector>(p: &[V; 9]) -> V {
    p[0] | p[1] | p[2] | p[3] | p[4] | p[5] | p[6] | p[7] | p[8]
}

#[inline(always)]
fn count<V: Vector>(a: V, b: V, c: V) -> [V; 2] {
    [a ^ b ^ c, (a & b) | ((a ^ b) & c)]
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
