//! Primitives as automata, for an engine that can't run their propagators.

use std::sync::Arc;

use super::Primitive;
use super::automaton::{Automaton, Reading, State};
use super::propagator::Surroundings;
use crate::model::Digits;
use crate::rules::allowance::Allowance;

/// A state has a bit for each digit that some cells must hold, and so has room for no more than this many.
const MOST_HELD_DIGITS: usize = 32;
/// An automaton remembers which digits of a filling it has read, if that has no more than this many.
const SHORT_FILLING: usize = 3;

impl Primitive {
    /// An automaton that says the same on a board of digits up to 9, and the cells that it reads. It may take for
    /// granted that the cells of an outside clue differ.
    ///
    /// It is `None` for a sum, a count, a choice or a set of different digits, and where the `allowance` is too small.
    pub fn automaton(
        &self,
        surroundings: &Surroundings,
        allowance: &Allowance,
    ) -> Option<(Vec<usize>, Arc<Automaton>)> {
        let mut cells = self.cells();
        let line = Line { length: cells.len(), digits: surroundings.topology.all_digits(), allowance };
        let automaton = match self {
            Self::Sum(_) | Self::Count(..) | Self::Any(..) | Self::Distinct(_) | Self::Run(_) => return None,
            Self::Automaton(_, automaton) => Arc::clone(automaton),
            Self::Mask(_, allowed) => line.each_is_one_of(*allowed)?,
            Self::Pair(_, relation) => line.pair(&|first, second| relation.holds(first, second))?,
            Self::Holds(_, digits) => line.holds(digits)?,
            Self::Between(_) => {
                cells.rotate_right(1);
                line.between_first_two()?
            }
            Self::Sandwich(_, total) => line.sandwich(&[line.digits], *total)?,
            Self::Lunchbox(_, total) => line.sandwich(&line.ranges(), *total)?,
            Self::XSum(_, total) => line.x_sum(*total)?,
            Self::Skyscraper(_, seen) => line.skyscraper(*seen)?,
        };
        let restricted = automaton.restricted_to(&cells, surroundings);
        Some((cells, restricted.map_or(automaton, Arc::new)))
    }
}

/// The cells that an automaton is made for.
struct Line<'a> {
    length: usize,
    digits: Digits,
    allowance: &'a Allowance,
}

/// One way to meet a sandwich.
struct Sandwich {
    crusts: Digits,
    filling: Digits,
    /// The digits that the cells outside the crusts may have.
    outside: Digits,
}

impl Sandwich {
    /// Given the crusts and the digits of the filling that have been `read`, those after one more `digit`. `None` if
    /// that digit doesn't fit.
    fn after(&self, read: Digits, digit: u8) -> Option<Digits> {
        let unread_filling = self.filling - read;
        let allowed = match (read & self.crusts).len() {
            0 => self.outside | self.crusts,
            1 if unread_filling.is_empty() => self.crusts - read,
            1 if self.filling.len() <= SHORT_FILLING => unread_filling,
            // A long filling is only counted, by ticking off its lowest digit. As the cells differ, that is enough.
            1 => return self.filling.contains(digit).then_some(read | Digits::only(unread_filling.first())),
            _ => self.outside,
        };
        allowed.contains(digit).then_some(read | (Digits::only(digit) - self.outside))
    }
}

