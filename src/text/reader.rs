//! Reads text line by line, in bounded memory, and tells its structure.

use super::blocks::{self, Blocks, push_as_puzzles};
use super::error::{LOST_LINE_ENDS, ReadError, quote};
use super::notation::Notation;
use super::one_line::{self, Column};
use super::puzzles::Puzzles;
use super::row::{self, Row};
use crate::puzzle::Grid;

/// A longer line is reported and skipped. The longest that makes sense, 625 spelt-out cells, is far shorter.
const LONGEST_LINE: usize = 64 * 1024;

/// This many lines of prose after a header settle that they are bad puzzles.
const MOST_DOUBTFUL_LINES: usize = 1000;

/// How the puzzles of a text are written. Its first puzzle decides.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Undecided,
    /// A puzzle a line, so that every further line gets a result.
    Lines,
    /// A row a line, so that prose is a title.
    Rows,
}

pub struct Reader {
    notation: Notation,
    layout: Layout,
    blocks: Blocks,
    /// The column of puzzles, as a header named it or an earlier line showed it.
    column: Option<Column>,
    /// Where one grid is expected, prose after it is a footer and not a bad puzzle.
    allow_footer: bool,
    /// The first line that was passed over as a title, to be named if no puzzle follows.
    first_title: Option<ReadError>,
    /// After a header, the lines that aren't puzzles. They get results if one-line puzzles follow.
    after_header: Option<Vec<ReadError>>,
    line: usize,
    /// The start of a line whose end hasn't come yet.
    partial: Vec<u8>,
    after_carriage_return: bool,
    pub puzzles: Puzzles,
}

impl Reader {
    pub fn new(notation: &Notation) -> Self {
        Self {
            notation: notation.clone(),
            layout: Layout::Undecided,
            blocks: Blocks::default(),
            column: None,
            allow_footer: false,
            first_title: None,
            after_header: None,
            line: 0,
            partial: Vec::new(),
            after_carriage_return: false,
            puzzles: Puzzles::default(),
        }
    }

    /// Reads text that should hold exactly one grid.
    pub fn one(text: &[u8], notation: &Notation) -> Result<Grid, ReadError> {
        if let Some(line) = one_line::classic(text.trim_ascii()).filter(|_| notation.allows_classic()) {
            return Ok(Grid::from_line(&line));
        }
        let mut reader = Self { allow_footer: true, ..Self::new(notation) };
        let mut rest = text;
        while !rest.is_empty() && reader.puzzles.len() < 2 {
            rest = &rest[reader.feed(rest, reader.puzzles.weight() + 1)..];
        }
        if rest.is_empty() {
            reader.finish();
        }
        let mut grids = reader.puzzles.grids().map(|grid| grid.map_err(ReadError::clone));
        let grid = grids
            .next()
            .unwrap_or_else(|| Err(ReadError::grid("there is no grid, only blanks or comments")))?;
        match grids.next().transpose()? {
            Some(_) => Err(ReadError::several_puzzles()),
            None => Ok(grid),
        }
    }

    /// Whether the first puzzle was written over several lines.
    pub fn found_rows(&self) -> bool {
        self.layout == Layout::Rows
    }

    /// Reads lines until the bytes end or `puzzles` weighs `enough`. Returns how many bytes that took.
    pub fn feed(&mut self, bytes: &[u8], enough: usize) -> usize {
        let mut rest = bytes;
        while !rest.is_empty() && self.puzzles.weight() < enough {
            if std::mem::take(&mut self.after_carriage_return) && rest[0] == b'\n' {
                rest = &rest[1..];
                continue;
            }
            let Some(end) = memchr::memchr2(b'\n', b'\r', rest) else {
                self.keep(rest);
                return bytes.len();
            };
            if self.partial.is_empty() {
                self.read_line(&rest[..end]);
            } else {
                self.keep(&rest[..end]);
                let line = std::mem::take(&mut self.partial);
                self.read_line(&line);
            }
            self.after_carriage_return = rest[end] == b'\r';
            rest = &rest[end + 1..];
        }
        bytes.len() - rest.len()
    }

    pub fn finish(&mut self) {
        let line = std::mem::take(&mut self.partial);
        if self.line == 0 && one_line::has_run_together(&line) {
            let detail = format!("several puzzles on one line. {LOST_LINE_ENDS}");
            return self.puzzles.push(Err(ReadError::grid(detail).on_line(1)));
        }
        self.read_line(&line);
        self.blocks.finish(&self.notation, &mut self.puzzles);
        self.note_layout();
        if let Some(title) = self.first_title.take().filter(|_| self.puzzles.total() == 0) {
            self.puzzles.push(Err(title));
        }
    }

    fn keep(&mut self, bytes: &[u8]) {
        let room = (LONGEST_LINE + 1).saturating_sub(self.partial.len());
        self.partial.extend(&bytes[..bytes.len().min(room)]);
    }

    #[inline]
    fn read_line(&mut self, bytes: &[u8]) {
        self.line += 1;
        if self.layout == Layout::Lines && self.notation.allows_classic() {
            let usual = match self.column {
                Some(column) if bytes.len() > 81 && !bytes.starts_with(b"#") => column.of(bytes),
                _ => Some(bytes),
            };
            if let Some(line) = usual.and_then(one_line::classic) {
                return self.puzzles.push_line(line);
            }
        }
        if bytes.len() > LONGEST_LINE {
            let detail = format!("the line is longer than {LONGEST_LINE} bytes. {LOST_LINE_ENDS}");
            return self.whole(Err(ReadError::grid(detail)));
        }
        let decoded = row::decode(bytes);
        let text = row::normalize(&decoded, &self.notation);
        if let Some(name) = named_rule(&text) {
            let detail = format!(
                "`{name}` would be ignored, as this is read as text; send a JSON object with nothing around it"
            );
            return self.whole(Err(ReadError::grid(detail)));
        }
        if let Some(puzzle) = self.nested_list(&text) {
            return self.whole(puzzle);
        }
        let puzzles_before = self.puzzles.lines().len();
        self.read_text(&text);
        if self.layout == Layout::Lines
            && self.column.is_none()
            && self.puzzles.lines().len() > puzzles_before
        {
            self.column = Column::seen_in(bytes);
        }
    }

