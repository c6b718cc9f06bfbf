//! What CSV and JSON Lines have in common: each line has the columns of the input, and then those of the result.

use std::cell::OnceCell;

use super::field::ResultField;
use crate::format::{Carried, Columns, KeptField, KeptRecord, Notation};

/// The names of our columns start with this, where the input has columns of its own.
pub const PREFIX: &str = "sudokud_";

/// The name of a column without our prefix, if it has that.
pub fn without_prefix(name: &str) -> &str {
    name.strip_prefix(PREFIX).unwrap_or(name)
}

/// The columns of a batch's results.
#[derive(Default)]
pub struct Table<'a> {
    /// The columns of the input, if it has any.
    pub input_columns: Option<&'a Columns>,
    /// Whether a CSV starts with a column `puzzle`, where the input has no columns.
    pub has_puzzle_column: bool,
    /// Whether a CSV has a column `rules`, where the input has no columns.
    pub has_rules_column: bool,
    /// The names of the columns that the operation adds.
    pub added: Vec<&'static str>,
    /// The names of the input's columns that the operation makes untrue.
    pub stale: &'static [&'static str],
    /// What [`Self::keeps_all_columns`] has found, as it is asked for every row.
    pub known_to_keep_all: OnceCell<bool>,
}

impl Table<'_> {
    /// Whether a column of the input goes out again. It doesn't if it is stale, or if an added column replaces it.
    pub(super) fn keeps(&self, name: &[u8]) -> bool {
        match name.strip_prefix(PREFIX.as_bytes()) {
            Some(our_name) => !is_among(&self.added, our_name) && !is_among(self.stale, our_name),
            None => !is_among(self.stale, name),
        }
    }

    pub(super) fn keeps_all_columns(&self) -> bool {
        let names = self.input_columns.map_or(&[][..], |columns| &columns.names);
        *self.known_to_keep_all.get_or_init(|| names.iter().all(|name| self.keeps(name)))
    }

    /// The names of the input's columns that go out again, in order.
    pub(super) fn kept_names(&self) -> impl Iterator<Item = &[u8]> {
        let names = self.input_columns.map_or(&[][..], |columns| &columns.names);
        names.iter().map(Vec::as_slice).filter(|name| self.keeps(name))
    }
}

fn is_among(names: &[&str], name: &[u8]) -> bool {
    names.iter().any(|known| known.as_bytes() == name)
}

/// A new value for one field of a puzzle's record.
pub struct Change<'a> {
    /// The field's place in the record, counted from 0.
    pub place: usize,
    pub value: Carried<'a>,
}

/// What one line of a [`Table`] has before the added columns.
pub struct ResultRow<'a> {
    /// The record that the puzzle was read from, if there is one.
    pub source: Option<KeptRecord<'a>>,
    pub changes: &'a [Change<'a>],
    /// The puzzle, which is written where no record has it.
    pub puzzle: ResultField<'a>,
    /// The puzzle's own rules, which are written where no record has them.
    pub rules: ResultField<'a>,
    pub notation: &'a Notation,
}

impl ResultRow<'_> {
    /// The record's fields, with the changes made.
    pub fn fields(&self) -> Vec<KeptField<'_>> {
        let mut fields = self.source.map(KeptRecord::fields).unwrap_or_default();
        for change in self.changes {
            fields[change.place].value = change.value.clone();
        }
        fields
    }
}
