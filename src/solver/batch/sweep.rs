//! Propagation in every lane at once: AND, OR and NOT, with no branch and no shuffle.

use bytemuck::Zeroable;

use super::planes::{Planes, plane};
use crate::solver::vector::Vector;

/// Whether a digit has a place in each row, and in each column, of one box.
#[derive(Clone, Copy, Zeroable)]
struct Triads<V> {
    rows: [V; 3],
    cols: [V; 3],
}

impl<V: Vector> Triads<V> {
    #[inline(always)]
    fn of(p: &[V; 9]) -> Self {
        Self {
            rows: [p[0] | p[1] | p[2], p[3] | p[4] | p[5], p[6] | p[7] | p[8]],
            cols: [p[0] | p[3] | p[6], p[1] | p[4] | p[7], p[2] | p[5] | p[8]],
        }
    }

    #[inline(always)]
    fn several_places(&self) -> V {
        let (rows, cols) = (self.rows, self.cols);
        V::majority(rows[0], rows[1], rows[2]) | V::majority(cols[0], cols[1], cols[2])
    }
}

/// What propagation keeps beside the candidates.
#[derive(Zeroable)]
pub struct Sweeper<V> {
    /// By box and digit.
    triads: [[Triads<V>; 9]; 9],
    /// The cells whose digit is known, as of their box's last visit.
    pub settled: [V; 81],
    /// The lanes that met a contradiction in this round.
    pub dead: V,
    /// The lanes in which the last sweep settled a cell.
    pub moving: V,
}

/// The index of a box's top left cell.
#[inline(always)]
const fn corner(index: usize) -> usize {
    index / 3 * 27 + index % 3 * 3
}

/// The index of cell `i` of the box at `corner`.
#[inline(always)]
const fn cell(corner: usize, i: usize) -> usize {
    corner + i / 3 * 9 + i % 3
}

impl<V: Vector> Sweeper<V> {
    /// Starts a round on newly loaded planes.
    #[inline(always)]
    pub fn start(&mut self, planes: &Planes<V>) {
        self.dead = V::splat(0);
        for index in 0..9 {
            for digit in 0..8 {
                self.triads[index][digit] = Triads::of(&load(planes, corner(index), digit));
            }
            self.triads[index][8] = Triads::of(&load(planes, corner(index), 8));
        }
    }

    /// Visits each box once. A box sees at once what the boxes before it have learnt.
    #[inline(always)]
    pub fn sweep(&mut self, planes: &mut Planes<V>) {
        self.moving = V::splat(0);
        for index in 0..9 {
            let corner = corner(index);
            // The nine is spelt out, so that neither loop has to ask where a digit's planes are.
            let mut several = [V::splat(0); 9];
            for (digit, several) in several[..8].iter_mut().enumerate() {
                *several = self.apply_triads(planes, index, digit);
            }
            several[8] = self.apply_triads(planes, index, 8);

            let (mut claimed, mut settled) = (several, several);
            for i in 0..9 {
                (claimed[i], settled[i]) = self.find_singles(planes, cell(corner, i), &several);
            }

            for (digit, &several) in several[..8].iter().enumerate() {
                self.apply_singles(planes, index, digit, several, &claimed, &settled);
            }
            self.apply_singles(planes, index, 8, several[8], &claimed, &settled);
        }
    }

    /// Keeps a digit in a triad only if the two other boxes of the band or stack can hold it in the two
    /// other lines. Returns the lanes in which it still has several places in the box.
    #[inline(always)]
    fn apply_triads(&mut self, planes: &mut Planes<V>, index: usize, digit: usize) -> V {
        let (band, stack) = (index / 3, index % 3);
        let beside = [band * 3 + (stack + 1) % 3, band * 3 + (stack + 2) % 3];
        let rows = lines_left(self.triads[beside[0]][digit].rows, self.triads[beside[1]][digit].rows);
        let cols =
            lines_left(self.triads[(index + 3) % 9][digit].cols, self.triads[(index + 6) % 9][digit].cols);
        let mut places = load(planes, corner(index), digit);
        for (i, place) in places.iter_mut().enumerate() {
            *place = *place & rows[i / 3] & cols[i % 3];
        }
        store(planes, corner(index), digit, &places);
        Triads::of(&places).several_places()
    }

