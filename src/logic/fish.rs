//! X-Wing, Swordfish and Jellyfish: some lines in which a digit is confined to as many crossing lines.

use super::cells::{CellSet, digits};
use super::choices::{Choices, Wanted};
use super::position::Position;
use super::step::Step;
use super::structure::{House, Unit};
use super::technique::Technique;
use super::why::Why;
use crate::model::{Digits, ones};
use crate::words::{Phrase, say};

/// Those of `lines` whose places among them are the `bits`.
fn picked<C: CellSet>(lines: &[House<C>], bits: u32) -> impl Iterator<Item = House<C>> {
    ones(bits.into()).map(|place| lines[place])
}

pub fn find<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let (technique, rating) =
        [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)][size - 2];
    let cells_of = |lines: &[House<C>], bits| picked(lines, bits).fold(C::NONE, |all, line| all | line.cells);
    let find_across = |digit: u8, base: &[House<C>], cover: &[House<C>]| {
        let crossings = |line: &House<C>| {
            let places = position.places_in(digit, *line);
            cover.iter().rev().fold(0, |all, other| all << 1 | u32::from(other.cells.meets(places)))
        };
        let lines: Choices =
            base.iter().enumerate().map(|(place, line)| (1 << place, crossings(line))).collect();
        lines.find(Wanted::locked(size), 0, |bases, covers| {
            let marks = position.marks(Digits::only(digit), cells_of(cover, covers) - cells_of(base, bases));
            let whole = cells_of(base, bases);
            let cells = position.places[digit] & whole;
            let lines: Vec<Unit> =
                picked(base, bases).chain(picked(cover, covers)).map(|line| line.name).collect();
            Step::removing(technique, rating, marks, cells, move |at: &Position<C>| {
                let (bases, covers, kind) =
                    (Unit::all(&lines[..size]), Unit::all(&lines[size..]), lines[size].kind);
                Why::new(say::fish(bases, digit.into(), covers, Phrase::Text(kind.to_string())))
                    .units(lines.clone())
                    .members(at.marks(Digits::only(digit), cells))
                    .counting(Digits::only(digit), whole)
            })
        })
    };
    digits::<C>().filter(|&digit| position.is_loose(digit)).find_map(|digit| {
        position.structure.squares.iter().find_map(|[rows, columns]| {
            find_across(digit, rows, columns).or_else(|| find_across(digit, columns, rows))
        })
    })
}
