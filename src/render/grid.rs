//! The lines of the grid, its boxes or regions, and the outlines of cages.

use super::Picture;
use super::canvas::{CELL, Canvas, Layer, STROKE, centre, path_through};
use crate::model::{Cell, RuleName};

pub const SHADE: &str = "fill=\"currentColor\" opacity=\"0.13\"";
pub const DIAGONAL: &str = "fill=\"none\" stroke=\"currentColor\" stroke-width=\"2\" opacity=\"0.6\"";

pub fn draw_units(picture: &Picture, canvas: &mut Canvas) {
    let (topology, extent) = (picture.topology, canvas.extent);
    let cells = |indices: &[usize]| indices.iter().map(|&index| extent.cell(index)).collect::<Vec<_>>();
    for window in topology.groups().iter().filter(|group| group.rule == RuleName::WINDOW) {
        canvas.path(Layer::Shading, "window", &squares(&cells(&window.cells)), SHADE);
    }
    let (mut thin, mut thick) = (String::new(), String::new());
    for grid in topology.grids() {
        let corners = [grid.corner, grid.cell(grid.extent.rows, grid.extent.cols)];
        let [[left, top], [right, bottom]] =
            corners.map(|at| [at.col, at.row].map(|place| place as f32 * CELL));
        if picture.rules.diagonals {
            let path = format!("M{left} {top}L{right} {bottom}M{left} {bottom}L{right} {top}");
            canvas.path(Layer::Lines, "diagonal", &path, DIAGONAL);
        }
        for line in 1..grid.extent.longer_side() {
            let [x, y] = [left, top].map(|start| start + line as f32 * CELL);
            thin.extend((y < bottom).then(|| format!("M{left} {y}H{right}")));
            thin.extend((x < right).then(|| format!("M{x} {top}V{bottom}")));
        }
        thick.extend(
            topology.regions().next().is_none().then(|| format!("M{left} {top}H{right}V{bottom}H{left}z")),
        );
    }
    canvas.path(Layer::Grid, "thin", &thin, &format!("{STROKE} stroke-width=\"1.5\""));
    thick.extend(topology.regions().map(|region| outline(&cells(&region.cells), 0.0)));
    canvas.path(
        Layer::Grid,
        "thick",
        &thick,
        &format!("{STROKE} stroke-width=\"6\" stroke-linecap=\"square\""),
    );
}

/// A path that covers some cells.
pub fn squares(cells: &[Cell]) -> String {
    cells
        .iter()
        .map(|cell| format!("M{} {}h{CELL}v{CELL}h-{CELL}z", cell.col as f32 * CELL, cell.row as f32 * CELL))
        .collect()
}

/// A path round some cells, `inset` inside them.
pub fn outline(cells: &[Cell], inset: f32) -> String {
    let mut path = String::new();
    for &cell in cells {
        let has = |x: isize, y: isize| {
            cells.contains(&Cell {
                row: cell.row.wrapping_add_signed(y),
                col: cell.col.wrapping_add_signed(x),
            })
        };
        for (x, y) in [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|&(x, y)| !has(x, y)) {
            let end = |sign: isize| {
                let (along_x, along_y) = (sign * y, sign * x);
                // The line stops short at an outer corner, and runs on at an inner one.
                let more = match (has(along_x, along_y), has(along_x + x, along_y + y)) {
                    (false, _) => -inset,
                    (true, true) => inset,
                    (true, false) => 0.0,
                };
                let (along, out, [middle_x, middle_y]) =
                    (CELL / 2.0 + more, CELL / 2.0 - inset, centre(cell));
                [
                    middle_x + x as f32 * out + along_x as f32 * along,
                    middle_y + y as f32 * out + along_y as f32 * along,
                ]
            };
            path += &path_through(&[end(-1), end(1)]);
        }
    }
    path
}
