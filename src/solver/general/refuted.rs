//! What a search has been through before it started afresh, so that it needn't go through it again.

use crate::model::Digits;
use crate::rules::{Candidates, Contradiction};

/// A step on the way down from the root.
#[derive(Clone, Copy)]
pub struct Decision {
    pub cell: usize,
    pub allowed: Digits,
    /// Whether the cell's other digits have been searched, given the guesses before this step.
    pub is_forced: bool,
}

/// The paths on which earlier attempts stood when they were given up.
#[derive(Default)]
pub struct Refuted(Vec<Vec<Decision>>);

impl Refuted {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, path: &[Decision]) {
        self.0.push(path.to_vec());
    }

    /// A board that agrees with a path's first guesses is held to what those forced.
    pub fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        for path in &self.0 {
            for &Decision { cell, allowed, is_forced } in path {
                if is_forced {
                    board.keep(cell, allowed)?;
                } else if !(board.of(cell) - allowed).is_empty() {
                    break;
                }
            }
        }
        Ok(())
    }
}
