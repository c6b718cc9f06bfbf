//! Gathers rows into grids. Rows come in *runs*, which blank lines and prose break. A run is one grid, several grids,
//! or a part of a grid whose bands are set apart.

use super::context::Context;
use super::grids::{self, ProseLine};
use super::labels;
use super::saved_game::SavedGame;
use super::surplus::{self, FEWEST_ROWS, height};
use crate::format::line::{Line, LineContent, Row, RowStyle, counts_up, width};
use crate::format::notation::Notation;
use crate::note::Note;

/// At most this many rows wait, which bounds the memory.
pub const LONGEST_RUN: usize = 600;

#[derive(Default)]
pub struct Runs {
    /// The rows since the last blank line or prose.
    run: Vec<Row>,
    /// The rows of earlier runs, which don't make a grid yet.
    held: Vec<Row>,
    /// How many lines that aren't rows came before `run`.
    gap: usize,
    /// How many such lines came between the last two runs that are held, or 0 if only one is held.
    held_gap: usize,
    /// Whether the run is the body of a Markdown table, which has no spare rows.
    is_markdown: bool,
    /// The last two lines of prose.
    prose: Vec<ProseLine>,
    saved_game: SavedGame,
}

impl Runs {
    /// The rows of the run that is under way.
    pub fn current(&self) -> &[Row] {
        &self.run
    }

    /// Takes the next line of the text.
    pub fn take(&mut self, line: Line, cx: &mut Context) {
        let number = line.raw.number;
        let is_after_grid = cx.out.total() > 0 || self.held.len() + self.run.len() >= FEWEST_ROWS;
        if self.saved_game.claims(&line, is_after_grid) {
            self.end_grid(cx);
            self.saved_game.read(&line, cx.out);
            return;
        }
        if let Some(annotation) = cx.annotation_in(&line, is_after_grid) {
            self.end_grid(cx);
            cx.annotate(annotation);
            return;
        }
        match line.kind {
            LineContent::Frame => {}
            LineContent::Blank => {
                self.end_run(cx);
                cx.take_title(&line);
            }
            LineContent::Prose => {
                self.end_run(cx);
                if self.prose.len() == 2 {
                    self.prose.remove(0);
                }
                self.prose.push(ProseLine { number, text: line.text.clone() });
                cx.take_title(&line);
            }
            LineContent::Puzzle(puzzle) => {
                self.end_grid(cx);
                cx.push_line(puzzle, number);
            }
            LineContent::Cells(row) => {
                cx.end_prose();
                let words_beside_row = if row.style == RowStyle::Labelled {
                    &line.text
                } else if let Some((_, code_comment)) = line.text.split_once(" //") {
                    code_comment
                } else {
                    &line.comment
                };
                cx.pass_over_words(words_beside_row, number);
                self.add(row, cx);
            }
        }
    }

    /// Adds a row to the run, unless it is the rule under a Markdown table's header.
    fn add(&mut self, mut row: Row, cx: &mut Context) {
        if row.style == RowStyle::Dashes && self.is_under_header(&row) {
            self.run.pop_if(|header| header.is_empty());
            self.is_markdown = row.text.contains('|');
            return;
        }
        if self.is_markdown && row.is_filler() && !row.text.contains("--") && !row.text.contains(':') {
            row.style = RowStyle::Plain;
        }
        self.run.push(row);
        if self.run.len() >= LONGEST_RUN {
            self.read_held(cx);
            let later = grids::cut(&mut self.run, cx.notation);
            self.held = std::mem::replace(&mut self.run, later);
            self.read_held(cx);
        }
    }

    /// Whether a row of dashes follows a Markdown table's header, which may be prose, empty, or a grid's first row.
    fn is_under_header(&self, dashes: &Row) -> bool {
        let Some((header, before)) = self.run.split_last() else {
            let Some(prose) = self.prose.last() else { return false };
            return prose.number + 1 == dashes.line && prose.text.contains('|');
        };
        if !dashes.text.contains('|') {
            return false;
        }
        let size = header.tokens.len();
        let has_bar_at_each_cell = header.text.matches('|').count() > size.min(8);
        let may_have_dashes_for_blanks = || self.run.iter().any(|row| row.text.contains(['-', '_', '*']));
        let looks_like_header = header.is_empty() || (has_bar_at_each_cell && !may_have_dashes_for_blanks());
        if !looks_like_header {
            return false;
        }
        // A header can only come after whole grids.
        let rows_before = before.iter().filter(|row| !row.is_filler() && row.tokens.len() == size).count();
        rows_before % size == 0
    }

    /// Whether the rows that wait are those of 9×9 grids, of which the last ends on this line.
    pub fn ends_grid_on(&self, line: usize) -> bool {
        let rows_of_nine = || self.held.iter().chain(&self.run).filter(|row| row.tokens.len() == 9);
        rows_of_nine().next_back().is_some_and(|row| row.line == line) && rows_of_nine().count() % 9 == 0
    }

    /// Whether the waiting rows are whole puzzles as they stand, and the first doesn't look like column labels.
    pub fn could_be_whole(&self, notation: &Notation) -> bool {
        let rows = [&self.held[..], &self.run].concat();
        let Some(first) = rows.first() else { return false };
        let size = width(&rows, notation);
        !counts_up(first.tokens.iter()) && height(&rows, size).max(1).is_multiple_of(size)
    }

    /// Takes the last row out of the run if it could be the title of what follows.
    pub fn leave_over_last_title(&mut self, cx: &mut Context) {
        if let Some(title) = self.run.pop_if(|row| row.could_be_title_of_any_grid()) {
            cx.leave_over(&title.text, title.line);
        }
    }

