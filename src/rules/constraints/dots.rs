//! Marks between two cells.

use super::definition::{Entry, Shape, Takes, family};
use super::look::{CALCUDOKU, Look, Mark};
use super::totals;
use crate::rules::primitives::Relation;

family! { dots:
    /// Of two cells, the first is larger.
    Greater = 6, "greater", "inequality" {
        aliases: &["greater than", "fortress", "futoshiki"],
        shape: Shape::Two,
        compile: |at| at.along(Relation::Greater),
        looks: &[(Look::Side(Mark::Sign), "A sign between two cells points to the smaller digit.")],
        statement: "{first} is greater than {last}.",
        fpuzzles: &[
            ("minimum", Entry::Extremes { are_maxima: false }),
            ("maximum", Entry::Extremes { are_maxima: true }),
        ],
    }
    /// Two cells differ by `value`, 1 by default.
    Difference = 7, "difference", "white dot" {
        aliases: &["kropki", "consecutive"],
        shape: Shape::Two,
        takes: &[Takes::Number(|_| 1)],
        compile: |at| at.along(Relation::Difference(at.value)),
        looks: &[
            (Look::Cage("−"), CALCUDOKU),
            (Look::Side(Mark::WhiteDot), "Digits with a white dot between them differ by 1, or by its number."),
        ],
        statement: "{cells} differ by {value}.",
        fpuzzles: &[("difference", Entry::Cells)],
    }
    /// Of two cells, one is `value` times the other, 2 by default.
    Ratio = 8, "ratio", "black dot" {
        shape: Shape::Two,
        takes: &[Takes::Number(|_| 2)],
        compile: |at| at.along(Relation::Ratio(at.value)),
        looks: &[
            (Look::Cage("÷"), CALCUDOKU),
            (
                Look::Side(Mark::BlackDot),
                "Of digits with a black dot between them, one is the other times 2, or times its number.",
            ),
        ],
        statement: "One of {cells} is {value} times the other.",
        fpuzzles: &[("ratio", Entry::Cells)],
    }
    /// Two cells add up to `value`, which is 5 or 10.
    Xv = 9, "xv", "X or V" {
        shape: Shape::Two,
        takes: &[Takes::FiveOrTen],
        compile: totals::sum,
        looks: &[(Look::Side(Mark::RomanNumeral), "Digits with a V between them add up to 5, and with an X to 10.")],
        statement: "{cells} add up to {value}.",
        fpuzzles: &[("xv", Entry::Cells)],
    }
}
