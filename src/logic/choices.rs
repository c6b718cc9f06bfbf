//! The search behind subsets, fish and wings: some things whose sets have few members together.

use super::cells::CellSet;
use super::position::Position;
use crate::model::Digits;

/// Up to 25 things, each with a set as bits.
#[derive(Default)]
pub struct Choices {
    /// A bit for the thing itself, and the bits of its set.
    items: [(u32, u32); 25],
    count: usize,
}

/// How many things to choose, and how many members their sets must have together.
#[derive(Clone, Copy)]
pub struct Wanted {
    things: usize,
    members: usize,
    /// The fewest things to choose from.
    among: usize,
}

impl Wanted {
    pub fn new(things: usize, members: usize) -> Self {
        Self { things, members, among: things }
    }

    /// Things that fill as many places of a unit. What they leave is such a subset too, with the same effect,
    /// so there is no looking where that would be the smaller one.
    pub fn locked(size: usize) -> Self {
        Self { things: size, members: size, among: 2 * size }
    }
}

impl FromIterator<(u32, u32)> for Choices {
    fn from_iter<I: IntoIterator<Item = (u32, u32)>>(items: I) -> Self {
        let mut choices = Self::default();
        for item in items.into_iter().filter(|&(_, set)| set != 0) {
            choices.items[choices.count] = item;
            choices.count += 1;
        }
        choices
    }
}

impl Choices {
    /// Offers `take` each choice of things, with the union of their sets and `start`.
    pub fn find<T>(
        &self,
        wanted: Wanted,
        start: u32,
        mut take: impl FnMut(u32, u32) -> Option<T>,
    ) -> Option<T> {
        (self.count >= wanted.among && has_at_most(start, wanted.members)).then(|| {
            extend(&self.items[..self.count], wanted.things, (0, start), wanted.members, &mut take)
        })?
    }
}

/// Quicker than counting, in a build for CPUs that may have no instruction for that.
fn has_at_most(set: u32, members: usize) -> bool {
    (0..members).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

fn extend<T>(
    items: &[(u32, u32)],
    missing: usize,
    (chosen, union): (u32, u32),
    members: usize,
    take: &mut impl FnMut(u32, u32) -> Option<T>,
) -> Option<T> {
    if missing == 0 {
        return if !has_at_most(union, members - 1) { take(chosen, union) } else { None };
    }
    (0..=items.len() - missing).find_map(|i| {
        let grown = (chosen | items[i].0, union | items[i].1);
        if has_at_most(grown.1, members) {
            extend(&items[i + 1..], missing - 1, grown, members, take)
        } else {
            None
        }
    })
}

/// Those of `cells` whose places among them are the `bits`.
fn picked<C: CellSet>(cells: C, bits: u32) -> C {
    cells.iter().enumerate().filter(|(place, _)| bits >> place & 1 != 0).map(|(_, cell)| cell).collect()
}

impl<C: CellSet> Position<'_, C> {
    /// Chooses among up to 25 `cells`. Their sets are their candidates.
    pub fn choose_cells<T>(
        &self,
        cells: C,
        wanted: Wanted,
        start: Digits,
        mut take: impl FnMut(C, Digits) -> Option<T>,
    ) -> Option<T> {
        let cells = cells & self.open;
        let choices: Choices =
            cells.iter().enumerate().map(|(place, cell)| (1 << place, self.candidates[cell].0)).collect();
        choices.find(wanted, start.0, |chosen, digits| take(picked(cells, chosen), Digits(digits)))
    }

    /// Chooses among `digits`. Their sets are their places among up to 25 `cells`.
    pub fn choose_digits<T>(
        &self,
        digits: Digits,
        cells: C,
        wanted: Wanted,
        start: C,
        mut take: impl FnMut(Digits, C) -> Option<T>,
    ) -> Option<T> {
        let (cells, mut places, mut start_bits) = (cells & self.open, [0; 25], 0);
        for (place, cell) in cells.iter().enumerate() {
            start_bits |= u32::from(start.contains(cell)) << place;
            for (bit, places) in places[..C::DIGITS.into()].iter_mut().enumerate() {
                *places |= (self.candidates[cell].0 >> bit & 1) << place;
            }
        }
        let choices: Choices =
            digits.iter().map(|digit| (Digits::only(digit).0, places[usize::from(digit) - 1])).collect();
        choices.find(wanted, start_bits, |chosen, places| take(Digits(chosen), picked(cells, places)))
    }
}
