//! Suppositions that are followed through everything that a variant offers: its rules, the sums that follow from them,
//! and what each unit shows. Chains take one candidate at a time, and so miss a pair or a sum that a supposition leaves.

use super::attempt::Supposition;
use super::fates::{self, MOST_ROUNDS};
use super::proof_search::{ProofSearch, Start, all_moves, each_digit, is_within_reach, suppositions};
use super::story::{self, Case};
use crate::logic::cells::CellSet;
use crate::logic::descriptor::Category::Topology;
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scratch::Fate;
use crate::logic::step::{Finder, FoundStep};
use crate::model::{Digits, order};

const SHORT: Rating = Rating(78);
const LONG: Rating = Rating(90);

pub static SUPPOSITION: Descriptor =
    Descriptor::new("supposition", Topology, Ratings, SHORT).with_ratings(&[SHORT, LONG]);
pub static CASES: Descriptor = Descriptor::new("cases", Topology, Ratings, Rating(100));

/// A proof of so few moves can be told whole.
const MOST_MOVES_IF_SHORT: usize = 6;
/// A player goes through no more digits of a second cell than this.
const MOST_CASES: usize = 4;
/// The search for one step by cases gives up after so many moves.
const MOST_WORK: usize = 600_000;

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(SUPPOSITION.rated(SHORT), |position, _| follow_each(position, SHORT)),
        Finder::new(SUPPOSITION.rated(LONG), |position, _| follow_each(position, LONG)),
        Finder::new(CASES.grade(), |position, _| by_cases(position)),
    ]
}

/// Classic ratings are promised to stay as they are, so these techniques are for other rules.
fn applies<C: CellSet>(position: &Position<C>) -> bool {
    !position.rules.is_plain() && !position.rules.is_classic_but_for_masks() && is_within_reach(position)
}

/// Rules out the first candidate that fails in a proof of the length that the `rating` stands for.
fn follow_each<C: CellSet>(position: &Position<C>, rating: Rating) -> Option<FoundStep<C>> {
    if !applies(position) {
        return None;
    }
    let (rounds, most_moves) =
        if rating == SHORT { (3, MOST_MOVES_IF_SHORT) } else { (MOST_ROUNDS, usize::MAX) };
    let openings = all_moves(position);
    let mut search = ProofSearch::new(position, &openings);
    for supposition in suppositions(position, &each_digit(position), fates::doomed(position)) {
        let Some(proof) = search.refute(supposition, Start::Anywhere, rounds) else { continue };
        let Some(proof) = search.shortened(supposition, proof, most_moves) else { continue };
        let supposition = search.widened(supposition, &proof);
        let cells = search.cells_of(&proof) | C::only(supposition.cell);
        let marks = position.marks(supposition.digits, C::only(supposition.cell));
        return FoundStep::removing(SUPPOSITION.rated(rating), marks, cells, move |at| {
            story::why(at, supposition, &proof, cells)
        });
    }
    None
}

/// Rules out a candidate that leaves some other cell only digits that each fail.
fn by_cases<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    if !applies(position) {
        return None;
    }
    // This brings the fates up to date.
    fates::doomed(position);
    let openings = all_moves(position);
    let mut search = ProofSearch::new(position, &openings);
    // The fewer candidates a supposition leaves, the nearer it is to failing.
    let mut by_candidates_left = Vec::new();
    for Fate { cell, digit, options } in &position.scratch.borrow().fates {
        let candidates_left: usize = options.iter().flatten().map(|digits| digits.len()).sum();
        by_candidates_left.push((candidates_left, Supposition { cell: *cell, digits: Digits::only(*digit) }));
    }
    order::sort_by_key(&mut by_candidates_left, |&(candidates_left, _)| candidates_left);
    for (_, supposition) in by_candidates_left {
        if search.work > MOST_WORK || position.budget.check().is_err() {
            break;
        }
        search.base = position.all_options();
        if search.refute(supposition, Start::Anywhere, MOST_ROUNDS).is_some() {
            continue;
        }
        let moves = search.moves_made();
        search.base.clone_from(&search.attempt.board.digits);
        let Some(cases) = failing_cases(&mut search) else { continue };
        let mut cells = C::only(supposition.cell) | C::only(cases[0].supposition.cell);
        for case in &cases {
            cells |= search.cells_of(&case.moves);
        }
        let marks = position.marks(supposition.digits, C::only(supposition.cell));
        return FoundStep::removing(CASES.grade(), marks, cells, move |at| {
            story::why_by_cases(at, supposition, &moves, &cases, cells)
        });
    }
    None
}

/// The cases of the first cell, of those with the fewest options, in which each option fails.
fn failing_cases<C: CellSet>(search: &mut ProofSearch<C>) -> Option<Vec<Case>> {
    let mut cells = search.attempt.position.open.to_vec();
    cells.retain(|&cell| (2..=MOST_CASES).contains(&search.base[cell].len()));
    order::sort_by_key(&mut cells, |&cell| search.base[cell].len());
    cells.into_iter().find_map(|cell| {
        let digits = search.base[cell];
        let case = |digit| {
            let supposition = Supposition { cell, digits: Digits::only(digit) };
            let moves = search.refute(supposition, Start::Anywhere, MOST_ROUNDS)?;
            Some(Case { supposition, moves })
        };
        digits.iter().map(case).collect()
    })
}
