//! Hints: a placement and the steps that it rests on, none of them harder than the puzzle.
//!
//! A player's progress can erase a pattern that the puzzle's own steps rest on, such as a unique rectangle.
//! What that pattern rules out is still ruled out, so the hint then looks back to it.

use super::cells::CellSet;
use super::clues::stated;
use super::explanation::Explanation;
use super::position::Position;
use super::rating::Rating;
use super::scene::Scene;
use super::singles;
use super::slice::{Telling, Thrift, Trail, TrailStep};
use super::step::{Effect, FoundStep};
use super::steps::Steps;
use super::why::Why;
use crate::budget::OutOfTime;
use crate::model::order;
use crate::words::{Phrase, say};

/// Once a placement is known, up to so many more steps are taken in search of a placement that needs fewer.
const MOST_SPARE_STEPS: usize = 150;
const HARDEST_SPARE_STEP: Rating = Rating(35);

/// Starts the steps of the puzzle from its givens.
type FromGivens<'a, 'b, C> = &'b dyn Fn() -> Steps<'a, C>;

/// The puzzle that a player has made progress in.
pub struct PlayedPuzzle<'a, 'b, C: CellSet> {
    from_givens: FromGivens<'a, 'b, C>,
    /// Its own steps, taken at least as far as is needed to tell whether one of the hint's is harder than all of them.
    steps: Steps<'a, C>,
}

impl<'a, 'b, C: CellSet> PlayedPuzzle<'a, 'b, C> {
    pub fn new(from_givens: FromGivens<'a, 'b, C>, steps: Steps<'a, C>) -> Self {
        Self { from_givens, steps }
    }

    pub fn start(&self) -> Steps<'a, C> {
        (self.from_givens)()
    }
}

/// The next placement, or that of an open cell as the `goal`, after the steps that it rests on. `puzzle` is given if
/// the board isn't the puzzle itself.
pub fn hint<'a, C: CellSet>(
    start: Steps<'a, C>,
    puzzle: Option<&mut PlayedPuzzle<'a, '_, C>>,
    goal: Option<usize>,
) -> Result<Vec<Explanation>, OutOfTime> {
    let mut steps = start.clone();
    let mut trail = Trail::new(&steps.position);
    let placements = placements_ahead(&mut trail, &mut steps, puzzle, goal)?;
    let Some(easiest) = trail.shortest(placements, Thrift::FewestEliminations)? else {
        return Ok(Vec::new());
    };
    let placement_count = easiest.explanations.iter().filter(|step| step.placement.is_some()).count();
    if placement_count > 1
        && let Some(direct) = without_other_placements(start, steps.hardest, goal)?
        && direct.explanations.len() <= easiest.explanations.len()
    {
        return Ok(direct.explanations);
    }
    Ok(easiest.explanations)
}

/// Takes `steps`, and adds them to the `trail`, until a digit can be placed: any digit, or that of the `goal`. Returns
/// the placements that are then to be had, of which there are none if the steps end first.
pub fn placements_ahead<'a, C: CellSet>(
    trail: &mut Trail<C>,
    steps: &mut Steps<'a, C>,
    mut puzzle: Option<&mut PlayedPuzzle<'a, '_, C>>,
    goal: Option<usize>,
) -> Result<Vec<TrailStep<C>>, OutOfTime> {
    let first_placement = loop {
        // The easiest steps may fill half the grid before they come to a cell that is ready.
        if goal.is_some()
            && let Some(single) = ready(&steps.position, steps.hardest, goal).into_iter().next()
        {
            break single;
        }
        let Some(entry) = next_entry(steps, puzzle.as_deref_mut())? else { return Ok(Vec::new()) };
        if fills(&entry.step, goal) {
            break entry;
        }
        trail.take(entry, steps);
    };
    let level = steps.hardest.max(first_placement.step.rating);
    let mut placements = vec![first_placement];
    if !trail.is_empty() {
        take_spare_steps(trail, steps, level)?;
        placements.extend(ready(&steps.position, level, goal));
    }
    Ok(placements)
}

/// The hint for a `goal` that only rules candidates out before it fills that cell, if steps up to `level` give one.
fn without_other_placements<'a, C: CellSet>(
    mut steps: Steps<'a, C>,
    level: Rating,
    goal: Option<usize>,
) -> Result<Option<Telling<'a, C>>, OutOfTime> {
    let mut trail = Trail::new(&steps.position);
    take_spare_steps(&mut trail, &mut steps, level)?;
    trail.shortest(ready(&steps.position, level, goal), Thrift::FewestEliminations)
}

