//! A constraint in words. Its `statement_`, `in_full_` and `legend_` messages may use any of these arguments:
//!
//! | Argument | Stands for |
//! | --- | --- |
//! | `cells`, `first`, `last` | its cells in order, the first and the last |
//! | `inner` | those between the first and the last |
//! | `bulb`, `rest` | those of its bulb, which is one cell by default, and the others |
//! | `value`, `lowest`, `highest` | its `value` or the default, and the smallest and the largest digit |
//! | `thirds` | the low, middle and high digits in brackets if they differ in number, and else nothing |
//! | `digits`, `choice` | its `digits`, joined by "and" and by "or" |
//! | `terms`, `runs` | its cells with their `weights`, and cut into `value` equal runs |
//! | `tuples`, `pattern`, `alternatives` | its `tuples`, its `pattern`, and the lists in its `of` |
//! | `low`, `middle`, `high` | only in an `in_full_` message: the digits of each third |

use super::constraint::Constraint;
use super::form::{Shape, Takes};
use crate::model::{Cell, Digits};
use crate::words::Joint::{And, Or, Plain};
use crate::words::{Phrase, say};

/// In a brief statement, a table with more tuples is only counted, as nobody would read them all.
const MOST_LISTED_TUPLES: usize = 60;

/// The arguments of a message, by name.
type MessageArguments = Vec<(&'static str, Phrase)>;

/// How much a clause about a constraint says.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Length {
    /// It stands beside a picture.
    Brief,
    /// It is all that the reader has.
    Full,
}

impl Constraint {
    /// One clause that says what a well-formed constraint demands.
    pub(crate) fn statement(&self, max_digit: usize) -> Phrase {
        self.message(["statement_", self.rule.definition().name.id], max_digit)
    }

    /// One clause that says all that a well-formed constraint demands, and names all its cells.
    pub(crate) fn in_full(&self, max_digit: usize) -> Phrase {
        let definition = self.rule.definition();
        let family = if definition.has_words_in_full { "in_full_" } else { "statement_" };
        let arguments = with_thirds(self.arguments(max_digit, Length::Full), max_digit);
        let clause = Phrase::Message([family, definition.name.id], arguments);
        let ends_on_first_cell = self.cells.len() > 1 && self.cells.first() == self.cells.last();
        if definition.shape == Shape::Loop && ends_on_first_cell { say::on_loop(clause) } else { clause }
    }

    /// The message with that `id`, and with every argument that a message about a constraint may use.
    pub(crate) fn message(&self, id: [&'static str; 2], max_digit: usize) -> Phrase {
        Phrase::Message(id, self.arguments(max_digit, Length::Brief))
    }

    fn arguments(&self, max_digit: usize, length: Length) -> MessageArguments {
        let cells = &self.cells[..];
        let inner = match cells {
            [_, inner @ .., _] => inner,
            _ => &[],
        };
        let (bulb, rest) = cells.split_at(self.bulb_length().min(cells.len()));
        vec![
            ("cells", listed(cells)),
            ("first", And.of(cells.first().copied())),
            ("last", And.of(cells.last().copied())),
            ("inner", listed(inner)),
            ("bulb", listed(bulb)),
            ("rest", listed(rest)),
            ("value", self.value_in_words(max_digit)),
            ("lowest", Phrase::Digit(1)),
            ("highest", Phrase::Digit(max_digit as u8)),
            ("thirds", uneven_thirds(max_digit)),
            ("digits", And.of(self.digits.iter().copied())),
            ("choice", Or.of(self.digits.iter().copied())),
            ("terms", self.terms_in_words()),
            ("runs", And.of(self.runs(max_digit).map(|run| bracketed(listed(run))))),
            ("tuples", self.tuples_in_words(length)),
            ("pattern", self.pattern.as_deref().unwrap_or_default().into()),
            ("alternatives", self.alternatives_in_words(max_digit, length)),
        ]
    }

    /// Its `value` or the default. One that is a digit is worded as such, since digits may have symbols.
    fn value_in_words(&self, max_digit: usize) -> Phrase {
        let value = self.value_for(max_digit).unwrap_or_default();
        match self.rule.form_of_value() {
            Some(Takes::Digit) => Phrase::Digit(value as u8),
            _ => Phrase::Number(self.signed_value().unwrap_or(value as i64)),
        }
    }

    /// Its cells, each after its weight if it has `weights`.
    fn terms_in_words(&self) -> Phrase {
        let Some(weights) = &self.weights else { return listed(&self.cells) };
        let term = |(&weight, &cell): (&i32, &Cell)| Plain(" × ").of([Phrase::from(weight), cell.into()]);
        And.of(weights.iter().zip(&self.cells).map(term))
    }

    /// Its tuples, as in "1-2 or 2-1", or in brief only their number if they are many.
    fn tuples_in_words(&self, length: Length) -> Phrase {
        let tuples = self.tuples.clone().unwrap_or_default();
        let count = tuples.iter().len();
        if length == Length::Brief && count > MOST_LISTED_TUPLES {
            return say::many_tuples(count.into());
        }
        Or.of(tuples.iter().map(|tuple| Plain("-").of(tuple.iter().copied())))
    }

    /// The lists in its `of`, as in "(a; b) or (c)".
    fn alternatives_in_words(&self, max_digit: usize, length: Length) -> Phrase {
        let mut alternatives = Vec::new();
        for list in self.of.as_deref().unwrap_or_default() {
            let clauses = list.iter().map(|inner| match length {
                Length::Brief => inner.label_or_statement(max_digit),
                Length::Full => inner.in_full(max_digit),
            });
            alternatives.push(bracketed(Plain("; ").of(clauses)));
        }
        Or.of(alternatives)
    }

    /// One clause about it, in the caller's own words if it has a label.
    fn label_or_statement(&self, max_digit: usize) -> Phrase {
        match &self.label {
            Some(label) => label.trim_end_matches('.').into(),
            None => self.statement(max_digit),
        }
    }
}

/// Adds the `low`, the `middle` and the `high` digits to some arguments.
pub fn with_thirds(mut arguments: MessageArguments, max_digit: usize) -> MessageArguments {
    for (name, third) in ["low", "middle", "high"].into_iter().zip(Digits::thirds(max_digit)) {
        arguments.push((name, Plain(", ").of(third.iter())));
    }
    arguments
}

/// Spells out the thirds of the digits where a reader couldn't guess them, as in " (1–3, 4–5, 6–8)".
fn uneven_thirds(max_digit: usize) -> Phrase {
    if max_digit.is_multiple_of(3) {
        return "".into();
    }
    let range = |third: Digits| {
        let mut ends = vec![third.least() as u8, third.most() as u8];
        ends.dedup();
        Plain("–").of(ends)
    };
    Plain("").of([" ".into(), bracketed(Plain(", ").of(Digits::thirds(max_digit).map(range)))])
}

/// Some cells, joined by "and".
fn listed(cells: &[Cell]) -> Phrase {
    And.of(cells.iter().copied())
}

fn bracketed(inner: Phrase) -> Phrase {
    Plain("").of(["(".into(), inner, ")".into()])
}
