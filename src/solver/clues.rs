//! Which of a puzzle's givens, cages and constraints it could do without, and which have no solution together.

use super::{count, with_engine};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Grid, Source};
use crate::rules::{CompiledRules, Rules};

/// What a setter can take away. The board and the flags always stay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    Given(usize),
    Rule(Source),
}

/// A puzzle whose rules are known to be well-formed.
pub struct Clues<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub compiled: &'a CompiledRules,
    pub budget: &'a Budget,
}

impl Clues<'_> {
    fn all(&self) -> Vec<Clue> {
        let cages = (0..self.rules.cages.len()).map(Source::Cage);
        let rules = cages.chain((0..self.rules.constraints.len()).map(Source::Constraint)).map(Clue::Rule);
        self.grid.entries().map(|(cell, _)| Clue::Given(cell)).chain(rules).collect()
    }

    /// The solutions, up to a `limit`, of the puzzle that has only the `kept` clues.
    fn count(&self, kept: &[Clue], limit: u64) -> Result<u64, OutOfTime> {
        self.budget.check()?;
        let (mut grid, mut rules) =
            (Grid::new(self.grid.width(), vec![0; self.grid.cells().len()]), self.rules.clone());
        (rules.cages, rules.constraints) = Default::default();
        for clue in kept {
            match *clue {
                Clue::Given(cell) => grid.set(cell, self.grid.cells()[cell]),
                Clue::Rule(Source::Cage(index)) => rules.cages.push(self.rules.cages[index].clone()),
                Clue::Rule(Source::Constraint(index)) => {
                    rules.constraints.push(self.rules.constraints[index].clone())
                }
            }
        }
        // Fewer rules are as well-formed as all, so only time or memory can be lacking.
        let rules = rules.compile(grid.extent(), self.budget).map_err(|_| OutOfTime)?;
        let found = count(&grid, &rules, limit, self.budget);
        if found.out_of_time && found.count < limit { Err(OutOfTime) } else { Ok(found.count) }
    }

    /// Of a puzzle with one solution, those that could each go on its own and leave one.
    pub fn redundant(&self) -> Result<Vec<Clue>, OutOfTime> {
        let (all, mut spare) = (self.all(), Vec::new());
        for (place, &clue) in all.iter().enumerate() {
            let is_spare = match clue {
                Clue::Given(cell) => self.is_implied(cell)?,
                Clue::Rule(_) => self.count(&[&all[..place], &all[place + 1..]].concat(), 2)? == 1,
            };
            spare.extend(is_spare.then_some(clue));
        }
        Ok(spare)
    }

    /// Asking for another digit in the cell is quicker than counting.
    fn is_implied(&self, cell: usize) -> Result<bool, OutOfTime> {
        self.budget.check()?;
        let (mut opened, others) =
            (self.grid.clone(), self.compiled.all_digits() - Digits::only(self.grid.cells()[cell]));
        opened.set(cell, 0);
        let found =
            with_engine(&opened, self.compiled, self.budget, |engine| engine.search(Some((cell, others)), 1));
        if found.out_of_time && found.count == 0 { Err(OutOfTime) } else { Ok(found.count == 0) }
    }

    /// Of a puzzle with no solution, some that have none together, and have one without any single one of them.
    /// `suspects` are such as may have none, and are tried first.
    pub fn clash(&self, suspects: &[Clue]) -> Result<Vec<Clue>, OutOfTime> {
        let all = self.all();
        let start = if !suspects.is_empty() && self.count(suspects, 1)? == 0 { suspects } else { &all };
        let mut clash = self.narrow(&[], start, true)?;
        // Taking a dot away can forbid more, so what was needed may be spare once others have gone.
        if !self.rules.is_monotonic() {
            if self.count(&clash, 1)? > 0 {
                clash = start.into();
            }
            while let Some(smaller) = self.without_one(&clash)? {
                clash = smaller;
            }
        }
        Ok(all.into_iter().filter(|clue| clash.contains(clue)).collect())
    }

    /// Junker's QuickXplain: those of the `open` clues that `kept` needs in order to have no solution.
    fn narrow(&self, kept: &[Clue], open: &[Clue], has_grown: bool) -> Result<Vec<Clue>, OutOfTime> {
        if has_grown && self.count(kept, 1)? == 0 {
            return Ok(Vec::new());
        } else if open.len() <= 1 {
            return Ok(open.into());
        }
        let (first, second) = open.split_at(open.len() / 2);
        let of_second = self.narrow(&[kept, first].concat(), second, true)?;
        let of_first = self.narrow(&[kept, &of_second].concat(), first, !of_second.is_empty())?;
        Ok([of_first, of_second].concat())
    }

    fn without_one(&self, clash: &[Clue]) -> Result<Option<Vec<Clue>>, OutOfTime> {
        for place in 0..clash.len() {
            let smaller = [&clash[..place], &clash[place + 1..]].concat();
            if self.count(&smaller, 1)? == 0 {
                return Ok(Some(smaller));
            }
        }
        Ok(None)
    }
}
