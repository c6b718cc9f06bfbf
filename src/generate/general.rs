//! The generator for every size and rule.
//!
//! It draws a full grid and rules that the grid keeps, then takes away givens and constraints for as long as steps
//! within the difficulty still solve it. What comes out too easy is thrown away.

use super::cages::Cages;
use super::filler::Filler;
use super::{Made, Random, Recipe, Variant, constraints, jigsaw};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::fields::Named;
use crate::logic::Repertoire::{Ratings, Seeds};
use crate::logic::{Board, Difficulty, Rating, reasoner};
use crate::model::{Digits, Extent, Grid, order};
use crate::rules::{Constraint, ConstraintKind, Rules};
use crate::solver;

/// A diabolical puzzle is drawn from those up to this rating, whose hints are quick: no forcing chains, no trial.
const HARDEST: Rating = Rating(74);
/// How often the cages of a killer are changed before it is given up.
const RECUTS: usize = 60;

/// A puzzle in the making.
struct Draft<'a> {
    recipe: &'a Recipe,
    budget: &'a Budget,
    /// No step may be harder.
    ceiling: Rating,
    rules: Rules,
    grid: Grid,
    solution: Grid,
}

pub fn generate(recipe: &Recipe, seed: &str, budget: &Budget) -> Result<Made, Error> {
    let (size, level) = (recipe.size, recipe.ratings.end().difficulty());
    let variants: Vec<&str> = recipe.variants.iter().map(|variant| variant.id()).collect();
    let kind = format!("{size} {} {} {}", level.id(), recipe.symmetry.id(), variants.join(","));
    let mut random = Random::new(format!("{kind}\n{seed}").as_bytes());
    let ceiling =
        if recipe.is_by_difficulty { HARDEST.min(*recipe.ratings.end()) } else { *recipe.ratings.end() };
    loop {
        budget.check()?;
        let Some((rules, solution)) = full_grid(recipe, &mut random, budget)? else { continue };
        let draft = Draft { recipe, budget, ceiling, rules, grid: solution.clone(), solution };
        if let Some(made) = draft.finish(&mut random)? {
            return Ok(made);
        }
    }
}

/// The rules that don't depend on the digits, and a grid that keeps them.
fn full_grid(recipe: &Recipe, random: &mut Random, budget: &Budget) -> Result<Option<(Rules, Grid)>, Error> {
    let mut rules = recipe.fixed_rules();
    let Some(mut solution) = fill(&rules, recipe.size, random, budget)? else {
        let kind = if recipe.variants.is_empty() { ErrorKind::NoSolution } else { ErrorKind::Unsupported };
        return Err(Error::new(kind, format!("no {0}×{0} grid keeps all these rules", recipe.size)));
    };
    if recipe.has(Variant::Jigsaw) {
        let mut regions = jigsaw::Regions::new(&*rules.compile(Extent::square(recipe.size), budget)?);
        rules.box_shape = None;
        // Each new grid lets the borders move on from where the last had them stuck.
        for _ in 0..jigsaw::ROUNDS {
            regions.shift(&solution, random);
            rules.regions = Some(regions.as_rule());
            let Some(next) = fill(&rules, recipe.size, random, budget)? else { return Ok(None) };
            solution = next;
        }
        if !regions.is_unlike_boxes() {
            return Ok(None);
        }
    }
    Ok(Some((rules, solution)))
}

/// `None` if no grid keeps the rules.
fn fill(rules: &Rules, size: usize, random: &mut Random, budget: &Budget) -> Result<Option<Grid>, Error> {
    let rules = rules.compile(Extent::square(size), budget)?;
    if let Some(shape) = rules.box_shape().filter(|_| rules.is_plain()) {
        let mut filler = Filler::new(shape);
        loop {
            budget.check()?;
            if let Some(grid) = filler.fill(random) {
                return Ok(Some(grid));
            }
        }
    }
    let favoured: Vec<Digits> =
        (0..size * size).map(|_| Digits::only(random.below(size) as u8 + 1)).collect();
    let Some(mut grid) = solver::solution_near(&favoured, &rules, budget)? else { return Ok(None) };
    // The search leans to low digits, which other names undo.
    if rules.conditions().is_empty() {
        let names = random.order(size);
        grid = Grid::new(
            size,
            grid.cells().iter().map(|&digit| names[usize::from(digit) - 1] as u8 + 1).collect(),
        );
    }
    Ok(Some(grid))
}

