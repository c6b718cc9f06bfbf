//! The rules of a puzzle. Each is one file that checks itself, names its conflicts and prunes.

mod boxes;
mod lines;

use std::fmt;
use std::sync::{Arc, LazyLock};

use serde::Serialize;
use utoipa::ToSchema;

pub use self::boxes::BoxShape;
use super::{Cell, Digits, Grid};

/// One constraint on a grid.
pub trait Rule: Send + Sync {
    /// The sets of cells whose digits must all differ.
    fn groups(&self, size: usize) -> Vec<Group>;
}

/// Cells whose digits must all differ.
pub struct Group {
    pub rule: RuleName,
    pub cells: Vec<usize>,
}

/// The rule that a conflict breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleName {
    Row,
    Column,
    Box,
}

/// Filled cells that break a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Conflict {
    /// `row`, `column`, `box`, `region`, `diagonal`, `window`, `anti_knight`, `anti_king`, `cage` or
    /// `cage_sum`. Later releases may add values.
    #[schema(value_type = String, example = "row")]
    pub rule: RuleName,
    /// The repeated digit. A `cage_sum` conflict has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub digit: Option<u8>,
    pub cells: Vec<Cell>,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
        let place = match self.rule {
            RuleName::Row => "in a row",
            RuleName::Column => "in a column",
            RuleName::Box => "in a box",
        };
        match self.digit {
            Some(digit) => write!(f, "{digit} repeats {place}: {cells}"),
            None => write!(f, "{place}: {cells}"),
        }
    }
}

/// All the rules of a puzzle, checked and laid out for one size.
pub struct Rules {
    size: usize,
    box_shape: Option<BoxShape>,
    groups: Vec<Group>,
}

impl Rules {
    /// The rules of the ordinary 9×9 puzzle.
    pub fn classic() -> &'static Arc<Self> {
        static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            let shape = BoxShape { rows: 3, cols: 3 };
            let mut groups = lines::Lines.groups(9);
            groups.extend(shape.groups(9));
            Arc::new(Rules { size: 9, box_shape: Some(shape), groups })
        });
        &CLASSIC
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// A jigsaw has none.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.box_shape
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Every rule that the filled cells of `grid` break.
    pub fn conflicts(&self, grid: &Grid) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for group in &self.groups {
            let (mut seen, mut repeated) = (Digits::NONE, Digits::NONE);
            for digit in group.cells.iter().map(|&cell| grid.cells()[cell]).filter(|&digit| digit != 0) {
                repeated |= seen & Digits::only(digit);
                seen |= Digits::only(digit);
            }
            conflicts.extend(repeated.iter().map(|digit| {
                let holders = group.cells.iter().filter(|&&cell| grid.cells()[cell] == digit);
                let cells = holders.map(|&cell| grid.cell(cell)).collect();
                Conflict { rule: group.rule, digit: Some(digit), cells }
            }));
        }
        conflicts
    }
}
