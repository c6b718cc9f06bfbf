//! A grid that is a JSON list of its rows or of its cells.

use super::assemble::{as_samurai, assemble, uneven_row, wrong_height};
use super::json_shape::listed_candidates;
use super::line::{self, fixed_width};
use super::notation::{MINUS_ONE, Notation, Token};
use super::overlapping::{Outline, SAMURAI, is_samurai};
use super::puzzle::Puzzle;
use super::raw_json::Json;
use crate::error::Error;
use crate::model::{Extent, SIZES};

/// No board has more rows, so no more are looked at.
const MOST_ROWS: usize = 64;
/// A row's string is cut after this many bytes, which is far more than any row has.
const LONGEST_ROW_TEXT: usize = 4096;

/// Reads a flat list of all the cells of a board.
pub fn read_flat(cells: &[Json], notation: &Notation) -> Result<Puzzle, Error> {
    let is_samurai = cells.len() == SAMURAI.area()
        && read_cells(cells, 0, SAMURAI, notation).is_ok_and(|tokens| is_samurai(&tokens, notation));
    let extent = if is_samurai { SAMURAI } else { notation.extent_of_flat(cells.len())? };
    let tokens = read_cells(cells, 0, extent, notation)?;
    assemble(extent, &tokens, notation).map_err(|(index, error)| error.within(index))
}

/// Reads a list of rows, each of which is a list of cells or a string. The rows make one of three kinds of board: a
/// Samurai that their uneven lengths give away, a layout of several grids that the request states, or a single grid.
pub fn read_rows(items: &[Json], notation: &Notation) -> Result<Puzzle, Error> {
    let rows = Rows::new(items, notation);
    if let Some(outline) = rows.outline_if_ragged_samurai() {
        read_ragged_samurai(&rows, outline)
    } else if let Some(outline) = Outline::stated(notation) {
        read_stated_layout(&rows, outline)
    } else {
        read_single_grid(&rows)
    }
}

/// Reads rows whose lengths fit the `outline` of a Samurai, though the request states no layout.
fn read_ragged_samurai(rows: &Rows, outline: Outline) -> Result<Puzzle, Error> {
    let extent = outline.extent;
    let token_rows = rows.read_all(extent, true)?;
    let tokens = join_in_outline(&token_rows, outline)?;
    as_samurai(&tokens).map_err(|(index, error)| rows.point_to_cell(error, index, extent, &token_rows))
}

/// Reads the rows of the layout that the request states, which has that `outline`.
fn read_stated_layout(rows: &Rows, outline: Outline) -> Result<Puzzle, Error> {
    let extent = outline.extent;
    if rows.items.len() > MOST_ROWS {
        return Err(wrong_height(rows.items.len(), extent.cols));
    }
    let token_rows = rows.read_all(extent, true)?;
    let tokens = join_in_outline(&token_rows, outline)?;
    assemble(extent, &tokens, rows.notation)
        .map_err(|(index, error)| rows.point_to_cell(error, index, extent, &token_rows))
}

/// Reads the rows of one square or rectangular grid, which must all be equally long.
fn read_single_grid(rows: &Rows) -> Result<Puzzle, Error> {
    let extent = rows.extent_without_layout()?;
    let token_rows = rows.read_all(extent, false)?;
    assemble(extent, &token_rows.concat(), rows.notation)
        .map_err(|(index, error)| rows.point_to_cell(error, index, extent, &token_rows))
}

/// Fits the rows into an `outline`, and returns all cells of the board. An error points to the row that doesn't fit.
fn join_in_outline(token_rows: &[Vec<Token>], outline: Outline) -> Result<Vec<Token>, Error> {
    let has_right_height = token_rows.len() == outline.extent.rows;
    match outline.join(token_rows) {
        Ok(tokens) => Ok(tokens),
        Err((row, error)) if has_right_height => Err(error.within(row)),
        // Where the number of rows is wrong, no single row is at fault.
        Err((_, error)) => Err(error),
    }
}

/// The items of a list of rows, measured but not yet read.
struct Rows<'a> {
    items: &'a [Json<'a>],
    notation: &'a Notation,
    /// Every row is a string with as many bytes as there are rows, so a space in one is a blank cell.
    spaces_are_blanks: bool,
    /// The number of cells in each of the first [`MOST_ROWS`] items, or `None` for one that is no row.
    lengths: Vec<Option<usize>>,
}

