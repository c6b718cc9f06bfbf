//! Rules laid out on one board, as the groups and primitives that the engines know.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::board;
use super::compiler::Compiler;
use super::condition::Condition;
use super::constraints::Constraint;
use super::constraints::look::Look;
use super::network::Network;
use super::primitives::{Primitive, Sum};
use super::table::Rules;
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::model::{Conflict, Digits, Extent, Grid, SIZES, Source, Topology, order};

/// The rows, columns and boxes of a 9×9 grid, which come before its other groups.
const CLASSIC_UNITS: usize = 27;
/// Sums are derived only from those within these limits, so that thousands of them add up within 32 bits.
const LARGEST_LIGHT_TOTAL: i32 = 100_000;
const LARGEST_LIGHT_WEIGHT: i32 = 5000;

/// The default rules for a square grid of each side up to 25, compiled when they are first needed.
static DEFAULT_RULES: [OnceLock<Result<Arc<CompiledRules>, Error>>; 26] = [const { OnceLock::new() }; 26];

impl Rules {
    /// Checks the rules against the board of a `grid`, and its digits against them.
    pub(crate) fn compile_for(&self, grid: &Grid, budget: &Budget) -> Result<Arc<CompiledRules>, Error> {
        let rules = self.compile(grid.extent(), budget)?;
        rules.check(grid)?;
        Ok(rules)
    }

    /// Checks the rules against a board, and compiles them. An error points into the request's `rules`.
    pub(crate) fn compile(&self, extent: Extent, budget: &Budget) -> Result<Arc<CompiledRules>, Error> {
        let compile = || CompiledRules::new(self, extent, budget).map(Arc::new);
        let is_default = extent.is_square() && SIZES.contains(&extent.rows) && *self == Self::default();
        let compiled =
            if is_default { DEFAULT_RULES[extent.rows].get_or_init(compile).clone() } else { compile() };
        compiled.map_err(|error| match error.kind {
            // Running out of time is no fault of the rule that was being compiled.
            ErrorKind::TimeLimitExceeded => error.without_pointer(),
            _ => error.within("rules"),
        })
    }
}

/// All the rules of a puzzle: its topology, and what they demand beyond that.
pub struct CompiledRules {
    topology: Topology,
    /// Whether the board is regular, and has only rows, columns and boxes.
    has_only_boxes: bool,
    conditions: Vec<Condition>,
    /// The constraints as they were stated, for hints to quote.
    constraints: Vec<Constraint>,
    /// This is built on first use: only a search needs it, and a check of the rules alone must stay quick.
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
    fn new(rules: &Rules, extent: Extent, budget: &Budget) -> Result<Self, Error> {
        let mut compiler = Compiler::new(board::topology(rules, extent)?, budget);
        rules.lay_out(&mut compiler)?;
        let Compiler { topology, conditions, .. } = compiler;
        let has_no_extra_groups = topology.groups().len() == 3 * topology.max_digit();
        let has_only_boxes = topology.is_regular() && topology.box_shape().is_some() && has_no_extra_groups;
        Ok(Self {
            topology,
            has_only_boxes,
            conditions,
            constraints: rules.constraints.clone(),
            network: OnceLock::new(),
            is_calcudoku: OnceLock::new(),
        })
    }

