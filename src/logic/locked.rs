//! Locked candidates: a digit whose places in one unit all lie in a second one, or are all seen from elsewhere.

use super::cells::{CellSet, digits};
use super::descriptor::Category::{Classic, Topology};
use super::descriptor::Descriptor;
use super::descriptor::Repertoire::Ratings;
use super::position::Position;
use super::rating::Rating;
use super::scene::Scene;
use super::step::{Effect, Finder, FoundStep};
use super::unit::{House, ListedHouse, Unit};
use super::why::Why;
use crate::model::Digits;

pub static DIRECT_POINTING: Descriptor = Descriptor::new("direct_pointing", Classic, Ratings, Rating(17));
pub static POINTING: Descriptor = Descriptor::new("pointing", Classic, Ratings, Rating(26));
pub static CLAIMING: Descriptor = Descriptor::new("claiming", Classic, Ratings, Rating(28));
pub static COMMON_PEERS: Descriptor = Descriptor::new("common_peers", Topology, Ratings, Rating(29));

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        locked(unit, digit, cells, other)
        then_only_place(reason, unit, digit)
        common_peers(unit, digit, cells, peers)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(DIRECT_POINTING.grade(), |position, _| direct_pointing(position)),
        Finder::new(POINTING.grade(), |position, _| clear_lock(position, position.boxes(), &POINTING)),
        Finder::new(CLAIMING.grade(), |position, _| clear_lock(position, position.other_houses(), &CLAIMING)),
        Finder::new(COMMON_PEERS.grade(), |position, _| common_peers(position)),
    ]
}

/// A digit whose `places` in the unit `from` all lie in the unit `into`, where it has others too.
#[derive(Clone, Copy)]
struct Lock<C> {
    digit: u8,
    places: C,
    from: House<C>,
    into: House<C>,
}

impl<C: CellSet> Lock<C> {
    fn why(&self, at: &dyn Scene) -> Why {
        why_locked(at, self.digit, &self.places.to_vec(), &self.from.listed(), self.into.name)
    }
}

fn why_locked(at: &dyn Scene, digit: u8, places: &[usize], from: &ListedHouse, into: Unit) -> Why {
    Why::new(say::locked(from.name.into(), digit.into(), at.any_cell(places), into.into()))
        .units(&[from.name, into])
        .members(at, Digits::only(digit), places)
        .counting(Digits::only(digit), &from.cells)
}

/// Offers `take` each lock from one of the `houses`, until it makes a step of one.
fn find_lock<C: CellSet>(
    position: &Position<C>,
    houses: &[House<C>],
    take: impl Fn(Lock<C>) -> Option<FoundStep<C>>,
) -> Option<FoundStep<C>> {
    for &from in houses {
        for digit in digits::<C>() {
            let places = position.places_in(digit, from);
            if places.has_several()
                && let Some(into) =
                    position.holding(places).find(|&into| position.places_in(digit, into) != places)
                && let Some(step) = take(Lock { digit, places, from, into })
            {
                return Some(step);
            }
        }
    }
    None
}

/// Pointing or claiming: a digit that is locked from one of the `houses` leaves the rest of the other unit.
fn clear_lock<C: CellSet>(
    position: &Position<C>,
    houses: &[House<C>],
    technique: &'static Descriptor,
) -> Option<FoundStep<C>> {
    find_lock(position, houses, |lock| {
        let marks = position.marks(Digits::only(lock.digit), lock.into.cells - lock.places);
        FoundStep::removing(technique.grade(), marks, lock.places, move |at| lock.why(at))
    })
}

/// Pointing that leaves a hidden single in another box, and so needs no pencil marks.
///
/// Claiming has no direct form of its own: where it leaves a single, so does pointing from the third box.
fn direct_pointing<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    find_lock(position, position.boxes(), |lock| {
        let Lock { digit, places, into, .. } = lock;
        for victim in (position.places_in(digit, into) - places).iter() {
            let other_box = position.houses_of(victim)[0];
            let rest_of_box = House { name: other_box.name, cells: other_box.cells - into.cells };
            let left = position.places_in(digit, rest_of_box);
            // In a layout, boxes may overlap.
            if left.is_single() && !other_box.cells.meets(places) {
                let cell = left.first();
                return Some(FoundStep::new(
                    DIRECT_POINTING.grade(),
                    Effect::Place(cell, digit),
                    places | left,
                    move |at| then_only_place(at, lock.why(at), &rest_of_box.listed(), cell, digit),
                ));
            }
        }
        None
    })
}

/// Adds to the reason for a `lock` that it leaves the digit one place in the rest of another box.
fn then_only_place(at: &dyn Scene, lock: Why, rest_of_box: &ListedHouse, cell: usize, digit: u8) -> Why {
    let words = say::then_only_place(lock.words, rest_of_box.name.into(), digit.into());
    Why { words, ..lock }
        .units(&[rest_of_box.name])
        .members(at, Digits::only(digit), &[cell])
        .counting(Digits::only(digit), &rest_of_box.cells)
}

/// A digit leaves the cells that see all its places in some unit.
fn common_peers<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    // With only rows, columns and boxes, pointing and claiming have found all of these.
    if position.rules.is_plain() {
        return None;
    }
    for house in position.houses() {
        for digit in digits::<C>() {
            let places = position.places_in(digit, house);
            if !places.has_several() {
                continue;
            }
            let victims = position.places[digit] & position.seeing_all(places);
            if !victims.is_empty() {
                let marks = position.marks(Digits::only(digit), victims);
                return FoundStep::removing(COMMON_PEERS.grade(), marks, places, move |at| {
                    why_common_peers(at, &house.listed(), digit, &places.to_vec(), &victims.to_vec())
                });
            }
        }
    }
    None
}

fn why_common_peers(
    at: &dyn Scene,
    house: &ListedHouse,
    digit: u8,
    places: &[usize],
    victims: &[usize],
) -> Why {
    Why::new(say::common_peers(house.name.into(), digit.into(), at.any_cell(places), at.all_cells(victims)))
        .units(&[house.name])
        .members(at, Digits::only(digit), places)
        .counting(Digits::only(digit), &house.cells)
}
