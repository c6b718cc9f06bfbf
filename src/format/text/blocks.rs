//! Gathers rows into grids.
//!
//! Rows come in *runs*, which blank lines and prose break. A run is one grid, several grids, or part of a
//! grid whose bands are set apart.

use super::labels;
use super::row::{Doubt, Row, counts_up};
use super::rows::{
    could_be_title, dashes_are_blanks, drop_title, grid, has_separators, height, is_filler, push_as_puzzles,
    whole_grids, width,
};
use super::run_together::{KEPT_GRIDS, missing_rows, push_with_damaged_grid, sound_grids};
use crate::error::Error;
use crate::format::assemble::flat;
use crate::format::notation::Notation;
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;
use crate::model::SIZES;

/// A run is cut at this length, so that memory stays bounded.
pub const LONGEST_RUN: usize = 600;

#[derive(Default)]
pub struct Blocks {
    run: Vec<Row>,
    /// Earlier runs, which don't make a grid yet.
    held: Vec<Row>,
    /// The blank lines before `run`, and those between the runs that are held.
    gap: usize,
    held_gap: usize,
    /// A line of prose between `held` and `run`.
    prose: Option<usize>,
    /// The last two lines of prose. One that touches a short grid may be its missing row.
    recent_prose: [Option<(usize, String)>; 2],
    /// Whether a run turned out to be a list of one-line 4×4 puzzles.
    pub found_small_puzzles: bool,
}

impl Blocks {
    pub fn row(&mut self, row: Row, notation: &Notation, out: &mut Puzzles) {
        // A Markdown table's empty header, with its rule below it.
        if let [header] = &self.run[..]
            && (header.doubt, row.doubt) == (Doubt::Empty, Doubt::Dashes)
        {
            self.run.clear();
        }
        self.run.push(row);
        if self.run.len() < LONGEST_RUN {
            return;
        }
        self.flush(notation, out);
        let size = width(&self.run, notation);
        let mut rows = std::mem::take(&mut self.run);
        if self.small_puzzles(&rows, notation, out) {
            return;
        }
        rows.retain(|row| !is_filler(row) || row.tokens.len() == size);
        let dashes_count = dashes_are_blanks(&rows);
        rows.retain(|row| row.doubt != Doubt::Dashes || dashes_count);
        drop_title(&mut rows, size, |_| true);
        let stride = if has_separators(&rows, size) { size + 1 } else { size };
        let missing = (stride == size).then(|| missing_rows(&rows, size)).flatten().unwrap_or(0);
        let kept = ((rows.len() + missing) % stride + KEPT_GRIDS * stride).min(rows.len());
        self.run = rows.split_off(if kept < LONGEST_RUN / 2 {
            rows.len() - kept
        } else {
            rows.len() / stride * stride
        });
        if missing > 0 && rows.len() > size {
            return push_with_damaged_grid(&rows, size, notation, out);
        }
        rows.chunks(stride).for_each(|block| out.push(grid(&block[..size.min(block.len())], size, notation)));
    }

    /// A blank line, or with `prose` the number and text of a line that isn't a row.
    pub fn interrupt(&mut self, prose: Option<(usize, &str)>, notation: &Notation, out: &mut Puzzles) {
        if !self.run.is_empty() {
            self.end_run(notation, out);
        }
        self.gap += 1;
        self.prose = self.prose.or(prose.map(|(line, _)| line));
        if let Some((line, text)) = prose {
            self.recent_prose = [self.recent_prose[1].take(), Some((line, text.into()))];
        }
    }

    /// Ends whatever is under way.
    pub fn finish(&mut self, notation: &Notation, out: &mut Puzzles) {
        self.interrupt(None, notation, out);
        self.flush(notation, out);
    }

    /// For when a grid follows that is read elsewhere.
    pub fn drop_lone_title(&mut self) {
        if let [row] = &[&self.held[..], &self.run].concat()[..]
            && could_be_title(row, &[], 0)
        {
            self.take_rows();
        }
    }

    /// Whether the waiting rows are whole 9×9 grids without gaps, the last of which breaks no rule.
    pub fn ends_with_sound_grid(&self) -> bool {
        self.held.is_empty()
            && self.run.len().is_multiple_of(9)
            && sound_grids(self.run.rchunks(9).take(1)) == 1
    }

    pub fn is_empty(&self) -> bool {
        self.run.is_empty() && self.held.is_empty()
    }

    /// Whether the waiting rows are whole puzzles as they stand, and none of them likely a header.
    pub fn could_be_whole(&self, notation: &Notation) -> bool {
        let rows: Vec<Row> = self.held.iter().chain(&self.run).cloned().collect();
        let (size, Some(first)) = (width(&rows, notation), rows.first()) else { return false };
        let are_small = size == 16
            && rows.len() < 16
            && rows.iter().all(|row| row.tokens.iter().all(|token| token.fits(4)));
        let has_digit = first.tokens.iter().any(|token| token.value() != Some(0));
        (are_small && has_digit && notation.size().is_none())
            || (height(&rows, size).is_multiple_of(size)
                && height(&rows, size) > 0
                && !counts_up(first.tokens.iter()))
    }

    /// The rows that wait to become a grid.
    pub fn take_rows(&mut self) -> Vec<Row> {
        self.held.drain(..).chain(self.run.drain(..)).collect()
    }

