//! Reads text line by line, and finds the format that each line is in.

mod blocks;
mod code;
mod comments;
mod frame;
mod hodoku;
mod labels;
mod line;
mod marks;
mod quick;
mod quotes;
mod row;
mod rows;
mod run_together;
mod saved_game;
mod spaces;
mod splitter;
mod table;
mod titles;

use self::blocks::Blocks;
use self::comments::Comments;
pub(super) use self::line::plain;
use self::quotes::Quotes;
use self::row::{Doubt, Row};
pub(super) use self::row::{normalize, tokens};
use self::rows::push_as_puzzles;
use self::saved_game::SavedGame;
use self::spaces::Spaces;
pub(super) use self::spaces::fixed_width;
pub use self::splitter::decode;
use self::splitter::{LONGEST_LINE, Line, Splitter};
use self::table::Table;
use self::titles::Titles;
use super::assemble::flat;
use super::carried::Columns;
use super::csv::split_bytes;
use super::input::{LOST_LINE_ENDS, Supply};
use super::link;
use super::notation::Notation;
use super::puzzle::Puzzle;
use super::puzzles::Puzzles;
use super::raw_json::Json;
use crate::budget::Budget;
use crate::error::{Error, quote};

/// The puzzle on a line, or what is wrong with it. `None` if the line isn't in this format.
type WholeLine = fn(&str, &Notation) -> Option<Result<Puzzle, Error>>;

/// The formats of a puzzle that has a line or a column to itself, the most particular first.
const WHOLE_LINES: [WholeLine; 6] =
    [line::plain, link::read, hodoku::read, marks::read, code::read, line::read];

/// This many lines of prose after a header settle that they are bad puzzles.
const MOST_DOUBTFUL_LINES: usize = 1000;

fn read_whole(text: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let is_too_short = text.len() < 7;
    if is_too_short { None } else { WHOLE_LINES.iter().find_map(|read| read(text, notation)) }
}

/// How the puzzles of a text are written. Its first puzzle decides.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Undecided,
    /// A puzzle a line, so that every further line gets a result.
    Lines,
    /// A row a line, so that prose is a title.
    Rows,
}

pub struct TextReader {
    notation: Notation,
    budget: Budget,
    /// Where one grid is expected, prose after it is a footer and not a bad puzzle.
    allow_footer: bool,
    layout: Layout,
    // A line passes these in order. Each may hold lines back until later ones tell what they are.
    splitter: Splitter,
    quotes: Quotes,
    comments: Comments,
    spaces: Spaces,
    saved_game: SavedGame,
    blocks: Blocks,
    titles: Titles,
    /// The columns, as a header named them or an earlier line showed them.
    table: Option<Table>,
    /// After a header, the lines that aren't puzzles. They get results if one-line puzzles follow.
    after_header: Option<Vec<(Error, Vec<u8>)>>,
    /// As it was written.
    header: Option<Vec<u8>>,
}

impl TextReader {
    pub fn new(notation: &Notation, budget: &Budget, allow_footer: bool) -> Self {
        Self {
            notation: notation.clone(),
            budget: budget.clone(),
            allow_footer,
            layout: Layout::Undecided,
            splitter: Splitter::default(),
            quotes: Quotes::default(),
            comments: Comments::default(),
            spaces: Spaces::default(),
            saved_game: SavedGame::default(),
            blocks: Blocks::default(),
            titles: Titles::default(),
            table: None,
            after_header: None,
            header: None,
        }
    }

    /// Whether a later line may still add to the last puzzle.
    pub fn may_amend(&self) -> bool {
        self.layout != Layout::Lines || self.allow_footer
    }

