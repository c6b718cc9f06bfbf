//! The formats of the editors that setters use: JSON, or the same compressed in a link.

mod draft;
mod fpuzzles;
mod lz;
mod recovery;
mod sudoku_maker;
mod sudokupad;
mod values;

pub use self::fpuzzles::embed_own_rules;
pub use self::recovery::unfamiliar_part;
use super::input::out_of_reading_time;
use super::puzzle::Puzzle;
use super::raw_json::{Json, Members};
use super::shorthand::{self, is_shorthand};
use crate::budget::{Budget, OutOfTime};
use crate::error::{Error, ErrorKind};
use crate::extras;

/// What a link has just before its puzzle.
const MARKERS: [&str; 7] = ["f-puzzles.com/?load=", "fpuzzles", "fpuz", "scl", "ctc", "?puzzle=", "&puzzle="];
/// Every packed puzzle starts with this, which is what `{` packs to.
const PACKED_BRACE: &str = "N4";
/// Packed JSON starts with this, and SudokuPad's shorthand with the other.
const PACKED_STARTS: [&str; 2] = ["N4I", "N4Sw"];
/// Without a link around it, a shorter word isn't taken for a packed puzzle.
const SHORTEST_BARE: usize = 40;

/// Whether an object with this member is an editor's.
pub fn is_of_editor(name: &str, value: Json) -> bool {
    fpuzzles::is_its_own(name, value)
        || sudoku_maker::is_its_own(name, value)
        || sudokupad::is_its_own(name, value)
}

/// Whether some JSON is an editor's puzzle.
pub fn is_document(json: Json) -> bool {
    values::object(json).is_ok_and(|members| members.iter().any(|(name, value)| is_of_editor(name, *value)))
}

/// Reads the members of an object that is a puzzle of some editor.
pub fn read(members: &Members, budget: &Budget) -> Result<Puzzle, Error> {
    extras::require();
    match members.iter().find(|(name, value)| sudoku_maker::is_its_own(name, *value)) {
        Some((name, puzzle)) => {
            sudoku_maker::read(&values::object(*puzzle)?, budget).map_err(|error| error.within(name))
        }
        None if members.iter().any(|(name, value)| sudokupad::is_its_own(name, *value)) => {
            sudokupad::read(members, budget)
        }
        None => fpuzzles::read(members, budget),
    }
}

/// Reads a line of text if it has an editor's link, the packed puzzle from one, or SudokuPad's shorthand.
pub fn read_link(text: &str, budget: &Budget) -> Option<Result<Puzzle, Error>> {
    if is_shorthand(text.trim_start().as_bytes()) {
        return Some(read_unpacked(text.trim(), budget).map_err(as_error_of_link));
    }
    let packed = find_packed(text)?;
    if find_packed(&packed[1..]).is_some() {
        return Some(Err(Error::grid("several links on one line; give each its own line")));
    }
    Some(read_packed(packed, budget).map_err(as_error_of_link))
}

/// The rest of a line of text, from where a packed puzzle starts.
fn find_packed(text: &str) -> Option<&str> {
    // Searching for one character is quicker than searching for three.
    for (start, _) in text.match_indices('N') {
        let (before, packed) = text.split_at(start);
        if !packed.starts_with(PACKED_BRACE) {
            continue;
        }
        let follows_marker = MARKERS.iter().any(|marker| before.ends_with(marker));
        let starts_as_puzzle = PACKED_STARTS.iter().any(|start| packed.starts_with(start));
        if follows_marker || (starts_as_puzzle && is_long_word(before, packed)) {
            return Some(packed);
        }
    }
    None
}

/// Whether `text`, which follows `before`, starts a word that is long enough to be a packed puzzle.
fn is_long_word(before: &str, text: &str) -> bool {
    let starts_word = before.is_empty() || before.ends_with([' ', '\t', ',', ';', '"', '`']);
    let length = text.bytes().take_while(|byte| byte.is_ascii_graphic() && !b",;\"".contains(byte)).count();
    starts_word && length >= SHORTEST_BARE
}

fn read_packed(packed: &str, budget: &Budget) -> Result<Puzzle, Error> {
    extras::require();
    // Read as a query string, the text up to the first `&` or `=` is a name, which comes without percent escapes.
    let unescaped =
        form_urlencoded::parse(packed.as_bytes()).next().map(|(name, _)| name).unwrap_or_default();
    read_unpacked(&lz::unpack(unescaped.as_bytes())?, budget)
}

/// Reads the JSON, or SudokuPad's shorthand for it, that a link holds.
fn read_unpacked(text: &str, budget: &Budget) -> Result<Puzzle, Error> {
    extras::require();
    let is_json = text.trim_start_matches(['{', ' ', '\n']).starts_with('"');
    let json = if is_json { text.into() } else { shorthand::expand(text) };
    let members = Json::parse_object(json.as_bytes())
        .map_err(|error| Error::grid(format!("the link is damaged: {error}")))?;
    read(&members, budget)
}

/// Fits an error to a link, into whose JSON the caller can't follow a pointer.
fn as_error_of_link(error: Error) -> Error {
    match error.kind {
        // One link that is too large is no reason to give up on the lines after it.
        ErrorKind::TooLarge => Error { kind: ErrorKind::InvalidGrid, ..error },
        ErrorKind::TimeLimitExceeded => out_of_reading_time(OutOfTime),
        _ => error.without_pointer(),
    }
}
