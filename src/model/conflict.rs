//! Filled cells that break a rule, and the words for it.

use std::fmt;

use serde::Serialize;

use super::Cell;

/// What a rule is called in its conflicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleName {
    /// For programs.
    pub id: &'static str,
    /// For people: it follows "5 repeats", or stands alone where no digit does.
    pub words: &'static str,
}

impl RuleName {
    pub const ROW: Self = Self::new("row", "in a row");
    pub const COLUMN: Self = Self::new("column", "in a column");
    pub const BOX: Self = Self::new("box", "in a box");
    pub const REGION: Self = Self::new("region", "in a region");

    pub const fn new(id: &'static str, words: &'static str) -> Self {
        Self { id, words }
    }
}

/// Filled cells that break a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Conflict {
    /// Such as `row`, `column`, `box`, `region`, `diagonal`, `window`, `anti_knight`, `anti_king`, `cage` or
    /// `cage_sum`. Later releases may add values.
    pub rule: &'static str,
    /// The repeated digit. A `cage_sum` conflict has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<u8>,
    /// The filled cells that take part.
    pub cells: Vec<Cell>,
    #[serde(skip)]
    words: &'static str,
}

impl Conflict {
    pub(crate) fn new(rule: RuleName, digit: Option<u8>, cells: Vec<Cell>) -> Self {
        Self { rule: rule.id, digit, cells, words: rule.words }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
        match self.digit {
            Some(digit) => write!(f, "{digit} repeats {}: {cells}", self.words),
            None => write!(f, "{}: {cells}", self.words),
        }
    }
}
