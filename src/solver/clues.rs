//! Which of a puzzle's givens, cages and constraints it could do without, and which have no solution together.

use super::engines::{count, with_engine};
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
pub struct PuzzleClues<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub compiled: &'a CompiledRules,
    pub budget: &'a Budget,
}

impl PuzzleClues<'_> {
    /// Every clue: the givens, then the cages, then the constraints.
    fn all(&self) -> Vec<Clue> {
        let givens = self.grid.entries().map(|(cell, _)| Clue::Given(cell));
        let cages = (0..self.rules.cages.len()).map(|index| Clue::Rule(Source::Cage(index)));
        let constraints =
            (0..self.rules.constraints.len()).map(|index| Clue::Rule(Source::Constraint(index)));
        givens.chain(cages).chain(constraints).collect()
    }

    /// Counts the solutions, up to a `limit`, of the puzzle that has only the `kept` clues.
    fn count(&self, kept: &[Clue], limit: u64) -> Result<u64, OutOfTime> {
        self.budget.check()?;
        let mut grid = Grid::new(self.grid.width(), vec![0; self.grid.cells().len()]);
        let mut rules = Rules { cages: Vec::new(), constraints: Vec::new(), ..self.rules.clone() };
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

    fn is_unsolvable_with(&self, kept: &[Clue]) -> Result<bool, OutOfTime> {
        Ok(self.count(kept, 1)? == 0)
    }

    /// The clues that could each go on its own and leave the solution unique. The puzzle must have one solution.
    pub fn redundant(&self) -> Result<Vec<Clue>, OutOfTime> {
        let all = self.all();
        let mut spare = Vec::new();
        for (index, &clue) in all.iter().enumerate() {
            let is_spare = match clue {
                Clue::Given(cell) => self.is_implied(cell)?,
                Clue::Rule(_) => self.count(&all_but(&all, index), 2)? == 1,
            };
            if is_spare {
                spare.push(clue);
            }
        }
        Ok(spare)
    }

    /// Whether the other clues force the given in `cell`. Asking for another digit there is quicker than counting.
    fn is_implied(&self, cell: usize) -> Result<bool, OutOfTime> {
        self.budget.check()?;
        let others = self.compiled.all_digits() - Digits::only(self.grid.cells()[cell]);
        let mut opened = self.grid.clone();
        opened.set(cell, 0);
        let found =
            with_engine(&opened, self.compiled, self.budget, |engine| engine.search(Some((cell, others)), 1));
        if found.out_of_time && found.count == 0 { Err(OutOfTime) } else { Ok(found.count == 0) }
    }

    /// Some clues that have no solution together, but have one as soon as any of them goes. The puzzle must have no
    /// solution. If the `suspects` have none by themselves, the clash is sought among them.
    pub fn clash(&self, suspects: &[Clue]) -> Result<Vec<Clue>, OutOfTime> {
        let all = self.all();
        let suspects_clash = !suspects.is_empty() && self.is_unsolvable_with(suspects)?;
        let start = if suspects_clash { suspects } else { &all };
        let mut clash = self.narrow(&[], start, true)?;
        // Taking a dot away can forbid more, so what was needed may be spare once others have gone.
        if !self.rules.is_monotonic() {
            if !self.is_unsolvable_with(&clash)? {
                clash = start.into();
            }
            while let Some(smaller) = self.smaller_clash(&clash)? {
                clash = smaller;
            }
        }
        Ok(all.into_iter().filter(|clue| clash.contains(clue)).collect())
    }

    /// Finds those of the `open` clues that must be added to `kept` for there to be no solution, by halving them.
    /// This is Junker's QuickXplain. Unless `kept_has_grown`, the kept clues are known to have a solution.
    fn narrow(&self, kept: &[Clue], open: &[Clue], kept_has_grown: bool) -> Result<Vec<Clue>, OutOfTime> {
        if kept_has_grown && self.is_unsolvable_with(kept)? {
            return Ok(Vec::new());
        }
        if open.len() <= 1 {
            return Ok(open.into());
        }
        let (first, second) = open.split_at(open.len() / 2);
        let needed_of_second = self.narrow(&[kept, first].concat(), second, true)?;
        let needed_of_first =
            self.narrow(&[kept, &needed_of_second].concat(), first, !needed_of_second.is_empty())?;
        Ok([needed_of_first, needed_of_second].concat())
    }

    /// The `clash` without the first clue that it doesn't need, if it has such a clue.
    fn smaller_clash(&self, clash: &[Clue]) -> Result<Option<Vec<Clue>>, OutOfTime> {
        for index in 0..clash.len() {
            let smaller = all_but(clash, index);
            if self.is_unsolvable_with(&smaller)? {
                return Ok(Some(smaller));
            }
        }
        Ok(None)
    }
}

/// The `clues` without the one at `index`.
fn all_but(clues: &[Clue], index: usize) -> Vec<Clue> {
    [&clues[..index], &clues[index + 1..]].concat()
}
