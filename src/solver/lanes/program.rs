//! A puzzle's rules as the steps that lanes apply.

use std::ops::Range;

use super::circuit::TooLarge;
use super::compiler::{Compiler, Steps};
use super::layout::Layout;
use super::sweep::Step;
use crate::budget::Budget;
use crate::model::{Digits, Topology};
use crate::rules::{Primitive, Sum};

pub struct Program {
    pub layout: Layout,
    pub steps: Vec<Step>,
    /// For each step, the cells that are blamed when it kills a lane.
    pub culprits: Vec<Vec<usize>>,
    /// The steps for the cells that must differ.
    pub basic: Range<usize>,
    /// The steps for locked candidates.
    pub pointing: Range<usize>,
    /// The steps of the stated primitives.
    pub stated: Range<usize>,
    /// The steps of the sums that follow from the stated ones.
    pub derived: Range<usize>,
    pub units: Vec<Vec<usize>>,
}

impl Program {
    /// The program of some `primitives`, and of the sums that follow from them, for all boards that lie within the
    /// `root`. If time runs out, they count as too large.
    pub fn new(
        topology: &Topology,
        primitives: &mut dyn Iterator<Item = &Primitive>,
        derived_sums: &[Sum],
        root: &[Digits],
        budget: &Budget,
    ) -> Result<Self, TooLarge> {
        let mut compiler = Compiler::new(topology, root, budget);
        let stated = compiler.steps_of(primitives)?;
        let derived_sums: Vec<Primitive> = derived_sums.iter().cloned().map(Primitive::Sum).collect();
        let derived = compiler.steps_of(&mut derived_sums.iter())?;
        let units: Vec<Vec<usize>> =
            topology.units().take(topology.most_units()).map(|unit| unit.cells.clone()).collect();

        let mut program = Self {
            layout: Layout::new(topology.cell_count()),
            steps: Vec::new(),
            culprits: Vec::new(),
            basic: 0..0,
            pointing: 0..0,
            stated: 0..0,
            derived: 0..0,
            units,
        };
        program.basic = program.append(compiler.basic_steps(&program.units, &stated)?);
        program.pointing = program.append(compiler.pointing_steps(&program.units)?);
        program.stated = program.append(stated);
        program.derived = program.append(derived);
        Ok(program)
    }

    /// Adds some steps at the end, and returns where they are.
    fn append(&mut self, more: Steps) -> Range<usize> {
        let start = self.steps.len();
        self.steps.extend(more.steps);
        self.culprits.extend(more.culprits);
        start..self.steps.len()
    }
}
