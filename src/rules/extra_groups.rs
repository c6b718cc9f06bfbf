//! Flags that add groups to each grid: diagonals, windows and disjoint groups.

use super::compiler::Compiler;
use crate::error::Error;
use crate::model::{Extent, Rectangle, RuleName, Topology};

/// How far down and across from its grid's corner each window starts.
const WINDOW_CORNERS: [(usize, usize); 4] = [(1, 1), (1, 5), (5, 1), (5, 5)];

pub(super) fn diagonals(out: &mut Compiler) -> Result<(), Error> {
    let board = out.topology.extent();
    for grid in out.topology.grids().to_vec() {
        if !grid.extent.is_square() {
            return Err(Error::rules(format!("a {board} grid has no long diagonals")));
        }
        let side = grid.extent.rows;
        let falling = (0..side).map(|row| board.index(grid.cell(row, row)));
        out.add_group(RuleName::DIAGONAL, None, falling.collect());
        let rising = (0..side).map(|row| board.index(grid.cell(row, side - 1 - row)));
        out.add_group(RuleName::DIAGONAL, None, rising.collect());
    }
    Ok(())
}

pub(super) fn windows(out: &mut Compiler) -> Result<(), Error> {
    let board = out.topology.extent();
    for grid in out.topology.grids().to_vec() {
        if grid.extent != Extent::CLASSIC {
            return Err(Error::rules(format!("windows are for 9×9 grids, and this one is {board}")));
        }
        for (down, across) in WINDOW_CORNERS {
            let window = Rectangle { corner: grid.cell(down, across), extent: Extent::square(3) };
            out.add_group(RuleName::WINDOW, None, window.indices(board).collect());
        }
    }
    Ok(())
}

/// In each grid, makes a group of the first cells of all boxes or regions, another of their second cells, and so on.
pub(super) fn disjoint_groups(out: &mut Compiler) -> Result<(), Error> {
    for grid in out.topology.grids().to_vec() {
        let regions = regions_of(grid, &out.topology);
        let Some(largest) = regions.iter().map(Vec::len).max() else {
            return Err(Error::rules("`disjoint_groups` needs boxes or regions"));
        };
        for place in 0..largest {
            let cells = regions.iter().filter_map(|region| region.get(place).copied());
            out.add_group(RuleName::DISJOINT_GROUP, None, cells.collect());
        }
    }
    Ok(())
}

/// The cells of each box or region of one `grid`. A board with regions has only one grid.
fn regions_of(grid: Rectangle, topology: &Topology) -> Vec<Vec<usize>> {
    match topology.box_shape() {
        Some(shape) => {
            grid.tiles(shape.extent()).map(|tile| tile.indices(topology.extent()).collect()).collect()
        }
        None => topology.regions().map(|region| region.cells.clone()).collect(),
    }
}
