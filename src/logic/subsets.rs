//! Naked and hidden pairs, triples and quads: some cells of a unit that share as many digits.

use super::cells::{CellSet, Marks};
use super::changes::Watcher;
use super::choices::Wanted;
use super::clues::noun;
use super::position::Position;
use super::step::{Effect, Step};
use super::structure::House;
use super::technique::Technique;
use super::why::Why;
use crate::model::Digits;
use crate::words::{Phrase, say};

/// What `find` makes of the first unit that has so many open cells or more, and is new to the `watcher`.
fn in_units<C: CellSet>(
    position: &Position<C>,
    (watcher, least): (Watcher, usize),
    find: impl FnMut(House<C>) -> Option<Step<C>>,
) -> Option<Step<C>> {
    position.changes.search(watcher, |changed| {
        let is_due =
            |house: &House<C>| house.cells.meets(changed) && (position.open & house.cells).len() >= least;
        position.houses().filter(is_due).find_map(find)
    })
}

pub fn naked<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let (technique, rating) =
        [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)][size - 2];
    let why =
        |at: &Position<C>, say: fn(Phrase, Phrase, Phrase) -> Phrase, place, cells: C, digits: Digits| {
            Why::new(say(place, at.all_cells(cells), Phrase::all_of(digits)))
                .members(at.marks(digits, cells))
                .counting(at.all_digits() - digits, cells)
        };
    let in_unit = in_units(position, (Watcher::Naked(size), 2 * size), |house| {
        position.choose_cells(house.cells, Wanted::locked(size), Digits::NONE, |cells, digits| {
            let reason = move |at: &Position<C>| {
                why(at, say::naked_set, house.name.into(), cells, digits).units([house.name])
            };
            Step::removing(technique, rating, position.marks(digits, house.cells - cells), cells, reason)
        })
    });
    in_unit.or_else(|| {
        position.structure.clusters.iter().find_map(|&cluster| {
            position.choose_cells(cluster.cells, Wanted::new(size, size), Digits::NONE, |cells, digits| {
                let reason = move |at: &Position<C>| Why {
                    source: cluster.source,
                    ..why(at, say::naked_set_by_rule, noun(cluster.source, cluster.rule), cells, digits)
                };
                Step::removing(
                    technique,
                    rating,
                    position.marks(digits, cluster.cells - cells),
                    cells,
                    reason,
                )
            })
        })
    })
}

fn hidden_why<C: CellSet>(at: &Position<C>, house: House<C>, digits: Digits, cells: C) -> Why {
    Why::new(say::hidden_set(house.name.into(), Phrase::all_of(digits), at.all_cells(cells)))
        .units([house.name])
        .members(at.marks(digits, cells))
        .counting(digits, house.cells - cells)
}

pub fn hidden<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let (technique, rating) =
        [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)][size - 2];
    let all = position.all_digits();
    in_units(position, (Watcher::Hidden(size), 2 * size), |house| {
        position.choose_digits(all, house.cells, Wanted::locked(size), C::NONE, |digits, cells| {
            let reason = move |at: &Position<C>| hidden_why(at, house, digits, cells);
            Step::removing(technique, rating, position.marks(all - digits, cells), cells, reason)
        })
    })
}

/// A hidden pair or triple that leaves a hidden single in its unit, and so needs no pencil marks.
pub fn direct_hidden<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let (technique, rating) =
        [(Technique::DirectHiddenPair, 20), (Technique::DirectHiddenTriple, 25)][size - 2];
    let all = position.all_digits();
    in_units(position, (Watcher::DirectHidden(size), size + 1), |house| {
        position.choose_digits(all, house.cells, Wanted::new(size, size), C::NONE, |locked, cells| {
            let left = |digit: u8| position.places_in(digit, house) - cells;
            let digit = (all - locked).iter().find(|&digit| left(digit).is_single())?;
            let cell = left(digit).first();
            Some(Step::new(
                technique,
                rating,
                Effect::Place(cell, digit),
                cells | C::only(cell),
                move |at: &Position<C>| {
                    let mut why = hidden_why(at, house, locked, cells).members(Marks::<C>::only(cell, digit));
                    why.words = say::then_only_cell(why.words, digit.into());
                    why.counting(Digits::only(digit), house.cells - cells)
                },
            ))
        })
    })
}
