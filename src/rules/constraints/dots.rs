//! Marks between two cells.

use super::definition::{Shape, Takes, family};
use super::editors::{Element, Entry};
use super::look::{Look, Mark};
use super::proposal::Proposal;
use super::totals;
use crate::rules::primitives::Relation;

family! { dots:
    /// Of two cells, the first is larger.
    Greater = 6, "greater", "inequality" {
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
        proposals: &[Proposal::Side(|pair, _| (pair[0] > pair[1]).then_some(0))],
    }
    /// Two cells differ by `value`, 1 by default.
    Difference = 7, "difference", "white dot" {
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
        proposals: &[
            Proposal::Side(|pair, _| (pair[0] == pair[1] + 1).then_some(1)),
            Proposal::Cage(|digits, _| (digits.len() == 2).then(|| digits[0].abs_diff(digits[1]))),
        ],
    }
    /// Of two cells, one is `value` times the other, 2 by default.
    Ratio = 8, "ratio", "black dot" {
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
        proposals: &[
            Proposal::Side(|pair, _| (pair[0] == 2 * pair[1]).then_some(2)),
            Proposal::Cage(ratio),
        ],
    }
    /// Two cells add up to `value`, which is 5 or 10.
    Xv = 9, "xv", "X or V" {
        shape: Shape::Two,
        takes: &[Takes::FiveOrTen],
        compile: totals::sum,
        looks: &[(Look::Side(Mark::RomanNumeral), "xv")],
        fpuzzles: &[("XV", Entry::Cells)],
        sudoku_maker: &[(202, Element::Edges)],
        proposals: &[Proposal::Side(|pair, _| Some(pair[0] + pair[1]).filter(|sum| [5, 10].contains(sum)))],
    }
}

fn ratio(digits: &[usize], _: usize) -> Option<usize> {
    let &[a, b] = digits else { return None };
    a.max(b).is_multiple_of(a.min(b)).then(|| a.max(b) / a.min(b))
}
