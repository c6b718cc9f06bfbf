//! Rules laid out for one size, as the primitives that the engines know.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::sums::{self, Sum};
use super::{Pruner, Rules};
use crate::budget::Budget;
use crate::error::Error;
use crate::model::{BoxShape, Conflict, Geometry, Grid, Group, RuleName};

/// What a rule compiles to. Cells are indices, row by row.
pub(super) struct Primitives {
    pub size: usize,
    pub box_shape: Option<BoxShape>,
    groups: Vec<Group>,
    sums: Vec<Sum>,
}

impl Primitives {
    /// Only rows, columns and the usual boxes.
    pub fn new(size: usize) -> Self {
        Self { size, box_shape: BoxShape::squarest(size), groups: Vec::new(), sums: Vec::new() }
    }

    pub fn all_different(&mut self, rule: RuleName, cells: impl IntoIterator<Item = usize>) {
        self.groups.push(Group { rule, cells: cells.into_iter().collect() });
    }

    /// No cell is listed twice. Digits may repeat, and sums may overlap.
    pub fn sum(&mut self, rule: RuleName, cells: Vec<usize>, total: usize) {
        self.sums.push(Sum { rule, cells, total });
    }

    pub fn finish(self) -> Arc<CompiledRules> {
        static USUAL: [OnceLock<Arc<CompiledRules>>; 26] = [const { OnceLock::new() }; 26];
        let Self { size, box_shape, groups, sums } = self;
        let is_plain = groups.is_empty() && sums.is_empty();
        let compile = || {
            let geometry = Geometry::new(size, box_shape, groups);
            Arc::new(CompiledRules { geometry, is_plain, sums, pruners: OnceLock::new() })
        };
        match is_plain && box_shape == BoxShape::squarest(size) {
            true => USUAL[size].get_or_init(compile).clone(),
            false => compile(),
        }
    }
}

impl Rules {
    /// Checks the rules against a size. An error points into the request's `rules`.
    pub(crate) fn compile(&self, size: usize) -> Result<Arc<CompiledRules>, Error> {
        let mut primitives = Primitives::new(size);
        if primitives.box_shape.is_none() && self.box_shape.is_none() && self.regions.is_none() {
            let detail = format!("no boxes tile a {size}×{size} grid, so it needs `regions` in `rules`");
            return Err(Error::rules(detail).within("regions").within("rules"));
        }
        self.lay_out(&mut primitives).map_err(|error| error.within("rules"))?;
        Ok(primitives.finish())
    }
}

/// All the rules of a puzzle: its geometry, and what they demand beyond that.
pub struct CompiledRules {
    geometry: Geometry,
    is_plain: bool,
    sums: Vec<Sum>,
    /// Only a search needs them, and a check of the rules alone must stay quick.
    pruners: OnceLock<Vec<Box<dyn Pruner>>>,
}

impl Deref for CompiledRules {
    type Target = Geometry;

    fn deref(&self) -> &Geometry {
        &self.geometry
    }
}

impl CompiledRules {
    /// The rules of the ordinary 9×9 puzzle.
    pub fn classic() -> &'static Self {
        static CLASSIC: OnceLock<Arc<CompiledRules>> = OnceLock::new();
        CLASSIC.get_or_init(|| Primitives::new(9).finish())
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    pub fn is_classic(&self) -> bool {
        self.is_plain && self.box_shape() == Some(BoxShape { rows: 3, cols: 3 })
    }

    pub fn has_only_groups(&self) -> bool {
        self.sums.is_empty()
    }

    /// What enforces the rules beyond their groups. Out of time, it leaves out what would only be quicker.
    pub fn pruners(&self, budget: &Budget) -> &[Box<dyn Pruner>] {
        self.pruners.get().unwrap_or_else(|| {
            // Not inside `get_or_init`, which would hold its lock across the budget's checks.
            let pruners = sums::pruners(&self.sums, &self.geometry, budget);
            self.pruners.get_or_init(|| pruners)
        })
    }

    /// Every rule that the filled cells of `grid` break.
    pub fn conflicts(&self, grid: &Grid) -> Vec<Conflict> {
        let mut conflicts = self.repeats(grid);
        conflicts.extend(self.sums.iter().filter_map(|sum| sum.conflict(grid)));
        conflicts
    }
}
