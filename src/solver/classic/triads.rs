//! The logic that both 9×9 engines share. Each bit of the vectors stands for some digit in some box.
//!
//! A *triad* is the three cells that a box shares with a row or a column. A digit stays in a triad only if
//! the two other boxes of the band (or stack) can hold it in the two other lines, one each. That one rule
//! covers locked candidates, and carries a placed digit's eliminations along its row and column.

use bytemuck::Zeroable;

use crate::solver::vector::Vector;

/// A flag for each row and each column of a box.
#[derive(Clone, Copy, Zeroable)]
pub struct Triads<V> {
    pub rows: [V; 3],
    pub cols: [V; 3],
}

impl<V: Vector> Triads<V> {
    /// The triads in which a digit has one of these nine places.
    #[inline(always)]
    pub fn of(p: &[V; 9]) -> Self {
        Self {
            rows: [p[0] | p[1] | p[2], p[3] | p[4] | p[5], p[6] | p[7] | p[8]],
            cols: [p[0] | p[3] | p[6], p[1] | p[4] | p[7], p[2] | p[5] | p[8]],
        }
    }

    /// The triads in which a digit can stay, given the rows of the band's two other boxes and the columns
    /// of the stack's.
    #[inline(always)]
    pub fn left_by(a: Self, b: Self) -> Self {
        Self { rows: lines_left(a.rows, b.rows), cols: lines_left(a.cols, b.cols) }
    }

    /// Clears the places that lie outside these triads.
    #[inline(always)]
    pub fn confine(&self, places: &mut [V; 9]) {
        for (spot, place) in places.iter_mut().enumerate() {
            *place = *place & self.rows[spot / 3] & self.cols[spot % 3];
        }
    }

    /// The digits that have several places in their box, which is so if they are in two of its rows or two of its
    /// columns.
    #[inline(always)]
    pub fn several_places(&self) -> V {
        let (rows, cols) = (self.rows, self.cols);
        V::majority(rows[0], rows[1], rows[2]) | V::majority(cols[0], cols[1], cols[2])
    }
}

/// For each of three lines, whether two boxes can hold a digit in the two others, one each.
#[inline(always)]
fn lines_left<V: Vector>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [(a[1] & b[2]) | (a[2] & b[1]), (a[0] & b[2]) | (a[2] & b[0]), (a[0] & b[1]) | (a[1] & b[0])]
}

/// The bits that at least one, two, three and four of the nine vectors have. It counts within each third of the nine,
/// and then combines the thirds.
#[inline(always)]
pub fn at_least<V: Vector>(nine: &[V; 9]) -> [V; 4] {
    let [a, b, c, d, e, f, g, h, i] = *nine;
    let one = [a | b | c, d | e | f, g | h | i];
    let two = [V::majority(a, b, c), V::majority(d, e, f), V::majority(g, h, i)];
    let three = [a & b & c, d & e & f, g & h & i];
    let two_in_a_third = two[0] | two[1] | two[2];
    let three_in_a_third = three[0] | three[1] | three[2];
    // These are the bits that occur in at least two of the thirds, and in all three.
    let two_thirds = V::majority(one[0], one[1], one[2]);
    let all_thirds = one[0] & one[1] & one[2];
    [
        one[0] | one[1] | one[2],
        two_in_a_third | two_thirds,
        three_in_a_third | all_thirds | (two_in_a_third & two_thirds),
        (three_in_a_third & two_thirds) | (two_in_a_third & all_thirds) | V::majority(two[0], two[1], two[2]),
    ]
}
