//! At least one of some lists of primitives holds.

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

/// A cell that every alternative so far has narrowed.
struct NarrowedCell {
    cell: usize,
    /// The digits that at least one of those alternatives left it.
    digits: Digits,
}

impl Any {
    pub fn new(cells: &[usize], alternatives: &[Vec<Primitive>], surroundings: &Surroundings) -> Self {
        let alternatives: Vec<Alternative> =
            alternatives.iter().map(|primitives| Alternative::new(primitives, surroundings)).collect();
        let copying_cost = alternatives.len() * surroundings.topology.cell_count() / CELLS_COPIED_PER_LOOK;
        let pruning_cost: usize = alternatives.iter().map(Alternative::cost).sum();
        Self { cells: cells.into(), alternatives, cost: copying_cost + pruning_cost }
    }
}

impl Alternative {
    /// Sets up the `primitives`. Where one of them says that some cells differ, the others may take that for granted.
    fn new(primitives: &[Primitive], outer: &Surroundings) -> Self {
        let mut groups = outer.groups.clone();
        for primitive in primitives {
            if let Primitive::Distinct(cells) = primitive {
                groups.push(cells);
            }
        }
        let inner = Surroundings { groups, ..*outer };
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

    /// Tries each alternative on a copy of the board, and removes the candidates that all possible alternatives remove.
    /// It is a contradiction if none is possible.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut trial = Candidates::new(board.digits.clone(), board.peers);
        // This is `None` until an alternative has proved possible.
        let mut narrowed_by_all: Option<Vec<NarrowedCell>> = None;
        for alternative in &self.alternatives {
            if alternative.prune(&mut trial).is_ok() {
                let cells = narrowed_by_all.get_or_insert_with(|| {
                    trial.changed.iter().map(|&cell| NarrowedCell { cell, digits: Digits::NONE }).collect()
                });
                // A cell drops out once each of its candidates is left by some alternative.
                cells.retain_mut(|narrowed| {
                    narrowed.digits |= trial.of(narrowed.cell);
                    narrowed.digits != board.of(narrowed.cell)
                });
                if cells.is_empty() {
                    return Ok(());
                }
            }
            // The next alternative starts from the board as it was.
            for cell in trial.changed.drain(..) {
                trial.digits[cell] = board.of(cell);
            }
        }
        let Some(cells) = narrowed_by_all else { return Err(Contradiction) };
        for NarrowedCell { cell, digits } in cells {
            board.keep(cell, digits)?;
        }
        Ok(())
    }
}
