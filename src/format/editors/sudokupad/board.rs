//! The grid of a SudokuPad puzzle: its digits, its regions, and any margin that it has for clues.

use crate::budget::Budget;
use crate::error::Error;
use crate::format::editors::draft::{ImportedPuzzle, usual_regions};
use crate::format::editors::recovery::{Judge, Point, Shape};
use crate::format::editors::values::{as_grid_error, field, list, number, object, written};
use crate::format::raw_json::{Json, Members};
use crate::model::{Cell, Digits, Extent, Grid, Rectangle, SIZES};
use crate::note::Note;

/// Digits above 9 are letters, up to P for 25.
const RADIX: u32 = 26;
/// A page has room for the largest grid and a wide margin.
const LONGEST_SIDE_OF_PAGE: usize = 64;

/// All the cells of a link. The grid is the part that its regions cover.
pub struct Page<'a> {
    extent: Extent,
    cells: Vec<Members<'a>>,
    regions: Vec<Vec<Cell>>,
    grid: Rectangle,
}

/// What is written in the cells of a page.
pub struct Contents {
    pub givens: Grid,
    pub has_given_zero: bool,
    pub candidates: Vec<(Cell, Digits)>,
    /// The texts that are no digits of the grid, such as clues in its margin.
    pub texts: Vec<Shape>,
}

impl<'a> Page<'a> {
    pub fn read(members: &Members<'a>) -> Result<Self, Error> {
        let cell = |json: Json<'a>| if json.is_null() { Ok(Vec::new()) } else { object(json) };
        let rows = list(members, "cells", |row| row.items("a row", cell)).map_err(as_grid_error)?;
        let extent = Extent { rows: rows.len(), cols: rows.first().map_or(0, Vec::len) };
        if let Some(row) = rows.iter().position(|row| row.len() != extent.cols) {
            let detail =
                format!("row {} has {} cells, but the first has {}", row + 1, rows[row].len(), extent.cols);
            return Err(Error::grid(detail).within(row).within("cells"));
        }
        let unsupported = |extent: Extent| {
            Error::unsupported(format!("a {extent} grid isn't supported; its sides are 4 to 25"))
        };
        if extent.longer_side() > LONGEST_SIDE_OF_PAGE {
            return Err(unsupported(extent));
        }
        let mut regions =
            list(members, "regions", |region| region.items("a region", |cell| position(cell, extent)))?;
        regions.retain(|region| !region.is_empty());
        let grid = covered_by(&regions).unwrap_or(Rectangle { corner: Cell { row: 0, col: 0 }, extent });
        if !grid.extent.is_of_grid() {
            return Err(unsupported(grid.extent));
        }
        Ok(Self { extent, cells: rows.into_iter().flatten().collect(), regions, grid })
    }

    /// The size of the grid.
    pub fn extent(&self) -> Extent {
        self.grid.extent
    }

    /// Where the grid has its top left corner.
    pub fn origin(&self) -> Point {
        Point { down: self.grid.corner.row as f64, right: self.grid.corner.col as f64 }
    }

    /// The cell of the grid that a cell of the page is, unless it lies in the margin.
    fn in_grid(&self, cell: Cell) -> Option<Cell> {
        Point::middle_of(cell).minus(self.origin()).cell(self.extent())
    }

    /// The cells of a cage, each once. `None` if one lies in the margin or off the page.
    pub fn cells_of(&self, cage: &Members) -> Option<Vec<Cell>> {
        let mut is_listed = vec![false; self.extent().area()];
        let mut cells = Vec::new();
        for json in field(cage, "cells").and_then(Json::list).unwrap_or_default() {
            let cell = self.in_grid(position(json, self.extent).ok()?)?;
            if !std::mem::replace(&mut is_listed[self.extent().index(cell)], true) {
                cells.push(cell);
            }
        }
        Some(cells)
    }

    /// The grid's digits in a `solution` that has a character for each cell of the page, with 0 for any that is no digit.
    pub fn digits_of(&self, solution: &str) -> Option<Vec<u8>> {
        let digits: Vec<u8> = solution.chars().map(|sign| sign.to_digit(RADIX).unwrap_or(0) as u8).collect();
        let is_whole = digits.len() == self.extent.area();
        is_whole.then(|| self.grid.indices(self.extent).map(|index| digits[index]).collect())
    }

