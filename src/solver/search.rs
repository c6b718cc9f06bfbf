//! Counting solutions on any backtracking tree, with the guard against slow tails.
//!
//! Backtracking can spend hours under one bad guess. So guesses are capped, and at the cap the search changes
//! course: to clause learning, or where rules can't be put as clauses, to a fresh start that knows the conflicts.

use super::Status;
use super::learner::Learner;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid};
use crate::rules::CompiledRules;

/// Without clause learning, each attempt gets twice as many as the one before.
const GUESSES_IN_FIRST_ATTEMPT: usize = 100;
/// The cap on a puzzle that has stalled before, and whose clauses are therefore loaded.
const GUESSES_WHILE_LEARNING: usize = 200;
/// A search that starts with no time still makes a few guesses, which is all that most puzzles take.
const GUESSES_WITHOUT_TIME: usize = 24;
/// Row order usually runs straight to a solution. Where it doesn't, it can take very long.
const GUESSES_IN_ROW_ORDER: usize = 300;

/// Which cell to branch on, and which digit to try first.
#[derive(Clone, Copy)]
pub enum Order<'a> {
    /// Whatever keeps the search small.
    Fastest,
    /// Row by row and in rising digits, so that the first solution is the smallest.
    RowByRow,
    /// Straight to a solution that is already known.
    Toward(&'a [u8]),
}

pub enum Stop {
    Solved,
    /// Nothing is pending any more.
    Exhausted,
    /// The allowance of guesses ran out.
    Stalled,
}

/// A depth-first search with propagation, which keeps a stack of pending boards.
pub trait Tree {
    /// The guesses without a solution after which the search changes course.
    fn patience(&self) -> usize;

    /// Makes the puzzle the only pending board. A `trial` holds one cell to some digits.
    fn restart(&mut self, trial: Option<(usize, Digits)>);
    /// Searches the pending boards, last first, up to the next solution. What is left stays pending.
    fn descend(&mut self, order: Order, guesses: usize, budget: &Budget) -> Result<Stop, OutOfTime>;
    /// The one that `descend` last stopped at.
    fn solution(&self) -> Grid;
    /// The candidates of the last pending board.
    fn next_board(&self) -> Option<Vec<Digits>>;
    fn drop_board(&mut self);
    /// Candidates that hold all the puzzle's solutions.
    fn root(&self) -> Vec<Digits>;
    /// Holds a cell of the puzzle to some digits.
    fn restrict(&mut self, cell: usize, allowed: Digits);
    /// After a stall, gives up its early guesses for better ones, if it can do so without repeating itself.
    fn start_afresh(&mut self) {}
    /// Has later searches try these digits of each cell first, if it can.
    fn favour(&mut self, _digits: &[Digits]) {}
}

/// A search over one puzzle that can be asked several questions.
pub trait Engine {
    /// Counts solutions up to `limit`. A `trial` holds one cell to some digits, for this search only.
    fn search(&mut self, trial: Option<(usize, Digits)>, limit: u64) -> Found;
    /// Holds a cell to some digits, for all later searches.
    fn restrict(&mut self, cell: usize, allowed: Digits);
    /// Has later searches try these digits of each cell first, if it can.
    fn favour(&mut self, _digits: &[Digits]) {}
    /// The smallest solution, if there is a quick way to it.
    fn first_in_row_order(&mut self) -> Option<Grid>;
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

pub struct Search<'a, T> {
    tree: T,
    pub patience: usize,
    learner: Option<Box<Learner>>,
    rules: &'a CompiledRules,
    budget: &'a Budget,
}

impl<'a, T: Tree> Search<'a, T> {
    pub fn new(tree: T, rules: &'a CompiledRules, budget: &'a Budget) -> Self {
        let patience = if budget.is_cancelled() { GUESSES_WITHOUT_TIME } else { tree.patience() };
        Self { tree, patience, learner: None, rules, budget }
    }

    fn count(
        &mut self,
        trial: Option<(usize, Digits)>,
        limit: u64,
        found: &mut Found,
    ) -> Result<(), OutOfTime> {
        self.tree.restart(trial);
        let can_learn = Learner::can_state(self.rules);
        let mut attempt = GUESSES_IN_FIRST_ATTEMPT;
        while found.count < limit {
            let guesses = if can_learn { self.patience } else { attempt };
            match self.tree.descend(Order::Fastest, guesses, self.budget)? {
                Stop::Solved => {}
                Stop::Exhausted => break,
                Stop::Stalled if !can_learn => {
                    attempt = attempt.saturating_mul(2);
                    self.tree.start_afresh();
                    continue;
                }
                Stop::Stalled if found.count == 1 && limit == 2 => {
                    // One question about the whole is easier than one about each pending board.
                    self.tree.restart(trial);
                    found.count += u64::from(self.ask_learner(found.first.as_ref())?.is_some());
                    break;
                }
                Stop::Stalled => {
                    if found.count == 0 {
                        self.tree.restart(trial);
                    }
                    let Some(witness) = self.ask_learner(None)? else {
                        self.tree.drop_board();
                        continue;
                    };
                    // Walking to the witness leaves the rest of its board pending, so that counts stay exact.
                    self.tree.descend(Order::Toward(&witness), usize::MAX, self.budget)?;
                }
            }
            found.count += 1;
            found.first.get_or_insert_with(|| self.tree.solution());
            if found.count.is_multiple_of(16) {
                self.budget.check()?;
            }
        }
        Ok(())
    }

    /// A solution of the next pending board.
    fn ask_learner(&mut self, except: Option<&Grid>) -> Result<Option<Vec<u8>>, OutOfTime> {
        self.budget.check()?;
        self.patience = self.patience.min(GUESSES_WHILE_LEARNING);
        let Some(board) = self.tree.next_board() else { return Ok(None) };
        let learner = match &mut self.learner {
            Some(learner) => learner,
            none => none.insert(Box::new(Learner::new(self.rules, &self.tree.root(), self.budget)?)),
        };
        learner.solve(&board, except)
    }
}

/// The engine of a puzzle whose time ran out before it was built.
impl Engine for OutOfTime {
    fn search(&mut self, _: Option<(usize, Digits)>, _: u64) -> Found {
        Found { out_of_time: true, ..Found::default() }
    }

    fn restrict(&mut self, _: usize, _: Digits) {}

    fn first_in_row_order(&mut self) -> Option<Grid> {
        None
    }
}

impl<T: Tree> Engine for Search<'_, T> {
    fn search(&mut self, trial: Option<(usize, Digits)>, limit: u64) -> Found {
        let mut found = Found::default();
        found.out_of_time = self.count(trial, limit, &mut found).is_err();
        found
    }

    fn restrict(&mut self, cell: usize, allowed: Digits) {
        self.tree.restrict(cell, allowed);
    }

    fn favour(&mut self, digits: &[Digits]) {
        self.tree.favour(digits);
    }

    fn first_in_row_order(&mut self) -> Option<Grid> {
        self.tree.restart(None);
        let stop = self.tree.descend(Order::RowByRow, GUESSES_IN_ROW_ORDER, self.budget);
        matches!(stop, Ok(Stop::Solved)).then(|| self.tree.solution())
    }
}
