//! Collects the rows of overlapping grids, whose lengths differ where their gaps are spaces.

use std::sync::LazyLock;

use super::context::Context;
use crate::format::assemble::{as_samurai, assemble};
use crate::format::line::{Kind, Line, Look, Row, counts_up};
use crate::format::notation::{Notation, Token};
use crate::format::overlapping::{Outline, SAMURAI};

/// From its seventh row on, a Samurai can't be taken for an 18×18 grid.
const SURE_ROWS: usize = 7;
const MOST_LINES: usize = 200;

static OF_SAMURAI: LazyLock<Outline> = LazyLock::new(Outline::samurai);

#[derive(Default)]
pub struct LayoutRows {
    stated: Option<Outline>,
    /// With the frames and blank lines between them, as they may yet be an ordinary grid's.
    lines: Vec<Line>,
    rows: Vec<Row>,
}

impl LayoutRows {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether a `line` goes on with the rows so far, or starts some.
    pub fn wants(&mut self, line: &Line, notation: &Notation) -> bool {
        self.stated = self.stated.take().or_else(|| Outline::stated(notation));
        match &line.kind {
            _ if self.lines.len() == MOST_LINES => false,
            Kind::Cells(row) if self.is_row(row) => {
                self.is_sure() || (notation.is_open() && OF_SAMURAI.fits(self.rows.len(), row.tokens.len()))
            }
            Kind::Cells(_) => self.stated.is_some() || !self.is_empty(),
            Kind::Frame | Kind::Blank => !self.is_empty(),
            Kind::Prose => self.is_between_grids(),
            Kind::Puzzle(_) => false,
        }
    }

    /// Whether the rows so far are some of the layout's grids, each on its own, so that a title may come next.
    fn is_between_grids(&self) -> bool {
        let all_have = |count: usize| self.rows.iter().all(|row| row.tokens.len() == count);
        let are_whole_grids = all_have(81) || (all_have(9) && self.rows.len().is_multiple_of(9));
        self.stated.is_some() && !self.rows.is_empty() && are_whole_grids
    }

    /// Dashes are a frame, unless the rows so far have them for blanks; and a number on top is a title.
    fn is_row(&self, row: &Row) -> bool {
        let is_of_one_grid = self.stated.is_some() && matches!(row.tokens.len(), 9 | 81) && !row.is_filler();
        let fits = is_of_one_grid || self.outline().fits(self.rows.len(), row.tokens.len());
        let is_dash = |token: &Token| matches!(token, Token::Blank('-' | '_' | '*'));
        match row.look {
            Look::Dashes => fits && self.rows.iter().any(|row| row.tokens.iter().any(is_dash)),
            Look::Empty => fits,
            _ => fits || !self.rows.is_empty() || !row.could_be_title(&[], 0),
        }
    }

    fn outline(&self) -> &Outline {
        self.stated.as_ref().unwrap_or(&OF_SAMURAI)
    }

    /// Rows that all have 21 cells are left to be read as any square is.
    fn is_sure(&self) -> bool {
        let is_short = |row: &Row| row.tokens.len() < SAMURAI.cols;
        self.stated.is_some() || (self.rows.len() >= SURE_ROWS && self.rows.iter().any(is_short))
    }

    /// Takes a line that it [wants](Self::wants). Returns whether it has all rows.
    pub fn add(&mut self, mut line: Line) -> bool {
        // The rule under a Markdown table's header, if that is no row.
        if self.stated.is_some()
            && self.rows.len() == 1
            && line.text.contains("--")
            && line.text.contains('|')
        {
            self.rows.pop_if(|header| header.is_empty() || counts_up(header.tokens.iter()));
        } else if let Kind::Cells(row) = &mut line.kind {
            // A spreadsheet's spare columns.
            while row.tokens.len() > self.outline().extent.cols
                && row.tokens.len() != 81
                && self.is_sure()
                && row.tokens.pop_if(|last| *last == Token::Blank(' ')).is_some()
            {}
            self.rows.extend(self.is_row(row).then(|| row.clone()));
        }
        self.lines.push(line);
        !self.rows.is_empty()
            && self.rows.len() >= self.outline().line_count(self.rows.iter().map(|row| row.tokens.len()))
    }

    /// Reads what it has as a puzzle, after `end_grid` has handed over what came before; or else gives the lines back.
    pub fn finish(&mut self, cx: &mut Context, end_grid: impl FnOnce(&mut Context)) -> Vec<Line> {
        let is_sure = self.is_sure();
        let (lines, rows) = (std::mem::take(&mut self.lines), std::mem::take(&mut self.rows));
        let Some(first) = rows.first().map(|row| row.line).filter(|_| is_sure) else { return lines };
        end_grid(cx);
        cx.row();
        for line in &lines {
            match line.kind {
                Kind::Prose => cx.title(line),
                _ => cx.aside(&line.comment, line.raw.number),
            }
        }
        let (extent, tokens) =
            (self.outline().extent, Vec::from_iter(rows.iter().map(|row| row.tokens.clone())));
        let puzzle = self.outline().join(&tokens).and_then(|tokens| {
            let puzzle = if self.stated.is_some() {
                assemble(extent, &tokens, cx.notation)
            } else {
                as_samurai(&tokens)
            };
            let are_rows_of_board = rows.len() == extent.rows;
            puzzle.map_err(|(cell, error)| (if are_rows_of_board { cell / extent.cols } else { 0 }, error))
        });
        cx.out.note_shape(true);
        cx.push(puzzle.map_err(|(row, error)| error.on_line(rows[row].line)), first);
        Vec::new()
    }
}
