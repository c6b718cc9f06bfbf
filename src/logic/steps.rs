//! The steps that solve a puzzle, easiest first.

use std::collections::BTreeMap;

use super::cells::CellSet;
use super::clues::suppose;
use super::descriptor::{Category, Repertoire};
use super::explanation::Explanation;
use super::position::Position;
use super::rating::Rating;
use super::reasoner::{Assessment, Limit, Solutions, Stall};
use super::singles::{self, HIDDEN_SINGLE};
use super::step::{Finder, FoundStep};
use super::technique::Technique;
use super::trial::{self, TRIAL};
use crate::budget::OutOfTime;
use crate::model::Grid;

/// From here on a finder's steps vary so much in rating that the next finders may have an easier one.
const OVERLAPPING: Rating = Rating(65);
/// From here on the search of a classic grid takes long enough to be worth a check of the budget.
const SLOW: Rating = Rating(75);
/// From here on a search under any other rules is worth a check of the budget.
const SLOW_IN_VARIANTS: Rating = Rating(33);

/// A position on its way to the solution.
#[derive(Clone)]
pub struct Steps<'a, C: CellSet> {
    pub position: Position<'a, C>,
    /// A draft has none, and so gets no trial and no step that rests on uniqueness.
    only_solution: Option<&'a Grid>,
    /// No harder step is looked for.
    ceiling: Rating,
    /// All finders, in the order in which they are tried. Only those of the `repertoire` are used.
    finders: &'a [Finder<C>],
    repertoire: Repertoire,
    /// The rating of the hardest step so far.
    pub hardest: Rating,
    /// The sum of their efforts.
    pub effort: usize,
    has_taken_trial: bool,
}

impl<'a, C: CellSet> Steps<'a, C> {
    /// The steps end before the first that is rated above `ceiling`.
    pub fn new(
        position: Position<'a, C>,
        only_solution: Option<&'a Grid>,
        ceiling: Rating,
        finders: &'a [Finder<C>],
        repertoire: Repertoire,
    ) -> Self {
        Self {
            position,
            only_solution,
            ceiling,
            finders,
            repertoire,
            hardest: HIDDEN_SINGLE.lowest,
            effort: 0,
            has_taken_trial: false,
        }
    }

    fn is_draft(&self) -> bool {
        self.only_solution.is_none()
    }

    fn may_use(&self, finder: &Finder<C>) -> bool {
        let is_unsound = finder.category == Category::Uniqueness && self.is_draft();
        finder.repertoire <= self.repertoire && !is_unsound
    }

    /// Tries the finders up to `ceiling` in turn, until one has a step that `will_do`. After a chain, a few more
    /// finders get the chance to offer an easier step.
    pub fn easiest(
        &self,
        ceiling: Rating,
        will_do: &dyn Fn(&FoundStep<C>) -> bool,
    ) -> Result<Option<FoundStep<C>>, OutOfTime> {
        let is_classic = self.position.rules.is_classic();
        let slow = if is_classic { SLOW } else { SLOW_IN_VARIANTS };
        let mut best: Option<FoundStep<C>> = None;
        for finder in self.finders.iter().filter(|finder| self.may_use(finder)) {
            let to_beat = best.as_ref().map_or(Rating::UNLIMITED, |best| best.rating);
            let may_beat_best = (OVERLAPPING..SLOW.min(to_beat)).contains(&finder.lowest);
            if finder.lowest > ceiling || (best.is_some() && !may_beat_best) {
                break;
            }
            if finder.lowest >= slow {
                self.position.budget.check()?;
            }
            let is_easier = |step: &FoundStep<C>| best.is_none() || step.rating < to_beat;
            // A step is large, so it is only moved once it is known to be the best.
            let found = (finder.find)(&self.position, to_beat);
            if found.as_ref().is_some_and(|step| is_easier(step) && will_do(step)) {
                best = found;
            }
        }
        // A finder that ran out of time may have missed an easier step.
        if !is_classic {
            self.position.budget.check()?;
        }
        Ok(best)
    }

    /// The next step. There is none once the puzzle is solved, where only one above the ceiling would do, or where a
    /// draft stalls.
    pub fn peek(&self) -> Result<Option<FoundStep<C>>, OutOfTime> {
        if self.position.open.is_empty() {
            return Ok(None);
        }
        let is_allowed = |step: &FoundStep<C>| step.rating <= self.ceiling;
        Ok(match self.easiest(self.ceiling, &|_| true)? {
            Some(step) if is_allowed(&step) => Some(step),
            Some(_) if !self.has_taken_trial => None,
            _ => self
                .only_solution
                .and_then(|solution| trial::step(&self.position, solution, self.hardest))
                .filter(is_allowed),
        })
    }

    pub fn take(&mut self, step: &FoundStep<C>) {
        if step.technique == &TRIAL {
            // What follows a trial isn't known to be needed, and so must not raise the rating.
            self.has_taken_trial = true;
            self.ceiling = step.rating;
        }
        self.hardest = self.hardest.max(step.rating);
        self.effort += step.effort();
        step.effect.apply(&mut self.position);
    }

    /// Takes all the steps, and adds each to `explained`, if that is given. Returns `None` if the ceiling is too low
    /// for a puzzle with one solution, or once the steps have taken over the `most_effort`.
    pub fn rate(
        &mut self,
        most_effort: usize,
        mut explained: Option<&mut Vec<Explanation>>,
    ) -> Result<Option<Assessment>, OutOfTime> {
        let mut assessment = Assessment {
            rating: self.hardest,
            hardest: Technique::HiddenSingle,
            effort: 0,
            techniques: BTreeMap::new(),
            stall: None,
        };
        while let Some(step) = self.peek()? {
            let technique = Technique::described_by(step.technique);
            if step.rating > assessment.rating || technique == Technique::Trial {
                assessment.rating = step.rating;
                assessment.hardest = technique;
            }
            *assessment.techniques.entry(technique).or_default() += 1;
            if let Some(explained) = &mut explained {
                explained.push(step.explain(&self.position));
            }
            self.take(&step);
            if self.effort > most_effort {
                return Ok(None);
            }
        }
        assessment.effort = self.effort;
        if self.is_draft() {
            // A finder that ran out of time may have missed a step.
            self.position.budget.check()?;
            let grid = Grid::new(self.position.rules.extent().cols, self.position.board.clone());
            assessment.stall = Some(Stall { grid, candidates: self.position.candidates.clone() });
            return Ok(Some(assessment));
        }
        Ok(self.position.open.is_empty().then_some(assessment))
    }

    /// Takes steps within a `limit`, with many at a time where that is quicker, and returns whether they fill the `goals`.
    pub fn advance(&mut self, goals: C, limit: Limit, solutions: Solutions) -> Result<bool, OutOfTime> {
        let ceiling = limit.rating;
        let will_do = |step: &FoundStep<C>| {
            let is_sound = solutions == Solutions::One || step.technique.category != Category::Uniqueness;
            step.rating <= ceiling && is_sound
        };
        while self.position.open.meets(goals) {
            if singles::sweep(&mut self.position, ceiling) {
                continue;
            }
            if self.effort > limit.effort {
                return Ok(false);
            }
            let Some(step) = self.easiest(ceiling, &will_do)? else { return Ok(false) };
            self.take(&step);
            suppose::sweep_like(&step, &mut self.position);
        }
        Ok(true)
    }
}
