//! XY-Wing, XYZ-Wing, the larger wings, and the W-Wing.
//!
//! A wing's *body* is some cells of one unit with one more digit than cells. Its *tip* is a cell with two
//! of those digits, x and z, that sees every x of the body. If the tip is x, the body loses x and must use
//! all its other digits. So z is in the tip or in the body.

use super::cells::CellSet;
use super::choices::Wanted;
use super::descriptor::Category::Classic;
use super::descriptor::Repertoire::{Hints, Ratings};
use super::descriptor::{Descriptor, Grade};
use super::marks::Marks;
use super::position::Position;
use super::rating::Rating;
use super::scene::{Scene, without};
use super::step::{Finder, FoundStep, keep_easier};
use super::unit::{ListedHouse, Unit};
use super::why::{Role, Why};
use crate::model::Digits;
use crate::words::Phrase;

pub static XY_WING: Descriptor = Descriptor::new("xy_wing", Classic, Ratings, Rating(42));
pub static XYZ_WING: Descriptor = Descriptor::new("xyz_wing", Classic, Ratings, Rating(44));
pub static WXYZ_WING: Descriptor =
    Descriptor::new("wxyz_wing", Classic, Ratings, Rating(55)).up_to(Rating(56));
pub static VWXYZ_WING: Descriptor =
    Descriptor::new("vwxyz_wing", Classic, Ratings, Rating(62)).up_to(Rating(64));
pub static UVWXYZ_WING: Descriptor = Descriptor::new("uvwxyz_wing", Classic, Ratings, Rating(66));
pub static W_WING: Descriptor = Descriptor::new("w_wing", Classic, Hints, Rating(44));

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        wing(body, digits, tip, z, x, cells)
        wing_of_three(pivot, digits, x, tip, y, other, z, cells)
        closed_wing(body, digits, tied, tip)
        w_wing(cells, digits, unit, x, places, z)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(XY_WING.grade(), |position, _| easiest_wing(position, 3)),
        Finder::new(W_WING.grade(), |position, _| first_w_wing(position)),
        Finder::new(WXYZ_WING.grade(), |position, _| easiest_wing(position, 4)),
        Finder::new(VWXYZ_WING.grade(), |position, _| easiest_wing(position, 5)),
        Finder::new(UVWXYZ_WING.grade(), |position, _| easiest_wing(position, 6)),
    ]
}

/// Grades a wing by its `size`, and by the number of candidates in the `fullest` cell of its body.
fn grade_of(size: usize, fullest: usize) -> Grade {
    match (size, fullest) {
        (3, 2) => XY_WING.grade(),
        (3, _) => XYZ_WING.grade(),
        (4, 3) => WXYZ_WING.harder_by(1),
        (4, _) => WXYZ_WING.grade(),
        (5, 5) => VWXYZ_WING.grade(),
        (5, 3) => VWXYZ_WING.harder_by(2),
        (5, _) => VWXYZ_WING.harder_by(1),
        _ => UVWXYZ_WING.grade(),
    }
}

/// The easiest wing of `size` cells.
fn easiest_wing<C: CellSet>(position: &Position<C>, size: usize) -> Option<FoundStep<C>> {
    let pairs = position.pairs();
    if pairs.is_empty() {
        return None;
    }
    let mut best = None;
    for house in position.houses() {
        if position.is_late() {
            break;
        }
        position.choose_cells(house.cells, Wanted::new(size - 1, size), Digits::NONE, |body, digits| {
            let mut tips = pairs - house.cells;
            for other_digit in (position.all_digits() - digits).iter() {
                tips -= position.places[other_digit];
            }
            for tip in tips.iter() {
                keep_easier(&mut best, wing(position, house.name, body, digits, tip));
            }
            // A later body may make an easier wing, so the search goes on.
            None::<()>
        });
    }
    best
}

/// A wing, as its reason needs it.
#[derive(Clone, Copy)]
struct Wing {
    unit: Unit,
    digits: Digits,
    tip: usize,
    /// The digits of the tip whose places in the body it all sees.
    tied: Digits,
    /// A digit that the wing is certain to hold.
    z: u8,
}

