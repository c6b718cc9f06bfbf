//! Naked and hidden pairs, triples and quads: some cells of a unit that share as many digits.

use super::cells::CellSet;
use super::changes::Watcher;
use super::choices::Wanted;
use super::clues::noun;
use super::descriptor::Category::Classic;
use super::descriptor::Descriptor;
use super::descriptor::Repertoire::Ratings;
use super::position::Position;
use super::rating::Rating;
use super::scene::{Scene, without};
use super::step::{Effect, Finder, FoundStep};
use super::structure::Cluster;
use super::unit::{House, ListedHouse, Unit};
use super::why::Why;
use crate::model::{Digits, RuleName, Source};
use crate::words::Phrase;

pub static DIRECT_HIDDEN_PAIR: Descriptor =
    Descriptor::new("direct_hidden_pair", Classic, Ratings, Rating(20));
pub static DIRECT_HIDDEN_TRIPLE: Descriptor =
    Descriptor::new("direct_hidden_triple", Classic, Ratings, Rating(25));
pub static NAKED_PAIR: Descriptor = Descriptor::new("naked_pair", Classic, Ratings, Rating(30));
pub static HIDDEN_PAIR: Descriptor = Descriptor::new("hidden_pair", Classic, Ratings, Rating(34));
pub static NAKED_TRIPLE: Descriptor = Descriptor::new("naked_triple", Classic, Ratings, Rating(36));
pub static HIDDEN_TRIPLE: Descriptor = Descriptor::new("hidden_triple", Classic, Ratings, Rating(40));
pub static NAKED_QUAD: Descriptor = Descriptor::new("naked_quad", Classic, Ratings, Rating(50));
pub static HIDDEN_QUAD: Descriptor = Descriptor::new("hidden_quad", Classic, Ratings, Rating(54));

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        naked_set(unit, cells, digits)
        naked_set_by_rule(rule, cells, digits)
        hidden_set(unit, digits, cells)
        then_only_cell(reason, digit)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(DIRECT_HIDDEN_PAIR.grade(), |position, _| {
            direct_hidden(position, &DIRECT_HIDDEN_PAIR, 2, Watcher::DirectHiddenPair)
        }),
        Finder::new(DIRECT_HIDDEN_TRIPLE.grade(), |position, _| {
            direct_hidden(position, &DIRECT_HIDDEN_TRIPLE, 3, Watcher::DirectHiddenTriple)
        }),
        Finder::new(NAKED_PAIR.grade(), |position, _| naked(position, &NAKED_PAIR, 2, Watcher::NakedPair)),
        Finder::new(HIDDEN_PAIR.grade(), |position, _| {
            hidden(position, &HIDDEN_PAIR, 2, Watcher::HiddenPair)
        }),
        Finder::new(NAKED_TRIPLE.grade(), |position, _| {
            naked(position, &NAKED_TRIPLE, 3, Watcher::NakedTriple)
        }),
        Finder::new(HIDDEN_TRIPLE.grade(), |position, _| {
            hidden(position, &HIDDEN_TRIPLE, 3, Watcher::HiddenTriple)
        }),
        Finder::new(NAKED_QUAD.grade(), |position, _| naked(position, &NAKED_QUAD, 4, Watcher::NakedQuad)),
        Finder::new(HIDDEN_QUAD.grade(), |position, _| {
            hidden(position, &HIDDEN_QUAD, 4, Watcher::HiddenQuad)
        }),
    ]
}

/// The first step that `find` makes of a unit. Units with too few open cells are passed over, and so are those that
/// haven't changed since the `watcher` last found nothing.
fn in_units<C: CellSet>(
    position: &Position<C>,
    watcher: Watcher,
    fewest_open: usize,
    find: impl FnMut(House<C>) -> Option<FoundStep<C>>,
) -> Option<FoundStep<C>> {
    position.changes.search(watcher, |changed| {
        let is_due = |house: &House<C>| {
            house.cells.meets(changed) && (position.open & house.cells).len() >= fewest_open
        };
        position.houses().filter(is_due).find_map(find)
    })
}

