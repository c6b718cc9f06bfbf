//! The lines of the grid, its boxes or regions, its windows and its diagonals.

use super::canvas::{Canvas, Layer, STROKE};
use super::paths::{CELL, Point, corner, outline, squares};
use super::picture::Picture;
use crate::model::Rectangle;

/// The style of a shaded area.
pub const SHADE: &str = "fill=\"currentColor\" opacity=\"0.13\"";
/// The style of a long diagonal.
pub const DIAGONAL: &str = "fill=\"none\" stroke=\"currentColor\" stroke-width=\"2\" opacity=\"0.6\"";

/// Where the four edges of one grid lie in the picture.
#[derive(Clone, Copy)]
struct GridEdges {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

impl GridEdges {
    fn of(grid: Rectangle) -> Self {
        let Point { x: left, y: top } = corner(grid.corner);
        let Point { x: right, y: bottom } = corner(grid.cell(grid.extent.rows, grid.extent.cols));
        Self { left, top, right, bottom }
    }
}

/// Draws all that shows the board's units: windows, diagonals, and the lines between cells and between regions.
pub fn draw_units(picture: &Picture, canvas: &mut Canvas) {
    for window in picture.windows() {
        canvas.path(Layer::Shading, "window", &squares(&picture.cells_of(window)), SHADE);
    }
    if picture.rules.diagonals {
        for &grid in picture.compiled.grids() {
            let GridEdges { left, top, right, bottom } = GridEdges::of(grid);
            let path = format!("M{left} {top}L{right} {bottom}M{left} {bottom}L{right} {top}");
            canvas.path(Layer::Lines, "diagonal", &path, DIAGONAL);
        }
    }
    let thin_style = format!("{STROKE} stroke-width=\"1.5\"");
    canvas.path(Layer::Grid, "thin", &thin_lines(picture), &thin_style);
    let thick_style = format!("{STROKE} stroke-width=\"6\" stroke-linecap=\"square\"");
    canvas.path(Layer::Grid, "thick", &thick_lines(picture), &thick_style);
}

/// A path of the lines between the rows and between the columns of each grid.
fn thin_lines(picture: &Picture) -> String {
    let mut path = String::new();
    for &grid in picture.compiled.grids() {
        let GridEdges { left, top, right, bottom } = GridEdges::of(grid);
        for line in 1..grid.extent.longer_side() {
            let y = top + line as f32 * CELL;
            if y < bottom {
                path += &format!("M{left} {y}H{right}");
            }
            let x = left + line as f32 * CELL;
            if x < right {
                path += &format!("M{x} {top}V{bottom}");
            }
        }
    }
    path
}

/// A path round each box or region, or round each grid if there are none.
fn thick_lines(picture: &Picture) -> String {
    let mut path = String::new();
    for region in picture.compiled.regions() {
        path += &outline(&picture.cells_of(region), 0.0);
    }
    if picture.compiled.regions().next().is_none() {
        for &grid in picture.compiled.grids() {
            let GridEdges { left, top, right, bottom } = GridEdges::of(grid);
            path += &format!("M{left} {top}H{right}V{bottom}H{left}z");
        }
    }
    path
}
