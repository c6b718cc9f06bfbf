//! Cuts a trail of steps down to those that a placement rests on.
//!
//! Each step knows which candidates must be gone for it to hold, so a walk back from the placement finds all that may
//! matter. A clue can also be asked again in any position. So each of those steps is then left out in turn, and stays
//! out if the others still lead from the player's board to the placement.

use super::cells::CellSet;
use super::explanation::Explanation;
use super::position::Position;
use super::rating::Rating;
use super::step::{Effect, FoundStep};
use super::steps::Steps;
use crate::budget::OutOfTime;
use crate::model::{Digits, Source, order};

/// Leaving steps out takes the square of their number. So it is done for the first placement, and for others while
/// these squares add up to no more than this.
const EFFORT: usize = 60_000;
/// No step is left out of a longer slice.
const MOST_THINNED: usize = 400;
/// The steps of a longer slice are neither narrowed to fewer cells nor reordered.
const MOST_POLISHED: usize = 100;
/// Before a longer slice is played, the budget is checked.
const MOST_UNCHECKED: usize = 8;

/// A step of a trail.
pub struct TrailStep<C: CellSet> {
    pub step: FoundStep<C>,
    /// For some cells, the candidates that must be gone for the step to hold.
    premises: Vec<(usize, Digits)>,
    /// For some cells, the candidates that the step took away.
    removed: Vec<(usize, Digits)>,
    /// The candidates that the cells of its pattern had when it was found.
    pattern: Vec<Digits>,
    source: Option<Source>,
    /// Set for a step that was found in another position than the trail's, and has been explained there.
    told: Option<Explanation>,
}

impl<C: CellSet> TrailStep<C> {
    /// `position` is the one that the `step` was found in.
    pub fn new(step: FoundStep<C>, position: &Position<C>) -> Self {
        let (mut premises, source) = match step.question {
            Some(question) => (question.scope(position), position.clue_by_id(question.clue).rule.source()),
            None => {
                let why = (step.reason)(position);
                (why.scope, why.source)
            }
        };
        for (cell, digits) in &mut premises {
            *digits -= position.candidates[*cell];
        }
        let pattern = candidates_in(step.cells, position);
        Self { step, premises, removed: Vec::new(), pattern, source, told: None }
    }

    /// The same step in a later `position`, if it still rules something out there, and its words are still true.
    fn renewed(mut self, position: &Position<C>) -> Option<Self> {
        let effect @ Effect::Remove(_) = self.effect(position, position.open)? else { return None };
        self.step.effect = effect;
        if self.step.question.is_some() {
            return Some(Self::new(self.step, position));
        }
        let is_intact = self.told.is_none() && self.pattern == candidates_in(self.step.cells, position);
        is_intact.then_some(Self { removed: Vec::new(), ..self })
    }

    pub fn told_as(self, explanation: Explanation) -> Self {
        Self { told: Some(explanation), ..self }
    }

    /// What it does in a `position`, if it holds there. A clue is asked only about the `targets`.
    fn effect(&self, position: &Position<C>, targets: C) -> Option<Effect<C>> {
        if let Some(question) = self.step.question {
            return question.answer(position, targets).map(Effect::Remove);
        }
        if self.premises.iter().any(|&(cell, digits)| position.candidates[cell].meets(digits)) {
            return None;
        }
        self.step.effect.left_in(position)
    }
}

fn candidates_in<C: CellSet>(cells: C, position: &Position<C>) -> Vec<Digits> {
    cells.iter().map(|cell| position.candidates[cell]).collect()
}

/// What a hint saves on, where a clue could rule out more than the placement needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thrift {
    /// The clue speaks only of the cells that matter now.
    FewestEliminations,
    /// The clue says all that it can, and so needn't be asked again for the next placement.
    FewestSteps,
}

/// A hint, and what a further one can go on from.
pub struct Telling<'a, C: CellSet> {
    pub explanations: Vec<Explanation>,
    /// The player's board after the hint.
    pub position: Position<'a, C>,
    /// The steps of the trail that the hint had no use for.
    pub untold: Vec<TrailStep<C>>,
}

/// One step of a slice.
#[derive(Clone, Copy)]
struct Pick<C> {
    /// Its place among the trail's entries.
    entry: usize,
    /// The cells that it is wanted for.
    targets: C,
}

/// Some steps of a trail, of which the last is a placement.
type Slice<C> = Vec<Pick<C>>;

/// Which steps of a slice are the first to be left out.
#[derive(Clone, Copy)]
enum LeaveOut {
    Early,
    Late,
}

