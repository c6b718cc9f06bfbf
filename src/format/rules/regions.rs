//! A jigsaw's `regions`, in any of their forms.

use crate::budget::Budget;
use crate::error::{Error, counted};
use crate::format::raw_json::Json;
use crate::rules::Regions;

/// A label for each cell: as rows, as strings of a row each, as a flat list, or as one string. With them
/// comes the width of rows that make no square.
pub fn read_regions(json: Json, budget: &Budget) -> Result<(Regions, Option<usize>), Error> {
    let label = |json: Json| match json.text() {
        Some(text) => Ok(text.into_owned()),
        None => json
            .number()
            .map(|number| number.to_string())
            .ok_or_else(|| Error::request(format!("a label is a number or a string, not {json}"))),
    };
    let rows: Vec<Vec<String>> = match json.text() {
        Some(text) => text.lines().map(labels_in).filter(|row| !row.is_empty()).take(1000).collect(),
        None => {
            let is_flat = json.list().is_some_and(|items| {
                items.len() > 25 || items.iter().all(|item| item.source().len() < 6 && !item.is_list())
            });
            json.items("regions", |item| {
                budget.check()?;
                match item.text() {
                    _ if is_flat && !item.is_list() => label(item).map(|label| vec![label]),
                    Some(text) => Ok(labels_in(&text)),
                    None => item.items("a row of regions", label),
                }
            })?
        }
    };
    // One line, or a label to a line, has no rows to be uneven.
    let has_rows = rows.len() > 1 && rows.iter().any(|row| row.len() > 1);
    let is_width = |&width: &usize| rows.iter().filter(|row| row.len() == width).count() * 2 > rows.len();
    let width = rows.iter().map(Vec::len).take(3).find(is_width).unwrap_or(rows.len());
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| has_rows && row.len() != width) {
        let others = if width == rows.len() {
            format!("there are {width} rows")
        } else {
            format!("others have {width}")
        };
        let detail =
            format!("row {} of `regions` has {}, but {others}", index + 1, counted(row.len(), "label"));
        let error = Error::rules(detail);
        return Err(if json.is_list() { error.within(index) } else { error });
    }
    let labels = rows.iter().flatten();
    let mut numbers = std::collections::HashMap::new();
    let labels = labels.enumerate().map(|(cell, label)| *numbers.entry(label).or_insert(cell));
    Ok((Regions(labels.collect()), (has_rows && width != rows.len()).then_some(width)))
}

/// Separated words such as `10 10 11`, or else a character each, as in `AAB ABB`.
fn labels_in(text: &str) -> Vec<String> {
    let words = || {
        text.split(|c: char| c.is_whitespace() || ",;|".contains(c))
            .filter(|word| !word.is_empty())
            .take(1000)
    };
    match words().count() >= 4 && words().all(|word| word.chars().count() <= 2) {
        true => words().map(String::from).collect(),
        false => words().flat_map(str::chars).take(1000).map(String::from).collect(),
    }
}
