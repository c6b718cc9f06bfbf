//! The rules that hold for the whole board, under the keys by which other programs know them.

use serde_json::json;

use super::document::{FpuzzlesDocument, names};
use super::extremes::Extremes;
use crate::budget::OutOfTime;
use crate::model::{Cell, RuleName};
use crate::render::picture::Picture;
use crate::rules::editors::{Entry, key_for};
use crate::rules::look::Look;
use crate::rules::{Constraint, Rules};

/// The key of the one flag whose groups SudokuPad makes from the regions of the whole board.
const DISJOINT_GROUPS: &str = "disjointgroups";

impl FpuzzlesDocument<'_> {
    /// Adds all rules but cages and constraints.
    pub(super) fn add_board_rules(&mut self, picture: &Picture) {
        let rules = picture.rules;
        for about in Rules::ABOUT {
            if let Some(key) = about.fpuzzles
                && (about.is_set)(rules)
            {
                self.add_flag(key);
            }
        }
        self.lose_rules_without_keys(rules);
        self.add_unusual_units();
        self.add_negative_rules(rules);
        if rules.diagonals {
            self.add_diagonals();
        }
        for window in self.groups_of(RuleName::WINDOW) {
            self.add_window(&window);
        }
    }

    /// Marks minimum and maximum cells, if those state all of the puzzle's inequalities.
    pub(super) fn add_extremes(&mut self, picture: &Picture) -> Result<(), OutOfTime> {
        let rules = picture.rules;
        // The marks are shaded cells, which would pass for a part of any other shaded shape.
        let is_shaded =
            |constraint: &Constraint| constraint.has_look(|look| matches!(look, Look::Area | Look::Clone));
        if rules.windows || rules.constraints.iter().any(is_shaded) {
            return Ok(());
        }
        let inequalities = Vec::from_iter(rules.constraints.iter().filter(|other| other.is_inequality()));
        let Some(extremes) = Extremes::of(&inequalities, self.topology.extent(), picture.budget)? else {
            return Ok(());
        };
        self.has_extremes = true;
        for &(name, form) in inequalities[0].rule.definition().fpuzzles {
            let Entry::Extremes { are_maxima } = form else { continue };
            for cell in names(if are_maxima { &extremes.maxima } else { &extremes.minima }) {
                self.add(&key_for(name), json!({"cell": cell}));
            }
        }
        Ok(())
    }

    /// States a flag under its `key`, or as its groups where SudokuPad would make the wrong ones.
    fn add_flag(&mut self, key: &str) {
        let are_regions_of_one_grid = self.topology.grids().len() == 1 && self.has_plain_regions();
        if key != DISJOINT_GROUPS || are_regions_of_one_grid {
            self.set_flag(key);
            return;
        }
        for group in self.groups_of(RuleName::DISJOINT_GROUP) {
            self.add_hidden_group(&group);
        }
    }

    /// The cells of each group that a `rule` makes.
    fn groups_of(&self, rule: RuleName) -> Vec<Vec<Cell>> {
        let groups = self.topology.groups().iter().filter(|group| group.rule == rule);
        groups.map(|group| self.cells_of(group)).collect()
    }

    /// Notes the rules that f-puzzles can't state. It knows only one square grid with as many digits as rows.
    fn lose_rules_without_keys(&mut self, rules: &Rules) {
        if rules.layout.is_some() {
            self.lose("layout");
        } else if !self.is_plain_square() {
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

    /// States both long diagonals of each grid.
    fn add_diagonals(&mut self) {
        if self.is_plain_square() {
            self.set_flag("diagonal+");
            self.set_flag("diagonal-");
            return;
        }
        for diagonal in self.groups_of(RuleName::DIAGONAL) {
            self.add_drawn_diagonal(&diagonal);
        }
    }
}
