//! How the editors that setters use hold constraints. A definition picks from these, and `format/` reads each.

use super::{Constraint, ConstraintKind};
use crate::model::RuleName;

/// The key that f-puzzles has for a rule's name.
pub fn key_for(name: &str) -> String {
    name.replace(' ', "").to_ascii_lowercase()
}

/// How an entry under a key of f-puzzles gives a constraint's cells.
#[derive(Clone, Copy)]
pub enum Entry {
    Lines,
    /// Other programs heed their `value` too.
    NumberedLines,
    /// With the `value` that goes with a largest digit.
    LinesOf(fn(usize) -> usize),
    /// One `cell` each.
    Cell,
    Cells,
    /// A `cell` in the margin, beside a row or a column.
    Outside,
    /// The same with a `direction`, and perhaps with the `cells` that lie that way.
    Diagonal,
    /// `cells` for a bulb, and `lines` from it.
    Bulb,
    /// `cells`, each in a pair with one of the `cloneCells`.
    Clones,
    /// Cells that each point into their row, column, or box or region, at the digit that tells their own place there.
    Pointers(RuleName),
    /// Cells, each in a pair with every neighbour that isn't one of them: first in it if they are maxima.
    Extremes {
        are_maxima: bool,
    },
}

impl Constraint {
    /// Beside such a dot, programs disagree on what f-puzzles' `negative` forbids.
    pub(crate) fn is_unusual_dot(&self) -> bool {
        matches!(
            (self.rule, self.value),
            (ConstraintKind::Difference, Some(2..)) | (ConstraintKind::Ratio, Some(..=1 | 3..))
        )
    }
}
