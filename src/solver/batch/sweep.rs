//! Propagation in every lane at once: AND, OR and NOT, with no shuffle and no branch on the data.

use bytemuck::Zeroable;

use super::planes::{Planes, cell_of};
use crate::solver::classic::triads::{Triads, at_least};
use crate::solver::vector::Vector;

/// A round makes three sweeps of the nine boxes.
const VISITS: usize = 3 * 9;
/// A lane that settles nothing in the last so many visits is rarely worth another round before a guess.
const LATE_VISITS: usize = 3;
/// The boxes along the diagonals, so that news crosses the grid in fewer visits than row by row.
const BOX_ORDER: [usize; 9] = [0, 4, 8, 1, 5, 6, 2, 3, 7];

/// What propagation keeps beside the candidates.
#[derive(Zeroable)]
pub struct Sweeper<V> {
    /// By box and digit, the rows and columns of the box in which the digit has a place.
    triads: [[Triads<V>; 9]; 9],
    /// By box and spot, the lanes in which a cell's digit was still unknown at the last visit.
    pub unsettled: [[V; 9]; 9],
    /// The lanes that the last sweep found a contradiction in.
    pub dead: V,
    /// The lanes that settled a cell in the late visits.
    pub moving: V,
    /// By digit of the box being visited, whether it has several places.
    several: [V; 9],
    /// By spot of that box, whether it is some digit's only place.
    claimed: [V; 9],
    /// By spot of that box, whether it has one candidate or none.
    single: [V; 9],
}

impl<V: Vector> Sweeper<V> {
    /// Runs a round's sweeps on newly loaded planes. A box sees at once what those before it have learnt.
    #[inline(always)]
    pub fn propagate(&mut self, planes: &mut Planes<V>) {
        // The planes of the digit 9 lie apart from the others. It is taken out of each loop over the digits, here and
        // below, so that no loop has to ask where a digit's planes are.
        for box_index in 0..9 {
            for digit in 0..8 {
                self.triads[box_index][digit] = Triads::of(&planes.places(box_index, digit));
            }
            self.triads[box_index][8] = Triads::of(&planes.places(box_index, 8));
        }
        self.dead = V::splat(0);
        for visit in 0..VISITS {
            if visit == VISITS - LATE_VISITS {
                self.moving = V::splat(0);
            }
            // A contradiction stays, so only the last sweep looks for one.
            self.visit(planes, BOX_ORDER[visit % 9].min(8), visit >= VISITS - 9);
        }
    }

    /// Applies locked candidates and then singles to one box. If `finds_dead`, it also notes the lanes in which the
    /// box has a contradiction.
    #[inline(always)]
    fn visit(&mut self, planes: &mut Planes<V>, box_index: usize, finds_dead: bool) {
        for digit in 0..8 {
            self.apply_triads(planes, box_index, digit);
        }
        self.apply_triads(planes, box_index, 8);
        self.find_singles(planes, box_index);
        for digit in 0..8 {
            self.apply_singles(planes, box_index, digit, finds_dead);
        }
        self.apply_singles(planes, box_index, 8, finds_dead);
    }

    /// Clears a digit from the triads of a box that the other boxes of its band and stack rule out, and notes whether
    /// it still has several places there.
    #[inline(always)]
    fn apply_triads(&mut self, planes: &mut Planes<V>, box_index: usize, digit: usize) {
        let mut places = planes.places(box_index, digit);
        Triads::left_by(self.neighbours(box_index, 1, digit), self.neighbours(box_index, 2, digit))
            .confine(&mut places);
        planes.set_places(box_index, digit, &places);
        self.several[digit] = Triads::of(&places).several_places();
    }

    /// The rows of the box that is `steps` further along the band, and the columns of the one down the stack.
    #[inline(always)]
    fn neighbours(&self, box_index: usize, steps: usize, digit: usize) -> Triads<V> {
        Triads {
            rows: self.triads[box_index / 3 * 3 + (box_index + steps) % 3][digit].rows,
            cols: self.triads[(box_index + 3 * steps) % 9][digit].cols,
        }
    }

    /// Notes which cells of a box are some digit's only place, and which have only one candidate. A lane in which a
    /// cell is newly settled either way counts as moving.
    #[inline(always)]
    fn find_singles(&mut self, planes: &Planes<V>, box_index: usize) {
        let several = self.several;
        let mut moving = self.moving;
        for spot in 0..9 {
            let digits = planes.digits(cell_of(box_index, spot));
            let mut claimed = V::splat(0);
            for digit in 0..9 {
                claimed |= digits[digit] & !several[digit];
            }
            let [_, two, ..] = at_least(&digits);
            self.claimed[spot] = claimed;
            self.single[spot] = !two;
            moving |= self.unsettled[box_index][spot] & !(two & !claimed);
            self.unsettled[box_index][spot] = two & !claimed;
        }
        self.moving = moving;
    }

    /// Clears a digit from the cells that others claim, and from the rest of the box once it is placed.
    #[inline(always)]
    fn apply_singles(&mut self, planes: &mut Planes<V>, box_index: usize, digit: usize, finds_dead: bool) {
        let mut places = planes.places(box_index, digit);
        let mut placed = V::splat(0);
        for (spot, &place) in places.iter().enumerate() {
            placed |= place & self.single[spot];
        }
        for (spot, place) in places.iter_mut().enumerate() {
            let lost =
                (self.claimed[spot] & self.several[digit]) | (self.unsettled[box_index][spot] & placed);
            *place &= !lost;
        }
        planes.set_places(box_index, digit, &places);
        let triads = Triads::of(&places);
        self.triads[box_index][digit] = triads;
        if finds_dead {
            // A lane is dead if the digit has no place in the box, or is placed twice.
            let nowhere = !(triads.rows[0] | triads.rows[1] | triads.rows[2]);
            self.dead = self.dead | nowhere | (placed & triads.several_places());
        }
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
