//! Cells that add up, or multiply, to something.

use std::cmp::Ordering;

use super::arguments::{Arguments, Compiled};
use super::definition::Definition;
use super::drawn::{Drawn, Motif, ValueFrom};
use super::editors::{Element, Entry};
use super::form::{Shape, Takes};
use super::look::{Ends, INK, Look, Stroke, dashed, solid};
use super::proposal::{self, Proposal};
use crate::error::counted;
use crate::model::{RuleName, order};
use crate::rules::primitives::{Primitive, Reading, State, Sum};

/// The most that a sum's weights may add up to: enough for a number of eight digits, and little enough for 32 bits.
const HEAVIEST: i64 = 20_000_000;
/// No weighted sum of digits up to 25 reaches this total, so all beyond it mean the same.
const UNREACHABLE_TOTAL: i64 = 26 * HEAVIEST;
/// JSON has no larger whole numbers that are exact.
const LARGEST_PRODUCT: u64 = (1 << 53) - 1;
/// The most cells of a bulb whose number some arrow can reach.
const LONGEST_BULB: usize = 4;
/// Up to this many parts of equal sums are compared each with each; more would cost more than they tell.
const FEW_PARTS: usize = 8;
const SUM_LINE_STROKE: Stroke = dashed("#a16207", 8, "40 14");

pub(super) static SUM: Definition = Definition {
    name: RuleName::new("sum", "digits break their sum"),
    noun: "sum",
    has_words_in_full: true,
    takes: &[Takes::Total { least: 1 }, Takes::Own("weights")],
    compile: sum,
    looks: &[(Look::Cage("+"), "calcudoku"), (Look::Outline(""), "sum")],
    drawn: &[
        Drawn::as_a(Motif::Cage, &["cage sum|total|add"]),
        Drawn::as_a(Motif::Corner, &["circle sum|total|add"]),
        Drawn::as_a(Motif::Line, &["line sum|add to !segment !group !string !adjacent !circle"])
            .with_value(ValueFrom::Sentence),
    ],
    proposals: &[Proposal::Cage(proposal::sum)],
    ..Definition::USUAL
};

pub(super) static LITTLE_KILLER: Definition = Definition {
    name: RuleName::new("little_killer", "digits break their little killer"),
    noun: "little killer",
    takes: &[Takes::Total { least: 1 }],
    compile: sum,
    looks: &[(Look::Diagonal, "little_killer")],
    fpuzzles: &[("Little Killer Sum", Entry::Diagonal)],
    sudoku_maker: &[(500, Element::Diagonals)],
    drawn: &[Drawn::as_a(Motif::Diagonal, &["little killer", "diagonal|direction sum|total|add"])],
    proposals: &[Proposal::Diagonal(proposal::sum)],
    ..Definition::USUAL
};

pub(super) static ARROW: Definition = Definition {
    name: RuleName::new("arrow", "digits break their arrow"),
    noun: "arrow",
    has_words_in_full: true,
    takes: &[Takes::Bulb],
    compile: arrow,
    looks: &[(Look::Arrow(solid(INK, 4)), "arrow"), (Look::Pill(solid(INK, 4)), "pill")],
    fpuzzles: &[("Arrow", Entry::Bulb)],
    sudoku_maker: &[(408, Element::Bulbs)],
    drawn: &[Drawn::as_a(Motif::Arrow, &["arrow"])],
    proposals: &[Proposal::Line(|max_digit| (max_digit / 4 + 3).min(max_digit - 1))],
    ..Definition::USUAL
};

pub(super) static REGION_SUM: Definition = Definition {
    name: RuleName::new("region_sum", "digits break their region sum line"),
    noun: "region sum line",
    has_words_in_full: true,
    shape: Shape::Loop,
    compile: region_sum,
    looks: &[(Look::Line(dashed("#0ea5e9", 13, "26 24"), Ends::Bare), "region_sum")],
    fpuzzles: &[("Region Sum Line", Entry::Lines)],
    sudoku_maker: &[(404, Element::Visits)],
    drawn: &[Drawn::as_a(
        Motif::Line,
        &["region sum", "box|region|segment|section sum|total|add same|equal"],
    )],
    ..Definition::USUAL
};

