//! The looks of constraints, from the lines, shapes and texts that f-puzzles and SudokuPad can draw.

use std::cmp::Ordering::{Equal, Greater, Less};

use serde_json::{Value, json};

use super::document::{FpuzzlesDocument, MarkPlace, name_before_line, names};
use crate::model::{Cell, RuleName};
use crate::render::shapes::top_left;
use crate::rules::Constraint;
use crate::rules::editors::Entry;
use crate::rules::look::{Ends, Figure, GREY, INK, Look, Stroke, solid};

pub const BLACK: &str = "#000000";
pub const CLEAR: &str = "#00000000";
const BLUE: &str = "#2563eb";
/// The diameters of the two rings in a cell, in cells.
const RING_WIDTHS: [f64; 2] = [0.74, 0.86];
/// Two em spaces, which move letters past the sum of a cage.
const INDENT: &str = "\u{2003}\u{2003}";

/// One entry that only draws something, with the key that it goes under.
struct CosmeticEntry {
    key: &'static str,
    entry: Value,
}

impl FpuzzlesDocument<'_> {
    /// Draws a constraint in a `look`. If it is also stated under a key with that `name`, each drawing says so, which
    /// tells other programs that it stands for no further rule.
    pub(super) fn draw(&mut self, constraint: &Constraint, look: Look, name: Option<&str>) {
        let max_digit = self.topology.max_digit();
        // The usual extension deletes a line that is marked as a rule's, and draws the rule anew only if it knows it.
        let would_be_deleted = |key: &str| key == "line" && !is_value_known_to_editor(constraint, max_digit);
        for CosmeticEntry { key, mut entry } in drawings(constraint, look, max_digit) {
            if let Some(name) = name
                && !would_be_deleted(key)
            {
                entry["fromConstraint"] = name.into();
            }
            self.add(key, entry);
        }
    }

    pub(super) fn draw_thin_line(&mut self, cells: &[Cell]) {
        let CosmeticEntry { key, entry } = line(cells, solid(GREY, 0));
        self.add(key, entry);
    }

    /// Draws the letters that cells have collected. A text would lie under the digit, so they are the values of cages
    /// without an outline.
    pub(super) fn draw_corner_letters(&mut self) {
        for (index, letters) in std::mem::take(&mut self.letters).iter().enumerate() {
            if letters.is_empty() {
                continue;
            }
            let cell = self.topology.extent().cell(index);
            let indent = if self.taken.contains(&MarkPlace::CageClue(cell)) { INDENT } else { "" };
            let CosmeticEntry { key, mut entry } =
                cage(&[cell], &format!("{indent}{}", letters.trim()), CLEAR);
            // Extensions set this on a drawing that stands for no further rule.
            entry["isNewConstraint"] = self.lost.is_empty().into();
            self.add(key, entry);
        }
    }
}

/// Whether f-puzzles has a kind of line for a constraint's value, as it has for German and for Dutch whispers.
fn is_value_known_to_editor(constraint: &Constraint, max_digit: usize) -> bool {
    let Some(value) = constraint.unusual_value(max_digit) else { return true };
    let mut forms = constraint.rule.definition().fpuzzles.iter();
    forms.any(|(_, form)| matches!(form, Entry::LinesOf(value_for) if value_for(max_digit) == value))
}

/// The drawings that make up a constraint's `look`.
fn drawings(constraint: &Constraint, look: Look, max_digit: usize) -> Vec<CosmeticEntry> {
    let cells = &constraint.cells[..];
    let value = constraint.value_for(max_digit).unwrap_or_default();
    match look {
        Look::Outline(sign) | Look::Cage(sign) => {
            // Without a sign, it would pass for a killer cage.
            let sign = if sign.is_empty() { "+" } else { sign };
            vec![cage(cells, &format!("{value}{sign}"), BLACK)]
        }
        Look::Runs => constraint.runs(max_digit).map(|run| cage(run, "", BLUE)).collect(),
        Look::Rings => rings(cells),
        Look::Pointer(RuleName::ROW) => vec![cage(&cells[..1], "↔", "#ef4444")],
        Look::Pointer(RuleName::COLUMN) => vec![cage(&cells[..1], "↕", "#3b82f6")],
        Look::Pointer(_) => vec![cage(&cells[..1], "#", "#22c55e")],
        Look::Room => outside(&cells[1..], "⌂", value),
        Look::Outside(Some(Figure::Circle)) => outside(cells, "◯", value),
        Look::Outside(Some(Figure::Diamond)) => outside(cells, "◇", value),
        Look::Outside(_) => outside(cells, "□", value),
        Look::Side(_) => vec![inequality_sign(cells)],
        Look::Trail => vec![line(cells, solid(GREY, 6)), figure(Figure::Circle, cells[0], BLACK, 0.3)],
        Look::Line(stroke, ends) => {
            let mut drawings = line_with_ends(cells, stroke, ends);
            if ends == Ends::Headed {
                let last = cells.len() - 1;
                drawings.push(arrowhead(cells[0], cells[1]));
                drawings.push(arrowhead(cells[last], cells[last - 1]));
            }
            drawings
        }
        Look::NumberedLine(stroke, ends) => {
            let mut drawings = line_with_ends(cells, stroke, ends);
            drawings.push(text(&names(&cells[..2]), &value.to_string(), 0.5));
            drawings
        }
        // These always have a key that other programs draw by themselves.
        Look::Shaded(_)
        | Look::Candidates
        | Look::LongDiagonal
        | Look::Area
        | Look::Clone
        | Look::Corner
        | Look::NumberedSide(_)
        | Look::Diagonal
        | Look::Arrow(_)
        | Look::Pill(_) => Vec::new(),
    }
}

