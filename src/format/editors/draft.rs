//! The rules of a puzzle that is being read from an editor, and the figures that all editors have.

use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::error::Error;
use crate::model::{BoxShape, Cell, Extent, RuleName, order};
use crate::note::Note;
use crate::rules::{Cage, Constraint, ConstraintKind as Kind, MOST_CELLS_IN_ALL, Regions, Rules};

/// A row and a column, counted from 1, so that 0 is the margin.
pub type Place = (usize, usize);

pub struct Draft {
    pub extent: Extent,
    pub max_digit: usize,
    pub rules: Rules,
    pub notes: Vec<Note>,
    /// By cell, its box or region.
    pub regions: Vec<Option<usize>>,
    /// The rising diagonal, and the falling one.
    pub diagonals: [bool; 2],
    /// How many cells have been named so far.
    named: usize,
    pub budget: Budget,
}

impl Draft {
    /// With the `regions` of its cells. If some cell has none, the regions that are left are only groups.
    pub fn new(extent: Extent, max_digit: usize, regions: Vec<Option<usize>>, budget: &Budget) -> Self {
        let mut rules = Rules {
            max_digit: Some(max_digit).filter(|&digit| digit != extent.longer_side()),
            ..Rules::default()
        };
        let is_like_usual = |labels: &[usize]| {
            let pairs = BTreeSet::from_iter(labels.iter().copied().zip(usual_regions(extent.rows)));
            extent.is_square()
                && pairs.len() == extent.rows
                && BTreeSet::from_iter(labels).len() == extent.rows
        };
        match regions.iter().copied().collect::<Option<Vec<usize>>>() {
            Some(labels) if is_like_usual(&labels) => rules.latin = BoxShape::squarest(extent.rows).is_none(),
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
            diagonals: [false; 2],
            named: 0,
            budget: budget.clone(),
        }
    }

    /// A short text can name far more cells than the rules may have, so they are counted as they come.
    fn count(&mut self, cells: &[Cell]) -> Result<(), Error> {
        self.budget.check()?;
        self.named += cells.len().max(1);
        check_cell_count(self.named)
    }

    pub fn add(&mut self, constraint: Constraint) -> Result<(), Error> {
        self.count(&constraint.all_cells()).map(|()| self.rules.constraints.push(constraint))
    }

    /// A sum of 0 is an editor's way to say that there is none.
    pub fn add_cage(&mut self, cells: Vec<Cell>, sum: Option<usize>) -> Result<(), Error> {
        self.count(&cells).map(|()| self.rules.cages.push(Cage { cells, sum: sum.filter(|&sum| sum > 0) }))
    }

    pub fn cell(&self, (row, col): Place) -> Result<Cell, Error> {
        let (extent, cell) = (self.extent, Cell { row: row.wrapping_sub(1), col: col.wrapping_sub(1) });
        extent
            .find(cell)
            .map(|_| cell)
            .ok_or_else(|| Error::rules(format!("R{row}C{col} is off the {extent} grid")))
    }

