//! Constraints under the keys by which other programs know them.

use serde_json::{Value, json};

use super::document::{FpuzzlesDocument, name_before_line, name_beside, names};
use crate::fields::Named;
use crate::model::{Cell, Digits};
use crate::render::shapes::{self, LongDiagonal};
use crate::rules::editors::{Entry, key_for};
use crate::rules::look::Look;
use crate::rules::{Constraint, ConstraintKind as Kind};

/// The keys that f-puzzles and SudokuPad draw. Those that only extensions know need a drawing beside them.
const DRAWN_KEYS: [&str; 18] = [
    "thermometer",
    "palindrome",
    "betweenline",
    "arrow",
    "littlekillersum",
    "sandwichsum",
    "odd",
    "even",
    "extraregion",
    "killercage",
    "clone",
    "quadruple",
    "difference",
    "ratio",
    "xv",
    "diagonal+",
    "diagonal-",
    "givenpencilmarks",
];

/// Whether f-puzzles and SudokuPad draw the rule of that `name` from its key alone.
pub fn is_drawn_by_itself(name: &str) -> bool {
    DRAWN_KEYS.contains(&key_for(name).as_str())
}

impl FpuzzlesDocument<'_> {
    /// States a constraint under the first of its keys that suits its `look`, or its lack of one, and returns the name
    /// that f-puzzles has for that key. If none suits, the rule is lost.
    pub(super) fn state(&mut self, constraint: &Constraint, look: Option<Look>) -> Option<&'static str> {
        if constraint.rule == Kind::Digits {
            self.restrict_candidates(constraint);
            return Some("givenPencilMarks");
        }
        if look == Some(Look::LongDiagonal) {
            return self.state_diagonal(&constraint.cells);
        }
        if constraint.rule == Kind::Group {
            return Some(self.add_group(&constraint.cells));
        }
        for &(name, form) in constraint.rule.definition().fpuzzles {
            if let Some(entries) = self.entries(constraint, look, form) {
                let key = key_for(name);
                for entry in entries {
                    self.add(&key, entry);
                }
                return Some(name);
            }
        }
        self.lose(constraint.rule.id());
        None
    }

    /// States that the digits on a long diagonal differ, and returns the key for that, if one suits the board.
    fn state_diagonal(&mut self, cells: &[Cell]) -> Option<&'static str> {
        if !self.is_plain_square() {
            self.add_drawn_diagonal(cells);
            return None;
        }
        let key = match shapes::long_diagonal(cells, self.topology.extent())? {
            LongDiagonal::Rising => "diagonal+",
            LongDiagonal::Falling => "diagonal-",
        };
        self.set_flag(key);
        Some(key)
    }

    /// Holds each cell of a `digits` constraint to those digits.
    fn restrict_candidates(&mut self, constraint: &Constraint) {
        let allowed: Digits = constraint.digits.iter().copied().collect();
        for &cell in &constraint.cells {
            let index = self.topology.extent().index(cell);
            let left = self.candidates[index].unwrap_or(allowed) & allowed;
            if left.is_empty() {
                // To other programs, an empty list would allow every digit.
                self.lose(constraint.rule.id());
            } else {
                self.candidates[index] = Some(left);
            }
        }
    }

    /// The entries that state a constraint in a `form`. `None` if that form can't state one with this `look`.
    fn entries(&self, constraint: &Constraint, look: Option<Look>, form: Entry) -> Option<Vec<Value>> {
        let cells = &constraint.cells[..];
        let listed = names(cells);
        let value = constraint.value_for(self.topology.max_digit()).unwrap_or_default();
        let number = value.to_string();
        let entry = match (form, look) {
            (Entry::Cell, _) => return Some(listed.iter().map(|cell| json!({"cell": cell})).collect()),
            (Entry::Clones, _) if cells.len() > 1 => {
                let pair_with_first = |other| json!({"cells": [listed[0]], "cloneCells": [other]});
                return Some(listed[1..].iter().map(pair_with_first).collect());
            }
            (Entry::Lines, Some(Look::Line(..))) => json!({"lines": [listed]}),
            (Entry::NumberedLines, Some(_)) => json!({"lines": [listed], "value": number}),
            (Entry::Cells, Some(Look::Corner)) => json!({"cells": listed, "values": constraint.digits}),
            (Entry::Cells, Some(Look::Side(_))) if constraint.rule == Kind::Xv => {
                let numeral = if value == 5 { "V" } else { "X" };
                json!({"cells": listed, "value": numeral})
            }
            (Entry::Cells, Some(Look::Side(_))) => json!({"cells": listed}),
            (Entry::Cells, Some(Look::NumberedSide(_))) => json!({"cells": listed, "value": number}),
            (Entry::Outside, Some(_)) => json!({"cell": name_before_line(cells), "value": number}),
            (Entry::Diagonal, Some(_)) => {
                let out = shapes::way_out_of_diagonal(cells, self.topology)?;
                // The direction points into the grid, against the way out.
                let vertical = if out.down < 0 { 'D' } else { 'U' };
                let horizontal = if out.across < 0 { 'R' } else { 'L' };
                let direction = format!("{vertical}{horizontal}");
                let cell = name_beside(cells[0], out);
                json!({"cell": cell, "cells": listed, "direction": direction, "value": number})
            }
            (Entry::Bulb, Some(_)) => {
                let line = shapes::arrow_line(constraint)?;
                let bulb = &listed[..constraint.bulb_length()];
                json!({"lines": [names(&line)], "cells": bulb})
            }
            (Entry::Pointers(unit), Some(Look::Pointer(drawn))) if unit == drawn => {
                json!({"cells": [listed[0]]})
            }
            _ => return None,
        };
        Some(vec![entry])
    }
}
