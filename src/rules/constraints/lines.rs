//! What the lines compile to, where that takes more than a row of the table.

use super::Arguments;
use crate::model::order;
use crate::rules::primitives::{Primitive, Relation, Sum};

/// The most cells of a bulb whose number some arrow can reach.
const LONGEST_BULB: usize = 4;
/// Up to this many parts of equal sums are compared each with each; more would cost more than they tell.
const FEW_PARTS: usize = 8;

pub fn arrow(at: &Arguments, out: &mut Vec<Primitive>) {
    let (bulb, shaft) = at.cells.split_at(at.value);
    if bulb.len() > LONGEST_BULB {
        return out.push(Primitive::impossible(bulb[0]));
    }
    let number = bulb.iter().rev().zip([-1, -10, -100, -1000]).map(|(&cell, weight)| (cell, weight));
    out.push(Primitive::Sum(Sum::new(shaft.iter().map(|&cell| (cell, 1)).chain(number), 0)));
}

/// The pairs of cells that are equally far from the middle.
fn mirrored(cells: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    cells.iter().zip(cells.iter().rev()).take(cells.len() / 2).map(|(&near, &far)| [near, far])
}

pub fn palindrome(at: &Arguments, out: &mut Vec<Primitive>) {
    out.extend(mirrored(&at.cells).map(|pair| Primitive::Pair(pair, Relation::Equal)));
}

pub fn between(at: &Arguments, out: &mut Vec<Primitive>) {
    out.extend((at.cells.len() > 2).then(|| Primitive::Between(at.cells.clone())));
}

pub fn region_sum(at: &Arguments, out: &mut Vec<Primitive>) {
    let same_region = |&a: &usize, &b: &usize| at.regions[a] == at.regions[b];
    let mut visits: Vec<Vec<usize>> = at.cells.chunk_by(same_region).map(<[_]>::to_vec).collect();
    if at.is_loop && visits.len() > 1 && same_region(&at.cells[0], &at.cells[at.cells.len() - 1]) {
        let last = visits.pop().unwrap_or_default();
        visits[0].extend(last);
    }
    equal_sums(visits, out);
}

pub fn zipper(at: &Arguments, out: &mut Vec<Primitive>) {
    let middle = (at.cells.len() % 2 == 1).then(|| vec![at.cells[at.cells.len() / 2]]);
    equal_sums(mirrored(&at.cells).map(Vec::from).chain(middle).collect(), out);
}

fn equal_sums(mut parts: Vec<Vec<usize>>, out: &mut Vec<Primitive>) {
    order::sort_by_key(&mut parts, Vec::len);
    // A single cell is the sum itself, so the others learn all there is to know from it.
    let leaders = if parts[0].len() == 1 || parts.len() > FEW_PARTS { 1 } else { parts.len() };
    for (index, leader) in parts.iter().enumerate().take(leaders) {
        for part in &parts[index + 1..] {
            let terms = part.iter().map(|&cell| (cell, 1)).chain(leader.iter().map(|&cell| (cell, -1)));
            out.push(Primitive::Sum(Sum::new(terms, 0)));
        }
    }
}

pub fn entropic(at: &Arguments, out: &mut Vec<Primitive>) {
    let width = at.size / 3;
    cycle(at, 3, |alike| Relation::Bands { width, alike }, out);
}

pub fn modular(at: &Arguments, out: &mut Vec<Primitive>) {
    cycle(at, at.value, |alike| Relation::Remainders { modulus: at.value, alike }, out);
}

/// Any `period` cells in a row are of different classes, and there are no more classes than that.
fn cycle(at: &Arguments, period: usize, classes: impl Fn(bool) -> Relation, out: &mut Vec<Primitive>) {
    let stretch = period.min(at.cells.len());
    if stretch > at.size {
        return out.push(Primitive::impossible(at.cells[0]));
    }
    for steps in 1..stretch {
        out.extend(at.pairs(steps).map(|pair| Primitive::Pair(pair, classes(false))));
    }
    // This follows, but no pair of the others can see it.
    if period < at.cells.len() {
        out.extend(at.pairs(period).map(|pair| Primitive::Pair(pair, classes(true))));
    }
}
