//! A constraint in words, from a sentence of its definition.
//!
//! | Placeholder | Stands for |
//! | --- | --- |
//! | `{cells}`, `{first}`, `{last}` | its cells in order, the first and the last |
//! | `{bulb}`, `{rest}` | those of its bulb, which is one cell by default, and the others |
//! | `{value}`, `{n}` | its `value` or the default, and the largest digit |
//! | `{digits}`, `{any digit}` | its `digits`, joined by "and" and by "or" |

use super::Constraint;
use crate::error::list;

impl Constraint {
    /// One sentence about a well-formed constraint.
    pub(crate) fn statement(&self, max_digit: usize) -> String {
        self.fill_in(self.rule.definition().statement, max_digit)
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
            "bulb" => list(&cells[..bulb], "and"),
            "rest" => list(&cells[bulb..], "and"),
            "value" => self.value_for(max_digit).unwrap_or_default().to_string(),
            "n" => max_digit.to_string(),
            "digits" => list(&self.digits, "and"),
            "any digit" => list(&self.digits, "or"),
            _ => unreachable!("no definition has the placeholder {placeholder}"),
        }
    }
}
