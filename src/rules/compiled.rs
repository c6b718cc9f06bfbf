//! Rules laid out for one size, as the groups and primitives that the engines know.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::Rules;
use super::condition::Condition;
use super::network::Network;
use super::primitives::{Primitive, Sum};
use crate::budget::{Budget, OutOfTime};
use crate::error::Error;
use crate::model::{BoxShape, Conflict, Digits, Grid, Group, RuleName, Source, Topology};

/// What the rules have compiled to so far. Cells are indices, row by row.
pub(super) struct Compiler {
    pub size: usize,
    pub box_shape: Option<BoxShape>,
    groups: Vec<Group>,
    conditions: Vec<Condition>,
}

impl Compiler {
    /// Only rows, columns and the usual boxes.
    pub fn new(size: usize) -> Self {
        Self { size, box_shape: BoxShape::squarest(size), groups: Vec::new(), conditions: Vec::new() }
    }

    /// Cells that differ. None is listed twice.
    pub fn group(&mut self, rule: RuleName, source: Option<Source>, cells: impl IntoIterator<Item = usize>) {
        self.groups.push(Group { rule, source, cells: cells.into_iter().collect() });
    }

    pub fn condition(
        &mut self,
        rule: RuleName,
        source: Option<Source>,
        cells: Vec<usize>,
        primitives: Vec<Primitive>,
    ) {
        let primitives: Vec<_> =
            primitives.into_iter().map(|each| each.simplest(self.size, cells[0])).collect();
        if !primitives.is_empty() {
            self.conditions.push(Condition { rule, source, cells, primitives });
        }
    }

    /// The boxes or the regions, each with its cells in reading order.
    pub fn regions(&self) -> Vec<Vec<usize>> {
        let regions = self.groups.iter().filter(|group| group.rule == RuleName::REGION);
        let boxes = self.box_shape.into_iter().flat_map(|shape| shape.tiles(self.size));
        regions.map(|region| region.cells.clone()).chain(boxes).collect()
    }

    pub fn region_of_each_cell(&self) -> Vec<usize> {
        let mut numbers = vec![0; self.size * self.size];
        for (number, region) in self.regions().iter().enumerate() {
            region.iter().for_each(|&cell| numbers[cell] = number);
        }
        numbers
    }

    pub fn finish(self) -> Arc<CompiledRules> {
        static USUAL: [OnceLock<Arc<CompiledRules>>; 26] = [const { OnceLock::new() }; 26];
        let Self { size, box_shape, groups, conditions } = self;
        let has_only_boxes = groups.is_empty();
        let is_usual = has_only_boxes && conditions.is_empty() && box_shape == BoxShape::squarest(size);
        let compile = || {
            let topology = Topology::new(size, box_shape, groups);
            Arc::new(CompiledRules { topology, has_only_boxes, conditions, network: OnceLock::new() })
        };
        if is_usual { USUAL[size].get_or_init(compile).clone() } else { compile() }
    }
}

impl Rules {
    /// Checks the rules against a size. An error points into the request's `rules`.
    pub(crate) fn compile(&self, size: usize) -> Result<Arc<CompiledRules>, Error> {
        let mut compiler = Compiler::new(size);
        if compiler.box_shape.is_none() && self.box_shape.is_none() && self.regions.is_none() {
            let detail = format!("no boxes tile a {size}×{size} grid, so it needs `regions` in `rules`");
            return Err(Error::rules(detail).within("regions").within("rules"));
        }
        self.lay_out(&mut compiler).map_err(|error| error.within("rules"))?;
        Ok(compiler.finish())
    }
}

/// All the rules of a puzzle: its topology, and what they demand beyond that.
pub struct CompiledRules {
    topology: Topology,
    /// Whether the topology has only rows, columns and boxes.
    has_only_boxes: bool,
    conditions: Vec<Condition>,
    /// Only a search needs it, and a check of the rules alone must stay quick.
    network: OnceLock<Network>,
}

impl Deref for CompiledRules {
    type Target = Topology;

    fn deref(&self) -> &Topology {
        &self.topology
    }
}

impl CompiledRules {
    /// The rules of the ordinary 9×9 puzzle.
    pub fn classic() -> &'static Self {
        static CLASSIC: OnceLock<Arc<CompiledRules>> = OnceLock::new();
        CLASSIC.get_or_init(|| Compiler::new(9).finish())
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.has_only_boxes && self.conditions.is_empty()
    }

    pub fn is_classic(&self) -> bool {
        self.conditions.is_empty() && self.is_classic_but_for_masks()
    }

    pub fn is_classic_but_for_masks(&self) -> bool {
        self.has_only_boxes
            && self.has_classic_boxes()
            && self.primitives().all(|primitive| matches!(primitive, Primitive::Mask(..)))
    }

    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    pub fn primitives(&self) -> impl Iterator<Item = &Primitive> {
        self.conditions.iter().flat_map(|condition| &condition.primitives)
    }

    pub fn masks(&self) -> impl Iterator<Item = (usize, Digits)> {
        self.conditions.iter().flat_map(Condition::masks)
    }

    pub fn sums(&self) -> impl Iterator<Item = &Sum> {
        self.primitives()
            .filter_map(|primitive| if let Primitive::Sum(sum) = primitive { Some(sum) } else { None })
    }

    pub fn network(&self, budget: &Budget) -> Result<&Network, OutOfTime> {
        // Not built inside `get_or_init`, which would hold its lock across the budget's checks.
        match self.network.get() {
            Some(network) => Ok(network),
            None => Network::new(self, budget).map(|network| self.network.get_or_init(|| network)),
        }
    }

    /// Every rule that the filled cells of `grid` break.
    pub fn conflicts(&self, grid: &Grid, budget: &Budget) -> Result<Vec<Conflict>, OutOfTime> {
        let mut conflicts = self.repeats(grid);
        if self.conditions.is_empty() {
            return Ok(conflicts);
        }
        let apart = Topology::without_groups(self.size());
        // A repeat among cells that must differ has been named, and is all that there is to say.
        let has_repeat = |condition: &&Condition| match condition.primitives[0] {
            Primitive::Run(_) | Primitive::Sandwich(..) | Primitive::XSum(..) | Primitive::Skyscraper(..) => {
                let digits =
                    || condition.cells.iter().map(|&cell| grid.cells()[cell]).filter(|&digit| digit != 0);
                digits().collect::<Digits>().len() < digits().count()
            }
            _ => false,
        };
        for condition in self.conditions.iter().filter(|condition| !has_repeat(condition)) {
            conflicts.extend(condition.conflict(grid, &apart, budget)?);
        }
        Ok(conflicts)
    }

    /// For each blank, the digits that the filled cells leave it by each rule on its own.
    pub fn open_digits(&self, grid: &Grid, budget: &Budget) -> Result<Vec<Digits>, OutOfTime> {
        let (apart, mut open) = (Topology::without_groups(self.size()), grid.candidates());
        let is_blank = |cell: &usize| grid.cells()[*cell] == 0;
        for (cell, digit) in grid.entries() {
            self.peers().of(cell).filter(is_blank).for_each(|peer| open[peer] -= Digits::only(digit));
        }
        for condition in &self.conditions {
            if let Some(left) = condition.digits_left(grid, &apart, budget)? {
                condition.cells.iter().for_each(|&cell| open[cell] &= left[cell]);
            }
        }
        Ok(open)
    }
}
