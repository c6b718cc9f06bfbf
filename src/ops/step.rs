//! A deduction, as hints and explanations show it.

use serde::Serialize;

use crate::budget::{Budget, OutOfTime};
use crate::logic::{Explanation, Rating, Role, Statement, Technique, Unit};
use crate::model::{Candidate, Cell};
use crate::output::printable;
use crate::words::Wording;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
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
    /// Where to look, with no answer given away.
    pub nudge: String,
    /// The cells that the `nudge` points at. There is always one or more.
    pub area: Vec<Cell>,
    /// The digits that it is about.
    #[cfg_attr(feature = "router", schema(value_type = Vec<u32>))]
    pub digits: Vec<u8>,
    /// The units that it is about.
    pub units: Vec<Unit>,
    /// The candidates that it rests on.
    pub pattern: Vec<PatternMark>,
    /// The cage or the constraint that is its reason, as a pointer into the rules, such as `/rules/cages/3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub constraint: Option<String>,
    /// With the option `stages`: the words for where to look, for the pattern, and for the result.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<Stage>,
    /// With `stages`: the candidates that its placement takes from other cells.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cleared: Vec<Candidate>,
}

/// A candidate that a step rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PatternMark {
    /// From 0, top to bottom.
    pub row: usize,
    /// From 0, left to right.
    pub col: usize,
    /// From 1 to the grid's size.
    #[cfg_attr(feature = "router", schema(minimum = 1))]
    pub digit: u8,
    /// The part that it plays.
    pub role: Role,
}

/// One implication of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Link {
    /// What is supposed.
    pub from: Candidate,
    /// What follows.
    pub to: Candidate,
    /// True: as `from` is false, `to` is true. False: as `from` is true, `to` is false.
    pub strong: bool,
}

/// What to say at one stage of a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Stage {
    /// Such as "Step 2 of 3: Where to look".
    pub heading: String,
    /// Whole sentences.
    pub text: String,
    /// The digits that it asks the player to look at. Each is a candidate of the step's `cells` or its `pattern`.
    #[cfg_attr(feature = "router", schema(value_type = Vec<u32>))]
    pub digits: Vec<u8>,
    /// The candidates to light. None gives away a digit that the step is yet to place, but for a chain's end.
    pub marks: Vec<PatternMark>,
}

impl Step {
    /// Puts deductions into words. These take many times the memory of a deduction, so the `budget` is checked for each.
    pub(super) fn in_words(
        steps: impl IntoIterator<Item = Explanation>,
        wording: Wording,
        budget: &Budget,
    ) -> Result<Vec<Self>, OutOfTime> {
        let mut worded = Vec::new();
        for step in steps {
            budget.check()?;
            worded.push(Self::new(step, wording));
        }
        Ok(worded)
    }

    /// The descriptions of some steps, each on a line.
    pub(crate) fn sentences(steps: &[Self]) -> String {
        steps.iter().map(|step| printable(&step.description) + "\n").collect()
    }

    /// Words a deduction, and turns the indices of its cells into rows and columns.
    fn new(step: Explanation, wording: Wording) -> Self {
        let extent = step.extent;
        let description = step.description(wording);
        let candidate = |(cell, digit)| extent.candidate(cell, digit);
        let link = |(from, to): (Statement, Statement)| Link {
            from: extent.candidate(from.cell, from.digit),
            to: extent.candidate(to.cell, to.digit),
            strong: to.holds,
        };
        let mark = |(cell, digit, role)| {
            let Cell { row, col } = extent.cell(cell);
            PatternMark { row, col, digit, role }
        };
        Self {
            technique: step.technique,
            name: wording.language.name(["name_", step.technique.id()]),
            rating: step.rating,
            description,
            placements: step.placement.into_iter().map(candidate).collect(),
            eliminations: step.eliminations.into_iter().map(candidate).collect(),
            cells: step.cells.into_iter().map(|cell| extent.cell(cell)).collect(),
            links: step.why.links.into_iter().map(link).collect(),
            nudge: wording.text(&step.nudge),
            area: step.area.into_iter().map(|cell| extent.cell(cell)).collect(),
            digits: step.digits.iter().collect(),
            units: step.why.units,
            pattern: step.why.pattern.into_iter().map(mark).collect(),
            constraint: step.why.source.map(|source| source.to_string()),
            stages: Vec::new(),
            cleared: Vec::new(),
        }
    }
}
