//! Lines, dots and outside clues: rules about some named cells, and the checks of their form.

mod lines;
mod table;

use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

pub use self::table::ConstraintKind;
use super::Rules;
use super::compiled::Compiler;
use super::condition::Condition;
use super::primitives::{Primitive, Relation};
use crate::error::{Error, counted};
use crate::fields::Named;
use crate::model::{Cell, RuleName, Source, Topology};

const MOST_CONSTRAINTS: usize = 3000;
/// Enough to visit every cell of the largest grid.
const MOST_CELLS: usize = 1000;
pub const MOST_CELLS_IN_ALL: usize = 10_000;
/// No digits reach a higher `value`, so all such mean the same. It keeps the arithmetic small.
const BEYOND_REACH: usize = 100_000;

/// A rule about some cells. Which of the other fields it takes depends on its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Constraint {
    /// What it demands.
    pub rule: ConstraintKind,
    /// In order. They needn't touch.
    pub cells: Vec<Cell>,
    /// A sum, a difference or the like.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<usize>,
    /// For `digits` and `quad`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub digits: Vec<u8>,
    /// For an `arrow`: how many of its cells are the bulb.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bulb: Option<usize>,
}

/// The cells that a kind of constraint takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Any,
    /// Their digits differ, and a cell that is listed twice counts once.
    Set,
    Two,
    Line,
    /// A line that is closed if it ends on its first cell.
    Loop,
    RowOrColumn,
}

/// What a kind of constraint takes beside its cells.
#[derive(Clone, Copy)]
enum Takes {
    Nothing,
    DigitList,
    Bulb,
    /// A `value` that compares digits, with its default for a size.
    Number(fn(usize) -> usize),
    /// A `value` that counts cells.
    Count,
    /// A `value` that is a sum.
    Total {
        least: usize,
    },
    FiveOrTen,
}

/// A row of the table.
struct Definition {
    name: RuleName,
    noun: &'static str,
    shape: Shape,
    takes: Takes,
    compile: fn(&Arguments, &mut Vec<Primitive>),
}

/// A constraint that is known to be well-formed.
struct Arguments<'a> {
    size: usize,
    /// The box or region of each cell of the grid.
    regions: &'a [usize],
    /// Without the cell that closes a loop.
    cells: Vec<usize>,
    is_loop: bool,
    /// Its `value` or its `bulb`, or the default.
    value: usize,
    digits: &'a [u8],
}

impl Arguments<'_> {
    /// The cells that are so many `steps` apart.
    fn pairs(&self, steps: usize) -> impl Iterator<Item = [usize; 2]> {
        let count = self.cells.len();
        let starts = if self.is_loop && steps < count { count } else { count.saturating_sub(steps) };
        (0..starts).map(move |start| [self.cells[start], self.cells[(start + steps) % count]])
    }

    /// Relates each cell to the next.
    fn along(&self, relation: Relation, out: &mut Vec<Primitive>) {
        out.extend(self.pairs(1).map(|pair| Primitive::Pair(pair, relation)));
    }
}

/// Declares [`ConstraintKind`] from rows of a doc comment, names, a form, and the function that compiles it.
macro_rules! kinds {
    ($(#[doc = $doc:literal] $kind:ident $id:literal, $noun:literal: $shape:expr, $takes:expr => $compile:expr,)*) => {
        /// What a [`Constraint`](super::Constraint) demands of its cells.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum ConstraintKind {
            $(#[doc = $doc] $kind,)*
        }

        impl crate::fields::Named for ConstraintKind {
            const ALL: &[Self] = &[$(Self::$kind,)*];

            fn id(self) -> &'static str {
                self.definition().name.id
            }
        }

        impl ConstraintKind {
            pub(crate) fn meaning(self) -> &'static str {
                [$($doc,)*][self as usize].trim()
            }

            pub(super) fn definition(self) -> &'static super::Definition {
                static ALL: &[super::Definition] = &[$(super::Definition {
                    name: crate::model::RuleName::new($id, concat!("digits break their ", $noun)),
                    noun: $noun,
                    shape: $shape,
                    takes: $takes,
                    compile: $compile,
                },)*];
                &ALL[self as usize]
            }
        }
    };
}
use kinds;

