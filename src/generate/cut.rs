//! The search for cages that make a draft as hard as its goal asks.

use super::cages::Cages;
use super::draft::{Draft, DraftClue};
use super::goal::GoalVerdict;
use super::made::Made;
use super::random::Random;
use super::variant::Variant;
use crate::error::Error;
use crate::logic::{Difficulty, Progress, Rating};

/// A change of the cages is undone if it leaves over so many more cells stuck than before.
const MOST_SETBACK: usize = 8;
/// Once so many changes in a row have freed no stuck cell, another full grid is the quicker way.
const MOST_CHANGES_IN_VAIN: usize = 8;
/// No easier step tells anything of an empty cage.
const LOWEST_WITHOUT_GIVENS: Rating = Rating(14);

/// What comes of cutting a draft into cages.
pub enum Cut {
    Failed,
    /// The draft has its cages, and its other clues are still to be thinned.
    Draft,
    Puzzle(Box<Made>),
}

/// Gives a draft the cages of a `variant`. They do without givens, if the steps that are allowed can.
pub fn cut(draft: &mut Draft, variant: Variant, random: &mut Random) -> Result<Cut, Error> {
    let level = draft.goal.ceiling.difficulty();
    let sizes: &[usize] = match level {
        Difficulty::Easy => &[2, 2, 2, 2, 3],
        Difficulty::Medium => &[2, 2, 2, 3, 3, 4],
        Difficulty::Hard => &[2, 2, 3, 3, 4, 4],
        Difficulty::Diabolical => &[2, 3, 3, 4, 4, 5],
    };
    let cages = Cages::random(draft.solution, draft.goal.shapes, variant.kinds(), sizes, random);
    if draft.goal.ceiling < LOWEST_WITHOUT_GIVENS {
        draft.fixed = cages.added_to(&draft.fixed);
        return Ok(if cages.is_tidy() { Cut::Draft } else { Cut::Failed });
    }
    keep_fewest_givens(draft, random);
    adjust(draft, cages, random)
}

/// Takes the givens away in random order, but for as many as the recipe asks for at least.
fn keep_fewest_givens(draft: &mut Draft, random: &mut Random) {
    for index in random.order(draft.pairs.len()) {
        let clue = DraftClue::Givens(draft.pairs[index]);
        draft.take_away(clue);
        if draft.grid.filled() < draft.goal.recipe.fewest_givens() {
            draft.put_back(clue);
        }
    }
}

/// Changes the `cages` a little at a time until the draft meets its goal. They are made easier where steps get
/// stuck, and harder when steps solve the puzzle too easily.
fn adjust(draft: &mut Draft, mut cages: Cages, random: &mut Random) -> Result<Cut, Error> {
    let goal = draft.goal;
    let uncaged = draft.fixed.clone();
    let all_cells = Vec::from_iter(0..draft.solution.cells().len());
    let is_diabolical = goal.ceiling.difficulty() == Difficulty::Diabolical;
    // The cells that steps leave open under `cages`. There are none if those make the puzzle too easy.
    let mut stuck = Vec::new();
    let mut next = cages.clone();
    let mut best: Option<TooEasy> = None;
    let mut changes_in_vain = 0;
    let changes = (40 + all_cells.len()) * if is_diabolical { 3 } else { 1 };
    for _ in 0..changes {
        next.break_swaps(random);
        draft.fixed = next.added_to(&uncaged);
        let has_become_untidy = !next.is_tidy() && cages.is_tidy();
        if !has_become_untidy {
            match draft.progress(&all_cells, goal.limit())? {
                Progress::Stuck(open) => {
                    let has_gained = stuck.is_empty() || open.len() < stuck.len();
                    changes_in_vain = if has_gained { 0 } else { changes_in_vain + 1 };
                    if changes_in_vain > MOST_CHANGES_IN_VAIN {
                        break;
                    }
                    if stuck.is_empty() || open.len() <= stuck.len() + MOST_SETBACK {
                        cages = next;
                        stuck = open;
                    }
                }
                Progress::Done { hardest, effort } => {
                    if next.is_tidy()
                        && hardest >= *goal.recipe.ratings.start()
                        && let GoalVerdict::Met(made) = draft.judge()?
                    {
                        return Ok(if draft.has_clues() { Cut::Draft } else { Cut::Puzzle(made) });
                    }
                    // Diabolical cages are too rare to come by chance, but are found among those that are most work.
                    match &best {
                        Some(best) if is_diabolical && effort < best.effort - best.effort / 8 => {
                            next = best.cages.clone()
                        }
                        _ if next.is_tidy() => best = Some(TooEasy { cages: next.clone(), effort }),
                        _ => {}
                    }
                    cages = next;
                    stuck.clear();
                }
            }
        }
        next = cages.clone();
        if stuck.is_empty() {
            // A few changes keep most of what made the cages hard.
            let changes =
                if is_diabolical { 1 + draft.solution.width() / 6 } else { draft.solution.width() / 2 };
            next.harden(changes, random);
        } else if is_diabolical && cages.are_for_killer() {
            // Small cages would undo what makes a killer diabolical.
            next.recut_large(&stuck, &[2, 3, 3, 4], random);
        } else {
            next.ease(&stuck, random);
        }
    }
    Ok(Cut::Failed)
}

/// Cages that steps solve, but that miss the goal.
struct TooEasy<'a> {
    cages: Cages<'a>,
    effort: usize,
}
