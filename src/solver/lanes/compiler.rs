//! Turns groups and primitives into steps.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::automata::automaton_circuit;
use super::circuit::{Circuit, TooLarge};
use super::groups::{Group, Needs, Peers, Pointer};
use super::layout::{ByDigit, DigitMask, Slot};
use super::pair::{Pair, PairTable, Partners};
use super::sums::{count_circuit, sum_circuit};
use super::sweep::{Choice, Step};
use crate::budget::Budget;
use crate::model::{Digits, Topology, order};
use crate::rules::{Allowance, Primitive, Sum, Surroundings, sets_with_sum};

/// The most work that one sweep may be, in links of a circuit. A round then takes a few milliseconds.
const MOST_WORK: usize = 400_000;
/// About how many links of a circuit take as long as any other step does for one of its cells.
const WORK_PER_CELL: usize = 16;
/// A cage of up to this many cells gets a circuit beside its sets. That is exact, but for a longer one it costs more
/// than it saves.
const SHORT_CAGE: usize = 3;
/// A rule about more cells than this seldom leaves a digit so few places that it points.
const MOST_CELLS_THAT_POINT: usize = 6;
/// A cell that sees only one cell of a rule learns as much from that cell.
const FEWEST_SEEN: usize = 2;
/// With diagonals or chess moves, so many cells see two of a unit that pointing at them costs more than it saves.
const FEWEST_SEEN_OF_UNIT: usize = 3;

/// Some steps, and the cells to blame for each.
#[derive(Default)]
pub struct Steps {
    pub steps: Vec<Step>,
    pub culprits: Vec<Vec<usize>>,
}

/// Where a primitive holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    WholePuzzle,
    /// It is part of an alternative, and so may narrow no cells but its own.
    Alternative,
}

pub struct Compiler<'a> {
    topology: &'a Topology,
    root: &'a [Digits],
    allowance: Allowance,
    /// The work of all steps so far.
    work: usize,
    /// The tables that pairs share.
    tables: FxHashMap<Partners, Rc<ByDigit<DigitMask>>>,
}

impl<'a> Compiler<'a> {
    /// A compiler for the boards that lie within the `root`.
    pub fn new(topology: &'a Topology, root: &'a [Digits], budget: &Budget) -> Self {
        Self { topology, root, allowance: Allowance::new(budget), work: 0, tables: FxHashMap::default() }
    }

    /// The steps of some `primitives` that the whole puzzle keeps.
    pub fn steps_of(&mut self, primitives: &mut dyn Iterator<Item = &Primitive>) -> Result<Steps, TooLarge> {
        let surroundings = Surroundings { topology: self.topology, units: &[], groups: Vec::new() };
        let mut list = Steps::default();
        self.add_all(primitives, &surroundings, Scope::WholePuzzle, &mut list)?;
        Ok(list)
    }

    /// Adds a `step` about some cells to a `list`, unless that makes too much work.
    fn add(&mut self, step: Step, culprits: &[usize], list: &mut Steps) -> Result<(), TooLarge> {
        let work = match &step {
            Step::Circuit(circuit) => circuit.link_count(),
            Step::Peers(peers) => peers.peers.len(),
            _ => 0,
        };
        let work = work + WORK_PER_CELL * culprits.len().max(1);
        self.work += work;
        if self.work > MOST_WORK || self.allowance.check(work).is_err() {
            return Err(TooLarge);
        }
        list.steps.push(step);
        list.culprits.push(culprits.into());
        Ok(())
    }

    /// The steps of the `units`, and of those peers that share neither a unit nor one of the `stated` groups.
    pub fn basic_steps(&mut self, units: &[Vec<usize>], stated: &Steps) -> Result<Steps, TooLarge> {
        let cell_count = self.topology.cell_count();
        let mut share_a_group = vec![false; cell_count * cell_count];
        let stated_groups =
            stated.steps.iter().zip(&stated.culprits).filter(|(step, _)| matches!(step, Step::Group(_)));
        for cells in units.iter().chain(stated_groups.map(|(_, cells)| cells)) {
            for &cell in cells {
                for &other in cells {
                    share_a_group[cell * cell_count + other] = true;
                }
            }
        }
        let mut list = Steps::default();
        for cell in 0..cell_count {
            let others =
                self.topology.peers().of(cell).filter(|peer| !share_a_group[cell * cell_count + peer]);
            let peers: Vec<Slot> = others.map(Slot::of).collect();
            if !peers.is_empty() {
                self.add(Step::Peers(Peers { cell: Slot::of(cell), peers }), &[], &mut list)?;
            }
        }
        for unit in units {
            let sets = vec![DigitMask::new(self.topology.all_digits())];
            self.add(
                Step::Group(Group { cells: Slot::of_each(unit), sets, pointers: Vec::new() }),
                unit,
                &mut list,
            )?;
        }
        Ok(list)
    }

