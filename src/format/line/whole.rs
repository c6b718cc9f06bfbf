//! Puzzles that have a line, or a field of one, to themselves.

use wide::u8x16;

use super::code::{bracketed, unbracketed};
use super::row::{Row, width};
use super::words::{counts_up, fields, fixed_width, tokens, words};
use super::{frame, hodoku, marks};
use crate::budget::Budget;
use crate::error::Error;
use crate::format::assemble::flat;
use crate::format::input::{LOST_LINE_ENDS, WHERE_RULES_GO};
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::format::{leftover, link};
use crate::model::{ClassicGrid, Grid};
use crate::note::Note;

/// The puzzle in some text, or what is wrong with it. `None` if the text doesn't look like a whole puzzle.
pub type Found = Option<Result<Puzzle, Error>>;

pub const SEVERAL: &str = "several puzzles on one line; give each its own line";

/// No form of a whole puzzle has fewer characters.
const SHORTEST: usize = 7;

pub fn read(text: &str, notation: &Notation, budget: &Budget) -> Found {
    if text.len() < SHORTEST {
        return None;
    }
    // These have words and long strings of their own, which are no leftovers.
    let alone = plain(text, notation)
        .or_else(|| link::read(text, notation, budget))
        .or_else(|| hodoku::read(text, notation));
    if alone.is_some() {
        return alone;
    }
    let found = marks::read(text, notation)
        .or_else(|| list_of_rows(text, notation))
        .or_else(|| cells(text, notation))?;
    Some(found.map(|puzzle| leftover::read_beside(puzzle, text, "the puzzle's line")))
}

/// Exactly 81 digits, with either dots or zeros for blanks.
#[inline(always)]
pub fn classic(bytes: &[u8]) -> Option<ClassicGrid> {
    let bytes: &ClassicGrid = bytes.try_into().ok()?;
    let (mut cells, mut are_cells, [mut zeros, mut dots]) = ([0; 81], !u8x16::ZERO, [u8x16::ZERO; 2]);
    // The last sixteen overlap those before.
    for start in [0, 16, 32, 48, 64, 65] {
        let signs = u8x16::from(*bytes[start..].first_chunk::<16>()?);
        let (digits, are_dots) = (signs - u8x16::splat(b'0'), signs.simd_eq(u8x16::splat(b'.')));
        are_cells &= digits.min(u8x16::splat(9)).simd_eq(digits) | are_dots;
        (zeros, dots) = (zeros | digits.simd_eq(u8x16::ZERO), dots | are_dots);
        cells[start..][..16].copy_from_slice((digits & !are_dots).as_array());
    }
    (are_cells.all() && !(zeros.any() && dots.any())).then_some(cells)
}

/// A short cut for a whole line of nothing but a 9×9 or larger grid's cells. It finds no errors.
pub fn plain(text: &str, notation: &Notation) -> Found {
    if let Some(grid) = classic(text.as_bytes()).filter(|_| notation.allows_classic()) {
        return Some(Ok(Grid::from_classic(&grid).into()));
    }
    let is_plain = matches!(text.len(), 144 | 256 | 625)
        && text.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9' | b'A'..=b'P'));
    is_plain.then(|| flat(&notation.tokens(text), notation)).filter(Result::is_ok)
}

/// As source code has it.
fn list_of_rows(text: &str, notation: &Notation) -> Found {
    let rows: Vec<Row> =
        bracketed(text).filter_map(|piece| Row::read(piece, 0, notation)).take(1000).collect();
    (rows.len() >= 4).then(|| frame::grid(&rows, width(&rows, notation), notation))
}

