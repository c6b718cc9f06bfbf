//! Lines, dots and outside clues: rules about some named cells. Each family of them has a file of definitions.

mod arguments;
mod definition;
pub mod look;
mod words;

mod dots;
mod lines;
mod outside;
mod sets;
mod totals;

use serde::{Serialize, Serializer};

use self::arguments::Arguments;
pub use self::definition::{Definition, Entry};
use self::definition::{Shape, Takes, kinds};
use super::Rules;
use super::compiled::Compiler;
use super::condition::Condition;
use crate::error::Error;
use crate::fields::Named;
use crate::model::{Cell, RuleName, Source};

const MOST_CONSTRAINTS: usize = 3000;
pub const MOST_CELLS_IN_ALL: usize = 10_000;

kinds!(sets, dots, totals, lines, outside);

/// A rule about some cells. Which of the other fields it takes depends on its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Constraint {
    /// What it demands.
    pub rule: ConstraintKind,
    /// In order. They needn't touch.
    pub cells: Vec<Cell>,
    /// A sum, a difference or the like.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<usize>,
    /// For `digits` and `quad`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub digits: Vec<u8>,
    /// For an `arrow`: how many of its cells are the bulb.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bulb: Option<usize>,
}

impl ConstraintKind {
    pub(crate) fn named(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id)
    }

    pub(crate) fn takes(self, field: &str) -> bool {
        self.definition().takes.iter().any(|takes| takes.field() == field)
    }

    fn takes_value(self) -> Option<Takes> {
        self.definition().takes.iter().copied().find(|takes| takes.field() == "value")
    }

    pub(crate) fn default_value(self, max_digit: usize) -> Option<usize> {
        if let Takes::Number(default) = self.takes_value()? { Some(default(max_digit)) } else { None }
    }
}

impl Serialize for ConstraintKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl Constraint {
    /// One that has nothing but its cells.
    pub fn new(rule: ConstraintKind, cells: impl Into<Vec<Cell>>) -> Self {
        Self { rule, cells: cells.into(), value: None, digits: Vec::new(), bulb: None }
    }

    /// Its `value` or the default, if its kind has one.
    pub(crate) fn value_for(&self, max_digit: usize) -> Option<usize> {
        self.value.or_else(|| self.rule.default_value(max_digit))
    }

    /// All that its `value` could be for some digits, and perhaps more.
    pub(crate) fn possible_values(&self, max_digit: usize) -> Vec<usize> {
        match self.rule.takes_value() {
            Some(Takes::Number(_)) => (1..=max_digit).collect(),
            Some(Takes::Count { least }) => (least..=self.cells.len()).collect(),
            Some(Takes::Total { least }) => (least..=max_digit * self.cells.len()).collect(),
            Some(Takes::FiveOrTen) => vec![5, 10],
            _ => Vec::new(),
        }
    }

    /// Returns what it demands, and whether its cells must differ beside that.
    fn compile(&self, compiler: &Compiler) -> Result<(Condition, Option<RuleName>), Error> {
        let (at, definition) = (Arguments::new(self, compiler)?, self.rule.definition());
        let (primitives, group) = match definition.shape {
            Shape::Set(_) if at.cells.len() > at.max_digit => (at.impossible()?, None),
            Shape::Set(words) => ((definition.compile)(&at)?, Some(RuleName { words, ..definition.name })),
            _ => ((definition.compile)(&at)?, None),
        };
        let is_distinct = group.is_some() || definition.shape == Shape::RowOrColumn;
        Ok((Condition { is_distinct, ..Condition::new(definition.name, None, at.cells, primitives) }, group))
    }
}

pub(super) fn compile(rules: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let (count, cells) =
        (rules.constraints.len(), rules.constraints.iter().map(|each| each.cells.len()).sum::<usize>());
    if count > MOST_CONSTRAINTS || cells > MOST_CELLS_IN_ALL {
        return Err(Error::rules(format!(
            "there are {count} constraints with {cells} cells; the limits are {MOST_CONSTRAINTS} and {MOST_CELLS_IN_ALL}"
        )));
    }
    for (number, constraint) in rules.constraints.iter().enumerate() {
        let (condition, group) = constraint.compile(out).map_err(|error| error.within(number))?;
        let source = Some(Source::Constraint(number));
        if let Some(rule) = group {
            out.group(rule, source, condition.cells.clone());
        }
        out.condition(Condition { source, ..condition });
    }
    Ok(())
}
