//! A constraint in words. Its `statement_` and `legend_` messages may use any of these arguments:
//!
//! | Argument | Stands for |
//! | --- | --- |
//! | `cells`, `first`, `last` | its cells in order, the first and the last |
//! | `inner` | those between the first and the last |
//! | `bulb`, `rest` | those of its bulb, which is one cell by default, and the others |
//! | `value`, `lowest`, `highest` | its `value` or the default, and the smallest and the largest digit |
//! | `digits`, `choice` | its `digits`, joined by "and" and by "or" |
//! | `terms`, `runs` | its cells with their `weights`, and cut into `value` equal runs |
//! | `tuples`, `pattern`, `alternatives` | its `tuples`, its `pattern`, and the lists in its `of` |

use super::definition::Takes;
use super::{Constraint, ConstraintKind};
use crate::model::Cell;
use crate::words::Joint::{And, Or, Plain};
use crate::words::{Phrase, say};

/// Nobody reads more of a table.
const MOST_TUPLES: usize = 60;

impl Constraint {
    /// One clause about a well-formed constraint.
    pub(crate) fn statement(&self, max_digit: usize) -> Phrase {
        self.message(["statement_", self.rule.definition().name.id], max_digit)
    }

    /// Its cells in as many equal runs as its `value` says, or in one if that is no number of runs.
    pub(crate) fn runs(&self, max_digit: usize) -> impl Iterator<Item = &[Cell]> {
        let count = self.value_for(max_digit).filter(|_| self.rule == ConstraintKind::SameSet);
        self.cells.chunks((self.cells.len() / count.unwrap_or(1)).max(1))
    }

    pub(crate) fn message(&self, id: [&'static str; 2], max_digit: usize) -> Phrase {
        let (cells, bulb) = (&self.cells[..], self.bulb.unwrap_or(1).min(self.cells.len()));
        let all = |cells: &[Cell]| And.of(cells.iter().copied());
        let bracketed = |inner: Phrase| Plain("").of(["(".into(), inner, ")".into()]);
        let value = self.value_for(max_digit).unwrap_or_default();
        let value = match self.rule.takes_value() {
            Some(Takes::Digit) => Phrase::Digit(value as u8),
            _ => Phrase::Number(self.signed_value().unwrap_or(value as i64)),
        };
        let terms = self.weights.as_ref().map_or_else(
            || all(cells),
            |weights| {
                And.of(weights
                    .iter()
                    .zip(cells)
                    .map(|(&weight, &cell)| Plain(" × ").of([Phrase::from(weight), cell.into()])))
            },
        );
        let tuples = self.tuples.clone().unwrap_or_default();
        let tuples = match tuples.iter().len() {
            count if count > MOST_TUPLES => say::many_tuples(count.into()),
            _ => Or.of(tuples.iter().map(|tuple| Plain("-").of(tuple.iter().copied()))),
        };
        let clause = |each: &Self| match &each.label {
            Some(label) => label.trim_end_matches('.').into(),
            None => each.statement(max_digit),
        };
        let alternatives =
            self.of.iter().flatten().map(|list| bracketed(Plain("; ").of(list.iter().map(clause))));
        let arguments = vec![
            ("cells", all(cells)),
            ("first", all(&cells[..cells.len().min(1)])),
            ("last", all(&cells[cells.len().saturating_sub(1)..])),
            ("inner", all(cells.get(1..cells.len().saturating_sub(1)).unwrap_or_default())),
            ("bulb", all(&cells[..bulb])),
            ("rest", all(&cells[bulb..])),
            ("value", value),
            ("lowest", Phrase::Digit(1)),
            ("highest", Phrase::Digit(max_digit as u8)),
            ("digits", And.of(self.digits.iter().copied())),
            ("choice", Or.of(self.digits.iter().copied())),
            ("terms", terms),
            ("runs", And.of(self.runs(max_digit).map(|run| bracketed(all(run))))),
            ("tuples", tuples),
            ("pattern", self.pattern.as_deref().unwrap_or_default().into()),
            ("alternatives", Or.of(alternatives)),
        ];
        Phrase::Message(id, arguments)
    }
}
