//! One deduction.

use super::cells::{CellSet, Marks, digits};
use super::clues::Question;
use super::position::Position;
use super::technique::{Rating, Technique};
use super::why::Why;

/// That a cell holds a digit, or that it doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub cell: usize,
    pub digit: u8,
    pub holds: bool,
}

impl Statement {
    pub(super) fn negated(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect<C: CellSet> {
    Place(usize, u8),
    Remove(Marks<C>),
}

/// It gets a position in which its step holds.
pub trait Reason<C: CellSet>: Fn(&Position<C>) -> Why + 'static {}
impl<C: CellSet, F: Fn(&Position<C>) -> Why + 'static> Reason<C> for F {}

pub struct Step<C: CellSet> {
    pub technique: Technique,
    pub rating: Rating,
    pub effect: Effect<C>,
    /// The cells of the pattern.
    pub cells: C,
    /// Put off, since rating needs no words.
    pub reason: Box<dyn Reason<C>>,
    /// If all it does is to ask one clue, which can be asked again in any position.
    pub question: Option<Question>,
}

impl<C: CellSet> Step<C> {
    pub fn new(
        technique: Technique,
        rating: u8,
        effect: Effect<C>,
        cells: C,
        reason: impl Reason<C>,
    ) -> Self {
        debug_assert!(technique.ratings().contains(&Rating(rating)), "{technique:?} at {rating}");
        Self { technique, rating: Rating(rating), effect, cells, reason: Box::new(reason), question: None }
    }

    /// A step that removes `marks`, unless there are none.
    pub fn removing(
        technique: Technique,
        rating: u8,
        marks: Marks<C>,
        cells: C,
        reason: impl Reason<C>,
    ) -> Option<Self> {
        (!marks.is_empty()).then(|| Self::new(technique, rating, Effect::Remove(marks), cells, reason))
    }
}

impl<C: CellSet> Effect<C> {
    pub fn apply(&self, position: &mut Position<C>) {
        match *self {
            Self::Place(cell, digit) => position.place(cell, digit),
            Self::Remove(marks) => digits::<C>().for_each(|digit| position.remove(digit, marks[digit])),
        }
    }

    /// As much of it as is still news in a later `position`.
    pub fn left_in(&self, position: &Position<C>) -> Option<Self> {
        match *self {
            Self::Place(cell, _) => position.open.contains(cell).then_some(*self),
            Self::Remove(marks) => {
                let left = Marks::from_fn(|digit| marks[digit] & position.places[digit]);
                (!left.is_empty()).then_some(Self::Remove(left))
            }
        }
    }
}

/// Keeps the easier of two steps, and of equals the earlier.
pub fn keep_easier<C: CellSet>(best: &mut Option<Step<C>>, found: Option<Step<C>>) {
    if found.as_ref().is_some_and(|found| best.as_ref().is_none_or(|best| found.rating < best.rating)) {
        *best = found;
    }
}
