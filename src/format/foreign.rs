//! The formats that we don't read: how to recognise each, and what to send instead.

use super::leftover::stretches;
use crate::error::{Error, ErrorKind};

/// Something by which a format is recognised.
#[derive(Clone, Copy)]
enum Sign {
    /// The input has these bytes at this offset.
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
const WITH_RULES: &str =
    "use a link of SudokuPad, f-puzzles or Sudoku Maker, or JSON with the grid and its `rules`";
const SAVE_AS_CSV: &str = "save it as CSV, or paste its cells";

struct ForeignFormat {
    /// Any one of these is enough.
    signs: &'static [Sign],
    /// What the error says that the input is.
    what: &'static str,
    advice: &'static str,
}

/// Where an input has the signs of several formats, the first is named.
const FORMATS: &[ForeignFormat] = &[
    ForeignFormat {
        signs: &[Magic(0, b"PK\x03\x04")],
        what: "a workbook or another zip archive",
        advice: "save the sheet as CSV, or unpack the archive",
    },
    ForeignFormat {
        signs: &[Magic(0, b"\xd0\xcf\x11\xe0")],
        what: "an Excel workbook or another Office file",
        advice: SAVE_AS_CSV,
    },
    ForeignFormat {
        signs: &[Magic(0, b"PAR1\x15"), Magic(0, b"SQLite format 3\0")],
        what: "a Parquet or SQLite file",
        advice: "export it as CSV",
    },
    ForeignFormat {
        signs: &[
            Magic(4, b"1AY&SY"),
            Magic(0, b"\xfd7zXZ"),
            Magic(0, b"\x28\xb5\x2f\xfd"),
            Magic(0, b"7z\xbc\xaf"),
        ],
        what: "a file packed with bzip2, xz, zstd or 7-Zip",
        advice: "unpack it, or pack it with gzip",
    },
    ForeignFormat {
        signs: &[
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
        what: "a picture",
        advice: CELLS,
    },
    ForeignFormat { signs: &[Magic(0, b"%PDF-")], what: "a PDF", advice: CELLS },
    ForeignFormat { signs: &[Document("<ksudoku")], what: "a game of KSudoku", advice: CELLS },
    ForeignFormat {
        signs: &[
            Document("\\begin{tabular"),
            Document("\\begin{array"),
            Document("\\begin{tikz"),
            Document("matrix}"),
            Document("\\begin{lpsudoku"),
            Document("\\setrow"),
        ],
        what: "LaTeX",
        advice: CELLS,
    },
    ForeignFormat { signs: &[Link("penpa-edit/")], what: "a Penpa link", advice: WITH_RULES },
    ForeignFormat {
        signs: &[Link("sudokumaker.app/?")],
        what: "a damaged Sudoku Maker link",
        advice: "copy it again, whole",
    },
    ForeignFormat {
        signs: &[Link("/scl"), Link("/ctc"), Link("=scl"), Link("=ctc")],
        what: "a damaged SudokuPad link",
        advice: "copy it again, whole",
    },
    ForeignFormat {
        signs: &[Link("f-puzzles.com/?load="), Link("/fpuzzles")],
        what: "a damaged f-puzzles link",
        advice: "copy it again, whole",
    },
    ForeignFormat {
        signs: &[Puzzle(is_solo_id)],
        what: "a game ID of Solo",
        advice: "use its Copy command, and give the grid as text",
    },
    ForeignFormat {
        signs: &[Title(is_interactive_solver_string)],
        what: "a string of Interactive Sudoku Solver",
        advice: WITH_RULES,
    },
    ForeignFormat {
        signs: &[Title(is_link_without_cells)],
        what: "a short link or a link to a page, with no puzzle in it",
        advice: "links are never fetched. For SudokuPad, send what sudokupad.app/api/puzzle/ID gives for the link's ID; or else open it, and copy the puzzle's full link or its cells",
    },
];

/// Whether a text has a part that is typical of a web address.
pub fn is_link(text: &str) -> bool {
    text.contains('/')
        && ["://", "www.", ".com/", ".app/", ".io/", ".ly/"].iter().any(|part| text.contains(part))
}

fn is_link_without_cells(text: &str) -> bool {
    is_link(text) && !stretches(text).any(could_be_cells)
}

/// Whether a stretch is nearly as long as a 9×9 grid, or has nearly the digits and dots of a 4×4 one.
fn could_be_cells(stretch: &str) -> bool {
    const NEARLY_CLASSIC: usize = 70;
    const NEARLY_SMALLEST: usize = 15;
    stretch.len() >= NEARLY_CLASSIC
        || stretch.matches(|c: char| c.is_ascii_digit() || c == '.').count() >= NEARLY_SMALLEST
}

/// Interactive Sudoku Solver starts each clue with a dot, and each cell in it with `~R`.
fn is_interactive_solver_string(text: &str) -> bool {
    text.contains(".~R") || (text.starts_with('.') && text.contains("~R"))
}

/// Whether a text is an ID of the game Solo, alone or at the end of a link. That is a size, and then either cells
/// as in `3x3:a1b2_3…` and `9j:…`, or a random seed as in `3x3db#12345`.
fn is_solo_id(text: &str) -> bool {
    let id = text.split_once("solo.html#").map_or(text, |(_, id)| id).replace("%23", "#");
    let Some((settings, game)) = id.split_once([':', '#']) else { return false };
    let has_size = settings.starts_with(char::is_numeric)
        && settings.trim_start_matches(char::is_numeric).starts_with(['x', 'j']);
    let is_seed = id.contains('#') && game.len() > 3;
    let is_cells = game.len() > 8 && game.contains(char::is_alphabetic);
    let is_in_alphabet =
        |part: &str| part.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','));
    has_size && (is_seed || is_cells) && is_in_alphabet(settings) && is_in_alphabet(game)
}

