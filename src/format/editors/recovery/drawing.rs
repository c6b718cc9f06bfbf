//! What editors let a setter draw, in one form for all of them.

use super::colour::Colour;
use crate::error::Error;
use crate::format::editors::draft::check_cell_count;
use crate::model::{Cell, Extent};

/// A point this near to the middle of a cell, or to a line of the grid, is taken to be on it.
const TOLERANCE: f64 = 0.2;

/// A place on the page, in cells from the top left corner of the grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub down: f64,
    pub right: f64,
}

/// What a point is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Middle(Cell),
    /// The side between two cells, of which the upper or the left comes first.
    Side([Cell; 2]),
    /// A corner, by the number of rows above it and of columns left of it.
    Corner {
        rows: usize,
        cols: usize,
    },
    Outside,
    Elsewhere,
}

/// Where one coordinate of a point lies.
enum Band {
    /// In the middle of the row or the column with this index.
    Middle(usize),
    /// On the line that has so many rows or columns before it.
    Line(usize),
    Between,
}

impl Band {
    fn of(coordinate: f64) -> Self {
        if (coordinate - coordinate.round()).abs() < TOLERANCE {
            Self::Line(coordinate.round() as usize)
        } else if (coordinate - coordinate.floor() - 0.5).abs() < TOLERANCE {
            Self::Middle(coordinate as usize)
        } else {
            Self::Between
        }
    }
}

impl Point {
    pub fn middle_of(cell: Cell) -> Self {
        Self { down: cell.row as f64 + 0.5, right: cell.col as f64 + 0.5 }
    }

    /// The way from `other` to here.
    pub fn minus(self, other: Self) -> Self {
        Self { down: self.down - other.down, right: self.right - other.right }
    }

    /// The point that is so many `times` a `step` further.
    pub fn moved(self, step: Self, times: f64) -> Self {
        Self { down: self.down + step.down * times, right: self.right + step.right * times }
    }

    /// How far it is to `other`, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> f64 {
        (self.down - other.down).abs().max((self.right - other.right).abs())
    }

    /// The cell that it lies in.
    pub fn cell(self, extent: Extent) -> Option<Cell> {
        let cell = Cell { row: self.down as usize, col: self.right as usize };
        (self.down >= 0.0 && self.right >= 0.0 && extent.find(cell).is_some()).then_some(cell)
    }

    pub fn spot(self, extent: Extent) -> Spot {
        let is_off = |coordinate: f64, length: usize| {
            coordinate <= -TOLERANCE || coordinate >= length as f64 + TOLERANCE
        };
        if is_off(self.down, extent.rows) || is_off(self.right, extent.cols) {
            return Spot::Outside;
        }
        match (Band::of(self.down), Band::of(self.right)) {
            (Band::Middle(row), Band::Middle(col)) => Spot::Middle(Cell { row, col }),
            (Band::Line(rows), Band::Line(cols)) => Spot::Corner { rows, cols },
            (Band::Line(row), Band::Middle(col)) if (1..extent.rows).contains(&row) => {
                Spot::Side([Cell { row: row - 1, col }, Cell { row, col }])
            }
            (Band::Middle(row), Band::Line(col)) if (1..extent.cols).contains(&col) => {
                Spot::Side([Cell { row, col: col - 1 }, Cell { row, col }])
            }
            _ => Spot::Elsewhere,
        }
    }
}

/// A line through some points.
pub struct Stroke {
    pub points: Vec<Point>,
    /// `None` if it is given in a form that isn't known.
    pub colour: Option<Colour>,
    /// In cells.
    pub width: f64,
    /// Whether it ends in an arrowhead.
    pub has_head: bool,
}

/// A circle, a rectangle or some text.
#[derive(Clone)]
pub struct Shape {
    pub centre: Point,
    /// In cells.
    pub width: f64,
    pub height: f64,
    pub is_round: bool,
    /// How far it is turned clockwise, in degrees.
    pub angle: f64,
    pub fill: Option<Colour>,
    pub border: Option<Colour>,
    pub text: String,
}

impl Shape {
    /// Some text with nothing around it.
    pub fn text_at(centre: Point, text: String) -> Self {
        Self { centre, width: 0.0, height: 0.0, is_round: false, angle: 0.0, fill: None, border: None, text }
    }

    /// The colour that it is known by: that of its fill, or of its border if it is hollow. `None` if it is all white.
    pub fn colour(&self) -> Option<Colour> {
        let is_visible = |colour: &Colour| !colour.is_white();
        self.fill.filter(is_visible).or(self.border.filter(is_visible))
    }

    pub fn is_filled(&self) -> bool {
        self.fill.is_some_and(|fill| !fill.is_white())
    }
}

/// An outline round some cells, with any text in its corner.
pub struct Outline {
    pub cells: Vec<Cell>,
    pub text: String,
}

/// All that is drawn on a grid and belongs to no stated rule.
#[derive(Default)]
pub struct Drawings {
    pub strokes: Vec<Stroke>,
    pub shapes: Vec<Shape>,
    pub outlines: Vec<Outline>,
    /// How many there are that none of those forms can hold, such as curves and pictures.
    pub unreadable: usize,
}

impl Drawings {
    /// Refuses more points, shapes and cells than rules could have cells. That bounds the work on them.
    pub fn check_size(&self) -> Result<(), Error> {
        let points: usize = self.strokes.iter().map(|stroke| stroke.points.len()).sum();
        let cells: usize = self.outlines.iter().map(|outline| outline.cells.len()).sum();
        check_cell_count(points + cells + self.shapes.len())
    }
}
