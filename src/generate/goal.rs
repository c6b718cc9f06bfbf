//! Whether a puzzle is what its recipe asks for, and how near it comes.

use std::ops::RangeInclusive;

use super::effort::EffortBand;
use super::made::Made;
use super::recipe::Recipe;
use super::symmetry::Symmetry;
use super::variant::Variant;
use crate::budget::{Budget, OutOfTime};
use crate::logic::{Assessment, Board, Difficulty, Limit, Rating, Repertoire, Technique, reasoner};
use crate::model::{Grid, Rectangle};
use crate::rules::{CompiledRules, Rules};
use crate::solver;

/// A diabolical puzzle is drawn from those up to this rating, whose hints are quick: no forcing chains, no trial.
pub const HARDEST: Rating = Rating(74);
/// A technique that is sought below this rating has room under [`HARDEST`].
const NEAR_HARDEST: Rating = Rating(70);
/// The lowest rating that isn't easy.
const LOWEST_MEDIUM: Rating = Rating(15);

/// The techniques that few random puzzles need.
const RARE: [Technique; 4] =
    [Technique::NakedQuad, Technique::Jellyfish, Technique::HiddenQuad, Technique::FourStrongLinks];

/// How near a miss is. Higher is better.
pub type Score = i64;
/// The score of a puzzle that needs a step above the ceiling, or too much effort.
pub const HOPELESS: Score = Score::MIN;
/// A clue too many or too few outweighs any rating.
const COST_OF_SHORTFALL: Score = 1000;
/// A tenth of a rating outweighs any number of hard steps.
const WORTH_OF_TENTH: Score = 20;

pub enum GoalVerdict {
    Met(Box<Made>),
    Missed(Score),
}

/// A recipe, with what follows from it for the search.
pub struct Goal<'a> {
    pub recipe: &'a Recipe,
    pub budget: &'a Budget,
    /// No step may be harder.
    pub ceiling: Rating,
    pub band: Option<EffortBand>,
    /// The symmetry of cages, lines and regions. Unlike the symmetry of the givens, it may be given up.
    pub shapes: Symmetry,
}

impl<'a> Goal<'a> {
    pub fn new(recipe: &'a Recipe, budget: &'a Budget) -> Self {
        let highest = *recipe.ratings.end();
        // Whoever asks for an X-Wing doesn't want it among forcing chains, and those take long to rate.
        let seeks_easier_technique = recipe.technique.is_some() && recipe.least_rating() < NEAR_HARDEST;
        let ceiling =
            if recipe.is_by_difficulty || seeks_easier_technique { highest.min(HARDEST) } else { highest };
        Self { recipe, budget, ceiling, band: EffortBand::of(recipe), shapes: recipe.symmetry }
    }

    /// The most that a puzzle's steps may take.
    pub fn limit(&self) -> Limit {
        Limit { rating: self.ceiling, effort: *self.efforts().end() }
    }

    fn efforts(&self) -> RangeInclusive<usize> {
        self.band.as_ref().map_or(0..=usize::MAX, |band| band.allowed.clone())
    }

    /// Accepts or scores a puzzle that has one solution. `shortfall` counts the clues that it has too many or too
    /// few of.
    pub fn judge(
        &self,
        board: Board,
        rules: &Rules,
        compiled: &CompiledRules,
        shortfall: usize,
    ) -> Result<GoalVerdict, OutOfTime> {
        let Self { recipe, budget, .. } = *self;
        let penalty = COST_OF_SHORTFALL * shortfall as Score;
        // Most puzzles lack a rare technique, which is far quicker to see than their rating.
        if let Some(technique) = recipe.technique
            && RARE.contains(&technique)
            && !reasoner(compiled, Repertoire::Ratings, budget)?.opens_with(board, technique)?
        {
            return Ok(GoalVerdict::Missed(-penalty));
        }
        let Some(found) = reasoner(compiled, Repertoire::Ratings, budget)?.rate(board, self.limit(), None)?
        else {
            return Ok(GoalVerdict::Missed(HOPELESS));
        };
        if shortfall == 0
            && self.is_hard_enough(&found)
            && let Some(made) = self.finish(board, rules, compiled, &found)?
        {
            return Ok(GoalVerdict::Met(Box::new(made)));
        }
        Ok(GoalVerdict::Missed(self.nearness(&found) - penalty))
    }

