//! The options that every operation has, and the parser of any option.

use crate::budget::Budget;
use crate::error::Error;
use crate::fields::{Field, Limits, Named};
use crate::format::{
    FEWEST_ROWS, Notation, Value, read_candidates, read_cell_option, read_puzzle, read_rules,
};
use crate::generate::Variant;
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
    let inside = |error: Error| error.within(name);
    let whole_number = || {
        let number = value.whole_number().filter(|&number| limits.allow(number));
        number.ok_or_else(|| value.refuse(name, &limits.to_string()))
    };
    match slot {
        Slot::Flag(flag) => *flag = value.flag().ok_or_else(|| value.refuse(name, "true or false"))?,
        Slot::Count(count) => *count = whole_number()?,
        Slot::Integer(integer) => *integer = Some(whole_number()?),
        Slot::Number(number) => *number = Some(value.number().ok_or_else(|| value.refuse(name, "a number"))?),
        Slot::Text(text) if takes_digits && value.text().is_none() => {
            *text = Some(
                value
                    .digits()
                    .ok_or_else(|| value.refuse(name, "a string, or a whole number of 0 or more"))?
                    .into(),
            );
        }
        Slot::Text(text) => *text = Some(value.text().ok_or_else(|| value.refuse(name, "a string"))?.into()),
        Slot::Choice(choice) => {
            let chosen = value.text().and_then(|id| choice.choose(&id));
            chosen.ok_or_else(|| value.refuse(name, &format!("one of {}", choice.ids().join(", "))))?;
        }
        Slot::Variants(variants) => {
            let listed = || {
                value
                    .json()
                    .ok()?
                    .list()?
                    .into_iter()
                    .map(|id| Some(id.text()?.into_owned()))
                    .collect::<Option<Vec<_>>>()
            };
            let ids = listed().or_else(|| Some(value.text()?.split(',').map(String::from).collect()));
            let named = |id: &String| Variant::ALL.iter().copied().find(|variant| variant.id() == id.trim());
            let expected =
                format!("one or more of {}, with commas between them", None::<Variant>.ids().join(", "));
            *variants = ids
                .and_then(|ids| ids.iter().map(named).collect())
                .ok_or_else(|| value.refuse(name, &expected))?;
        }
        Slot::Grid(grid) => {
            let named =
                |error: Error| Error { detail: format!("in `{name}`, {}", error.detail), ..inside(error) };
            *grid = Some(read_puzzle(value, name, notation, budget).map_err(named)?);
        }
        Slot::Rules(rules) => {
            *rules = value.json().and_then(|json| read_rules(json, budget)).map_err(inside)?
        }
        Slot::Cell(cell) => *cell = Some(read_cell_option(value).map_err(inside)?),
        Slot::Candidates(all) => {
            *all = value.json().and_then(|json| read_candidates(json, name)).map_err(inside)?
        }
    }
    Ok(())
}
