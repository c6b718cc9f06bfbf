//! Lines, dots and outside clues: rules about some named cells. Each family of them has a file of definitions.

mod arguments;
mod definition;
pub mod editors;
pub mod look;
mod proposal;
mod tuples;
mod words;

mod dots;
mod general;
mod lines;
mod outside;
mod sets;
mod totals;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use self::arguments::Arguments;
pub use self::definition::Definition;
use self::definition::{Shape, Takes, kinds};
pub use self::general::{MOST_LEVELS, MOST_TUPLES};
pub use self::proposal::Proposal;
pub use self::tuples::Tuples;
use super::Rules;
use super::compiled::Compiler;
use super::condition::Condition;
use crate::error::Error;
use crate::fields::Named;
use crate::model::{Cell, RuleName, Source, order};

const MOST_CONSTRAINTS: usize = 3000;
pub const MOST_CELLS_IN_ALL: usize = 10_000;

kinds!(sets, dots, totals, lines, outside, general);

/// A rule about some cells. Which of the other fields it takes depends on its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Constraint {
    /// What it demands.
    pub rule: ConstraintKind,
    /// In order. They needn't touch.
    pub cells: Vec<Cell>,
    /// A sum, a difference or the like.
    pub value: Option<usize>,
    /// For a `sum` with `weights`: whether its `value` is to be taken below 0.
    pub is_negative: bool,
    /// For `digits`, `quad` and `count`.
    pub digits: Vec<u8>,
    /// For an `arrow`: how many of its cells are the bulb.
    pub bulb: Option<usize>,
    /// For a `sum`: what each cell is multiplied by.
    pub weights: Option<Vec<i32>>,
    /// For a `table`: the digits that its cells may have together.
    pub tuples: Option<Tuples>,
    /// For a `pattern`: a regular expression.
    pub pattern: Option<String>,
    /// For `any`: lists of constraints, of which at least one holds in full.
    pub of: Option<Vec<Vec<Constraint>>>,
    /// The caller's own sentence for it, which pictures print and hints quote.
    pub label: Option<String>,
}

/// With the fields that it has.
impl Serialize for Constraint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        fn add<M: SerializeMap>(
            map: &mut M,
            name: &str,
            field: Option<impl Serialize>,
        ) -> Result<(), M::Error> {
            field.map_or(Ok(()), |field| map.serialize_entry(name, &field))
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("rule", &self.rule)?;
        map.serialize_entry("cells", &self.cells)?;
        add(&mut map, "value", self.value.filter(|_| !self.is_negative))?;
        add(&mut map, "value", self.signed_value().filter(|_| self.is_negative))?;
        add(&mut map, "digits", Some(&self.digits).filter(|digits| !digits.is_empty()))?;
        add(&mut map, "bulb", self.bulb)?;
        add(&mut map, "weights", self.weights.as_ref())?;
        add(&mut map, "tuples", self.tuples.as_ref())?;
        add(&mut map, "pattern", self.pattern.as_ref())?;
        add(&mut map, "of", self.of.as_ref())?;
        add(&mut map, "label", self.label.as_ref())?;
        map.end()
    }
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
        match self.takes_value()? {
            Takes::Number(default) => Some(default(max_digit)),
            Takes::Stretch => Some(10),
            _ => None,
        }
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
        Self {
            rule,
            cells: cells.into(),
            value: None,
            is_negative: false,
            digits: Vec::new(),
            bulb: None,
            weights: None,
            tuples: None,
            pattern: None,
            of: None,
            label: None,
        }
    }

    fn signed_value(&self) -> Option<i64> {
        let value = i64::try_from(self.value?).unwrap_or(i64::MAX);
        Some(if self.is_negative { -value } else { value })
    }

    /// Whether one of the ways to draw it is such.
    pub(crate) fn has_look(&self, is_such: fn(&look::Look) -> bool) -> bool {
        self.rule.definition().looks.iter().any(|(look, _)| is_such(look))
    }

    fn nested(&self) -> impl Iterator<Item = &Self> {
        self.of.iter().flatten().flatten()
    }

    /// Its cells, and those of the constraints within it, as often as they are listed.
    pub(crate) fn all_cells(&self) -> Vec<Cell> {
        self.cells.iter().copied().chain(self.nested().flat_map(Self::all_cells)).collect()
    }

    fn cell_count(&self) -> usize {
        self.cells.len() + self.nested().map(Self::cell_count).sum::<usize>()
    }

    /// Its `value` or the default, if its kind has one.
    pub(crate) fn value_for(&self, max_digit: usize) -> Option<usize> {
        self.value.or_else(|| self.rule.default_value(max_digit))
    }

    /// Its `value`, unless that is the default.
    pub(crate) fn unusual_value(&self, max_digit: usize) -> Option<usize> {
        self.value.filter(|&value| Some(value) != self.rule.default_value(max_digit))
    }

    /// All that its `value` could be for some digits, and perhaps more; or none, where those are too many to try.
    pub(crate) fn possible_values(&self, max_digit: usize) -> Vec<usize> {
        match self.rule.takes_value() {
            _ if self.weights.is_some() => Vec::new(),
            Some(Takes::Number(_)) => (1..=max_digit).collect(),
            Some(Takes::Count { least }) => (least..=self.cells.len()).collect(),
            Some(Takes::Total { least }) => (least..=max_digit * self.cells.len()).collect(),
            Some(Takes::Stretch) => (1..=max_digit * self.cells.len()).collect(),
            Some(Takes::Digit) => (1..=max_digit).collect(),
            Some(Takes::Product) if self.cells.len() <= 5 => {
                self.cells.iter().fold(vec![1], |products, _| {
                    let mut next = Vec::from_iter(
                        products.iter().flat_map(|product| (1..=max_digit).map(move |digit| product * digit)),
                    );
                    order::sort(&mut next);
                    next.dedup();
                    next
                })
            }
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
        compiler.allowance.check(primitives.len() + at.cells.len())?;
        let is_distinct = group.is_some() || definition.shape == Shape::RowOrColumn;
        let primitives: Vec<_> =
            primitives.into_iter().map(|each| each.simplest(at.max_digit, at.cells[0])).collect();
        Ok((Condition { is_distinct, ..Condition::new(definition.name, None, at.cells, primitives) }, group))
    }
}

pub(super) fn compile(rules: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let (count, cells) =
        (rules.constraints.len(), rules.constraints.iter().map(Constraint::cell_count).sum::<usize>());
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