    /// Whether a puzzle reaches the lowest rating and effort wanted, and uses the technique that is sought.
    fn is_hard_enough(&self, found: &Assessment) -> bool {
        // Ratings never use a technique that only hints have. The search for a practice position looks for it.
        let lacks_technique = self.recipe.technique.is_some_and(|sought| {
            sought.repertoire() < Repertoire::Hints && !found.techniques.contains_key(&sought)
        });
        found.rating >= *self.recipe.ratings.start()
            && self.efforts().contains(&found.effort)
            && !lacks_technique
    }

    /// Makes the finished puzzle, unless a grid of its Samurai stands alone, or it lacks a practice position that
    /// is wanted.
    fn finish(
        &self,
        board: Board,
        rules: &Rules,
        compiled: &CompiledRules,
        &Assessment { rating, effort, .. }: &Assessment,
    ) -> Result<Option<Made>, OutOfTime> {
        if self.has_lone_grid(board.grid, compiled, rating)? {
            return Ok(None);
        }
        let mut practice = None;
        if self.recipe.has_practice {
            if let Some(technique) = self.recipe.technique {
                practice = reasoner(compiled, Repertoire::Hints, self.budget)?.practice(board, technique)?;
            }
            if practice.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(Made {
            grid: board.grid.clone(),
            solution: board.solution.clone(),
            rules: rules.clone(),
            difficulty: rating.difficulty(),
            rating,
            effort,
            practice,
        }))
    }

    /// Scores a miss by its rating, up to the rating wanted, and then by how many hard steps it has.
    ///
    /// Each step that is as hard as the technique sought is a chance for that technique. Where none is sought, steps
    /// that aren't easy are a sign that a harder puzzle is near.
    fn nearness(&self, found: &Assessment) -> Score {
        let sought = self.recipe.technique;
        let hard = sought.map_or(LOWEST_MEDIUM, |technique| *technique.ratings().start());
        let mut hard_steps = 0;
        for (technique, count) in &found.techniques {
            if *technique.ratings().start() >= hard {
                hard_steps += count;
            }
        }
        let most_counted: usize = if sought.is_some() { 12 } else { 9 };
        let wanted = hard.max(*self.recipe.ratings.start());
        let Rating(tenths) = found.rating.min(wanted);
        WORTH_OF_TENTH * Score::from(tenths) + most_counted.min(hard_steps) as Score
    }

    /// Whether one of a Samurai's grids has no need of the others. An easy Samurai may have such a grid.
    fn has_lone_grid(&self, board: &Grid, rules: &CompiledRules, rating: Rating) -> Result<bool, OutOfTime> {
        let matters = self.recipe.has(Variant::Samurai) && rating.difficulty() > Difficulty::Easy;
        let has_one = matters && rules.grids().iter().any(|&grid| self.is_solvable_alone(board, grid));
        // A count that ran out of time proves nothing.
        self.budget.check()?;
        Ok(has_one)
    }

    /// Whether the givens in one 9×9 `grid` of a `board` leave that grid a single solution.
    fn is_solvable_alone(&self, board: &Grid, grid: Rectangle) -> bool {
        let alone = Grid::new(9, grid.indices(board.extent()).map(|cell| board.cells()[cell]).collect());
        let rules =
            Rules { layout: None, constraints: Vec::new(), cages: Vec::new(), ..self.recipe.fixed_rules() };
        let Ok(rules) = rules.compile(alone.extent(), self.budget) else { return false };
        solver::count(&alone, &rules, 2, self.budget).count < 2
    }
}
