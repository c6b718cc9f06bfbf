//! Puzzles that have a line, or a field of one, to themselves.

use wide::u8x16;

use super::code::{bracketed, unbracketed};
use super::row::{LONGEST_CLASSIC_ROW, Row, width};
use super::words::{EMPTY, counts_up, fields, fixed_width, tokens, words};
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
pub type WholePuzzle = Option<Result<Puzzle, Error>>;

pub const SEVERAL: &str = "several puzzles on one line; give each its own line";

/// No form of a whole puzzle has fewer characters.
const SHORTEST: usize = 7;
/// Nine rows of nine fields that lost their line ends have this many fields, as eight pairs have merged.
const MERGED_FIELDS: usize = 73;
/// Bounds on the work for a line that is far too long to be a puzzle.
const MOST_BRACKETED_ROWS: usize = 1000;
const LONGEST_MERGED_ROWS: usize = 2000;

/// Reads a whole puzzle in any of the forms that fit on one line.
pub fn read(text: &str, notation: &Notation, budget: &Budget) -> WholePuzzle {
    if text.len() < SHORTEST {
        return None;
    }
    // These forms have words and long strings of their own, which must not be taken for leftovers.
    let self_contained = plain(text, notation)
        .or_else(|| link::read(text, notation, budget))
        .or_else(|| hodoku::read(text, notation));
    if self_contained.is_some() {
        return self_contained;
    }
    let found = marks::read(text, notation)
        .or_else(|| list_of_rows(text, notation))
        .or_else(|| cells(text, notation))?;
    Some(found.map(|puzzle| leftover::read_beside(puzzle, text, "the puzzle's line")))
}

/// Reads exactly 81 digits, with either dots or zeros for blanks. It takes sixteen bytes at a time, without a branch.
#[inline(always)]
pub fn classic(bytes: &[u8]) -> Option<ClassicGrid> {
    let bytes: &ClassicGrid = bytes.try_into().ok()?;
    let mut cells = [0; 81];
    // These masks have a lane for each of the sixteen bytes, and gather the findings of all steps.
    let mut all_are_cells = !u8x16::ZERO;
    let mut seen_zeros = u8x16::ZERO;
    let mut seen_dots = u8x16::ZERO;
    // The last sixteen bytes overlap those before.
    for start in [0, 16, 32, 48, 64, 65] {
        let signs = u8x16::from(*bytes[start..].first_chunk::<16>()?);
        // The subtraction wraps, so any sign that isn't a digit ends up above 9.
        let digits = signs - u8x16::splat(b'0');
        let are_digits = digits.min(u8x16::splat(9)).simd_eq(digits);
        let are_dots = signs.simd_eq(u8x16::splat(b'.'));
        all_are_cells &= are_digits | are_dots;
        seen_zeros |= digits.simd_eq(u8x16::ZERO);
        seen_dots |= are_dots;
        cells[start..][..16].copy_from_slice((digits & !are_dots).as_array());
    }
    (all_are_cells.all() && !(seen_zeros.any() && seen_dots.any())).then_some(cells)
}

/// A short cut for a line of nothing but the cells of a 9×9, 12×12, 16×16 or 25×25 grid. It reports no errors.
pub fn plain(text: &str, notation: &Notation) -> WholePuzzle {
    if notation.allows_classic()
        && let Some(grid) = classic(text.as_bytes())
    {
        return Some(Ok(Grid::from_classic(&grid).into()));
    }
    let is_large_grid = matches!(text.len(), 144 | 256 | 625)
        && text.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9' | b'A'..=b'P'));
    if !is_large_grid {
        return None;
    }
    let puzzle = flat(&notation.tokens(text), notation).ok()?;
    Some(Ok(puzzle))
}

/// Reads nested arrays, as source code has them.
fn list_of_rows(text: &str, notation: &Notation) -> WholePuzzle {
    let rows: Vec<Row> =
        bracketed(text).filter_map(|piece| Row::read(piece, 0, notation)).take(MOST_BRACKETED_ROWS).collect();
    (rows.len() >= 4).then(|| frame::grid(&rows, width(&rows, notation), notation))
}

