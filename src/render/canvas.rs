//! The layers of a picture, and the shapes that are drawn on them.
//!
//! Shapes have a class for their rule, take their ink from `currentColor`, and have the class `paper` where they
//! are white, so that a page which embeds them can give them its own colours.

use std::fmt::Write;

use super::paths::{CELL, Point, centre, path_through};
use super::shapes::Offset;
use crate::model::{Cell, Extent};
use crate::output::escaped;
use crate::rules::look::Figure;

/// The room for one clue in the margin.
pub const CLUE_ROOM: f32 = 62.0;
/// The centre of a clue lies this far into its room, which keeps it a little away from the grid.
const CLUE_CENTRE: f32 = 0.55;
/// The baseline of a text lies this far below its middle, in font sizes.
const BASELINE_DROP: f32 = 0.36;

pub const LABEL_SIZE: f32 = 23.0;
pub const LABEL_LETTER_WIDTH: f32 = 13.5;
const LABEL_HEIGHT: f32 = 23.0;
const LABEL_PADDING: f32 = 5.0;

/// The style of an outline in ink that is not filled.
pub const STROKE: &str = "fill=\"none\" stroke=\"currentColor\"";
/// The style of an outline in ink that is filled with paper.
pub const HOLLOW: &str = "fill=\"#fff\" stroke=\"currentColor\" stroke-width=\"3\"";
/// The style of a patch of paper that hides the lines under it.
pub const PAPER: &str = "fill=\"#fff\"";

/// The layers of a picture, from the bottom up.
#[derive(Clone, Copy)]
pub enum Layer {
    Shading,
    Lines,
    Grid,
    Marks,
}

/// A place in the margin: one side of the board, and the row or column along it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Top { col: i32 },
    Right { row: i32 },
    Bottom { col: i32 },
    Left { row: i32 },
}

/// The room that clues take on each side of the board.
#[derive(Default)]
pub struct Margins {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

pub struct Canvas {
    pub extent: Extent,
    shading: String,
    lines: String,
    grid: String,
    marks: String,
    /// The slot of each clue in the margin. Clues that share one are stacked outward.
    clues: Vec<Slot>,
}

/// A `<text>` element that is centred on a point.
pub fn text(at: Point, size: f32, attributes: &str, words: &str) -> String {
    let Point { x, y } = at;
    let baseline = y + size * BASELINE_DROP;
    let words = escaped(words);
    format!("<text x=\"{x:.0}\" y=\"{baseline:.0}\" font-size=\"{size:.0}\"{attributes}>{words}</text>\n")
}

impl Canvas {
    pub fn new(extent: Extent) -> Self {
        Self {
            extent,
            shading: String::new(),
            lines: String::new(),
            grid: String::new(),
            marks: String::new(),
            clues: Vec::new(),
        }
    }

    /// Adds a line of SVG to a layer.
    pub fn add(&mut self, layer: Layer, shape: std::fmt::Arguments) {
        let svg = match layer {
            Layer::Shading => &mut self.shading,
            Layer::Lines => &mut self.lines,
            Layer::Grid => &mut self.grid,
            Layer::Marks => &mut self.marks,
        };
        // Writing to memory can't fail.
        let _ = writeln!(svg, "{shape}");
    }

    pub fn path(&mut self, layer: Layer, class: &str, path: &str, style: &str) {
        self.add(layer, format_args!("<path class=\"{class}\" d=\"{path}\" {style}/>"));
    }

    pub fn circle(&mut self, layer: Layer, class: &str, at: Point, radius: f32, style: &str) {
        let Point { x, y } = at;
        self.add(
            layer,
            format_args!("<circle class=\"{class}\" cx=\"{x:.0}\" cy=\"{y:.0}\" r=\"{radius}\" {style}/>"),
        );
    }