impl Draft<'_> {
    fn finish(mut self, random: &mut Random) -> Result<Option<Made>, Error> {
        let recipe = self.recipe;
        self.rules.constraints.extend(constraints::draw(&recipe.variants, &self.solution, random));
        if recipe.has(Variant::Killer) {
            let mut cages = Cages::new(&self.solution, self.ceiling.difficulty(), random);
            self.rules.cages = cages.as_rule();
            if self.ceiling.difficulty() != Difficulty::Easy {
                self.thin_givens(random, |_, _| Ok(true))?;
                if !self.recut(&mut cages, random)? {
                    return Ok(None);
                }
            }
        }
        let rules = self.rules.compile(Extent::square(recipe.size), self.budget)?;
        let (logic, ceiling, solution) =
            (reasoner(&rules, Seeds, self.budget)?, self.limit_of_thinning(), self.solution.clone());
        // If the steps bring a pair back, the rest follows as it did.
        self.thin_givens(random, |grid, pair| {
            Ok(logic.stuck_cells(Board::new(grid, &solution), pair, ceiling)?.is_none())
        })?;
        if !recipe.clue_bounds().contains(&self.grid.filled()) || !self.thin_constraints(random)? {
            return Ok(None);
        }
        let Self { grid, solution, rules, .. } = self;
        let compiled = rules.compile(Extent::square(recipe.size), self.budget)?;
        let rate = |repertoire, ceiling| {
            reasoner(&compiled, repertoire, self.budget)?.rate(Board::new(&grid, &solution), ceiling, None)
        };
        let mut rating =
            rate(Seeds, self.ceiling)?.filter(|found| recipe.is_met_by(found)).map(|found| found.rating);
        // A variant's own ideas may make a diabolical puzzle easier than it was chosen to be, though it stays diabolical.
        if rating.is_some_and(|rating| rating.difficulty() == Difficulty::Diabolical) && !compiled.is_plain()
        {
            rating = rate(Ratings, Rating::UNLIMITED)?.map(|found| found.rating);
        }
        Ok(rating.map(|rating| Made {
            grid,
            solution,
            rules,
            difficulty: rating.difficulty(),
            rating: Some(rating),
        }))
    }

    /// The hardest that taking a clue away may make it. A diabolical puzzle loses every clue that its one solution
    /// doesn't need, except where nearly all such puzzles are above the ceiling.
    fn limit_of_thinning(&self) -> Rating {
        let is_tame =
            self.recipe.size <= 12 && self.rules.constraints.is_empty() && self.rules.cages.is_empty();
        if is_tame { *self.recipe.ratings.end() } else { self.ceiling }
    }

    /// The cells that stay open, if the puzzle isn't solved within its ceiling.
    fn stuck_cells(&self) -> Result<Option<Vec<usize>>, Error> {
        let rules = self.rules.compile(Extent::square(self.recipe.size), self.budget)?;
        let all: Vec<usize> = (0..self.grid.cells().len()).collect();
        Ok(reasoner(&rules, Seeds, self.budget)?.stuck_cells(
            Board::new(&self.grid, &self.solution),
            &all,
            self.limit_of_thinning(),
        )?)
    }

    /// Empties each pair of cells that `is_spare`, while enough clues are left.
    fn thin_givens(
        &mut self,
        random: &mut Random,
        is_spare: impl Fn(&Grid, &[usize]) -> Result<bool, OutOfTime>,
    ) -> Result<(), OutOfTime> {
        let mut pairs = self.recipe.symmetry.pairs(self.recipe.size);
        pairs.retain(|pair| self.grid.cells()[pair[0]] != 0);
        random.shuffle(&mut pairs);
        for pair in pairs {
            self.budget.check()?;
            pair.iter().for_each(|&cell| self.grid.set(cell, 0));
            if self.grid.filled() < *self.recipe.clue_bounds().start() || !is_spare(&self.grid, &pair)? {
                pair.iter().for_each(|&cell| self.grid.set(cell, self.solution.cells()[cell]));
            }
        }
        Ok(())
    }

    /// Drops the idle ones of those that were drawn. Returns whether each variant still shows.
    fn thin_constraints(&mut self, random: &mut Random) -> Result<bool, Error> {
        let own = self.recipe.rules.constraints.len();
        let is_alike = |a: &Constraint, b: &Constraint| {
            let is_dot =
                |each: &Constraint| matches!(each.rule, ConstraintKind::Difference | ConstraintKind::Ratio);
            a.rule == b.rule || (is_dot(a) && is_dot(b))
        };
        let wanted = self.recipe.variants.iter().filter(|variant| variant.has_constraints()).count();
        // Beside cages or other constraints a variant may be idle altogether, and yet it was asked for.
        let may_be_idle =
            wanted > 1 || own > 0 || self.recipe.has(Variant::Killer) || self.recipe.clues.is_some();
        let mut untried = self.rules.constraints.split_off(own);
        random.shuffle(&mut untried);
        let mut count = untried.len();
        self.rules.constraints.extend(untried);
        while count > 0 {
            count -= 1;
            let dropped = self.rules.constraints.remove(own + count);
            let is_last = !self.rules.constraints[own..].iter().any(|other| is_alike(other, &dropped));
            if (is_last && may_be_idle) || self.stuck_cells()?.is_some() {
                self.rules.constraints.push(dropped);
            }
        }
        let drawn = &mut self.rules.constraints[own..];
        order::sort_by_key(drawn, |each| (each.rule as u8, each.cells[0].row, each.cells[0].col));
        Ok(drawn.chunk_by(is_alike).count() == wanted && (may_be_idle || drawn.len() >= 2 * wanted))
    }

    /// Cuts the cages anew where the steps get stuck, and joins some while the puzzle is too easy.
    fn recut(&mut self, cages: &mut Cages, random: &mut Random) -> Result<bool, Error> {
        let all: Vec<usize> = (0..self.grid.cells().len()).collect();
        for _ in 0..RECUTS {
            cages.break_swaps(random);
            self.rules.cages = cages.as_rule();
            let rules = self.rules.compile(Extent::square(self.recipe.size), self.budget)?;
            let (logic, board) =
                (reasoner(&rules, Seeds, self.budget)?, Board::new(&self.grid, &self.solution));
            match logic.stuck_cells(board, &all, self.ceiling)? {
                Some(stuck) => cages.recut_around(&stuck, random),
                None => match logic.rate(board, self.ceiling, None)? {
                    Some(found) if found.rating >= *self.recipe.ratings.start() => return Ok(cages.is_tidy()),
                    _ => cages.join_some(random),
                },
            }
        }
        Ok(false)
    }
}
