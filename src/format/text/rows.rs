//! A row a line. Rows come in *runs*, which blank lines and prose break. A run is one grid, several grids, or a
//! part of a grid whose bands are set apart.

use super::context::{Context, Prose};
use super::grids::{self, height};
use super::labels;
use super::layouts::LayoutRows;
use super::saved_game::SavedGame;
use super::spaces::{self, is_in_columns};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::line::{Kind, Line, Look, RawLine, Row, counts_up, width};
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;
use crate::note::Note;

/// No more rows wait than these, and no more lines whose spaces may be blanks.
const LONGEST_RUN: usize = 600;
const MOST_SPACED: usize = 144;

#[derive(Default)]
pub struct Rows {
    run: Vec<Row>,
    /// Earlier runs, which don't make a grid yet.
    held: Vec<Row>,
    /// The lines before `run` that aren't rows, and those between the runs that are held.
    gap: usize,
    held_gap: usize,
    /// The run is a Markdown table's, which has no spare rows.
    is_markdown: bool,
    /// The last two lines of prose.
    prose: Vec<(usize, String)>,
    /// Lines whose spaces may be blanks, with their frames.
    spaced: Vec<Line>,
    saved_game: SavedGame,
    of_layout: LayoutRows,
}

/// Reads a table's field that has a grid in rows.
pub fn read_one(text: &str, notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    let (mut rows, mut out) = (Rows::default(), Puzzles::default());
    let cx = &mut Context { notation, budget, wants_one: true, prose: &mut Prose::default(), out: &mut out };
    for (number, line) in (1..).zip(text.lines()) {
        rows.take(
            Line::new(
                RawLine { number, bytes: line.into(), end: b"\n", is_too_long: false },
                notation,
                budget,
            ),
            cx,
        );
    }
    rows.finish(cx);
    cx.finish();
    out.only()
}

impl Rows {
    pub fn take(&mut self, line: Line, cx: &mut Context) {
        if !self.of_layout.is_empty() && !self.of_layout.wants(&line, cx.notation) {
            self.end_layout(cx);
        }
        if !self.of_layout.wants(&line, cx.notation) {
            self.take_of_one_grid(line, cx);
        } else if self.of_layout.add(line) {
            self.end_layout(cx);
        }
    }

    fn end_layout(&mut self, cx: &mut Context) {
        let mut of_layout = std::mem::take(&mut self.of_layout);
        let lines = of_layout.finish(cx, |cx| {
            self.read_spaced(cx);
            if let Some(title) = self.run.pop_if(|title| title.could_be_title(&[], 0)) {
                cx.leave_over(&title.text, title.line);
            }
            self.end_grid(cx);
        });
        lines.into_iter().for_each(|line| self.take_of_one_grid(line, cx));
        self.of_layout = of_layout;
    }

    fn take_of_one_grid(&mut self, line: Line, cx: &mut Context) {
        let is_nine = matches!(&line.kind, Kind::Cells(row) if row.tokens.len() == 9);
        let is_rule = matches!(line.kind, Kind::Frame)
            || (line.text.contains("--") && line.text.chars().all(|c| "-+|* ".contains(c)));
        let (is_spaced, has_begun) = (is_in_columns(&line.text), !self.spaced.is_empty());
        if (is_spaced && !is_nine) || (has_begun && (is_spaced || is_rule)) {
            self.spaced.push(line);
            if self.spaced_rows().len() == MOST_SPACED || self.spaced.len() >= LONGEST_RUN {
                self.read_spaced(cx);
            }
        } else {
            self.read_spaced(cx);
            self.read(line, cx);
        }
    }

    /// With the full rows just before them.
    fn spaced_rows(&self) -> Vec<(usize, &str)> {
        let full = self.run.iter().rev().take(self.run.len() % 9).take_while(|row| is_in_columns(&row.text));
        let full = self.run[self.run.len() - full.count()..].iter().map(|row| (row.line, &*row.text));
        let spaced = self.spaced.iter().map(|line| (line.raw.number, &*line.text));
        full.chain(spaced.filter(|(_, text)| is_in_columns(text))).collect()
    }

