//! The engine for many classic 9×9 puzzles: each gets one bit of every vector.
//!
//! `docs/performance.md` has the picture.

mod branch;
mod lanes;
mod planes;
mod row;
mod survey;
mod sweep;

pub(super) use self::lanes::LaneCounter;
use self::lanes::LaneProgress;
use super::classic::Classic;
use super::search::{Engine, Search};
use super::smallest::smallest;
use super::status::Status;
use super::vector::Backend;
use crate::budget::Budget;
use crate::model::{ClassicGrid, Digits, Grid};
use crate::rules::CompiledRules;

/// A round costs the same however few lanes are in use, so fewer puzzles are faster one by one.
const FEWEST_FOR_LANES: usize = 256;

/// What became of each puzzle of a batch.
#[derive(Clone, Debug)]
pub struct Answers {
    /// How many solutions each puzzle has.
    pub statuses: Vec<Status>,
    /// A solution for each puzzle, which is all zeros where there is none. The list is empty if none were asked for.
    solutions: Vec<ClassicGrid>,
}

impl Answers {
    /// The solution of the puzzle at `index`, if it has one and solutions were asked for.
    pub fn solution(&self, index: usize) -> Option<&ClassicGrid> {
        self.solutions.get(index).filter(|solution| solution[0] != 0)
    }
}

/// Gives each puzzle the status, and if wanted the solution, that [`super::solve`] would.
pub fn solve_classics(puzzles: &[ClassicGrid], with_solutions: bool, budget: &Budget) -> Answers {
    solve_on(Backend::chosen(), puzzles.len() >= FEWEST_FOR_LANES, puzzles, with_solutions, budget)
}

/// Solves the `puzzles` on one `backend`. If `in_lanes`, the batch engine goes first; the one-puzzle engine answers
/// whatever is still open.
pub(super) fn solve_on(
    backend: Backend,
    in_lanes: bool,
    puzzles: &[ClassicGrid],
    with_solutions: bool,
    budget: &Budget,
) -> Answers {
    let mut solutions = vec![[0; 81]; if with_solutions { puzzles.len() } else { 0 }];
    let progress = if in_lanes {
        backend.run(LaneCounter { puzzles, solutions: &mut solutions, budget })
    } else {
        vec![LaneProgress::default(); puzzles.len()]
    };
    // This settles one puzzle, from what the lanes have found out about it.
    let status_of = |(index, (puzzle, progress)): (usize, (&ClassicGrid, LaneProgress))| {
        let solution = solutions.get_mut(index);
        let status = match progress.solutions() {
            Some(0) => Status::Unsolvable,
            Some(1) => Status::Unique,
            Some(_) if solution.is_none() => Status::Multiple,
            // Either the count is unknown, or there are several solutions and the smallest is wanted.
            count => finish_alone(backend, puzzle, count.is_some(), solution, budget),
        };
        if status == Status::Unsolvable && has_conflict(puzzle) { Status::Conflict } else { status }
    };
    let statuses = puzzles.iter().zip(progress).enumerate().map(status_of).collect();
    Answers { statuses, solutions }
}

/// Has the one-puzzle engine solve a puzzle that the lanes gave up, or find the smallest of several solutions. If
/// `is_multiple`, the lanes have already left one of those in `solution`.
fn finish_alone(
    backend: Backend,
    puzzle: &ClassicGrid,
    is_multiple: bool,
    solution: Option<&mut ClassicGrid>,
    budget: &Budget,
) -> Status {
    if budget.check().is_err() {
        if let Some(solution) = solution {
            solution.fill(0);
        }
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
    // These are the digits so far of the nine rows, then the nine columns, then the nine boxes.
    let mut seen = [Digits::NONE; 27];
    puzzle.iter().enumerate().filter(|&(_, &digit)| digit != 0).any(|(cell, &digit)| {
        [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3].into_iter().any(|unit| {
            let repeats = seen[unit].contains(digit);
            seen[unit] |= Digits::only(digit);
            repeats
        })
    })
}
