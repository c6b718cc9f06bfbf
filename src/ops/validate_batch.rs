//! Checking each grid of a batch.

use super::each_puzzle::EachPuzzle;
use super::task::Task;
use super::validate::{ValidateOptions, check, note_on_lost_rule};
use crate::budget::Budget;
use crate::error::Error;
use crate::model::ClassicGrid;
use crate::output::{Format, ResultField, Writer};
use crate::rules::Rules;
use crate::solver::{self, Answers};

impl EachPuzzle for ValidateOptions {
    const CHECKS_SOLUTIONS: bool = true;

    fn columns(&self) -> &'static [&'static str] {
        if self.lists_clues() {
            &[
                "status",
                "solution_matches",
                "detail",
                "notes",
                "mistakes",
                "redundant",
                "clash",
                "repairs",
                "rule_repairs",
                "ambiguous_cells",
            ]
        } else {
            &["status", "solution_matches", "detail", "notes", "mistakes"]
        }
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.rules)
    }

    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        if !self.lists_clues() {
            return Ok(asked.or(Some(Format::Line)));
        }
        if asked == Some(Format::Line) {
            return Err(Error::unsupported(
                "plain lines have no room for lists of clues; ask for JSON Lines",
            ));
        }
        Ok(asked.or(Some(Format::Jsonl)))
    }

    fn answer_together(&self, grids: &[ClassicGrid], budget: &Budget) -> Option<Answers> {
        if self.lists_clues() {
            return None;
        }
        Some(solver::solve_classics(grids, false, budget))
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        if self.lists_clues() {
            self.write_with_lists(task, out);
            return;
        }
        let grid = task.puzzle.grid();
        let answer = solver::solve(grid, task.compiled, true, task.budget);
        out.subject.notes.extend(note_on_lost_rule(task, &answer));
        out.write_status(answer.status.into(), grid.cells(), None);
    }
}

impl ValidateOptions {
    /// Whether a batch's results have lists of clues beside their status.
    fn lists_clues(&self) -> bool {
        self.diagnose || self.redundant
    }

    /// Writes the result for one puzzle of a batch, with its lists of clues.
    fn write_with_lists(&self, task: Task, out: &mut Writer) {
        let cells = task.puzzle.grid().cells();
        // The givens are left out, as the batch has found the mistakes already.
        let validation = match check(Task { givens: None, ..task }, self) {
            Ok(validation) => validation,
            Err(error) => return out.refuse_for(cells, &error),
        };
        // The writer has the task's own notes already, and those come first.
        let new_notes = &validation.notes[task.notes.len()..];
        out.subject.notes.extend_from_slice(new_notes);
        let mut fields = [
            ("redundant", ResultField::optional_json(&validation.redundant)),
            ("clash", ResultField::optional_json(&validation.clash)),
            ("repairs", ResultField::optional_json(&validation.repairs)),
            ("rule_repairs", ResultField::optional_json(&validation.rule_repairs)),
            ("ambiguous_cells", ResultField::optional_json(&validation.ambiguous_cells)),
        ];
        out.write_fields(Some(validation.status.into()), Some(cells), &mut fields);
    }
}
