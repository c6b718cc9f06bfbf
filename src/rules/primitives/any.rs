//! At least one of some lists of primitives holds.

use super::{Candidates, Contradiction, Primitive, Propagator, Surroundings};
use crate::model::Digits;

pub struct Any {
    cells: Vec<usize>,
    alternatives: Vec<Alternative>,
    cost: usize,
}

struct Alternative {
    propagators: Vec<Box<dyn Propagator>>,
    /// Choices within the choice. They run just once, or the work would multiply with each level.
    nested: Vec<Box<dyn Propagator>>,
}

impl Any {
    pub fn new(cells: &[usize], alternatives: &[Vec<Primitive>], outer: &Surroundings) -> Self {
        let alternative = |primitives: &Vec<Primitive>| {
            let own = primitives.iter().filter_map(|each| {
                if let Primitive::Distinct(cells) = each { Some(&cells[..]) } else { None }
            });
            let inner = Surroundings { groups: outer.groups.iter().copied().chain(own).collect(), ..*outer };
            let of_kind = |are_nested: bool| {
                let chosen =
                    primitives.iter().filter(|each| matches!(each, Primitive::Any(..)) == are_nested);
                chosen.map(|each| each.propagator_in(&inner)).collect()
            };
            Alternative { propagators: of_kind(false), nested: of_kind(true) }
        };
        let alternatives: Vec<Alternative> = alternatives.iter().map(alternative).collect();
        let all = alternatives.iter().flat_map(|each| each.propagators.iter().chain(&each.nested));
        let copying = alternatives.len() * outer.topology.cell_count() / 8;
        Self { cells: cells.into(), cost: copying + all.map(|each| each.cost()).sum::<usize>(), alternatives }
    }
}

impl Alternative {
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        self.propagators.iter().try_for_each(|each| each.prune(board))?;
        if !board.changed.is_empty() {
            self.propagators.iter().rev().skip(1).try_for_each(|each| each.prune(board))?;
        }
        self.nested.iter().try_for_each(|each| each.prune(board))
    }
}

impl Propagator for Any {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn cost(&self) -> usize {
        self.cost
    }

    /// Tries each alternative on a copy of the board, and removes what all of them do.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut trial = Candidates::new(board.digits.clone(), board.peers);
        // The cells that every alternative so far has narrowed, with all that they left them.
        let mut narrowed: Option<Vec<(usize, Digits)>> = None;
        for alternative in &self.alternatives {
            if alternative.prune(&mut trial).is_ok() {
                let cells = narrowed
                    .get_or_insert_with(|| trial.changed.iter().map(|&cell| (cell, Digits::NONE)).collect());
                cells.retain_mut(|(cell, left)| {
                    *left |= trial.of(*cell);
                    *left != board.of(*cell)
                });
                if cells.is_empty() {
                    return Ok(());
                }
            }
            trial.changed.drain(..).for_each(|cell| trial.digits[cell] = board.of(cell));
        }
        narrowed.ok_or(Contradiction)?.into_iter().try_for_each(|(cell, left)| board.keep(cell, left))
    }
}
