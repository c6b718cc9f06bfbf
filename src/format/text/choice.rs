//! Chooses a text's layout from its first lines.

use super::context::Context;
use super::grids::{SMALL_PUZZLE_CELLS, are_small_puzzles};
use super::header::Header;
use super::list::ListParser;
use super::rows::RowsParser;
use super::spaces::is_in_columns;
use super::stencil::Stencil;
use super::surplus::FEWEST_ROWS;
use super::table::{TableParser, read_field};
use crate::error::Error;
use crate::format::foreign;
use crate::format::line::{Line, LineContent, Row};
use crate::format::notation::Notation;

/// The window is full at this many lines or bytes.
const MOST_LINES: usize = 200;
const MOST_BYTES: usize = 256 << 10;

/// How a text arranges its puzzles, with the parser for that arrangement.
pub enum TextLayout {
    /// Each line is a puzzle.
    List(ListParser),
    /// Each line is a row of a grid.
    Rows(Box<RowsParser>, Stencil),
    /// Each line is a record that has a puzzle in one of its columns.
    Table(TableParser),
}

impl TextLayout {
    fn rows() -> Self {
        Self::Rows(Box::default(), Stencil::default())
    }

    fn list_or_table(header: Option<Header>) -> Self {
        match header {
            Some(header) => Self::Table(TableParser::new(header)),
            None => Self::List(ListParser::default()),
        }
    }

    /// Gives a line to the layout's parser.
    pub fn take(&mut self, line: Line, cx: &mut Context) {
        let has_only_puzzle = cx.wants_one && cx.out.total() > 0;
        match self {
            // What follows the only puzzle may have any layout, and the parser of rows reads the most.
            Self::List(list) if has_only_puzzle && !list.is_known_to_wrap() => {
                *self = Self::rows();
                self.take(line, cx);
            }
            Self::List(list) => list.take(line, cx),
            Self::Rows(rows, stencil) => stencil.watch(line, rows, cx),
            Self::Table(table) => table.take(line.raw, cx),
        }
    }
}

/// The first lines of a text, which wait until they show its layout.
#[derive(Default)]
pub struct Window {
    lines: Vec<Line>,
    /// The total length of `lines`.
    bytes: usize,
    /// The last line that could be a table's header. It may turn out to be a title.
    pub header: Option<Header>,
    /// The rows of cells since the last header or bad puzzle.
    rows: Vec<Row>,
    has_bad_puzzle: bool,
}

impl Window {
    /// Adds a line, and returns the layout if it is now settled.
    pub fn add(&mut self, line: Line, cx: &mut Context) -> Result<Option<TextLayout>, Error> {
        if !line.is_good_puzzle()
            && let Some(error) = foreign::document(&line.text)
        {
            return Err(error.on_line(line.raw.number));
        }
        let choice = self.learn_from(&line, cx);
        self.bytes += line.raw.bytes.len();
        self.lines.push(line);

        let is_full = self.lines.len() == MOST_LINES || self.bytes > MOST_BYTES;
        if self.has_enough_rows(cx.notation) || (is_full && !self.has_only_titles()) {
            return Ok(choice.or_else(|| self.best_choice(true, cx.notation)));
        }
        if is_full {
            self.drop_older_half(cx);
        }
        Ok(choice)
    }

    /// Records what a line says about the layout. Returns the layout if this line alone settles it.
    fn learn_from(&mut self, line: &Line, cx: &Context) -> Option<TextLayout> {
        let is_record = self.header.as_ref().is_some_and(|header| is_record_under(header, line, cx));
        let may_be_header = !line.is_good_puzzle() && !is_record && !self.has_bad_puzzle;
        if may_be_header && let Some(header) = Header::read(line) {
            self.header = Some(header);
            self.rows.clear();
            return None;
        }
        if let Some(header) = &mut self.header {
            if matches!(line.kind, LineContent::Blank) {
                // A record that was classed as blank starts with `#`, like a comment.
                header.has_hashes |= is_record;
                return None;
            }
            if is_record {
                header.has_hashes = false;
            }
            if is_record || matches!(line.kind, LineContent::Puzzle(_)) {
                return Some(TextLayout::list_or_table(self.header.take()));
            }
        }
        match &line.kind {
            LineContent::Puzzle(Ok(_)) => {
                let header = if cx.wants_one { None } else { Header::shown_by(&line.text) };
                return Some(TextLayout::list_or_table(header));
            }
            LineContent::Puzzle(Err(_)) => {
                self.has_bad_puzzle = true;
                self.rows.clear();
            }
            LineContent::Cells(row) if !row.is_filler() => self.rows.push(row.clone()),
            // Sixteen lines that look like 4×4 puzzles may be one 16×16 grid.
            LineContent::Blank | LineContent::Prose if self.rows.len() == SMALL_PUZZLE_CELLS => {
                return Some(TextLayout::rows());
            }
            _ => {}
        }
        None
    }

