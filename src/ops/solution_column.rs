//! Checking a solution that comes with its puzzle.

use crate::budget::{Budget, OutOfTime};
use crate::format::{Carried, KeptRecord, Notation, Puzzle, Value, read_puzzle};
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

/// Reads a column of a record as a puzzle. `None` if it is none, or has another `extent`.
pub fn puzzle_in(column: &Carried, extent: Extent, notation: &Notation, budget: &Budget) -> Option<Puzzle> {
    let text = column.text();
    let puzzle =
        read_puzzle(&Value::Word(String::from_utf8_lossy(&text)), "solution", notation, budget).ok()?;
    if puzzle.grid().extent() == extent { Some(puzzle) } else { None }
}

/// Whether a record's solution column is a solution of its puzzle. `None` if the record has no such column, or
/// time ran out.
///
/// If a solution is `known` and the column spells just that, the column need not be parsed.
pub fn column_matches(
    source: KeptRecord,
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
        // Reading also fails when time runs out, which says nothing against the column.
        None if budget.check().is_err() => None,
        None => Some(false),
    }
}

/// Whether `text` is exactly these `digits`, a character for each.
fn spells(text: &[u8], digits: &[u8]) -> bool {
    if text.len() != digits.len() {
        return false;
    }
    // The loop has no early exit, so that the compiler compares many digits at once.
    let mut all_match = true;
    for (digit, byte) in digits.iter().zip(text) {
        all_match &= b'0' + digit == *byte;
    }
    all_match
}
