//! Clues in the margin, which point at a row, a column or a diagonal.

use super::values::{optional_number, position};
use crate::error::Error;
use crate::fields::Named;
use crate::format::editors::draft::{Direction, ImportedPuzzle, Place};
use crate::format::editors::values::{field, required};
use crate::format::raw_json::{Json, Members};
use crate::model::{Cell, Extent};
use crate::rules::editors::Element;
use crate::rules::{Constraint, ConstraintKind as Kind};

/// Adds the constraint of one clue, which belongs to an element of that `form`.
pub fn add_clue(draft: &mut ImportedPuzzle, kind: Kind, form: Element, clue: &Members) -> Result<(), Error> {
    // The editor keeps clues whose number was never typed in, and early versions give those a 0.
    let Some(value) = optional_number(clue, "value")? else { return Ok(()) };
    if value == 0 && kind != Kind::Sandwich {
        return Ok(());
    }
    let with_margin = Extent { rows: draft.extent.rows + 2, cols: draft.extent.cols + 2 };
    let Cell { row, col } = position(required(clue, "outerCell")?, with_margin, "outer cell")?;
    let place = Place { row, col };
    let mut step = draft.inward(place)?;
    if matches!(form, Element::Diagonals | Element::Prefixes)
        && let Some(slope @ (1.0 | -1.0)) = field(clue, "diagonal").and_then(Json::number)
    {
        step = along_diagonal(step, slope as isize);
    }
    let cells = draft.pointed_at(place, step);
    if cells.is_empty() {
        return Err(Error::rules("a clue points at no cell"));
    }

    let is_diagonal = step.down != 0 && step.right != 0;
    let constraint = match form {
        // The first cell is the pointer, and also one of the cells that it may point at.
        Element::Rooms => with_value(kind, &[&cells[..1], &cells].concat(), value),
        Element::Prefixes if is_diagonal => diagonal_x_sum(&cells, value),
        Element::Outside if is_diagonal => {
            return Err(Error::unsupported(format!("a `{}` along a diagonal isn't supported", kind.id())));
        }
        _ => with_value(kind, &cells, value),
    };
    draft.add(constraint)
}

/// Turns a step into the grid into a diagonal one, which rises to the right if `slope` is 1 and falls if it is −1.
fn along_diagonal(inward: Direction, slope: isize) -> Direction {
    if inward.down == 0 {
        Direction { down: -inward.right * slope, right: inward.right }
    } else {
        Direction { down: inward.down, right: -inward.down * slope }
    }
}

fn with_value(kind: Kind, cells: &[Cell], value: usize) -> Constraint {
    Constraint { value: Some(value), ..Constraint::new(kind, cells) }
}

/// An X-sum along a diagonal, as a choice: for some count, the first cell has it and that many cells make the `sum`.
fn diagonal_x_sum(cells: &[Cell], sum: usize) -> Constraint {
    let mut choices = Vec::new();
    for count in 1..=cells.len() {
        let first_is_count =
            Constraint { digits: vec![count as u8], ..Constraint::new(Kind::Digits, [cells[0]]) };
        choices.push(vec![first_is_count, with_value(Kind::Sum, &cells[..count], sum)]);
    }
    Constraint { of: Some(choices), ..Constraint::new(Kind::Any, []) }
}
