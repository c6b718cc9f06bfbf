//! The options that every operation has, and the parser of any option.

use crate::budget::Budget;
use crate::error::Error;
use crate::fields::{Field, Limits, Named};
use crate::format::{
    FEWEST_ROWS, Notation, Puzzle, Value, read_candidates, read_cell_option, read_puzzle, read_rules,
};
use crate::generate::Variant;
use crate::generate::suggest::ClueSource;
use crate::model::SIZES;
use crate::ops::options::{Choice, Slot, options};
use crate::rules::Rules;

options! {
    /// How the grids of a request are written.
    pub struct Writing {
        /// The number of rows, where the text alone doesn't tell. Only a `latin` rectangle has fewer than 4.
        [limits(Limits::Between(FEWEST_ROWS..=*SIZES.end()))]
        size: Option<usize>,
        /// The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.
        [limits(Limits::Between(SIZES))]
        symbols: Option<String>,
    }
}

impl Writing {
    pub fn notation(&self, rules: &Rules) -> Result<Notation, Error> {
        Notation::new(self.size, self.symbols.as_deref(), rules)
    }
}

options! {
    pub struct Timing {
        /// How long the work may take, from the end of the body. It is lowered to the server's maximum.
        [limits(Limits::Between(1..=usize::MAX))]
        time_limit_ms: Option<usize>,
    }
}

/// Gives an option its value. Grids are read in `notation`.
pub fn set(field: Field<Slot>, value: &Value, notation: &Notation, budget: &Budget) -> Result<(), Error> {
    let Field { name, limits, slot, takes_digits, .. } = field;
    let within_option = |error: Error| error.within(name);
    match slot {
        Slot::Flag(flag) => *flag = value.flag().ok_or_else(|| value.refuse(name, "true or false"))?,
        Slot::Count(count) => *count = read_whole_number(value, name, &limits)?,
        Slot::Integer(integer) => *integer = Some(read_whole_number(value, name, &limits)?),
        Slot::Number(number) => *number = Some(value.number().ok_or_else(|| value.refuse(name, "a number"))?),
        Slot::Text(text) => *text = Some(read_text(value, name, takes_digits)?),
        Slot::Choice(choice) => choose(choice, value, name)?,
        Slot::Variants(variants) => *variants = read_list(value, name, Variant::ALL, Variant::id)?,
        Slot::ClueSources(sources) => *sources = read_list(value, name, &ClueSource::all(), ClueSource::id)?,
        Slot::Grid(grid) => *grid = Some(read_grid(value, name, notation, budget)?),
        // Whatever isn't a string is searched as the JSON that it was written in.
        Slot::Submission(answer) => *answer = Some(value.text().as_deref().unwrap_or(value.source()).into()),
        Slot::Cell(cell) => *cell = Some(read_cell_option(value).map_err(within_option)?),
        Slot::Rules(rules) => {
            let json = value.json().map_err(within_option)?;
            *rules = read_rules(json, budget).map_err(within_option)?;
        }
        Slot::Candidates(candidates) => {
            let json = value.json().map_err(within_option)?;
            *candidates = read_candidates(json, name).map_err(within_option)?;
        }
    }
    Ok(())
}

fn read_whole_number(value: &Value, name: &str, limits: &Limits) -> Result<usize, Error> {
    match value.whole_number() {
        Some(number) if limits.allow(number) => Ok(number),
        _ => Err(value.refuse(name, &limits.to_string())),
    }
}

/// Reads a string. If the option `takes_digits`, a whole number will do, and stands for its digits.
fn read_text(value: &Value, name: &str, takes_digits: bool) -> Result<String, Error> {
    if let Some(text) = value.text() {
        return Ok(text.into());
    }
    if !takes_digits {
        return Err(value.refuse(name, "a string"));
    }
    let digits =
        value.digits().ok_or_else(|| value.refuse(name, "a string, or a whole number of 0 or more"))?;
    Ok(digits.into())
}

/// Gives a `choice` the value whose id was sent.
fn choose(choice: &mut dyn Choice, value: &Value, name: &str) -> Result<(), Error> {
    if let Some(id) = value.text()
        && choice.choose(&id)
    {
        return Ok(());
    }
    Err(value.refuse(name, &format!("one of {}", choice.ids().join(", "))))
}

/// Reads some of the `offered` values from a JSON list of their ids, or from one text with commas between them.
fn read_list<T: Copy>(
    value: &Value,
    name: &str,
    offered: &[T],
    id_of: fn(T) -> &'static str,
) -> Result<Vec<T>, Error> {
    let refusal = || {
        let ids: Vec<&str> = offered.iter().copied().map(id_of).collect();
        let expected = format!("one or more of {}, with commas between them", ids.join(", "));
        value.refuse(name, &expected)
    };
    let ids = match list_of_strings(value) {
        Some(ids) => ids,
        None => value.text().ok_or_else(refusal)?.split(',').map(String::from).collect(),
    };
    let mut values = Vec::new();
    for id in ids {
        values.push(offered.iter().copied().find(|&each| id_of(each) == id.trim()).ok_or_else(refusal)?);
    }
    Ok(values)
}

/// The items of a value, if it is a JSON list that has only strings.
fn list_of_strings(value: &Value) -> Option<Vec<String>> {
    let mut strings = Vec::new();
    for item in value.json().ok()?.list()? {
        strings.push(item.text()?.into_owned());
    }
    Some(strings)
}

/// Reads an option that is a grid. An error names the option, so that it isn't taken for one about the main grid.
fn read_grid(
    value: &Value,
    name: &'static str,
    notation: &Notation,
    budget: &Budget,
) -> Result<Puzzle, Error> {
    read_puzzle(value, name, notation, budget).map_err(|error| {
        let detail = format!("in `{name}`, {}", error.detail);
        Error { detail, ..error.within(name) }
    })
}
