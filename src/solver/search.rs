//! Counting solutions on any backtracking tree, with the guard against slow tails.
//!
//! Backtracking can spend hours under one bad guess, and clause learning is far slower on some rules and far quicker
//! on others. So after a stall they take turns, in slices that grow: the cost stays near that of the better one.

use super::learner::{Learner, Verdict};
use super::listing::Listing;
use super::share::Share;
use super::status::Status;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid};
use crate::rules::CompiledRules;

/// The first slice of guesses where there is no clause learning. Each later one is twice as long.
const GUESSES_IN_FIRST_ATTEMPT: usize = 100;
/// The cap on a puzzle that has stalled before, and whose clauses are therefore loaded.
const GUESSES_WHILE_LEARNING: usize = 200;
/// A search that starts with no time still makes a few guesses, which is all that most puzzles take.
const GUESSES_WITHOUT_TIME: usize = 24;
/// Row order usually runs straight to a solution. Where it doesn't, it can take very long.
const GUESSES_IN_ROW_ORDER: usize = 300;

/// While solutions are counted, the clock is read once for so many.
const SOLUTIONS_PER_CHECK: u64 = 16;

/// Holds one cell to some digits, for one search.
pub type Trial = Option<(usize, Digits)>;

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

/// Why a descent of the tree ended.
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
    /// The solution that `descend` last stopped at.
    fn solution(&self) -> Grid;
    /// The candidates of the last pending board.
    fn next_board(&self) -> Option<Vec<Digits>>;
    /// Discards the last pending board.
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
    fn search(&mut self, trial: Trial, limit: u64) -> Found {
        self.list(trial, limit, &mut Listing::default())
    }
    /// Searches likewise, and notes each solution once in the `listing`, in place of any that it had. If time runs out,
    /// that may have fewer than were counted.
    fn list(&mut self, trial: Trial, limit: u64, listing: &mut Listing) -> Found;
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
    pub fn add(&mut self, solution: Grid, listing: &mut Listing) {
        listing.add(|| solution.clone());
        self.count += 1;
        self.first.get_or_insert(solution);
    }

    /// What the count means, for a search with a limit of two or more on a grid without conflicts.
    pub fn status(&self) -> Status {
        match self.count {
            2.. => Status::Multiple,
            _ if self.out_of_time => Status::Unknown,
            1 => Status::Unique,
            0 => Status::Unsolvable,
        }
    }
}

/// An engine that lets backtracking on a tree take turns with clause learning.
pub struct Search<'a, T> {
    pub(super) tree: T,
    /// How many guesses the tree gets before clause learning has its first turn.
    pub patience: usize,
    /// How long a turn clause learning gets. It gets none if the rules can't be put as clauses.
    share: Option<Share>,
    /// The clauses, which are written at the first stall.
    learner: Option<Box<Learner>>,
    rules: &'a CompiledRules,
    pub(super) budget: &'a Budget,
}

impl<'a, T: Tree> Search<'a, T> {
    pub fn new(tree: T, rules: &'a CompiledRules, budget: &'a Budget) -> Self {
        let patience = if budget.is_cancelled() { GUESSES_WITHOUT_TIME } else { tree.patience() };
        Self { tree, patience, share: Share::under(rules), learner: None, rules, budget }
    }

    /// Counts solutions up to `limit` into `found`, which keeps what was counted even if time runs out.
    fn count(
        &mut self,
        trial: Trial,
        limit: u64,
        found: &mut Found,
        listing: &mut Listing,
    ) -> Result<(), OutOfTime> {
        listing.clear();
        // A higher limit starts as a limit of two does, and so never leaves the status less certain.
        let learnt_solution = self.find_up_to_two(trial, limit.min(2), found, listing)?;
        if found.count < 2 || limit == 2 {
            return Ok(());
        }
        let mut met_by_tree = 2;
        if let Some(second) = learnt_solution {
            // The tree starts again at this solution, so it has still to meet the first one.
            self.restart_at(&second, trial)?;
            met_by_tree = 1;
            listing.clear();
            listing.add(|| second);
        }
        let outcome = self.count_pending(limit, &mut met_by_tree, listing);
        found.count = met_by_tree.max(2);
        outcome
    }

    /// Starts the tree again and walks it to a known `solution`. All other solutions are then pending, and those
    /// near this one are soon found.
    fn restart_at(&mut self, solution: &Grid, trial: Trial) -> Result<(), OutOfTime> {
        self.tree.restart(trial);
        self.walk_to(solution)
    }

    /// Walks the tree to a `solution` that lies on its next board, and leaves the rest of that board pending.
    fn walk_to(&mut self, solution: &Grid) -> Result<(), OutOfTime> {
        self.tree.descend(Order::Toward(solution.cells()), usize::MAX, self.budget)?;
        Ok(())
    }

