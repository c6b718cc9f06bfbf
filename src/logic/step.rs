//! One deduction, and the words for it.

use std::fmt::Display;

use super::position::{Marks, Position, digits, name};
use super::technique::{Rating, Technique};
use crate::model::{Cells, Digits};

/// That a cell holds a digit, or that it doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub cell: usize,
    pub digit: u8,
    pub holds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Place(usize, u8),
    Remove(Marks),
}

pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect,
    /// The cells of the pattern.
    pub cells: Cells,
    /// A chain's implications, in the order in which they follow.
    pub links: Vec<(Statement, Statement)>,
    /// The reason, up to the "so". Put off, since rating needs no words.
    reason: Box<dyn Fn() -> String + Send>,
}

impl Step {
    pub fn new(
        technique: Technique,
        rating: u8,
        effect: Effect,
        cells: Cells,
        reason: impl Fn() -> String + Send + 'static,
    ) -> Self {
        Self { technique, rating: Rating(rating), effect, cells, links: Vec::new(), reason: Box::new(reason) }
    }

    /// A step that removes `marks`, unless there are none.
    pub fn removing(
        technique: Technique,
        rating: u8,
        marks: Marks,
        cells: Cells,
        reason: impl Fn() -> String + Send + 'static,
    ) -> Option<Self> {
        (!marks.is_empty()).then(|| Self::new(technique, rating, Effect::Remove(marks), cells, reason))
    }

    pub fn apply(&self, position: &mut Position) {
        match self.effect {
            Effect::Place(cell, digit) => position.place(cell, digit),
            Effect::Remove(marks) => digits().for_each(|digit| position.remove(digit, marks[digit])),
        }
    }

    pub fn description(&self) -> String {
        let conclusion = match self.effect {
            Effect::Place(cell, digit) => format!("{} is {digit}", name(cell)),
            Effect::Remove(marks) => {
                // Digits that leave the same cells share a clause.
                let alike =
                    |digit: u8| digits().filter(|&other| marks[other] == marks[digit]).collect::<Digits>();
                let leaders =
                    digits().filter(|&digit| !marks[digit].is_empty() && alike(digit).first() == digit);
                let clause = |digit| {
                    format!("{} can't be {}", all_cells(marks[digit]), list(alike(digit).iter(), "or"))
                };
                leaders.map(clause).collect::<Vec<_>>().join(", and ")
            }
        };
        format!("{}, so {conclusion}.", (self.reason)())
    }
}

/// Keeps the easier of two steps, and of equals the earlier.
pub fn keep_easier(best: &mut Option<Step>, found: Option<Step>) {
    if found.as_ref().is_some_and(|found| best.as_ref().is_none_or(|best| found.rating < best.rating)) {
        *best = found;
    }
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn all_cells(cells: Cells) -> String {
    list(cells.iter().map(name), "and")
}

pub fn any_cell(cells: Cells) -> String {
    list(cells.iter().map(name), "or")
}

pub fn all_digits(digits: Digits) -> String {
    list(digits.iter(), "and")
}

impl Display for Statement {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {} {}", name(self.cell), if self.holds { "is" } else { "isn't" }, self.digit)
    }
}
