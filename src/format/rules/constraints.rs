//! The list `constraints`.

use super::{RulesReader, amount, as_bad_rule};
use crate::error::Error;
use crate::fields::Named;
use crate::format::cells::member;
use crate::format::raw_json::{Json, Members, whole};
use crate::rules::{Constraint, ConstraintKind, MOST_LEVELS, MOST_TUPLES, Tuples};

const FIELDS: [&str; 10] =
    ["rule", "cells", "value", "digits", "bulb", "weights", "tuples", "pattern", "of", "label"];
const TUPLES_PER_CHECK: usize = 64;

impl RulesReader<'_> {
    /// `level` counts the `any`s around it.
    pub(super) fn read_constraint(&mut self, json: Json, level: usize) -> Result<Constraint, Error> {
        self.budget.check()?;
        let fields = json.object("a constraint", &FIELDS)?;
        let kind = read_kind(needed(&fields, "rule")?)?;
        let weights = optional(&fields, "weights", |weights| weights.items("weights", read_weight))?;
        let cells = if kind.takes("of") { member(&fields, "cells") } else { Some(needed(&fields, "cells")?) };
        let below_zero = if weights.is_some() { amount_below_zero(&fields) } else { None };
        Ok(Constraint {
            rule: kind,
            cells: cells.map_or(Ok(Vec::new()), |cells| self.read_cells(cells))?,
            value: if below_zero.is_some() { below_zero } else { amount(&fields, "value")? },
            is_negative: below_zero.is_some(),
            digits: optional(&fields, "digits", |digits| digits.items("digits", read_digit))?
                .unwrap_or_default(),
            bulb: amount(&fields, "bulb")?,
            weights,
            tuples: optional(&fields, "tuples", |tuples| self.read_tuples(tuples))?,
            pattern: optional_text(&fields, "pattern")?,
            of: optional(&fields, "of", |lists| self.read_alternatives(lists, level))?,
            label: optional_text(&fields, "label")?,
        })
    }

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

    /// There may be more of them than any other list has.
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
        let read = |(place, tuple): (usize, Json)| {
            if place % TUPLES_PER_CHECK == 0 {
                self.budget.check()?;
            }
            tuple.items("tuples", read_digit).map_err(|error| error.within(place))
        };
        tuples.into_iter().enumerate().map(read).collect()
    }
}

fn read_kind(rule: Json) -> Result<ConstraintKind, Error> {
    let id = rule.text();
    id.as_deref().and_then(ConstraintKind::named).ok_or_else(|| {
        let known: Vec<&str> = ConstraintKind::ALL.iter().map(|kind| kind.id()).collect();
        let error =
            Error::request(format!("no rule is called {rule}; the known ones are {}", known.join(", ")));
        as_bad_rule(id.is_some())(error).within("rule")
    })
}

/// How far below 0 the `value` is, if it is a negative whole number.
fn amount_below_zero(fields: &Members) -> Option<usize> {
    let value = member(fields, "value")?.number()?;
    if value < 0.0 { whole(-value) } else { None }
}

fn needed<'a>(fields: &Members<'a>, name: &str) -> Result<Json<'a>, Error> {
    member(fields, name).ok_or_else(|| Error::rules(format!("a constraint needs `{name}`")).within(name))
}

fn optional_text(fields: &Members, name: &str) -> Result<Option<String>, Error> {
    let refuse = |json: Json| Error::request(format!("`{name}` must be a string, not {json}"));
    optional(fields, name, |json| json.text().map(String::from).ok_or_else(|| refuse(json)))
}

fn optional<T>(
    fields: &Members,
    name: &str,
    read: impl FnOnce(Json) -> Result<T, Error>,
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
