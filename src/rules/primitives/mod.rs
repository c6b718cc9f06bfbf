//! The few things that all rules compile to, beside groups of cells that differ.

mod any;
mod automaton;
mod count;
mod outside;
mod propagator;
mod relation;
mod sets;
pub mod sums;

use std::sync::Arc;

pub use self::automaton::{Automaton, Reading, State};
pub use self::propagator::{Candidates, Contradiction, Propagator, Surroundings, reason, sweep};
pub use self::relation::Relation;
use self::sums::Equation;
pub use self::sums::Sum;
use crate::model::{Digits, Topology};

/// Cells are indices, row by row.
#[derive(Clone, Debug)]
pub enum Primitive {
    /// A cell holds one of some digits.
    Mask(usize, Digits),
    Pair([usize; 2], Relation),
    Sum(Sum),
    /// The weights of the cells that hold one of some digits make the total.
    Count(Sum, Digits),
    /// All of at least one list hold. They are about these cells.
    Any(Vec<usize>, Vec<Vec<Primitive>>),
    /// Cells, read in order, are a path of it.
    Automaton(Vec<usize>, Arc<Automaton>),
    /// Cells differ, where no group of the board can say so.
    Distinct(Vec<usize>),
    /// Cells of a group hold consecutive digits.
    Run(Vec<usize>),
    /// Cells hold all of some digits, a repeated one as often as it is listed.
    Holds(Vec<usize>, Vec<u8>),
    Between(Vec<usize>),
    Sandwich(Vec<usize>, usize),
    /// A sandwich between the smallest and the largest digit, whichever those are.
    Lunchbox(Vec<usize>, usize),
    XSum(Vec<usize>, usize),
    Skyscraper(Vec<usize>, usize),
}

impl Primitive {
    /// The same in the form that the engines expect: the cells of a pair are two, and a sum has some.
    pub(super) fn simplest(self, size: usize, any_cell: usize) -> Self {
        match self {
            Self::Pair([cell, other], relation) if cell == other => Self::Mask(
                cell,
                Digits::up_to(size).iter().filter(|&digit| relation.holds(digit, digit)).collect(),
            ),
            Self::Sum(sum) if sum.terms.is_empty() => {
                Self::Mask(any_cell, Digits::up_to(if sum.total == 0 { size } else { 0 }))
            }
            other => other,
        }
    }

    /// Its one cell and the digits that it leaves that, if that is all it says: as a cage of one cell does.
    pub fn mask(&self, max_digit: usize) -> Option<(usize, Digits)> {
        match *self {
            Self::Mask(cell, allowed) => Some((cell, allowed)),
            Self::Sum(Sum { ref terms, total }) if terms.len() == 1 => {
                let (cell, weight) = terms[0];
                Some((
                    cell,
                    Digits::up_to(max_digit)
                        .iter()
                        .filter(|&digit| weight * i32::from(digit) == total)
                        .collect(),
                ))
            }
            _ => None,
        }
    }

    /// In order, if it has one.
    pub fn cells(&self) -> Vec<usize> {
        match self {
            Self::Mask(cell, _) => vec![*cell],
            Self::Pair(cells, _) => cells.into(),
            Self::Automaton(cells, _) | Self::Any(cells, _) => cells.clone(),
            Self::Sum(sum) | Self::Count(sum, _) => sum.terms.iter().map(|term| term.0).collect(),
            Self::Distinct(cells) | Self::Run(cells) | Self::Between(cells) | Self::Holds(cells, _) => {
                cells.clone()
            }
            Self::Sandwich(cells, _)
            | Self::Lunchbox(cells, _)
            | Self::XSum(cells, _)
            | Self::Skyscraper(cells, _) => cells.clone(),
        }
    }

    /// Whether it has no words of its own, so that a hint must state its whole constraint.
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Lunchbox(..) | Self::Count(..) | Self::Any(..) | Self::Automaton(..))
    }

    /// Whether it holds only as its constraint's cells differ by other rules.
    pub(super) fn follows_from_board(&self) -> bool {
        matches!(self, Self::Pair(_, Relation::IsPointedAt { .. }))
    }

    /// What enforces it, knowing which cells differ in `topology`. It may also look at the rest of the `units`.
    pub fn propagator(&self, topology: &Topology, units: &[&[usize]]) -> Box<dyn Propagator> {
        self.propagator_in(&Surroundings { topology, units, groups: Vec::new() })
    }

    fn propagator_in(&self, surroundings: &Surroundings) -> Box<dyn Propagator> {
        match surroundings.topology.max_digit() {
            ..=9 => self.propagator_up_to::<9>(surroundings),
            10..=16 => self.propagator_up_to::<16>(surroundings),
            _ => self.propagator_up_to::<25>(surroundings),
        }
    }

    /// With tables and arrays for `N` digits.
    fn propagator_up_to<const N: usize>(&self, surroundings: &Surroundings) -> Box<dyn Propagator> {
        let topology = surroundings.topology;
        match self {
            &Self::Mask(cell, allowed) => Box::new(sets::Mask { cell: [cell], allowed }),
            &Self::Pair(cells, relation) => {
                Box::new(relation::Pair::<N>::new(cells, relation, surroundings.differ(cells[0], cells[1])))
            }
            Self::Sum(sum) => Box::new(Equation::<N>::new(sum, surroundings)),
            Self::Count(sum, digits) => Box::new(count::Count::new(sum, *digits, surroundings)),
            Self::Any(cells, alternatives) => Box::new(any::Any::new(cells, alternatives, surroundings)),
            Self::Automaton(cells, automaton) => {
                Box::new(automaton::Paths::new(cells, automaton, surroundings))
            }
            Self::Distinct(cells) => Box::new(sets::Distinct { cells: cells.clone() }),
            Self::Run(cells) => Box::new(sets::Run::<N> { cells: cells.clone() }),
            Self::Holds(cells, digits) => Box::new(sets::Holds::new(cells, digits)),
            Self::Between(cells) => {
                let differing = surroundings.cliques(&cells[1..cells.len() - 1]).iter().map(Vec::len).max();
                Box::new(sets::Between { cells: cells.clone(), gap: differing.unwrap_or(1) as i32 + 1 })
            }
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
