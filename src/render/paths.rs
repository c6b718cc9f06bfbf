//! Points of a picture, and SVG paths through them. All lengths are in hundredths of a cell.

use super::shapes::Offset;
use crate::model::Cell;

/// The side of a cell.
pub const CELL: f32 = 100.0;
/// How far each barb of an arrow's head stands off the shaft, as a share of the head's length.
const BARB_SPREAD: f32 = 0.7;

/// A place in a picture, measured to the right and down from the grid's top left corner.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn shifted(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down }
    }

    /// The point that is reached by taking a `step` of that `length`.
    pub fn stepped(self, step: Offset, length: f32) -> Self {
        self.shifted(step.across as f32 * length, step.down as f32 * length)
    }

    /// The point at that `distance` from this one on the way to a `target`. A negative distance leads away from it.
    pub fn toward(self, target: Self, distance: f32) -> Self {
        let across = target.x - self.x;
        let down = target.y - self.y;
        // Taking at least 1 avoids a division by 0 where the points are the same.
        let whole_distance = (across * across + down * down).sqrt().max(1.0);
        let share = distance / whole_distance;
        self.shifted(across * share, down * share)
    }

    /// Whether the line to another point is horizontal or vertical.
    pub fn is_in_line_with(self, other: Self) -> bool {
        self.x == other.x || self.y == other.y
    }
}

/// The top left corner of a cell.
pub fn corner(cell: Cell) -> Point {
    Point { x: cell.col as f32 * CELL, y: cell.row as f32 * CELL }
}

pub fn centre(cell: Cell) -> Point {
    Point { x: (cell.col as f32 + 0.5) * CELL, y: (cell.row as f32 + 0.5) * CELL }
}

pub fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| centre(cell)).collect()
}

/// The mean of some cells' centres.
pub fn middle(cells: &[Cell]) -> Point {
    let count = cells.len() as f32;
    let sum_of_x: f32 = cells.iter().map(|&cell| centre(cell).x).sum();
    let sum_of_y: f32 = cells.iter().map(|&cell| centre(cell).y).sum();
    Point { x: sum_of_x / count, y: sum_of_y / count }
}

/// A path of straight lines from each point to the next.
pub fn path_through(points: &[Point]) -> String {
    let mut path = String::new();
    for Point { x, y } in points {
        let command = if path.is_empty() { 'M' } else { 'L' };
        path += &format!("{command}{x:.0} {y:.0}");
    }
    path
}

/// A path for the two barbs at the `tip` of an arrow that comes `from` a point.
pub fn barbs(from: Point, tip: Point, length: f32) -> String {
    let base = tip.toward(from, length);
    // This offset is at a right angle to the shaft.
    let across = (base.y - tip.y) * BARB_SPREAD;
    let down = (tip.x - base.x) * BARB_SPREAD;
    path_through(&[base.shifted(across, down), tip, base.shifted(-across, -down)])
}

/// A path that covers some cells.
pub fn squares(cells: &[Cell]) -> String {
    let mut path = String::new();
    for &cell in cells {
        let Point { x, y } = corner(cell);
        path += &format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z");
    }
    path
}

/// A path round some cells, `inset` inside them. It has a line for each side that two of them don't share.
pub fn outline(cells: &[Cell], inset: f32) -> String {
    let mut path = String::new();
    for &cell in cells {
        for out in [Offset::UP, Offset::RIGHT, Offset::DOWN, Offset::LEFT] {
            if cells.contains(&out.taken_from(cell)) {
                continue;
            }
            let along = Offset { across: out.down, down: out.across };
            let start = end_of_side(cells, cell, out, along.reversed(), inset);
            let end = end_of_side(cells, cell, out, along, inset);
            path += &path_through(&[start, end]);
        }
    }
    path
}

/// Where the outline of `cells` ends, in the direction `along`, on the side of `cell` that faces `out`.
fn end_of_side(cells: &[Cell], cell: Cell, out: Offset, along: Offset, inset: f32) -> Point {
    let next = along.taken_from(cell);
    let is_outer_corner = !cells.contains(&next);
    let is_inner_corner = cells.contains(&out.taken_from(next));
    // The line stops short at an outer corner, and runs on at an inner one.
    let overshoot = if is_outer_corner {
        -inset
    } else if is_inner_corner {
        inset
    } else {
        0.0
    };
    centre(cell).stepped(out, CELL / 2.0 - inset).stepped(along, CELL / 2.0 + overshoot)
}
