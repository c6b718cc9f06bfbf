//! A puzzle in the making: a full grid, and which of its digits and of the proposals on it are kept.

use super::goal::{Goal, GoalVerdict};
use super::idle_lines::IdleLines;
use super::random::Random;
use super::variant::{CluePlan, Variant};
use crate::error::Error;
use crate::logic::{Board, Difficulty, Limit, Progress, Rating, Repertoire, reasoner};
use crate::model::{Grid, order};
use crate::rules::look::Look;
use crate::rules::{Constraint, Rules};
use crate::solver;

/// A recipe that allows this rating sets no real upper bound.
const OPEN_ENDED: Rating = Rating(120);

/// Constraints that the symmetry binds together, so that they are kept or dropped as one.
#[derive(Clone)]
pub struct Proposed {
    pub variant: Variant,
    pub constraints: Vec<Constraint>,
}

/// What is taken away or put back in one piece.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DraftClue {
    /// The digits of a cell and of its image.
    Givens([usize; 2]),
    /// One of the draft's proposals, by its index.
    Proposed(usize),
}

/// Some clues, sorted by kind.
pub struct CluesByKind {
    pub givens: Vec<DraftClue>,
    pub proposals: Vec<DraftClue>,
}

#[derive(Clone)]
pub struct Draft<'a> {
    pub goal: &'a Goal<'a>,
    pub solution: &'a Grid,
    /// The givens that are kept.
    pub grid: Grid,
    /// The rules that are never taken away.
    pub fixed: Rules,
    proposals: Vec<Proposed>,
    /// For each proposal, whether the puzzle has it.
    is_kept: Vec<bool>,
    /// The pairs of cells that may be filled or emptied, each a cell and its image.
    pub pairs: Vec<[usize; 2]>,
    /// The hardest that thinning may make the puzzle.
    pub thinning_ceiling: Rating,
}

impl<'a> Draft<'a> {
    /// A draft that has every digit of the `solution` and all the `proposals`.
    pub fn new(goal: &'a Goal, fixed: Rules, solution: &'a Grid, proposals: Vec<Proposed>) -> Self {
        let mut pairs = goal.recipe.symmetry.pairs(solution.width());
        // The gaps between a Samurai's grids have no digits.
        pairs.retain(|pair| solution.cells()[pair[0]] != 0);
        let is_kept = vec![true; proposals.len()];
        Self {
            goal,
            solution,
            grid: solution.clone(),
            fixed,
            proposals,
            is_kept,
            pairs,
            thinning_ceiling: first_ceiling(goal),
        }
    }

    fn kept_proposals(&self) -> impl Iterator<Item = &Proposed> {
        (0..self.proposals.len()).filter(|&index| self.is_kept[index]).map(|index| &self.proposals[index])
    }

    /// The puzzle's rules as they stand. The caller's constraints come first, and the drawn ones follow by kind and
    /// in reading order.
    pub fn rules(&self) -> Rules {
        let mut rules = self.fixed.clone();
        for proposed in self.kept_proposals() {
            rules.constraints.extend_from_slice(&proposed.constraints);
        }
        let drawn = &mut rules.constraints[self.goal.recipe.rules.constraints.len()..];
        order::sort_by_key(drawn, |each| (each.rule as u8, each.cells[0].row, each.cells[0].col));
        rules
    }

    /// The clues that the puzzle has if `are_kept`, and otherwise those that it lacks.
    pub fn clues(&self, are_kept: bool) -> CluesByKind {
        let givens = self.pairs.iter().filter(|&&pair| is_filled(&self.grid, pair) == are_kept);
        let proposals = (0..self.is_kept.len()).filter(|&index| self.is_kept[index] == are_kept);
        CluesByKind {
            givens: givens.copied().map(DraftClue::Givens).collect(),
            proposals: proposals.map(DraftClue::Proposed).collect(),
        }
    }

    /// Whether the puzzle has any clue that could be taken away.
    pub fn has_clues(&self) -> bool {
        let kept = self.clues(true);
        !kept.givens.is_empty() || !kept.proposals.is_empty()
    }

    pub fn put_back(&mut self, clue: DraftClue) {
        match clue {
            DraftClue::Givens(pair) => {
                for cell in pair {
                    self.grid.set(cell, self.solution.cells()[cell]);
                }
            }
            DraftClue::Proposed(index) => self.is_kept[index] = true,
        }
    }