pub(super) static ZIPPER: Definition = Definition {
    name: RuleName::new("zipper", "digits break their zipper line"),
    noun: "zipper line",
    compile: zipper,
    looks: &[(Look::Line(dashed("#7c3aed", 15, "0 22"), Ends::Bare), "zipper")],
    fpuzzles: &[("Zipper Line", Entry::Lines)],
    drawn: &[Drawn::as_a(Motif::Line, &["zipper", "distance|equidistant cent|middle sum"])],
    ..Definition::USUAL
};

pub(super) static PRODUCT: Definition = Definition {
    name: RuleName::new("product", "digits break their product"),
    noun: "product",
    has_words_in_full: true,
    aliases: &["product cage", "multiplication"],
    has_everyday_name: true,
    takes: &[Takes::Product],
    compile: product,
    looks: &[(Look::Cage("×"), "calcudoku"), (Look::Outline("×"), "product")],
    drawn: &[Drawn::as_a(Motif::Cage, &["product|multiply"])],
    proposals: &[Proposal::Cage(read_product)],
    ..Definition::USUAL
};

pub(super) static DOUBLE_ARROW: Definition = Definition {
    name: RuleName::new("double_arrow", "digits break their double arrow"),
    noun: "double arrow",
    shape: Shape::AtLeast(3),
    compile: double_arrow,
    looks: &[(Look::Line(solid(INK, 4), Ends::Headed), "double_arrow")],
    fpuzzles: &[("Double Arrow", Entry::Lines)],
    sudoku_maker: &[(409, Element::Lists("lines", 3))],
    drawn: &[Drawn::as_a(Motif::LineBetweenShapes, &["double arrow", "sum line circle equal|same"])],
    ..Definition::USUAL
};

pub(super) static SUM_LINE: Definition = Definition {
    name: RuleName::new("sum_line", "digits break their sum line"),
    noun: "sum line",
    aliases: &["ten line"],
    shape: Shape::Loop,
    takes: &[Takes::Stretch],
    compile: sum_line,
    looks: &[
        (Look::Line(SUM_LINE_STROKE, Ends::Bare), "sum_line"),
        (Look::NumberedLine(SUM_LINE_STROKE, Ends::Bare), "numbered_sum_line"),
    ],
    drawn: &[Drawn::as_a(Motif::Line, &["ten line", "sum|add group|string|segment|section to"])
        .with_value(ValueFrom::Sentence)],
    ..Definition::USUAL
};

/// The cells add up to `value`, each times its weight if there are `weights`.
pub fn sum(at: &Arguments) -> Compiled {
    match &at.constraint.weights {
        Some(weights) => weighted_sum(at, weights),
        None => Ok(vec![Primitive::Sum(Sum::of(&at.cells, at.value))]),
    }
}

fn weighted_sum(at: &Arguments, weights: &[i32]) -> Compiled {
    if weights.len() != at.cells.len() {
        let fault =
            format!("has {} and {}", counted(at.cells.len(), "cell"), counted(weights.len(), "weight"));
        return at.refuse("weights", &fault);
    }
    let whole_weight: i64 = weights.iter().map(|&weight| i64::from(weight).abs()).sum();
    if whole_weight > HEAVIEST {
        let fault = format!("has `weights` that, without their signs, add up to over {HEAVIEST}");
        return at.refuse("weights", &fault);
    }
    let total = at.constraint.signed_value().unwrap_or(0).clamp(-UNREACHABLE_TOTAL, UNREACHABLE_TOTAL);
    let terms = at.cells.iter().copied().zip(weights.iter().copied());
    Ok(vec![Primitive::Sum(Sum::new(terms, total as i32))])
}

/// The sum of the shaft, less the decimal number in the bulb, is 0.
fn arrow(at: &Arguments) -> Compiled {
    let (bulb, shaft) = at.cells.split_at(at.constraint.bulb_length());
    if bulb.len() > LONGEST_BULB {
        return at.impossible();
    }
    let shaft_terms = shaft.iter().map(|&cell| (cell, 1));
    let bulb_terms = bulb.iter().rev().copied().zip([-1, -10, -100, -1000]);
    Ok(vec![Primitive::Sum(Sum::new(shaft_terms.chain(bulb_terms), 0))])
}