impl Line<'_> {
    fn read(&self, reading: Reading) -> Option<Arc<Automaton>> {
        Automaton::new(reading, self.length, self.digits, self.allowance).ok().map(Arc::new)
    }

    fn each_is_one_of(&self, allowed: Digits) -> Option<Arc<Automaton>> {
        let step = |state: State, _, digit: u8| allowed.contains(digit).then_some(state);
        self.read(Reading { starts: &[[0, 0]], step: &step, accepts: &|_| true })
    }

    /// The state is the first digit.
    fn pair(&self, fit: &dyn Fn(u8, u8) -> bool) -> Option<Arc<Automaton>> {
        let step = |[first, _]: State, place: usize, digit: u8| {
            (place == 0 || fit(first as u8, digit)).then_some([digit.into(), 0])
        };
        self.read(Reading { starts: &[[0, 0]], step: &step, accepts: &|_| true })
    }

    /// The state has a bit for each of the `wanted` digits that has been met.
    fn holds(&self, wanted: &[u8]) -> Option<Arc<Automaton>> {
        if wanted.len() > MOST_HELD_DIGITS {
            return None;
        }
        let missing = |met: usize| wanted.len() - met.count_ones() as usize;
        let step = |[met, _]: State, place: usize, digit: u8| {
            let newly_met = (0..wanted.len()).find(|&index| wanted[index] == digit && met >> index & 1 == 0);
            let met = newly_met.map_or(met, |index| met | 1 << index);
            (missing(met) < self.length - place).then_some([met, 0])
        };
        self.read(Reading { starts: &[[0, 0]], step: &step, accepts: &|_| true })
    }

    /// The other digits lie strictly between the first two. The state is the lower and the higher of those.
    fn between_first_two(&self) -> Option<Arc<Automaton>> {
        let step = |[low, high]: State, place: usize, digit: u8| {
            let digit = usize::from(digit);
            match place {
                0 => Some([digit, digit]),
                1 => Some([low.min(digit), high.max(digit)]),
                _ => (low < digit && digit < high).then_some([low, high]),
            }
        };
        self.read(Reading { starts: &[[0, 0]], step: &step, accepts: &|_| true })
    }

    /// The runs of consecutive digits that have a different one for each cell.
    fn ranges(&self) -> Vec<Digits> {
        let mut ranges = Vec::new();
        for low in 1..=self.digits.most() {
            for high in low + self.length as i32 - 1..=self.digits.most() {
                ranges.push(Digits::between(low, high));
            }
        }
        ranges
    }

    /// The line holds digits of one of the `ranges`, and those between that range's two ends add up to `total`.
    ///
    /// The automaton starts by guessing the range and the filling. Its state is the index of that guess, and the crusts
    /// and the digits of the filling that it has read.
    fn sandwich(&self, ranges: &[Digits], total: usize) -> Option<Arc<Automaton>> {
        let mut sandwiches = Vec::new();
        for &range in ranges {
            let crusts = Digits::only(range.first()) | Digits::only(range.most() as u8);
            for filling in subsets_with_sum(range - crusts, total) {
                sandwiches.push(Sandwich { crusts, filling, outside: range - crusts - filling });
            }
        }
        let step = |[index, read]: State, _, digit: u8| {
            let read = sandwiches[index].after(Digits(read as u32), digit)?;
            Some([index, read.0 as usize])
        };
        let accepts = |[index, read]: State| (sandwiches[index].crusts - Digits(read as u32)).is_empty();
        let starts: Vec<State> = (0..sandwiches.len()).map(|index| [index, 0]).collect();
        self.read(Reading { starts: &starts, step: &step, accepts: &accepts })
    }

    /// If the first digit is X, the first X digits add up to `total`. The automaton starts by guessing the set of those
    /// digits, which is then its state.
    fn x_sum(&self, total: usize) -> Option<Arc<Automaton>> {
        let has_own_size =
            |set: &Digits| (1..=self.length).contains(&set.len()) && set.contains(set.len() as u8);
        let sets = subsets_with_sum(self.digits, total).filter(has_own_size);
        let starts: Vec<State> = sets.map(|set| [set.0 as usize, 0]).collect();
        let step = |state @ [set, _]: State, place: usize, digit: u8| {
            let set = Digits(set as u32);
            let is_summed = place < set.len();
            let is_x = usize::from(digit) == set.len();
            (set.contains(digit) == is_summed && is_x == (place == 0)).then_some(state)
        };
        self.read(Reading { starts: &starts, step: &step, accepts: &|_| true })
    }

    /// Exactly `clue` digits are taller than all before them. The state is the tallest so far, and how many were seen.
    fn skyscraper(&self, clue: usize) -> Option<Arc<Automaton>> {
        let step = |[tallest, seen]: State, place: usize, digit: u8| {
            let digit = usize::from(digit);
            // The digits so far all differ, so the tallest is at least their number.
            let could_differ = digit != tallest && digit.max(tallest) > place;
            could_differ.then_some([digit.max(tallest), seen + usize::from(digit > tallest)])
        };
        self.read(Reading { starts: &[[0, 0]], step: &step, accepts: &|[_, seen]| seen == clue })
    }
}

/// The subsets of some `digits`, of any size, that add up to `total`.
fn subsets_with_sum(digits: Digits, total: usize) -> impl Iterator<Item = Digits> {
    (0..=digits.0).map(Digits).filter(move |&set| (set - digits).is_empty() && set.sum() as usize == total)
}
