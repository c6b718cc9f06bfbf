//! Keeps track of the room that marks have taken on a picture, so that none hides another.

use super::canvas::Canvas;
use super::picture::Picture;
use super::shapes::in_reading_order;
use crate::model::{Cell, Extent};

/// Draws the marks of cages and constraints on a canvas. `marks.rs` has those in the grid, and `margin.rs` those
/// outside it.
pub struct Marker<'a> {
    pub picture: &'a Picture<'a>,
    pub canvas: &'a mut Canvas,
    /// The cells in a bold cage of a Calcudoku.
    pub caged: TakenCells,
    pub shaded: TakenCells,
    /// The cells in a dotted or dashed outline, other than a killer cage's.
    pub outlined: TakenCells,
    pub has_rings: bool,
    /// For each cell, the width of the letters along its foot.
    pub letter_widths: Vec<f32>,
    /// The spot of each mark so far.
    spots: Vec<Spot>,
}

/// A place for a small mark.
#[derive(PartialEq, Eq)]
pub enum Spot {
    /// The middle of a cell, the side between two, or the corner between four. The cells are in reading order.
    Among(Vec<Cell>),
    /// The margin where a diagonal starts with this cell.
    BeforeDiagonal(Cell),
    /// The margin where a row or a column starts with these two cells.
    BeforeLine { first: Cell, second: Cell },
}

impl Spot {
    pub fn among(cells: &[Cell]) -> Self {
        Self::Among(in_reading_order(cells))
    }
}

/// The cells that have a kind of mark which must not overlap another of its kind.
pub struct TakenCells {
    extent: Extent,
    is_taken: Vec<bool>,
}

impl TakenCells {
    fn none(extent: Extent) -> Self {
        Self { extent, is_taken: vec![false; extent.area()] }
    }

    /// Takes all of some cells and returns true, or takes none if one is taken already.
    pub fn claim(&mut self, cells: &[Cell]) -> bool {
        if cells.iter().any(|&cell| self.is_taken[self.extent.index(cell)]) {
            return false;
        }
        for &cell in cells {
            self.is_taken[self.extent.index(cell)] = true;
        }
        true
    }

    /// Whether a taken cell shares a side with one of `cells`.
    pub fn border_on(&self, cells: &[Cell]) -> bool {
        (0..self.extent.area()).any(|index| {
            self.is_taken[index] && cells.iter().any(|cell| cell.touches_side_of(self.extent.cell(index)))
        })
    }
}

impl<'a> Marker<'a> {
    pub fn new(picture: &'a Picture<'a>, canvas: &'a mut Canvas) -> Self {
        let extent = canvas.extent;
        let mut shaded = TakenCells::none(extent);
        for window in picture.windows() {
            for &index in &window.cells {
                shaded.is_taken[index] = true;
            }
        }
        Self {
            picture,
            canvas,
            caged: TakenCells::none(extent),
            shaded,
            outlined: TakenCells::none(extent),
            has_rings: false,
            letter_widths: vec![0.0; extent.area()],
            spots: Vec::new(),
        }
    }

    /// Takes a `spot` for one more mark and returns true, unless it has the `most` that fit already.
    pub fn claim(&mut self, spot: Spot, most: usize) -> bool {
        let has_room = self.spots.iter().filter(|&taken| *taken == spot).count() < most;
        if has_room {
            self.spots.push(spot);
        }
        has_room
    }
}
