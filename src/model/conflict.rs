//! Filled cells that break a rule, and the words for it.

use std::fmt;

use serde::Serialize;

use super::cell::Cell;
use super::rule_name::RuleName;

/// A cage or a constraint, by its place in the rules. It displays as a JSON pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Cage(usize),
    Constraint(usize),
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cage(index) => write!(f, "/rules/cages/{index}"),
            Self::Constraint(index) => write!(f, "/rules/constraints/{index}"),
        }
    }
}

/// Filled cells that break a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
pub struct Conflict {
    /// `row`, `column`, `box`, `region`, `diagonal`, `window`, `cage` or `cage_sum`; a flag such as
    /// `anti_knight`; or a constraint's `rule`. Later releases may add values.
    pub rule: &'static str,
    /// The digit, where one repeats among cells that must differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "router", schema(minimum = 1))]
    pub digit: Option<u8>,
    /// The filled cells that take part.
    pub cells: Vec<Cell>,
    /// The cage or the constraint, as a pointer into the echoed rules, such as `/rules/constraints/3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub constraint: Option<String>,
    #[serde(skip)]
    pub(crate) source: Option<Source>,
    #[serde(skip)]
    words: &'static str,
}

impl Conflict {
    pub(crate) fn new(rule: RuleName, source: Option<Source>, digit: Option<u8>, cells: Vec<Cell>) -> Self {
        Self {
            rule: rule.id,
            digit,
            cells,
            constraint: source.as_ref().map(Source::to_string),
            source,
            words: rule.words,
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
        // "3 repeats in a row" could be a count of repeats, so a line is named by its number.
        let place = match (self.rule, self.cells.first()) {
            ("row", Some(cell)) => format!("in row {}", cell.row + 1),
            ("column", Some(cell)) => format!("in column {}", cell.col + 1),
            _ => self.words.into(),
        };
        match self.digit {
            Some(digit) => write!(f, "the digit {digit} repeats {place}: {cells}"),
            None => write!(f, "{place}: {cells}"),
        }
    }
}
