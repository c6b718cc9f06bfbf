//! How setters draw and describe a rule where their format can't state it. A definition picks from these, and
//! `format/` recovers constraints by them.

use crate::model::RuleName;

/// Words that tell of a rule if one sentence has them all, in any order.
///
/// Terms are parted by spaces. `a|b` is either word, and `!a` is a word that the sentence must lack. A word of three
/// letters or more also matches as the start of a longer one, so `thermo` matches "thermometers".
pub type Cue = &'static str;

/// One way in which a kind of constraint is published.
#[derive(Clone, Copy)]
pub struct Drawn {
    pub motif: Motif,
    pub value: ValueFrom,
    /// Any one of these is enough.
    pub cues: &'static [Cue],
}

impl Drawn {
    /// A rule whose `value`, if it has one, is written on its drawing or is the default.
    pub const fn as_a(motif: Motif, cues: &'static [Cue]) -> Self {
        Self { motif, value: ValueFrom::Drawing, cues }
    }

    pub const fn with_value(self, value: ValueFrom) -> Self {
        Self { value, ..self }
    }
}

/// Where a drawn constraint's `value` comes from.
#[derive(Clone, Copy)]
pub enum ValueFrom {
    /// The number on the drawing, or else the default.
    Drawing,
    /// The highest number in the sentence about it that the solution keeps, or else the default.
    Sentence,
    /// This function of the board's largest digit.
    Always(fn(usize) -> usize),
}

/// What is drawn, and which cells that gives a constraint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motif {
    /// A line, with its cells in order.
    Line,
    /// Lines that may branch, with their cells in any order.
    Branches,
    /// A line from a bulb to a tip.
    LineFromBulb,
    /// A line from one circle or diamond to the next.
    LineBetweenShapes,
    /// An arrow, with its circle or pill first.
    Arrow,
    /// A dot between two cells.
    WhiteDot,
    BlackDot,
    /// An X or a V between two cells.
    Numeral,
    /// An inequality sign, with the cell that it opens to first.
    Sign,
    /// A circle on a corner, with the cells around it.
    Corner,
    /// Circles in cells, other than the bulbs and ends of lines.
    Circles,
    /// All circles in cells together, bulbs and ends too.
    EveryCircle,
    /// Squares in cells, or shaded cells.
    Squares,
    /// A shaded area.
    Area,
    /// A cell of a shaded area, and the cells at the same place in the other areas of that shape.
    Clones,
    /// A shaded cell and a neighbour that isn't shaded, with the greater first.
    Extremes {
        are_maxima: bool,
    },
    /// A marked cell, and then its row or its column. The `value` is its own place there.
    Pointer(RuleName),
    /// A number beside a row or a column.
    Outside,
    /// The same, with the nearest cell listed once more at the start.
    Room,
    /// A number with an arrow along a diagonal.
    Diagonal,
    /// A cage with a number, that is no killer cage.
    Cage,
}
