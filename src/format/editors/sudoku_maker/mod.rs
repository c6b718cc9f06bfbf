//! The format of Sudoku Maker: a board, its cells, and a list of elements that each have a numbered `type`.

mod classes;
mod drawings;
mod edges;
mod elements;
mod lines;
mod outside;
mod types;
mod values;

use self::elements::Elements;
use self::types::{DRAWINGS, REGIONS, ROWS_AND_COLUMNS};
use super::draft::ImportedPuzzle;
use super::recovery::{Drawings, recover};
use super::values::{as_grid_error, digit, field, flag, list, number, object};
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::leftover;
use crate::format::puzzle::{Published, Puzzle};
use crate::format::raw_json::{Json, Members};
use crate::model::{Extent, Grid, SIZES};
use crate::note::Note;

/// Whether a member shows that its object is Sudoku Maker's, whose `puzzle` is an object with `cells`. Early versions
/// call it `sudoku`.
pub fn is_its_own(name: &str, value: Json) -> bool {
    let has_cells = |members: Members| field(&members, "cells").is_some_and(Json::is_list);
    matches!(name, "puzzle" | "sudoku") && value.is_object() && object(value).is_ok_and(has_cells)
}

/// An item of the list `constraints` that isn't disabled.
struct ActiveElement<'a> {
    index: usize,
    type_number: usize,
    members: Members<'a>,
}

struct Dimensions {
    extent: Extent,
    max_digit: usize,
}

/// Reads a puzzle with its rules, its caption and its notes.
pub fn read(members: &Members, budget: &Budget) -> Result<Puzzle, Error> {
    let elements = active_elements(members)?;
    let has_rows_and_columns = elements.iter().any(|element| element.type_number == ROWS_AND_COLUMNS);
    let Dimensions { extent, max_digit } = read_board(members, has_rows_and_columns)?;
    let puzzle = read_cells(members, extent, max_digit)?;
    let regions = match elements.iter().find(|element| element.type_number == REGIONS) {
        Some(element) => {
            values::regions(&element.members, extent).map_err(|error| in_element(element.index, error))?
        }
        None => vec![None; extent.area()],
    };
    let mut reader = Elements::new(ImportedPuzzle::new(extent, max_digit, regions, budget));
    let mut drawings = Drawings::default();
    for element in &elements {
        budget.check()?;
        let outcome = if DRAWINGS.contains(&element.type_number) {
            drawings::add(&element.members, extent, &mut drawings)
        } else {
            reader.read(element.type_number, &element.members)
        };
        outcome.map_err(|error| in_element(element.index, error))?;
    }
    let (rules, notes) = reader.finish()?;
    with_words(Puzzle { rules, ..puzzle }.noting(notes), members, &drawings, budget)
}

/// Points an error at an item of the list `constraints`.
fn in_element(index: usize, error: Error) -> Error {
    error.within(index).within("constraints")
}

/// The elements that aren't disabled. One that isn't supported is refused before the board is read, since it may be
/// what makes the board unusual, and its name says more than an error about the board would.
fn active_elements<'a>(puzzle: &Members<'a>) -> Result<Vec<ActiveElement<'a>>, Error> {
    let mut elements = Vec::new();
    for (index, members) in list(puzzle, "constraints", object)?.into_iter().enumerate() {
        let Some(type_number) = field(&members, "type").and_then(number) else {
            return Err(in_element(index, Error::rules("a constraint has no numbered `type`")));
        };
        if flag(&members, "disabled").map_err(|error| in_element(index, error))? == Some(true) {
            continue;
        }
        types::check_supported(type_number, &members).map_err(|error| in_element(index, error))?;
        elements.push(ActiveElement { index, type_number, members });
    }
    Ok(elements)
}

