//! X-Wing, Swordfish and Jellyfish: some *base* lines in which a digit is confined to as many crossing *cover* lines.
//! The bases then take the digit of each cover, so it leaves the covers' other cells.

use super::cells::{CellSet, digits};
use super::choices::{Selectable, Wanted};
use super::descriptor::Category::Classic;
use super::descriptor::Descriptor;
use super::descriptor::Repertoire::Ratings;
use super::position::Position;
use super::rating::Rating;
use super::scene::Scene;
use super::step::{Finder, FoundStep};
use super::unit::{House, Unit};
use super::why::Why;
use crate::model::{Digits, ones};
use crate::words::Phrase;

pub static X_WING: Descriptor = Descriptor::new("x_wing", Classic, Ratings, Rating(32));
pub static SWORDFISH: Descriptor = Descriptor::new("swordfish", Classic, Ratings, Rating(38));
pub static JELLYFISH: Descriptor = Descriptor::new("jellyfish", Classic, Ratings, Rating(52));

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        fish(lines, digit, crossing, kind)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(X_WING.grade(), |position, _| find(position, &X_WING, 2)),
        Finder::new(SWORDFISH.grade(), |position, _| find(position, &SWORDFISH, 3)),
        Finder::new(JELLYFISH.grade(), |position, _| find(position, &JELLYFISH, 4)),
    ]
}

/// The first fish with `size` base lines that removes something.
fn find<C: CellSet>(
    position: &Position<C>,
    technique: &'static Descriptor,
    size: usize,
) -> Option<FoundStep<C>> {
    for digit in digits::<C>().filter(|&digit| position.is_loose(digit)) {
        for square in &position.structure.squares {
            for (bases, covers) in [(&square.rows, &square.columns), (&square.columns, &square.rows)] {
                let found =
                    crossings(position, digit, bases, covers).find(Wanted::locked(size), 0, |choice| {
                        step(
                            position,
                            technique,
                            digit,
                            picked(bases, choice.things),
                            picked(covers, choice.members),
                        )
                    });
                if found.is_some() {
                    return found;
                }
            }
        }
    }
    None
}

/// The `bases` to choose from, each with the `covers` in which it has a place for the digit.
fn crossings<C: CellSet>(
    position: &Position<C>,
    digit: u8,
    bases: &[House<C>],
    covers: &[House<C>],
) -> Selectable {
    let mut choices = Selectable::default();
    for (base_bit, &base) in bases.iter().enumerate() {
        let places = position.places_in(digit, base);
        let mut crossed = 0;
        for (cover_bit, cover) in covers.iter().enumerate() {
            crossed |= u32::from(cover.cells.meets(places)) << cover_bit;
        }
        choices.add(base_bit, crossed);
    }
    choices
}

/// Those of `lines` whose places among them are the `bits`.
fn picked<C: CellSet>(lines: &[House<C>], bits: u32) -> impl Iterator<Item = House<C>> + Clone {
    ones(bits.into()).map(|place| lines[place])
}

/// The step of a fish, unless it removes nothing.
fn step<C: CellSet>(
    position: &Position<C>,
    technique: &'static Descriptor,
    digit: u8,
    bases: impl Iterator<Item = House<C>> + Clone,
    covers: impl Iterator<Item = House<C>> + Clone,
) -> Option<FoundStep<C>> {
    let base_cells = bases.clone().fold(C::NONE, |all, line| all | line.cells);
    let cover_cells = covers.clone().fold(C::NONE, |all, line| all | line.cells);
    let victims = position.places[digit] & (cover_cells - base_cells);
    if victims.is_empty() {
        return None;
    }
    let places = position.places[digit] & base_cells;
    let bases = Vec::from_iter(bases.map(|line| line.name));
    let covers = Vec::from_iter(covers.map(|line| line.name));
    FoundStep::removing(technique.grade(), position.marks(Digits::only(digit), victims), places, move |at| {
        why(at, digit, &bases, &covers, &places.to_vec()).counting(Digits::only(digit), &base_cells.to_vec())
    })
}

fn why(at: &dyn Scene, digit: u8, bases: &[Unit], covers: &[Unit], places: &[usize]) -> Why {
    let kind_of_cover = Phrase::Text(covers[0].kind.to_string());
    Why::new(say::fish(Unit::all(bases), digit.into(), Unit::all(covers), kind_of_cover))
        .units(bases)
        .units(covers)
        .members(at, Digits::only(digit), places)
}
