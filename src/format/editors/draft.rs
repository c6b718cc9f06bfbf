//! The rules of a puzzle that is being read from an editor, and the figures that all editors have.

use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::error::Error;
use crate::model::{BoxShape, Cell, Extent, RuleName, order};
use crate::note::Note;
use crate::rules::{Cage, Constraint, ConstraintKind as Kind, MOST_CELLS_IN_ALL, Regions, Rules};

/// A cell, or a place in the margin around the grid. Both numbers count from 1, so that 0 is the margin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub row: usize,
    pub col: usize,
}

impl Place {
    /// The next place in a direction, unless that is above or left of the margin.
    fn after(self, step: Direction) -> Option<Self> {
        Some(Self {
            row: self.row.checked_add_signed(step.down)?,
            col: self.col.checked_add_signed(step.right)?,
        })
    }
}

/// A direction on the board. Each part is −1, 0 or 1.
#[derive(Clone, Copy)]
pub struct Direction {
    pub down: isize,
    pub right: isize,
}

pub struct ImportedPuzzle {
    pub extent: Extent,
    pub max_digit: usize,
    pub rules: Rules,
    pub notes: Vec<Note>,
    /// For each cell, its box or region.
    pub regions: Vec<Option<usize>>,
    pub has_rising_diagonal: bool,
    pub has_falling_diagonal: bool,
    /// How many cells the rules have named so far.
    named_cells: usize,
    pub budget: Budget,
}

impl ImportedPuzzle {
    /// Starts the rules of a board whose cells are in these `regions`. If some cell is in none, the board has no
    /// boxes, and the regions become groups.
    pub fn new(extent: Extent, max_digit: usize, regions: Vec<Option<usize>>, budget: &Budget) -> Self {
        let mut rules = Rules::default();
        if max_digit != extent.longer_side() {
            rules.max_digit = Some(max_digit);
        }
        let complete_labels: Option<Vec<usize>> = regions.iter().copied().collect();
        match complete_labels {
            // A prime size has its rows for regions, and so is a Latin square.
            Some(labels) if are_usual_regions(&labels, extent) => {
                rules.latin = BoxShape::squarest(extent.rows).is_none();
            }
            Some(labels) => {
                rules.regions = Some(Regions(labels));
                rules.regions_width = (!extent.is_square()).then_some(extent.cols);
            }
            None => {
                rules.latin = true;
                rules.constraints = groups(extent, &regions);
            }
        }
        Self {
            extent,
            max_digit,
            rules,
            notes: Vec::new(),
            regions,
            has_rising_diagonal: false,
            has_falling_diagonal: false,
            named_cells: 0,
            budget: budget.clone(),
        }
    }

    /// Counts the cells of a rule as it comes, since a short text can name far more than the rules may have.
    fn count_cells(&mut self, cells: &[Cell]) -> Result<(), Error> {
        self.budget.check()?;
        self.named_cells += cells.len().max(1);
        check_cell_count(self.named_cells)
    }

    pub fn add(&mut self, constraint: Constraint) -> Result<(), Error> {
        self.count_cells(&constraint.all_cells())?;
        self.rules.constraints.push(constraint);
        Ok(())
    }

    /// Adds a killer cage. A sum of 0 is an editor's way to say that there is none.
    pub fn add_cage(&mut self, cells: Vec<Cell>, sum: Option<usize>) -> Result<(), Error> {
        self.count_cells(&cells)?;
        self.rules.cages.push(Cage { cells, sum: sum.filter(|&sum| sum > 0) });
        Ok(())
    }

