//! Classes a line.

use super::clean::clean;
use super::row::{Look, Row, WIDEST};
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
use crate::format::{foreign, leftover, link};
use crate::model::{Extent, Grid};
use crate::rules::Regions;

#[allow(clippy::large_enum_variant, reason = "few lines are kept, and most are puzzles")]
pub enum Kind {
    /// It may have a comment.
    Blank,
    Frame,
    Cells(Row),
    /// A whole one, or what is wrong with it.
    Puzzle(Result<Puzzle, Error>),
    Prose,
}

pub struct Line {
    pub raw: RawLine,
    pub text: String,
    pub comment: String,
    pub kind: Kind,
}

impl Line {
    pub fn new(raw: RawLine, notation: &Notation, budget: &Budget) -> Self {
        let whole = String::from_utf8_lossy(&raw.bytes);
        let (text, comment) = clean(with_blank_gaps(&whole, notation).as_deref().unwrap_or(&whole), notation);
        let mut line = Self { raw, text, comment, kind: Kind::Blank };
        line.kind = line.class(notation, budget);
        line
    }

    /// With its comment, which may be a part of another program's link.
    pub fn in_full(&self) -> String {
        format!("{}{}", self.text, self.comment)
    }

    fn class(&self, notation: &Notation, budget: &Budget) -> Kind {
        let (text, refuse) =
            (&*self.text, |cause| Kind::Puzzle(Err(Error::grid(format!("{cause}. {LOST_LINE_ENDS}")))));
        let (is_only_line, is_playground) =
            (self.raw.number == 1 && self.raw.end.is_empty(), link::is_playground(text));
        if self.raw.is_too_long {
            let cause = format!("the line is longer than {LONGEST_LINE} bytes");
            return if is_only_line { refuse(cause) } else { Kind::Puzzle(Err(Error::grid(cause))) };
        } else if is_only_line && !is_playground && damage::has_run_together(&self.raw.bytes) {
            return refuse("several puzzles on one line".into());
        } else if (text.trim().is_empty() && fields(text).is_none()) || is_spare_row(text) {
            return Kind::Blank;
        } else if frame::is_border(text) {
            return Kind::Frame;
        } else if let Some(kind) =
            self.class_on_unusual_board(notation).or_else(|| self.class_as_latin(notation))
        {
            return kind;
        } else if is_too_short_for_puzzle(text, notation) {
            return self.class_as_part(notation);
        } else if let Some(error) = leftover::stated_rule(text).filter(|_| !is_playground) {
            return Kind::Puzzle(Err(error));
        }
        let found = marks::row(text).is_none().then(|| damage::read_line(text, notation, budget)).flatten();
        if let Some(Ok(puzzle)) = found {
            return Kind::Puzzle(commented(Ok(puzzle), &self.comment));
        }
        if let Some(labels) =
            leftover::stretches(text).find_map(|stretch| leftover::regions(stretch.as_bytes()))
        {
            return Kind::Puzzle(Ok(as_grid(&labels).into()));
        }
        // The error for a link that we do read says more.
        let full =
            Some(self.in_full()).filter(|_| link::read(text, notation, budget).is_none()).unwrap_or_default();
        if let Some(error) = foreign::puzzle(&full) {
            return Kind::Puzzle(Err(error));
        }
        match found {
            _ if foreign::title(&full).is_some() => Kind::Prose,
            Some(error) => Kind::Puzzle(error),
            None => self.class_as_part(notation),
        }
    }

    /// The rows of a layout or a rectangle may be as long as a small puzzle, and a layout's line may have spaces.
    fn class_on_unusual_board(&self, notation: &Notation) -> Option<Kind> {
        let layout = notation.layout().map(|(_, extent)| extent);
        (layout.is_some() || (notation.size().is_some() && notation.has_board())).then_some(())?;
        let row = Row::read(&self.text, self.raw.number, notation).filter(|row| !row.is_filler())?;
        let cols = row.tokens.len();
        let is_row = match layout {
            // It may be one of the layout's grids.
            Some(extent) if cols == Extent::CLASSIC.area() && extent.area() > cols => true,
            Some(extent) if cols > extent.cols + 9 => {
                return flat(&row.tokens, notation)
                    .ok()
                    .map(|puzzle| Kind::Puzzle(commented(Ok(puzzle), &self.comment)));
            }
            Some(_) => true,
            None => {
                notation.allows_rectangle(Extent { rows: notation.size()?, cols })
                    && notation.extent_of_flat(cols).is_err()
            }
        };
        is_row.then_some(Kind::Cells(row))
    }

