//! A jigsaw's `regions`, in any of their forms.

use std::collections::HashMap;

use crate::budget::Budget;
use crate::error::{Error, counted};
use crate::format::raw_json::Json;
use crate::model::SIZES;
use crate::rules::Regions;

/// No more rows than this are taken from a string, and no more labels from a line. No grid has so many cells.
const MOST_LABELS: usize = 1000;
/// A row is at least four labels in quotes, so an item of fewer bytes is a single label.
const SHORTEST_ROW_BYTES: usize = 6;
/// A word of more characters than this is a run of labels.
const LONGEST_LABEL: usize = 2;

/// Reads a label for each cell: as rows, as strings of a row each, as a flat list, or as one string. Also returns
/// the width of the rows, if they make no square.
pub fn read_regions(json: Json, budget: &Budget) -> Result<(Regions, Option<usize>), Error> {
    let rows = match json.text() {
        Some(text) => text.lines().map(labels_in).filter(|row| !row.is_empty()).take(MOST_LABELS).collect(),
        None => read_list(json, budget)?,
    };
    // One line, or a label to a line, has no rows to be uneven.
    let has_rows = rows.len() > 1 && rows.iter().any(|row| row.len() > 1);
    if !has_rows {
        return Ok((number_regions(&rows), None));
    }
    let width = usual_width(&rows);
    if let Some(index) = rows.iter().position(|row| row.len() != width) {
        let error = uneven_row(&rows, index, width);
        return Err(if json.is_list() { error.within(index) } else { error });
    }
    let width_unless_square = if width == rows.len() { None } else { Some(width) };
    Ok((number_regions(&rows), width_unless_square))
}

/// The labels in each item of a list. In a flat list, each label makes a row of its own.
fn read_list(list: Json, budget: &Budget) -> Result<Vec<Vec<String>>, Error> {
    let is_one_label = |item: &Json| item.source().len() < SHORTEST_ROW_BYTES && !item.is_list();
    let is_flat =
        list.list().is_some_and(|items| items.len() > *SIZES.end() || items.iter().all(is_one_label));
    list.items("regions", |item| {
        budget.check()?;
        if is_flat && !item.is_list() {
            return Ok(vec![read_label(item)?]);
        }
        match item.text() {
            Some(text) => Ok(labels_in(&text)),
            None => item.items("a row of regions", read_label),
        }
    })
}

fn read_label(json: Json) -> Result<String, Error> {
    if let Some(text) = json.text() {
        Ok(text.into_owned())
    } else if let Some(number) = json.number() {
        Ok(number.to_string())
    } else {
        Err(Error::request(format!("a label is a number or a string, not {json}")))
    }
}

/// The labels in a line: separated words such as `10 10 11 11`, or else a character each, as in `AAB ABB`.
fn labels_in(text: &str) -> Vec<String> {
    let is_separator = |c: char| c.is_whitespace() || ",;|".contains(c);
    let words = || text.split(is_separator).filter(|word| !word.is_empty()).take(MOST_LABELS);
    let are_words_labels =
        words().count() >= *SIZES.start() && words().all(|word| word.chars().count() <= LONGEST_LABEL);
    if are_words_labels {
        words().map(String::from).collect()
    } else {
        words().flat_map(str::chars).take(MOST_LABELS).map(String::from).collect()
    }
}

/// The length that more than half of the rows have, or else their number, as a square would have it. Only the
/// lengths of the first three rows are tried.
fn usual_width(rows: &[Vec<String>]) -> usize {
    let rows_with = |width: usize| rows.iter().filter(|row| row.len() == width).count();
    rows.iter().take(3).map(Vec::len).find(|&width| rows_with(width) * 2 > rows.len()).unwrap_or(rows.len())
}

/// The error for the row at `index`, which hasn't the usual `width`.
fn uneven_row(rows: &[Vec<String>], index: usize, width: usize) -> Error {
    let found = counted(rows[index].len(), "label");
    let expected =
        if width == rows.len() { format!("there are {width} rows") } else { format!("others have {width}") };
    Error::rules(format!("row {} of `regions` has {found}, but {expected}", index + 1))
}

/// Replaces each label by the index of the first cell that has it.
fn number_regions(rows: &[Vec<String>]) -> Regions {
    let mut first_cell_of_label = HashMap::new();
    let mut regions = Vec::new();
    for (cell, label) in rows.iter().flatten().enumerate() {
        regions.push(*first_cell_of_label.entry(label).or_insert(cell));
    }
    Regions(regions)
}