impl<'a> Rows<'a> {
    fn new(items: &'a [Json<'a>], notation: &'a Notation) -> Self {
        let has_byte_per_cell = |item: &Json| item.text().is_some_and(|text| text.len() == items.len());
        let spaces_are_blanks =
            !notation.has_symbols() && notation.layout().is_none() && items.iter().all(has_byte_per_cell);
        let mut rows = Self { items, notation, spaces_are_blanks, lengths: Vec::new() };
        rows.lengths = items.iter().take(MOST_ROWS).map(|&item| rows.length_of(item)).collect();
        rows
    }

    /// The number of cells in an item. `None` if it is neither a list nor a string.
    fn length_of(&self, item: Json) -> Option<usize> {
        match item.text() {
            Some(text) => Some(self.tokens_in(&text).len()),
            None => item.list().map(|cells| cells.len()),
        }
    }

    /// The cells of a row that is a string, which may end in a comment.
    fn tokens_in(&self, row: &str) -> Vec<Token> {
        if self.spaces_are_blanks
            && let Some(cells) = fixed_width(row, self.items.len())
        {
            return cells;
        }
        let row = row.get(..LONGEST_ROW_TEXT).unwrap_or(row);
        let before_comment = row.split('#').next().unwrap_or_default();
        line::tokens(&line::normalize(before_comment, self.notation), self.notation)
    }

    /// The length that more than half of the rows have.
    fn usual_length(&self) -> Option<usize> {
        let rows_with = |length: usize| self.lengths.iter().filter(|&&other| other == Some(length)).count();
        self.lengths.iter().flatten().copied().find(|&length| rows_with(length) * 2 > self.lengths.len())
    }

    /// A Samurai's outline, if the rows have the uneven lengths of a Samurai with spaces in its gaps.
    fn outline_if_ragged_samurai(&self) -> Option<Outline> {
        if self.items.len() != SAMURAI.rows
            || !self.notation.states_no_board()
            || self.usual_length() == Some(SAMURAI.cols)
        {
            return None;
        }
        let outline = Outline::samurai();
        for (row, &length) in self.lengths.iter().enumerate() {
            if !outline.fits(row, length?) {
                return None;
            }
        }
        Some(outline)
    }

    /// The extent of the single grid that the rows make: a rectangle if the rules allow it, or else a square.
    fn extent_without_layout(&self) -> Result<Extent, Error> {
        let rows = self.items.len();
        let usual_length = self.usual_length();
        if let Some(cols) = usual_length
            && self.notation.allows_rectangle(Extent { rows, cols })
        {
            return Ok(Extent { rows, cols });
        }
        let size = match self.notation.size() {
            Some(size) => size,
            // Nine rows are most likely those of a classic grid, whatever their length.
            None if rows == 9 => 9,
            None => usual_length.unwrap_or(rows),
        };
        if rows == size && SIZES.contains(&size) {
            Ok(Extent::square(size))
        } else {
            Err(wrong_height(rows, size))
        }
    }

    /// The cells of each row. Only the rows of a layout, which has gaps, `may_be_uneven`.
    fn read_all(&self, extent: Extent, may_be_uneven: bool) -> Result<Vec<Vec<Token>>, Error> {
        let mut rows = Vec::with_capacity(self.lengths.len());
        for index in 0..self.lengths.len() {
            rows.push(self.read_row(index, extent, may_be_uneven).map_err(|error| error.within(index))?);
        }
        Ok(rows)
    }

    /// Makes an `error` about the cell at `index` on the board point into the JSON: to the cell's own item if its row
    /// is a list with an item for each column, and else to the row. `token_rows` has the cells that were read.
    fn point_to_cell(&self, error: Error, index: usize, extent: Extent, token_rows: &[Vec<Token>]) -> Error {
        let row = index / extent.cols;
        let col = index % extent.cols;
        let has_item_for_each_column = self.items[row].is_list() && token_rows[row].len() == extent.cols;
        if has_item_for_each_column { error.within(col).within(row) } else { error.within(row) }
    }

    /// The cells of the row at `index`. It must have one for each column, unless it `may_be_uneven`.
    fn read_row(&self, index: usize, extent: Extent, may_be_uneven: bool) -> Result<Vec<Token>, Error> {
        let item = self.items[index];
        let Some(length) = self.lengths[index] else {
            return Err(Error::grid(format!(
                "row {} is {item}, not a row of {} cells",
                index + 1,
                extent.cols
            )));
        };
        if length != extent.cols && !may_be_uneven {
            return Err(uneven_row(index, length, extent));
        }
        match item.list() {
            Some(cells) => read_cells(&cells, index * extent.cols, extent, self.notation),
            None => Ok(self.tokens_in(&item.text().unwrap_or_default())),
        }
    }
}

/// Reads a run of cells that starts at `first_index` on the board. An error points to its item of `cells`.
fn read_cells(
    cells: &[Json],
    first_index: usize,
    extent: Extent,
    notation: &Notation,
) -> Result<Vec<Token>, Error> {
    let max_digit = notation.max_digit(extent);
    let mut tokens = Vec::with_capacity(cells.len());
    for (offset, &cell) in cells.iter().enumerate() {
        match token_of(cell, max_digit, notation) {
            Some(token) => tokens.push(token),
            None => return Err(bad_cell(cell, first_index + offset, extent, notation).within(offset)),
        }
    }
    Ok(tokens)
}

/// The cell that a number, a list of candidates, `null` or a string stands for.
fn token_of(cell: Json, max_digit: usize, notation: &Notation) -> Option<Token> {
    if let Some(digit) = cell.whole_number() {
        (digit <= max_digit).then_some(Token::Number(digit as u32))
    } else if cell.number() == Some(-1.0) {
        Some(MINUS_ONE)
    } else if cell.is_list() {
        listed_candidates(cell, max_digit, notation).map(Token::Listed)
    } else if cell.is_null() {
        Some(Token::Blank(' '))
    } else {
        notation.cell(cell.text()?.trim())
    }
}

/// The error for a value, at `index` on the board, that stands for no cell.
fn bad_cell(value: Json, index: usize, extent: Extent, notation: &Notation) -> Error {
    if !value.is_list() {
        return notation.bad_cell(index, &value.to_string(), extent);
    }
    let cell = extent.cell(index);
    let max_digit = notation.max_digit(extent);
    Error::grid(format!("the candidates of {cell} must be a list of digits from 1 to {max_digit}"))
}
