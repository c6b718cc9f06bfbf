//! The engine for every size and rule. It knows rules only as groups and pruners.

mod blame;
mod propagate;

use self::blame::Blame;
use self::propagate::Propagator;
use super::search::{Order, Stop, Tree};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid};
use crate::rules::CompiledRules;
use crate::rules::{Candidates, Pruner};

pub struct General<'a> {
    size: usize,
    propagator: Propagator<'a>,
    /// The puzzle after propagation, unless that met a contradiction.
    root: Option<Vec<Digits>>,
    board: Candidates,
    /// The pending boards end to end, and for each the narrowing that it has yet to get.
    pending: Vec<Digits>,
    narrowings: Vec<(usize, Digits)>,
    blame: Blame<'a>,
}

impl<'a> General<'a> {
    pub fn new(grid: &Grid, rules: &'a CompiledRules, pruners: &'a [Box<dyn Pruner>]) -> Self {
        let all = Digits::up_to(grid.size());
        let candidates = grid.cells().iter().map(|&digit| if digit == 0 { all } else { Digits::only(digit) });
        let mut board = Candidates { digits: candidates.collect(), changed: Vec::new() };
        let mut propagator = Propagator::new(rules, pruners);
        let root = propagator.start(&mut board).ok().map(|()| board.digits.clone());
        let blame = Blame::new(propagator.constraints(), board.digits.len());
        Self {
            size: grid.size(),
            propagator,
            root,
            board,
            pending: Vec::new(),
            narrowings: Vec::new(),
            blame,
        }
    }

    /// Narrows a cell of the board and propagates. False on a contradiction.
    fn narrow(&mut self, cell: usize, allowed: Digits) -> bool {
        self.board.changed.clear();
        if self.board.keep(cell, allowed).and_then(|()| self.propagator.propagate(&mut self.board)).is_ok() {
            return true;
        }
        self.blame.add(cell, self.propagator.culprit());
        false
    }

    fn postpone(&mut self, cell: usize, allowed: Digits) {
        self.pending.extend(&self.board.digits);
        self.narrowings.push((cell, allowed));
    }

    fn last_board(&self) -> usize {
        self.pending.len().saturating_sub(self.size * self.size)
    }
}

impl Tree for General<'_> {
    const PATIENCE: usize = 1000;

    fn restart(&mut self, trial: Option<(usize, Digits)>) {
        self.pending.clear();
        self.narrowings.clear();
        if let Some(root) = &self.root {
            self.pending.extend(root);
            self.narrowings.push(trial.unwrap_or((0, root[0])));
        }
    }

    fn descend(&mut self, order: Order, guesses: usize, budget: &Budget) -> Result<Stop, OutOfTime> {
        let mut made = 0_usize;
        while let Some((mut cell, mut allowed)) = self.narrowings.pop() {
            let start = self.last_board();
            self.board.digits.copy_from_slice(&self.pending[start..]);
            self.pending.truncate(start);
            while self.narrow(cell, allowed) {
                let choice = match order {
                    Order::RowByRow => self.board.digits.iter().position(|digits| digits.has_several()),
                    // A cell whose digit has just failed is seen through, which keeps the tree narrow.
                    Order::Fastest if made > 0 && self.board.of(cell).has_several() => Some(cell),
                    Order::Fastest | Order::Toward(_) => self.blame.choose(&self.board.digits),
                };
                let Some(choice) = choice else {
                    match self.propagator.confirm(&mut self.board) {
                        Ok(()) => return Ok(Stop::Solved),
                        Err(_) => break,
                    }
                };
                let digits = self.board.of(choice);
                if made == guesses {
                    self.postpone(choice, digits);
                    return Ok(Stop::Stalled);
                }
                made += 1;
                if made.is_multiple_of(16) {
                    budget.check()?;
                }
                let digit =
                    if let Order::Toward(solution) = order { solution[choice] } else { digits.first() };
                (cell, allowed) = (choice, Digits::only(digit));
                self.postpone(cell, digits - allowed);
            }
        }
        Ok(Stop::Exhausted)
    }

    fn solution(&self) -> Grid {
        Grid::new(self.size, self.board.digits.iter().map(|digits| digits.first()).collect())
    }

    fn next_board(&self) -> Option<Vec<Digits>> {
        let &(cell, allowed) = self.narrowings.last()?;
        let mut board = self.pending[self.last_board()..].to_vec();
        board[cell] &= allowed;
        Some(board)
    }

    fn drop_board(&mut self) {
        self.narrowings.pop();
        self.pending.truncate(self.last_board());
    }

    fn root(&self) -> Vec<Digits> {
        self.root.clone().unwrap_or_default()
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.root = self.root.take().and_then(|root| {
            self.board.digits = root;
            self.narrow(cell, Digits::only(digit)).then(|| self.board.digits.clone())
        });
    }
}
