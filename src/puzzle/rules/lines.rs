//! Rows and columns, which every puzzle has.

use super::{Group, Rule, RuleName};

pub struct Lines;

impl Rule for Lines {
    fn groups(&self, size: usize) -> Vec<Group> {
        let rows = (0..size).map(|row| Group::line(RuleName::Row, row * size, 1, size));
        rows.chain((0..size).map(|col| Group::line(RuleName::Column, col, size, size))).collect()
    }
}
