//! A solver that reasons as a person does, easiest step first, for classic 9×9 puzzles with one solution.

mod chains;
mod fish;
mod locked;
mod position;
mod singles;
mod step;
mod strong_links;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wings;

use std::collections::BTreeMap;

use self::chains::{Links, Reach};
use self::position::{Position, name};
use self::step::keep_easier;
pub use self::step::{Effect, Statement, Step};
pub use self::technique::{Difficulty, Rating, Technique};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Candidate, Cells, ClassicGrid};

/// Finds the easiest step of its kind. It may pass over those that are rated as high as its second argument.
type Finder = fn(&Position, Rating) -> Option<Step>;

/// In the order tried, each with the lowest rating that it gives. As on the Explainer's scale, a family is
/// tried whole before the next, even where their ratings overlap by a tenth or two.
///
/// Seeded puzzles are chosen by their difficulty, so what is found below 5.0 must never change.
const FINDERS: &[(u8, Finder)] = &[
    (10, |position, _| singles::hidden(position)),
    (17, |position, _| locked::direct_pointing(position)),
    (20, |position, _| subsets::direct_hidden(position, 2)),
    (23, |position, _| singles::naked(position)),
    (25, |position, _| subsets::direct_hidden(position, 3)),
    (26, |position, _| locked::pointing(position)),
    (28, |position, _| locked::claiming(position)),
    (30, |position, _| subsets::naked(position, 2)),
    (32, |position, _| fish::find(position, 2)),
    (34, |position, _| subsets::hidden(position, 2)),
    (36, |position, _| subsets::naked(position, 3)),
    (38, |position, _| fish::find(position, 3)),
    (40, |position, _| subsets::hidden(position, 3)),
    (40, |position, _| strong_links::find(position, 2)),
    (42, |position, _| wings::find(position, 3)),
    (45, |position, _| uniqueness::loops(position)),
    (50, |position, _| subsets::naked(position, 4)),
    (52, |position, _| fish::find(position, 4)),
    (54, |position, _| subsets::hidden(position, 4)),
    (54, |position, _| strong_links::find(position, 3)),
    (55, |position, _| wings::find(position, 4)),
    (56, |position, _| uniqueness::bug(position)),
    (58, |position, _| strong_links::find(position, 4)),
    (62, |position, _| wings::find(position, 5)),
    (65, |position, ceiling| chains::alternating(position, Links::X, ceiling)),
    (65, |position, ceiling| chains::alternating(position, Links::Y, ceiling)),
    (66, |position, _| wings::find(position, 6)),
    (70, |position, ceiling| chains::alternating(position, Links::Both, ceiling)),
    (75, |position, _| chains::forcing(position, Reach::OneDigit)),
    (80, |position, _| chains::forcing(position, Reach::Linear)),
    (85, |position, _| chains::forcing(position, Reach::Dynamic)),
];

/// From here on a finder's steps vary so much in rating that the next finders may have an easier one.
const OVERLAPPING: Rating = Rating(65);
/// From here on a search takes long enough to be worth a look at the clock.
const SLOW: Rating = Rating(75);
/// The Explainer's scale has nothing lower for what dynamic chains can't do.
const TRIAL: Rating = Rating(90);

/// The steps that solve a puzzle, one at a time.
pub struct Steps<'a> {
    position: Position,
    solution: &'a ClassicGrid,
    budget: &'a Budget,
    /// No harder step is looked for.
    ceiling: Rating,
    hardest: Rating,
    has_tried: bool,
}

impl<'a> Steps<'a> {
    /// `solution` is the only one of `board`, and no `eliminated` candidate is part of it.
    pub fn new(
        board: &ClassicGrid,
        eliminated: &[Candidate],
        solution: &'a ClassicGrid,
        budget: &'a Budget,
    ) -> Self {
        let mut position = Position::new(board);
        for &Candidate { row, col, digit } in eliminated {
            position.remove(digit, Cells::only(row * 9 + col));
        }
        Self { position, solution, budget, ceiling: Rating::UNLIMITED, hardest: Rating(10), has_tried: false }
    }

    /// Ends before the first step that is rated above `ceiling`.
    pub fn up_to(self, ceiling: Rating) -> Self {
        Self { ceiling, ..self }
    }

    fn easiest(&self) -> Result<Option<Step>, OutOfTime> {
        let mut best: Option<Step> = None;
        for &(lowest, find) in FINDERS {
            let to_beat = best.as_ref().map_or(Rating::UNLIMITED, |best| best.rating);
            let is_rival = (OVERLAPPING..SLOW.min(to_beat)).contains(&Rating(lowest));
            if Rating(lowest) > self.ceiling || (best.is_some() && !is_rival) {
                break;
            }
            if Rating(lowest) >= SLOW {
                self.budget.check()?;
            }
            keep_easier(&mut best, find(&self.position, to_beat));
        }
        Ok(best)
    }

    /// Takes the solution's digit for a cell with the fewest candidates.
    fn trial(&self) -> Option<Step> {
        let cell = self.position.open.iter().min_by_key(|&cell| self.position.candidates[cell].len())?;
        let digit = self.solution[cell];
        let reason = move || {
            format!(
                "No technique here makes progress. \
                 Trying each candidate of {} shows that only {digit} leads to a solution",
                name(cell)
            )
        };
        Some(Step::new(
            Technique::Trial,
            self.hardest.max(TRIAL).0,
            Effect::Place(cell, digit),
            Cells::only(cell),
            reason,
        ))
    }

    /// The next step. There is none once the puzzle is solved, or where only one above the ceiling would do.
    pub fn next(&mut self) -> Result<Option<Step>, OutOfTime> {
        if self.position.open.is_empty() {
            return Ok(None);
        }
        let is_allowed = |step: &Step| step.rating <= self.ceiling;
        let step = match self.easiest()? {
            Some(step) if is_allowed(&step) => Some(step),
            Some(_) if !self.has_tried => None,
            _ => self.trial().filter(is_allowed),
        };
        let Some(step) = step else { return Ok(None) };
        if step.technique == Technique::Trial {
            // What follows a trial isn't known to be needed, and so must not raise the rating.
            (self.has_tried, self.ceiling) = (true, step.rating);
        }
        self.hardest = self.hardest.max(step.rating);
        step.apply(&mut self.position);
        Ok(Some(step))
    }

    /// The steps up to and including the next placement.
    pub fn hint(mut self) -> Result<Vec<Step>, OutOfTime> {
        let mut steps: Vec<Step> = Vec::new();
        while !steps.last().is_some_and(|step| matches!(step.effect, Effect::Place(..))) {
            let Some(step) = self.next()? else { break };
            steps.push(step);
        }
        Ok(steps)
    }

    /// Takes all the steps, and shows each to `visit`. `None` if the ceiling is too low.
    pub fn rate(mut self, mut visit: impl FnMut(Step)) -> Result<Option<Assessment>, OutOfTime> {
        let mut assessment = Assessment {
            rating: self.hardest,
            hardest: Technique::HiddenSingle,
            techniques: BTreeMap::new(),
        };
        while let Some(step) = self.next()? {
            if step.rating > assessment.rating || step.technique == Technique::Trial {
                (assessment.rating, assessment.hardest) = (step.rating, step.technique);
            }
            *assessment.techniques.entry(step.technique).or_default() += 1;
            visit(step);
        }
        Ok(self.position.open.is_empty().then_some(assessment))
    }
}

/// What it takes to solve a puzzle.
pub struct Assessment {
    pub rating: Rating,
    pub hardest: Technique,
    /// How often each was used.
    pub techniques: BTreeMap<Technique, usize>,
}
