//! Rules about which digits some cells hold, in any order.

use super::arguments::{Arguments, Compiled};
use super::definition::{Shape, Takes, family};
use super::editors::{Element, Entry};
use super::look::{Figure, Look};
use super::totals;
use crate::error::counted;
use crate::model;
use crate::rules::primitives::sums::sets_with_sum;
use crate::rules::primitives::{Primitive, Relation, Sum};

/// More sets of digits would cost more to try than they tell.
const MOST_SETS: usize = 32;

family! { sets:
    /// The cells all differ.
    Group = 0, "group", "group" {
        aliases: &["extra region", "asterisk", "girandola", "center dot", "centre dot"],
        shape: Shape::Set("in a group"),
        looks: &[(Look::LongDiagonal, "diagonal_group"), (Look::Area, "group")],
        fpuzzles: &[("Extra Region", Entry::Cells)],
        sudoku_maker: &[(305, Element::Cells)],
    }
    /// The cells are all equal.
    Same = 1, "same", "set of equal cells" {
        aliases: &["clone"],
        compile: |at| at.along(Relation::Equal),
        looks: &[(Look::Clone, "same")],
        fpuzzles: &[("Clone", Entry::Clones)],
        sudoku_maker: &[(302, Element::Lists("groups", 2))],
    }
    /// Each cell holds one of `digits`.
    Digits = 2, "digits", "list of candidates" {
        takes: &[Takes::DigitList],
        compile: |at| each(at, |digit| at.constraint.digits.contains(&digit)),
        looks: &[(Look::Candidates, "digits")],
    }
    /// Each cell is odd.
    Odd = 3, "odd", "odd cell" {
        aliases: &["odd even", "parity"],
        compile: |at| each(at, |digit| digit % 2 == 1),
        looks: &[(Look::Shaded(Figure::Circle), "odd")],
        fpuzzles: &[("Odd", Entry::Cell)],
        sudoku_maker: &[(101, Element::Cells)],
    }
    /// Each cell is even.
    Even = 4, "even", "even cell" {
        aliases: &["even odd"],
        compile: |at| each(at, |digit| digit % 2 == 0),
        looks: &[(Look::Shaded(Figure::Square), "even")],
        fpuzzles: &[("Even", Entry::Cell)],
        sudoku_maker: &[(100, Element::Cells)],
    }
    /// The cells hold all of `digits`, a repeated one as often as it is listed.
    Quad = 5, "quad", "quadruple" {
        takes: &[Takes::DigitList],
        compile: |at| Ok(vec![Primitive::Holds(at.cells.clone(), at.constraint.digits.clone())]),
        looks: &[(Look::Corner, "quad")],
        fpuzzles: &[("Quadruple", Entry::Cells)],
        sudoku_maker: &[(303, Element::Corners)],
    }
    /// Cut into `value` equal runs, 2 by default, each holds the same digits, as often and in any order.
    SameSet = 35, "same_set", "set of same digits" {
        aliases: &["anagram"],
        takes: &[Takes::Number(|_| 2)],
        compile: same_set,
        looks: &[(Look::Runs, "")],
    }
    /// A digit X that appears in the cells appears in exactly X of them.
    CountingCircles = 36, "counting_circles", "counting circles" {
        compile: counting_circles,
        looks: &[(Look::Rings, "counting_circles")],
        sudoku_maker: &[(306, Element::Cells)],
    }
}

fn each(at: &Arguments, allows: impl Fn(u8) -> bool) -> Compiled {
    let allowed = at.topology.all_digits().iter().filter(|&digit| allows(digit)).collect();
    Ok(at.cells.iter().map(|&cell| Primitive::Mask(cell, allowed)).collect())
}

fn same_set(at: &Arguments) -> Compiled {
    if !at.cells.len().is_multiple_of(at.value) {
        let (cells, runs) = (counted(at.cells.len(), "cell"), at.constraint.value.unwrap_or(at.value));
        let field = if at.constraint.value.is_some() { "value" } else { "cells" };
        return at.refuse(field, &format!("can't cut {cells} into {runs} equal runs"));
    }
    let runs: Vec<Vec<usize>> = at.cells.chunks(at.cells.len() / at.value).map(Vec::from).collect();
    let mut primitives = Vec::new();
    for balance in runs[1..].iter().map(|run| Sum::balance(run, &runs[0])) {
        for digit in at.topology.all_digits().iter() {
            primitives.push(at.count(balance.clone(), model::Digits::only(digit))?);
        }
    }
    // The sums follow, but tell more than any one digit does.
    primitives.extend(totals::equal_sums(runs));
    Ok(primitives)
}

/// The digits that appear add up to the number of cells, which leaves few sets of them.
fn counting_circles(at: &Arguments) -> Compiled {
    let all = at.topology.all_digits();
    let times = |digits: model::Digits, times: usize| at.count(Sum::of(&at.cells, times), digits);
    let exactly = |digit: u8| times(model::Digits::only(digit), digit.into());
    let of_size = |size: usize| sets_with_sum(&vec![all; size], at.cells.len() as i32);
    let sets = (1..=at.max_digit).map(of_size).collect::<Option<Vec<_>>>().map(|sets| sets.concat());
    let Some(sets) = sets.filter(|sets| sets.len() <= MOST_SETS) else {
        let by_digit = |digit: u8| {
            let alternatives = vec![vec![times(model::Digits::only(digit), 0)?], vec![exactly(digit)?]];
            Ok(Primitive::Any(at.cells.clone(), alternatives))
        };
        return all.iter().map(by_digit).collect();
    };
    let by_set =
        |set: model::Digits| [times(all - set, 0)].into_iter().chain(set.iter().map(exactly)).collect();
    Ok(vec![Primitive::Any(at.cells.clone(), sets.into_iter().map(by_set).collect::<Result<_, _>>()?)])
}
