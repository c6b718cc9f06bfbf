//! The rows of a board whose grids overlap. Its gaps may have blank marks, or spaces, which leave no cells.

use super::notation::{Notation, Token};
use crate::error::{Error, counted};
use crate::model::{Cell, Extent, Rectangle};
use crate::rules::Layout;

pub const SAMURAI: Extent = Extent::square(21);
const GAP: Token = Token::Blank(' ');

/// For each cell of a layout, whether some grid has it.
pub struct Outline {
    pub extent: Extent,
    has_cell: Vec<bool>,
    grids: Vec<Rectangle>,
}

impl Outline {
    pub fn new(layout: &Layout, extent: Extent) -> Self {
        let grids = layout.grids();
        let has = |cell: Cell| grids.iter().any(|grid| grid.contains(cell));
        let has_cell = (0..extent.area()).map(|index| has(extent.cell(index))).collect();
        Self { extent, has_cell, grids }
    }

    pub fn samurai() -> Self {
        Self::new(&Layout::Samurai, SAMURAI)
    }

    /// The one that the rules give, if any.
    pub fn stated(notation: &Notation) -> Option<Self> {
        notation.layout().map(|(layout, extent)| Self::new(layout, extent))
    }

    fn row(&self, row: usize) -> &[bool] {
        &self.has_cell[row * self.extent.cols..][..self.extent.cols]
    }

    /// How many cells a `row` has without its gaps, and with all but those at its end.
    fn lengths(&self, row: usize) -> [usize; 2] {
        let row = self.row(row);
        [row.iter().filter(|&&has| has).count(), row.iter().rposition(|&has| has).map_or(0, |last| last + 1)]
    }

    fn fits_as(&self, has_marks: bool, row: usize, length: usize) -> bool {
        let [bare, marked] = self.lengths(row);
        if has_marks { length == marked || length == self.extent.cols } else { length == bare }
    }

    /// Whether a `row` may be written with so many cells.
    pub fn fits(&self, row: usize, length: usize) -> bool {
        row < self.extent.rows && (self.fits_as(true, row, length) || self.fits_as(false, row, length))
    }

    /// Whether the cells that `are_marked` are the gaps of some row, or of the whole.
    pub fn has_gaps_at(&self, are_marked: &[bool]) -> bool {
        let fits = |cells: &[bool]| cells.iter().map(|has| !has).eq(are_marked.iter().copied());
        are_marked.contains(&true)
            && self.has_cell.chunks(self.extent.cols).chain([&self.has_cell[..]]).any(fits)
    }

    /// The index of the first digit that stands in a gap.
    pub fn stray(&self, tokens: &[Token]) -> Option<usize> {
        tokens.iter().zip(&self.has_cell).position(|(token, has)| !has && token.value() != Some(0))
    }

    /// All cells, from those on one line that leaves out the gaps.
    pub fn with_gaps(&self, tokens: &[Token]) -> Option<Vec<Token>> {
        let is_whole = self.has_cell.iter().filter(|&&has| has).count() == tokens.len();
        is_whole.then(|| spread(&self.has_cell, tokens).collect())
    }

    /// How many lines the board takes, if they are of these `lengths` so far. Its grids may come one after another,
    /// each on a line or in nine rows.
    pub fn line_count(&self, lengths: impl Iterator<Item = usize> + Clone) -> usize {
        let are_all = |wanted: usize| lengths.clone().all(|length| length == wanted);
        if are_all(81) {
            self.grids.len()
        } else if are_all(9) && self.extent.cols > 9 {
            9 * self.grids.len()
        } else {
            self.extent.rows
        }
    }

    /// All cells, from those of one grid after another. An error comes with its line's index.
    fn overlay(&self, lines: &[Vec<Token>]) -> Result<Vec<Token>, (usize, Error)> {
        let tokens = lines.concat();
        if tokens.len() != 81 * self.grids.len() {
            let found =
                if lines[0].len() == 81 { counted(lines.len(), "grid") } else { counted(lines.len(), "row") };
            return Err((
                0,
                Error::grid(format!("{found}; the layout has {} grids of 9×9", self.grids.len())),
            ));
        }
        let places = self.grids.iter().flat_map(|grid| grid.indices(self.extent));
        let mut board: Vec<Option<Token>> = vec![None; self.extent.area()];
        for (index, (place, token)) in places.zip(tokens).enumerate() {
            if board[place].replace(token).is_some_and(|earlier| earlier.value() != token.value()) {
                let detail = format!(
                    "grid {} disagrees with an earlier one at {}, where they overlap; give the grids row by row, \
                     from the top left, or give the whole board",
                    index / 81 + 1,
                    self.extent.cell(place)
                );
                return Err((index / lines[0].len(), Error::grid(detail)));
            }
        }
        Ok(board.into_iter().map(|token| token.unwrap_or(GAP)).collect())
    }

    /// All cells, from `rows` that all mark their gaps or all leave them out, or that are those of its grids. An
    /// error comes with its row's index.
    pub fn join(&self, rows: &[Vec<Token>]) -> Result<Vec<Token>, (usize, Error)> {
        let extent = self.extent;
        if !rows.is_empty() && self.line_count(rows.iter().map(Vec::len)) != extent.rows {
            return self.overlay(rows);
        }
        if rows.len() != extent.rows {
            let detail = format!("{}; the {extent} layout needs {}", counted(rows.len(), "row"), extent.rows);
            return Err((0, Error::grid(detail)));
        }
        let misfits =
            |has_marks| (0..rows.len()).filter(move |&row| !self.fits_as(has_marks, row, rows[row].len()));
        let has_marks = misfits(true).count() <= misfits(false).count();
        if let Some(row) = misfits(has_marks).next() {
            let needs = match has_marks {
                true => extent.cols.to_string(),
                false => format!("{}, not counting its gaps", self.lengths(row)[0]),
            };
            let (number, cells) = (row + 1, counted(rows[row].len(), "cell"));
            return Err((
                row,
                Error::grid(format!("row {number} has {cells}; in the layout it needs {needs}")),
            ));
        }
        let all = vec![true; extent.cols];
        let cells = |row: usize| spread(if has_marks { &all } else { self.row(row) }, &rows[row]);
        Ok((0..rows.len()).flat_map(cells).collect())
    }
}

/// Puts `tokens` in the places that `has_cell` marks, and blanks in the rest.
fn spread(has_cell: &[bool], tokens: &[Token]) -> impl Iterator<Item = Token> {
    let mut tokens = tokens.iter().copied();
    has_cell.iter().map(move |&has| has.then(|| tokens.next()).flatten().unwrap_or(GAP))
}

/// Whether some cells of which nothing else is known are a Samurai's. Among many digits, one above 9 is a slip.
pub fn is_samurai(tokens: &[Token], notation: &Notation) -> bool {
    let count =
        |test: fn(usize) -> bool| tokens.iter().filter(|token| token.value().is_some_and(test)).count();
    tokens.len() == SAMURAI.area()
        && notation.is_open()
        && count(|digit| (1..=9).contains(&digit)) > 20 * count(|digit| digit > 9)
        && Outline::samurai().stray(tokens).is_none()
}
