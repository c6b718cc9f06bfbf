//! OpenSudoku's XML: a `<game data="…"/>` for each puzzle.

use memchr::memmem;
use quick_xml::events::{BytesStart, Event};

use super::assemble::flat;
use super::input::{LONGEST_VALUE, Supply, too_long};
use super::notation::Notation;
use super::puzzle::Puzzle;
use super::puzzles::Puzzles;
use crate::error::{Error, ErrorKind};
use crate::note::Note;

/// How far into a file its root is looked for.
pub const HEAD: usize = 4096;

pub fn is_open_sudoku(text: &[u8]) -> bool {
    text.starts_with(b"<") && memmem::find(&text[..text.len().min(HEAD)], b"<opensudoku").is_some()
}

#[derive(Default)]
pub struct XmlStream {
    buffer: Vec<u8>,
    /// How much of it has been read, and the line ends in all that has.
    at: usize,
    lines: usize,
    is_closed: bool,
}

impl XmlStream {
    pub fn push(&mut self, bytes: &[u8]) {
        self.buffer.drain(..std::mem::take(&mut self.at));
        // Only titles have other characters, and so their encoding doesn't matter.
        self.buffer.extend(bytes.iter().map(|&byte| if byte.is_ascii() { byte } else { b'_' }));
    }

    /// Reads one tag or text. False if that takes more bytes.
    pub fn step(&mut self, supply: Supply, notation: &Notation, out: &mut Puzzles) -> Result<bool, Error> {
        let (rest, line) = (&self.buffer[self.at..], self.lines + 1);
        let broken = |cause: &dyn std::fmt::Display| {
            Error::new(ErrorKind::MalformedBody, format!("broken XML: {cause}")).on_line(line)
        };
        let mut parser = quick_xml::Reader::from_reader(rest);
        parser.config_mut().allow_unmatched_ends = true;
        parser.config_mut().allow_dangling_amp = true;
        let holds_cells = |text: &str| text.bytes().filter(u8::is_ascii_digit).count() >= 81;
        match parser.read_event() {
            Ok(Event::Eof) if supply == Supply::Ended && !self.is_closed => {
                return Err(broken(&"it ends before </opensudoku>"));
            }
            Ok(Event::Eof) => return Ok(false),
            Err(error) if supply == Supply::Ended => return Err(broken(&error)),
            // Text may go on, and a tag may yet be closed.
            Ok(Event::Text(text)) if text.len() < rest.len() || supply == Supply::Ended => {
                if holds_cells(&text) {
                    out.push_error(Error::grid("there are cells outside a <game>").on_line(line));
                }
            }
            Ok(Event::Text(_)) | Err(_) if rest.len() > LONGEST_VALUE => {
                return Err(too_long("a part of the XML", LONGEST_VALUE).on_line(line));
            }
            Ok(Event::Text(_)) | Err(_) => return Ok(false),
            Ok(Event::Start(tag) | Event::Empty(tag))
                if tag.name().as_ref() == "game" || holds_cells(&tag) =>
            {
                out.push(game(&tag, notation).map_err(|error| error.on_line(line)));
            }
            Ok(Event::End(tag)) => self.is_closed = tag.name().as_ref() == "opensudoku",
            Ok(_) => {}
        }
        let length = parser.buffer_position() as usize;
        self.lines += memchr::memchr_iter(b'\n', &rest[..length]).count();
        self.at += length;
        Ok(true)
    }
}

fn game(tag: &BytesStart, notation: &Notation) -> Result<Puzzle, Error> {
    if tag.contains('<') {
        return Err(Error::grid("a tag isn't closed before the next"));
    }
    let attribute =
        |name| tag.try_get_attribute(name).map_err(|error| Error::grid(format!("broken XML: {error}")));
    // Version 3 has the second name.
    let data = attribute("data")?.or(attribute("cells_data")?);
    let data = data.ok_or_else(|| Error::grid("the game has no `data` or `cells_data`"))?;
    let data = data.value.replace("&#10;", "\n");
    // A game in play has a version, and then for each cell its digit, its marks, and 1 if the player may
    // change it.
    let Some(saved) =
        data.strip_prefix("version: ").and_then(|rest| rest.get(1..)).or(data.contains('|').then_some(&data))
    else {
        return flat(&notation.tokens(data.trim()), notation);
    };
    let fields: Vec<&str> = saved.trim().split_terminator('|').collect();
    if !matches!(fields.len(), 243 | 324 | 405) {
        return Err(Error::grid(format!(
            "a saved game has 3 to 5 fields for each of 81 cells, not {} in all",
            fields.len()
        )));
    }
    let cells = || fields.chunks(fields.len() / 81);
    let tokens = cells().map(|cell| notation.cell(cell[0]).unwrap_or(notation.token('!')));
    let has_entries = cells().any(|cell| cell[0] != "0" && cell[cell.len() - 1] == "1");
    let has_marks =
        cells().any(|cell| cell[1..cell.len() - 1].iter().any(|marks| !matches!(*marks, "-" | "0")));
    let notes =
        has_entries.then(Note::entries_read).into_iter().chain(has_marks.then(Note::candidates_ignored));
    Ok(flat(&tokens.collect::<Vec<_>>(), notation)?.noting(notes))
}
