//! Puzzles with very few clues. Hardly any full grid has one, so the clues themselves are changed, a pair at a
//! time, toward those that leave the fewest candidates.

use super::draft::{Clue, Draft};
use super::goal::{HOPELESS, Verdict};
use super::{Made, Random};
use crate::error::Error;
use crate::logic::Board;
use crate::model::{Digits, Grid};
use crate::solver;

/// Before another start is tried.
const CHANGES: usize = 20_000;
/// A change may leave up to so many more candidates, which keeps the search from settling too early.
const SLACK: usize = 12;

/// From a draft that has too many givens, and no clues that depend on its digits.
pub fn search(mut draft: Draft, random: &mut Random) -> Result<Option<Made>, Error> {
    let (goal, stated) = (draft.goal, draft.rules());
    let (rules, most) = (stated.compile(draft.grid.extent(), goal.budget)?, *goal.recipe.clue_bounds().end());
    let mut pairs = std::mem::take(&mut draft.pairs);
    random.shuffle(&mut pairs);
    for &pair in &pairs {
        draft.set(Clue::Givens(pair), false);
    }
    for &pair in &pairs {
        draft.set(Clue::Givens(pair), true);
        draft.set(Clue::Givens(pair), draft.grid.filled() <= most);
    }
    if !goal.recipe.clue_bounds().contains(&draft.grid.filled()) {
        return Ok(None);
    }
    let left = |grid: &Grid| solver::propagated(grid, &rules, goal.budget);
    let count =
        |left: Vec<Digits>| Some(left.iter().map(|digits| digits.len()).sum()).filter(|&count| count > 0);
    let (mut grid, mut cost) = (draft.grid, usize::MAX - SLACK);
    for _ in 0..CHANGES {
        goal.budget.check()?;
        let given = Vec::from_iter(pairs.iter().copied().filter(|pair| grid.cells()[pair[0]] != 0));
        let (Some(old), mut opened) = (random.pick(&given), grid.clone()) else { break };
        old.iter().for_each(|&cell| opened.set(cell, 0));
        let open = left(&opened);
        let is_alike =
            |pair: &[usize; 2]| (pair[0] == pair[1]) == (old[0] == old[1]) && opened.cells()[pair[0]] == 0;
        let mut best: Option<(usize, Grid)> = None;
        for _ in 0..if open.is_empty() { 0 } else { 16 } {
            let pair = random.pick(&pairs).filter(is_alike).unwrap_or(old);
            let mut next = opened.clone();
            pair.iter().for_each(|&cell| {
                next.set(cell, open[cell].iter().nth(random.below(open[cell].len())).unwrap_or(1))
            });
            let Some(own) = count(left(&next)).filter(|_| next != grid) else { continue };
            if own < best.as_ref().map_or(cost + random.below(SLACK), |best| best.0) {
                let found = solver::count(&next, &rules, 2, goal.budget);
                let is_worth_keeping = match found.first.filter(|_| found.count == 1 && !found.out_of_time) {
                    None => found.count > 1,
                    Some(solution) => match goal.judge(Board::new(&next, &solution), (&stated, &rules), 0)? {
                        Verdict::Met(made) => return Ok(Some(*made)),
                        // One that is too hard has easier neighbours, but one that is too easy is a dead end.
                        Verdict::Missed(score) => score == HOPELESS,
                    },
                };
                best = is_worth_keeping.then_some((own, next)).or(best);
            }
        }
        (cost, grid) = best.unwrap_or((cost, grid));
    }
    Ok(None)
}
