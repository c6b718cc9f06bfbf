//! Units, and their names.

use std::fmt;

use serde::Serialize;

use super::cells::CellSet;
use crate::model::{UnitKind, order};
use crate::words::Joint::And;
use crate::words::{Phrase, say};

/// Cells that hold every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Unit {
    /// What sort it is.
    pub kind: UnitKind,
    /// From 0, among those of its kind, in the reading order of their first cells.
    pub index: u16,
    /// For a row, a column or a box of a `layout`: its grid, from 0. `index` then counts within that grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<u16>,
    /// What sentences call it. They count from 1, and a layout's rows and columns across the whole board, as the names
    /// of its cells do.
    #[serde(skip)]
    pub(super) number: u16,
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.number)?;
        if let Some(grid) = self.grid {
            write!(f, " of grid {}", grid + 1)?;
        }
        Ok(())
    }
}

impl From<Unit> for Phrase {
    fn from(Unit { kind, number, grid, .. }: Unit) -> Self {
        let number = Self::from(usize::from(number));
        let unit = match kind {
            UnitKind::Box => say::unit_box(number),
            UnitKind::Region => say::unit_region(number),
            UnitKind::Row => say::unit_row(number),
            UnitKind::Column => say::unit_column(number),
            UnitKind::Diagonal => say::unit_diagonal(number),
            UnitKind::Window => say::unit_window(number),
            UnitKind::Group => say::unit_group(number),
        };
        match grid {
            Some(grid) => say::in_grid(unit, Self::from(usize::from(grid) + 1)),
            None => unit,
        }
    }
}

impl Unit {
    /// Names several units, such as "rows 2 and 5", or "box 1 and row 3".
    pub(super) fn all(units: &[Self]) -> Phrase {
        let are_several =
            |kind| units.len() > 1 && units.iter().all(|unit| unit.kind == kind && unit.grid.is_none());
        let mut numbers = Vec::from_iter(units.iter().map(|unit| usize::from(unit.number)));
        order::sort(&mut numbers);
        if are_several(UnitKind::Row) {
            say::rows(And.of(numbers))
        } else if are_several(UnitKind::Column) {
            say::columns(And.of(numbers))
        } else {
            And.of(units.iter().copied())
        }
    }
}

/// A unit with its cells.
#[derive(Clone, Copy, Debug)]
pub struct House<C> {
    pub name: Unit,
    pub cells: C,
}

/// A unit with its cells in rising order, for code that is compiled once for all widths.
pub type ListedHouse = House<Vec<usize>>;

impl<C: CellSet> House<C> {
    pub fn listed(&self) -> ListedHouse {
        House { name: self.name, cells: self.cells.to_vec() }
    }
}

/// The cells that are in any of the `houses`.
pub fn cells_of<C: CellSet>(houses: &[House<C>]) -> C {
    houses.iter().fold(C::NONE, |all, house| all | house.cells)
}

pub fn names_of<C>(houses: &[House<C>]) -> Vec<Unit> {
    houses.iter().map(|house| house.name).collect()
}
