//! The engine for one classic 9×9 puzzle.

mod board;
mod descend;
mod propagate;

use self::board::Board;
use self::descend::{Descend, Order, Stop};
use super::learner::Learner;
use super::vector::Backend;
use super::{Budget, Engine, Found, OutOfTime};
use crate::puzzle::{Digits, Grid, Line, Rules};

/// The hardest proper puzzles need fewer guesses; a sparse grid that hides a contradiction can need millions.
const GUESSES_BEFORE_LEARNING: usize = 3000;
/// The same, on a puzzle that has stalled before and whose clauses are therefore loaded.
const GUESSES_WHILE_LEARNING: usize = 200;
/// Row order usually runs straight to a solution. Where it doesn't, it can take very long.
const GUESSES_IN_ROW_ORDER: usize = 300;

pub struct Classic<'a> {
    root: Board,
    pending: Vec<Board>,
    learner: Option<Box<Learner>>,
    /// The guesses without a solution after which clause learning takes over.
    pub patience: usize,
    backend: Backend,
    budget: &'a Budget,
}

impl<'a> Classic<'a> {
    pub fn new(givens: &Line, backend: Backend, budget: &'a Budget) -> Self {
        Self {
            root: Board::new(givens),
            pending: Vec::new(),
            learner: None,
            patience: GUESSES_BEFORE_LEARNING,
            backend,
            budget,
        }
    }

    fn descend(&mut self, order: Order, guesses: usize) -> Stop {
        self.backend.run(Descend { pending: &mut self.pending, order, guesses })
    }

    fn start_from(&mut self, board: Board) {
        self.pending.clear();
        self.pending.push(board);
    }

    /// The next solution among the pending boards. `whole` is a board that covers just those, if one does.
    fn next_solution(&mut self, whole: Option<&Board>) -> Result<Option<Line>, OutOfTime> {
        match self.descend(Order::Fastest, self.patience) {
            Stop::Solved(solution) => return Ok(Some(solution)),
            Stop::Exhausted => return Ok(None),
            Stop::Stalled => {}
        }
        self.patience = self.patience.min(GUESSES_WHILE_LEARNING);
        if let Some(&whole) = whole {
            self.start_from(whole);
        }
        while let Some(board) = self.pending.last() {
            let learner = match &mut self.learner {
                Some(learner) => learner,
                none => none.insert(Box::new(Learner::new(
                    Rules::classic(),
                    &self.root.candidates(),
                    self.budget,
                )?)),
            };
            let Some(witness) = learner.solve(&board.candidates())? else {
                self.pending.pop();
                continue;
            };
            // Walking to the witness leaves the rest of its board pending, so that counts stay exact.
            if let Stop::Solved(solution) = self.descend(Order::Toward(&witness), usize::MAX) {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }
}

impl Engine for Classic<'_> {
    fn search(&mut self, trial: Option<(usize, Digits)>, limit: u64) -> Found {
        let mut start = self.root;
        if let Some((cell, allowed)) = trial {
            start.restrict(cell, allowed);
        }
        self.start_from(start);
        let mut found = Found::default();
        while found.count < limit {
            let in_time = if found.count % 16 == 15 { self.budget.check() } else { Ok(()) };
            match in_time.and_then(|()| self.next_solution((found.count == 0).then_some(&start))) {
                Ok(Some(solution)) => found.record(|| Grid::from_line(&solution)),
                Ok(None) => break,
                Err(OutOfTime) => return found.cut_short(),
            }
        }
        found
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.root.restrict(cell, Digits::only(digit));
    }

    fn first_in_row_order(&mut self) -> Option<Grid> {
        self.start_from(self.root);
        match self.descend(Order::RowByRow, GUESSES_IN_ROW_ORDER) {
            Stop::Solved(solution) => Some(Grid::from_line(&solution)),
            Stop::Exhausted | Stop::Stalled => None,
        }
    }
}
