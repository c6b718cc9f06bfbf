//! The engine for one classic 9×9 puzzle.

mod board;
mod branch;
mod descend;
mod propagate;
pub(super) mod triads;
mod units;

use self::board::ClassicBoard;
use self::descend::Descend;
pub use self::units::ClassicUnits;
use super::search::{Order, Stop, Tree};
use super::vector::Backend;
use crate::budget::{Budget, OutOfTime};
use crate::model::{ClassicGrid, Digits, Grid};

/// The clock is read once for so many guesses, which take under a millisecond.
const GUESSES_AT_A_TIME: usize = 1000;

pub struct Classic {
    /// The puzzle, which each search starts from.
    root: ClassicBoard,
    /// The solution that was found last.
    solved: ClassicBoard,
    pending: Vec<ClassicBoard>,
    backend: Backend,
    /// How many masks the puzzle has. A mask holds one cell to some digits, as pencil marks do.
    masks: usize,
}

impl Classic {
    pub fn new(givens: &ClassicGrid, backend: Backend) -> Self {
        let root = ClassicBoard::new(givens);
        Self { root, solved: root, pending: Vec::with_capacity(32), backend, masks: 0 }
    }

    /// Holds each cell of the `masks` to its digits.
    pub fn masked(mut self, masks: impl Iterator<Item = (usize, Digits)>) -> Self {
        for (cell, allowed) in masks {
            self.root.restrict(cell, allowed);
            self.masks += 1;
        }
        self
    }
}

impl Tree for Classic {
    /// The hardest proper puzzles rarely need more; a sparse grid that hides a contradiction can need millions.
    /// Puzzles of nothing but pencil marks can be hundreds of times harder, and still quicker by guessing.
    fn patience(&self) -> usize {
        GUESSES_AT_A_TIME + 200 * self.masks.min(81).pow(2)
    }

    fn restart(&mut self, trial: Option<(usize, Digits)>) {
        let mut board = self.root;
        if let Some((cell, allowed)) = trial {
            board.restrict(cell, allowed);
        }
        self.pending.clear();
        self.pending.push(board);
    }

    fn descend(&mut self, order: Order, mut guesses_left: usize, budget: &Budget) -> Result<Stop, OutOfTime> {
        loop {
            let guesses = guesses_left.min(GUESSES_AT_A_TIME);
            guesses_left -= guesses;
            match self.backend.run(Descend {
                pending: &mut self.pending,
                solved: &mut self.solved,
                order,
                guesses,
            }) {
                Stop::Stalled if guesses_left > 0 => budget.check()?,
                stop => return Ok(stop),
            }
        }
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

    /// The puzzle's candidates after propagation, since writing clauses for those that it removes would take far
    /// longer. A search with no guesses does just that.
    fn root(&self) -> Vec<Digits> {
        let mut pending = vec![self.root];
        let mut solved = self.root;
        self.backend.run(Descend {
            pending: &mut pending,
            solved: &mut solved,
            order: Order::Fastest,
            guesses: 0,
        });
        pending.pop().unwrap_or(solved).candidates().into()
    }

    fn restrict(&mut self, cell: usize, allowed: Digits) {
        self.root.restrict(cell, allowed);
    }
}