    pub fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let extent = self.extent;
        (0..extent.area()).map(move |index| extent.cell(index))
    }

    /// The step into the grid from a place in the margin: a diagonal one from its corners.
    pub fn inward(&self, (row, col): Place) -> Result<[isize; 2], Error> {
        let step =
            |at: usize, last: usize| (at <= last + 1).then(|| isize::from(at == 0) - isize::from(at > last));
        match (step(row, self.extent.rows), step(col, self.extent.cols)) {
            (Some(down), Some(across)) if (down, across) != (0, 0) => Ok([down, across]),
            _ => Err(Error::rules(format!("R{row}C{col} isn't in the margin"))),
        }
    }

    /// The cells that a clue in the margin points at, from its side.
    pub fn pointed_at(&self, clue: Place, [down, across]: [isize; 2]) -> Vec<Cell> {
        let next =
            |&(row, col): &Place| Some((row.checked_add_signed(down)?, col.checked_add_signed(across)?));
        std::iter::successors(next(&clue), next).map_while(|place| self.cell(place).ok()).collect()
    }

    /// A bulb of several cells is read as a number is, in whatever order it was drawn. A `line` starts in it.
    pub fn add_arrow(&mut self, kind: Kind, bulb: &[Cell], line: &[Cell]) -> Result<(), Error> {
        let [_, shaft @ ..] = line else { return Ok(()) };
        let mut cells = bulb.to_vec();
        order::sort_by_key(&mut cells, |cell| (cell.row, cell.col));
        cells.extend(shaft);
        let arrow =
            Constraint { bulb: Some(bulb.len()).filter(|&count| count != 1), ..Constraint::new(kind, cells) };
        if shaft.is_empty() { Ok(()) } else { self.add(arrow) }
    }

    /// A `cell` that points into its row, its column, or its box or region, at the digit of its own place there.
    pub fn add_pointer(&mut self, kind: Kind, cell: Cell, unit: RuleName) -> Result<(), Error> {
        let label = |cell: Cell| match unit {
            RuleName::ROW => Some(cell.row),
            RuleName::COLUMN => Some(cell.col),
            _ => self.regions[self.extent.index(cell)].filter(|_| !self.rules.latin),
        };
        let own = label(cell).ok_or_else(|| Error::rules(format!("{cell} is in no box")))?;
        let unit = Vec::from_iter(self.all_cells().filter(|&other| label(other) == Some(own)));
        let value = unit.iter().position(|&other| other == cell).map(|place| place + 1);
        self.add(Constraint { value, ..Constraint::new(kind, [&[cell], &unit[..]].concat()) })
    }

    /// Pairs each of the `marked` cells with every neighbour that isn't: first, if they are maxima.
    pub fn add_extremes(&mut self, kind: Kind, marked: &[Cell], are_maxima: bool) -> Result<(), Error> {
        let (marked, others): (Vec<Cell>, Vec<Cell>) =
            self.all_cells().partition(|cell| marked.contains(cell));
        self.count(&marked)?;
        for cell in marked {
            for &other in others.iter().filter(|other| other.touches_side_of(cell)) {
                self.add(Constraint::new(kind, if are_maxima { [cell, other] } else { [other, cell] }))?;
            }
        }
        Ok(())
    }

    /// Adds the rules that depend on several entries.
    pub fn finish(mut self) -> (Rules, Vec<Note>) {
        self.part_overlapping_cages();
        let (size, [is_rising, is_falling]) = (self.extent.rows, self.diagonals);
        self.rules.diagonals = is_rising && is_falling;
        if is_rising != is_falling {
            let cell = |row: usize| Cell { row, col: if is_rising { size - 1 - row } else { row } };
            self.rules.constraints.push(Constraint::new(Kind::Group, Vec::from_iter((0..size).map(cell))));
        }
        (self.rules, self.notes)
    }

    /// Our cages don't overlap, so those that do become a group and a sum.
    fn part_overlapping_cages(&mut self) {
        let (extent, mut holders) = (self.extent, vec![0; self.extent.area()]);
        self.rules
            .cages
            .iter()
            .flat_map(|cage| &cage.cells)
            .for_each(|&cell| holders[extent.index(cell)] += 1);
        let overlaps = |cage: &mut Cage| cage.cells.iter().any(|&cell| holders[extent.index(cell)] > 1);
        for Cage { cells, sum } in self.rules.cages.extract_if(.., overlaps) {
            self.rules.constraints.push(Constraint::new(Kind::Group, cells.clone()));
            self.rules
                .constraints
                .extend(sum.map(|_| Constraint { value: sum, ..Constraint::new(Kind::Sum, cells) }));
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
    (0..size * size).map(move |cell| cell / size / shape.rows * shape.rows + cell % size / shape.cols)
}

/// One for each of the `labels` that cells have.
pub fn groups(extent: Extent, labels: &[Option<usize>]) -> Vec<Constraint> {
    let group = |label: &usize| {
        let members = (0..labels.len()).filter(|&cell| labels[cell] == Some(*label));
        Constraint::new(Kind::Group, Vec::from_iter(members.map(|cell| extent.cell(cell))))
    };
    BTreeSet::from_iter(labels.iter().flatten()).into_iter().map(group).collect()
}
