//! What the rest of the crate can ask about a board.

use std::collections::BTreeMap;

use super::explanation::Explanation;
use super::rating::Rating;
use super::technique::Technique;
use crate::budget::OutOfTime;
use crate::model::{Candidate, Digits, Grid};

/// What is known of the number of a board's solutions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solutions {
    One,
    MaybeSeveral,
}

/// A board to reason about.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub grid: &'a Grid,
    /// Candidates that are already ruled out. None is part of the solution.
    pub eliminated: &'a [Candidate],
    pub solution: &'a Grid,
    /// Unless there is one, ratings and hints take only the steps that hold in all of them.
    pub solutions: Solutions,
}

impl<'a> Board<'a> {
    pub fn new(grid: &'a Grid, solution: &'a Grid) -> Self {
        Self { grid, eliminated: &[], solution, solutions: Solutions::One }
    }

    /// The solution, if it is known to be the only one.
    pub(super) fn only_solution(self) -> Option<&'a Grid> {
        (self.solutions == Solutions::One).then_some(self.solution)
    }
}

/// A position of a puzzle at which a technique comes next.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Practice {
    /// The clues, and the digits that have been placed.
    pub grid: Grid,
    /// The candidates that have been ruled out, beyond those that a filled cell sees.
    pub eliminated: Vec<Candidate>,
}

/// What some steps may take.
#[derive(Clone, Copy)]
pub struct Limit {
    /// No step is harder.
    pub rating: Rating,
    /// The steps end once they have taken more effort than this. Steps that are taken many at a time may go uncounted.
    pub effort: usize,
}

impl From<Rating> for Limit {
    fn from(rating: Rating) -> Self {
        Self { rating, effort: usize::MAX }
    }
}

/// How far some steps come.
pub enum Progress {
    /// They reach their goals. None of them is harder than `hardest`, and those that were counted take this `effort`.
    Done { hardest: Rating, effort: usize },
    /// These cells stay open.
    Stuck(Vec<usize>),
}

impl Progress {
    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done { .. })
    }
}

/// What it takes to solve a puzzle.
pub struct Assessment {
    pub rating: Rating,
    pub hardest: Technique,
    /// The sum of the steps' efforts.
    pub effort: usize,
    /// How often each technique was used.
    pub techniques: BTreeMap<Technique, usize>,
    /// Where the steps end, on a board with several solutions.
    pub stall: Option<Stall>,
}

/// A position in which no technique finds a step.
pub struct Stall {
    pub grid: Grid,
    /// The candidates of each cell. A filled cell has none.
    pub candidates: Vec<Digits>,
}

/// Reasons about any boards under one set of rules. Unless a board or a method says otherwise, they
/// have one solution.
pub trait Reasoner {
    /// Solves a board step by step, and adds its explanation to `explained`, if that is given. Returns `None` if it
    /// takes more than the `limit` allows.
    fn rate(
        &self,
        board: Board,
        limit: Limit,
        explained: Option<&mut Vec<Explanation>>,
    ) -> Result<Option<Assessment>, OutOfTime>;

    /// The next placement, or that of an open `cell`, after the steps that it rests on. There may be none on a
    /// board with several solutions.
    fn hint(&self, board: Board, givens: &Grid, cell: Option<usize>) -> Result<Vec<Explanation>, OutOfTime>;

    /// The candidates of each cell before any step. A filled cell has none.
    fn candidates(&self, board: Board) -> Vec<Digits>;

    /// Whether `technique` is used before a harder one is needed.
    fn opens_with(&self, board: Board, technique: Technique) -> Result<bool, OutOfTime>;

    /// A position on the way to the solution whose hint begins with `technique`, if this is a reasoner for hints.
    fn practice(&self, puzzle: Board, technique: Technique) -> Result<Option<Practice>, OutOfTime>;

    /// Takes steps within a `limit` until the `goals` are filled, on a board that may have other solutions.
    fn progress(&self, board: Board, goals: &[usize], limit: Limit) -> Result<Progress, OutOfTime>;
}
