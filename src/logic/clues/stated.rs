//! What one cage or constraint tells: by its filled cells, by its candidates, and by a digit that it needs.

use super::{Clue, Look, Origin};
use crate::logic::cells::{CellSet, Marks};
use crate::logic::changes::Watcher;
use crate::logic::position::Position;
use crate::logic::step::{Effect, Step};
use crate::logic::technique::Technique;
use crate::model::{Digits, Source};
use crate::words::say;

impl<C: CellSet> Position<'_, C> {
    /// A filled cell's digit, or else every digit: what a player without pencil marks sees.
    pub(super) fn unmarked(&self, cell: usize) -> Digits {
        if self.board[cell] == 0 { self.all_digits() } else { self.options(cell) }
    }

    fn ask_stated(
        &self,
        look: Look,
        mut find: impl FnMut(u32, &Clue<C>) -> Option<Step<C>>,
    ) -> Option<Step<C>> {
        let (watcher, unheeded) = match look {
            Look::Forced => (Watcher::Forced, self.open),
            Look::FilledCells => (Watcher::FilledCells, self.open),
            _ => (Watcher::Candidates, C::NONE),
        };
        let clues = Some(&self.structure.clues).filter(|clues| !clues.is_empty())?;
        self.changes.search(watcher, |changed| {
            // At the first look, a clue may have something to say with no cell filled.
            let changed = if changed == self.structure.all { changed } else { changed - unheeded };
            let due = clues.iter().enumerate().filter(|(_, clue)| clue.set.meets(changed));
            self.ask(look, due, |number, clue| find(number as u32, clue))
        })
    }
}

/// The filled cells leave another one digit.
pub fn forced<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    position.ask_stated(Look::Forced, |number, clue| {
        if clue.is_cage() && (clue.set & position.open).has_several() {
            return None;
        }
        let mut found = None;
        clue.narrow(
            position,
            |cell| position.unmarked(cell),
            |cell, left| {
                found = found.or((!left.has_several()).then_some((cell, left.first())));
            },
        )?;
        let (cell, digit) = found?;
        let (technique, rating) =
            if clue.is_cage() { (Technique::LastInCage, 11) } else { (Technique::ForcedByRule, 13) };
        Some(Step::new(technique, rating, Effect::Place(cell, digit), clue.set, move |at: &Position<C>| {
            at.clue(number)
                .why(at, C::only(cell), &|cell| at.unmarked(cell))
                .members(Marks::<C>::only(cell, digit))
                .counting(at.all_digits(), at.clue(number).set - at.open)
        }))
    })
}

/// The filled cells limit the others.
pub fn by_filled_cells<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    position.ask_stated(Look::FilledCells, |number, clue| {
        let technique = if clue.is_cage() { Technique::CageCombination } else { Technique::RuleLimit };
        Question { number, is_marked: false }.ask(position, technique, 14)
    })
}

/// A candidate fits none of the others.
pub fn by_candidates<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    position.ask_stated(Look::Candidates, |number, clue| {
        let technique = if clue.is_cage() { Technique::CageCombination } else { Technique::RuleFit };
        Question { number, is_marked: true }.ask(position, technique, 22)
    })
}

/// What one clue rules out, by the filled cells alone or else by the pencil marks too.
#[derive(Clone, Copy)]
pub struct Question {
    pub(super) number: u32,
    pub(super) is_marked: bool,
}

impl Question {
    fn options<C: CellSet>(self, position: &Position<C>, cell: usize) -> Digits {
        if self.is_marked { position.options(cell) } else { position.unmarked(cell) }
    }

    /// The candidates that it looks at, and its cage or constraint.
    pub fn scope<C: CellSet>(self, position: &Position<C>) -> (Vec<(usize, Digits)>, Option<Source>) {
        let clue = position.clue(self.number);
        let cells = if self.is_marked { clue.set } else { clue.set - position.open };
        (cells.iter().map(|cell| (cell, position.all_digits())).collect(), clue.source())
    }

    /// What it rules out of the `targets`, if anything.
    pub fn answer<C: CellSet>(self, position: &Position<C>, targets: C) -> Option<Marks<C>> {
        let marks = position.clue(self.number).rules_out(position, |cell| self.options(position, cell))?;
        Some(Marks::from_fn(|digit| marks[digit] & targets)).filter(|marks| !marks.is_empty())
    }

