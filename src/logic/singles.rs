//! A digit with one place, and a cell with one digit.

use super::cells::{CellSet, Marks};
use super::position::Position;
use super::step::{Effect, Step};
use super::structure::House;
use super::technique::{Rating, Technique};
use super::why::Why;
use crate::model::Digits;
use crate::words::say;

const LAST_CELL: u8 = 10;
const IN_BOX: u8 = 12;
const IN_LINE: u8 = 15;
const NAKED: u8 = 23;

pub fn last_cell<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    let house = position.houses().find(|house| (position.open & house.cells).is_single())?;
    let cell = (position.open & house.cells).first();
    let digit = position.candidates[cell].first();
    Some(Step::new(
        Technique::HiddenSingle,
        LAST_CELL,
        Effect::Place(cell, digit),
        house.cells,
        move |at: &Position<C>| {
            Why::new(say::last_cell(at.name(cell), house.name.into()))
                .units([house.name])
                .members(Marks::<C>::only(cell, digit))
                .counting(at.all_digits(), house.cells)
        },
    ))
}

/// The digits that have one place in a unit.
fn lone_digits<C: CellSet>(position: &Position<C>, house: &House<C>) -> Digits {
    let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
    for digits in (house.cells & position.open).iter().map(|cell| position.candidates[cell]) {
        (once, twice) = (once | digits, twice | (once & digits));
    }
    once - twice
}

fn only_place<C: CellSet>(position: &Position<C>, house: House<C>, digit: u8, rating: u8) -> Step<C> {
    let cell = position.places_in(digit, house).first();
    Step::new(
        Technique::HiddenSingle,
        rating,
        Effect::Place(cell, digit),
        house.cells,
        move |_: &Position<C>| {
            Why::new(say::only_place(house.name.into(), digit.into()))
                .units([house.name])
                .members(Marks::<C>::only(cell, digit))
                .counting(Digits::only(digit), house.cells)
        },
    )
}

fn hidden<C: CellSet>(position: &Position<C>, houses: &[House<C>], rating: u8) -> Option<Step<C>> {
    let (house, digit) =
        houses.iter().find_map(|house| Some((*house, lone_digits(position, house).iter().next()?)))?;
    Some(only_place(position, house, digit, rating))
}

pub fn in_box<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    hidden(position, position.boxes(), IN_BOX)
}

pub fn in_line<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    hidden(position, position.other_houses(), IN_LINE)
}

fn only_digit<C: CellSet>(position: &Position<C>, cell: usize) -> Step<C> {
    let digit = position.candidates[cell].first();
    Step::new(
        Technique::NakedSingle,
        NAKED,
        Effect::Place(cell, digit),
        C::only(cell),
        move |at: &Position<C>| {
            Why::new(say::only_digit(at.name(cell)))
                .members(Marks::<C>::only(cell, digit))
                .counting(at.all_digits(), C::only(cell))
        },
    )
}

pub fn naked<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    position
        .open
        .iter()
        .find(|&cell| !position.candidates[cell].has_several())
        .map(|cell| only_digit(position, cell))
}

/// Every hidden and naked single up to a `ceiling`, easiest first.
pub fn all<C: CellSet>(position: &Position<C>, ceiling: Rating) -> Vec<Step<C>> {
    let mut steps = Vec::new();
    for (houses, rating) in [(position.boxes(), IN_BOX), (position.other_houses(), IN_LINE)] {
        for house in houses.iter().filter(|_| rating <= ceiling.0) {
            steps.extend(
                lone_digits(position, house).iter().map(|digit| only_place(position, *house, digit, rating)),
            );
        }
    }
    let naked =
        position.open.iter().filter(|&cell| NAKED <= ceiling.0 && !position.candidates[cell].has_several());
    steps.extend(naked.map(|cell| only_digit(position, cell)));
    steps
}

/// Places the singles up to a `ceiling` in one sweep, with no steps to show. Returns whether there were any.
pub fn sweep<C: CellSet>(position: &mut Position<C>, ceiling: Rating) -> bool {
    let (before, structure) = (position.open, position.structure);
    for cell in before.iter().filter(|_| ceiling.0 >= NAKED) {
        if !position.candidates[cell].has_several() {
            position.place(cell, position.candidates[cell].first());
        }
    }
    let houses = match ceiling.0 {
        _ if position.open != before => &[],
        ..IN_BOX => &[],
        IN_BOX..IN_LINE => position.boxes(),
        _ => &structure.houses[..],
    };
    for house in houses {
        for digit in lone_digits(position, house).iter() {
            position.place(position.places_in(digit, *house).first(), digit);
        }
    }
    position.open != before
}
