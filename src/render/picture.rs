//! What a picture is made from.

use crate::budget::Budget;
use crate::format::Caption;
use crate::model::{Cell, Digits, Grid, Group, RuleName};
use crate::rules::{CompiledRules, Rules};
use crate::words::{Phrase, Wording};

/// A puzzle, with all that is needed to draw it and to put its rules into words.
pub struct Picture<'a> {
    pub caption: &'a Caption,
    pub givens: &'a Grid,
    /// The givens, and the entries or the solution.
    pub board: &'a Grid,
    pub candidates: Option<&'a [Digits]>,
    /// The rules as they were stated. They are known to be well-formed.
    pub rules: &'a Rules,
    /// The `rules`, compiled for the board.
    pub compiled: &'a CompiledRules,
    pub wording: Wording<'a>,
    /// More sentences for the legend.
    pub remarks: &'a [Phrase],
    /// Thousands of constraints take long to draw and to word, so drawing has a budget too.
    pub budget: &'a Budget,
}

impl Picture<'_> {
    /// The symbol that the caller chose for a digit, or else its number.
    pub(super) fn symbol(&self, digit: u8) -> String {
        match self.wording.symbols.get(usize::from(digit) - 1) {
            Some(symbol) => symbol.to_string(),
            None => digit.to_string(),
        }
    }

    /// The extra boxes of a Windoku.
    pub(super) fn windows(&self) -> impl Iterator<Item = &Group> {
        self.compiled.groups().iter().filter(|group| group.rule == RuleName::WINDOW)
    }

    /// The cells of a group, by row and column.
    pub(super) fn cells_of(&self, group: &Group) -> Vec<Cell> {
        group.cells.iter().map(|&index| self.board.cell(index)).collect()
    }
}
