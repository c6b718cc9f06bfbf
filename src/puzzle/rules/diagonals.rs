//! The two long diagonals each hold every digit.

use super::{Group, Rule, RuleName};

pub struct Diagonals;

impl Rule for Diagonals {
    fn groups(&self, size: usize) -> Vec<Group> {
        vec![
            Group::line(RuleName::Diagonal, 0, size + 1, size),
            Group::line(RuleName::Diagonal, size - 1, size - 1, size),
        ]
    }
}