/// Gives a puzzle that has its stated rules its caption, its rules in words, and the rules that those and the `drawings`
/// stand for.
fn with_words(
    puzzle: Puzzle,
    members: &Members,
    drawings: &Drawings,
    budget: &Budget,
) -> Result<Puzzle, Error> {
    let text = |key: &str| field(members, key)?.text();
    let words = text("comment");
    let mut puzzle = puzzle.captioned("title", || text("name")).captioned("author", || text("author"));
    let stated = puzzle.rules.clone();
    puzzle.published = Published::new(words.as_deref(), full_grid(members));
    puzzle = recover(puzzle, drawings, budget)?;
    // A full grid may be a player's wrong attempt. It counts as the setter's only once rules rest on it.
    if puzzle.rules == stated {
        puzzle.published = Published::new(words.as_deref(), None);
    }
    // Beside real rules, words only describe them.
    if !puzzle.has_own_rules() {
        let note_on = |key: &str| leftover::note_on_words(&text(key)?, format_args!("`{key}`"));
        puzzle = puzzle.noting(note_on("name").or_else(|| note_on("comment")));
    }
    Ok(puzzle)
}

/// The digit of each cell, given or entered, if all have one. That is how a setter saves the solution.
fn full_grid(members: &Members) -> Option<Vec<u8>> {
    let digit_of = |cell: Json| digit(field(&object(cell).ok()?, "value")?).ok().filter(|&digit| digit != 0);
    field(members, "cells")?.list()?.into_iter().map(digit_of).collect()
}

/// Reads the board's extent and largest digit, and refuses a board that we can't represent.
fn read_board(members: &Members, has_rows_and_columns: bool) -> Result<Dimensions, Error> {
    let is_custom = match field(members, "type").map(|kind| kind.text().unwrap_or_default()).as_deref() {
        None | Some("sudoku") => false,
        Some("custom") => true,
        Some(other) => {
            return Err(Error::unsupported(format!("Sudoku Maker's {} isn't supported", quote(other))));
        }
    };
    let size = number_or(members, "size", 9)?;
    let extent =
        Extent { rows: number_or(members, "height", size)?, cols: number_or(members, "width", size)? };
    let max_digit = number_or(members, "maxDigit", if is_custom { 9 } else { extent.longer_side() })?;
    let min_digit = number_or(members, "minDigit", 1)?;
    if min_digit != 1 {
        return Err(Error::unsupported(format!("digits from {min_digit} aren't supported; they start at 1")));
    }
    if !extent.is_of_grid() {
        return Err(Error::unsupported(format!("a {extent} grid isn't supported; its sides are 4 to 25")));
    }
    if is_custom && !has_rows_and_columns {
        return Err(Error::unsupported("a grid without \"Rows and columns\" isn't supported"));
    }
    if max_digit < extent.longer_side() || max_digit > *SIZES.end() {
        return Err(Error::unsupported(format!(
            "digits up to {max_digit} aren't supported on a {extent} grid"
        )));
    }
    Ok(Dimensions { extent, max_digit })
}

/// A number that describes the board, or its `default` if it is left out.
fn number_or(members: &Members, name: &str, default: usize) -> Result<usize, Error> {
    let Some(value) = field(members, name) else { return Ok(default) };
    number(value).ok_or_else(|| Error::grid(format!("`{name}` is {value}, not a number")).within(name))
}

/// Reads the given digits. A player's digits are left aside with a note.
fn read_cells(members: &Members, extent: Extent, max_digit: usize) -> Result<Puzzle, Error> {
    let cells = list(members, "cells", |cell| if cell.is_null() { Ok(Vec::new()) } else { object(cell) })
        .map_err(as_grid_error)?;
    let mut digits = vec![0; extent.area()];
    if cells.len() != digits.len() {
        let detail = format!("there are {} `cells`; a {extent} grid has {}", cells.len(), digits.len());
        return Err(Error::grid(detail).within("cells"));
    }
    let mut note = None;
    for (index, cell) in cells.iter().enumerate() {
        let Some(value) = field(cell, "value") else { continue };
        let in_cell = |error: Error| as_grid_error(error).within(index).within("cells");
        let is_given = flag(cell, "given").map_err(in_cell)? == Some(true);
        if is_given {
            let Some(digit) = number(value).filter(|digit| (1..=max_digit).contains(digit)) else {
                let detail =
                    format!("{} has {value}, but the digits run from 1 to {max_digit}", extent.cell(index));
                return Err(in_cell(Error::grid(detail)));
            };
            digits[index] = digit as u8;
        } else if number(value) != Some(0) {
            note = Some(Note::entries_ignored());
        }
    }
    Ok(Puzzle::from(Grid::new(extent.cols, digits)).noting(note))
}
