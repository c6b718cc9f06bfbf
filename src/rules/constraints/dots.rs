//! Marks between two cells.

use super::definition::Definition;
use super::drawn::{Drawn, Motif, ValueFrom};
use super::editors::{Element, Entry};
use super::form::{Shape, Takes};
use super::look::{Look, Mark};
use super::proposal::Proposal;
use super::totals;
use crate::model::RuleName;
use crate::rules::primitives::Relation;

pub(super) static GREATER: Definition = Definition {
    name: RuleName::new("greater", "digits break their inequality"),
    noun: "inequality",
    aliases: &["greater than", "fortress", "futoshiki"],
    shape: Shape::Two,
    compile: |at| at.along(Relation::Greater),
    looks: &[(Look::Side(Mark::Sign), "greater")],
    fpuzzles: &[
        ("Minimum", Entry::Extremes { are_maxima: false }),
        ("Maximum", Entry::Extremes { are_maxima: true }),
    ],
    sudoku_maker: &[
        (102, Element::Extremes { are_maxima: true }),
        (103, Element::Extremes { are_maxima: false }),
    ],
    drawn: &[
        Drawn::as_a(
            Motif::Sign,
            &[
                "inequalit|futoshiki",
                "point smaller|lower|lesser|smallest",
                "greater|larger|less|smaller than",
                "maximum|minimum|fortress",
            ],
        ),
        Drawn::as_a(
            Motif::Extremes { are_maxima: true },
            &["fortress|maximum", "greater|larger|higher|bigger neighbo|adjacent"],
        ),
        Drawn::as_a(
            Motif::Extremes { are_maxima: false },
            &["minimum", "smaller|less|lower neighbo|adjacent"],
        ),
    ],
    proposals: &[Proposal::Side(read_inequality)],
    ..Definition::USUAL
};

pub(super) static DIFFERENCE: Definition = Definition {
    name: RuleName::new("difference", "digits break their white dot"),
    noun: "white dot",
    aliases: &["kropki", "consecutive"],
    shape: Shape::Two,
    takes: &[Takes::Number(|_| 1)],
    compile: |at| at.along(Relation::Difference(at.value)),
    looks: &[
        (Look::Cage("−"), "calcudoku"),
        (Look::Side(Mark::WhiteDot), "difference"),
        (Look::NumberedSide(Mark::WhiteDot), "numbered_difference"),
    ],
    fpuzzles: &[("Difference", Entry::Cells)],
    sudoku_maker: &[(200, Element::Edges)],
    drawn: &[
        Drawn::as_a(Motif::WhiteDot, &["kropki", "consecutive dot|circle"]),
        Drawn::as_a(Motif::WhiteDot, &["differ dot|circle"]).with_value(ValueFrom::Sentence),
    ],
    proposals: &[Proposal::Side(read_white_dot), Proposal::Cage(read_difference)],
    ..Definition::USUAL
};

pub(super) static RATIO: Definition = Definition {
    name: RuleName::new("ratio", "digits break their black dot"),
    noun: "black dot",
    shape: Shape::Two,
    takes: &[Takes::Number(|_| 2)],
    compile: |at| at.along(Relation::Ratio(at.value)),
    looks: &[
        (Look::Cage("÷"), "calcudoku"),
        (Look::Side(Mark::BlackDot), "ratio"),
        (Look::NumberedSide(Mark::BlackDot), "numbered_ratio"),
    ],
    fpuzzles: &[("Ratio", Entry::Cells)],
    sudoku_maker: &[(201, Element::Edges)],
    drawn: &[Drawn::as_a(Motif::BlackDot, &["kropki", "ratio|double|twice dot|circle"])],
    proposals: &[Proposal::Side(read_black_dot), Proposal::Cage(read_ratio)],
    ..Definition::USUAL
};

pub(super) static XV: Definition = Definition {
    name: RuleName::new("xv", "digits break their X or V"),
    noun: "X or V",
    shape: Shape::Two,
    takes: &[Takes::FiveOrTen],
    compile: totals::sum,
    looks: &[(Look::Side(Mark::RomanNumeral), "xv")],
    fpuzzles: &[("XV", Entry::Cells)],
    sudoku_maker: &[(202, Element::Edges)],
    drawn: &[Drawn::as_a(Motif::Numeral, &["xv", "x|v|xs|vs sum|add|total"])],
    proposals: &[Proposal::Side(read_x_or_v)],
    ..Definition::USUAL
};

// The generator offers each pair of neighbours in both orders, so the readers of marks on a side try only one.

/// Proposes an inequality if the first digit is the larger. That kind has no `value`, so the 0 is not used.
fn read_inequality(pair: &[usize], _max_digit: usize) -> Option<usize> {
    (pair[0] > pair[1]).then_some(0)
}

/// Proposes a difference of 1 if the first digit follows the second.
fn read_white_dot(pair: &[usize], _max_digit: usize) -> Option<usize> {
    (pair[0] == pair[1] + 1).then_some(1)
}

/// Proposes a ratio of 2 if the first digit is twice the second.
fn read_black_dot(pair: &[usize], _max_digit: usize) -> Option<usize> {
    (pair[0] == 2 * pair[1]).then_some(2)
}

/// Proposes the sum of two digits if it is 5 or 10.
fn read_x_or_v(pair: &[usize], _max_digit: usize) -> Option<usize> {
    let sum = pair[0] + pair[1];
    (sum == 5 || sum == 10).then_some(sum)
}

/// Proposes the difference of a cage's digits if there are two.
fn read_difference(digits: &[usize], _max_digit: usize) -> Option<usize> {
    let &[a, b] = digits else { return None };
    Some(a.abs_diff(b))
}

/// Proposes the ratio of a cage's digits if there are two, and one divides the other.
fn read_ratio(digits: &[usize], _max_digit: usize) -> Option<usize> {
    let &[a, b] = digits else { return None };
    let larger = a.max(b);
    let smaller = a.min(b);
    larger.is_multiple_of(smaller).then(|| larger / smaller)
}
