//! Each cage and constraint as setters draw it; or, where it lacks its usual shape, as lettered cells.

use std::collections::{BTreeMap, BTreeSet};

use super::legend::Legend;
use super::{Picture, shapes};
use crate::budget::OutOfTime;
use crate::model::Cell;
use crate::rules::look::{Look, Mark};
use crate::rules::{Cage, Constraint};
use crate::words::say;

/// What a puzzle is drawn on: a picture, or another program's grid.
pub trait Surface {
    /// Whether its cages all look alike, so that only a sign tells those whose digits may repeat.
    const HAS_ONE_KIND_OF_CAGE: bool;

    fn cage(&mut self, cage: &Cage);

    /// In a `look` that fits it. `None`, with nothing drawn, if other marks have taken the room.
    fn draw(&mut self, constraint: &Constraint, look: Look) -> Option<()>;

    /// Learns of one that no look will do for.
    fn pass_over(&mut self, _constraint: &Constraint) {}

    /// One shape of a clone.
    fn shape(&mut self, cells: &[Cell]);

    fn letter(&mut self, cells: &[Cell], letter: &str);
}

pub fn draw<S: Surface>(picture: &Picture, surface: &mut S, legend: &mut Legend) -> Result<(), OutOfTime> {
    let (rules, topology) = (picture.rules, picture.topology);
    for cage in &rules.cages {
        surface.cage(cage);
        match shapes::is_one_piece(&cage.cells) {
            true => {
                legend.add(&if cage.sum.is_some() { say::legend_cages() } else { say::legend_bare_cages() })
            }
            false => surface.letter(&cage.cells, &legend.lettered_cage(cage)),
        }
    }
    let (mut marks, mut clones) = (Vec::new(), Vec::new());
    let general = general_labels(picture);
    general.iter().for_each(|&label| legend.add_text(None, label.into()));
    for constraint in &rules.constraints {
        picture.budget.check()?;
        if constraint.label.as_deref().is_some_and(|label| general.contains(&label)) {
            surface.pass_over(constraint);
            continue;
        }
        let mut looks = constraint.rule.definition().looks.iter();
        let is_drawn = |&&(look, _): &&_| {
            shapes::fits(constraint, look, topology) && surface.draw(constraint, look).is_some()
        };
        let Some(&(look, sentence)) = looks.find(is_drawn) else {
            surface.pass_over(constraint);
            surface.letter(&constraint.all_cells(), &legend.lettered(constraint));
            continue;
        };
        match look {
            Look::Outline(_) | Look::Cage(_) if S::HAS_ONE_KIND_OF_CAGE => {
                legend.add(&say::legend_signed_cages())
            }
            _ if sentence.is_empty() => {}
            _ => legend.explain(constraint, look, sentence),
        }
        if sentence.is_empty() || constraint.label.is_some() {
            let starts = Vec::from_iter(constraint.runs(topology.max_digit()).map(|run| run[0]));
            surface.letter(&starts, &legend.lettered(constraint));
        }
        match look {
            Look::Side(mark) => marks.push(mark),
            Look::Clone => clones.push(&constraint.cells[..]),
            _ => {}
        }
    }
    for shapes in shapes::clones(clones.into_iter()) {
        shapes.iter().for_each(|shape| surface.shape(shape));
        surface.letter(
            &Vec::from_iter(shapes.iter().map(|shape| shapes::top_left(shape))),
            &legend.next_letter(),
        );
    }
    // A player can't tell from the grid whether a missing mark means anything, unless such a label says.
    if !general.is_empty() {
        return Ok(());
    }
    match (rules.non_consecutive, rules.non_ratio) {
        _ if !marks.contains(&Mark::WhiteDot) && !marks.contains(&Mark::BlackDot) => {}
        (true, true) => legend.add(&say::all_dots()),
        (false, false) => legend.add(&say::some_dots()),
        _ => {}
    }
    if marks.contains(&Mark::RomanNumeral) && !rules.non_xv {
        legend.add(&say::some_numerals());
    }
    Ok(())
}

/// The labels of rules that hold all over the board, as a table or a pattern for each pair of neighbours or each
/// square of four does. Drawing those would only hide the grid.
fn general_labels<'a>(picture: &Picture<'a>) -> Vec<&'a str> {
    let mut uses = BTreeMap::<&str, (usize, BTreeSet<usize>)>::new();
    let extent = picture.board.extent();
    for constraint in
        picture.rules.constraints.iter().filter(|each| each.has_look(|&look| look == Look::Trail))
    {
        if let Some(label) = &constraint.label {
            let (count, cells) = uses.entry(label).or_default();
            *count += 1;
            cells.extend(constraint.cells.iter().map(|&cell| extent.index(cell)));
        }
    }
    uses.retain(|_, (count, cells)| {
        *count >= (extent.rows - 1) * (extent.cols - 1) && 4 * cells.len() >= 3 * extent.area()
    });
    uses.into_keys().collect()
}
