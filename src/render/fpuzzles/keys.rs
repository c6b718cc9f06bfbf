//! Constraints under the keys by which other programs know them.

use serde_json::json;

use super::{Document, name_beside, names};
use crate::fields::Named;
use crate::render::shapes;
use crate::rules::editors::{Entry, key_for};
use crate::rules::look::Look;
use crate::rules::{Constraint, ConstraintKind as Kind};

/// Whether f-puzzles and SudokuPad draw a key. Those that only extensions know need a drawing beside them.
pub fn is_drawn_by_itself(name: &str) -> bool {
    let own = "thermometer palindrome betweenline arrow littlekillersum sandwichsum odd even extraregion clone \
        quadruple difference ratio xv diagonal+ diagonal- givenpencilmarks";
    own.split(' ').any(|key| key == key_for(name))
}

impl Document<'_> {
    /// Returns the name of its key. If it has none that suits its `look`, or the lack of one, it is lost.
    pub(super) fn key(&mut self, constraint: &Constraint, look: Option<Look>) -> Option<&'static str> {
        let mut known = constraint.rule.definition().fpuzzles.iter();
        let name = if constraint.rule == Kind::Digits {
            self.restrict(constraint);
            Some("givenPencilMarks")
        } else if look == Some(Look::LongDiagonal) {
            let is_rising = shapes::long_diagonal(&constraint.cells, self.topology.extent())?;
            let key = if is_rising { "diagonal+" } else { "diagonal-" };
            self.keys.insert(key.into(), true.into());
            Some(key)
        } else {
            known
                .find(|(name, entry)| self.entry(constraint, look, &key_for(name), *entry).is_some())
                .map(|known| known.0)
        };
        if name.is_none() {
            self.lose(constraint.rule.id());
        }
        name
    }

    fn entry(&mut self, constraint: &Constraint, look: Option<Look>, key: &str, form: Entry) -> Option<()> {
        let (cells, max_digit) = (&constraint.cells[..], self.topology.max_digit());
        let value = constraint.value_for(max_digit).unwrap_or_default();
        let (text, listed) = (value.to_string(), names(cells));
        let entries = match (form, look) {
            (Entry::Lines, Some(Look::Line(..))) => vec![json!({"lines": [listed]})],
            (Entry::NumberedLines, Some(_)) => vec![json!({"lines": [listed], "value": text})],
            (Entry::Cell, _) => listed.iter().map(|cell| json!({"cell": cell})).collect(),
            (Entry::Cells, _) if constraint.rule == Kind::Group => vec![json!({"cells": listed})],
            (Entry::Cells, Some(Look::Corner)) => vec![json!({"cells": listed, "values": constraint.digits})],
            (Entry::Cells, Some(Look::Side(_))) if constraint.rule == Kind::Xv => {
                vec![json!({"cells": listed, "value": if value == 5 { "V" } else { "X" }})]
            }
            (Entry::Cells, Some(Look::Side(_))) => vec![json!({"cells": listed})],
            (Entry::Cells, Some(Look::NumberedSide(_))) => vec![json!({"cells": listed, "value": text})],
            (Entry::Outside, Some(_)) => {
                vec![json!({"cell": name_beside(cells[0], shapes::way_out(cells)), "value": text})]
            }
            (Entry::Diagonal, Some(_)) => {
                let out = shapes::ways_out(cells, self.topology).next()?;
                let direction =
                    [if out[1] < 0 { "D" } else { "U" }, if out[0] < 0 { "R" } else { "L" }].concat();
                let cell = name_beside(cells[0], out);
                vec![json!({"cell": cell, "cells": listed, "direction": direction, "value": text})]
            }
            (Entry::Bulb, Some(_)) => {
                let (bulb, line) = (&listed[..constraint.bulb.unwrap_or(1)], shapes::arrow_line(constraint)?);
                vec![json!({"lines": [names(&line)], "cells": bulb})]
            }
            (Entry::Clones, _) if cells.len() > 1 => {
                listed[1..].iter().map(|other| json!({"cells": [listed[0]], "cloneCells": [other]})).collect()
            }
            (Entry::Pointers(unit), Some(Look::Pointer(drawn))) if unit == drawn => {
                vec![json!({"cells": listed[..1]})]
            }
            _ => return None,
        };
        entries.into_iter().for_each(|entry| self.add(key, entry));
        Some(())
    }
}