/// A quick test that rules out most lines: every sign in text needs one of these characters.
fn may_have_sign(line: &str) -> bool {
    line.bytes().any(|byte| b"/\\<:#~".contains(&byte))
}

/// The error for the first format with a sign that `is_present`.
fn refuse_format(is_present: impl Fn(Sign) -> bool) -> Option<Error> {
    for ForeignFormat { signs, what, advice } in FORMATS {
        if let Some(sign) = signs.iter().find(|&&sign| is_present(sign)) {
            let kind = if matches!(sign, Link(_)) { ErrorKind::Unsupported } else { ErrorKind::InvalidGrid };
            return Some(Error::new(kind, format!("this is {what}, and can't be read; {advice}")));
        }
    }
    None
}

/// The error for an input that starts with `head`, if that isn't text.
pub fn binary(head: &[u8]) -> Option<Error> {
    refuse_format(|sign| match sign {
        Magic(offset, bytes) => head.get(offset..).is_some_and(|rest| rest.starts_with(bytes)),
        _ => false,
    })
}

/// The error for an input that has this line before its first grid, if the line shows it to be in another format.
pub fn document(line: &str) -> Option<Error> {
    if !may_have_sign(line) {
        return None;
    }
    refuse_format(|sign| matches!(sign, Document(words) if line.contains(words)))
}

/// The error for a line that is a puzzle of another program, and nothing else.
pub fn puzzle(line: &str) -> Option<Error> {
    if !may_have_sign(line) {
        return None;
    }
    let line = line.trim();
    if line.contains(' ') {
        return None;
    }
    let has_code = is_link(line) && is_long_enough_for_code(line);
    refuse_format(|sign| match sign {
        Link(part) => has_code && line.contains(part),
        Puzzle(is_puzzle) => is_puzzle(line),
        _ => false,
    })
}

/// Whether a link is too long to be a mere name for a puzzle that its site has stored.
fn is_long_enough_for_code(link: &str) -> bool {
    const LONGEST_SHORT_PATH: usize = 40;
    const LONGEST_SHORT_LINK: usize = 60;
    match link.rsplit_once(".app/") {
        Some((_, path)) => path.len() > LONGEST_SHORT_PATH,
        None => link.len() > LONGEST_SHORT_LINK,
    }
}

/// The error for a line that is passed over beside a grid, and is a mistake without one.
pub fn title(line: &str) -> Option<Error> {
    if !may_have_sign(line) {
        return None;
    }
    if let Some(error) = line.split(' ').find_map(puzzle) {
        return Some(error);
    }
    refuse_format(|sign| matches!(sign, Title(is_title) if is_title(line.trim())))
}
