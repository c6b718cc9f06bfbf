//! Cuts a trail of steps down to those that a placement rests on.
//!
//! Each step knows which candidates must be gone for it to hold, so a walk back from the placement finds all that may
//! matter. A clue can also be asked again in any position. So each of those steps is then left out in turn, and stays
//! out if the others still lead from the player's board to the placement.

use super::cells::CellSet;
use super::explanation::Explanation;
use super::position::Position;
use super::step::{Effect, Step};
use super::steps::Steps;
use crate::budget::OutOfTime;
use crate::model::{Digits, Source, order};

/// Leaving steps out takes the square of their number. So it is done for the first placement, and for others while
/// these squares add up to no more than this.
const EFFORT: usize = 60_000;
const MOST_THINNED: usize = 400;

pub struct Entry<C: CellSet> {
    pub step: Step<C>,
    /// The candidates that must be gone, and those that it took away.
    premises: Vec<(usize, Digits)>,
    removed: Vec<(usize, Digits)>,
    source: Option<Source>,
    /// For a step of another position than the trail's.
    told: Option<Explanation>,
}

impl<C: CellSet> Entry<C> {
    /// `position` is the one that the `step` was found in.
    pub fn new(step: Step<C>, position: &Position<C>) -> Self {
        let (scope, source) = match step.question {
            Some(question) => question.scope(position),
            None => {
                let why = (step.reason)(position);
                (why.scope, why.source)
            }
        };
        let premises =
            scope.into_iter().map(|(cell, digits)| (cell, digits - position.candidates[cell])).collect();
        Self { step, premises, removed: Vec::new(), source, told: None }
    }

    pub fn told_as(self, explanation: Explanation) -> Self {
        Self { told: Some(explanation), ..self }
    }

    /// What it does in a `position`, if it holds there. A clue is asked only about the `targets`.
    fn effect(&self, position: &Position<C>, targets: C) -> Option<Effect<C>> {
        let holds = || self.premises.iter().all(|&(cell, digits)| !position.candidates[cell].meets(digits));
        match self.step.question {
            Some(question) => question.answer(position, targets).map(Effect::Remove),
            None => holds().then(|| self.step.effect.left_in(position))?,
        }
    }
}

/// Some entries in order, each with the cells that it is wanted for.
type Slice<C> = Vec<(usize, C)>;

pub struct Trail<'a, C: CellSet> {
    start: Position<'a, C>,
    /// Where slices are played.
    position: Position<'a, C>,
    entries: Vec<Entry<C>>,
}

