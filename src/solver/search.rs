//! Counting solutions on any backtracking tree, with the guard against slow tails.
//!
//! Backtracking can spend hours under one bad guess, and clause learning is far slower on some rules and far quicker
//! on others. So after a stall they take turns, in slices that grow: the cost stays near that of the better one.

use super::Status;
use super::learner::{Learner, Share, Verdict};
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

/// Holds one cell to some digits, for one search.
type Trial = Option<(usize, Digits)>;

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
    fn restart(&mut self, trial: Trial);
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
    fn search(&mut self, trial: Trial, limit: u64) -> Found;
    /// Holds a cell to some digits, for all later searches.
    fn restrict(&mut self, cell: usize, allowed: Digits);
    /// Has later searches try these digits of each cell first, if it can.
    fn favour(&mut self, _digits: &[Digits]) {}
    /// The smallest solution, if there is a quick way to it.
    fn first_in_row_order(&mut self) -> Option<Grid>;
    /// Candidates that hold all the puzzle's solutions.
    fn root(&self) -> Vec<Digits> {
        Vec::new()
    }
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
    fn add(&mut self, solution: Grid) {
        self.count += 1;
        self.first.get_or_insert(solution);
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

pub struct Search<'a, T> {
    pub(super) tree: T,
    pub patience: usize,
    /// What clause learning gets, unless the rules can't be put as clauses.
    share: Option<Share>,
    learner: Option<Box<Learner>>,
    rules: &'a CompiledRules,
    pub(super) budget: &'a Budget,
}

impl<'a, T: Tree> Search<'a, T> {
    pub fn new(tree: T, rules: &'a CompiledRules, budget: &'a Budget) -> Self {
        let patience = if budget.is_cancelled() { GUESSES_WITHOUT_TIME } else { tree.patience() };
        Self { tree, patience, share: Share::under(rules), learner: None, rules, budget }
    }

    fn count(&mut self, trial: Trial, limit: u64, found: &mut Found) -> Result<(), OutOfTime> {
        // A higher limit starts as a limit of two does, and so never leaves the status less certain.
        let unmet = self.settle(trial, limit.min(2), found)?;
        if found.count < 2 || limit == 2 {
            return Ok(());
        }
        let mut count = unmet.map_or(Ok(2), |second| self.walk_to(&second, trial).map(|()| 1))?;
        let outcome = self.count_on(limit, &mut count);
        found.count = count.max(2);
        outcome
    }

    /// Starts the tree again beside a solution, where others are soon found. All of those are then pending.
    fn walk_to(&mut self, solution: &Grid, trial: Trial) -> Result<(), OutOfTime> {
        self.tree.restart(trial);
        self.tree.descend(Order::Toward(solution.cells()), usize::MAX, self.budget).map(drop)
    }

    /// Finds one solution or two, or that there are fewer. Both searches work on the whole question, and share only
    /// the first solution. Returns the last one, if clause learning found it and the tree hasn't met it.
    fn settle(&mut self, trial: Trial, limit: u64, found: &mut Found) -> Result<Option<Grid>, OutOfTime> {
        self.tree.restart(trial);
        let mut guesses = self.first_slice();
        while found.count < limit {
            match self.tree.descend(Order::Fastest, guesses, self.budget)? {
                Stop::Solved => {
                    found.add(self.tree.solution());
                    continue;
                }
                Stop::Exhausted => break,
                Stop::Stalled => {}
            }
            let verdict = match self.share {
                Some(share) => {
                    let mut board = self.tree.root();
                    trial.into_iter().for_each(|(cell, allowed)| board[cell] &= allowed);
                    self.ask_learner(&board, found.first.as_ref(), share.of(guesses))?
                }
                None => Verdict::Undecided,
            };
            match verdict {
                Verdict::Solution(solution) => {
                    found.add(solution.clone());
                    if found.count == limit {
                        return Ok(Some(solution));
                    }
                    self.walk_to(&solution, trial)?;
                    guesses = self.first_slice();
                }
                Verdict::NoSolution => break,
                Verdict::Undecided => {
                    guesses = guesses.saturating_mul(2).max(1);
                    self.tree.start_afresh();
                }
            }
        }
        Ok(None)
    }

    /// Counts the solutions of the pending boards. Clause learning is asked about the next of them alone.
    fn count_on(&mut self, limit: u64, count: &mut u64) -> Result<(), OutOfTime> {
        let mut guesses = self.first_slice();
        while *count < limit {
            match self.tree.descend(Order::Fastest, guesses, self.budget)? {
                Stop::Solved => {}
                Stop::Exhausted => break,
                Stop::Stalled => {
                    let verdict = match self.share.zip(self.tree.next_board()) {
                        Some((share, board)) => self.ask_learner(&board, None, share.of(guesses))?,
                        None => {
                            self.tree.start_afresh();
                            Verdict::Undecided
                        }
                    };
                    match verdict {
                        // Walking to it leaves the rest of its board pending, so that the count stays exact.
                        Verdict::Solution(known) => {
                            self.tree.descend(Order::Toward(known.cells()), usize::MAX, self.budget)?;
                        }
                        Verdict::NoSolution => {
                            self.tree.drop_board();
                            continue;
                        }
                        Verdict::Undecided => {
                            guesses = guesses.saturating_mul(2).max(1);
                            continue;
                        }
                    }
                }
            }
            *count += 1;
            if count.is_multiple_of(16) {
                self.budget.check()?;
            }
        }
        Ok(())
    }

    fn first_slice(&self) -> usize {
        match (self.share, &self.learner) {
            (None, _) => GUESSES_IN_FIRST_ATTEMPT,
            (Some(_), None) => self.patience,
            (Some(_), Some(_)) => self.patience.min(GUESSES_WHILE_LEARNING),
        }
    }

    fn ask_learner(
        &mut self,
        board: &[Digits],
        except: Option<&Grid>,
        propagations: usize,
    ) -> Result<Verdict, OutOfTime> {
        self.budget.check()?;
        let learner = match &mut self.learner {
            Some(learner) => learner,
            none => none.insert(Box::new(Learner::new(self.rules, &self.tree.root(), self.budget)?)),
        };
        learner.solve(board, except, propagations, self.rules)
    }
}

/// The engine of a puzzle whose time ran out before it was built.
impl Engine for OutOfTime {
    fn search(&mut self, _: Trial, _: u64) -> Found {
        Found { out_of_time: true, ..Found::default() }
    }

    fn restrict(&mut self, _: usize, _: Digits) {}

    fn first_in_row_order(&mut self) -> Option<Grid> {
        None
    }
}

impl<T: Tree> Engine for Search<'_, T> {
    fn search(&mut self, trial: Trial, limit: u64) -> Found {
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

    fn root(&self) -> Vec<Digits> {
        self.tree.root()
    }

    fn first_in_row_order(&mut self) -> Option<Grid> {
        self.tree.restart(None);
        let stop = self.tree.descend(Order::RowByRow, GUESSES_IN_ROW_ORDER, self.budget);
        matches!(stop, Ok(Stop::Solved)).then(|| self.tree.solution())
    }
}
