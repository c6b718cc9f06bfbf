//! A part of a sum whose digits all differ. `N` is 9, 16 or 25: the least of them that no digit is above.

use super::distinct::narrow_distinct;
use super::mirror::{mirror, partners};
use super::sum::Clique;
use crate::model::Digits;
use crate::rules::primitives::propagator::{Candidates, Contradiction};

/// A shorter term gains nothing from the units that cross it.
const FEWEST_CELLS_FOR_CROSSINGS: usize = 3;

/// Cells that all see each other, and have the same weight.
pub struct Term<const N: usize> {
    cells: Vec<usize>,
    pub weight: i32,
    crossings: Vec<Crossing>,
}

/// A unit that has two or more of a term's cells.
struct Crossing {
    /// A bit for each place in the term whose cell is in the unit.
    shared_places: u32,
    /// The unit's cells that aren't in the term.
    other_cells: Vec<usize>,
}

/// The least and the most that a term's cells can add up to, given that they differ.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub least: i32,
    pub most: i32,
    /// The digits that make the least.
    lowest: Digits,
    /// The mirror image of the digits that make the most.
    mirrored_highest: Digits,
}

impl<const N: usize> Term<N> {
    pub fn new(clique: Clique) -> Self {
        Self { cells: clique.cells, weight: clique.weight, crossings: Vec::new() }
    }

    /// Notes those of the `units` that have two or more of the term's cells.
    pub fn find_crossings(&mut self, units: &[&[usize]]) {
        if self.cells.len() < FEWEST_CELLS_FOR_CROSSINGS {
            return;
        }
        for unit in units {
            let mut shared_places = 0_u32;
            // The cells are shifted in from the last, so that the first ends up as the lowest bit.
            for cell in self.cells.iter().rev() {
                shared_places = shared_places << 1 | u32::from(unit.contains(cell));
            }
            if shared_places.count_ones() >= 2 {
                let other_cells = unit.iter().copied().filter(|cell| !self.cells.contains(cell)).collect();
                self.crossings.push(Crossing { shared_places, other_cells });
            }
        }
    }

    /// Finds the least sum by giving each cell the first free digit from its own lowest candidate up. Doing the same
    /// in the mirror image finds the greatest sum.
    #[inline]
    pub fn bounds(&self, board: &Candidates) -> Bounds {
        let mut bounds = Bounds::default();
        for &cell in &self.cells {
            let digits = board.of(cell);
            bounds.least += take_first_free(&mut bounds.lowest, digits);
            bounds.most += N as i32 + 1 - take_first_free(&mut bounds.mirrored_highest, mirror::<N>(digits));
        }
        bounds
    }

    /// The term's open cell, if it has just one, and none of that cell's candidates fills another of its cells.
    #[inline]
    pub fn only_open_cell(&self, board: &Candidates) -> Option<usize> {
        let mut last_open = 0;
        let mut open_count = 0;
        let mut placed = Digits::NONE;
        for &cell in &self.cells {
            let digits = board.of(cell);
            let is_open = digits.has_several();
            // These are selections and not branches, which would be unpredictable.
            last_open = if is_open { cell } else { last_open };
            placed |= if is_open { Digits::NONE } else { digits };
            open_count += usize::from(is_open);
        }
        if open_count == 1 && !board.of(last_open).meets(placed) { Some(last_open) } else { None }
    }

    /// Narrows the term, which has these `bounds`, so that the whole sum rises no more than `sum_rise` above its least,
    /// and falls no more than `sum_fall` below its most.
    #[inline(always)]
    pub fn keep_within_slack(
        &self,
        board: &mut Candidates,
        bounds: Bounds,
        sum_rise: i32,
        sum_fall: i32,
    ) -> Result<(), Contradiction> {
        // How far the term's own digits may rise and fall. If they are subtracted, their rise is the sum's fall.
        let mut rise = if self.weight > 0 { sum_rise } else { sum_fall };
        let mut fall = if self.weight > 0 { sum_fall } else { sum_rise };
        let step = self.weight.abs();
        // Division is slow, and seldom needed.
        if step != 1 {
            rise /= step;
            fall /= step;
        }
        if rise.min(fall) >= bounds.most - bounds.least {
            return Ok(());
        }
        self.keep_near_bounds(board, bounds, rise, fall)?;
        let least_total = bounds.least.max(bounds.most - fall);
        let most_total = bounds.most.min(bounds.least + rise);
        if least_total == most_total && self.cells.len() > 1 {
            self.keep_to_total(board, least_total)?;
        }
        Ok(())
    }

    /// Keeps the digits with which the term's cells add up to no more than `rise` above their least, and to no less
    /// than `fall` below their most.
    #[inline]
    fn keep_near_bounds(
        &self,
        board: &mut Candidates,
        bounds: Bounds,
        rise: i32,
        fall: i32,
    ) -> Result<(), Contradiction> {
        for &cell in &self.cells {
            let digits = board.of(cell);
            let low_enough = digits_within_slack::<N>(bounds.lowest, digits, rise);
            let high_enough =
                mirror::<N>(digits_within_slack::<N>(bounds.mirrored_highest, mirror::<N>(digits), fall));
            board.keep(cell, low_enough & high_enough)?;
        }
        Ok(())
    }

