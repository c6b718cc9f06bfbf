//! A digit with one place, and a cell with one digit.

use super::cells::CellSet;
use super::descriptor::Category::Classic;
use super::descriptor::Descriptor;
use super::descriptor::Repertoire::Ratings;
use super::position::Position;
use super::rating::Rating;
use super::scene::Scene;
use super::step::{Effect, Finder, FoundStep};
use super::unit::{House, ListedHouse};
use super::why::Why;
use crate::model::Digits;

const LAST_CELL: Rating = Rating(10);
pub const IN_BOX: Rating = Rating(12);
const IN_LINE: Rating = Rating(15);

pub static HIDDEN_SINGLE: Descriptor =
    Descriptor::new("hidden_single", Classic, Ratings, LAST_CELL).with_ratings(&[LAST_CELL, IN_BOX, IN_LINE]);
pub static NAKED_SINGLE: Descriptor = Descriptor::new("naked_single", Classic, Ratings, Rating(23));

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        last_cell(cell, unit)
        only_place(unit, digit)
        only_digit(cell)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(HIDDEN_SINGLE.rated(LAST_CELL), |position, _| last_cell(position)),
        Finder::new(HIDDEN_SINGLE.rated(IN_BOX), |position, _| {
            hidden(position, houses_rated(position, IN_BOX), IN_BOX)
        }),
        Finder::new(HIDDEN_SINGLE.rated(IN_LINE), |position, _| {
            hidden(position, houses_rated(position, IN_LINE), IN_LINE)
        }),
        Finder::new(NAKED_SINGLE.grade(), |position, _| naked(position)),
    ]
}

/// The units whose hidden singles have one of the two ratings. On a board without boxes, a line's are as easy as a
/// box's would be: only the lines that cross it have to be looked at.
fn houses_rated<'a, C: CellSet>(position: &Position<'a, C>, rating: Rating) -> &'a [House<C>] {
    let has_boxes = !position.boxes().is_empty();
    let easy = if has_boxes { position.boxes() } else { position.other_houses() };
    if rating == IN_BOX { easy } else { &position.structure.houses[easy.len()..] }
}

/// Fills the last open cell of a unit.
fn last_cell<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    let house = position.houses().find(|house| (position.open & house.cells).is_single())?;
    let cell = (position.open & house.cells).first();
    let digit = position.candidates[cell].first();
    Some(FoundStep::new(HIDDEN_SINGLE.rated(LAST_CELL), Effect::Place(cell, digit), house.cells, move |at| {
        why_last_cell(at, &house.listed(), cell, digit)
    }))
}

fn why_last_cell(at: &dyn Scene, house: &ListedHouse, cell: usize, digit: u8) -> Why {
    Why::new(say::last_cell(at.name(cell), house.name.into()))
        .units(&[house.name])
        .member(cell, digit)
        .counting(at.all_digits(), &house.cells)
}

/// The digits that have one place in a unit.
fn lone_digits<C: CellSet>(position: &Position<C>, house: &House<C>) -> Digits {
    let mut at_least_once = Digits::NONE;
    let mut at_least_twice = Digits::NONE;
    for cell in (house.cells & position.open).iter() {
        let digits = position.candidates[cell];
        at_least_twice |= at_least_once & digits;
        at_least_once |= digits;
    }
    at_least_once - at_least_twice
}

/// The first hidden single in one of the `houses`.
fn hidden<C: CellSet>(position: &Position<C>, houses: &[House<C>], rating: Rating) -> Option<FoundStep<C>> {
    for house in houses {
        let digits = lone_digits(position, house);
        if !digits.is_empty() {
            return Some(only_place(position, *house, digits.first(), rating));
        }
    }
    None
}

/// The step that puts a digit in its only place in a unit.
fn only_place<C: CellSet>(
    position: &Position<C>,
    house: House<C>,
    digit: u8,
    rating: Rating,
) -> FoundStep<C> {
    let cell = position.places_in(digit, house).first();
    FoundStep::new(HIDDEN_SINGLE.rated(rating), Effect::Place(cell, digit), house.cells, move |_| {
        why_only_place(&house.listed(), cell, digit)
    })
}

fn why_only_place(house: &ListedHouse, cell: usize, digit: u8) -> Why {
    Why::new(say::only_place(house.name.into(), digit.into()))
        .units(&[house.name])
        .member(cell, digit)
        .counting(Digits::only(digit), &house.cells)
}

fn naked<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    let cell = position.open.iter().find(|&cell| !position.candidates[cell].has_several())?;
    Some(only_digit(position, cell, &NAKED_SINGLE))
}

/// The step that fills a cell with its only candidate.
pub fn only_digit<C: CellSet>(
    position: &Position<C>,
    cell: usize,
    technique: &'static Descriptor,
) -> FoundStep<C> {
    let digit = position.candidates[cell].first();
    FoundStep::new(technique.grade(), Effect::Place(cell, digit), C::only(cell), move |at| {
        why_only_digit(at, cell, digit)
    })
}

fn why_only_digit(at: &dyn Scene, cell: usize, digit: u8) -> Why {
    Why::new(say::only_digit(at.name(cell))).member(cell, digit).counting(at.all_digits(), &[cell])
}

/// Every hidden and naked single up to a `ceiling`, easiest first.
pub fn all<C: CellSet>(position: &Position<C>, ceiling: Rating) -> Vec<FoundStep<C>> {
    let mut steps = Vec::new();
    for rating in [IN_BOX, IN_LINE] {
        if rating > ceiling {
            break;
        }
        for house in houses_rated(position, rating) {
            for digit in lone_digits(position, house).iter() {
                steps.push(only_place(position, *house, digit, rating));
            }
        }
    }
    if NAKED_SINGLE.lowest <= ceiling {
        for cell in position.open.iter() {
            if !position.candidates[cell].has_several() {
                steps.push(only_digit(position, cell, &NAKED_SINGLE));
            }
        }
    }
    steps
}

/// Places singles up to a `ceiling` in one sweep, with no steps to show. Returns whether there were any.
pub fn sweep<C: CellSet>(position: &mut Position<C>, ceiling: Rating) -> bool {
    let open_before = position.open;
    // Naked singles are the quickest to find, so hidden ones are looked for only where there are none.
    if NAKED_SINGLE.lowest <= ceiling {
        for cell in open_before.iter() {
            if !position.candidates[cell].has_several() {
                position.place(cell, position.candidates[cell].first());
            }
        }
    }
    if position.open == open_before && IN_BOX <= ceiling {
        let structure = position.structure;
        let houses = if IN_LINE <= ceiling { &structure.houses[..] } else { houses_rated(position, IN_BOX) };
        for house in houses {
            for digit in lone_digits(position, house).iter() {
                position.place(position.places_in(digit, *house).first(), digit);
            }
        }
    }
    position.open != open_before
}