/// The steps that were taken from a player's board.
pub struct Trail<'a, C: CellSet> {
    start: Position<'a, C>,
    /// The position in which slices are played.
    position: Position<'a, C>,
    entries: Vec<TrailStep<C>>,
}

impl<'a, C: CellSet> Trail<'a, C> {
    pub fn new(start: &Position<'a, C>) -> Self {
        Self { start: start.clone(), position: start.clone(), entries: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Takes the step of an `entry`, and adds it to the trail with the candidates that it has removed.
    pub fn take(&mut self, mut entry: TrailStep<C>, steps: &mut Steps<C>) {
        let before = steps.position.candidates.clone();
        steps.take(&entry.step);
        for (cell, (&before, &after)) in before.iter().zip(&steps.position.candidates).enumerate() {
            if before != after {
                entry.removed.push((cell, before - after));
            }
        }
        self.entries.push(entry);
    }

    /// Takes those steps of an `earlier` trail that still hold.
    pub fn take_again(&mut self, earlier: Vec<TrailStep<C>>, steps: &mut Steps<C>) {
        for entry in earlier {
            if let Some(entry) = entry.renewed(&steps.position) {
                self.take(entry, steps);
            }
        }
    }

    /// Explains the one of some `placements` that needs the fewest steps, after those steps. Returns `None` if there
    /// are no placements.
    pub fn shortest(
        mut self,
        placements: Vec<TrailStep<C>>,
        thrift: Thrift,
    ) -> Result<Option<Telling<'a, C>>, OutOfTime> {
        if placements.is_empty() {
            return Ok(None);
        }
        let trail_length = self.entries.len();
        self.entries.extend(placements);
        let mut slice = match self.best_slice(trail_length)? {
            Some(slice) => slice,
            // A clue that tires may say less of a position with fewer candidates; the whole trail holds even then.
            None => (0..=trail_length).map(|entry| self.pick(entry)).collect(),
        };
        if slice.len() <= MOST_POLISHED {
            if thrift == Thrift::FewestEliminations {
                self.narrow_targets(&mut slice)?;
            }
            self.gather(&mut slice)?;
        }
        self.tell(&slice).map(Some)
    }

    /// Picks an entry for all that it can do.
    fn pick(&self, entry: usize) -> Pick<C> {
        Pick { entry, targets: self.start.open }
    }

    /// The shortest slice for any placement, and of equals the easiest. The placements are the entries after the
    /// first `trail_length`.
    fn best_slice(&mut self, trail_length: usize) -> Result<Option<Slice<C>>, OutOfTime> {
        let placements = trail_length..self.entries.len();
        let mut slices =
            Vec::from_iter(placements.map(|placement| self.slice_behind(placement, trail_length)));
        order::sort_by_key(&mut slices, Vec::len);
        let mut best: Option<Slice<C>> = None;
        let mut effort = 0;
        for slice in slices {
            if effort > EFFORT || best.as_ref().is_some_and(|best| best.len() == 1) {
                break;
            }
            effort += slice.len().pow(2);
            // Late steps are the stronger ones, and early ones have the fewer premises, so both ways are tried.
            for leave_out in [LeaveOut::Early, LeaveOut::Late] {
                if let Some(thinned) = self.thinned(slice.clone(), leave_out)?
                    && best.as_ref().is_none_or(|best| self.cost(&thinned) < self.cost(best))
                {
                    best = Some(thinned);
                }
            }
        }
        Ok(best)
    }

    /// What slices are compared by: their length, and then their hardest step.
    fn cost(&self, slice: &[Pick<C>]) -> (usize, Option<Rating>) {
        (slice.len(), slice.iter().map(|pick| self.entries[pick.entry].step.rating).max())
    }

    /// A `placement`, after the steps of the trail that took away what it needs gone, after those that took away
    /// what they need gone, and so on back.
    fn slice_behind(&self, placement: usize, trail_length: usize) -> Slice<C> {
        let mut needed = vec![Digits::NONE; self.start.board.len()];
        let mut slice = Vec::new();
        for index in (0..trail_length).chain([placement]).rev() {
            let entry = &self.entries[index];
            if index == placement || entry.removed.iter().any(|&(cell, digits)| needed[cell].meets(digits)) {
                for &(cell, digits) in &entry.premises {
                    needed[cell] |= digits;
                }
                slice.push(self.pick(index));
            }
        }
        slice.reverse();
        slice
    }

    /// Whether the last step of a slice holds after the others. Any of those that doesn't hold is passed over.
    fn holds(&mut self, slice: &[Pick<C>]) -> Result<bool, OutOfTime> {
        if slice.len() > MOST_UNCHECKED {
            self.start.budget.check()?;
        }
        self.position.reset_to(&self.start);
        let mut last_holds = false;
        for pick in slice {
            let effect = self.entries[pick.entry].effect(&self.position, pick.targets);
            if let Some(effect) = &effect {
                effect.apply(&mut self.position);
            }
            last_holds = effect.is_some();
        }
        Ok(last_holds)
    }

    /// A slice without any step that it can do without, or `None` if it doesn't hold to begin with.
    fn thinned(&mut self, mut slice: Slice<C>, leave_out: LeaveOut) -> Result<Option<Slice<C>>, OutOfTime> {
        if !self.holds(&slice)? {
            return Ok(None);
        }
        // Leaving one step out can make another needless, so passes go on until one leaves out nothing.
        let mut length_before = usize::MAX;
        while slice.len() < length_before && slice.len() <= MOST_THINNED {
            length_before = slice.len();
            let mut kept = 0;
            // The placement at the end always stays.
            while kept < slice.len() - 1 {
                let place = match leave_out {
                    LeaveOut::Early => kept,
                    LeaveOut::Late => slice.len() - 2 - kept,
                };
                let left_out = slice.remove(place);
                if !self.holds(&slice)? {
                    slice.insert(place, left_out);
                    kept += 1;
                }
            }
        }
        Ok(Some(slice))
    }

    /// Makes each clue speak only of the cells that later steps need it for.
    fn narrow_targets(&mut self, slice: &mut [Pick<C>]) -> Result<(), OutOfTime> {
        for place in 0..slice.len() {
            let step = &self.entries[slice[place].entry].step;
            if step.question.is_none() {
                continue;
            }
            for cell in (step.cells & self.start.open).iter() {
                slice[place].targets -= C::only(cell);
                if !self.holds(slice)? {
                    slice[place].targets |= C::only(cell);
                }
            }
        }
        Ok(())
    }

    /// Brings the steps of one constraint together where their premises allow it, so that they can merge.
    fn gather(&mut self, slice: &mut Slice<C>) -> Result<(), OutOfTime> {
        for later in 2..slice.len().saturating_sub(1) {
            let entry_at = |place: usize| &self.entries[slice[place].entry];
            let Some(source) = entry_at(later).source else { continue };
            let Some(earlier) = (0..later).rfind(|&place| entry_at(place).source == Some(source)) else {
                continue;
            };
            // A pattern is told as it was found, so only questions may change places.
            let are_all_questions = (earlier..=later).all(|place| entry_at(place).step.question.is_some());
            if earlier + 1 == later || !are_all_questions {
                continue;
            }
            let mut earlier_put_off = slice.clone();
            earlier_put_off[earlier..later].rotate_left(1);
            let mut later_brought_forward = slice.clone();
            later_brought_forward[earlier + 1..=later].rotate_right(1);
            for reordered in [earlier_put_off, later_brought_forward] {
                if self.holds(&reordered)? {
                    *slice = reordered;
                }
            }
        }
        Ok(())
    }

    /// Plays a slice from the player's board, and explains each step by what it does there.
    fn tell(mut self, slice: &[Pick<C>]) -> Result<Telling<'a, C>, OutOfTime> {
        let mut position = self.start;
        let mut told: Vec<Explanation> = Vec::new();
        for pick in slice {
            let entry = &mut self.entries[pick.entry];
            let Some(effect) = entry.effect(&position, pick.targets) else { continue };
            if let Some(question) = entry.step.question
                && let Effect::Remove(marks) = effect
            {
                entry.step = question.step(&position, entry.step.technique.rated(entry.step.rating), marks);
            } else {
                entry.step.effect = effect;
            }
            let explanation = entry.told.take().unwrap_or_else(|| entry.step.explain(&position));
            effect.apply(&mut position);
            match told.last_mut() {
                Some(last) if last.can_merge(&explanation) => last.merge(explanation),
                _ => told.push(explanation),
            }
        }
        // A clue that ran out of time has said nothing, and the hint would then have a gap.
        if slice.len() > 1 {
            position.budget.check()?;
        }
        let is_untold = |place: usize| slice.iter().all(|pick| pick.entry != place);
        let untold = self.entries.into_iter().enumerate().filter(|&(place, _)| is_untold(place));
        Ok(Telling { explanations: told, position, untold: untold.map(|(_, entry)| entry).collect() })
    }
}
