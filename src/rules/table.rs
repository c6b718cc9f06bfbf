//! Every rule: its name, its form, its meaning, and what it compiles to.
//!
//! A row here is all that the parser, the spec, the conflicts and the engines need.

use super::compiled::Compiler;
use super::{Cage, Constraint, Regions, cages, constraints, neighbours, regions};
use crate::error::Error;
use crate::model::{BoxShape, RuleName};

super::rules! {
    /// The shape of the boxes. The default is the squarest that is no taller than wide.
    box_shape as "box": Option<BoxShape> => boxes,
    /// A jigsaw's regions, in place of the boxes: a label for each cell.
    regions: Option<Regions> => regions::compile,
    /// The two long diagonals hold every digit.
    diagonals: bool => diagonals,
    /// So do the four extra boxes of a 9×9 Windoku.
    windows: bool => windows,
    /// Cells a knight's move apart differ.
    anti_knight: bool => neighbours::anti_knight,
    /// Cells that touch differ.
    anti_king: bool => neighbours::anti_king,
    /// Killer cages, which don't overlap.
    cages: Vec<Cage> => cages::compile,
    /// Cells at the same place, in reading order, of their boxes or regions differ.
    disjoint_groups: bool => disjoint_groups,
    /// Cells that share a side don't differ by 1, unless a `difference` or a `ratio` joins them.
    non_consecutive: bool => neighbours::non_consecutive,
    /// Of cells that share a side, neither is twice the other, unless a `difference` or a `ratio` joins them.
    non_ratio: bool => neighbours::non_ratio,
    /// Cells that share a side don't add up to 5 or 10, unless an `xv` joins them.
    non_xv: bool => neighbours::non_xv,
    /// Lines, dots, outside clues and other rules about named cells. They may overlap.
    constraints: Vec<Constraint> => constraints::compile,
}

fn boxes(rules: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let size = out.size;
    out.box_shape = rules.box_shape;
    match rules.box_shape {
        Some(BoxShape { rows, cols }) if rows.checked_mul(cols) != Some(size) => Err(Error::rules(format!(
            "a {rows}×{cols} box doesn't tile a {size}×{size} grid; it needs {size} cells"
        ))),
        _ => Ok(()),
    }
}

fn diagonals(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let size = out.size;
    for (first, step) in [(0, size + 1), (size - 1, size - 1)] {
        out.group(RuleName::new("diagonal", "on a diagonal"), None, (0..size).map(|i| first + i * step));
    }
    Ok(())
}

fn windows(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    if out.size != 9 {
        return Err(Error::rules(format!("windows are for 9×9 grids, and this one is {0}×{0}", out.size)));
    }
    for corner in [10, 14, 46, 50] {
        out.group(
            RuleName::new("window", "in a window"),
            None,
            BoxShape { rows: 3, cols: 3 }.cells(corner, 9),
        );
    }
    Ok(())
}

fn disjoint_groups(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let (rule, regions) =
        (RuleName::new("disjoint_groups", "at the same place of their boxes"), out.regions());
    for place in 0..out.size {
        out.group(rule, None, regions.iter().map(|region| region[place]));
    }
    Ok(())
}
