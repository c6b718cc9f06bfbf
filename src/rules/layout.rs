//! Layouts of 9×9 grids that overlap, as in a Samurai.

use serde::{Serialize, Serializer};

use crate::error::Error;
use crate::model::{Cell, Extent, Rectangle};

/// The side of each grid of a layout, which is also its largest digit.
pub(super) const GRID_SIDE: usize = 9;
/// The most rows or columns that a whole layout may have.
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

    /// The rectangle of each of its grids.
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
        let grids = self.grids();
        if !(1..=MOST_GRIDS).contains(&grids.len()) {
            return Err(Error::rules(format!("a `layout` has 1 to {MOST_GRIDS} grids, not {}", grids.len())));
        }
        let mut extent = Extent::square(0);
        for (place, grid) in grids.iter().enumerate() {
            let corner = grid.corner;
            if corner.row.max(corner.col) > LONGEST_SIDE - GRID_SIDE {
                let detail =
                    format!("the grid at {corner} reaches past the limit of {LONGEST_SIDE} rows and columns");
                return Err(Error::rules(detail).within(place));
            }
            if grids[..place].contains(grid) {
                return Err(Error::rules(format!("the grid at {corner} is listed twice")).within(place));
            }
            extent.rows = extent.rows.max(corner.row + GRID_SIDE);
            extent.cols = extent.cols.max(corner.col + GRID_SIDE);
        }
        Ok(extent)
    }
}

/// As its name, or as the list of cells.
impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match Self::NAMED.iter().find(|(_, layout)| layout == self) {
            Some((name, _)) => serializer.serialize_str(name),
            None => serializer.collect_seq(self.grids().iter().map(|grid| grid.corner)),
        }
    }
}
