//! The rules that shape the board: its digits, its grids, and their boxes or regions.

use super::{Rules, regions};
use crate::error::Error;
use crate::model::{BoxShape, Extent, Rectangle, Topology};

/// An error points into `rules`.
pub(super) fn topology(rules: &Rules, extent: Extent) -> Result<Topology, Error> {
    let size = extent.longer_side();
    let box_shape = boxes(rules, extent)?.filter(|_| rules.regions.is_none());
    let mut topology = Topology::new(extent, size, vec![Rectangle::whole(extent)], box_shape);
    regions::add(rules, &mut topology).map_err(|error| error.within("regions"))?;
    Ok(topology)
}

fn boxes(rules: &Rules, extent: Extent) -> Result<Option<BoxShape>, Error> {
    let size = extent.longer_side();
    match rules.box_shape.or(BoxShape::squarest(size)) {
        Some(BoxShape { rows, cols }) if rows.checked_mul(cols) != Some(size) => {
            let detail = format!("a {rows}×{cols} box doesn't tile a {extent} grid; it needs {size} cells");
            Err(Error::rules(detail).within("box"))
        }
        None if rules.regions.is_none() => {
            let detail = format!("no boxes tile a {extent} grid, so it needs `regions` in `rules`");
            Err(Error::rules(detail).within("regions"))
        }
        shape => Ok(shape),
    }
}
