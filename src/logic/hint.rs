//! Hints, which are never harder than their puzzle.
//!
//! A player's progress can erase a pattern that the puzzle's own steps rest on, such as a unique rectangle.
//! What that pattern rules out is still ruled out, so the hint then looks back to it.

use super::cells::CellSet;
use super::position::Position;
use super::step::Effect;
use super::steps::Steps;
use super::words::Explanation;
use crate::budget::OutOfTime;

/// The steps up to and including the next placement, or the first so many. `from_givens` gives those of the
/// puzzle, if the board isn't the puzzle itself.
pub fn hint<'a, C: CellSet>(
    mut steps: Steps<'a, C>,
    from_givens: Option<&dyn Fn() -> Steps<'a, C>>,
    most: usize,
) -> Result<Vec<Explanation>, OutOfTime> {
    let mut puzzle = from_givens.map(|start| start());
    let mut hint: Vec<Explanation> = Vec::new();
    while hint.len() < most && hint.last().is_none_or(|last| last.placement.is_none()) {
        let Some(mut step) = steps.peek()? else { break };
        if let (Some(puzzle), Some(start)) = (&mut puzzle, from_givens) {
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
                } else if let Some((explanation, effect)) = look_back(start(), &steps.position)? {
                    hint.push(explanation);
                    effect.apply(&mut steps.position);
                    continue;
                }
            }
        }
        hint.push(step.explain(&steps.position));
        steps.take(&step);
    }
    Ok(hint)
}

/// The first of the `puzzle`'s own steps that is news on the player's `board`.
fn look_back<C: CellSet>(
    mut puzzle: Steps<C>,
    board: &Position<C>,
) -> Result<Option<(Explanation, Effect<C>)>, OutOfTime> {
    while let Some(mut step) = puzzle.peek()? {
        let Some(effect) = step.effect.left_in(board) else {
            puzzle.take(&step);
            continue;
        };
        step.effect = effect;
        let mut explanation = step.explain(&puzzle.position);
        let filled = step.cells & (puzzle.position.open - board.open);
        let is_gone = |&(cell, digit, _): &(usize, u8, _)| !board.candidates[cell].contains(digit);
        let since = match filled.len() {
            0 if !explanation.why.pattern.iter().any(is_gone) => String::new(),
            0 => "This counts candidates that have since been ruled out. ".into(),
            1 => format!("{} has since been filled, but wasn't given. ", board.all_cells(filled)),
            _ => format!("{} have since been filled, but weren't given. ", board.all_cells(filled)),
        };
        explanation.description.insert_str(0, &since);
        return Ok(Some((explanation, effect)));
    }
    Ok(None)
}
