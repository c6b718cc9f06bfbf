//! X-Wing, Swordfish and Jellyfish: some lines in which a digit is confined to as many crossing lines.

use super::cells::{CellSet, digits};
use super::choices::{Choices, Wanted};
use super::position::Position;
use super::step::Step;
use super::structure::{House, UnitKind};
use super::technique::Technique;
use super::words::{Why, all_digits};
use crate::model::Digits;

/// Sets of lines are held as the digits that number them.
fn numbered<C: CellSet>(
    position: &Position<C>,
    kind: UnitKind,
    numbers: Digits,
) -> impl Iterator<Item = House<C>> {
    numbers.iter().map(move |number| position.lines(kind)[usize::from(number) - 1])
}

pub fn find<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let (technique, rating) =
        [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)][size - 2];
    let cells_of =
        |kind, numbers| numbered(position, kind, numbers).fold(C::NONE, |all, line| all | line.cells);
    let find_across = |digit: u8, base: UnitKind, cover: UnitKind| {
        let side = if cover == UnitKind::Row { 1 } else { 2 };
        let crossings = |line: &House<C>| {
            position
                .places_in(digit, *line)
                .iter()
                .fold(0, |all, cell| all | 1 << position.houses_of(cell)[side].name.index)
        };
        let lines: Choices =
            position.lines(base).iter().map(|line| (1 << line.name.index, crossings(line))).collect();
        lines.find(Wanted::locked(size), 0, |bases, covers| {
            let (bases, covers) = (Digits(bases), Digits(covers));
            let marks = position.marks(Digits::only(digit), cells_of(cover, covers) - cells_of(base, bases));
            let cells = position.places[digit] & cells_of(base, bases);
            Step::removing(technique, rating, marks, cells, move |at: &Position<C>| {
                let lines =
                    numbered(at, base, bases).chain(numbered(at, cover, covers)).map(|line| line.name);
                let (bases, covers) = (all_digits(bases), all_digits(covers));
                let words = format!(
                    "In {base}s {bases}, the {digit} can only go in {cover}s {covers}, \
                     which leaves it no other place in those {cover}s"
                );
                Why::new(words).units(lines).members(at.marks(Digits::only(digit), cells))
            })
        })
    };
    digits::<C>().filter(|&digit| position.is_loose(digit)).find_map(|digit| {
        find_across(digit, UnitKind::Row, UnitKind::Column)
            .or_else(|| find_across(digit, UnitKind::Column, UnitKind::Row))
    })
}
