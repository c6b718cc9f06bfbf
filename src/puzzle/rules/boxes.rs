//! Rectangular boxes that tile the grid.

use serde::Serialize;

use super::{Group, Rule, RuleError, RuleName};

/// The height and width of a box, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema)]
pub struct BoxShape {
    pub rows: usize,
    pub cols: usize,
}

impl BoxShape {
    /// The squarest shape that is no taller than wide. A prime size has none.
    pub fn squarest(size: usize) -> Option<Self> {
        (2..=size.isqrt())
            .rev()
            .find(|&rows| size.is_multiple_of(rows))
            .map(|rows| Self { rows, cols: size / rows })
    }

    /// The cells of the box whose top left cell is `corner`.
    pub(super) fn cells(self, corner: usize, size: usize) -> Vec<usize> {
        (0..size).map(|i| corner + i / self.cols * size + i % self.cols).collect()
    }
}

impl Rule for BoxShape {
    fn check(&self, size: usize) -> Result<(), RuleError> {
        let Self { rows, cols } = *self;
        let refuse = || {
            RuleError::new(
                "box",
                format!("a {rows}×{cols} box doesn't tile a {size}×{size} grid; it needs {size} cells"),
            )
        };
        (rows.checked_mul(cols) == Some(size)).then_some(()).ok_or_else(refuse)
    }

    fn groups(&self, size: usize) -> Vec<Group> {
        let across = size / self.cols;
        let corners = (0..size).map(|i| i / across * self.rows * size + i % across * self.cols);
        corners.map(|corner| Group { rule: RuleName::Box, cells: self.cells(corner, size) }).collect()
    }
}
