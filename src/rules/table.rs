//! Every rule: its name, its form, its meaning, and what it compiles to.
//!
//! A row here is all that the parser, the spec, the conflicts and the engines need.

use super::compiled::Primitives;
use super::{Cage, Regions, cages, regions};
use crate::error::Error;
use crate::model::{BoxShape, Cell, RuleName};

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
    anti_knight: bool => anti_knight,
    /// Cells that touch differ.
    anti_king: bool => anti_king,
    /// Killer cages, which don't overlap.
    cages: Vec<Cage> => cages::compile,
}

fn boxes(rules: &Rules, out: &mut Primitives) -> Result<(), Error> {
    let size = out.size;
    out.box_shape = rules.box_shape;
    match rules.box_shape {
        Some(BoxShape { rows, cols }) if rows.checked_mul(cols) != Some(size) => Err(Error::rules(format!(
            "a {rows}×{cols} box doesn't tile a {size}×{size} grid; it needs {size} cells"
        ))),
        _ => Ok(()),
    }
}

fn diagonals(_: &Rules, out: &mut Primitives) -> Result<(), Error> {
    let size = out.size;
    for (first, step) in [(0, size + 1), (size - 1, size - 1)] {
        out.all_different(RuleName::new("diagonal", "on a diagonal"), (0..size).map(|i| first + i * step));
    }
    Ok(())
}

fn windows(_: &Rules, out: &mut Primitives) -> Result<(), Error> {
    if out.size != 9 {
        return Err(Error::rules(format!("windows are for 9×9 grids, and this one is {0}×{0}", out.size)));
    }
    for corner in [10, 14, 46, 50] {
        out.all_different(
            RuleName::new("window", "in a window"),
            BoxShape { rows: 3, cols: 3 }.cells(corner, 9),
        );
    }
    Ok(())
}

fn anti_knight(_: &Rules, out: &mut Primitives) -> Result<(), Error> {
    for pair in pairs(out.size, &[(1, -2), (1, 2), (2, -1), (2, 1)]) {
        out.all_different(RuleName::new("anti_knight", "a knight's move apart"), pair);
    }
    Ok(())
}

fn anti_king(_: &Rules, out: &mut Primitives) -> Result<(), Error> {
    for pair in pairs(out.size, &[(0, 1), (1, -1), (1, 0), (1, 1)]) {
        out.all_different(RuleName::new("anti_king", "a king's move apart"), pair);
    }
    Ok(())
}

/// The cells that one of the `moves`, in rows down and columns across, joins.
fn pairs(size: usize, moves: &[(usize, isize)]) -> impl Iterator<Item = [usize; 2]> {
    let pair = move |from: usize, &(down, across): &(usize, isize)| {
        let to = Cell { row: from / size + down, col: (from % size).checked_add_signed(across)? };
        Some([from, to.index(size)?])
    };
    (0..size * size).flat_map(move |from| moves.iter().filter_map(move |step| pair(from, step)))
}
