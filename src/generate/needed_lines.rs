//! Keeps the lines of an easy puzzle from being [idle](super::idle_lines).
//!
//! Easy steps need many givens, and on a large board these nearly settle the solution by themselves. But take cells in
//! which two digits can swap, so that one line breaks and every other rule still holds. While those cells are blank,
//! the puzzle has two solutions without that line, however many digits are given elsewhere. If too many
//! lines are idle all the same, some of them make way for givens.

use super::draft::{Draft, DraftClue, is_filled};
use super::idle_lines::{IdleLines, lines_to_need};
use super::random::Random;
use crate::budget::{Budget, OutOfTime};
use crate::error::Error;
use crate::logic::Progress;
use crate::model::{Grid, Source, order};
use crate::rules::CompiledRules;

/// Trading lines adds givens. Up to this size that isn't needed, as one of a few drafts has few enough idle lines.
const LARGEST_WITHOUT_TRADING: usize = 9;

/// Empties the cells of one such swap for each line of a `draft`, as far as its steps can do without their givens.
pub fn empty_swaps(draft: &mut Draft) -> Result<(), Error> {
    let budget = draft.goal.budget;
    let rules = draft.rules();
    let lines = lines_to_need(draft.goal.recipe, &rules);
    if lines.is_empty() {
        return Ok(());
    }
    let compiled = rules.compile(draft.grid.extent(), budget)?;
    let mut givens = Vec::new();
    for index in lines {
        let cells = Vec::from_iter(
            rules.constraints[index].cells.iter().map(|&cell| draft.grid.extent().index(cell)),
        );
        let line = Source::Constraint(index);
        let Some(swap) = smallest_swap(line, &cells, draft.solution, &compiled, budget)? else { continue };
        for &pair in &draft.pairs {
            let is_in_swap = pair.iter().any(|cell| swap.cells.contains(cell));
            if is_in_swap && !givens.contains(&DraftClue::Givens(pair)) {
                givens.push(DraftClue::Givens(pair));
            }
        }
    }
    draft.thin_givens(&givens)?;
    // Givens that are put back later must not undo this.
    let grid = &draft.grid;
    draft.pairs.retain(|&pair| is_filled(grid, pair) || !givens.contains(&DraftClue::Givens(pair)));
    Ok(())
}

/// On a large board, replaces idle lines with givens until few enough are idle. Returns false if that can't be done.
pub fn trade_idle_lines(draft: &mut Draft, random: &mut Random) -> Result<bool, Error> {
    if draft.goal.recipe.size <= LARGEST_WITHOUT_TRADING {
        return Ok(true);
    }
    loop {
        let idle = IdleLines::of(&draft.grid, &draft.rules(), draft.goal)?;
        if idle.excess == 0 {
            return Ok(true);
        }
        if !draft.discard_proposal_of(&idle.lines) || !give_digits_until_solvable(draft, random)? {
            return Ok(false);
        }
    }
}

/// Gives random digits where the steps get stuck, and then takes back those that aren't needed. Returns false if no
/// digit is left to give there.
fn give_digits_until_solvable(draft: &mut Draft, random: &mut Random) -> Result<bool, Error> {
    let all_cells = Vec::from_iter(0..draft.grid.cells().len());
    let mut added = Vec::new();
    while let Progress::Stuck(open) = draft.progress(&all_cells, draft.goal.limit())? {
        let mut useful_pairs = draft.pairs.clone();
        useful_pairs.retain(|pair| pair.iter().any(|cell| open.contains(cell)));
        let Some(pair) = random.pick(&useful_pairs) else { return Ok(false) };
        draft.put_back(DraftClue::Givens(pair));
        added.push(DraftClue::Givens(pair));
    }
    draft.thin_givens(&added)?;
    Ok(true)
}

/// Cells of a full grid in which two digits can change places, so that no digit repeats in a group.
struct Swap {
    digits: [u8; 2],
    cells: Vec<usize>,
}

impl Swap {
    /// The fewest cells that must change for a `cell` of the `solution` to get an `other` digit.
    fn of(cell: usize, other: u8, solution: &Grid, rules: &CompiledRules) -> Self {
        let digits = [solution.cells()[cell], other];
        let mut cells = vec![cell];
        let mut next = 0;
        while let Some(&changed) = cells.get(next) {
            for peer in rules.peers().of(changed) {
                if digits.contains(&solution.cells()[peer]) && !cells.contains(&peer) {
                    cells.push(peer);
                }
            }
            next += 1;
        }
        Self { digits, cells }
    }

    fn made_in(&self, solution: &Grid) -> Grid {
        let [one, other] = self.digits;
        let mut grid = solution.clone();
        for &cell in &self.cells {
            grid.set(cell, if solution.cells()[cell] == one { other } else { one });
        }
        grid
    }
}

/// The swap of the fewest cells that breaks a `line`, which has these `cells`, and no other rule.
fn smallest_swap(
    line: Source,
    cells: &[usize],
    solution: &Grid,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Option<Swap>, OutOfTime> {
    let mut swaps = Vec::new();
    for &cell in cells {
        for other in rules.all_digits().iter().filter(|&digit| digit != solution.cells()[cell]) {
            swaps.push(Swap::of(cell, other, solution, rules));
        }
    }
    order::sort_by_key(&mut swaps, |swap| swap.cells.len());
    for swap in swaps {
        let conflicts = rules.conflicts(&swap.made_in(solution), budget)?;
        let breaks_only_line = conflicts.iter().all(|conflict| conflict.source == Some(line));
        if !conflicts.is_empty() && breaks_only_line {
            return Ok(Some(swap));
        }
    }
    Ok(None)
}
