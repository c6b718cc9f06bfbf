//! Puzzles with very few clues. Hardly any full grid has one, so the clues themselves are changed, a pair at a
//! time, toward those that leave the fewest candidates.

use std::sync::Arc;

use super::draft::{Draft, DraftClue};
use super::goal::{Goal, GoalVerdict, HOPELESS};
use super::made::Made;
use super::random::Random;
use crate::error::Error;
use crate::logic::Board;
use crate::model::{Digits, Grid};
use crate::rules::{CompiledRules, Rules};
use crate::solver;

/// After so many changes, another start is tried.
const CHANGES: usize = 20_000;
/// Each change is the best of so many tries.
const TRIES_PER_CHANGE: usize = 16;
/// A change may leave up to so many more candidates, which keeps the search from settling too early.
const SLACK: usize = 12;

/// What stays the same during a search.
struct SparseSearch<'a> {
    goal: &'a Goal<'a>,
    rules: Rules,
    compiled: Arc<CompiledRules>,
    /// The cells that are filled together.
    pairs: Vec<[usize; 2]>,
}

/// Some givens, and how many candidates they leave.
struct Givens {
    grid: Grid,
    candidates: usize,
}

/// What comes of a change to the givens.
enum ChangeOutcome {
    /// The new givens are the puzzle that is wanted.
    Met(Box<Made>),
    /// The search goes on from the new givens.
    Kept(Givens),
    Rejected,
}

/// Searches from a draft that has too many givens, and no clues that depend on its digits.
pub fn search(mut draft: Draft, random: &mut Random) -> Result<Option<Made>, Error> {
    let goal = draft.goal;
    let rules = draft.rules();
    let compiled = rules.compile(draft.grid.extent(), goal.budget)?;
    let mut pairs = std::mem::take(&mut draft.pairs);
    random.shuffle(&mut pairs);
    give_as_many_as_allowed(&mut draft, &pairs);
    if !goal.recipe.clue_bounds().contains(&draft.grid.filled()) {
        return Ok(None);
    }
    let search = SparseSearch { goal, rules, compiled, pairs };
    // The start counts as worse than any change.
    let mut current = Givens { grid: draft.grid, candidates: usize::MAX - SLACK };
    for _ in 0..CHANGES {
        goal.budget.check()?;
        let mut filled_pairs = search.pairs.clone();
        filled_pairs.retain(|pair| current.grid.cells()[pair[0]] != 0);
        let Some(old_pair) = random.pick(&filled_pairs) else { break };
        match search.replace(&current, old_pair, random)? {
            ChangeOutcome::Met(made) => return Ok(Some(*made)),
            ChangeOutcome::Kept(next) => current = next,
            ChangeOutcome::Rejected => {}
        }
    }
    Ok(None)
}

/// Empties all the `pairs`, and then fills each in turn unless that makes more givens than the recipe allows.
fn give_as_many_as_allowed(draft: &mut Draft, pairs: &[[usize; 2]]) {
    for &pair in pairs {
        draft.take_away(DraftClue::Givens(pair));
    }
    for &pair in pairs {
        draft.put_back(DraftClue::Givens(pair));
        if draft.grid.filled() > draft.goal.recipe.most_givens() {
            draft.take_away(DraftClue::Givens(pair));
        }
    }
}

impl SparseSearch<'_> {
    /// Tries several other givens in place of the `old_pair`, and keeps those that leave the fewest candidates.
    fn replace(
        &self,
        current: &Givens,
        old_pair: [usize; 2],
        random: &mut Random,
    ) -> Result<ChangeOutcome, Error> {
        let mut opened = current.grid.clone();
        for cell in old_pair {
            opened.set(cell, 0);
        }
        let choices = self.candidates(&opened);
        let mut best = ChangeOutcome::Rejected;
        if choices.is_empty() {
            return Ok(best);
        }
        for _ in 0..TRIES_PER_CHANGE {
            let mut grid = opened.clone();
            for cell in self.pick_pair(&opened, old_pair, random) {
                grid.set(cell, random.pick_digit(choices[cell]).unwrap_or(1));
            }
            let candidates: usize = self.candidates(&grid).iter().map(|digits| digits.len()).sum();
            if candidates == 0 || grid == current.grid {
                continue;
            }
            // The slack is drawn even where it isn't used, as the seeds depend on the number of draws.
            let slack = random.below(SLACK);
            let to_beat = match &best {
                ChangeOutcome::Kept(kept) => kept.candidates,
                _ => current.candidates + slack,
            };
            if candidates < to_beat {
                match self.judge(Givens { grid, candidates })? {
                    ChangeOutcome::Met(made) => return Ok(ChangeOutcome::Met(made)),
                    ChangeOutcome::Kept(givens) => best = ChangeOutcome::Kept(givens),
                    ChangeOutcome::Rejected => {}
                }
            }
        }
        Ok(best)
    }

    /// Picks a random pair if it is blank and has as many cells as the `old_pair`, and else the old pair again.
    fn pick_pair(&self, opened: &Grid, old_pair: [usize; 2], random: &mut Random) -> [usize; 2] {
        let is_one_cell = |[cell, image]: [usize; 2]| cell == image;
        match random.pick(&self.pairs) {
            Some(pair) if is_one_cell(pair) == is_one_cell(old_pair) && opened.cells()[pair[0]] == 0 => pair,
            _ => old_pair,
        }
    }

    /// The candidates that `grid` leaves without a guess. After a contradiction there may be none.
    fn candidates(&self, grid: &Grid) -> Vec<Digits> {
        solver::propagated(grid, &self.compiled, self.goal.budget)
    }

    /// Decides whether some `givens` are the puzzle that is wanted, a step on the way to it, or a dead end.
    fn judge(&self, givens: Givens) -> Result<ChangeOutcome, Error> {
        let found = solver::count(&givens.grid, &self.compiled, 2, self.goal.budget);
        if found.count > 1 {
            return Ok(ChangeOutcome::Kept(givens));
        }
        if found.out_of_time {
            return Ok(ChangeOutcome::Rejected);
        }
        let Some(solution) = found.first else { return Ok(ChangeOutcome::Rejected) };
        let board = Board::new(&givens.grid, &solution);
        Ok(match self.goal.judge(board, &self.rules, &self.compiled, 0)? {
            GoalVerdict::Met(made) => ChangeOutcome::Met(made),
            // A puzzle that is too hard has easier neighbours, but one that is too easy is a dead end.
            GoalVerdict::Missed(HOPELESS) => ChangeOutcome::Kept(givens),
            GoalVerdict::Missed(_) => ChangeOutcome::Rejected,
        })
    }
}
