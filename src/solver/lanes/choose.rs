//! Where each lane should branch. Choosing lane by lane would take longer than all the propagation.
//!
//! A *score* is eight times a binary logarithm, so that adding scores multiplies what they stand for.

use bytemuck::cast_slice_mut;

use super::layout::{ByDigit, DIGITS, Layout, Slot};
use super::numbers::{Constant, Tally, add, is_greater, replace};
use super::program::Program;
use crate::model::Digits;
use crate::solver::vector::{Kernel, Vector};

pub const SCORE_BITS: usize = 8;
pub const BONUS_BITS: usize = 6;
const TIGHTNESS_BITS: usize = 5;
/// The bits of a digit as a number.
const DIGIT_BITS: usize = 4;
/// Cells with this many candidates or more aren't told apart.
pub const MANY_CANDIDATES: usize = 8;
/// A branch on a digit's places is considered if some unit has no more than this many.
pub const FEW_PLACES: usize = 5;
/// How many different reasons there are.
const REASONS: usize = MANY_CANDIDATES - 1 + (FEW_PLACES - 1) * DIGITS;

/// A reason to branch at a cell. Each `count` is 2 or more.
#[derive(Clone, Copy)]
pub enum Reason {
    /// The cell has no more than so many candidates. Each gets a branch.
    Candidates { count: usize },
    /// The cell has a digit with no more than so many places in one of its units. In one branch the cell holds that
    /// digit, and in the other it doesn't.
    Places { digit: usize, count: usize },
}

impl Reason {
    /// Its place in a list of all reasons.
    #[inline(always)]
    fn index(self) -> usize {
        match self {
            Self::Candidates { count } => count - 2,
            Self::Places { digit, count } => MANY_CANDIDATES - 1 + (count - 2) * DIGITS + digit - 1,
        }
    }
}

/// What a reason adds to the score of a cell that has it.
pub struct Offer {
    reason_index: usize,
    bonus: Constant<BONUS_BITS>,
    /// What goes to [`Layout::branch_digit`] if the offer wins.
    digit: Constant<DIGIT_BITS>,
}

impl Offer {
    pub fn new(reason: Reason, bonus: usize) -> Self {
        let digit = match reason {
            Reason::Candidates { .. } => 0,
            Reason::Places { digit, .. } => digit,
        };
        Self { reason_index: reason.index(), bonus: Constant::new(bonus), digit: Constant::new(digit) }
    }
}

/// What the choice needs to know of a puzzle.
pub struct Terrain {
    layout: Layout,
    /// The cells of each rule that counts for tightness.
    constraints: Vec<Vec<usize>>,
    units: Vec<Vec<Slot>>,
    open_cells: Vec<OpenCell>,
}

/// A cell that is open at the root.
struct OpenCell {
    cell: usize,
    /// What goes to [`Layout::branch_cell`] if the cell wins.
    number: Constant<DIGITS>,
    /// The indices of its units.
    units: Vec<usize>,
}

impl Terrain {
    /// The terrain of the boards that lie within the `root`.
    pub fn new(program: &Program, root: &[Digits]) -> Self {
        let of_rules = &program.culprits[program.stated.start..program.derived.end];
        let mut constraints: Vec<Vec<usize>> =
            of_rules.iter().filter(|cells| !cells.is_empty()).cloned().collect();
        // A short cage has two steps.
        constraints.dedup();
        // The units count only where there are no other constraints, whose tightness they would drown out.
        if constraints.is_empty() {
            constraints.clone_from(&program.units);
        }
        let mut open_cells = Vec::new();
        for cell in (0..root.len()).filter(|&cell| root[cell].has_several()) {
            let units =
                (0..program.units.len()).filter(|&unit| program.units[unit].contains(&cell)).collect();
            open_cells.push(OpenCell { cell, number: Constant::new(cell), units });
        }
        let units = program.units.iter().map(|unit| Slot::of_each(unit)).collect();
        Self { layout: program.layout, constraints, units, open_cells }
    }

    /// How many vectors [`Choose`] needs to work in.
    pub fn room(&self) -> usize {
        self.layout.cell_count * TIGHTNESS_BITS + self.units.len() * (FEW_PLACES - 1) * DIGITS
    }
}

/// Writes each lane's best branch to the planes.
///
/// A cell scores for its weight, for being in rules that are nearly full (its tightness), and for the best offer that
/// it has the reason for. Of equals, the first cell wins.
pub struct Choose<'a> {
    pub terrain: &'a Terrain,
    /// Each cell's weight, which is at least 1.
    pub weights: &'a [Constant<SCORE_BITS>],
    /// These are sorted by rising bonus.
    pub offers: &'a [Offer],
    pub planes: &'a mut [u64],
    /// For each cell, the lanes in which it is open.
    pub is_open: &'a mut [u64],
    pub room: &'a mut [u64],
}

