//! How the editors that setters use hold constraints. A definition picks from these, and `format/` reads each.

use super::constraint::Constraint;
use super::kind::ConstraintKind;
use crate::model::RuleName;

/// The key that f-puzzles has for a rule's name.
pub fn key_for(name: &str) -> String {
    name.replace(' ', "").to_ascii_lowercase()
}

/// How an entry under a key of f-puzzles gives a constraint's cells.
#[derive(Clone, Copy)]
pub enum Entry {
    /// `lines`, each a list of cells.
    Lines,
    /// `lines` with a `value`, which other programs heed too.
    NumberedLines,
    /// `lines` whose `value` this function gives for the board's largest digit.
    LinesOf(fn(usize) -> usize),
    /// One `cell` for each entry.
    Cell,
    /// A list of `cells`.
    Cells,
    /// A `cell` in the margin, beside a row or a column.
    Outside,
    /// A `cell` in the margin with a `direction`, and perhaps with the `cells` that lie that way.
    Diagonal,
    /// `cells` for a bulb, and `lines` from it.
    Bulb,
    /// `cells`, each in a pair with one of the `cloneCells`.
    Clones,
    /// Cells that each point into their row, column, or box or region, at the digit that tells their own place there.
    Pointers(RuleName),
    /// Cells that are each larger, or each smaller, than every neighbour that isn't one of them.
    Extremes { are_maxima: bool },
}

/// How an element of Sudoku Maker gives constraints.
#[derive(Clone, Copy)]
pub enum Element {
    /// One constraint for all its `cells`.
    Cells,
    /// One constraint for each list under this name that has at least so many cells.
    Lists(&'static str, usize),
    /// `lines`, with a `minDifference`.
    NumberedLines,
    Thermometers {
        are_slow: bool,
    },
    /// `lines`, of which those that meet are one.
    Branches,
    /// `lines` that are joined where they meet, and cut where they pass from one region to another.
    Visits,
    /// `lines` along which the digits take turns between `groups`, where those are of this kind.
    Turns(Classes),
    /// `clues` on an `edge`, and the values that are `negative`: forbidden on all other edges.
    Edges,
    /// `clues` with `digits` on a `corner`.
    Corners,
    /// `clues` in an `outerCell`, beside a row or a column.
    Outside,
    /// `clues` in an `outerCell`, beside a row or a column or along a `diagonal`.
    Diagonals,
    /// `clues` in an `outerCell`, where the first cell tells how many cells count.
    Prefixes,
    /// `clues` in an `outerCell`, where the first cell points at one cell of the row or the column.
    Rooms,
    /// `bulbsWithArrows`.
    Bulbs,
    /// `cages` whose `value` has a count and a digit by turns.
    LookAndSay,
    /// Cells that each point into their row, column or box, as in [`Entry::Pointers`].
    Pointers(RuleName),
    /// Cells that are larger or smaller than their neighbours, as in [`Entry::Extremes`].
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
    /// Whether it is of the kind that minimum and maximum cells become, and so has its larger cell first.
    pub(crate) fn is_inequality(&self) -> bool {
        self.rule.definition().fpuzzles.iter().any(|(_, form)| matches!(form, Entry::Extremes { .. }))
    }

    /// Whether it is a dot for a difference over 1, or for a ratio other than 2. Beside such a dot, programs disagree
    /// on what f-puzzles' `negative` forbids.
    pub(crate) fn is_unusual_dot(&self) -> bool {
        let Some(value) = self.value else { return false };
        match self.rule {
            ConstraintKind::Difference => value > 1,
            ConstraintKind::Ratio => value != 2,
            _ => false,
        }
    }
}
