//! A constraint as the caller states it.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::kind::ConstraintKind;
use super::look::Look;
use super::tuples::Tuples;
use crate::model::Cell;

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
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("rule", &self.rule)?;
        map.serialize_entry("cells", &self.cells)?;
        if self.is_negative {
            serialize_if_set(&mut map, "value", &self.signed_value())?;
        } else {
            serialize_if_set(&mut map, "value", &self.value)?;
        }
        if !self.digits.is_empty() {
            map.serialize_entry("digits", &self.digits)?;
        }
        serialize_if_set(&mut map, "bulb", &self.bulb)?;
        serialize_if_set(&mut map, "weights", &self.weights)?;
        serialize_if_set(&mut map, "tuples", &self.tuples)?;
        serialize_if_set(&mut map, "pattern", &self.pattern)?;
        serialize_if_set(&mut map, "of", &self.of)?;
        serialize_if_set(&mut map, "label", &self.label)?;
        map.end()
    }
}

fn serialize_if_set<M: SerializeMap>(
    map: &mut M,
    key: &str,
    field: &Option<impl Serialize>,
) -> Result<(), M::Error> {
    match field {
        Some(value) => map.serialize_entry(key, value),
        None => Ok(()),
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

    /// Its `value`, below 0 if it `is_negative`.
    pub(super) fn signed_value(&self) -> Option<i64> {
        let value = i64::try_from(self.value?).unwrap_or(i64::MAX);
        Some(if self.is_negative { -value } else { value })
    }

    /// How many of its first cells are an arrow's bulb.
    pub(crate) fn bulb_length(&self) -> usize {
        self.bulb.unwrap_or(1)
    }

    /// Whether any of the ways to draw its kind `is_wanted`.
    pub(crate) fn has_look(&self, is_wanted: fn(&Look) -> bool) -> bool {
        self.rule.definition().looks.iter().any(|(look, _)| is_wanted(look))
    }

    /// The constraints in all lists of its `of`.
    fn nested(&self) -> impl Iterator<Item = &Self> {
        self.of.iter().flatten().flatten()
    }

    /// How deep constraints are nested within it: 0 if none is.
    pub(super) fn nesting_depth(&self) -> usize {
        self.nested().map(|inner| inner.nesting_depth() + 1).max().unwrap_or(0)
    }

    /// Its cells, and those of the constraints within it, as often as they are listed.
    pub(crate) fn all_cells(&self) -> Vec<Cell> {
        let mut cells = self.cells.clone();
        for inner in self.nested() {
            cells.extend(inner.all_cells());
        }
        cells
    }

    /// The length of [`Self::all_cells`].
    pub(super) fn cell_count(&self) -> usize {
        self.cells.len() + self.nested().map(Self::cell_count).sum::<usize>()
    }

    /// Its cells, cut into equal runs. A `same_set` has as many as its `value` says, and any other kind has one.
    pub(crate) fn runs(&self, max_digit: usize) -> impl Iterator<Item = &[Cell]> {
        let count =
            if self.rule == ConstraintKind::SameSet { self.value_for(max_digit).unwrap_or(1) } else { 1 };
        self.cells.chunks((self.cells.len() / count).max(1))
    }
}
