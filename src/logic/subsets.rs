//! Naked and hidden pairs, triples and quads: some cells of a unit that share as many digits.

use super::cells::{CellSet, Marks};
use super::choices::Wanted;
use super::position::Position;
use super::step::{Effect, Step};
use super::structure::{House, Unit};
use super::technique::Technique;
use super::words::{Why, all_digits};
use crate::model::Digits;

/// The units with so many open cells or more.
fn roomy<'a, C: CellSet>(
    position: &Position<'a, C>,
    least: usize,
) -> impl Iterator<Item = House<C>> + use<'a, C> {
    let open = position.open;
    position.houses().filter(move |house| (open & house.cells).len() >= least)
}

pub fn naked<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let (technique, rating) =
        [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)][size - 2];
    let why = |at: &Position<C>, place: String, cells: C, digits: Digits| {
        let words =
            format!("{place}, {} can hold only {}, and use them up", at.all_cells(cells), all_digits(digits));
        Why::new(words).members(at.marks(digits, cells))
    };
    let in_unit = roomy(position, 2 * size).find_map(|house| {
        position.choose_cells(house.cells, Wanted::locked(size), Digits::NONE, |cells, digits| {
            let reason = move |at: &Position<C>| {
                why(at, format!("In {}", house.name), cells, digits).units([house.name])
            };
            Step::removing(technique, rating, position.marks(digits, house.cells - cells), cells, reason)
        })
    });
    in_unit.or_else(|| {
        position.structure.clusters.iter().find_map(|&cluster| {
            position.choose_cells(cluster.cells, Wanted::new(size, size), Digits::NONE, |cells, digits| {
                let reason = move |at: &Position<C>| Why {
                    source: cluster.source,
                    ..why(at, format!("Together {}", cluster.words), cells, digits)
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

fn hidden_why<C: CellSet>(at: &Position<C>, unit: Unit, digits: Digits, cells: C) -> Why {
    let words = format!(
        "In {unit}, the digits {} fit only in {}, and fill them",
        all_digits(digits),
        at.all_cells(cells)
    );
    Why::new(words).units([unit]).members(at.marks(digits, cells))
}

pub fn hidden<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let (technique, rating) =
        [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)][size - 2];
    let all = position.all_digits();
    roomy(position, 2 * size).find_map(|house| {
        position.choose_digits(all, house.cells, Wanted::locked(size), C::NONE, |digits, cells| {
            let reason = move |at: &Position<C>| hidden_why(at, house.name, digits, cells);
            Step::removing(technique, rating, position.marks(all - digits, cells), cells, reason)
        })
    })
}

/// A hidden pair or triple that leaves a hidden single in its unit, and so needs no pencil marks.
pub fn direct_hidden<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let (technique, rating) =
        [(Technique::DirectHiddenPair, 20), (Technique::DirectHiddenTriple, 25)][size - 2];
    let all = position.all_digits();
    roomy(position, size + 1).find_map(|house| {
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
                    let mut why =
                        hidden_why(at, house.name, locked, cells).members(Marks::<C>::only(cell, digit));
                    why.words += &format!(". Then only one of its cells can hold {digit}");
                    why
                },
            ))
        })
    })
}
