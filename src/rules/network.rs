//! The primitives of a puzzle in the form that a search runs them in, with those that follow from them.

use std::collections::HashMap;

use super::condition::Condition;
use super::primitives::{Primitive, Propagator, Relation, Sum, sums};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Topology};

/// The digits that one table of [`Partners`] covers.
const CHUNK: usize = 9;
/// The propagator of more cells takes longer to make than the clock does to read.
const LONGEST_QUICK_LINE: usize = 25;
/// Most primitives are so quick to set up that the budget is checked only once in this many.
const PRIMITIVES_PER_CHECK: usize = 32;

pub struct Network {
    /// For each cell, the relations that tie it to others.
    ties: Vec<Vec<Tie>>,
    partners: Vec<Partners>,
    /// The propagators of all primitives but masks and pairs. Those of derived sums come last.
    pub propagators: Vec<Box<dyn Propagator>>,
    /// How many of the propagators come from stated rules.
    pub stated: usize,
    /// The sums that the other propagators are for.
    pub derived_sums: Vec<Sum>,
}

/// A relation of a cell to another. Its numbers are narrow so that a cell's ties lie close together.
#[derive(Clone)]
struct Tie {
    other_cell: u16,
    /// The index of its tables in [`Network::partners`].
    partners: u16,
}

/// Tells what one side of a relation may hold, given the candidates of the other. It has a table for each nine digits,
/// with an entry for each set of them.
pub struct Partners {
    tables: Vec<[Digits; 1 << CHUNK]>,
}

impl Partners {
    /// The tables for the candidates of that `side`, 0 or 1, of a `relation` whose cells may have to `differ`.
    fn new(relation: Relation, side: usize, differ: bool, max_digit: usize) -> Self {
        let mut tables = vec![[Digits::NONE; 1 << CHUNK]; max_digit.div_ceil(CHUNK)];
        for index in 0..max_digit {
            let digit = (index + 1) as u8;
            let mut others = Digits::up_to(max_digit);
            if differ {
                others -= Digits::only(digit);
            }
            let partners = relation.partners(side, digit, others);
            // A set whose highest digit is this one has its partners, and those of the set's lower digits.
            let table = &mut tables[index / CHUNK];
            let bit = 1 << (index % CHUNK);
            for lower_digits in 0..bit {
                table[bit | lower_digits] = table[lower_digits] | partners;
            }
        }
        Self { tables }
    }

    /// The digits that are related to at least one of `digits`.
    #[inline]
    pub fn of(&self, digits: Digits) -> Digits {
        let mut partners = Digits::NONE;
        let mut bits = digits.0 as usize;
        for table in &self.tables {
            partners |= table[bits % (1 << CHUNK)];
            bits >>= CHUNK;
        }
        partners
    }
}

/// The two cells of a primitive and their relation, if that is all it says.
fn as_pair(primitive: &Primitive) -> Option<([usize; 2], Relation)> {
    match primitive {
        Primitive::Pair(cells, relation) => Some((*cells, *relation)),
        // A table does for a run of two what its propagator would, and far quicker.
        Primitive::Run(cells) if cells.len() == 2 => Some(([cells[0], cells[1]], Relation::Difference(1))),
        _ => None,
    }
}

impl Network {
    /// Sets up the primitives of all `conditions`, and the sums that follow from the `stated_sums` among them.
    pub(super) fn new(
        topology: &Topology,
        conditions: &[Condition],
        stated_sums: &[&Sum],
        budget: &Budget,
    ) -> Result<Self, OutOfTime> {
        let max_digit = topology.max_digit();
        let mut network = Self {
            ties: vec![Vec::new(); topology.cell_count()],
            partners: Vec::new(),
            propagators: Vec::new(),
            stated: 0,
            derived_sums: Vec::new(),
        };
        let mut known_tables = HashMap::new();
        let units: Vec<&[usize]> = topology.units().map(|unit| &unit.cells[..]).collect();
        let primitives = conditions.iter().flat_map(|condition| &condition.primitives);
        for (index, primitive) in primitives.enumerate() {
            if (index + 1) % PRIMITIVES_PER_CHECK == 0 || primitive.is_opaque() {
                budget.check()?;
            }
            // A search applies masks once, before it starts.
            if primitive.mask(max_digit).is_some() {
                continue;
            }
            match as_pair(primitive) {
                Some((cells, relation)) => network.tie(cells, relation, topology, &mut known_tables),
                None => network.add(primitive.propagator(topology, &units), budget)?,
            }
        }
        network.stated = network.propagators.len();

        // Sums of one cell are as good as givens, from which the units learn as much.
        let are_all_givens = stated_sums.iter().all(|sum| sum.terms.len() == 1);
        let useful_sums = if are_all_givens { &[] } else { stated_sums };
        for sum in sums::derive(useful_sums, topology, budget)? {
            network.derived_sums.push(sum.clone());
            let primitive = Primitive::Sum(sum).simplest(max_digit, 0);
            network.add(primitive.propagator(topology, &units), budget)?;
        }
        Ok(network)
    }

    /// Ties two cells to each other by a `relation`. Pairs share their tables: `known_tables` has the index of the
    /// first side's for each relation so far, and for whether its cells differ. The second side's follow them.
    fn tie(
        &mut self,
        [first, second]: [usize; 2],
        relation: Relation,
        topology: &Topology,
        known_tables: &mut HashMap<(Relation, bool), u16>,
    ) {
        let differ = topology.peers().sees(first, second);
        let partners = *known_tables.entry((relation, differ)).or_insert_with(|| {
            let index = self.partners.len() as u16;
            for side in [0, 1] {
                self.partners.push(Partners::new(relation, side, differ, topology.max_digit()));
            }
            index
        });
        self.ties[first].push(Tie { other_cell: second as u16, partners });
        self.ties[second].push(Tie { other_cell: first as u16, partners: partners + 1 });
    }

    /// Adds a propagator, and checks the budget if it took long to make.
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
        self.ties[cell].iter().map(|tie| (tie.other_cell.into(), &self.partners[usize::from(tie.partners)]))
    }
}
