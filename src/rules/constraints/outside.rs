//! Clues about where digits stand in a line. Most are outside the grid, and tell of a row or a column from their side.

use super::arguments::{Arguments, Compiled};
use super::definition::Definition;
use super::drawn::{Drawn, Motif};
use super::editors::{Element, Entry};
use super::form::{Shape, Takes};
use super::look::{Ends, Figure, Look, solid};
use super::proposal::Proposal;
use crate::model::{Digits, RuleName, Topology};
use crate::rules::primitives::{Primitive, Reading, Relation, State};

pub(super) static SANDWICH: Definition = Definition {
    name: RuleName::new("sandwich", "digits break their sandwich"),
    noun: "sandwich",
    has_words_in_full: true,
    shape: Shape::RowOrColumn,
    takes: &[Takes::Total { least: 0 }],
    compile: |at| Ok(vec![Primitive::Sandwich(at.cells.clone(), at.value)]),
    looks: &[(Look::Outside(None), "sandwich")],
    fpuzzles: &[("Sandwich Sum", Entry::Outside)],
    sudoku_maker: &[(501, Element::Outside)],
    drawn: &[Drawn::as_a(Motif::Outside, &["sandwich", "sum|total between"])],
    proposals: &[Proposal::Outside(read_sandwich)],
    ..Definition::USUAL
};

pub(super) static X_SUM: Definition = Definition {
    name: RuleName::new("x_sum", "digits break their X-sum"),
    noun: "X-sum",
    has_words_in_full: true,
    shape: Shape::RowOrColumn,
    takes: &[Takes::Total { least: 1 }],
    compile: |at| Ok(vec![Primitive::XSum(at.cells.clone(), at.value)]),
    looks: &[(Look::Outside(Some(Figure::Circle)), "x_sum")],
    fpuzzles: &[("X Sum", Entry::Outside)],
    sudoku_maker: &[(502, Element::Prefixes)],
    drawn: &[Drawn::as_a(Motif::Outside, &["x sum|sums", "first x|n sum|total"])],
    ..Definition::USUAL
};

pub(super) static SKYSCRAPER: Definition = Definition {
    name: RuleName::new("skyscraper", "digits break their skyscraper clue"),
    noun: "skyscraper clue",
    has_words_in_full: true,
    shape: Shape::RowOrColumn,
    takes: &[Takes::Count { least: 1 }],
    compile: |at| Ok(vec![Primitive::Skyscraper(at.cells.clone(), at.value)]),
    looks: &[(Look::Outside(Some(Figure::Square)), "skyscraper")],
    fpuzzles: &[("Skyscraper", Entry::Outside)],
    sudoku_maker: &[(503, Element::Outside)],
    drawn: &[Drawn::as_a(
        Motif::Outside,
        &["skyscraper !hidden", "seen|visible|see taller|higher|larger|building"],
    )],
    ..Definition::USUAL
};

pub(super) static HIDDEN_SKYSCRAPER: Definition = Definition {
    name: RuleName::new("hidden_skyscraper", "digits break their hidden skyscraper clue"),
    noun: "hidden skyscraper clue",
    has_words_in_full: true,
    shape: Shape::RowOrColumn,
    takes: &[Takes::Digit],
    compile: hidden_skyscraper,
    looks: &[(Look::Outside(Some(Figure::Diamond)), "hidden_skyscraper")],
    drawn: &[Drawn::as_a(Motif::Outside, &["hidden skyscraper"])],
    ..Definition::USUAL
};

pub(super) static LUNCHBOX: Definition = Definition {
    name: RuleName::new("lunchbox", "digits break their lunchbox"),
    noun: "lunchbox",
    has_words_in_full: true,
    shape: Shape::Set("in a lunchbox"),
    takes: &[Takes::Total { least: 0 }],
    compile: lunchbox,
    looks: &[(Look::NumberedLine(solid("#d6b98c", 62), Ends::Bare), "lunchbox")],
    ..Definition::USUAL
};

pub(super) static INDEX: Definition = Definition {
    name: RuleName::new("index", "digits break their indexer"),
    noun: "indexer",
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
    drawn: &[
        Drawn::as_a(Motif::Pointer(RuleName::ROW), &["index", "column position|indicate|column row"]),
        Drawn::as_a(Motif::Pointer(RuleName::COLUMN), &["index"]),
        Drawn::as_a(Motif::Room, &["numbered room"]),
    ],
    ..Definition::USUAL
};

/// Proposes the sum of the digits between the 1 and the highest digit of a row or a column.
fn read_sandwich(digits: &[usize], max_digit: usize) -> Option<usize> {
    let mut parts = digits.split(|&digit| digit == 1 || digit == max_digit);
    let filling = parts.nth(1).unwrap_or_default();
    Some(filling.iter().sum())
}

/// The digits rise until `value` comes, which is lower than the one before it. Until then, the automaton's state is
/// the last digit and a 0.
fn hidden_skyscraper(at: &Arguments) -> Compiled {
    const FOUND: State = [0, 1];
    let step = |state: State, _, digit: u8| {
        let digit = usize::from(digit);
        let [tallest, _] = state;
        if state == FOUND {
            // Any digit may follow, but a row has `value` only once.
            (digit != at.value).then_some(FOUND)
        } else if digit == at.value {
            (digit < tallest).then_some(FOUND)
        } else {
            (digit > tallest).then_some([digit, 0])
        }
    };
    at.reading(at.cells.clone(), Reading { starts: &[[0, 0]], step: &step, accepts: &|state| state == FOUND })
}

/// The digits between the smallest and the largest add up to `value`. A single cell has nothing between.
fn lunchbox(at: &Arguments) -> Compiled {
    if at.cells.len() > 1 {
        Ok(vec![Primitive::Lunchbox(at.cells.clone(), at.value)])
    } else if at.value == 0 {
        Ok(Vec::new())
    } else {
        at.impossible()
    }
}

/// If the first cell, the pointer, holds X, then the X-th of the others holds `value`.
fn index(at: &Arguments) -> Compiled {
    let pointer = at.cells[0];
    let others = &at.cells[1..];
    // No digit can point past the first `max_digit` of them.
    let targets = &others[..others.len().min(at.max_digit)];
    let digit = at.value as u8;
    let targets_differ = must_differ(targets, at.topology);

    let mut primitives = Vec::new();
    if targets.len() < at.max_digit {
        primitives.push(Primitive::Mask(pointer, Digits::up_to(targets.len())));
    }
    for (&target, place) in targets.iter().zip(1..) {
        primitives.push(Primitive::Pair([pointer, target], Relation::PointsAt { place, digit }));
        // If only one target can hold the digit, the reverse is true too: the pointer points at the one that does.
        if targets_differ && target != pointer {
            primitives.push(Primitive::Pair([pointer, target], Relation::IsPointedAt { place, digit }));
        }
    }
    Ok(primitives)
}

/// Whether some cells are all in one row, column, box or region, and none is listed twice.
fn must_differ(cells: &[usize], topology: &Topology) -> bool {
    let has_repeat = cells.iter().enumerate().any(|(place, cell)| cells[..place].contains(cell));
    let mut groups = topology.partitions().flatten();
    !has_repeat && groups.any(|group| cells.iter().all(|cell| group.cells.contains(cell)))
}
