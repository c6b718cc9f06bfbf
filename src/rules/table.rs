//! Every key of `rules`: its name, its form, its meaning, and what it compiles to.
//!
//! A row here is all that the parser, the spec, the conflicts, the engines and legends need.

use super::compiled::Compiler;
use super::{Cage, Constraint, Layout, Regions, cages, constraints, neighbours};
use crate::error::Error;
use crate::model::{BoxShape, Extent, Rectangle, RuleName};

super::rules! {
    /// The shape of the boxes. The default is the squarest that is no taller than wide.
    box_shape as "box": Option<BoxShape> => of_board {}
    /// A jigsaw's regions, in place of the boxes: a label for each cell.
    regions: Option<Regions> => of_board {
        aliases: &["jigsaw", "squiggly", "irregular", "nonomino"],
    }
    /// No boxes: only rows and columns.
    latin: bool => of_board {
        aliases: &["calcudoku", "kenken"],
    }
    /// The largest digit, from the grid's longer side, which is the default, to 25.
    max_digit: Option<usize> => of_board {}
    /// Overlapping 9×9 grids: `samurai`, `butterfly`, `sohei`, `windmill`, or a list of their top left cells.
    layout: Option<Layout> => of_board {
        aliases: &["samurai", "sohei", "butterfly sudoku", "windmill sudoku"],
    }
    /// The two long diagonals hold every digit.
    diagonals: bool => diagonals {
        aliases: &["sudoku x", "x sudoku"],
        legend: Some("diagonals"),
    }
    /// So do the four extra boxes of a 9×9 Windoku.
    windows: bool => windows {
        aliases: &["windoku", "hyper"],
        legend: Some("windows"),
    }
    /// Cells a knight's move apart differ.
    anti_knight: bool => neighbours::anti_knight {
        aliases: &["knight"],
        legend: Some("anti_knight"),
        fpuzzles: Some("antiknight"),
        sudoku_maker: Some(13),
    }
    /// Cells that touch differ.
    anti_king: bool => neighbours::anti_king {
        aliases: &["king"],
        legend: Some("anti_king"),
        fpuzzles: Some("antiking"),
        sudoku_maker: Some(12),
    }
    /// Killer cages, which don't overlap.
    cages: Vec<Cage> => cages::compile {
        aliases: &["killer"],
    }
    /// Cells at the same place, in reading order, of their boxes or regions differ.
    disjoint_groups: bool => disjoint_groups {
        aliases: &["disjoint", "colour sudoku", "color sudoku"],
        legend: Some("disjoint_groups"),
        fpuzzles: Some("disjointgroups"),
        sudoku_maker: Some(14),
    }
    /// Cells that share a side don't differ by 1, unless a `difference` or a `ratio` joins them.
    non_consecutive: bool => neighbours::non_consecutive {
        legend: Some("non_consecutive"),
        fpuzzles: Some("nonconsecutive"),
    }
    /// Of cells that share a side, neither is twice the other, unless a `difference` or a `ratio` joins them.
    non_ratio: bool => neighbours::non_ratio {
        legend: Some("non_ratio"),
    }
    /// Cells that share a side don't add up to 5 or 10, unless an `xv` joins them.
    non_xv: bool => neighbours::non_xv {
        legend: Some("non_xv"),
    }
    /// Every 2×2 square has a low, a middle and a high digit. The largest digit is a multiple of 3.
    global_entropy: bool => neighbours::global_entropy {
        legend: Some("global_entropy"),
    }
    /// Lines, dots, outside clues and other rules about named cells. They may overlap.
    constraints: Vec<Constraint> => constraints::compile {}
}

/// The board is laid out before all other rules.
fn of_board(_: &Rules, _: &mut Compiler) -> Result<(), Error> {
    Ok(())
}

fn diagonals(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let board = out.topology.extent();
    for grid in out.topology.grids().to_vec() {
        if !grid.extent.is_square() {
            return Err(Error::rules(format!("a {board} grid has no long diagonals")));
        }
        let side = grid.extent.rows;
        for start in [0, side - 1] {
            let cells = (0..side).map(|row| board.index(grid.cell(row, start.abs_diff(row))));
            out.group(RuleName::new("diagonal", "on a diagonal"), None, cells);
        }
    }
    Ok(())
}

fn windows(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let board = out.topology.extent();
    for grid in out.topology.grids().to_vec() {
        if grid.extent != Extent::CLASSIC {
            return Err(Error::rules(format!("windows are for 9×9 grids, and this one is {board}")));
        }
        for (down, across) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
            let window = Rectangle { corner: grid.cell(down, across), extent: Extent::square(3) };
            out.group(RuleName::WINDOW, None, window.indices(board));
        }
    }
    Ok(())
}

fn disjoint_groups(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let (topology, rule) =
        (&out.topology, RuleName::new("disjoint_groups", "at the same place of their boxes"));
    let of_grid = |grid: &Rectangle| match topology.box_shape() {
        Some(shape) => {
            grid.tiles(shape.extent()).map(|tile| tile.indices(topology.extent()).collect()).collect()
        }
        None => topology.regions().map(|region| region.cells.clone()).collect(),
    };
    for regions in topology.grids().iter().map(of_grid).collect::<Vec<Vec<Vec<usize>>>>() {
        let Some(largest) = regions.iter().map(Vec::len).max() else {
            return Err(Error::rules("`disjoint_groups` needs boxes or regions"));
        };
        for place in 0..largest {
            out.group(rule, None, regions.iter().filter_map(|region| region.get(place).copied()));
        }
    }
    Ok(())
}
