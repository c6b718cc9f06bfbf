//! Cells and candidates in JSON: `{"row": 0, "col": 4}` counts from 0, and `"r1c5"` from 1.

use std::fmt::Display;

use super::raw_json::{Json, Members};
use super::value::Value;
use crate::error::{Error, quote};
use crate::model::{Candidate, Cell};

/// Reads a cell's name or object. The cell may lie off the grid, as only the caller knows the size.
pub fn read_cell(json: Json) -> Result<Cell, Error> {
    if let Some(name) = json.text() {
        return cell_named(&name).ok_or_else(|| not_a_cell(json));
    }
    let members = json.object("a cell that isn't like \"r1c5\"", &["row", "col"])?;
    Ok(Cell { row: whole_number(&members, "row")?, col: whole_number(&members, "col")? })
}

/// Reads the cell in an option, which is JSON or a bare name from a query string.
pub fn read_cell_option(value: &Value) -> Result<Cell, Error> {
    match value {
        Value::Word(name) => cell_named(name).ok_or_else(|| not_a_cell(quote(name))),
        _ => read_cell(value.json()?),
    }
}

/// The cell with a name like `r1c5`.
fn cell_named(name: &str) -> Option<Cell> {
    let (row, col) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some(Cell { row: index_of(row)?, col: index_of(col)? })
}

/// The index, counted from 0, of a row or column whose `number` counts from 1.
fn index_of(number: &str) -> Option<usize> {
    // Rust's parser would allow this sign.
    if number.starts_with('+') {
        return None;
    }
    let number: u16 = number.parse().ok()?;
    usize::from(number).checked_sub(1)
}

fn not_a_cell(shown: impl Display) -> Error {
    Error::request(format!("{shown} isn't a cell; write it like \"r1c5\", counted from 1"))
}

/// Reads the list called `name`, of candidates in the shape of a step's `eliminations`. They may lie off the grid.
pub fn read_candidates(json: Json, name: &str) -> Result<Vec<Candidate>, Error> {
    json.items(name, |item| {
        let members = item.object("a candidate", &["row", "col", "digit"])?;
        let row = whole_number(&members, "row")?;
        let col = whole_number(&members, "col")?;
        let number = whole_number(&members, "digit")?;
        let Ok(digit) = number.try_into() else {
            return Err(Error::request(format!("no grid has the digit {number}")).within("digit"));
        };
        Ok(Candidate { row, col, digit })
    })
}

/// The value of the first member called `name`.
pub fn member<'a>(members: &Members<'a>, name: &str) -> Option<Json<'a>> {
    members.iter().find(|(known, _)| known == name).map(|&(_, value)| value)
}

/// The member called `name`, which must be there and be a whole number.
pub fn whole_number(members: &Members, name: &str) -> Result<usize, Error> {
    let Some(value) = member(members, name) else {
        return Err(Error::request(format!("the field `{name}` is missing")));
    };
    value.whole_number().ok_or_else(|| {
        Error::request(format!("`{name}` must be a whole number of 0 or more, not {value}")).within(name)
    })
}
