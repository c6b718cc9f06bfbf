//! A puzzle in the making: a full grid, and which of its digits and of the proposals on it are kept.

use super::goal::{Goal, HOPELESS, Verdict};
use super::variant::Clues;
use super::{Made, Random, Variant};
use crate::error::Error;
use crate::logic::{Board, Progress, Rating, Repertoire, reasoner};
use crate::model::{Grid, order};
use crate::rules::{Constraint, Rules};
use crate::solver;

/// So many changes in a row may bring a near miss no nearer, before another full grid is tried.
const PATIENCE: usize = 12;

/// Constraints that the symmetry binds together.
#[derive(Clone)]
pub struct Proposed {
    pub variant: Variant,
    pub constraints: Vec<Constraint>,
}

/// What is taken away or put back in one piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    Givens([usize; 2]),
    Proposed(usize),
}

#[derive(Clone)]
pub struct Draft<'a> {
    pub goal: &'a Goal<'a>,
    pub solution: &'a Grid,
    pub grid: Grid,
    /// Those that stay.
    pub fixed: Rules,
    proposals: Vec<Proposed>,
    is_kept: Vec<bool>,
    /// The cells that are filled together.
    pub pairs: Vec<[usize; 2]>,
}

impl<'a> Draft<'a> {
    /// With all clues.
    pub fn new(goal: &'a Goal, fixed: Rules, solution: &'a Grid, proposals: Vec<Proposed>) -> Self {
        let mut pairs = goal.recipe.symmetry.pairs(solution.width());
        pairs.retain(|pair| solution.cells()[pair[0]] != 0);
        Self {
            goal,
            solution,
            grid: solution.clone(),
            fixed,
            is_kept: vec![true; proposals.len()],
            proposals,
            pairs,
        }
    }

    fn kept(&self) -> impl Iterator<Item = &Proposed> {
        self.proposals
            .iter()
            .zip(&self.is_kept)
            .filter_map(|(proposed, &is_kept)| is_kept.then_some(proposed))
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.fixed.clone();
        rules.constraints.extend(self.kept().flat_map(|proposed| proposed.constraints.iter().cloned()));
        let drawn = &mut rules.constraints[self.goal.recipe.rules.constraints.len()..];
        order::sort_by_key(drawn, |each| (each.rule as u8, each.cells[0].row, each.cells[0].col));
        rules
    }

    /// Those that it has, or those that it lacks: the givens, and the proposals.
    fn clues(&self, are_kept: bool) -> [Vec<Clue>; 2] {
        let givens = self.pairs.iter().filter(|pair| (self.grid.cells()[pair[0]] != 0) == are_kept);
        let proposals = (0..self.is_kept.len()).filter(|&index| self.is_kept[index] == are_kept);
        [givens.copied().map(Clue::Givens).collect(), proposals.map(Clue::Proposed).collect()]
    }

    /// Whether there is any that could be taken away.
    pub fn has_clues(&self) -> bool {
        self.clues(true).iter().any(|clues| !clues.is_empty())
    }

    pub fn set(&mut self, clue: Clue, is_kept: bool) {
        match clue {
            Clue::Givens(pair) => pair
                .iter()
                .for_each(|&cell| self.grid.set(cell, if is_kept { self.solution.cells()[cell] } else { 0 })),
            Clue::Proposed(index) => self.is_kept[index] = is_kept,
        }
    }

    /// The hardest that taking a clue away may make it. A diabolical puzzle loses every clue that its one solution
    /// doesn't need, except where nearly all such puzzles are above the ceiling.
    fn limit(&self) -> Rating {
        let (recipe, own) = (self.goal.recipe, &self.goal.recipe.rules);
        let is_tame = recipe.size <= 9
            && !recipe.fixed_rules().anti_knight
            && own.constraints.is_empty()
            && own.cages.is_empty();
        match *recipe.ratings.end() {
            Rating(120..) if is_tame && !recipe.makes_clues() => Rating::UNLIMITED,
            _ => self.goal.ceiling,
        }
    }

    /// Takes away each clue that it can do without: the givens before the proposals, and the `newest` last of all.
    pub fn thin(&mut self, newest: &[Clue], random: &mut Random) -> Result<(), Error> {
        let mut kept = self.clues(true);
        for clues in &mut kept {
            clues.retain(|clue| !newest.contains(clue));
            random.shuffle(clues);
        }
        let (givens, proposals): (Vec<Clue>, _) =
            newest.iter().partition(|clue| matches!(clue, Clue::Givens(_)));
        self.thin_givens(&kept[0])?;
        self.thin_proposals(&kept[1])?;
        self.thin_givens(&givens)?;
        self.thin_proposals(&proposals)
    }

    /// Tries the more `clues` at once the more often that has worked.
    fn drop_spare(
        &mut self,
        mut clues: &[Clue],
        is_spare: impl Fn(&Self, &[Clue]) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let (mut streak, mut count) = (0, 1);
        while !clues.is_empty() {
            self.goal.budget.check()?;
            let (some, rest) = clues.split_at(count.min(clues.len()));
            some.iter().for_each(|&clue| self.set(clue, false));
            if is_spare(self, some)? {
                (streak, clues) = (streak + some.len(), rest);
            } else {
                some.iter().for_each(|&clue| self.set(clue, true));
                (streak, clues) = (0, if some.len() == 1 { rest } else { clues });
            }
            count = 1 + streak / 3;
        }
        Ok(())
    }

