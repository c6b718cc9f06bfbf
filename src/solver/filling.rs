//! What the generator asks of the engines.

use super::engines::{with_engine, with_general_engine};
use super::general::General;
use super::handover::Handover;
use super::search::{Engine, Order, Stop, Tree, Trial};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid};
use crate::rules::CompiledRules;

/// A full grid that has the `favoured` digits where that comes easily, if any keeps the rules.
pub fn solution_near(
    favoured: &[Digits],
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Option<Grid>, OutOfTime> {
    let all = rules.all_digits();
    with_general_engine(vec![all; favoured.len()], rules, budget, |engine| {
        engine.favour(favoured);
        let found = engine.search(None, 1);
        if found.out_of_time { Err(OutOfTime) } else { Ok(found.first) }
    })
}

/// A solution of `grid` that has the `favoured` digits where that comes easily, if so many `guesses` find one. Unlike
/// a time limit, guesses are spent alike on every machine.
pub fn quick_solution(
    grid: &Grid,
    favoured: &[Digits],
    guesses: usize,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Option<Grid>, OutOfTime> {
    let mut tree = General::new(rules.candidates(grid), rules, rules.network(budget)?, budget);
    tree.favour(favoured);
    tree.restart(None);
    match tree.descend(Order::Fastest, guesses, budget)? {
        Stop::Solved => Ok(Some(tree.solution())),
        Stop::Exhausted | Stop::Stalled => Ok(None),
    }
}

/// The candidates that are left without a guess. Where that shows a contradiction, there may be none.
pub fn propagated(grid: &Grid, rules: &CompiledRules, budget: &Budget) -> Vec<Digits> {
    with_engine(grid, rules, budget, |engine| engine.root())
}

/// What a search for a second solution comes to.
pub enum Rival {
    Found(Grid),
    None,
    Undecided,
}

/// Looks for a solution within the `candidates` that differs from `solution` in one of the `cells`, and in few
/// others. With `guesses`, it gives up once a cell has taken so many.
pub fn rival(
    candidates: Vec<Digits>,
    solution: &Grid,
    cells: &[usize],
    guesses: Option<usize>,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Rival, OutOfTime> {
    let known = rules.candidates(solution);
    let mut search = Handover::new(candidates, rules, budget)?;
    search.favour(&known);
    for &cell in cells {
        budget.check()?;
        let other_digit = Some((cell, rules.all_digits() - known[cell]));
        let rival = match guesses {
            Some(guesses) => search.rival_within(other_digit, guesses)?,
            None => search.any_rival(other_digit)?,
        };
        match rival {
            Rival::None => search.restrict(cell, known[cell]),
            Rival::Found(_) | Rival::Undecided => return Ok(rival),
        }
    }
    Ok(Rival::None)
}

impl Handover<'_> {
    /// Searches for a solution under a `trial` by backtracking alone, and gives up after so many `guesses`.
    fn rival_within(&mut self, trial: Trial, guesses: usize) -> Result<Rival, OutOfTime> {
        let tree = &mut self.scalar.tree;
        tree.restart(trial);
        Ok(match tree.descend(Order::Fastest, guesses, self.scalar.budget)? {
            Stop::Solved => Rival::Found(tree.solution()),
            Stop::Exhausted => Rival::None,
            Stop::Stalled => Rival::Undecided,
        })
    }

    /// Searches for a solution under a `trial` for as long as the budget lasts.
    fn any_rival(&mut self, trial: Trial) -> Result<Rival, OutOfTime> {
        let found = self.search(trial, 1);
        match found.first {
            Some(solution) => Ok(Rival::Found(solution)),
            None if found.out_of_time => Err(OutOfTime),
            None => Ok(Rival::None),
        }
    }
}
