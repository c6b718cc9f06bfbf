//! Cells that add up, or multiply, to something.

use super::arguments::{Arguments, Compiled};
use super::definition::{Shape, Takes, family};
use super::editors::{Element, Entry};
use super::look::{Ends, INK, Look, Stroke, dashed, solid};
use super::proposal::{self, Proposal};
use crate::error::counted;
use crate::model::order;
use crate::rules::primitives::{self, Primitive, Reading, State};

/// Enough for a number of eight digits, and little enough for sums in 32 bits.
const HEAVIEST: i64 = 20_000_000;
/// JSON has no larger whole numbers that are exact.
const LARGEST_PRODUCT: u64 = (1 << 53) - 1;
/// The most cells of a bulb whose number some arrow can reach.
const LONGEST_BULB: usize = 4;
/// Up to this many parts of equal sums are compared each with each; more would cost more than they tell.
const FEW_PARTS: usize = 8;
const SUM_LINE: Stroke = dashed("#a16207", 8, "40 14");

family! { totals:
    /// The cells, each times its weight if there are `weights`, add up to `value`. A cell that is listed twice counts twice.
    Sum = 10, "sum", "sum" {
        takes: &[Takes::Total { least: 1 }, Takes::Own("weights")],
        compile: sum,
        looks: &[
            (Look::Cage("+"), "calcudoku"),
            (Look::Outline(""), "sum"),
        ],
        proposals: &[Proposal::Cage(proposal::sum)],
    }
    /// The cells of a diagonal add up to `value`. They are listed from its clue's side.
    LittleKiller = 11, "little_killer", "little killer" {
        takes: &[Takes::Total { least: 1 }],
        compile: sum,
        looks: &[(Look::Diagonal, "little_killer")],
        fpuzzles: &[("Little Killer Sum", Entry::Diagonal)],
        sudoku_maker: &[(500, Element::Diagonals)],
        proposals: &[Proposal::Diagonal(proposal::sum)],
    }
    /// The first `bulb` cells, 1 by default, read as a decimal number, are the sum of the rest.
    Arrow = 12, "arrow", "arrow" {
        takes: &[Takes::Bulb],
        compile: arrow,
        looks: &[
            (Look::Arrow(solid(INK, 4)), "arrow"),
            (Look::Pill(solid(INK, 4)), "pill"),
        ],
        fpuzzles: &[("Arrow", Entry::Bulb)],
        sudoku_maker: &[(408, Element::Bulbs)],
        proposals: &[Proposal::Line(|max_digit| (max_digit / 4 + 3).min(max_digit - 1))],
    }
    /// Each visit to a box or region has the same sum.
    RegionSum = 19, "region_sum", "region sum line" {
        shape: Shape::Loop,
        compile: region_sum,
        looks: &[(Look::Line(dashed("#0ea5e9", 13, "26 24"), Ends::Bare), "region_sum")],
        fpuzzles: &[("Region Sum Line", Entry::Lines)],
        sudoku_maker: &[(404, Element::Visits)],
    }
    /// Each pair equally far from the middle has the same sum, which is the middle cell if there is one.
    Zipper = 20, "zipper", "zipper line" {
        compile: zipper,
        looks: &[(Look::Line(dashed("#7c3aed", 15, "0 22"), Ends::Bare), "zipper")],
        fpuzzles: &[("Zipper Line", Entry::Lines)],
    }
    /// The cells multiply to `value`.
    Product = 30, "product", "product" {
        aliases: &["product cage", "multiplication"],
        has_everyday_name: true,
        takes: &[Takes::Product],
        compile: product,
        looks: &[
            (Look::Cage("×"), "calcudoku"),
            (Look::Outline("×"), "product"),
        ],
        proposals: &[Proposal::Cage(|digits, _| (digits.len() > 1).then(|| digits.iter().product()))],
    }
    /// The two ends add up to the sum of the rest.
    DoubleArrow = 31, "double_arrow", "double arrow" {
        shape: Shape::AtLeast(3),
        compile: double_arrow,
        looks: &[(Look::Line(solid(INK, 4), Ends::Headed), "double_arrow")],
        fpuzzles: &[("Double Arrow", Entry::Lines)],
        sudoku_maker: &[(409, Element::Lists("lines", 3))],
    }
    /// The line can be cut into stretches that each add up to `value`, 10 by default.
    SumLine = 32, "sum_line", "sum line" {
        aliases: &["ten line"],
        shape: Shape::Loop,
        takes: &[Takes::Stretch],
        compile: sum_line,
        looks: &[
            (Look::Line(SUM_LINE, Ends::Bare), "sum_line"),
            (Look::NumberedLine(SUM_LINE, Ends::Bare), "numbered_sum_line"),
        ],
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

/// A state is what the digits to come must multiply to.
fn product(at: &Arguments) -> Compiled {
    let value = at.constraint.value.unwrap_or(1);
    if value as u64 > LARGEST_PRODUCT || value == usize::MAX {
        return at.refuse(
            "value",
            &format!("needs a `value` of {} at most", LARGEST_PRODUCT.min(usize::MAX as u64 - 1)),
        );
    }
    let step = |[left, _]: State, place: usize, digit: u8| {
        let (digit, most) =
            (usize::from(digit), at.max_digit.saturating_pow((at.cells.len() - 1 - place) as u32));
        (left.is_multiple_of(digit) && left / digit <= most).then_some([left / digit, 0])
    };
    at.reading(
        at.cells.clone(),
        Reading { starts: &[[value, 0]], step: &step, accepts: &|[left, _]| left == 1 },
    )
}

fn double_arrow(at: &Arguments) -> Compiled {
    let last = at.cells.len() - 1;
    Ok(vec![Primitive::Sum(primitives::Sum::balance(&at.cells[1..last], &[at.cells[0], at.cells[last]]))])
}

/// A state is the sum of the stretch so far, and what it was at the start: a loop may start within a stretch.
fn sum_line(at: &Arguments) -> Compiled {
    if at.value > at.max_digit * at.cells.len() {
        return at.impossible();
    }
    let starts = &Vec::from_iter((0..if at.is_loop { at.value } else { 1 }).map(|sum| [sum, sum]));
    let step = |[sum, start]: State, _, digit: u8| {
        Some(sum + usize::from(digit)).filter(|&sum| sum <= at.value).map(|sum| [sum % at.value, start])
    };
    at.reading(at.cells.clone(), Reading { starts, step: &step, accepts: &|[sum, start]| sum == start })
}