    pub fn thin_givens(&mut self, clues: &[Clue]) -> Result<(), Error> {
        if clues.is_empty() {
            return Ok(());
        }
        let (Goal { recipe, budget, .. }, limit) = (self.goal, self.limit());
        let rules = self.rules().compile(recipe.extent(), budget)?;
        let logic = reasoner(&rules, Repertoire::Seeds, budget)?;
        self.drop_spare(clues, |draft @ Self { grid, solution, .. }, gone| {
            let cells = draft.cells_of(gone);
            Ok(grid.filled() >= *recipe.clue_bounds().start()
                && match rules.is_classic() && limit == Rating::UNLIMITED {
                    true => solver::is_still_unique(grid, solution, &cells, budget)?,
                    false => logic.progress(Board::new(grid, solution), &cells, limit)?.is_done(),
                })
        })
    }

    fn thin_proposals(&mut self, clues: &[Clue]) -> Result<(), Error> {
        self.drop_spare(clues, |draft, gone| {
            let may_go = !draft.may_be_idle() || draft.missing_constraints() == 0;
            Ok(may_go && draft.progress(&draft.cells_of(gone))?.is_done())
        })
    }

    /// If steps fill these without the `clues`, the rest follows as it did with them.
    fn cells_of(&self, clues: &[Clue]) -> Vec<usize> {
        let of_clue = |clue: &Clue| match *clue {
            Clue::Givens(pair) => Vec::from(pair),
            Clue::Proposed(index) => {
                let cells = self.proposals[index].constraints.iter().flat_map(|constraint| &constraint.cells);
                cells.map(|&cell| self.grid.extent().index(cell)).collect()
            }
        };
        clues.iter().flat_map(of_clue).collect()
    }

    /// Beside other clues a variant may be needed nowhere, and yet it was asked for.
    fn may_be_idle(&self) -> bool {
        let recipe = self.goal.recipe;
        let drawn =
            recipe.variants.iter().filter(|variant| variant.has_cages() || !variant.kinds().is_empty());
        drawn.count() > 1
            || !recipe.rules.constraints.is_empty()
            || !recipe.rules.cages.is_empty()
            || recipe.clues.is_some()
    }

    /// How many more it would take for each variant to show.
    fn missing_constraints(&self) -> usize {
        let recipe = self.goal.recipe;
        let fewest = if self.may_be_idle() { 1 } else { recipe.size / 2 };
        let missing = |&variant: &Variant| {
            let own = self.kept().filter(|proposed| proposed.variant == variant);
            fewest.saturating_sub(own.map(|proposed| proposed.constraints.len()).sum())
        };
        recipe.variants.iter().filter(|variant| matches!(variant.clues(), Clues::Some(_))).map(missing).sum()
    }

    /// How far steps within its limit come in filling the `goals`.
    pub fn progress(&self, goals: &[usize]) -> Result<Progress, Error> {
        let rules = self.rules().compile(self.grid.extent(), self.goal.budget)?;
        let board = Board::new(&self.grid, self.solution);
        Ok(reasoner(&rules, Repertoire::Seeds, self.goal.budget)?.progress(board, goals, self.limit())?)
    }

    /// For one that has one solution.
    pub fn judge(&self) -> Result<Verdict, Error> {
        let (rules, filled, bounds) = (self.rules(), self.grid.filled(), self.goal.recipe.clue_bounds());
        let shortfall =
            filled.abs_diff(filled.clamp(*bounds.start(), *bounds.end())) + self.missing_constraints();
        let compiled = rules.compile(self.grid.extent(), self.goal.budget)?;
        Ok(self.goal.judge(Board::new(&self.grid, self.solution), (&rules, &compiled), shortfall)?)
    }

    /// Puts a few clues back so that others can go, and goes on from there unless that was for the worse.
    pub fn steer(mut self, random: &mut Random) -> Result<Option<Made>, Error> {
        let (mut next, mut best, mut failures) = (self.clone(), HOPELESS, 0);
        // Cages are no longer the point once digits are given beside them.
        let takes_givens =
            self.grid.filled() > 0 || !self.goal.recipe.variants.iter().any(|variant| variant.has_cages());
        while failures < PATIENCE {
            match next.judge()? {
                Verdict::Met(made) => return Ok(Some(*made)),
                Verdict::Missed(score) if score < best => failures += 1,
                Verdict::Missed(score) => {
                    failures = if score > best { 0 } else { failures + 1 };
                    (self, best) = (next, score);
                }
            }
            let [givens, proposals] = self.clues(false);
            let mut newest = Vec::new();
            for _ in 0..2 + self.pairs.len() / 60 + random.below(2) {
                let is_given = takes_givens && (proposals.is_empty() || random.below(4) == 0);
                newest.extend(
                    random
                        .pick(if is_given { &givens } else { &proposals })
                        .filter(|clue| !newest.contains(clue)),
                );
            }
            // With no clue left to trade them for, more could only make it easier.
            let is_bare = !self.has_clues() && !self.may_be_idle();
            if newest.is_empty() || is_bare {
                break;
            }
            next = self.clone();
            newest.iter().for_each(|&clue| next.set(clue, true));
            next.thin(&newest, random)?;
        }
        Ok(None)
    }
}
