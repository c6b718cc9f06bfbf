//! A line is *idle* if the puzzle has one solution without it. An easy puzzle's steps need all its lines, but a player
//! who notices that the givens would do feels cheated. So only a third of its lines may be idle.

use super::goal::Goal;
use super::recipe::Recipe;
use crate::error::Error;
use crate::logic::Difficulty;
use crate::model::Grid;
use crate::rules::look::Look;
use crate::rules::{Constraint, Rules};
use crate::solver;

pub struct IdleLines {
    pub lines: Vec<Constraint>,
    /// By how many they are too many.
    pub excess: usize,
}

impl IdleLines {
    /// Finds those of the [`lines_to_need`] that are idle beside these `givens`.
    pub fn of(givens: &Grid, rules: &Rules, goal: &Goal) -> Result<Self, Error> {
        let all = lines_to_need(goal.recipe, rules);
        let mut lines = Vec::new();
        for &index in &all {
            let mut others = rules.clone();
            let line = others.constraints.remove(index);
            let others = others.compile(givens.extent(), goal.budget)?;
            if solver::count(givens, &others, 2, goal.budget).count < 2 {
                lines.push(line);
            }
        }
        // A count that ran out of time proves nothing.
        goal.budget.check()?;
        Ok(Self { excess: lines.len().saturating_sub(all.len() / 3), lines })
    }
}

/// The places among these `rules` of the lines that shouldn't be idle. There are none unless the puzzle is easy, and
/// none where the recipe lets a whole variant be idle.
pub fn lines_to_need(recipe: &Recipe, rules: &Rules) -> Vec<usize> {
    if recipe.level() != Difficulty::Easy || recipe.variant_may_be_idle() {
        return Vec::new();
    }
    let is_line =
        |constraint: &Constraint| constraint.has_look(|look| matches!(look, Look::Line(..) | Look::Arrow(_)));
    (0..rules.constraints.len()).filter(|&index| is_line(&rules.constraints[index])).collect()
}
