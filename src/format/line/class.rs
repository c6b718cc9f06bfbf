//! Decides what kind of line some text is.

use std::borrow::Cow;

use super::clean::{Cleaned, clean};
use super::row::{LONGEST_CLASSIC_ROW, Row, RowStyle, WIDEST};
use super::splitter::{LONGEST_LINE, RawLine};
use super::words::{fields, tokens};
use super::{damage, frame, marks};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::assemble::flat;
use crate::format::input::LOST_LINE_ENDS;
use crate::format::notation::{Notation, Token};
use crate::format::overlapping::{Outline, SAMURAI};
use crate::format::puzzle::Puzzle;
use crate::format::{editors, foreign, leftover, link, shorthand};
use crate::model::{Extent, Grid};
use crate::rules::Regions;

/// A separator may be wider than any row, but beyond this it is too wide to keep.
const WIDEST_SEPARATOR: usize = 10 * WIDEST;
/// The marks that people put where overlapping grids leave a gap.
const GAP_MARKS: &str = "#=~@■█□";
/// What stands for a line of SudokuPad's shorthand once that has been read.
const NAME_OF_SHORTHAND: &str = "SudokuPad";

#[allow(clippy::large_enum_variant, reason = "few lines are kept, and most are puzzles")]
pub enum LineContent {
    /// Nothing, or only a comment.
    Blank,
    Frame,
    Cells(Row),
    /// A whole puzzle, or what is wrong with it.
    Puzzle(Result<Puzzle, Error>),
    Prose,
}

pub struct Line {
    pub raw: RawLine,
    /// The line without Markdown, typography and its comment.
    pub text: String,
    pub comment: String,
    pub kind: LineContent,
}

impl Line {
    /// Cleans a line and classes it.
    pub fn new(raw: RawLine, notation: &Notation, budget: &Budget) -> Self {
        let whole = String::from_utf8_lossy(&raw.bytes);
        if !raw.is_too_long
            && shorthand::is_shorthand(whole.trim_start().as_bytes())
            && let Some(puzzle) = editors::read_link(&whole, budget)
        {
            // Its commas, hashes and words would be taken for those of a table, a comment or a title.
            let raw = RawLine { bytes: NAME_OF_SHORTHAND.into(), ..raw };
            return Self {
                raw,
                text: NAME_OF_SHORTHAND.into(),
                comment: String::new(),
                kind: LineContent::Puzzle(puzzle),
            };
        }
        let with_dots = with_dots_for_gaps(&whole, notation);
        let Cleaned { text, comment } = clean(with_dots.as_deref().unwrap_or(&whole), notation);
        let mut line = Self { raw, text, comment, kind: LineContent::Blank };
        line.kind = line.class(notation, budget);
        line
    }

    /// The text together with its comment, which may be a part of another program's link.
    pub fn in_full(&self) -> String {
        format!("{}{}", self.text, self.comment)
    }

    /// Whether the line is a whole puzzle that was read without an error.
    pub fn is_good_puzzle(&self) -> bool {
        matches!(self.kind, LineContent::Puzzle(Ok(_)))
    }

    /// Tries the kinds of line in turn, the cheap tests first.
    fn class(&self, notation: &Notation, budget: &Budget) -> LineContent {
        let text = &*self.text;
        let is_playground_link = link::is_playground(text);
        if let Some(error) = self.error_for_length(is_playground_link) {
            return LineContent::Puzzle(Err(error));
        }
        if (text.trim().is_empty() && fields(text).is_none()) || is_spare_row(text) {
            return LineContent::Blank;
        }
        if frame::is_border(text) {
            return LineContent::Frame;
        }
        if let Some(kind) = self.class_on_unusual_board(notation).or_else(|| self.class_as_latin(notation)) {
            return kind;
        }
        if is_too_short_for_puzzle(text, notation) {
            return self.class_as_part(notation);
        }
        if !is_playground_link && let Some(error) = leftover::stated_rule(text) {
            return LineContent::Puzzle(Err(error));
        }
        self.class_as_whole(notation, budget).unwrap_or_else(|| self.class_as_part(notation))
    }

