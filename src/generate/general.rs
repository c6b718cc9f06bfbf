//! The generator for every size and rule.
//!
//! It draws a full grid and clues that the grid keeps, and takes clues away for as long as steps within the difficulty
//! still solve it. A near miss is then changed a little at a time, and only given up when that leads nowhere. A hard
//! variant is first made medium, and then loses clues until it is as much work as its level should be.

use super::cut::{Cut, cut};
use super::draft::Draft;
use super::filler::Filler;
use super::goal::Goal;
use super::grids::beside;
use super::made::Made;
use super::random::Random;
use super::recipe::Recipe;
use super::symmetry::Symmetry;
use super::variant::Variant;
use super::{jigsaw, lines, marks, needed_lines, offers, plant, sparse};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::fields::Named;
use crate::logic::Difficulty;
use crate::model::{Digits, Grid};
use crate::rules::Rules;
use crate::solver;

/// A grid that is to have few black dots is the best of so many.
const GRIDS_FOR_FEW_DOTS: usize = 300;

/// Tries full grids until one gives a puzzle. Only for 4×4 is there a limit on the attempts; after it, cages, lines
/// and regions may lose their symmetry for a second round, which has no limit for a kind on offer.
pub fn generate(recipe: &Recipe, seed: &str, budget: &Budget) -> Result<Made, Error> {
    let mut random = seeded(recipe, seed);
    let mut goal = Goal::new(recipe, budget);
    let attempts = most_attempts(recipe);
    // Above what is offered, symmetric shapes hardly ever do.
    let symmetric_attempts = if is_4x4_above_offers(recipe) { attempts.min(100) } else { attempts };
    let free_attempts = if is_on_offer(recipe) { usize::MAX } else { attempts.max(300) };
    for (shapes, attempts) in [(recipe.symmetry, symmetric_attempts), (Symmetry::None, free_attempts)] {
        goal.shapes = shapes;
        for _ in 0..attempts {
            budget.check()?;
            if let Some(made) = attempt(&goal, &mut random)? {
                return Ok(made);
            }
        }
    }
    Err(Error::unsupported(
        "no such 4×4 puzzle is among hundreds that were tried; try another symmetry or level",
    ))
}

/// Each kind of puzzle has random numbers of its own for a `seed`.
fn seeded(recipe: &Recipe, seed: &str) -> Random {
    let variants: Vec<&str> = recipe.variants.iter().map(|variant| variant.id()).collect();
    let kind =
        format!("{} {} {} {}", recipe.size, recipe.level().id(), recipe.symmetry.id(), variants.join(","));
    Random::new(format!("{kind}\n{seed}").as_bytes())
}

/// How many full grids are worth trying. There are so few 4×4 puzzles that a kind which these miss hardly exists.
fn most_attempts(recipe: &Recipe) -> usize {
    if recipe.size != 4 {
        usize::MAX
    } else if recipe.has(Variant::StrictKropki) && !recipe.has(Variant::Jigsaw) {
        // Its grid alone decides how hard it is, so an attempt is quick, and seldom succeeds.
        6000
    } else if recipe.symmetry == Symmetry::Rotational {
        1500
    } else if recipe.has(Variant::Jigsaw) {
        // An attempt with regions or cages tries many shapes, so fewer are needed.
        10
    } else if recipe.caged_variant().is_some() {
        50
    } else {
        300
    }
}

/// Whether the recipe is for a variant just as it is offered, so that there are such puzzles, however rare.
fn is_on_offer(recipe: &Recipe) -> bool {
    let [variant] = recipe.variants[..] else { return false };
    let asks_only_for_level = recipe.is_by_difficulty
        && recipe.clues.is_none()
        && recipe.symmetry == Symmetry::Rotational
        && recipe.rules == Rules::default();
    asks_only_for_level
        && offers::highest_level(variant, recipe.size).is_some_and(|highest| recipe.level() <= highest)
}

/// Whether the recipe is for a 4×4 puzzle of a level above that which each of its variants is offered at.
fn is_4x4_above_offers(recipe: &Recipe) -> bool {
    let is_above_offer = |&variant: &Variant| {
        offers::highest_level(variant, 4).is_some_and(|highest| highest < recipe.level())
    };
    recipe.size == 4 && recipe.is_by_difficulty && recipe.variants.iter().all(is_above_offer)
}