/// Reads a line that has all cells one after another: with spaces for blanks, as rows that ran together, as one long
/// word among others, or with separators.
fn cells(text: &str, notation: &Notation) -> WholePuzzle {
    // Without two spaces in a row, the spaces only set digits apart.
    if notation.allows_classic()
        && let Some(tokens) = fixed_width(text, 81)
        && text.contains("  ")
    {
        return Some(flat(&tokens, notation).map(|puzzle| puzzle.noting([Note::blanks_inferred()])));
    }
    if let Some(tokens) = rows_run_together(text, notation) {
        return Some(flat(&tokens, notation));
    }
    // A frame whose line end was lost is a damaged row, and mustn't make this a file of one-line puzzles.
    if text.contains("+--") {
        return None;
    }
    one_long_word(text, notation).or_else(|| separated_cells(text, notation))
}

/// A line with no more cells than this may be a damaged row, and isn't taken for a puzzle.
fn longest_row(notation: &Notation) -> usize {
    notation.size().map_or(LONGEST_CLASSIC_ROW, |size| size + size / 2 + 2)
}

/// Reads a puzzle that is one unbroken word among others. A word with blanks is preferred to a solution.
fn one_long_word(text: &str, notation: &Notation) -> WholePuzzle {
    let candidates = words_like_grids(text, notation);
    let mut with_blanks =
        candidates.iter().filter(|word| word.tokens.iter().any(|token| token.value() == Some(0)));
    let chosen = with_blanks.next().or(candidates.first())?;
    if with_blanks.next().is_some() {
        return Some(Err(Error::grid(format!(
            "{SEVERAL}, or name the column `puzzle` in a header. A jigsaw's layout goes in `rules`"
        ))));
    }
    Some(flat(&chosen.tokens, notation))
}

/// A word of a line, and its characters as cells.
struct Word<'a> {
    text: &'a str,
    tokens: Vec<Token>,
}

/// The words of a line that could be a puzzle or its solution.
fn words_like_grids<'a>(line: &'a str, notation: &Notation) -> Vec<Word<'a>> {
    // Alone on its line, a word of 16 cells could be a row of a 16×16 grid.
    let is_small_puzzle = |word: &str| {
        word.len() == 16
            && word.len() + 1 < line.trim().len()
            && small(word, notation).is_some()
            && word.contains(['1', '2', '3', '4'])
    };
    let mut found = Vec::new();
    for text in leftover::stretches(line) {
        if text.len() > longest_row(notation) || is_small_puzzle(text) {
            let tokens = notation.tokens(text);
            if tokens.len() >= 10 && looks_like_cells(&tokens, notation) {
                found.push(Word { text, tokens });
            }
        }
    }
    if found.len() > 1 {
        // Ids are clearly shorter than the puzzle, and a jigsaw's layout may stand beside it.
        let longest = found.iter().map(|word| word.tokens.len()).max().unwrap_or(0);
        found.retain(|word| {
            word.tokens.len() * 4 >= longest * 3 && leftover::regions(word.text.as_bytes()).is_none()
        });
    }
    found
}

/// Reads a field of sixteen cells, which beside other columns is no row of a larger grid.
pub fn small(field: &str, notation: &Notation) -> WholePuzzle {
    let field = field.trim();
    // A character has at most four bytes.
    if field.len() > 16 * 4 {
        return None;
    }
    let tokens = notation.tokens(field);
    let is_small =
        tokens.len() == 16 && notation.size().is_none() && tokens.iter().all(|token| token.fits(4));
    is_small.then(|| flat(&tokens, notation))
}

/// Whether tokens are mostly cells, and not a line under a title. With exactly a grid's number, a fifth will do.
fn looks_like_cells(tokens: &[Token], notation: &Notation) -> bool {
    let likely_size = if tokens.len() > 100 { tokens.len().isqrt() } else { 9 };
    let size = notation.size().unwrap_or(likely_size);
    let cells = tokens.iter().filter(|token| matches!(token, Token::Number(_)) || token.fits(size)).count();
    if tokens.len() == size * size {
        return cells * 5 > tokens.len();
    }
    let is_underline =
        tokens.iter().all(|token| matches!(token, Token::Blank('-' | '_' | '*') | Token::Unknown(_)));
    !is_underline && cells * 5 >= tokens.len() * 4
}

