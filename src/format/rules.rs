//! The `rules` option. Whether the rules fit a grid is for each rule to say.

use std::str::FromStr;
use std::sync::LazyLock;

use super::cells::{member, read_cell, whole_number};
use super::raw_json::{Json, Members, whole};
use super::value::Value;
use crate::error::{Error, ErrorKind, counted};
use crate::fields::Named;
use crate::model::{BoxShape, Cell};
use crate::rules::{
    Cage, Constraint, ConstraintKind, Layout, MOST_LEVELS, MOST_TUPLES, Regions, RuleSlot, Rules,
};

/// The keys of `rules`.
pub fn names() -> &'static [&'static str] {
    static NAMES: LazyLock<Vec<&str>> =
        LazyLock::new(|| Rules::default().fields().iter().map(|rule| rule.name).collect());
    &NAMES
}

/// Reads the JSON of the API's `rules`.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(json: &str) -> Result<Self, Error> {
        Value::of_file(json.as_bytes(), "rules")?.json().and_then(read_rules)
    }
}

pub fn read_rules(json: Json) -> Result<Rules, Error> {
    let members = json.object("`rules`", names())?;
    let (mut rules, mut regions_width) = (Rules::default(), None);
    for rule in rules.fields() {
        if let Some(value) = member(&members, rule.name) {
            read_rule(rule.name, rule.slot, value, &mut regions_width)
                .map_err(|error| error.within(rule.name))?;
        }
    }
    Ok(Rules { regions_width, ..rules })
}

fn read_rule(
    name: &str,
    slot: RuleSlot,
    value: Json,
    regions_width: &mut Option<usize>,
) -> Result<(), Error> {
    match slot {
        RuleSlot::Flag(is_on) => {
            let refuse = || Error::request(format!("`{name}` must be true or false, not {value}"));
            *is_on = value.boolean().ok_or_else(refuse)?;
        }
        RuleSlot::Shape(shape) => {
            let sides = value.object(&format!("`{name}`"), &["rows", "cols"])?;
            *shape =
                Some(BoxShape { rows: whole_number(&sides, "rows")?, cols: whole_number(&sides, "cols")? });
        }
        RuleSlot::Digit(digit) => {
            let refuse = || Error::request(format!("`{name}` must be a whole number up to 25, not {value}"));
            *digit =
                Some(value.whole_number().ok_or_else(refuse).map_err(as_bad_rule(value.number().is_some()))?);
        }
        RuleSlot::Layout(layout) => *layout = Some(read_layout(value)?),
        RuleSlot::Regions(regions) => {
            let (labels, width) = read_regions(value)?;
            (*regions, *regions_width) = (Some(labels), width);
        }
        RuleSlot::Cages(cages) => *cages = value.items(name, read_cage)?,
        RuleSlot::Constraints(constraints) => {
            *constraints = value.items(name, |json| read_constraint(json, 0))?
        }
    }
    Ok(())
}

fn read_layout(json: Json) -> Result<Layout, Error> {
    let layout = match json.text() {
        None => Layout::Grids(json.items("layout", read_named_cell)?),
        Some(name) => {
            let named = Layout::NAMED.into_iter().find(|named| named.0 == name).map(|named| named.1);
            let known = || Layout::NAMED.map(|named| named.0).join(", ");
            named.ok_or_else(|| {
                Error::rules(format!(
                    "no layout is called {json}; give one of {}, or a list of top left cells",
                    known()
                ))
            })?
        }
    };
    // The grid is read by it.
    layout.extent().map(|_| layout)
}

fn read_cage(json: Json) -> Result<Cage, Error> {
    let cage = json.object("a cage", &["sum", "cells"])?;
    let cells = member(&cage, "cells").ok_or_else(|| Error::request("the field `cells` is missing"))?;
    Ok(Cage { cells: read_cells(cells)?, sum: amount(&cage, "sum")? })
}

