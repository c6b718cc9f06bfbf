//! Checks that a constraint has the form that its kind needs.

use super::constraint::Constraint;
use super::form::{Shape, Takes};
use crate::error::{Error, counted};
use crate::fields::Named;
use crate::rules::compiler::Compiler;

/// The most cells of one constraint, which is enough to visit every cell of the largest grid.
const MOST_CELLS: usize = 1000;
const LONGEST_LABEL: usize = 500;

impl Constraint {
    /// An error about one of its fields. The `fault` follows the rule's name.
    pub(super) fn refuse<T>(&self, field: &str, fault: &str) -> Result<T, Error> {
        Err(Error::rules(format!("`{}` {fault}", self.rule.id())).within(field))
    }

    /// Checks that its cells are on the board and have its kind's shape, and returns their indices. An error points
    /// into the cells.
    pub(super) fn check_cells(&self, compiler: &Compiler) -> Result<Vec<usize>, Error> {
        let cells = compiler.indices(&self.cells)?;
        let count = cells.len();
        let needs = match self.rule.definition().shape {
            Shape::Two if count != 2 => "two".into(),
            Shape::AtLeast(least) if count < least => format!("{least} or more"),
            Shape::Nested if count == 0 => return Ok(cells),
            Shape::Nested => "none, as those in `of` have their own".into(),
            Shape::RowOrColumn if !compiler.topology.is_row_or_column(&cells) => {
                "a whole row or column, in order".into()
            }
            _ if !(1..=MOST_CELLS).contains(&count) => format!("1 to {MOST_CELLS}"),
            _ => return Ok(cells),
        };
        let id = self.rule.id();
        Err(Error::rules(format!("this `{id}` has {}; it needs {needs}", counted(count, "cell"))))
    }

    /// Checks all its fields but `cells`, and but those that its definition checks by itself.
    pub(super) fn check_fields(&self, max_digit: usize) -> Result<(), Error> {
        self.check_no_stray_field()?;
        self.check_label()?;
        for &takes in self.rule.definition().takes {
            match takes {
                Takes::Own(_) => {}
                Takes::DigitList => self.check_digits(max_digit)?,
                Takes::Bulb => self.check_bulb(max_digit)?,
                _ => self.check_value(takes, max_digit)?,
            }
        }
        Ok(())
    }

    /// Refuses a field that its kind doesn't take.
    fn check_no_stray_field(&self) -> Result<(), Error> {
        let fields = [
            ("value", self.value.is_some()),
            ("digits", !self.digits.is_empty()),
            ("bulb", self.bulb.is_some()),
            ("weights", self.weights.is_some()),
            ("tuples", self.tuples.is_some()),
            ("pattern", self.pattern.is_some()),
            ("of", self.of.is_some()),
        ];
        for (field, is_given) in fields {
            if is_given && !self.rule.takes(field) {
                return self.refuse(field, &format!("takes no `{field}`"));
            }
        }
        Ok(())
    }

    fn check_label(&self) -> Result<(), Error> {
        let Some(label) = &self.label else { return Ok(()) };
        if label.trim().is_empty() || label.chars().count() > LONGEST_LABEL {
            return self.refuse("label", &format!("may have a `label` of 1 to {LONGEST_LABEL} characters"));
        }
        Ok(())
    }

    /// Checks its `value` against the form that its kind `takes`.
    fn check_value(&self, takes: Takes, max_digit: usize) -> Result<(), Error> {
        let refuse = |fault: &str| self.refuse("value", fault);
        let Some(value) = self.value_for(max_digit) else { return refuse("needs a `value`") };
        // A weighted sum may have any total.
        if self.weights.is_some() {
            return Ok(());
        }
        if self.is_negative {
            return refuse("needs a `value` that is a whole number, and not below 0");
        }
        let may_be_zero = matches!(takes, Takes::Total { least: 0 } | Takes::Count { least: 0 });
        match takes {
            Takes::FiveOrTen if value != 5 && value != 10 => {
                refuse(&format!("adds up to 5 or 10, not {value}; `sum` takes any total"))
            }
            Takes::Digit if value > max_digit => {
                refuse(&format!("needs a `value` that is a digit, up to {max_digit}"))
            }
            _ if value == 0 && !may_be_zero => refuse("needs a `value` of 1 or more"),
            _ => Ok(()),
        }
    }

    fn check_digits(&self, max_digit: usize) -> Result<(), Error> {
        if !(1..=MOST_CELLS).contains(&self.digits.len()) {
            return self.refuse("digits", &format!("needs a list of 1 to {MOST_CELLS} `digits`"));
        }
        check_each_digit(&self.digits, max_digit).map_err(|error| error.within("digits"))
    }

    /// Checks that an arrow has a bulb that can be read as a number, and a shaft beside it.
    fn check_bulb(&self, max_digit: usize) -> Result<(), Error> {
        let bulb = self.bulb_length();
        let count = self.cells.len();
        let detail = if bulb == 0 {
            "an arrow's `bulb` has 1 cell or more".into()
        } else if bulb > 1 && max_digit > 9 {
            format!("a `bulb` of several cells is a decimal number, so not for digits up to {max_digit}")
        } else if bulb >= count {
            format!("this `arrow` has {}; it needs more than its bulb", counted(count, "cell"))
        } else {
            return Ok(());
        };
        let field = if self.bulb.is_some() { "bulb" } else { "cells" };
        Err(Error::rules(detail).within(field))
    }
}

/// Refuses a digit that the board doesn't have. An error points into `digits`.
pub fn check_each_digit(digits: &[u8], max_digit: usize) -> Result<(), Error> {
    for (place, &digit) in digits.iter().enumerate() {
        if !(1..=max_digit).contains(&usize::from(digit)) {
            let detail = format!("the grid has no digit {digit}; they run from 1 to {max_digit}");
            return Err(Error::rules(detail).within(place));
        }
    }
    Ok(())
}
