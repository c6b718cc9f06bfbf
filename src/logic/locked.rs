//! Locked candidates: a digit whose places in one unit all lie in a second one, or are all seen from elsewhere.

use super::cells::{CellSet, digits};
use super::position::Position;
use super::step::{Effect, Step};
use super::structure::House;
use super::technique::Technique;
use super::why::Why;
use crate::model::Digits;
use crate::words::say;

#[derive(Clone, Copy)]
struct Lock<C> {
    digit: u8,
    places: C,
    from: House<C>,
    into: House<C>,
}

impl<C: CellSet> Lock<C> {
    fn why(self, at: &Position<C>) -> Why {
        let (digit, from, into) = (self.digit, self.from.name, self.into.name);
        Why::new(say::locked(from.into(), digit.into(), at.any_cell(self.places), into.into()))
            .units([from, into])
            .members(at.marks(Digits::only(digit), self.places))
            .counting(Digits::only(digit), self.from.cells)
    }

    fn step(self, position: &Position<C>, technique: Technique, rating: u8) -> Option<Step<C>> {
        let marks = position.marks(Digits::only(self.digit), self.into.cells - self.places);
        Step::removing(technique, rating, marks, self.places, move |at: &Position<C>| self.why(at))
    }
}

/// Each digit that has several places in one of `houses`, with those places.
fn confined<C: CellSet>(
    position: &Position<C>,
    houses: &[House<C>],
) -> impl Iterator<Item = (House<C>, u8, C)> {
    let all = houses.iter().flat_map(|&house| digits::<C>().map(move |digit| (house, digit)));
    all.map(|(house, digit)| (house, digit, position.places_in(digit, house)))
        .filter(|found| found.2.has_several())
}

/// The locks that start in `houses` and remove something.
fn locks<C: CellSet>(position: &Position<C>, houses: &[House<C>]) -> impl Iterator<Item = Lock<C>> {
    confined(position, houses).filter_map(|(from, digit, places)| {
        let into = position.holding(places).find(|&into| position.places_in(digit, into) != places)?;
        Some(Lock { digit, places, from, into })
    })
}

pub fn pointing<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    locks(position, position.boxes()).find_map(|lock| lock.step(position, Technique::Pointing, 26))
}

pub fn claiming<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    locks(position, position.other_houses()).find_map(|lock| lock.step(position, Technique::Claiming, 28))
}

/// With only rows, columns and boxes, pointing and claiming have found all of these.
pub fn common_peers<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    let houses = if position.rules.is_plain() { &[] } else { &position.structure.houses[..] };
    confined(position, houses).find_map(|(house, digit, places)| {
        let victims =
            Some(position.places[digit] & position.seeing_all(places)).filter(|cells| !cells.is_empty())?;
        let marks = position.marks(Digits::only(digit), victims);
        Step::removing(Technique::CommonPeers, 29, marks, places, move |at: &Position<C>| {
            Why::new(say::common_peers(
                house.name.into(),
                digit.into(),
                at.any_cell(places),
                at.all_cells(victims),
            ))
            .units([house.name])
            .members(at.marks(Digits::only(digit), places))
            .counting(Digits::only(digit), house.cells)
        })
    })
}

/// Pointing that leaves a hidden single in another box, and so needs no pencil marks.
///
/// Claiming has no direct form of its own: where it leaves a single, so does pointing from the third box.
pub fn direct_pointing<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    locks(position, position.boxes()).find_map(|lock| {
        let Lock { digit, into, .. } = lock;
        (position.places_in(digit, into) - lock.places).iter().find_map(|cell| {
            let other_box = position.houses_of(cell)[0];
            let left = position.places_in(digit, other_box) - into.cells;
            let reason = move |at: &Position<C>| {
                let mut why =
                    lock.why(at).units([other_box.name]).members(at.marks(Digits::only(digit), left));
                why.words = say::then_only_place(why.words, other_box.name.into(), digit.into());
                why.counting(Digits::only(digit), other_box.cells - into.cells)
            };
            let effect = || Effect::Place(left.first(), digit);
            // In a layout, boxes may overlap.
            (left.is_single() && !other_box.cells.meets(lock.places))
                .then(|| Step::new(Technique::DirectPointing, 17, effect(), lock.places | left, reason))
        })
    })
}
