//! Checking each grid of a batch.

use super::each_puzzle::{EachPuzzle, PIECE};
use super::task::Task;
use super::validate::{ValidateOptions, check, note_on_lost_rule};
use crate::budget::Budget;
use crate::error::Error;
use crate::model::ClassicGrid;
use crate::output::{Format, ResultField, Writer};
use crate::rules::Rules;
use crate::solver::{self, Answers};

/// A draft's result may be thousands of times as long as a status, or as slow. So a piece has only this many.
const DRAFTS_IN_PIECE: usize = 4;

impl EachPuzzle for ValidateOptions {
    const CHECKS_SOLUTIONS: bool = true;

    fn columns(&self) -> &'static [&'static str] {
        if self.examines_draft() {
            &[
                "status",
                "solution_count",
                "count_is_exact",
                "solution_matches",
                "detail",
                "notes",
                "mistakes",
                "redundant",
                "clash",
                "repairs",
                "rule_repairs",
                "ambiguous_cells",
                "solutions",
                "counts",
                "suggestions",
                "suggestions_are_best",
            ]
        } else if self.has_lists() {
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

    fn weight(&self) -> usize {
        if self.examines_draft() { PIECE / DRAFTS_IN_PIECE } else { 1 }
    }

    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        if !self.has_lists() {
            return Ok(asked.or(Some(Format::Line)));
        }
        if asked == Some(Format::Line) {
            let lists =
                if self.examines_draft() { "counts, solutions or suggestions" } else { "lists of clues" };
            return Err(Error::unsupported(format!(
                "plain lines have no room for {lists}; ask for JSON Lines"
            )));
        }
        Ok(asked.or(Some(Format::Jsonl)))
    }

    fn answer_together(&self, grids: &[ClassicGrid], budget: &Budget) -> Option<Answers> {
        if self.has_lists() {
            return None;
        }
        Some(solver::solve_classics(grids, false, budget))
    }

    fn answer(&self, task: Task, out: &mut Writer) {
        if self.has_lists() {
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
    /// Whether a batch's results have more than a plain line has room for.
    fn has_lists(&self) -> bool {
        self.diagnose || self.redundant || self.examines_draft()
    }

    /// Whether a batch's results have the number of solutions, and whatever else was asked about them.
    fn examines_draft(&self) -> bool {
        let counts_further = self.max_solutions != Self::default().max_solutions;
        counts_further || self.solutions.is_some() || self.counts || !self.suggest.is_empty()
    }

    /// Writes the result for one puzzle of a batch, with its lists.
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
        let mut fields = vec![
            ("redundant", ResultField::optional_json(&validation.redundant)),
            ("clash", ResultField::optional_json(&validation.clash)),
            ("repairs", ResultField::optional_json(&validation.repairs)),
            ("rule_repairs", ResultField::optional_json(&validation.rule_repairs)),
            ("ambiguous_cells", ResultField::optional_json(&validation.ambiguous_cells)),
        ];
        if self.examines_draft() {
            fields.extend([
                ("solution_count", ResultField::json(&validation.solution_count)),
                ("count_is_exact", ResultField::flag(validation.count_is_exact)),
                ("solutions", ResultField::optional_json(&validation.solutions)),
                ("counts", ResultField::optional_json(&validation.counts)),
                ("suggestions", ResultField::optional_json(&validation.suggestions)),
                ("suggestions_are_best", ResultField::optional_json(&validation.suggestions_are_best)),
            ]);
        }
        out.write_fields(Some(validation.status.into()), Some(cells), &mut fields);
    }
}