    /// Draws a rectangle that is centred on a point.
    pub fn rectangle(&mut self, layer: Layer, class: &str, at: Point, width: f32, height: f32, style: &str) {
        let x = at.x - width / 2.0;
        let y = at.y - height / 2.0;
        self.add(
            layer,
            format_args!(
                "<rect class=\"{class}\" x=\"{x:.0}\" y=\"{y:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" {style}/>"
            ),
        );
    }

    /// Draws a figure that looks as large as a circle of that `radius`.
    pub fn figure(&mut self, layer: Layer, class: &str, figure: Figure, at: Point, radius: f32, style: &str) {
        match figure {
            Figure::Circle => self.circle(layer, class, at, radius, style),
            Figure::Diamond => {
                // A diamond looks smaller than the circle through its corners, so it reaches further.
                let reach = radius * 1.15;
                let corners =
                    [Offset::UP, Offset::RIGHT, Offset::DOWN, Offset::LEFT].map(|way| at.stepped(way, reach));
                self.path(layer, class, &(path_through(&corners) + "z"), style);
            }
            Figure::Square => {
                // A square looks larger than the circle within it, and more so when both are small.
                let inset = if radius < 30.0 { 3.0 } else { 1.0 };
                let side = 2.0 * (radius - inset);
                self.rectangle(layer, class, at, side, side, style);
            }
        }
    }

    pub fn text(&mut self, at: Point, size: f32, words: &str) {
        self.marks += &text(at, size, "", words);
    }

    /// Writes small text on a patch of paper, so that no line runs through it. `left` is the middle of the patch's
    /// left edge. Returns the patch's width.
    pub fn label(&mut self, left: Point, words: &str) -> f32 {
        let width = LABEL_LETTER_WIDTH * words.chars().count() as f32 + LABEL_PADDING;
        let at = left.shifted(width / 2.0, 0.0);
        self.rectangle(Layer::Marks, "paper", at, width, LABEL_HEIGHT, PAPER);
        self.text(at, LABEL_SIZE, words);
        width
    }

    /// Takes room for a clue one step `out` from `cell`, beyond any clue that is there already, and returns its
    /// centre.
    pub fn beside(&mut self, cell: Cell, out: Offset) -> Point {
        let mut clues_before = 0;
        for slot in self.slots_at(cell.row as i32 + out.down, cell.col as i32 + out.across) {
            clues_before = clues_before.max(self.clues_in(slot));
            self.clues.push(slot);
        }
        let distance = CELL / 2.0 + CLUE_ROOM * (clues_before as f32 + CLUE_CENTRE);
        centre(cell).stepped(out, distance)
    }

    /// The slots that a place lies in: one beside the board, two off a corner, and none on the board.
    fn slots_at(&self, row: i32, col: i32) -> Vec<Slot> {
        let mut slots = Vec::new();
        if row < 0 {
            slots.push(Slot::Top { col });
        }
        if col >= self.extent.cols as i32 {
            slots.push(Slot::Right { row });
        }
        if row >= self.extent.rows as i32 {
            slots.push(Slot::Bottom { col });
        }
        if col < 0 {
            slots.push(Slot::Left { row });
        }
        slots
    }

    fn clues_in(&self, slot: Slot) -> usize {
        self.clues.iter().filter(|&&taken| taken == slot).count()
    }

    /// Each margin is as wide as its deepest stack of clues.
    pub fn margins(&self) -> Margins {
        let mut margins = Margins::default();
        for &slot in &self.clues {
            let margin = match slot {
                Slot::Top { .. } => &mut margins.top,
                Slot::Right { .. } => &mut margins.right,
                Slot::Bottom { .. } => &mut margins.bottom,
                Slot::Left { .. } => &mut margins.left,
            };
            *margin = margin.max(self.clues_in(slot) as f32 * CLUE_ROOM);
        }
        margins
    }

    /// All layers as one SVG group.
    pub fn finish(self) -> String {
        let Self { shading, lines, grid, marks, .. } = self;
        format!("<g class=\"rules\" fill=\"currentColor\">\n{shading}{lines}{grid}{marks}</g>\n")
    }
}
