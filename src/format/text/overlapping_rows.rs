//! Collects the rows of overlapping grids, whose lengths differ where their gaps are spaces.

use std::sync::LazyLock;

use super::context::Context;
use crate::error::Error;
use crate::format::assemble::{as_samurai, assemble};
use crate::format::line::{EMPTY, Line, LineContent, Row, RowStyle, counts_up};
use crate::format::notation::Notation;
use crate::format::overlapping::{Outline, SAMURAI};
use crate::format::puzzle::Puzzle;

/// From its seventh row on, a Samurai can't be taken for an 18×18 grid.
const SURE_ROWS: usize = 7;
/// At most this many lines wait, which bounds the memory.
const MOST_LINES: usize = 200;

static SAMURAI_OUTLINE: LazyLock<Outline> = LazyLock::new(Outline::samurai);

#[derive(Default)]
pub struct OverlappingRows {
    /// The outline that the rules give. Without one, only a Samurai is recognised.
    stated: Option<Outline>,
    /// All lines so far, including frames and blank lines, as they may yet turn out to be an ordinary grid's.
    lines: Vec<Line>,
    rows: Vec<Row>,
}

impl OverlappingRows {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether a `line` goes on with the rows so far, or starts some.
    pub fn wants(&mut self, line: &Line, notation: &Notation) -> bool {
        if self.stated.is_none() {
            self.stated = Outline::stated(notation);
        }
        if self.lines.len() == MOST_LINES {
            return false;
        }
        match &line.kind {
            LineContent::Cells(row) if self.is_row(row) => {
                self.is_sure()
                    || (notation.states_no_board() && SAMURAI_OUTLINE.fits(self.rows.len(), row.tokens.len()))
            }
            LineContent::Cells(_) => self.stated.is_some() || !self.is_empty(),
            LineContent::Frame | LineContent::Blank => !self.is_empty(),
            LineContent::Prose => self.is_between_grids(),
            LineContent::Puzzle(_) => false,
        }
    }

    /// Whether the rows so far are some of the layout's grids, each on its own, so that a title may come next.
    fn is_between_grids(&self) -> bool {
        let all_have = |count: usize| self.rows.iter().all(|row| row.tokens.len() == count);
        let are_whole_grids = all_have(81) || (all_have(9) && self.rows.len().is_multiple_of(9));
        self.stated.is_some() && !self.rows.is_empty() && are_whole_grids
    }

    /// Whether some cells are the board's next row. Dashes are a frame, unless the rows so far have dashes for
    /// blanks, and a number on top is a title.
    fn is_row(&self, row: &Row) -> bool {
        // The grids of a stated outline may come one after another, each in nine rows or on one line.
        let is_of_one_grid = self.stated.is_some() && matches!(row.tokens.len(), 9 | 81) && !row.is_filler();
        let fits = is_of_one_grid || self.outline().fits(self.rows.len(), row.tokens.len());
        match row.style {
            RowStyle::Dashes => fits && self.rows.iter().any(Row::has_dash),
            RowStyle::Empty => fits,
            _ => fits || !self.rows.is_empty() || !row.could_be_title_of_any_grid(),
        }
    }

    fn outline(&self) -> &Outline {
        self.stated.as_ref().unwrap_or(&SAMURAI_OUTLINE)
    }

    /// Whether the grids surely overlap. Rows that all have 21 cells are left to be read as any square is.
    fn is_sure(&self) -> bool {
        let is_short = |row: &Row| row.tokens.len() < SAMURAI.cols;
        self.stated.is_some() || (self.rows.len() >= SURE_ROWS && self.rows.iter().any(is_short))
    }

    /// Takes a line that it [wants](Self::wants).
    pub fn add(&mut self, mut line: Line) {
        let is_under_markdown_header = self.stated.is_some()
            && self.rows.len() == 1
            && line.text.contains("--")
            && line.text.contains('|');
        if is_under_markdown_header {
            // The header stays if it can be the board's first row.
            self.rows.pop_if(|header| header.is_empty() || counts_up(header.tokens.iter()));
        } else if let LineContent::Cells(row) = &mut line.kind {
            self.drop_spare_columns(row);
            if self.is_row(row) {
                self.rows.push(row.clone());
            }
        }
        self.lines.push(line);
    }

    /// Drops the empty fields that a spreadsheet has beyond the board. A line of 81 cells may be a whole grid.
    fn drop_spare_columns(&self, row: &mut Row) {
        while row.tokens.len() > self.outline().extent.cols
            && row.tokens.len() != 81
            && self.is_sure()
            && row.tokens.last() == Some(&EMPTY)
        {
            row.tokens.pop();
        }
    }

    /// Whether all rows of the board have come.
    pub fn is_complete(&self) -> bool {
        let lengths = self.rows.iter().map(|row| row.tokens.len());
        !self.rows.is_empty() && self.rows.len() >= self.outline().line_count(lengths)
    }

    /// Whether the rows so far are to be read as overlapping grids, complete or not.
    pub fn has_board(&self) -> bool {
        !self.rows.is_empty() && self.is_sure()
    }

    /// Starts afresh, and returns the lines so far to be read in another way.
    pub fn give_up(&mut self) -> Vec<Line> {
        self.rows.clear();
        std::mem::take(&mut self.lines)
    }

    /// Reads the rows as one puzzle, and starts afresh. It must [have a board](Self::has_board).
    pub fn read_board(&mut self, cx: &mut Context) {
        let rows = std::mem::take(&mut self.rows);
        cx.end_prose();
        for line in std::mem::take(&mut self.lines) {
            match line.kind {
                LineContent::Prose => {
                    cx.take_title(&line);
                    // A grid follows, so titles that look alike are no block of lines.
                    cx.end_prose();
                }
                _ => cx.pass_over_words(&line.comment, line.raw.number),
            }
        }
        let puzzle = self.puzzle_of(&rows, cx.notation);
        cx.out.note_shape(true);
        cx.push(puzzle, rows[0].line);
    }

    fn puzzle_of(&self, rows: &[Row], notation: &Notation) -> Result<Puzzle, Error> {
        let extent = self.outline().extent;
        let tokens_by_row = Vec::from_iter(rows.iter().map(|row| row.tokens.clone()));
        let tokens =
            self.outline().join(&tokens_by_row).map_err(|(row, error)| error.on_line(rows[row].line))?;
        let puzzle =
            if self.stated.is_some() { assemble(extent, &tokens, notation) } else { as_samurai(&tokens) };
        puzzle.map_err(|(cell, error)| {
            // Where the grids came one after another, a cell's row doesn't tell its line.
            let row = if rows.len() == extent.rows { cell / extent.cols } else { 0 };
            error.on_line(rows[row].line)
        })
    }
}
