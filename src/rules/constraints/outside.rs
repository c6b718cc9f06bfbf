//! Clues about where digits stand in a line. Most are outside the grid, and tell of a row or a column from their side.

use super::arguments::{Arguments, Compiled};
use super::definition::{Entry, Shape, Takes, family};
use super::look::{Ends, Figure, Look, solid};
use crate::model::{Digits, Group, RuleName};
use crate::rules::primitives::{Primitive, Reading, Relation, State};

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
    /// In a whole row or column, the first digit that is smaller than one before it is `value`.
    HiddenSkyscraper = 37, "hidden_skyscraper", "hidden skyscraper clue" {
        shape: Shape::RowOrColumn,
        takes: &[Takes::Digit],
        compile: hidden_skyscraper,
        looks: &[(
            Look::Outside(Some(Figure::Diamond)),
            "A number in a diamond outside is the first digit from its side that is smaller than one before it.",
        )],
        statement: "From {first} to {last}, the first digit that is smaller than one before it is {value}.",
    }
    /// The digits differ, and those lying between the smallest and the largest add up to `value`, which may be 0.
    Lunchbox = 38, "lunchbox", "lunchbox" {
        shape: Shape::Set("in a lunchbox"),
        takes: &[Takes::Total { least: 0 }],
        compile: lunchbox,
        looks: &[(
            Look::NumberedLine(solid("#d6b98c", 62), Ends::Bare),
            "The digits on this band differ, and those lying between its smallest and its largest add up to its number.",
        )],
        statement: "Along {cells}, the digits lying between the smallest and the largest add up to {value}.",
    }
    /// If the first cell holds X, the X-th of the rest holds `value`. The first may appear again among the rest.
    Index = 39, "index", "indexer" {
        aliases: &["indexing", "numbered room"],
        has_everyday_name: true,
        shape: Shape::AtLeast(2),
        takes: &[Takes::Digit],
        compile: index,
        looks: &[
            (
                Look::Pointer(RuleName::ROW),
                "A shaded cell with ↔ tells in which column of its row the number of its own column stands.",
            ),
            (
                Look::Pointer(RuleName::COLUMN),
                "A shaded cell with ↕ tells in which row of its column the number of its own row stands.",
            ),
            (
                Look::Pointer(RuleName::BOX),
                "A shaded cell with # tells at which place of its box, in reading order, the number of its own place stands.",
            ),
            (
                Look::Room,
                "A number under a roof outside is the X-th digit from its side, where X is the first.",
            ),
        ],
        statement: "If {first} is X, the X-th of {rest} is {value}.",
        fpuzzles: &[
            ("columnindexer", Entry::Pointers(RuleName::ROW)),
            ("rowindexer", Entry::Pointers(RuleName::COLUMN)),
            ("boxindexer", Entry::Pointers(RuleName::BOX)),
        ],
    }
}

/// A state is the last digit while they rise, and whether the hidden one has come.
fn hidden_skyscraper(at: &Arguments) -> Compiled {
    let step = |[tallest, has_come]: State, _, digit: u8| match usize::from(digit) {
        digit if digit == at.value => (has_come == 0 && digit < tallest).then_some([0, 1]),
        _ if has_come == 1 => Some([0, 1]),
        digit => (digit > tallest).then_some([digit, 0]),
    };
    at.reading(
        at.cells.clone(),
        Reading { starts: &[[0, 0]], step: &step, accepts: &|[_, has_come]| has_come == 1 },
    )
}

fn lunchbox(at: &Arguments) -> Compiled {
    match (at.cells.len(), at.value) {
        (1, 0) => Ok(Vec::new()),
        (1, _) => at.impossible(),
        _ => Ok(vec![Primitive::Lunchbox(at.cells.clone(), at.value)]),
    }
}

fn index(at: &Arguments) -> Compiled {
    let (first, rest, digit) =
        (at.cells[0], &at.cells[1..at.cells.len().min(at.max_digit + 1)], at.value as u8);
    let is_whole =
        |group: &Group| group.cells.len() >= rest.len() && rest.iter().all(|cell| group.cells.contains(cell));
    let is_first = |(place, cell)| !rest[..place].contains(cell);
    let all_differ =
        rest.iter().enumerate().all(is_first) && at.topology.partitions().flatten().any(is_whole);
    let mut primitives = Vec::from_iter(
        (rest.len() < at.max_digit).then(|| Primitive::Mask(first, Digits::up_to(rest.len()))),
    );
    for (&cell, place) in rest.iter().zip(1..) {
        primitives.push(Primitive::Pair([first, cell], Relation::PointsAt { place, digit }));
        primitives.extend(
            (all_differ && cell != first)
                .then_some(Primitive::Pair([first, cell], Relation::IsPointedAt { place, digit })),
        );
    }
    Ok(primitives)
}
