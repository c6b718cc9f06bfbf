//! Clues that a setter could add to a draft.

use serde::Serialize;

use super::task::Task;
use crate::budget::Instant;
use crate::error::Error;
use crate::extras;
use crate::generate::suggest::{self, ClueSource, NewClue, OpenDraft, Weighed};
use crate::logic::Rating;
use crate::model::{Candidate, Extent};
use crate::rules::Constraint;

/// One clue that could be added to a draft: a `given` or a `constraint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Suggestion {
    /// A digit to put into the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Candidate>,
    /// One to add to the `constraints` of the rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub constraint: Option<Constraint>,
    /// How many solutions the draft has with this clue. It is never 0.
    pub solution_count: u64,
    /// False if they were too many to count. There are then at least `solution_count`.
    pub count_is_exact: bool,
    /// If it leaves one solution: the puzzle's rating with it. Absent if time ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
}

impl Suggestion {
    fn new(weighed: Weighed, extent: Extent) -> Self {
        let mut suggestion = Self {
            given: None,
            constraint: None,
            solution_count: weighed.count,
            count_is_exact: weighed.is_exact,
            rating: weighed.rating,
        };
        match weighed.clue {
            NewClue::Given { cell, digit } => suggestion.given = Some(extent.candidate(cell, digit)),
            NewClue::Constraint(constraint) => suggestion.constraint = Some(*constraint),
        }
        suggestion
    }
}

/// The suggestions for a draft, and whether every clue on offer was compared with them.
pub(super) struct Suggestions {
    pub list: Vec<Suggestion>,
    pub are_best: bool,
}

/// Refuses a variant that has no clues to add.
pub(super) fn check_sources(sources: &[ClueSource]) -> Result<(), Error> {
    // A page's author should learn of this from any request for suggestions, even one whose grid needs none.
    if !sources.is_empty() {
        extras::require();
    }
    let offered = ClueSource::all();
    let Some(other) = sources.iter().find(|source| !offered.contains(source)) else { return Ok(()) };
    let detail =
        format!("`suggest` must be one or more of {}, not {}", ClueSource::ids().join(", "), other.id());
    Err(Error::request(detail).within("suggest"))
}

/// The best clues for a task's grid, which has several solutions.
pub(super) fn suggestions(task: Task, sources: &[ClueSource]) -> Result<Suggestions, Error> {
    extras::require();
    let Task { puzzle, stated, compiled, budget, .. } = task;
    let draft = OpenDraft { grid: puzzle.grid(), rules: stated, compiled };
    // This may use all the time that it gets, and the rest of the answer needs some too.
    let most_of_time = budget.since(Instant::now(), budget.remaining() / 4 * 3);
    let suggested = suggest::suggest(draft, sources, &most_of_time)?;
    // A stage that ended for lack of memory, or because the caller left, has given no answer.
    budget.check()?;
    let extent = draft.grid.extent();
    let list = suggested.clues.into_iter().map(|clue| Suggestion::new(clue, extent)).collect();
    Ok(Suggestions { list, are_best: suggested.are_best })
}
