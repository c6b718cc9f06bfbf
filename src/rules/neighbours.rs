//! Flags about every pair of cells that some move joins.

use std::collections::HashSet;

use super::compiled::Compiler;
use super::condition::Condition;
use super::primitives::{Primitive, Relation};
use super::{ConstraintKind, Rules};
use crate::error::Error;
use crate::model::{Cell, RuleName, Topology};

const DOTS: [ConstraintKind; 2] = [ConstraintKind::Difference, ConstraintKind::Ratio];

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
