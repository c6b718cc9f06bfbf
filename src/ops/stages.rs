//! Steps as a page shows them: a stage at a time, over the very candidates that each reasons from.

use super::presentation::candidates_by_row;
use super::step::{PatternMark, Stage, Step};
use crate::budget::{Budget, OutOfTime};
use crate::logic::Role;
use crate::logic::Technique::{
    CageDigit, DirectHiddenPair, DirectHiddenTriple, HiddenPair, HiddenQuad, HiddenSingle, HiddenTriple,
    RuleDigit,
};
use crate::model::{Candidate, Cell, Digits, Topology};
use crate::words::Joint::{And, Plain};
use crate::words::{Phrase, Wording, say};

/// A sentence names this many cells at most. For more, it speaks of the shaded cells.
const MOST_NAMED: usize = 6;

/// What the middle stage of a step shows: enough for a player to find the result, but not the result itself.
struct Prompt {
    words: Phrase,
    /// The digits that the words name.
    digits: Digits,
    marks: Vec<PatternMark>,
}

/// Gives `steps` their `stages` and what they have `cleared`. Returns the `candidates` that they start from, row by row.
pub(super) fn add_stages(
    steps: &mut [Step],
    mut candidates: Vec<Digits>,
    topology: &Topology,
    wording: Wording,
    budget: &Budget,
) -> Result<Vec<Vec<Vec<u8>>>, OutOfTime> {
    let first_candidates = candidates_by_row(&candidates, topology);
    let step_count = steps.len();
    for (index, step) in steps.iter_mut().enumerate() {
        budget.check()?;
        step.stages = stages_of(step, index + 1, step_count, wording);
        take_step(step, &mut candidates, topology);
    }
    Ok(first_candidates)
}

/// The three stages of the step with this `number`: where to look, the pattern, and the result.
fn stages_of(step: &Step, number: usize, step_count: usize, wording: Wording) -> Vec<Stage> {
    let heading = |title: Phrase| {
        if step_count > 1 {
            wording.text(&say::stage_of(number.into(), step_count.into(), title))
        } else {
            wording.text(&title)
        }
    };
    // A chain is shown whole, even where it ends in the digit that it places.
    let is_chain = !step.links.is_empty();
    let pattern = if is_chain { step.pattern.clone() } else { pattern_without_placements(step) };
    let prompt = match question(step) {
        Some(words) => Prompt { words, digits: Digits::NONE, marks: Vec::new() },
        None => point_out_pattern(step, pattern.clone()),
    };
    let digits: Vec<u8> = prompt.digits.iter().collect();
    let rating = Phrase::Text(step.rating.to_string());
    vec![
        Stage {
            heading: heading(say::stage_where()),
            text: step.nudge.clone(),
            digits: Vec::new(),
            marks: Vec::new(),
        },
        Stage {
            heading: heading(say::stage_pattern(step.name.into())),
            text: wording.text(&prompt.words),
            digits: digits.clone(),
            marks: prompt.marks,
        },
        Stage {
            heading: heading(say::stage_result(step.name.into(), rating)),
            text: step.description.clone(),
            digits,
            marks: pattern,
        },
    ]
}

/// Updates the `candidates` by a step, and lists in its `cleared` those that its placements take from their peers.
fn take_step(step: &mut Step, candidates: &mut [Digits], topology: &Topology) {
    let extent = topology.extent();
    for placed in &step.placements {
        let cell = extent.index(cell_of(placed));
        for peer in topology.peers().of(cell) {
            if candidates[peer].contains(placed.digit) {
                step.cleared.push(extent.candidate(peer, placed.digit));
            }
        }
        candidates[cell] = Digits::NONE;
    }
    for gone in step.eliminations.iter().chain(&step.cleared) {
        candidates[extent.index(cell_of(gone))] -= Digits::only(gone.digit);
    }
}

/// A step's pattern, without the digits that the step places.
fn pattern_without_placements(step: &Step) -> Vec<PatternMark> {
    let is_placed = |&PatternMark { row, col, digit, .. }: &PatternMark| {
        step.placements.contains(&Candidate { row, col, digit })
    };
    step.pattern.iter().copied().filter(|mark| !is_placed(mark)).collect()
}

fn cell_of(&Candidate { row, col, .. }: &Candidate) -> Cell {
    Cell { row, col }
}

/// Names some cells, or speaks of the shaded cells if there are too many to name.
fn name_cells(cells: Vec<Cell>) -> Phrase {
    if cells.len() > MOST_NAMED { say::shaded_cells() } else { And.of(cells) }
}

/// A question to ask in place of showing the pattern, if that would give the result away. The pattern of a single
/// is the digit that it places, and the pattern of a step by a cage or a constraint is the digits that stay.
fn question(step: &Step) -> Option<Phrase> {
    let is_rule = step.technique.needs_clues();
    match &step.placements[..] {
        [placed] if is_rule || step.cells.len() == 1 => Some(say::which_digit(cell_of(placed).into())),
        [] if is_rule && !matches!(step.technique, CageDigit | RuleDigit) => {
            let mut cells = Vec::from_iter(step.eliminations.iter().map(cell_of));
            cells.dedup();
            Some(say::which_candidates(name_cells(cells)))
        }
        _ => None,
    }
}

/// Tells a player which digits to look at in which cells, and how to read the `marks`.
fn point_out_pattern(step: &Step, marks: Vec<PatternMark>) -> Prompt {
    let is_hidden = matches!(
        step.technique,
        HiddenSingle | HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple
    );
    let cells = match step.units[..] {
        [unit] if is_hidden => unit.into(),
        _ => name_cells(step.cells.clone()),
    };
    // The digits of the pattern are named, and not those that it leads to, unless there are no others.
    let mut digits: Digits = pattern_without_placements(step).iter().map(|mark| mark.digit).collect();
    if digits.is_empty() {
        digits = step.digits.iter().copied().collect();
    }
    let has_role = |role| step.pattern.iter().any(|mark| mark.role == role);
    let mut sentences = vec![say::look_at_digits(Phrase::all_of(digits), cells)];
    if has_role(Role::Off) {
        sentences.push(say::key_to_chain());
    }
    if has_role(Role::Pivot) {
        sentences.push(say::key_to_pivot());
    }
    Prompt { words: Plain(" ").of(sentences), digits, marks }
}
