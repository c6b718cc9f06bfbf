//! The rules that hold for the whole board, under the keys by which other programs know them.

use serde_json::json;

use super::document::FpuzzlesDocument;
use crate::render::picture::Picture;
use crate::rules::{Constraint, ConstraintKind as Kind, Rules};

impl FpuzzlesDocument<'_> {
    /// Adds all rules but cages and constraints.
    pub(super) fn add_board_rules(&mut self, picture: &Picture) {
        let rules = picture.rules;
        for about in Rules::ABOUT {
            if let Some(key) = about.fpuzzles
                && (about.is_set)(rules)
            {
                self.set_flag(key);
            }
        }
        self.lose_rules_without_keys(rules);
        self.add_negative_rules(rules);
        if rules.diagonals {
            self.add_diagonals(rules);
        }
        for window in picture.windows() {
            let cells = picture.cells_of(window);
            self.shaded.extend(&cells);
            self.state(&Constraint::new(Kind::Group, cells), None);
        }
        if rules.layout.is_some() {
            // Without this, SudokuPad would take a row across several grids for one.
            self.add("cage", json!({"cells": [], "value": "norowcol: true"}));
        }
    }

    /// Notes the rules that f-puzzles can't state. It knows only one square grid with as many digits as rows.
    fn lose_rules_without_keys(&mut self, rules: &Rules) {
        let extent = self.topology.extent();
        if rules.layout.is_some() {
            self.lose("layout");
        } else if !extent.is_square() || self.topology.max_digit() != extent.rows {
            self.lose("max_digit");
        }
        if rules.global_entropy {
            self.lose("global_entropy");
        }
    }

    /// States that all black dots, or all Xs and Vs, are given.
    fn add_negative_rules(&mut self, rules: &Rules) {
        if rules.non_ratio {
            if rules.constraints.iter().any(Constraint::is_unusual_dot) {
                self.lose("non_ratio");
            } else {
                self.add("negative", "ratio".into());
            }
        }
        if rules.non_xv {
            self.add("negative", "xv".into());
        }
    }

    /// States the diagonals of a single grid. Those of a layout's 9×9 grids can only be drawn.
    fn add_diagonals(&mut self, rules: &Rules) {
        if rules.layout.is_none() {
            self.set_flag("diagonal+");
            self.set_flag("diagonal-");
            return;
        }
        for grid in self.topology.grids() {
            self.draw_thin_line(&[grid.cell(0, 8), grid.cell(8, 0)]);
            self.draw_thin_line(&[grid.cell(0, 0), grid.cell(8, 8)]);
        }
    }
}
