//! The primitives of a puzzle in the form that a search runs them in, with those that follow from them.

use std::collections::HashMap;

use super::CompiledRules;
use super::primitives::{Primitive, Propagator, Relation, sums};
use crate::budget::{Budget, OutOfTime};
use crate::model::Digits;

/// The digits that one table of [`Partners`] covers.
const CHUNK: usize = 9;
/// The propagator of more cells takes longer to make than the clock does to read.
const LONGEST_QUICK_LINE: usize = 25;

pub struct Network {
    /// For each cell, the others that a relation ties it to, each with its index in `partners`.
    ties: Vec<Vec<(u16, u16)>>,
    partners: Vec<Partners>,
    /// For all primitives but masks and pairs. The derived ones come last.
    pub propagators: Vec<Box<dyn Propagator>>,
    /// How many of them are stated.
    pub stated: usize,
}

/// For one side of a relation, what the other may hold: by each nine digits, for each set of them.
pub struct Partners(Vec<[Digits; 1 << CHUNK]>);

impl Partners {
    fn new(relation: Relation, side: usize, differ: bool, size: usize) -> Self {
        let table = |chunk: usize| {
            let mut table = [Digits::NONE; 1 << CHUNK];
            for bit in 0..CHUNK.min(size - chunk * CHUNK) {
                let digit = (chunk * CHUNK + bit + 1) as u8;
                let others = Digits::up_to(size) - if differ { Digits::only(digit) } else { Digits::NONE };
                let partners = relation.partners(side, digit, others);
                (0..1 << bit).for_each(|lower| table[1 << bit | lower] = table[lower] | partners);
            }
            table
        };
        Self((0..size.div_ceil(CHUNK)).map(table).collect())
    }

    #[inline]
    pub fn of(&self, digits: Digits) -> Digits {
        let chunks = self.0.iter().zip((0..).step_by(CHUNK));
        chunks.fold(Digits::NONE, |all, (table, shift)| {
            all | table[(digits.0 >> shift) as usize % (1 << CHUNK)]
        })
    }
}

impl Network {
    pub(super) fn new(rules: &CompiledRules, budget: &Budget) -> Result<Self, OutOfTime> {
        let size = rules.max_digit();
        let mut network = Self {
            ties: vec![Vec::new(); rules.cell_count()],
            partners: Vec::new(),
            propagators: Vec::new(),
            stated: 0,
        };
        let mut tables = HashMap::new();
        let units: Vec<&[usize]> = rules.units().map(|unit| &unit.cells[..]).collect();
        for (index, primitive) in rules.primitives().enumerate() {
            if index % 32 == 31 || primitive.is_opaque() {
                budget.check()?;
            }
            // A table does for a run of two what its propagator would, and far quicker.
            let as_pair = match primitive {
                Primitive::Run(cells) => {
                    cells[..].try_into().ok().map(|pair| Primitive::Pair(pair, Relation::Difference(1)))
                }
                _ => None,
            };
            match *as_pair.as_ref().unwrap_or(primitive) {
                _ if primitive.mask(size).is_some() => {}
                Primitive::Pair(cells, relation) => {
                    let differ = rules.peers().sees(cells[0], cells[1]);
                    let first = *tables.entry((relation, differ)).or_insert_with(|| {
                        network
                            .partners
                            .extend([0, 1].map(|side| Partners::new(relation, side, differ, size)));
                        network.partners.len() - 2
                    });
                    for side in [0, 1] {
                        network.ties[cells[side]].push((cells[1 - side] as u16, (first + side) as u16));
                    }
                }
                _ => network.add(primitive.propagator(rules, &units), budget)?,
            }
        }
        network.stated = network.propagators.len();
        let mut stated: Vec<_> = rules.sums().collect();
        // Sums of one cell are as good as givens, from which the units learn as much.
        stated.truncate(if stated.iter().all(|sum| sum.terms.len() == 1) { 0 } else { stated.len() });
        for sum in sums::derive(&stated, rules, budget)? {
            network.add(Primitive::Sum(sum).simplest(size, 0).propagator(rules, &units), budget)?;
        }
        Ok(network)
    }

    fn add(&mut self, propagator: Box<dyn Propagator>, budget: &Budget) -> Result<(), OutOfTime> {
        let was_slow_to_make = propagator.cells().len() > LONGEST_QUICK_LINE;
        self.propagators.push(propagator);
        if was_slow_to_make { budget.check() } else { Ok(()) }
    }

    pub fn has_ties(&self) -> bool {
        !self.partners.is_empty()
    }

    /// The cells that a relation ties to `cell`, and what its digits allow them.
    #[inline]
    pub fn ties(&self, cell: usize) -> impl ExactSizeIterator<Item = (usize, &Partners)> {
        self.ties[cell].iter().map(|&(other, table)| (other.into(), &self.partners[usize::from(table)]))
    }
}
