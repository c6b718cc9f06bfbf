//! Callers ask for solutions within a budget, and this module picks the engine.

mod batch;
mod classic;
mod clues;
mod diagnose;
mod engines;
mod filling;
mod general;
mod handover;
mod lanes;
mod learner;
mod listing;
mod search;
mod share;
mod smallest;
mod status;
#[cfg(test)]
mod tests;
mod transpose;
mod vector;

pub use self::batch::{Answers, solve_classics};
pub use self::clues::{Clue, PuzzleClues};
pub use self::diagnose::{
    ambiguous_cells, candidates, impossible, is_still_unique, repairs, solution_bearing_out,
};
use self::engines::with_engine;
pub use self::engines::{count, list};
pub use self::filling::{Rival, propagated, quick_solution, rival, solution_near};
pub use self::listing::Listing;
use self::smallest::smallest;
pub use self::status::Status;
pub use self::vector::Backend;
use crate::budget::Budget;
use crate::model::Grid;
use crate::rules::CompiledRules;

/// A grid's status, and its solution if one was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// How many solutions there are.
    pub status: Status,
    /// Of several, a classic grid up to 9×9 gets the one that row-by-row backtracking finds first.
    pub solution: Option<Grid>,
}

/// Solves `grid`. Without `check_unique`, a solution may come with the status `Unknown`.
pub fn solve(grid: &Grid, rules: &CompiledRules, check_unique: bool, budget: &Budget) -> Answer {
    // Knowing that a solution is the only one is the quickest way to know that it is the smallest.
    let owes_smallest = rules.is_plain() && grid.size() <= 9;
    let limit = if check_unique || owes_smallest { 2 } else { 1 };
    with_engine(grid, rules, budget, |engine| {
        let found = engine.search(None, limit);
        let has_conflicts = || rules.conflicts(grid, budget).is_ok_and(|conflicts| !conflicts.is_empty());
        let status = match found.status() {
            Status::Unsolvable if has_conflicts() => Status::Conflict,
            // The search stopped at the first solution, so there may be others.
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
