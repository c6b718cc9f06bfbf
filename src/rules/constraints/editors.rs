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

/// How an element of Sudoku Maker gives constraints.
#[derive(Clone, Copy)]
pub enum Element {
    /// One for all its `cells`.
    Cells,
    /// One for each list under this name that has so many cells.
    Lists(&'static str, usize),
    /// `lines`, with a `minDifference`.
    NumberedLines,
    Thermometers {
        are_slow: bool,
    },
    /// `lines`, of which those that meet are one.
    Branches,
    /// The same, cut where they pass from one region to another.
    Visits,
    /// `lines` along which the digits take turns between `groups`, where those are of this kind.
    Turns(Classes),
    /// `clues` on an `edge`, and the values that are `negative`: forbidden on all other edges.
    Edges,
    /// `clues` with `digits` on a `corner`.
    Corners,
    /// `clues` in an `outerCell`, beside a row or a column.
    Outside,
    /// The same, or along a `diagonal`.
    Diagonals,
    /// The same, where the first cell tells how many cells count.
    Prefixes,
    /// The same, where the first cell points at one of them.
    Rooms,
    /// `bulbsWithArrows`.
    Bulbs,
    /// `cages` whose `value` has a count and a digit by turns.
    LookAndSay,
    /// As an [`Entry::Pointers`].
    Pointers(RuleName),
    /// As an [`Entry::Extremes`].
    Extremes {
        are_maxima: bool,
    },
}

/// A way to split the digits into groups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Classes {
    Thirds,
    Remainders,
    Other,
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
