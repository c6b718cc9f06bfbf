//! Rows and columns, which every puzzle has.

use super::{Group, Rule, RuleName};

pub struct Lines;

impl Rule for Lines {
    fn groups(&self, size: usize) -> Vec<Group> {
        let line = |rule, first, step| Group { rule, cells: (0..size).map(|i| first + i * step).collect() };
        let rows = (0..size).map(|row| line(RuleName::Row, row * size, 1));
        rows.chain((0..size).map(|col| line(RuleName::Column, col, size))).collect()
    }
}
