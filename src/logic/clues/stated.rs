//! What one cage or constraint tells by its filled cells, and by its candidates.

use super::combinations;
use super::question::forced_step;
use crate::logic::cells::CellSet;
use crate::logic::changes::Watcher;
use crate::logic::clue::{BoardClue, ClueId, Depth, Origin, Question};
use crate::logic::descriptor::Category::{Cage, Clue};
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scratch::Inquiry;
use crate::logic::singles;
use crate::logic::step::{Finder, FoundStep};
use crate::model::Digits;

/// The rating of a step that needs only a clue's filled cells, or the pencil marks of just two cells.
pub const AT_A_GLANCE: Rating = Rating(14);
/// The rating of a step that needs the pencil marks of more cells.
const BY_CANDIDATES: Rating = Rating(22);
/// The rating of a step for which the ways to fill a clue must be listed.
const BY_COMBINATIONS: Rating = Rating(24);
const FITS: &[Rating] = &[AT_A_GLANCE, BY_CANDIDATES, BY_COMBINATIONS];

/// Players pencil in the candidates of a clue that has no more open cells than this.
pub const MOST_MARKED_CELLS: usize = 3;

pub static LAST_IN_CAGE: Descriptor = Descriptor::new("last_in_cage", Cage, Ratings, Rating(11));
pub static CAGE_COMBINATION: Descriptor =
    Descriptor::new("cage_combination", Cage, Ratings, AT_A_GLANCE).with_ratings(FITS);
pub static FORCED_BY_RULE: Descriptor = Descriptor::new("forced_by_rule", Clue, Ratings, Rating(13));
pub static MARKED_SINGLE: Descriptor = Descriptor::new("marked_single", Clue, Ratings, Rating(13));
pub static RULE_LIMIT: Descriptor = Descriptor::new("rule_limit", Clue, Ratings, AT_A_GLANCE);
pub static RULE_FIT: Descriptor = Descriptor::new("rule_fit", Clue, Ratings, AT_A_GLANCE).with_ratings(FITS);

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(LAST_IN_CAGE.grade(), |position, _| ask_stated(position, Inquiry::Forced, forced))
            .tried_at(singles::IN_BOX),
        Finder::new(MARKED_SINGLE.grade(), |position, _| marked_singles(position).next()),
        Finder::new(RULE_LIMIT.grade(), |position, _| ask_stated(position, Inquiry::FilledCells, limit)),
        Finder::new(RULE_FIT.rated(AT_A_GLANCE), |position, _| {
            ask_stated(position, Inquiry::TwoCells, fit_of_two_cells)
        }),
        Finder::new(RULE_FIT.rated(BY_CANDIDATES), |position, _| {
            ask_stated(position, Inquiry::Candidates, fit_of_more_cells)
        }),
        Finder::new(RULE_FIT.rated(BY_COMBINATIONS), |position, _| {
            ask_stated(position, Inquiry::Combinations, fit_of_combinations)
        }),
    ]
}

/// Every placement that a stated clue makes plain.
pub fn all_placements<C: CellSet>(position: &Position<C>) -> Vec<FoundStep<C>> {
    let mut steps = Vec::from_iter(marked_singles(position));
    for (number, clue) in (0..).zip(&position.structure.clues) {
        if clue.set.meets(position.open) {
            steps.extend(forced(position, number, clue));
        }
    }
    steps
}