    /// Whether enough rows are as wide as the last one to choose the layout by them.
    fn has_enough_rows(&self, notation: &Notation) -> bool {
        let Some(last) = self.rows.last() else { return false };
        let equally_wide = self.rows.iter().filter(|row| row.tokens.len() == last.tokens.len()).count();
        // Only a seventeenth line shows that lines of 16 cells are 4×4 puzzles, and not one 16×16 grid.
        equally_wide > SMALL_PUZZLE_CELLS
            || (equally_wide >= FEWEST_ROWS && !are_small_puzzles(&self.rows, notation))
    }

    /// Whether all lines so far could be a preamble.
    fn has_only_titles(&self) -> bool {
        self.header.is_none()
            && !self.has_bad_puzzle
            && self.rows.iter().all(|row| row.could_be_title(&[], 9))
    }

    /// Makes room in a long preamble. The newer lines stay, as they may yet belong to a grid.
    fn drop_older_half(&mut self, cx: &mut Context) {
        let half = self.lines.len().div_ceil(2);
        for line in self.lines.drain(..half) {
            cx.take_title(&line);
        }
        self.bytes = self.lines.iter().map(|line| line.raw.bytes.len()).sum();
        self.rows.clear();
    }

    /// The likeliest layout of the lines so far. Before the end of the text there is none, unless the lines could
    /// already be a whole puzzle.
    pub fn best_choice(&self, is_end: bool, notation: &Notation) -> Option<TextLayout> {
        let has_small_puzzles =
            self.rows.len() != SMALL_PUZZLE_CELLS && are_small_puzzles(&self.rows, notation);
        let lines_in_columns = self.lines.iter().filter(|line| is_in_columns(&line.text)).count();
        if !has_small_puzzles && self.rows.len().max(lines_in_columns) >= FEWEST_ROWS {
            return Some(TextLayout::rows());
        }
        let has_digit = |row: &Row| row.tokens.iter().any(|token| token.value() != Some(0));
        if self.has_bad_puzzle || (has_small_puzzles && (is_end || has_digit(&self.rows[0]))) {
            return Some(TextLayout::list_or_table(self.header.clone()));
        }
        if !is_end {
            return None;
        }
        Some(match &self.header {
            Some(header) if header.has_hashes || self.rows.is_empty() => {
                TextLayout::Table(TableParser::new(header.clone()))
            }
            _ => TextLayout::rows(),
        })
    }

    /// Empties the window into the layout that was chosen. The lines above a table's header are its titles.
    pub fn hand_to(&mut self, mut layout: TextLayout, cx: &mut Context) -> TextLayout {
        let mut lines = std::mem::take(self).lines.into_iter();
        if let TextLayout::Table(TableParser { header, .. }) = &layout {
            if let Some(header_line) = header.line {
                let mut titles = ListParser::default();
                for line in lines.by_ref() {
                    if line.raw.number == header_line {
                        break;
                    }
                    titles.take(line, cx);
                }
                titles.finish(cx);
            }
            cx.out.sources.set_columns(&header.columns);
        }
        for line in lines {
            layout.take(line, cx);
        }
        layout
    }
}

/// Whether a line has the columns of `header`, with a puzzle in the column of puzzles.
fn is_record_under(header: &Header, line: &Line, cx: &Context) -> bool {
    let Some(fields) = header.record(&String::from_utf8_lossy(&line.raw.bytes)) else { return false };
    // A record's own rules may give it a board that only the table's parser knows.
    let has_rules =
        header.names.iter().zip(&fields).any(|(name, field)| name == "rules" && field.starts_with('{'));
    has_rules || read_field(&fields[header.columns.puzzle], cx.notation, cx.budget).is_some()
}
