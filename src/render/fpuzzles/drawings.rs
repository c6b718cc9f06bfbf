//! The looks of constraints, from the lines, shapes and texts that f-puzzles and SudokuPad can draw.

use serde_json::{Value, json};

use super::{Document, name_beside, names};
use crate::model::{Cell, RuleName};
use crate::render::shapes::{self, top_left};
use crate::rules::Constraint;
use crate::rules::look::{Ends, Figure, GREY, INK, Look, Stroke, solid};

const BLACK: &str = "#000000";
const CLEAR: &str = "#00000000";

/// With its key.
type Drawing = (&'static str, Value);

/// Pale enough to read a digit on.
fn colour(stroke: Stroke) -> String {
    format!("{}99", if stroke.colour == INK { BLACK } else { stroke.colour })
}

/// A width of 1 is half a cell.
fn line(cells: &[Cell], stroke: Stroke) -> Drawing {
    let width = f64::from(stroke.width.clamp(6, 40)) / 50.0;
    ("line", json!({"lines": [names(cells)], "outlineC": colour(stroke), "width": width}))
}

fn figure(figure: Figure, cell: Cell, outline: &str, width: f64) -> Drawing {
    let (key, width, angle) = match figure {
        Figure::Circle => ("circle", width, 0),
        Figure::Square => ("rectangle", width, 0),
        Figure::Diamond => ("rectangle", width * 0.75, 45),
    };
    let cells = names(&[cell]);
    let shape = json!({
        "cells": cells, "baseC": CLEAR, "outlineC": outline, "fontC": BLACK, "width": width, "height": width, "angle": angle,
    });
    (key, shape)
}

/// In the middle of some places.
fn text(places: &[String], words: &str, size: f64) -> Drawing {
    ("text", json!({"cells": places, "value": words, "fontC": BLACK, "size": size}))
}

fn cage(cells: &[Cell], words: &str, outline: &str) -> Drawing {
    ("cage", json!({"cells": names(cells), "value": words, "outlineC": outline, "fontC": BLACK}))
}

/// A number in a `frame`, beside the row or the column of some `cells`.
fn outside(cells: &[Cell], frame: &str, value: usize) -> Vec<Drawing> {
    let place = [name_beside(cells[0], shapes::way_out(cells))];
    vec![text(&place, frame, 1.4), text(&place, &value.to_string(), 0.6)]
}

impl Document<'_> {
    /// `None` if it would hide another mark, or look like a part of one.
    pub(super) fn find_room(&mut self, constraint: &Constraint, look: Look) -> Option<()> {
        let cells = &constraint.cells[..];
        match look {
            Look::Area | Look::Clone => {
                let meets = |a: &Cell, b: &Cell| a == b || (look == Look::Area && a.touches_side_of(*b));
                let is_free = cells.iter().all(|cell| !self.shaded.iter().any(|other| meets(cell, other)));
                is_free.then(|| self.shaded.extend(cells))
            }
            Look::Outline(_) | Look::Cage(_) => self.claim(format!("cage {}", top_left(cells))),
            Look::Rings => self.claim("rings".into()),
            Look::Room => self.claim(name_beside(cells[1], shapes::way_out(&cells[1..]))),
            Look::Outside(_) => self.claim(name_beside(cells[0], shapes::way_out(cells))),
            Look::Diagonal => {
                self.claim(name_beside(cells[0], shapes::ways_out(cells, self.topology).next()?))
            }
            Look::Corner => self.claim(format!("corner {}", top_left(cells))),
            Look::Side(_) | Look::NumberedSide(_) => {
                self.claim(format!("side {} {}", top_left(cells), cells[0].row == cells[1].row))
            }
            _ => Some(()),
        }
    }

    /// One whose key has this `name` says so, which tells other programs that it stands for no further rule.
    pub(super) fn drawing(&mut self, constraint: &Constraint, look: Look, name: Option<&str>) {
        let (cells, max_digit) = (&constraint.cells[..], self.topology.max_digit());
        let value = constraint.value_for(max_digit).unwrap_or_default();
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let drawings = match look {
            Look::Outline(sign) | Look::Cage(sign) => {
                vec![cage(cells, &format!("{value}{}", if sign.is_empty() { "+" } else { sign }), BLACK)]
            }
            Look::Runs => constraint.runs(max_digit).map(|run| cage(run, "", "#2563eb")).collect(),
            Look::Rings => {
                let rings =
                    |&cell: &Cell| [0.74, 0.86].map(|width| figure(Figure::Circle, cell, BLACK, width));
                cells.iter().flat_map(rings).collect()
            }
            Look::Pointer(unit) => vec![match unit {
                RuleName::ROW => cage(&[first], "↔", "#ef4444"),
                RuleName::COLUMN => cage(&[first], "↕", "#3b82f6"),
                _ => cage(&[first], "#", "#22c55e"),
            }],
            Look::Room => outside(&cells[1..], "⌂", value),
            Look::Outside(Some(Figure::Circle)) => outside(cells, "◯", value),
            Look::Outside(Some(Figure::Diamond)) => outside(cells, "◇", value),
            Look::Outside(_) => outside(cells, "□", value),
            Look::Side(_) => {
                let signs = if first.row == last.row { [">", "<"] } else { ["∨", "∧"] };
                vec![text(&names(cells), signs[usize::from(top_left(cells) == last)], 0.7)]
            }
            Look::Trail => vec![line(cells, solid(GREY, 6)), figure(Figure::Circle, first, BLACK, 0.3)],
            Look::Line(stroke, ends) | Look::NumberedLine(stroke, ends) => {
                let (shape, ends) = match ends {
                    Ends::Bare => (Figure::Circle, Vec::new()),
                    Ends::Bulb | Ends::HollowBulb => (Figure::Circle, vec![first]),
                    Ends::Headed => (Figure::Circle, vec![first, last]),
                    Ends::Both(shape) => (shape, vec![first, last]),
                };
                let mut drawings = vec![line(cells, stroke)];
                drawings.extend(ends.into_iter().map(|end| figure(shape, end, &colour(stroke), 0.8)));
                if let Look::NumberedLine(..) = look {
                    drawings.push(text(&names(&cells[..2]), &value.to_string(), 0.5));
                } else if let Look::Line(_, Ends::Headed) = look {
                    drawings.extend([head(first, cells[1]), head(last, cells[cells.len() - 2])]);
                }
                drawings
            }
            // These always have a key that is drawn.
            Look::Shaded(_)
            | Look::Candidates
            | Look::LongDiagonal
            | Look::Area
            | Look::Clone
            | Look::Corner => Vec::new(),
            Look::NumberedSide(_) | Look::Diagonal | Look::Arrow(_) | Look::Pill(_) => Vec::new(),
        };
        for (key, mut drawing) in drawings {
            name.iter().for_each(|&name| drawing["fromConstraint"] = name.into());
            self.add(key, drawing);
        }
    }

    pub(super) fn thin_line(&mut self, cells: &[Cell]) {
        let (key, line) = line(cells, solid(GREY, 0));
        self.add(key, line);
    }

    /// A text would lie under the digit, so letters are the values of cages without an outline.
    pub(super) fn corner_letters(&mut self) {
        let letters = std::mem::take(&mut self.letters);
        for (index, letters) in letters.iter().enumerate().filter(|cell| !cell.1.is_empty()) {
            let cell = self.topology.extent().cell(index);
            // Past the sum of a cage that starts there.
            let indent = if self.taken.contains(&format!("cage {cell}")) { "\u{2003}\u{2003}" } else { "" };
            let (key, mut cage) = cage(&[cell], &format!("{indent}{}", letters.trim()), CLEAR);
            // As extensions say of a drawing that stands for no further rule.
            cage["isNewConstraint"] = self.lost.is_empty().into();
            self.add(key, cage);
        }
    }
}

/// An arrowhead between two cells, which points to the second.
fn head(from: Cell, to: Cell) -> Drawing {
    let (key, mut head) = text(&names(&[from, to]), ">", 0.7);
    let way = |from: usize, to: usize| 1 + to - from;
    head["angle"] =
        [[225, 270, 315], [180, 0, 0], [135, 90, 45]][way(from.row, to.row)][way(from.col, to.col)].into();
    (key, head)
}