    fn read_spaced(&mut self, cx: &mut Context) {
        let rows = if self.spaced.is_empty() { return } else { self.spaced_rows() };
        let (first, grids) = (rows[0].0, spaces::read(&rows, cx.notation));
        let lines = std::mem::take(&mut self.spaced);
        let Some(grids) = grids else { return lines.into_iter().for_each(|line| self.read(line, cx)) };
        self.run.retain(|row| row.line < first);
        if let [title] = &[&self.held[..], &self.run].concat()[..]
            && title.could_be_title(&[], 0)
        {
            cx.leave_over(&title.text, title.line);
            (self.held, self.run) = Default::default();
        }
        self.end_grid(cx);
        cx.out.note_shape(true);
        grids.into_iter().for_each(|grid| _ = cx.push(grid, first));
    }

    fn read(&mut self, line: Line, cx: &mut Context) {
        let (number, has_begun) =
            (line.raw.number, cx.out.total() > 0 || self.held.len() + self.run.len() > 3);
        if self.saved_game.has(&line, has_begun) {
            self.end_grid(cx);
            return self.saved_game.read(&line, cx.out);
        } else if cx.takes_line(&line, has_begun, |cx| self.end_grid(cx)) {
            return;
        }
        match line.kind {
            Kind::Frame => {}
            Kind::Blank | Kind::Prose => {
                self.end_run(cx);
                if matches!(line.kind, Kind::Prose) {
                    self.prose.drain(..self.prose.len().saturating_sub(1));
                    self.prose.push((number, line.text.clone()));
                }
                cx.title(&line);
            }
            Kind::Puzzle(puzzle) => {
                self.end_grid(cx);
                cx.push_line(puzzle, number);
            }
            Kind::Cells(row) => {
                cx.row();
                let remark = line.text.split_once(" //").map_or(&*line.comment, |(_, remark)| remark);
                cx.aside(if row.look == Look::Labelled { &line.text } else { remark }, number);
                self.add(row, cx);
            }
        }
    }

    /// Whether a Markdown table's header has just come: as prose, or as a grid's first row, or empty.
    fn is_under_header(&self, rule: &Row) -> bool {
        let Some((header, before)) = self.run.split_last() else {
            return self.prose.last().is_some_and(|(line, text)| line + 1 == rule.line && text.contains('|'));
        };
        let size = header.tokens.len();
        let has_no_dashes = || self.run.iter().all(|row| !row.text.contains(['-', '_', '*']));
        rule.text.contains('|')
            && (header.is_empty() || (header.text.matches('|').count() > size.min(8) && has_no_dashes()))
            && before.iter().filter(|row| !row.is_filler() && row.tokens.len() == size).count() % size == 0
    }

    fn add(&mut self, mut row: Row, cx: &mut Context) {
        if row.look == Look::Dashes && self.is_under_header(&row) {
            self.run.pop_if(|header| header.is_empty());
            self.is_markdown = row.text.contains('|');
            return;
        } else if self.is_markdown && row.is_filler() && !row.text.contains("--") && !row.text.contains(':') {
            row.look = Look::Plain;
        }
        self.run.push(row);
        if self.run.len() >= LONGEST_RUN {
            self.flush(cx);
            let later = grids::cut(&mut self.run, cx.notation);
            self.held = std::mem::replace(&mut self.run, later);
            self.flush(cx);
        }
    }

    /// Whether the rows that wait are those of 9×9 grids, of which the last ends on this line.
    pub fn ends_grid_on(&self, line: usize) -> bool {
        let nines = || self.held.iter().chain(&self.run).filter(|row| row.tokens.len() == 9);
        self.spaced.is_empty()
            && nines().next_back().is_some_and(|row| row.line == line)
            && nines().count() % 9 == 0
    }

