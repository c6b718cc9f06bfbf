//! Sudoku Maker's cosmetic lines, cages and symbols.

use super::values::position;
use crate::error::Error;
use crate::format::editors::recovery::{Drawings, Outline, Point, Shape, Stroke};
use crate::format::editors::values::{colour, decimal, field, list, number, object, written};
use crate::format::raw_json::{Json, Members};
use crate::model::Extent;

/// Adds all that a cosmetic `element` draws. What can't be read is counted, and is no error.
pub fn add(element: &Members, extent: Extent, drawings: &mut Drawings) -> Result<(), Error> {
    let items = |name: &str| field(element, name).and_then(Json::list).unwrap_or_default();
    let style = field(element, "style").and_then(|style| object(style).ok()).unwrap_or_default();
    for line in items("lines") {
        match stroke(line, &style) {
            Some(stroke) => drawings.strokes.push(stroke),
            None => drawings.unreadable += 1,
        }
    }
    for cage in items("cages") {
        match outline(cage, extent) {
            Some(outline) => drawings.outlines.push(outline),
            None => drawings.unreadable += 1,
        }
    }
    let forms = list(element, "params", object).unwrap_or_default();
    for symbol in items("symbols") {
        match shape(symbol, &forms) {
            Some(shape) => drawings.shapes.push(shape),
            None => drawings.unreadable += 1,
        }
    }
    drawings.check_size()
}

fn stroke(line: Json, style: &Members) -> Option<Stroke> {
    let point = |json: Json| {
        let members = object(json).ok()?;
        Some(Point { down: decimal(field(&members, "y")?)?, right: decimal(field(&members, "x")?)? })
    };
    Some(Stroke {
        points: line.list()?.into_iter().map(point).collect::<Option<_>>()?,
        colour: colour(style, "color"),
        width: field(style, "thickness").and_then(decimal).unwrap_or(0.0),
        has_head: false,
    })
}

fn outline(cage: Json, extent: Extent) -> Option<Outline> {
    let cage = object(cage).ok()?;
    let cells = list(&cage, "cells", |cell| position(cell, extent, "cell")).ok()?;
    Some(Outline { cells, text: written(&cage, "value") })
}

/// Reads a `symbol`, which is a list of its place across, its place down, and perhaps the index of one of the `forms`.
fn shape(symbol: Json, forms: &[Members]) -> Option<Shape> {
    let parts = symbol.list()?;
    let centre = Point { right: decimal(*parts.first()?)?, down: decimal(*parts.get(1)?)? };
    let form = forms.get(parts.get(2).map_or(Some(0), |&index| number(index))?)?;
    let measure = |name: &str| field(form, name).and_then(decimal).unwrap_or(0.0);
    let text = Shape { angle: measure("angle"), ..Shape::text_at(centre, written(form, "text")) };
    let painted = Shape { fill: colour(form, "fill"), border: colour(form, "stroke"), ..text.clone() };
    match written(form, "type").as_str() {
        "text" => Some(text),
        "ellipse" => {
            Some(Shape { width: 2.0 * measure("rx"), height: 2.0 * measure("ry"), is_round: true, ..painted })
        }
        "rectangle" => Some(Shape { width: measure("width"), height: measure("height"), ..painted }),
        _ => None,
    }
}
