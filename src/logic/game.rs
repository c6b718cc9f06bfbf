//! A whole explanation, as hints would play the puzzle: each placement, after the steps that it rests on.

use super::cells::CellSet;
use super::explanation::Explanation;
use super::hint::{PlayedPuzzle, placements_ahead};
use super::rating::Rating;
use super::slice::{Thrift, Trail};
use super::step::{Effect, FoundStep};
use crate::budget::OutOfTime;

/// No technique above this rating places a digit that is plain to see.
const HARDEST_PLAIN_PLACEMENT: Rating = Rating(24);

/// Explains a `puzzle` whose own steps have been taken to the end, so that its rating is known.
pub fn play<C: CellSet>(mut puzzle: PlayedPuzzle<C>) -> Result<Vec<Explanation>, OutOfTime> {
    let mut board = puzzle.start();
    let mut told = Vec::new();
    // Hard steps take long to find, so those that one hint had no use for are kept for the next.
    let mut untold = Vec::new();
    while !board.position.open.is_empty() {
        let level = board.hardest.min(HARDEST_PLAIN_PLACEMENT);
        let is_plain_placement =
            |step: &FoundStep<C>| step.rating <= level && matches!(step.effect, Effect::Place(..));
        if let Some(step) = board.easiest(level, &is_plain_placement)? {
            told.push(step.explain(&board.position));
            board.take(&step);
            continue;
        }
        let mut trail = Trail::new(&board.position);
        trail.take_again(untold, &mut board);
        let placements = placements_ahead(&mut trail, &mut board, Some(&mut puzzle), None)?;
        let Some(hint) = trail.shortest(placements, Thrift::FewestSteps)? else { break };
        told.extend(hint.explanations);
        board.position = hint.position;
        untold = hint.untold;
    }
    Ok(told)
}