impl<'a, C: CellSet> Trail<'a, C> {
    pub fn new(start: &Position<'a, C>) -> Self {
        Self { start: start.clone(), position: start.clone(), entries: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn take(&mut self, mut entry: Entry<C>, steps: &mut Steps<C>) {
        let before = steps.position.candidates.clone();
        steps.take(&entry.step);
        let lost = before.into_iter().zip(&steps.position.candidates).map(|(before, &after)| before - after);
        entry.removed = lost.enumerate().filter(|(_, digits)| !digits.is_empty()).collect();
        self.entries.push(entry);
    }

    /// The one of some `placements` that needs the fewest steps, after those steps. Of equals, it is the easiest.
    pub fn shortest(mut self, placements: Vec<Entry<C>>) -> Result<Vec<Explanation>, OutOfTime> {
        let count = self.entries.len();
        self.entries.extend(placements);
        let mut slices = Vec::from_iter((count..self.entries.len()).map(|last| self.behind(last, count)));
        order::sort_by_key(&mut slices, Vec::len);
        let (mut best, mut effort): (Option<Slice<C>>, _) = (None, 0);
        for slice in slices {
            if effort > EFFORT || best.as_ref().is_some_and(|best| best.len() == 1) {
                break;
            }
            effort += slice.len().pow(2);
            // Late steps are the stronger ones, and early ones have the fewer premises.
            for from_last in [false, true] {
                let Some(slice) = self.thinned(slice.clone(), from_last)? else { continue };
                let cost = |slice: &Slice<C>| {
                    (slice.len(), slice.iter().map(|each| self.entries[each.0].step.rating).max())
                };
                if best.as_ref().is_none_or(|best| cost(&slice) < cost(best)) {
                    best = Some(slice);
                }
            }
        }
        // A clue that tires may say less of a position with fewer candidates; the whole trail holds even then.
        let mut slice = best.unwrap_or_else(|| (0..=count).map(|index| (index, self.start.open)).collect());
        if slice.len() <= MOST_THINNED / 4 {
            self.narrow_targets(&mut slice)?;
            self.gather(&mut slice)?;
        }
        self.tell(&slice)
    }

    /// The entry at `last`, after those of the first `count` that took away what it needs gone, and so on back.
    fn behind(&self, last: usize, count: usize) -> Slice<C> {
        let (mut needed, mut slice) = (vec![Digits::NONE; self.start.board.len()], Vec::new());
        for index in (0..count).chain([last]).rev() {
            let entry = &self.entries[index];
            if index == last || entry.removed.iter().any(|&(cell, digits)| needed[cell].meets(digits)) {
                entry.premises.iter().for_each(|&(cell, digits)| needed[cell] |= digits);
                slice.push((index, self.start.open));
            }
        }
        slice.reverse();
        slice
    }

    /// Whether the last step holds after the others. Any of those that doesn't hold is passed over.
    fn holds(&mut self, slice: &[(usize, C)]) -> Result<bool, OutOfTime> {
        if slice.len() > 8 {
            self.start.budget.check()?;
        }
        self.position.reset_to(&self.start);
        let mut holds = false;
        for &(index, targets) in slice {
            holds = self.entries[index]
                .effect(&self.position, targets)
                .map(|effect| effect.apply(&mut self.position))
                .is_some();
        }
        Ok(holds)
    }

    /// Without any step that it can do without. `None` if it doesn't hold to begin with.
    fn thinned(&mut self, mut slice: Slice<C>, from_last: bool) -> Result<Option<Slice<C>>, OutOfTime> {
        let (mut length, holds) = (usize::MAX, self.holds(&slice)?);
        while holds && slice.len() < length && slice.len() <= MOST_THINNED {
            length = slice.len();
            let mut kept = 0;
            while kept + 1 < slice.len() {
                let place = if from_last { slice.len() - 2 - kept } else { kept };
                let left_out = slice.remove(place);
                if !self.holds(&slice)? {
                    slice.insert(place, left_out);
                    kept += 1;
                }
            }
        }
        Ok(holds.then_some(slice))
    }

    /// A clue speaks only of the cells that later steps look at.
    fn narrow_targets(&mut self, slice: &mut Slice<C>) -> Result<(), OutOfTime> {
        for place in 0..slice.len() {
            let step = &self.entries[slice[place].0].step;
            for cell in if step.question.is_some() { step.cells & self.start.open } else { C::NONE }.iter() {
                slice[place].1 -= C::only(cell);
                if !self.holds(slice)? {
                    slice[place].1 |= C::only(cell);
                }
            }
        }
        Ok(())
    }

    /// Brings the steps of one constraint together where their premises allow it, so that they can merge.
    fn gather(&mut self, slice: &mut Slice<C>) -> Result<(), OutOfTime> {
        for later in 2..slice.len().saturating_sub(1) {
            let source = |place: usize| self.entries[slice[place].0].source;
            let earlier =
                (0..later).rfind(|&place| source(place).is_some() && source(place) == source(later));
            let Some(earlier) = earlier.filter(|earlier| earlier + 1 < later) else { continue };
            let (mut up, mut down) = (slice.clone(), slice.clone());
            up[earlier + 1..=later].rotate_right(1);
            down[earlier..later].rotate_left(1);
            // A pattern is told as it was found, so only questions may change places.
            if slice[earlier..=later].iter().all(|each| self.entries[each.0].step.question.is_some()) {
                for moved in [down, up] {
                    if self.holds(&moved)? {
                        *slice = moved;
                    }
                }
            }
        }
        Ok(())
    }

    fn tell(mut self, slice: &Slice<C>) -> Result<Vec<Explanation>, OutOfTime> {
        let (mut position, mut told) = (self.start, Vec::<Explanation>::new());
        for &(index, targets) in slice {
            let entry = &mut self.entries[index];
            let Some(effect) = entry.effect(&position, targets) else { continue };
            match (entry.step.question, effect) {
                (Some(question), Effect::Remove(marks)) => {
                    entry.step = question.step(&position, entry.step.technique, entry.step.rating.0, marks);
                }
                _ => entry.step.effect = effect,
            }
            let explanation = entry.told.take().unwrap_or_else(|| entry.step.explain(&position));
            effect.apply(&mut position);
            let apart = match told.last_mut() {
                Some(last) => last.merge(explanation),
                None => Some(explanation),
            };
            told.extend(apart);
        }
        // A clue that ran out of time has said nothing.
        if slice.len() > 1 {
            position.budget.check()?;
        }
        Ok(told)
    }
}
