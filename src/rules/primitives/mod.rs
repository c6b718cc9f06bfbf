//! The few things that all rules compile to, beside groups of cells that differ.

mod any;
mod automaton;
mod count;
mod outside;
mod paths;
mod propagator;
mod readings;
mod relation;
#[cfg(test)]
pub mod samples;
mod sets;
pub mod sums;
#[cfg(all(test, not(engines_only)))]
mod tests;
mod workspace;

use std::sync::Arc;

pub use self::automaton::{Automaton, Reading, State};
pub use self::propagator::{Candidates, Contradiction, Propagator, Surroundings, sweep};
pub use self::relation::Relation;
use self::sums::Equation;
pub use self::sums::Sum;
pub use self::workspace::Workspace;
use crate::model::{Digits, Topology};

/// One demand on the digits of some cells. Cells are indices, row by row.
#[derive(Clone, Debug)]
pub enum Primitive {
    /// A cell holds one of some digits.
    Mask(usize, Digits),
    /// The digits of two cells are related.
    Pair([usize; 2], Relation),
    /// The digits of some cells, each times a weight, make a total.
    Sum(Sum),
    /// The weights of the cells that hold one of some digits make the total.
    Count(Sum, Digits),
    /// In at least one of some lists, all primitives hold. The cells are all those that the lists are about.
    Any(Vec<usize>, Vec<Vec<Primitive>>),
    /// The digits of some cells, read in order, are a path of the automaton.
    Automaton(Vec<usize>, Arc<Automaton>),
    /// Cells differ, where no group of the board can say so.
    Distinct(Vec<usize>),
    /// Cells of a group hold consecutive digits.
    Run(Vec<usize>),
    /// Cells hold all of some digits, a repeated one as often as it is listed.
    Holds(Vec<usize>, Vec<u8>),
    /// The digits of a line lie strictly between those at its ends.
    Between(Vec<usize>),
    /// The digits between a line's 1 and the board's highest digit make a total.
    Sandwich(Vec<usize>, usize),
    /// A sandwich between the smallest and the largest digit, whichever those are.
    Lunchbox(Vec<usize>, usize),
    /// If a line's first digit is X, its first X digits make a total.
    XSum(Vec<usize>, usize),
    /// So many digits of a line are taller than all before them.
    Skyscraper(Vec<usize>, usize),
}

impl<'a> Surroundings<'a> {
    /// The surroundings of the `primitives` of one alternative. Where one of them says that some cells differ, the others
    /// may take that for granted.
    pub fn within(&self, primitives: &'a [Primitive]) -> Self {
        let mut groups = self.groups.clone();
        for primitive in primitives {
            if let Primitive::Distinct(cells) = primitive {
                groups.push(cells);
            }
        }
        Self { groups, ..*self }
    }
}

impl Primitive {
    /// Rewrites as masks the two cases that the engines don't expect: a pair of a cell with itself, and a sum of no
    /// cells. Such a sum is always or never true, so its mask leaves `any_cell` all digits or none.
    pub(super) fn simplest(self, max_digit: usize, any_cell: usize) -> Self {
        let all_digits = Digits::up_to(max_digit);
        match self {
            Self::Pair([cell, other], relation) if cell == other => {
                let related_to_themselves = all_digits.iter().filter(|&digit| relation.holds(digit, digit));
                Self::Mask(cell, related_to_themselves.collect())
            }
            Self::Sum(sum) if sum.terms.is_empty() => {
                Self::Mask(any_cell, if sum.total == 0 { all_digits } else { Digits::NONE })
            }
            other => other,
        }
    }

    /// If the primitive only holds one cell to some digits, that cell and those digits. A mask does so, and a sum of
    /// one cell.
    pub fn mask(&self, max_digit: usize) -> Option<(usize, Digits)> {
        match self {
            &Self::Mask(cell, allowed) => Some((cell, allowed)),
            Self::Sum(sum) if sum.terms.len() == 1 => {
                let (cell, weight) = sum.terms[0];
                let makes_total = |&digit: &u8| weight * i32::from(digit) == sum.total;
                Some((cell, Digits::up_to(max_digit).iter().filter(makes_total).collect()))
            }
            _ => None,
        }
    }

