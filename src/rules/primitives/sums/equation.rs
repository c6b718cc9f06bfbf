//! Prunes by one sum. `N` is 9, 16 or 25: the least of them that no digit is above.

use super::mirror::{mirror, partners};
use super::sum::Sum;
use super::term::{Bounds, Term};
use crate::model::Digits;
use crate::rules::primitives::propagator::{Candidates, Contradiction, Propagator, Surroundings};

/// The slots that keep the terms' bounds between the two passes of pruning. All further terms share the last slot, so
/// their bounds are worked out again.
const BOUNDS_SLOTS: usize = 8;
/// The slots for the indices of open terms, which are read only if there are just two such terms.
const OPEN_SLOTS: usize = 4;

/// The propagator of a sum, which is split into terms of cells that all differ.
pub struct Equation<const N: usize> {
    cells: Vec<usize>,
    terms: Vec<Term<N>>,
    total: i32,
}

/// An open cell of a sum, whose digit is added or subtracted.
#[derive(Clone, Copy)]
struct SignedCell {
    cell: usize,
    is_added: bool,
}

impl<const N: usize> Equation<N> {
    pub fn new(sum: &Sum, surroundings: &Surroundings) -> Self {
        let mut terms: Vec<Term<N>> = sum.cliques(surroundings).into_iter().map(Term::new).collect();
        if let [only_term] = &mut terms[..] {
            only_term.find_crossings(surroundings.units);
        }
        Self { cells: sum.cells(), terms, total: sum.total }
    }
}

impl<const N: usize> Propagator for Equation<N> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Prunes by bounds. A first pass finds the least and the most that the terms can add up to. The total is `rise`
    /// above that least and `fall` below that most, and a second pass keeps each term from straying further than that.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        // A plain cage of digits up to 9 goes straight to the table of the sets that make its total.
        if N == 9
            && let [cage] = &self.terms[..]
            && cage.weight == 1
        {
            return cage.keep_to_total(board, self.total);
        }

        let mut kept_bounds = [Bounds::default(); BOUNDS_SLOTS];
        let mut rise = self.total;
        let mut fall = -self.total;
        // The most that the choice of one cell's digit can change the sum by.
        let mut widest_swing = 0;
        // A term is open if its bounds differ.
        let mut open_terms = [0; OPEN_SLOTS];
        let mut open_count = 0;
        for (index, term) in self.terms.iter().enumerate() {
            let bounds = term.bounds(board);
            kept_bounds[index.min(BOUNDS_SLOTS - 1)] = bounds;
            let at_least = bounds.least * term.weight;
            let at_most = bounds.most * term.weight;
            // A negative weight swaps the two.
            rise -= at_least.min(at_most);
            fall += at_least.max(at_most);
            let swing = (bounds.most - bounds.least).min(N as i32 - 1) * term.weight.abs();
            widest_swing = widest_swing.max(swing);
            // To spare a branch, each index is written, and the next one overwrites it unless the term is open.
            open_terms[open_count % OPEN_SLOTS] = index;
            open_count += usize::from(at_least != at_most);
            if bounds.least > bounds.most {
                return Err(Contradiction);
            }
        }
        if rise < 0 || fall < 0 {
            return Err(Contradiction);
        }

        if open_count == 2
            && let Some(cells) =
                only_open_cells(&self.terms[open_terms[0]], &self.terms[open_terms[1]], board)
        {
            return narrow_last_two::<N>(board, cells, rise);
        }
        let has_room_for_any_digit = rise.min(fall) >= widest_swing;
        if open_count > 1 && has_room_for_any_digit {
            return Ok(());
        }
        for (index, term) in self.terms.iter().enumerate() {
            let has_own_slot = index + 1 < BOUNDS_SLOTS;
            let bounds = if has_own_slot { kept_bounds[index] } else { term.bounds(board) };
            term.keep_within_slack(board, bounds, rise, fall)?;
        }
        Ok(())
    }
}

/// The open cells of two terms, if each term has just one, and simply adds or subtracts it.
#[inline(always)]
fn only_open_cells<const N: usize>(
    first: &Term<N>,
    second: &Term<N>,
    board: &Candidates,
) -> Option<[SignedCell; 2]> {
    if first.weight.abs() != 1 || second.weight.abs() != 1 {
        return None;
    }
    Some([
        SignedCell { cell: first.only_open_cell(board)?, is_added: first.weight > 0 },
        SignedCell { cell: second.only_open_cell(board)?, is_added: second.weight > 0 },
    ])
}

/// Narrows the last two open cells of a sum to the digits that have a partner in the other. Together they must `rise`
/// exactly so far above the least that they can contribute.
fn narrow_last_two<const N: usize>(
    board: &mut Candidates,
    [first, second]: [SignedCell; 2],
    rise: i32,
) -> Result<(), Contradiction> {
    // Subtracting a digit is adding its mirror image, but for a constant. Mirroring twice gives the digit back.
    let mirror_if_subtracted =
        |cell: SignedCell, digits: Digits| if cell.is_added { digits } else { mirror::<N>(digits) };
    let first_digits = mirror_if_subtracted(first, board.of(first.cell));
    let second_digits = mirror_if_subtracted(second, board.of(second.cell));
    let total = first_digits.least() + second_digits.least() + rise;
    board.keep(first.cell, mirror_if_subtracted(first, partners::<N>(second_digits, total)))?;
    board.keep(second.cell, mirror_if_subtracted(second, partners::<N>(first_digits, total)))
}
