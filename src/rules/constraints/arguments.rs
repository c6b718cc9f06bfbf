//! Checks a constraint's form, and hands it to its definition.

use super::Constraint;
use super::definition::{Shape, Takes};
use crate::error::{Error, counted};
use crate::fields::Named;
use crate::model::{Digits, Topology};
use crate::rules::compiled::Compiler;
use crate::rules::primitives::{Automaton, Primitive, Reading, Relation, Sum};

/// Enough to visit every cell of the largest grid.
const MOST_CELLS: usize = 1000;
const LONGEST_LABEL: usize = 500;
/// No sum of digits reaches a higher `value`, so all such mean the same. It keeps the arithmetic small.
const BEYOND_REACH: usize = 100_000;

/// An error points into the constraint.
pub type Compiled = Result<Vec<Primitive>, Error>;

/// A constraint that is known to be well-formed.
pub struct Arguments<'a> {
    pub constraint: &'a Constraint,
    pub compiler: &'a Compiler,
    pub topology: &'a Topology,
    pub max_digit: usize,
    /// Without the cell that closes a loop.
    pub cells: Vec<usize>,
    pub is_loop: bool,
    /// Its `value` or the default.
    pub value: usize,
}

impl<'a> Arguments<'a> {
    pub fn new(constraint: &'a Constraint, compiler: &'a Compiler) -> Result<Self, Error> {
        let (topology, definition) = (&compiler.topology, constraint.rule.definition());
        let max_digit = topology.max_digit();
        let mut cells = constraint.check_cells(compiler).map_err(|error| error.within("cells"))?;
        let is_loop = definition.shape == Shape::Loop && cells.len() > 1 && cells.first() == cells.last();
        cells.truncate(cells.len() - usize::from(is_loop));
        if definition.shape == Shape::Nested {
            cells.extend(constraint.all_cells().into_iter().filter_map(|cell| topology.extent().find(cell)));
        }
        if let Shape::Set(_) | Shape::Nested = definition.shape {
            let mut is_new = vec![true; topology.cell_count()];
            cells.retain(|&cell| std::mem::take(&mut is_new[cell]));
        }
        constraint.check_fields(max_digit)?;
        let value = constraint.value_for(max_digit).unwrap_or(0).min(BEYOND_REACH);
        Ok(Self { constraint, compiler, topology, max_digit, cells, is_loop, value })
    }

    /// An error about one of its fields. The `fault` follows the rule's name.
    pub fn refuse<T>(&self, field: &str, fault: &str) -> Result<T, Error> {
        self.constraint.refuse(field, fault)
    }

    /// No digits will do.
    pub fn impossible(&self) -> Compiled {
        Ok(vec![Primitive::Mask(self.cells[0], Digits::NONE)])
    }

    /// The automaton of a rule that reads `cells` in order.
    pub fn reading(&self, cells: Vec<usize>, reading: Reading) -> Compiled {
        let automaton =
            Automaton::new(reading, cells.len(), self.topology.all_digits(), &self.compiler.allowance)?;
        Ok(vec![Primitive::Automaton(cells, automaton.into())])
    }

    /// Of the terms of a `sum`, those whose cell has one of `digits` have weights that make its total.
    pub fn count(&self, sum: Sum, digits: Digits) -> Result<Primitive, Error> {
        self.compiler.allowance.spend(4 * sum.terms.len())?;
        Ok(Primitive::Count(sum, digits))
    }

    /// The cells that are so many `steps` apart.
    pub fn pairs(&self, steps: usize) -> impl Iterator<Item = [usize; 2]> {
        let count = self.cells.len();
        let starts = if self.is_loop && steps < count { count } else { count.saturating_sub(steps) };
        (0..starts).map(move |start| [self.cells[start], self.cells[(start + steps) % count]])
    }

    /// The pairs of cells that are equally far from the middle.
    pub fn mirrored(&self) -> impl Iterator<Item = [usize; 2]> {
        let pairs = self.cells.iter().zip(self.cells.iter().rev());
        pairs.take(self.cells.len() / 2).map(|(&near, &far)| [near, far])
    }

    /// Relates each cell to the next.
    pub fn along(&self, relation: Relation) -> Compiled {
        Ok(self.pairs(1).map(|pair| Primitive::Pair(pair, relation)).collect())
    }
}

