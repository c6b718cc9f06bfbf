//! Puzzles that are written on one line.

use super::code::unbracketed;
use super::row::{self, counts_up};
use super::spaces::fixed_width;
use crate::error::Error;
use crate::format::assemble::flat;
use crate::format::input::LOST_LINE_ENDS;
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::model::{ClassicGrid, Grid};
use crate::note::Note;

/// Exactly 81 digits, with either dots or zeros for blanks. Written without branches, so that it compiles to
/// vector instructions.
#[inline]
pub fn classic(bytes: &[u8]) -> Option<ClassicGrid> {
    let bytes: &ClassicGrid = bytes.try_into().ok()?;
    let mut cells = [0; 81];
    let (mut wrong, mut zeros, mut dots) = (0, 0, 0);
    for (cell, &byte) in cells.iter_mut().zip(bytes) {
        let digit = byte.wrapping_sub(b'0');
        *cell = if digit <= 9 { digit } else { 0 };
        wrong |= u8::from((digit > 9) & (byte != b'.'));
        (zeros, dots) = (zeros | u8::from(byte == b'0'), dots | u8::from(byte == b'.'));
    }
    (wrong | (zeros & dots) == 0).then_some(cells)
}

/// A short cut for a whole line of nothing but a 9×9 or larger grid's cells. It finds no errors.
pub fn plain(text: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    if let Some(grid) = classic(text.as_bytes()).filter(|_| notation.allows_classic()) {
        return Some(Ok(Grid::from_classic(&grid).into()));
    }
    let is_plain = matches!(text.len(), 144 | 256 | 625)
        && text.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9' | b'A'..=b'P'));
    is_plain
        .then(|| flat(&text.chars().map(|character| notation.token(character)).collect::<Vec<_>>(), notation))
        .filter(Result::is_ok)
}

/// The puzzle on a line, or what is wrong with it. `None` if the line doesn't look like a whole puzzle.
pub fn read(text: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let tokens_of = |word: &str| word.chars().map(|character| notation.token(character)).collect::<Vec<_>>();
    let longest_row = notation.size().map_or(27, |size| size + size / 2 + 2);

    // Unless the spaces only set digits apart.
    if let Some(tokens) = fixed_width(text, 81).filter(|_| text.contains("  ") && notation.allows_classic()) {
        return Some(
            flat(&tokens, notation)
                .map(|puzzle| puzzle.noting([Note::new("blanks_inferred", "spaces were read as blanks")])),
        );
    }
    if let Some(tokens) = rejoined(text, notation) {
        return Some(flat(&tokens, notation));
    }
    // A frame whose line end was lost is a damaged row, and mustn't make this a file of one-line puzzles.
    if text.contains("+--") {
        return None;
    }
    let words =
        || text.split(|character: char| character.is_whitespace() || ",;|\"'=:/&[]()".contains(character));
    let is_small_puzzle = |word: &str| {
        notation.size().is_none() && word.len() == 16 && word.len() + 1 < text.trim().len() && {
            let tokens = tokens_of(word);
            tokens.iter().all(|token| token.fits(4)) && tokens.iter().any(|token| token.value() != Some(0))
        }
    };
    let long = words().filter(|word| word.len() > longest_row || is_small_puzzle(word)).map(tokens_of);
    let mut found: Vec<Vec<Token>> =
        long.filter(|tokens| tokens.len() >= 10 && looks_like_cells(tokens, notation)).collect();
    // Ids are shorter than puzzles, and solutions have no blanks.
    let longest = found.iter().map(Vec::len).max().unwrap_or(0);
    found.retain(|tokens| tokens.len() * 4 >= longest * 3);
    let mut with_blanks = found.iter().filter(|tokens| tokens.iter().any(|token| token.value() == Some(0)));
    match (with_blanks.next().or(found.first()), with_blanks.next()) {
        (Some(_), Some(_)) => Some(Err(Error::grid(
            "several puzzles on one line; give each its own line, or name the column `puzzle` in a header",
        ))),
        (Some(tokens), None) => Some(flat(tokens, notation)),
        (None, _) => {
            let tokens = row::tokens(unbracketed(text), notation);
            let has_digit =
                tokens.iter().any(|token| !matches!(token, Token::Blank('-' | '_' | '*' | '.' | ' ')));
            let is_whole = notation.size_of_flat(tokens.len()).is_ok() && !text.contains('-');
            (tokens.len() > longest_row && (has_digit || is_whole) && looks_like_cells(&tokens, notation))
                .then(|| separated(text, &tokens, notation))
        }
    }
}

/// A field of sixteen cells, which in a column of puzzles is no row of a larger grid.
pub fn small(field: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let tokens: Vec<Token> =
        field.trim().chars().take(17).map(|character| notation.token(character)).collect();
    (tokens.len() == 16 && notation.size().is_none() && tokens.iter().all(|token| token.fits(4)))
        .then(|| flat(&tokens, notation))
}

/// Whether some text has a run of digits and dots as long as a puzzle's.
pub fn holds_puzzle(text: &str) -> bool {
    let is_puzzle = |run: &str| run.len() >= 36 || (run.len() == 16 && run.bytes().all(|byte| byte <= b'4'));
    text.split(|c: char| !c.is_ascii_digit() && c != '.').any(is_puzzle)
}

