//! Naked and hidden pairs, triples and quads: some cells of a unit that share as many digits.

use super::position::{Position, Unit, digits};
use super::step::{Effect, Step, all_cells, all_digits};
use super::technique::Technique;
use crate::model::{Cells, Digits};

/// Up to nine things, each with a set as bits, from which subsets are chosen.
#[derive(Default)]
pub struct Choices {
    /// A bit for the thing itself, and the bits of its set.
    items: [(u128, u128); 9],
    count: usize,
}

impl FromIterator<(u128, u128)> for Choices {
    fn from_iter<I: IntoIterator<Item = (u128, u128)>>(items: I) -> Self {
        let mut choices = Self::default();
        for item in items.into_iter().filter(|&(_, set)| set != 0) {
            choices.items[choices.count] = item;
            choices.count += 1;
        }
        choices
    }
}

impl Choices {
    /// Some cells of one unit, with their candidates.
    pub fn of_cells(position: &Position, cells: Cells) -> Self {
        (cells & position.open).iter().map(|cell| (1 << cell, position.candidates[cell].0.into())).collect()
    }

    /// Some digits, with their places among the cells of one unit.
    pub fn of_digits(position: &Position, digits: Digits, cells: Cells) -> Self {
        digits
            .iter()
            .map(|digit| (Digits::only(digit).0.into(), (position.places[digit] & cells).0))
            .collect()
    }

    /// Like [`Self::find`], for things that fill as many places. What they leave is such a subset too, with
    /// the same effect, so there is no looking where that would be the smaller one.
    pub fn find_locked<T>(&self, size: usize, take: impl FnMut(u128, u128) -> Option<T>) -> Option<T> {
        (self.count >= 2 * size).then(|| self.find(size, 0, size, take))?
    }

    /// Offers `take` each `size` things whose sets, with `start`, have exactly `width` members together.
    pub fn find<T>(
        &self,
        size: usize,
        start: u128,
        width: usize,
        mut take: impl FnMut(u128, u128) -> Option<T>,
    ) -> Option<T> {
        if self.count < size {
            return None;
        }
        has_at_most(start, width as u32)
            .then(|| extend(&self.items[..self.count], size, (0, start), width as u32, &mut take))?
    }
}

/// Quicker than counting, in a build for CPUs that may have no instruction for that.
fn has_at_most(set: u128, members: u32) -> bool {
    (0..members).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

fn extend<T>(
    items: &[(u128, u128)],
    missing: usize,
    (chosen, union): (u128, u128),
    width: u32,
    take: &mut impl FnMut(u128, u128) -> Option<T>,
) -> Option<T> {
    if missing == 0 {
        return if !has_at_most(union, width - 1) { take(chosen, union) } else { None };
    }
    (0..=items.len() - missing).find_map(|i| {
        let grown = (chosen | items[i].0, union | items[i].1);
        if has_at_most(grown.1, width) {
            extend(&items[i + 1..], missing - 1, grown, width, take)
        } else {
            None
        }
    })
}

pub fn naked(position: &Position, size: usize) -> Option<Step> {
    let (technique, rating) =
        [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)][size - 2];
    Unit::all().find_map(|unit| {
        Choices::of_cells(position, unit.cells()).find_locked(size, |cells, digits| {
            let (cells, digits) = (Cells(cells), Digits(digits as u32));
            let reason = move || {
                format!(
                    "In {unit}, {} can hold only {}, and use them up",
                    all_cells(cells),
                    all_digits(digits)
                )
            };
            Step::removing(technique, rating, position.marks(digits, unit.cells() - cells), cells, reason)
        })
    })
}

fn digits_of(position: &Position, unit: Unit) -> Choices {
    Choices::of_digits(position, Digits::up_to(9), unit.cells())
}

fn hidden_reason(unit: Unit, digits: Digits, cells: Cells) -> String {
    format!("In {unit}, the digits {} fit only in {}, and fill them", all_digits(digits), all_cells(cells))
}

pub fn hidden(position: &Position, size: usize) -> Option<Step> {
    let (technique, rating) =
        [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)][size - 2];
    Unit::all().find_map(|unit| {
        digits_of(position, unit).find_locked(size, |digits, cells| {
            let (digits, cells) = (Digits(digits as u32), Cells(cells));
            let marks = position.marks(Digits::up_to(9) - digits, cells);
            Step::removing(technique, rating, marks, cells, move || hidden_reason(unit, digits, cells))
        })
    })
}

/// A hidden pair or triple that leaves a hidden single in its unit, and so needs no pencil marks.
pub fn direct_hidden(position: &Position, size: usize) -> Option<Step> {
    let (technique, rating) =
        [(Technique::DirectHiddenPair, 20), (Technique::DirectHiddenTriple, 25)][size - 2];
    let mut roomy = Unit::all().filter(|unit| (position.open & unit.cells()).len() > size);
    roomy.find_map(|unit| {
        digits_of(position, unit).find(size, 0, size, |locked, cells| {
            let (locked, cells) = (Digits(locked as u32), Cells(cells));
            digits().filter(|&digit| !locked.contains(digit)).find_map(|digit| {
                let left = position.places_in(digit, unit) - cells;
                let reason = move || {
                    format!(
                        "{}. Then only one of its cells can hold {digit}",
                        hidden_reason(unit, locked, cells)
                    )
                };
                (left.len() == 1).then(|| {
                    Step::new(technique, rating, Effect::Place(left.first(), digit), cells | left, reason)
                })
            })
        })
    })
}
