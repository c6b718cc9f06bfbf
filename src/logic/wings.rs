//! XY-Wing, XYZ-Wing and the larger wings.
//!
//! A wing's *body* is some cells of one unit with one more digit than cells. Its *tip* is a cell with two
//! of those digits, x and z, that sees every x of the body. If the tip is x, the body loses x and must use
//! all its other digits. So z is in the tip or in the body.

use super::position::{Marks, Position, Unit, name, seeing_all};
use super::step::{Step, all_cells, all_digits, any_cell, keep_easier};
use super::subsets::Choices;
use super::technique::Technique;
use crate::model::{Cells, Digits, PEERS};

/// The easiest wing of `size` cells.
pub fn find(position: &Position, size: usize) -> Option<Step> {
    let pairs = position.pairs();
    let mut best = None;
    for unit in Unit::all() {
        Choices::of_cells(position, unit.cells()).find(size - 1, 0, size, |body, digits| {
            let (body, digits) = (Cells(body), Digits(digits as u32));
            let foreign = (Digits::up_to(9) - digits)
                .iter()
                .fold(Cells::NONE, |all, digit| all | position.places[digit]);
            for tip in (pairs - foreign - unit.cells()).iter() {
                keep_easier(&mut best, wing(position, body, digits, tip));
            }
            None::<()>
        });
    }
    best
}

fn wing(position: &Position, body: Cells, digits: Digits, tip: usize) -> Option<Step> {
    let holders = |digit: u8| position.places[digit] & (body | Cells::only(tip));
    let is_tied = |&digit: &u8| ((position.places[digit] & body) - PEERS[tip]).is_empty();
    let tied: Digits = position.candidates[tip].iter().filter(is_tied).collect();
    // Tied by both digits, the cells hold each digit exactly once.
    let certain = match tied.len() {
        0 => return None,
        1 => position.candidates[tip] - tied,
        _ => digits,
    };
    let victims = |digit| position.places[digit] & seeing_all(holders(digit));
    if certain.iter().all(|digit| victims(digit).is_empty()) {
        return None;
    }
    let marks = Marks::from_fn(|digit| if certain.contains(digit) { victims(digit) } else { Cells::NONE });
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
    Step::removing(technique, rating, marks, body | Cells::only(tip), move || {
        let (body, tip) = (all_cells(body), name(tip));
        let start = format!("{body} hold only {}", all_digits(digits));
        match tied.has_several() {
            true => format!(
                "{start}, and lose whichever of {} is in {tip}. Together these cells hold each of the digits once",
                all_digits(tied)
            ),
            false => format!(
                "{start}. If {tip} isn't {z} it is {x}, which they then lose, and they need {z}. Either way {} is {z}",
                any_cell(z_cells)
            ),
        }
    })
}
