//! Weighs every clue by how many of some solutions keep it.

use std::collections::BTreeMap;

use super::draft::OpenDraft;
use super::figures::Shape;
use super::patterns::{Columns, Pattern};
use super::proposer::Proposer;
use super::shortlist::{Shortlist, Weighed};
use crate::budget::Budget;
use crate::error::Error;
use crate::model::Grid;

/// Adds to the `shortlist` the clues that some of the `solutions` keep, but not all. Those that lift a rule are left
/// out. Of equal clues, the one whose shape comes first in `shapes` is preferred.
pub fn tally(
    draft: OpenDraft,
    solutions: &[Grid],
    shapes: &[Shape],
    proposers: &mut [Proposer],
    shortlist: &mut Shortlist,
    budget: &Budget,
) -> Result<(), Error> {
    let columns = Columns::new(solutions, draft.compiled, budget)?;
    for &shape in shapes {
        let mut proposers =
            Vec::from_iter(proposers.iter_mut().filter(|each| each.shape == shape && !each.lifts_rule));
        if proposers.is_empty() {
            continue;
        }
        for figure in shape.figures(draft) {
            budget.check()?;
            let patterns = columns.patterns(&figure);
            for proposer in proposers.iter_mut().filter(|proposer| proposer.fits(figure.len())) {
                for (value, keepers) in keepers_by_value(proposer, &figure, &patterns, solutions, budget)? {
                    if keepers.count < shortlist.count_to_beat().min(solutions.len() as u64) {
                        shortlist.add(Weighed {
                            clue: proposer.clue(&figure, value),
                            count: keepers.count,
                            is_exact: true,
                            solution: solutions[keepers.example].clone(),
                            rating: None,
                        });
                    }
                }
            }
        }
    }
    Ok(())
}

/// For each value of a clue on a `figure`, the solutions that keep it.
fn keepers_by_value(
    proposer: &mut Proposer,
    figure: &[usize],
    patterns: &[Pattern],
    solutions: &[Grid],
    budget: &Budget,
) -> Result<BTreeMap<usize, Pattern>, Error> {
    let mut keepers = BTreeMap::new();
    let mut digits = Vec::with_capacity(figure.len());
    for &Pattern { example, count } in patterns {
        let solution = solutions[example].cells();
        digits.clear();
        digits.extend(figure.iter().map(|&cell| usize::from(solution[cell])));
        if let Some(value) = proposer.read(&mut digits, budget)? {
            keepers.entry(value).or_insert(Pattern { example, count: 0 }).count += count;
        }
    }
    Ok(keepers)
}
