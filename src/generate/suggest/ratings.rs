//! Finds the easiest of the clues that leave one solution.

use super::draft::OpenDraft;
use super::shortlist::{Shortlist, Weighed};
use crate::budget::Budget;
use crate::error::Error;
use crate::logic::{Board, Difficulty, Rating, Repertoire, reasoner};

/// Rating a diabolical puzzle takes a hundred times as long as finding that it is one. So no more than these are rated.
const MOST_DIABOLICAL: usize = 20;

/// Rates the clues of a `shortlist` that leave one solution, as far as they may be among the easiest. If time runs out,
/// the others stay in it without a rating.
pub fn rate_easiest(draft: OpenDraft, shortlist: &mut Shortlist, budget: &Budget) -> Result<(), Error> {
    let mut unrated = shortlist.take();
    let others = unrated.split_off(unrated.partition_point(Weighed::leaves_one));
    let outcome = rate_level_by_level(draft, &mut unrated, shortlist, budget);
    for clue in unrated.into_iter().chain(others) {
        shortlist.add(clue);
    }
    outcome
}

/// Moves clues from `unrated` to the `shortlist` as they get their ratings. A harder level is tried only if the easier
/// ones have too few clues.
fn rate_level_by_level(
    draft: OpenDraft,
    unrated: &mut Vec<Weighed>,
    shortlist: &mut Shortlist,
    budget: &Budget,
) -> Result<(), Error> {
    for level in [Difficulty::Medium, Difficulty::Hard, Difficulty::Diabolical] {
        if shortlist.rating_to_beat().is_some() {
            break;
        }
        if level == Difficulty::Diabolical && unrated.len() > MOST_DIABOLICAL {
            unrated.truncate(MOST_DIABOLICAL);
            shortlist.may_lack_better = true;
        }
        let mut next = 0;
        while next < unrated.len() {
            let ceiling = shortlist.rating_to_beat().map_or(*level.ratings().end(), Rating::just_below);
            match rating(draft, &unrated[next], ceiling, budget)? {
                Some(rating) => shortlist.add(Weighed { rating: Some(rating), ..unrated.remove(next) }),
                None => next += 1,
            }
        }
    }
    Ok(())
}

/// The rating of the draft with a clue that leaves one solution, unless that is above the `ceiling`.
fn rating(
    draft: OpenDraft,
    clue: &Weighed,
    ceiling: Rating,
    budget: &Budget,
) -> Result<Option<Rating>, Error> {
    budget.check()?;
    let puzzle = draft.with(&clue.clue, budget)?;
    let logic = reasoner(&puzzle.compiled, Repertoire::Ratings, budget)?;
    let found = logic.rate(Board::new(&puzzle.grid, &clue.solution), ceiling.into(), None)?;
    Ok(found.map(|found| found.rating))
}
