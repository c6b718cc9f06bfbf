//! The engine for many classic 9×9 puzzles: each gets one bit of every vector.
//!
//! `docs/performance.md` has the picture.

mod branch;
mod lanes;
mod planes;
mod row;
mod survey;
mod sweep;
mod transpose;

pub(super) use self::lanes::Count;
use self::lanes::Progress;
use super::classic::Classic;
use super::vector::Backend;
use super::{Engine, Search, Status, smallest};
use crate::budget::Budget;
use crate::model::{ClassicGrid, Digits, Grid};
use crate::rules::CompiledRules;

/// A round costs the same however few lanes are in use, so fewer puzzles are faster one by one.
const FEWEST_FOR_LANES: usize = 256;

/// What became of each puzzle of a batch.
pub struct Answers {
    pub statuses: Vec<Status>,
    /// All zeros where there is none. Empty if none were asked for.
    solutions: Vec<ClassicGrid>,
}

impl Answers {
    pub fn solution(&self, index: usize) -> Option<&ClassicGrid> {
        self.solutions.get(index).filter(|solution| solution[0] != 0)
    }
}

/// Gives each puzzle the status, and if wanted the solution, that [`super::solve`] would.
pub fn solve_classics(puzzles: &[ClassicGrid], with_solutions: bool, budget: &Budget) -> Answers {
    solve_on(Backend::chosen(), puzzles.len() >= FEWEST_FOR_LANES, puzzles, with_solutions, budget)
}

pub(super) fn solve_on(
    backend: Backend,
    in_lanes: bool,
    puzzles: &[ClassicGrid],
    with_solutions: bool,
    budget: &Budget,
) -> Answers {
    let mut solutions = vec![[0; 81]; if with_solutions { puzzles.len() } else { 0 }];
    let progress = if in_lanes {
        backend.run(Count { puzzles, solutions: &mut solutions, budget })
    } else {
        vec![Progress::default(); puzzles.len()]
    };
    let status = |(index, (puzzle, progress)): (usize, (&ClassicGrid, Progress))| {
        let solution = solutions.get_mut(index);
        let status = match progress.solutions() {
            Some(0) => Status::Unsolvable,
            Some(1) => Status::Unique,
            Some(_) if solution.is_none() => Status::Multiple,
            known => finish_alone(backend, puzzle, known.is_some(), solution, budget),
        };
        if status == Status::Unsolvable && has_conflict(puzzle) { Status::Conflict } else { status }
    };
    let statuses = puzzles.iter().zip(progress).enumerate().map(status).collect();
    Answers { statuses, solutions }
}

/// The one-puzzle engine takes what the lanes gave up, and finds the first of several solutions.
fn finish_alone(
    backend: Backend,
    puzzle: &ClassicGrid,
    is_multiple: bool,
    solution: Option<&mut ClassicGrid>,
    budget: &Budget,
) -> Status {
    if budget.check().is_err() {
        solution.into_iter().for_each(|solution| solution.fill(0));
        return Status::Unknown;
    }
    let mut engine = Search::new(Classic::new(puzzle, backend), CompiledRules::classic(), budget);
    let (status, witness) = if is_multiple {
        (Status::Multiple, solution.as_deref().map(Grid::from_classic))
    } else {
        let found = engine.search(None, 2);
        (found.status(), found.first)
    };
    if let (Some(solution), Some(witness)) = (solution, witness) {
        let first = if status == Status::Multiple { smallest(&mut engine, witness, budget) } else { witness };
        solution.copy_from_slice(first.cells());
    }
    status
}

/// Whether a digit repeats in a row, column or box. Naming the conflicts would cost more than a solve.
fn has_conflict(puzzle: &ClassicGrid) -> bool {
    let mut seen = [Digits::NONE; 27];
    puzzle.iter().enumerate().filter(|&(_, &digit)| digit != 0).any(|(cell, &digit)| {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3].into_iter().any(|unit| {
            let repeats = seen[unit].contains(digit);
            seen[unit] |= Digits::only(digit);
            repeats
        })
    })
}
