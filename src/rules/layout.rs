//! Layouts of 9×9 grids that overlap, as in a Samurai.

use serde::{Serialize, Serializer};

use crate::error::Error;
use crate::model::{Cell, Extent, Rectangle};

const LONGEST_SIDE: usize = 49;
const MOST_GRIDS: usize = 40;

/// Where the 9×9 grids of a board lie.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// Four grids that each share a box with a fifth in their middle, on 21×21 cells.
    Samurai,
    /// Four grids on 12×12 cells.
    Butterfly,
    /// Four grids in a ring, on 21×21 cells.
    Sohei,
    /// Four grids that each share two boxes with a fifth in their middle, on 21×21 cells.
    Windmill,
    /// The top left cell of each grid.
    Grids(Vec<Cell>),
}

impl Layout {
    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("samurai", Self::Samurai),
        ("butterfly", Self::Butterfly),
        ("sohei", Self::Sohei),
        ("windmill", Self::Windmill),
    ];

    pub(crate) fn grids(&self) -> Vec<Rectangle> {
        let at = |corners: &[(usize, usize)]| corners.iter().map(|&(row, col)| Cell { row, col }).collect();
        let corners: Vec<Cell> = match self {
            Self::Samurai => at(&[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]),
            Self::Butterfly => at(&[(0, 0), (0, 3), (3, 0), (3, 3)]),
            Self::Sohei => at(&[(0, 6), (6, 0), (6, 12), (12, 6)]),
            Self::Windmill => at(&[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)]),
            Self::Grids(corners) => corners.clone(),
        };
        corners.into_iter().map(|corner| Rectangle { corner, extent: Extent::CLASSIC }).collect()
    }

    /// The rectangle that holds all its grids, if it is well-formed. An error points into it.
    pub(crate) fn extent(&self) -> Result<Extent, Error> {
        let (grids, mut extent) = (self.grids(), Extent::square(0));
        if !(1..=MOST_GRIDS).contains(&grids.len()) {
            return Err(Error::rules(format!("a `layout` has 1 to {MOST_GRIDS} grids, not {}", grids.len())));
        }
        for (place, grid @ Rectangle { corner, .. }) in grids.iter().enumerate() {
            let fault = if corner.row.max(corner.col) > LONGEST_SIDE - 9 {
                format!("reaches past the limit of {LONGEST_SIDE} rows and columns")
            } else if grids[..place].contains(grid) {
                "is listed twice".into()
            } else {
                extent =
                    Extent { rows: extent.rows.max(corner.row + 9), cols: extent.cols.max(corner.col + 9) };
                continue;
            };
            return Err(Error::rules(format!("the grid at {corner} {fault}")).within(place));
        }
        Ok(extent)
    }
}

/// As its name, or as the list of cells.
impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match Self::NAMED.iter().find(|named| named.1 == *self) {
            Some((name, _)) => serializer.serialize_str(name),
            None => serializer.collect_seq(self.grids().iter().map(|grid| grid.corner)),
        }
    }
}
