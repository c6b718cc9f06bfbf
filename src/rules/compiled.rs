//! Rules laid out on one board, as the groups and primitives that the engines know.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::allowance::Allowance;
use super::condition::Condition;
use super::look::Look;
use super::network::Network;
use super::primitives::{Primitive, Sum};
use super::{Constraint, Rules, board};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::model::{Cell, Conflict, Digits, Extent, Grid, Group, RuleName, SIZES, Source, Topology, order};

/// What the rules have compiled to so far. Cells are indices, row by row.
pub(super) struct Compiler {
    pub topology: Topology,
    pub allowance: Allowance,
    conditions: Vec<Condition>,
}

impl Compiler {
    /// Cells that differ. None is listed twice.
    pub fn group(&mut self, rule: RuleName, source: Option<Source>, cells: impl IntoIterator<Item = usize>) {
        self.topology.add(Group::new(rule, source, cells.into_iter().collect()));
    }

    pub fn condition(&mut self, condition: Condition) {
        if !condition.primitives.is_empty() {
            self.conditions.push(condition);
        }
    }

    /// The indices of the `cells` that a rule names. An error points into that list.
    pub fn indices(&self, cells: &[Cell]) -> Result<Vec<usize>, Error> {
        let index =
            |(place, &cell)| self.topology.locate(cell).map_err(|fault| Error::rules(fault).within(place));
        cells.iter().enumerate().map(index).collect()
    }
}

impl Rules {
    /// Checks the rules against the board of a `grid`, and its digits against them.
    pub(crate) fn compile_for(&self, grid: &Grid, budget: &Budget) -> Result<Arc<CompiledRules>, Error> {
        let rules = self.compile(grid.extent(), budget)?;
        rules.check(grid).map(|()| rules)
    }

    /// Checks the rules against a board. An error points into the request's `rules`.
    pub(crate) fn compile(&self, extent: Extent, budget: &Budget) -> Result<Arc<CompiledRules>, Error> {
        static USUAL: [OnceLock<Result<Arc<CompiledRules>, Error>>; 26] = [const { OnceLock::new() }; 26];
        let compile = || {
            let (topology, allowance) = (board::topology(self, extent)?, Allowance::new(budget));
            let mut compiler = Compiler { topology, allowance, conditions: Vec::new() };
            self.lay_out(&mut compiler)?;
            let Compiler { topology, conditions, .. } = compiler;
            let has_only_boxes = topology.is_regular()
                && topology.box_shape().is_some()
                && topology.groups().len() == 3 * topology.max_digit();
            let constraints = self.constraints.clone();
            Ok(Arc::new(CompiledRules {
                topology,
                has_only_boxes,
                conditions,
                constraints,
                network: OnceLock::new(),
                is_calcudoku: OnceLock::new(),
            }))
        };
        let is_usual = extent.is_square() && SIZES.contains(&extent.rows) && *self == Self::default();
        if is_usual { USUAL[extent.rows].get_or_init(compile).clone() } else { compile() }.map_err(
            |error: Error| match error.kind {
                ErrorKind::TimeLimitExceeded => error.without_pointer(),
                _ => error.within("rules"),
            },
        )
    }
}

