//! Tells what a JSON value stands for: a cell, a row, a grid, a list of grids, or records.

use memchr::memmem;

use super::editors::is_of_editor;
use super::line;
use super::names::puzzle_among;
use super::notation::Notation;
use super::raw_json::{Json, Object, first};
use super::shorthand::is_shorthand;
use crate::model::{Digits, Extent, SIZES};

/// The smallest whole grid that can't be mistaken for a row is 6×6, so anything up to this length may be a row.
const LONGEST_ROW: usize = 35;
/// No row is written in more bytes than this, however it is padded.
const LONGEST_ROW_BYTES: usize = 2000;
/// A row of this many cells takes 81 bytes when its cells are separated by spaces.
const SPACED_ROW_OF_81_BYTES: usize = 41;
/// The number of rows, and of cells in a row, of the smallest grid.
pub const SMALLEST_SIZE: usize = *SIZES.start();

/// Whether text that starts with a brace is meant as JSON, and is neither an array in C nor SudokuPad's shorthand.
pub fn starts_as_object(text: &[u8]) -> bool {
    let Some(inside) = text.strip_prefix(b"{") else { return false };
    let inside = inside.trim_ascii_start();
    let starts_with_number_or_row = matches!(inside, [b'0'..=b'9' | b'-' | b'{', ..]);
    let starts_with_character_literal = matches!(inside, [b'\'', _, b'\'', ..]);
    !starts_with_number_or_row && !starts_with_character_literal && !is_shorthand(text)
}

/// Whether the text starts with `[` and then an object.
pub fn starts_as_list_of_objects(text: &[u8]) -> bool {
    text.strip_prefix(b"[").is_some_and(|items| starts_as_object(items.trim_ascii_start()))
}

/// Whether a body that starts as an object is one of records, and not a request.
pub fn holds_records(body: &[u8]) -> bool {
    let Some(Ok((Object(members), length))) = first::<Object>(body) else {
        // The first object is broken, but others may follow it on lines of their own.
        return memmem::find(body, b"\n{").is_some() && memmem::find(body, b"\"grids\"").is_none();
    };
    if members.iter().any(|(name, _)| name == "grids") {
        return false;
    }
    let has_puzzle = puzzle_among(members.iter().map(|(name, _)| name.as_ref())).is_some();
    let another_follows = body[length..].trim_ascii().starts_with(b"{");
    let is_editors_puzzle = members.iter().any(|(name, value)| is_of_editor(name, *value));
    has_puzzle || is_editors_puzzle || another_follows
}

/// Whether a value is a puzzle or a list of puzzles, and so can't be merely the first row of a text.
pub fn is_whole_input(json: Json, notation: &Notation) -> bool {
    is_whole_grid(json, notation) || is_list_of_grids(json, notation)
}

/// Whether the first item of a list is a whole puzzle, and not a row, a cell or one grid of a layout.
pub fn is_list_of_grids(list: Json, notation: &Notation) -> bool {
    let Some(first) = list.first_item() else { return false };
    is_whole_grid(first, notation) && grids_of_layout(list, notation).is_none()
}

/// Whether a value is a whole puzzle: a record, a list of rows, or more cells than a row can have.
pub fn is_whole_grid(json: Json, notation: &Notation) -> bool {
    let longest_row = notation.layout().map_or(LONGEST_ROW, |stated| stated.extent.cols.max(LONGEST_ROW));
    if let Some(text) = json.text() {
        let is_classic_line = text.len() == Extent::CLASSIC.area() && longest_row < SPACED_ROW_OF_81_BYTES;
        return text.len() > LONGEST_ROW_BYTES
            || is_classic_line
            || line::tokens(&text, &Notation::default()).len() > longest_row;
    }
    match json.list() {
        Some(items) => {
            items.len() > longest_row || (items.len() >= SMALLEST_SIZE && items.iter().all(is_row))
        }
        None => json.is_object(),
    }
}

/// Whether an item is a list, or a string that is long enough to be a row.
pub fn is_row(item: &Json) -> bool {
    let is_row_text = |text: &str| text.len() >= SMALLEST_SIZE && !text.eq_ignore_ascii_case("null");
    item.is_list() || item.text().is_some_and(|text| is_row_text(&text))
}

/// The items of a list that has a 9×9 grid for each grid of the layout, in place of the board's rows.
pub fn grids_of_layout<'a>(json: Json<'a>, notation: &Notation) -> Option<Vec<Json<'a>>> {
    let layout = notation.layout()?.layout;
    let items = json.list()?;
    if items.len() != layout.grids().len() {
        return None;
    }
    let is_classic = cell_count(*items.first()?, notation) == Extent::CLASSIC.area();
    is_classic.then_some(items)
}

/// How many cells a value has if it is a grid. A list of rows is taken to be square.
fn cell_count(grid: Json, notation: &Notation) -> usize {
    if let Some(text) = grid.text() {
        return line::tokens(&text, notation).len();
    }
    match grid.list() {
        Some(rows) if rows.iter().all(is_row) => rows.len() * rows.len(),
        Some(cells) => cells.len(),
        None => 0,
    }
}

/// Whether `items` are the rows of a grid, and not its cells.
pub fn are_rows(items: &[Json]) -> bool {
    let row_count = items.iter().filter(|item| is_row(item)).count();
    row_count * 2 > items.len() && !are_all_cells_of_grid(items)
}

/// Whether `items` are all the cells of a square grid, of which some may be lists of candidates. A puzzle's row is
/// never taken for such a list, because it has blanks.
fn are_all_cells_of_grid(items: &[Json]) -> bool {
    let size = items.len().isqrt();
    SIZES.contains(&size) && items.len() == size * size && items.iter().all(|&item| may_be_cell(item, size))
}

/// Whether an item is too short for a row, or is a list of candidates for a grid of that `size`.
fn may_be_cell(item: Json, size: usize) -> bool {
    !is_row(&item) || listed_candidates(item, size, &Notation::default()).is_some()
}

/// Whether what looks like a list of grids is one grid, whose cells are lists of candidates.
pub fn has_candidates(json: Json) -> bool {
    let rows = json.list().unwrap_or_default();
    let size = rows.len();
    if !SIZES.contains(&size) {
        return false;
    }
    let mut bad_cells = 0;
    for row in rows {
        let cells = row.list().unwrap_or_default();
        if cells.len() != size {
            return false;
        }
        bad_cells += cells.iter().filter(|&&cell| !may_be_cell(cell, size)).count();
    }
    // A few bad cells are better named in an error than taken for a sign of several grids.
    bad_cells < size
}

/// The digits of a cell that is a list of its candidates. `None` unless all are digits from 1 to `size`.
pub fn listed_candidates(cell: Json, size: usize, notation: &Notation) -> Option<Digits> {
    let items = cell.list()?;
    if items.len() > size {
        return None;
    }
    items.into_iter().map(|item| candidate_digit(item, size, notation)).collect()
}

/// The digit from 1 to `size` that a number or a string stands for.
fn candidate_digit(item: Json, size: usize, notation: &Notation) -> Option<u8> {
    let digit = match item.whole_number() {
        Some(number) => number,
        None => notation.cell(item.text()?.trim())?.value()?,
    };
    (1..=size).contains(&digit).then_some(digit as u8)
}
