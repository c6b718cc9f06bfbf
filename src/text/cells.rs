//! Cells and candidates in JSON: `{"row": 0, "col": 4}` counts from 0, and `"r1c5"` from 1.

use super::error::ReadError;
use super::json::{Json, Members};
use crate::puzzle::{Candidate, Cell};

/// The cell may lie off the grid; the caller knows the size.
pub fn read_cell(json: Json) -> Result<Cell, ReadError> {
    let Some(text) = json.text() else {
        let members = json.object("a cell that isn't like \"r1c5\"", &["row", "col"])?;
        return Ok(Cell { row: whole_number(&members, "row")?, col: whole_number(&members, "col")? });
    };
    let index = |digits: &str| {
        digits.parse::<u16>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1).map(usize::from)
    };
    let parts = text.trim().strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    let cell = parts.and_then(|(row, col)| Some(Cell { row: index(row)?, col: index(col)? }));
    cell.ok_or_else(|| {
        ReadError::request(format!("{json} isn't a cell; write it like \"r1c5\", counted from 1"))
    })
}

/// Candidates of a 9×9 grid, in the shape of a step's `eliminations`.
pub fn read_candidates(json: Json, name: &str) -> Result<Vec<Candidate>, ReadError> {
    let read = |item: Json| {
        let members = item.object("a candidate", &["row", "col", "digit"])?;
        let cell = Cell { row: whole_number(&members, "row")?, col: whole_number(&members, "col")? };
        let index = cell.index(9).ok_or_else(|| ReadError::request(format!("{cell} is off the 9×9 grid")))?;
        match whole_number(&members, "digit")? {
            digit @ 1..=9 => Ok(Candidate::at(index, 9, digit as u8)),
            other => {
                Err(ReadError::request(format!("`digit` must be from 1 to 9, not {other}")).within("digit"))
            }
        }
    };
    json.items(name, read).map_err(|error| error.within(name))
}

pub fn member<'a>(members: &Members<'a>, name: &str) -> Option<Json<'a>> {
    members.iter().find(|(known, _)| known == name).map(|&(_, value)| value)
}

pub fn whole_number(members: &Members, name: &str) -> Result<usize, ReadError> {
    let value =
        member(members, name).ok_or_else(|| ReadError::request(format!("the field `{name}` is missing")))?;
    let refuse = || {
        ReadError::request(format!("`{name}` must be a whole number of 0 or more, not {value}")).within(name)
    };
    value.whole_number().ok_or_else(refuse)
}