impl Constraint {
    fn refuse<T>(&self, field: &str, fault: &str) -> Result<T, Error> {
        Err(Error::rules(format!("`{}` {fault}", self.rule.id())).within(field))
    }

    fn check_cells(&self, compiler: &Compiler) -> Result<Vec<usize>, Error> {
        let (id, count) = (self.rule.id(), self.cells.len());
        let cells = compiler.indices(&self.cells)?;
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
        Err(Error::rules(format!("this `{id}` has {}; it needs {needs}", counted(count, "cell"))))
    }

    fn check_fields(&self, max_digit: usize) -> Result<(), Error> {
        let takes = self.rule.definition().takes;
        let given = [
            ("value", self.value.is_some()),
            ("digits", !self.digits.is_empty()),
            ("bulb", self.bulb.is_some()),
            ("weights", self.weights.is_some()),
            ("tuples", self.tuples.is_some()),
            ("pattern", self.pattern.is_some()),
            ("of", self.of.is_some()),
        ];
        let is_stray =
            |&(field, is_given): &(&str, bool)| is_given && takes.iter().all(|own| own.field() != field);
        if let Some((field, _)) = given.into_iter().find(is_stray) {
            return self.refuse(field, &format!("takes no `{field}`"));
        }
        if self
            .label
            .as_ref()
            .is_some_and(|label| label.trim().is_empty() || label.chars().count() > LONGEST_LABEL)
        {
            return self.refuse("label", &format!("may have a `label` of 1 to {LONGEST_LABEL} characters"));
        }
        takes.iter().try_for_each(|&takes| match takes {
            Takes::Own(_) => Ok(()),
            Takes::DigitList => self.check_digits(max_digit),
            Takes::Bulb => self.check_bulb(max_digit),
            _ => self.check_value(takes, max_digit),
        })
    }

    fn check_value(&self, takes: Takes, max_digit: usize) -> Result<(), Error> {
        let fault = match (takes, self.value_for(max_digit)) {
            (_, None) => "needs a `value`",
            _ if self.weights.is_some() => return Ok(()),
            _ if self.is_negative => "needs a `value` that is a whole number, and not below 0",
            (Takes::FiveOrTen, Some(value)) if value != 5 && value != 10 => {
                &format!("adds up to 5 or 10, not {value}; `sum` takes any total")
            }
            (Takes::Digit, Some(value)) if value > max_digit => {
                &format!("needs a `value` that is a digit, up to {max_digit}")
            }
            (Takes::Total { least: 0 } | Takes::Count { least: 0 }, _) | (_, Some(1..)) => return Ok(()),
            _ => "needs a `value` of 1 or more",
        };
        self.refuse("value", fault)
    }

    fn check_digits(&self, max_digit: usize) -> Result<(), Error> {
        if !(1..=MOST_CELLS).contains(&self.digits.len()) {
            return self.refuse("digits", &format!("needs a list of 1 to {MOST_CELLS} `digits`"));
        }
        check_each_digit(&self.digits, max_digit).map_err(|error| error.within("digits"))
    }

    fn check_bulb(&self, max_digit: usize) -> Result<(), Error> {
        let (bulb, count) = (self.bulb.unwrap_or(1), self.cells.len());
        let detail = match bulb {
            0 => "an arrow's `bulb` has 1 cell or more".into(),
            2.. if max_digit > 9 => {
                format!("a `bulb` of several cells is a decimal number, so not for digits up to {max_digit}")
            }
            _ if bulb >= count => {
                format!("this `arrow` has {}; it needs more than its bulb", counted(count, "cell"))
            }
            _ => return Ok(()),
        };
        Err(Error::rules(detail).within(if self.bulb.is_some() { "bulb" } else { "cells" }))
    }
}

/// An error points into `digits`.
pub fn check_each_digit(digits: &[u8], max_digit: usize) -> Result<(), Error> {
    let Some(place) = digits.iter().position(|&digit| !(1..=max_digit).contains(&digit.into())) else {
        return Ok(());
    };
    let detail = format!("the grid has no digit {}; they run from 1 to {max_digit}", digits[place]);
    Err(Error::rules(detail).within(place))
}
