//! XY-Wing, XYZ-Wing, the larger wings, and the W-Wing.
//!
//! A wing's *body* is some cells of one unit with one more digit than cells. Its *tip* is a cell with two
//! of those digits, x and z, that sees every x of the body. If the tip is x, the body loses x and must use
//! all its other digits. So z is in the tip or in the body.

use super::cells::{CellSet, Marks};
use super::choices::Wanted;
use super::position::Position;
use super::step::{Step, keep_easier};
use super::structure::Unit;
use super::technique::Technique;
use super::why::{Role, Why};
use crate::model::Digits;
use crate::words::{Phrase, say};

/// The easiest wing of `size` cells.
pub fn find<C: CellSet>(position: &Position<C>, size: usize) -> Option<Step<C>> {
    let pairs = position.pairs();
    let mut best = None;
    for house in position.houses().take_while(|_| !pairs.is_empty() && !position.is_late()) {
        position.choose_cells(house.cells, Wanted::new(size - 1, size), Digits::NONE, |body, digits| {
            let foreign = (position.all_digits() - digits)
                .iter()
                .fold(C::NONE, |all, digit| all | position.places[digit]);
            for tip in (pairs - foreign - house.cells).iter() {
                keep_easier(&mut best, wing(position, house.name, body, digits, tip));
            }
            None::<()>
        });
    }
    best
}

fn wing<C: CellSet>(
    position: &Position<C>,
    unit: Unit,
    body: C,
    digits: Digits,
    tip: usize,
) -> Option<Step<C>> {
    let holders = |digit: u8| position.places[digit] & (body | C::only(tip));
    let is_tied = |&digit: &u8| ((position.places[digit] & body) - position.peers(tip)).is_empty();
    let tied: Digits = position.candidates[tip].iter().filter(is_tied).collect();
    // Tied by both digits, the cells hold each digit exactly once.
    let certain = match tied.len() {
        0 => return None,
        1 => position.candidates[tip] - tied,
        _ => digits,
    };
    let victims = |digit| position.places[digit] & position.seeing_all(holders(digit));
    if certain.iter().all(|digit| victims(digit).is_empty()) {
        return None;
    }
    let marks = Marks::from_fn(|digit| if certain.contains(digit) { victims(digit) } else { C::NONE });
    let fullest = body.iter().map(|cell| position.candidates[cell].len()).max().unwrap_or(0);
    let (technique, rating) = match (digits.len(), fullest) {
        (3, 2) => (Technique::XyWing, 42),
        (3, _) => (Technique::XyzWing, 44),
        (4, 3) => (Technique::WxyzWing, 56),
        (4, _) => (Technique::WxyzWing, 55),
        (5, 5) => (Technique::VwxyzWing, 62),
        (5, 3) => (Technique::VwxyzWing, 64),
        (5, _) => (Technique::VwxyzWing, 63),
        _ => (Technique::UvwxyzWing, 66),
    };
    let (x, z, z_cells) = (tied.first(), certain.first(), holders(certain.first()));
    Step::removing(technique, rating, marks, body | C::only(tip), move |at: &Position<C>| {
        // The cells of the body that the tip acts on.
        let pivots = at.marks(tied, body).cells();
        let (members, pivots) = (at.marks(digits, (body - pivots) | C::only(tip)), at.marks(digits, pivots));
        let (cells, all, name) = (at.all_cells(body), Phrase::all_of(digits), at.name(tip));
        let words = match tied.has_several() {
            true => say::closed_wing(cells, all, Phrase::all_of(tied), name),
            false => say::wing(cells, all, name, z.into(), x.into(), at.any_cell(z_cells)),
        };
        Why::new(words)
            .units([unit])
            .members(members)
            .with(Role::Pivot, pivots)
            .counting(at.all_digits(), body | C::only(tip))
    })
}

/// Two cells with the same two digits, x and z, each see one of the two places for x in a unit. So one of them is z.
pub fn w_wing<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    let pairs = position.pairs();
    pairs.iter().take_while(|_| !position.is_late()).find_map(|one| {
        let digits = position.candidates[one];
        let alike =
            digits.iter().fold(pairs, |cells, digit| cells & position.places[digit]) - position.peers(one);
        let ways = alike
            .iter()
            .filter(|&other| other > one)
            .flat_map(|other| digits.iter().map(move |x| (other, x)));
        { ways }.find_map(|(other, x)| {
            let (wings, z) = (C::only(one) | C::only(other), digits - Digits::only(x));
            let marks =
                Some(position.marks(z, position.seeing_all(wings))).filter(|marks| !marks.is_empty())?;
            let house = position.houses().find(|&house| {
                let places = position.places_in(x, house);
                places.len() == 2 && (places - position.peers(one) - position.peers(other)).is_empty()
            })?;
            let places = position.places_in(x, house);
            Step::removing(Technique::WWing, 44, marks, wings | places, move |at: &Position<C>| {
                let (cells, pair) = (at.all_cells(wings), Phrase::all_of(digits));
                Why::new(say::w_wing(
                    cells,
                    pair,
                    house.name.into(),
                    x.into(),
                    at.any_cell(places),
                    z.first().into(),
                ))
                .units([house.name])
                .members(at.marks(digits, wings))
                .with(Role::Pivot, at.marks(Digits::only(x), places))
                .counting(at.all_digits(), wings)
                .counting(Digits::only(x), house.cells)
            })
        })
    })
}
