//! Flags about every pair of cells that some move joins, or every square of four.

use std::collections::HashSet;
use std::sync::Arc;

use super::compiler::Compiler;
use super::condition::Condition;
use super::constraints::{Constraint, ConstraintKind};
use super::primitives::{Automaton, Primitive, Reading, Relation, State};
use crate::error::Error;
use crate::model::{Cell, Extent, Rectangle, RuleName, Topology, Treatment};

/// The marks that lift `non_consecutive` and `non_ratio` from the side that they are on.
pub(super) const DOTS: [ConstraintKind; 2] = [ConstraintKind::Difference, ConstraintKind::Ratio];

// A move is so many rows down and columns across. Each leads to a later cell, so that no pair comes twice.
const KNIGHT_MOVES: [(usize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const KING_MOVES: [(usize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];
const MOVES_OVER_A_SIDE: [(usize, isize); 2] = [(0, 1), (1, 0)];
const MOVE_OVER_A_CORNER: [(usize, isize); 1] = [(1, 1)];

pub(super) fn anti_knight(out: &mut Compiler) -> Result<(), Error> {
    for pair in pairs(&out.topology, &KNIGHT_MOVES) {
        out.add_group(RuleName::new("anti_knight", "a knight's move apart"), None, pair.into());
    }
    Ok(())
}

pub(super) fn anti_king(out: &mut Compiler) -> Result<(), Error> {
    for pair in pairs(&out.topology, &KING_MOVES) {
        out.add_group(RuleName::new("anti_king", "a king's move apart"), None, pair.into());
    }
    Ok(())
}

pub(super) fn non_consecutive(constraints: &[Constraint], out: &mut Compiler) -> Result<(), Error> {
    let rule = RuleName::new("non_consecutive", "neighbours without a dot are consecutive");
    relate_unmarked_neighbours(rule, Relation::NotConsecutive, &DOTS, constraints, out);
    Ok(())
}

pub(super) fn non_ratio(constraints: &[Constraint], out: &mut Compiler) -> Result<(), Error> {
    let rule = RuleName::new("non_ratio", "of neighbours without a dot, one is twice the other");
    relate_unmarked_neighbours(rule, Relation::NotDouble, &DOTS, constraints, out);
    Ok(())
}

pub(super) fn non_xv(constraints: &[Constraint], out: &mut Compiler) -> Result<(), Error> {
    let rule = RuleName::new("non_xv", "neighbours without an X or a V add up to 5 or 10");
    relate_unmarked_neighbours(rule, Relation::NotFiveOrTen, &[ConstraintKind::Xv], constraints, out);
    Ok(())
}

/// Demands a low, a middle and a high digit in every square of four cells. All squares share one automaton.
pub(super) fn global_entropy(out: &mut Compiler) -> Result<(), Error> {
    let max_digit = out.topology.max_digit();
    if !max_digit.is_multiple_of(3) {
        return Err(Error::rules(format!(
            "`global_entropy` splits the digits in thirds, and there are {max_digit}"
        )));
    }
    // A state has a bit for each third of the digits that has been seen.
    let step = |[seen, _]: State, _, digit: u8| {
        let third = usize::from(digit - 1) * 3 / max_digit;
        Some([seen | (1 << third), 0])
    };
    let reading = Reading { starts: &[[0, 0]], step: &step, accepts: &|[seen, _]| seen == 0b111 };
    let automaton = Arc::new(Automaton::new(reading, 4, out.topology.all_digits(), &out.allowance)?);

    let rule = RuleName::new("global_entropy", "a 2×2 square lacks a low, a middle or a high digit")
        .treated_as(Treatment::Thirds);
    let board = out.topology.extent();
    for [top_left, _] in pairs(&out.topology, &MOVE_OVER_A_CORNER) {
        let square = Rectangle { corner: board.cell(top_left), extent: Extent::square(2) };
        let cells: Vec<usize> = square.indices(board).collect();
        if cells.iter().all(|&cell| !out.topology.is_gap(cell)) {
            let primitives = vec![Primitive::Automaton(cells.clone(), automaton.clone())];
            out.add_condition(Condition::new(rule, None, cells, primitives));
        }
    }
    Ok(())
}

/// Puts a `relation` between each two cells that share a side, unless a constraint of one of the kinds `marks` joins
/// them.
fn relate_unmarked_neighbours(
    rule: RuleName,
    relation: Relation,
    marks: &[ConstraintKind],
    constraints: &[Constraint],
    out: &mut Compiler,
) {
    let extent = out.topology.extent();
    let mut marked = HashSet::new();
    for mark in constraints.iter().filter(|constraint| marks.contains(&constraint.rule)) {
        // Constraints are checked later, so a mark may have no cells, or cells off the board.
        let first = mark.cells.first().and_then(|&cell| extent.find(cell));
        let last = mark.cells.last().and_then(|&cell| extent.find(cell));
        if let (Some(first), Some(last)) = (first, last) {
            marked.insert([first, last]);
        }
    }
    for [a, b] in pairs(&out.topology, &MOVES_OVER_A_SIDE) {
        if !marked.contains(&[a, b]) && !marked.contains(&[b, a]) {
            out.add_condition(Condition::new(
                rule,
                None,
                vec![a, b],
                vec![Primitive::Pair([a, b], relation)],
            ));
        }
    }
}

/// All pairs of cells that one of the `moves` joins. Gaps are in none.
fn pairs(topology: &Topology, moves: &[(usize, isize)]) -> Vec<[usize; 2]> {
    let extent = topology.extent();
    let mut pairs = Vec::new();
    for from in topology.cells() {
        let Cell { row, col } = extent.cell(from);
        for &(down, across) in moves {
            if let Some(col) = col.checked_add_signed(across)
                && let Some(to) = extent.find(Cell { row: row + down, col })
                && !topology.is_gap(to)
            {
                pairs.push([from, to]);
            }
        }
    }
    pairs
}