/// Whether a step fills the `goal`, or any cell if there is no goal.
fn fills<C: CellSet>(step: &FoundStep<C>, goal: Option<usize>) -> bool {
    match step.effect {
        Effect::Place(cell, _) => goal.is_none_or(|goal| goal == cell),
        Effect::Remove(_) => false,
    }
}

/// The singles up to `level`, easiest first. A player who asks about a `goal` is looking at that cell already, and
/// so gets any kind of single for it.
fn ready<C: CellSet>(position: &Position<C>, level: Rating, goal: Option<usize>) -> Vec<TrailStep<C>> {
    let level = if goal.is_some() { level.max(singles::NAKED_SINGLE.highest) } else { level };
    let mut steps = singles::all(position, level);
    steps.extend(stated::all_placements(position));
    steps.retain(|step| step.rating <= level && fills(step, goal));
    order::sort_by_key(&mut steps, |step| step.rating);
    steps.into_iter().map(|step| TrailStep::new(step, position)).collect()
}

/// Goes on with easy steps up to `level` that only rule candidates out, so that more singles appear.
fn take_spare_steps<C: CellSet>(
    trail: &mut Trail<C>,
    steps: &mut Steps<C>,
    level: Rating,
) -> Result<(), OutOfTime> {
    let is_removal = |step: &FoundStep<C>| step.rating <= level && matches!(step.effect, Effect::Remove(_));
    for _ in 0..MOST_SPARE_STEPS {
        let Some(step) = steps.easiest(level.min(HARDEST_SPARE_STEP), &is_removal)? else { break };
        trail.take(TrailStep::new(step, &steps.position), steps);
    }
    Ok(())
}

/// The next of the `steps`. If that is harder than the `puzzle`, an easier one is looked for: first on the player's
/// board, and then among the puzzle's own steps.
fn next_entry<'a, C: CellSet>(
    steps: &Steps<'a, C>,
    puzzle: Option<&mut PlayedPuzzle<'a, '_, C>>,
) -> Result<Option<TrailStep<C>>, OutOfTime> {
    let Some(mut step) = steps.peek()? else { return Ok(None) };
    if let Some(puzzle) = puzzle {
        while puzzle.steps.hardest < step.rating
            && let Some(own) = puzzle.steps.peek()?
        {
            puzzle.steps.take(&own);
        }
        let ceiling = puzzle.steps.hardest;
        if step.rating > ceiling {
            if let Some(easier) = steps.easiest(ceiling, &|step| step.rating <= ceiling)? {
                step = easier;
            } else if let Some(entry) = look_back(puzzle.start(), &steps.position)? {
                return Ok(Some(entry));
            }
        }
    }
    Ok(Some(TrailStep::new(step, &steps.position)))
}

/// The first of the `puzzle`'s own steps that still does something on the player's `board`.
fn look_back<C: CellSet>(
    mut puzzle: Steps<C>,
    board: &Position<C>,
) -> Result<Option<TrailStep<C>>, OutOfTime> {
    while let Some(mut step) = puzzle.peek()? {
        let Some(effect) = step.effect.left_in(board) else {
            puzzle.take(&step);
            continue;
        };
        step.effect = effect;
        step.question = None;
        let mut explanation = step.explain(&puzzle.position);
        let filled_since = step.cells & (puzzle.position.open - board.open);
        explanation.preamble = what_has_changed(board, &explanation.why, &filled_since.to_vec());
        return Ok(Some(TrailStep::new(step, &puzzle.position).told_as(explanation)));
    }
    Ok(None)
}

/// Tells the player why a pattern is no longer to be seen whole on the `board`, if it isn't.
fn what_has_changed(board: &dyn Scene, why: &Why, filled_since: &[usize]) -> Option<Phrase> {
    if !filled_since.is_empty() {
        return Some(say::since_filled(board.all_cells(filled_since)));
    }
    let has_lost_candidate =
        why.pattern.iter().any(|&(cell, digit, _)| !board.candidates()[cell].contains(digit));
    has_lost_candidate.then(say::since_ruled_out)
}
