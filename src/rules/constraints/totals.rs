//! Cells that add up, or multiply, to something.

use super::arguments::{Arguments, Compiled};
use super::definition::{Entry, Shape, Takes, family};
use super::look::{Ends, INK, Look, dashed, solid};
use crate::error::counted;
use crate::model::order;
use crate::rules::primitives::{self, Primitive};

/// Enough for a number of eight digits, and little enough for sums in 32 bits.
const HEAVIEST: i64 = 20_000_000;
/// The most cells of a bulb whose number some arrow can reach.
const LONGEST_BULB: usize = 4;
/// Up to this many parts of equal sums are compared each with each; more would cost more than they tell.
const FEW_PARTS: usize = 8;

family! { totals:
    /// The cells, each times its weight if there are `weights`, add up to `value`. A cell that is listed twice counts twice.
    Sum = 10, "sum", "sum" {
        takes: &[Takes::Total { least: 1 }, Takes::Own("weights")],
        compile: sum,
        looks: &[(Look::Outline(""), "The digits in a dotted outline add up to its number, and may repeat.")],
        statement: "{terms} add up to {value}.",
    }
    /// The cells of a diagonal add up to `value`. They are listed from its clue's side.
    LittleKiller = 11, "little_killer", "little killer" {
        takes: &[Takes::Total { least: 1 }],
        compile: sum,
        looks: &[(Look::Diagonal, "A number with an arrow is the sum of the diagonal that it points along.")],
        statement: "{cells} add up to {value}.",
        fpuzzles: &[("littlekillersum", Entry::Cells)],
    }
    /// The first `bulb` cells, 1 by default, read as a decimal number, are the sum of the rest.
    Arrow = 12, "arrow", "arrow" {
        takes: &[Takes::Bulb],
        compile: arrow,
        looks: &[
            (Look::Arrow(solid(INK, 4)), "The digits along an arrow add up to the number in its circle or pill."),
        ],
        statement: "The number in {bulb} is the sum of {rest}.",
        fpuzzles: &[("arrow", Entry::Bulb)],
    }
    /// Each visit to a box or region has the same sum.
    RegionSum = 19, "region_sum", "region sum line" {
        shape: Shape::Loop,
        compile: region_sum,
        looks: &[(
            Look::Line(dashed("#0ea5e9", 13, "26 24"), Ends::Bare),
            "This line has the same sum in each box that it passes through.",
        )],
        statement: "Along {cells}, each visit to a box has the same sum.",
        fpuzzles: &[("regionsumline", Entry::Lines)],
    }
    /// Each pair equally far from the middle has the same sum, which is the middle cell if there is one.
    Zipper = 20, "zipper", "zipper line" {
        compile: zipper,
        looks: &[(
            Look::Line(dashed("#7c3aed", 15, "0 22"), Ends::Bare),
            "On this line, digits equally far from the middle have the same sum, which a middle cell holds.",
        )],
        statement: "Along {cells}, pairs equally far from the middle have the same sum, which a middle cell holds.",
        fpuzzles: &[("zipperline", Entry::Lines)],
    }
}

pub fn sum(at: &Arguments) -> Compiled {
    let Some(weights) = &at.constraint.weights else {
        return Ok(vec![Primitive::Sum(primitives::Sum::of(&at.cells, at.value))]);
    };
    let (count, cells) = (weights.len(), at.cells.len());
    if count != cells {
        return at
            .refuse("weights", &format!("has {} and {}", counted(cells, "cell"), counted(count, "weight")));
    } else if weights.iter().map(|&weight| i64::from(weight).abs()).sum::<i64>() > HEAVIEST {
        return at.refuse(
            "weights",
            &format!("has `weights` that, without their signs, add up to over {HEAVIEST}"),
        );
    }
    let total = at.constraint.signed_value().unwrap_or(0).clamp(-26 * HEAVIEST, 26 * HEAVIEST) as i32;
    Ok(vec![Primitive::Sum(primitives::Sum::new(
        at.cells.iter().copied().zip(weights.iter().copied()),
        total,
    ))])
}

fn arrow(at: &Arguments) -> Compiled {
    let (bulb, shaft) = at.cells.split_at(at.constraint.bulb.unwrap_or(1));
    if bulb.len() > LONGEST_BULB {
        return at.impossible();
    }
    let number = bulb.iter().rev().zip([-1, -10, -100, -1000]).map(|(&cell, weight)| (cell, weight));
    Ok(vec![Primitive::Sum(primitives::Sum::new(shaft.iter().map(|&cell| (cell, 1)).chain(number), 0))])
}

fn region_sum(at: &Arguments) -> Compiled {
    let mut regions = vec![None; at.topology.cell_count()];
    for (number, region) in at.topology.regions().enumerate() {
        region.cells.iter().for_each(|&cell| regions[cell] = Some(number));
    }
    if regions[at.cells[0]].is_none() {
        return at.refuse("rule", "needs boxes or regions");
    }
    let same_region = |&a: &usize, &b: &usize| regions[a] == regions[b];
    let mut visits: Vec<Vec<usize>> = at.cells.chunk_by(same_region).map(<[_]>::to_vec).collect();
    if at.is_loop && visits.len() > 1 && same_region(&at.cells[0], &at.cells[at.cells.len() - 1]) {
        let last = visits.pop().unwrap_or_default();
        visits[0].extend(last);
    }
    Ok(equal_sums(visits))
}

fn zipper(at: &Arguments) -> Compiled {
    let middle = (at.cells.len() % 2 == 1).then(|| vec![at.cells[at.cells.len() / 2]]);
    Ok(equal_sums(at.mirrored().map(Vec::from).chain(middle).collect()))
}

pub fn equal_sums(mut parts: Vec<Vec<usize>>) -> Vec<Primitive> {
    order::sort_by_key(&mut parts, Vec::len);
    // A single cell is the sum itself, so the others learn all there is to know from it.
    let leaders = if parts[0].len() == 1 || parts.len() > FEW_PARTS { 1 } else { parts.len() };
    let mut sums = Vec::new();
    for (index, leader) in parts.iter().enumerate().take(leaders) {
        sums.extend(
            parts[index + 1..].iter().map(|part| Primitive::Sum(primitives::Sum::balance(part, leader))),
        );
    }
    sums
}