    /// The cells that the primitive is about. Where their order matters, they are in that order.
    pub fn cells(&self) -> Vec<usize> {
        match self {
            Self::Mask(cell, _) => vec![*cell],
            Self::Pair(cells, _) => cells.into(),
            Self::Sum(sum) | Self::Count(sum, _) => sum.cells(),
            Self::Any(cells, _)
            | Self::Automaton(cells, _)
            | Self::Distinct(cells)
            | Self::Run(cells)
            | Self::Holds(cells, _)
            | Self::Between(cells)
            | Self::Sandwich(cells, _)
            | Self::Lunchbox(cells, _)
            | Self::XSum(cells, _)
            | Self::Skyscraper(cells, _) => cells.clone(),
        }
    }

    /// Whether it has no words of its own, so that a hint must state its whole constraint.
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Lunchbox(..) | Self::Count(..) | Self::Any(..) | Self::Automaton(..))
    }

    /// Whether the primitive is no part of its constraint as stated, and is true only because other rules of the board
    /// make the constraint's cells differ.
    pub(super) fn follows_from_board(&self) -> bool {
        matches!(self, Self::Pair(_, Relation::IsPointedAt { .. }))
    }

    /// The propagator that enforces the primitive. It knows which cells differ in `topology`, and may also look at the
    /// other cells of the `units`.
    pub fn propagator(&self, topology: &Topology, units: &[&[usize]]) -> Box<dyn Propagator> {
        self.propagator_in(&Surroundings { topology, units, groups: Vec::new() })
    }

    /// The primitive's propagator, in the smallest of three sizes that has room for the board's digits.
    fn propagator_in(&self, surroundings: &Surroundings) -> Box<dyn Propagator> {
        match surroundings.topology.max_digit() {
            ..=9 => self.propagator_up_to::<9>(surroundings),
            10..=16 => self.propagator_up_to::<16>(surroundings),
            _ => self.propagator_up_to::<25>(surroundings),
        }
    }

    /// The primitive's propagator, with tables and arrays for `N` digits.
    fn propagator_up_to<const N: usize>(&self, surroundings: &Surroundings) -> Box<dyn Propagator> {
        let topology = surroundings.topology;
        match self {
            &Self::Mask(cell, allowed) => Box::new(sets::Mask { cell, allowed }),
            &Self::Pair(cells, relation) => {
                Box::new(relation::Pair::<N>::new(cells, relation, surroundings.differ(cells[0], cells[1])))
            }
            Self::Sum(sum) => Box::new(Equation::<N>::new(sum, surroundings)),
            Self::Count(sum, digits) => Box::new(count::Count::new(sum, *digits, surroundings)),
            Self::Any(cells, alternatives) => Box::new(any::Any::new(cells, alternatives, surroundings)),
            Self::Automaton(cells, automaton) => Box::new(paths::Paths::new(cells, automaton, surroundings)),
            Self::Distinct(cells) => Box::new(sets::Distinct { cells: cells.clone() }),
            Self::Run(cells) => Box::new(sets::Run::<N> { cells: cells.clone() }),
            Self::Holds(cells, digits) => Box::new(sets::Holds::new(cells, digits)),
            Self::Between(cells) => Box::new(sets::Between::new(cells, surroundings)),
            Self::Sandwich(cells, total) => Box::new(outside::Sandwich::<N> {
                cells: cells.clone(),
                highest: topology.max_digit() as u8,
                total: *total as i32,
            }),
            Self::Lunchbox(cells, total) => {
                Box::new(outside::Lunchbox::<N> { cells: cells.clone(), total: *total as i32 })
            }
            Self::XSum(cells, total) => Box::new(outside::XSum::<N> {
                cells: cells.clone(),
                digits: topology.all_digits(),
                total: *total as i32,
            }),
            Self::Skyscraper(cells, seen) => {
                Box::new(outside::Skyscraper::<N> { cells: cells.clone(), seen: *seen })
            }
        }
    }
}
