//! Clues that stand outside the grid. Each function that draws one returns whether there was room for it.

use super::canvas::{HOLLOW, Layer, STROKE};
use super::marker::{Marker, Spot};
use super::paths::{Point, barbs, centre, path_through};
use super::shapes::{Offset, way_out_of_diagonal, way_out_of_line};
use crate::model::Cell;
use crate::rules::look::Figure;

/// More clues than this don't fit beside a row or a column. The legend still has them.
const MOST_BEFORE_LINE: usize = 3;
/// One diagonal in each direction may start from a cell at the edge.
const MOST_BEFORE_DIAGONAL: usize = 2;
const FRAME_RADIUS: f32 = 26.0;

impl Marker<'_> {
    /// Takes room for a clue one step `out` from `cell`: in the margin, or in a layout's gap, which holds one clue.
    fn room_beside(&mut self, cell: Cell, out: Offset) -> Option<Point> {
        let next = out.taken_from(cell);
        if let Some(index) = self.canvas.extent.find(next) {
            let is_free_gap = self.picture.compiled.is_gap(index) && self.claim(Spot::among(&[next]), 1);
            if !is_free_gap {
                return None;
            }
        }
        Some(self.canvas.beside(cell, out))
    }

    /// Takes room for a clue beside a row or a column, at the end where its `cells` start.
    fn room_before_line(&mut self, cells: &[Cell]) -> Option<Point> {
        if !self.claim(Spot::BeforeLine { first: cells[0], second: cells[1] }, MOST_BEFORE_LINE) {
            return None;
        }
        self.room_beside(cells[0], way_out_of_line(cells))
    }

    /// Takes room for a clue beside a whole diagonal, at the end where its `cells` start.
    fn room_before_diagonal(&mut self, cells: &[Cell]) -> Option<Point> {
        let out = way_out_of_diagonal(cells, self.picture.compiled)?;
        if !self.claim(Spot::BeforeDiagonal(cells[0]), MOST_BEFORE_DIAGONAL) {
            return None;
        }
        self.room_beside(cells[0], out)
    }

    /// Draws the `total` of a diagonal, with a small arrow that points along it.
    pub(super) fn little_killer(&mut self, cells: &[Cell], total: usize) -> bool {
        let Some(room) = self.room_before_diagonal(cells) else { return false };
        let first_cell = centre(cells[0]);
        // The number backs away a little, to leave room for its arrow.
        let number = room.toward(first_cell, -4.0);
        self.canvas.text(number, 32.0, &total.to_string());
        let tail = number.toward(first_cell, 25.0);
        let tip = number.toward(first_cell, 46.0);
        let arrow = path_through(&[tail, tip]) + &barbs(tail, tip, 10.0);
        self.canvas.path(Layer::Marks, "little_killer", &arrow, &format!("{STROKE} stroke-width=\"3\""));
        true
    }

    /// Draws a number beside a row or a column, in a `frame` if it has one.
    pub(super) fn outside(
        &mut self,
        frame: Option<Figure>,
        class: &str,
        cells: &[Cell],
        value: usize,
    ) -> bool {
        let Some(at) = self.room_before_line(cells) else { return false };
        if let Some(frame) = frame {
            self.canvas.figure(Layer::Marks, &format!("{class} paper"), frame, at, FRAME_RADIUS, HOLLOW);
        }
        let mut size = if frame.is_some() { 31.0 } else { 38.0 };
        let has_three_digits = value >= 100;
        if has_three_digits {
            size *= 0.75;
        }
        self.canvas.text(at, size, &value.to_string());
        true
    }

    /// Draws a number under a roof, beside the row or the column that is all `cells` but the first.
    pub(super) fn numbered_room(&mut self, cells: &[Cell], value: usize) -> bool {
        let Some(at) = self.room_before_line(&cells[1..]) else { return false };
        let roof = path_through(&[at.shifted(-23.0, -10.0), at.shifted(0.0, -26.0), at.shifted(23.0, -10.0)]);
        self.canvas.path(Layer::Marks, "index", &roof, &format!("{STROKE} stroke-width=\"3\""));
        self.canvas.text(at.shifted(0.0, 6.0), 34.0, &value.to_string());
        true
    }
}