    /// Reads the cells, on a board whose digits go up to `max_digit`.
    pub fn contents(&self, max_digit: usize) -> Contents {
        let extent = self.extent();
        let digit = |number: usize| (1..=max_digit).contains(&number).then_some(number as u8);
        let mut contents = Contents {
            givens: Grid::new(extent.cols, vec![0; extent.area()]),
            has_given_zero: false,
            candidates: Vec::new(),
            texts: Vec::new(),
        };
        for (index, fields) in self.cells.iter().enumerate() {
            let place = self.extent.cell(index);
            let text = written(fields, "value");
            contents.has_given_zero |= text == "0" && self.in_grid(place).is_some();
            match (self.in_grid(place), text.parse().ok().and_then(digit)) {
                (Some(cell), Some(given)) => contents.givens.set(extent.index(cell), given),
                _ if text.is_empty() => {}
                _ => contents.texts.push(Shape::text_at(Point::middle_of(place).minus(self.origin()), text)),
            }
            let marks = field(fields, "centremarks").and_then(Json::list).unwrap_or_default();
            let digits: Digits = marks.into_iter().filter_map(|mark| digit(number(mark)?)).collect();
            if let Some(cell) = self.in_grid(place).filter(|_| !digits.is_empty()) {
                contents.candidates.push((cell, digits));
            }
        }
        contents
    }

    /// Starts the rules with the page's regions. Where it has none that are fit for that, the `solution` may show that the
    /// usual boxes hold. Otherwise the board is a Latin square.
    pub fn start_rules(&self, solution: Option<&Grid>, budget: &Budget) -> Result<ImportedPuzzle, Error> {
        let extent = self.extent();
        let largest_region =
            self.regions.iter().map(Vec::len).filter(|size| SIZES.contains(size)).max().unwrap_or(0);
        let highest_digit = solution.iter().flat_map(|solution| solution.cells()).copied().max().unwrap_or(0);
        let are_regions_even = self.regions.iter().all(|region| region.len() == largest_region);
        let max_digit = extent.longer_side().max(highest_digit.into()).max(if are_regions_even {
            largest_region
        } else {
            0
        });

        let mut choices: Vec<Vec<Option<usize>>> = self.labels(max_digit).into_iter().collect();
        if solution.is_some() && extent.is_square() {
            choices.push(usual_regions(extent.rows).map(Some).collect());
        }
        choices.push(vec![None; extent.area()]);
        for labels in choices {
            let mut draft = ImportedPuzzle::new(extent, max_digit, labels, budget);
            if let Some(solution) = solution
                && !Judge::new(solution, &draft.rules, budget).accepts_board()?
            {
                continue;
            }
            if draft.regions.contains(&None) && self.regions.iter().any(|region| region.len() < extent.area())
            {
                draft.notes.push(Note::rules_ignored(
                    "regions that can't all hold different digits were left aside",
                ));
            }
            return Ok(draft);
        }
        Err(Error::unsupported(
            "the link's own solution repeats a digit in a row or a column, which isn't supported",
        ))
    }

    /// Each cell's region, if the regions divide the grid into parts that have no more cells than there are digits.
    fn labels(&self, max_digit: usize) -> Option<Vec<Option<usize>>> {
        let mut labels = vec![None; self.extent().area()];
        for (label, region) in self.regions.iter().enumerate() {
            for &cell in region {
                let earlier = labels[self.extent().index(self.in_grid(cell)?)].replace(label);
                if earlier.is_some() || region.len() > max_digit {
                    return None;
                }
            }
        }
        (!labels.contains(&None)).then_some(labels)
    }
}

/// Reads a cell of a page, which is a pair of its row and its column from 0.
fn position(json: Json, page: Extent) -> Result<Cell, Error> {
    if let [row, col] = json.list().unwrap_or_default()[..]
        && let (Some(row), Some(col)) = (number(row), number(col))
        && page.find(Cell { row, col }).is_some()
    {
        return Ok(Cell { row, col });
    }
    Err(Error::rules(format!("{json} isn't a cell of the {page} grid")))
}

/// The rectangle that some `regions` fill, if they do, and it is large enough for a grid.
fn covered_by(regions: &[Vec<Cell>]) -> Option<Rectangle> {
    let rows = || regions.iter().flatten().map(|cell| cell.row);
    let cols = || regions.iter().flatten().map(|cell| cell.col);
    let corner = Cell { row: rows().min()?, col: cols().min()? };
    let extent = Extent { rows: rows().max()? + 1 - corner.row, cols: cols().max()? + 1 - corner.col };
    let is_filled = regions.len() > 1 && rows().count() == extent.area();
    (is_filled && extent.is_of_grid()).then_some(Rectangle { corner, extent })
}