/// Reads a line whose cells have separators, if it is too long to be a row.
fn separated_cells(line: &str, notation: &Notation) -> WholePuzzle {
    let text = unbracketed(line);
    let tokens = tokens(text, notation);
    let has_digit = tokens.iter().any(|token| !matches!(token, Token::Blank('-' | '_' | '*' | '.' | ' ')));
    let may_be_empty_grid = notation.extent_of_flat(tokens.len()).is_ok() && !line.contains('-');
    let is_puzzle = tokens.len() > longest_row(notation)
        && (has_digit || may_be_empty_grid)
        && looks_like_cells(&tokens, notation);
    if !is_puzzle {
        return None;
    }
    Some(check_even_rows(text, &tokens, notation).and_then(|()| flat(&tokens, notation)))
}

/// Fails if a cell may have slipped, as when line ends were lost or the words are of uneven length.
fn check_even_rows(text: &str, tokens: &[Token], notation: &Notation) -> Result<(), Error> {
    let field_count = fields(text).map_or(words(text).count(), |fields| fields.len());
    // Ten rows that ran together, of which the first is a header, have 81 fields too.
    let has_header = tokens.contains(&EMPTY) && counts_up(tokens.iter().take(9));
    let has_lost_line_ends = field_count == MERGED_FIELDS || has_header;

    let cells_in = |word: &str| if notation.cell(word).is_some() { 1 } else { word.chars().count() };
    let mut lengths = words(text).map(cells_in);
    let first_length = lengths.next();
    if !has_lost_line_ends && lengths.all(|length| Some(length) == first_length) {
        return Ok(());
    }
    let is_as_long_as_grids =
        notation.extent_of_flat(tokens.len()).is_ok() || tokens.len().is_multiple_of(81);
    let advice = if has_lost_line_ends || is_as_long_as_grids { LOST_LINE_ENDS } else { WHERE_RULES_GO };
    Err(Error::grid(format!("the cells on this line don't fall into even rows. {advice}")))
}

/// The cells of nine rows that lost their line ends, so that each row's last cell touches the next one's first.
fn rows_run_together(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    if notation.size().is_some_and(|size| size != 9) || text.len() > LONGEST_MERGED_ROWS {
        return None;
    }
    match fields(text) {
        Some(fields) if fields.len() == MERGED_FIELDS => split_merged_fields(&fields, notation),
        _ => evenly_grouped_rows(text, notation),
    }
}

/// The cells of 73 fields, of which every eighth has both the end of one row and the start of the next.
fn split_merged_fields(fields: &[&str], notation: &Notation) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let is_merged = index % 8 == 0 && index != 0 && index != MERGED_FIELDS - 1;
        if !is_merged {
            tokens.push(notation.cell(field)?);
            continue;
        }
        match field.chars().count() {
            0 => tokens.extend([EMPTY; 2]),
            2 => tokens.extend(notation.tokens(field)),
            // A lone digit could end one row or start the next.
            _ => return None,
        }
    }
    Some(tokens)
}

/// The cells of nine rows on one line, if all rows are broken into words at the same columns.
fn evenly_grouped_rows(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    let has_other_blanks = text.contains(['.', '0']);
    let mut tokens = Vec::new();
    // For each row, a bit for each column but the first in which a word starts.
    let mut breaks = [0_u16; 9];
    for word in words(text) {
        let has_frame = has_other_blanks && word.contains("---");
        let is_frame = |c: char| has_frame && matches!(c, '-' | '*');
        for piece in word.split(is_frame).filter(|piece| !piece.is_empty()) {
            let row_breaks = breaks.get_mut(tokens.len() / 9)?;
            let col = tokens.len() % 9;
            if col > 0 {
                *row_breaks |= 1 << col;
            }
            tokens.extend(notation.tokens(piece));
        }
    }
    let is_even = tokens.len() == 81 && breaks.iter().all(|&row| row == breaks[0]);
    (is_even && looks_like_cells(&tokens, notation)).then_some(tokens)
}
