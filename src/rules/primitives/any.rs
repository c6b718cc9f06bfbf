//! At least one of some lists of primitives holds.

use std::mem::take;

use super::workspace::NarrowedCell;
use super::{Candidates, Contradiction, Primitive, Propagator, Surroundings};
use crate::model::Digits;

/// Copying the candidates of this many cells costs about as much as looking at one.
const CELLS_COPIED_PER_LOOK: usize = 8;

pub struct Any {
    cells: Vec<usize>,
    alternatives: Vec<Alternative>,
    cost: usize,
}

/// The propagators of one list of primitives.
struct Alternative {
    propagators: Vec<Box<dyn Propagator>>,
    /// Choices within the choice. They run just once, or the work would multiply with each level.
    nested: Vec<Box<dyn Propagator>>,
}

impl Any {
    pub fn new(cells: &[usize], alternatives: &[Vec<Primitive>], surroundings: &Surroundings) -> Self {
        let alternatives: Vec<Alternative> =
            alternatives.iter().map(|primitives| Alternative::new(primitives, surroundings)).collect();
        let copying_cost = alternatives.len() * surroundings.topology.cell_count() / CELLS_COPIED_PER_LOOK;
        let pruning_cost: usize = alternatives.iter().map(Alternative::cost).sum();
        Self { cells: cells.into(), alternatives, cost: copying_cost + pruning_cost }
    }

    /// Tries each alternative on the `trial` board, which starts as a copy of `board`. It lists in `narrowed_by_all`
    /// the cells that all possible alternatives narrow. It is a contradiction if none is possible.
    fn try_alternatives(
        &self,
        board: &Candidates,
        trial: &mut Candidates,
        narrowed_by_all: &mut Vec<NarrowedCell>,
    ) -> Result<(), Contradiction> {
        let mut is_any_possible = false;
        for alternative in &self.alternatives {
            if alternative.prune(trial).is_ok() {
                if !is_any_possible {
                    let narrowed =
                        trial.changed.iter().map(|&cell| NarrowedCell { cell, digits: Digits::NONE });
                    narrowed_by_all.extend(narrowed);
                    is_any_possible = true;
                }
                // A cell drops out once each of its candidates is left by some alternative.
                narrowed_by_all.retain_mut(|narrowed| {
                    narrowed.digits |= trial.of(narrowed.cell);
                    narrowed.digits != board.of(narrowed.cell)
                });
                if narrowed_by_all.is_empty() {
                    break;
                }
            }
            // The next alternative starts from the board as it was.
            for cell in trial.changed.drain(..) {
                trial.digits[cell] = board.of(cell);
            }
        }
        if is_any_possible { Ok(()) } else { Err(Contradiction) }
    }
}

impl Alternative {
    fn new(primitives: &[Primitive], outer: &Surroundings) -> Self {
        let inner = outer.within(primitives);
        let mut propagators = Vec::new();
        let mut nested = Vec::new();
        for primitive in primitives {
            let propagator = primitive.propagator_in(&inner);
            if matches!(primitive, Primitive::Any(..)) {
                nested.push(propagator);
            } else {
                propagators.push(propagator);
            }
        }
        Self { propagators, nested }
    }

    fn cost(&self) -> usize {
        self.propagators.iter().chain(&self.nested).map(|propagator| propagator.cost()).sum()
    }

    /// Runs the propagators forth, and back too if that changed anything. Then runs the nested choices.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        for propagator in &self.propagators {
            propagator.prune(board)?;
        }
        if !board.changed.is_empty() {
            // The last one has only just run.
            for propagator in self.propagators.iter().rev().skip(1) {
                propagator.prune(board)?;
            }
        }
        for choice in &self.nested {
            choice.prune(board)?;
        }
        Ok(())
    }
}

impl Propagator for Any {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn cost(&self) -> usize {
        self.cost
    }

    /// Removes the candidates that all possible alternatives remove.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut room = board.workspace.trial.take().unwrap_or_default();
        room.digits.clone_from(&board.digits);
        room.changed.clear();
        room.narrowed_by_all.clear();
        let mut trial = Candidates {
            digits: take(&mut room.digits),
            changed: take(&mut room.changed),
            workspace: take(&mut room.workspace),
            peers: board.peers,
        };
        let outcome = self.try_alternatives(board, &mut trial, &mut room.narrowed_by_all).and_then(|()| {
            room.narrowed_by_all.iter().try_for_each(|narrowed| board.keep(narrowed.cell, narrowed.digits))
        });
        room.digits = trial.digits;
        room.changed = trial.changed;
        room.workspace = trial.workspace;
        board.workspace.trial = Some(room);
        outcome
    }
}
