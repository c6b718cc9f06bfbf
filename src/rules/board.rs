//! The rules that shape the board: its digits, its grids, and their boxes or regions.

use super::layout::{GRID_SIDE, Layout};
use super::regions::Regions;
use super::table::Rules;
use crate::error::Error;
use crate::model::{BoxShape, Cell, Extent, Grid, Group, Rectangle, RuleName, SIZES, Topology};

impl Rules {
    /// A copy with only the rules that shape the board.
    pub(crate) fn of_board(&self) -> Self {
        Self {
            box_shape: self.box_shape,
            regions: self.regions.clone(),
            regions_width: self.regions_width,
            latin: self.latin,
            max_digit: self.max_digit,
            layout: self.layout.clone(),
            ..Self::default()
        }
    }

    /// These rules for a `grid`. If that is no square, they note its width, which their JSON needs for the regions.
    pub(crate) fn on(self, grid: &Grid) -> Self {
        let needs_width = self.regions.is_some() && !grid.extent().is_square();
        Self { regions_width: needs_width.then(|| grid.width()), ..self }
    }

    /// The largest digit of a board with that `extent`. A stated one that is out of range gives the nearest in range.
    pub(crate) fn max_digit_of(&self, extent: Extent) -> usize {
        let side = if self.layout.is_some() { GRID_SIDE } else { extent.longer_side() };
        match self.max_digit {
            Some(stated) => stated.min(*SIZES.end()).max(side),
            None => side,
        }
    }

    /// The extent that a layout, or the rows of its regions, give a board.
    pub(crate) fn extent(&self) -> Option<Extent> {
        if let Some(layout) = &self.layout
            && let Ok(extent) = layout.extent()
        {
            return Some(extent);
        }
        let Regions(labels) = self.regions.as_ref()?;
        let cols = self.regions_width?;
        Some(Extent { rows: labels.len() / cols, cols })
    }

    /// Whether these rules are meant for one grid of that `extent`, whose sides are uneven.
    pub(crate) fn allow_rectangle(&self, extent: Extent) -> bool {
        let fits = match (&self.regions, self.box_shape) {
            (Some(Regions(labels)), _) => labels.len() == extent.area(),
            (None, Some(shape)) => shape.extent().tiles(extent),
            (None, None) => self.latin,
        };
        fits && !extent.is_square() && extent.is_of_grid() && self.layout.is_none()
    }

    /// Whether a box or a region must hold every digit. On an ordinary board, one of too few cells is likelier a slip
    /// than a wish.
    fn need_full_regions(&self, grid: Extent) -> bool {
        grid.is_square() && self.max_digit.is_none()
    }
}

/// The error for a digit in a gap.
pub fn in_no_grid(cell: Cell, digit: usize) -> Error {
    Error::grid(format!("{cell} is {digit}, but it lies in no grid of the layout, and so must be blank"))
}

/// Lays out a board of that `extent`, with its rows, its columns, and its boxes or regions. An error points into
/// `rules`.
pub(super) fn topology(rules: &Rules, extent: Extent) -> Result<Topology, Error> {
    check_pairs_count_from_one(rules, extent)?;
    let grids = match &rules.layout {
        Some(layout) => grids_of_layout(layout, rules, extent)?,
        None => vec![single_grid(rules, extent)?],
    };
    let max_digit = checked_max_digit(rules, extent)?;
    let box_shape = box_shape(rules, grids[0].extent, max_digit)?;
    let mut topology = Topology::new(extent, max_digit, grids, box_shape);
    if let Some(regions) = &rules.regions {
        add_regions(regions, rules, &mut topology).map_err(|error| error.within("regions"))?;
    }
    Ok(topology)
}

/// Cells written as pairs without an index 0 are sure to count from 1 only if one reaches the last row or column.
fn check_pairs_count_from_one(rules: &Rules, extent: Extent) -> Result<(), Error> {
    let reaches_edge = |farthest: &Cell| farthest.row + 1 >= extent.rows || farthest.col + 1 >= extent.cols;
    if rules.farthest_pairs.iter().all(reaches_edge) {
        return Ok(());
    }
    Err(Error::rules(
        "the cells that are written as [row, col] may count from 0 or from 1; write them like \"r1c1\", \
         or as {\"row\": 0, \"col\": 0}",
    ))
}

/// The one grid of a board that has no layout, if the rules allow its `extent`.
fn single_grid(rules: &Rules, extent: Extent) -> Result<Rectangle, Error> {
    if !extent.is_of_grid() {
        return Err(Error::rules(format!("a {extent} grid needs a `layout`")));
    }
    let says_how_to_divide = rules.latin || rules.box_shape.is_some() || rules.regions.is_some();
    if !extent.is_square() && !says_how_to_divide {
        return Err(Error::rules(format!("a {extent} grid needs `latin`, `box` or `regions`")));
    }
    Ok(Rectangle::whole(extent))
}

