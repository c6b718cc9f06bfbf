//! The rules that shape the board: its digits, its grids, and their boxes or regions.

use super::{Rules, regions};
use crate::error::Error;
use crate::model::{BoxShape, Cell, Extent, Grid, Rectangle, SIZES, Topology};

impl Rules {
    /// Only those that shape the board.
    pub(crate) fn of_board(&self) -> Self {
        let Self { box_shape, regions_width, latin, max_digit, .. } = *self;
        let (regions, layout) = (self.regions.clone(), self.layout.clone());
        Self { box_shape, regions, regions_width, latin, max_digit, layout, ..Self::default() }
    }

    /// The same, with what their JSON needs to know of a `grid`.
    pub(crate) fn on(self, grid: &Grid) -> Self {
        Self {
            regions_width: (self.regions.is_some() && !grid.extent().is_square()).then(|| grid.width()),
            ..self
        }
    }

    /// The largest digit of a board with that `extent`.
    pub(crate) fn max_digit_of(&self, extent: Extent) -> usize {
        let side = if self.layout.is_some() { 9 } else { extent.longer_side() };
        self.max_digit.map_or(side, |digit| digit.min(*SIZES.end()).max(side))
    }

    /// The extent that a layout, or the rows of its regions, give a board.
    pub(crate) fn extent(&self) -> Option<Extent> {
        let of_regions = || {
            Some(Extent {
                rows: self.regions.as_ref()?.0.len() / self.regions_width?,
                cols: self.regions_width?,
            })
        };
        self.layout.as_ref().and_then(|layout| layout.extent().ok()).or_else(of_regions)
    }

    /// Whether one grid with uneven sides is meant to have that `extent`.
    pub(crate) fn allow_rectangle(&self, extent: Extent) -> bool {
        let fits = match (&self.regions, self.box_shape) {
            (Some(regions), _) => regions.0.len() == extent.area(),
            (None, Some(shape)) => shape.extent().tiles(extent),
            (None, None) => self.latin,
        };
        fits && !extent.is_square() && extent.is_of_grid() && self.layout.is_none()
    }
}

/// For a digit in a gap.
pub fn in_no_grid(cell: Cell, digit: usize) -> Error {
    Error::grid(format!("{cell} is {digit}, but it lies in no grid of the layout, and so must be blank"))
}

/// An error points into `rules`.
pub(super) fn topology(rules: &Rules, extent: Extent) -> Result<Topology, Error> {
    check_pairs_count_from_one(rules, extent)?;
    let (grids, max_digit) = (grids(rules, extent)?, rules.max_digit_of(extent));
    if let Some(stated) = rules.max_digit.filter(|&stated| stated != max_digit) {
        let (least, most) = (extent.longer_side(), SIZES.end());
        let detail = format!("`max_digit` is {stated}; for a {extent} grid it is from {least} to {most}");
        return Err(Error::rules(detail).within("max_digit"));
    }
    let box_shape = boxes(rules, grids[0].extent, max_digit)?.filter(|_| rules.regions.is_none());
    let mut topology = Topology::new(extent, max_digit, grids, box_shape);
    regions::add(rules, &mut topology).map_err(|error| error.within("regions"))?;
    Ok(topology)
}

/// Pairs without an index 0 are sure to count from 1 only if one of them reaches the last row or column.
fn check_pairs_count_from_one(rules: &Rules, extent: Extent) -> Result<(), Error> {
    let is_proof = |farthest: &Cell| farthest.row + 1 >= extent.rows || farthest.col + 1 >= extent.cols;
    if rules.farthest_pairs.iter().all(is_proof) {
        return Ok(());
    }
    Err(Error::rules(
        "the cells that are written as [row, col] may count from 0 or from 1; write them like \"r1c1\", \
         or as {\"row\": 0, \"col\": 0}",
    ))
}

fn grids(rules: &Rules, extent: Extent) -> Result<Vec<Rectangle>, Error> {
    let Some(layout) = &rules.layout else {
        let is_shaped =
            extent.is_square() || rules.latin || rules.box_shape.is_some() || rules.regions.is_some();
        let needs = match extent.is_of_grid() {
            true if is_shaped => return Ok(vec![Rectangle::whole(extent)]),
            true => "`latin`, `box` or `regions`",
            false => "a `layout`",
        };
        return Err(Error::rules(format!("a {extent} grid needs {needs}")));
    };
    let (key, detail) = match layout.extent().map_err(|error| error.within("layout"))? {
        needed if needed != extent => ("layout", format!("the layout is {needed}, but the grid is {extent}")),
        _ if rules.regions.is_some() => {
            ("regions", "the grids of a `layout` have boxes, not `regions`".into())
        }
        _ if rules.max_digit.is_some_and(|digit| digit != 9) => {
            ("max_digit", "the grids of a `layout` have the digits 1 to 9".into())
        }
        _ => return Ok(layout.grids()),
    };
    Err(Error::rules(detail).within(key))
}

/// Those of each `grid`.
fn boxes(rules: &Rules, grid: Extent, max_digit: usize) -> Result<Option<BoxShape>, Error> {
    let refuse = |key: &str, detail: String| Err(Error::rules(detail).within(key));
    let Some(shape @ BoxShape { rows, cols }) = rules.box_shape else {
        return match BoxShape::squarest(grid.rows).filter(|_| !rules.latin) {
            None if rules.regions.is_none() && !rules.latin => refuse(
                "regions",
                format!("no boxes tile a {grid} grid, so it needs `regions` or `latin` in `rules`"),
            ),
            shape => Ok(shape),
        };
    };
    // On an ordinary board, a box of too few cells is likelier a slip than a wish.
    let must_be_unit = grid.is_square() && rules.max_digit.is_none();
    let needs = match rows.saturating_mul(cols) {
        _ if rules.latin => return refuse("box", "a `latin` grid has no boxes".into()),
        cells if must_be_unit && cells != max_digit => format!("it needs {max_digit} cells"),
        _ if !shape.extent().tiles(grid) => "its sides must divide the grid's".into(),
        cells if cells > max_digit => format!("it may have {max_digit} cells at most, one for each digit"),
        _ => return Ok(Some(shape)),
    };
    refuse("box", format!("a {rows}×{cols} box doesn't tile a {grid} grid; {needs}"))
}