    /// Reads plain puzzles until `out` weighs `enough`, or else one line. False once `rest` is used up.
    pub fn step(
        &mut self,
        rest: &mut &[u8],
        supply: Supply,
        enough: usize,
        out: &mut Puzzles,
    ) -> Result<bool, Error> {
        if self.read_quickly(rest, enough, out) {
            return Ok(true);
        }
        match (self.splitter.next(rest)?, supply) {
            (Some(line), _) => self.read_line(line, out),
            (None, Supply::Flowing) => return Ok(false),
            (None, Supply::Paused) => {
                self.settle(out);
                return Ok(false);
            }
            (None, Supply::Ended) => {
                self.finish(out);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// False if there was nothing for the short cuts.
    fn read_quickly(&mut self, rest: &mut &[u8], enough: usize, out: &mut Puzzles) -> bool {
        let is_between_grids =
            self.layout != Layout::Lines && self.blocks.ends_with_sound_grid() && self.spaces.is_empty();
        if is_between_grids && self.splitter.is_at_line_start(rest) && quick::starts_in_step(rest) {
            self.end_grid(out);
        }
        let holds_nothing = self.quotes.is_empty()
            && self.comments.is_empty()
            && self.spaces.is_empty()
            && self.blocks.is_empty();
        if !holds_nothing
            || !self.titles.is_quiet()
            || out.next_note.is_some()
            || !self.saved_game.is_quiet()
            || !self.notation.allows_classic()
            || !self.splitter.is_at_line_start(rest)
        {
            return false;
        }
        let most = enough.saturating_sub(out.weight()).max(1);
        let lines = match self.layout {
            Layout::Undecided => 0,
            Layout::Lines => {
                let has_columns = self.table.is_some() || self.header.is_some();
                quick::lines(rest, self.table.as_ref(), most, out, |row, out| {
                    if has_columns {
                        out.carry_row(row, || self.columns());
                    }
                })
            }
            Layout::Rows => quick::grids(rest, self.titles.usual(), most, out),
        };
        self.splitter.skip(lines);
        lines > 0
    }

    /// Takes the rows that wait for what they most likely are.
    fn settle(&mut self, out: &mut Puzzles) {
        if self.spaces.could_be_whole() {
            self.release_spaces(out);
        }
        if self.blocks.could_be_whole(&self.notation) {
            self.end_grid(out);
        }
    }

    fn finish(&mut self, out: &mut Puzzles) {
        let last = self.splitter.last();
        if last.number == 1
            && !link::is_playground(&last.text)
            && line::has_run_together(last.text.as_bytes())
        {
            return out.push_error(
                Error::grid(format!("several puzzles on one line. {LOST_LINE_ENDS}")).on_line(1),
            );
        }
        self.read_line(last, out);
        self.quotes.release().into_iter().for_each(|line| self.read_record(line, out));
        self.comments.release().into_iter().for_each(|line| self.read_uncommented(line, out));
        self.release_spaces(out);
        self.end_grid(out);
        self.titles.finish(out);
    }

    fn read_line(&mut self, line: Line, out: &mut Puzzles) {
        let delimiter = self.table.as_ref().map(Table::delimiter);
        self.quotes.join(line, delimiter).into_iter().for_each(|line| self.read_record(line, out));
    }

    /// `line` may have line ends inside quotes.
    fn read_record(&mut self, line: Line, out: &mut Puzzles) {
        let lines = self.comments.sort(line, self.table.as_ref(), &self.notation);
        lines.into_iter().for_each(|line| self.read_uncommented(line, out));
    }

    fn read_uncommented(&mut self, line: Line, out: &mut Puzzles) {
        if self.layout == Layout::Lines || !self.spaces.takes(&line.text) {
            self.release_spaces(out);
            self.read_text(&line, out);
        } else if self.spaces.hold(line) {
            self.release_spaces(out);
        }
    }

    fn release_spaces(&mut self, out: &mut Puzzles) {
        let (others, grids) = self.spaces.release(&self.notation);
        others.iter().for_each(|line| self.read_text(line, out));
        if !grids.is_empty() {
            self.blocks.drop_lone_title();
            self.end_grid(out);
            grids.into_iter().for_each(|grid| out.push(grid));
            self.note_layout(out);
        }
    }

    fn read_text(&mut self, line: &Line, out: &mut Puzzles) {
        if line.is_too_long {
            let detail = format!("the line is longer than {LONGEST_LINE} bytes. {LOST_LINE_ENDS}");
            return self.whole(Err(Error::grid(detail)), line, out);
        }
        let text = normalize(&line.text, &self.notation);
        let is_spare_row = self.layout == Layout::Lines && text.chars().all(|c| ",;\" \t".contains(c));
        if is_spare_row || (text.trim().is_empty() && row::fields(&text).is_none()) {
            self.titles.gap();
            self.blocks.interrupt(None, &self.notation, out);
            return self.note_layout(out);
        }
        if self.saved_game.has(&text, self.layout == Layout::Rows || self.blocks.is_under_way()) {
            self.end_grid(out);
            return self.saved_game.read(&text, line.number, out);
        }
        if Titles::is_about_neighbour(&text, out.total() > 0 || self.blocks.is_under_way()) {
            self.end_grid(out);
            return self.titles.read_about_neighbour(&text, line.number, out);
        }
        match self.puzzle_on(&text) {
            Some(puzzle) => self.whole(puzzle, line, out),
            None => self.read_part(&text, line, out),
        }
    }

    /// The puzzle that has this line, or a column of it, to itself.
    fn puzzle_on(&mut self, text: &str) -> Option<Result<Puzzle, Error>> {
        let has_rules_column = self.table.as_ref().is_some_and(Table::has_rules);
        if let Some(error) =
            super::leftover::stated_rule(text).filter(|_| !has_rules_column && !link::is_playground(text))
        {
            return Some(Err(error));
        }
        if frame::is_border(text) || marks::is_row(text) {
            return None;
        }
        let puzzle = match &self.table {
            Some(table) => table.read(text, &self.notation, &self.budget),
            None => table::read_without_header(text, &self.notation),
        }?;
        if self.table.is_none() && puzzle.is_ok() && self.layout != Layout::Rows {
            self.table = Table::seen_in(text);
        }
        Some(puzzle)
    }

    /// A row of a grid, a part of its frame, or prose.
    fn read_part(&mut self, text: &str, line: &Line, out: &mut Puzzles) {
        let notation = &self.notation;
        let is_frame = frame::is_frame(text, notation);
        let row = if is_frame { None } else { Row::read(text, line, notation) };
        let prose = || Error::grid(format!("{} isn't a puzzle", quote(text.trim())));
        match (self.layout, row) {
            (_, Some(row)) if row.is_too_wide() => self.whole(flat(&row.tokens, notation), line, out),
            (Layout::Lines, Some(row)) if !self.allow_footer || row.doubt == Doubt::None => {
                self.whole(flat(&row.tokens, notation), line, out);
            }
            (Layout::Lines, _) if self.allow_footer => {}
            (Layout::Lines, _) => self.whole(Err(prose()), line, out),
            (_, Some(row)) => {
                self.titles.end_stretch();
                self.blocks.row(row, notation, out);
            }
            (_, None) if is_frame => {}
            (_, None) => self.title(text, line, prose(), out),
        }
        self.note_layout(out);
    }

    /// Takes a line of prose for a title or a header. `error` is its result if it turns out to be neither.
    fn title(&mut self, text: &str, line: &Line, error: Error, out: &mut Puzzles) {
        match (Table::headed_by(text), &mut self.after_header) {
            (None, Some(errors)) if errors.len() < MOST_DOUBTFUL_LINES => {
                errors.push((error.on_line(line.number), line.raw.clone()))
            }
            (None, Some(_)) if self.layout == Layout::Undecided => return self.whole(Err(error), line, out),
            (None, _) if !table::is_lone_header(text) => {}
            (table, _) => {
                (self.table, self.header) = (table, Some(line.raw.clone()));
                self.after_header = (!self.allow_footer).then(Vec::new);
            }
        }
        self.blocks.interrupt(Some((line.number, text)), &self.notation, out);
        self.note_layout(out);
        self.titles.add(
            text,
            line.number,
            self.after_header.is_some() && self.layout == Layout::Undecided,
            out,
        );
    }

    /// Adds a puzzle that has a line to itself.
    fn whole(&mut self, puzzle: Result<Puzzle, Error>, line: &Line, out: &mut Puzzles) {
        if self.layout == Layout::Undecided && !self.blocks.is_under_way() {
            let mut earlier = self.after_header.take().unwrap_or_default().into_iter().peekable();
            for rows in self.blocks.take_rows().chunk_by(|a, b| a.line + 1 == b.line) {
                while let Some((error, raw)) = earlier.next_if(|(error, _)| error.line < Some(rows[0].line)) {
                    self.push_row(Err(error), &raw, out);
                }
                push_as_puzzles(rows, &self.notation, out);
            }
            earlier.for_each(|(error, raw)| self.push_row(Err(error), &raw, out));
            self.layout = Layout::Lines;
        } else if self.layout != Layout::Lines {
            self.end_grid(out);
        }
        self.titles.end_stretch();
        self.push_row(puzzle.map_err(|error| error.on_line(line.number)), &line.raw, out);
    }

    /// Adds a puzzle, and its line if that has columns.
    fn push_row(&self, puzzle: Result<Puzzle, Error>, raw: &[u8], out: &mut Puzzles) {
        if self.table.is_some() || self.header.is_some() {
            out.carry_row(raw, || self.columns());
        } else if raw.starts_with(b"{") && Json::parse_object(raw).is_ok() {
            // JSON Lines come this way after a comment or a title.
            out.carry_object(raw.trim_ascii_end());
        }
        out.push(puzzle);
    }

    fn columns(&self) -> Columns {
        let lone = || {
            let name = split_bytes(self.header.as_deref().unwrap_or_default().trim_ascii(), b',')
                .unwrap_or_default()
                .concat();
            Columns::new(vec![name], b',', 0)
        };
        self.table.as_ref().map_or_else(lone, |table| table.columns(self.header.as_deref()))
    }

    fn end_grid(&mut self, out: &mut Puzzles) {
        self.blocks.finish(&self.notation, out);
        self.note_layout(out);
    }

    fn note_layout(&mut self, out: &mut Puzzles) {
        if self.layout == Layout::Undecided && out.total() > 0 {
            self.layout = if self.blocks.found_small_puzzles { Layout::Lines } else { Layout::Rows };
            out.note_shape(self.layout == Layout::Rows);
            if self.layout == Layout::Lines {
                push_as_puzzles(&self.blocks.take_rows(), &self.notation, out);
            }
        }
    }
}
