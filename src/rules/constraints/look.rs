//! The ways in which setters draw constraints. A definition picks from these, and pictures know how to draw each.

use crate::model::RuleName;

pub const GREY: &str = "#9a9a9a";
/// The colour of the text around a picture.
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
    /// One cell in each of some equal shaded shapes. Constraints that lie side by side are drawn as the same shapes.
    Clone,
    /// A dotted outline, with its `value` and this sign.
    Outline(&'static str),
    /// A bold outline, with its `value` and this sign, where the puzzle is a Calcudoku.
    Cage(&'static str),
    /// A double circle in each cell.
    Rings,
    /// A shaded first cell. The other cells are its row, column or box, and the `value` is its own place there.
    Pointer(RuleName),
    /// A number under a roof, beside a row or a column. The cells are the first of that line, and then all of it.
    Room,
    /// Its digits in a circle on the corner of four cells.
    Corner,
    /// A mark between two cells. A dot is only for a constraint whose `value` is the default.
    Side(Mark),
    /// A dot with its `value` in it.
    NumberedSide(Mark),
    /// A number outside, with an arrow along a whole diagonal.
    Diagonal,
    /// A number beside a row or a column, in a frame or none.
    Outside(Option<Figure>),
    /// A line through the cells. It is only for a constraint whose `value`, if it has any, is the default.
    Line(Stroke, Ends),
    /// A line with its `value` on it.
    NumberedLine(Stroke, Ends),
    /// An arrow from a circle.
    Arrow(Stroke),
    /// An arrow from a bulb of several cells.
    Pill(Stroke),
    /// A thin line from a dot, and a letter for its own sentence.
    Trail,
    /// An outline round each of its runs, or round all its cells, and a letter for its own sentence.
    Runs,
}

impl Look {
    /// The stroke of a line with bare ends. Nothing else tells such lines apart, so a legend shows a sample of it, or
    /// names it by its `line_` message.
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
    /// An inequality sign, which points to the second cell.
    Sign,
    WhiteDot,
    BlackDot,
    RomanNumeral,
}

/// What is drawn at the ends of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    Bare,
    /// A filled circle at its start.
    Bulb,
    /// A hollow circle at its start.
    HollowBulb,
    /// An outline round each end.
    Both(Figure),
    /// A circle round each end, with an arrowhead that points away from it.
    Headed,
}

/// How a line is drawn. Each kind of line differs from the others in more than its colour.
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
