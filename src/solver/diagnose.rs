//! Questions about a puzzle that take many searches. If time runs out, no partial answer is given.

use super::engines::with_engine;
use super::search::{Engine, Found};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Candidate, Cell, Digits, Grid, order};
use crate::rules::CompiledRules;

/// Counts, up to `limit`, the solutions in which `cell` holds one of the `allowed` digits.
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
struct Seen {
    digits: Vec<Digits>,
}

impl Seen {
    fn in_solution(solution: &Grid, rules: &CompiledRules) -> Self {
        Self { digits: rules.candidates(solution) }
    }

    /// Searches for a solution in which `cell` holds one of the `wanted` digits, and notes all its digits. Returns
    /// whether there was one.
    fn look_for(
        &mut self,
        engine: &mut dyn Engine,
        cell: usize,
        wanted: Digits,
        budget: &Budget,
    ) -> Result<bool, OutOfTime> {
        let Some(solution) = ask(engine, cell, wanted, 1, budget)?.first else { return Ok(false) };
        for (cell, digit) in solution.entries() {
            self.digits[cell] |= Digits::only(digit);
        }
        Ok(true)
    }

    /// For each cell, the digits that it hasn't been seen with.
    fn unseen(&self) -> Vec<Digits> {
        self.digits.iter().map(|&Digits(bits)| Digits(!bits)).collect()
    }
}

/// The cells of those `claims` that no solution of `givens` bears out. A claim says that a cell holds one of some
/// digits, and `solution` is any solution.
pub fn impossible(
    claims: impl Iterator<Item = (usize, Digits)>,
    givens: &Grid,
    solution: &Grid,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Vec<usize>, OutOfTime> {
    with_engine(givens, rules, budget, |engine| {
        let mut seen = Seen::in_solution(solution, rules);
        let mut impossible = Vec::new();
        for (cell, digits) in claims {
            if !seen.digits[cell].meets(digits) && !seen.look_for(engine, cell, digits, budget)? {
                impossible.push(cell);
            }
        }
        Ok(impossible)
    })
}

/// A solution of `givens` that bears out each of the `claims` that can hold together with the earlier ones that it
/// bears out. `solution` is any solution.
pub fn solution_bearing_out(
    claims: impl Iterator<Item = (usize, Digits)>,
    givens: &Grid,
    mut solution: Grid,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Grid, OutOfTime> {
    with_engine(givens, rules, budget, |engine| {
        for (cell, digits) in claims {
            if !digits.contains(solution.cells()[cell]) {
                let Some(other) = ask(engine, cell, digits, 1, budget)?.first else { continue };
                solution = other;
            }
            engine.restrict(cell, digits);
        }
        Ok(solution)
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
        let mut seen = Seen::in_solution(solution, rules);
        let mut ambiguous = Vec::new();
        for cell in rules.blanks(grid) {
            let others = rules.all_digits() - seen.digits[cell];
            if seen.digits[cell].has_several() || seen.look_for(engine, cell, others, budget)? {
                ambiguous.push(grid.cell(cell));
            } else {
                engine.restrict(cell, seen.digits[cell]);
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
        let mut seen = Seen::in_solution(solution, rules);
        for cell in rules.blanks(grid) {
            loop {
                // A solution with many unseen digits spares the most searches.
                engine.favour(&seen.unseen());
                let others = rules.all_digits() - seen.digits[cell];
                if others.is_empty() || !seen.look_for(engine, cell, others, budget)? {
                    break;
                }
            }
            engine.restrict(cell, seen.digits[cell]);
        }
        Ok(seen.digits)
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
            // Each search finds another digit that gives a solution, and a second search counts the solutions.
            let mut untried = all - Digits::only(old);
            while let Some(solution) = ask(engine, cell, untried, 1, budget)?.first {
                let digit = solution.cells()[cell];
                untried -= Digits::only(digit);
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