    /// The error for a line that is too long to keep, or that is a whole file whose line ends were lost.
    fn error_for_length(&self, is_playground_link: bool) -> Option<Error> {
        let is_only_line = self.raw.number == 1 && self.raw.end.is_empty();
        let cause = if self.raw.is_too_long {
            format!("the line is longer than {LONGEST_LINE} bytes")
        } else if is_only_line && !is_playground_link && damage::has_run_together(&self.raw.bytes) {
            "several puzzles on one line".into()
        } else {
            return None;
        };
        Some(Error::grid(if is_only_line { format!("{cause}. {LOST_LINE_ENDS}") } else { cause }))
    }

    /// Classes a line that is a puzzle, a jigsaw's layout, another program's format, or a damaged puzzle.
    fn class_as_whole(&self, notation: &Notation, budget: &Budget) -> Option<LineContent> {
        let text = &*self.text;
        let is_row_of_pencil_marks = marks::row(text).is_some();
        let found = if is_row_of_pencil_marks { None } else { damage::read_line(text, notation, budget) };
        if let Some(Ok(puzzle)) = found {
            return Some(self.class_as_puzzle(puzzle));
        }
        for stretch in leftover::stretches(text) {
            if let Some(regions) = leftover::regions(stretch.as_bytes()) {
                return Some(LineContent::Puzzle(Ok(as_grid(&regions).into())));
            }
        }
        // For a link that we do read, our own error says more than the name of a foreign format.
        let is_known_link = link::read(text, notation, budget).is_some();
        let full = if is_known_link { String::new() } else { self.in_full() };
        if let Some(error) = foreign::puzzle(&full) {
            return Some(LineContent::Puzzle(Err(error)));
        }
        if foreign::title(&full).is_some() {
            return Some(LineContent::Prose);
        }
        found.map(LineContent::Puzzle)
    }

    /// The kind of a line that is this `puzzle`, which gets what the line's comment says of it.
    fn class_as_puzzle(&self, puzzle: Puzzle) -> LineContent {
        LineContent::Puzzle(commented(Ok(puzzle), &self.comment))
    }

    /// Classes a line of overlapping grids or of a rectangle, whose rows may be as long as a small puzzle.
    fn class_on_unusual_board(&self, notation: &Notation) -> Option<LineContent> {
        let overlapping_extent = notation.layout().map(|stated| stated.extent);
        let may_be_rectangle = notation.size().is_some() && notation.has_board();
        if overlapping_extent.is_none() && !may_be_rectangle {
            return None;
        }
        let row = Row::read(&self.text, self.raw.number, notation).filter(|row| !row.is_filler())?;
        let cells = row.tokens.len();
        let Some(extent) = overlapping_extent else {
            let is_row_of_rectangle = notation
                .allows_rectangle(Extent { rows: notation.size()?, cols: cells })
                && notation.extent_of_flat(cells).is_err();
            return is_row_of_rectangle.then_some(LineContent::Cells(row));
        };
        let is_one_of_the_grids = cells == Extent::CLASSIC.area() && extent.area() > cells;
        // A row may have some spare columns.
        let is_too_long_for_row = cells > extent.cols + 9;
        if is_too_long_for_row && !is_one_of_the_grids {
            let puzzle = flat(&row.tokens, notation).ok()?;
            return Some(self.class_as_puzzle(puzzle));
        }
        Some(LineContent::Cells(row))
    }

    /// Classes two kinds of line that mislead under the rule `latin`. A 5×5 puzzle must not pass for a row of 25
    /// cells. And as any number of rows make a Latin grid, a damaged row must not pass for prose.
    fn class_as_latin(&self, notation: &Notation) -> Option<LineContent> {
        if !notation.is_latin() {
            return None;
        }
        let tokens = tokens(&self.text, notation);
        let is_five_by_five = self.text.trim().len() == 25
            && notation.size().is_none()
            && tokens.iter().all(|token| token.fits(5));
        if is_five_by_five {
            let puzzle = flat(&tokens, notation).ok()?;
            return Some(self.class_as_puzzle(puzzle));
        }
        let cells =
            tokens.iter().filter(|token| matches!(token, Token::Number(_) | Token::Blank('.'))).count();
        let looks_like_row =
            tokens.contains(&Token::Blank('.')) && cells * 2 > tokens.len() && tokens.len() <= WIDEST;
        if !looks_like_row || Row::read(&self.text, 0, notation).is_some() {
            return None;
        }
        Some(LineContent::Cells(Row {
            line: self.raw.number,
            text: self.text.clone(),
            tokens,
            style: RowStyle::Plain,
        }))
    }

