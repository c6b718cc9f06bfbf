//! Chooses a text's layout from its first lines.

use super::context::Context;
use super::grids::are_small_puzzles;
use super::header::Header;
use super::list::List;
use super::rows::Rows;
use super::spaces::is_in_columns;
use super::stencil::Stencil;
use super::table::{Table, read_field};
use crate::error::Error;
use crate::format::foreign;
use crate::format::line::{Kind, Line, Row};
use crate::format::notation::Notation;

const MOST_LINES: usize = 200;
const MOST_BYTES: usize = 256 << 10;

pub enum Layout {
    /// A puzzle a line.
    List(List),
    /// A row a line.
    Rows(Box<Rows>, Stencil),
    Table(Table),
}

impl Layout {
    fn rows() -> Self {
        Self::Rows(Box::default(), Stencil::default())
    }

    fn list_or_table(header: Option<Header>) -> Self {
        header.map_or(Self::List(List::default()), |header| Self::Table(Table::new(header)))
    }

    pub fn take(&mut self, line: Line, cx: &mut Context) {
        match self {
            // What follows the only puzzle may have any layout.
            Self::List(list) if cx.wants_one && cx.out.total() > 0 && list.is_wrapped != Some(true) => {
                *self = Self::rows();
                self.take(line, cx);
            }
            Self::List(list) => list.take(line, cx),
            Self::Rows(rows, stencil) => stencil.watch(line, rows, cx),
            Self::Table(table) => table.take(line.raw, cx),
        }
    }
}

#[derive(Default)]
pub struct Window {
    lines: Vec<Line>,
    bytes: usize,
    /// The last line that could be one. It may be a title instead.
    pub header: Option<Header>,
    /// The rows since the last bad puzzle, and whether there was one.
    rows: Vec<Row>,
    has_bad_puzzle: bool,
}

impl Window {
    /// Gives the layout once a line settles it.
    pub fn add(&mut self, line: Line, cx: &mut Context) -> Result<Option<Layout>, Error> {
        let is_puzzle = matches!(line.kind, Kind::Puzzle(Ok(_)));
        if let Some(error) = foreign::document(&line.text).filter(|_| !is_puzzle) {
            return Err(error.on_line(line.raw.number));
        }
        let is_record = self.header.as_ref().is_some_and(|header| {
            let fields = header.record(&String::from_utf8_lossy(&line.raw.bytes));
            // Its own rules may give it a board that only the table's parser knows.
            let has_rules = |fields: &[String]| {
                header.names.iter().zip(fields).any(|(name, field)| name == "rules" && field.starts_with('{'))
            };
            fields.is_some_and(|fields| {
                has_rules(&fields)
                    || read_field(&fields[header.columns.puzzle], cx.notation, cx.budget).is_some()
            })
        });
        let new_header = Header::read(&line).filter(|_| !is_puzzle && !is_record && !self.has_bad_puzzle);
        let mut choice = None;
        match (&line.kind, &mut self.header) {
            _ if new_header.is_some() => (self.header, self.rows) = (new_header, Vec::new()),
            (Kind::Blank, Some(header)) => header.has_hashes |= is_record,
            (kind, Some(header)) if is_record || matches!(kind, Kind::Puzzle(_)) => {
                header.has_hashes &= !is_record;
                choice = Some(Layout::list_or_table(self.header.take()));
            }
            (Kind::Puzzle(Ok(_)), _) => {
                choice = Some(Layout::list_or_table(Header::shown_by(&line.text).filter(|_| !cx.wants_one)));
            }
            (Kind::Puzzle(Err(_)), _) => (self.has_bad_puzzle, self.rows) = (true, Vec::new()),
            (Kind::Cells(row), _) if !row.is_filler() => self.rows.push(row.clone()),
            // Sixteen small puzzles may be one grid.
            (Kind::Blank | Kind::Prose, _) if self.rows.len() == 16 => choice = Some(Layout::rows()),
            _ => {}
        }
        self.bytes += line.raw.bytes.len();
        self.lines.push(line);
        let is_full = self.lines.len() == MOST_LINES || self.bytes > MOST_BYTES;
        let width = self.rows.last().map(|row| row.tokens.len());
        let alike = self.rows.iter().filter(|row| Some(row.tokens.len()) == width).count();
        let has_cells = self.header.is_some()
            || self.has_bad_puzzle
            || self.rows.iter().any(|row| !row.could_be_title(&[], 9));
        if alike > 16 || (alike > 3 && !are_small_puzzles(&self.rows, cx.notation)) || (is_full && has_cells)
        {
            return Ok(choice.or_else(|| self.best_choice(true, cx.notation)));
        } else if is_full {
            // A long preamble, whose last lines may yet belong to a grid.
            self.lines.drain(..self.lines.len().div_ceil(2)).for_each(|line| cx.title(&line));
            self.bytes = self.lines.iter().map(|line| line.raw.bytes.len()).sum();
            self.rows.clear();
        }
        Ok(choice)
    }

    /// What the lines most likely are. Before the end that is `None`, unless they could be all of a question.
    pub fn best_choice(&self, is_end: bool, notation: &Notation) -> Option<Layout> {
        let has_digit = |row: &Row| row.tokens.iter().any(|token| token.value() != Some(0));
        let are_small = self.rows.len() != 16 && are_small_puzzles(&self.rows, notation);
        let in_columns = self.lines.iter().filter(|line| is_in_columns(&line.text)).count();
        let has_grid = !are_small && self.rows.len().max(in_columns) > 3;
        let is_list =
            !has_grid && (self.has_bad_puzzle || (are_small && (is_end || has_digit(&self.rows[0]))));
        let is_table = |header: &Header| !has_grid && (is_list || header.has_hashes || self.rows.is_empty());
        let header = self.header.clone().filter(is_table);
        (is_end || is_list || has_grid)
            .then(|| if is_list || header.is_some() { Layout::list_or_table(header) } else { Layout::rows() })
    }

    /// Gives the lines to the layout that they chose. Those above a table's header are its titles.
    pub fn hand_to(&mut self, mut layout: Layout, cx: &mut Context) -> Layout {
        let mut lines = std::mem::take(self).lines.into_iter();
        if let Layout::Table(Table { header, .. }) = &layout {
            let mut list = List::default();
            let titles = lines.by_ref().take_while(|line| Some(line.raw.number) != header.line);
            titles.take(header.line.unwrap_or(0)).for_each(|title| list.take(title, cx));
            list.finish(cx);
            cx.out.sources.set_columns(&header.columns);
        }
        lines.for_each(|line| layout.take(line, cx));
        layout
    }
}
