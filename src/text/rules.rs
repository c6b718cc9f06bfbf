//! The `rules` option. Whether the rules fit a grid is for each rule to say.

use std::sync::Arc;

use super::Document;
use super::cells::{member, read_cell, whole_number};
use super::error::{ErrorKind, ReadError, counted};
use super::json::Json;
use crate::puzzle::RuleSet;
use crate::puzzle::rules::{BoxShape, Cage, Cages, Diagonals, Moves, Regions, Rule, Windows};

pub const FIELDS: [&str; 7] = ["box", "regions", "diagonals", "windows", "anti_knight", "anti_king", "cages"];

/// Reads a file of rules: the value of `rules`, or an object with just that field.
pub fn parse_rules(file: &[u8]) -> Result<RuleSet, ReadError> {
    let file = Document::transcode(file);
    let json = Json::parse(file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&file))?;
    read_rules(
        json.object("rules", &["rules"]).ok().and_then(|outer| member(&outer, "rules")).unwrap_or(json),
    )
}

pub fn read_rules(json: Json) -> Result<RuleSet, ReadError> {
    let mut members = json.object("`rules`", &FIELDS)?;
    // The order of the rules steers the search, and that of a JSON object must not.
    members.sort_by_key(|(name, _)| FIELDS.iter().position(|known| known == name));
    let mut rules = RuleSet::default();
    for (name, value) in members {
        read_rule(&name, value, &mut rules).map_err(|error| error.within(name))?;
    }
    Ok(rules)
}

fn read_rule(name: &str, value: Json, rules: &mut RuleSet) -> Result<(), ReadError> {
    let switched = |rule: Arc<dyn Rule>| match value.boolean() {
        Some(is_on) => Ok(is_on.then_some(rule)),
        None => Err(ReadError::request(format!("`{name}` must be true or false, not {value}"))),
    };
    match name {
        "box" => {
            let shape = value.object("`box`", &["rows", "cols"])?;
            rules.box_shape =
                Some(BoxShape { rows: whole_number(&shape, "rows")?, cols: whole_number(&shape, "cols")? });
        }
        "regions" => rules.regions = Some(Arc::new(read_regions(value)?)),
        "diagonals" => rules.extras.extend(switched(Arc::new(Diagonals))?),
        "windows" => rules.extras.extend(switched(Arc::new(Windows))?),
        "anti_knight" => rules.extras.extend(switched(Arc::new(Moves::KNIGHT))?),
        "anti_king" => rules.extras.extend(switched(Arc::new(Moves::KING))?),
        _ => {
            let cages = value.items("cages", read_cage)?;
            if !cages.is_empty() {
                rules.extras.push(Arc::new(Cages(cages)));
            }
        }
    }
    Ok(())
}

fn read_cage(json: Json) -> Result<Cage, ReadError> {
    let cage = json.object("a cage", &["sum", "cells"])?;
    let cells = member(&cage, "cells").ok_or_else(|| ReadError::request("the field `cells` is missing"))?;
    let read = |cell: Json| {
        read_cell(cell).map_err(as_bad_rule(cell.text().is_some() || cell.source().contains('-')))
    };
    let sum = member(&cage, "sum")
        .map(|sum| whole_number(&cage, "sum").map_err(as_bad_rule(sum.number().is_some())));
    Ok(Cage {
        cells: cells.items("cells", read).map_err(|error| error.within("cells"))?,
        sum: sum.transpose()?,
    })
}

/// A value of the right type that makes no sense is a bad rule, and not a bad request.
fn as_bad_rule(has_right_type: bool) -> impl Fn(ReadError) -> ReadError {
    move |error| if has_right_type { ReadError { kind: ErrorKind::Rules, ..error } } else { error }
}

/// A label for each cell: as rows, as strings of a row each, as a flat list, or as one string.
fn read_regions(json: Json) -> Result<Regions, ReadError> {
    let label = |json: Json| match json.text() {
        Some(text) => Ok(text.into_owned()),
        None => json
            .number()
            .map(|number| number.to_string())
            .ok_or_else(|| ReadError::request(format!("a label is a number or a string, not {json}"))),
    };
    let rows: Vec<Vec<String>> = match json.text() {
        Some(text) => text.lines().map(labels_in).filter(|row| !row.is_empty()).take(1000).collect(),
        None => {
            let is_flat = json.list().is_some_and(|items| {
                items.len() > 25 || items.iter().all(|item| item.source().len() < 6 && !item.is_list())
            });
            json.items("regions", |item| match item.text() {
                _ if is_flat && !item.is_list() => label(item).map(|label| vec![label]),
                Some(text) => Ok(labels_in(&text)),
                None => item.items("a row of regions", label),
            })?
        }
    };
    // One line, or a label to a line, has no rows to be uneven.
    let has_rows = rows.len() > 1 && rows.iter().any(|row| row.len() > 1);
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| has_rows && row.len() != rows.len()) {
        let detail = format!(
            "row {} of `regions` has {}, but there are {} rows",
            index + 1,
            counted(row.len(), "label"),
            rows.len()
        );
        let error = ReadError::new(ErrorKind::Rules, detail);
        return Err(if json.is_list() { error.within(index) } else { error });
    }
    let labels = rows.concat();
    let mut numbers = std::collections::HashMap::new();
    Ok(Regions {
        labels: labels
            .iter()
            .enumerate()
            .map(|(cell, label)| *numbers.entry(label).or_insert(cell))
            .collect(),
    })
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
