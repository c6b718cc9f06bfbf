//! Steps as a page shows them: a stage at a time, over the very candidates that each reasons from.

use serde::Serialize;

use super::{PatternMark, Step};
use crate::budget::{Budget, OutOfTime};
use crate::logic::Role;
use crate::logic::Technique::{
    CageDigit, DirectHiddenPair, DirectHiddenTriple, HiddenPair, HiddenQuad, HiddenSingle, HiddenTriple,
    RuleDigit,
};
use crate::model::{Candidate, Cell, Digits, Topology};
use crate::words::Joint::{And, Plain};
use crate::words::{Phrase, Wording, say};

/// More cells than these are left to their shading.
const MOST_NAMED: usize = 6;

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

/// Row by row, the digits of each cell. A gap has none.
pub(super) fn listed(candidates: &[Digits], topology: &Topology) -> Vec<Vec<Vec<u8>>> {
    let mut lists = vec![Vec::new(); candidates.len()];
    topology.cells().for_each(|cell| lists[cell].extend(candidates[cell].iter()));
    lists.chunks(topology.extent().cols).map(Vec::from).collect()
}

/// Gives `steps` their `stages` and what they have `cleared`. Returns the lists of the `candidates` that they start from.
pub(super) fn stage(
    steps: &mut [Step],
    mut candidates: Vec<Digits>,
    topology: &Topology,
    wording: Wording,
    budget: &Budget,
) -> Result<Vec<Vec<Vec<u8>>>, OutOfTime> {
    let (start, extent, count) = (listed(&candidates, topology), topology.extent(), steps.len());
    let index = |candidate: &Candidate| extent.index(cell_of(candidate));
    for (number, step) in (1_usize..).zip(steps) {
        budget.check()?;
        let pattern = if step.links.is_empty() { unplaced(step) } else { step.pattern.clone() };
        let (question, digits, asked) = match question(step) {
            Some(question) => (question, Digits::NONE, Vec::new()),
            None => {
                let (words, digits) = pointer(step);
                (words, digits, pattern.clone())
            }
        };
        let stage = |heading: Phrase, text: String, digits: Digits, marks: Vec<PatternMark>| {
            let heading =
                if count > 1 { say::stage_of(number.into(), count.into(), heading) } else { heading };
            Stage { heading: wording.text(&heading), text, digits: digits.iter().collect(), marks }
        };
        let rating = Phrase::Text(step.rating.to_string());
        step.stages = vec![
            stage(say::stage_where(), step.nudge.clone(), Digits::NONE, Vec::new()),
            stage(say::stage_pattern(step.name.into()), wording.text(&question), digits, asked),
            stage(say::stage_result(step.name.into(), rating), step.description.clone(), digits, pattern),
        ];
        for placed in &step.placements {
            let (cell, digit) = (index(placed), placed.digit);
            let seen = topology.peers().of(cell).filter(|&peer| candidates[peer].contains(digit));
            step.cleared.extend(seen.map(|peer| extent.candidate(peer, digit)));
            candidates[cell] = Digits::NONE;
        }
        for gone in step.eliminations.iter().chain(&step.cleared) {
            candidates[index(gone)] -= Digits::only(gone.digit);
        }
    }
    Ok(start)
}

/// A step's pattern, without the answer.
fn unplaced(step: &Step) -> Vec<PatternMark> {
    let is_placed = |&PatternMark { row, col, digit, .. }: &PatternMark| {
        step.placements.contains(&Candidate { row, col, digit })
    };
    step.pattern.iter().copied().filter(|mark| !is_placed(mark)).collect()
}

fn cell_of(&Candidate { row, col, .. }: &Candidate) -> Cell {
    Cell { row, col }
}

fn named(cells: Vec<Cell>) -> Phrase {
    if cells.len() > MOST_NAMED { say::shaded_cells() } else { And.of(cells) }
}

/// For a step whose pattern would give its result away: a single's is its digit, and a rule's the digits that stay.
fn question(step: &Step) -> Option<Phrase> {
    let is_rule = step.technique.needs_clues();
    match &step.placements[..] {
        [placed] if is_rule || step.cells.len() == 1 => Some(say::which_digit(cell_of(placed).into())),
        [] if is_rule && !matches!(step.technique, CageDigit | RuleDigit) => {
            let mut cells = Vec::from_iter(step.eliminations.iter().map(cell_of));
            cells.dedup();
            Some(say::which_candidates(named(cells)))
        }
        _ => None,
    }
}

/// What points out a step's pattern, and the digits that this names.
fn pointer(step: &Step) -> (Phrase, Digits) {
    let is_hidden = matches!(
        step.technique,
        HiddenSingle | HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple
    );
    let cells = match step.units[..] {
        [unit] if is_hidden => unit.into(),
        _ => named(step.cells.clone()),
    };
    // A pattern is seen by its own digits, before what it leads to.
    let own: Digits = unplaced(step).iter().map(|mark| mark.digit).collect();
    let digits = if own.is_empty() { step.digits.iter().copied().collect() } else { own };
    let has = |role| step.pattern.iter().any(|mark| mark.role == role);
    let keys = [has(Role::Off).then(say::key_to_chain), has(Role::Pivot).then(say::key_to_pivot)];
    let look = say::look_at_digits(Phrase::all_of(digits), cells);
    (Plain(" ").of([look].into_iter().chain(keys.into_iter().flatten())), digits)
}
