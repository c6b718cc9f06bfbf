//! SudokuPad's lines, arrows, overlays and underlays.

use crate::budget::Budget;
use crate::error::Error;
use crate::format::editors::recovery::{Drawings, Point, Shape, Stroke};
use crate::format::editors::values::{colour, decimal, field, list, object, written};
use crate::format::raw_json::{Json, Members};

/// SudokuPad gives the widths of lines, and the points of paths, in pixels. A cell has this many.
const PIXELS_PER_CELL: f64 = 64.0;

/// Reads all drawings but the cages. `origin` is where the grid has its top left corner.
pub fn read(members: &Members, origin: Point, budget: &Budget) -> Result<Drawings, Error> {
    let mut drawings = Drawings::default();
    for key in ["lines", "arrows"] {
        for entry in list(members, key, object)? {
            budget.check()?;
            match stroke(&entry, key == "arrows", origin) {
                Some(stroke) => drawings.strokes.push(stroke),
                None => {
                    // SudokuPad draws nothing for an entry without points, so nothing is lost with that.
                    let has_points = field(&entry, "wayPoints").is_some() || field(&entry, "d").is_some();
                    drawings.unreadable += usize::from(has_points);
                }
            }
        }
    }
    for key in ["underlays", "overlays"] {
        for entry in list(members, key, object)? {
            budget.check()?;
            drawings.shapes.extend(shape(&entry, origin));
        }
    }
    Ok(drawings)
}

/// Reads a pair of a row and a column.
fn point(json: Json, origin: Point) -> Option<Point> {
    let [down, right] = json.list()?[..] else { return None };
    Some(Point { down: decimal(down)?, right: decimal(right)? }.minus(origin))
}

fn stroke(entry: &Members, has_head: bool, origin: Point) -> Option<Stroke> {
    let points = match field(entry, "wayPoints") {
        Some(points) => points.list()?.into_iter().map(|json| point(json, origin)).collect::<Option<_>>()?,
        None => points_of_path(&field(entry, "d")?.text()?, origin)?,
    };
    let width = field(entry, "thickness").and_then(decimal).unwrap_or(0.0) / PIXELS_PER_CELL;
    Some(Stroke { points, colour: colour(entry, "color"), width, has_head })
}

/// The points of an SVG path like `M96 32L160 32`. A rounded corner is a curve whose control point is the corner
/// itself. `None` if the path has a gap or any other command.
fn points_of_path(path: &str, origin: Point) -> Option<Vec<Point>> {
    let numbers =
        path.trim().strip_prefix('M')?.split(['L', 'Q', ' ', ',']).filter(|number| !number.is_empty());
    let pixels: Vec<f64> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let point =
        |&[right, down]: &[f64; 2]| Point { down: down / PIXELS_PER_CELL, right: right / PIXELS_PER_CELL };
    Some(pixels.as_chunks().0.iter().map(|pair| point(pair).minus(origin)).collect())
}

fn shape(entry: &Members, origin: Point) -> Option<Shape> {
    let measure = |name: &str| field(entry, name).and_then(decimal).unwrap_or(0.0);
    Some(Shape {
        centre: point(field(entry, "center")?, origin)?,
        width: measure("width"),
        height: measure("height"),
        is_round: field(entry, "rounded")
            .is_some_and(|json| json.boolean() == Some(true) || json.number() == Some(1.0)),
        angle: measure("angle"),
        fill: colour(entry, "backgroundColor"),
        border: colour(entry, "borderColor"),
        text: written(entry, "text"),
    })
}
