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

/// Reads the object `rules`. An error points into it.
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
        let key_at_fault = error.pointer().and_then(|pointer| pointer.split('/').nth(1));
        let is_beside = key_at_fault.is_some_and(|key| member(beside, key).is_some());
        if is_beside { error } else { error.within("rules") }
    })
}

/// Reads the members of `rules`. Whether `[row, col]` counts from 0 or from 1 is known only once all cells have been
/// seen, so rules that have no index 0 are read again.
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

/// Reads one set of rules, and keeps what one rule's value tells about the whole.
struct RulesReader<'a> {
    pairs: Pairs,
    /// The width of the rows of `regions`, if they make no square.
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

    /// Reads the `value` of the rule called `name` into its `slot`.
    fn read_rule(&mut self, name: &str, slot: RuleSlot, value: Json) -> Result<(), Error> {
        match slot {
            RuleSlot::Flag(is_on) => *is_on = read_flag(name, value)?,
            RuleSlot::Shape(shape) => *shape = Some(read_box_shape(name, value)?),
            RuleSlot::Digit(digit) => *digit = Some(read_max_digit(name, value)?),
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

    /// Reads a layout's name, or the list of its grids' top left cells.
    fn read_layout(&mut self, json: Json) -> Result<Layout, Error> {
        let layout = match json.text() {
            Some(name) => layout_named(&name).ok_or_else(|| unknown_layout(json))?,
            None => Layout::Grids(json.items("layout", |corner| self.read_cell(corner))?),
        };
        // The grid is read by the layout, which therefore must be sound before any rule is compiled.
        layout.extent()?;
        Ok(layout)
    }

    /// Reads a cell in any of its forms: `[row, col]`, `"r1c5"` or an object.
    fn read_cell(&mut self, cell: Json) -> Result<Cell, Error> {
        if cell.is_list() {
            return self.pairs.read(cell);
        }
        read_cell(cell).map_err(|error| {
            let is_name_or_negative = cell.text().is_some() || cell.source().contains('-');
            as_bad_rule_if(is_name_or_negative, error)
        })
    }

    fn read_cells(&mut self, cells: Json) -> Result<Vec<Cell>, Error> {
        cells.items("cells", |cell| self.read_cell(cell)).map_err(|error| error.within("cells"))
    }
}

fn read_flag(name: &str, value: Json) -> Result<bool, Error> {
    value.boolean().ok_or_else(|| Error::request(format!("`{name}` must be true or false, not {value}")))
}

fn read_box_shape(name: &str, value: Json) -> Result<BoxShape, Error> {
    let sides = value.object(&format!("`{name}`"), &["rows", "cols"])?;
    Ok(BoxShape { rows: whole_number(&sides, "rows")?, cols: whole_number(&sides, "cols")? })
}

/// Reads a whole number, whose range is left for its rule to check.
fn read_max_digit(name: &str, value: Json) -> Result<usize, Error> {
    value.whole_number().ok_or_else(|| {
        let error = Error::request(format!("`{name}` must be a whole number up to 25, not {value}"));
        as_bad_rule_if(value.number().is_some(), error)
    })
}

fn layout_named(name: &str) -> Option<Layout> {
    let (_, layout) = Layout::NAMED.into_iter().find(|&(known, _)| known == name)?;
    Some(layout)
}

fn unknown_layout(name: Json) -> Error {
    let known = Layout::NAMED.map(|(known, _)| known).join(", ");
    Error::rules(format!("no layout is called {name}; give one of {known}, or a list of top left cells"))
}

/// Reads the whole number in the field `name`, if there is such a field.
fn amount(fields: &Members, name: &str) -> Result<Option<usize>, Error> {
    let Some(value) = member(fields, name) else { return Ok(None) };
    whole_number(fields, name).map(Some).map_err(|error| as_bad_rule_if(value.number().is_some(), error))
}

/// Changes the kind of an `error` about a value that `has_right_type`. Such a value makes a bad rule, and not a bad
/// request.
fn as_bad_rule_if(has_right_type: bool, error: Error) -> Error {
    if has_right_type { Error { kind: ErrorKind::InvalidRules, ..error } } else { error }
}
