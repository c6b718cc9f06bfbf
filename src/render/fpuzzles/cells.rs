//! The `grid` of a document: each cell's digit, candidates and region.

use serde_json::{Value, json};

use super::document::FpuzzlesDocument;
use crate::model::{BoxShape, Grid};

/// The colour of a layout's cells that are in no grid.
const GAP_COLOUR: &str = "#404040";

impl FpuzzlesDocument<'_> {
    /// The cells of a `board`, as a list of rows.
    pub(super) fn grid(&self, board: &Grid) -> Value {
        let regions = if self.has_usual_boxes() { None } else { Some(self.region_numbers()) };
        let mut rows = Vec::new();
        for (row, digits) in board.rows().enumerate() {
            let mut cells = Vec::new();
            for (col, &digit) in digits.iter().enumerate() {
                let index = row * digits.len() + col;
                let mut cell = self.digits_of_cell(index, digit);
                if let Some(regions) = &regions {
                    cell["region"] = regions[index].into();
                }
                if self.topology.is_gap(index) {
                    cell["c"] = GAP_COLOUR.into();
                }
                cells.push(cell);
            }
            rows.push(Value::Array(cells));
        }
        Value::Array(rows)
    }

    /// The fields of a cell that give its `digit`, which is 0 for a blank, and the candidates that it is held to.
    fn digits_of_cell(&self, index: usize, digit: u8) -> Value {
        let mut cell = if digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
        if let Some(candidates) = self.candidates[index] {
            if digit == 0 {
                // SudokuPad shows only the player's marks.
                cell["centerPencilMarks"] = candidates.iter().collect();
            }
            cell["givenPencilMarks"] = candidates.iter().collect();
        }
        cell
    }

    /// Whether the boxes are those that f-puzzles assumes where cells name no region.
    fn has_usual_boxes(&self) -> bool {
        let shape = self.topology.box_shape();
        self.topology.is_regular()
            && shape.is_some()
            && shape == BoxShape::squarest(self.topology.extent().rows)
    }

    /// For each cell, the number of its box or region, unless it is in none or those are written as cages.
    fn region_numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = vec![None; self.topology.cell_count()];
        if !self.has_plain_regions() {
            return numbers;
        }
        for (number, region) in self.topology.regions().enumerate() {
            for &cell in &region.cells {
                numbers[cell] = Some(number);
            }
        }
        numbers
    }
}
