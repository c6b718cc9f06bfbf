//! Two ways to bring a thinned draft to its goal: taking more clues away, and trading some clues for others.

use super::draft::{CluesByKind, Draft, DraftClue};
use super::goal::{GoalVerdict, HOPELESS};
use super::made::Made;
use super::random::Random;
use crate::error::Error;
use crate::logic::Progress;

/// So many changes in a row may bring a near miss no nearer, before another full grid is tried.
const PATIENCE: usize = 12;
/// On a board this small, few drafts can be made hard enough, and changing one that has lost all it can is the
/// quicker way. On a larger board, each change takes longer than a new draft.
const LARGEST_WORTH_STEERING: usize = 6;

impl Draft<'_> {
    /// Climbs toward the goal. Each change puts a few clues back so that others can go, and the next change goes on
    /// from there unless the score fell. Returns `None` once the score has stopped rising.
    pub fn steer(self, random: &mut Random) -> Result<Option<Made>, Error> {
        let recipe = self.goal.recipe;
        // A puzzle of cages that does without givens is to stay so.
        let may_add_givens = self.grid.filled() > 0 || recipe.caged_variant().is_none();
        let mut next = self.clone();
        let mut best = self;
        let mut best_score = HOPELESS;
        let mut failures = 0;
        while failures < PATIENCE {
            let score = match next.judge()? {
                GoalVerdict::Met(made) => return Ok(Some(*made)),
                GoalVerdict::Missed(score) => score,
            };
            failures = if score > best_score { 0 } else { failures + 1 };
            if score >= best_score {
                best = next;
                best_score = score;
            }
            let newest = best.pick_clues_to_put_back(may_add_givens, random);
            // With no clue left to trade them for, more could only make it easier.
            let is_bare = !best.has_clues() && !recipe.variant_may_be_idle();
            if newest.is_empty() || is_bare {
                break;
            }
            next = best.clone();
            for &clue in &newest {
                next.put_back(clue);
            }
            next.thin(&newest, random)?;
        }
        Ok(None)
    }

    /// Takes more clues away from a draft that medium steps solve, one at a time, until its effort is in the `middle`
    /// of its band. Returns the last puzzle on the way that met the goal. If none did, a small draft is steered from
    /// there, to any effort within the band.
    pub fn harden(mut self, middle: usize, random: &mut Random) -> Result<Option<Made>, Error> {
        let CluesByKind { mut givens, mut proposals } = self.clues(true);
        random.shuffle(&mut givens);
        random.shuffle(&mut proposals);
        let mut best = None;
        if let GoalVerdict::Met(made) = self.judge()? {
            best = Some(*made);
        }
        let mut has_hard_enough_step = best.is_some();
        for clue in givens.into_iter().chain(proposals) {
            if best.as_ref().is_some_and(|made| made.effort >= middle) {
                break;
            }
            self.take_away(clue);
            if self.missing_constraints() > 0 {
                self.put_back(clue);
                continue;
            }
            let Progress::Done { hardest, .. } = self.progress(&self.cells_of(&[clue]), self.goal.limit())?
            else {
                self.put_back(clue);
                continue;
            };
            // Rating the whole puzzle takes as long again, which is wasted while no step is hard enough.
            has_hard_enough_step |= hardest >= *self.goal.recipe.ratings.start();
            if !has_hard_enough_step {
                continue;
            }
            match self.judge()? {
                GoalVerdict::Met(made) => best = Some(*made),
                GoalVerdict::Missed(HOPELESS) => self.put_back(clue),
                GoalVerdict::Missed(_) => {}
            }
        }
        if best.is_none() && self.goal.recipe.size <= LARGEST_WORTH_STEERING {
            self.thinning_ceiling = self.goal.ceiling;
            return self.steer(random);
        }
        Ok(best)
    }

    /// Picks two or three of the clues that the puzzle lacks, and more on a large board. Where there are proposals
    /// to pick from, only one pick in four is a given.
    fn pick_clues_to_put_back(&self, may_add_givens: bool, random: &mut Random) -> Vec<DraftClue> {
        let lacking = self.clues(false);
        let picks = 2 + self.pairs.len() / 60 + random.below(2);
        let mut picked = Vec::new();
        for _ in 0..picks {
            let picks_given = may_add_givens && (lacking.proposals.is_empty() || random.one_in(4));
            let choices = if picks_given { &lacking.givens } else { &lacking.proposals };
            if let Some(clue) = random.pick(choices)
                && !picked.contains(&clue)
            {
                picked.push(clue);
            }
        }
        picked
    }
}
