//! The search behind subsets, fish and wings: some things whose sets have few members together.

use super::cells::CellSet;
use super::position::Position;
use crate::model::Digits;

/// The most digits that a grid has, and so the most cells of a unit.
const MOST_THINGS: usize = 25;

/// One or more things and the members of their sets, both as bits.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    pub things: u32,
    pub members: u32,
}

/// The things to choose from, each with its set.
#[derive(Default)]
pub struct Selectable {
    items: [Selection; MOST_THINGS],
    count: usize,
}

/// How many things to choose, and how many members their sets must have together.
#[derive(Clone, Copy)]
pub struct Wanted {
    things: usize,
    members: usize,
    /// With fewer things than this to choose from, there is no search.
    among: usize,
}

impl Wanted {
    pub fn new(things: usize, members: usize) -> Self {
        Self { things, members, among: things }
    }

    /// So many things that fill as many places of a unit. The things that they leave are such a subset too, with the
    /// same effect, so there is no search where those would be the smaller one.
    pub fn locked(size: usize) -> Self {
        Self { things: size, members: size, among: 2 * size }
    }
}

impl Selectable {
    /// Adds the thing that has this `bit`, unless its set has no `members`.
    #[inline]
    pub fn add(&mut self, bit: usize, members: u32) {
        if members != 0 {
            self.items[self.count] = Selection { things: 1 << bit, members };
            self.count += 1;
        }
    }

    /// Offers each `wanted` choice to `take`, until that returns something. The members of `start` count as
    /// members of every choice.
    pub fn find<T>(
        &self,
        wanted: Wanted,
        start: u32,
        mut take: impl FnMut(Selection) -> Option<T>,
    ) -> Option<T> {
        if self.count < wanted.among || !has_at_most(start, wanted.members) {
            return None;
        }
        let mut found = None;
        let nothing_chosen = Selection { things: 0, members: start };
        extend(&self.items[..self.count], wanted.things, nothing_chosen, wanted.members, &mut |choice| {
            found = take(choice);
            found.is_some()
        });
        found
    }
}

/// Clearing the lowest bit so many times is quicker than counting, on CPUs that have no instruction for that.
fn has_at_most(set: u32, members: usize) -> bool {
    (0..members).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// Adds so many `missing` things from the `items` to those `chosen`, in each way that gives exactly so many
/// `members`. Stops and returns true as soon as `accepts` does.
fn extend(
    items: &[Selection],
    missing: usize,
    chosen: Selection,
    members: usize,
    accepts: &mut dyn FnMut(Selection) -> bool,
) -> bool {
    if missing == 0 {
        return !has_at_most(chosen.members, members - 1) && accepts(chosen);
    }
    for (place, item) in items[..=items.len() - missing].iter().enumerate() {
        let grown = Selection { things: chosen.things | item.things, members: chosen.members | item.members };
        if has_at_most(grown.members, members)
            && extend(&items[place + 1..], missing - 1, grown, members, accepts)
        {
            return true;
        }
    }
    false
}

/// Those of `cells` whose places among them are the `bits`.
fn picked<C: CellSet>(cells: C, bits: u32) -> C {
    cells.iter().enumerate().filter(|(place, _)| bits >> place & 1 != 0).map(|(_, cell)| cell).collect()
}

impl<C: CellSet> Position<'_, C> {
    /// Offers `take` each `wanted` choice among up to 25 `cells`, with the digits that are candidates in them or
    /// are in `start`. Stops when `take` returns something.
    pub fn choose_cells<T>(
        &self,
        cells: C,
        wanted: Wanted,
        start: Digits,
        mut take: impl FnMut(C, Digits) -> Option<T>,
    ) -> Option<T> {
        let cells = cells & self.open;
        let mut choices = Selectable::default();
        for (place, cell) in cells.iter().enumerate() {
            choices.add(place, self.candidates[cell].0);
        }
        choices.find(wanted, start.0, |choice| take(picked(cells, choice.things), Digits(choice.members)))
    }

    /// Offers `take` each `wanted` choice among `digits`, with those of up to 25 `cells` that are places of them or
    /// are in `start`. Stops when `take` returns something.
    pub fn choose_digits<T>(
        &self,
        digits: Digits,
        cells: C,
        wanted: Wanted,
        start: C,
        mut take: impl FnMut(Digits, C) -> Option<T>,
    ) -> Option<T> {
        let cells = cells & self.open;
        // Turns the candidates of each cell into the places of each digit, without a branch.
        let mut places_by_digit = [0; MOST_THINGS];
        let mut start_bits = 0;
        for (place, cell) in cells.iter().enumerate() {
            start_bits |= u32::from(start.contains(cell)) << place;
            for (bit, places) in places_by_digit[..C::DIGITS.into()].iter_mut().enumerate() {
                *places |= (self.candidates[cell].0 >> bit & 1) << place;
            }
        }
        let mut choices = Selectable::default();
        for digit in digits.iter() {
            let bit = usize::from(digit) - 1;
            choices.add(bit, places_by_digit[bit]);
        }
        choices.find(wanted, start_bits, |choice| take(Digits(choice.things), picked(cells, choice.members)))
    }
}
