//! A deduction, as hints and explanations show it.

use serde::Serialize;

use crate::logic::{self, Effect, Rating, Statement, Technique};
use crate::model::{Candidate, Cell};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Step {
    /// Such as `x_wing`. Later releases may add values.
    pub technique: Technique,
    /// What players call the technique.
    pub name: &'static str,
    /// How hard this step is.
    pub rating: Rating,
    /// The reason, for a player to follow.
    pub description: String,
    /// The digits that it enters.
    pub placements: Vec<Candidate>,
    /// The candidates that it rules out.
    pub eliminations: Vec<Candidate>,
    /// The cells to highlight.
    pub cells: Vec<Cell>,
    /// A chain's links, in the order in which they follow.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
}

/// One implication of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Link {
    /// What is supposed.
    pub from: Candidate,
    /// What follows.
    pub to: Candidate,
    /// True: as `from` is false, `to` is true. False: as `from` is true, `to` is false.
    pub strong: bool,
}

impl Step {
    pub(super) fn new(step: &logic::Step) -> Self {
        let at = |(cell, digit)| Candidate::at(cell, 9, digit);
        let link = |&(from, to): &(Statement, Statement)| Link {
            from: at((from.cell, from.digit)),
            to: at((to.cell, to.digit)),
            strong: to.holds,
        };
        let (placements, mut eliminations) = match step.effect {
            Effect::Place(cell, digit) => (vec![at((cell, digit))], Vec::new()),
            Effect::Remove(marks) => (Vec::new(), marks.iter().map(at).collect()),
        };
        eliminations.sort_unstable();
        Self {
            technique: step.technique,
            name: step.technique.name(),
            rating: step.rating,
            description: step.description(),
            placements,
            eliminations,
            cells: step.cells.iter().map(|cell| Cell::at(cell, 9)).collect(),
            links: step.links.iter().map(link).collect(),
        }
    }
}
