//! The generator for every size and rule.
//!
//! It draws a full grid and clues that the grid keeps, and takes clues away for as long as steps within the difficulty
//! still solve it. A near miss is then changed a little at a time, and only given up when that leads nowhere.

use super::cages::Cut;
use super::draft::Draft;
use super::filler::Filler;
use super::goal::Goal;
use super::{Made, Random, Recipe, Symmetry, Variant, cages, jigsaw, lines, marks, offers, plant, sparse};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind};
use crate::fields::Named;
use crate::model::{Digits, Grid};
use crate::rules::Rules;
use crate::solver;

pub fn generate(recipe: &Recipe, seed: &str, budget: &Budget) -> Result<Made, Error> {
    let variants: Vec<&str> = recipe.variants.iter().map(|variant| variant.id()).collect();
    let kind =
        format!("{} {} {} {}", recipe.size, recipe.level().id(), recipe.symmetry.id(), variants.join(","));
    let (mut goal, random) =
        (Goal::new(recipe, budget), &mut Random::new(format!("{kind}\n{seed}").as_bytes()));
    // There are so few 4×4 puzzles that a kind which these miss hardly exists, unless its shapes go free.
    let attempts = match (recipe.size, recipe.symmetry) {
        (4, Symmetry::Rotational) => 1500,
        // Each of these attempts tries many shapes.
        (4, _) if recipe.has(Variant::Jigsaw) => 10,
        (4, _) if recipe.variants.iter().any(|variant| variant.has_cages()) => 50,
        (4, _) => 300,
        _ => usize::MAX,
    };
    // Above what is offered, symmetric shapes hardly ever do.
    let is_beyond =
        |&variant: &Variant| offers::of(Some(variant)).any(|offer| offer.0 == 4 && offer.1 < recipe.level());
    let symmetric = if recipe.size == 4 && recipe.is_by_difficulty && recipe.variants.iter().all(is_beyond) {
        attempts.min(100)
    } else {
        attempts
    };
    for (shapes, attempts) in [(recipe.symmetry, symmetric), (Symmetry::None, attempts.max(300))] {
        goal.shapes = shapes;
        for _ in 0..attempts {
            budget.check()?;
            if let Some(made) = attempt(&goal, random)? {
                return Ok(made);
            }
        }
    }
    Err(Error::unsupported(
        "no such 4×4 puzzle is among hundreds that were tried; try another symmetry or level",
    ))
}

/// With one full grid.
fn attempt(goal: &Goal, random: &mut Random) -> Result<Option<Made>, Error> {
    let (recipe, mut rules) = (goal.recipe, goal.recipe.fixed_rules());
    // These hold only once all dots are drawn.
    if recipe.has(Variant::StrictKropki) {
        (rules.non_consecutive, rules.non_ratio) = (recipe.rules.non_consecutive, recipe.rules.non_ratio);
    }
    let mut solution = fill(&rules, goal, random)?;
    if recipe.has(Variant::Jigsaw) && !jigsaw::reshape(&mut rules, &mut solution, goal, random)? {
        return Ok(None);
    }
    let mut proposals = lines::lay_out(&rules, &mut solution, goal, random)?;
    recipe.variants.iter().for_each(|variant| variant.set(&mut rules));
    proposals.extend(marks::read(&mut rules, &solution, recipe, random));
    let mut draft = Draft::new(goal, rules, &solution, proposals);
    if let Some(&variant) = recipe.variants.iter().find(|variant| variant.has_cages()) {
        match cages::cut(&mut draft, variant, random)? {
            Cut::Failed => return Ok(None),
            Cut::Puzzle(made) => return Ok(Some(*made)),
            Cut::Draft => {}
        }
    }
    if !plant::plant(&mut draft, random)? {
        return Ok(None);
    }
    draft.thin(&[], random)?;
    // Few clues need digits that suit them, and so another full grid.
    match draft.grid.filled() > recipe.clue_bounds().end().saturating_add(1) && !recipe.makes_clues() {
        true => sparse::search(draft, random),
        false => draft.steer(random),
    }
}

fn fill(rules: &Rules, &Goal { recipe, budget, .. }: &Goal, random: &mut Random) -> Result<Grid, Error> {
    let (size, rules) = (recipe.size, rules.compile(recipe.extent(), budget)?);
    if let Some(shape) = rules.box_shape().filter(|_| rules.is_plain()) {
        let mut filler = Filler::new(shape);
        loop {
            budget.check()?;
            if let Some(grid) = filler.fill(random) {
                return Ok(grid);
            }
        }
    }
    let favoured =
        Vec::from_iter((0..rules.cell_count()).map(|_| Digits::only(random.below(size) as u8 + 1)));
    let Some(grid) = solver::solution_near(&favoured, &rules, budget)? else {
        let kind = if recipe.variants.is_empty() { ErrorKind::NoSolution } else { ErrorKind::Unsupported };
        return Err(Error::new(kind, format!("no {} grid keeps all these rules", recipe.extent())));
    };
    // The search leans to low digits, which other names undo.
    let names = if rules.conditions().is_empty() { random.order(size) } else { (0..size).collect() };
    let renamed = |&digit: &u8| digit.checked_sub(1).map_or(0, |index| names[usize::from(index)] as u8 + 1);
    Ok(Grid::new(grid.width(), grid.cells().iter().map(renamed).collect()))
}
