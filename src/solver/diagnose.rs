//! Questions about a puzzle that take many searches. Each list is whole, or there is none.

use super::{Engine, Found, with_engine};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Candidate, Cell, Digits, Grid, order};
use crate::rules::CompiledRules;

fn ask(
    engine: &mut dyn Engine,
    cell: usize,
    allowed: Digits,
    limit: u64,
    budget: &Budget,
) -> Result<Found, OutOfTime> {
    budget.check()?;
    let found = engine.search(Some((cell, allowed)), limit);
    if found.out_of_time { Err(OutOfTime) } else { Ok(found) }
}

/// The digits of each cell in the solutions met so far, each of which spares a search.
struct Seen(Vec<Digits>);

impl Seen {
    /// Returns whether there was a solution to add.
    fn add(&mut self, found: Found) -> bool {
        let Some(solution) = found.first else { return false };
        solution.entries().for_each(|(cell, digit)| self.0[cell] |= Digits::only(digit));
        true
    }
}

/// The cells of those `claims` that no solution of `givens` bears out. `solution` is one of them.
pub fn impossible(
    claims: impl Iterator<Item = (usize, Digits)>,
    givens: &Grid,
    solution: &Grid,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Vec<usize>, OutOfTime> {
    with_engine(givens, rules, budget, |engine| {
        let mut seen = Seen(rules.candidates(solution));
        let mut impossible = Vec::new();
        for (cell, digits) in claims {
            if !seen.0[cell].meets(digits) && !seen.add(ask(engine, cell, digits, 1, budget)?) {
                impossible.push(cell);
            }
        }
        Ok(impossible)
    })
}

/// The cells that differ between the solutions of `grid`, of which `solution` is one.
pub fn ambiguous_cells(
    grid: &Grid,
    solution: &Grid,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Vec<Cell>, OutOfTime> {
    with_engine(grid, rules, budget, |engine| {
        let mut seen = Seen(rules.candidates(solution));
        let mut ambiguous = Vec::new();
        for cell in rules.blanks(grid) {
            let others = rules.all_digits() - seen.0[cell];
            if seen.0[cell].has_several() || seen.add(ask(engine, cell, others, 1, budget)?) {
                ambiguous.push(grid.cell(cell));
            } else {
                engine.restrict(cell, seen.0[cell]);
            }
        }
        Ok(ambiguous)
    })
}

/// The digits that each cell has in some solution of `grid`, of which `solution` is one.
pub fn candidates(
    grid: &Grid,
    solution: &Grid,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Vec<Digits>, OutOfTime> {
    with_engine(grid, rules, budget, |engine| {
        let mut seen = Seen(rules.candidates(solution));
        for cell in rules.blanks(grid) {
            loop {
                engine.favour(&seen.0.iter().map(|&seen| Digits(!seen.0)).collect::<Vec<_>>());
                let others = rules.all_digits() - seen.0[cell];
                if others.is_empty() || !seen.add(ask(engine, cell, others, 1, budget)?) {
                    break;
                }
            }
            engine.restrict(cell, seen.0[cell]);
        }
        Ok(seen.0)
    })
}

/// Every change of one filled cell of an unsolvable `grid` that leaves exactly one solution.
pub fn repairs(grid: &Grid, rules: &CompiledRules, budget: &Budget) -> Result<Vec<Candidate>, OutOfTime> {
    let all = rules.all_digits();
    let conflicts = rules.conflicts(grid, budget)?;
    let mut repairs = Vec::new();
    for (cell, old) in grid.entries() {
        // A change can only mend the conflicts that its cell is part of.
        if !conflicts.iter().all(|conflict| conflict.cells.contains(&grid.cell(cell))) {
            continue;
        }
        let mut opened = grid.clone();
        opened.set(cell, 0);
        with_engine(&opened, rules, budget, |engine| {
            let mut left = all - Digits::only(old);
            while let Some(solution) = ask(engine, cell, left, 1, budget)?.first {
                let digit = solution.cells()[cell];
                left -= Digits::only(digit);
                if ask(engine, cell, Digits::only(digit), 2, budget)?.count == 1 {
                    repairs.push(grid.extent().candidate(cell, digit));
                }
            }
            Ok(())
        })?;
    }
    order::sort(&mut repairs);
    Ok(repairs)
}

/// Whether a classic puzzle whose one solution was `solution` has no other now that `emptied` are blank.
///
/// Another would differ in one of those cells, and asking for that is quicker than counting.
pub fn is_still_unique(
    grid: &Grid,
    solution: &Grid,
    emptied: &[usize],
    budget: &Budget,
) -> Result<bool, OutOfTime> {
    with_engine(grid, CompiledRules::classic(), budget, |engine| {
        for &cell in emptied {
            let digit = solution.cells()[cell];
            if ask(engine, cell, Digits::up_to(9) - Digits::only(digit), 1, budget)?.count > 0 {
                return Ok(false);
            }
            engine.restrict(cell, Digits::only(digit));
        }
        Ok(true)
    })
}
