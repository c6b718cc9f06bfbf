//! Sorts drawings into groups of one look. All drawings of a group stand for the same rule.

use super::colour::Colour;
use super::drawing::{Drawings, Outline, Point, Shape, Spot, Stroke};
use super::lines::{Path, path_of};
use super::pointing::{diagonal_of, line_beside, long_diagonal, sign_of_stroke, sign_of_text};
use crate::budget::{Budget, OutOfTime};
use crate::error::counted;
use crate::model::{Cell, Extent, order};

/// A shape in a cell that is this wide or more shades it.
const SHADING_FROM: f64 = 0.92;
/// A round shape that is this long or more is a pill of several cells.
const PILL_FROM: f64 = 1.4;
/// A shape that is this wide or more is no dot.
const WIDER_THAN_DOT: f64 = 0.62;
/// The digits of a circle on a corner lie this near to it.
const REACH_OF_CORNER: f64 = 0.3;
/// A little killer's number lies this near to the tail of its arrow.
const REACH_OF_ARROW: f64 = 0.8;

/// The cells that a drawing is about, and what is written on it.
#[derive(Clone, PartialEq)]
pub struct Mark {
    pub cells: Vec<Cell>,
    pub text: String,
}

impl Mark {
    pub fn plain(cells: impl Into<Vec<Cell>>) -> Self {
        Self { cells: cells.into(), text: String::new() }
    }
}

/// What sort of thing the drawings of a group are. They are read in this order, as lines claim their bulbs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    LongDiagonal,
    Arrow,
    Line,
    Pill,
    Sign,
    Dot,
    Letter,
    Corner,
    Outside,
    Diagonal,
    Cage,
    Circle,
    Square,
    Shading,
    /// Anything that no rule of ours looks like.
    Other,
}

impl Sort {
    /// What a note calls one. An `s` makes each of these plural.
    fn noun(self) -> &'static str {
        match self {
            Self::LongDiagonal => "diagonal",
            Self::Arrow => "arrow",
            Self::Line => "line",
            Self::Pill => "pill",
            Self::Sign => "inequality sign",
            Self::Dot => "dot",
            Self::Letter => "edge clue",
            Self::Corner => "corner clue",
            Self::Outside => "outside clue",
            Self::Diagonal => "diagonal clue",
            Self::Cage => "cage",
            Self::Circle => "circle",
            Self::Square => "square",
            Self::Shading => "cell",
            Self::Other => "other drawing",
        }
    }
}

/// What the drawings of a group have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub sort: Sort,
    /// `None` where the colour tells nothing, or the drawing is white.
    pub colour: Option<Colour>,
    /// The width of a line or a shape in tenths of a cell, where that tells them apart.
    pub size: u8,
    pub is_filled: bool,
}

impl Style {
    fn of(sort: Sort) -> Self {
        Self { sort, colour: None, size: 0, is_filled: false }
    }

    fn of_shape(sort: Sort, shape: &Shape) -> Self {
        Self {
            sort,
            colour: shape.colour(),
            size: (shape.width * 10.0).round() as u8,
            is_filled: shape.is_filled(),
        }
    }
}

pub struct Group {
    pub style: Style,
    pub marks: Vec<Mark>,
}

impl Group {
    /// Words such as "3 green lines".
    pub fn describe(&self) -> String {
        let Style { sort, colour, is_filled, .. } = self.style;
        let colour = match (sort, colour) {
            (Sort::Dot, None) => Some("white"),
            (Sort::Circle | Sort::Square, _) if !is_filled => Some("hollow"),
            (_, colour) => colour.map(|colour| colour.names()[0]),
        };
        let noun = colour.map_or(sort.noun().into(), |colour| format!("{colour} {}", sort.noun()));
        counted(self.marks.len(), &noun)
    }

    pub fn paths(&self) -> Vec<Path> {
        self.marks.iter().map(|mark| mark.cells.clone()).collect()
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.marks.iter().flat_map(|mark| mark.cells.iter().copied()).collect()
    }
}

/// Sorts the `drawings` on a grid into groups, in the order of their sorts.
pub fn groups_of(drawings: &Drawings, extent: Extent, budget: &Budget) -> Result<Vec<Group>, OutOfTime> {
    let mut sorter = Sorter { extent, groups: Vec::new(), outside: Vec::new(), on_corners: Vec::new() };
    for shape in &drawings.shapes {
        budget.check()?;
        sorter.add_shape(shape);
    }
    for stroke in &drawings.strokes {
        budget.check()?;
        sorter.add_stroke(stroke);
    }
    for Outline { cells, text } in &drawings.outlines {
        budget.check()?;
        // Cages with a number are told from the others.
        let style = Style { is_filled: text.parse::<usize>().is_ok(), ..Style::of(Sort::Cage) };
        sorter.add(style, Mark { cells: cells.clone(), text: text.clone() });
    }
    for _ in 0..drawings.unreadable {
        sorter.add_other();
    }
    Ok(sorter.finish())
}

struct Sorter<'a> {
    extent: Extent,
    groups: Vec<Group>,
    /// The texts outside the grid that no arrow has claimed.
    outside: Vec<&'a Shape>,
    /// The corners that have a circle or some text, with all that text.
    on_corners: Vec<Mark>,
}

impl<'a> Sorter<'a> {
    /// Adds a `mark` to the group of its `style`, unless it is drawn there already.
    fn add(&mut self, style: Style, mark: Mark) {
        match self.groups.iter_mut().find(|group| group.style == style) {
            Some(group) if style.sort != Sort::Other && group.marks.contains(&mark) => {}
            Some(group) => group.marks.push(mark),
            None => self.groups.push(Group { style, marks: vec![mark] }),
        }
    }

