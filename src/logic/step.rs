//! One deduction, and the functions that look for one.

use super::cells::{CellSet, digits};
use super::clue::Question;
use super::descriptor::{Category, Descriptor, Grade, Repertoire};
use super::marks::Marks;
use super::position::Position;
use super::rating::Rating;
use super::why::Why;

/// What a step does to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect<C: CellSet> {
    /// It fills a cell with a digit.
    Place(usize, u8),
    Remove(Marks<C>),
}

/// Says why a step holds, given a position in which it does.
type Reason<C> = Box<dyn Fn(&Position<C>) -> Why>;

pub struct FoundStep<C: CellSet> {
    pub technique: &'static Descriptor,
    pub rating: Rating,
    pub effect: Effect<C>,
    /// The cells of the pattern.
    pub cells: C,
    /// It is called only when it is needed, since rating a puzzle takes no words.
    pub reason: Reason<C>,
    /// Set if all that the step does is to ask one clue, which can be asked again in any position.
    pub question: Option<Question>,
}

impl<C: CellSet> FoundStep<C> {
    pub fn new(
        grade: Grade,
        effect: Effect<C>,
        cells: C,
        reason: impl Fn(&Position<C>) -> Why + 'static,
    ) -> Self {
        let Grade { technique, rating } = grade;
        debug_assert!(technique.has_rating(rating), "{} at {rating}", technique.id);
        Self { technique, rating, effect, cells, reason: Box::new(reason), question: None }
    }

    /// What it adds to a puzzle's effort: 1 if it is rated below 2.0, and twice as much with each whole point. An easy
    /// step that places nothing only tidies the pencil marks, and so adds nothing.
    pub fn effort(&self) -> usize {
        let whole_points = self.rating.0 / 10;
        let only_tidies = whole_points < 2 && matches!(self.effect, Effect::Remove(_));
        if only_tidies { 0 } else { 1 << (whole_points - 1) }
    }

    /// A step that removes `marks`, unless there are none.
    pub fn removing(
        grade: Grade,
        marks: Marks<C>,
        cells: C,
        reason: impl Fn(&Position<C>) -> Why + 'static,
    ) -> Option<Self> {
        if marks.is_empty() {
            return None;
        }
        Some(Self::new(grade, Effect::Remove(marks), cells, reason))
    }
}

impl<C: CellSet> Effect<C> {
    pub fn apply(&self, position: &mut Position<C>) {
        match *self {
            Self::Place(cell, digit) => position.place(cell, digit),
            Self::Remove(marks) => {
                for digit in digits::<C>().filter(|&digit| !marks[digit].is_empty()) {
                    position.remove(digit, marks[digit]);
                }
            }
        }
    }

    /// The part of it that hasn't happened yet in a later `position`, if any.
    pub fn left_in(&self, position: &Position<C>) -> Option<Self> {
        match *self {
            Self::Place(cell, _) => position.open.contains(cell).then_some(*self),
            Self::Remove(marks) => {
                let left = marks.among(&position.places);
                (!left.is_empty()).then_some(Self::Remove(left))
            }
        }
    }
}

/// Keeps the easier of two steps, and of equals the earlier.
pub fn keep_easier<C: CellSet>(best: &mut Option<FoundStep<C>>, found: Option<FoundStep<C>>) {
    if let Some(found) = found
        && best.as_ref().is_none_or(|best| found.rating < best.rating)
    {
        *best = Some(found);
    }
}

/// Finds the easiest step of its kind. It may pass over steps that aren't easier than the rating that it is given.
type StepSearch<C> = fn(&Position<C>, Rating) -> Option<FoundStep<C>>;

/// A search for the steps of one technique, or of several that have one pattern.
#[derive(Clone, Copy)]
pub struct Finder<C: CellSet> {
    /// No step that it finds is easier than this.
    pub lowest: Rating,
    /// Finders are tried in the order of their turns.
    pub turn: Rating,
    pub repertoire: Repertoire,
    pub category: Category,
    pub find: StepSearch<C>,
}

impl<C: CellSet> Finder<C> {
    /// A finder whose steps are never easier than the `easiest`, and whose turn comes at that rating.
    pub fn new(easiest: Grade, find: StepSearch<C>) -> Self {
        let Grade { technique, rating } = easiest;
        let &Descriptor { repertoire, category, .. } = technique;
        Self { lowest: rating, turn: rating, repertoire, category, find }
    }

    /// Puts its turn off until that of a harder rating. As on the Explainer's scale, a family is then tried whole
    /// before the next, even though their ratings overlap by a tenth or two.
    pub fn tried_at(self, turn: Rating) -> Self {
        Self { turn, ..self }
    }
}