    /// Whether the waiting rows are whole puzzles as they stand, and none of them likely a header.
    pub fn could_be_whole(&self, notation: &Notation) -> bool {
        if !self.of_layout.is_empty() {
            return false;
        } else if !self.spaced.is_empty() {
            return self.spaced_rows().len().is_multiple_of(9);
        }
        let rows = [&self.held[..], &self.run].concat();
        let size = width(&rows, notation);
        rows.first().is_some_and(|first| !counts_up(first.tokens.iter()))
            && height(&rows, size).max(1).is_multiple_of(size)
    }

    pub fn finish(&mut self, cx: &mut Context) {
        self.end_layout(cx);
        self.read_spaced(cx);
        self.end_grid(cx);
    }

    fn end_grid(&mut self, cx: &mut Context) {
        self.end_run(cx);
        self.flush(cx);
    }

    /// Adds the run to the rows that are held, or lets it start a grid of its own.
    fn end_run(&mut self, cx: &mut Context) {
        let (run, gap) = (std::mem::take(&mut self.run), self.gap);
        self.is_markdown = false;
        self.gap = if run.is_empty() { gap + 1 } else { 1 };
        let (Some(first), notation) = (run.first(), cx.notation) else { return };
        if let Some(last) = self.held.last() {
            let (size, run_size) = (width(&self.held, notation), width(&run, notation));
            let (held, together) = (height(&self.held, size), height(&self.held, size) + height(&run, size));
            let is_titled = self.prose.iter().any(|(line, _)| (last.line..first.line).contains(line));
            // The prose may be a damaged row.
            let lacks_one = is_titled && together + 1 == size && run_size == size;
            // A gap that is wider than those so far ends a grid, unless it ends a band of double-spaced rows.
            let ends_band = self.held.windows(2).all(|pair| pair[1].line > pair[0].line + 1)
                && held.is_multiple_of(size.isqrt());
            let needed = notation.rows().unwrap_or(size);
            let is_apart = together > needed
                || (is_titled && together < needed)
                || ((1..gap).contains(&self.held_gap) && !ends_band);
            if lacks_one {
                self.held.extend(run);
                return self.flush(cx);
            } else if self.held.len() == 1 && last.could_be_title(&run, run_size) {
                cx.leave_over(&last.text, last.line);
                self.held.clear();
            } else if is_apart {
                self.flush(cx);
            }
        }
        self.held_gap = if self.held.is_empty() { 0 } else { gap };
        self.held.extend(run);
        let size = width(&self.held, notation);
        if height(&self.held, size) >= notation.rows().unwrap_or(size) || self.held.len() >= LONGEST_RUN {
            self.flush(cx);
        }
    }

    fn flush(&mut self, cx: &mut Context) {
        let rows = std::mem::take(&mut self.held);
        let solid: Vec<&Row> = rows.iter().filter(|row| !row.is_filler()).collect();
        let may_be_several = |row: &Row| cx.wants_one && solid.len() < 4 && row.tokens.len() != 9;
        let is_footer = |row: &&Row| row.could_be_title(&[], 9) && (solid.len() == 1 || may_be_several(row));
        let Some(first) = rows.first().map(|row| row.line) else { return };
        if let [row] = solid[..]
            && let Some(puzzle) = cx.out.pop_if(|last| labels::totals_grid(row, &last.grid))
        {
            cx.out.push(Ok(puzzle.noting([Note::totals(row.line)])));
        } else if cx.out.total() > 0 && !solid.is_empty() && solid.iter().all(is_footer) {
            solid.iter().for_each(|footer| cx.leave_over(&footer.text, footer.line));
        } else {
            for title in grids::titles(&rows) {
                cx.leave_over(&title.text, title.line);
            }
            let footer = grids::footer(&rows).cloned();
            for grid in grids::read(rows, &self.prose, cx.wants_one, cx.notation) {
                cx.out.note_shape(true);
                if !self.saved_game.takes_marks(&grid, cx.out) {
                    cx.push(grid, first);
                }
            }
            if let Some(footer) = footer {
                cx.leave_over(&footer.text, footer.line);
            }
        }
    }
}
