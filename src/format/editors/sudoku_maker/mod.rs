//! The format of Sudoku Maker: a board, its cells, and a list of elements that each have a numbered `type`.

mod classes;
mod edges;
mod elements;
mod lines;

use self::elements::{Elements, REGIONS, ROWS_AND_COLUMNS};
use super::draft::Draft;
use super::values::{field, flag, list, number, object};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, quote};
use crate::format::leftover;
use crate::format::puzzle::{Published, Puzzle};
use crate::format::raw_json::{Json, Members};
use crate::model::{Extent, Grid, SIZES};
use crate::note::Note;

/// Its `puzzle`, which early versions call `sudoku`, is an object with `cells`.
pub fn is_its_own(name: &str, value: Json) -> bool {
    let has_cells = |members: Members| field(&members, "cells").is_some_and(Json::is_list);
    matches!(name, "puzzle" | "sudoku") && value.is_object() && object(value).is_ok_and(has_cells)
}

pub fn read(members: &Members, budget: &Budget) -> Result<Puzzle, Error> {
    let mut elements = Vec::new();
    for (index, element) in list(members, "constraints", object)?.into_iter().enumerate() {
        let inside = |error: Error| error.within(index).within("constraints");
        let number = field(&element, "type").and_then(number);
        let number = number.ok_or_else(|| inside(Error::rules("a constraint has no numbered `type`")))?;
        if flag(&element, "disabled").map_err(inside)? != Some(true) {
            // Code may be what makes the board unusual, and its name says more than that would.
            elements::refuse_unknown(number, &element).map_err(inside)?;
            elements.push((index, number, element));
        }
    }
    let first = |wanted: usize| elements.iter().find(|element| element.1 == wanted);
    let (extent, max_digit) = read_board(members, first(ROWS_AND_COLUMNS).is_some())?;
    let puzzle = read_cells(members, extent, max_digit)?;
    let regions = match first(REGIONS) {
        Some((index, _, element)) => {
            elements::regions(element, extent).map_err(|error| error.within(index).within("constraints"))?
        }
        None => vec![None; extent.area()],
    };
    let mut reader = Elements::new(Draft::new(extent, max_digit, regions, budget));
    for (index, number, element) in &elements {
        budget.check()?;
        reader.read(*number, element).map_err(|error| error.within(index).within("constraints"))?;
    }
    let (rules, notes) = reader.finish()?;
    let text = |key: &'static str| move || field(members, key)?.text();
    let puzzle = Puzzle { rules, ..puzzle }
        .noting(notes)
        .captioned("title", text("name"))
        .captioned("author", text("author"));
    // Beside real rules, words only describe them.
    let of_words = ["name", "comment"]
        .into_iter()
        .filter(|_| !puzzle.has_own_rules())
        .find_map(|key| leftover::note_on_words(&text(key)()?, format_args!("`{key}`")));
    let published = Published::new(text("comment")().as_deref(), None);
    Ok(Puzzle { published, ..puzzle }.noting(of_words))
}

/// Its extent, and its largest digit.
fn read_board(members: &Members, has_rows_and_columns: bool) -> Result<(Extent, usize), Error> {
    let stated = |name: &str, default: usize| {
        let read =
            |value| number(value).ok_or_else(|| Error::grid(format!("`{name}` is {value}, not a number")));
        field(members, name).map_or(Ok(default), read).map_err(|error| error.within(name))
    };
    let is_custom = match field(members, "type").map(|kind| kind.text().unwrap_or_default()).as_deref() {
        None | Some("sudoku") => false,
        Some("custom") => true,
        Some(other) => {
            return Err(Error::unsupported(format!("Sudoku Maker's {} isn't supported", quote(other))));
        }
    };
    let size = stated("size", 9)?;
    let extent = Extent { rows: stated("height", size)?, cols: stated("width", size)? };
    let max_digit = stated("maxDigit", if is_custom { 9 } else { extent.longer_side() })?;
    let why_not = match stated("minDigit", 1)? {
        least @ (0 | 2..) => format!("digits from {least} aren't supported; they start at 1"),
        _ if !extent.is_of_grid() => format!("a {extent} grid isn't supported; its sides are 4 to 25"),
        _ if is_custom && !has_rows_and_columns => {
            "a grid without \"Rows and columns\" isn't supported".into()
        }
        _ if max_digit < extent.longer_side() || max_digit > *SIZES.end() => {
            format!("digits up to {max_digit} aren't supported on a {extent} grid")
        }
        _ => return Ok((extent, max_digit)),
    };
    Err(Error::unsupported(why_not))
}

fn read_cells(members: &Members, extent: Extent, max_digit: usize) -> Result<Puzzle, Error> {
    let as_bad_grid = |error: Error| Error { kind: ErrorKind::InvalidGrid, ..error };
    let cells = list(members, "cells", |cell| if cell.is_null() { Ok(Vec::new()) } else { object(cell) });
    let (cells, mut digits, mut notes) = (cells.map_err(as_bad_grid)?, vec![0; extent.area()], None);
    if cells.len() != digits.len() {
        let detail = format!("there are {} `cells`; a {extent} grid has {}", cells.len(), digits.len());
        return Err(Error::grid(detail).within("cells"));
    }
    for (index, cell) in cells.iter().enumerate() {
        let Some(value) = field(cell, "value") else { continue };
        let is_given =
            flag(cell, "given").map_err(|error| as_bad_grid(error).within(index).within("cells"))?;
        match (is_given, number(value)) {
            (Some(true), Some(digit @ 1..)) if digit <= max_digit => digits[index] = digit as u8,
            (Some(true), _) => {
                let detail =
                    format!("{} has {value}, but the digits run from 1 to {max_digit}", extent.cell(index));
                return Err(Error::grid(detail).within(index).within("cells"));
            }
            (_, Some(0)) => {}
            _ => notes = Some(Note::entries_ignored()),
        }
    }
    Ok(Puzzle::from(Grid::new(extent.cols, digits)).noting(notes))
}
