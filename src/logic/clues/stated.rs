//! What one cage or constraint tells by its filled cells, and by its candidates.

use super::question::forced_step;
use crate::logic::cells::CellSet;
use crate::logic::changes::Watcher;
use crate::logic::clue::{BoardClue, ClueId, Question};
use crate::logic::descriptor::Category::{Cage, Clue};
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Seeds;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scratch::Inquiry;
use crate::logic::singles;
use crate::logic::step::{Finder, FoundStep};
use crate::model::Digits;

/// The rating of a step that narrows a clue's open cells by its filled cells alone.
const BY_FILLED_CELLS: Rating = Rating(14);
/// The rating of a step that needs the pencil marks of a clue's cells too.
const BY_CANDIDATES: Rating = Rating(22);

pub static LAST_IN_CAGE: Descriptor = Descriptor::new("last_in_cage", Cage, Seeds, Rating(11));
pub static CAGE_COMBINATION: Descriptor =
    Descriptor::new("cage_combination", Cage, Seeds, BY_FILLED_CELLS).up_to(BY_CANDIDATES);
pub static FORCED_BY_RULE: Descriptor = Descriptor::new("forced_by_rule", Clue, Seeds, Rating(13));
pub static RULE_LIMIT: Descriptor = Descriptor::new("rule_limit", Clue, Seeds, BY_FILLED_CELLS);
pub static RULE_FIT: Descriptor = Descriptor::new("rule_fit", Clue, Seeds, BY_CANDIDATES);

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(LAST_IN_CAGE.grade(), |position, _| forced(position)).tried_at(singles::IN_BOX),
        Finder::new(RULE_LIMIT.grade(), |position, _| by_filled_cells(position)),
        Finder::new(RULE_FIT.grade(), |position, _| by_candidates(position)),
    ]
}

/// The first step that `find` makes of a stated clue and its number. Only those clues are asked whose cells have
/// changed in a way that matters to the `inquiry`.
fn ask_stated<C: CellSet>(
    position: &Position<C>,
    inquiry: Inquiry,
    mut find: impl FnMut(u32, &BoardClue<C>) -> Option<FoundStep<C>>,
) -> Option<FoundStep<C>> {
    let clues = &position.structure.clues;
    if clues.is_empty() {
        return None;
    }
    // An inquiry about filled cells ignores changes to cells that are still open.
    let (watcher, ignored) = match inquiry {
        Inquiry::Forced => (Watcher::Forced, position.open),
        Inquiry::FilledCells => (Watcher::FilledCells, position.open),
        _ => (Watcher::Candidates, C::NONE),
    };
    position.changes.search(watcher, |changed| {
        // At the first look, a clue may have something to say with no cell filled.
        let is_first_look = changed == position.structure.all;
        let changed = if is_first_look { changed } else { changed - ignored };
        let due = clues.iter().enumerate().filter(|(_, clue)| clue.set.meets(changed));
        position.ask_each(inquiry, due, |place, clue| find(place as u32, clue))
    })
}

/// The filled cells of a clue leave another of its cells one digit.
fn forced<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    ask_stated(position, Inquiry::Forced, |number, clue| {
        if clue.rule.is_cage() && (clue.set & position.open).has_several() {
            return None;
        }
        let mut single = None;
        let keep_first_single = |cell, left: Digits| {
            if single.is_none() && !left.has_several() {
                single = Some((cell, left.first()));
            }
        };
        position.narrow(&clue.rule, |cell| position.unmarked(cell), keep_first_single).ok()?;
        let (cell, digit) = single?;
        let technique = if clue.rule.is_cage() { &LAST_IN_CAGE } else { &FORCED_BY_RULE };
        Some(forced_step(technique.grade(), number, clue, cell, digit))
    })
}

/// The filled cells of a clue limit its other cells.
fn by_filled_cells<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    ask_stated(position, Inquiry::FilledCells, |number, clue| {
        let question = Question { clue: ClueId::Numbered(number), uses_marks: false };
        let marks = question.removals(position)?;
        let technique = if clue.rule.is_cage() { &CAGE_COMBINATION } else { &RULE_LIMIT };
        Some(question.step(position, technique.rated(BY_FILLED_CELLS), marks))
    })
}

/// A candidate in one cell of a clue fits no choice of candidates in its other cells.
fn by_candidates<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    ask_stated(position, Inquiry::Candidates, |number, clue| {
        let question = Question { clue: ClueId::Numbered(number), uses_marks: true };
        let marks = question.removals(position)?;
        let technique = if clue.rule.is_cage() { &CAGE_COMBINATION } else { &RULE_FIT };
        Some(question.step(position, technique.rated(BY_CANDIDATES), marks))
    })
}