/// The step of a `body` with these `digits` and a `tip`, if they make a wing that removes something.
fn wing<C: CellSet>(
    position: &Position<C>,
    unit: Unit,
    body: C,
    digits: Digits,
    tip: usize,
) -> Option<FoundStep<C>> {
    let is_tied = |&digit: &u8| ((position.places[digit] & body) - position.peers(tip)).is_empty();
    let tied: Digits = position.candidates[tip].iter().filter(is_tied).collect();
    let certain = match tied.len() {
        0 => return None,
        1 => position.candidates[tip] - tied,
        // Tied by both digits, the cells hold each digit exactly once.
        _ => digits,
    };
    let cells = body | C::only(tip);
    let victims = |digit: u8| position.places[digit] & position.seeing_all(position.places[digit] & cells);
    if certain.iter().all(|digit| victims(digit).is_empty()) {
        return None;
    }
    let marks = Marks::from_fn(|digit| if certain.contains(digit) { victims(digit) } else { C::NONE });
    let fullest = body.iter().map(|cell| position.candidates[cell].len()).max().unwrap_or(0);
    let wing = Wing { unit, digits, tip, tied, z: certain.first() };
    let places_of_z = position.places[wing.z] & cells;
    FoundStep::removing(grade_of(digits.len(), fullest), marks, cells, move |at| {
        wing.why(at, &body.to_vec(), &places_of_z.to_vec())
    })
}

impl Wing {
    fn why(self, at: &dyn Scene, body: &[usize], places_of_z: &[usize]) -> Why {
        let Self { unit, digits, tip, tied, z } = self;
        // The pivots are the cells of the body that the tip acts on.
        let pivots = Vec::from_iter(body.iter().copied().filter(|&cell| at.candidates()[cell].meets(tied)));
        let words = if tied.has_several() {
            say::closed_wing(at.all_cells(body), Phrase::all_of(digits), Phrase::all_of(tied), at.name(tip))
        } else if let [pivot] = pivots[..]
            && let [other] = without(body, &pivots)[..]
        {
            let y = (digits - tied - Digits::only(z)).first();
            say::wing_of_three(
                at.name(pivot),
                Phrase::any_of(at.candidates()[pivot]),
                tied.first().into(),
                at.name(tip),
                y.into(),
                at.name(other),
                z.into(),
                at.any_cell(places_of_z),
            )
        } else {
            let x = tied.first();
            say::wing(
                at.all_cells(body),
                Phrase::all_of(digits),
                at.name(tip),
                z.into(),
                x.into(),
                at.any_cell(places_of_z),
            )
        };
        Why::new(words)
            .units(&[unit])
            .members(at, digits, &without(body, &pivots))
            .members(at, digits, &[tip])
            .marking(Role::Pivot, at, digits, &pivots)
            .counting(at.all_digits(), body)
            .counting(at.all_digits(), &[tip])
    }
}

/// Two cells with the same two digits, x and z, each see one of the two places for x in a unit. So one of them is z.
fn first_w_wing<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    let pairs = position.pairs();
    for one in pairs.iter() {
        if position.is_late() {
            break;
        }
        let digits = position.candidates[one];
        let twins = position.having_all(digits, pairs) - position.peers(one);
        for other in twins.iter().filter(|&other| other > one) {
            if let Some(step) = digits.iter().find_map(|x| w_wing(position, one, other, x)) {
                return Some(step);
            }
        }
    }
    None
}

/// The W-Wing of two cells with the same two candidates, if some unit links them by the digit `x`.
fn w_wing<C: CellSet>(position: &Position<C>, one: usize, other: usize, x: u8) -> Option<FoundStep<C>> {
    let wings = C::only(one) | C::only(other);
    let z = (position.candidates[one] - Digits::only(x)).first();
    let victims = position.places[z] & position.seeing_all(wings);
    if victims.is_empty() {
        return None;
    }
    let house = position.houses().find(|&house| {
        let places = position.places_in(x, house);
        places.len() == 2 && (places - position.peers(one) - position.peers(other)).is_empty()
    })?;
    let places = position.places_in(x, house);
    FoundStep::removing(W_WING.grade(), position.marks(Digits::only(z), victims), wings | places, move |at| {
        why_w_wing(at, &[one, other], &house.listed(), &places.to_vec(), x, z)
    })
}

fn why_w_wing(
    at: &dyn Scene,
    wings: &[usize],
    house: &ListedHouse,
    places_of_x: &[usize],
    x: u8,
    z: u8,
) -> Why {
    let pair = Digits::only(x) | Digits::only(z);
    let words = say::w_wing(
        at.all_cells(wings),
        Phrase::all_of(pair),
        house.name.into(),
        x.into(),
        at.any_cell(places_of_x),
        z.into(),
    );
    Why::new(words)
        .units(&[house.name])
        .members(at, pair, wings)
        .marking(Role::Pivot, at, Digits::only(x), places_of_x)
        .counting(at.all_digits(), wings)
        .counting(Digits::only(x), &house.cells)
}
