//! Each cage and constraint as setters draw it; or, where it lacks its usual shape, as lettered cells.

use std::collections::{BTreeMap, BTreeSet};

use super::legend::Legend;
use super::picture::Picture;
use super::shapes;
use crate::budget::OutOfTime;
use crate::model::Cell;
use crate::rules::look::{Look, Mark};
use crate::rules::{Cage, Constraint, Rules};
use crate::words::say;

/// What a puzzle is drawn on: a picture, or another program's grid.
pub trait Surface {
    /// Whether its cages all look alike, so that only a sign tells those whose digits may repeat.
    fn has_one_kind_of_cage(&self) -> bool;

    /// Whether a group of these `cells` is drawn as a killer cage without a sum, in place of a shaded area.
    fn draws_area_as_cage(&self, _cells: &[Cell]) -> bool {
        false
    }

    /// Draws a killer cage.
    fn cage(&mut self, cage: &Cage);

    /// Draws a constraint in a `look` that fits it. Returns false, and draws nothing, if other marks have taken the
    /// room.
    fn try_draw(&mut self, constraint: &Constraint, look: Look) -> bool;

    /// Tells the surface of a constraint that is not drawn in any of its looks.
    fn pass_over(&mut self, _constraint: &Constraint) {}

    /// Draws one of the shapes of a clone.
    fn clone_shape(&mut self, cells: &[Cell]);

    /// Marks each of some cells with a letter of the legend.
    fn letter(&mut self, cells: &[Cell], letter: &str);
}

/// Draws all cages and constraints on a `surface`, and explains them in the `legend`.
pub fn draw(picture: &Picture, surface: &mut dyn Surface, legend: &mut Legend) -> Result<(), OutOfTime> {
    for cage in &picture.rules.cages {
        draw_cage(cage, surface, legend);
    }
    let board_wide_labels = board_wide_labels(picture);
    for &label in &board_wide_labels {
        legend.add_text(None, label.into());
    }
    let mut marks = Vec::new();
    let mut equal_sets = Vec::new();
    for constraint in &picture.rules.constraints {
        picture.budget.check()?;
        if constraint.label.as_deref().is_some_and(|label| board_wide_labels.contains(&label)) {
            surface.pass_over(constraint);
            continue;
        }
        match draw_constraint(constraint, picture, surface, legend) {
            Some(Look::Side(mark)) => marks.push(mark),
            Some(Look::Clone) => equal_sets.push(&constraint.cells[..]),
            _ => {}
        }
    }
    draw_clones(&equal_sets, surface, legend);
    // A board-wide label may itself say what a missing mark means.
    if board_wide_labels.is_empty() {
        explain_missing_marks(&marks, picture.rules, legend);
    }
    Ok(())
}

/// Draws a killer cage. One that is in several pieces gets a letter, as no outline can hold it.
fn draw_cage(cage: &Cage, surface: &mut dyn Surface, legend: &mut Legend) {
    surface.cage(cage);
    if !shapes::is_one_piece(&cage.cells) {
        surface.letter(&cage.cells, &legend.letter_for_cage(cage));
    } else if cage.sum.is_some() {
        legend.add(&say::legend_cages());
    } else {
        legend.add(&say::legend_bare_cages());
    }
}

/// Draws a constraint in the first of its looks that fits and has room, and returns that look. If there is none, all
/// its cells get a letter.
fn draw_constraint(
    constraint: &Constraint,
    picture: &Picture,
    surface: &mut dyn Surface,
    legend: &mut Legend,
) -> Option<Look> {
    for &(look, message) in constraint.rule.definition().looks {
        let is_drawn = shapes::fits(constraint, look, picture.compiled) && surface.try_draw(constraint, look);
        if !is_drawn {
            continue;
        }
        if matches!(look, Look::Outline(_) | Look::Cage(_)) && surface.has_one_kind_of_cage() {
            legend.add(&say::legend_signed_cages());
        } else if look == Look::Area && surface.draws_area_as_cage(&constraint.cells) {
            legend.add(&say::legend_bare_cages());
        } else if !message.is_empty() {
            legend.explain(constraint, look, message);
        }
        let needs_own_sentence = message.is_empty() || constraint.label.is_some();
        if needs_own_sentence {
            let starts: Vec<Cell> = constraint.runs(picture.compiled.max_digit()).map(|run| run[0]).collect();
            surface.letter(&starts, &legend.letter_for(constraint));
        }
        return Some(look);
    }
    surface.pass_over(constraint);
    surface.letter(&constraint.all_cells(), &legend.letter_for(constraint));
    None
}

/// Joins sets of equal cells into clones, and draws the shapes of each clone with one letter.
fn draw_clones(equal_sets: &[&[Cell]], surface: &mut dyn Surface, legend: &mut Legend) {
    for clone in shapes::clones(equal_sets) {
        let mut corners = Vec::new();
        for shape in &clone {
            surface.clone_shape(shape);
            corners.push(shapes::top_left(shape));
        }
        surface.letter(&corners, &legend.next_letter());
    }
}

/// Says whether all dots and numerals are given, which a player can't tell from the `marks` in the grid.
fn explain_missing_marks(marks: &[Mark], rules: &Rules, legend: &mut Legend) {
    if marks.contains(&Mark::WhiteDot) || marks.contains(&Mark::BlackDot) {
        if rules.non_consecutive && rules.non_ratio {
            legend.add(&say::all_dots());
        } else if !rules.non_consecutive && !rules.non_ratio {
            legend.add(&say::some_dots());
        }
    }
    if marks.contains(&Mark::RomanNumeral) && !rules.non_xv {
        legend.add(&say::some_numerals());
    }
}

/// The constraints that have one label: how many they are, and the indices of their cells.
#[derive(Default)]
struct LabelUse {
    constraints: usize,
    cells: BTreeSet<usize>,
}

/// The labels of rules that hold all over the board, as a table or a pattern for each pair of neighbours or each
/// square of four does. Drawing those would only hide the grid.
fn board_wide_labels<'a>(picture: &Picture<'a>) -> Vec<&'a str> {
    let extent = picture.board.extent();
    let mut uses = BTreeMap::<&str, LabelUse>::new();
    for constraint in &picture.rules.constraints {
        if let Some(label) = &constraint.label
            && constraint.has_look(|&look| look == Look::Trail)
        {
            let used = uses.entry(label).or_default();
            used.constraints += 1;
            used.cells.extend(constraint.cells.iter().map(|&cell| extent.index(cell)));
        }
    }
    let squares_of_four = (extent.rows - 1) * (extent.cols - 1);
    uses.retain(|_, used| {
        let covers_three_quarters = 4 * used.cells.len() >= 3 * extent.area();
        used.constraints >= squares_of_four && covers_three_quarters
    });
    uses.into_keys().collect()
}
