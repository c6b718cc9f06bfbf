//! Which candidates fail if they are supposed and followed through every rule, sum and unit.
//!
//! A hard puzzle has hundreds of steps that each suppose every candidate. But a step changes little, so it is far
//! quicker to keep what each supposition has led to, and to go on from there.

use super::attempt::Supposition;
use super::proof_search::{ProofSearch, all_moves};
use crate::logic::cells::CellSet;
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::logic::scratch::Fate;
use crate::model::Digits;

/// Few suppositions still change anything after so many rounds.
pub const MOST_ROUNDS: usize = 20;

/// The candidates that fail.
pub fn doomed<C: CellSet>(position: &Position<C>) -> Marks<C> {
    let openings = all_moves(position);
    let mut search = ProofSearch::new(position, &openings);
    let mut fates = std::mem::take(&mut position.scratch.borrow_mut().fates);
    if fates.is_empty() {
        for (cell, digit) in position.places.iter() {
            fates.push(Fate { cell, digit, options: Some(search.base.clone()) });
        }
    }
    fates.retain(|fate| position.candidates[fate.cell].contains(fate.digit));
    let mut doomed = Marks::NONE;
    for Fate { cell, digit, options } in &mut fates {
        if position.budget.check().is_err() {
            break;
        }
        let supposition = Supposition { cell: *cell, digits: Digits::only(*digit) };
        if options.as_mut().is_none_or(|options| search.fails_from(options, supposition, MOST_ROUNDS)) {
            *options = None;
            doomed[*digit] |= C::only(*cell);
        }
    }
    position.scratch.borrow_mut().fates = fates;
    doomed
}

/// The candidates that are worth supposing for a short proof. Once fates are being kept, only the doomed are.
pub fn suspects<C: CellSet>(position: &Position<C>) -> Marks<C> {
    let are_kept = !position.scratch.borrow().fates.is_empty();
    if are_kept { doomed(position) } else { position.places }
}