    pub fn take_away(&mut self, clue: DraftClue) {
        match clue {
            DraftClue::Givens(pair) => {
                for cell in pair {
                    self.grid.set(cell, 0);
                }
            }
            DraftClue::Proposed(index) => self.is_kept[index] = false,
        }
    }

    /// Takes away each clue that the puzzle can do without, in random order: the givens before the proposals, and
    /// the `newest` last of all.
    pub fn thin(&mut self, newest: &[DraftClue], random: &mut Random) -> Result<(), Error> {
        let mut older = self.clues(true);
        for clues in [&mut older.givens, &mut older.proposals] {
            clues.retain(|clue| !newest.contains(clue));
            random.shuffle(clues);
        }
        let (newest_givens, newest_proposals): (Vec<DraftClue>, Vec<DraftClue>) =
            newest.iter().partition(|clue| matches!(clue, DraftClue::Givens(_)));
        self.thin_givens(&older.givens)?;
        self.thin_proposals(&older.proposals)?;
        self.thin_givens(&newest_givens)?;
        self.thin_proposals(&newest_proposals)
    }

    /// Takes away those of the `untried` clues that are spare. `are_spare` gets the draft without some clues, and
    /// those clues.
    ///
    /// The longer the streak of spare clues, the more are tried at once. If several can't go together, they are
    /// tried again, starting with one alone.
    fn drop_spare(
        &mut self,
        mut untried: &[DraftClue],
        are_spare: impl Fn(&Self, &[DraftClue]) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let mut streak = 0;
        while !untried.is_empty() {
            self.goal.budget.check()?;
            let at_once = untried.len().min(1 + streak / 3);
            let (tried, rest) = untried.split_at(at_once);
            for &clue in tried {
                self.take_away(clue);
            }
            if are_spare(self, tried)? {
                streak += at_once;
                untried = rest;
                continue;
            }
            for &clue in tried {
                self.put_back(clue);
            }
            streak = 0;
            if at_once == 1 {
                untried = rest;
            }
        }
        Ok(())
    }

    /// Takes away those of the `givens` that the puzzle can do without, down to the fewest that the recipe allows.
    pub fn thin_givens(&mut self, givens: &[DraftClue]) -> Result<(), Error> {
        if givens.is_empty() {
            return Ok(());
        }
        let Goal { recipe, budget, .. } = self.goal;
        let limit = self.thinning_ceiling;
        let rules = self.rules().compile(recipe.extent(), budget)?;
        let logic = reasoner(&rules, Repertoire::Ratings, budget)?;
        let only_needs_uniqueness = rules.is_classic() && limit == Rating::UNLIMITED;
        self.drop_spare(givens, |draft, gone| {
            if draft.grid.filled() < recipe.fewest_givens() {
                return Ok(false);
            }
            let emptied = draft.cells_of(gone);
            if only_needs_uniqueness {
                return Ok(solver::is_still_unique(&draft.grid, draft.solution, &emptied, budget)?);
            }
            Ok(logic.progress(Board::new(&draft.grid, draft.solution), &emptied, limit.into())?.is_done())
        })
    }

    /// Takes away those of the `proposals` that the puzzle can do without. Where a variant may be idle, enough stay
    /// for it to show.
    fn thin_proposals(&mut self, proposals: &[DraftClue]) -> Result<(), Error> {
        self.drop_spare(proposals, |draft, gone| {
            if draft.goal.recipe.variant_may_be_idle() && draft.missing_constraints() > 0 {
                return Ok(false);
            }
            Ok(draft.progress(&draft.cells_of(gone), draft.thinning_ceiling.into())?.is_done())
        })
    }

    /// The cells that some `clues` are about. If steps fill these without the clues, the rest of the puzzle follows
    /// as it did with them.
    pub fn cells_of(&self, clues: &[DraftClue]) -> Vec<usize> {
        let extent = self.grid.extent();
        let mut cells = Vec::new();
        for &clue in clues {
            match clue {
                DraftClue::Givens(pair) => cells.extend(pair),
                DraftClue::Proposed(index) => {
                    for constraint in &self.proposals[index].constraints {
                        cells.extend(constraint.cells.iter().map(|&cell| extent.index(cell)));
                    }
                }
            }
        }
        cells
    }

