//! The formats of the editors that setters use: JSON, or the same compressed in a link.

mod draft;
mod fpuzzles;
mod lz;
mod sudoku_maker;
mod values;

use super::input::out_of_reading_time;
use super::puzzle::Puzzle;
use super::raw_json::{Json, Members};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};

/// What a link has just before its puzzle.
const MARKERS: [&str; 5] = ["f-puzzles.com/?load=", "fpuzzles", "fpuz", "?puzzle=", "&puzzle="];

/// Whether an object with this member is an editor's.
pub fn is_of_editor(name: &str, value: Json) -> bool {
    fpuzzles::is_its_own(name, value) || sudoku_maker::is_its_own(name, value)
}

pub fn is_document(json: Json) -> bool {
    values::object(json).is_ok_and(|members| members.iter().any(|(name, value)| is_of_editor(name, *value)))
}

pub fn read(members: &Members, budget: &Budget) -> Result<Puzzle, Error> {
    match members.iter().find(|(name, value)| sudoku_maker::is_its_own(name, *value)) {
        Some((name, puzzle)) => {
            sudoku_maker::read(&values::object(*puzzle)?, budget).map_err(|error| error.within(name))
        }
        None => fpuzzles::read(members, budget),
    }
}

/// The packed puzzle in a line of text, and all after it.
fn packed_in(text: &str) -> Option<&str> {
    // Every one starts so, as it packs `{"`.
    let mut starts = text
        .match_indices('N')
        .map(|(start, _)| text.split_at(start))
        .filter(|(_, packed)| packed.starts_with("N4I"));
    starts.find_map(|(before, packed)| {
        let is_bare = || {
            let length =
                packed.bytes().take_while(|byte| byte.is_ascii_graphic() && !b",;\"".contains(byte)).count();
            (before.is_empty() || before.ends_with([' ', '\t', ',', ';', '"', '`'])) && length >= 40
        };
        (MARKERS.iter().any(|marker| before.ends_with(marker)) || is_bare()).then_some(packed)
    })
}

pub fn read_link(text: &str, budget: &Budget) -> Option<Result<Puzzle, Error>> {
    let packed = packed_in(text)?;
    if packed_in(&packed[1..]).is_some() {
        return Some(Err(Error::grid("several links on one line; give each its own line")));
    }
    let unescaped =
        form_urlencoded::parse(packed.as_bytes()).next().map(|(first, _)| first).unwrap_or_default();
    let read = |json: String| {
        let members = Json::parse_object(json.as_bytes());
        read(&members.map_err(|error| Error::grid(format!("the link is damaged: {error}")))?, budget)
    };
    // One link that is too large is no reason to give up on the lines after it.
    let of_grid = |error: Error| match error.kind {
        ErrorKind::TooLarge => Error { kind: ErrorKind::InvalidGrid, ..error },
        ErrorKind::TimeLimitExceeded => out_of_reading_time(OutOfTime),
        _ => error.without_pointer(),
    };
    Some(lz::unpack(unescaped.as_bytes()).and_then(read).map_err(of_grid))
}
