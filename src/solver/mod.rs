//! Callers ask for solutions within a budget, and this module picks the engine.

mod batch;
mod classic;
mod clues;
mod diagnose;
mod filling;
mod general;
mod learner;
mod search;
#[cfg(test)]
mod tests;
mod vector;

use serde::Serialize;

pub use self::batch::{Answers, solve_classics};
use self::classic::Classic;
pub use self::clues::{Clue, Clues};
pub use self::diagnose::{ambiguous_cells, candidates, impossible, is_still_unique, repairs};
pub use self::filling::{Rival, propagated, quick_solution, rival, solution_near};
use self::general::General;
use self::search::{Engine, Found, Search};
pub use self::vector::Backend;
use crate::budget::Budget;
use crate::model::{Digits, Grid};
use crate::rules::CompiledRules;

/// What is known about a grid's solutions.
///
/// - `conflict`: filled cells break a rule.
/// - `unsolvable`: no rule is broken yet, but there is no solution.
/// - `unique`: there is exactly one solution.
/// - `multiple`: there are several.
/// - `unknown`: time ran out first, or there was no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Filled cells break a rule.
    Conflict,
    /// No rule is broken yet, but there is no solution.
    Unsolvable,
    /// There is exactly one solution.
    Unique,
    /// There are several solutions.
    Multiple,
    /// Time ran out first, or there was no search.
    Unknown,
}

/// A grid's status, and its solution if one was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How many solutions there are.
    pub status: Status,
    /// Of several, a classic grid up to 9×9 gets the one that row-by-row backtracking finds first.
    pub solution: Option<Grid>,
}

fn with_engine<T>(
    grid: &Grid,
    rules: &CompiledRules,
    budget: &Budget,
    work: impl FnOnce(&mut dyn Engine) -> T,
) -> T {
    if let Some(givens) = grid.as_classic().filter(|_| rules.is_classic_but_for_masks()) {
        return work(&mut Search::new(
            Classic::new(givens, Backend::chosen()).masked(rules.masks()),
            rules,
            budget,
        ));
    }
    with_general_engine(rules.candidates(grid), rules, budget, work)
}

fn with_general_engine<T>(
    candidates: Vec<Digits>,
    rules: &CompiledRules,
    budget: &Budget,
    work: impl FnOnce(&mut dyn Engine) -> T,
) -> T {
    match rules.network(budget) {
        Ok(network) => {
            work(&mut Search::new(General::new(candidates, rules, network, budget), rules, budget))
        }
        Err(late) => work(&mut { late }),
    }
}

/// Counts the solutions of `grid` up to `limit`.
pub fn count(grid: &Grid, rules: &CompiledRules, limit: u64, budget: &Budget) -> Found {
    with_engine(grid, rules, budget, |engine| engine.search(None, limit))
}

/// Solves `grid`. Without `check_unique`, a solution may come with the status `Unknown`.
pub fn solve(grid: &Grid, rules: &CompiledRules, check_unique: bool, budget: &Budget) -> Answer {
    // Knowing that a solution is the only one is the quickest way to know that it is the smallest.
    let owes_smallest = rules.is_plain() && grid.size() <= 9;
    let limit = if check_unique || owes_smallest { 2 } else { 1 };
    with_engine(grid, rules, budget, |engine| {
        let found = engine.search(None, limit);
        let status = match found.status() {
            Status::Unsolvable if rules.conflicts(grid, budget).is_ok_and(|found| !found.is_empty()) => {
                Status::Conflict
            }
            Status::Unique if limit == 1 => Status::Unknown,
            status => status,
        };
        let solution = match found.first {
            Some(witness) if status == Status::Multiple && owes_smallest => {
                Some(smallest(engine, witness, budget))
            }
            first => first,
        };
        Answer { status, solution }
    })
}

/// The solution that row-by-row backtracking finds first; or the smallest so far, if time runs out.
///
/// Cell by cell, the fast search is asked only about digits below those of the best solution known.
fn smallest(engine: &mut dyn Engine, mut witness: Grid, budget: &Budget) -> Grid {
    if budget.is_cancelled() {
        return witness;
    }
    if let Some(smallest) = engine.first_in_row_order() {
        return smallest;
    }
    for cell in 0..witness.cells().len() {
        while let digit @ 2.. = witness.cells()[cell] {
            let lower = engine.search(Some((cell, Digits::up_to(usize::from(digit) - 1))), 1);
            match lower.first {
                Some(smaller) => witness = smaller,
                None if lower.out_of_time || budget.check().is_err() => return witness,
                None => break,
            }
        }
        engine.restrict(cell, Digits::only(witness.cells()[cell]));
    }
    witness
}
