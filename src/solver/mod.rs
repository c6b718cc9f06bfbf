//! The door to the engines. Callers ask for solutions within a budget; this module picks the engine.

mod batch;
mod budget;
mod classic;
mod diagnose;
mod learner;
#[cfg(test)]
mod tests;
mod vector;

use serde::Serialize;

pub use self::batch::solve_lines;
pub use self::budget::{Budget, OutOfTime};
use self::classic::Classic;
pub use self::diagnose::{ambiguous_cells, is_still_unique, mistakes, repairs};
pub use self::vector::Backend;
use crate::puzzle::{Digits, Grid, Rules};

/// What is known about a grid's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema)]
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
    /// Time ran out first.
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

/// The result of one search.
#[derive(Debug, Default)]
pub struct Found {
    pub count: u64,
    /// The first solution that the engine met, in its own order.
    pub first: Option<Grid>,
    pub out_of_time: bool,
}

impl Found {
    fn record(&mut self, solution: impl FnOnce() -> Grid) {
        self.count += 1;
        self.first.get_or_insert_with(solution);
    }

    fn cut_short(self) -> Self {
        Self { out_of_time: true, ..self }
    }

    /// For a search with a limit of two or more, on a grid without conflicts.
    pub fn status(&self) -> Status {
        match self.count {
            2.. => Status::Multiple,
            _ if self.out_of_time => Status::Unknown,
            1 => Status::Unique,
            0 => Status::Unsolvable,
        }
    }
}

/// A search over one puzzle that can be asked several questions.
trait Engine {
    /// Counts solutions up to `limit`. A `trial` holds one cell to some digits, for this search only.
    fn search(&mut self, trial: Option<(usize, Digits)>, limit: u64) -> Found;

    /// Fixes a cell for all later searches.
    fn place(&mut self, cell: usize, digit: u8);

    /// The smallest solution, if the engine has a quick way to it.
    fn first_in_row_order(&mut self) -> Option<Grid> {
        None
    }
}

fn with_engine<T>(
    grid: &Grid,
    _rules: &Rules,
    budget: &Budget,
    work: impl FnOnce(&mut dyn Engine) -> T,
) -> T {
    work(&mut Classic::new(grid.as_line().unwrap(), Backend::chosen(), budget))
}

/// Counts the solutions of `grid` up to `limit`.
pub fn count(grid: &Grid, rules: &Rules, limit: u64, budget: &Budget) -> Found {
    with_engine(grid, rules, budget, |engine| engine.search(None, limit))
}

/// Solves `grid`. Without `check_unique`, a solution may come with the status `Unknown`.
pub fn solve(grid: &Grid, rules: &Rules, _check_unique: bool, budget: &Budget) -> Answer {
    with_engine(grid, rules, budget, |engine| {
        let found = engine.search(None, 2);
        let status = match found.status() {
            Status::Unsolvable if !rules.conflicts(grid).is_empty() => Status::Conflict,
            status => status,
        };
        let solution = match found.first {
            Some(witness) if status == Status::Multiple => Some(smallest(engine, witness, budget)),
            first => first,
        };
        Answer { status, solution }
    })
}

/// The solution that row-by-row backtracking finds first; or the smallest so far, if time runs out.
///
/// Cell by cell, the fast search is asked only about digits below those of the best solution known.
fn smallest(engine: &mut dyn Engine, mut witness: Grid, budget: &Budget) -> Grid {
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
        engine.place(cell, witness.cells()[cell]);
    }
    witness
}
