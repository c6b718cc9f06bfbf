//! The steps that solve a puzzle, easiest first.

use std::collections::BTreeMap;

use super::cells::CellSet;
use super::chains::{self, Links, Nodes, Reach};
use super::clues::{self, Span, Supposition};
use super::explanation::Explanation;
use super::position::Position;
use super::step::{Effect, Step, keep_easier};
use super::technique::Repertoire::{self, Hints, Ratings, Seeds};
use super::technique::{Rating, Technique};
use super::why::Why;
use super::{fish, leftovers, locked, singles, strong_links, subsets, uniqueness, wings};
use crate::budget::OutOfTime;
use crate::model::Grid;
use crate::words::say;

/// Finds the easiest step of its kind. It may pass over those that are rated as high as its second argument.
type Finder<C> = fn(&Position<C>, Rating) -> Option<Step<C>>;

/// From here on a finder's steps vary so much in rating that the next finders may have an easier one.
const OVERLAPPING: Rating = Rating(65);
/// From here on the search of a classic grid takes long enough to be worth a look at the clock.
const SLOW: Rating = Rating(75);

/// What it takes to solve a puzzle.
pub struct Assessment {
    pub rating: Rating,
    pub hardest: Technique,
    /// How often each was used.
    pub techniques: BTreeMap<Technique, usize>,
}

pub struct Steps<'a, C: CellSet> {
    pub position: Position<'a, C>,
    /// The only one.
    solution: &'a Grid,
    /// No harder step is looked for.
    ceiling: Rating,
    repertoire: Repertoire,
    pub hardest: Rating,
    has_tried: bool,
}

