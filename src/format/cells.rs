//! Cells and candidates in JSON: `{"row": 0, "col": 4}` counts from 0, and `"r1c5"` from 1.

use std::fmt::Display;

use super::raw_json::{Json, Members};
use super::value::Value;
use crate::error::{Error, quote};
use crate::model::{Candidate, Cell};

/// The cell may lie off the grid; the caller knows the size.
pub fn read_cell(json: Json) -> Result<Cell, Error> {
    let Some(text) = json.text() else {
        let members = json.object("a cell that isn't like \"r1c5\"", &["row", "col"])?;
        return Ok(Cell { row: whole_number(&members, "row")?, col: whole_number(&members, "col")? });
    };
    named(&text, json)
}

/// The same where it may come from a query string.
pub fn read_cell_option(value: &Value) -> Result<Cell, Error> {
    match value {
        Value::Word(word) => named(word, quote(word)),
        _ => read_cell(value.json()?),
    }
}

fn named(text: &str, shown: impl Display) -> Result<Cell, Error> {
    let index = |digits: &str| {
        digits.parse::<u16>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1).map(usize::from)
    };
    let parts = text.trim().strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    let cell = parts.and_then(|(row, col)| Some(Cell { row: index(row)?, col: index(col)? }));
    cell.ok_or_else(|| {
        Error::request(format!("{shown} isn't a cell; write it like \"r1c5\", counted from 1"))
    })
}

/// Candidates in the shape of a step's `eliminations`. They may lie off the grid too.
pub fn read_candidates(json: Json, name: &str) -> Result<Vec<Candidate>, Error> {
    json.items(name, |item| {
        let members = item.object("a candidate", &["row", "col", "digit"])?;
        let (row, col) = (whole_number(&members, "row")?, whole_number(&members, "col")?);
        let digit = whole_number(&members, "digit")?;
        let too_high = |_| Error::request(format!("no grid has the digit {digit}")).within("digit");
        Ok(Candidate { row, col, digit: digit.try_into().map_err(too_high)? })
    })
}

pub fn member<'a>(members: &Members<'a>, name: &str) -> Option<Json<'a>> {
    members.iter().find(|(known, _)| known == name).map(|&(_, value)| value)
}

pub fn whole_number(members: &Members, name: &str) -> Result<usize, Error> {
    let value =
        member(members, name).ok_or_else(|| Error::request(format!("the field `{name}` is missing")))?;
    let refuse =
        || Error::request(format!("`{name}` must be a whole number of 0 or more, not {value}")).within(name);
    value.whole_number().ok_or_else(refuse)
}