fn cells(text: &str, notation: &Notation) -> Found {
    let longest_row = notation.size().map_or(27, |size| size + size / 2 + 2);
    // Unless the spaces only set digits apart.
    if let Some(tokens) = fixed_width(text, 81).filter(|_| text.contains("  ") && notation.allows_classic()) {
        return Some(flat(&tokens, notation).map(|puzzle| puzzle.noting([Note::blanks_inferred()])));
    }
    if let Some(tokens) = rejoined(text, notation) {
        return Some(flat(&tokens, notation));
    }
    // A frame whose line end was lost is a damaged row, and mustn't make this a file of one-line puzzles.
    if text.contains("+--") {
        return None;
    }
    let is_small = |word: &str| {
        word.len() + 1 < text.trim().len()
            && small(word, notation).is_some()
            && word.contains(['1', '2', '3', '4'])
    };
    let long = leftover::stretches(text)
        .filter(|word| word.len() > longest_row || (word.len() == 16 && is_small(word)));
    let mut found: Vec<(&str, Vec<Token>)> = long.map(|word| (word, notation.tokens(word))).collect();
    found.retain(|(_, tokens)| tokens.len() >= 10 && looks_like_cells(tokens, notation));
    // Ids are shorter than puzzles, solutions have no blanks, and a jigsaw's layout may look like either.
    let (longest, count) = (found.iter().map(|(_, tokens)| tokens.len()).max().unwrap_or(0), found.len());
    found.retain(|(word, tokens)| {
        tokens.len() * 4 >= longest * 3 && (count == 1 || leftover::regions(word.as_bytes()).is_none())
    });
    let found = || found.iter().map(|(_, tokens)| tokens);
    let mut with_blanks = found().filter(|tokens| tokens.iter().any(|token| token.value() == Some(0)));
    match (with_blanks.next().or(found().next()), with_blanks.next()) {
        (Some(_), Some(_)) => Some(Err(Error::grid(format!(
            "{SEVERAL}, or name the column `puzzle` in a header. A jigsaw's layout goes in `rules`"
        )))),
        (Some(tokens), None) => Some(flat(tokens, notation)),
        (None, _) => {
            let tokens = tokens(unbracketed(text), notation);
            let has_digit =
                tokens.iter().any(|token| !matches!(token, Token::Blank('-' | '_' | '*' | '.' | ' ')));
            let is_whole = notation.extent_of_flat(tokens.len()).is_ok() && !text.contains('-');
            (tokens.len() > longest_row && (has_digit || is_whole) && looks_like_cells(&tokens, notation))
                .then(|| separated(text, &tokens, notation))
        }
    }
}

/// A field of sixteen cells, which beside other columns is no row of a larger grid.
pub fn small(field: &str, notation: &Notation) -> Found {
    let tokens = notation.tokens(Some(field.trim()).filter(|field| field.len() <= 64)?);
    (tokens.len() == 16 && notation.size().is_none() && tokens.iter().all(|token| token.fits(4)))
        .then(|| flat(&tokens, notation))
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
    let mut lengths = words(text).map(|word| notation.cell(word).map_or(word.chars().count(), |_| 1));
    let first = lengths.next();
    let lost_line_ends = fields(text).map_or(words(text).count(), |fields| fields.len()) == 73;
    // Ten rows that ran together, the first a header, have 81 fields too.
    let has_header = tokens.contains(&Token::Blank(' ')) && counts_up(tokens.iter().take(9));
    if lost_line_ends || has_header || !lengths.all(|length| Some(length) == first) {
        let is_as_long_as_grids =
            notation.extent_of_flat(tokens.len()).is_ok() || tokens.len().is_multiple_of(81);
        let is_plainly_lost = lost_line_ends || has_header || is_as_long_as_grids;
        let advice = if is_plainly_lost { LOST_LINE_ENDS } else { WHERE_RULES_GO };
        return Err(Error::grid(format!("the cells on this line don't fall into even rows. {advice}")));
    }
    flat(tokens, notation)
}

/// Nine rows of nine that lost their line ends, so that each row's last cell touches the next one's first.
fn rejoined(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    if notation.size().is_some_and(|size| size != 9) || text.len() > 2000 {
        return None;
    }
    let mut tokens = Vec::new();
    if let Some(fields) = fields(text).filter(|fields| fields.len() == 73) {
        for (i, field) in fields.iter().enumerate() {
            let is_joint = i % 8 == 0 && i % 72 != 0;
            match field.chars().count() {
                _ if !is_joint => tokens.push(notation.cell(field)?),
                0 => tokens.extend([Token::Blank(' '); 2]),
                2 => tokens.extend(notation.tokens(field)),
                // A lone digit could end one row or start the next.
                _ => return None,
            }
        }
        return Some(tokens);
    }
    let (has_other_blanks, mut breaks) = (text.contains(['.', '0']), [0_u16; 9]);
    for word in words(text) {
        let has_frame = has_other_blanks && word.contains("---");
        for piece in word.split(|c| has_frame && "-*".contains(c)).filter(|piece| !piece.is_empty()) {
            *breaks.get_mut(tokens.len() / 9)? |= 1 << (tokens.len() % 9) & !1;
            tokens.extend(notation.tokens(piece));
        }
    }
    let even = tokens.len() == 81 && breaks.iter().all(|&row| row == breaks[0]);
    (even && looks_like_cells(&tokens, notation)).then_some(tokens)
}
