//! Rules about which digits some cells hold, in any order.

use super::arguments::{Arguments, Compiled};
use super::definition::Definition;
use super::drawn::{Drawn, Motif};
use super::editors::{Element, Entry};
use super::form::{Shape, Takes};
use super::look::{Figure, Look};
use super::totals;
use crate::error::{Error, counted};
use crate::model::{Digits, RuleName, Treatment, UnitKind};
use crate::rules::primitives::sums::sets_with_sum;
use crate::rules::primitives::{Primitive, Relation, Sum};

/// More sets of digits would cost more to try than they tell.
const MOST_SETS: usize = 32;

pub(super) static GROUP: Definition = Definition {
    name: RuleName::of_unit("group", "digits break their group", UnitKind::Group),
    noun: "group",
    aliases: &["extra region", "asterisk", "girandola", "center dot", "centre dot"],
    shape: Shape::Set("in a group"),
    looks: &[(Look::LongDiagonal, "diagonal_group"), (Look::Area, "group")],
    fpuzzles: &[("Extra Region", Entry::Cells)],
    sudoku_maker: &[(305, Element::Cells)],
    drawn: &[
        Drawn::as_a(
            Motif::Area,
            &["region|area|shaded|grey|gray once|repeat|different|contain|extra", "windoku"],
        ),
        Drawn::as_a(
            Motif::Branches,
            &["line repeat not|cannot|no !consecutive !renban !nabner !diagonal !allowed"],
        ),
    ],
    ..Definition::USUAL
};

pub(super) static SAME: Definition = Definition {
    name: RuleName::new("same", "digits break their set of equal cells"),
    noun: "set of equal cells",
    aliases: &["clone"],
    compile: |at| at.along(Relation::Equal),
    looks: &[(Look::Clone, "same")],
    fpuzzles: &[("Clone", Entry::Clones)],
    sudoku_maker: &[(302, Element::Lists("groups", 2))],
    drawn: &[Drawn::as_a(
        Motif::Clones,
        &["clone", "identical|same order|position|place shaded|region|shape|area"],
    )],
    ..Definition::USUAL
};

pub(super) static DIGITS: Definition = Definition {
    name: RuleName::new("digits", "digits break their list of candidates")
        .treated_as(Treatment::GivenCandidates),
    noun: "list of candidates",
    has_words_in_full: true,
    takes: &[Takes::DigitList],
    compile: |at| mask_each_cell(at, |digit| at.constraint.digits.contains(&digit)),
    looks: &[(Look::Candidates, "digits")],
    ..Definition::USUAL
};

pub(super) static ODD: Definition = Definition {
    name: RuleName::new("odd", "digits break their odd cell"),
    noun: "odd cell",
    has_words_in_full: true,
    aliases: &["odd even", "parity"],
    compile: |at| mask_each_cell(at, |digit| digit % 2 == 1),
    looks: &[(Look::Shaded(Figure::Circle), "odd")],
    fpuzzles: &[("Odd", Entry::Cell)],
    sudoku_maker: &[(101, Element::Cells)],
    drawn: &[Drawn::as_a(Motif::Circles, &["odd circle|grey|gray"])],
    ..Definition::USUAL
};

pub(super) static EVEN: Definition = Definition {
    name: RuleName::new("even", "digits break their even cell"),
    noun: "even cell",
    has_words_in_full: true,
    aliases: &["even odd"],
    compile: |at| mask_each_cell(at, |digit| digit % 2 == 0),
    looks: &[(Look::Shaded(Figure::Square), "even")],
    fpuzzles: &[("Even", Entry::Cell)],
    sudoku_maker: &[(100, Element::Cells)],
    drawn: &[Drawn::as_a(Motif::Squares, &["even square|grey|gray|shaded"])],
    ..Definition::USUAL
};

pub(super) static QUAD: Definition = Definition {
    name: RuleName::new("quad", "digits break their quadruple"),
    noun: "quadruple",
    has_words_in_full: true,
    takes: &[Takes::DigitList],
    compile: |at| Ok(vec![Primitive::Holds(at.cells.clone(), at.constraint.digits.clone())]),
    looks: &[(Look::Corner, "quad")],
    fpuzzles: &[("Quadruple", Entry::Cells)],
    sudoku_maker: &[(303, Element::Corners)],
    drawn: &[Drawn::as_a(Motif::Corner, &["quad", "circle surround|four|4|touching|around|2x2 !sum"])],
    ..Definition::USUAL
};

