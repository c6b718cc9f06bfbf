//! Which cells the signs, the small arrows and the clues around a grid point at.

use super::drawing::{Point, Shape, Spot, Stroke};
use crate::model::{Cell, Extent};

/// A stroke that stays this near to its start is a sign, and no line.
const LONGEST_SIGN: f64 = 0.62;
/// A sign lies this near to the side that it is about.
const REACH_OF_SIGN: f64 = 0.3;
/// The ends of a long diagonal lie this near to the corners of the grid.
const REACH_OF_CORNER: f64 = 0.2;

/// The characters that point right, down, left and up. A capital V is a numeral.
const SIGNS: [&str; 4] = [">＞˃›", "v∨˅⌄", "<＜˂‹", "^∧˄⌃Λ"];

/// If a `shape` on the side between two `cells` is a character that points across it, those cells with the one that it
/// points at last.
pub fn sign_of_text(shape: &Shape, [first, second]: [Cell; 2]) -> Option<[Cell; 2]> {
    let is_one_character = shape.text.chars().count() == 1;
    let unturned = SIGNS.iter().position(|signs| is_one_character && signs.contains(&shape.text))?;
    let quarter_turns = (shape.angle / 90.0).round().rem_euclid(4.0) as usize;
    let direction = (unturned + quarter_turns) % SIGNS.len();
    let is_level = direction.is_multiple_of(2);
    if is_level != (first.row == second.row) {
        return None;
    }
    let points_right_or_down = direction < 2;
    Some(if points_right_or_down { [first, second] } else { [second, first] })
}

/// If a `stroke` is a chevron or a short arrow that points across a side, the cells there with the one that it points at
/// last.
pub fn sign_of_stroke(stroke: &Stroke, extent: Extent) -> Option<[Cell; 2]> {
    let (tail, tip) = match stroke.points[..] {
        [tail, tip] if stroke.has_head => (tail, tip),
        [first_arm, tip, second_arm] if !stroke.has_head => {
            (first_arm.moved(second_arm.minus(first_arm), 0.5), tip)
        }
        _ => return None,
    };
    if stroke.points.iter().any(|point| point.distance(stroke.points[0]) > LONGEST_SIGN) {
        return None;
    }
    let way = tip.minus(tail);
    let middle = tail.moved(way, 0.5);
    let (side, is_forward) = if way.right.abs() > 2.0 * way.down.abs() {
        (Point { right: middle.right.round(), ..middle }, way.right > 0.0)
    } else if way.down.abs() > 2.0 * way.right.abs() {
        (Point { down: middle.down.round(), ..middle }, way.down > 0.0)
    } else {
        return None;
    };
    match side.spot(extent) {
        Spot::Side([first, second]) if side.distance(middle) <= REACH_OF_SIGN => {
            Some(if is_forward { [first, second] } else { [second, first] })
        }
        _ => None,
    }
}

/// The cells of the long diagonal that a `stroke` follows from corner to corner, from the top down.
pub fn long_diagonal(stroke: &Stroke, extent: Extent) -> Option<Vec<Cell>> {
    let side = extent.rows as f64;
    let ends = [*stroke.points.first()?, *stroke.points.last()?];
    let ends_at =
        |down: f64, right: f64| ends.iter().any(|end| end.distance(Point { down, right }) < REACH_OF_CORNER);
    let is_falling = ends_at(0.0, 0.0) && ends_at(side, side);
    let is_rising = ends_at(side, 0.0) && ends_at(0.0, side);
    if !extent.is_square() || !(is_falling || is_rising) {
        return None;
    }
    let cell_in = |row: usize| Cell { row, col: if is_falling { row } else { extent.cols - 1 - row } };
    Some((0..extent.rows).map(cell_in).collect())
}

/// The cells of the diagonal that an arrow points along from outside the grid.
pub fn diagonal_of(stroke: &Stroke, extent: Extent) -> Option<Vec<Cell>> {
    let [tail, tip] = stroke.points[..] else { return None };
    let way = tip.minus(tail);
    let is_diagonal = way.down.abs() < 2.0 * way.right.abs() && way.right.abs() < 2.0 * way.down.abs();
    if !stroke.has_head || !is_diagonal || tail.cell(extent).is_some() {
        return None;
    }
    let step = Point { down: way.down.signum(), right: way.right.signum() };
    let corner = Point { down: tip.down.round(), right: tip.right.round() };
    cells_from(corner.moved(step, 0.5), step, extent)
}

/// The cells of the row or the column that a `point` outside the grid is beside, the nearest first.
pub fn line_beside(point: Point, extent: Extent) -> Option<Vec<Cell>> {
    let inward =
        |coordinate: f64, length: usize| f64::from(coordinate < 0.0) - f64::from(coordinate > length as f64);
    let step = Point { down: inward(point.down, extent.rows), right: inward(point.right, extent.cols) };
    let is_at_corner = step.down != 0.0 && step.right != 0.0;
    if is_at_corner { None } else { cells_from(point.moved(step, 1.0), step, extent) }
}

/// The cell at `start`, and those after it in the direction of a `step`. `None` if it is off the grid.
fn cells_from(start: Point, step: Point, extent: Extent) -> Option<Vec<Cell>> {
    let steps = 0..extent.longer_side();
    let cells: Vec<Cell> = steps.map_while(|count| start.moved(step, count as f64).cell(extent)).collect();
    (!cells.is_empty()).then_some(cells)
}