/// The error for a puzzle that one stray separator cuts in two.
pub fn slip_in(text: &str) -> Option<Error> {
    let is_cell = |c: char| c.is_ascii_digit() || c == '.';
    let runs: Vec<&str> = text.split_inclusive(|c| !is_cell(c)).take(100).collect();
    runs.windows(2).find_map(|pair| {
        let (before, after) =
            (pair[0].trim_end_matches(|c| !is_cell(c)), pair[1].trim_end_matches(|c| !is_cell(c)));
        let sign =
            ["a comma", "a space", "a semicolon", "a tab"][", ;\t".find(pair[0].chars().next_back()?)?];
        // A short number may be an id or a rating.
        let is_part = |run: &str| run.len() > 6 || (run.contains('.') && run.parse::<f64>().is_err());
        let cells = before.len() + after.len();
        let detail = match (is_part(before) && is_part(after), cells) {
            (true, 80 | 81) => format!("{sign} after cell {} cuts the puzzle in two; the parts have {cells} cells together", before.len()),
            (false, 81) if !before.is_empty() && !after.is_empty() => {
                let (most, rest) = (before.len().max(after.len()), before.len().min(after.len()));
                format!("{most} cells; a 9×9 grid has 81, unless {sign} has slipped in and the {rest} beyond it are cells too")
            }
            _ => return None,
        };
        Some(Error::grid(detail))
    })
}

/// Whether an input's only line was many, before `curl -d` stripped their ends: a puzzle hides in a comment,
/// or there are the cells of several.
pub fn has_run_together(line: &[u8]) -> bool {
    let holds_puzzle =
        |run: &&[u8]| run.len() >= 81 && run.iter().filter(|byte| b"0.".contains(byte)).count() > 8;
    let puzzles_in =
        |text: &[u8]| text.split(|byte| !byte.is_ascii_digit() && *byte != b'.').filter(holds_puzzle).count();
    puzzles_in(line) > 1 || memchr::memchr(b'#', line).is_some_and(|start| puzzles_in(&line[start..]) > 0)
}

/// Whether tokens are mostly cells, and not a rule under a title.
fn looks_like_cells(tokens: &[Token], notation: &Notation) -> bool {
    let size = notation.size().unwrap_or(if tokens.len() > 100 { tokens.len().isqrt() } else { 9 });
    let cells = tokens.iter().filter(|token| matches!(token, Token::Number(_)) || token.fits(size)).count();
    let is_rule =
        tokens.iter().all(|token| matches!(token, Token::Blank('-' | '_' | '*') | Token::Unknown(_)));
    let is_exact = tokens.len() == size * size;
    if is_exact { cells * 5 > tokens.len() } else { !is_rule && cells * 5 >= tokens.len() * 4 }
}

/// A line whose cells have separators. Words of uneven length would mean that a cell has slipped.
fn separated(text: &str, tokens: &[Token], notation: &Notation) -> Result<Puzzle, Error> {
    let text = unbracketed(text);
    let mut lengths = row::words(text).map(|word| notation.cell(word).map_or(word.chars().count(), |_| 1));
    let first = lengths.next();
    let lost_line_ends = row::fields(text).map_or(row::words(text).count(), |fields| fields.len()) == 73;
    // Ten rows that ran together, the first a header, have 81 fields too.
    let has_header = tokens.contains(&Token::Blank(' ')) && counts_up(tokens.iter().take(9));
    if lost_line_ends || has_header || !lengths.all(|length| Some(length) == first) {
        return Err(Error::grid(format!(
            "the cells on this line don't fall into even rows. {LOST_LINE_ENDS}"
        )));
    }
    flat(tokens, notation)
}

/// Nine rows of nine that lost their line ends, so that each row's last cell touches the next one's first.
fn rejoined(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    if notation.size().is_some_and(|size| size != 9) || text.len() > 2000 {
        return None;
    }
    let mut tokens = Vec::new();
    if let Some(fields) = row::fields(text).filter(|fields| fields.len() == 73) {
        for (i, field) in fields.iter().enumerate() {
            let is_joint = i % 8 == 0 && i % 72 != 0;
            match field.chars().count() {
                _ if !is_joint => tokens.push(notation.cell(field)?),
                0 => tokens.extend([Token::Blank(' '); 2]),
                2 => tokens.extend(field.chars().map(|character| notation.token(character))),
                // A lone digit could end one row or start the next.
                _ => return None,
            }
        }
        return Some(tokens);
    }
    let blanks_are_dashes = !text.contains(['.', '0']);
    let mut breaks = [0_u16; 9];
    for word in row::words(text) {
        let word =
            if blanks_are_dashes || !word.contains("---") { word } else { word.trim_matches(['-', '*']) };
        for piece in
            word.split(|c| c == '-' && !blanks_are_dashes && word.contains("---")).filter(|p| !p.is_empty())
        {
            *breaks.get_mut(tokens.len() / 9)? |= 1 << (tokens.len() % 9) & !1;
            tokens.extend(piece.chars().map(|character| notation.token(character)));
        }
    }
    let even = tokens.len() == 81 && breaks.iter().all(|&row| row == breaks[0]);
    (even && looks_like_cells(&tokens, notation)).then_some(tokens)
}
