//! The rows of a board whose grids overlap. Its gaps may have blank marks, or spaces, which leave no cells.

use super::notation::{Notation, Token};
use crate::error::{Error, counted};
use crate::model::{Cell, Extent, Rectangle};
use crate::rules::Layout;

pub const SAMURAI: Extent = Extent::square(21);
const GAP: Token = Token::Blank(' ');
/// Each grid of a layout has this many rows and columns.
const GRID_SIZE: usize = 9;
const GRID_CELLS: usize = GRID_SIZE * GRID_SIZE;
/// A digit above 9 is taken for a slip in a Samurai if there are more than this many lower digits for each.
const DIGITS_PER_SLIP: usize = 20;

/// How the rows of a board write its gaps.
#[derive(Clone, Copy)]
enum Gaps {
    /// Each gap has a blank mark, though those at the end of a row may be missing.
    Marked,
    LeftOut,
}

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

    /// The outline of the layout that the rules give, if any.
    pub fn stated(notation: &Notation) -> Option<Self> {
        notation.layout().map(|stated| Self::new(stated.layout, stated.extent))
    }

    /// For each place in a `row`, whether it has a cell.
    fn row(&self, row: usize) -> &[bool] {
        &self.has_cell[row * self.extent.cols..][..self.extent.cols]
    }

    /// How many cells a `row` has, not counting its gaps.
    fn cell_count(&self, row: usize) -> usize {
        self.row(row).iter().filter(|&&has_cell| has_cell).count()
    }

    /// How long a `row` is up to its last cell.
    fn length_to_last_cell(&self, row: usize) -> usize {
        self.row(row).iter().rposition(|&has_cell| has_cell).map_or(0, |last| last + 1)
    }

    /// Whether a `row` may have that `length` when its `gaps` are written in that way.
    fn fits_as(&self, gaps: Gaps, row: usize, length: usize) -> bool {
        match gaps {
            Gaps::Marked => length == self.length_to_last_cell(row) || length == self.extent.cols,
            Gaps::LeftOut => length == self.cell_count(row),
        }
    }

    /// Whether a `row` may be written with so many cells.
    pub fn fits(&self, row: usize, length: usize) -> bool {
        row < self.extent.rows
            && (self.fits_as(Gaps::Marked, row, length) || self.fits_as(Gaps::LeftOut, row, length))
    }

    /// Whether the cells that `are_marked` are exactly the gaps of some row, or of the whole board.
    pub fn has_gaps_at(&self, are_marked: &[bool]) -> bool {
        if !are_marked.contains(&true) {
            return false;
        }
        let marks_gaps_of =
            |places: &[bool]| places.iter().map(|has_cell| !has_cell).eq(are_marked.iter().copied());
        self.has_cell.chunks(self.extent.cols).any(marks_gaps_of) || marks_gaps_of(&self.has_cell)
    }

    /// The index of the first digit that stands in a gap.
    pub fn stray(&self, tokens: &[Token]) -> Option<usize> {
        tokens.iter().zip(&self.has_cell).position(|(token, has)| !has && token.value() != Some(0))
    }

    /// Puts the gaps into `tokens` that leave them all out. `None` unless there is one token for each cell.
    pub fn with_gaps(&self, tokens: &[Token]) -> Option<Vec<Token>> {
        let cell_count = self.has_cell.iter().filter(|&&has_cell| has_cell).count();
        (tokens.len() == cell_count).then(|| spread(&self.has_cell, tokens).collect())
    }

    /// How many lines the board takes, if they are of these `lengths` so far. Its grids may come one after another,
    /// each on a line or in nine rows.
    pub fn line_count(&self, lengths: impl Iterator<Item = usize> + Clone) -> usize {
        let are_all = |wanted: usize| lengths.clone().all(|length| length == wanted);
        if are_all(GRID_CELLS) {
            self.grids.len()
        } else if are_all(GRID_SIZE) && self.extent.cols > GRID_SIZE {
            GRID_SIZE * self.grids.len()
        } else {
            self.extent.rows
        }
    }

    /// Lays out grids that come one after another, each on a line or in nine. An error comes with its line's index.
    fn overlay(&self, lines: &[Vec<Token>]) -> Result<Vec<Token>, (usize, Error)> {
        let line_length = lines[0].len();
        let tokens = lines.concat();
        if tokens.len() != GRID_CELLS * self.grids.len() {
            let found = counted(lines.len(), if line_length == GRID_CELLS { "grid" } else { "row" });
            let detail = format!("{found}; the layout has {} grids of 9×9", self.grids.len());
            return Err((0, Error::grid(detail)));
        }
        let places = self.grids.iter().flat_map(|grid| grid.indices(self.extent));
        let mut board: Vec<Option<Token>> = vec![None; self.extent.area()];
        for (index, (place, token)) in places.zip(tokens).enumerate() {
            if board[place].is_some_and(|earlier| earlier.value() != token.value()) {
                let detail = format!(
                    "grid {} disagrees with an earlier one at {}, where they overlap; give the grids row by row, \
                     from the top left, or give the whole board",
                    index / GRID_CELLS + 1,
                    self.extent.cell(place)
                );
                return Err((index / line_length, Error::grid(detail)));
            }
            board[place] = Some(token);
        }
        Ok(board.into_iter().map(|token| token.unwrap_or(GAP)).collect())
    }

    /// The tokens of the whole board, gaps included. The `rows` all mark their gaps, or all leave them out, or hold
    /// the grids one after another. An error comes with its row's index.
    pub fn join(&self, rows: &[Vec<Token>]) -> Result<Vec<Token>, (usize, Error)> {
        let extent = self.extent;
        let are_separate_grids =
            !rows.is_empty() && self.line_count(rows.iter().map(Vec::len)) != extent.rows;
        if are_separate_grids {
            return self.overlay(rows);
        }
        if rows.len() != extent.rows {
            let detail = format!("{}; the {extent} layout needs {}", counted(rows.len(), "row"), extent.rows);
            return Err((0, Error::grid(detail)));
        }
        let gaps = self.likelier_gaps(rows);
        let mut board = Vec::with_capacity(extent.area());
        for (row, tokens) in rows.iter().enumerate() {
            if !self.fits_as(gaps, row, tokens.len()) {
                return Err((row, self.wrong_length(gaps, row, tokens.len())));
            }
            match gaps {
                Gaps::Marked => {
                    board.extend(tokens);
                    board.resize((row + 1) * extent.cols, GAP);
                }
                Gaps::LeftOut => board.extend(spread(self.row(row), tokens)),
            }
        }
        Ok(board)
    }

    /// The way of writing gaps that more of the `rows` fit.
    fn likelier_gaps(&self, rows: &[Vec<Token>]) -> Gaps {
        let fitting_rows =
            |gaps| (0..rows.len()).filter(|&row| self.fits_as(gaps, row, rows[row].len())).count();
        if fitting_rows(Gaps::Marked) >= fitting_rows(Gaps::LeftOut) { Gaps::Marked } else { Gaps::LeftOut }
    }

    /// The error for a `row` whose `length` doesn't fit.
    fn wrong_length(&self, gaps: Gaps, row: usize, length: usize) -> Error {
        let needed = match gaps {
            Gaps::Marked => self.extent.cols.to_string(),
            Gaps::LeftOut => format!("{}, not counting its gaps", self.cell_count(row)),
        };
        Error::grid(format!(
            "row {} has {}; in the layout it needs {needed}",
            row + 1,
            counted(length, "cell")
        ))
    }
}

/// Puts `tokens` in the places that `has_cell` marks, and blanks in the rest.
fn spread(has_cell: &[bool], tokens: &[Token]) -> impl Iterator<Item = Token> {
    let mut tokens = tokens.iter().copied();
    has_cell.iter().map(move |&has| if has { tokens.next().unwrap_or(GAP) } else { GAP })
}

/// Whether cells of which nothing else is known are a Samurai's: 21×21, with digits up to 9 and none in the gaps.
pub fn is_samurai(tokens: &[Token], notation: &Notation) -> bool {
    if tokens.len() != SAMURAI.area() || !notation.states_no_board() {
        return false;
    }
    let digits = || tokens.iter().filter_map(|token| token.value());
    let low_digits = digits().filter(|digit| (1..=GRID_SIZE).contains(digit)).count();
    let high_digits = digits().filter(|&digit| digit > GRID_SIZE).count();
    low_digits > DIGITS_PER_SLIP * high_digits && Outline::samurai().stray(tokens).is_none()
}