    /// A grid that is written on one line as a list of rows, as Python prints it.
    fn nested_list(&self, text: &str) -> Option<Result<Grid, ReadError>> {
        let pieces = text.split_inclusive([']', '}', ')']).filter(|piece| piece.contains(['[', '{', '(']));
        let rows = pieces
            .filter_map(|piece| Row::read(piece.rsplit(['[', '{', '(']).next()?, self.line, &self.notation));
        let rows: Vec<Row> = rows.collect();
        (rows.len() >= 4).then(|| blocks::exactly_one_grid(&rows, &self.notation))
    }

    fn read_text(&mut self, text: &str) {
        let notation = &self.notation;
        let is_spare_row = self.layout == Layout::Lines && text.chars().all(|c| ",;\" \t".contains(c));
        if is_spare_row || (text.trim().is_empty() && row::fields(text).is_none()) {
            self.blocks.interrupt(None, notation, &mut self.puzzles);
            return self.note_layout();
        }
        let field = self.column.and_then(|column| column.of(text.as_bytes())).map(row::decode);
        if let Some(puzzle) = field.as_ref().and_then(|field| one_line::read(field, notation)) {
            return self.whole(puzzle);
        }
        if let Some(puzzle) = one_line::read(text, notation) {
            // Where the column of puzzles is damaged, the solution beside it must not be read in its place.
            let is_full = puzzle.as_ref().is_ok_and(|grid| !grid.cells().contains(&0));
            return match field.filter(|_| is_full) {
                Some(field) => {
                    self.whole(Err(ReadError::grid(format!("the puzzle column has {}", quote(&field)))))
                }
                None => self.whole(puzzle),
            };
        }
        let is_frame = row::is_frame(text, notation);
        let row = Row::read(text, self.line, notation).filter(|_| !is_frame);
        let prose = || ReadError::grid(format!("{} isn't a puzzle", quote(text.trim())));
        match (self.layout, row) {
            (Layout::Lines, Some(row)) if !self.allow_footer || matches!(row.doubt, row::Doubt::None) => {
                self.whole(one_line::flat(&row.marks, notation));
            }
            (Layout::Lines, _) if self.allow_footer => {}
            (Layout::Lines, _) => self.whole(Err(prose())),
            (_, Some(row)) => self.blocks.row(row, notation, &mut self.puzzles),
            (_, None) if is_frame => {}
            (_, None) => self.title(text, prose()),
        }
        self.note_layout();
    }

    /// Takes a line of prose for a title or a header. `error` is its result if it turns out to be neither.
    fn title(&mut self, text: &str, error: ReadError) {
        match (Column::named_in(text), &mut self.after_header) {
            (None, Some(errors)) if errors.len() < MOST_DOUBTFUL_LINES => {
                errors.push(error.on_line(self.line))
            }
            (None, Some(_)) if self.layout == Layout::Undecided => return self.whole(Err(error)),
            (None, _) if !Column::is_alone_in(text) => {}
            (column, _) => (self.column, self.after_header) = (column, (!self.allow_footer).then(Vec::new)),
        }
        let detail = || format!("there is no grid; {} isn't a row of cells", quote(text.trim()));
        self.first_title.get_or_insert_with(|| ReadError::grid(detail()).on_line(self.line));
        self.blocks.interrupt(Some(self.line), &self.notation, &mut self.puzzles);
    }

    /// Adds a puzzle that has a line to itself.
    fn whole(&mut self, puzzle: Result<Grid, ReadError>) {
        if self.layout == Layout::Undecided && !self.blocks.is_under_way() {
            let mut earlier = self.after_header.take().unwrap_or_default().into_iter().peekable();
            for rows in self.blocks.take_rows().chunk_by(|a, b| a.line + 1 == b.line) {
                while let Some(error) = earlier.next_if(|error| error.line < Some(rows[0].line)) {
                    self.puzzles.push(Err(error));
                }
                push_as_puzzles(rows, &self.notation, &mut self.puzzles);
            }
            earlier.for_each(|error| self.puzzles.push(Err(error)));
            self.layout = Layout::Lines;
        } else if self.layout != Layout::Lines {
            self.blocks.finish(&self.notation, &mut self.puzzles);
            self.note_layout();
        }
        self.puzzles.push(puzzle.map_err(|error| error.on_line(self.line)));
    }

    fn note_layout(&mut self) {
        if self.layout == Layout::Undecided && self.puzzles.total() > 0 {
            self.layout = if self.blocks.found_small_puzzles { Layout::Lines } else { Layout::Rows };
            if self.layout == Layout::Lines {
                push_as_puzzles(&self.blocks.take_rows(), &self.notation, &mut self.puzzles);
            }
        }
    }
}

/// A rule that a line sets, as JSON in stray quotes or YAML would. Passing over it would give a wrong answer.
fn named_rule(text: &str) -> Option<&'static str> {
    let is_set = |name: &&str| {
        text.match_indices(name).any(|(at, _)| {
            text[at + name.len()..].trim_start_matches(['\\', '"', '\'', ' ']).starts_with([':', '='])
        })
    };
    std::iter::once("rules").chain(super::rules::FIELDS.into_iter().skip(1)).find(is_set)
}