/// The colour of a stroke, made pale enough to read a digit on.
fn pale_colour(stroke: Stroke) -> String {
    let colour = if stroke.colour == INK { BLACK } else { stroke.colour };
    format!("{colour}99")
}

fn line(cells: &[Cell], stroke: Stroke) -> CosmeticEntry {
    // In f-puzzles, a width of 1 is half a cell.
    let width = f64::from(stroke.width.clamp(6, 40)) / 50.0;
    let entry = json!({"lines": [names(cells)], "outlineC": pale_colour(stroke), "width": width});
    CosmeticEntry { key: "line", entry }
}

/// A line, and the figures at its `ends`.
fn line_with_ends(cells: &[Cell], stroke: Stroke, ends: Ends) -> Vec<CosmeticEntry> {
    let first = cells[0];
    let last = cells[cells.len() - 1];
    let line = line(cells, stroke);
    let end = |shape: Figure, cell: Cell| figure(shape, cell, &pale_colour(stroke), 0.8);
    match ends {
        Ends::Bare => vec![line],
        Ends::Bulb | Ends::HollowBulb => vec![line, end(Figure::Circle, first)],
        Ends::Headed => vec![line, end(Figure::Circle, first), end(Figure::Circle, last)],
        Ends::Both(shape) => vec![line, end(shape, first), end(shape, last)],
    }
}

/// A hollow figure in a cell, with an `outline` of that colour. Its `width` is in cells.
fn figure(figure: Figure, cell: Cell, outline: &str, width: f64) -> CosmeticEntry {
    let (key, width, angle) = match figure {
        Figure::Circle => ("circle", width, 0),
        Figure::Square => ("rectangle", width, 0),
        Figure::Diamond => ("rectangle", width * 0.75, 45),
    };
    let entry = json!({
        "cells": names(&[cell]),
        "baseC": CLEAR,
        "outlineC": outline,
        "fontC": BLACK,
        "width": width,
        "height": width,
        "angle": angle,
    });
    CosmeticEntry { key, entry }
}

fn rings(cells: &[Cell]) -> Vec<CosmeticEntry> {
    let mut rings = Vec::new();
    for &cell in cells {
        for width in RING_WIDTHS {
            rings.push(figure(Figure::Circle, cell, BLACK, width));
        }
    }
    rings
}

/// A text in the middle of some named `places`.
fn text(places: &[String], words: &str, size: f64) -> CosmeticEntry {
    CosmeticEntry {
        key: "text",
        entry: json!({"cells": places, "value": words, "fontC": BLACK, "size": size}),
    }
}

/// A cage that states no rule, with some `words` in its corner and an `outline` of that colour.
fn cage(cells: &[Cell], words: &str, outline: &str) -> CosmeticEntry {
    // Where the words speak of killer cages, SudokuPad takes any cage for one that doesn't deny being `unique`.
    let entry =
        json!({"cells": names(cells), "value": words, "outlineC": outline, "fontC": BLACK, "unique": false});
    CosmeticEntry { key: "cage", entry }
}

/// A number in a `frame`, beside the row or the column of some `cells`.
fn outside(cells: &[Cell], frame: &str, value: usize) -> Vec<CosmeticEntry> {
    let place = [name_before_line(cells)];
    vec![text(&place, frame, 1.4), text(&place, &value.to_string(), 0.6)]
}

/// A sign between two neighbours, which points to the second.
fn inequality_sign(cells: &[Cell]) -> CosmeticEntry {
    let are_in_one_row = cells[0].row == cells[1].row;
    let points_back = top_left(cells) == cells[1];
    let sign = match (are_in_one_row, points_back) {
        (true, false) => ">",
        (true, true) => "<",
        (false, false) => "∨",
        (false, true) => "∧",
    };
    text(&names(cells), sign, 0.7)
}

/// An arrowhead between two cells that touch, which points to the second.
fn arrowhead(from: Cell, to: Cell) -> CosmeticEntry {
    let degrees_clockwise = match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
        (Equal, Greater | Equal) => 0,
        (Greater, Greater) => 45,
        (Greater, Equal) => 90,
        (Greater, Less) => 135,
        (Equal, Less) => 180,
        (Less, Less) => 225,
        (Less, Equal) => 270,
        (Less, Greater) => 315,
    };
    let mut head = text(&names(&[from, to]), ">", 0.7);
    head.entry["angle"] = degrees_clockwise.into();
    head
}