pub(super) static SAME_SET: Definition = Definition {
    name: RuleName::new("same_set", "digits break their set of same digits"),
    noun: "set of same digits",
    aliases: &["anagram"],
    takes: &[Takes::Number(|_| 2)],
    compile: same_set,
    looks: &[(Look::Runs, "")],
    ..Definition::USUAL
};

pub(super) static COUNTING_CIRCLES: Definition = Definition {
    name: RuleName::new("counting_circles", "digits break their counting circles"),
    noun: "counting circles",
    compile: counting_circles,
    looks: &[(Look::Rings, "counting_circles")],
    sudoku_maker: &[(306, Element::Cells)],
    drawn: &[Drawn::as_a(Motif::EveryCircle, &["counting circle", "circle how many", "circle number times"])],
    ..Definition::USUAL
};

/// Holds each cell to the digits that a test `allows`.
fn mask_each_cell(at: &Arguments, allows: impl Fn(u8) -> bool) -> Compiled {
    let allowed = at.topology.all_digits().iter().filter(|&digit| allows(digit)).collect();
    Ok(at.cells.iter().map(|&cell| Primitive::Mask(cell, allowed)).collect())
}

/// Cuts the cells into `value` runs, and demands each digit as often in every later run as in the first.
fn same_set(at: &Arguments) -> Compiled {
    if !at.cells.len().is_multiple_of(at.value) {
        let cells = counted(at.cells.len(), "cell");
        let runs = at.constraint.value.unwrap_or(at.value);
        let field = if at.constraint.value.is_some() { "value" } else { "cells" };
        return at.refuse(field, &format!("can't cut {cells} into {runs} equal runs"));
    }
    let runs: Vec<Vec<usize>> = at.cells.chunks(at.cells.len() / at.value).map(Vec::from).collect();
    let mut primitives = Vec::new();
    for run in &runs[1..] {
        let balance = Sum::balance(run, &runs[0]);
        for digit in at.topology.all_digits().iter() {
            primitives.push(at.count(balance.clone(), Digits::only(digit))?);
        }
    }
    // It follows that the runs have equal sums, but those tell more than the count of any one digit does.
    primitives.extend(totals::equal_sums(runs));
    Ok(primitives)
}

/// Each digit X that appears does so X times, so the digits that appear add up to the number of cells. That often
/// leaves few sets of them, and then one choice among those sets tells more than a choice for each digit.
fn counting_circles(at: &Arguments) -> Compiled {
    match few_sets_with_sum(at.cells.len(), at.topology.all_digits()) {
        Some(sets) => circles_by_set(at, &sets),
        None => circles_by_digit(at),
    }
}

/// The sets of `digits`, of any size, that add up to a `total`. `None` if they are too many.
fn few_sets_with_sum(total: usize, digits: Digits) -> Option<Vec<Digits>> {
    let mut sets = Vec::new();
    for size in 1..=digits.len() {
        sets.extend(sets_with_sum(&vec![digits; size], total as i32)?);
    }
    (sets.len() <= MOST_SETS).then_some(sets)
}

/// Demands that, for one of the `sets`, each of its digits X is in X cells, and no other digit is in any.
fn circles_by_set(at: &Arguments, sets: &[Digits]) -> Compiled {
    let mut alternatives = Vec::new();
    for &set in sets {
        let mut counts = vec![appear_exactly(at, at.topology.all_digits() - set, 0)?];
        for digit in set.iter() {
            counts.push(appear_exactly(at, Digits::only(digit), digit.into())?);
        }
        alternatives.push(counts);
    }
    Ok(vec![Primitive::Any(at.cells.clone(), alternatives)])
}

/// Demands of each digit X that it is in no cell or in X cells.
fn circles_by_digit(at: &Arguments) -> Compiled {
    let mut primitives = Vec::new();
    for digit in at.topology.all_digits().iter() {
        let absent = appear_exactly(at, Digits::only(digit), 0)?;
        let present = appear_exactly(at, Digits::only(digit), digit.into())?;
        primitives.push(Primitive::Any(at.cells.clone(), vec![vec![absent], vec![present]]));
    }
    Ok(primitives)
}

/// A primitive that demands one of `digits` in exactly `count` of the constraint's cells.
fn appear_exactly(at: &Arguments, digits: Digits, count: usize) -> Result<Primitive, Error> {
    at.count(Sum::of(&at.cells, count), digits)
}