/// Tries to make the puzzle from one full grid.
fn attempt(goal: &Goal, random: &mut Random) -> Result<Option<Made>, Error> {
    let recipe = goal.recipe;
    let mut rules = recipe.fixed_rules();
    // This variant's flags hold only once all dots are drawn, so the grid is filled without them.
    if recipe.has(Variant::StrictKropki) {
        rules.non_consecutive = recipe.rules.non_consecutive;
        rules.non_ratio = recipe.rules.non_ratio;
    }
    let mut solution = full_grid(&rules, goal, random)?;
    // With all dots given, a small grid alone decides how hard its puzzle is, and black dots tell a player most.
    if recipe.has(Variant::StrictKropki) && recipe.level() == Difficulty::Diabolical && recipe.size <= 9 {
        for _ in 1..GRIDS_FOR_FEW_DOTS {
            let other = full_grid(&rules, goal, random)?;
            if count_doubles(&other) < count_doubles(&solution) {
                solution = other;
            }
        }
    }
    if recipe.has(Variant::Jigsaw) && !jigsaw::reshape(&mut rules, &mut solution, goal, random)? {
        return Ok(None);
    }
    let mut proposals = lines::lay_out(&rules, &mut solution, goal, random)?;
    recipe.set_variants(&mut rules);
    proposals.extend(marks::read(&mut rules, &proposals, &solution, recipe, random));
    let mut draft = Draft::new(goal, rules, &solution, proposals);
    if let Some(variant) = recipe.caged_variant() {
        match cut(&mut draft, variant, random)? {
            Cut::Failed => return Ok(None),
            Cut::Puzzle(made) => return Ok(Some(*made)),
            Cut::Draft => {}
        }
    }
    // A caller who wants many givens may leave no choice but to have some on a shaft.
    let are_shafts_fit = draft.clear_shafts()? || recipe.fewest_givens() > 0;
    if !are_shafts_fit || !plant::plant(&mut draft, random)? {
        return Ok(None);
    }
    needed_lines::empty_swaps(&mut draft)?;
    draft.thin(&[], random)?;
    if !needed_lines::trade_idle_lines(&mut draft, random)? {
        return Ok(None);
    }
    // Few clues need digits that suit them, and so another full grid.
    let has_far_too_many_givens = draft.grid.filled() > recipe.most_givens().saturating_add(1);
    if has_far_too_many_givens && !recipe.makes_clues() {
        return sparse::search(draft, random);
    }
    match &goal.band {
        Some(band) => draft.harden(band.middle, random),
        None => draft.steer(random),
    }
}

/// How many cells are twice a neighbour, once for each such neighbour.
fn count_doubles(grid: &Grid) -> usize {
    let digits = grid.cells();
    let halves_beside =
        |cell| beside(cell, grid.width()).filter(|&other| digits[cell] == 2 * digits[other]).count();
    (0..digits.len()).map(halves_beside).sum()
}

/// A random full grid that keeps the `rules`.
fn full_grid(rules: &Rules, goal: &Goal, random: &mut Random) -> Result<Grid, Error> {
    let Goal { recipe, budget, .. } = *goal;
    let rules = rules.compile(recipe.extent(), budget)?;
    if rules.is_plain()
        && let Some(shape) = rules.box_shape()
    {
        let mut filler = Filler::new(shape);
        loop {
            budget.check()?;
            if let Some(grid) = filler.fill(random) {
                return Ok(grid);
            }
        }
    }
    let favoured = Vec::from_iter((0..rules.cell_count()).map(|_| Digits::only(random.digit(recipe.size))));
    let Some(grid) = solver::solution_near(&favoured, &rules, budget)? else {
        let kind = if recipe.variants.is_empty() { ErrorKind::NoSolution } else { ErrorKind::Unsupported };
        return Err(Error::new(kind, format!("no {} grid keeps all these rules", recipe.extent())));
    };
    // The search leans to low digits. Renaming undoes that, but only rules that ignore the digits' values allow it.
    if !rules.conditions().is_empty() {
        return Ok(grid);
    }
    let names = random.order(recipe.size);
    let renamed = |&digit: &u8| if digit == 0 { 0 } else { names[usize::from(digit) - 1] as u8 + 1 };
    Ok(Grid::new(grid.width(), grid.cells().iter().map(renamed).collect()))
}