    /// Classes a line that didn't look like a whole puzzle: as a frame, a row, or prose. If it turns out to have more
    /// cells than any row, it can only be a whole puzzle after all.
    fn class_as_part(&self, notation: &Notation) -> LineContent {
        if frame::is_frame(&self.text, notation) {
            return LineContent::Frame;
        }
        let Some(row) = Row::read(&self.text, self.raw.number, notation) else { return LineContent::Prose };
        let widest = if row.is_filler() { WIDEST_SEPARATOR } else { WIDEST };
        if row.tokens.len() > widest {
            return LineContent::Puzzle(flat(&row.tokens, notation));
        }
        LineContent::Cells(row)
    }
}

/// Replaces a mark such as `#` with dots, if it stands just where overlapping grids have their gaps.
fn with_dots_for_gaps(line: &str, notation: &Notation) -> Option<String> {
    // Even a whole Samurai with a space after each cell is shorter.
    if line.len() >= 1000 {
        return None;
    }
    let mark = line.chars().find(|&mark| GAP_MARKS.contains(mark))?;
    let are_marked: Vec<bool> =
        tokens(line, notation).iter().map(|&token| token == Token::Unknown(mark)).collect();
    let may_be_samurai =
        notation.states_no_board() && [SAMURAI.cols, SAMURAI.area()].contains(&are_marked.len());
    let outline = match Outline::stated(notation) {
        Some(stated) => stated,
        None if may_be_samurai => Outline::samurai(),
        None => return None,
    };
    outline.has_gaps_at(&are_marked).then(|| line.replace(mark, "."))
}

/// Whether a line is a spreadsheet's empty row that is too wide to be any grid's.
fn is_spare_row(text: &str) -> bool {
    text.len() > WIDEST_SEPARATOR && text.bytes().all(|byte| b",;\t".contains(&byte))
}

/// Whether a line is plainly a row of nine cells or a frame. This spares the commonest lines the search for all that
/// a whole puzzle could be.
fn is_too_short_for_puzzle(text: &str, notation: &Notation) -> bool {
    if text.len() > LONGEST_CLASSIC_ROW || notation.size().is_some() {
        return false;
    }
    let is_cell = |byte: u8| matches!(byte, b'0'..=b'9' | b'.' | b'_');
    let is_plain = text.bytes().all(|byte| is_cell(byte) || matches!(byte, b' ' | b'|' | b',' | b'+' | b'-'));
    let cells = text.bytes().filter(|&byte| is_cell(byte)).count();
    is_plain && (cells == 0 || (cells == 9 && !text.contains('-')))
}

/// Gives a puzzle what its comment has for it: a jigsaw's layout, or notes.
pub fn commented(puzzle: Result<Puzzle, Error>, comment: &str) -> Result<Puzzle, Error> {
    let puzzle = puzzle?;
    // We put this code after a link for a rule that only other programs lose.
    let comment: Cow<str> =
        if puzzle.is_from_whole_link { comment.replace("rules_ignored", "").into() } else { comment.into() };
    Ok(leftover::read_beside(puzzle, &comment, "the puzzle's comment"))
}

/// A jigsaw's layout as a grid of region numbers, which is the form that a layout in rows is read into.
fn as_grid(Regions(labels): &Regions) -> Grid {
    // A region's label is its first cell, so its number is how many regions have started by that cell.
    let starts_region = |cell: &usize| labels[*cell] == *cell;
    let numbers = labels.iter().map(|&label| (0..=label).filter(starts_region).count() as u8);
    Grid::new(labels.len().isqrt(), numbers.collect())
}
