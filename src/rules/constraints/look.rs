//! The ways in which setters draw constraints. A definition picks from these, and pictures know how to draw each.

use crate::model::RuleName;

pub const GREY: &str = "#9a9a9a";
/// That of the text around a picture.
pub const INK: &str = "currentColor";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// A grey figure in each cell.
    Shaded(Figure),
    /// Small digits in one cell.
    Candidates,
    /// A line along one of the two long diagonals.
    LongDiagonal,
    /// A shaded area.
    Area,
    /// A cell of each of some shaded shapes, which its neighbours with the same offsets are parts of too.
    Clone,
    /// A dotted outline, with its `value` and this sign.
    Outline(&'static str),
    /// A bold outline, with its `value` and this sign, where the puzzle is a Calcudoku.
    Cage(&'static str),
    /// A double circle in each cell.
    Rings,
    /// A shaded first cell, whose `value` is its own place in its row, column or box, which is the rest.
    Pointer(RuleName),
    /// A number under a roof, beside the row or column that starts with its first cell and is the rest.
    Room,
    /// Its digits in a circle on the corner of four cells.
    Corner,
    /// Only for one whose `value` is the default, if it has one.
    Side(Mark),
    /// A dot with its `value` in it.
    NumberedSide(Mark),
    /// A number outside, with an arrow along a whole diagonal.
    Diagonal,
    /// A number beside a row or a column, in a frame or none.
    Outside(Option<Figure>),
    /// Only for one whose `value`, if it has any, is the default.
    Line(Stroke, Ends),
    /// A line with its `value` on it.
    NumberedLine(Stroke, Ends),
    /// From a circle.
    Arrow(Stroke),
    /// From a bulb of several cells.
    Pill(Stroke),
    /// A thin line from a dot, and a letter for its own sentence.
    Trail,
    /// An outline round each of its runs, or round all its cells, and a letter for its own sentence.
    Runs,
}

impl Look {
    /// The line that a legend shows, or names by its `line_` message, as nothing else tells it from others.
    pub fn sample(self) -> Option<Stroke> {
        match self {
            Self::Line(stroke, Ends::Bare) | Self::NumberedLine(stroke, Ends::Bare) => Some(stroke),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Circle,
    Square,
    Diamond,
}

/// What stands on the side between two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// It points to the second cell.
    Sign,
    WhiteDot,
    BlackDot,
    RomanNumeral,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    Bare,
    /// At its start.
    Bulb,
    HollowBulb,
    /// An outline round each end.
    Both(Figure),
    /// A circle round each end, with an arrowhead that points away from it.
    Headed,
}

/// Each kind of line differs from the others in more than its colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stroke {
    pub colour: &'static str,
    /// In hundredths of a cell.
    pub width: u8,
    /// As SVG's `stroke-dasharray`.
    pub dashes: &'static str,
}

pub const fn solid(colour: &'static str, width: u8) -> Stroke {
    dashed(colour, width, "none")
}

pub const fn dashed(colour: &'static str, width: u8, dashes: &'static str) -> Stroke {
    Stroke { colour, width, dashes }
}
