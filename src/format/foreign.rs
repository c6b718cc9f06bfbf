//! The formats that we don't read: how to recognise each, and what to send instead.

use super::leftover::stretches;
use crate::error::{Error, ErrorKind};

#[derive(Clone, Copy)]
enum Sign {
    /// These bytes, so far into the input.
    Magic(usize, &'static [u8]),
    /// These words, before any grid. All the rest is in that format too.
    Document(&'static str),
    /// A link with a puzzle in its site's own code.
    Link(&'static str),
    /// A line that stands for a puzzle.
    Puzzle(fn(&str) -> bool),
    /// A line that may as well be a title.
    Title(fn(&str) -> bool),
}

use Sign::{Document, Link, Magic, Puzzle, Title};

const CELLS: &str = "give its cells as text, a row a line, with . for a blank";
const WITH_RULES: &str = "use a link of f-puzzles or Sudoku Maker, or JSON with the grid and its `rules`";
const SAVE_AS_CSV: &str = "save it as CSV, or paste its cells";

/// The signs of each, what it is, and the advice.
const FORMATS: [(&[Sign], &str, &str); 15] = [
    (
        &[Magic(0, b"PK\x03\x04")],
        "a workbook or another zip archive",
        "save the sheet as CSV, or unpack the archive",
    ),
    (&[Magic(0, b"\xd0\xcf\x11\xe0")], "an Excel workbook or another Office file", SAVE_AS_CSV),
    (
        &[Magic(0, b"PAR1\x15"), Magic(0, b"SQLite format 3\0")],
        "a Parquet or SQLite file",
        "export it as CSV",
    ),
    (
        &[Magic(4, b"1AY&SY"), Magic(0, b"\xfd7zXZ"), Magic(0, b"\x28\xb5\x2f\xfd"), Magic(0, b"7z\xbc\xaf")],
        "a file packed with bzip2, xz, zstd or 7-Zip",
        "unpack it, or pack it with gzip",
    ),
    (
        &[
            Magic(0, b"\x89PNG"),
            Magic(0, b"\xff\xd8\xff"),
            Magic(0, b"GIF8"),
            Magic(8, b"WEBP"),
            Magic(4, b"ftyp"),
            Magic(0, b"II*\0"),
            Magic(0, b"MM\0*"),
            Magic(6, b"\0\0\0\0\x36"),
            Document("<svg"),
            Document("data:image/"),
        ],
        "a picture",
        CELLS,
    ),
    (&[Magic(0, b"%PDF-")], "a PDF", CELLS),
    (&[Document("<ksudoku")], "a game of KSudoku", CELLS),
    (
        &[
            Document("\\begin{tabular"),
            Document("\\begin{array"),
            Document("\\begin{tikz"),
            Document("matrix}"),
            Document("\\begin{lpsudoku"),
            Document("\\setrow"),
        ],
        "LaTeX",
        CELLS,
    ),
    (&[Link("penpa-edit/")], "a Penpa link", WITH_RULES),
    (&[Link("sudokumaker.app/?")], "a damaged Sudoku Maker link", "copy it again, whole"),
    (&[Link("/scl"), Link("/ctc"), Link("=scl"), Link("=ctc")], "a link in SudokuPad's own code", WITH_RULES),
    (&[Link("f-puzzles.com/?load="), Link("/fpuzzles")], "a damaged f-puzzles link", "copy it again, whole"),
    (&[Puzzle(is_solo_id)], "a game ID of Solo", "use its Copy command, and give the grid as text"),
    (
        &[Title(|text| text.contains(".~R") || (text.starts_with('.') && text.contains("~R")))],
        "a string of Interactive Sudoku Solver",
        WITH_RULES,
    ),
    (
        &[Title(|text| is_link(text) && !stretches(text).any(could_be_cells))],
        "a short link, or a link to a page, which holds no puzzle itself and is never fetched",
        "open it, and copy the puzzle's full f-puzzles link or its cells",
    ),
];

pub fn is_link(text: &str) -> bool {
    text.contains('/')
        && ["://", "www.", ".com/", ".app/", ".io/", ".ly/"].iter().any(|part| text.contains(part))
}

fn could_be_cells(stretch: &str) -> bool {
    stretch.len() >= 70 || stretch.matches(|c: char| c.is_ascii_digit() || c == '.').count() >= 15
}

/// `3x3:a1b2_3…`, `9j:…` or `3x3db#12345`, alone or at the end of a link.
fn is_solo_id(text: &str) -> bool {
    let id = text.split_once("solo.html#").map_or(text, |(_, id)| id).replace("%23", "#");
    id.split_once([':', '#']).is_some_and(|(kind, game)| {
        let is_plain =
            |part: &str| part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','));
        let is_game =
            (id.contains('#') && game.len() > 3) || (game.len() > 8 && game.contains(char::is_alphabetic));
        let has_size = kind.starts_with(char::is_numeric)
            && kind.trim_start_matches(char::is_numeric).starts_with(['x', 'j']);
        has_size && is_game && is_plain(kind) && is_plain(game)
    })
}

/// Most lines have no character that any sign in text needs.
fn has_signs(line: &str) -> Option<()> {
    line.bytes().any(|byte| b"/\\<:#~".contains(&byte)).then_some(())
}

fn find(matches: impl Fn(Sign) -> bool) -> Option<Error> {
    FORMATS.iter().find_map(|&(signs, what, advice)| {
        let sign = signs.iter().copied().find(|&sign| matches(sign))?;
        let kind = if matches!(sign, Link(_)) { ErrorKind::Unsupported } else { ErrorKind::InvalidGrid };
        Some(Error::new(kind, format!("this is {what}, and can't be read; {advice}")))
    })
}

/// The error for an input that starts with `head`, if that isn't text.
pub fn binary(head: &[u8]) -> Option<Error> {
    find(
        |sign| matches!(sign, Magic(at, bytes) if head.get(at..).is_some_and(|rest| rest.starts_with(bytes))),
    )
}

/// The same for one with this line before its first grid.
pub fn document(line: &str) -> Option<Error> {
    has_signs(line)?;
    find(|sign| matches!(sign, Document(words) if line.contains(words)))
}

/// The error for a line that is a puzzle of another program, and nothing else.
pub fn puzzle(line: &str) -> Option<Error> {
    has_signs(line)?;
    let line = Some(line.trim()).filter(|line| !line.contains(' '))?;
    let has_code =
        is_link(line) && line.rsplit_once(".app/").map_or(line.len() > 60, |(_, path)| path.len() > 40);
    find(|sign| match sign {
        Link(part) => has_code && line.contains(part),
        Puzzle(is_one) => is_one(line),
        _ => false,
    })
}

/// The error for a line that is passed over beside a grid, and is a mistake without one.
pub fn title(line: &str) -> Option<Error> {
    has_signs(line)?;
    let in_prose = || line.split(' ').find_map(puzzle);
    in_prose().or_else(|| find(|sign| matches!(sign, Title(is_one) if is_one(line.trim()))))
}
