//! What a search has been through before it started afresh, so that it needn't go through it again.

use crate::model::Digits;
use crate::rules::{Candidates, Contradiction};

/// A step on the way down from the root, which holds a cell to some digits.
#[derive(Clone, Copy)]
pub struct Decision {
    pub cell: usize,
    pub allowed: Digits,
    /// Whether the cell's other digits have been searched, given the guesses before this step. If not, it is a guess.
    pub is_forced: bool,
    /// Whether the search branched on a digit's places in a unit, and not on the cell's digits.
    pub is_about_places: bool,
}

impl Decision {
    /// A decision that has no alternative.
    pub fn forced(cell: usize, allowed: Digits) -> Self {
        Self { cell, allowed, is_forced: true, is_about_places: false }
    }
}

/// The paths on which earlier attempts stood when they were given up.
#[derive(Default)]
pub struct Refuted {
    paths: Vec<Vec<Decision>>,
}

impl Refuted {
    pub fn clear(&mut self) {
        self.paths.clear();
    }

    pub fn add(&mut self, path: &[Decision]) {
        self.paths.push(path.to_vec());
    }

    /// Removes the candidates that earlier attempts have searched. It follows each path for as long as the board
    /// agrees with the path's guesses, and applies the forced decisions on the way.
    pub fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        for path in &self.paths {
            for &Decision { cell, allowed, is_forced, .. } in path {
                if is_forced {
                    board.keep(cell, allowed)?;
                    continue;
                }
                let agrees_with_guess = (board.of(cell) - allowed).is_empty();
                if !agrees_with_guess {
                    break;
                }
            }
        }
        Ok(())
    }
}