    /// Reads the rows above a grid that starts on `first_line` and was read elsewhere. A lone row may be its title.
    pub fn end_before(&mut self, first_line: usize, cx: &mut Context) {
        self.run.retain(|row| row.line < first_line);
        if let ([title], []) | ([], [title]) = (&self.held[..], &self.run[..])
            && title.could_be_title_of_any_grid()
        {
            cx.leave_over(&title.text, title.line);
            self.held.clear();
            self.run.clear();
        }
        self.end_grid(cx);
    }

    /// Reads all rows that wait.
    pub fn end_grid(&mut self, cx: &mut Context) {
        self.end_run(cx);
        self.read_held(cx);
    }

    /// Adds the run to the rows that are held, or lets it start a grid of its own.
    fn end_run(&mut self, cx: &mut Context) {
        self.is_markdown = false;
        if self.run.is_empty() {
            self.gap += 1;
            return;
        }
        let run = std::mem::take(&mut self.run);
        let gap = std::mem::replace(&mut self.gap, 1);
        match self.relation_to_held(&run, gap, cx.notation) {
            RunRelation::SameGrid => {}
            RunRelation::AfterDamagedRow => {
                self.held.extend(run);
                self.read_held(cx);
                return;
            }
            RunRelation::UnderTitle => {
                let title = self.held.remove(0);
                cx.leave_over(&title.text, title.line);
            }
            RunRelation::NewGrid => self.read_held(cx),
        }
        self.held_gap = if self.held.is_empty() { 0 } else { gap };
        self.held.extend(run);

        let size = width(&self.held, cx.notation);
        let is_whole = height(&self.held, size) >= cx.notation.rows().unwrap_or(size);
        if is_whole || self.held.len() >= LONGEST_RUN {
            self.read_held(cx);
        }
    }

    /// Decides what a `run` is to the rows that are held, from which `gap` other lines part it.
    fn relation_to_held(&self, run: &[Row], gap: usize, notation: &Notation) -> RunRelation {
        let Some(last_held) = self.held.last() else { return RunRelation::SameGrid };
        let size = width(&self.held, notation);
        let run_size = width(run, notation);
        let held_height = height(&self.held, size);
        let joint_height = held_height + height(run, size);
        let lines_between = last_held.line..run[0].line;
        let has_prose_between = self.prose.iter().any(|prose| lines_between.contains(&prose.number));

        if has_prose_between && joint_height + 1 == size && run_size == size {
            return RunRelation::AfterDamagedRow;
        }
        if self.held.len() == 1 && last_held.could_be_title(run, run_size) {
            return RunRelation::UnderTitle;
        }
        // A gap that is wider than those so far ends a grid, unless it ends a band of double-spaced rows.
        let is_wider_gap = self.held_gap > 0 && gap > self.held_gap;
        let is_double_spaced = self.held.windows(2).all(|pair| pair[1].line > pair[0].line + 1);
        let ends_band = is_double_spaced && held_height.is_multiple_of(size.isqrt());
        let needed_height = notation.rows().unwrap_or(size);
        let is_apart = joint_height > needed_height
            || (has_prose_between && joint_height < needed_height)
            || (is_wider_gap && !ends_band);
        if is_apart { RunRelation::NewGrid } else { RunRelation::SameGrid }
    }

    /// Reads the rows that are held: as the totals of the last grid, as its footer, or as grids of their own.
    fn read_held(&mut self, cx: &mut Context) {
        let rows = std::mem::take(&mut self.held);
        if rows.is_empty() {
            return;
        }
        let solid: Vec<&Row> = rows.iter().filter(|row| !row.is_filler()).collect();
        if let [row] = solid[..]
            && let Some(puzzle) = cx.out.pop_if(|last| labels::has_totals_of(row, &last.grid))
        {
            cx.out.push(Ok(puzzle.noting([Note::totals(row.line)])));
        } else if cx.out.total() > 0 && are_footer(&solid, cx.wants_one) {
            for footer in solid {
                cx.leave_over(&footer.text, footer.line);
            }
        } else {
            self.read_grids(rows, cx);
        }
    }

    /// Reads some rows as grids, with any titles above them and a footer below.
    fn read_grids(&self, rows: Vec<Row>, cx: &mut Context) {
        let first_line = rows[0].line;
        for title in surplus::titles(&rows) {
            cx.leave_over(&title.text, title.line);
        }
        let footer = surplus::footer(&rows).cloned();
        for grid in grids::read(rows, &self.prose, cx.wants_one, cx.notation) {
            cx.out.note_shape(true);
            if !self.saved_game.take_pencil_marks(&grid, cx.out) {
                cx.push(grid, first_line);
            }
        }
        if let Some(footer) = footer {
            cx.leave_over(&footer.text, footer.line);
        }
    }
}

/// What a run is to the rows that are held before it.
enum RunRelation {
    /// It goes on with their grid, or none are held.
    SameGrid,
    /// Together they lack one row, so the prose between them may be that row.
    AfterDamagedRow,
    /// The only row that is held is the run's title.
    UnderTitle,
    NewGrid,
}

/// Whether some rows after a puzzle are its footer. A footer is one line, or a few if no other puzzle is expected.
fn are_footer(rows: &[&Row], wants_one: bool) -> bool {
    match rows {
        [] => false,
        [row] => row.could_be_title(&[], 9),
        _ => {
            wants_one
                && rows.len() < FEWEST_ROWS
                && rows.iter().all(|row| row.tokens.len() != 9 && row.could_be_title(&[], 9))
        }
    }
}