impl ConstraintKind {
    pub(crate) fn named(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.id() == id)
    }

    /// What players call one.
    pub(crate) fn noun(self) -> &'static str {
        self.definition().noun
    }

    pub(crate) fn takes_value(self) -> bool {
        !matches!(self.definition().takes, Takes::Nothing | Takes::DigitList | Takes::Bulb)
    }

    pub(crate) fn shape(self) -> Shape {
        self.definition().shape
    }
}

impl Serialize for ConstraintKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

pub(super) fn compile(rules: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let (count, cells) =
        (rules.constraints.len(), rules.constraints.iter().map(|each| each.cells.len()).sum::<usize>());
    if count > MOST_CONSTRAINTS || cells > MOST_CELLS_IN_ALL {
        return Err(Error::rules(format!(
            "there are {count} constraints with {cells} cells; the limits are {MOST_CONSTRAINTS} and {MOST_CELLS_IN_ALL}"
        )));
    }
    let (size, mut regions) = (out.topology.max_digit(), vec![0; out.topology.cell_count()]);
    for (number, region) in out.topology.regions().enumerate() {
        region.cells.iter().for_each(|&cell| regions[cell] = number);
    }
    for (number, constraint) in rules.constraints.iter().enumerate() {
        let stated = constraint.check(out, &regions).map_err(|error| error.within(number))?;
        let (definition, source) = (constraint.rule.definition(), Some(Source::Constraint(number)));
        let mut primitives = Vec::new();
        if definition.shape != Shape::Set || stated.cells.len() <= size {
            (definition.compile)(&stated, &mut primitives);
        } else {
            primitives.push(Primitive::impossible(stated.cells[0]));
        }
        if definition.shape == Shape::Set && stated.cells.len() <= size {
            let words =
                if constraint.rule == ConstraintKind::Group { "in a group" } else { "on a renban line" };
            out.group(RuleName::new(definition.name.id, words), source, stated.cells.clone());
        }
        out.condition(Condition::new(definition.name, source, stated.cells, primitives));
    }
    Ok(())
}

impl Constraint {
    /// One without a `value`, `digits` or `bulb`.
    pub fn new(rule: ConstraintKind, cells: impl Into<Vec<Cell>>) -> Self {
        Self { rule, cells: cells.into(), value: None, digits: Vec::new(), bulb: None }
    }

    /// Its `value` or the default, if its kind has one.
    pub(crate) fn value_for(&self, size: usize) -> Option<usize> {
        match self.rule.definition().takes {
            Takes::Number(default) => self.value.or(Some(default(size))),
            _ => self.value,
        }
    }

    /// All that its `value` could be for some digits, and perhaps more.
    pub(crate) fn possible_values(&self, size: usize) -> Vec<usize> {
        match self.rule.definition().takes {
            Takes::Nothing | Takes::DigitList | Takes::Bulb => Vec::new(),
            Takes::Number(_) | Takes::Count => (1..=size).collect(),
            Takes::Total { least } => (least..=size * self.cells.len()).collect(),
            Takes::FiveOrTen => vec![5, 10],
        }
    }

    fn check<'a>(&'a self, out: &Compiler, regions: &'a [usize]) -> Result<Arguments<'a>, Error> {
        let size = out.topology.max_digit();
        let mut cells = self.check_cells(out).map_err(|error| error.within("cells"))?;
        let shape = self.rule.shape();
        let is_loop = shape == Shape::Loop && cells.len() > 1 && cells.first() == cells.last();
        cells.truncate(cells.len() - usize::from(is_loop));
        if shape == Shape::Set {
            let mut is_new = vec![true; regions.len()];
            cells.retain(|&cell| std::mem::take(&mut is_new[cell]));
        }
        if self.rule == ConstraintKind::Entropic && !size.is_multiple_of(3) {
            let detail = format!("`entropic` splits the digits in thirds, and there are {size}");
            return Err(Error::rules(detail).within("rule"));
        }
        let value = self.check_fields(size)?.min(BEYOND_REACH);
        Ok(Arguments { size, regions, cells, is_loop, value, digits: &self.digits })
    }