    fn add_other(&mut self) {
        self.add(Style::of(Sort::Other), Mark::plain([]));
    }

    fn add_shape(&mut self, shape: &'a Shape) {
        let is_invisible = shape.text.is_empty() && shape.colour().is_none();
        if is_invisible {
            return;
        }
        let covered = cells_under(shape, self.extent);
        if shape.is_round
            && shape.width.max(shape.height) >= PILL_FROM
            && shape.width.min(shape.height) <= 1.0
        {
            return self.add(Style::of(Sort::Pill), Mark::plain(covered));
        }
        if !shape.is_round
            && shape.is_filled()
            && shape.width.min(shape.height) >= SHADING_FROM
            && shape.text.is_empty()
        {
            let style = Style { size: 0, ..Style::of_shape(Sort::Shading, shape) };
            // Shading of the whole grid is only its paper.
            if covered.len() < self.extent.area() {
                covered.into_iter().for_each(|cell| self.add(style, Mark::plain([cell])));
            }
            return;
        }
        match shape.centre.spot(self.extent) {
            Spot::Outside if !shape.text.is_empty() => self.outside.push(shape),
            Spot::Middle(cell) if shape.text.is_empty() => {
                let sort = if shape.is_round { Sort::Circle } else { Sort::Square };
                self.add(Style::of_shape(sort, shape), Mark::plain([cell]));
            }
            Spot::Side(cells) => self.add_on_side(shape, cells),
            _ => self.add_near_corner(shape),
        }
    }

    fn add_on_side(&mut self, shape: &Shape, cells: [Cell; 2]) {
        let mark = Mark { cells: cells.into(), text: shape.text.clone() };
        let is_dot = shape.is_round && shape.colour().is_some() && shape.width < WIDER_THAN_DOT;
        if let Some(greater_first) = sign_of_text(shape, cells) {
            self.add(Style::of(Sort::Sign), Mark::plain(greater_first));
        } else if is_dot && !shape.text.contains(char::is_alphabetic) {
            let colour = if shape.is_filled() { shape.fill } else { None };
            self.add(Style { colour, is_filled: shape.is_filled(), ..Style::of(Sort::Dot) }, mark);
        } else if !shape.text.is_empty() {
            self.add(Style::of(Sort::Letter), mark);
        } else {
            self.add_other();
        }
    }

    /// Adds a circle on a corner, or some of its digits, which editors draw one by one or row by row.
    fn add_near_corner(&mut self, shape: &Shape) {
        let corner = Point { down: shape.centre.down.round(), right: shape.centre.right.round() };
        let around = Shape { centre: corner, width: 2.0, height: 2.0, ..shape.clone() };
        let cells = cells_under(&around, self.extent);
        if shape.centre.distance(corner) > REACH_OF_CORNER || shape.width > 1.0 || cells.is_empty() {
            return self.add_other();
        }
        match self.on_corners.iter_mut().find(|mark| mark.cells == cells) {
            Some(mark) => mark.text = format!("{} {}", mark.text, shape.text).trim().into(),
            None => self.on_corners.push(Mark { cells, text: shape.text.clone() }),
        }
    }

    fn add_stroke(&mut self, stroke: &Stroke) {
        // A white stroke only parts another from its background.
        if stroke.colour.is_some_and(Colour::is_white) || stroke.points.len() < 2 {
            return;
        }
        if let Some(cells) = long_diagonal(stroke, self.extent) {
            self.add(Style::of(Sort::LongDiagonal), Mark::plain(cells));
        } else if let Some(greater_first) = sign_of_stroke(stroke, self.extent) {
            self.add(Style::of(Sort::Sign), Mark::plain(greater_first));
        } else if let Some(path) = path_of(stroke, self.extent) {
            let sort = if stroke.has_head { Sort::Arrow } else { Sort::Line };
            let size = if stroke.has_head { 0 } else { (stroke.width * 10.0).round() as u8 };
            self.add(Style { colour: stroke.colour, size, ..Style::of(sort) }, Mark::plain(path));
        } else if let Some(mark) = self.claim_diagonal_clue(stroke) {
            self.add(Style::of(Sort::Diagonal), mark);
        } else {
            self.add_other();
        }
    }

    /// If a `stroke` is an arrow that points along a diagonal from outside, takes the text that is nearest to its tail.
    fn claim_diagonal_clue(&mut self, stroke: &Stroke) -> Option<Mark> {
        let cells = diagonal_of(stroke, self.extent)?;
        let distance = |index: &usize| self.outside[*index].centre.distance(stroke.points[0]);
        let nearest = (0..self.outside.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let index = nearest.filter(|index| distance(index) <= REACH_OF_ARROW)?;
        Some(Mark { cells, text: self.outside.remove(index).text.clone() })
    }

    fn finish(mut self) -> Vec<Group> {
        for mark in std::mem::take(&mut self.on_corners) {
            self.add(Style::of(Sort::Corner), mark);
        }
        for shape in std::mem::take(&mut self.outside) {
            match line_beside(shape.centre, self.extent) {
                Some(cells) => {
                    let style = Style { size: 0, ..Style::of_shape(Sort::Outside, shape) };
                    self.add(style, Mark { cells, text: shape.text.clone() });
                }
                None => self.add_other(),
            }
        }
        order::sort_by_key(&mut self.groups, |group| group.style.sort);
        self.groups
    }
}

/// The cells whose middles a `shape` covers, in reading order.
fn cells_under(shape: &Shape, extent: Extent) -> Vec<Cell> {
    let is_covered = |cell: &Cell| {
        let offset = Point::middle_of(*cell).minus(shape.centre);
        offset.down.abs() < shape.height / 2.0 && offset.right.abs() < shape.width / 2.0
    };
    (0..extent.area()).map(|index| extent.cell(index)).filter(is_covered).collect()
}
