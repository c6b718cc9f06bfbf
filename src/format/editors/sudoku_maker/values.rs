//! The numbers in Sudoku Maker's elements, and the cells and regions that they stand for.

use crate::error::Error;
use crate::format::editors::values::{field, list, number};
use crate::format::raw_json::{Json, Members};
use crate::model::{Cell, Extent};

pub fn whole_number(json: Json) -> Result<usize, Error> {
    number(json).ok_or_else(|| Error::rules(format!("{json} isn't a whole number")))
}

/// A member that is a whole number, and may be left out.
pub fn optional_number(members: &Members, name: &str) -> Result<Option<usize>, Error> {
    field(members, name).map(whole_number).transpose().map_err(|error| error.within(name))
}

/// The row and the column of a number that counts through an `extent` from 0. An error calls it a `noun`.
pub fn position(json: Json, extent: Extent, noun: &str) -> Result<Cell, Error> {
    match number(json) {
        Some(index) if index < extent.area() => Ok(extent.cell(index)),
        _ => Err(Error::rules(format!("the grid has no {noun} {json}"))),
    }
}

/// The region of each cell, from an element that lists them. A cell that is in none has −1.
pub fn regions(element: &Members, extent: Extent) -> Result<Vec<Option<usize>>, Error> {
    let label = |json: Json| match json.number() {
        Some(-1.0) => Ok(None),
        _ => whole_number(json).map(Some),
    };
    let labels = list(element, "regions", label)?;
    if labels.len() != extent.area() {
        let detail =
            format!("`regions` has {} labels; a {extent} grid has {} cells", labels.len(), extent.area());
        return Err(Error::rules(detail).within("regions"));
    }
    Ok(labels)
}