    /// The cell at a place, which must be on the grid.
    pub fn cell(&self, Place { row, col }: Place) -> Result<Cell, Error> {
        // The margin's 0 wraps round to a number that is off the grid too.
        let cell = Cell { row: row.wrapping_sub(1), col: col.wrapping_sub(1) };
        if self.extent.find(cell).is_none() {
            return Err(Error::rules(format!("R{row}C{col} is off the {} grid", self.extent)));
        }
        Ok(cell)
    }

    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let extent = self.extent;
        (0..extent.area()).map(move |index| extent.cell(index))
    }

    /// The step into the grid from a place in the margin. From a corner it is diagonal.
    pub fn inward(&self, Place { row, col }: Place) -> Result<Direction, Error> {
        let step_along = |position: usize, last: usize| match position {
            0 => Some(1),
            _ if position <= last => Some(0),
            _ if position == last + 1 => Some(-1),
            _ => None,
        };
        match (step_along(row, self.extent.rows), step_along(col, self.extent.cols)) {
            (Some(down), Some(right)) if down != 0 || right != 0 => Ok(Direction { down, right }),
            _ => Err(Error::rules(format!("R{row}C{col} isn't in the margin"))),
        }
    }

    /// The cells that a clue in the margin points at, the nearest first.
    pub fn pointed_at(&self, clue: Place, step: Direction) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut place = clue;
        while let Some(next) = place.after(step)
            && let Ok(cell) = self.cell(next)
        {
            cells.push(cell);
            place = next;
        }
        cells
    }

    /// Adds an arrow whose `line` starts in its `bulb`. A bulb of several cells is read as a number is, in whatever
    /// order it was drawn.
    pub fn add_arrow(&mut self, kind: Kind, bulb: &[Cell], line: &[Cell]) -> Result<(), Error> {
        if line.len() < 2 {
            return Ok(());
        }
        let mut cells = bulb.to_vec();
        order::sort_by_key(&mut cells, |cell| (cell.row, cell.col));
        cells.extend(&line[1..]);
        let bulb_length = if bulb.len() == 1 { None } else { Some(bulb.len()) };
        self.add(Constraint { bulb: bulb_length, ..Constraint::new(kind, cells) })
    }

    /// Adds a `cell` that points into its row, its column, or its box or region, at the digit of its own place there.
    pub fn add_pointer(&mut self, kind: Kind, cell: Cell, unit: RuleName) -> Result<(), Error> {
        let unit_of = |cell: Cell| match unit {
            RuleName::ROW => Some(cell.row),
            RuleName::COLUMN => Some(cell.col),
            _ if self.rules.latin => None,
            _ => self.regions[self.extent.index(cell)],
        };
        let own_unit = unit_of(cell).ok_or_else(|| Error::rules(format!("{cell} is in no box")))?;
        let members = Vec::from_iter(self.all_cells().filter(|&other| unit_of(other) == Some(own_unit)));
        let value = members.iter().position(|&other| other == cell).map(|place| place + 1);
        self.add(Constraint { value, ..Constraint::new(kind, [&[cell], &members[..]].concat()) })
    }

    /// Pairs each of the `marked` cells with every neighbour that isn't marked. The greater cell comes first.
    pub fn add_extremes(&mut self, kind: Kind, marked: &[Cell], are_maxima: bool) -> Result<(), Error> {
        let (marked, others): (Vec<Cell>, Vec<Cell>) =
            self.all_cells().partition(|cell| marked.contains(cell));
        self.count_cells(&marked)?;
        for cell in marked {
            for &other in others.iter().filter(|other| other.touches_side_of(cell)) {
                self.add(Constraint::new(kind, if are_maxima { [cell, other] } else { [other, cell] }))?;
            }
        }
        Ok(())
    }

    /// Adds the rules that depend on several entries, and returns all rules and notes.
    pub fn finish(mut self) -> (Rules, Vec<Note>) {
        self.replace_overlapping_cages();
        self.rules.diagonals = self.has_rising_diagonal && self.has_falling_diagonal;
        // The flag is for both diagonals, so a single one becomes a group.
        if self.has_rising_diagonal != self.has_falling_diagonal {
            let size = self.extent.rows;
            let col_in = |row: usize| if self.has_rising_diagonal { size - 1 - row } else { row };
            let cells = Vec::from_iter((0..size).map(|row| Cell { row, col: col_in(row) }));
            self.rules.constraints.push(Constraint::new(Kind::Group, cells));
        }
        (self.rules, self.notes)
    }

    /// Replaces each cage that overlaps another with a group and a sum, as our cages can't overlap.
    fn replace_overlapping_cages(&mut self) {
        let extent = self.extent;
        let mut cages_at = vec![0; extent.area()];
        for cage in &self.rules.cages {
            for &cell in &cage.cells {
                cages_at[extent.index(cell)] += 1;
            }
        }
        let overlaps = |cage: &mut Cage| cage.cells.iter().any(|&cell| cages_at[extent.index(cell)] > 1);
        for Cage { cells, sum } in self.rules.cages.extract_if(.., overlaps) {
            self.rules.constraints.push(Constraint::new(Kind::Group, cells.clone()));
            if sum.is_some() {
                self.rules.constraints.push(Constraint { value: sum, ..Constraint::new(Kind::Sum, cells) });
            }
        }
    }
}

pub fn check_cell_count(named: usize) -> Result<(), Error> {
    if named > MOST_CELLS_IN_ALL {
        return Err(Error::rules(format!("the rules name more than {MOST_CELLS_IN_ALL} cells")));
    }
    Ok(())
}

/// The box of each cell. As in the editors, a prime size has its rows for boxes.
pub fn usual_regions(size: usize) -> impl Iterator<Item = usize> {
    let shape = BoxShape::squarest(size).unwrap_or(BoxShape { rows: 1, cols: size });
    let boxes_per_band = shape.rows;
    (0..size * size).map(move |cell| {
        let band = cell / size / shape.rows;
        let stack = cell % size / shape.cols;
        band * boxes_per_band + stack
    })
}

/// Whether the `labels` of the cells make the usual boxes, however those are numbered.
fn are_usual_regions(labels: &[usize], extent: Extent) -> bool {
    // Labels and boxes match one to one if there are as many different pairs as there are of each.
    let pairs = BTreeSet::from_iter(labels.iter().copied().zip(usual_regions(extent.rows)));
    extent.is_square() && pairs.len() == extent.rows && BTreeSet::from_iter(labels).len() == extent.rows
}

/// A group for each of the `labels` that cells have, in the order of the labels.
pub fn groups(extent: Extent, labels: &[Option<usize>]) -> Vec<Constraint> {
    let mut groups = Vec::new();
    for &label in BTreeSet::from_iter(labels.iter().flatten()) {
        let members = (0..labels.len()).filter(|&cell| labels[cell] == Some(label));
        groups.push(Constraint::new(Kind::Group, Vec::from_iter(members.map(|cell| extent.cell(cell)))));
    }
    groups
}