/// For each count of places from 2 up, the digits that have no more in a unit.
type FewPlaces<V> = [ByDigit<V>; FEW_PLACES - 1];

impl Kernel for Choose<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Terrain { layout, constraints, units, open_cells } = self.terrain;
        let planes: &mut [V] = cast_slice_mut(self.planes);
        let is_open: &[V] = cast_slice_mut(self.is_open);
        let room: &mut [V] = cast_slice_mut(self.room);
        let (tightness, room) = room.split_at_mut(layout.cell_count * TIGHTNESS_BITS);
        let tightness: &mut [[V; TIGHTNESS_BITS]] = tightness.as_chunks_mut().0;
        measure_tightness(constraints, is_open, tightness);
        let few_places: &mut [FewPlaces<V>] = room.as_chunks_mut().0.as_chunks_mut().0;
        for (unit, few_places) in units.iter().zip(&mut *few_places) {
            find_digits_with_few_places(unit, planes, few_places);
        }

        let mut best_score = [V::NONE; SCORE_BITS];
        let mut best_cell = [V::NONE; DIGITS];
        let mut best_digit = [V::NONE; DIGIT_BITS];
        let mut reasons = [V::NONE; REASONS];
        for open in open_cells {
            // Deep in the tree, many cells are filled in all lanes.
            if is_open[open.cell].is_zero() {
                continue;
            }
            find_reasons(open, planes, few_places, &mut reasons);
            let mut bonus = [V::NONE; BONUS_BITS];
            let mut digit = [V::NONE; DIGIT_BITS];
            for offer in self.offers {
                let has_reason = reasons[offer.reason_index];
                replace(has_reason, &mut bonus, &offer.bonus.number());
                replace(has_reason, &mut digit, &offer.digit.number());
            }
            let mut score = self.weights[open.cell].number();
            add(&mut score, &bonus);
            add(&mut score, &tightness[open.cell]);
            let is_best = is_open[open.cell] & is_greater(&score, &best_score);
            replace(is_best, &mut best_score, &score);
            replace(is_best, &mut best_cell, &open.number.number());
            replace(is_best, &mut best_digit, &digit);
        }
        *layout.branch_cell.planes_mut(planes) = best_cell;
        layout.branch_digit.planes_mut(planes)[..DIGIT_BITS].copy_from_slice(&best_digit);
    }
}

/// Sets each cell's tightness. A constraint adds 4 to that of its cells if up to two are open, 2 if three are, and 1 if
/// four are. A sum that is too large for its bits stays at the highest.
#[inline(always)]
fn measure_tightness<V: Vector>(
    constraints: &[Vec<usize>],
    is_open: &[V],
    tightness: &mut [[V; TIGHTNESS_BITS]],
) {
    tightness.fill([V::NONE; TIGHTNESS_BITS]);
    for cells in constraints {
        let mut open = Tally::<V, 5>::new();
        for &cell in cells {
            open.add(is_open[cell]);
        }
        let added = [open.exactly(4), open.exactly(3), open.at_most(2)];
        for &cell in cells {
            let has_overflowed = add(&mut tightness[cell], &added);
            for plane in &mut tightness[cell] {
                *plane |= has_overflowed;
            }
        }
    }
}

#[inline(always)]
fn find_digits_with_few_places<V: Vector>(unit: &[Slot], planes: &[V], few_places: &mut FewPlaces<V>) {
    for digit in 0..DIGITS {
        let mut places = Tally::<V, { FEW_PLACES + 1 }>::new();
        for cell in unit {
            places.add(cell.planes(planes)[digit]);
        }
        for (index, digits) in few_places.iter_mut().enumerate() {
            digits[digit] = places.at_most(index + 2);
        }
    }
}

/// Finds for each reason to branch at a cell the lanes that have it.
#[inline(always)]
fn find_reasons<V: Vector>(
    open: &OpenCell,
    planes: &[V],
    few_places: &[FewPlaces<V>],
    reasons: &mut [V; REASONS],
) {
    let digits = Slot::of(open.cell).planes(planes);
    let candidates = Tally::<V, MANY_CANDIDATES>::of(digits);
    for count in 2..MANY_CANDIDATES {
        reasons[Reason::Candidates { count }.index()] = candidates.at_most(count);
    }
    reasons[Reason::Candidates { count: MANY_CANDIDATES }.index()] = V::ALL;
    for count in 2..FEW_PLACES + 1 {
        let mut is_rare = [V::NONE; DIGITS];
        for &unit in &open.units {
            for (is_rare, &in_unit) in is_rare.iter_mut().zip(&few_places[unit][count - 2]) {
                *is_rare |= in_unit;
            }
        }
        for index in 0..DIGITS {
            reasons[Reason::Places { digit: index + 1, count }.index()] = digits[index] & is_rare[index];
        }
    }
}