    /// How many more constraints it would take for each variant that was asked for to show in the puzzle.
    pub fn missing_constraints(&self) -> usize {
        let recipe = self.goal.recipe;
        let fewest = if recipe.variant_may_be_idle() { 1 } else { recipe.size / 2 };
        let mut missing = 0;
        for &variant in &recipe.variants {
            if matches!(variant.clues(), CluePlan::Few(_) | CluePlan::Chains(_)) {
                let of_variant = self.kept_proposals().filter(|proposed| proposed.variant == variant);
                let count = of_variant.map(|proposed| proposed.constraints.len()).sum();
                missing += fewest.saturating_sub(count);
            }
        }
        missing
    }

    /// Takes away for good the proposal that has the most of these `lines`. Returns false if none has any. The
    /// later proposals move up, so no [`DraftClue::Proposed`] from before means the same afterwards.
    pub fn discard_proposal_of(&mut self, lines: &[Constraint]) -> bool {
        let count_in =
            |proposed: &Proposed| proposed.constraints.iter().filter(|each| lines.contains(each)).count();
        let with_most = (0..self.proposals.len()).max_by_key(|&index| count_in(&self.proposals[index]));
        let Some(index) = with_most.filter(|&index| count_in(&self.proposals[index]) > 0) else {
            return false;
        };
        self.proposals.remove(index);
        self.is_kept.remove(index);
        true
    }

    /// Empties the shafts of the arrows for good, as a thin line through a digit is hard to read. Returns whether the
    /// puzzle can do without all those givens.
    pub fn clear_shafts(&mut self) -> Result<bool, Error> {
        let extent = self.grid.extent();
        let mut shafts = Vec::new();
        for constraint in self.proposals.iter().flat_map(|proposed| &proposed.constraints) {
            if constraint.has_look(|look| matches!(look, Look::Arrow(_))) {
                shafts.extend(constraint.cells[1..].iter().map(|&cell| extent.index(cell)));
            }
        }
        let is_on_shaft = |pair: &[usize; 2]| pair.iter().any(|cell| shafts.contains(cell));
        let to_empty = self.pairs.iter().filter(|pair| is_on_shaft(pair) && is_filled(&self.grid, **pair));
        self.thin_givens(&Vec::from_iter(to_empty.copied().map(DraftClue::Givens)))?;
        self.pairs.retain(|pair| !is_on_shaft(pair) || is_filled(&self.grid, *pair));
        Ok(!self.pairs.iter().any(is_on_shaft))
    }

    /// How far steps within a `limit` come in filling the cells that are the `goals`.
    pub fn progress(&self, goals: &[usize], limit: Limit) -> Result<Progress, Error> {
        let rules = self.rules().compile(self.grid.extent(), self.goal.budget)?;
        let board = Board::new(&self.grid, self.solution);
        Ok(reasoner(&rules, Repertoire::Ratings, self.goal.budget)?.progress(board, goals, limit)?)
    }

    /// Compares the draft with its goal. The draft must have one solution.
    pub fn judge(&self) -> Result<GoalVerdict, Error> {
        let recipe = self.goal.recipe;
        let filled = self.grid.filled();
        let nearest_allowed = filled.clamp(recipe.fewest_givens(), recipe.most_givens());
        let rules = self.rules();
        let shortfall = filled.abs_diff(nearest_allowed)
            + self.missing_constraints()
            + IdleLines::of(&self.grid, &rules, self.goal)?.excess;
        let compiled = rules.compile(self.grid.extent(), self.goal.budget)?;
        Ok(self.goal.judge(Board::new(&self.grid, self.solution), &rules, &compiled, shortfall)?)
    }
}

/// Whether a `pair` of cells has its givens. Both have, or neither.
pub fn is_filled(grid: &Grid, pair: [usize; 2]) -> bool {
    grid.cells()[pair[0]] != 0
}

/// The hardest that thinning may make a new draft. A diabolical puzzle loses every clue that its one solution doesn't
/// need, except under rules where nearly all such puzzles are above the goal's ceiling.
fn first_ceiling(goal: &Goal) -> Rating {
    let recipe = goal.recipe;
    // Hard steps are slow to look for, so a puzzle that is made for an effort is first made medium.
    if goal.band.is_some() {
        return *Difficulty::Medium.ratings().end();
    }
    let is_tame = recipe.size <= 9
        && !recipe.fixed_rules().anti_knight
        && !recipe.has_callers_clues()
        && !recipe.makes_clues();
    if is_tame && *recipe.ratings.end() >= OPEN_ENDED { Rating::UNLIMITED } else { goal.ceiling }
}
