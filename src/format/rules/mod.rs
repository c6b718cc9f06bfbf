//! The `rules` option. Whether the rules fit a grid is for each rule to say.

mod cages;
mod constraints;
mod pairs;
mod regions;

use std::str::FromStr;
use std::sync::LazyLock;

use self::pairs::Pairs;
use self::regions::read_regions;
use super::cells::{member, read_cell, whole_number};
use super::raw_json::{Json, Members};
use super::value::Value;
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::model::{BoxShape, Cell};
use crate::rules::{Constraint, Layout, RuleSlot, Rules};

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
        read_rules(Value::of_file(json.as_bytes(), "rules")?.json()?, &Budget::unlimited())
    }
}

/// An error points into `json`.
pub fn read_rules(json: Json, budget: &Budget) -> Result<Rules, Error> {
    read_members(&json.object("`rules`", names())?, budget)
}

/// Reads the field `rules` of a request or a record, with the keys that stand `beside` it as if they were inside.
/// An error points into the request.
pub fn read_rules_with(inside: Option<Json>, beside: &Members, budget: &Budget) -> Result<Rules, Error> {
    let mut members = match inside {
        Some(json) => json.object("`rules`", names()).map_err(|error| error.within("rules"))?,
        None => Vec::new(),
    };
    for (name, value) in beside {
        if member(&members, name).is_some() {
            return Err(
                Error::request(format!("`{name}` is given twice; keep the one inside `rules`")).within(name)
            );
        }
        members.push((name.clone(), *value));
    }
    read_members(&members, budget).map_err(|error| {
        let key = error.pointer().and_then(|pointer| pointer.split('/').nth(1));
        let is_beside = key.is_some_and(|key| member(beside, key).is_some());
        if is_beside { error } else { error.within("rules") }
    })
}

/// Whether `[row, col]` counts from 0 or from 1 is known only once all cells have been seen, so rules that have
/// no index 0 are read again.
fn read_members(members: &Members, budget: &Budget) -> Result<Rules, Error> {
    let mut reader = RulesReader::new(Pairs::counted_from(0), budget);
    let rules = reader.read(members)?;
    if !reader.pairs.may_count_from_one() {
        return Ok(rules);
    }
    let mut reader = RulesReader::new(Pairs::counted_from(1), budget);
    let rules = reader.read(members)?;
    Ok(Rules { farthest_pairs: reader.pairs.farthest().into_iter().collect(), ..rules })
}

struct RulesReader<'a> {
    pairs: Pairs,
    regions_width: Option<usize>,
    /// The cages that have an operator, which are constraints to us.
    calcudoku_cages: Vec<Constraint>,
    budget: &'a Budget,
}

impl<'a> RulesReader<'a> {
    fn new(pairs: Pairs, budget: &'a Budget) -> Self {
        Self { pairs, regions_width: None, calcudoku_cages: Vec::new(), budget }
    }

    fn read(&mut self, members: &Members) -> Result<Rules, Error> {
        let mut rules = Rules::default();
        for rule in rules.fields() {
            if let Some(value) = member(members, rule.name) {
                self.read_rule(rule.name, rule.slot, value).map_err(|error| error.within(rule.name))?;
            }
        }
        rules.constraints.append(&mut self.calcudoku_cages);
        Ok(Rules { regions_width: self.regions_width, ..rules })
    }

    fn read_rule(&mut self, name: &str, slot: RuleSlot, value: Json) -> Result<(), Error> {
        match slot {
            RuleSlot::Flag(is_on) => {
                let refuse = || Error::request(format!("`{name}` must be true or false, not {value}"));
                *is_on = value.boolean().ok_or_else(refuse)?;
            }
            RuleSlot::Shape(shape) => {
                let sides = value.object(&format!("`{name}`"), &["rows", "cols"])?;
                *shape = Some(BoxShape {
                    rows: whole_number(&sides, "rows")?,
                    cols: whole_number(&sides, "cols")?,
                });
            }
            RuleSlot::Digit(digit) => {
                let refuse =
                    || Error::request(format!("`{name}` must be a whole number up to 25, not {value}"));
                *digit = Some(
                    value.whole_number().ok_or_else(refuse).map_err(as_bad_rule(value.number().is_some()))?,
                );
            }
            RuleSlot::Layout(layout) => *layout = Some(self.read_layout(value)?),
            RuleSlot::Regions(regions) => {
                let (labels, width) = read_regions(value, self.budget)?;
                *regions = Some(labels);
                self.regions_width = width;
            }
            RuleSlot::Cages(cages) => *cages = self.read_cages(value)?,
            RuleSlot::Constraints(constraints) => {
                *constraints = value.items(name, |json| self.read_constraint(json, 0))?;
            }
        }
        Ok(())
    }

    fn read_layout(&mut self, json: Json) -> Result<Layout, Error> {
        let layout = match json.text() {
            None => Layout::Grids(json.items("layout", |corner| self.read_cell(corner))?),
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
        // The grid is read by the layout, which therefore must be sound before any rule is compiled.
        layout.extent()?;
        Ok(layout)
    }

    fn read_cell(&mut self, cell: Json) -> Result<Cell, Error> {
        if cell.is_list() {
            return self.pairs.read(cell);
        }
        read_cell(cell).map_err(as_bad_rule(cell.text().is_some() || cell.source().contains('-')))
    }

    fn read_cells(&mut self, cells: Json) -> Result<Vec<Cell>, Error> {
        cells.items("cells", |cell| self.read_cell(cell)).map_err(|error| error.within("cells"))
    }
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