/// Cuts the line where it passes from one box or region to another, and gives all the pieces the same sum.
fn region_sum(at: &Arguments) -> Compiled {
    let mut region_of = vec![None; at.topology.cell_count()];
    for (number, region) in at.topology.regions().enumerate() {
        for &cell in &region.cells {
            region_of[cell] = Some(number);
        }
    }
    let first_region = region_of[at.cells[0]];
    if first_region.is_none() {
        return at.refuse("rule", "needs boxes or regions");
    }
    let mut visits: Vec<Vec<usize>> =
        at.cells.chunk_by(|&a, &b| region_of[a] == region_of[b]).map(Vec::from).collect();
    // A loop may start in the middle of a visit, whose two pieces are then one.
    let ends_in_first_region = region_of[at.cells[at.cells.len() - 1]] == first_region;
    if at.is_loop && ends_in_first_region && visits.len() > 1 {
        let last = visits.pop().unwrap_or_default();
        visits[0].extend(last);
    }
    Ok(equal_sums(visits))
}

/// Gives the same sum to each pair that is equally far from the middle, and to the middle cell if there is one.
fn zipper(at: &Arguments) -> Compiled {
    let mut parts: Vec<Vec<usize>> = at.mirrored().map(Vec::from).collect();
    if at.cells.len() % 2 == 1 {
        parts.push(vec![at.cells[at.cells.len() / 2]]);
    }
    Ok(equal_sums(parts))
}

/// Primitives that give all `parts` the same sum. Either the shortest part is compared with each of the others, or
/// every part is.
pub fn equal_sums(mut parts: Vec<Vec<usize>>) -> Vec<Primitive> {
    order::sort_by_key(&mut parts, Vec::len);
    // A single cell is the sum itself, so the others learn all there is to know from it.
    let shortest_is_enough = parts[0].len() == 1 || parts.len() > FEW_PARTS;
    let leaders = if shortest_is_enough { &parts[..1] } else { &parts[..] };
    let mut sums = Vec::new();
    for (index, leader) in leaders.iter().enumerate() {
        for part in &parts[index + 1..] {
            sums.push(Primitive::Sum(Sum::balance(part, leader)));
        }
    }
    sums
}

/// The digits multiply to `value`. The automaton's state is what the digits still to come must multiply to.
fn product(at: &Arguments) -> Compiled {
    let value = at.constraint.value.unwrap_or(1);
    // On a machine with 32 bits, `usize::MAX` stands for any number that is too large for it.
    let limit = LARGEST_PRODUCT.min(usize::MAX as u64 - 1);
    if value as u64 > limit {
        return at.refuse("value", &format!("needs a `value` of {limit} at most"));
    }
    let step = |[needed, _]: State, place: usize, digit: u8| {
        let digit = usize::from(digit);
        if !needed.is_multiple_of(digit) {
            return None;
        }
        let still_needed = needed / digit;
        let cells_to_come = at.cells.len() - 1 - place;
        let is_within_reach = still_needed <= at.max_digit.saturating_pow(cells_to_come as u32);
        is_within_reach.then_some([still_needed, 0])
    };
    let accepts = |[needed, _]: State| needed == 1;
    at.reading(at.cells.clone(), Reading { starts: &[[value, 0]], step: &step, accepts: &accepts })
}

/// Proposes the product of a cage's digits, if there are several.
fn read_product(digits: &[usize], _max_digit: usize) -> Option<usize> {
    (digits.len() > 1).then(|| digits.iter().product())
}

/// The cells between the ends add up to as much as the two ends do.
fn double_arrow(at: &Arguments) -> Compiled {
    let last = at.cells.len() - 1;
    let ends = [at.cells[0], at.cells[last]];
    Ok(vec![Primitive::Sum(Sum::balance(&at.cells[1..last], &ends))])
}

/// The line can be cut into stretches that each add up to `value`. The automaton's state is the sum of the current
/// stretch so far, and what that sum was at the first cell. The line must end with the sum that it started with.
fn sum_line(at: &Arguments) -> Compiled {
    if at.value > at.max_digit * at.cells.len() {
        return at.impossible();
    }
    // A loop may start within a stretch, whose earlier cells are then the loop's last.
    let starts: Vec<State> =
        if at.is_loop { (0..at.value).map(|sum| [sum, sum]).collect() } else { vec![[0, 0]] };
    let step = |[sum, sum_at_start]: State, _, digit: u8| {
        let sum = sum + usize::from(digit);
        match sum.cmp(&at.value) {
            Ordering::Less => Some([sum, sum_at_start]),
            Ordering::Equal => Some([0, sum_at_start]),
            Ordering::Greater => None,
        }
    };
    let accepts = |[sum, sum_at_start]: State| sum == sum_at_start;
    at.reading(at.cells.clone(), Reading { starts: &starts, step: &step, accepts: &accepts })
}