    fn check_cells(&self, out: &Compiler) -> Result<Vec<usize>, Error> {
        let (id, shape, count) = (self.rule.id(), self.rule.shape(), self.cells.len());
        let cells = out.indices(&self.cells)?;
        let needs = match shape {
            Shape::Two if count != 2 => "two".into(),
            Shape::RowOrColumn if !is_row_or_column(&cells, &out.topology) => {
                "a whole row or column, in order".into()
            }
            _ if !(1..=MOST_CELLS).contains(&count) => format!("1 to {MOST_CELLS}"),
            _ => return Ok(cells),
        };
        Err(Error::rules(format!("this `{id}` has {}; it needs {needs}", counted(count, "cell"))))
    }

    /// Returns its `value` or its `bulb`, or 0 if it takes neither.
    fn check_fields(&self, size: usize) -> Result<usize, Error> {
        let (id, takes) = (self.rule.id(), self.rule.definition().takes);
        let refuse = |field: &str, fault: String| Err(Error::rules(format!("`{id}` {fault}")).within(field));
        let own = match takes {
            Takes::Nothing => "",
            Takes::DigitList => "digits",
            Takes::Bulb => "bulb",
            _ => "value",
        };
        let given = [
            ("value", self.value.is_some()),
            ("digits", !self.digits.is_empty()),
            ("bulb", self.bulb.is_some()),
        ];
        if let Some((field, _)) = given.into_iter().find(|&(field, is_given)| is_given && field != own) {
            return refuse(field, format!("takes no `{field}`"));
        }
        let allowed: RangeInclusive<usize> = match takes {
            Takes::Nothing => return Ok(0),
            Takes::DigitList => {
                return self.check_digits(size).map(|()| 0).map_err(|error| error.within(own));
            }
            Takes::Bulb => return self.check_bulb(size),
            Takes::Total { least } => least..=usize::MAX,
            Takes::Number(_) | Takes::Count | Takes::FiveOrTen => 1..=usize::MAX,
        };
        match self.value_for(size) {
            None => refuse(own, "needs a `value`".into()),
            Some(value) if matches!(takes, Takes::FiveOrTen) && value != 5 && value != 10 => {
                refuse(own, format!("adds up to 5 or 10, not {value}; `sum` takes any total"))
            }
            Some(value) if !allowed.contains(&value) => refuse(own, "needs a `value` of 1 or more".into()),
            Some(value) => Ok(value),
        }
    }

    fn check_digits(&self, size: usize) -> Result<(), Error> {
        if !(1..=MOST_CELLS).contains(&self.digits.len()) {
            return Err(Error::rules(format!(
                "`{}` needs a list of 1 to {MOST_CELLS} `digits`",
                self.rule.id()
            )));
        }
        match self.digits.iter().position(|&digit| !(1..=size).contains(&digit.into())) {
            Some(place) => {
                let detail = format!("a {size}×{size} grid has no digit {}", self.digits[place]);
                Err(Error::rules(detail).within(place))
            }
            None => Ok(()),
        }
    }

    fn check_bulb(&self, size: usize) -> Result<usize, Error> {
        let (bulb, count) = (self.bulb.unwrap_or(1), self.cells.len());
        let detail = match bulb {
            0 => "an arrow's `bulb` has 1 cell or more".into(),
            2.. if size > 9 => {
                format!("a `bulb` of several cells is a decimal number, so not for {size}×{size}")
            }
            _ if bulb >= count => {
                format!("this `arrow` has {}; it needs more than its bulb", counted(count, "cell"))
            }
            _ => return Ok(bulb),
        };
        Err(Error::rules(detail).within(if self.bulb.is_some() { "bulb" } else { "cells" }))
    }
}

/// In either direction.
fn is_row_or_column(cells: &[usize], topology: &Topology) -> bool {
    let mut lines = topology.partitions().flatten().filter(|group| group.is_line());
    lines.any(|line| line.cells == cells || line.cells.iter().rev().eq(cells))
}
