//! The list `constraints`.

use super::{RulesReader, amount, as_bad_rule_if};
use crate::error::Error;
use crate::fields::Named;
use crate::format::cells::member;
use crate::format::raw_json::{Json, Members, whole};
use crate::rules::{Constraint, ConstraintKind, MOST_LEVELS, MOST_TUPLES, Tuples};

const FIELDS: [&str; 10] =
    ["rule", "cells", "value", "digits", "bulb", "weights", "tuples", "pattern", "of", "label"];
/// Reading a tuple is so quick that the budget is checked only once in this many.
const TUPLES_PER_CHECK: usize = 64;

impl RulesReader<'_> {
    /// Reads one constraint. `level` counts the `any`s around it.
    pub(super) fn read_constraint(&mut self, json: Json, level: usize) -> Result<Constraint, Error> {
        self.budget.check()?;
        let fields = json.object("a constraint", &FIELDS)?;
        let kind = read_kind(needed(&fields, "rule")?)?;
        let weights = optional(&fields, "weights", |weights| weights.items("weights", read_weight))?;
        let cells = match member(&fields, "cells") {
            Some(cells) => self.read_cells(cells)?,
            // A choice among other constraints needs no cells of its own.
            None if kind.takes("of") => Vec::new(),
            None => return Err(missing("cells")),
        };
        // Only a weighted sum can be negative.
        let below_zero = if weights.is_some() { amount_below_zero(&fields) } else { None };
        let value = if below_zero.is_some() { below_zero } else { amount(&fields, "value")? };
        let digits = optional(&fields, "digits", |digits| digits.items("digits", read_digit))?;
        Ok(Constraint {
            rule: kind,
            cells,
            value,
            is_negative: below_zero.is_some(),
            digits: digits.unwrap_or_default(),
            bulb: amount(&fields, "bulb")?,
            weights,
            tuples: optional(&fields, "tuples", |tuples| self.read_tuples(tuples))?,
            pattern: optional_text(&fields, "pattern")?,
            of: optional(&fields, "of", |lists| self.read_alternatives(lists, level))?,
            label: optional_text(&fields, "label")?,
        })
    }

    /// Reads the field `of`: lists of constraints, of which one must hold. `level` counts the `any`s around its own.
    fn read_alternatives(&mut self, lists: Json, level: usize) -> Result<Vec<Vec<Constraint>>, Error> {
        if level == MOST_LEVELS {
            return Err(Error::rules(format!("`any` may be nested {MOST_LEVELS} deep at most")));
        }
        if lists.is_list() && lists.list().is_none() {
            return Err(Error::rules("`of` has thousands of lists, which is over its limit"));
        }
        lists.items("of", |list| {
            if !list.is_list() {
                return Err(Error::request(format!(
                    "`of` is a list of lists of constraints, but it has {list}"
                )));
            }
            list.items("of", |json| self.read_constraint(json, level + 1))
        })
    }

    /// Reads the `tuples` of a table, which may be more than [`Json::list`] allows.
    fn read_tuples(&self, json: Json) -> Result<Tuples, Error> {
        if !json.is_list() {
            return Err(Error::request(format!("`tuples` must be a list of lists of digits, not {json}")));
        }
        let mut tuples = Vec::new();
        json.for_each(|tuple| {
            tuples.push(tuple);
            tuples.len() <= MOST_TUPLES
        });
        if tuples.len() > MOST_TUPLES {
            return Err(Error::rules(format!("a `table` has more than the limit of {MOST_TUPLES} `tuples`")));
        }
        let read_tuple = |(place, tuple): (usize, Json)| {
            if place % TUPLES_PER_CHECK == 0 {
                self.budget.check()?;
            }
            tuple.items("tuples", read_digit).map_err(|error| error.within(place))
        };
        tuples.into_iter().enumerate().map(read_tuple).collect()
    }
}

/// Reads the field `rule`, which is the id of a kind of constraint.
fn read_kind(rule: Json) -> Result<ConstraintKind, Error> {
    let id = rule.text();
    if let Some(kind) = id.as_deref().and_then(ConstraintKind::named) {
        return Ok(kind);
    }
    let known: Vec<&str> = ConstraintKind::ALL.iter().map(|kind| kind.id()).collect();
    let error = Error::request(format!("no rule is called {rule}; the known ones are {}", known.join(", ")));
    Err(as_bad_rule_if(id.is_some(), error).within("rule"))
}

/// How far below 0 the `value` is, if it is a negative whole number.
fn amount_below_zero(fields: &Members) -> Option<usize> {
    let value = member(fields, "value")?.number()?;
    if value < 0.0 { whole(-value) } else { None }
}

fn needed<'a>(fields: &Members<'a>, name: &str) -> Result<Json<'a>, Error> {
    member(fields, name).ok_or_else(|| missing(name))
}

fn missing(name: &str) -> Error {
    Error::rules(format!("a constraint needs `{name}`")).within(name)
}

/// Reads the string in the field `name`, if there is such a field.
fn optional_text(fields: &Members, name: &str) -> Result<Option<String>, Error> {
    optional(fields, name, |json| match json.text() {
        Some(text) => Ok(text.into_owned()),
        None => Err(Error::request(format!("`{name}` must be a string, not {json}"))),
    })
}

/// Reads the field `name`, if there is one. An error points to it.
fn optional<T>(
    fields: &Members,
    name: &str,
    read: impl FnOnce(Json) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    let Some(json) = member(fields, name) else { return Ok(None) };
    read(json).map(Some).map_err(|error| error.within(name))
}

fn read_digit(json: Json) -> Result<u8, Error> {
    match json.whole_number().map(u8::try_from) {
        Some(Ok(digit)) => Ok(digit),
        _ => Err(as_bad_rule_if(json.number().is_some(), Error::request(format!("{json} isn't a digit")))),
    }
}

fn read_weight(json: Json) -> Result<i32, Error> {
    match json.number() {
        Some(weight) if weight.fract() == 0.0 => Ok(weight as i32),
        number => {
            Err(as_bad_rule_if(number.is_some(), Error::request(format!("{json} isn't a whole number"))))
        }
    }
}
