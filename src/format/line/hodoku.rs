//! HoDoKu's lines: `+` before each digit that the player entered, and the library form
//! `:technique:digits:puzzle:deleted candidates:…`.

use super::words::holds_puzzle;
use crate::error::{Error, quote};
use crate::format::assemble::flat;
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::model::{Cell, Digits};

/// A word of cells that is this long is meant as a 9×9 grid, though it may be damaged.
const SHORTEST_GRID: usize = 70;

/// Reads a line if it is in one of HoDoKu's two forms.
pub fn read(text: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let library_fields: Vec<&str> = match text.trim().strip_prefix(':') {
        Some(line) => line.split(':').take(4).collect(),
        None => Vec::new(),
    };
    let mut grids = text.split([' ', '\t', ',', ';', '"', ':']).filter(|word| is_grid(word));
    let first_grid = grids.next()?;
    let (cells, deleted) = match library_fields[..] {
        [_technique, _digits, cells, deleted] if is_grid(cells) => (cells, deleted),
        // Any other grid on the line must be a solution.
        _ if first_grid.contains('+') && grids.all(|other| !other.contains(['.', '0'])) => (first_grid, ""),
        _ => return None,
    };
    // A `+` before anything but a digit is a frame's, or a slip.
    let starts_with_digit = |rest: &str| rest.starts_with(|next| matches!(next, '1'..='9'));
    if !cells.split('+').skip(1).all(starts_with_digit) {
        return None;
    }
    if !library_fields.is_empty()
        && let Some((_, rest)) = text.split_once(cells)
        && holds_puzzle(&rest.replace('+', ""))
    {
        return Some(Err(Error::grid("several puzzles on one line; give each its own line")));
    }
    Some(flat(&tokens(cells, notation), notation).and_then(|puzzle| delete_candidates(deleted, puzzle)))
}

fn is_grid(word: &str) -> bool {
    word.len() >= SHORTEST_GRID && word.chars().all(|sign| sign.is_ascii_digit() || ".+".contains(sign))
}

/// The cells of a grid in which each `+` marks the digit after it as the player's.
fn tokens(cells: &str, notation: &Notation) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut signs = cells.bytes();
    while let Some(sign) = signs.next() {
        if sign != b'+' {
            tokens.push(notation.token(sign.into()));
        } else if let Some(digit) = signs.next() {
            tokens.push(Token::Entered(digit - b'0'));
        }
    }
    tokens
}

/// Takes candidates from a puzzle's cells. Each word of `deleted` is a digit, a row and a column.
fn delete_candidates(deleted: &str, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
    let mut remaining = [Digits::up_to(9); 81];
    for word in deleted.split_whitespace() {
        match *word.as_bytes() {
            [digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] if puzzle.grid.size() == 9 => {
                let index = usize::from(row - b'1') * 9 + usize::from(col - b'1');
                remaining[index] -= Digits::only(digit - b'0');
            }
            _ => {
                let detail = format!("{} isn't a deleted candidate such as 512, for 5 in r1c2", quote(word));
                return Err(Error::grid(detail));
            }
        }
    }
    for (index, digits) in remaining.into_iter().enumerate() {
        let cell = Cell::at(index, 9);
        if digits.is_empty() {
            return Err(Error::grid(format!("every candidate of {cell} is deleted")));
        }
        if digits.len() < 9 {
            puzzle.candidates.push((cell, digits));
        }
    }
    Ok(puzzle)
}
