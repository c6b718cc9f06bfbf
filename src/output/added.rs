//! What one result has in the columns that its operation adds.

use super::field::{NamedField, ResultField};
use super::json;
use super::outcome::Outcome;
use crate::format::Notation;
use crate::note::Note;

/// The fields that any result may have, and those that its operation gave it.
pub struct AddedFields<'list, 'value> {
    pub outcome: Option<Outcome>,
    pub solution_matches: Option<bool>,
    pub mistakes: ResultField<'static>,
    pub notes: Vec<Note>,
    pub of_operation: &'list mut [NamedField<'value>],
}

impl<'value> AddedFields<'_, 'value> {
    /// Moves out the field for a column. It is absent if the result has none of that name.
    #[inline]
    pub fn take(&mut self, column: &str) -> ResultField<'value> {
        match column {
            "status" => self.outcome.map_or(ResultField::Absent, |outcome| ResultField::word(outcome.name())),
            "solution_matches" => self.solution_matches.map_or(ResultField::Absent, ResultField::flag),
            "mistakes" => std::mem::take(&mut self.mistakes),
            "notes" if self.notes.is_empty() => ResultField::Absent,
            "notes" => ResultField::json(&self.notes),
            _ => match self.of_operation.iter_mut().find(|(name, _)| *name == column) {
                Some((_, field)) => std::mem::take(field),
                None => ResultField::Absent,
            },
        }
    }

    /// Writes a JSON object: first the fields of these `columns`, and then any others that the operation gave.
    pub fn write_object(mut self, columns: &[&str], notation: &Notation, out: &mut Vec<u8>) {
        out.push(b'{');
        for column in columns {
            json::write_member("", column, &self.take(column), notation, out);
        }
        // The fields that were taken above are absent by now.
        for (name, field) in self.of_operation.iter() {
            json::write_member("", name, field, notation, out);
        }
        out.push(b'}');
    }
}
