//! The shape of a board, so that a page needs to know nothing of boxes, layouts or rules.

use serde::Serialize;

use crate::model::{Cell, Group};
use crate::rules::{CompiledRules, Rules};

/// What a page needs to lay out a board, and to mark a repeated digit at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Geometry {
    /// Digits run from 1 to this.
    pub max_digit: usize,
    /// The cells that lie in no grid of a `layout`.
    pub gaps: Vec<Cell>,
    /// Rows, columns, boxes and whatever else may not repeat a digit.
    pub groups: Vec<CellGroup>,
    /// Whether the picture has numbers in the corners of cells, which pencil marks should keep clear of.
    pub corner_clues: bool,
    /// Whether the picture has the `sum`, `product`, `difference` and `ratio` constraints as a Calcudoku's cages.
    pub calcudoku: bool,
}

/// Cells whose digits must all differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct CellGroup {
    /// The `rule` of the conflict that a repeat is.
    pub rule: &'static str,
    /// Those cells.
    pub cells: Vec<Cell>,
}

impl Geometry {
    pub(super) fn new(stated: &Rules, rules: &CompiledRules) -> Self {
        let cell = |index: usize| rules.extent().cell(index);
        let group = |group: &Group| CellGroup {
            rule: group.rule.id,
            cells: group.cells.iter().copied().map(cell).collect(),
        };
        Self {
            max_digit: rules.max_digit(),
            gaps: (0..rules.cell_count()).filter(|&index| rules.is_gap(index)).map(cell).collect(),
            groups: rules.groups().iter().map(group).collect(),
            corner_clues: crate::render::has_corner_clues(stated, rules),
            calcudoku: rules.is_calcudoku(),
        }
    }
}
