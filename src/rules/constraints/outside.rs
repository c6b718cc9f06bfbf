//! Clues that stand outside the grid, and tell of a row or a column from their side.

use super::definition::{Entry, Shape, Takes, family};
use super::look::{Figure, Look};
use crate::rules::primitives::Primitive;

family! { outside:
    /// In a whole row or column, the digits between the 1 and the highest digit add up to `value`.
    Sandwich = 23, "sandwich", "sandwich" {
        shape: Shape::RowOrColumn,
        takes: &[Takes::Total { least: 0 }],
        compile: |at| Ok(vec![Primitive::Sandwich(at.cells.clone(), at.value)]),
        looks: &[(
            Look::Outside(None),
            "A plain number outside is the sum of the digits between the 1 and the {n} of its row or column.",
        )],
        statement: "From {first} to {last}, the digits between the 1 and the {n} add up to {value}.",
        fpuzzles: &[("sandwichsum", Entry::Outside)],
    }
    /// In a whole row or column, the first X digits add up to `value`, where X is the first digit.
    XSum = 24, "x_sum", "X-sum" {
        shape: Shape::RowOrColumn,
        takes: &[Takes::Total { least: 1 }],
        compile: |at| Ok(vec![Primitive::XSum(at.cells.clone(), at.value)]),
        looks: &[(
            Look::Outside(Some(Figure::Circle)),
            "A circled number outside is the sum of the first X digits from its side, where X is the first.",
        )],
        statement: "From {first} toward {last}, the first X digits add up to {value}, where X is the first.",
        fpuzzles: &[("xsum", Entry::Outside)],
    }
    /// In a whole row or column, `value` digits are larger than all before them.
    Skyscraper = 25, "skyscraper", "skyscraper clue" {
        shape: Shape::RowOrColumn,
        takes: &[Takes::Count { least: 1 }],
        compile: |at| Ok(vec![Primitive::Skyscraper(at.cells.clone(), at.value)]),
        looks: &[(
            Look::Outside(Some(Figure::Square)),
            "A boxed number outside counts the digits that are larger than all before them, from its side.",
        )],
        statement: "From {first} to {last}, {value} digits are larger than all before them.",
        fpuzzles: &[("skyscraper", Entry::Outside)],
    }
}
