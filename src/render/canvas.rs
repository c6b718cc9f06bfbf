//! The layers of a picture, and the shapes that are drawn on them.
//!
//! Shapes have a class for their rule, take their ink from `currentColor`, and have the class `paper` where they
//! are white, so that a page which embeds them can give them its own colours.

use std::fmt::Write;

use crate::model::{Cell, Extent};
use crate::output::escaped;
use crate::rules::look::Figure;

/// The side of a cell.
pub const CELL: f32 = 100.0;
/// The room for one clue in the margin.
const CLUE: f32 = 62.0;

pub type Point = [f32; 2];

/// Outlines in ink, on nothing and on paper.
pub const STROKE: &str = "fill=\"none\" stroke=\"currentColor\"";
pub const HOLLOW: &str = "fill=\"#fff\" stroke=\"currentColor\" stroke-width=\"3\"";

/// From the bottom up.
#[derive(Clone, Copy)]
pub enum Layer {
    Shading,
    Lines,
    Grid,
    Marks,
}

pub struct Canvas {
    pub extent: Extent,
    layers: [String; 4],
    /// The clues in the margin, by their side, clockwise from the top, and their place along it.
    clues: Vec<(usize, i32)>,
}

pub fn centre(cell: Cell) -> Point {
    [(cell.col as f32 + 0.5) * CELL, (cell.row as f32 + 0.5) * CELL]
}

/// The point so far from `from` toward `to`.
pub fn toward(from: Point, to: Point, distance: f32) -> Point {
    let (x, y) = (to[0] - from[0], to[1] - from[1]);
    let share = distance / (x * x + y * y).sqrt().max(1.0);
    [from[0] + x * share, from[1] + y * share]
}

pub fn middle(cells: &[Cell]) -> Point {
    [0, 1].map(|axis| cells.iter().map(|&cell| centre(cell)[axis]).sum::<f32>() / cells.len() as f32)
}

pub fn path_through(points: &[Point]) -> String {
    points
        .iter()
        .enumerate()
        .map(|(index, [x, y])| format!("{}{x:.0} {y:.0}", if index == 0 { 'M' } else { 'L' }))
        .collect()
}

/// The two barbs of an arrow's head.
pub fn barbs(from: Point, tip: Point, length: f32) -> String {
    let back = toward(tip, from, length);
    let (x, y) = ((back[1] - tip[1]) * 0.7, (tip[0] - back[0]) * 0.7);
    path_through(&[[back[0] + x, back[1] + y], tip, [back[0] - x, back[1] - y]])
}

/// Centred on a point.
pub fn text([x, y]: Point, size: f32, attributes: &str, words: &str) -> String {
    format!(
        "<text x=\"{x:.0}\" y=\"{:.0}\" font-size=\"{size:.0}\"{attributes}>{}</text>\n",
        y + size * 0.36,
        escaped(words)
    )
}

impl Canvas {
    pub fn new(extent: Extent) -> Self {
        Self { extent, layers: Default::default(), clues: Vec::new() }
    }

    pub fn add(&mut self, layer: Layer, shape: std::fmt::Arguments) {
        // Writing to memory can't fail.
        let _ = writeln!(self.layers[layer as usize], "{shape}");
    }

    pub fn path(&mut self, layer: Layer, class: &str, path: &str, style: &str) {
        self.add(layer, format_args!("<path class=\"{class}\" d=\"{path}\" {style}/>"));
    }

    pub fn circle(&mut self, layer: Layer, class: &str, [x, y]: Point, radius: f32, style: &str) {
        self.add(
            layer,
            format_args!("<circle class=\"{class}\" cx=\"{x:.0}\" cy=\"{y:.0}\" r=\"{radius}\" {style}/>"),
        );
    }

    /// `half` is half its width and half its height.
    pub fn rectangle(&mut self, layer: Layer, class: &str, [x, y]: Point, half: Point, style: &str) {
        let (x, y, width, height) = (x - half[0], y - half[1], 2.0 * half[0], 2.0 * half[1]);
        self.add(layer, format_args!("<rect class=\"{class}\" x=\"{x:.0}\" y=\"{y:.0}\" width=\"{width:.0}\" height=\"{height:.0}\" {style}/>"));
    }

    /// One that looks as large as a circle of that `radius`.
    pub fn figure(&mut self, layer: Layer, class: &str, figure: Figure, at: Point, radius: f32, style: &str) {
        match figure {
            Figure::Circle => self.circle(layer, class, at, radius, style),
            Figure::Diamond => {
                let ([x, y], reach) = (at, radius * 1.15);
                let corners = [[x, y - reach], [x + reach, y], [x, y + reach], [x - reach, y]];
                self.path(layer, class, &(path_through(&corners) + "z"), style);
            }
            Figure::Square => {
                self.rectangle(layer, class, at, [radius - if radius < 30.0 { 3.0 } else { 1.0 }; 2], style)
            }
        }
    }

    pub fn text(&mut self, at: Point, size: f32, words: &str) {
        self.layers[Layer::Marks as usize] += &text(at, size, "", words);
    }

    /// Small text on a patch of paper, so that no line runs through it. `at` is the middle of its left edge.
    pub fn label(&mut self, at: Point, words: &str) -> f32 {
        let width = 13.5 * words.chars().count() as f32 + 5.0;
        self.rectangle(
            Layer::Marks,
            "paper",
            [at[0] + width / 2.0, at[1]],
            [width / 2.0, 11.5],
            "fill=\"#fff\"",
        );
        self.text([at[0] + width / 2.0, at[1]], 23.0, words);
        width
    }

    /// Finds room in the margin for a clue, in the direction `out` from `cell`: beyond any that is there already.
    pub fn beside(&mut self, cell: Cell, out: [i32; 2]) -> Point {
        let [col, row] = [cell.col as i32 + out[0], cell.row as i32 + out[1]];
        let sides = [row < 0, col >= self.extent.cols as i32, row >= self.extent.rows as i32, col < 0];
        let mut depth = 0;
        for side in (0..4).filter(|&side| sides[side]) {
            let slot = (side, if side % 2 == 0 { col } else { row });
            depth = depth.max(self.clues.iter().filter(|&&taken| taken == slot).count());
            self.clues.push(slot);
        }
        let distance = CELL / 2.0 + CLUE * (depth as f32 + 0.55);
        [0, 1].map(|axis| centre(cell)[axis] + out[axis] as f32 * distance)
    }

    /// The room that those take, clockwise from the top.
    pub fn margins(&self) -> [f32; 4] {
        let depth = |slot: &(usize, i32)| self.clues.iter().filter(|&other| other == slot).count();
        [0, 1, 2, 3].map(|side| {
            self.clues.iter().filter(|slot| slot.0 == side).map(depth).max().unwrap_or(0) as f32 * CLUE
        })
    }

    pub fn finish(self) -> String {
        format!("<g class=\"rules\" fill=\"currentColor\">\n{}</g>\n", self.layers.concat())
    }
}