    /// The steps by which the digits of the `units` point at other cells.
    pub fn pointing_steps(&mut self, units: &[Vec<usize>]) -> Result<Steps, TooLarge> {
        let mut list = Steps::default();
        for unit in units {
            let classes = self.topology.all_digits().iter().map(Digits::only).collect();
            self.add_needs(unit, classes, FEWEST_SEEN_OF_UNIT, &mut list)?;
        }
        Ok(list)
    }

    /// Adds the step for `cells` that need a digit of each of some `classes`, if any cell sees `fewest_seen` of them.
    fn add_needs(
        &mut self,
        cells: &[usize],
        classes: Vec<Digits>,
        fewest_seen: usize,
        list: &mut Steps,
    ) -> Result<(), TooLarge> {
        let pointers = Pointer::all_for(cells, fewest_seen, self.topology);
        if classes.is_empty() || pointers.is_empty() {
            return Ok(());
        }
        self.add(Step::Needs(Needs { cells: Slot::of_each(cells), classes, pointers }), &[], list)
    }

    /// Adds the steps of some `primitives`. All that are about the same two cells become one step.
    fn add_all(
        &mut self,
        primitives: &mut dyn Iterator<Item = &Primitive>,
        surroundings: &Surroundings,
        scope: Scope,
        list: &mut Steps,
    ) -> Result<(), TooLarge> {
        let mut pairs: Vec<PairTable> = Vec::new();
        let mut index_of_pair = FxHashMap::default();
        for primitive in primitives {
            let Some(pair) = PairTable::of(primitive, self.topology.all_digits(), surroundings) else {
                self.add_primitive(primitive, surroundings, scope, list)?;
                continue;
            };
            let index = *index_of_pair.entry(pair.cells).or_insert(pairs.len());
            match pairs.get_mut(index) {
                Some(known) => known.merge(&pair),
                None => pairs.push(pair),
            }
            self.allowance.check(WORK_PER_CELL).or(Err(TooLarge))?;
        }
        for PairTable { cells, partners } in pairs {
            let table = self.tables.entry(partners).or_insert_with(|| Rc::new(partners.map(DigitMask::new)));
            let pair = Pair { cells: cells.map(Slot::of), partners: Rc::clone(table) };
            self.add(Step::Pair(pair), &cells, list)?;
        }
        Ok(())
    }

    /// Adds the steps of a `primitive` that is no pair.
    fn add_primitive(
        &mut self,
        primitive: &Primitive,
        surroundings: &Surroundings,
        scope: Scope,
        list: &mut Steps,
    ) -> Result<(), TooLarge> {
        let cells = primitive.cells();
        if scope == Scope::WholePuzzle
            && let Some((cell, allowed)) = primitive.mask(self.topology.max_digit())
            && (self.root[cell] - allowed).is_empty()
        {
            return Ok(());
        }
        match primitive {
            Primitive::Any(_, alternatives) => self.add_choice(alternatives, surroundings, list),
            Primitive::Distinct(_) => self.add_distinct(&cells, list),
            Primitive::Run(_) => {
                self.add_group(&cells, runs(cells.len(), self.topology.max_digit()), scope, list)
            }
            Primitive::Sum(sum) => self.add_sum(sum, surroundings, scope, list),
            Primitive::Count(sum, counted) => {
                let circuit = count_circuit(sum, *counted, self.root, surroundings)?;
                self.add_circuit_that_points(circuit, &cells, scope, list)
            }
            _ => {
                let (cells, automaton) =
                    primitive.automaton(surroundings, &self.allowance).ok_or(TooLarge)?;
                let circuit = automaton_circuit(&automaton, &cells, self.root)?;
                self.add_circuit_that_points(circuit, &cells, scope, list)
            }
        }
    }

