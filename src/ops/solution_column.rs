//! Checking a solution that comes with its puzzle.

use crate::budget::{Budget, OutOfTime};
use crate::format::{Carried, Notation, Puzzle, Source, Value, read_puzzle};
use crate::model::{Extent, Grid};
use crate::rules::CompiledRules;

/// Whether a `stated` grid is full, and keeps the digits of the `puzzle` and every rule.
pub fn is_solution(
    stated: &Grid,
    puzzle: &[u8],
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<bool, OutOfTime> {
    let fits = stated.extent() == rules.extent() && rules.check(stated).is_ok();
    if !fits || rules.blanks(stated).next().is_some() {
        return Ok(false);
    }
    let keeps_givens = stated.cells().iter().zip(puzzle).all(|(&digit, &given)| given == 0 || given == digit);
    Ok(keeps_givens && rules.conflicts(stated, budget)?.is_empty())
}

/// Reads a carried column as a puzzle of that `extent`.
pub fn puzzle_in(column: &Carried, extent: Extent, notation: &Notation, budget: &Budget) -> Option<Puzzle> {
    let text = column.text();
    let puzzle =
        read_puzzle(&Value::Word(String::from_utf8_lossy(&text)), "solution", notation, budget).ok()?;
    Some(puzzle).filter(|puzzle| puzzle.grid().extent() == extent)
}

/// Whether a record's solution column is a solution of its puzzle. One may be `known` already.
/// `None` if the record has no such column, or time ran out.
pub fn column_matches(
    source: Source,
    puzzle: &[u8],
    known: Option<&[u8]>,
    rules: &CompiledRules,
    notation: &Notation,
    budget: &dyn Fn() -> Budget,
) -> Option<bool> {
    let column = source.solution()?;
    if !notation.has_symbols() && known.is_some_and(|known| spells(&column.text(), known)) {
        return Some(true);
    }
    let budget = budget();
    match puzzle_in(&column, rules.extent(), notation, &budget) {
        Some(stated) => is_solution(stated.grid(), puzzle, rules, &budget).ok(),
        None => budget.check().ok().map(|()| false),
    }
}

/// It has no early exit, so that the compiler compares many digits at once.
fn spells(text: &[u8], digits: &[u8]) -> bool {
    text.len() == digits.len()
        && digits.iter().zip(text).fold(true, |all, (digit, byte)| all & (b'0' + digit == *byte))
}