    /// Finds as many solutions as the `limit`, which is one or two, or shows that there are fewer.
    ///
    /// The tree and the learner both work on the whole question, and share only the first solution. If the learner
    /// found the last solution, the tree hasn't met it, and it is returned.
    fn find_up_to_two(
        &mut self,
        trial: Trial,
        limit: u64,
        found: &mut Found,
        listing: &mut Listing,
    ) -> Result<Option<Grid>, OutOfTime> {
        self.tree.restart(trial);
        let mut guesses = self.first_slice();
        while found.count < limit {
            match self.tree.descend(Order::Fastest, guesses, self.budget)? {
                Stop::Solved => found.add(self.tree.solution(), listing),
                Stop::Exhausted => break,
                Stop::Stalled => match self.learn_about_puzzle(trial, found.first.as_ref(), guesses)? {
                    Verdict::Solution(solution) => {
                        found.add(solution.clone(), listing);
                        if found.count == limit {
                            return Ok(Some(solution));
                        }
                        self.restart_at(&solution, trial)?;
                        guesses = self.first_slice();
                    }
                    Verdict::NoSolution => break,
                    Verdict::Undecided => {
                        guesses = next_slice(guesses);
                        self.tree.start_afresh();
                    }
                },
            }
        }
        Ok(None)
    }

    /// Adds the solutions of the pending boards to `count`, up to `limit`.
    fn count_pending(&mut self, limit: u64, count: &mut u64, listing: &mut Listing) -> Result<(), OutOfTime> {
        let mut guesses = self.first_slice();
        while *count < limit {
            match self.tree.descend(Order::Fastest, guesses, self.budget)? {
                Stop::Solved => {}
                Stop::Exhausted => break,
                Stop::Stalled => match self.learn_about_next_board(guesses)? {
                    // Walking to it leaves the rest of its board pending, so that the count stays exact.
                    Verdict::Solution(solution) => self.walk_to(&solution)?,
                    Verdict::NoSolution => {
                        self.tree.drop_board();
                        continue;
                    }
                    Verdict::Undecided => {
                        guesses = next_slice(guesses);
                        continue;
                    }
                },
            }
            *count += 1;
            listing.add(|| self.tree.solution());
            if count.is_multiple_of(SOLUTIONS_PER_CHECK) {
                self.budget.check()?;
            }
        }
        Ok(())
    }

    /// How many guesses the tree gets before a search counts as stalled for the first time.
    fn first_slice(&self) -> usize {
        if self.share.is_none() {
            GUESSES_IN_FIRST_ATTEMPT
        } else if self.learner.is_some() {
            self.patience.min(GUESSES_WHILE_LEARNING)
        } else {
            self.patience
        }
    }

    /// Gives clause learning a turn at finding a solution of the whole puzzle other than `except`. The turn is in
    /// proportion to the `guesses` that the tree has just had.
    pub fn learn_about_puzzle(
        &mut self,
        trial: Trial,
        except: Option<&Grid>,
        guesses: usize,
    ) -> Result<Verdict, OutOfTime> {
        let Some(share) = self.share else { return Ok(Verdict::Undecided) };
        self.ask_learner(&self.board_under(trial), except, share.propagations_for(guesses))
    }

    /// Candidates that hold all solutions under a `trial`.
    pub fn board_under(&self, trial: Trial) -> Vec<Digits> {
        let mut board = self.tree.root();
        if let Some((cell, allowed)) = trial {
            board[cell] &= allowed;
        }
        board
    }

    /// Gives clause learning a turn at the next pending board alone. Where it can't have one, the tree starts afresh.
    fn learn_about_next_board(&mut self, guesses: usize) -> Result<Verdict, OutOfTime> {
        if let Some(share) = self.share
            && let Some(board) = self.tree.next_board()
        {
            return self.ask_learner(&board, None, share.propagations_for(guesses));
        }
        self.tree.start_afresh();
        Ok(Verdict::Undecided)
    }

    /// Asks the learner for a solution of a `board` other than `except`. The first question builds the learner.
    fn ask_learner(
        &mut self,
        board: &[Digits],
        except: Option<&Grid>,
        propagations: usize,
    ) -> Result<Verdict, OutOfTime> {
        self.budget.check()?;
        let learner = match self.learner.take() {
            Some(learner) => learner,
            None => Box::new(Learner::new(self.rules, &self.tree.root(), self.budget)?),
        };
        self.learner.insert(learner).solve(board, except, propagations, self.rules)
    }
}

/// After a turn in which neither search settled the question, the next turn is twice as long.
fn next_slice(guesses: usize) -> usize {
    guesses.saturating_mul(2).max(1)
}

/// The engine of a puzzle whose time ran out before it was built.
impl Engine for OutOfTime {
    fn list(&mut self, _: Trial, _: u64, listing: &mut Listing) -> Found {
        listing.clear();
        Found { out_of_time: true, ..Found::default() }
    }

    fn restrict(&mut self, _: usize, _: Digits) {}

    fn first_in_row_order(&mut self) -> Option<Grid> {
        None
    }
}

impl<T: Tree> Engine for Search<'_, T> {
    fn list(&mut self, trial: Trial, limit: u64, listing: &mut Listing) -> Found {
        let mut found = Found::default();
        found.out_of_time = self.count(trial, limit, &mut found, listing).is_err();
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
