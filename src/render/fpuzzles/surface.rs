//! Takes each cage and constraint into a document: under its key, as a drawing, or both.

use serde_json::json;

use super::document::{FpuzzlesDocument, MarkPlace, name_before_line, name_beside, names};
use super::keys;
use crate::model::Cell;
use crate::render::clues::Surface;
use crate::render::shapes::{top_left, way_out_of_diagonal};
use crate::rules::look::Look;
use crate::rules::{Cage, Constraint};

/// A cell whose letters and their spaces are this long has no room for another.
const LONGEST_LETTERS: usize = 12;

impl Surface for FpuzzlesDocument<'_> {
    fn has_one_kind_of_cage(&self) -> bool {
        true
    }

    fn draws_area_as_cage(&self, cells: &[Cell]) -> bool {
        !self.holds_every_digit(cells)
    }

    fn cage(&mut self, Cage { cells, sum }: &Cage) {
        let mut cage = json!({"cells": names(cells)});
        if let Some(sum) = sum {
            cage["value"] = sum.to_string().into();
        }
        self.taken.push(MarkPlace::CageClue(top_left(cells)));
        self.caged.extend(cells);
        self.add("killercage", cage);
    }

    fn try_draw(&mut self, constraint: &Constraint, look: Look) -> bool {
        if self.has_extremes && constraint.is_inequality() {
            // The marks of minimum and maximum cells are signs too, which other programs draw by themselves.
            return true;
        }
        if !self.claim_room(&constraint.cells, look) {
            return false;
        }
        let name = self.state(constraint, Some(look));
        if !name.is_some_and(keys::is_drawn_by_itself) {
            self.draw(constraint, look, name);
        }
        true
    }

    fn pass_over(&mut self, constraint: &Constraint) {
        self.state(constraint, None);
    }

    /// There is nothing to draw, as other programs shade the cells under the `clone` key by themselves.
    fn clone_shape(&mut self, _: &[Cell]) {}

    fn letter(&mut self, cells: &[Cell], letter: &str) {
        for &cell in cells {
            let letters = &mut self.letters[self.topology.extent().index(cell)];
            let is_new = letters.split(' ').all(|known| known != letter);
            if is_new && letters.len() < LONGEST_LETTERS {
                letters.push(' ');
                letters.push_str(letter);
            }
        }
    }
}

impl FpuzzlesDocument<'_> {
    /// Takes the room for a `look` on some cells. Returns false if it would hide another mark, or look like a part of
    /// one.
    fn claim_room(&mut self, cells: &[Cell], look: Look) -> bool {
        match look {
            Look::Area if self.draws_area_as_cage(cells) => {
                let overlaps_cage = cells.iter().any(|cell| self.caged.contains(cell));
                !overlaps_cage && self.claim(MarkPlace::CageClue(top_left(cells)))
            }
            // Shaded areas that touch would look like one.
            Look::Area => !self.borders_on_shading(cells) && self.claim_shading(cells),
            Look::Clone => self.claim_shading(cells),
            Look::Outline(_) | Look::Cage(_) => self.claim(MarkPlace::CageClue(top_left(cells))),
            Look::Rings => self.claim(MarkPlace::Rings),
            Look::Room => self.claim(MarkPlace::Margin(name_before_line(&cells[1..]))),
            Look::Outside(_) => self.claim(MarkPlace::Margin(name_before_line(cells))),
            Look::Diagonal => match way_out_of_diagonal(cells, self.topology) {
                Some(out) => self.claim(MarkPlace::Margin(name_beside(cells[0], out))),
                None => false,
            },
            Look::Corner => self.claim(MarkPlace::Corner(top_left(cells))),
            Look::Side(_) | Look::NumberedSide(_) => {
                let first = top_left(cells);
                let are_in_one_row = cells[0].row == cells[1].row;
                self.claim(if are_in_one_row { MarkPlace::RightOf(first) } else { MarkPlace::Below(first) })
            }
            _ => true,
        }
    }

    /// Whether a shaded cell shares a side with one of `cells`.
    fn borders_on_shading(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|cell| self.shaded.iter().any(|&shaded| cell.touches_side_of(shaded)))
    }

    /// Counts some cells as shaded and returns true, unless one of them is shaded already.
    fn claim_shading(&mut self, cells: &[Cell]) -> bool {
        if cells.iter().any(|cell| self.shaded.contains(cell)) {
            return false;
        }
        self.shaded.extend(cells);
        true
    }
}