    pub(super) fn ask<C: CellSet>(
        self,
        position: &Position<C>,
        technique: Technique,
        rating: u8,
    ) -> Option<Step<C>> {
        let clue = position.clue(self.number);
        let mut marks = self.answer(position, clue.set)?;
        // Each cell of a thermometer has a reason of its own.
        if let (Origin::Thermo(_), Some(&cell)) =
            (&clue.origin, clue.cells.iter().find(|&&cell| marks.cells().contains(cell)))
        {
            marks = Marks::from_fn(|digit| marks[digit] & C::only(cell));
        }
        Some(self.step(position, technique, rating, marks))
    }

    pub fn step<C: CellSet>(
        self,
        position: &Position<C>,
        technique: Technique,
        rating: u8,
        marks: Marks<C>,
    ) -> Step<C> {
        let reason = move |at: &Position<C>| {
            let clue = at.clue(self.number);
            // A hint strikes only what it needs, but the others that don't fit are no part of the pattern either.
            let unfit = self.answer(at, clue.set).unwrap_or(marks);
            let left = Marks::from_fn(|digit| (at.places[digit] & clue.set) - marks[digit] - unfit[digit]);
            let mut why = clue.why(at, marks.cells(), &|cell| self.options(at, cell)).members(left);
            why.scope = self.scope(at).0;
            why
        };
        let step =
            Step::new(technique, rating, Effect::Remove(marks), position.clue(self.number).set, reason);
        Step { question: Some(self), ..step }
    }
}

/// A cage, or else another clue, can't do without a digit, which so leaves the cells that see all its places.
pub fn needed_digit<C: CellSet>(position: &Position<C>, in_cages: bool) -> Option<Step<C>> {
    let (technique, rating) = if in_cages { (Technique::CageDigit, 27) } else { (Technique::RuleDigit, 29) };
    let clues = position.structure.clues.iter().enumerate().filter(|(_, clue)| clue.is_cage() == in_cages);
    position.ask(Look::NeededDigit, clues, |number, clue| {
        position.digits_in(clue.set).iter().find_map(|digit| {
            let (only, places) = (Digits::only(digit), position.places[digit] & clue.set);
            let victims = position.places[digit] & position.seeing_all(places);
            let without = |cell: usize| position.options(cell) - (position.candidates[cell] & only);
            if victims.is_empty() || clue.narrow(position, without, |_, _| {}).is_some() {
                return None;
            }
            Step::removing(
                technique,
                rating,
                position.marks(only, victims),
                clue.set,
                move |at: &Position<C>| {
                    let clue = at.clue(number as u32);
                    // Where the filled cells alone call for the digit, the other pencil marks don't matter.
                    let without = |cell: usize| {
                        at.unmarked(cell) - if at.open.contains(cell) { only } else { Digits::NONE }
                    };
                    let is_marked = clue.narrow(at, without, |_, _| {}).is_some();
                    let question = Question { number: number as u32, is_marked };
                    let mut why = clue.why(at, C::NONE, &|cell| question.options(at, cell));
                    why.sequel =
                        Some((why.words.clone(), say::also_needs(digit.into(), at.any_cell(places))));
                    let needs = |claim| say::needs_digit(claim, digit.into(), at.any_cell(places));
                    (why.words, why.brief, why.scope) = (
                        needs(why.words),
                        why.brief.map(needs),
                        if is_marked { clue.needing(at, digit) } else { question.scope(at).0 },
                    );
                    why.members(at.marks(only, places)).counting(only, clue.set)
                },
            )
        })
    })
}

impl<C: CellSet> Clue<C> {
    /// The candidates that must stay gone for it to need a `digit`.
    fn needing(&self, at: &Position<C>, digit: u8) -> Vec<(usize, Digits)> {
        let (only, mut gone) = (Digits::only(digit), vec![Digits::NONE; at.board.len()]);
        self.cells.iter().for_each(|&cell| {
            gone[cell] = (at.all_digits() - at.options(cell)) | (at.candidates[cell] & only)
        });
        for cell in (self.set & at.open).iter() {
            for other in (gone[cell] - only).iter().map(Digits::only) {
                gone[cell] -= other;
                if self.narrow(at, |cell| at.all_digits() - gone[cell], |_, _| {}).is_some() {
                    gone[cell] |= other;
                }
            }
        }
        self.cells.iter().map(|&cell| (cell, gone[cell])).collect()
    }
}