/// Some cells have only as many digits between them, so those digits leave the rest of their unit or cluster.
fn naked<C: CellSet>(
    position: &Position<C>,
    technique: &'static Descriptor,
    size: usize,
    watcher: Watcher,
) -> Option<FoundStep<C>> {
    let in_unit = in_units(position, watcher, 2 * size, |house| {
        position.choose_cells(house.cells, Wanted::locked(size), Digits::NONE, |cells, digits| {
            let marks = position.marks(digits, house.cells - cells);
            let unit = house.name;
            FoundStep::removing(technique.grade(), marks, cells, move |at| {
                why_naked_in_unit(at, unit, &cells.to_vec(), digits)
            })
        })
    });
    if in_unit.is_some() {
        return in_unit;
    }
    position
        .structure
        .clusters
        .iter()
        .find_map(|cluster| naked_in_cluster(position, technique, size, cluster))
}

fn naked_in_cluster<C: CellSet>(
    position: &Position<C>,
    technique: &'static Descriptor,
    size: usize,
    cluster: &Cluster<C>,
) -> Option<FoundStep<C>> {
    let Cluster { source, rule, .. } = *cluster;
    position.choose_cells(cluster.cells, Wanted::new(size, size), Digits::NONE, |cells, digits| {
        let marks = position.marks(digits, cluster.cells - cells);
        FoundStep::removing(technique.grade(), marks, cells, move |at| {
            why_naked_in_cluster(at, source, rule, &cells.to_vec(), digits)
        })
    })
}

fn why_naked_in_unit(at: &dyn Scene, unit: Unit, cells: &[usize], digits: Digits) -> Why {
    let words = say::naked_set(unit.into(), at.all_cells(cells), Phrase::all_of(digits));
    why_naked(at, words, cells, digits).units(&[unit])
}

fn why_naked_in_cluster(
    at: &dyn Scene,
    source: Option<Source>,
    rule: RuleName,
    cells: &[usize],
    digits: Digits,
) -> Why {
    let words = say::naked_set_by_rule(noun(source, rule), at.all_cells(cells), Phrase::all_of(digits));
    Why { source, ..why_naked(at, words, cells, digits) }
}

fn why_naked(at: &dyn Scene, words: Phrase, cells: &[usize], digits: Digits) -> Why {
    Why::new(words).members(at, digits, cells).counting(at.all_digits() - digits, cells)
}

/// Some digits have only as many places in a unit, so all other digits leave those cells.
fn hidden<C: CellSet>(
    position: &Position<C>,
    technique: &'static Descriptor,
    size: usize,
    watcher: Watcher,
) -> Option<FoundStep<C>> {
    let all = position.all_digits();
    in_units(position, watcher, 2 * size, |house| {
        position.choose_digits(all, house.cells, Wanted::locked(size), C::NONE, |digits, cells| {
            let marks = position.marks(all - digits, cells);
            FoundStep::removing(technique.grade(), marks, cells, move |at| {
                why_hidden(at, &house.listed(), &cells.to_vec(), digits)
            })
        })
    })
}

fn why_hidden(at: &dyn Scene, house: &ListedHouse, cells: &[usize], digits: Digits) -> Why {
    Why::new(say::hidden_set(house.name.into(), Phrase::all_of(digits), at.all_cells(cells)))
        .units(&[house.name])
        .members(at, digits, cells)
        .counting(digits, &without(&house.cells, cells))
}

/// A hidden pair or triple that leaves a hidden single in its unit, and so needs no pencil marks.
fn direct_hidden<C: CellSet>(
    position: &Position<C>,
    technique: &'static Descriptor,
    size: usize,
    watcher: Watcher,
) -> Option<FoundStep<C>> {
    let all = position.all_digits();
    in_units(position, watcher, size + 1, |house| {
        position.choose_digits(all, house.cells, Wanted::new(size, size), C::NONE, |locked, cells| {
            let places_left = |digit: u8| position.places_in(digit, house) - cells;
            let digit = (all - locked).iter().find(|&digit| places_left(digit).is_single())?;
            let cell = places_left(digit).first();
            Some(FoundStep::new(
                technique.grade(),
                Effect::Place(cell, digit),
                cells | C::only(cell),
                move |at| why_direct_hidden(at, &house.listed(), &cells.to_vec(), locked, cell, digit),
            ))
        })
    })
}

/// Says that the `locked` digits fill the `cells`, and that this leaves one `cell` for another `digit`.
fn why_direct_hidden(
    at: &dyn Scene,
    house: &ListedHouse,
    cells: &[usize],
    locked: Digits,
    cell: usize,
    digit: u8,
) -> Why {
    let subset = why_hidden(at, house, cells, locked);
    let words = say::then_only_cell(subset.words, digit.into());
    Why { words, ..subset }.member(cell, digit).counting(Digits::only(digit), &without(&house.cells, cells))
}
