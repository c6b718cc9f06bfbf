//! A grid in JSON: rows of cells, rows as strings, a flat list, or one string.

use super::blocks::{uneven_row, wrong_height};
use super::error::ReadError;
use super::json::{Json, nine_by_nine};
use super::notation::{Mark, Notation};
use super::reader::Reader;
use super::row;
use crate::puzzle::{Cell, Grid, SIZES};

pub fn read(json: Json, notation: &Notation) -> Result<Grid, ReadError> {
    if let Some(line) = nine_by_nine(json.source().as_bytes()).filter(|_| notation.allows_classic()) {
        return Ok(Grid::from_line(&line));
    }
    if let Some(text) = json.text() {
        let error_in_string = |error: ReadError| match text.trim().contains('\n') {
            true => ReadError::grid(error.to_string()),
            false => ReadError { line: None, ..error },
        };
        return match Json::parse(text.as_bytes()) {
            // A grid that was serialised twice.
            Ok(inner) if inner.is_list() => {
                read(inner, notation).map_err(|e| ReadError { pointer: None, ..e })
            }
            _ => Reader::one(text.as_bytes(), notation).map_err(error_in_string),
        };
    }
    let Some(items) = json.list() else {
        let found = if json.is_list() { "thousands of entries".into() } else { json.to_string() };
        return Err(ReadError::grid(format!(
            "a grid is a list of rows, a list of cells or a string, not {found}"
        )));
    };
    if is_list_of_grids(&items) {
        return Err(ReadError::several_puzzles());
    }
    if items.iter().filter(|item| is_row(item)).count() * 2 > items.len() {
        return read_rows(&items, notation);
    }
    let size = notation.size_of_flat(items.len())?;
    let marks = read_cells(&items, 0, size, notation)?;
    notation.grid(size, &marks).map_err(|(index, error)| error.within(index))
}

/// Whether the first of some items is a whole grid, and not a row or a cell.
pub fn is_list_of_grids(items: &[Json]) -> bool {
    let Some(first) = items.first() else { return false };
    match (first.text(), first.list()) {
        (Some(text), _) => row::marks(&text, &Notation::default()).len() >= 36,
        (_, Some(inner)) => inner.len() >= 36 || (inner.len() >= 4 && inner.iter().all(is_row)),
        _ => false,
    }
}

fn is_row(item: &Json) -> bool {
    item.is_list() || item.text().is_some_and(|text| text.len() >= 4 && !text.eq_ignore_ascii_case("null"))
}

fn read_rows(items: &[Json], notation: &Notation) -> Result<Grid, ReadError> {
    let text_marks = |text: &str| row::marks(&row::normalize(text, notation), notation);
    let length = |item: &Json| {
        item.list().map(|cells| cells.len()).or(item.text().map(|text| text_marks(&text).len()))
    };
    let lengths: Vec<Option<usize>> = items.iter().take(64).map(length).collect();
    let is_commonest =
        |&length: &usize| lengths.iter().filter(|&&other| other == Some(length)).count() * 2 > lengths.len();
    let commonest = lengths.iter().flatten().copied().find(is_commonest);
    let size = notation.size().or(commonest.filter(|_| items.len() != 9)).unwrap_or(items.len());
    if items.len() != size || !SIZES.contains(&size) {
        return Err(wrong_height(items.len(), size));
    }
    let mut marks = Vec::with_capacity(size * size);
    for (index, (item, length)) in items.iter().zip(lengths).enumerate() {
        let row = match (length, item.list()) {
            (None, _) => {
                Err(ReadError::grid(format!("row {} is {item}, not a row of {size} cells", index + 1)))
            }
            (Some(length), _) if length != size => Err(uneven_row(index, length, size)),
            (_, Some(cells)) => read_cells(&cells, index * size, size, notation),
            (_, None) => Ok(text_marks(&item.text().unwrap_or_default())),
        };
        marks.extend(row.map_err(|error| error.within(index))?);
    }
    notation.grid(size, &marks).map_err(|(index, error)| {
        let in_row = if items[index / size].is_list() { error.within(index % size) } else { error };
        in_row.within(index / size)
    })
}

/// `first` is the index in the grid of the first of `cells`.
fn read_cells(
    cells: &[Json],
    first: usize,
    size: usize,
    notation: &Notation,
) -> Result<Vec<Mark>, ReadError> {
    let read = |(i, cell): (usize, &Json)| {
        let mark = match cell.whole_number() {
            Some(digit) => (digit <= size).then_some(Mark::Number(digit as u32)),
            None if cell.is_null() => Some(Mark::Blank(' ')),
            None => cell.text().and_then(|text| notation.cell(text.trim())),
        };
        mark.ok_or_else(|| notation.bad_cell(Cell::at(first + i, size), &cell.to_string(), size).within(i))
    };
    cells.iter().enumerate().map(read).collect()
}
