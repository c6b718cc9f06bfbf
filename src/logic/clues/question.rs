//! Asking clues what they rule out.

use super::combinations;
use super::facts::{Finding, Knowledge, Options};
use crate::logic::cells::CellSet;
use crate::logic::clue::{BoardClue, Depth, Question};
use crate::logic::descriptor::Grade;
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::logic::scratch::Inquiry;
use crate::logic::step::{Effect, FoundStep};
use crate::logic::why::{Role, Scope, Why};
use crate::model::Digits;

/// Once a search has looked at more cells of clues than this, it checks the budget before each clue.
const WORK_BEFORE_CHECKS: usize = 256;

impl<'a, C: CellSet> Position<'a, C> {
    /// The first step that `find` makes of some `clues`, each of which comes with its place in its list. A clue is
    /// passed over if it had nothing to say to the same `inquiry`, and its cells haven't changed since.
    pub(super) fn ask_each(
        &self,
        inquiry: Inquiry,
        clues: impl Iterator<Item = (usize, &'a BoardClue<C>)>,
        mut find: impl FnMut(usize, &BoardClue<C>) -> Option<FoundStep<C>>,
    ) -> Option<FoundStep<C>> {
        let mut work = 0;
        for (place, clue) in clues.filter(|(_, clue)| clue.set.meets(self.open)) {
            let fingerprint = self.fingerprint(inquiry, clue);
            if self.scratch.borrow().was_quiet(inquiry, place, fingerprint) {
                continue;
            }
            work += clue.rule.cells.len();
            if (work > WORK_BEFORE_CHECKS && self.budget.check().is_err()) || self.is_late() {
                break;
            }
            if let Some(step) = find(place, clue) {
                return Some(step);
            }
            self.scratch.borrow_mut().note_quiet(inquiry, place, fingerprint);
        }
        None
    }

    /// A number that falls with each change to a clue's cells that matters to an `inquiry`, and never rises.
    #[inline]
    fn fingerprint(&self, inquiry: Inquiry, clue: &BoardClue<C>) -> u64 {
        match inquiry {
            Inquiry::Forced | Inquiry::FilledCells => (clue.set & self.open).len() as u64,
            _ => clue.rule.cells.iter().map(|&cell| u64::from(self.candidates[cell].0)).sum(),
        }
    }
}

impl Question {
    /// The candidates that it looks at.
    pub fn scope<C: CellSet>(self, position: &Position<C>) -> Scope {
        position.clue_by_id(self.clue).rule.scope(position, self.knowledge())
    }

    fn knowledge(self) -> Knowledge {
        if self.depth == Depth::FilledCells { Knowledge::Unmarked } else { Knowledge::Marked }
    }

    /// The candidates that it rules out if each cell has these `options`.
    fn ruled_out<C: CellSet>(self, position: &Position<C>, options: Options) -> Marks<C> {
        let clue = position.clue_by_id(self.clue);
        if self.depth == Depth::Combinations {
            return combinations::in_none(position, clue, options);
        }
        position.ruled_out_by(&clue.rule, options).unwrap_or(Marks::NONE)
    }

    /// What it rules out in the `targets`, if anything.
    pub fn answer<C: CellSet>(self, position: &Position<C>, targets: C) -> Option<Marks<C>> {
        let marks = match self.knowledge() {
            Knowledge::Marked => self.ruled_out(position, &|cell| position.options(cell)),
            Knowledge::Unmarked => self.ruled_out(position, &|cell| position.unmarked(cell)),
        };
        let marks = marks.in_cells(targets);
        (!marks.is_empty()).then_some(marks)
    }

    /// The step in which it rules out these `marks`.
    pub fn step<C: CellSet>(self, position: &Position<C>, grade: Grade, marks: Marks<C>) -> FoundStep<C> {
        let cells = position.clue_by_id(self.clue).set;
        let step = FoundStep::new(grade, Effect::Remove(marks), cells, move |at| self.why(at, marks));
        FoundStep { question: Some(self), ..step }
    }

    fn why<C: CellSet>(self, at: &Position<C>, marks: Marks<C>) -> Why {
        let clue = at.clue_by_id(self.clue);
        let lost: Digits = marks.iter().map(|(_, digit)| digit).collect();
        let finding = Finding {
            targets: &marks.cells().to_vec(),
            knowledge: self.knowledge(),
            follows_from: &|options| self.ruled_out(at, options).among(&marks) == marks,
            shows_in_set: &|set| !set.meets(lost),
        };
        let mut why = clue.rule.why(at, &finding);
        // A hint strikes only what it needs, but the others that don't fit are no part of the pattern either.
        let unfit = self.answer(at, clue.set).unwrap_or(marks);
        let fitting = Marks::from_fn(|digit| (at.places[digit] & clue.set) - marks[digit] - unfit[digit]);
        for (cell, digit) in fitting.to_vec() {
            why.pattern.push((cell, digit, Role::Member));
        }
        why
    }
}

/// The step in which the filled cells of the clue with this `number` leave one of its cells one digit.
pub fn forced_step<C: CellSet>(
    grade: Grade,
    number: u32,
    clue: &BoardClue<C>,
    cell: usize,
    digit: u8,
) -> FoundStep<C> {
    FoundStep::new(grade, Effect::Place(cell, digit), clue.set, move |at| {
        let clue = &at.clue(number).rule;
        let leaves_only_digit = |options: Options| {
            let mut left = options(cell);
            let keep_for_cell = |narrowed, digits| {
                if narrowed == cell {
                    left = digits;
                }
            };
            at.narrow(clue, options, keep_for_cell).is_ok() && !left.has_several()
        };
        let finding = Finding {
            targets: &[cell],
            knowledge: Knowledge::Unmarked,
            follows_from: &leaves_only_digit,
            shows_in_set: &|_| false,
        };
        clue.why(at, &finding).member(cell, digit)
    })
}