    /// Keeps the digits with which the term's cells, unweighted, add up to exactly `total`. It takes the filled cells
    /// off the total, and narrows the open ones to the sets of digits that make the rest.
    pub fn keep_to_total(&self, board: &mut Candidates, total: i32) -> Result<(), Contradiction> {
        // The first `open_count` entries are the open cells' places in the term, and their candidates.
        let mut places = [0_u8; N];
        let mut open = [Digits::NONE; N];
        let mut open_count = 0;
        let mut open_total = total;
        let mut available = Digits::NONE;
        let mut placed = Digits::NONE;
        let mut repeated = Digits::NONE;
        // This loop has no branch, which would be unpredictable. The next cell overwrites a filled cell's entry.
        for (place, &cell) in self.cells.iter().enumerate() {
            let digits = board.of(cell);
            places[open_count] = place as u8;
            open[open_count] = digits;
            let is_open = digits.has_several();
            let all_if_filled = Digits(u32::from(is_open).wrapping_sub(1));
            let placed_here = digits & all_if_filled;
            available |= digits;
            repeated |= placed & placed_here;
            placed |= placed_here;
            open_count += usize::from(is_open);
            open_total -= digits.least() * i32::from(!is_open);
        }
        if !repeated.is_empty() || (open_count == 0 && open_total != 0) {
            return Err(Contradiction);
        }

        let open_cell = |index: usize| self.cells[usize::from(places[index])];
        let is_total_of_pair = open_total >= 3 && open_total < 2 * N as i32;
        match open_count {
            0 => return Ok(()),
            1 => return board.keep(open_cell(0), Digits::between(open_total, open_total) - placed),
            2 if is_total_of_pair => {
                let candidates = [open[0] - placed, open[1] - placed];
                return narrow_pair::<N>(board, [open_cell(0), open_cell(1)], candidates, open_total);
            }
            _ => {}
        }

        let open = &mut open[..open_count];
        for digits in &mut *open {
            *digits -= placed;
        }
        let needed = self.narrow_by_crossings(board, available - placed, &places, open);
        let required = narrow_distinct::<N>(open, open_total, needed).ok_or(Contradiction)?;
        for (&place, &digits) in places.iter().zip(&*open) {
            board.keep(self.cells[usize::from(place)], digits)?;
        }
        let cells: [usize; N] =
            std::array::from_fn(|index| if index < open_count { open_cell(index) } else { 0 });
        board.reserve(required, &cells[..open_count])
    }

    /// Returns those of the `unplaced` digits that the term must hold, as a crossing unit has no other cell for them.
    /// Such a digit lies inside that unit, so it is removed from the `open` cells outside, which are at `places`.
    #[inline(always)]
    fn narrow_by_crossings(
        &self,
        board: &Candidates,
        unplaced: Digits,
        places: &[u8; N],
        open: &mut [Digits],
    ) -> Digits {
        let mut needed = Digits::NONE;
        for crossing in &self.crossings {
            let mut homeless = unplaced;
            for &cell in &crossing.other_cells {
                homeless -= board.of(cell);
            }
            if homeless.is_empty() {
                continue;
            }
            needed |= homeless;
            for (&place, digits) in places.iter().zip(&mut *open) {
                let is_in_unit = crossing.shared_places >> place & 1 != 0;
                if !is_in_unit {
                    *digits -= homeless;
                }
            }
        }
        needed
    }
}

/// Narrows two `cells` to the pairs of different digits, out of their `candidates`, that add up to `total`. If only one
/// pair is left, either way round, the cells that see both lose its digits.
#[inline(always)]
fn narrow_pair<const N: usize>(
    board: &mut Candidates,
    cells: [usize; 2],
    candidates: [Digits; 2],
    total: i32,
) -> Result<(), Contradiction> {
    // Half of an even total would have to be in both cells. For an odd total, this set is empty.
    let half = Digits(u32::from(total % 2 == 0) << (total / 2 - 1));
    let first = (candidates[0] & partners::<N>(candidates[1], total)) - half;
    let second = partners::<N>(first, total);
    board.keep(cells[0], first)?;
    board.keep(cells[1], second)?;
    if first == second && first.len() == 2 {
        board.reserve(first, &cells)?;
    }
    Ok(())
}

/// Adds to `taken` the first digit that it lacks from the lowest of `digits` up, and returns that digit.
#[inline]
fn take_first_free(taken: &mut Digits, digits: Digits) -> i32 {
    let from_lowest_up = digits.0 | digits.0.wrapping_neg();
    let free = Digits(lowest_bit(from_lowest_up & !taken.0));
    *taken |= free;
    free.least()
}

/// The digits up to `N` that a cell with the candidates `digits` can have, if its term may be `slack` above the least
/// sum, which the digits `taken` make.
///
/// The cell's lowest candidate lies in a run of consecutive `taken` digits. If the cell moves to a higher digit, the
/// others can at best move down and free the top of that run. So the cell can go up to `slack` above that top.
#[inline]
fn digits_within_slack<const N: usize>(taken: Digits, digits: Digits, slack: i32) -> Digits {
    // The addition carries through the run, and sets the bit just above it.
    let above_run = taken.0.wrapping_add(lowest_bit(digits.0)) & !taken.0;
    // A slack of 31 allows every digit already, and a larger one could overflow the shift.
    let first_too_high = u64::from(above_run) << slack.min(31);
    Digits(first_too_high.wrapping_sub(1) as u32) & Digits::up_to(N)
}

/// Clears all bits but the lowest that is set.
#[inline]
fn lowest_bit(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}
