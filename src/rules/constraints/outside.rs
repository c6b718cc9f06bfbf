//! Clues about where digits stand in a line. Most are outside the grid, and tell of a row or a column from their side.

use super::arguments::{Arguments, Compiled};
use super::definition::{Shape, Takes, family};
use super::editors::{Element, Entry};
use super::look::{Ends, Figure, Look, solid};
use super::proposal::Proposal;
use crate::model::{Digits, Group, RuleName};
use crate::rules::primitives::{Primitive, Reading, Relation, State};

family! { outside:
    /// In a whole row or column, the digits between the 1 and the highest digit add up to `value`.
    Sandwich = 23, "sandwich", "sandwich" {
        shape: Shape::RowOrColumn,
        takes: &[Takes::Total { least: 0 }],
        compile: |at| Ok(vec![Primitive::Sandwich(at.cells.clone(), at.value)]),
        looks: &[(Look::Outside(None), "sandwich")],
        fpuzzles: &[("Sandwich Sum", Entry::Outside)],
        sudoku_maker: &[(501, Element::Outside)],
        proposals: &[Proposal::Outside(filling)],
    }
    /// In a whole row or column, the first X digits add up to `value`, where X is the first digit.
    XSum = 24, "x_sum", "X-sum" {
        shape: Shape::RowOrColumn,
        takes: &[Takes::Total { least: 1 }],
        compile: |at| Ok(vec![Primitive::XSum(at.cells.clone(), at.value)]),
        looks: &[(Look::Outside(Some(Figure::Circle)), "x_sum")],
        fpuzzles: &[("X Sum", Entry::Outside)],
        sudoku_maker: &[(502, Element::Prefixes)],
    }
    /// In a whole row or column, `value` digits are larger than all before them.
    Skyscraper = 25, "skyscraper", "skyscraper clue" {
        shape: Shape::RowOrColumn,
        takes: &[Takes::Count { least: 1 }],
        compile: |at| Ok(vec![Primitive::Skyscraper(at.cells.clone(), at.value)]),
        looks: &[(Look::Outside(Some(Figure::Square)), "skyscraper")],
        fpuzzles: &[("Skyscraper", Entry::Outside)],
        sudoku_maker: &[(503, Element::Outside)],
    }
    /// In a whole row or column, the first digit that is smaller than one before it is `value`.
    HiddenSkyscraper = 37, "hidden_skyscraper", "hidden skyscraper clue" {
        shape: Shape::RowOrColumn,
        takes: &[Takes::Digit],
        compile: hidden_skyscraper,
        looks: &[(Look::Outside(Some(Figure::Diamond)), "hidden_skyscraper")],
    }
    /// The digits differ, and those lying between the smallest and the largest add up to `value`, which may be 0.
    Lunchbox = 38, "lunchbox", "lunchbox" {
        shape: Shape::Set("in a lunchbox"),
        takes: &[Takes::Total { least: 0 }],
        compile: lunchbox,
        looks: &[(Look::NumberedLine(solid("#d6b98c", 62), Ends::Bare), "lunchbox")],
    }
    /// If the first cell holds X, the X-th of the rest holds `value`. The first may appear again among the rest.
    Index = 39, "index", "indexer" {
        aliases: &["indexing", "numbered room"],
        has_everyday_name: true,
        shape: Shape::AtLeast(2),
        takes: &[Takes::Digit],
        compile: index,
        looks: &[
            (Look::Pointer(RuleName::ROW), "column_index"),
            (Look::Pointer(RuleName::COLUMN), "row_index"),
            (Look::Pointer(RuleName::BOX), "box_index"),
            (Look::Room, "numbered_room"),
        ],
        fpuzzles: &[
            ("Column Indexer", Entry::Pointers(RuleName::ROW)),
            ("Row Indexer", Entry::Pointers(RuleName::COLUMN)),
            ("Box Indexer", Entry::Pointers(RuleName::BOX)),
        ],
        sudoku_maker: &[
            (504, Element::Rooms),
            (600, Element::Pointers(RuleName::COLUMN)),
            (601, Element::Pointers(RuleName::ROW)),
        ],
    }
}

fn filling(digits: &[usize], max_digit: usize) -> Option<usize> {
    let is_filling = |digit: &&usize| ![1, max_digit].contains(digit);
    Some(digits.iter().skip_while(is_filling).skip(1).take_while(is_filling).sum())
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
