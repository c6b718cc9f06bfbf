//! What the generator asks of the engines.

use super::general::General;
use super::search::{Engine, Found, Order, Search, Stop, Tree};
use super::{with_engine, with_general_engine};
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

/// The same for one that has the digits of a `grid`, if so many `guesses` find it. Unlike a time limit, they are
/// spent alike on every machine.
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
    Ok(matches!(tree.descend(Order::Fastest, guesses, budget)?, Stop::Solved).then(|| tree.solution()))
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

/// A solution within the `candidates` that differs from `solution` in one of the `cells`, and in few others. With
/// `guesses`, it gives up on a cell after so many.
pub fn rival(
    candidates: Vec<Digits>,
    (solution, cells): (&Grid, &[usize]),
    guesses: Option<usize>,
    rules: &CompiledRules,
    budget: &Budget,
) -> Result<Rival, OutOfTime> {
    let own = rules.candidates(solution);
    let mut search =
        Search::new(General::new(candidates, rules, rules.network(budget)?, budget), rules, budget);
    search.favour(&own);
    for &cell in cells {
        budget.check()?;
        let trial = Some((cell, rules.all_digits() - own[cell]));
        match guesses.map(|guesses| search.glance(trial, guesses)).transpose()? {
            Some(Rival::None) => {}
            Some(rival) => return Ok(rival),
            None => match search.search(trial, 1) {
                Found { first: Some(other), .. } => return Ok(Rival::Found(other)),
                Found { out_of_time: true, .. } => return Err(OutOfTime),
                Found { .. } => {}
            },
        }
        search.restrict(cell, own[cell]);
    }
    Ok(Rival::None)
}

impl<T: Tree> Search<'_, T> {
    fn glance(&mut self, trial: Option<(usize, Digits)>, guesses: usize) -> Result<Rival, OutOfTime> {
        self.tree.restart(trial);
        Ok(match self.tree.descend(Order::Fastest, guesses, self.budget)? {
            Stop::Solved => Rival::Found(self.tree.solution()),
            Stop::Exhausted => Rival::None,
            Stop::Stalled => Rival::Undecided,
        })
    }
}
