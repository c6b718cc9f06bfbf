//! Steps as a page shows them: a stage at a time, over the very candidates that each reasons from.

use serde::Serialize;

use super::{PatternMark, Step};
use crate::logic::Role;
use crate::logic::Technique::{
    DirectHiddenPair, DirectHiddenTriple, HiddenPair, HiddenQuad, HiddenSingle, HiddenTriple,
};
use crate::model::{Candidate, Cell, Digits, Topology};
use crate::words::Joint::{And, Plain};
use crate::words::{Phrase, Wording, say};

/// More cells than these are left to their shading.
const MOST_NAMED: usize = 6;

/// What to say at one stage of a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Stage {
    /// Such as "Step 2 of 3: Where to look".
    pub heading: String,
    /// Whole sentences.
    pub text: String,
    /// The digits that it asks the player to look at. Each is a candidate of the step's `cells` or its `pattern`.
    #[cfg_attr(feature = "server", schema(value_type = Vec<u32>))]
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
) -> Vec<Vec<Vec<u8>>> {
    let (start, extent, count) = (listed(&candidates, topology), topology.extent(), steps.len());
    let index = |&Candidate { row, col, .. }: &Candidate| extent.index(Cell { row, col });
    for (number, step) in (1_usize..).zip(steps) {
        let pencilled = Vec::from_iter(step.cells.iter().flat_map(|&cell @ Cell { row, col }| {
            let member = move |digit| PatternMark { row, col, digit, role: Role::Member };
            candidates[extent.index(cell)].iter().map(member)
        }));
        let (question, digits) = question(step, digits_of(&pencilled));
        let pattern = if step.links.is_empty() { unplaced(step) } else { step.pattern.clone() };
        // A rule's pattern is the digits that stay, which its question doesn't name.
        let asked = match step.technique.needs_clues() && !digits.is_empty() && digits != digits_of(&pattern)
        {
            true => pencilled.into_iter().filter(|mark| digits.contains(mark.digit)).collect(),
            false => pattern.clone(),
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
    start
}

fn digits_of(marks: &[PatternMark]) -> Digits {
    marks.iter().map(|mark| mark.digit).collect()
}

/// A step's pattern, without the answer.
fn unplaced(step: &Step) -> Vec<PatternMark> {
    let is_placed = |&PatternMark { row, col, digit, .. }: &PatternMark| {
        step.placements.contains(&Candidate { row, col, digit })
    };
    step.pattern.iter().copied().filter(|mark| !is_placed(mark)).collect()
}

/// What leads a player to the step's result without giving it away, and the digits that this names. Its cells have
/// the `drawn` ones.
fn question(step: &Step, drawn: Digits) -> (Phrase, Digits) {
    // Its one digit is the answer.
    if let [Candidate { row, col, .. }] = step.placements[..]
        && (step.cells.len() == 1 || step.technique.needs_clues())
    {
        return (say::which_digit(Cell { row, col }.into()), Digits::NONE);
    }
    let is_hidden = matches!(
        step.technique,
        HiddenSingle | HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple
    );
    let cells = match step.units[..] {
        [unit] if is_hidden => unit.into(),
        _ if step.cells.len() > MOST_NAMED => say::shaded_cells(),
        _ => And.of(step.cells.clone()),
    };
    // A rule is asked about the digits that will go. A pattern is seen by its own, before what it leads to.
    let own = digits_of(&unplaced(step));
    let digits = match own.is_empty() || step.technique.needs_clues() {
        true => step.digits.iter().copied().collect::<Digits>() & drawn,
        false => own,
    };
    let look = match digits.is_empty() {
        true => say::look_at_cells(cells),
        false => say::look_at_digits(Phrase::all_of(digits), cells),
    };
    let chain = (!step.links.is_empty()).then(say::key_to_chain);
    let pivot = step.pattern.iter().any(|mark| mark.role == Role::Pivot).then(say::key_to_pivot);
    (Plain(" ").of([look].into_iter().chain(chain).chain(pivot)), digits)
}