impl<'a, C: CellSet> Steps<'a, C> {
    /// In the order tried, each with the lowest rating that it gives. As on the Explainer's scale, a family is
    /// tried whole before the next, even where their ratings overlap by a tenth or two.
    ///
    /// Seeded puzzles are chosen by their difficulty, so what the finders for [`Seeds`] find must never change.
    pub const FINDERS: &'static [(u8, Repertoire, Finder<C>)] = &[
        (10, Seeds, |position, _| singles::last_cell(position)),
        (12, Seeds, |position, _| singles::in_box(position)),
        (11, Seeds, |position, _| clues::forced(position)),
        (14, Seeds, |position, _| clues::by_filled_cells(position)),
        (15, Seeds, |position, _| singles::in_line(position)),
        (17, Seeds, |position, _| locked::direct_pointing(position)),
        (19, Seeds, |position, _| clues::innies(position, Span::OneCellOfOneUnit)),
        (20, Seeds, |position, _| subsets::direct_hidden(position, 2)),
        (22, Seeds, |position, _| clues::by_candidates(position)),
        (23, Seeds, |position, _| singles::naked(position)),
        (24, Seeds, |position, _| clues::innies(position, Span::OneCell)),
        (25, Seeds, |position, _| subsets::direct_hidden(position, 3)),
        (26, Seeds, |position, _| locked::pointing(position)),
        (27, Seeds, |position, _| clues::needed_digit(position, true)),
        (28, Seeds, |position, _| locked::claiming(position)),
        (29, Seeds, |position, _| clues::needed_digit(position, false)),
        (29, Seeds, |position, _| locked::common_peers(position)),
        (30, Seeds, |position, _| subsets::naked(position, 2)),
        (31, Seeds, |position, _| clues::innies(position, Span::FewOfOneUnit)),
        (32, Seeds, |position, _| fish::find(position, 2)),
        (34, Seeds, |position, _| subsets::hidden(position, 2)),
        (35, Seeds, |position, _| clues::innies(position, Span::Few)),
        (36, Seeds, |position, _| subsets::naked(position, 3)),
        (38, Seeds, |position, _| fish::find(position, 3)),
        (40, Seeds, |position, _| subsets::hidden(position, 3)),
        (40, Seeds, |position, _| strong_links::find(position, 2)),
        (42, Seeds, |position, _| wings::find(position, 3)),
        (44, Hints, |position, _| wings::w_wing(position)),
        (45, Seeds, |position, _| uniqueness::loops(position)),
        (46, Seeds, |position, _| clues::innies(position, Span::FewOnBothSides)),
        (48, Hints, |position, _| uniqueness::hidden_rectangle(position)),
        (50, Ratings, |position, _| leftovers::find(position)),
        (50, Seeds, |position, _| subsets::naked(position, 4)),
        (51, Ratings, |position, _| clues::joined_sums(position)),
        (52, Ratings, |position, _| clues::suppose(position, Supposition::Digit { rounds: 1 })),
        (52, Seeds, |position, _| fish::find(position, 4)),
        (53, Seeds, |position, _| clues::innies(position, Span::Many)),
        (53, Ratings, |position, _| clues::suppose(position, Supposition::Class)),
        (54, Seeds, |position, _| subsets::hidden(position, 4)),
        (54, Seeds, |position, _| strong_links::find(position, 3)),
        (55, Seeds, |position, _| wings::find(position, 4)),
        (56, Seeds, |position, _| uniqueness::bug(position)),
        (58, Seeds, |position, _| strong_links::find(position, 4)),
        (62, Seeds, |position, _| wings::find(position, 5)),
        (60, Ratings, |position, _| clues::suppose(position, Supposition::Digit { rounds: 3 })),
        (65, Seeds, |position, ceiling| chains::alternating(position, Links::X, ceiling)),
        (65, Seeds, |position, ceiling| chains::alternating(position, Links::Y, ceiling)),
        (66, Seeds, |position, _| wings::find(position, 6)),
        (70, Seeds, |position, ceiling| chains::alternating(position, Links::Both, ceiling)),
        (71, Hints, |position, ceiling| chains::grouped(position, Nodes::Sets, ceiling)),
        (71, Hints, |position, ceiling| chains::grouped(position, Nodes::Groups, ceiling)),
        (74, Hints, |position, ceiling| chains::grouped(position, Nodes::Both, ceiling)),
        (75, Seeds, |position, _| chains::forcing(position, Reach::OneDigit)),
        (80, Seeds, |position, _| chains::forcing(position, Reach::Linear)),
        (85, Seeds, |position, _| chains::forcing(position, Reach::Dynamic)),
    ];

    /// They end before the first step that is rated above `ceiling`.
    pub fn new(
        position: Position<'a, C>,
        solution: &'a Grid,
        ceiling: Rating,
        repertoire: Repertoire,
    ) -> Self {
        Self { position, solution, ceiling, repertoire, hardest: Rating(10), has_tried: false }
    }

    /// Of the finders up to `ceiling`, the step of the first that has one which `will_do`.
    pub fn easiest(
        &self,
        ceiling: Rating,
        will_do: impl Fn(&Step<C>) -> bool,
    ) -> Result<Option<Step<C>>, OutOfTime> {
        let is_classic = self.position.rules.is_classic();
        let mut best: Option<Step<C>> = None;
        for &(lowest, _, find) in Self::FINDERS.iter().filter(|finder| finder.1 <= self.repertoire) {
            let to_beat = best.as_ref().map_or(Rating::UNLIMITED, |best| best.rating);
            let is_rival = (OVERLAPPING..SLOW.min(to_beat)).contains(&Rating(lowest));
            if Rating(lowest) > ceiling || (best.is_some() && !is_rival) {
                break;
            }
            if Rating(lowest) >= if is_classic { SLOW } else { Rating(40) } {
                self.position.budget.check()?;
            }
            keep_easier(&mut best, find(&self.position, to_beat).filter(&will_do));
        }
        // A finder that ran out of time may have missed an easier step.
        if !is_classic {
            self.position.budget.check()?;
        }
        Ok(best)
    }

    /// Takes the solution's digit for a cell with the fewest candidates.
    fn trial(&self) -> Option<Step<C>> {
        let cell = self.position.open.iter().min_by_key(|&cell| self.position.candidates[cell].len())?;
        let digit = self.solution.cells()[cell];
        let reason = move |at: &Position<C>| {
            Why::new(say::trial(at.name(cell), digit.into()))
                .members(at.marks(at.all_digits(), C::only(cell)))
        };
        // The Explainer's scale has nothing lower for what dynamic chains can't do.
        let rating = self.hardest.max(*Technique::Trial.ratings().start());
        Some(Step::new(Technique::Trial, rating.0, Effect::Place(cell, digit), C::only(cell), reason))
    }

    /// The next step. There is none once the puzzle is solved, or where only one above the ceiling would do.
    pub fn peek(&self) -> Result<Option<Step<C>>, OutOfTime> {
        if self.position.open.is_empty() {
            return Ok(None);
        }
        let is_allowed = |step: &Step<C>| step.rating <= self.ceiling;
        Ok(match self.easiest(self.ceiling, |_| true)? {
            Some(step) if is_allowed(&step) => Some(step),
            Some(_) if !self.has_tried => None,
            _ => self.trial().filter(is_allowed),
        })
    }

    pub fn take(&mut self, step: &Step<C>) {
        if step.technique == Technique::Trial {
            // What follows a trial isn't known to be needed, and so must not raise the rating.
            (self.has_tried, self.ceiling) = (true, step.rating);
        }
        self.hardest = self.hardest.max(step.rating);
        step.effect.apply(&mut self.position);
    }

    /// Takes all the steps, and adds each to the `explained`, if wanted. `None` if the ceiling is too low.
    pub fn rate(
        &mut self,
        mut explained: Option<&mut Vec<Explanation>>,
    ) -> Result<Option<Assessment>, OutOfTime> {
        let mut assessment = Assessment {
            rating: self.hardest,
            hardest: Technique::HiddenSingle,
            techniques: BTreeMap::new(),
        };
        while let Some(step) = self.peek()? {
            if step.rating > assessment.rating || step.technique == Technique::Trial {
                (assessment.rating, assessment.hardest) = (step.rating, step.technique);
            }
            *assessment.techniques.entry(step.technique).or_default() += 1;
            explained.iter_mut().for_each(|all| all.push(step.explain(&self.position)));
            self.take(&step);
        }
        Ok(self.position.open.is_empty().then_some(assessment))
    }

    /// Takes steps up to `ceiling`, singles by the handful, until the `goals` are filled or none is left.
    /// Unless the solution `is_unique`, it takes none that rests on that.
    pub fn advance(&mut self, goals: C, ceiling: Rating, is_unique: bool) -> Result<bool, OutOfTime> {
        while self.position.open.meets(goals) {
            if singles::sweep(&mut self.position, ceiling) {
                continue;
            }
            let will_do =
                |step: &Step<C>| step.rating <= ceiling && (is_unique || !step.technique.needs_uniqueness());
            let Some(step) = self.easiest(ceiling, will_do)? else { return Ok(false) };
            self.take(&step);
        }
        Ok(true)
    }
}
