//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.

use std::fmt::Display;

use memchr::memmem;
use quick_xml::events::{BytesStart, Event};

use super::assemble::flat;
use super::input::{LONGEST_VALUE, Supply, too_long};
use super::notation::{Notation, Token};
use super::puzzle::Puzzle;
use super::puzzles::Puzzles;
use crate::error::{Error, ErrorKind};
use crate::note::Note;

/// How far into a file its root is looked for.
pub const HEAD: usize = 4096;
/// The number of cells of every game.
const CELLS: usize = 81;

pub fn is_open_sudoku(text: &[u8]) -> bool {
    text.starts_with(b"<") && memmem::find(&text[..text.len().min(HEAD)], b"<opensudoku").is_some()
}

#[derive(Default)]
pub struct XmlStream {
    buffer: Vec<u8>,
    /// How many bytes of the buffer have been read.
    consumed: usize,
    /// How many line ends have been read in the whole input.
    line_ends: usize,
    /// The last end tag was `</opensudoku>`.
    is_closed: bool,
}

impl XmlStream {
    /// Drops the bytes that have been read, and adds new ones.
    pub fn push(&mut self, bytes: &[u8]) {
        self.buffer.drain(..self.consumed);
        self.consumed = 0;
        // Only titles have other characters, and so their encoding doesn't matter.
        self.buffer.extend(bytes.iter().map(|&byte| if byte.is_ascii() { byte } else { b'_' }));
    }

    /// Reads one tag or text. Returns false if that takes more bytes.
    pub fn step(&mut self, supply: Supply, notation: &Notation, out: &mut Puzzles) -> Result<bool, Error> {
        let rest = &self.buffer[self.consumed..];
        let line = self.line_ends + 1;
        let has_ended = supply == Supply::Ended;
        let mut parser = quick_xml::Reader::from_reader(rest);
        // The parser starts in the middle of the document, and so hasn't seen the start tags.
        parser.config_mut().allow_unmatched_ends = true;
        parser.config_mut().allow_dangling_amp = true;
        match parser.read_event() {
            Ok(Event::Eof) if has_ended && !self.is_closed => {
                return Err(broken("it ends before </opensudoku>", line));
            }
            Ok(Event::Eof) => return Ok(false),
            Err(error) if has_ended => return Err(broken(error, line)),
            // A tag may yet be closed, and a text may go on.
            Err(_) => return wait_for_more(rest, line),
            Ok(Event::Text(text)) if !has_ended && text.len() >= rest.len() => {
                return wait_for_more(rest, line);
            }
            Ok(Event::Text(text)) if holds_cells(&text) => {
                out.push_error(Error::grid("there are cells outside a <game>").on_line(line));
            }
            Ok(Event::Start(tag) | Event::Empty(tag))
                if tag.name().as_ref() == "game" || holds_cells(&tag) =>
            {
                out.push(read_game(&tag, notation).map_err(|error| error.on_line(line)));
            }
            Ok(Event::End(tag)) => self.is_closed = tag.name().as_ref() == "opensudoku",
            Ok(_) => {}
        }
        let length = parser.buffer_position() as usize;
        self.line_ends += memchr::memchr_iter(b'\n', &rest[..length]).count();
        self.consumed += length;
        Ok(true)
    }
}

fn broken(cause: impl Display, line: usize) -> Error {
    Error::new(ErrorKind::MalformedBody, format!("broken XML: {cause}")).on_line(line)
}

/// The result of a step that found only the `unfinished` start of a tag or text: false, unless that is too long.
fn wait_for_more(unfinished: &[u8], line: usize) -> Result<bool, Error> {
    if unfinished.len() > LONGEST_VALUE {
        return Err(too_long("a part of the XML", LONGEST_VALUE).on_line(line));
    }
    Ok(false)
}

/// Whether a text has enough digits to be a puzzle.
fn holds_cells(text: &str) -> bool {
    text.bytes().filter(u8::is_ascii_digit).count() >= CELLS
}

/// Reads the puzzle in a tag, whose data is either a line of cells or a saved game.
fn read_game(tag: &BytesStart, notation: &Notation) -> Result<Puzzle, Error> {
    if tag.contains('<') {
        return Err(Error::grid("a tag isn't closed before the next"));
    }
    let attribute =
        |name| tag.try_get_attribute(name).map_err(|error| Error::grid(format!("broken XML: {error}")));
    // Version 3 has the second name.
    let data = attribute("data")?.or(attribute("cells_data")?);
    let data = data.ok_or_else(|| Error::grid("the game has no `data` or `cells_data`"))?;
    let data = data.value.replace("&#10;", "\n");
    // A saved game may start with its version, which is one digit.
    if let Some(after_version) = data.strip_prefix("version: ").and_then(|rest| rest.get(1..)) {
        read_saved_game(after_version, notation)
    } else if data.contains('|') {
        read_saved_game(&data, notation)
    } else {
        flat(&notation.tokens(data.trim()), notation)
    }
}

/// Reads a game in play. Each of its cells is several fields that end in `|`: the digit, one to three sets of marks,
/// and 1 if the player may change the cell.
fn read_saved_game(data: &str, notation: &Notation) -> Result<Puzzle, Error> {
    let fields: Vec<&str> = data.trim().split_terminator('|').collect();
    let fields_per_cell = fields.len() / CELLS;
    if !fields.len().is_multiple_of(CELLS) || !(3..=5).contains(&fields_per_cell) {
        return Err(Error::grid(format!(
            "a saved game has 3 to 5 fields for each of 81 cells, not {} in all",
            fields.len()
        )));
    }
    let mut tokens = Vec::with_capacity(CELLS);
    let mut has_entries = false;
    let mut has_marks = false;
    for cell in fields.chunks(fields_per_cell) {
        let digit = cell[0];
        let marks = &cell[1..fields_per_cell - 1];
        let is_editable = cell[fields_per_cell - 1] == "1";
        tokens.push(notation.cell(digit).unwrap_or(Token::Unknown('!')));
        has_entries |= is_editable && digit != "0";
        has_marks |= marks.iter().any(|&set| set != "-" && set != "0");
    }
    let mut puzzle = flat(&tokens, notation)?;
    if has_entries {
        puzzle = puzzle.noting([Note::entries_read()]);
    }
    if has_marks {
        puzzle = puzzle.noting([Note::candidates_ignored()]);
    }
    Ok(puzzle)
}