    /// The rules of the ordinary 9×9 puzzle.
    pub fn classic() -> &'static Self {
        static CLASSIC: OnceLock<Arc<CompiledRules>> = OnceLock::new();
        CLASSIC.get_or_init(|| {
            Rules::default().compile(Extent::CLASSIC, &Budget::unlimited()).expect("boxes tile a 9×9 grid")
        })
    }

    /// Refuses digits that the board has no place for. A reader does so too, but only under the rules that it knew.
    pub fn check(&self, grid: &Grid) -> Result<(), Error> {
        let max_digit = self.max_digit();
        // A board with only boxes has no gaps, so one quick pass for the highest digit is enough.
        let highest = grid.cells().iter().copied().fold(0, u8::max);
        if self.has_only_boxes && usize::from(highest) <= max_digit {
            return Ok(());
        }
        for (index, digit) in grid.entries() {
            let cell = grid.cell(index);
            let digit = usize::from(digit);
            if self.is_gap(index) {
                return Err(board::in_no_grid(cell, digit));
            }
            if digit > max_digit {
                return Err(Error::grid(format!(
                    "{cell} is {digit}, but the digits run from 1 to {max_digit}"
                )));
            }
        }
        Ok(())
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.has_only_boxes && self.conditions.is_empty()
    }

    /// Whether these are the rules of the ordinary 9×9 puzzle, and no more.
    pub fn is_classic(&self) -> bool {
        self.is_plain() && self.has_classic_boxes()
    }

    /// Whether all rules beyond the classic ones only limit the digits of single cells, as a cage of one cell does.
    pub fn is_classic_but_for_masks(&self) -> bool {
        self.has_classic_boxes()
            && self.groups()[CLASSIC_UNITS..].iter().all(|group| group.cells.len() < 2)
            && self.primitives().all(|primitive| primitive.mask(9).is_some())
    }

    /// Whether the puzzle is a Latin square whose sums, products, differences and ratios are drawn as cages.
    pub fn is_calcudoku(&self) -> bool {
        *self.is_calcudoku.get_or_init(|| self.has_calcudoku_cages())
    }

    fn has_calcudoku_cages(&self) -> bool {
        if self.regions().next().is_some() {
            return false;
        }
        let mut caged_cells = Vec::new();
        for constraint in &self.constraints {
            if !constraint.has_look(|look| matches!(look, Look::Cage(_))) {
                continue;
            }
            let could_be_dot = constraint.has_look(|look| matches!(look, Look::Side(_)));
            if !could_be_dot {
                return true;
            }
            caged_cells.extend(constraint.cells.iter().map(|&cell| self.extent().index(cell)));
        }
        // Differences and ratios alone are cages only if they cover each cell once. Otherwise they are dots.
        order::sort(&mut caged_cells);
        caged_cells.into_iter().eq(self.cells())
    }

    pub fn conditions(&self) -> &[Condition] {
        &self.conditions
    }

    /// The stated constraint that a `source` names, if it names one.
    pub fn constraint(&self, source: Source) -> Option<&Constraint> {
        if let Source::Constraint(number) = source { self.constraints.get(number) } else { None }
    }

    /// The primitives of all conditions.
    pub fn primitives(&self) -> impl Iterator<Item = &Primitive> {
        self.conditions.iter().flat_map(|condition| &condition.primitives)
    }

    /// Each cell that a primitive about it alone holds to some digits, with those digits.
    pub fn masks(&self) -> impl Iterator<Item = (usize, Digits)> {
        self.primitives().filter_map(|primitive| primitive.mask(self.max_digit()))
    }

    /// The stated sums that others may be derived from.
    pub fn sums(&self) -> impl Iterator<Item = &Sum> {
        self.primitives().filter_map(|primitive| match primitive {
            Primitive::Sum(sum) if is_light(sum) => Some(sum),
            _ => None,
        })
    }

    /// The primitives in the form that a search runs them in. The first call builds it.
    pub fn network(&self, budget: &Budget) -> Result<&Network, OutOfTime> {
        if let Some(network) = self.network.get() {
            return Ok(network);
        }
        // It is not built inside `get_or_init`, which would hold its lock across the budget's checks.
        let sums: Vec<&Sum> = self.sums().collect();
        let network = Network::new(&self.topology, &self.conditions, &sums, budget)?;
        Ok(self.network.get_or_init(|| network))
    }

    /// A topology with the same cells and digits but no groups, for judging a condition by itself.
    fn without_groups(&self) -> Topology {
        Topology::without_groups(self.cell_count(), self.max_digit())
    }

    /// Every rule that the filled cells of `grid` break.
    pub fn conflicts(&self, grid: &Grid, budget: &Budget) -> Result<Vec<Conflict>, OutOfTime> {
        let mut conflicts = self.repeats(grid);
        if self.conditions.is_empty() {
            return Ok(conflicts);
        }
        let without_groups = self.without_groups();
        let candidates = self.candidates(grid);
        for condition in &self.conditions {
            // A repeat among cells that must differ has been named, and is all that there is to say.
            if condition.is_distinct && condition.has_repeat(grid) {
                continue;
            }
            if let Some(conflict) = condition.conflict(grid, &candidates, &without_groups, budget)? {
                conflicts.push(conflict);
            }
        }
        Ok(conflicts)
    }

    /// For each blank, the digits that the filled cells leave it by each rule on its own.
    pub fn open_digits(&self, grid: &Grid, budget: &Budget) -> Result<Vec<Digits>, OutOfTime> {
        let without_groups = self.without_groups();
        let candidates = self.candidates(grid);
        let mut open = candidates.clone();
        for (cell, digit) in grid.entries() {
            for peer in self.peers().of(cell) {
                if grid.cells()[peer] == 0 {
                    open[peer] -= Digits::only(digit);
                }
            }
        }
        for condition in &self.conditions {
            if let Some(left) = condition.digits_left(&candidates, &without_groups, budget)? {
                for &cell in &condition.cells {
                    open[cell] &= left[cell];
                }
            }
        }
        Ok(open)
    }
}

/// Whether a sum's numbers are small enough to add it to others.
fn is_light(sum: &Sum) -> bool {
    sum.total.abs() <= LARGEST_LIGHT_TOTAL
        && sum.terms.iter().all(|&(_, weight)| weight.abs() <= LARGEST_LIGHT_WEIGHT)
}
