//! Cells whose digits differ, in forms for which SudokuPad's checker accepts a right answer.
//!
//! That checker takes every row, column, region, extra region and diagonal of k cells to add up to 1 + … + k, and
//! takes rows and columns to run across the whole board. Where that is untrue, the group is written as a cage.

use serde_json::{Value, json};

use super::document::{FpuzzlesDocument, names};
use super::drawings::{BLACK, CLEAR};
use crate::model::{Cell, Extent, Group};
use crate::render::shapes::{bottom_right, in_reading_order, top_left};

impl FpuzzlesDocument<'_> {
    /// Whether the board is one square with as many digits as rows, which is the only kind that f-puzzles knows.
    pub(super) fn is_plain_square(&self) -> bool {
        self.topology.extent() == Extent::square(self.topology.max_digit())
    }

    /// Whether the boxes or regions can be those of the other programs: each has every digit, and none overlap.
    pub(super) fn has_plain_regions(&self) -> bool {
        let cells_in_regions: usize = self.topology.regions().map(|region| region.cells.len()).sum();
        let overlap = cells_in_regions > self.topology.cells().count();
        !overlap && self.topology.regions().all(|region| self.topology.is_unit(region))
    }

    /// Whether a group of these `cells` holds every digit.
    pub(super) fn holds_every_digit(&self, cells: &[Cell]) -> bool {
        distinct(cells).len() == self.topology.max_digit()
    }

    /// Adds the rows, columns and boxes that SudokuPad would get wrong by itself.
    pub(super) fn add_unusual_units(&mut self) {
        let topology = self.topology;
        if !self.is_plain_square() {
            self.keys.insert("metadata".into(), json!({"norowcol": true}));
            for line in topology.partitions().flatten().filter(|group| group.is_line()) {
                self.add_hidden_group(&self.cells_of(line));
            }
        }
        if !self.has_plain_regions() {
            for region in topology.regions() {
                let mut cage = self.unique_cage(&self.cells_of(region), BLACK);
                cage["type"] = "region".into();
                cage["style"] = "box".into();
                self.add("cage", cage);
            }
        }
    }

    /// Adds a group that SudokuPad checks as it does a row, and doesn't draw.
    pub(super) fn add_hidden_group(&mut self, cells: &[Cell]) {
        let mut cage = self.unique_cage(cells, CLEAR);
        cage["type"] = "rowcol".into();
        cage["hidden"] = true.into();
        self.add("cage", cage);
    }

    /// Draws and states a long diagonal of a grid, where the keys for those would name other cells or a wrong sum.
    pub(super) fn add_drawn_diagonal(&mut self, cells: &[Cell]) {
        self.draw_thin_line(&[top_left(cells), bottom_right(cells)]);
        self.add_hidden_group(cells);
    }

    /// Shades and states a window.
    pub(super) fn add_window(&mut self, cells: &[Cell]) {
        self.shaded.extend(cells);
        if self.holds_every_digit(cells) {
            self.add_group(cells);
            return;
        }
        let mut cage = self.unique_cage(cells, CLEAR);
        cage["style"] = "extraregion".into();
        self.add("cage", cage);
    }

    /// States a group, as an extra region if it holds every digit and else as a killer cage without a value. Returns
    /// the name that f-puzzles has for that.
    pub(super) fn add_group(&mut self, cells: &[Cell]) -> &'static str {
        let entry = json!({"cells": names(&distinct(cells))});
        if self.holds_every_digit(cells) {
            self.add("extraregion", entry);
            "Extra Region"
        } else {
            self.caged.extend(cells);
            self.add("killercage", entry);
            "Killer Cage"
        }
    }

    /// The cells of a group, by row and column.
    pub(super) fn cells_of(&self, group: &Group) -> Vec<Cell> {
        group.cells.iter().map(|&index| self.topology.extent().cell(index)).collect()
    }

    /// A cage whose digits differ, with an `outline` of that colour. SudokuPad checks a finished grid only against
    /// cages that have a sum, so it gets one if that is known.
    fn unique_cage(&self, cells: &[Cell], outline: &str) -> Value {
        let mut cage = json!({
            "cells": names(&in_reading_order(cells)),
            "value": "",
            "outlineC": outline,
            "fontC": outline,
            "unique": true,
        });
        if self.holds_every_digit(cells) {
            cage["sum"] = self.topology.all_digits().sum().into();
        }
        cage
    }
}

/// Some cells in their order, each only once.
fn distinct(cells: &[Cell]) -> Vec<Cell> {
    let mut distinct = Vec::new();
    for &cell in cells {
        if !distinct.contains(&cell) {
            distinct.push(cell);
        }
    }
    distinct
}
