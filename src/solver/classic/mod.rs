//! The engine for one classic 9×9 puzzle.

mod board;
mod branch;
mod descend;
mod propagate;
pub(super) mod triads;

use self::board::Board;
use self::descend::Descend;
use super::search::{Order, Stop, Tree};
use super::vector::Backend;
use crate::budget::{Budget, OutOfTime};
use crate::model::{ClassicGrid, Digits, Grid};

pub struct Classic {
    root: Board,
    solved: Board,
    pending: Vec<Board>,
    backend: Backend,
}

impl Classic {
    pub fn new(givens: &ClassicGrid, backend: Backend) -> Self {
        let root = Board::new(givens);
        Self { root, solved: root, pending: Vec::with_capacity(32), backend }
    }
}

impl Tree for Classic {
    /// The hardest proper puzzles rarely need more; a sparse grid that hides a contradiction can need millions.
    const PATIENCE: usize = 1000;

    fn restart(&mut self, trial: Option<(usize, Digits)>) {
        let mut board = self.root;
        if let Some((cell, allowed)) = trial {
            board.restrict(cell, allowed);
        }
        self.pending.clear();
        self.pending.push(board);
    }

    /// A whole allowance of guesses takes under a millisecond, so the clock isn't read.
    fn descend(&mut self, order: Order, guesses: usize, _: &Budget) -> Result<Stop, OutOfTime> {
        Ok(self.backend.run(Descend { pending: &mut self.pending, solved: &mut self.solved, order, guesses }))
    }

    fn solution(&self) -> Grid {
        Grid::from_classic(&self.solved.solution())
    }

    fn next_board(&self) -> Option<Vec<Digits>> {
        self.pending.last().map(|board| board.candidates().into())
    }

    fn drop_board(&mut self) {
        self.pending.pop();
    }

    /// Propagated, since writing clauses for the candidates that this removes would take far longer.
    fn root(&self) -> Vec<Digits> {
        let (mut pending, mut solved) = (vec![self.root], self.root);
        self.backend.run(Descend {
            pending: &mut pending,
            solved: &mut solved,
            order: Order::Fastest,
            guesses: 0,
        });
        pending.pop().unwrap_or(solved).candidates().into()
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.root.restrict(cell, Digits::only(digit));
    }
}
