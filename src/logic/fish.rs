//! X-Wing, Swordfish and Jellyfish: some lines in which a digit is confined to as many crossing lines.

use super::position::{Kind, Position, Unit, digits};
use super::step::{Step, all_digits};
use super::subsets::Choices;
use super::technique::Technique;
use crate::model::{Cells, Digits};

pub fn find(position: &Position, size: usize) -> Option<Step> {
    let (technique, rating) =
        [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)][size - 2];
    // Sets of lines are held as the digits that number them.
    let cells_of = |kind, numbers: Digits| {
        Unit::each(kind)
            .filter(|line| numbers.contains(line.number()))
            .fold(Cells::NONE, |all, line| all | line.cells())
    };
    let find_across = |digit: u8, base: Kind, cover: Kind| {
        let crossings = |line: Unit| -> Digits {
            position
                .places_in(digit, line)
                .iter()
                .map(|cell| Unit::of(cell)[cover as usize].number())
                .collect()
        };
        let lines: Choices = Unit::each(base)
            .map(|line| (Digits::only(line.number()).0.into(), crossings(line).0.into()))
            .collect();
        lines.find_locked(size, |bases, covers| {
            let (bases, covers) = (Digits(bases as u32), Digits(covers as u32));
            let marks = position.marks(Digits::only(digit), cells_of(cover, covers) - cells_of(base, bases));
            Step::removing(
                technique,
                rating,
                marks,
                position.places[digit] & cells_of(base, bases),
                move || {
                    let (bases, covers) = (all_digits(bases), all_digits(covers));
                    format!(
                        "In {base}s {bases}, the {digit} can only go in {cover}s {covers}, \
                     which leaves it no other place in those {cover}s"
                    )
                },
            )
        })
    };
    let mut loose_digits = digits().filter(|&digit| position.is_loose(digit));
    loose_digits.find_map(|digit| {
        find_across(digit, Kind::Row, Kind::Column).or_else(|| find_across(digit, Kind::Column, Kind::Row))
    })
}