/// The first step that `find` makes of a stated clue and its number. Only those clues are asked whose cells have
/// changed in a way that matters to the `inquiry`.
pub fn ask_stated<C: CellSet>(
    position: &Position<C>,
    inquiry: Inquiry,
    find: impl Fn(&Position<C>, u32, &BoardClue<C>) -> Option<FoundStep<C>>,
) -> Option<FoundStep<C>> {
    let clues = &position.structure.clues;
    if clues.is_empty() {
        return None;
    }
    // An inquiry about filled cells ignores changes to cells that are still open.
    let (watcher, ignored) = match inquiry {
        Inquiry::Forced => (Watcher::Forced, position.open),
        Inquiry::FilledCells => (Watcher::FilledCells, position.open),
        Inquiry::TwoCells => (Watcher::TwoCells, C::NONE),
        Inquiry::Combinations => (Watcher::Combinations, C::NONE),
        Inquiry::KnownDigits => (Watcher::KnownDigits, C::NONE),
        _ => (Watcher::Candidates, C::NONE),
    };
    position.changes.search(watcher, |changed| {
        // At the first look, a clue may have something to say with no cell filled.
        let is_first_look = changed == position.structure.all;
        let changed = if is_first_look { changed } else { changed - ignored };
        let due = clues.iter().enumerate().filter(|(_, clue)| clue.set.meets(changed));
        position.ask_each(inquiry, due, |place, clue| find(position, place as u32, clue))
    })
}

/// The filled cells of a clue leave another of its cells one digit.
fn forced<C: CellSet>(position: &Position<C>, number: u32, clue: &BoardClue<C>) -> Option<FoundStep<C>> {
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
}

/// The naked singles in small clues. These take no scanning, as the player has pencilled their candidates in.
fn marked_singles<C: CellSet>(position: &Position<C>) -> impl Iterator<Item = FoundStep<C>> {
    let clues = &position.structure.clues;
    let singles = if clues.is_empty() { C::NONE } else { position.singles() };
    let is_marked = move |&cell: &usize| {
        clues
            .iter()
            .any(|clue| clue.set.contains(cell) && (clue.set & position.open).len() <= MOST_MARKED_CELLS)
    };
    singles.iter().filter(is_marked).map(|cell| singles::only_digit(position, cell, &MARKED_SINGLE))
}

/// The filled cells of a clue limit its other cells.
fn limit<C: CellSet>(position: &Position<C>, number: u32, clue: &BoardClue<C>) -> Option<FoundStep<C>> {
    let question = Question { clue: ClueId::Numbered(number), depth: Depth::FilledCells };
    let marks = question.answer(position, clue.set)?;
    let technique = if clue.rule.is_cage() { &CAGE_COMBINATION } else { &RULE_LIMIT };
    Some(question.step(position, technique.rated(AT_A_GLANCE), marks))
}

fn fit_of_two_cells<C: CellSet>(
    position: &Position<C>,
    number: u32,
    clue: &BoardClue<C>,
) -> Option<FoundStep<C>> {
    if (clue.set & position.open).len() != 2 {
        return None;
    }
    fit(position, number, Depth::Candidates, AT_A_GLANCE)
}

fn fit_of_more_cells<C: CellSet>(
    position: &Position<C>,
    number: u32,
    clue: &BoardClue<C>,
) -> Option<FoundStep<C>> {
    if (clue.set & position.open).len() == 2 {
        return None;
    }
    fit(position, number, Depth::Candidates, BY_CANDIDATES)
}

fn fit_of_combinations<C: CellSet>(
    position: &Position<C>,
    number: u32,
    clue: &BoardClue<C>,
) -> Option<FoundStep<C>> {
    // The propagators of two cells, and of a thermometer, have missed nothing.
    let is_exact = clue.rule.cells.len() == 2 || matches!(clue.rule.origin, Origin::Thermo(_));
    if is_exact || !(2..=combinations::MOST_OPEN_CELLS).contains(&(clue.set & position.open).len()) {
        return None;
    }
    fit(position, number, Depth::Combinations, BY_COMBINATIONS)
}

/// A candidate in one cell of a clue fits no choice of candidates in its other cells.
fn fit<C: CellSet>(
    position: &Position<C>,
    number: u32,
    depth: Depth,
    rating: Rating,
) -> Option<FoundStep<C>> {
    let question = Question { clue: ClueId::Numbered(number), depth };
    let marks = question.answer(position, position.open)?;
    let technique = if position.clue(number).rule.is_cage() { &CAGE_COMBINATION } else { &RULE_FIT };
    Some(question.step(position, technique.rated(rating), marks))
}