/// The grids of a `layout`, if it agrees with the other rules and with the board's `extent`.
fn grids_of_layout(layout: &Layout, rules: &Rules, extent: Extent) -> Result<Vec<Rectangle>, Error> {
    let needed = layout.extent().map_err(|error| error.within("layout"))?;
    if needed != extent {
        return Err(
            Error::rules(format!("the layout is {needed}, but the grid is {extent}")).within("layout")
        );
    }
    if rules.regions.is_some() {
        return Err(Error::rules("the grids of a `layout` have boxes, not `regions`").within("regions"));
    }
    if rules.max_digit.is_some_and(|digit| digit != GRID_SIDE) {
        return Err(Error::rules("the grids of a `layout` have the digits 1 to 9").within("max_digit"));
    }
    Ok(layout.grids())
}

/// The largest digit, or an error if the rules state one that is out of range.
fn checked_max_digit(rules: &Rules, extent: Extent) -> Result<usize, Error> {
    let max_digit = rules.max_digit_of(extent);
    if let Some(stated) = rules.max_digit
        && stated != max_digit
    {
        let least = extent.longer_side();
        let most = SIZES.end();
        let detail = format!("`max_digit` is {stated}; for a {extent} grid it is from {least} to {most}");
        return Err(Error::rules(detail).within("max_digit"));
    }
    Ok(max_digit)
}

/// The shape of the boxes in a `grid`. `None` if it has regions in their place, or is a Latin square.
fn box_shape(rules: &Rules, grid: Extent, max_digit: usize) -> Result<Option<BoxShape>, Error> {
    if let Some(stated) = rules.box_shape {
        check_box_shape(stated, rules, grid, max_digit).map_err(|error| error.within("box"))?;
    }
    if rules.latin || rules.regions.is_some() {
        return Ok(None);
    }
    let shape = rules.box_shape.or_else(|| BoxShape::squarest(grid.rows));
    if shape.is_none() {
        let detail = format!("no boxes tile a {grid} grid, so it needs `regions` or `latin` in `rules`");
        return Err(Error::rules(detail).within("regions"));
    }
    Ok(shape)
}

/// Refuses a stated `shape` whose boxes don't tile the `grid`, or have the wrong number of cells.
fn check_box_shape(shape: BoxShape, rules: &Rules, grid: Extent, max_digit: usize) -> Result<(), Error> {
    if rules.latin {
        return Err(Error::rules("a `latin` grid has no boxes"));
    }
    let BoxShape { rows, cols } = shape;
    let cells = rows.saturating_mul(cols);
    let needs = if rules.need_full_regions(grid) && cells != max_digit {
        format!("it needs {max_digit} cells")
    } else if !shape.extent().tiles(grid) {
        "its sides must divide the grid's".into()
    } else if cells > max_digit {
        format!("it may have {max_digit} cells at most, one for each digit")
    } else {
        return Ok(());
    };
    Err(Error::rules(format!("a {rows}×{cols} box doesn't tile a {grid} grid; {needs}")))
}

/// Checks a jigsaw's `regions` against the board, and adds a group for each.
fn add_regions(regions: &Regions, rules: &Rules, topology: &mut Topology) -> Result<(), Error> {
    let extent = topology.extent();
    check_label_count(regions, rules, extent)?;
    let max_digit = topology.max_digit();
    let must_be_full = rules.need_full_regions(extent);
    for region in regions.cells() {
        let count = region.len();
        if count > max_digit || (must_be_full && count < max_digit) {
            let first = extent.cell(region[0]);
            let needs = if must_be_full { "needs" } else { "may have no more than" };
            let detail = format!("the region of {first} has {count} cells; it {needs} {max_digit}");
            return Err(Error::rules(detail));
        }
        topology.add(Group::new(RuleName::REGION, None, region));
    }
    Ok(())
}

/// Refuses regions that don't have one label for each cell of a board with that `extent`.
fn check_label_count(Regions(labels): &Regions, rules: &Rules, extent: Extent) -> Result<(), Error> {
    if let Some(own) = rules.extent()
        && own != extent
    {
        let Extent { rows, cols } = own;
        return Err(Error::rules(format!(
            "`regions` has {rows} rows of {cols} labels, but the grid is {extent}"
        )));
    }
    let count = labels.len();
    let cells = extent.area();
    if count != cells {
        return Err(Error::rules(format!("`regions` has {count} labels; a {extent} grid has {cells} cells")));
    }
    Ok(())
}
