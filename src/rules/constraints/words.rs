//! A constraint in words, from a sentence of its definition.
//!
//! | Placeholder | Stands for |
//! | --- | --- |
//! | `{cells}`, `{first}`, `{last}` | its cells in order, the first and the last |
//! | `{inner}` | those between the first and the last |
//! | `{bulb}`, `{rest}` | those of its bulb, which is one cell by default, and the others |
//! | `{value}`, `{n}` | its `value` or the default, and the largest digit |
//! | `{digits}`, `{any digit}` | its `digits`, joined by "and" and by "or" |
//! | `{terms}`, `{runs}` | its cells with their `weights`, and cut into `value` equal runs |
//! | `{tuples}`, `{pattern}`, `{alternatives}` | its `tuples`, its `pattern`, and the lists in its `of` |

use super::Constraint;
use crate::error::list;
use crate::model::Cell;

/// Nobody reads more of a table in a legend, nor a longer clause in a hint.
const MOST_TUPLES: usize = 60;
const LONGEST_CLAUSE: usize = 400;

impl Constraint {
    /// One sentence about a well-formed constraint.
    pub(crate) fn statement(&self, max_digit: usize) -> String {
        self.fill_in(self.rule.definition().statement, max_digit)
    }

    /// The same as a part of a hint's sentence.
    pub(super) fn clause(&self, max_digit: usize) -> String {
        let clause = as_clause(self.statement(max_digit));
        let cells = self.all_cells();
        match clause.len() > LONGEST_CLAUSE {
            true => format!("only some digits fit the cells from {} to {}", cells[0], cells[cells.len() - 1]),
            false => clause,
        }
    }

    /// Its cells in as many equal runs as its `value` says, or in one if that is no number of runs.
    pub(crate) fn runs(&self, max_digit: usize) -> impl Iterator<Item = &[Cell]> {
        let is_cut = self.rule.definition().statement.contains("{runs}");
        self.cells.chunks(self.cells.len() / self.value_for(max_digit).filter(|_| is_cut).unwrap_or(1))
    }

    pub(crate) fn fill_in(&self, sentence: &str, max_digit: usize) -> String {
        let mut parts = sentence.split(['{', '}']);
        let mut words = String::new();
        while let Some(text) = parts.next() {
            words += text;
            words.extend(parts.next().map(|placeholder| self.words_for(placeholder, max_digit)));
        }
        words
    }

    fn words_for(&self, placeholder: &str, max_digit: usize) -> String {
        let (cells, bulb) = (&self.cells, self.bulb.unwrap_or(1));
        match placeholder {
            "cells" => list(cells, "and"),
            "first" => cells[0].to_string(),
            "last" => cells[cells.len() - 1].to_string(),
            "inner" => list(&cells[1..cells.len() - 1], "and"),
            "bulb" => list(&cells[..bulb], "and"),
            "rest" => list(&cells[bulb..], "and"),
            "value" if self.is_negative => format!("-{}", self.value.unwrap_or_default()),
            "value" => self.value_for(max_digit).unwrap_or_default().to_string(),
            "n" => max_digit.to_string(),
            "digits" => list(&self.digits, "and"),
            "any digit" => list(&self.digits, "or"),
            "terms" => match &self.weights {
                Some(weights) => {
                    list(weights.iter().zip(cells).map(|(weight, cell)| format!("{weight} × {cell}")), "and")
                }
                None => list(cells, "and"),
            },
            "runs" => list(self.runs(max_digit).map(|run| format!("({})", list(run, "and"))), "and"),
            "tuples" => match self.tuples.as_deref().unwrap_or_default() {
                tuples if tuples.len() > MOST_TUPLES => {
                    format!("one of a table's {} combinations", tuples.len())
                }
                tuples => list(
                    tuples.iter().map(|tuple| Vec::from_iter(tuple.iter().map(u8::to_string)).join("-")),
                    "or",
                ),
            },
            "pattern" => self.pattern.clone().unwrap_or_default(),
            "alternatives" => {
                let clause =
                    |each: &Self| as_clause(each.label.clone().unwrap_or_else(|| each.statement(max_digit)));
                let all_of =
                    |all: &Vec<Self>| format!("({})", Vec::from_iter(all.iter().map(clause)).join("; and "));
                Vec::from_iter(self.of.iter().flatten().map(all_of)).join(" or ")
            }
            _ => unreachable!("no definition has the placeholder {placeholder}"),
        }
    }
}

fn as_clause(mut sentence: String) -> String {
    sentence.truncate(sentence.strip_suffix('.').unwrap_or(&sentence).len());
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    sentence
}
