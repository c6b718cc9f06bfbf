//! Flags about every pair of cells that some move joins, or every square of four.

use std::collections::HashSet;
use std::sync::Arc;

use super::compiled::Compiler;
use super::condition::Condition;
use super::primitives::{Automaton, Primitive, Reading, Relation, State};
use super::{ConstraintKind, Rules};
use crate::error::Error;
use crate::model::{Cell, Extent, Rectangle, RuleName, Topology};

const DOTS: [ConstraintKind; 2] = [ConstraintKind::Difference, ConstraintKind::Ratio];

impl Rules {
    /// Whether taking a constraint away can only add solutions. It can't where that bares a side to a negative rule.
    pub(crate) fn is_monotonic(&self) -> bool {
        let has = |kinds: &[ConstraintKind]| {
            self.constraints.iter().any(|constraint| kinds.contains(&constraint.rule))
        };
        !((self.non_consecutive || self.non_ratio) && has(&DOTS) || self.non_xv && has(&[ConstraintKind::Xv]))
    }
}

pub(super) fn anti_knight(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    for pair in pairs(&out.topology, &[(1, -2), (1, 2), (2, -1), (2, 1)]) {
        out.group(RuleName::new("anti_knight", "a knight's move apart"), None, pair);
    }
    Ok(())
}

pub(super) fn anti_king(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    for pair in pairs(&out.topology, &[(0, 1), (1, -1), (1, 0), (1, 1)]) {
        out.group(RuleName::new("anti_king", "a king's move apart"), None, pair);
    }
    Ok(())
}

pub(super) fn non_consecutive(rules: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let rule = RuleName::new("non_consecutive", "neighbours without a dot are consecutive");
    unless_joined(rule, Relation::NotConsecutive, &DOTS, rules, out)
}

pub(super) fn non_ratio(rules: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let rule = RuleName::new("non_ratio", "of neighbours without a dot, one is twice the other");
    unless_joined(rule, Relation::NotDouble, &DOTS, rules, out)
}

pub(super) fn non_xv(rules: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let rule = RuleName::new("non_xv", "neighbours without an X or a V add up to 5 or 10");
    unless_joined(rule, Relation::NotFiveOrTen, &[ConstraintKind::Xv], rules, out)
}

pub(super) fn global_entropy(_: &Rules, out: &mut Compiler) -> Result<(), Error> {
    let (max_digit, board) = (out.topology.max_digit(), out.topology.extent());
    if !max_digit.is_multiple_of(3) {
        return Err(Error::rules(format!(
            "`global_entropy` splits the digits in thirds, and there are {max_digit}"
        )));
    }
    // A state has a bit for each third so far.
    let step =
        |[seen, _]: State, _, digit: u8| Some([seen | 1 << (usize::from(digit - 1) * 3 / max_digit), 0]);
    let reading = Reading { starts: &[[0, 0]], step: &step, accepts: &|[seen, _]| seen == 0b111 };
    let automaton = Arc::new(Automaton::new(reading, 4, out.topology.all_digits(), &out.allowance)?);
    for [corner, _] in pairs(&out.topology, &[(1, 1)]) {
        let cells = Vec::from_iter(
            Rectangle { corner: board.cell(corner), extent: Extent::square(2) }.indices(board),
        );
        if cells.iter().all(|&cell| !out.topology.is_gap(cell)) {
            let rule = RuleName::new("global_entropy", "a 2×2 square lacks a low, a middle or a high digit");
            let primitives = vec![Primitive::Automaton(cells.clone(), automaton.clone())];
            out.condition(Condition::new(rule, None, cells, primitives));
        }
    }
    Ok(())
}

/// Relates the cells that share a side, but for those that one of the `marks` joins.
fn unless_joined(
    rule: RuleName,
    relation: Relation,
    marks: &[ConstraintKind],
    rules: &Rules,
    out: &mut Compiler,
) -> Result<(), Error> {
    let extent = out.topology.extent();
    let ends = |cells: &[Cell]| Some([extent.find(*cells.first()?)?, extent.find(*cells.last()?)?]);
    let marked = rules.constraints.iter().filter(|constraint| marks.contains(&constraint.rule));
    let joined: HashSet<[usize; 2]> = marked.filter_map(|constraint| ends(&constraint.cells)).collect();
    for [a, b] in pairs(&out.topology, &[(0, 1), (1, 0)]) {
        if !joined.contains(&[a, b]) && !joined.contains(&[b, a]) {
            out.condition(Condition::new(rule, None, vec![a, b], vec![Primitive::Pair([a, b], relation)]));
        }
    }
    Ok(())
}

/// The cells that one of the `moves`, in rows down and columns across, joins.
fn pairs(topology: &Topology, moves: &[(usize, isize)]) -> Vec<[usize; 2]> {
    let extent = topology.extent();
    let pair = |from: usize, &(down, across): &(usize, isize)| {
        let Cell { row, col } = extent.cell(from);
        let to = extent.find(Cell { row: row + down, col: col.checked_add_signed(across)? })?;
        (!topology.is_gap(to)).then_some([from, to])
    };
    topology.cells().flat_map(|from| moves.iter().filter_map(move |step| pair(from, step))).collect()
}