    /// Whether the waiting rows are enough for half a grid.
    pub fn is_under_way(&self) -> bool {
        let rows = || self.held.iter().chain(&self.run).filter(|row| !is_filler(row));
        rows()
            .next_back()
            .is_some_and(|last| rows().filter(|row| row.tokens.len() == last.tokens.len()).count() > 3)
    }

    fn end_run(&mut self, notation: &Notation, out: &mut Puzzles) {
        let run = std::mem::take(&mut self.run);
        let (gap, prose) = (std::mem::take(&mut self.gap), self.prose.take());
        if !self.held.is_empty() {
            let size = width(&self.held, notation);
            let together = height(&self.held, size) + height(&run, size);
            if let Some(line) = prose.filter(|_| together + 1 == size && width(&run, notation) == size) {
                let row = height(&self.held, size) + 1;
                let Some(damaged) = self.prose_as_row(line, size, notation) else {
                    self.held.clear();
                    return out
                        .push_error(Error::grid(format!("row {row} isn't a row of cells")).on_line(line));
                };
                self.held.extend([damaged].into_iter().chain(run));
                return self.flush(notation, out);
            }
            let is_title = self.held.len() == 1 && could_be_title(&self.held[0], &run, width(&run, notation));
            if is_title {
                self.held.clear();
            } else if together > size || (prose.is_some() && together < size) || self.gap_ends_grid(gap, size)
            {
                self.flush(notation, out);
            }
        }
        self.held_gap = if self.held.is_empty() { 0 } else { gap };
        self.held.extend(run);
        let size = width(&self.held, notation);
        if height(&self.held, size) >= size || self.held.len() >= LONGEST_RUN {
            self.flush(notation, out);
        }
    }

    fn prose_as_row(&self, line: usize, size: usize, notation: &Notation) -> Option<Row> {
        let (_, text) = self.recent_prose.iter().flatten().find(|prose| prose.0 == line)?;
        Row::despite_words(text, line, size, notation)
    }

    /// A gap that is wider than those so far ends a grid, unless it ends a band of double-spaced rows.
    fn gap_ends_grid(&self, gap: usize, size: usize) -> bool {
        let is_double_spaced = self.held.windows(2).all(|pair| pair[1].line > pair[0].line + 1);
        let ends_band = is_double_spaced && height(&self.held, size).is_multiple_of(size.isqrt());
        (1..gap).contains(&self.held_gap) && !ends_band
    }

    fn flush(&mut self, notation: &Notation, out: &mut Puzzles) {
        let mut rows = std::mem::take(&mut self.held);
        if rows.is_empty() || self.small_puzzles(&rows, notation, out) {
            return;
        }
        let note = labels::strip(&mut rows, notation);
        let size = width(&rows, notation);
        rows.retain(|row| !is_filler(row) || row.tokens.len() == size);
        let only_filler = rows.iter().all(is_filler) && rows.len() < size;
        let is_footer = out.total() > 0 && rows.len() == 1 && could_be_title(&rows[0], &[], 9);
        if only_filler || is_footer {
            return;
        }
        if let [row] = &rows[..] {
            if labels::totals_last_puzzle(row, out) {
                return;
            }
            return out.push(flat(&row.tokens, notation).map_err(|error| error.on_line(row.line)));
        }
        let touches = |&line: &usize| line + 1 == rows[0].line || line == rows[rows.len() - 1].line + 1;
        let prose = self.recent_prose.iter().flatten().map(|(line, _)| *line);
        let suspects: Vec<usize> = prose.filter(|line| rows.len() + 1 == size && touches(line)).collect();
        if let Some(row) = suspects.iter().find_map(|&line| self.prose_as_row(line, size, notation)) {
            rows.insert(if row.line < rows[0].line { 0 } else { rows.len() }, row);
        }
        let is_long_run =
            SIZES.contains(&size) && rows.len() > size + size / 2 && !rows.iter().any(is_filler);
        let long_run = is_long_run.then(|| rows.clone());
        match (whole_grids(rows, size), long_run) {
            (Err(_), Some(mut rows)) => {
                drop_title(&mut rows, size, |rows| rows[0].tokens.len() != size);
                push_with_damaged_grid(&rows, size, notation, out);
            }
            (Ok(rows), _) => {
                let noted = |puzzle: Puzzle| puzzle.noting(note.clone());
                rows.chunks(size).for_each(|block| out.push(grid(block, size, notation).map(noted)));
            }
            (Err(mut error), None) => {
                error
                    .detail
                    .extend(suspects.first().map(|line| format!(" (line {line} isn't a row of cells)")));
                out.push_error(error);
            }
        }
    }

    /// ClassicGrids of 16 cells are the rows of a 16×16 grid, or 4×4 puzzles. Reads them if they aren't the
    /// first.
    fn small_puzzles(&mut self, rows: &[Row], notation: &Notation, out: &mut Puzzles) -> bool {
        let small = rows.iter().filter(|row| row.tokens.iter().all(|token| token.fits(4))).count();
        if notation.size().is_some() || width(rows, notation) != 16 || rows.iter().all(is_filler) {
            return false;
        }
        if rows.len() == 16 && small == 16 {
            let detail =
                "16 lines of 16 cells are one 16×16 grid or sixteen 4×4 puzzles; set `size` to say which";
            out.push_error(Error::grid(detail).on_line(rows[0].line));
            return true;
        }
        let is_list = rows.len() == 1 || (rows.len() != 16 && small * 3 >= rows.len() * 2);
        if is_list {
            self.found_small_puzzles = true;
            push_as_puzzles(rows, notation, out);
        }
        is_list
    }
}