    /// Whether `cell` is some digit's only place, and whether its digit is known for that or any reason.
    #[inline(always)]
    fn find_singles(&mut self, planes: &Planes<V>, cell: usize, several: &[V; 9]) -> (V, V) {
        let mut digits = *several;
        let mut claimed = V::splat(0);
        for digit in 0..9 {
            digits[digit] = planes.0[plane(cell, digit)];
            claimed = claimed | (digits[digit] & !several[digit]);
        }
        let [one, two, _] = at_least(&digits);
        let settled = claimed | !two;
        self.dead = self.dead | !one;
        self.moving = self.moving | (settled & !self.settled[cell]);
        self.settled[cell] = settled;
        (claimed, settled)
    }

    /// Clears a digit from the cells that others claim, and from the rest of the box once it is placed.
    #[inline(always)]
    fn apply_singles(
        &mut self,
        planes: &mut Planes<V>,
        index: usize,
        digit: usize,
        several: V,
        claimed: &[V; 9],
        settled: &[V; 9],
    ) {
        let mut places = load(planes, corner(index), digit);
        let mut placed = V::splat(0);
        for i in 0..9 {
            places[i] = places[i] & !(claimed[i] & several);
            placed = placed | (places[i] & settled[i]);
        }
        for i in 0..9 {
            places[i] = places[i] & (settled[i] | !placed);
        }
        store(planes, corner(index), digit, &places);
        let triads = Triads::of(&places);
        let nowhere = !(triads.rows[0] | triads.rows[1] | triads.rows[2]);
        self.dead = self.dead | nowhere | (placed & triads.several_places());
        self.triads[index][digit] = triads;
    }

    /// The lanes in which some row or column has no place for some digit.
    #[inline(always)]
    pub fn line_lacks_a_digit(&self) -> V {
        let mut whole = V::splat(!0);
        for third in 0..3 {
            let band = [&self.triads[third * 3], &self.triads[third * 3 + 1], &self.triads[third * 3 + 2]];
            let stack = [&self.triads[third], &self.triads[third + 3], &self.triads[third + 6]];
            for digit in 0..9 {
                for line in 0..3 {
                    let row =
                        band[0][digit].rows[line] | band[1][digit].rows[line] | band[2][digit].rows[line];
                    let col =
                        stack[0][digit].cols[line] | stack[1][digit].cols[line] | stack[2][digit].cols[line];
                    whole = whole & row & col;
                }
            }
        }
        !whole
    }
}

/// For each of three lines, whether two boxes can hold a digit in the two others, one each.
#[inline(always)]
fn lines_left<V: Vector>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]), (a[0] & b[1]) | (a[1] & b[0])]
}

/// The lanes in which at least one, two and three of the nine are set.
#[inline(always)]
pub fn at_least<V: Vector>(nine: &[V; 9]) -> [V; 3] {
    let [a, b, c, d, e, f, g, h, i] = *nine;
    let one = [a | b | c, d | e | f, g | h | i];
    let two = [V::majority(a, b, c), V::majority(d, e, f), V::majority(g, h, i)];
    let (two_in_a_third, two_thirds) = (two[0] | two[1] | two[2], V::majority(one[0], one[1], one[2]));
    let three =
        (a & b & c) | (d & e & f) | (g & h & i) | (one[0] & one[1] & one[2]) | (two_in_a_third & two_thirds);
    [one[0] | one[1] | one[2], two_in_a_third | two_thirds, three]
}

#[inline(always)]
fn load<V: Vector>(planes: &Planes<V>, corner: usize, digit: usize) -> [V; 9] {
    let mut places = [V::splat(0); 9];
    for (i, place) in places.iter_mut().enumerate() {
        *place = planes.0[plane(cell(corner, i), digit)];
    }
    places
}

#[inline(always)]
fn store<V: Vector>(planes: &mut Planes<V>, corner: usize, digit: usize, places: &[V; 9]) {
    for (i, &place) in places.iter().enumerate() {
        planes.0[plane(cell(corner, i), digit)] = place;
    }
}
