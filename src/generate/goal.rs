//! Whether a puzzle is what its recipe asks for, and how near it comes.

use super::{Made, Recipe, Symmetry, Variant};
use crate::budget::{Budget, OutOfTime};
use crate::logic::{Board, Difficulty, Rating, Repertoire, Technique, reasoner};
use crate::model::{Grid, Rectangle};
use crate::rules::{CompiledRules, Rules};
use crate::solver;

/// A diabolical puzzle is drawn from those up to this rating, whose hints are quick: no forcing chains, no trial.
pub const HARDEST: Rating = Rating(74);

const RARE: [Technique; 4] =
    [Technique::NakedQuad, Technique::Jellyfish, Technique::HiddenQuad, Technique::FourStrongLinks];

/// How near a miss is. Higher is better.
pub type Score = i64;
pub const HOPELESS: Score = Score::MIN;
/// A clue too many or too few outweighs any rating.
const SHORTFALL: Score = 1000;

pub enum Verdict {
    Met(Box<Made>),
    Missed(Score),
}

pub struct Goal<'a> {
    pub recipe: &'a Recipe,
    pub budget: &'a Budget,
    /// No step may be harder.
    pub ceiling: Rating,
    /// That of cages, lines and regions.
    pub shapes: Symmetry,
}

impl<'a> Goal<'a> {
    pub fn new(recipe: &'a Recipe, budget: &'a Budget) -> Self {
        let highest = *recipe.ratings.end();
        let ceiling = match recipe.technique.map(|technique| *technique.ratings().start()) {
            _ if recipe.is_by_difficulty => HARDEST,
            // Whoever asks for an X-Wing doesn't want it among forcing chains, and those take long to rate.
            Some(least) if least.max(*recipe.ratings.start()) < Rating(70) => HARDEST,
            _ => highest,
        };
        Self { recipe, budget, ceiling: ceiling.min(highest), shapes: recipe.symmetry }
    }

    /// For a puzzle with one solution. `shortfall` counts the clues that it has too many or too few of.
    pub fn judge(
        &self,
        board: Board,
        (rules, compiled): (&Rules, &CompiledRules),
        shortfall: usize,
    ) -> Result<Verdict, OutOfTime> {
        let Self { recipe, budget, ceiling, .. } = *self;
        // Most puzzles lack a rare technique, which is far quicker to see than their rating.
        if let Some(rare) = recipe.technique.filter(|technique| RARE.contains(technique))
            && !reasoner(compiled, Repertoire::Ratings, budget)?.opens_with(board, rare)?
        {
            return Ok(Verdict::Missed(-SHORTFALL * shortfall as Score));
        }
        let Some(found) = reasoner(compiled, Repertoire::Ratings, budget)?.rate(board, ceiling, None)? else {
            return Ok(Verdict::Missed(HOPELESS));
        };
        let (lowest, rating) = (*recipe.ratings.start(), found.rating);
        let sought = recipe.technique.filter(|sought| sought.repertoire() < Repertoire::Hints);
        let is_used = sought.is_none_or(|sought| found.techniques.contains_key(&sought));
        if shortfall == 0
            && rating >= lowest
            && is_used
            && !self.has_lone_grid(board.grid, compiled, rating)?
        {
            let practice = match recipe.technique.filter(|_| recipe.has_practice) {
                Some(technique) => {
                    reasoner(compiled, Repertoire::Hints, budget)?.practice(board, technique)?
                }
                None => None,
            };
            if practice.is_some() == recipe.has_practice {
                let (grid, solution, rules) = (board.grid.clone(), board.solution.clone(), rules.clone());
                let made = Made { grid, solution, rules, difficulty: rating.difficulty(), rating, practice };
                return Ok(Verdict::Met(made.into()));
            }
        }
        // Each step that is as hard as the one sought is a chance for that one, and steps that are harder than those
        // of a level are a sign of the next.
        let bar = recipe.technique.map_or(Rating(15), |technique| *technique.ratings().start());
        let steps = found.techniques.iter().filter(|(technique, _)| *technique.ratings().start() >= bar);
        let chances = steps.map(|(_, &count)| count).sum::<usize>().min(if recipe.technique.is_some() {
            12
        } else {
            9
        });
        let level = Score::from(rating.min(lowest.max(bar)).0);
        Ok(Verdict::Missed(20 * level + chances as Score - SHORTFALL * shortfall as Score))
    }

    /// Whether one of a Samurai's grids has no need of the others, which only an easy one may.
    fn has_lone_grid(&self, board: &Grid, rules: &CompiledRules, rating: Rating) -> Result<bool, OutOfTime> {
        let is_lone = |grid: &Rectangle| {
            let alone = Grid::new(9, grid.indices(board.extent()).map(|cell| board.cells()[cell]).collect());
            let own = Rules {
                layout: None,
                constraints: Vec::new(),
                cages: Vec::new(),
                ..self.recipe.fixed_rules()
            };
            own.compile(alone.extent(), self.budget)
                .is_ok_and(|own| solver::count(&alone, &own, 2, self.budget).count < 2)
        };
        let is_asked = self.recipe.has(Variant::Samurai) && rating.difficulty() > Difficulty::Easy;
        let has_one = is_asked && rules.grids().iter().any(is_lone);
        self.budget.check().map(|()| has_one)
    }
}
