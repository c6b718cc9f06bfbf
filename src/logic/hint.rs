//! Hints: a placement and the steps that it rests on, none of them harder than the puzzle.
//!
//! A player's progress can erase a pattern that the puzzle's own steps rest on, such as a unique rectangle.
//! What that pattern rules out is still ruled out, so the hint then looks back to it.

use super::cells::CellSet;
use super::explanation::Explanation;
use super::position::Position;
use super::singles;
use super::slice::{Entry, Trail};
use super::step::{Effect, Step};
use super::steps::Steps;
use super::technique::Rating;
use crate::budget::OutOfTime;
use crate::words::say;

/// Once a placement is known, more steps are taken in search of one that needs fewer: so many, and none harder.
const MOST_SPARE_STEPS: usize = 150;
const HARDEST_SPARE_STEP: Rating = Rating(35);

type Start<'a, 'b, C> = Option<&'b dyn Fn() -> Steps<'a, C>>;

/// The next placement, or that of an open cell as the `goal`, after the steps that it rests on. `from_givens` gives the
/// steps of the puzzle, if the board isn't the puzzle itself.
pub fn hint<'a, C: CellSet>(
    mut steps: Steps<'a, C>,
    from_givens: Start<'a, '_, C>,
    goal: Option<usize>,
) -> Result<Vec<Explanation>, OutOfTime> {
    let mut puzzle = from_givens.map(|start| start());
    let mut trail = Trail::new(&steps.position);
    let is_goal = |step: &Step<C>| matches!(step.effect, Effect::Place(cell, _) if goal.is_none_or(|goal| goal == cell));
    let first = loop {
        let Some(entry) = next(&steps, puzzle.as_mut(), from_givens)? else { return Ok(Vec::new()) };
        if is_goal(&entry.step) {
            break entry;
        }
        // The easiest steps may fill half the grid before they come to a cell that is ready.
        let level = steps.hardest.max(entry.step.rating);
        if let Some(single) =
            goal.and_then(|_| singles::all(&steps.position, level).into_iter().find(is_goal))
        {
            break Entry::new(single, &steps.position);
        }
        trail.take(entry, &mut steps);
    };
    let level = steps.hardest.max(first.step.rating);
    let mut placements = vec![first];
    if !trail.is_empty() {
        let is_removal = |step: &Step<C>| step.rating <= level && matches!(step.effect, Effect::Remove(_));
        for _ in 0..MOST_SPARE_STEPS {
            let Some(step) = steps.easiest(level.min(HARDEST_SPARE_STEP), is_removal)? else { break };
            trail.take(Entry::new(step, &steps.position), &mut steps);
        }
        let singles = singles::all(&steps.position, level).into_iter().filter(is_goal);
        placements.extend(singles.map(|step| Entry::new(step, &steps.position)));
    }
    trail.shortest(placements)
}

/// The easiest step, unless it is harder than the `puzzle`.
fn next<'a, C: CellSet>(
    steps: &Steps<'a, C>,
    puzzle: Option<&mut Steps<'a, C>>,
    from_givens: Start<'a, '_, C>,
) -> Result<Option<Entry<C>>, OutOfTime> {
    let Some(mut step) = steps.peek()? else { return Ok(None) };
    if let (Some(puzzle), Some(start)) = (puzzle, from_givens) {
        // The puzzle is rated only as far as it takes to tell whether the step is harder.
        while puzzle.hardest < step.rating
            && let Some(own) = puzzle.peek()?
        {
            puzzle.take(&own);
        }
        let ceiling = puzzle.hardest;
        if step.rating > ceiling {
            if let Some(easier) = steps.easiest(ceiling, |step| step.rating <= ceiling)? {
                step = easier;
            } else if let Some(entry) = look_back(start(), &steps.position)? {
                return Ok(Some(entry));
            }
        }
    }
    Ok(Some(Entry::new(step, &steps.position)))
}

/// The first of the `puzzle`'s own steps that is news on the player's `board`.
fn look_back<C: CellSet>(mut puzzle: Steps<C>, board: &Position<C>) -> Result<Option<Entry<C>>, OutOfTime> {
    while let Some(mut step) = puzzle.peek()? {
        let Some(effect) = step.effect.left_in(board) else {
            puzzle.take(&step);
            continue;
        };
        (step.effect, step.question) = (effect, None);
        let mut explanation = step.explain(&puzzle.position);
        let filled = step.cells & (puzzle.position.open - board.open);
        let is_gone = |&(cell, digit, _): &(usize, u8, _)| !board.candidates[cell].contains(digit);
        explanation.preamble = match filled.is_empty() {
            true => explanation.why.pattern.iter().any(is_gone).then(say::since_ruled_out),
            false => Some(say::since_filled(board.all_cells(filled))),
        };
        return Ok(Some(Entry::new(step, &puzzle.position).told_as(explanation)));
    }
    Ok(None)
}
