//! Locked candidates: a digit whose places in one unit all lie in a second one.

use super::position::{Kind, Position, Unit, digits};
use super::step::{Effect, Step, any_cell};
use super::technique::Technique;
use crate::model::{Cells, Digits};

#[derive(Clone, Copy)]
struct Lock {
    digit: u8,
    places: Cells,
    from: Unit,
    into: Unit,
}

impl Lock {
    fn reason(self) -> String {
        let Self { digit, places, from, into } = self;
        format!(
            "In {from}, the {digit} can only go in {}, which leaves it no other place in {into}",
            any_cell(places)
        )
    }

    fn step(self, position: &Position, technique: Technique, rating: u8) -> Option<Step> {
        let marks = position.marks(Digits::only(self.digit), self.into.cells() - self.places);
        Step::removing(technique, rating, marks, self.places, move || self.reason())
    }
}

/// The locks that start in `units` and remove something.
fn locks(position: &Position, units: impl Iterator<Item = Unit>) -> impl Iterator<Item = Lock> {
    units.flat_map(|from| digits().map(move |digit| (from, digit))).filter_map(|(from, digit)| {
        let places = Some(position.places_in(digit, from)).filter(|places| places.has_several())?;
        let into = Unit::holding(places).find(|&into| position.places_in(digit, into) != places)?;
        Some(Lock { digit, places, from, into })
    })
}

pub fn pointing(position: &Position) -> Option<Step> {
    locks(position, Unit::each(Kind::Box)).find_map(|lock| lock.step(position, Technique::Pointing, 26))
}

pub fn claiming(position: &Position) -> Option<Step> {
    let lines = Unit::each(Kind::Row).chain(Unit::each(Kind::Column));
    locks(position, lines).find_map(|lock| lock.step(position, Technique::Claiming, 28))
}

/// Pointing that leaves a hidden single in another box, and so needs no pencil marks.
///
/// Claiming has no direct form of its own: where it leaves a single, so does pointing from the third box.
pub fn direct_pointing(position: &Position) -> Option<Step> {
    locks(position, Unit::each(Kind::Box)).find_map(|lock| {
        let Lock { digit, into, .. } = lock;
        (position.places_in(digit, into) - lock.places).iter().find_map(|cell| {
            let other_box = Unit::of(cell)[0];
            let left = position.places_in(digit, other_box) - into.cells();
            let reason =
                move || format!("{}. Then only one cell of {other_box} can hold {digit}", lock.reason());
            (left.len() == 1).then(|| {
                Step::new(
                    Technique::DirectPointing,
                    17,
                    Effect::Place(left.first(), digit),
                    lock.places | left,
                    reason,
                )
            })
        })
    })
}
