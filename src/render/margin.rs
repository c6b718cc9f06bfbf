//! Clues that stand outside the grid.

use super::canvas::{HOLLOW, Layer, Point, STROKE, barbs, centre, path_through, toward};
use super::marks::Marker;
use super::shapes::{moved, way_out, ways_out};
use crate::model::Cell;
use crate::rules::look::Figure;

/// More clues than this don't fit beside a row. The legend still has them.
const MOST_OUTSIDE: usize = 3;

impl Marker<'_> {
    /// Room for a clue one step `out` from `cell`: in the margin, or in a layout's gap, which holds one.
    fn beside(&mut self, cell: Cell, out: [i32; 2]) -> Option<Point> {
        if let Some(next) = moved(cell, out, 1, self.canvas.extent) {
            self.picture.topology.is_gap(self.index(&next)).then_some(())?;
            self.claim(&[next], 1)?;
        }
        Some(self.canvas.beside(cell, out))
    }

    /// For a whole diagonal, from edge to edge.
    pub(super) fn little_killer(&mut self, cells: &[Cell], total: usize) -> Option<()> {
        let out = ways_out(cells, self.picture.topology).next()?;
        self.claim(&[cells[0]; 3], 2)?;
        let clue = toward(self.beside(cells[0], out)?, centre(cells[0]), -4.0);
        let (tail, tip) = (toward(clue, centre(cells[0]), 25.0), toward(clue, centre(cells[0]), 46.0));
        self.canvas.text(clue, 32.0, &total.to_string());
        let path = path_through(&[tail, tip]) + &barbs(tail, tip, 10.0);
        self.canvas.path(Layer::Marks, "little_killer", &path, &format!("{STROKE} stroke-width=\"3\""));
        Some(())
    }

    /// Room beside a row or a column, at the end where its `cells` start.
    fn at_start(&mut self, cells: &[Cell]) -> Option<Point> {
        self.claim(&[cells[0], cells[0], cells[1]], MOST_OUTSIDE)?;
        self.beside(cells[0], way_out(cells))
    }

    pub(super) fn outside(
        &mut self,
        frame: Option<Figure>,
        class: &str,
        cells: &[Cell],
        value: usize,
    ) -> Option<()> {
        let at = self.at_start(cells)?;
        if let Some(frame) = frame {
            self.canvas.figure(Layer::Marks, &format!("{class} paper"), frame, at, 26.0, HOLLOW);
        }
        let size = if frame.is_none() { 38.0 } else { 31.0 };
        self.canvas.text(at, if value < 100 { size } else { size * 0.75 }, &value.to_string());
        Some(())
    }

    pub(super) fn room(&mut self, cells: &[Cell], value: usize) -> Option<()> {
        let [x, y] = self.at_start(&cells[1..])?;
        let roof = path_through(&[[x - 23.0, y - 10.0], [x, y - 26.0], [x + 23.0, y - 10.0]]);
        self.canvas.path(Layer::Marks, "index", &roof, &format!("{STROKE} stroke-width=\"3\""));
        self.canvas.text([x, y + 6.0], 34.0, &value.to_string());
        Some(())
    }
}
