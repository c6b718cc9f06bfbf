//! The cosmetic lines, cages, circles, rectangles and texts of f-puzzles.

use super::entries::{lines, own_places};
use crate::format::editors::draft::Place;
use crate::format::editors::recovery::{Drawings, Outline, Point, Shape, Stroke};
use crate::format::editors::values::{colour, decimal, field, written};
use crate::format::raw_json::Members;
use crate::model::{Cell, Extent};

/// Adds an `entry` under one of the keys for drawings. What can't be read is counted, and is no error.
pub fn add(key: &str, entry: &Members, extent: Extent, drawings: &mut Drawings) {
    let outcome = match key {
        "line" => strokes(entry).map(|strokes| drawings.strokes.extend(strokes)),
        "cage" => outline(entry, extent).map(|outline| drawings.outlines.push(outline)),
        _ => shape(key, entry).map(|shape| drawings.shapes.push(shape)),
    };
    drawings.unreadable += usize::from(outcome.is_none());
}

/// The middle of a `place`, which counts from 1.
fn middle_of(place: &Place) -> Point {
    Point { down: place.row as f64 - 0.5, right: place.col as f64 - 0.5 }
}

fn measure(entry: &Members, name: &str) -> f64 {
    field(entry, name).and_then(decimal).unwrap_or(0.0)
}

fn strokes(entry: &Members) -> Option<Vec<Stroke>> {
    let stroke = |places: &Vec<Place>| Stroke {
        points: places.iter().map(middle_of).collect(),
        colour: colour(entry, "outlineC"),
        width: measure(entry, "width"),
        has_head: false,
    };
    Some(lines(entry).ok()?.iter().map(stroke).collect())
}

fn outline(entry: &Members, extent: Extent) -> Option<Outline> {
    let cells: Vec<Cell> =
        own_places(entry).ok()?.iter().map(|place| middle_of(place).cell(extent)).collect::<Option<_>>()?;
    Some(Outline { cells, text: written(entry, "value") })
}

/// A shape lies in the middle of its cells: in one, on the side between two, or on the corner of four.
fn shape(key: &str, entry: &Members) -> Option<Shape> {
    let places = own_places(entry).ok().filter(|places| !places.is_empty())?;
    let share = 1.0 / places.len() as f64;
    let centre =
        places.iter().fold(Point { down: 0.0, right: 0.0 }, |sum, place| sum.moved(middle_of(place), share));
    Some(Shape {
        centre,
        width: measure(entry, "width"),
        height: measure(entry, "height"),
        is_round: key == "circle",
        angle: measure(entry, "angle"),
        fill: colour(entry, "baseC"),
        border: colour(entry, "outlineC"),
        text: written(entry, "value"),
    })
}
