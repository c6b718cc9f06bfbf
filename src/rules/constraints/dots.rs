//! Marks between two cells.

use super::definition::{Shape, Takes, family};
use super::editors::{Element, Entry};
use super::look::{Look, Mark};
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
    }
    /// Two cells add up to `value`, which is 5 or 10.
    Xv = 9, "xv", "X or V" {
        shape: Shape::Two,
        takes: &[Takes::FiveOrTen],
        compile: totals::sum,
        looks: &[(Look::Side(Mark::RomanNumeral), "xv")],
        fpuzzles: &[("XV", Entry::Cells)],
        sudoku_maker: &[(202, Element::Edges)],
    }
}