    /// Any number of rows make a Latin grid, so a damaged one must not pass for prose. Nor may 5×5 puzzles for rows.
    fn class_as_latin(&self, notation: &Notation) -> Option<Kind> {
        let tokens = notation.is_latin().then(|| tokens(&self.text, notation))?;
        if self.text.trim().len() == 25
            && notation.size().is_none()
            && tokens.iter().all(|token| token.fits(5))
        {
            return flat(&tokens, notation)
                .ok()
                .map(|puzzle| Kind::Puzzle(commented(Ok(puzzle), &self.comment)));
        }
        let is_cell = |token: &&Token| matches!(token, Token::Number(_) | Token::Blank('.'));
        let is_row =
            tokens.contains(&Token::Blank('.')) && tokens.iter().filter(is_cell).count() * 2 > tokens.len();
        (is_row && tokens.len() <= WIDEST && Row::read(&self.text, 0, notation).is_none()).then(|| {
            Kind::Cells(Row { line: self.raw.number, text: self.text.clone(), tokens, look: Look::Plain })
        })
    }

    fn class_as_part(&self, notation: &Notation) -> Kind {
        if frame::is_frame(&self.text, notation) {
            return Kind::Frame;
        }
        match Row::read(&self.text, self.raw.number, notation) {
            // A separator may be wider than a row, though not too wide to keep.
            Some(row) if row.tokens.len() > WIDEST * if row.is_filler() { 10 } else { 1 } => {
                Kind::Puzzle(flat(&row.tokens, notation))
            }
            row => row.map_or(Kind::Prose, Kind::Cells),
        }
    }
}

/// The same line with dots for a mark that is no blank, if that stands just where a layout's row has its gaps.
fn with_blank_gaps(line: &str, notation: &Notation) -> Option<String> {
    let mark = line.chars().find(|&mark| "#=~@■█□".contains(mark)).filter(|_| line.len() < 1000)?;
    let are_marked: Vec<bool> =
        tokens(line, notation).iter().map(|&token| token == Token::Unknown(mark)).collect();
    let samurai = || {
        (notation.is_open() && [SAMURAI.cols, SAMURAI.area()].contains(&are_marked.len()))
            .then(Outline::samurai)
    };
    Outline::stated(notation).or_else(samurai)?.has_gaps_at(&are_marked).then(|| line.replace(mark, "."))
}

/// A spreadsheet's empty row that is too wide to be any grid.
fn is_spare_row(text: &str) -> bool {
    text.len() > 10 * WIDEST && text.bytes().all(|byte| b",;\t".contains(&byte))
}

/// Spares the commonest rows and frames the search for all that a whole line could be.
fn is_too_short_for_puzzle(text: &str, notation: &Notation) -> bool {
    let cells = text.bytes().filter(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'_')).count();
    let is_plain =
        text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'_' | b' ' | b'|' | b',' | b'+' | b'-'));
    is_plain
        && text.len() <= 27
        && ((cells == 9 && !text.contains('-')) || cells == 0)
        && notation.size().is_none()
}

pub fn commented(puzzle: Result<Puzzle, Error>, comment: &str) -> Result<Puzzle, Error> {
    puzzle.map(|puzzle| leftover::read_beside(puzzle, comment, "the puzzle's comment"))
}

/// A jigsaw's layout as a grid, which is how other lines give one.
fn as_grid(Regions(labels): &Regions) -> Grid {
    let number = |label: &usize| (0..=*label).filter(|&cell| labels[cell] == cell).count() as u8;
    Grid::new(labels.len().isqrt(), labels.iter().map(number).collect())
}