/// All the rules of a puzzle: its topology, and what they demand beyond that.
pub struct CompiledRules {
    topology: Topology,
    /// Whether the board is regular, and has only rows, columns and boxes.
    has_only_boxes: bool,
    conditions: Vec<Condition>,
    /// As they were stated, for hints to quote.
    constraints: Vec<Constraint>,
    /// Only a search needs it, and a check of the rules alone must stay quick.
    network: OnceLock<Network>,
    is_calcudoku: OnceLock<bool>,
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
        CLASSIC.get_or_init(|| {
            Rules::default().compile(Extent::CLASSIC, &Budget::unlimited()).expect("boxes tile a 9×9 grid")
        })
    }

    /// Refuses digits that the board has no place for. A reader does so too, but only under the rules that it knew.
    pub fn check(&self, grid: &Grid) -> Result<(), Error> {
        let (max_digit, highest) = (self.max_digit(), grid.cells().iter().copied().fold(0, u8::max));
        if self.has_only_boxes && usize::from(highest) <= max_digit {
            return Ok(());
        }
        grid.entries().try_for_each(|(index, digit)| match (grid.cell(index), usize::from(digit)) {
            (cell, digit) if self.is_gap(index) => Err(board::in_no_grid(cell, digit)),
            (cell, digit) if digit > max_digit => {
                Err(Error::grid(format!("{cell} is {digit}, but the digits run from 1 to {max_digit}")))
            }
            _ => Ok(()),
        })
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.has_only_boxes && self.conditions.is_empty()
    }

    pub fn is_classic(&self) -> bool {
        self.is_plain() && self.has_classic_boxes()
    }

    /// A cage of one cell is no more than a mask.
    pub fn is_classic_but_for_masks(&self) -> bool {
        self.has_classic_boxes()
            && self.groups()[27..].iter().all(|group| group.cells.len() < 2)
            && self.primitives().all(|primitive| primitive.mask(9).is_some())
    }

    /// On a Latin square, differences and ratios alone are cages only if they cover it; else they are dots.
    pub fn is_calcudoku(&self) -> bool {
        *self.is_calcudoku.get_or_init(|| self.has_calcudoku_cages())
    }

    fn has_calcudoku_cages(&self) -> bool {
        let cages =
            || self.constraints.iter().filter(|each| each.has_look(|look| matches!(look, Look::Cage(_))));
        let is_dot = |each: &Constraint| each.has_look(|look| matches!(look, Look::Side(_)));
        let is_cover = || {
            let mut cells =
                Vec::from_iter(cages().flat_map(|each| &each.cells).map(|&cell| self.extent().index(cell)));
            order::sort(&mut cells);
            cells.into_iter().eq(self.cells())
        };
        self.regions().next().is_none() && (!cages().all(is_dot) || is_cover())
    }

    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    pub fn constraint(&self, source: Source) -> Option<&Constraint> {
        if let Source::Constraint(number) = source { self.constraints.get(number) } else { None }
    }

    pub fn primitives(&self) -> impl Iterator<Item = &Primitive> {
        self.conditions.iter().flat_map(|condition| &condition.primitives)
    }

    pub fn masks(&self) -> impl Iterator<Item = (usize, Digits)> {
        self.primitives().filter_map(|primitive| primitive.mask(self.max_digit()))
    }

    /// Those that others may be derived from. Thousands of them add up within 32 bits.
    pub fn sums(&self) -> impl Iterator<Item = &Sum> {
        let is_light =
            |sum: &&Sum| sum.total.abs() <= 100_000 && sum.terms.iter().all(|term| term.1.abs() <= 5000);
        self.primitives()
            .filter_map(|primitive| if let Primitive::Sum(sum) = primitive { Some(sum) } else { None })
            .filter(is_light)
    }

    pub fn network(&self, budget: &Budget) -> Result<&Network, OutOfTime> {
        // Not built inside `get_or_init`, which would hold its lock across the budget's checks.
        match self.network.get() {
            Some(network) => Ok(network),
            None => Network::new(self, budget).map(|network| self.network.get_or_init(|| network)),
        }
    }

    /// The same cells and digits, for judging a rule by itself.
    fn apart(&self) -> Topology {
        Topology::without_groups(self.cell_count(), self.max_digit())
    }

    /// Every rule that the filled cells of `grid` break.
    pub fn conflicts(&self, grid: &Grid, budget: &Budget) -> Result<Vec<Conflict>, OutOfTime> {
        let mut conflicts = self.repeats(grid);
        if self.conditions.is_empty() {
            return Ok(conflicts);
        }
        let (apart, filled) = (self.apart(), self.candidates(grid));
        // A repeat among cells that must differ has been named, and is all that there is to say.
        let has_repeat = |condition: &&Condition| {
            let digits =
                || condition.cells.iter().map(|&cell| grid.cells()[cell]).filter(|&digit| digit != 0);
            condition.is_distinct && digits().collect::<Digits>().len() < digits().count()
        };
        for condition in self.conditions.iter().filter(|condition| !has_repeat(condition)) {
            conflicts.extend(condition.conflict(grid, &filled, &apart, budget)?);
        }
        Ok(conflicts)
    }

    /// For each blank, the digits that the filled cells leave it by each rule on its own.
    pub fn open_digits(&self, grid: &Grid, budget: &Budget) -> Result<Vec<Digits>, OutOfTime> {
        let (apart, filled) = (self.apart(), self.candidates(grid));
        let mut open = filled.clone();
        let is_blank = |cell: &usize| grid.cells()[*cell] == 0;
        for (cell, digit) in grid.entries() {
            self.peers().of(cell).filter(is_blank).for_each(|peer| open[peer] -= Digits::only(digit));
        }
        for condition in &self.conditions {
            if let Some(left) = condition.digits_left(&filled, &apart, budget)? {
                condition.cells.iter().for_each(|&cell| open[cell] &= left[cell]);
            }
        }
        Ok(open)
    }
}