/// `level` counts the `any`s around it.
fn read_constraint(json: Json, level: usize) -> Result<Constraint, Error> {
    let known = ["rule", "cells", "value", "digits", "bulb", "weights", "tuples", "pattern", "of", "label"];
    let fields = json.object("a constraint", &known)?;
    let needed = |name: &str| {
        member(&fields, name).ok_or_else(|| Error::rules(format!("a constraint needs `{name}`")).within(name))
    };
    let rule = needed("rule")?;
    let id = rule.text();
    let kind = id.as_deref().and_then(ConstraintKind::named).ok_or_else(|| {
        let known: Vec<&str> = ConstraintKind::ALL.iter().map(|kind| kind.id()).collect();
        let error =
            Error::request(format!("no rule is called {rule}; the known ones are {}", known.join(", ")));
        as_bad_rule(id.is_some())(error).within("rule")
    })?;
    let text = |name: &str| {
        let refuse = |json: Json| Error::request(format!("`{name}` must be a string, not {json}"));
        optional(&fields, name, |json| json.text().map(String::from).ok_or_else(|| refuse(json)))
    };
    let weights = optional(&fields, "weights", |weights| weights.items("weights", read_weight))?;
    let below_zero =
        member(&fields, "value").and_then(|value| whole(-value.number()?)).filter(|&value| value > 0);
    let below_zero = below_zero.filter(|_| weights.is_some());
    let read_lists = |lists: Json| match level {
        MOST_LEVELS => Err(Error::rules(format!("`any` may be nested {MOST_LEVELS} deep at most"))),
        _ if lists.is_list() && lists.list().is_none() => {
            Err(Error::rules("`of` has thousands of lists, which is over its limit"))
        }
        _ => lists.items("of", |list| match list.is_list() {
            true => list.items("of", |json| read_constraint(json, level + 1)),
            false => {
                Err(Error::request(format!("`of` is a list of lists of constraints, but it has {list}")))
            }
        }),
    };
    Ok(Constraint {
        rule: kind,
        cells: if kind.takes("of") { member(&fields, "cells") } else { Some(needed("cells")?) }
            .map_or(Ok(Vec::new()), read_cells)?,
        value: if below_zero.is_some() { below_zero } else { amount(&fields, "value")? },
        is_negative: below_zero.is_some(),
        digits: optional(&fields, "digits", |digits| digits.items("digits", read_digit))?.unwrap_or_default(),
        bulb: amount(&fields, "bulb")?,
        weights,
        tuples: optional(&fields, "tuples", read_tuples)?,
        pattern: text("pattern")?,
        of: optional(&fields, "of", read_lists)?,
        label: text("label")?,
    })
}

fn optional<T>(
    fields: &Members,
    name: &str,
    read: impl Fn(Json) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    member(fields, name).map(read).transpose().map_err(|error| error.within(name))
}

fn read_digit(json: Json) -> Result<u8, Error> {
    let refuse = || as_bad_rule(json.number().is_some())(Error::request(format!("{json} isn't a digit")));
    json.whole_number().and_then(|digit| digit.try_into().ok()).ok_or_else(refuse)
}

fn read_weight(json: Json) -> Result<i32, Error> {
    let refuse =
        || as_bad_rule(json.number().is_some())(Error::request(format!("{json} isn't a whole number")));
    json.number().filter(|weight| weight.fract() == 0.0).map(|weight| weight as i32).ok_or_else(refuse)
}

/// There may be more of them than any other list has.
fn read_tuples(json: Json) -> Result<Vec<Vec<u8>>, Error> {
    let mut tuples = Vec::new();
    json.for_each(|tuple| {
        tuples.push(tuple);
        tuples.len() <= MOST_TUPLES
    });
    if !json.is_list() {
        return Err(Error::request(format!("`tuples` must be a list of lists of digits, not {json}")));
    } else if tuples.len() > MOST_TUPLES {
        return Err(Error::rules(format!("a `table` has more than the limit of {MOST_TUPLES} `tuples`")));
    }
    let read = |(place, tuple): (usize, Json)| {
        tuple.items("tuples", read_digit).map_err(|error| error.within(place))
    };
    tuples.into_iter().enumerate().map(read).collect()
}

fn read_named_cell(cell: Json) -> Result<Cell, Error> {
    read_cell(cell).map_err(as_bad_rule(cell.text().is_some() || cell.source().contains('-')))
}

fn read_cells(cells: Json) -> Result<Vec<Cell>, Error> {
    cells.items("cells", read_named_cell).map_err(|error| error.within("cells"))
}

/// A whole number that may be absent.
fn amount(fields: &Members, name: &str) -> Result<Option<usize>, Error> {
    let read = |value: Json| whole_number(fields, name).map_err(as_bad_rule(value.number().is_some()));
    member(fields, name).map(read).transpose()
}

/// A value of the right type that makes no sense is a bad rule, and not a bad request.
fn as_bad_rule(has_right_type: bool) -> impl Fn(Error) -> Error {
    move |error| if has_right_type { Error { kind: ErrorKind::InvalidRules, ..error } } else { error }
}

/// A label for each cell: as rows, as strings of a row each, as a flat list, or as one string. With them
/// comes the width of rows that make no square.
fn read_regions(json: Json) -> Result<(Regions, Option<usize>), Error> {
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
            json.items("regions", |item| match item.text() {
                _ if is_flat && !item.is_list() => label(item).map(|label| vec![label]),
                Some(text) => Ok(labels_in(&text)),
                None => item.items("a row of regions", label),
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
    let labels = rows.concat();
    let mut numbers = std::collections::HashMap::new();
    let labels = labels.iter().enumerate().map(|(cell, label)| *numbers.entry(label).or_insert(cell));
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
