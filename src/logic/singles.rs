//! A digit with one place, and a cell with one digit.

use super::position::{Kind, Position, Unit, digits, name};
use super::step::{Effect, Step};
use super::technique::Technique;
use crate::model::Cells;

pub fn hidden(position: &Position) -> Option<Step> {
    for unit in Unit::all() {
        let open = position.open & unit.cells();
        if !open.is_empty() && !open.has_several() {
            let effect = Effect::Place(open.first(), position.candidates[open.first()].first());
            let reason = move || format!("{} is the last empty cell of {unit}", name(open.first()));
            return Some(Step::new(Technique::HiddenSingle, 10, effect, unit.cells(), reason));
        }
    }
    for unit in Unit::all().filter(|unit| unit.cells().meets(position.open)) {
        for digit in digits() {
            let places = position.places_in(digit, unit);
            if !places.is_empty() && !places.has_several() {
                let rating = if unit.kind() == Kind::Box { 12 } else { 15 };
                let reason = move || format!("In {unit}, only one cell can hold {digit}");
                let effect = Effect::Place(places.first(), digit);
                return Some(Step::new(Technique::HiddenSingle, rating, effect, unit.cells(), reason));
            }
        }
    }
    None
}

pub fn naked(position: &Position) -> Option<Step> {
    let cell = position.open.iter().find(|&cell| !position.candidates[cell].has_several())?;
    let effect = Effect::Place(cell, position.candidates[cell].first());
    let reason = move || format!("Every other digit is ruled out of {}", name(cell));
    Some(Step::new(Technique::NakedSingle, 23, effect, Cells::only(cell), reason))
}