    /// Adds the `circuit` of some `cells`, and where it is worth it, a step for the digits that it needs in them.
    fn add_circuit_that_points(
        &mut self,
        circuit: Circuit,
        cells: &[usize],
        scope: Scope,
        list: &mut Steps,
    ) -> Result<(), TooLarge> {
        if scope == Scope::Alternative || cells.len() > MOST_CELLS_THAT_POINT {
            return self.add(Step::Circuit(circuit), cells, list);
        }
        let classes = circuit.needed_classes(self.topology.all_digits());
        self.add(Step::Circuit(circuit), cells, list)?;
        self.add_needs(cells, classes, FEWEST_SEEN, list)
    }

    /// Adds the steps of a `sum`: its sets of digits if it is like a cage, and its circuit if it isn't, or is short.
    fn add_sum(
        &mut self,
        sum: &Sum,
        surroundings: &Surroundings,
        scope: Scope,
        list: &mut Steps,
    ) -> Result<(), TooLarge> {
        let cells = sum.cells();
        if let Some(sets) = self.sets_of_cage(sum, surroundings) {
            self.add_group(&cells, sets, scope, list)?;
            if cells.len() > SHORT_CAGE {
                return Ok(());
            }
        }
        self.add(Step::Circuit(sum_circuit(sum, self.root, surroundings)?), &cells, list)
    }

    /// The sets of digits that make a `sum`, if its cells all differ and are simply added.
    fn sets_of_cage(&self, sum: &Sum, surroundings: &Surroundings) -> Option<Vec<Digits>> {
        let [cage] = &sum.cliques(surroundings)[..] else { return None };
        if cage.weight.abs() != 1 || cage.cells.len() < 2 {
            return None;
        }
        let candidates: Vec<Digits> = cage.cells.iter().map(|&cell| self.root[cell]).collect();
        sets_with_sum(&candidates, sum.total * cage.weight)
    }

    /// Adds the step for `cells` that hold each digit of one of some `sets`.
    fn add_group(
        &mut self,
        cells: &[usize],
        sets: Vec<Digits>,
        scope: Scope,
        list: &mut Steps,
    ) -> Result<(), TooLarge> {
        let pointers = match scope {
            Scope::WholePuzzle => Pointer::all_for(cells, FEWEST_SEEN, self.topology),
            Scope::Alternative => Vec::new(),
        };
        let sets = sets.into_iter().map(DigitMask::new).collect();
        self.add(Step::Group(Group { cells: Slot::of_each(cells), sets, pointers }), cells, list)
    }

    /// Adds the steps for `cells` that differ.
    fn add_distinct(&mut self, cells: &[usize], list: &mut Steps) -> Result<(), TooLarge> {
        for (place, &cell) in cells.iter().enumerate() {
            let peers = Slot::of_each(&[&cells[..place], &cells[place + 1..]].concat());
            self.add(Step::Peers(Peers { cell: Slot::of(cell), peers }), &[], list)?;
        }
        Ok(())
    }

    /// Adds the step for a choice between some `alternatives`.
    fn add_choice(
        &mut self,
        alternatives: &[Vec<Primitive>],
        outer: &Surroundings,
        list: &mut Steps,
    ) -> Result<(), TooLarge> {
        let mut cells: Vec<usize> = alternatives.iter().flatten().flat_map(Primitive::cells).collect();
        order::sort(&mut cells);
        cells.dedup();
        let mut choice = Choice { cells: Slot::of_each(&cells), alternatives: Vec::new() };
        for primitives in alternatives {
            let mut steps = Steps::default();
            self.add_all(&mut primitives.iter(), &outer.within(primitives), Scope::Alternative, &mut steps)?;
            choice.alternatives.push(steps.steps);
            // Each alternative starts from a copy of all the cells.
            self.work += WORK_PER_CELL * cells.len();
        }
        self.add(Step::Choice(choice), &cells, list)
    }
}

/// The sets of consecutive digits that have this `length`.
fn runs(length: usize, max_digit: usize) -> Vec<Digits> {
    let run_ending_at = |last: usize| Digits::up_to(last) - Digits::up_to(last - length);
    (length..=max_digit).map(run_ending_at).collect()
}
